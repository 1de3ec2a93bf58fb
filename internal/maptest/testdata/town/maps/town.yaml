format: 1
name: Tallow Crossing
size: [128, 128]
start:
  at: [64, 66]
  facing: se
  hour: 18
  contents:
    - knife
    - pistol
    - {proto: pistol_rounds, count: 14}
    - leather_jacket
    - {proto: bandages, count: 2}
    - canteen
    - {proto: jerky, count: 3}
    - {proto: scrip, count: 40}

prefabs:
  hut:
    rooms:
      - at: [0, 0]
        size: [9, 7]
        walls: adobe
        floor: dirt
        roof: thatch
        doors: [{at: [5, 6], id: door}]
        windows: [[2, 6], [8, 3]]
        objects:
          - {proto: bed, at: [1, 2]}
          - {proto: footlocker, at: [3, 1], contents: [bandages, {proto: scrip, count: 7}]}
          - {proto: stove, at: [5, 1]}
          - {proto: stool, at: [7, 4]}
          - {proto: rug, at: [4, 4]}
          - {proto: lantern, at: [7, 1]}
  maize_row:
    objects:
      - {proto: maize, at: [0, 0], facing: 0}
      - {proto: maize, at: [2, 0], facing: 3}
      - {proto: maize, at: [4, 0], facing: 1}
      - {proto: maize, at: [6, 0], facing: 5}
      - {proto: maize, at: [8, 0], facing: 2}
      - {proto: maize, at: [10, 0], facing: 4}

