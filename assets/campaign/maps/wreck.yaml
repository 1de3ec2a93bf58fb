# The first map. Each control is taught by one line, when it is first needed.
format: 1
name: Mile Forty
size: [84, 80]
start: {at: [38, 41], facing: sw, hour: 7}

levels:
  - description: You wake on the road. The water caravan that was giving you a lift is all around you.
    light: {ambient: 100, daylight: true, fade: 12}
    ambience: wind
    on_enter: |
      vars.wreck_visits += 1
      if vars.wreck_visits == 1:
        vars.tobit = "left"    # until he is patched up
        say("tobit", "You! The one with legs! Over here.")
        message("Click a person to talk to them.")
    floor: dirt
    floors:
      - {ground: gravel, at: [0, 35], size: [84, 11]}
      - {ground: gravel, at: [20, 22], size: [18, 14]}
      - {ground: asphalt, at: [0, 37], size: [84, 7]}
      - {ground: pavement, at: [23, 30], size: [12, 5]}
      # Dunes, and the dry wash that the road crosses
      - scale: 3
        legend: {s: sand, c: cave}
        grid: |
          ssssssssssssssssscssssssssss
          sssssssssssssssssccsssssssss
          ssssssssssssssss.ccsssssssss
          ssssssssssssss...cc.ssssssss
          ssssssssssss....cc...sssssss
          sssssssssss.....cc....ssssss
          ssssssssss..sssscc.....sssss
          ss...........ssscc..s...ssss
          s............ss.cc.ssss..sss
          ................cc.ssss...ss
          ................cc.s......ss
          s....s..........cc........ss
          s...sss...................ss
          s....s...................sss
          ss......................ssss
          sss....ss...............ssss
          sss.ssssss.............sssss
          ssssssssss.....c.......sssss
          ssssssssss..s..cc......sssss
          sssss...s.ssssscc......sssss
          ssssss....ssssscc......sssss
          sssssssssss....ccc.....sssss
          sssssssssssss...cc....ssssss
          ssssssssssssss..cc....ssssss
          sssssssssssssssscc..ssssssss
          sssssssssssssssscsssssssssss
          ssssssssssssssssssssssssssss
      # The broken culvert, and what is left of the cargo
      - at: [40, 34]
        scale: 1
        legend: {w: water, c: cave}
        grid: |
          ............c.....
          ...........ccc....
          .........ccccc....
          ........cccccc....
          ........cccccc....
          ........cccccc....
          .......ccwwccc....
          .......ccwwwcc....
          .......ccwwwwc....
          .......ccwwwcc....
          .ccccccccwwwcc....
          ccccwwwwwwwccc....
          .cccwwwwwwwcccc...
          .cccwwwwwwwwwcc...
          .cccwwwwwwwwwcc...
          ..ccwwwwwwwwcc....
          ..ccwwwwwwccc.....
          ...ccccccccc......
          ......cccccc......
          .......ccccc......
          .........c........
    rooms:
      # The filling station
      - at: [22, 22]
        size: [13, 9]
        walls: brick_ruin
        floor: pavement
        doorways: [[7, 8]]
        windows: [[3, 8], [4, 0], [9, 0]]
        breaches: [[12, 4]]
        objects:
          - {proto: counter, at: [8, 3], description: "A card on the till says BACK IN 5 MIN."}
          - {proto: shelf, at: [7, 1]}
          - {proto: fridge, at: [2, 1], id: station_fridge, contents: [canned_food, flare]}
          - {proto: rubble, at: [11, 1]}
          - {proto: bedroll, at: [3, 4]}
          - {proto: brick_chips, at: [10, 5]}
          - {proto: litter, at: [6, 6]}
    walls:
      - {style: fence, path: [[12, 48], [27, 48]], breaches: [[22, 48]]}
      - {style: fence, path: [[22, 24], [14, 24], [14, 31]]}
    exits:
      - {at: [69, 36], size: [3, 9], to: {map: world}}
    triggers:
      - at: [41, 42]
        size: [7, 10]
        once: true
        do: |
          if not dead("tobit"):
            say("tobit", "Look at that. Four thousand gallons, watering a ditch.")
          message("Right click anything to look at it. Hold Tab to see what can be used.")
      - at: [36, 30]
        size: [14, 20]
        if: has("pistol") or has("crowbar")
        once: true
        do: message("A weapon is no use in your pack. Press I, and click it to hold it.")
      - at: [52, 30]
        size: [10, 24]
        if: not vars.fed_lame_dog and not dead("lame_dog") and not angry("lame_dog")
        once: true
        do: |
          sound("growl")
          message("A dog is guarding a body. Click it to deal with it, or go round to the green hexes.")
      - at: [56, 30]
        size: [12, 24]
        if: vars.fed_lame_dog or dead("lame_dog")
        once: true
        do: message("The green hexes at the end of the road lead to the world map.")
      # Whoever leaves without a word to Tobit still learns where to go.
      - at: [63, 0]
        size: [9, 80]
        do: &leaving |
          reveal("crossing")
          if not started("Low water"):
            quest("Low water", "The water caravan is wrecked at Mile Forty. Its drums are marked for Mayor Quill of Tallow Crossing, who should be told.")
    objects:
      - proto: tobit
        id: tobit
        wounds: 20
        at: [42, 38]
        facing: e
        if: vars.wreck_visits < 2 or (vars.tobit == "left" and day() == 1)
        on_death: vars.tobit = "left"
        on_item:
          bandages: &patch |
            if vars.tobit != "saved" and (take("bandages") or take("first_aid_kit")):
              vars.tobit = "saved"
              experience(100)
              say(this, "That'll hold. I'll see you in Tallow.")
          first_aid_kit: *patch
        on_skill: |
          if used in ("first_aid", "doctor") and vars.tobit != "saved":
            if passed:
              vars.tobit = "saved"
              experience(100)
            say(this, "That'll hold. I'll see you in Tallow." if passed else "No, that bit was fine before.")
      - proto: tobit
        at: [42, 39]
        dead: true
        if: vars.tobit == "left" and day() > 1 and vars.wreck_visits > 1 and not dead("tobit")
        description: He sat down in the end.
      - {proto: blood_stain, at: [42, 39]}
      - proto: footlocker
        id: strongbox
        at: [34, 41]
        name: strongbox
        description: The caravan's. The lock held, and the hinges did not.
        contents:
          - {proto: pistol, contents: [{proto: pistol_rounds, count: 9}]}
          - {proto: pistol_rounds, count: 6}
          - crowbar
          - {proto: bandages, count: 2}
          - jerky
          - {proto: scrip, count: 30}
        on_use: |
          if not vars.opened_strongbox:
            vars.opened_strongbox = True
            message("Click a thing to take it, or press Space for the lot.")
      - {proto: lame_dog, id: lame_dog, at: [57, 41], facing: e, if: vars.wreck_visits < 2 or not vars.fed_lame_dog,
         on_death: 'message("Bodies can be searched like boxes.")'}
      - proto: guard
        id: outrider
        at: [59, 44]
        dead: true
        name: outrider
        description: She was paid to watch the horizon, and the trouble came from underneath.
        contents: [knuckles, bandages, {proto: scrip, count: 6}]
        on_use: |
          if not vars.fed_lame_dog and not dead("lame_dog"):
            attack("lame_dog")
      - {proto: waymark, id: way_out, at: [57, 35], to: {map: world}, on_use: *leaving, description: "TALLOW CROSSING 12. Under it, in paint: NO ROOM."}

      # The caravan
      - {proto: truck_wreck, at: [44, 35], name: second truck, description: You were asleep on the back of this. It stopped first.}
      - {proto: truck_wreck, at: [51, 39], facing: sw, name: lead truck, description: It found the one hole in forty miles.}
      - {proto: fire, at: [52, 41], offset: [-40, -62], if: day() == 1}
      - {proto: smoke, at: [52, 41], offset: [-40, -104], if: day() == 1}
      - {proto: fire, at: [53, 43], if: day() == 1}
      - {proto: scorch, at: [53, 43]}
      - {proto: scorch, at: [49, 38]}
      - {proto: burnt_car, at: [27, 42], name: escort car, description: It was there to see off raiders. None came.}
      - {proto: fire, at: [29, 43], offset: [8, -30], if: day() == 1}
      - {proto: smoke, at: [29, 43], offset: [8, -72], if: day() == 1}
      - {proto: scorch, at: [29, 44]}
      - {proto: scorch, at: [25, 43]}
      - {proto: cart, at: [32, 37], name: cook's cart, description: The porridge is still in it. So is a good deal of the road.}
      - {proto: settler, at: [30, 40], facing: e, dead: true, name: cook, description: He owed you half a cigarette., contents: [knife, corn]}
      - {proto: scout, at: [47, 40], facing: sw, dead: true, name: relief driver, recolor: {poncho: "#486070"}, description: It was her turn to sleep., contents: [canteen]}
      - {proto: settler, at: [38, 49], facing: w, dead: true, name: loader, recolor: {overalls: "#2c3850"}, description: He tried to catch a drum., contents: [{proto: scrip, count: 3}]}
      - {proto: water_drum, at: [40, 35]}
      - {proto: water_drum, at: [39, 36], facing: sw}
      - {proto: water_drum, at: [41, 43], description: "Stencilled: QUILL, TALLOW CROSSING, PAID."}
      - {proto: water_drum, at: [47, 47], description: It is floating in what it used to hold.}
      - {proto: water_drum, at: [50, 49], facing: sw}
      - {proto: water_drum, at: [39, 48]}
      - {proto: water_drum, at: [35, 46], facing: sw}
      - {proto: water_drum, at: [54, 46]}
      - {proto: barrel_rusty, at: [42, 52]}
      - {proto: barrel_rusty, at: [46, 44], facing: sw}
      - {proto: crate_stack, at: [36, 34]}
      - {proto: crate, at: [33, 46], open: true, description: Glass jars. Were.}
      - {proto: tires, at: [40, 46]}
      - {proto: lantern, at: [35, 38], description: "It fell off the cart and landed upright, still lit. Some things have all the luck."}
      - {proto: bedroll, at: [37, 43], description: Yours. It travelled nearly as far as you did.}
      - {proto: straw, at: [30, 37]}
      - {proto: straw, at: [34, 45]}
      - {proto: litter, at: [36, 40]}
      - {proto: litter, at: [31, 43]}
      - {proto: stain, at: [40, 37]}
      - {proto: stain, at: [44, 42]}
      - {proto: stain, at: [36, 46]}
      - {proto: tire_tracks, at: [38, 38], facing: sw}
      - {proto: tire_tracks, at: [22, 41], facing: sw}
      - {proto: tire_tracks, at: [45, 41], facing: sw}
      - {proto: rubble, at: [48, 42], name: culvert, description: "It carried the road for two hundred years, and would like that remembered."}
      - {proto: rubble, at: [54, 38], facing: sw, name: culvert}
      - {proto: road_barrier, at: [57, 48]}
      - {proto: brick_chips, at: [47, 38]}
      - {proto: brick_chips, at: [55, 40]}

      # What was left on Sunday night, for the quest "Mile Forty"
      - proto: stump
        id: sawn_prop
        at: [49, 53]
        name: culvert prop
        description: A tarred baulk from under the road. The end is not splintered. It is flat.
        on_use: &prop |
          message("It was sawn. The cut was started five times, and wanders like a drunk. There is fresh tar on the sawdust.")
          note("The culvert's tarred props were sawn through, by somebody who started five times and could not cut straight.")
          if not vars.clue_lamp:
            message("Whoever did it wanted the trucks warned. Back up the road, among the drums, a little red lamp has been stood on the verge.")
          if not vars.clue_prop:
            vars.clue_prop = True
            experience(25)
        on_look: *prop
      - art: kit/items/moonshine.frm
        id: road_lamp
        at: [42, 46]
        light: {radius: 2, intensity: 60, color: "#ff3020"}
        name: little lamp
        description: It is not the caravan's. It was stood on the verge, with its red side to the trucks.
        if: not vars.clue_lamp
        on_use: |
          vars.clue_lamp = True
          give("clay_lamp")
          experience(25)
          message("A child's night light, of brick clay, pierced with stars. It has burnt itself dry.")
          note("A child's clay lamp, with a red window, was stood on the verge before the culvert. It had burnt dry.")
      - proto: rocks
        id: night_camp
        at: [52, 31]
        name: trampled place
        description: Somebody waited here, out of the wind.
        on_use: |
          vars.clue_tracks = True
          message("Two people came down the wash and went back up it. Their boots left red dust.")
          note("Two people with red dust on their boots waited by the culvert.")
          if skill("outdoorsman") >= 35:
            message("The small one knelt all night. The big one paced, and at the end he ran, towards the trucks.")
      - {proto: footprints, at: [51, 29]}

      # The roadside
      - {proto: billboard, at: [44, 29], description: A woman the size of a house is enjoying a cold drink.}
      - {proto: fuel_pump, at: [26, 33]}
      - {proto: fuel_pump, at: [30, 33]}
      - {proto: vending_machine, at: [33, 31]}
      - {proto: street_lamp, at: [22, 35], light: 0}
      - {proto: car_wreck, at: [18, 29], facing: sw}
      - {proto: tires, at: [36, 28]}
      - {proto: dumpster, at: [36, 24], facing: sw}
      - {proto: bus_wreck, at: [20, 55], description: It has been about to leave since before you were born.}
      - {proto: windmill, at: [17, 33]}
      - {proto: utility_pole, at: [20, 46]}
      - {proto: utility_pole, at: [2, 46]}
      - {proto: utility_pole, at: [66, 51]}
      - {proto: dead_tree, at: [32, 55]}
      - {proto: dead_tree, at: [51, 26], facing: sw}
      - {proto: grave, at: [34, 57], description: An earlier caravan's. It says MIND THE CULVERT.}
      - {proto: cattle_skull, at: [28, 54]}
      - {proto: boulder, at: [43, 56]}
      - {proto: boulder, at: [54, 52], facing: e}
      - {proto: boulder, at: [48, 31], facing: sw}
      - {proto: cactus, at: [39, 30]}
      - {proto: cactus, at: [25, 51], facing: e}
      - {proto: prickly_pear, at: [37, 53]}
      - {proto: road_line, at: [17, 40]}
      - {proto: road_line, at: [24, 40]}
      - {proto: road_line, at: [40, 40]}
      - {proto: road_line, at: [62, 40]}
      - {proto: road_line, at: [68, 40]}
    scatter:
      - {protos: [boulder, cactus, rocks, prickly_pear], on: [sand], count: 70}
      - {protos: [rocks, pebbles, dry_grass, scrub], on: [cave], count: 45}
      - {protos: [scrub, dry_grass, dry_grass], on: [dirt, sand], count: 380}
      - {protos: [pebbles], on: [dirt, gravel], count: 130}
      - {protos: [pothole, pebbles, stain], on: [asphalt], count: 20}
