format: 1
name: Lastditch
size: [88, 90]
start: {at: [44, 58], facing: nw}

objects:
  sick_tent:
    like: tent
    name: fever tent
    description: There is a stripe of whitewash on the flap, and a row of small boots outside.
    on_use: say(this, "Is there anything to eat?" if vars.fever else "Shut the flap. The sea's getting in.")
  sail_tent:
    like: tent
    name: tent
    description: It was a mainsail, and still pulls a little in a west wind.
  dry_pond:   # art/dry_pond.png, which is cut to cover the water
    name: pond bed
    description: A crust over deep mud. Somebody has been out on planks, digging for the last of it.
    kind: decal
  house_bus:
    like: bus_wreck
    name: bus
    description: Five families live in it, by rows. The back seat is considered the good address.

prefabs:
  shanty:
    rooms:
      - at: [0, 0]
        size: [7, 6]
        walls: scrap
        floor: dirt
        roof: tin
        doorways: [[3, 5]]
        windows: [[6, 2]]
        objects:
          - {proto: bunk, at: [1, 2]}
          - {proto: crate, at: [3, 1], contents: [corn]}
          - {proto: lantern, at: [5, 1]}
          - {proto: bedroll, at: [5, 3]}
          - {proto: tires, at: [2, 2], on_roof: true}
          - {proto: rocks, at: [5, 4], on_roof: true}
  lean_to:
    walls:
      - {style: scrap, path: [[0, 5], [0, 0], [7, 0]], windows: [[4, 0]]}
    objects:
      - {proto: bed, at: [2, 2], description: It is saving up for a roof.}
      - {proto: stove, at: [6, 1]}
      - {proto: rug, at: [4, 3]}
      - {proto: chair, at: [6, 3], facing: sw}
      - {proto: bedroll, at: [1, 5]}
  hearth:
    objects:
      - {proto: campfire, at: [0, 0]}
      - {proto: scorch, at: [0, 0]}
      - {proto: stump, at: [2, -1]}
      - {proto: stool, at: [-2, 1]}
      - {proto: bedroll, at: [1, 2], facing: sw}
  cabbage_row:
    objects:
      - {proto: cabbages, at: [0, 0], facing: 0}
      - {proto: cabbages, at: [2, 0], facing: 5}
      - {proto: cabbages, at: [4, 0], facing: 4}
      - {proto: cabbages, at: [6, 0], facing: 3}
      - {proto: cabbages, at: [8, 0], facing: 2}
      - {proto: cabbages, at: [10, 0], facing: 1}
  maize_row:
    objects:
      - {proto: maize, at: [0, 0], facing: 0}
      - {proto: maize, at: [2, 0], facing: 5}
      - {proto: maize, at: [4, 0], facing: 4}
      - {proto: maize, at: [6, 0], facing: 3}
      - {proto: maize, at: [8, 0], facing: 2}
      - {proto: maize, at: [10, 0], facing: 1}
  memorial:
    objects:
      - {proto: oar_marker, at: [0, 0], facing: 1, description: Abel Okonedo.}
      - {proto: oar_marker, at: [2, 0], facing: 2, description: Hanne Brill.}
      - {proto: oar_marker, at: [4, 0], facing: 0, description: Old Tam Sayer.}
      - {proto: oar_marker, at: [6, 0], facing: 5, description: Petra Sayer.}
      - {proto: oar_marker, at: [8, 0], facing: 3, description: Josune Arrieta.}
      - {proto: oar_marker, at: [10, 0], facing: 3, description: The Lindqvist baby.}
      - {proto: oar_marker, at: [12, 0], facing: 1, description: Marit Lindqvist.}
      - {proto: oar_marker, at: [14, 0], facing: 0, description: Col Dunnage.}
      - {proto: oar_marker, at: [1, 3], facing: 0, description: Efua Dunnage.}
      - {proto: oar_marker, at: [3, 3], facing: 0, description: Wim Oster.}
      - {proto: oar_marker, at: [5, 3], facing: 3, description: Bettany Roake.}
      - {proto: oar_marker, at: [7, 3], facing: 4, description: Silas Roake.}
      - {proto: oar_marker, at: [9, 3], facing: 2, description: Nan Trewin.}
      - {proto: oar_marker, at: [11, 3], facing: 0, description: Piet Halloran.}
      - {proto: oar_marker, at: [13, 3], facing: 1, description: Oona Halloran.}
      - {proto: oar_marker, at: [15, 3], facing: 4, description: A man called Sprat.}
      - {proto: oar_marker, at: [0, 6], facing: 4, description: Lisbet Crake.}
      - {proto: oar_marker, at: [2, 6], facing: 2, description: Yusuf Demir.}
      - {proto: oar_marker, at: [4, 6], facing: 2, description: Alys Jessop.}
      - {proto: oar_marker, at: [6, 6], facing: 1, description: Tomas Rudd.}
      - {proto: oar_marker, at: [8, 6], facing: 0, description: Ines Varga.}
      - {proto: oar_marker, at: [10, 6], facing: 2, description: Little Ines Varga.}
      - {proto: oar_marker, at: [12, 6], facing: 1, description: Gil Pender.}
      - {proto: oar_marker, at: [14, 6], facing: 0, description: Rosa Pender.}
      - {proto: oar_marker, at: [1, 9], facing: 5, description: Anders Moy.}
      - {proto: oar_marker, at: [3, 9], facing: 2, description: Kit Fallow.}
      - {proto: oar_marker, at: [5, 9], facing: 2, description: Dorcas Bream.}
      - {proto: oar_marker, at: [7, 9], facing: 1, description: Emeka Bream.}
      - {proto: oar_marker, at: [9, 9], facing: 1, description: Senna Pike.}
      - {proto: oar_marker, at: [11, 9], facing: 2, description: Noor Haddad.}
      - proto: oar_marker
        at: [14, 9]
        id: last_oar
        name: last marker
        description: Davit Marsh. The ground in front of it is worn into two hollows.
      - {proto: lantern, at: [15, 10], description: Somebody comes down from the Headworks at night to fill it.}