levels:
  - name: street
    description: The sun is going down on Tallow Crossing. Somebody has lit the barrels, so somebody still lives here.
    light: {ambient: 100, daylight: true, fade: 14}
    ambience: wind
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
      - {ground: gravel, at: [25, 31], size: [26, 12]}
      - {ground: gravel, at: [65, 69], size: [19, 13]}
      - {ground: asphalt, at: [0, 60], size: [128, 8]}
      - {ground: asphalt, at: [60, 26], size: [8, 35]}
      - {ground: pavement, at: [26, 53], size: [33, 7]}
      - {ground: pavement, at: [69, 55], size: [19, 5]}
      - {ground: furrows, at: [88, 77], size: [14, 12]}
      # Drifts across the road, and the pond
      - at: [48, 60]
        scale: 1
        legend: {s: sand, d: dirt}
        grid: |
          ...........................................................
          ...........................................................
          ..........................................sss..............
          .........................................sssss.............
          ...........................................sssss...........
          ..ss........................................sssssss........
          sssss.....................................sssssssssss......
          .sssssss...............................sssssssssssssss.....
      - at: [60, 90]
        legend: {w: water, c: cave}
        grid: |
          ...cccc....
          .cccwwccc..
          ccwwwwwwcc.
          cwwwwwwwwcc
          ccwwwwwwwwc
          .ccwwwcwwcc
          ..cccccccc.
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
          - {proto: fridge, at: [11, 1]}
          - {proto: safe, at: [4, 1], id: safe, key: key, lock: -30, contents: [revolver, injector, {proto: scrip, count: 260}]}
          - {proto: crate_stack, at: [2, 2]}
          - {proto: barrel, at: [1, 4]}
          - {proto: cabinet, at: [1, 6], facing: sw}
          - {proto: crate, at: [13, 8]}
          - {proto: footlocker, at: [13, 6], facing: sw}
          - {proto: floor_lamp, at: [13, 2]}
          - {proto: rug, at: [9, 7]}
          - {proto: rope, at: [11, 8]}
          - {proto: barrel, at: [2, 2], on_roof: true}
          - {proto: barrel_rusty, at: [3, 2], on_roof: true}
          - {proto: sandbags, at: [12, 9], on_roof: true}
          - {proto: chair, at: [12, 7], on_roof: true}
          - {proto: rocks, at: [7, 4], on_roof: true}
          - {proto: hatch, at: [4, 7], id: hatch, to: {level: cellar, at: [59, 58]}}
          - proto: settler
            at: [8, 3]
            id: storekeeper
            facing: se
            name: storekeeper
            description: He has counted the tins twice since you came in.
            dialogue: storekeeper
            contents:
              - {proto: scrip, count: 180}
              - {proto: canned_food, count: 9}
              - {proto: bandages, count: 5}
              - {proto: pistol_rounds, count: 40}
              - {proto: shotgun_shells, count: 12}
              - first_aid_kit
              - doctors_bag
              - rope
              - crowbar
      # The garage
      - at: [27, 43]
        size: [13, 10]
        walls: scrap
        floor: pavement
        roof: tarpaper
        doors: [{at: [8, 9], id: garage_door}, [5, 0]]
        windows: [[3, 9], [12, 4]]
        objects:
          - {proto: workbench, at: [9, 1]}
          - proto: generator
            at: [2, 2]
            id: garage_generator
            on_skill: |
              if vars.cleared_generator:
                message("It runs as well as it ever will.")
              elif used != "repair":
                message("In theory it works. Something is rattling in the intake.")
              elif passed:
                vars.cleared_generator = True
                message("The rattle was somebody's savings.")
                give("scrip", 25)
                experience(75)
              else:
                message("You put it back together, and have a screw left over.")
          - {proto: locker, at: [1, 5], facing: sw, contents: [crowbar, scrap_armor, flare]}
          - {proto: tires, at: [11, 7]}
          - {proto: still, at: [4, 6]}
          - {proto: stain, at: [7, 5]}
          - {proto: toolkit, at: [9, 3]}
          - {proto: tires, at: [3, 6], on_roof: true}
          - {proto: tires, at: [9, 3], facing: sw, on_roof: true}
          - {proto: litter, at: [7, 7], on_roof: true}
          - {proto: lantern, at: [11, 2]}
      # The old bank
      - at: [70, 43]
        size: [16, 13]
        walls: brick_ruin
        floor: pavement
        doorways: [[6, 12]]
        windows: [[12, 12], [0, 4]]
        breaches: [[15, 7], [0, 9]]
        objects:
          - {proto: rubble, at: [12, 2]}
          - {proto: rubble, at: [2, 2]}
          - {proto: safe, at: [8, 1], open: true}
          - proto: terminal
            at: [6, 1]
            id: terminal
            on_skill: |
              if used != "science":
                message("Nothing in it is broken. It is only being difficult.")
              elif vars.read_ledger:
                message("The balance has not changed.")
              elif passed:
                vars.read_ledger = True
                unlock("deposit_box")
                note("The bank's terminal says that the deposit box has a needle in its lid.")
                message("The terminal releases the deposit box, and wishes you a prosperous quarter.")
                experience(75)
              else:
                message("It asks for your mother's maiden name, and does not believe you.")
          - proto: footlocker
            at: [10, 1]
            id: deposit_box
            name: deposit box
            locked: true
            lock: 10
            trap: {damage: [3, 6], poison: 14}
            contents: [{proto: scrip, count: 85}, pep_pills]
          - {proto: desk, at: [5, 5]}
          - {proto: sofa, at: [10, 4]}
          - {proto: campfire, at: [10, 7]}
          - {proto: bedroll, at: [13, 6]}
          - {proto: moonshine, at: [8, 7]}
          - {proto: scorch, at: [10, 7]}
          - {proto: brick_chips, at: [3, 4]}
          - {proto: brick_chips, at: [13, 9]}
          - {proto: litter, at: [5, 9]}
          - {proto: raider, at: [8, 6], facing: sw, wander: 2, holding: spear, id: lodger, name: lodger, dialogue: lodger, description: He says that he is the bank's night watchman.}
      # The eating house
      - at: [48, 75]
        size: [13, 10]
        walls: adobe
        floor: planks
        roof: tarpaper
        doors: [{at: [12, 4], id: kitchen_door}, [4, 0]]
        windows: [[3, 9], [9, 9]]
        objects:
          - {proto: stove, at: [9, 1]}
          - {proto: fridge, at: [7, 1], contents: [{proto: canned_food, count: 4}, moonshine]}
          - {proto: table, at: [4, 5]}
          - {proto: chair, at: [4, 3]}
          - {proto: stool, at: [6, 6]}
          - {proto: stool, at: [2, 6]}
          - {proto: radio_set, at: [1, 2], facing: sw}
          - {proto: lantern, at: [11, 1]}
          - {proto: barrel, at: [11, 8]}
          - {proto: clothesline, at: [4, 6], on_roof: true}
          - {proto: barrel_rusty, at: [9, 2], on_roof: true}
          - {proto: crate, at: [1, 2], on_roof: true}
          - {proto: straw, at: [9, 7], on_roof: true}
          - {proto: elder, at: [9, 3], wander: 2, name: cook, description: She has one recipe and defends it.}
    walls:
      - {style: fence, path: [[27, 43], [24, 43], [24, 30], [52, 30], [52, 43], [39, 43]], doors: [[52, 37]], breaches: [[24, 36]]}
      - {style: fence, path: [[86, 75], [103, 75], [103, 90], [86, 90], [86, 75]], doors: [{at: [86, 80], id: farm_gate}]}
      - {style: brick_ruin, path: [[29, 73], [40, 73], [40, 79]], windows: [[33, 73]], breaches: [[37, 73]]}
      - {style: scrap, path: [[53, 26], [59, 26]]}
      - {style: scrap, path: [[68, 26], [80, 26], [80, 30]], breaches: [[75, 26]]}
    exits:
      - {at: [14, 59], size: [4, 10], to: {map: world}}
      - {at: [110, 59], size: [4, 10], to: {map: world}}
    place:
      - {prefab: hut, at: [91, 47], id: west_hut}
      - {prefab: hut, at: [84, 33], id: north_hut}
      - {prefab: hut, at: [101, 38], id: far_hut}
      - {prefab: maize_row, at: [89, 78]}
      - {prefab: maize_row, at: [90, 80]}
      - {prefab: maize_row, at: [89, 82]}
    objects:
      # The street
      - {proto: fire_barrel, at: [58, 58], id: fire}
      - {proto: street_lamp, at: [70, 59]}
      - {proto: street_lamp, at: [41, 59]}
      - {proto: street_lamp, at: [90, 58]}
      - {proto: shop_sign, at: [49, 59]}
      - {proto: bench, at: [46, 57]}
      - {proto: vending_machine, at: [55, 56]}
      - {proto: mailbox, at: [72, 58]}
      - {proto: hydrant, at: [80, 59]}
      - {proto: dumpster, at: [59, 47], facing: sw}
      - {proto: barrel_rusty, at: [59, 53]}
      - {proto: car_wreck, at: [77, 63], id: car}
      - {proto: truck_wreck, at: [64, 46], facing: sw}
      - {proto: burnt_car, at: [47, 66]}
      - {proto: bus_wreck, at: [93, 69], id: bus}
      - {proto: road_sign, at: [62, 70], id: sign}
      - {proto: road_barrier, at: [102, 61], facing: sw}
      - {proto: road_barrier, at: [26, 66], facing: sw}
      - {proto: billboard, at: [103, 55]}
      - {proto: utility_pole, at: [22, 70]}
      - {proto: utility_pole, at: [44, 70]}
      - {proto: utility_pole, at: [85, 73]}
      - {proto: utility_pole, at: [106, 70]}
      - {proto: manhole, at: [66, 62]}
      - {proto: scorch, at: [47, 66]}
      - {proto: tire_tracks, at: [56, 66], facing: sw}
      - {proto: tire_tracks, at: [64, 54]}
      - {proto: rubble, at: [87, 56]}
      - {proto: road_line, at: [22, 64]}
      - {proto: road_line, at: [30, 64]}
      - {proto: road_line, at: [38, 64]}
      - {proto: road_line, at: [54, 64]}
      - {proto: road_line, at: [62, 64]}
      - {proto: road_line, at: [70, 64]}
      - {proto: road_line, at: [86, 64]}
      - {proto: road_line, at: [102, 64]}
      - {proto: settler, at: [53, 60], id: loafer, wander: 5, name: loafer, description: He is waiting for a bus. He knows., dialogue: loafer, contents: [{proto: scrip, count: 4}, jerky]}
      - {proto: feral_dog, at: [70, 63], id: dog, wander: 3, name: town dog, description: It belongs to whoever is eating.}
      # The garage and its yard
      - {proto: fuel_pump, at: [31, 57]}
      - {proto: fuel_pump, at: [35, 57]}
      - {proto: fuel_can, at: [37, 58]}
      - {proto: tires, at: [28, 54]}
      - {proto: barrel, at: [41, 52]}
      - {proto: barrel_rusty, at: [41, 53], facing: sw}
      - {proto: burnt_car, at: [29, 33]}
      - {proto: car_wreck, at: [36, 34], facing: sw}
      - {proto: scrap_heap, at: [42, 33]}
      - {proto: scrap_heap, at: [48, 33], facing: sw}
      - {proto: bathtub, at: [45, 37]}
      - {proto: toilet, at: [40, 37]}
      - {proto: tires, at: [27, 38], facing: sw}
      - {proto: fridge, at: [50, 40], open: true}
      # The north gate
      - {proto: sandbags, at: [61, 28]}
      - {proto: sandbags, at: [67, 29]}
      - {proto: fire_barrel, at: [69, 31]}
      - {proto: ammo_box, at: [59, 29], contents: [{proto: rifle_rounds, count: 15}, {proto: pistol_rounds, count: 18}]}
      - {proto: guard, at: [62, 30], facing: nw, holding: rifle}
      - {proto: guard, at: [65, 33], holding: pistol, wander: 4}
      - {proto: raider, at: [64, 22], facing: e, dead: true, id: dead_raider, contents: [machete, key, {proto: pep_pills, count: 3}, firebomb]}
      - {proto: water_tower, at: [73, 36]}
      # The huts
      - {proto: clothesline, at: [95, 42]}
      - {proto: outhouse, at: [103, 49]}
      - {proto: barrel, at: [90, 53]}
      - {proto: stump, at: [100, 56]}
      - {proto: dead_tree, at: [96, 33], facing: sw}
      # The market
      - {proto: market_stall, at: [70, 73]}
      - {proto: market_stall, at: [77, 73]}
      - {proto: crate, at: [73, 73], id: market_crate, contents: [{proto: corn, count: 6}, {proto: jerky, count: 2}, spear]}
      - {proto: crate_stack, at: [81, 74], facing: sw}
      - {proto: corn, at: [68, 75]}
      - {proto: cart, at: [66, 78], facing: sw}
      - {proto: well, at: [74, 81]}
      - proto: water_pump
        at: [80, 83]
        id: pump
        on_use: |
          if vars.pump_mended:
            message("The water comes up brown, then less brown.")
          else:
            message("The handle swings freely. Something is missing from the inside.")
      - {proto: trough, at: [80, 85]}
      - {proto: fire_barrel, at: [79, 78]}
      - {proto: bench, at: [70, 85]}
      - {proto: barrel, at: [62, 83]}
      - {proto: barrel_rusty, at: [62, 84], facing: sw}
      - {proto: straw, at: [68, 80]}
      - {proto: straw, at: [82, 86]}
      - {proto: settler, at: [76, 77], id: pumpman, wander: 4, name: pump man, dialogue: pumpman}
      - proto: scout
        at: [73, 76]
        facing: sw
        id: trader
        name: trader
        description: She has walked here from somewhere worse, and is going back with cabbages.
        dialogue: trader
        contents: [{proto: scrip, count: 120}, lockpicks, {proto: antidote, count: 2}, {proto: iodine_pills, count: 3}, {proto: jerky, count: 5}, machete]
      - {proto: elder, at: [72, 83], wander: 3}
      - {proto: dead_tree, at: [60, 90]}
      # The farm
      - {proto: windmill, at: [106, 80]}
      - {proto: cabbages, at: [89, 85], facing: 1}
      - {proto: cabbages, at: [91, 85], facing: 0}
      - {proto: cabbages, at: [93, 85], facing: 5}
      - {proto: cabbages, at: [95, 85], facing: 4}
      - {proto: cabbages, at: [89, 87], facing: 2}
      - {proto: cabbages, at: [91, 87], facing: 1}
      - {proto: cabbages, at: [93, 87], facing: 0}
      - {proto: cabbages, at: [95, 87], facing: 5}
      - {proto: shovel, at: [87, 83]}
      - {proto: strider, at: [88, 88], wander: 2}
      # The camp and the graves
      - {proto: tent, at: [33, 78]}
      - {proto: campfire, at: [36, 82]}
      - {proto: bedroll, at: [33, 83]}
      - {proto: stump, at: [39, 83]}
      - {proto: footlocker, at: [30, 81], facing: sw, contents: [shotgun, {proto: shotgun_shells, count: 9}, antidote]}
      - {proto: grave, at: [46, 94]}
      - {proto: grave, at: [49, 95]}
      - {proto: grave, at: [52, 94]}
      - {proto: cattle_skull, at: [56, 71]}
      # The pack
      - {proto: feral_dog, at: [24, 114], wander: 2, id: pack_leader, combat: {team: pack, hostile: true}}
      - {proto: feral_dog, at: [21, 116], wander: 2, id: pack_second, combat: {team: pack, hostile: true}}
      - {proto: feral_dog, at: [27, 117], wander: 2, id: pack_third, combat: {team: pack, hostile: true}}
    scatter:
      - {protos: [boulder, cactus, cactus, prickly_pear, rocks], on: [sand], count: 170}
      - {protos: [scrub, dry_grass, dry_grass, dry_grass], on: [dirt, sand, cave], count: 560}
      - {protos: [rocks, prickly_pear, stump], on: [dirt], count: 40}
      - {protos: [pebbles], on: [dirt, sand, gravel], count: 320}
      - {protos: [pothole, stain], on: [asphalt], count: 30}
      - {protos: [litter, brick_chips, stain, pebbles], on: [asphalt, pavement, gravel], at: [24, 30], size: [76, 58], count: 70}

  - name: cellar
    description: The cellar is cold, and larger than the store above it.
    experience: 1000
    light: {ambient: 44, color: "#c4ccff"}
    ambience: cave
    rooms:
      - at: [54, 56]
        size: [14, 11]
        walls: brick
        floor: pavement
        roof: tin
        doors: [{at: [13, 5], id: cellar_door, proto: blast_door}]
        breaches: [[5, 10]]
        objects:
          - {proto: ladder, at: [5, 1], id: ladder, to: {level: street, at: [48, 53]}}
          - {proto: shelf, at: [9, 1]}
          - {proto: crate_stack, at: [1, 5], facing: sw}
          - {proto: crate, at: [2, 2]}
          - {proto: barrel, at: [11, 9]}
          - {proto: barrel_rusty, at: [10, 9]}
          - {proto: lantern, at: [7, 5]}
          - {proto: brick_chips, at: [5, 8]}
      - at: [67, 56]
        size: [13, 11]
        walls: bunker
        floor: steel
        roof: tin
        objects:
          - {proto: computer_bank, at: [3, 1]}
          - {proto: computer_bank, at: [6, 1]}
          - {proto: terminal, at: [9, 1]}
          - {proto: chair, at: [9, 3]}
          - {proto: locker, at: [11, 1], id: bunker_locker, key: keycard, lock: -60, contents: [plate_vest, assault_rifle, first_aid_kit, grenade]}
          - {proto: bunk, at: [11, 7]}
          - proto: generator
            at: [3, 8]
            id: bunker_generator
            on_use: |
              message("The casing is cracked, and warm. Your teeth taste of coins.")
              irradiate(120)
          - {proto: guard, at: [7, 6], facing: w, dead: true, contents: [{proto: rifle, contents: [{proto: rifle_rounds, count: 2}]}, iodine_pills]}
          - {proto: keycard, at: [5, 6]}
        lights: [{at: [6, 5], radius: 8, intensity: 70, color: "#d8f0ff", flicker: true}]
      - at: [54, 66]
        size: [20, 14]
        walls: cave
        floor: cave
        roof: tin
        objects:
          - {proto: stalagmite, at: [2, 3]}
          - {proto: stalagmite, at: [16, 10], facing: 3}
          - {proto: stalagmite, at: [17, 3], facing: 1}
          - {proto: glow_fungus, at: [3, 8]}
          - {proto: glow_fungus, at: [10, 2], facing: 2}
          - {proto: glow_fungus, at: [14, 11], facing: 4}
          - {proto: glow_fungus, at: [15, 4], facing: 1}
          - {proto: cattle_skull, at: [7, 10]}
          - {proto: rocks, at: [2, 11]}
          - {proto: boulder, at: [2, 6]}
          - {proto: ironback, at: [10, 7], wander: 3}
