# A fenced yard and three levels under it. The people are in protos/headworks.yaml.
format: 1
name: The Headworks
size: [72, 64]
start: {at: [34, 53], facing: nw}

prefabs:
  main_south:   # twelve rows of pipe
    objects:
      - {proto: water_main, at: [0, 0], facing: sw}
      - {proto: water_main, at: [0, 4], facing: sw}
      - {proto: water_main, at: [0, 8], facing: sw}
  main_east:    # twelve columns of it
    objects:
      - {proto: water_main, at: [0, 0]}
      - {proto: water_main, at: [4, 0]}
      - {proto: water_main, at: [8, 0]}
  berth:
    objects:
      - {proto: bunk, at: [0, 0]}
      - {proto: footlocker, at: [0, 3], description: "Everything that somebody carried from the coast, with room to spare."}
  mess_table:
    objects:
      - {proto: table, at: [0, 0], description: Somebody has carved a tide table into it from memory.}
      - {proto: stool, at: [-2, 0]}
      - {proto: stool, at: [2, 0]}
      - {proto: chair, at: [0, -2]}

levels:
  - name: yard
    description: Two great pipes leave a steel blockhouse. One is beaded with wet. The other has a lizard on it.
    experience: 100
    light: {ambient: 100, daylight: true, fade: 9}
    ambience: wind
    on_enter: |
      if vars.met_registrar and not vars.water:
        message("The Registrar's staff exit is outside the fence, beyond the burnt car.")
    floor: dirt
    floors:
      - scale: 4
        legend: {s: sand, g: gravel}
        grid: |
          ssss....ggg..sssss
          ss.............sss
          s...gggggggg....ss
          ...gggggggggg....s
          ...ggggggggggg....
          ....gggggggg......
          .....gggggg.......
          ......gggggg.....s
          s......gggg.....ss
          s.....ggggg....sss
          ss....gggggg....ss
          sss....gggg......s
          ss.....ggg...ss...
          sss....ggg..ssss.s
          ssss...ggg...sssss
          ssssss.ggg..ssssss
      - {ground: asphalt, at: [31, 22], size: [7, 42]}
      - {ground: pavement, at: [24, 20], size: [19, 5]}
      - at: [8, 16]
        legend: {w: water, c: cave}
        grid: |
          ...ccc.
          ..ccwcc
          ...ccc.
      - at: [28, 48]
        scale: 1
        legend: {s: sand}
        grid: |
          .........sss..
          .......ssssss.
          ........ssss..
          ..............
          ..............
          ..............
          ..............
          .sss..........
          ssssss........
          .ssss.........
    rooms:
      - at: [24, 10]
        size: [19, 11]
        walls: bunker
        floor: steel
        roof: tarpaper
        doors: [{at: [10, 10], id: blockhouse_door}]
        windows: [[4, 10], [15, 10], [18, 5]]
        objects:
          - {proto: hatch, at: [10, 3], id: yard_down, name: stair hatch, description: Warm air comes up it., to: {level: quarters, at: [20, 17]}}
          - {proto: desk, at: [5, 2], description: "The visitors' book. The last entry says ALL OF US."}
          - {proto: chair, at: [5, 4]}
          - {proto: cabinet, at: [2, 1]}
          - {proto: vending_machine, at: [14, 1]}
          - {proto: bench, at: [1, 5], facing: sw}
          - {proto: lantern, at: [12, 1]}
          - {proto: crate_stack, at: [16, 2]}
          - {proto: sandbags, at: [14, 8], on_roof: true}
          - {proto: sandbags, at: [10, 9], on_roof: true}
          - {proto: chair, at: [12, 6], on_roof: true}
          - {proto: radio_set, at: [15, 5], on_roof: true}
          - {proto: filter_tank, at: [4, 4], on_roof: true}
    walls:
      - style: fence
        path: [[12, 6], [58, 6], [58, 38], [12, 38], [12, 6]]
        doors: [{at: [34, 38], id: yard_gate, key: yard_key, lock: -10, description: The padlock is the newest thing for fifty miles.}]
    place:
      - {prefab: main_south, at: [23, 24]}
      - {prefab: main_south, at: [23, 36]}
      - {prefab: main_south, at: [23, 48]}
      - {prefab: main_east, at: [6, 15]}
    triggers:
      - {at: [27, 39], size: [16, 7], once: true, if: not vars.admitted and not vars.water and not angry("garrity") and not dead("garrity"), do: talk("garrity")}
      - at: [32, 36]
        size: [5, 2]
        if: not vars.admitted and not angry("garrity")
        do: |
          say("yard_hand", "Gate! Somebody's through the gate!")
          attack("garrity")
    exits:
      - {at: [26, 59], size: [18, 2], to: {map: world}}
    objects:
      - {proto: waymark, at: [39, 54], id: way_out, to: {map: world}}
      - {proto: garrity, at: [36, 41], id: garrity, facing: se, holding: pistol, contents: [yard_key, bandages]}
      - proto: tally_hand
        at: [36, 35]
        id: yard_hand
        facing: se
        holding: spear
        contents: [jerky]
        on_use: say(this, "It's a boathook, really. I keep telling them.")
      - proto: tally_hand
        at: [33, 27]
        id: marksman
        name: marksman
        description: He used to shoot the gulls off the drying racks, and has kept the whole gateway in line.
        facing: se
        holding: revolver
        character: {stats: {perception: 6, endurance: 3, luck: 1}, tags: [small_guns]}
        on_use: say(this, "I can see that gate with my eyes shut. I do, mostly.")
      - {proto: storm_volunteer, at: [30, 49], facing: nw, holding: pistol, if: &waiting 'vars.muster == "joined" and not vars.stormed and not vars.water', on_use: 'say(this, "Colonel says you do the talking, and we go on the word Draw.")'}
      - {proto: storm_volunteer, at: [38, 50], facing: nw, holding: pistol, if: *waiting, on_use: 'say(this, "They look just like people. Nobody said.")'}
      - {proto: storm_volunteer, at: [31, 44], facing: nw, holding: pistol, if: &storming 'vars.muster == "joined" and vars.stormed', combat: {enemies: [tally]}, on_use: &held 'say(this, "We will hold the gate. I am not going down there.")'}
      - {proto: storm_volunteer, at: [37, 46], facing: nw, holding: pistol, if: *storming, combat: {enemies: [tally]}, on_use: *held}
      - {proto: lantern, at: [58, 45], name: staff exit lamp, if: vars.met_registrar, description: The Registrar has left it on for you.}
      - {proto: hatch, at: [57, 47], id: staff_hatch, name: staff exit, if: vars.met_registrar, description: "It was under the sand all along, and the burnt car hides it from the gate.", to: {level: pumps, at: [33, 15]}}
      - {proto: main_valve, at: [23, 20], facing: sw, name: south valve, if: vars.water and vars.water != "camp", description: The motor has snapped the chain. The iron is cold.}
      - {proto: main_valve, at: [18, 15], name: east valve, if: vars.water == "town", description: Shut. The ribbon has been wound into the gears.}
      - {proto: main_valve, at: [23, 20], facing: sw, name: south valve, if: not vars.water or vars.water == "camp", description: "Shut, chained and warm. This is the one that went to Tallow Crossing."}
      - {proto: main_valve, at: [18, 15], name: east valve, if: vars.water != "town", description: Wide open. Somebody has tied a ribbon to the wheel.}
      - {proto: water_main, at: [22, 15]}
      - {proto: water_main, at: [23, 60], facing: sw}
      - {proto: water_tower, at: [50, 12], description: It has thirty-one strokes on it in tar. The last is not crossed through.}
      - {proto: filter_tank, at: [55, 16]}
      - {proto: generator, at: [45, 17], facing: sw}
      - {proto: tent, at: [53, 22]}
      - {proto: tent, at: [53, 29], facing: sw}
      - {proto: campfire, at: [47, 27]}
      - {proto: bench, at: [47, 24]}
      - {proto: stool, at: [45, 28]}
      - {proto: bedroll, at: [49, 31]}
      - {proto: clothesline, at: [46, 35], description: Everything on it has been washed twice. They can't seem to stop.}
      - {proto: truck_wreck, at: [27, 30], facing: sw, description: "MESA WATER DISTRICT. WE'RE ALWAYS RUNNING."}
      - {proto: cart, at: [16, 30], description: It was pushed here from the sea. There is still weed on the axle.}
      - {proto: outhouse, at: [15, 9]}
      - {proto: scrap_heap, at: [19, 9]}
      - {proto: cabbages, at: [15, 22]}
      - {proto: cabbages, at: [17, 22], facing: 2}
      - {proto: cabbages, at: [15, 24], facing: 4}
      - {proto: cabbages, at: [17, 24], facing: 1}
      - {proto: trough, at: [40, 22], description: Full to the brim. Nobody here owns an animal.}
      - {proto: barrel, at: [28, 22]}
      - {proto: barrel, at: [27, 22]}
      - {proto: barrel_rusty, at: [26, 23]}
      - {proto: crate_stack, at: [42, 33], facing: sw}
      - {proto: tires, at: [25, 36]}
      - {proto: street_lamp, at: [30, 22]}
      - {proto: street_lamp, at: [30, 37]}
      - {proto: sandbags, at: [39, 43]}
      - {proto: sandbags, at: [29, 42]}
      - {proto: sandbags, at: [42, 41], facing: sw}
      - {proto: fire_barrel, at: [39, 40]}
      - {proto: road_barrier, at: [30, 47]}
      - {proto: road_barrier, at: [39, 48]}
      - {proto: burnt_car, at: [52, 44], description: Tallow sent four men to ask about the water. They walked home.}
      - {proto: scorch, at: [50, 46]}
      - {proto: utility_pole, at: [27, 52]}
      - {proto: dead_tree, at: [14, 46]}
      - {proto: tire_tracks, at: [34, 28]}
      - {proto: pothole, at: [33, 45]}
      - {proto: manhole, at: [36, 25]}
      - {proto: footprints, at: [41, 28]}
    scatter:
      - {protos: [scrub, dry_grass, dry_grass, rocks, pebbles], on: [dirt], at: [5, 5], size: [62, 54], count: 90}
      - {protos: [cactus, boulder, scrub, prickly_pear], on: [sand], at: [6, 6], size: [60, 52], count: 24}
      - {protos: [litter, stain, pebbles], on: [gravel, asphalt], count: 22}

  - name: quarters
    description: Barley, wet wool and too little sleep.
    light: {ambient: 76, color: "#ffe8cc"}
    ambience: bunker
    place:
      - {prefab: tally_quarters, at: [0, 0]}   # in protos/headworks_rooms.yaml
      - {prefab: mess_table, at: [31, 22]}
      - {prefab: mess_table, at: [40, 22]}
      - {prefab: berth, at: [49, 16]}
      - {prefab: berth, at: [53, 16]}
      - {prefab: berth, at: [57, 16]}
    triggers:
      - at: [15, 29]
        size: [10, 14]
        if: sees("armourer") and not angry("armourer")
        do: |
          say("armourer", "Out of there! Thief!")
          attack("armourer")
    scatter:
      - {protos: [litter, stain], on: [steel, planks, pavement], count: 22}

  - name: filters
    description: The air is cold and wet. After the road it is almost indecent.
    light: {ambient: 72, color: "#a8e0dc"}
    ambience: cave
    floors:
      - {ground: pavement, at: [14, 14], size: [33, 33]}
      - {ground: water, at: [22, 26], size: [8, 10]}
      - {ground: water, at: [34, 26], size: [8, 10]}
      - {ground: steel, at: [14, 20], size: [33, 4]}
      - {ground: steel, at: [30, 24], size: [4, 14]}
    rooms:
      - at: [14, 14]
        size: [33, 33]
        walls: brick
      # Marsh's office
      - at: [46, 14]
        size: [16, 16]
        walls: brick
        floor: planks
        doors: [{at: [0, 7], id: office_door}]
        objects:
          - {proto: marsh, at: [8, 5], id: marsh, facing: e, holding: revolver, contents: [sluice_key, {proto: scrip, count: 31}]}
          - {proto: desk, at: [7, 2], description: "A ruled notebook: the date, and what must be left in Tallow's cistern. Forty entries."}
          - {proto: chair, at: [9, 2]}
          - {proto: cabinet, at: [2, 1]}
          - {proto: terminal, at: [4, 1], name: flow gauge, description: One needle for each main. The glass is worn from tapping.}
          - {proto: bed, at: [13, 2], description: "Made with square corners, some weeks ago."}
          - proto: footlocker
            at: [11, 1]
            name: small sea chest
            description: D. MARSH, HIS BOX. KEEP OUT. THIS MEANS MUM.
            contents: [bandages]
            on_use: |
              if sees("marsh"):
                say("marsh", "It says keep out. I have.")
                vars.marsh_stung = True
          - {proto: floor_lamp, at: [10, 1]}
          - {proto: rug, at: [7, 6]}
          - {proto: shelf, at: [1, 3], facing: sw, description: "Charts of a coast, all wrong now."}
          - {proto: stove, at: [1, 11], facing: sw}
          - {proto: table, at: [7, 10], description: "A bowl of barley, with a skin on it. Under it, yesterday's."}
        lights: [{at: [9, 6], radius: 8, intensity: 80, color: "#ffb878"}]
    place:
      - {prefab: main_east, at: [26, 38]}
    lights:
      - {at: [26, 30], radius: 8, intensity: 80, color: "#70e0d0"}
      - {at: [38, 30], radius: 8, intensity: 80, color: "#70e0d0"}
      - {at: [25, 20], radius: 7, intensity: 80, color: "#e8f4ff"}
      - {at: [38, 20], radius: 7, intensity: 80, color: "#e8f4ff"}
    triggers:
      - {at: [15, 20], size: [31, 4], if: not vars.admitted and not angry("bevis") and not dead("bevis"), do: talk("bevis")}
      - at: [41, 15]
        size: [5, 12]
        once: true
        if: angry("marsh") and not dead("marsh") and not vars.water
        do: |
          message("Marsh, through the door: 'I counted the shots. The key is round my neck. Come in. I don't keep people waiting at doors.'")
    on_enter: |
      if angry("marsh") or dead("marsh"):
        pass
      elif vars.promise and vars.water and vars.water != vars.promise and not vars.reckoned:
        say("bevis", "Captain wants you. Now.")
        talk("marsh")
      elif not vars.admitted and not dead("bevis"):
        talk("bevis")
    objects:
      - {proto: ladder, at: [18, 15], id: filter_up, to: {level: quarters, at: [41, 35]}}
      - {proto: hatch, at: [19, 22], id: filter_down, name: stair hatch, description: PUMP FLOOR. STAFF ONLY. It hums., to: {level: pumps, at: [17, 33]}}
      - {proto: bevis, at: [24, 22], id: bevis, facing: ne, holding: crowbar, contents: [bandages]}
      # Word of a player who has joined the Volunteers doubles the Captain's guard.
      - {proto: tally_hand, at: [42, 21], id: door_guard, facing: ne, holding: machete, if: vars.muster == "joined", on_use: 'say(this, "I was fetched out of bed for that armband.")'}
      - {proto: threave, at: [32, 19], id: threave, facing: nw}
      - {proto: filter_tank, at: [23, 17]}
      - {proto: filter_tank, at: [27, 17]}
      - {proto: filter_tank, at: [31, 16], description: Number three. It knocks.}
      - {proto: filter_tank, at: [35, 17]}
      - {proto: filter_tank, at: [39, 17]}
      - {proto: workbench, at: [43, 15]}
      - {proto: water_main, at: [20, 28], facing: sw}
      - {proto: main_valve, at: [20, 32], facing: sw}
      - {proto: main_valve, at: [22, 38]}
      - {proto: water_main, at: [38, 38]}
      - {proto: hydrant, at: [30, 25], name: sampling cock, description: A tin cup hangs from it on a chain.}
      - {proto: hydrant, at: [42, 25], name: sampling cock}
      - {proto: computer_bank, at: [15, 23], facing: sw, name: filter board}
      - {proto: barrel, at: [15, 18]}
      - {proto: barrel, at: [15, 19]}
      - {proto: barrel_rusty, at: [15, 34]}
      - {proto: crate_stack, at: [16, 37], facing: sw}
      - {proto: lantern, at: [16, 27]}
      - {proto: lantern, at: [20, 15]}
      - {proto: glow_fungus, at: [33, 35]}
      - {proto: manhole, at: [17, 30]}
    scatter:
      - {protos: [stain, stain, brick_chips, litter], on: [pavement], count: 20}

  - name: pumps
    description: The floor shakes, gently, as it has for a hundred years.
    experience: 150
    light: {ambient: 70, color: "#e0c4bc"}
    ambience: bunker
    rooms:
      # The pump hall
      - at: [14, 28]
        size: [37, 24]
        walls: bunker
        floor: steel
      # The Registrar's room
      - at: [14, 10]
        size: [25, 19]
        walls: bunker
        floor: pavement
        doors: [{at: [6, 18], id: registry_door, description: "CUSTOMER SERVICE. It is full of holes, all made from the other side."}]
        objects:
          - {proto: registrar, at: [12, 5], id: registrar}
          - {proto: headworks_gun, at: [6, 6], id: sentry, facing: se}
          - {proto: computer_bank, at: [6, 1]}
          - {proto: computer_bank, at: [9, 1]}
          - {proto: computer_bank, at: [12, 1]}
          - {proto: computer_bank, at: [15, 1]}
          - {proto: computer_bank, at: [1, 4], facing: sw}
          - {proto: computer_bank, at: [1, 7], facing: sw}
          - {proto: cabinet, at: [3, 1], description: "Complaints, A to Ab."}
          - {proto: cabinet, at: [22, 1]}
          - {proto: ladder, at: [19, 1], id: staff_exit, name: staff exit, if: vars.met_registrar, to: {level: yard, at: [55, 48]}}
          - {proto: rug, at: [12, 7], description: WELCOME.}
          - {proto: bench, at: [12, 11], description: For customers who are waiting. One end has been sat on lately.}
          - {proto: bench, at: [16, 11]}
          - {proto: vending_machine, at: [1, 11], facing: sw}
          - {proto: desk, at: [18, 6], description: A little sign says POSITION CLOSED.}
          - {proto: scorch, at: [6, 13]}
          - {proto: blood_stain, at: [7, 15]}
        lights: [{at: [12, 7], radius: 11, intensity: 80, color: "#90c8ff"}]
      # The outflow
      - at: [50, 28]
        size: [14, 15]
        walls: brick
        doors:
          - at: [0, 4]
            id: outflow_door
            proto: scrap_door
            description: A fishing line runs from the latch to something in a tin.
            trap: {damage: [4, 9], modifier: 25}
        objects:
          - {proto: hatch, at: [7, 3], id: outflow_down, name: outflow hatch, description: It goes down to the Seep., to: {map: seep.yaml, at: [15, 15]}}
          - {proto: glow_fungus, at: [9, 1]}
          - {proto: glow_fungus, at: [5, 5], facing: 2}
          - proto: main_valve
            at: [5, 1]
            id: relief_valve
            name: relief valve
            description: Opened just so, it would set every pipe on this floor hammering.
            on_use: message("The spindle is seized. It wants Repair.")
            on_skill: |
              if vars.pipes_hammer:
                message("It is quite loud enough.")
              elif used != "repair" or skill("repair") < 30:
                message("It will not shift. It would take 30% in Repair.")
              else:
                vars.pipes_hammer = True
                sound("gate")
                experience(100)
                message("The pipes begin to hammer. Nobody will hear a footstep now, though they can still see.")
          - {proto: barrel_rusty, at: [2, 1]}
          - {proto: water_main, at: [2, 9], facing: sw}
          - {proto: brick_chips, at: [5, 4]}
    floors:
      - {ground: pavement, at: [50, 28], size: [14, 15]}
      - {ground: water, at: [54, 34], size: [8, 6]}
    place:
      - {prefab: main_south, at: [28, 41]}
    lights:
      - {at: [29, 40], radius: 11, intensity: 100, color: "#ffb060"}
      - {at: [20, 31], radius: 6, intensity: 90, color: "#ff4030"}
      - {at: [47, 32], radius: 5, intensity: 60, color: "#ff4030"}
    triggers:
      - at: [17, 29]
        size: [8, 3]
        once: true
        if: (has("sluice_key") or has("fitters_pass")) and angry("sentry") and not dead("sentry")
        do: |
          calm("sentry")
          message("The security terminal reads the card in your pocket. Beyond the door, something stops turning.")
      - {at: [18, 29], size: [6, 3], once: true, if: angry("sentry") and not dead("sentry"), do: 'say("security", "Sentry armed. Please have your pass ready.")'}
      - at: [51, 29]
        size: [4, 8]
        once: true
        if: angry("watchman") and not dead("watchman")
        do: |
          message("Somebody coughs beyond the door. Sneak, and keep to the wall behind him.")
          if skill("sneak") < 40 and not vars.pipes_hammer:
            message("The floor there is loose plates. It would take 40% in Sneak, or a louder noise: the relief valve, perhaps.")
      - at: [48, 29]
        size: [2, 22]
        once: true
        if: angry("oiler") and not dead("oiler") and not dead("watchman")
        do: |
          say("oiler", "I heard Two tick last night. If she ever turned over, I'd be there like a shot.")
          say("watchman", "WHAT?")
      - at: [40, 29]
        size: [2, 22]
        once: true
        if: skill("sneak") < 40 and not vars.pipes_hammer and angry("watchman") and not dead("watchman")
        do: |
          message("A loose plate rings under your foot.")
          say("watchman", "WHO'S THAT?")
          walk("watchman", 39, 31)
    objects:
      - {proto: ladder, at: [15, 33], facing: sw, id: pumps_up, to: {level: filters, at: [18, 24]}}
      - proto: terminal
        at: [23, 29]
        id: security
        name: security terminal
        description: It controls the sentry gun. It wants a pass, or some Science.
        on_use: |
          if not angry("sentry") or dead("sentry"):
            say(this, "Sentry at rest.")
          elif has("sluice_key") or has("fitters_pass"):
            calm("sentry")
            say(this, "Pass accepted. Sentry at rest.")
          else:
            say(this, "Sentry armed. Please have your pass ready.")
            message("It wants a fitter's pass or Marsh's key. Science might talk it round.")
        on_skill: |
          if not angry("sentry") or dead("sentry"):
            say(this, "Sentry at rest.")
          elif used != "science":
            message("It is in perfect order. That is the trouble.")
          elif skill("science") < 25:
            message("It is beyond you. It would take 25% in Science.")
          elif passed or skill("science") + 15 * vars.terminal_shocks >= 70:
            vars.sentry_off = True
            calm("sentry")
            experience(200)
            message("You declare a public holiday. The sentry gun stands down.")
          else:
            vars.terminal_shocks += 1
            message("Wrong menu. The keyboard bites, but you will know that one next time.")
            hurt(2)
      # Hostile to anyone whom the Tally have not let in.
      - proto: tally_hand
        at: [38, 37]
        id: watchman
        name: pump watchman
        description: He has wool in his ears, and eyes for nothing but the fire.
        facing: se
        combat: {hostile: true, taunts: ["Who's that? Nobody comes that way!"]}
        character: {stats: {perception: 7, endurance: 3, agility: 4, luck: 1}, tags: [melee_weapons]}
        holding: machete
        contents: [moonshine, fitters_pass]
        on_use: say(this, "WHAT? NO, IT'S ALWAYS THIS LOUD.")
      # She blocks the way along the wall, until she is lured to Number Two.
      - proto: tally_hand
        at: [28, 32]
        id: oiler
        name: oiler
        description: She has been nursing the dead pump for forty days, in her own time.
        facing: sw
        combat: {hostile: true, taunts: [Not near the bearings!]}
        character: {stats: {perception: 8, endurance: 4, agility: 5, luck: 1}, tags: [melee_weapons]}
        holding: crowbar
        contents: [bandages]
        on_use: say(this, "She'll go again, Two will. She's only resting.")
      - proto: breaker_panel
        at: [47, 29]
        id: starter
        name: Number Two starter
        description: DO NOT, somebody has chalked on it. IT ONLY GETS HER HOPES UP.
        on_use: |
          sound("gate")
          message("Across the hall the dead pump shudders, and turns over once.")
          if not vars.oiler_lured and not dead("oiler"):
            vars.oiler_lured = True
            experience(100)
            say("oiler", "Two? Two, was that you?")
            walk("oiler", 40, 43)
      - {proto: great_pump, at: [28, 37], name: Number One pump, description: "The last one turning, for five hundred people. It has a small oil leak."}
      - {proto: great_pump, at: [44, 45], name: Number Two pump, sounds: {hum: bunker}, description: Cold. It has been giving its parts to Number One for sixty years.}
      - {proto: main_valve, at: [24, 37], name: east main}
      - {proto: water_main, at: [20, 37]}
      - {proto: water_main, at: [16, 37]}
      - {proto: filter_tank, at: [17, 43], name: surge tank}
      - {proto: filter_tank, at: [21, 44], name: surge tank}
      - {proto: generator, at: [34, 43], facing: sw}
      - {proto: computer_bank, at: [28, 29], name: switchboard}
      - {proto: computer_bank, at: [31, 29], name: switchboard}
      - {proto: workbench, at: [36, 29]}
      - {proto: locker, at: [40, 29], id: spares, contents: [{proto: cell, count: 6}]}
      - {proto: locker, at: [41, 29]}
      - {proto: shelf, at: [43, 29]}
      - {proto: fire_barrel, at: [38, 40]}
      - {proto: stool, at: [40, 38]}
      - {proto: crate_stack, at: [45, 38]}
      - {proto: barrel, at: [34, 36]}
      - {proto: barrel_rusty, at: [33, 37]}
      - {proto: scrap_heap, at: [36, 47]}
    scatter:
      - {protos: [stain, stain, litter, scorch], on: [steel], count: 26}
