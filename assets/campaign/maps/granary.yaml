format: 1
name: Granary Twelve
size: [72, 72]
start: {at: [38, 45], facing: nw}

roofs:
  dune: {art: kit/grounds/sand.frm}

prefabs:
  # A line of plates across the hall. Nettle's advice or the terminal makes them harmless.
  plates:
    objects:
      - {proto: granary_plate, at: [0, 1]}
      - {proto: granary_plate, at: [0, 3]}
      - {proto: granary_plate, at: [0, 5]}
      - {proto: granary_plate, at: [0, 7]}
      - {proto: granary_plate, at: [0, 9]}
    triggers:
      - at: [0, 0]
        size: [1, 15]
        once: true
        if: not vars.nettle_trusts and not vars.granary_released
        do: |
          if roll(100) <= skill("traps") + 25:
            message("One plate sits proud of the floor. You wedge it, and step over.")
            experience(25)
          else:
            sound("stab")
            message("A plate tips, and a hay fork comes up to meet you.")
            hurt(1 + roll(3))

levels:
  - name: yard
    description: The dunes have got most of Granary Twelve. Somebody has been sweeping the rest.
    experience: 100
    light: {ambient: 100, daylight: true, fade: 12}
    ambience: wind
    floor: dirt
    floors:
      - {ground: pavement, at: [28, 33], size: [16, 6]}
      - {ground: asphalt, at: [35, 39], size: [7, 33]}
      - {ground: furrows, at: [23, 44], size: [7, 5]}
      - scale: 3
        legend: {s: sand, g: gravel}
        grid: |
          ssssssssssssssssssssssss
          ssssssssssssssssssssssss
          ssssssssssssssssssssssss
          ssssssssssssssssssssssss
          ssssssssssssssssssssssss
          ssssssssssssssssssssssss
          ssssssssssssssssssssssss
          ssssssssssssssssssssssss
          sssssssss...ssssssssssss
          sssssssssss...ssssssssss
          sssssssssss...ssssssssss
          ssssssssss....ssssssssss
          sssssssss.ggggg...ssssss
          ssssss.ggggggggg..ssssss
          sssss....ggggggg...sssss
          ssss................ssss
          sssss...............ssss
          ssssss..............ssss
          sssssss......sssssssssss
          sssssssss..sssssssssssss
          ssssssssssssssssssssssss
          ssssssssssssssssssssssss
          ssssssssssssssssssssssss
          ssssssssssssssssssssssss
    rooms:
      # The head of the shaft
      - at: [28, 25]
        size: [15, 9]
        walls: brick
        floor: sand
        roof: dune
        doorways: [[9, 8]]
        windows: [[4, 8]]
        breaches: [[14, 4]]
        objects:
          - {proto: hatch, id: granary_hatch, at: [9, 4], to: {level: store, at: [41, 33]}}
          - {proto: crate_stack, at: [5, 1]}
          - {proto: barrel_rusty, at: [12, 1]}
          - {proto: cart, at: [3, 4]}
          - {proto: lantern, at: [10, 1]}
          - {proto: straw, at: [7, 5]}
          - {proto: rocks, at: [3, 2], on_roof: true}
          - {proto: dry_grass, at: [5, 3], on_roof: true}
          - {proto: scrub, at: [11, 2], on_roof: true}
          - {proto: dry_grass, at: [9, 6], on_roof: true}
    walls:
      - {style: cave, path: [[20, 29], [24, 29], [24, 23], [34, 23], [34, 21], [45, 21], [45, 26]]}
      - {style: fence, path: [[21, 38], [21, 51], [32, 51]], breaches: [[27, 51]]}
    exits:
      - {at: [34, 57], size: [9, 2], to: {map: world}}
    objects:
      - {proto: waymark, id: way_out, at: [43, 48], to: {map: world}}
      - {proto: nettle, id: nettle, at: [34, 39], facing: se, contents: [granary_card, corn]}
      - proto: barrel_rusty
        id: granary_vent
        at: [44, 39]
        name: air vent
        description: It goes down a long way, or did.
        on_use: &dig |
          if vars.vent_dug:
            message("It breathes cool air, and smells of sacks.")
          elif has("shovel"):
            vars.vent_dug = True
            pass_time(120)
            experience(50)
            message("You dig for two hours. The vent coughs, and begins to draw. Nettle will want to know.")
          else:
            message("It is packed with sand. You need a shovel.")
        on_item: {shovel: *dig}
      - {proto: shovel, id: granary_shovel, at: [46, 45]}
      - {proto: grave, at: [48, 44], description: "WILF. HE NEVER TOUCHED IT."}
      - {proto: dead_tree, at: [53, 45]}
      - {proto: water_tower, at: [49, 29], name: silo, description: You knock. It is like knocking on a bell.}
      - {proto: water_tower, at: [20, 35], name: silo, description: "Empty. The mice have left, in good order."}
      - {proto: boulder, at: [29, 35], facing: e}
      - {proto: boulder, at: [44, 27]}
      - {proto: rocks, at: [44, 33]}
      - {proto: tent, at: [27, 39]}
      - {proto: campfire, at: [31, 41], description: "There is a lizard on it, being made to last."}
      - {proto: stool, at: [30, 43]}
      - {proto: bench, at: [32, 35]}
      - {proto: barrel, at: [40, 35]}
      - {proto: lantern, at: [35, 35]}
      - {proto: prickly_pear, at: [24, 45], description: Nettle's crop.}
      - {proto: prickly_pear, at: [27, 45], facing: e}
      - {proto: prickly_pear, at: [25, 47], facing: sw}
      - {proto: prickly_pear, at: [28, 47], facing: w}
      - {proto: truck_wreck, at: [31, 55], description: "It came to collect, and is still waiting for the paperwork."}
      - {proto: pebbles, at: [44, 40]}
      - {proto: road_barrier, at: [44, 52]}
      - {proto: straw, at: [38, 37]}
      - {proto: footprints, at: [37, 36]}
    scatter:
      - {protos: [boulder, cactus, rocks], on: [sand], count: 50, at: [0, 35]}
      - {protos: [boulder, cactus, rocks, dry_grass], on: [sand], count: 60, size: [72, 21]}
      - {protos: [scrub, dry_grass, dry_grass], on: [dirt, sand], count: 190, at: [0, 34]}
      - {protos: [pebbles], on: [dirt, gravel, asphalt], count: 70}

  - name: store
    description: It is cool, and smells of sacks. The floor has been added to.
    light: {ambient: 62, color: "#d0d8e8"}
    ambience: bunker
    rooms:
      # The hall
      - at: [22, 30]
        size: [25, 17]
        walls: bunker
        floor: pavement
        doors:
          - {at: [5, 0], id: strongroom_door, name: strongroom door, key: granary_card, lock: 10, trap: {damage: [4, 9], modifier: 20},
             description: "NATIONAL SEED RESERVE. THIS DOOR IS PROTECTED FOR YOUR FUTURE."}
          - {at: [17, 0], id: plant_door}
        objects:
          - {proto: ladder, id: granary_ladder, at: [20, 1], to: {level: yard, at: [37, 31]}}
          - proto: terminal
            id: granary_terminal
            at: [14, 1]
            description: It is asking for the reason for your famine, from a list.
            light: {radius: 3, color: "#80ffa0"}
            on_use: message("It wants a form that no longer exists. Science might get round that.")
            on_skill: |
              if vars.granary_released:
                message("YOUR FAMINE HAS BEEN APPROVED.")
              elif used == "science" and passed:
                vars.granary_released = True
                open("strongroom_door")
                unlock("strongroom_door")
                experience(100)
                message("You declare an emergency, sixty years late. Bolts shoot home under the floor, and the strongroom opens.")
              else:
                message("THAT IS NOT A RECOGNISED FAMINE.")
          - {proto: shelf, at: [10, 1], description: "WHEAT. Dust, in labelled jars."}
          - {proto: shelf, at: [2, 1], description: "BARLEY. A weevil has died here, of old age."}
          - {proto: sandbags, at: [1, 5], facing: sw, name: sacks, description: Chaff.}
          - {proto: sandbags, at: [5, 8], name: sacks, description: "These sprouted in the dark, and thought better of it."}
          - {proto: crate_stack, at: [2, 8]}
          - {proto: crate_stack, at: [15, 7]}
          - {proto: shelf, at: [1, 11], facing: sw, description: OATS. Somebody has written "no" on every jar.}
          - {proto: rubble, at: [21, 9], description: The desert is coming in at about a bucket a year.}
          - {proto: cart, at: [18, 10]}
          - {proto: barrel, at: [17, 7]}
          - {proto: barrel_rusty, at: [10, 8]}
          - {proto: raider, at: [10, 5], dead: true, name: thief, description: He found the second row., contents: [{proto: pistol_rounds, count: 5}]}
          - {proto: straw, at: [16, 5]}
          - {proto: straw, at: [4, 4]}
          - {proto: litter, at: [20, 4]}
          - {proto: lantern, at: [22, 1]}
        lights: [{at: [5, 2], radius: 6, color: "#ff9070"}, {at: [14, 8], radius: 8, color: "#ffe0b0", intensity: 60}]
      # The strongroom
      - at: [22, 17]
        size: [11, 14]
        walls: bunker
        floor: steel
        objects:
          - proto: crate
            id: seed_bin
            at: [5, 1]
            name: seed bin
            description: MAIZE, DROUGHT, LOT 12. It is the only bin with its lamp still green.
            contents: [dry_seed]
            on_use: |
              if not vars.found_seed:
                vars.found_seed = True
                experience(150)
                quest("Seed corn", "I found one sack of dry seed, which Tallow Crossing and Lastditch could both use. Nettle might divide it, or I might at the strongroom's sorting table.")
          - {proto: workbench, id: sorting_table, at: [2, 1], name: sorting table, dialogue: granary_table}
          - {proto: shelf, at: [8, 1]}
          - {proto: fridge, at: [1, 4], facing: sw, open: true, description: RICE. It was always a long shot.}
          - {proto: sandbags, at: [1, 7], facing: sw, name: dead seed}
          - {proto: crate_stack, at: [4, 7]}
          - {proto: straw, at: [5, 4]}
        lights: [{at: [5, 2], radius: 7, color: "#b0ffc0"}]
      # The plant room
      - at: [32, 19]
        size: [15, 12]
        walls: bunker
        floor: steel
        objects:
          - {proto: generator, at: [2, 1]}
          - {proto: computer_bank, at: [5, 1], description: "It has kept the strongroom at four degrees, and nobody has said thank you."}
          - {proto: locker, id: granary_spares, at: [8, 1], name: spares locker, contents: [circuit_board, pipe_clamp]}
          - {proto: barrel_rusty, at: [11, 2]}
          - {proto: still, at: [2, 4], name: air drier}
          - {proto: stain, at: [6, 4]}
        lights: [{at: [7, 3], radius: 6, color: "#ffd8a0", flicker: true}]
    place:
      - {prefab: plates, at: [34, 31]}
      - {prefab: plates, at: [30, 31]}
