# The Headworks: the rooms of the Tally's quarters, with what is in them.
format: 1
prefabs:
  tally_quarters:
    rooms:
      # The landing
      - at: [14, 14]
        size: [13, 15]
        walls: bunker
        floor: steel
        doorways: [[12, 5]]
        objects:
          - {proto: barrel, at: [11, 1]}
          - {proto: ladder, at: [6, 1], id: quarters_up, to: {level: yard, at: [34, 15]}}
          - {proto: locker, at: [2, 1], contents: [flare]}
          - {proto: locker, at: [3, 1]}
          - {proto: bench, at: [1, 5], facing: sw}
          - {proto: clothesline, at: [4, 8], description: "Oilskins, in a desert. Nobody will be the first to throw theirs away."}
          - {proto: barrel, at: [1, 9]}
          - {proto: crate_stack, at: [2, 12]}
          - {proto: lantern, at: [9, 1]}
          - {proto: footprints, at: [7, 5]}
      # The mess
      - at: [26, 14]
        size: [21, 15]
        walls: bunker
        floor: planks
        doorways: [[20, 5]]
        doors: [{at: [10, 14], id: mess_door}]
        objects:
          - {proto: ibby, at: [3, 4], id: ibby, facing: se}
          - {proto: stove, at: [4, 1], light: {radius: 5, color: "#ff9a48", flicker: true}}
          - {proto: fridge, at: [2, 1], contents: [canned_food, {proto: corn, count: 2}]}
          - {proto: shelf, at: [8, 1]}
          - {proto: table, at: [7, 4], description: "Nineteen bowls, upside down."}
          - {proto: barrel, at: [10, 1], name: barley drum, description: Two thirds down.}
          - {proto: sofa, at: [15, 1]}
          - {proto: radio_set, at: [18, 1], description: It is tuned to the shipping forecast. There is a hiss.}
          - {proto: floor_lamp, at: [12, 1]}
          - {proto: rug, at: [15, 3]}
          - {proto: lantern, at: [9, 8]}
      # The bunks
      - at: [46, 14]
        size: [15, 15]
        walls: bunker
        floor: planks
        objects:
          - {proto: pim, at: [6, 7], id: pim, facing: sw}
          - {proto: bedroll, at: [9, 8]}
          - {proto: bedroll, at: [3, 9], facing: sw}
          - {proto: bunk, at: [2, 12], facing: sw}
          - {proto: stool, at: [8, 6]}
          - {proto: lantern, at: [5, 1]}
          - {proto: litter, at: [7, 9]}
      # The guardroom
      - at: [26, 28]
        size: [21, 16]
        walls: bunker
        floor: steel
        doorways: [[20, 5]]
        objects:
          - {proto: hatch, at: [15, 5], id: quarters_down, name: stair hatch, description: "FILTERS, and an arrow.", to: {level: filters, at: [18, 17]}}
          - proto: tally_hand
            at: [4, 4]
            id: armourer
            name: armourer
            facing: sw
            recolor: {overalls: "#384858", shirt: "#786858", skin: "#6c4430"}
            holding: pistol
            contents: [armoury_key]
            on_use: say(this, "One big gun, and nobody who can lift it. Hands off anyway.")
          - proto: tally_hand
            at: [9, 8]
            id: card_player
            facing: ne
            holding: knuckles
            contents: [{proto: scrip, count: 14}, bandages]
            on_use: say(this, "We play for buttons. I am owed a coat.")
          - {proto: table, at: [7, 7], description: "A hand of cards, laid down in the middle by people who forgot whose turn it was."}
          - {proto: stool, at: [5, 8]}
          - {proto: bedroll, at: [12, 7]}
          - {proto: barrel, at: [1, 2]}
          - {proto: desk, at: [5, 1]}
          - {proto: cabinet, at: [2, 1]}
          - {proto: locker, at: [14, 1]}
          - {proto: locker, at: [15, 1]}
          - {proto: shelf, at: [18, 1]}
          - {proto: sandbags, at: [14, 9]}
          - {proto: crate_stack, at: [2, 11], facing: sw}
          - {proto: lantern, at: [7, 1]}
          - {proto: stain, at: [11, 5]}
        lights: [{at: [15, 5], radius: 6, intensity: 70, color: "#c0e8ff"}]
      # The armoury
      - at: [14, 28]
        size: [13, 16]
        walls: bunker
        floor: pavement
        doors: [{at: [12, 7], id: armoury_door, key: armoury_key, lock: 0}]
        objects:
          - {proto: locker, at: [3, 1], id: gun_locker, contents: [{proto: belt_gun, contents: [{proto: rifle_rounds, count: 16}]}]}
          - {proto: ammo_box, at: [5, 1], id: ammo_store, contents: [{proto: rifle_rounds, count: 8}, {proto: shotgun_shells, count: 8}, injector]}
          - {proto: workbench, at: [1, 5], facing: sw}
          - {proto: shelf, at: [8, 1], description: Racks for forty rifles. They hold a mop.}
          - {proto: crate_stack, at: [2, 9], facing: sw}
          - {proto: barrel_rusty, at: [6, 8]}
          - {proto: table, at: [5, 5], description: "Eleven cartridges, stood in a row and counted daily. All are spent."}
          - {proto: crate, at: [1, 1]}
        lights: [{at: [5, 4], radius: 6, intensity: 80, color: "#ff7050"}]
      # The washroom
      - at: [46, 28]
        size: [12, 13]
        walls: bunker
        floor: pavement
        objects:
          - {proto: bathtub, at: [6, 1], description: There is a rota on the wall. It runs day and night.}
          - {proto: toilet, at: [2, 1]}
          - {proto: water_pump, at: [9, 1], name: tap, description: It drips. Nobody can bear to tighten it., on_use: message("You drink until your teeth ache.")}
          - {proto: stain, at: [5, 4]}
        lights: [{at: [5, 4], radius: 5, intensity: 70, color: "#c0e8ff"}]