levels:
  - name: camp
    description: You smell it first, wet earth and soap. Lastditch has a pond.
    experience: 100
    light: {ambient: 100, daylight: true, fade: 9}
    ambience: wind
    on_enter: |
      if vars.toll and not vars.ferrin_stays and not dead("ferrin"):
        vars.ferrin_home = True
    floor: dirt
    floors:
      - legend: {s: sand, g: gravel}
        grid: |
          ssssssssssssssssssssssssssssssssssssssssssss
          ssssssssssssssssssssssssssssssssssssssssssss
          ssssssssssssssssssssssssssssssssssssssssssss
          ssssssssssssssssssssssssssssssssssssssssssss
          ssssssssss.....sssssss.....sssssssssssssssss
          ssssssssss.......ssss........sssssssssssssss
          sssssssss.....................ssssssssssssss
          sssssssss........................sssssssssss
          sssssssss.........................ssssssssss
          ssssssss..........................ssssssssss
          sssssss...............g...........ssssssssss
          sssssss...............gg.......g..ssssssssss
          ssssss..........gggggggg....gggg..ssssssssss
          sssss.........ggg......gg.gggg....ssssssssss
          sssss..........g........gggg......ssssssssss
          sssss....................gg.......ssssssssss
          ssssss...................gg.......ssssssssss
          ssssss...................gg........sssssssss
          ssssss...................gg.........ssssssss
          sssss....................gg..........sssssss
          ssss.....................gg...........ssssss
          ssss.....................gg...........ssssss
          sss.........ggggg....g..ggg...........ssssss
          ss.........gggggggggggggg.............ssssss
          ss...................gg...............ssssss
          ss...................gg..............sssssss
          ss...................gg.............ssssssss
          sss..................gg....g.......sssssssss
          sssss.........gggggggggggggg.......sssssssss
          ssssssss.......g.....gggg.........ssssssssss
          sssssssss............gg...........ssssssssss
          ssssssssss...........gg..........sssssssssss
          ssssssssss............g.....ssssssssssssssss
          sssssssssss...........g...ssssssssssssssssss
          sssssssssssss.........g...ssssssssssssssssss
          ssssssssssssssss......g..sssssssssssssssssss
          sssssssssssssssss.....g..sssssssssssssssssss
          ssssssssssssssssss....g.ssssssssssssssssssss
          ssssssssssssssssssss..ggssssssssssssssssssss
          ssssssssssssssssssssssggssssssssssssssssssss
          ssssssssssssssssssssssggssssssssssssssssssss
          ssssssssssssssssssssssggssssssssssssssssssss
          ssssssssssssssssssssssggssssssssssssssssssss
          ssssssssssssssssssssssggssssssssssssssssssss
          ssssssssssssssssssssssggssssssssssssssssssss
      # The pond
      - at: [31, 25]
        scale: 1
        legend: {w: pond, m: cave}
        grid: |
          .......................
          ........mm.............
          .....mmmmmmmmmm........
          .....mmmmmmmmmmmm......
          ....mmmmwwwwwmmmmmm....
          ....mmmwwwwwwwwwmmm....
          ....mmwwwwwwwwwwwmmm...
          ....mmwwwwwwwwwwwwmmm..
          ....mmwwwwwwwwwwwwmmmm.
          ...mmmwwwwwwwwwwwwwmmm.
          ...mmwwwwwwwwwwwwwwwmmm
          ..mmmwwwwwwwwwwwwwwwmmm
          ..mmmwwwwwwwwwwwwwwwmmm
          ..mmmwwwwwwwwwwwwwwmmmm
          ..mmmmwwwwwwwwwwwmmmmm.
          ...mmmmwwwwwwwmmmmmmm..
          ....mmmmmwwwwmmmmm.....
          .....mmmmmmmmmm........
          .......mmmmmmm.........
          .......................
          .......................
      - {ground: planks, at: [42, 39], size: [2, 5]}
      - {ground: furrows, at: [55, 29], size: [13, 13]}
      - {ground: cave, at: [13, 18], size: [18, 13]}
      - {ground: gravel, at: [14, 10], size: [16, 6]}
      - at: [51, 52]
        scale: 1
        legend: {s: sand}
        grid: |
          ..ssss..
          .ssssss.
          ssssssss
          ssssssss
          ssssssss
          .ssssss.
          ..ssss..
    rooms:
      # The hall
      - at: [36, 13]
        size: [17, 10]
        walls: scrap
        floor: planks
        roof: thatch
        doors: [{at: [9, 9], id: hall_door, open: true}]
        windows: [[3, 9], [13, 9], [16, 4]]
        objects:
          - {proto: ansa, at: [8, 3], id: ansa, contents: [{proto: scrip, count: 6}]}
          - {proto: desk, at: [8, 1], description: A chart of a harbour is pinned to it. The soundings are all out by forty feet.}
          - {proto: floor_lamp, at: [6, 1]}
          - {proto: rug, at: [8, 4]}
          - {proto: shelf, at: [11, 1], description: "Ninety house keys hang from it, each with a label."}
          - {proto: stove, at: [13, 1]}
          - {proto: barrel, at: [15, 1], description: "Full to the brim, and nobody is guarding it."}
          - {proto: bed, at: [1, 2]}
          - proto: footlocker
            at: [3, 1]
            id: common_chest
            name: common chest
            description: It holds what Lastditch owns jointly, and is not large.
            locked: true
            lock: 10
            contents: [{proto: scrip, count: 45}, {proto: canned_food, count: 2}, flare]
            on_skill: |
              if used == "lockpick" and sees("ansa"):
                say("ansa", "That is the burial money. Rudd!")
                attack("ansa")
          - {proto: table, at: [4, 6], description: It is a cabin door. The number is still on it.}
          - {proto: bench, at: [4, 4]}
          - {proto: chair, at: [1, 6], facing: sw}
          - {proto: table, at: [13, 5], description: Somebody has been teaching long division on it with a nail.}
          - {proto: stool, at: [12, 3]}
          - {proto: stool, at: [14, 7]}
          - {proto: lantern, at: [15, 3]}
          - {proto: crate_stack, at: [2, 8]}
          - {proto: straw, at: [11, 7]}
          - {proto: rowboat, at: [8, 4], facing: sw, on_roof: true}
    walls:
      - {style: fence, path: [[30, 40], [30, 52], [14, 52], [14, 40], [30, 40]], breaches: [[30, 46]]}
    place:
      - {prefab: memorial, at: [14, 19]}
      - {prefab: shanty, at: [56, 16]}
      - {prefab: lean_to, at: [66, 20]}
      - {prefab: shanty, at: [63, 53]}
      - {prefab: lean_to, at: [17, 58]}
      - {prefab: hearth, at: [28, 58]}
      - {prefab: hearth, at: [58, 25]}
      - {prefab: hearth, at: [58, 64]}
      - {prefab: maize_row, at: [56, 30]}
      - {prefab: maize_row, at: [56, 32]}
      - {prefab: cabbage_row, at: [57, 34]}
      - {prefab: cabbage_row, at: [56, 36]}
      - {prefab: cabbage_row, at: [57, 38]}
      - {prefab: cabbage_row, at: [56, 40]}
    exits:
      - {at: [40, 71], size: [10, 2], to: {map: world}}
    objects:
      # The east main
      - {proto: aqueduct, at: [2, 34]}
      - {proto: aqueduct, at: [6, 34]}
      - {proto: aqueduct, at: [10, 34]}
      - {proto: aqueduct, at: [14, 34]}
      - {proto: aqueduct, at: [18, 34]}
      - {proto: aqueduct, at: [22, 34]}
      - {proto: aqueduct, at: [26, 34]}
      - {proto: aqueduct, at: [30, 34]}
      - {proto: aqueduct_end, at: [34, 34], id: east_main, description: The east main was to have watered a suburb. This is as far as it got.}
      - proto: outfall
        at: [34, 34]
        if: vars.water != "town"
        description: It runs all day and all night, and most of it soaks away. Tallow Crossing could live on the splashes.
      - {proto: dry_pond, at: [43, 35], offset: [-1, 81], if: vars.water == "town"}
      - {proto: rowboat, at: [45, 33], facing: e, description: They dragged it two hundred miles. It has nine yards to sail in.}
      - {proto: fire_barrel, at: [35, 40]}
      - {proto: barrel, at: [33, 37]}
      - {proto: barrel_rusty, at: [32, 38]}
      - {proto: barrel, at: [33, 31], facing: sw}
      - {proto: coast_woman, at: [42, 40], facing: nw, name: girl on the jetty, description: She has a line out., on_use: 'say(this, "I expect they are under the mud." if vars.water == "town" else "There are no fish yet. I want to be first.")'}
      - {proto: coast_elder, at: [40, 25], on_use: 'say(this, "It will do. It is not the sea." if vars.water != "town" else "I shall stay. I have done my walking.")'}
      - {proto: bench, at: [38, 24], description: "It faces the water, and there is a waiting list."}
      - {proto: fire_barrel, at: [48, 24]}

      # Reeds in the shallows
      - {proto: reeds, at: [37, 31]}
      - {proto: reeds, at: [38, 30], facing: 1}
      - {proto: reeds, at: [39, 30], facing: 3}
      - {proto: reeds, at: [44, 29], facing: 4}
      - {proto: reeds, at: [45, 29], facing: 0}
      - {proto: reeds, at: [49, 34], facing: 5}
      - {proto: reeds, at: [49, 35], facing: 1}
      - {proto: reeds, at: [37, 39], facing: 3}
      - {proto: reeds, at: [38, 40], facing: 4}

      # The memorial
      - {proto: camp_sexton, at: [31, 24], id: ivo, facing: sw}
      - {proto: dead_tree, at: [31, 17], description: Strips of sailcloth are tied to every twig that can be reached.}
      - {proto: campfire, at: [32, 21], description: There is a poker in it.}
      - {proto: shovel, at: [27, 14], description: It is leaving room.}

      # The way in
      - {proto: waymark, at: [42, 68], id: way_out, to: {map: world}}
      - {proto: camp_watch, at: [41, 61], id: rudd, holding: spear}
      - {proto: ferrins_brother, at: [48, 63], id: teague}
      - {proto: ferrin_at_home, at: [50, 61], if: vars.ferrin_home, contents: [knife]}
      - {proto: footprints, at: [49, 62], description: "Bare feet, there and back, many times."}
      - {proto: fire_barrel, at: [39, 62]}
      - proto: barrel
        at: [41, 64]
        name: strangers' barrel
        description: It has a tin cup on a string, and ANYONE in white paint.
        on_use: message("Dry." if vars.water == "town" else "You drink. Nobody writes it down.")
      - {proto: house_bus, at: [32, 67]}
      - {proto: cart, at: [52, 67], description: It is kept packed.}
      - {proto: tires, at: [39, 68]}

      # Jessop's
      - {proto: market_stall, at: [36, 52]}
      - proto: camp_trader
        at: [39, 53]
        id: jessop
        contents: [leather_jacket, crowbar, knuckles, lockpicks, rope, {proto: firebomb, count: 2}]
        wares:
          - {proto: scrip, count: 140}
          - {proto: pistol_rounds, count: 18}
          - {proto: rifle_rounds, count: 8}
          - {proto: bandages, count: 3}
          - {proto: jerky, count: 4}
          - {proto: canteen, count: 2}
          - moonshine
          - antidote
      - {proto: radio_set, at: [33, 52], description: "The ticket says NEARLY NEW, NOTHING ON."}
      - {proto: crate_stack, at: [32, 54], facing: sw}
      - {proto: rug, at: [37, 55]}
      - {proto: lantern, at: [39, 51]}
      - {proto: scrap_heap, at: [23, 55], description: "Anchors, mostly. People packed in a hurry."}

      # The fever tents
      - {proto: camp_nurse, at: [33, 43], id: nerys, facing: sw}
      - {proto: sick_tent, at: [17, 43]}
      - {proto: sick_tent, at: [22, 43]}
      - {proto: sick_tent, at: [27, 43]}
      - {proto: bed, at: [17, 49], description: The mattress has been put out to bake.}
      - {proto: bed, at: [20, 49], description: It has been stripped. You do not ask.}
      - {proto: bedroll, at: [23, 49]}
      - {proto: bedroll, at: [25, 50]}
      - {proto: stove, at: [28, 50], description: Rags are boiling on it.}
      - {proto: lantern, at: [20, 46]}
      - {proto: coast_man, at: [25, 47], name: patient, description: He is the colour of a candle., recolor: {overalls: "#807868", skin: "#b0a080"}, on_use: 'say(this, "I could eat a horse. Do not tell Nerys." if vars.fever else "Is it our turn at the gate?")'}
      - {proto: outhouse, at: [10, 47], facing: sw}

      # The washing
      - {proto: camp_washer, at: [47, 44], id: maud, facing: nw}
      - proto: coast_woman
        at: [45, 45]
        if: vars.measure == "exposed"
        name: Wren
        description: The coat is too short in the arms. She keeps to the shade.
        on_use: say(this, "Is Dorrit all right? Nobody will tell me.")
      - {proto: bathtub, at: [47, 42], description: "The suds run back into the pond, a few feet from where the buckets are filled."}
      - {proto: clothesline, at: [49, 48], description: All of it was clean before it was washed.}
      - {proto: clothesline, at: [54, 46], description: One sheet has a knife hole in it.}
      - {proto: clothesline, at: [25, 63], facing: sw}
      - {proto: clothesline, at: [64, 26], facing: sw}

      # The garden
      - {proto: camp_gardener, at: [53, 37], id: corm, facing: sw}
      - {proto: trough, at: [54, 32], facing: sw}
      - {proto: cart, at: [70, 33]}
      - {proto: straw, at: [69, 38]}
      - {proto: house_bus, at: [64, 46]}

      # The ring
      - {proto: camp_wrestler, at: [54, 55], id: gunnel, facing: e}
      - {proto: barrel_rusty, at: [55, 51], name: target, description: The staves round the bung are more hole than barrel.}
      - {proto: tires, at: [51, 52]}
      - {proto: tires, at: [59, 53], facing: sw}
      - {proto: tires, at: [58, 58]}
      - {proto: tires, at: [51, 58], facing: sw}

      # Homes
      - {proto: house_bus, at: [60, 11]}
      - {proto: house_bus, at: [11, 58], facing: sw}
      - {proto: sail_tent, at: [35, 60], facing: sw}
      - {proto: sail_tent, at: [53, 62]}
      - {proto: sail_tent, at: [63, 63], facing: sw}
      - {proto: sail_tent, at: [57, 68], facing: sw}
      - {proto: sail_tent, at: [23, 68]}
      - {proto: sail_tent, at: [72, 41]}
      - {proto: sail_tent, at: [71, 51], facing: sw}
      - {proto: sail_tent, at: [9, 40]}
      - {proto: bench, at: [48, 55], facing: ne, description: Ringside.}
      - {proto: rowboat, at: [68, 62], description: Two children sleep in it.}
      - {proto: sofa, at: [63, 49]}
      - {proto: table, at: [39, 46], description: Sixty cups stand on it upside down. No two came from the same kitchen.}
      - {proto: trough, at: [38, 43], description: It is left full for whatever animals may turn up.}
      - {proto: crate_stack, at: [54, 20], facing: sw}
      - {proto: still, at: [60, 50], description: It was built to take the salt out of water. It has been promoted.}
      - {proto: coast_man, at: [29, 55], wander: 2, on_use: 'say(this, "Let them come and ask. I have my answer ready. It is nineteen days long.")'}
      - {proto: coast_woman, at: [60, 26], wander: 3, recolor: {poncho: "#786088"}, on_use: 'say(this, "I am due in the autumn. I would like it to be born somewhere.")'}
      - {proto: coast_man, at: [60, 62], wander: 2, recolor: {overalls: "#684030", skin: "#5c3c28"}, on_use: 'say(this, "Somebody threw bread over that wall, one night. I think about them.")'}
      - {proto: coast_elder, at: [57, 49], wander: 1, recolor: {shawl: "#786030"}, on_use: 'say(this, "My grandson is with the Tally. He is the one with the ears. Please remember that.")'}
    scatter:
      - {protos: [reeds], on: [cave], at: [32, 25], size: [22, 21], count: 60}
      - {protos: [reeds, dry_grass], on: [dirt], at: [2, 31], size: [30, 7], count: 36}
      - {protos: [boulder, cactus, prickly_pear, rocks, scrub, scrub], on: [sand], at: [0, 0], size: [88, 16], count: 30}
      - {protos: [boulder, cactus, prickly_pear, rocks, scrub], on: [sand], at: [0, 74], count: 40}
      - {protos: [boulder, cactus, prickly_pear, rocks, scrub], on: [sand], at: [76, 0], count: 30}
      - {protos: [scrub, dry_grass, dry_grass], on: [dirt, sand], count: 230}
      - {protos: [litter, straw, pebbles, pebbles, footprints], on: [dirt, gravel], count: 150}
