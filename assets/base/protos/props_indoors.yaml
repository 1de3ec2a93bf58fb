# Machines and furniture. The art is rendered by tools/forge/internal/props.
format: 1
objects:
  generator:
    name: generator
    description: It runs on anything that burns, for about an hour.
    art: kit/props/generator.frm
    footprint: [0.9, 1.8]
    sounds: {hum: machine_loop}
  computer_bank:
    name: computer bank
    description: It has been working on the same problem for a very long time.
    art: kit/props/computer_bank.frm
    footprint: [0.8, 2.4]
    light: {radius: 3, intensity: 40, color: "#90d0ff"}
    sounds: {hum: machine_loop}
  workbench:
    name: workbench
    description: Every tool has its own nail, and two of the nails are bare.
    art: kit/props/workbench.frm
    footprint: [0.9, 2.3]
  still:
    name: still
    description: The first cup is for stripping paint, and so is the second.
    art: kit/props/still.frm
    footprint: [1.0, 1.8]
    light: {radius: 2, intensity: 40, color: "#ff9a48", flicker: true}
  radio_set:
    name: radio set
    description: It gets static from farther away than any other set in the county.
    art: kit/props/radio_set.frm
  vending_machine:
    name: vending machine
    description: The dent marks the spot that used to work.
    art: kit/props/vending_machine.frm
  sofa:
    name: sofa
    description: Regulars know which end has the spring.
    art: kit/props/sofa.frm
    footprint: [1.0, 2.4]
  desk:
    name: desk
    description: The paperwork is used on both sides, and then along the margins.
    art: kit/props/desk.frm
    footprint: [0.9, 2.0]
  bunk:
    name: bunk bed
    description: The top gets the heat and the bottom gets the scorpions.
    art: kit/props/bunk.frm
    footprint: [2.4, 1.1]
  bedroll:
    name: bedroll
    description: Shake it out before you get in.
    art: kit/props/bedroll.frm
    flat: true
    blocks: false
  toilet:
    name: toilet
    description: It is flushed with a bucket, on special occasions.
    art: kit/props/toilet.frm
  bathtub:
    name: bathtub
    description: The rings can be counted, as with a tree.
    art: kit/props/bathtub.frm
    footprint: [1.0, 2.1]
  floor_lamp:
    name: floor lamp
    description: The shade is scorched on one side and turned to hide it.
    art: kit/props/floor_lamp.frm
    light: {radius: 6, intensity: 90, color: "#ffcc88"}
  stool:
    name: stool
    description: The seat still spins, a quarter turn at a time.
    art: kit/props/stool.frm
