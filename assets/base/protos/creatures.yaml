# Creatures. The art is rendered by tools/forge/internal/creatures.
format: 1
objects:
  feral_dog:
    name: feral dog
    description: You can count its ribs, and it is counting yours.
    kind: person
    poses: kit/creatures/feral_dog
  strider:
    name: strider
    description: A carrion bird that gave up flying, and then gave up waiting.
    kind: person
    poses: kit/creatures/strider
  ironback:
    name: ironback
    description: A beetle the size of a car, its plates scoured bright by digging.
    kind: person
    poses: kit/creatures/ironback
    multihex: true
