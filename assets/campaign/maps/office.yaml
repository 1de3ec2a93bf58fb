# A ruined street, the Board's offices and the stacks under them. The rooms are in protos/office_rooms.yaml.
format: 1
name: Head Office
size: [74, 66]
start: {at: [23, 40], facing: nw}

levels:
  - name: forecourt
    description: The city has fallen down, all but one building. Somebody has polished the door handle.
    experience: 50
    light: {ambient: 100, daylight: true, fade: 7}
    ambience: wind
    floor: dirt
    on_enter: |
      if not vars.board and not started("Any other business"):
        quest("Any other business", "This is Head Office, where the Board of the Mesa Water District sits. The Registrar will take no order without its warrant. There is a porter at the door.")
    floors:
      - {ground: gravel, at: [44, 8], size: [24, 34]}
      - {ground: pavement, at: [8, 22], size: [37, 21]}
      - {ground: pavement, at: [0, 40], size: [74, 13]}
      - {ground: asphalt, at: [0, 43], size: [74, 7]}
      - {ground: planks, at: [12, 53], size: [12, 8]}
      - {ground: pavement, at: [28, 53], size: [14, 8]}
      - {ground: planks, at: [46, 53], size: [14, 8]}
      - scale: 2
        at: [0, 30]
        legend: {s: sand, g: gravel}
        grid: |
          ssss.................................
          sssss................................
          ssssss.............................ss
          sssss.............................sss
          sss..................gg..........ssss
          ss..................ggg...........sss
          sss.................gg.......ss..ssss
          ss..........................sssssssss
          s.............................sssssss
          ss......sss.................sssssssss
          sss....ssssss.........gg......sssssss
          ssss....sss..........ggg........sssss
    rooms:
      - at: [12, 8]
        size: [33, 15]
        walls: brick
        roof: tarpaper
        doorways: [[16, 14]]
        windows: [[4, 14], [8, 14], [12, 14], [20, 14], [24, 14], [28, 14], [32, 4], [32, 10]]
        objects:
          - {proto: water_tower, at: [8, 7], on_roof: true}
          - {proto: filter_tank, at: [13, 5], on_roof: true}
          - {proto: water_main, at: [17, 5], on_roof: true}
          - {proto: trough, at: [22, 9], on_roof: true}
          - {proto: bathtub, at: [26, 6], on_roof: true}
          - {proto: barrel, at: [28, 10], on_roof: true}
          - {proto: barrel_rusty, at: [18, 11], on_roof: true}
          - {proto: windmill, at: [28, 3], on_roof: true}
    walls:
      - {style: brick_ruin, path: [[45, 8], [62, 8], [62, 32], [46, 32], [46, 23]], breaches: [[53, 32], [62, 14]], windows: [[62, 24]]}
      - {style: brick_ruin, path: [[12, 59], [12, 53], [23, 53], [23, 57]], doorways: [[18, 53]], windows: [[15, 53]]}
      - {style: brick_ruin, path: [[28, 60], [28, 53], [41, 53], [41, 56]], breaches: [[36, 53]], windows: [[32, 53]]}
      - {style: brick_ruin, path: [[46, 59], [46, 53], [59, 53]], doorways: [[50, 53]], windows: [[55, 53]]}
      - {style: brick_ruin, path: [[3, 26], [7, 26], [7, 38], [3, 38]], windows: [[7, 29], [7, 35]]}
    triggers:
      - at: [45, 33]
        size: [22, 9]
        once: true
        if: angry("hen_strider") and not dead("hen_strider")
        do: |
          if skill("outdoorsman") >= 40:
            calm("hen_strider")
            experience(50)
            message("Striders, nesting inside the yard gate. You hold one arm above your head like a taller neck, and they defer to it.")
          else:
            message("Something hisses inside the yard gate. The lane runs on round the outside of the wall.")
    exits:
      - {at: [6, 43], size: [2, 7], to: {map: world}}
    lights:
      - {at: [28, 25], radius: 8, intensity: 80, color: "#ffd8a0"}
    objects:
      - {proto: waymark, at: [11, 43], id: way_out, to: {map: world}}
      - {hidden: true, blocks: false, at: [28, 20], id: office_inside, to: {level: offices, at: [36, 41], facing: nw}}
      - proto: office_door
        at: [28, 22]
        id: office_front
        on_use: |
          if vars.office_admitted or vars.board or dead("gadsby") or angry("gadsby"):
            go("office_inside")
          else:
            talk("gadsby")
      - {proto: gadsby, at: [30, 25], id: gadsby, facing: se, holding: crowbar, contents: [bandages, {proto: scrip, count: 22}]}
      - {proto: under_porter, at: [22, 28], id: albert, facing: se, holding: pistol, on_use: 'say(this, "I do the handle. Mr Gadsby does the door.")'}
      - {proto: under_porter, at: [17, 28], id: sidney, facing: se, holding: knife, on_use: 'say(this, "I keep the pigeons off Sir Josiah. Not had one since I was six.")'}
      - {proto: office_pillar, at: [16, 25]}
      - {proto: office_pillar, at: [20, 25], facing: 4}
      - {proto: office_pillar, at: [24, 25]}
      - {proto: office_pillar, at: [34, 25]}
      - {proto: office_pillar, at: [38, 25]}
      - {proto: office_pillar, at: [42, 25], facing: 3}
      - {proto: rug, at: [28, 24], description: The mat says WAIT.}
      - {proto: fountain, at: [27, 35], name: fountain, description: "PLENTY, it says round the rim. A wasp has built in the spout."}
      - {proto: statue, at: [16, 33], name: statue, description: "SIR JOSIAH CRAKE, FIRST CHAIRMAN. He is pointing at the future, or at a restaurant."}
      - {proto: bench, at: [12, 30], facing: sw, description: "In memory of a ratepayer, who loved this queue."}
      - {proto: bench, at: [22, 33], facing: sw, description: The slats have gone for firewood. The notice forbidding it has not.}
      - {proto: dead_tree, at: [11, 36], description: It has a label in Latin and a meter.}
      - {proto: street_lamp, at: [22, 40], description: The Board's lamps are lit every night. Nobody has moved that they shouldn't be.}
      - {proto: street_lamp, at: [42, 40], description: The Board's lamps are lit every night. Nobody has moved that they shouldn't be.}
      - {proto: mailbox, at: [12, 41], description: "NEXT COLLECTION, and a slot where the day used to be."}

      # The queue
      - {proto: stool, at: [35, 28], name: first place, description: A folded newspaper is keeping it.}
      - {proto: wicken, at: [35, 30], id: wicken, facing: ne, contents: [jerky]}
      - {proto: queue_bones, at: [35, 33], facing: sw, description: Number three. The porters brought out chairs in the second year.}
      - {proto: queue_bones, at: [35, 36], facing: sw, description: Number four has edged slightly ahead of where he should be.}
      - {proto: queue_bones, at: [35, 39], facing: sw, description: Number five only wanted to ask if this was the right queue.}
      - {proto: queue_bones, at: [38, 41], description: Number six. It was not the right queue.}
      - {proto: tent, at: [42, 30], facing: sw, description: The Wickens'. It has had three roofs and is still described as temporary.}
      - {proto: campfire, at: [39, 32], description: He burns leaflets. There is no danger of running out.}
      - {proto: grave, at: [43, 35], description: "E. WICKEN. NEXT."}
      - {proto: grave, at: [41, 36], description: "T. WICKEN. NEXT."}

      # The yard
      - {proto: office_strider, at: [53, 27], id: hen_strider, facing: se}
      - {proto: office_strider, at: [56, 26], id: cock_strider, facing: se}
      - {proto: straw, at: [54, 27], description: "Form 9b, in strips."}
      - {proto: straw, at: [55, 24]}
      - {proto: straw, at: [52, 25]}
      - {proto: truck_wreck, at: [52, 20], description: "MESA WATER DISTRICT, COMPLAINTS. It is the largest vehicle they had."}
      - {proto: dumpster, at: [47, 26], facing: sw, description: SUGGESTIONS., contents: [flare, firebomb]}
      - proto: outhouse
        at: [55, 10]
        id: office_privy
        name: privy
        description: ENGAGED.
        on_use: |
          if vars.found_one:
            message("He has been disturbed enough.")
          else:
            vars.found_one = True
            give("ticket_one")
            message("You knock, wait, and lift the door off. The bolt had stuck. Number one is still holding his ticket, and had been too polite to shout.")
            if not vars.board and not vars.office_admitted:
              quest("Any other business", "I have ticket number one, for the porter at the front door.")
      - {proto: hatch, at: [49, 14], id: coal_hatch, name: coal hatch, description: DELIVERIES. It smells of cold paper., to: {level: stacks, at: [61, 32]}}
      - {proto: lantern, at: [51, 11], description: It is kept lit for the coal.}
      - {proto: scorch, at: [50, 15]}
      - {proto: barrel_rusty, at: [47, 10]}
      - {proto: scrap_heap, at: [59, 11], description: "Peach tins, eighty years deep. The top ones have been scraped very clean."}
      - {proto: rubble, at: [64, 10]}
      - {proto: rubble, at: [59, 29]}
      - {proto: footprints, at: [64, 28]}
      - {proto: footprints, at: [65, 18]}

      # The street
      - {proto: bus_wreck, at: [50, 47], description: "The blind says EVACUATION, and under that, SORRY, NOT IN SERVICE."}
      - {proto: car_wreck, at: [13, 48], description: It is in the Chairman's space. There are eighty-one tickets under the wiper.}
      - {proto: burnt_car, at: [34, 48], description: It was parked in the Chairman's other space.}
      - {proto: billboard, at: [66, 52], description: It recommends a cold drink.}
      - {proto: hydrant, at: [31, 42], description: Dry. Somebody has left a cup under it anyway.}
      - {proto: road_sign, at: [44, 51], name: street sign, description: ALMA STREET. It points at a dune.}
      - {proto: utility_pole, at: [9, 41], description: "One wire is still up. It runs north, and hums each morning."}
      - {proto: utility_pole, at: [62, 41]}
      - {proto: shop_sign, at: [26, 52], description: "THE COMMITTEE ROOMS. LUNCHEONS."}
      - {proto: counter, at: [33, 56], description: "The set lunch was soup, fish and a water ice."}
      - {proto: table, at: [38, 58], description: Reserved.}
      - {proto: stool, at: [36, 59]}
      - {proto: stove, at: [29, 57], facing: sw}
      - {proto: bathtub, at: [15, 57], description: "A bathroom showroom. Everything must go, and has."}
      - {proto: toilet, at: [20, 55]}
      - {proto: vending_machine, at: [48, 55]}
      - {proto: rubble, at: [25, 57]}
      - {proto: rubble, at: [43, 58]}
      - {proto: rubble, at: [55, 57]}
      - {proto: rubble, at: [9, 27]}
      - {proto: road_line, at: [18, 46]}
      - {proto: road_line, at: [26, 46]}
      - {proto: road_line, at: [34, 46]}
      - {proto: road_line, at: [42, 46]}
      - {proto: manhole, at: [29, 44]}
      - {proto: pothole, at: [39, 45]}
    scatter:
      - {protos: [litter, litter, brick_chips, dry_grass, pebbles], on: [pavement, asphalt, planks], at: [4, 26], size: [66, 36], count: 90}
      - {protos: [brick_chips, dry_grass, litter, scrub], on: [gravel], count: 36}
      - {protos: [rubble, scrub, brick_chips, dry_grass, rocks], on: [dirt, sand], at: [2, 50], size: [70, 14], count: 30}
      - {protos: [rubble, scrub, dry_grass], on: [dirt], at: [2, 2], size: [70, 24], count: 26}

  - name: offices
    description: Floor polish and tinned peaches. Somewhere a pen is scratching.
    light: {ambient: 74, color: "#ffe8cc"}
    ambience: bunker
    on_enter: |
      if vars.tea_rung and not angry("serjeant") and not dead("serjeant"):
        vars.tea_rung = False
        walk("serjeant", 42, 33)
      if angry("serjeant") and not dead("serjeant"):
        message("The Serjeant: 'The public gallery is closed! Cyril, open Complaints, and do as we practised.'")
        if not dead("complaints"):
          message("A gun swings round beside the boardroom door. There is a pipe over it, and a stopcock near you.")
      if vars.board == "quorum":
        say("linnet", "Is it always that colour, the top part?")
    place:
      - {prefab: board_offices, at: [0, 0]}
      - {prefab: board_seating, at: [0, 0]}
    scatter:
      - {protos: [litter, stain], on: [pavement], count: 14}

  - name: stacks
    description: Miles of paper, in the dark. A sign says SILENCE, and has been shot through the S.
    experience: 50
    light: {ambient: 46, color: "#b8c4e0"}
    ambience: cave
    on_enter: |
      if has("readers_ticket") and angry("librarian") and not dead("librarian"):
        calm("librarian")
        message("Far off, something reads the ticket in your pocket, and whispers, 'Welcome, reader.'")
    place:
      - {prefab: board_basement, at: [0, 0]}
    scatter:
      - {protos: [litter, litter, stain], on: [pavement], count: 50}
