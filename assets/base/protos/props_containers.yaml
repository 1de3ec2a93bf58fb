# Things that open. The art is rendered by tools/forge/internal/props.
format: 1
objects:
  crate:
    name: crate
    description: The lid has been nailed down three times and prised up four.
    art: kit/props/crate.frm
    kind: container
    sounds: {open: lid_open, shut: lid_shut}
  footlocker:
    name: footlocker
    description: The name on the lid has been crossed out twice.
    art: kit/props/footlocker.frm
    kind: container
    sounds: {open: lid_open, shut: lid_shut}
  locker:
    name: locker
    description: The door opens to a kick, low down on the left.
    art: kit/props/locker.frm
    kind: container
    sounds: {open: metal_door_open, shut: metal_door_shut}
  fridge:
    name: refrigerator
    description: It keeps nothing cold, but it does keep the rats out.
    art: kit/props/fridge.frm
    kind: container
    sounds: {open: metal_door_open, shut: metal_door_shut}
  safe:
    name: safe
    description: It has outlasted the bank, the banker and the money.
    art: kit/props/safe.frm
    kind: container
    sounds: {open: metal_door_open, shut: metal_door_shut}
  cabinet:
    name: filing cabinet
    description: Everything from A to M has been used for kindling.
    art: kit/props/cabinet.frm
    kind: container
    sounds: {open: lid_open, shut: lid_shut}
  dumpster:
    name: dumpster
    description: Collection is every second Tuesday, and running late.
    art: kit/props/dumpster.frm
    kind: container
    footprint: [1.2, 2.1]
    sounds: {open: lid_open, shut: lid_shut}
  ammo_box:
    name: ammunition box
    description: The rubber seal is still good, which is more than most roofs can say.
    art: kit/props/ammo_box.frm
    kind: container
    sounds: {open: lid_open, shut: lid_shut}
