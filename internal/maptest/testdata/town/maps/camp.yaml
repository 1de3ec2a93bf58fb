format: 1
name: An empty camp
size: [64, 64]
start: {at: [32, 38], facing: nw}
levels:
  - description: Whoever camped here left in a hurry, or did not leave.
    light: {ambient: 100, daylight: true, fade: 12}
    ambience: wind
    floor: sand
    floors:
      - at: [8, 8]
        scale: 6
        legend: {d: dirt, g: gravel}
        grid: |
          ..dd....
          .dddd.d.
          dddgddd.
          .dgggddd
          .ddggdd.
          ..dddd..
          ...dd...
    objects:
      - {proto: tent, at: [29, 26]}
      - {proto: campfire, at: [32, 31]}
      - {proto: bedroll, at: [28, 32]}
      - {proto: car_wreck, at: [39, 27]}
      - {proto: dead_tree, at: [24, 30]}
      - {proto: cattle_skull, at: [36, 35]}
      - {proto: footlocker, at: [34, 28], id: camp_locker, contents: [jerky, {proto: scrip, count: 4}]}
      - {proto: feral_dog, at: [26, 23], wander: 4, combat: {team: pack, hostile: true}}
    exits:
      - {at: [14, 14], size: [36, 2], to: {map: world}}
      - {at: [14, 48], size: [36, 2], to: {map: world}}
      - {at: [14, 16], size: [2, 32], to: {map: world}}
      - {at: [48, 16], size: [2, 32], to: {map: world}}
    scatter:
      - {protos: [boulder, cactus, prickly_pear, rocks], on: [sand], count: 60}
      - {protos: [scrub, dry_grass, pebbles], on: [dirt, sand], count: 240}
