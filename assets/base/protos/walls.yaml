# Walls and doors. The art is rendered by tools/forge/internal/walls.
format: 1
walls:
  brick:
    name: brick wall
    description: The plaster is leaving, a handful at a time.
    run: kit/walls/brick/run.frm
    joints: kit/walls/brick/joints.frm
    doorway: kit/walls/brick/doorway.frm
    window: kit/walls/brick/window.frm
    breach: kit/walls/brick/breach.frm
    door: plank_door
    blocks_light: true
  brick_ruin:
    name: ruined wall
    description: The top half has gone into other people's chimneys.
    run: kit/walls/brick_ruin/run.frm
    joints: kit/walls/brick_ruin/joints.frm
    doorway: kit/walls/brick_ruin/doorway.frm
    window: kit/walls/brick_ruin/window.frm
    breach: kit/walls/brick_ruin/breach.frm
    door: plank_door
    blocks_light: true
  adobe:
    name: adobe wall
    description: Mud, straw and the handprints of whoever patched it last.
    run: kit/walls/adobe/run.frm
    joints: kit/walls/adobe/joints.frm
    doorway: kit/walls/adobe/doorway.frm
    window: kit/walls/adobe/window.frm
    breach: kit/walls/adobe/breach.frm
    door: timber_door
    blocks_light: true
  scrap:
    name: scrap wall
    description: Tin, planks and road signs, nailed to whatever was already there.
    run: kit/walls/scrap/run.frm
    joints: kit/walls/scrap/joints.frm
    doorway: kit/walls/scrap/doorway.frm
    window: kit/walls/scrap/window.frm
    breach: kit/walls/scrap/breach.frm
    door: scrap_door
    blocks_light: true
  fence:
    name: wire fence
    description: The chain link sags, but the barbs have kept their points.
    run: kit/walls/fence/run.frm
    joints: kit/walls/fence/joints.frm
    doorway: kit/walls/fence/doorway.frm
    breach: kit/walls/fence/breach.frm
    door: gate
    blocks_light: false
  cave:
    name: rock wall
    description: It is cold, damp and older than the trouble.
    run: kit/walls/cave/run.frm
    joints: kit/walls/cave/joints.frm
    doorway: kit/walls/cave/doorway.frm
    breach: kit/walls/cave/breach.frm
    door: mine_door
    blocks_light: true
  bunker:
    name: steel wall
    description: Riveted plate, thick enough to have outlasted the people behind it.
    run: kit/walls/bunker/run.frm
    joints: kit/walls/bunker/joints.frm
    doorway: kit/walls/bunker/doorway.frm
    window: kit/walls/bunker/window.frm
    breach: kit/walls/bunker/breach.frm
    door: blast_door
    blocks_light: true
objects:
  plank_door:
    name: plank door
    description: Five boards, two hinges and the memory of green paint.
    art: kit/doors/plank_door.frm
    kind: door
    sounds: {open: door_open, shut: door_shut}
  timber_door:
    name: timber door
    description: Four thick boards, studded with iron and once painted blue.
    art: kit/doors/timber_door.frm
    kind: door
    sounds: {open: door_open, shut: door_shut}
  scrap_door:
    name: scrap door
    description: A sheet of roofing with a slot to look through.
    art: kit/doors/scrap_door.frm
    kind: door
    sounds: {open: metal_door_open, shut: metal_door_shut}
  gate:
    name: gate
    description: Bent pipe and chain link, with a warning plate wired on.
    art: kit/doors/gate.frm
    kind: door
    blocks_light: false
    sounds: {open: gate, shut: gate}
  mine_door:
    name: mine door
    description: Cross-braced slats that let the draught through.
    art: kit/doors/mine_door.frm
    kind: door
    sounds: {open: door_open, shut: door_shut}
  blast_door:
    name: blast door
    description: Two slabs of steel that still part when asked.
    art: kit/doors/blast_door.frm
    kind: door
    sounds: {open: metal_door_open, shut: metal_door_shut}
