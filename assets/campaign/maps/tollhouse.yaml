format: 1
name: The Tollhouse
size: [84, 62]
start: {at: [55, 32], facing: ne}

levels:
  - name: bridge
    description: A bridge, a booth and a cage. The creek is the first water that you have not wanted.
    experience: 75
    light: {ambient: 100, daylight: true, color: "#f0f4d8", fade: 9}
    ambience: wind
    floor: dirt
    floors:
      - scale: 4
        legend: {s: sand}
        grid: |
          sssss......ssssssssss
          sssss........ssssssss
          ssss..........sssssss
          sss............ssssss
          sss............ssssss
          sss............ssssss
          sss.............sssss
          .....................
          .....................
          s.................sss
          s.................sss
          sss..............ssss
          sssss...........sssss
          sssss......ssssssssss
          sssss......ssssssssss
          sssss......ssssssssss
      - {ground: gravel, at: [0, 28], size: [84, 9]}
      - {ground: gravel, at: [39, 17], size: [18, 12]}
      # The creek
      - at: [20, 0]
        scale: 1
        legend: {w: water, m: cave}
        grid: |
          .......mmmwwwwwwwwmm..
          ......mmmwwwwwwwwwmmm.
          ......mmmwwwwwwwwwmmm.
          .....mmmwwwwwwwwwwmmm.
          .....mmmwwwwwwwwwwmmm.
          .....mmmwwwwwwwwwwmm..
          .....mmwwwwwwwwwwmmm..
          .....mmwwwwwwwwwwmm...
          .....mmwwwwwwwwwmm....
          .....mmwwwwwwwwwm.....
          .....mmwwwwwwwwm......
          .....mmwwwwwwwmm......
          ....mmwwwwwwwwmm......
          ....mmwwwwwwwmmm......
          ...mmmwwwwwwwmmm......
          ...mmmwwwwwwwmmm......
          ..mmmmwwwwwwwmmm......
          ..mmmwwwwwwwwmmm......
          ..mmmwwwwwwwwmmm......
          ...mmwwwwwwwwmm.......
          ...mmwwwwwwwwmm.......
          ...mmwwwwwwwwwm.......
          ...mwwwwwwwwwwm.......
          ...mwwwwwwwwwwmm......
          ...mmwwwwwwwwwwm......
          ...mmwwwwwwwwwwmm.....
          ...mmwwwwwwwwwwmmm....
          ...mmmwwwwwwwwwmmm....
          ...mmmwwwwwwwwwmmmm...
          ....mmmwwwwwwwwmmmm...
          .....mmwwwwwwwwwmm....
          ......mmwwwwwwwwmm....
          .......mmwwwwwwwmm....
          ........mwwwwwwwmm....
          ........mwwwwwwwmm....
          ........mmwwwwwwwm....
          ........mmwwwwwwwm....
          ........mmwwwwwwwmm...
          .......mmmwwwwwwwwmm..
          .......mmmwwwwwwwwmmm.
          ......mmmmwwwwwwwwmmmm
          ......mmmwwwwwwwwwwmmm
          ......mmmwwwwwwwwwwmmm
          ......mmmwwwwwwwwwwmmm
          ......mmmwwwwwwwwwwmm.
          .......mmwwwwwwwwwwm..
          .......mmwwwwwwwwwmm..
          .......mmwwwwwwwwwm...
          .......mwwwwwwwwwmm...
          .......mwwwwwwwwwm....
          ......mmwwwwwwwwmm....
          ......mmwwwwwwwwmm....
          .....mmmwwwwwwwmmm....
          ....mmmmwwwwwwwmmm....
          ....mmmwwwwwwwmmm.....
          ....mmmwwwwwwwmmm.....
          ....mmmwwwwwwwmm......
          ....mmwwwwwwwwmm......
          ....mmwwwwwwwwm.......
          ....mwwwwwwwwwm.......
          ...mmwwwwwwwwwm.......
          ...mwwwwwwwwwwm.......
      - {ground: asphalt, at: [0, 29], size: [84, 7]}
      - {ground: planks, at: [24, 29], size: [15, 7]}
    rooms:
      # The booth
      - at: [40, 20]
        size: [9, 8]
        walls: brick
        floor: pavement
        roof: tarpaper
        doors: [{at: [5, 7], id: booth_door}]
        windows: [[2, 7], [0, 4]]
        objects:
          - {proto: desk, at: [2, 1], description: "There are three trays, marked IN, OUT and CREEK."}
          - {proto: chair, at: [2, 3], facing: nw}
          - proto: safe
            at: [5, 1]
            id: toll_safe
            name: public purse
            key: cage_key
            lock: -10
            contents: [{proto: scrip, count: 110}, {proto: pistol_rounds, count: 12}, first_aid_kit]
            on_use: &caught_in_booth |
              if sees("dace"):
                say("dace", "Embezzlement!")
                attack("dace")
            on_skill: *caught_in_booth
          - {proto: locker, at: [7, 1], id: lost_property, name: lost property, key: cage_key, lock: -10, contents: [leather_jacket, moonshine, {proto: jerky, count: 2}]}
          - {proto: cabinet, at: [1, 5], facing: sw, description: Every robbery since the spring is filed under its date.}
          - {proto: bedroll, at: [7, 4]}
          - {proto: rug, at: [4, 4]}
          - {proto: lantern, at: [4, 1]}
          - {proto: sandbags, at: [3, 6], on_roof: true}
          - {proto: chair, at: [3, 4], on_roof: true}
          - {proto: barrel_rusty, at: [7, 2], on_roof: true}
      # The cage
      - at: [53, 14]
        size: [5, 5]
        walls: fence
        floor: steel
        doors:
          - at: [2, 4]
            id: cage
            name: cage door
            description: The padlock came off a school locker.
            key: cage_key
            lock: 30
            # The key, a pick or a crowbar opens it, and Nub may be watching.
            on_use: |
              if not vars.toll and not vars.cage_open and not dead("ferrin"):
                if has("cage_key"):
                  vars.cage_open = True
                  if sees("nub") and not vars.nub_drunk and 5 <= hour() and hour() < 22:
                    attack("nub")
                elif vars.met_ferrin:
                  message("It wants Dace's key, or Lockpick, or a crowbar.")
                else:
                  talk("ferrin")
            on_skill: |
              if used == "lockpick" and not vars.toll:
                vars.cage_open = passed
                if sees("nub") and not vars.nub_drunk and 5 <= hour() and hour() < 22:
                  say("nub", "Mister Dace! It's happening!")
                  attack("nub")
            on_item:
              crowbar: |
                if not vars.toll and not vars.cage_open:
                  message("The hasp comes away like a tooth.")
                  vars.cage_open = True
                  unlock("cage")
                  open("cage")
                  if sees("nub") and not vars.nub_drunk and 5 <= hour() and hour() < 22:
                    attack("nub")
        objects:
          - {proto: ferrin, at: [2, 2], id: ferrin, if: not vars.ferrin_home, contents: [knife]}
          - {proto: straw, at: [1, 2]}
          - {proto: bedroll, at: [3, 2], description: Nine days are scratched beside it. Each has an adjective.}
    walls:
      - {style: fence, path: [[24, 28], [38, 28]]}
      - {style: fence, path: [[24, 36], [28, 36]]}
      - {style: fence, path: [[33, 36], [38, 36]]}
      - {style: scrap, path: [[22, 24], [22, 40]], doorways: [[22, 32]], windows: [[22, 28], [22, 36]]}
    on_enter: |
      if vars.toll and not vars.ferrin_stays and not dead("ferrin"):
        vars.ferrin_home = True
    triggers:
      - at: [52, 19]
        size: [7, 3]
        if: not vars.toll and not vars.cage_open and not angry("nub") and not dead("nub")
        do: say("nub", "(Snores.)" if vars.nub_drunk or hour() >= 22 or hour() < 5 else "I'm watching, you know.")
    exits:
      - {at: [60, 29], size: [2, 7], to: {map: world}}
      - {at: [7, 29], size: [2, 7], to: {map: world}}
    objects:
      # The gang
      - {proto: toll_boss, at: [43, 30], id: dace, facing: sw, holding: pistol, contents: [cage_key, {proto: scrip, count: 25}]}
      - {proto: toll_jailer, at: [55, 22], id: nub, facing: nw, contents: [{proto: scrip, count: 3}, jerky]}
      - {proto: toll_lookout, at: [30, 35], id: sorrel, facing: se, contents: [knife, bandages]}

      # The road
      - {proto: waymark, at: [57, 37], id: way_out, to: {map: world}}
      - {proto: shop_sign, at: [50, 28], description: "Under TRADE, in smaller letters, it says IS COMPULSORY."}
      - {proto: road_barrier, at: [47, 35], facing: sw}
      - {proto: road_barrier, at: [39, 30], facing: sw}
      - {proto: sandbags, at: [40, 35], facing: sw}
      - {proto: sandbags, at: [25, 30], facing: sw}
      - {proto: fire_barrel, at: [41, 29]}
      - {proto: fire_barrel, at: [24, 34]}
      - {proto: street_lamp, at: [39, 37]}
      - {proto: stool, at: [31, 34]}
      - {proto: road_line, at: [44, 32]}
      - {proto: road_line, at: [52, 32]}
      - {proto: road_line, at: [16, 32]}
      - {proto: tire_tracks, at: [50, 34], facing: sw}
      - {proto: blood_stain, at: [36, 32], description: An appeal was heard here.}
      - {proto: burnt_car, at: [15, 30], description: It did not stop.}
      - {proto: billboard, at: [14, 24]}
      - {proto: utility_pole, at: [18, 38]}
      - {proto: utility_pole, at: [66, 38]}
      - {proto: road_line, at: [68, 32]}
      - {proto: road_barrier, at: [67, 30], facing: sw, description: It says HAVE EXACT MONEY READY.}

      # The creek
      - {proto: aqueduct_end, at: [23, 16], name: drain, description: The works that it drained shut eighty years ago. The creek has not got over it.}
      - {proto: aqueduct, at: [3, 16], name: drain, description: It is warm.}
      - {proto: aqueduct, at: [7, 16], name: drain, description: It is warm.}
      - {proto: aqueduct, at: [11, 16], name: drain, description: It is warm.}
      - {proto: aqueduct, at: [15, 16], name: drain, description: It is warm.}
      - {proto: aqueduct, at: [19, 16], name: drain, description: It is warm.}
      - {proto: car_wreck, at: [33, 42], facing: e, description: The creek has taken off the paint up to the door handles.}
      - {proto: barrel_rusty, at: [30, 39]}
      - {proto: barrel_rusty, at: [28, 22], facing: sw}
      - {proto: barrel, at: [30, 19]}
      - {proto: tires, at: [31, 25]}
      - {proto: glow_fungus, at: [24, 19], description: It is not the medicinal kind. It is barely the fungal kind.}
      - {proto: glow_fungus, at: [34, 23], facing: 2}
      - {proto: glow_fungus, at: [27, 40], facing: 4}
      - {proto: cattle_skull, at: [39, 47], description: It had a drink.}
      - {proto: dead_tree, at: [37, 14]}
      - {proto: dead_tree, at: [22, 46], facing: sw}

      # The yard
      - {proto: lantern, at: [58, 20]}
      - {proto: stool, at: [57, 23]}
      - {proto: tires, at: [51, 25]}
      - {proto: sofa, at: [52, 21], facing: sw, description: The waiting room.}
      - {proto: barrel, at: [49, 21]}
      - {proto: barrel_rusty, at: [49, 22]}
      - {proto: crate_stack, at: [50, 16]}
      - {proto: outhouse, at: [45, 13]}
      - {proto: scrap_heap, at: [41, 16]}

      # The pound
      - {proto: truck_wreck, at: [51, 49], description: A ticket under the wiper says IMPOUNDED.}
      - {proto: cart, at: [55, 42], description: "Its ticket says ABANDONED BY OWNER, RUNNING."}
      - {proto: tent, at: [44, 41]}
      - {proto: campfire, at: [48, 43]}
      - {proto: table, at: [49, 40], description: "A pack of cards lies on it, with rather a lot of queens."}
      - {proto: stump, at: [51, 43]}
      - {proto: bedroll, at: [46, 45]}
      - {proto: crate, at: [42, 44], contents: [{proto: canned_food, count: 2}]}
      - {proto: grave, at: [16, 42], description: The board says EXEMPT.}
      - {proto: grave, at: [13, 43], description: The board says PAID.}
    scatter:
      - {protos: [dry_grass, litter, stain, rocks], on: [cave], count: 70}
      - {protos: [boulder, cactus, prickly_pear, rocks, scrub], on: [sand], count: 60}
      - {protos: [scrub, dry_grass, dry_grass, pebbles], on: [dirt, sand], count: 260}
      - {protos: [pothole, stain, litter, pebbles], on: [asphalt, gravel], count: 40}
