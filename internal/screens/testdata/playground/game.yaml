# A little of everything within a few steps, for the random player.
format: 1
title: Playground
start: map.yaml
world:
  legend:
    ".": {ground: dirt, danger: 30}
    w: {ground: water, blocks: true}
  grid: |
    ...w....
    ...w.ww.
    .....w..
  places:
    home: {at: [0, 0], map: map.yaml, known: true}
    far: {at: [6, 2], map: map.yaml, known: true}
  encounters:
    ambush: {text: An ambush., map: ambush.yaml}
timers:
  bell: 'message("A bell."); poison(5); after(300, "bell")'
endings:
  - {text: It ended., picture: kit/ui/title.frm}
  - It stayed ended.
