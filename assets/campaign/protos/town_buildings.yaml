# Tallow Crossing: its buildings, with what is in them.
format: 1
prefabs:
  mayors_office:
    rooms:
      - at: [0, 0]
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
  tallow_store:
    rooms:
      - at: [0, 0]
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
  clinic:
    rooms:
      - at: [0, 0]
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
  garage:
    rooms:
      - at: [0, 0]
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
  old_bank:
    rooms:
      - at: [0, 0]
        size: [16, 13]
        walls: brick_ruin
        floor: pavement
        doorways: [[6, 12]]
        windows: [[12, 12], [0, 4]]
        breaches: [[15, 7], [0, 9]]
        objects:
          - {proto: rubble, at: [13, 2]}
          - {proto: rubble, at: [2, 2]}
          - {proto: brick_chips, at: [8, 2]}
          - proto: terminal
            at: [6, 1]
            id: bank_terminal
            description: It still controls the strongbox, and still believes that it is Friday.
            on_skill: |
              if vars.bank_released:
                message("It has released the strongbox, and would now like to talk to you about a pension.")
              elif used != "science":
                message("Nothing in it is broken. It is only being difficult.")
              elif passed:
                vars.bank_released = True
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
          - {proto: sofa, at: [1, 5], facing: sw}
          - {proto: campfire, at: [10, 7]}
          - {proto: bedroll, at: [12, 8]}
          - {proto: scorch, at: [10, 7]}
          - {proto: brick_chips, at: [3, 4]}
          - {proto: brick_chips, at: [13, 9]}
          - {proto: litter, at: [5, 9]}
          - {proto: bank_lodger, at: [7, 6], id: lodger, facing: se, holding: spear, contents: [strongbox_key, {proto: scrip, count: 14}]}
  eating_house:
    rooms:
      - at: [0, 0]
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
  tallow_hut:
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
