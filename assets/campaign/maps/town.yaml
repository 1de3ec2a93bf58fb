format: 1
name: Tallow Crossing
size: [128, 128]
start: {at: [64, 66], facing: se}

prefabs:
  shack:
    rooms:
      - at: [0, 0]
        size: [10, 8]
        walls: brick
        floor: planks
        roof: tin
        doors: [{at: [6, 7], id: door}]
        windows: [[2, 7], [9, 3]]
        objects:
          - {proto: bed, at: [2, 2]}
          - {proto: stove, at: [5, 1]}
          - {proto: chair, at: [7, 3], facing: sw}
          - {proto: rug, at: [5, 4]}
          - {proto: lantern, at: [1, 5]}

levels:
  - name: street
    description: The sun is going down on Tallow Crossing. Somebody has lit the barrels, so somebody still lives here.
    light: {ambient: 78, color: "#e4d2d8", fade: 14}
    floor: dirt
    floors:
      - scale: 4
        legend: {s: sand, g: gravel}
        grid: |
          ssssssssssss.......sssssssssssss
          ssssssssss...........sssssssssss
          sssssss........gg......sssssssss
          sssss..........gg........sssssss
          ssss...ss......gg..........sssss
          sss...ssss.....gg.....ss....ssss
          ss.....ss......gg....sss.....sss
          ss.............gg.............ss
          s..............gg..............s
          s..............gg...............
          ...............gg...............
          ...............gg...............
          ................................
          ................................
          ................................
          ................................
          ................................
          ................................
          ..................ggg...........
          ..................gggg..........
          s..........g......gggg.........s
          s..........gg......gg.........ss
          ss..........g.................ss
          ss..........gg...............sss
          sss..........g......ss......ssss
          ssss....ss...gg....ssss....sssss
          sssss..ssss...g.....ss....ssssss
          ssssssssss....gg.........sssssss
          sssssssss......g.......sssssssss
          ssssssssss.....g......ssssssssss
          ssssssssssss...g....ssssssssssss
          sssssssssssss..g..ssssssssssssss
      - {ground: gravel, at: [0, 58], size: [128, 12]}
      - {ground: asphalt, at: [0, 60], size: [128, 8]}
      - {ground: asphalt, at: [60, 44], size: [8, 17]}
      - {ground: pavement, at: [38, 55], size: [21, 5]}
      - {ground: pavement, at: [69, 55], size: [20, 5]}
    rooms:
      # The store
      - at: [43, 45]
        size: [15, 11]
        walls: brick
        floor: planks
        roof: tin
        doors: [{at: [9, 10], id: store_door}]
        windows: [[3, 10], [14, 5]]
        objects:
          - {proto: counter, at: [8, 4], id: counter}
          - {proto: shelf, at: [6, 1]}
          - {proto: shelf, at: [9, 1]}
          - {proto: shelf, at: [12, 1]}
          - {proto: crate_stack, at: [2, 2]}
          - {proto: barrel, at: [1, 5]}
          - {proto: crate, at: [13, 8]}
          - {proto: lantern, at: [11, 4]}
          - {proto: rug, at: [9, 7]}
          - {proto: hatch, at: [4, 7], id: hatch, to: {level: cellar, at: [59, 58]}}
          - proto: settler
            at: [8, 3]
            id: storekeeper
            facing: se
            name: storekeeper
            description: He has counted the tins twice since you came in.
      # The old bank
      - at: [70, 43]
        size: [16, 13]
        walls: brick_ruin
        floor: pavement
        doorways: [[6, 12]]
        windows: [[12, 12], [0, 4]]
        breaches: [[15, 7], [0, 9]]
        objects:
          - {proto: rubble, at: [12, 3]}
          - {proto: rubble, at: [3, 2]}
          - {proto: terminal, at: [7, 1], id: terminal}
          - {proto: table, at: [7, 6]}
          - {proto: chair, at: [10, 6], facing: sw}
          - {proto: litter, at: [5, 9]}
          - {proto: litter, at: [11, 9]}
          - {proto: dry_grass, at: [13, 10]}
          - {proto: scrub, at: [2, 6]}
      # The eating house
      - at: [50, 74]
        size: [13, 10]
        walls: brick
        floor: planks
        roof: tin
        doors: [{at: [12, 4], id: kitchen_door}, [4, 0]]
        windows: [[3, 9], [9, 9]]
        objects:
          - {proto: stove, at: [9, 1]}
          - {proto: table, at: [4, 5]}
          - {proto: chair, at: [4, 3]}
          - {proto: chair, at: [7, 6], facing: sw}
          - {proto: shelf, at: [1, 7], facing: sw}
          - {proto: lantern, at: [7, 1]}
          - {proto: barrel, at: [11, 8]}
    walls:
      - {style: brick_ruin, path: [[84, 74], [96, 74], [96, 83]], breaches: [[90, 74]], windows: [[96, 78]]}
      - {style: brick_ruin, path: [[84, 74], [84, 79]]}
      - {style: brick_ruin, path: [[30, 72], [38, 72], [38, 78]], windows: [[34, 72]]}
    place:
      - {prefab: shack, at: [27, 46], id: east_shack}
      - {prefab: shack, at: [93, 47], id: west_shack}
      - {prefab: shack, at: [70, 29], id: north_shack}
    objects:
      - {proto: fire_barrel, at: [58, 58], id: fire}
      - {proto: fire_barrel, at: [76, 75]}
      - {proto: fire_barrel, at: [90, 79]}
      - {proto: street_lamp, at: [70, 59]}
      - {proto: street_lamp, at: [41, 59]}
      - {proto: water_pump, at: [78, 80], id: pump}
      - {proto: car_wreck, at: [76, 65], id: car}
      - {proto: car_wreck, at: [43, 69], facing: sw}
      - {proto: car_wreck, at: [63, 47], facing: sw}
      - {proto: road_sign, at: [66, 70], id: sign}
      - {proto: utility_pole, at: [26, 70]}
      - {proto: utility_pole, at: [48, 71]}
      - {proto: utility_pole, at: [72, 70]}
      - {proto: utility_pole, at: [98, 70]}
      - {proto: dead_tree, at: [68, 86]}
      - {proto: dead_tree, at: [39, 41]}
      - {proto: dead_tree, at: [90, 38], facing: sw}
      - {proto: barrel, at: [48, 56]}
      - {proto: barrel_rusty, at: [49, 57]}
      - {proto: crate, at: [55, 56]}
      - {proto: crate_stack, at: [59, 52], facing: sw}
      - {proto: tires, at: [81, 68]}
      - {proto: tires, at: [64, 75], facing: sw}
      - {proto: barrel_rusty, at: [64, 82]}
      - {proto: barrel, at: [64, 81], facing: sw}
      - {proto: crate, at: [74, 78], facing: sw}
      - {proto: chair, at: [78, 73]}
      - {proto: rubble, at: [87, 57]}
      - {proto: rubble, at: [93, 77]}
      - {proto: rubble, at: [35, 76]}
      - {proto: bed, at: [87, 77]}
      - {proto: settler, at: [75, 76], id: pumpman, wander: 4}
      - {proto: settler, at: [52, 60], id: loafer, wander: 5, name: loafer, description: He is waiting for a bus. He knows.}
      - {proto: road_line, at: [22, 64]}
      - {proto: road_line, at: [30, 64]}
      - {proto: road_line, at: [38, 64]}
      - {proto: road_line, at: [46, 64]}
      - {proto: road_line, at: [54, 64]}
      - {proto: road_line, at: [62, 64]}
      - {proto: road_line, at: [70, 64]}
      - {proto: road_line, at: [86, 64]}
      - {proto: road_line, at: [94, 64]}
      - {proto: road_line, at: [102, 64]}
    scatter:
      - {protos: [boulder, cactus, cactus], on: [sand], count: 110}
      - {protos: [scrub, dry_grass, dry_grass], on: [dirt, sand], count: 620}
      - {protos: [pebbles], on: [dirt, sand, gravel], count: 320}
      - {protos: [litter, stain], on: [asphalt, pavement, gravel], at: [30, 44], size: [70, 40], count: 46}

  - name: cellar
    description: The cellar is cold, and larger than the store above it.
    light: {ambient: 36, color: "#b8c4ff"}
    rooms:
      - at: [54, 56]
        size: [14, 11]
        walls: brick
        floor: pavement
        roof: tin
        doors: [{at: [13, 5], id: cellar_door}]
        objects:
          - {proto: ladder, at: [5, 1], id: ladder, to: {level: street, at: [48, 53]}}
          - {proto: shelf, at: [9, 1]}
          - {proto: crate_stack, at: [2, 5], facing: sw}
          - {proto: crate, at: [2, 2]}
          - {proto: barrel, at: [11, 9]}
          - {proto: barrel_rusty, at: [10, 9]}
          - {proto: lantern, at: [7, 5]}
          - {proto: stain, at: [6, 8]}
      - at: [67, 56]
        size: [10, 11]
        walls: brick
        floor: dirt
        roof: tin
        objects:
          - {proto: terminal, at: [4, 1]}
          - {proto: chair, at: [5, 3]}
          - {proto: bed, at: [7, 8]}
          - {proto: litter, at: [4, 6]}
          - {proto: lantern, at: [7, 4]}
