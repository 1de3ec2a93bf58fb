# The Company's camp, and two buried floors. The floors' rooms are in protos/lift_rooms.yaml, and their machinery in protos/lift_works.yaml.
format: 1
name: Number Two Lift
size: [72, 68]
start: {at: [36, 55], facing: nw}

grounds:
  buried_roof: {art: kit/roofs/tin.frm, layer: 45, edge: straight, step: step_metal}

objects:
  company_tent: {like: tent, name: hired tent, description: "FAIRWEATHER No. 6, stencilled. It is let by the night, and the shade by the day."}
  spoil: {like: lift_drift, name: spoil heap, description: Dug out on Monday. It will be back by Friday.}

levels:
  - name: camp
    description: A roof lies on the sand with nothing under it that you can see. Somebody has put up a fence and a price list.
    experience: 50
    light: {ambient: 100, daylight: true, fade: 8}
    ambience: wind
    floor: sand
    on_enter: |
      if not started("A spare motor"):
        quest("A spare motor", "Number Two Lift has the basin's only spare valve motor.")
      if not vars.lift_seen:
        vars.lift_seen = True
        quest("A spare motor", "The Fairweather Water Company is digging out Number Two Lift. Its Factor has an office inside the fence. The diggers, outside it, may know other ways down.")
        if in_party("ferrin"):
          message("Ferrin: 'Three guns showing, and two more behind that tin wall. Nobody guards a spoil heap.'")
      if vars.lift_lured:
        vars.lift_lured = ""
        walk("lift_picket_far", 14, 21)
        if angry("lift_picket_far") and not vars.lift_blood:
          message("The picket is going back to his gap. There are old bolts lying by the fence, if you can throw.")
    floors:
      - scale: 4
        legend: {s: sand, d: dirt, g: gravel}
        grid: |
          ssssssssssssssssss
          ssssssssssssssssss
          ssddssssssssssssss
          ssdddsssssssssssss
          sssdssssssssssssss
          ssdddsddgggddsssss
          ssdddddgggggdsssss
          ssdddddgggggddssss
          ssdddsddggggddssss
          ssddssddgggdddssss
          ssdsssddggdddsssss
          ssddddddggddddddss
          ssssddddggdddddsss
          ssssssddggdddddsss
          ssssssssggsddsssss
          ssssssssggssssssss
          ssssssssggssssssss
      - at: [24, 8]
        scale: 1
        legend: {r: buried_roof}
        grid: |
          ......rrrrr.................
          ....rrrrrrrrr......rrrr.....
          ...rrrrrrrrrrrr..rrrrrrr....
          ..rrrrrrrrrrrrrrrrrrrrrrr...
          ..rrrrrrrrrrrrrrrrrrrrrrr...
          ..rrrrrrrrrrrrrrrrrrrrrr....
          ..rrrrrrrrrrrrrrrrrrrrrrr...
          ..rrrrrrrrrrrrrrrrrrrrrrrr..
          ..rrrrrrrrrrrrrrrrrrrrrrrr..
          ..rrrrrrrrrrrrrrrrrrrrrrrr..
      - {ground: planks, at: [34, 26], size: [6, 5]}
    rooms:
      - at: [43, 21]
        size: [11, 10]
        walls: scrap
        floor: planks
        roof: tarpaper
        doors: [{at: [4, 9], id: lift_office_door, open: true, description: "THE FACTOR IS, and a slot. The card in the slot says IN on both sides."}]
        windows: [[8, 9], [10, 4]]
        objects:
          - {proto: penhallow, at: [6, 5], id: penhallow, facing: se, contents: [company_key, {proto: scrip, count: 25}]}
          - {proto: desk, at: [5, 1], description: "A sum, neatly ruled off. Three diggers, 410. Fuel and timber, 460."}
          - {proto: rug, at: [5, 5], description: It is beaten hourly. The sand is put back outside.}
          - {proto: floor_lamp, at: [7, 1]}
          - {proto: bed, at: [9, 2], description: Sheets.}
          - {proto: bathtub, at: [1, 5], facing: sw, description: It is still damp. That is eleven hundred cups.}
          - proto: safe
            at: [2, 1]
            id: lift_safe
            key: company_key
            lock: -10
            description: The Company's books live here. There is a needle in the keyhole, if you look.
            trap: {damage: [2, 5], poison: 8, modifier: 20}
            contents: [company_book, {proto: scrip, count: 60}]
            on_use: |
              if sees("penhallow") and not vars.lift_blood:
                say("penhallow", "I can see you, you know. You are not even creeping.")
            on_skill: |
              if sees("penhallow") and not vars.lift_blood:
                say("penhallow", "Mr Lacey! A withdrawal!" if vars.lift_warned else "Once more, and I shall call Mr Lacey.")
                if vars.lift_warned:
                  attack("lacey")
                vars.lift_warned = True
          - {proto: barrel, at: [3, 3], on_roof: true}
          - {proto: radio_set, at: [8, 6], on_roof: true}
    walls:
      - {style: brick_ruin, path: [[22, 18], [54, 18]]}
      - {style: fence, path: [[54, 18], [54, 40], [22, 40]], doorways: [[36, 40]]}
      # The spoil yard
      - style: scrap
        path: [[22, 8], [6, 8], [6, 42], [22, 42]]
        doors:
          - at: [10, 42]
            id: lift_wicket
            key: company_key
            lock: 25
            trap: {damage: [3, 7], modifier: 30}
            name: spoil yard door
            description: NO ADMITTANCE. PICKETS ARE PAID BY RESULTS. A wire runs from the latch to a shotgun shell.
      - {style: fence, path: [[22, 8], [22, 42]]}
      - {style: brick_ruin, path: [[6, 18], [22, 18]], breaches: [[14, 18]]}
    triggers:
      - {at: [35, 41], size: [3, 1], once: true, if: not has("valve_motor") and not angry("lacey") and not dead("lacey"), do: talk("lacey")}
      - {at: [33, 37], size: [7, 2], if: &searched 'has("valve_motor") and not (vars.lift_terms or vars.motor or vars.lift_winked or angry("lacey") or dead("lacey"))', do: talk("lacey")}
      - {at: [33, 42], size: [7, 2], if: *searched, do: talk("lacey")}
      - at: [36, 40]
        if: *searched
        do: |
          say("lacey", "That clanks. Sorry, friend.")
          attack("lacey")
      - at: [7, 43]
        size: [9, 4]
        once: true
        if: angry("lift_picket_near") and not dead("lift_picket_near")
        do: |
          message("Behind the tin: 'Anybody at all?' 'Anybody at all, she said. Five a head.' Sneak, and keep off the dotted ground.")
          quest("A spare motor", "The air shaft is at the back of the walled spoil yard. The door is locked and trapped, and two pickets shoot on sight. Lacey and the Factor carry keys.")
      - at: [7, 32]
        size: [15, 2]
        once: true
        if: &chatting angry("lift_picket_near") and angry("lift_picket_far") and not vars.lift_blood
        do: |
          say("lift_picket_near", "If I shot you, would that be five?")
          say("lift_picket_far", "I asked. It's five, less the cost of me.")
      - at: [7, 15]
        size: [15, 2]
        once: true
        if: *chatting
        do: say("lift_picket_far", "Sid? Do you ever wonder who fills that tanker? No. Nor me.")
      - at: [7, 27]
        size: [15, 2]
        once: true
        if: angry("lift_picket_far") and not dead("lift_picket_far")
        do: message("The second picket stands in the only gap. Across the yard a loaded cart waits on a slope, held by one chock.")
      - at: [20, 57]
        size: [32, 8]
        do: &settle |
          # A companion may be the one who is carrying it.
          if not vars.motor and (has("valve_motor") or vars.lift_fetched and (in_party("ferrin") or in_party("volunteer"))):
            vars.motor = "seized" if vars.lift_blood or angry("lacey") else vars.lift_terms or "stolen"
            experience({"earned": 350, "stolen": 300, "signed": 350, "seized": 100}[vars.motor])
            complete("A spare motor", {
              "earned": "I have the valve motor, and the Company has a receipt. It is for the Registrar, at the Headworks.",
              "signed": "I have the valve motor, for the Registrar at the Headworks. The Company has my signature, and can wait ten years.",
              "stolen": "I have the valve motor, for the Registrar at the Headworks. The Company is still digging for it.",
              "seized": "I took the valve motor from the Company by force. It is for the Registrar, at the Headworks.",
            }[vars.motor])
      - {at: [26, 62], size: [20, 2], do: *settle}
    exits:
      - {at: [26, 62], size: [20, 2], to: {map: world}}
    objects:
      - {proto: waymark, at: [40, 57], id: way_out, to: {map: world}, on_use: *settle}
      # The Company
      - {proto: lacey, at: [38, 38], id: lacey, facing: se, holding: pistol, contents: [company_key, {proto: scrip, count: 35}, bandages]}
      - proto: company_gun
        at: [32, 35]
        id: lift_gate_gun
        facing: se
        holding: machete
        contents: [bandages]
        on_use: say(this, "Guard the tanker, she says. From what? It's never been anywhere.")
      - proto: company_gun
        at: [39, 27]
        id: lift_shaft_gun
        facing: se
        holding: pistol
        description: He has found the only shade in the camp. It is cast by half a ton of sand, in a skip, on a rope.
        on_use: say(this, "They knock, you know. I've asked to be moved." if not vars.lift_shift else "Quiet now, isn't it? I've been sleeping.")
      - {proto: company_gun, at: [16, 35], id: lift_picket_near, name: picket, facing: se, holding: pistol, combat: {hostile: true}, if: &posted not vars.lift_ambush}
      - {proto: company_gun, at: [14, 21], id: lift_picket_far, name: picket, facing: se, holding: spear, contents: [first_aid_kit], combat: {hostile: true}, if: *posted}
      # After a fight, the pickets wait at the shaft for whoever comes up it.
      - {proto: company_gun, at: [31, 32], id: lift_ambush_near, name: picket, facing: nw, holding: pistol, combat: &ambush {hostile: true, taunts: [Thanks for carrying it up.]}, if: 'vars.lift_ambush and not dead("lift_picket_near")'}
      - {proto: company_gun, at: [39, 35], id: lift_ambush_far, name: picket, facing: nw, holding: spear, contents: [first_aid_kit], combat: *ambush, if: 'vars.lift_ambush and not dead("lift_picket_far")'}
      - {proto: lift_headframe, at: [36, 24]}
      - {proto: hatch, at: [36, 28], id: lift_shaft, name: main shaft, description: Sixty rungs. Somebody has numbered them., if: 'vars.lift_pass or vars.lift_blood or angry("lacey")', to: {level: switches, at: [16, 13]}}
      - proto: hatch
        at: [36, 28]
        name: main shaft
        description: A bar is bolted across it, with a lead seal.
        if: not (vars.lift_pass or vars.lift_blood or angry("lacey"))
        on_use: message("It is barred. The guard has the spanner, and takes his orders from the Factor. Far below, something knocks three times.")
      - {proto: lift_winch, at: [31, 25], id: lift_winch}
      - {proto: lift_tanker, at: [27, 33], id: lift_tanker, facing: sw}
      - {proto: generator, at: [25, 24], facing: sw, name: donkey pump, description: "It runs only at night. One hose goes to the tanker, and the other is nobody's business.", sounds: {hum: wind}}
      - {proto: lift_cart, at: [41, 22], facing: sw}
      - {proto: crate_stack, at: [29, 20], description: "Pit props, in their wrappers. They are cheaper if returned unused."}
      - {proto: crate_stack, at: [41, 32], facing: sw, description: "Hams, for people who are thinking it over."}
      - {proto: sandbags, at: [33, 31], description: The one thing here that the Company did not have to buy.}
      - {proto: barrel, at: [23, 21]}
      - {proto: barrel, at: [24, 20]}
      - {proto: barrel_rusty, at: [23, 27]}
      - {proto: tires, at: [31, 20]}
      - {proto: company_tent, at: [51, 35], facing: sw, description: The guns sleep here. Theirs has a floor.}
      - {proto: table, at: [45, 36], description: "A pack of cards, soft as cloth. It is a little thick for fifty-two."}
      - {proto: stool, at: [43, 37]}
      - {proto: stool, at: [47, 37]}
      - {proto: fire_barrel, at: [41, 38]}
      - {proto: street_lamp, at: [33, 27]}
      - {proto: street_lamp, at: [32, 41]}
      - {proto: lantern, at: [49, 31]}
      - {proto: tire_tracks, at: [36, 35], facing: sw}
      # The station's roof
      - {proto: filter_tank, at: [31, 13], name: ventilator, description: It was forty feet off the ground when it was fitted.}
      - {proto: filter_tank, at: [45, 13], name: ventilator, description: A lizard has the penthouse.}
      - {proto: utility_pole, at: [38, 14], name: lightning rod, description: Still hoping.}
      - {proto: spoil, at: [25, 15], name: dune}
      - {proto: spoil, at: [39, 9], name: dune}
      - {proto: spoil, at: [50, 14], name: dune, facing: sw}
      - {proto: spoil, at: [35, 16], name: dune}
      # The spoil yard
      - proto: hatch
        at: [10, 11]
        id: lift_air_shaft
        name: air shaft
        description: It breathes out in the morning and in at night. There are rungs, of a sort.
        to: {level: switches, at: [52, 13]}
        on_use: |
          if not vars.lift_crept and not vars.lift_blood and not vars.lift_terms:
            vars.lift_crept = True
            experience(150)
      - {proto: lift_runaway, at: [20, 28], id: lift_runaway, facing: sw, if: not vars.lift_cart_gone}
      - {proto: lift_cart, at: [7, 22], description: It has had its moment., if: vars.lift_cart_gone}
      - {proto: lift_bolts, at: [19, 11], id: lift_bolts}
      - {proto: lift_bolts, at: [20, 24], id: lift_bolts_outer}
      - {proto: spoil, at: [11, 35], facing: sw}
      - {proto: spoil, at: [20, 33], facing: sw}
      - {proto: spoil, at: [13, 26]}
      - {proto: spoil, at: [14, 10]}
      - {proto: fire_barrel, at: [18, 37]}
      - {proto: lantern, at: [12, 20]}
      - {proto: lantern, at: [8, 10]}
      - {proto: lantern, at: [21, 26]}
      - {proto: barrel_rusty, at: [7, 14]}
      - {proto: lantern, at: [20, 10]}
      - {proto: tire_tracks, at: [17, 25]}
      - {proto: scrap_heap, at: [4, 46], description: "Shovels, worn down to the neck. Each is still being paid for."}
      - {proto: fire_barrel, at: [14, 44]}
      - {proto: footprints, at: [11, 45]}
      # The store
      - {proto: stint, at: [29, 48], id: stint, facing: sw, contents: [{proto: scrip, count: 120}, shovel, lockpicks, dynamite], wares: [{proto: pistol_rounds, count: 24}, {proto: rifle_rounds, count: 10}, {proto: bandages, count: 4}, first_aid_kit, {proto: firebomb, count: 2}, flare, canteen]}
      - {proto: market_stall, at: [27, 45], name: Company store, description: "Everything has two prices, of which the higher is for staff."}
      - {proto: crate_stack, at: [23, 45], description: "Tinned peaches, for display."}
      - {proto: barrel, at: [24, 48], name: water butt, description: The cup is on a chain. So is the chain.}
      - {proto: lantern, at: [30, 46]}
      - {proto: lift_articles, at: [41, 42], id: lift_articles}
      - {proto: cart, at: [22, 52], description: It brought the diggers. The fare is on the slate.}
      # The lines
      - {proto: roke, at: [44, 48], id: roke, facing: e, if: not vars.lift_shift}
      - {proto: roke, at: [35, 33], id: roke_inside, facing: nw, if: vars.lift_shift and not dead("roke")}
      - {proto: gudgeon, at: [50, 51], id: gudgeon, facing: ne}
      - {proto: culver, at: [42, 35], id: culver, facing: ne, dialogue: culver_up, if: 'vars.lift_shift and not dead("culver_below")'}
      - {proto: lift_digger, at: [47, 53], facing: nw, if: vars.lift_shift, on_use: 'say(this, "I keep looking at it. Was there always this much sky?")'}
      - {proto: lift_digger, at: [52, 48], facing: ne, if: vars.lift_shift, on_use: 'say(this, "They sold my boots. I was wearing them, and they sold them.")'}
      - {proto: lift_digger, at: [56, 50], wander: 2, on_use: 'say(this, "Owing nothing. It feels like a tooth out." if vars.lift_slate else "I came for a fortnight, to clear a debt of nine. It''s three hundred now.")'}
      - {proto: lift_digger, at: [31, 52], facing: nw, on_use: 'say(this, "Three cups, I''ve had. I''m not even thirsty." if vars.lift_slate else "I''m not buying. I just like to stand near it.")'}
      - proto: campfire
        at: [47, 50]
        id: lift_fire
        name: diggers' fire
        description: It burns Company crates. They are charged as furniture.
        on_item:
          company_book: |
            take("company_book")
            message("It burns like any other book.")
            if not vars.lift_slate:
              vars.lift_slate = "burnt"
              experience(150)
              complete("On the slate", "I put the Company's book on the diggers' fire. Nobody can remember owing anything.")
      - {proto: scorch, at: [47, 50]}
      - {proto: stump, at: [49, 48]}
      - {proto: bedroll, at: [44, 53], facing: sw, description: "One of three that have not been slept in, or rolled up either."}
      - {proto: company_tent, at: [48, 44]}
      - {proto: company_tent, at: [54, 44]}
      - {proto: company_tent, at: [60, 47], facing: sw}
      - {proto: company_tent, at: [56, 55], facing: sw}
      - {proto: clothesline, at: [50, 57], description: Nothing on it has been washed. It is being given a rest.}
      - {proto: lift_cart, at: [43, 45], description: The diggers keep their dinner in it.}
      - {proto: outhouse, at: [60, 38], description: The Company is looking into a way of charging.}
      - {proto: grave, at: [60, 28], description: "A. GARBUTT. OWED 212."}
      - {proto: grave, at: [60, 31], description: "MARY SEDGE. OWED 340. CARRIED FORWARD TO HER SON."}
      - {proto: spoil, at: [61, 21], name: dune}
      - {proto: spoil, at: [14, 53], name: dune}
      - {proto: cattle_skull, at: [29, 57]}
    scatter:
      - {protos: [dry_grass, dry_grass, scrub, pebbles], on: [sand], at: [23, 42], size: [44, 20], count: 30}
      - {protos: [dry_grass, scrub, rocks, cactus], on: [sand], at: [56, 6], size: [11, 34], count: 16}
      - {protos: [dry_grass, scrub, rocks], on: [sand], at: [5, 48], size: [16, 14], count: 12}
      - {protos: [litter, pebbles, footprints, brick_chips], on: [dirt, gravel], count: 50}

  - name: switches
    description: Sand ticks through the ceiling, like a great many small clocks.
    light: {ambient: 52, color: "#c8c0d0"}
    ambience: bunker
    on_enter: |
      vars.lift_ambush = vars.lift_blood and vars.lift_fetched
      if not vars.lift_below:
        vars.lift_below = True
        quest("A spare motor", "I am on the switch floor of Number Two Lift. The stores are in the sump, one floor down. Nothing will work until the generator does.")
    place:
      - {prefab: lift_switch_floor, at: [0, 0]}
    scatter:
      - {protos: [litter, stain, brick_chips, footprints], on: [steel, pavement], count: 40}

  - name: sump
    description: Wet stone, in the middle of a desert. Something out in the dark is standing on one leg.
    light: {ambient: 50, color: "#a0c0cc"}
    ambience: cave
    on_enter: |
      if not vars.lift_sump:
        vars.lift_sump = True
        quest("A spare motor", "The stores cage is across the sump, past a sanded causeway and the waders. A second board by the ladder works the same circuits. The shift log, upstairs in the mess, says how the old crew managed.")
        if in_party("ferrin"):
          message("Ferrin: 'Look at the eyes on them. They'll hate a light, if they've anywhere to run to.'")
    place:
      - {prefab: lift_sump, at: [0, 0]}
    scatter:
      - {protos: [stain, stain, brick_chips, pebbles], on: [pavement], count: 45}
