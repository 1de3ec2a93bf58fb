format: 1
title: Version one
start: store.yaml
world:
  legend:
    ".": dirt
    m: {name: marsh, ground: cave, danger: 100}
    w: {ground: water, blocks: true}
  grid: |
    ..w.m..
    ..w.m..
    ....m..
  places:
    store: {at: [0, 0], map: store.yaml, known: true}
    fort: {at: [6, 0], map: store.yaml}
  encounters:
    ambush: {text: An ambush., map: ambush.yaml}
timers:
  echo: vars.echoes += 1
