# yaml-language-server: $schema=../schemas/map.json
#
# A position is a hex, [column, row]. On the screen a higher column is further
# left, and a higher row further down and to the right. While you play with
# --watch, point at anything to see its hex and the line that put it there.
format: 1
name: The waystation
size: [64, 64]

start:
  at: [32, 34]
  facing: nw
  hour: 18
  holding: revolver
  contents: [knife, bandages, {proto: pistol_rounds, count: 18}, {proto: scrip, count: 60}]

levels:
  - name: yard
    description: Evening at the waystation. The pump is silent, and an old woman is glaring at it.
    light: {ambient: 100, daylight: true, fade: 10}
    ambience: wind
    floor: dirt

    # Each letter lays 4 x 4 hexes of ground, and a dot leaves the dirt.
    floors:
      - scale: 4
        legend: {s: sand, g: gravel}
        grid: |
          ssssssssssssssss
          ssssss.....sssss
          ssss.........sss
          sss...........ss
          ss.............s
          s..............s
          s......gg......s
          s.....ggg.......
          .......gg.......
          ................
          ................
          s..............s
          ss....ss......ss
          sss..sssss...sss
          ssssssssssssssss
          ssssssssssssssss
      - {ground: asphalt, at: [0, 37], size: [64, 6]}

    # Positions inside a room count from the room's own "at".
    rooms:
      # Mara's house.
      - at: [27, 15]
        size: [12, 9]
        walls: adobe
        floor: planks
        roof: thatch
        doors: [[5, 8]]
        windows: [[2, 8], [8, 8], [11, 4]]
        objects:
          - {proto: bed, at: [2, 2]}
          - {proto: stove, at: [6, 1]}
          - {proto: table, at: [8, 4]}
          - {proto: rug, at: [5, 5]}
          - {proto: lantern, at: [9, 1]}

      # A LOCK. The key opens the shed, and so does the Lockpick skill.
      - at: [12, 18]
        size: [8, 7]
        walls: scrap
        floor: pavement
        roof: tin
        doors: [{at: [4, 6], id: shed_door, key: shed_key, lock: 10}]
        objects:
          - {proto: footlocker, at: [4, 2], id: spares, contents: [pump_valve]}
          - {proto: barrel_rusty, at: [1, 1]}
          - {proto: lantern, at: [6, 1]}

    walls:
      - {style: fence, path: [[43, 16], [52, 16], [52, 26]]}

    # An "id" is the name by which code and scripts know one object.
    objects:
      # A CONVERSATION, which is in protos/talk.yaml.
      - {proto: elder, name: Mara, id: mara, at: [32, 28], facing: se, dialogue: mara}
      - {proto: water_pump, id: pump, at: [29, 29], description: There is a hole where its valve should be.}
      - {proto: trough, at: [27, 27]}

      # A TRADE. Pim sells his "contents".
      - proto: pedlar
        id: pim
        at: [40, 32]
        facing: se
        contents: [shed_key, lockpicks, jerky, {proto: bandages, count: 3}, {proto: scrip, count: 40}]
      - {proto: market_stall, at: [42, 29]}
      - {proto: crate_stack, at: [45, 31]}

      # A FIGHT. A hostile creature attacks when it notices the player.
      - {proto: stray, id: dog, at: [14, 28], facing: nw, combat: {hostile: true}}
      - {proto: cattle_skull, at: [12, 29]}

      # Scenery. The kit has much more.
      - {proto: fire_barrel, at: [35, 31]}
      - {proto: street_lamp, at: [26, 35]}
      - {proto: windmill, at: [23, 21]}
      - {proto: water_tower, at: [46, 20]}
      - {proto: bench, at: [36, 25]}
      - {proto: car_wreck, at: [19, 40]}
      - {proto: tires, at: [22, 35]}
      - {proto: road_sign, at: [44, 36]}
      - {proto: utility_pole, at: [46, 44]}
      - {proto: dead_tree, at: [26, 48]}

    # Strewn at random, but alike every time.
    scatter:
      - {protos: [cactus, scrub, scrub, rocks, prickly_pear], on: [sand], count: 70}
      - {protos: [dry_grass, pebbles], on: [dirt], count: 70, at: [0, 44]}
      - {protos: [pebbles, pebbles, litter], on: [dirt], count: 40}
      - {protos: [pothole, stain, tire_tracks], on: [asphalt], count: 12}
