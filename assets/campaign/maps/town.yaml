format: 1
name: Tallow Crossing
size: [112, 100]
start: {at: [86, 62], facing: ne}

prefabs:
  maize_row:
    objects:
      - {proto: maize, at: [0, 0], facing: 0}
      - {proto: maize, at: [2, 0], facing: 3}
      - {proto: dry_grass, at: [4, 0], facing: 1}
      - {proto: maize, at: [6, 0], facing: 5}
      - {proto: maize, at: [8, 0], facing: 2}
      - {proto: dry_grass, at: [10, 0], facing: 4}
  five_graves:
    objects:
      - {proto: grave, at: [0, 0], description: "No name, only a number. The ground was frozen, and it is not deep."}
      - {proto: grave, at: [3, 0], description: Somebody has left a seashell on it. The sea is two hundred miles off.}
      - {proto: grave, at: [6, 0], description: The cross is made from a handcart.}
      - {proto: grave, at: [9, 0], description: It has been weeded. Nothing else in Tallow has.}
      - {proto: grave, at: [12, 0], description: A pair of spectacles is wired to the cross.}

levels:
  - name: street
    description: Tallow Crossing. Every roof has a barrel under it, and every barrel rings.
    experience: 100
    light: {ambient: 100, daylight: true, fade: 9}
    ambience: wind
    on_enter: |
      if not vars.seen_tallow:
        vars.seen_tallow = True
        message("The mayor's office is the brick house in front of you. Click its roof to go in.")
        say("loafer", "Mayor is in there. Bus is late.")
      if vars.water and not vars.seen_tallow_after:
        vars.seen_tallow_after = True
        if vars.water == "camp":
          message("Somebody is nailing up a window. The news has come ahead of you.")
        elif vars.water == "halves":
          message("The south main is knocking. Half a pipe of water makes more noise than a whole one.")
        else:
          message("You can hear the cistern filling from here. Somebody has wetted the street, on purpose.")
        if not dead("loafer"):
          say("loafer", "Saved you a place on the bench.")
    floor: dirt
    floors:
      - legend: {s: sand, g: gravel}
        scale: 4
        grid: |
          ssssssssss......ssssssssssss
          ssssssss..........ssssssssss
          ssssss..............ssssssss
          sssss................sssssss
          sss...................ssssss
          ss...s..............s..sssss
          s...sss............sss..ssss
          s........................sss
          s........................sss
          ...........................s
          ..................gggg.....s
          ...........................s
          ...........................s
          ...........................s
          ............................
          ............................
          ............................
          ............................
          s......g...................s
          s......gg..................s
          s...ggggg................sss
          ss.....gg................sss
          ss......gggg............ssss
          sss.....g..........ss..sssss
          sssss..sgs........ssssssssss
      - {ground: gravel, at: [0, 58], size: [112, 12]}
      - {ground: gravel, at: [15, 31], size: [18, 12]}
      - {ground: gravel, at: [48, 24], size: [13, 34]}
      - {ground: gravel, at: [51, 69], size: [24, 17]}
      - {ground: gravel, at: [26, 17], size: [56, 5]}
      - {ground: asphalt, at: [0, 60], size: [112, 8]}
      - {ground: asphalt, at: [51, 0], size: [7, 61]}
      - {ground: pavement, at: [16, 53], size: [33, 7]}
      - {ground: pavement, at: [59, 55], size: [36, 5]}
      - {ground: pavement, at: [62, 74], size: [9, 9]}
      - {ground: furrows, at: [78, 77], size: [14, 12]}
      # Drifts across the main road
      - at: [30, 62]
        scale: 1
        legend: {s: sand}
        grid: |
          ..........................................sss..............
          .........................................sssss.............
          ...........................................sssss...........
          ..ss........................................sssssss........
          sssss.....................................sssssssssss......
          .sssssss...............................sssssssssssssss.....
      # What is left of the pond
      - at: [50, 87]
        legend: {w: water, c: cave}
        grid: |
          ...cccc....
          .ccccccccc.
          ccccwwwcccc
          .ccccwcccc.
          ...ccccc...
    walls:
      - {style: fence, path: [[17, 43], [14, 43], [14, 30], [33, 30], [33, 43], [29, 43]], breaches: [[14, 36]]}
      - {style: fence, path: [[76, 75], [93, 75], [93, 90], [76, 90], [76, 75]], doors: [{at: [76, 80], id: farm_gate, open: true}]}
      # The north wall, and the gap where the gate was
      - {style: fence, path: [[0, 26], [42, 26]]}
      - {style: scrap, path: [[43, 26], [51, 26]]}
      - {style: scrap, path: [[57, 26], [66, 26]]}
      - {style: fence, path: [[67, 26], [111, 26]]}
    exits:
      - {at: [7, 59], size: [3, 10], to: {map: world}}
      - {at: [99, 59], size: [3, 10], to: {map: world}}
      - {at: [50, 7], size: [8, 2], to: {map: world}}
    triggers:
      - at: [0, 0]
        size: [112, 24]
        once: true
        do: |
          vars.saw_graves = True
          message("Graves, along the ditch. You count thirty-one, all dug in one winter. The sergeant is watching you count.")
          note("There are thirty-one new graves outside Tallow's north gate. Sergeant Oakes keeps that gate.")
    # The buildings are in protos/town_buildings.yaml.
    place:
      - {prefab: mayors_office, at: [79, 44]}
      - {prefab: tallow_store, at: [33, 45]}
      - {prefab: clinic, at: [36, 29]}
      - {prefab: garage, at: [17, 43]}
      - {prefab: old_bank, at: [60, 43]}
      - {prefab: eating_house, at: [38, 75]}
      - {prefab: strouds_house, at: [74, 29]}   # in protos/muster_town.yaml
      - {prefab: tallow_hut, at: [87, 32], id: far_hut}
      - {prefab: tallow_hut, at: [17, 73], id: east_hut}
      - {prefab: tallow_hut, at: [22, 85], id: south_hut}
      - {prefab: maize_row, at: [79, 78]}
      - {prefab: maize_row, at: [80, 82]}
      - {prefab: maize_row, at: [79, 84]}
      - {prefab: five_graves, at: [35, 9]}
      - {prefab: five_graves, at: [34, 12]}
      - {prefab: five_graves, at: [36, 15]}
      - {prefab: five_graves, at: [61, 9]}
      - {prefab: five_graves, at: [62, 12]}
      - {prefab: five_graves, at: [60, 15]}
    objects:
      # The bus stop, where the player arrives
      - {proto: waymark, at: [96, 69], id: way_out, to: {map: world}}
      - {proto: bench, at: [89, 58], id: bus_stop, name: bus stop, description: MESA LINES. One end of the bench is polished to a shine., dialogue: bus_stop}
      - {proto: street_lamp, at: [95, 58], description: A timetable is wired to it.}
      - {proto: tallow_loafer, at: [92, 60], id: loafer, facing: se, contents: [{proto: scrip, count: 4}]}
      - {proto: bus_wreck, at: [83, 71], description: The three-fifteen.}
      - {proto: billboard, at: [100, 55]}
      - {proto: barrel, at: [90, 56], name: rain barrel, description: It has been scrubbed ready.}
      - {proto: barrel_rusty, at: [93, 52], name: rain barrel, description: "It has a padlock, and nothing else."}
      - {proto: street_lamp, at: [80, 58]}
      - {proto: mailbox, at: [81, 56], name: complaints box, description: It is full. They are all the same complaint.}
      # The street
      - {proto: fire_barrel, at: [48, 58]}
      - {proto: street_lamp, at: [60, 59]}
      - {proto: street_lamp, at: [31, 59]}
      - {proto: shop_sign, at: [39, 59]}
      - {proto: bench, at: [36, 57]}
      - {proto: vending_machine, at: [45, 56]}
      - {proto: hydrant, at: [70, 59], description: People still try it on their way past.}
      - {proto: dumpster, at: [49, 47], facing: sw}
      - {proto: barrel_rusty, at: [49, 53]}
      - {proto: car_wreck, at: [73, 63]}
      - {proto: truck_wreck, at: [56, 46], facing: sw}
      - {proto: burnt_car, at: [37, 66]}
      - {proto: road_barrier, at: [16, 66], facing: sw}
      - {proto: utility_pole, at: [12, 70]}
      - {proto: utility_pole, at: [34, 70]}
      - {proto: utility_pole, at: [75, 72]}
      - {proto: manhole, at: [56, 62]}
      - {proto: scorch, at: [37, 66]}
      - {proto: tire_tracks, at: [46, 66], facing: sw}
      - {proto: tire_tracks, at: [54, 54]}
      - {proto: road_line, at: [12, 64]}
      - {proto: road_line, at: [20, 64]}
      - {proto: road_line, at: [28, 64]}
      - {proto: road_line, at: [44, 64]}
      - {proto: road_line, at: [52, 64]}
      - {proto: road_line, at: [60, 64]}
      - {proto: road_line, at: [84, 64]}
      - {proto: road_line, at: [92, 64]}
      - {proto: feral_dog, at: [52, 66], wander: 3, name: town dog, description: It belongs to whoever is eating., combat: {team: tallow, hostile: false}}
      - {proto: tallow_guard, at: [50, 61], holding: crowbar, wander: 4, on_use: 'say(this, "I only joined in the spring.")'}
      - {proto: cart, at: [9, 54], facing: sw, description: A water cart. The shafts have been sawn off for somebody's stove.}
      - {proto: scrap_heap, at: [10, 46]}
      # The garage and its yard
      - {proto: fuel_pump, at: [21, 57]}
      - {proto: fuel_pump, at: [25, 57]}
      - {proto: tires, at: [18, 54]}
      - {proto: barrel, at: [31, 52]}
      - {proto: barrel_rusty, at: [31, 53], facing: sw}
      - {proto: burnt_car, at: [19, 33]}
      - {proto: car_wreck, at: [25, 34], facing: sw}
      - {proto: scrap_heap, at: [30, 33]}
      - {proto: toilet, at: [29, 38]}
      - {proto: tires, at: [17, 38], facing: sw}
      # The north gate
      - {proto: sergeant_oakes, at: [56, 30], id: oakes, facing: se, holding: pistol}
      - {proto: tallow_guard, at: [61, 32], facing: nw, holding: spear, on_use: 'say(this, "Ask the sergeant. He was here.")'}
      - {proto: sandbags, at: [59, 28]}
      - {proto: road_barrier, at: [64, 28], name: gate bar, description: It takes two men to lift. Oakes took it down by himself.}
      - {proto: fire_barrel, at: [59, 31]}
      - {proto: street_lamp, at: [50, 40]}
      - {proto: tent, at: [68, 31], description: The sergeant has a house. He sleeps here.}
      - {proto: stool, at: [64, 33]}
      - {proto: crate_stack, at: [69, 36]}
      - {proto: scrap_heap, at: [63, 37], name: the gate, description: It was taken off its hinges in the spring. The dents are all on one side and none is higher than a fist.}
      # The ditch, and the south main beside the road
      - {proto: ditch, at: [38, 19], description: It is out of the wind. That is all that can be said for it.}
      - {proto: ditch, at: [70, 19], description: Hollows have been scooped in the bank. They are the size of people.}
      - {proto: south_main, at: [58, 2], facing: sw}
      - {proto: south_main, at: [58, 6], facing: sw}
      - {proto: south_main, at: [58, 10], facing: sw}
      - {proto: south_main, at: [58, 14], facing: sw}
      - {proto: south_main, at: [58, 18], facing: sw}
      - {proto: south_main, at: [58, 22], facing: sw}
      - {proto: grave, at: [49, 19], id: last_grave, name: short grave, description: The thirty-first. A red scarf is knotted to the cross.}
      - {proto: lantern, at: [50, 21], description: Somebody from the town keeps it filled.}
      - {proto: cart, at: [78, 15], description: "It came two hundred miles, with a lobster pot on top."}
      - {proto: bedroll, at: [64, 16], description: It was frozen to the ground until March.}
      - {proto: bedroll, at: [44, 16], description: It has been cut in half to make two.}
      - {proto: dead_tree, at: [31, 14], description: Every branch within reach has been burnt for fuel.}
      - {proto: footprints, at: [54, 23]}
      - {proto: rocks, at: [47, 22], name: hearth, description: "Three stones, to stand a pot on."}
      - {proto: rocks, at: [68, 22], name: hearth, description: There is a buckle in the ashes. They had got to the boots.}
      - {proto: rubble, at: [39, 22], name: drain mouth, description: It is fourteen inches wide. The edges have been clawed at.}
      - {proto: straw, at: [35, 22]}
      - {proto: bedroll, at: [72, 22], description: Four people shared it by turns.}
      - {proto: crate, at: [27, 21], open: true, name: fish box, description: It was somebody's cradle.}
      - {proto: tent, at: [24, 14], description: "It is made of sailcloth. The wind has been at it, from habit."}
      - {proto: scorch, at: [27, 18]}
      - {proto: litter, at: [76, 22]}
      - {proto: bathtub, at: [83, 19], name: tin boat, description: They dragged it the whole way. Nobody could bear to be the one who left it.}
      # The huts
      - {proto: clothesline, at: [85, 41]}
      - {proto: outhouse, at: [95, 44]}
      - {proto: dead_tree, at: [85, 29], facing: sw}
      - {proto: clothesline, at: [31, 77], description: The washing is being aired. It has not been washed.}
      - {proto: campfire, at: [32, 82]}
      - {proto: stump, at: [34, 84]}
      - {proto: outhouse, at: [14, 84]}
      - {proto: cart, at: [37, 91], description: "It is packed, and has been for a week. They have not agreed where to."}
      - {proto: tallow_woman, at: [29, 82], wander: 2, recolor: {poncho: "#585460"}, on_use: 'say(this, "Now we can stay." if vars.water and vars.water != "camp" else "We would leave, but who would let us in?")'}
      # The cistern and its queue
      - {proto: water_tower, at: [66, 75], name: cistern, description: The wet mark on the staves is a hand above the floor. Above it are forty dry ones.}
      - proto: water_pump
        at: [66, 80]
        id: cistern_pump
        on_use: |
          if vars.valve:
            message("The water comes up brown, then less brown.")
          else:
            message("The handle swings freely. Something is missing from the inside.")
      - {proto: pump_man, at: [68, 81], id: pell, facing: se, contents: [garage_key]}
      - {proto: main_valve, at: [70, 75], name: end of the south main, description: It has been left wide open for forty days. Pell checks.}
      - {proto: trough, at: [70, 79], facing: sw, description: It has been licked.}
      - {proto: tallow_elder, at: [64, 81], facing: sw, on_use: 'say(this, "I queue from habit now." if vars.water in ("town", "reserve") else "I have been first since Tuesday.")'}
      - {proto: tallow_man, at: [62, 82], facing: sw, recolor: {overalls: "#583828", skin: "#5c3c28"}, on_use: 'say(this, "I was indoors all January." if vars.knows_gate else "What did we ever do to Lastditch?")'}
      - {proto: tallow_woman, at: [60, 82], facing: sw, recolor: {poncho: "#4c5c60"}, on_use: 'say(this, "I knew one of those names." if vars.broadcast == "names" else "Two pints. The end is back there.")'}
      - {proto: tallow_drifter, at: [58, 83], facing: sw, recolor: {coat: "#584838"}, if: 'vars.water not in ("town", "reserve")', on_use: 'say(this, "It moves, now." if vars.valve else "Is this the queue? It was yesterday.")'}
      - {proto: tallow_man, at: [56, 83], facing: w, recolor: {shirt: "#884838"}, if: not vars.valve, on_use: 'say(this, "Somebody should see Pell about that pump.")'}
      - {proto: fire_barrel, at: [72, 84]}
      - {proto: bench, at: [66, 86]}
      - {proto: barrel, at: [63, 78]}
      - {proto: barrel_rusty, at: [62, 77], facing: sw}
      # The market
      - {proto: market_stall, at: [56, 73]}
      - {proto: crate_stack, at: [52, 73], facing: sw}
      - {proto: street_lamp, at: [53, 76]}
      - {proto: straw, at: [56, 79]}
      - proto: tallow_pedlar
        at: [58, 76]
        id: sabe
        facing: se
        contents: [lockpicks, toolkit, spear, {proto: firebomb, count: 2}]
        wares: [{proto: scrip, count: 90}, {proto: jerky, count: 5}, {proto: flare, count: 2}, antidote]
      # Back from the Brickworks
      - {proto: ranker_at_home, at: [54, 85], facing: w, if: 'vars.muster not in (0, "joined")', on_use: 'say(this, {"exposed": "I shouted Mile Forty till I was hoarse. At him.", "blood": "You shot him in front of us.", "disarmed": "It was moths, Tull says."}.get(vars.muster, "I was nearly in a war."))'}
      - {proto: ranker_at_home, at: [82, 80], id: bryony_at_home, name: Bryony Furlong, description: She is hoeing dust in very straight lines., if: 'vars.muster not in (0, "joined") and not vars.bryony_along and not vars.bryony_dead', on_use: 'say(this, "Halt. Sorry. Mind the maize.")'}
      - {proto: hanne_at_home, at: [52, 36], id: hanne_at_home, facing: sw, if: (vars.hanne_wronged or vars.culvert) and vars.muster != "joined" and not dead("hanne")}
      - {proto: wick_at_home, at: [52, 38], id: wick_at_home, facing: sw, if: 'vars.culvert not in (0, "scapegoat") and vars.muster != "joined" and not dead("wick")'}
      - {proto: tallow_man, at: [61, 71], id: tull_at_home, name: Tull, description: He has kept the sugar., if: (vars.tull_wronged or vars.culvert) and vars.muster != "joined" and not dead("tull"), on_use: 'say(this, "I am learning to cheat left-handed. Thank you for asking." if vars.tull_wronged else "Armbands? They make a nice duster.")'}
      - {proto: tallow_elder, at: [84, 61], id: ned_mother, facing: sw, description: She has a boy's dinner in a cloth., on_use: 'say(this, {0: "My Ned has gone for a soldier, up at the Brickworks.", "joined": "You are one of them now. Keep my Ned at the back.", "blood": "Ned is home. He does not speak.", "exposed": "Gideon Stroud. He built my chimney."}.get(vars.muster, "Ned is home, and sulking. I could kiss you.")); reveal("muster")'}
      # The pond
      - {proto: dead_tree, at: [48, 91]}
      - {proto: cattle_skull, at: [64, 90]}
      - {proto: well, at: [73, 90], name: old well, description: A dropped stone takes three seconds and then says click.}
      # The farm
      - {proto: tallow_farmer, at: [74, 79], id: furlong, facing: se}
      - {proto: windmill, at: [96, 80]}
      - {proto: cabbages, at: [79, 87], facing: 1}
      - {proto: cabbages, at: [81, 87], facing: 0}
      - {proto: cabbages, at: [85, 87], facing: 4}
      - {proto: straw, at: [89, 87]}
      - {proto: strider, at: [88, 87], wander: 2, combat: {team: tallow}}
    scatter:
      - {protos: [boulder, cactus, cactus, prickly_pear, rocks], on: [sand], at: [0, 0], size: [112, 56], count: 50}
      - {protos: [boulder, cactus, prickly_pear, rocks], on: [sand], at: [0, 72], count: 22}
      - {protos: [scrub, dry_grass, dry_grass, dry_grass], on: [dirt, sand, cave], count: 330}
      - {protos: [pebbles], on: [dirt, sand, gravel, cave], count: 220}
      - {protos: [pothole, stain], on: [asphalt], count: 30}
      - {protos: [litter, brick_chips, stain, pebbles], on: [asphalt, pavement, gravel], at: [14, 28], size: [80, 58], count: 70}

  - name: cellar
    description: Dorrit's cellar smells of onions and lamp oil.
    experience: 50
    light: {ambient: 45, color: "#c4ccff"}
    ambience: cave
    rooms:
      - at: [44, 45]
        size: [14, 11]
        walls: brick
        floor: planks
        roof: tin
        breaches: [[13, 6]]
        objects:
          - {proto: ladder, at: [3, 1], id: cellar_ladder, to: {level: street, at: [42, 79]}}
          - {proto: coast_girl, at: [8, 4], id: wren, facing: se, if: vars.measure != "exposed"}
          - {proto: shelf, at: [6, 1], description: "Preserves, and behind them a row of snail shells in order of size."}
          - {proto: bed, at: [11, 2], description: It is Dorrit's own. She must be sleeping on a table.}
          - {proto: lantern, at: [9, 1], description: The wall behind it is covered in tide tables.}
          - {proto: crate_stack, at: [1, 5], facing: sw}
          - {proto: barrel, at: [1, 2]}
          - {proto: barrel_rusty, at: [1, 8]}
          - {proto: table, at: [6, 6], description: "A fishing net, knitted from string. It is nine feet long so far."}
          - {proto: stool, at: [9, 6]}
          - {proto: clothesline, at: [10, 8]}
          - {proto: rug, at: [9, 4]}
          - {proto: straw, at: [4, 8]}
          - {proto: brick_chips, at: [3, 4]}
      # The old drain, which runs to the ditch
      - at: [57, 47]
        size: [10, 9]
        walls: cave
        floor: cave
        roof: tin
        objects:
          - {proto: rubble, at: [6, 2], name: blocked drain, description: "It runs north, toward the ditch. It is fourteen inches wide, and was stopped up from this end, later."}
          - {proto: glow_fungus, at: [3, 2], description: She has been giving it some of her two pints.}
          - {proto: rocks, at: [8, 6]}
          - {proto: footprints, at: [4, 5]}
          - {proto: brick_chips, at: [2, 4]}
