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
objects:
  plank_door:
    name: plank door
    description: Five boards, two hinges and the memory of green paint.
    art: kit/doors/plank_door.frm
    kind: door
