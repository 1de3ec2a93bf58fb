format: 1
name: Tallow Crossing
size: [112, 100]
start: {at: [86, 62], facing: ne}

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
          - {proto: footlocker, at: [3, 1], contents: [corn, {proto: scrip, count: 3}]}
          - {proto: stove, at: [5, 1]}
          - {proto: stool, at: [7, 4]}
          - {proto: rug, at: [4, 4]}
          - {proto: lantern, at: [7, 1]}
    objects:
      - {proto: barrel, at: [1, 8], name: rain barrel, description: A spider has lived at the bottom for two years.}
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
        message("The mayor's office is the brick house in front of you.")
        say("loafer", "Mayor is in there. Bus is late.")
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
      - {ground: asphalt, at: [0, 60], size: [112, 8]}
      - {ground: asphalt, at: [51, 0], size: [7, 61]}
      - {ground: pavement, at: [16, 53], size: [33, 7]}
      - {ground: pavement, at: [59, 55], size: [36, 5]}
      - {ground: pavement, at: [62, 74], size: [9, 9]}
      - {ground: furrows, at: [78, 77], size: [14, 12]}
      # The ditch
      - at: [12, 16]
        legend: {f: furrows}
        grid: |
          ....fff...ffff..fff.....ff...fffff...ff..
          .ffffffffffffffffff.....ffffffffffffffff.
          fff..ffffff..fffff.......fffff..ffffff.ff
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
    rooms:
      # The mayor's office
      - at: [79, 44]
        size: [13, 11]
        walls: brick
        floor: planks
        roof: tarpaper
        doors: [{at: [5, 10], id: office_door, name: mayor's door, open: true, description: "MAYOR, it says. Under that, in chalk and half rubbed out, is a number."}]
        windows: [[2, 10], [9, 10], [12, 5]]
        objects:
          - {proto: hester_quill, at: [5, 2], id: quill, facing: se, contents: [records_key, {proto: scrip, count: 12}]}
          - {proto: desk, at: [5, 4], description: "Two hundred ration cards, squared to the edge. Her own is on the bottom and has not been punched today."}
          - proto: cabinet
            at: [2, 1]
            id: records
            name: records cabinet
            description: Births, deaths, drains. One drawer has a newer lock than the rest.
            key: records_key
            lock: 20
            contents: [gate_ledger]
            on_use: |
              if has("records_key") and not dead("quill") and not vars.quill and sees("quill"):
                say("quill", "Second drawer. You may as well.")
            on_skill: |
              if used == "lockpick" and not dead("quill") and sees("quill"):
                vars.seen_at_cabinet = True
                say("quill", "That will come out of your pay.")
          - {proto: shelf, at: [8, 1], description: Thirty years of council minutes. January's are one line long.}
          - {proto: radio_set, at: [10, 1], description: It is tuned to Kettle Relay.}
          - {proto: floor_lamp, at: [6, 1]}
          - {proto: sofa, at: [1, 6], facing: sw, description: There is a blanket folded on it. She does not go home.}
          - {proto: stove, at: [11, 3], description: It was not lit all last winter. She would not have it lit.}
          - {proto: chair, at: [3, 6]}
          - {proto: table, at: [9, 6], description: A map of the valley. The north road has been worn through by a finger.}
          - {proto: stool, at: [10, 8]}
          - {proto: rug, at: [5, 7]}
          - {proto: litter, at: [2, 3]}
          - {proto: barrel, at: [2, 2], on_roof: true}
          - {proto: barrel_rusty, at: [3, 2], on_roof: true}
          - {proto: bathtub, at: [8, 4], on_roof: true}
          - {proto: litter, at: [5, 7], on_roof: true}
      # The store
      - at: [33, 45]
        size: [15, 11]
        walls: brick
        floor: planks
        roof: tin
        doors: [{at: [9, 10], id: store_door}]
        windows: [[3, 10], [14, 5]]
        objects:
          - {proto: counter, at: [8, 4]}
          - {proto: shelf, at: [6, 1]}
          - {proto: shelf, at: [9, 1]}
          - {proto: fridge, at: [11, 1], description: He keeps the receipts in it.}
          - proto: safe
            at: [4, 1]
            id: store_safe
            locked: true
            lock: -20
            contents: [{proto: scrip, count: 90}, {proto: pistol_rounds, count: 12}]
            on_skill: |
              if not dead("tace") and sees("tace"):
                say("tace", "Touch that again and I call the guard.")
                vars.safe_warnings += 1
                if vars.safe_warnings > 1:
                  attack("tace")
          - proto: desk
            at: [1, 4]
            facing: sw
            id: grain_book
            name: grain book
            description: It lies open on the desk, chained.
            on_use: |
              message("Last winter's page. Carried forward at the thaw: ninety sacks.")
              vars.knows_grain = True
          - {proto: crate_stack, at: [2, 2]}
          - {proto: barrel, at: [1, 7]}
          - {proto: crate_stack, at: [4, 8]}
          - {proto: crate, at: [13, 8]}
          - {proto: floor_lamp, at: [13, 2]}
          - {proto: rug, at: [9, 7]}
          - {proto: barrel, at: [2, 2], on_roof: true}
          - {proto: barrel_rusty, at: [3, 2], on_roof: true}
          - {proto: sandbags, at: [12, 9], on_roof: true}
          - {proto: chair, at: [12, 7], on_roof: true}
          - {proto: rocks, at: [7, 4], on_roof: true}
          - proto: tallow_storekeeper
            at: [8, 3]
            id: tace
            facing: se
            contents: [leather_jacket, scrap_armor, machete, crowbar, knuckles, shotgun, rope]
            wares:
              - {proto: scrip, count: 200}
              - {proto: pistol_rounds, count: 30}
              - {proto: rifle_rounds, count: 20}
              - {proto: shotgun_shells, count: 10}
              - {proto: bandages, count: 4}
              - {proto: canned_food, count: 4}
      # The clinic
      - at: [36, 29]
        size: [13, 10]
        walls: adobe
        floor: pavement
        roof: tin
        doors: [{at: [12, 5], id: clinic_door, name: clinic door, description: "DOCTOR. Knock, unless you cannot."}]
        windows: [[3, 9], [9, 9]]
        objects:
          - proto: tallow_doctor
            at: [6, 3]
            id: sayle
            facing: se
            contents: [doctors_bag, injector]
            wares: [{proto: scrip, count: 60}, {proto: bandages, count: 5}, first_aid_kit, {proto: antidote, count: 2}]
          - {proto: tobit_mending, at: [2, 4], id: tobit_in_town, facing: sw, if: vars.tobit == "saved"}
          - proto: cabinet
            at: [7, 1]
            id: medicines
            name: medicine cabinet
            locked: true
            lock: 10
            contents: [fever_pills, bandages]
            on_skill: |
              if not dead("sayle") and sees("sayle"):
                vars.seen_at_medicines = True
                say("sayle", "I am short-sighted, not dead.")
          - {proto: bed, at: [1, 2], description: The sheets have been turned instead of washed. This is their fourth side.}
          - {proto: bed, at: [3, 2]}
          - {proto: floor_lamp, at: [5, 1]}
          - {proto: shelf, at: [10, 1], description: Jars. The labels are in Latin and most of the jars are in hope.}
          - {proto: bathtub, at: [2, 7], description: He keeps splints in it now.}
          - {proto: desk, at: [7, 7], description: Thirty-one blank death certificates. He has signed them all.}
          - {proto: stool, at: [5, 7]}
          - {proto: stain, at: [6, 5]}
          - {proto: clothesline, at: [6, 4], on_roof: true}
          - {proto: barrel, at: [10, 2], on_roof: true}
      # The garage
      - at: [17, 43]
        size: [13, 10]
        walls: scrap
        floor: pavement
        roof: tarpaper
        doors: [{at: [8, 9], id: garage_door}]
        windows: [[3, 9], [12, 4]]
        objects:
          - proto: workbench
            at: [6, 1]
            id: workbench
            description: A vice, a tap wrench and a tin of brass oddments. With Repair, one could make a valve here.
            on_skill: |
              if used != "repair":
                message("The theory is sound. It wants hands.")
              elif vars.made_valve or vars.valve:
                message("Nothing else needs making.")
              elif passed:
                vars.made_valve = True
                vars.valve_source = "made"
                give("pump_valve")
                message("Two hours, a stopcock and the tongue of a boot. It is a valve.")
                pass_time(110)
              else:
                message("You have made a sort of whistle.")
          - {proto: locker, at: [3, 1], id: pell_locker, name: Pell's locker, key: garage_key, lock: 20, contents: [pipe_clamp]}
          - proto: still
            at: [1, 3]
            facing: sw
            id: still
            description: The only plumbing in Tallow that has not missed a day.
            on_use: |
              if vars.tapped_still:
                message("The next drip is due on Thursday.")
              else:
                vars.tapped_still = True
                message("One bottle has filled. You put an empty in its place.")
                give("moonshine")
          - {proto: generator, at: [1, 7], facing: sw}
          - {proto: tires, at: [11, 7]}
          - {proto: barrel_rusty, at: [4, 7]}
          - {proto: stain, at: [7, 5]}
          - {proto: lantern, at: [8, 1]}
          - {proto: tires, at: [3, 6], on_roof: true}
          - {proto: tires, at: [9, 3], facing: sw, on_roof: true}
          - {proto: litter, at: [7, 7], on_roof: true}
      # The old bank
      - at: [60, 43]
        size: [16, 13]
        walls: brick_ruin
        floor: pavement
        doorways: [[6, 12]]
        windows: [[12, 12], [0, 4]]
        breaches: [[15, 7], [0, 9]]
        objects:
          - {proto: rubble, at: [13, 2]}
          - {proto: rubble, at: [2, 2]}
          - {proto: safe, at: [8, 1], open: true}
          - proto: terminal
            at: [6, 1]
            id: bank_terminal
            description: It still controls the strongbox, and still believes that it is Friday.
            on_skill: |
              if used != "science":
                message("Nothing in it is broken. It is only being difficult.")
              elif passed:
                unlock("strongbox")
                message("The terminal releases the strongbox, and wishes you a prosperous quarter.")
              else:
                message("It asks for your mother's maiden name, and does not believe you.")
          - proto: footlocker
            at: [10, 1]
            id: strongbox
            name: strongbox
            description: It has been dripped on from the inside.
            key: strongbox_key
            lock: 20
            contents: [pump_valve]
            on_skill: |
              if not dead("lodger") and not vars.lodger_dealt and sees("lodger"):
                say("lodger", "Once more and it is a robbery.")
                vars.bank_warnings += 1
                if vars.bank_warnings > 1:
                  attack("lodger")
          - {proto: desk, at: [4, 5], description: "One cup, on a chain. WATER 1 SCRIP, says the card. NO SIPS."}
          - {proto: sofa, at: [11, 4]}
          - {proto: campfire, at: [10, 7]}
          - {proto: bedroll, at: [13, 6]}
          - {proto: scorch, at: [10, 7]}
          - {proto: brick_chips, at: [3, 4]}
          - {proto: brick_chips, at: [13, 9]}
          - {proto: litter, at: [5, 9]}
          - {proto: bank_lodger, at: [7, 6], id: lodger, facing: se, holding: spear, contents: [strongbox_key, {proto: scrip, count: 14}]}
      # The eating house
      - at: [38, 75]
        size: [13, 10]
        walls: adobe
        floor: planks
        roof: tarpaper
        doors: [{at: [12, 4], id: kitchen_door, name: eating house door, description: "SOUP, it says, and under that, STILL."}]
        windows: [[3, 9], [9, 9], [6, 0]]
        objects:
          - {proto: tallow_cook, at: [6, 3], id: dorrit, facing: sw}
          - {proto: stove, at: [9, 1]}
          - {proto: fridge, at: [7, 1], contents: [{proto: corn, count: 2}]}
          - proto: barrel
            at: [3, 2]
            id: flour_barrel
            name: flour barrel
            description: It is empty, and the boards beside it are scraped in a neat arc.
            if: not vars.found_cellar
            on_use: |
              message("The barrel swings aside. There is a hatch under it.")
              vars.found_cellar = True
          - {proto: hatch, at: [3, 2], id: cellar_hatch, if: vars.found_cellar, description: The hinges are the best oiled thing in town., to: {level: cellar, at: [47, 48]}}
          - {proto: shelf, at: [5, 1], description: Twelve bowls. One has a fish painted on it.}
          - {proto: table, at: [4, 6]}
          - {proto: table, at: [8, 7]}
          - {proto: chair, at: [1, 5], facing: sw}
          - {proto: stool, at: [6, 6]}
          - {proto: stool, at: [2, 7]}
          - {proto: stool, at: [10, 7]}
          - {proto: lantern, at: [11, 1]}
          - {proto: clothesline, at: [4, 6], on_roof: true}
          - {proto: barrel_rusty, at: [9, 2], on_roof: true}
          - {proto: crate, at: [1, 2], on_roof: true}
          - {proto: straw, at: [9, 7], on_roof: true}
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
    triggers:
      - at: [0, 0]
        size: [112, 24]
        once: true
        do: |
          vars.saw_graves = True
          message("Graves, along the ditch. You count thirty-one, all dug in one winter. The sergeant is watching you count.")
          note("There are thirty-one new graves outside Tallow's north gate. Sergeant Oakes keeps that gate.")
    place:
      - {prefab: hut, at: [75, 30], id: north_hut}
      - {prefab: hut, at: [87, 32], id: far_hut}
      - {prefab: hut, at: [17, 73], id: east_hut}
      - {prefab: hut, at: [22, 85], id: south_hut}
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
      - {proto: waymark, at: [92, 66], id: way_out, to: {map: world}}
      - {proto: bench, at: [89, 58], id: bus_stop, name: bus stop, description: MESA LINES. One end of the bench is polished to a shine., dialogue: bus_stop}
      - {proto: street_lamp, at: [95, 58], description: A timetable is wired to it.}
      - {proto: tallow_loafer, at: [92, 60], id: loafer, facing: se, contents: [{proto: scrip, count: 4}]}
      - {proto: bus_wreck, at: [83, 71], description: The three-fifteen.}
      - {proto: billboard, at: [100, 55]}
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
      - {proto: south_main, at: [58, 2], facing: sw}
      - {proto: south_main, at: [58, 6], facing: sw}
      - {proto: south_main, at: [58, 10], facing: sw}
      - {proto: south_main, at: [58, 14], facing: sw}
      - {proto: south_main, at: [58, 18], facing: sw}
      - {proto: south_main, at: [58, 22], facing: sw}
      - {proto: grave, at: [49, 19], id: last_grave, name: short grave, description: The thirty-first. A red scarf is knotted to the cross.}
      - {proto: lantern, at: [50, 21], description: Somebody from the town keeps it filled.}
      - {proto: cart, at: [78, 15], description: "It came two hundred miles, with a lobster pot on top."}
      - {proto: bedroll, at: [62, 17], description: It was frozen to the ground until March.}
      - {proto: bedroll, at: [41, 17], facing: sw, description: It has been cut in half to make two.}
      - {proto: scorch, at: [44, 18]}
      - {proto: scorch, at: [73, 18]}
      - {proto: dead_tree, at: [31, 14], description: Every branch within reach has been burnt for fuel.}
      - {proto: footprints, at: [54, 23]}
      - {proto: tent, at: [24, 14], description: "It is made of sailcloth. The wind has been at it, from habit."}
      - {proto: scorch, at: [27, 18]}
      - {proto: litter, at: [76, 19]}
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
