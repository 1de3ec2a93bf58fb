# yaml-language-server: $schema=../schemas/protos.json
#
# A prototype, or "proto", is a sort of thing that maps can place. Every file
# in this folder adds to those of the kit.
format: 1

objects:
  # "like" starts from another prototype, and the other keys change it.
  shed_key:
    like: key
    name: shed key
    description: Its paper tag reads NOT PIM'S.
    value: 10

  pedlar:
    like: settler
    name: Pim
    description: He is counting his stock, and it keeps coming out the same.
    recolor: {overalls: "#6a3828"}
    portrait: kit/portraits/trader.frm
    dialogue: pim

  stray:
    like: feral_dog
    name: stray dog
    combat: {flees: 0, experience: 50}
    # A weak first enemy, who notices little. Stats go from 1 to 10.
    character:
      stats: {strength: 3, perception: 4, endurance: 2}
      modifiers: {hit_points: -8}
    # A key that starts with "on_" holds code.
    on_death: message("The way to the shed is clear.")
