# The yard where the Volunteers drill, and the flues under its kilns, which are in protos/muster_flues.yaml.
format: 1
name: The Brickworks
size: [76, 70]
start: {at: [41, 52], facing: nw}

levels:
  - name: yard
    description: Three cold kilns, and in front of them Tallow's children, turning left by several methods.
    experience: 100
    light: {ambient: 100, daylight: true, fade: 7}
    ambience: wind
    on_enter: |
      if not started("The Volunteers"):
        quest("The Volunteers", "Tallow's young people are drilling at the Brickworks to storm the Headworks. Their Colonel is by the flag.")
      vars.parade = 0
      # Whoever comes back after a fight gets a hearing, so that no death ends the inquiry.
      if angry("stroud") and not dead("stroud"):
        vars.yard_cleared = False
        for who in ("stroud", "wick", "hanne", "tull"):
          if angry(who) and not dead(who):
            calm(who)
        message("Stroud, from the flag: 'Hold your fire. I cannot spare the cartridges, and I should like to hear this explained.'")
      if not vars.seen_muster:
        vars.seen_muster = True
        say("volunteer", "Halt! Please.")
        if in_party("ferrin"):
          message("Ferrin: 'So that's who's coming to kill us. I've got socks older. Do the talking; I've the wrong vowels.'")
    floor: dirt
    floors:
      - scale: 4
        legend: {s: sand, g: gravel}
        grid: |
          sssssssssssssssssss
          sssss........ssssss
          sss..ggggggg.....ss
          ss..gggggggg......s
          s...ggggggggg.....s
          s.......gggg.ggg..s
          s....gggggggggg...s
          s.....gggggg......s
          s.......gggg.....ss
          s.sssss..gg......ss
          s........gg.......s
          s........gg.......s
          s........gggg.....s
          s........gg.......s
          s........gg......ss
          ss.......gg....ssss
          sssssss..gg..ssssss
          ssssssss.gg.sssssss
      - {ground: pavement, at: [18, 16], size: [28, 4]}
      - {ground: sand, at: [53, 22], size: [7, 6]}
      - {ground: cave, at: [8, 44], size: [21, 17]}
      - {ground: sand, at: [21, 50], size: [8, 4]}
      - at: [10, 54]
        scale: 1
        legend: {w: water}
        grid: |
          .www..
          wwwww.
          wwwwww
          .wwww.
    rooms:
      - at: [49, 9]
        size: [12, 9]
        walls: brick
        floor: planks
        roof: tin
        doors:
          - at: [4, 8]
            id: works_door
            name: office door
            description: COUNTING HOUSE has been painted out, and H.Q. painted in.
            locked: true
            on_skill: |
              if not dead("orderly") and vars.muster in (0, "joined") and sees("orderly"):
                say("orderly", "Ten scrip, that is. Scratching the Colonel's door.")
                take("scrip", min(10, count("scrip")))
        windows: [[8, 8]]
        breaches: [[11, 4]]
        objects:
          - proto: desk
            at: [5, 2]
            id: works_desk
            name: Stroud's desk
            description: A brick order from April, and a sheet of sums gone soft with handling.
            on_use: |
              message("'4,000 gals = 31 days. She will use all 31.' Under it is a column of Fridays: 40 lb, 38, 37, 35. It was dated before the wreck.")
              note("Before the wreck, Stroud worked out that the caravan's water would let Quill wait another month.")
              vars.clue_sum = True
              if not vars.took_cage_key:
                vars.took_cage_key = True
                give("bolt_cage_key")
                experience(50)
          - proto: notice_board
            at: [2, 1]
            id: flue_plan
            name: plan of the flues
            description: Old Stroud drew it, and young Stroud has corrected it.
            on_use: |
              message("FAITH's flue runs to the stack, HOPE's to the old clay store, CHARITY's to the drying floor. In pencil: 'Father hung the last two levers on each other's chains, and would never admit it.'")
              note("The Brickworks' flues: Faith to the stack, Hope to the old clay store, Charity to the drying floor. The last two levers work each other's dampers.")
              if not vars.read_flue_plan:
                vars.read_flue_plan = True
                experience(50)
          - {proto: bedroll, at: [2, 5], description: He has given his bed to the sick tent.}
          - {proto: shelf, at: [8, 1], description: "INFANTRY TRAINING, volume two. He has had to guess at volume one."}
          - {proto: chair, at: [5, 4], description: A small cardigan hangs on the back of it.}
          - {proto: lantern, at: [10, 1]}
          - {proto: rug, at: [7, 5]}
          - {proto: sandbags, at: [8, 6], on_roof: true}
          - {proto: barrel, at: [2, 2], on_roof: true}
      # The stores
      - at: [10, 21]
        size: [11, 10]
        walls: adobe
        floor: planks
        roof: tarpaper
        doorways: [[10, 4]]
        windows: [[3, 9], [7, 9]]
        objects:
          - {proto: shelf, at: [4, 1], description: "Armbands, four gross. He got a price."}
          - {proto: bed, at: [1, 2], description: It has not been slept in for weeks. There is a ledger under the blanket to make a shape.}
          - {proto: barrel, at: [7, 1], description: It is marked VINEGAR and sounds like water.}
          - {proto: barrel, at: [8, 1], description: It is marked MORE VINEGAR.}
          - {proto: footlocker, at: [2, 6], locked: true, contents: [{proto: scrip, count: 40}, canteen], description: It is marked WIDOWS AND ORPHANS. He is looking after it until there are some.}
          - {proto: lantern, at: [6, 2]}
          - {proto: tires, at: [3, 3], on_roof: true}
          - {proto: crate, at: [7, 6], on_roof: true}
      # The drying shed
      - at: [51, 49]
        size: [16, 11]
        walls: brick_ruin
        floor: pavement
        doorways: [[0, 5]]
        windows: [[4, 10], [11, 10]]
        breaches: [[15, 3]]
        objects:
          - {proto: green_bricks, at: [4, 2]}
          - {proto: green_bricks, at: [8, 2]}
          - {proto: green_bricks, at: [4, 8]}
          - {proto: green_bricks, at: [8, 8]}
          - {proto: green_bricks, at: [12, 8]}
          - {proto: fire_barrel, at: [11, 5], description: Chair legs.}
          - {proto: brick_chips, at: [6, 5]}
          - {proto: straw, at: [13, 2]}
          - {proto: powder_man, at: [9, 5], id: powder_boss, facing: e, holding: pistol, if: vars.powder_job and not vars.muster, contents: [{proto: scrip, count: 25}]}
          - {proto: powder_man, at: [6, 4], id: powder_left, facing: e, holding: knife, if: vars.powder_job and not vars.muster, contents: [jerky]}
          - {proto: powder_man, at: [6, 6], id: powder_right, facing: e, holding: crowbar, if: vars.powder_job and not vars.muster, contents: [{proto: scrip, count: 9}]}
    walls:
      - {style: brick_ruin, path: [[29, 44], [37, 44]]}
      - {style: brick_ruin, path: [[45, 44], [68, 44], [68, 20]], breaches: [[58, 44], [68, 30]]}
      - {style: cave, path: [[7, 61], [7, 43], [27, 43]]}
      - style: fence
        path: [[28, 43], [28, 61], [8, 61]]
        doors: [{at: [28, 52], id: pit_gate, name: pit gate, locked: true, lock: 20, description: "DANGER, DEEP WATER. Under that: DANGER, NO WATER. Under that: BIRDS."}]
    exits:
      - {at: [34, 62], size: [14, 2], to: {map: world}}
    triggers:
      - at: [35, 37]
        size: [12, 3]
        once: true
        if: not vars.muster and not angry("stroud")
        do: |
          say("stroud", "What do we remember?")
          message("The ranks, raggedly: 'MILE FORTY!' One boy, in mittens, only moves his mouth.")
      - at: [8, 44]
        size: [18, 17]
        if: vars.pit_kills < 3
        do: |
          for beast in ("pit_beetle", "pit_hen", "pit_cock"):
            if not dead(beast) and not angry(beast):
              attack(beast)
    objects:
      - {proto: waymark, at: [46, 57], id: way_out, to: {map: world}}
      # The gate
      - {proto: corporal_furlong, at: [43, 46], id: volunteer, facing: se, holding: pistol, contents: [bandages, knife, {proto: pistol_rounds, count: 9}], if: 'vars.muster in (0, "joined")'}
      - {proto: sandbags, at: [36, 47], description: They are full of brick dust. Everything is.}
      - {proto: sandbags, at: [47, 47]}
      - {proto: fire_barrel, at: [38, 45]}
      - {proto: truck_wreck, at: [55, 63], description: "STROUD & DAUGHTER. WE ARE IN YOUR WALLS."}
      - {proto: fired_bricks, at: [48, 41]}
      - {proto: fired_bricks, at: [33, 41]}
      - {proto: tire_tracks, at: [40, 56]}
      - {proto: tire_tracks, at: [41, 41]}
      # The drill ground
      - {proto: colonel_stroud, at: [40, 25], id: stroud, facing: se, holding: revolver, contents: [bandages, {proto: scrip, count: 18}], if: 'vars.culvert in (0, "scapegoat", "buried") or vars.muster == "joined"'}
      - {proto: kiln_man, at: [44, 24], id: bugler, facing: se, holding: crowbar, if: &standing 'vars.muster in (0, "joined")', on_use: 'say(this, "Twenty years, and he has never sent a man in where he had not been first.")'}
      - {proto: kiln_man, at: [55, 19], id: orderly, facing: se, holding: pistol, if: *standing, on_use: 'say(this, "Nobody goes in by this door. Those are my exact orders.")'}
      - {proto: flagpole, at: [38, 22], description: It was the dining room curtain. The rest is on his shoulders.}
      - proto: crate
        kind: scenery
        at: [37, 26]
        id: soapbox
        name: saluting box
        description: It has been whitewashed. Two footprints are worn in the whitewash.
        on_use: |
          if vars.parade and not dead("stroud") and not angry("stroud"):
            talk("stroud")
          else:
            message("Nobody is listening. It takes a parade.")
      - {proto: ranker, at: [35, 31], facing: nw, holding: spear, if: &drilling 'vars.muster in (0, "joined") and not vars.yard_cleared', on_use: 'say(this, "Is it true that they have gills?")'}
      - {proto: ranker_girl, at: [37, 31], facing: nw, holding: spear, if: *drilling, on_use: 'say(this, "I was going to stay home. Then I heard about the six.")'}
      - {proto: ranker, at: [39, 31], facing: nw, holding: spear, if: *drilling, description: He has L and R chalked on his boots. They are on the wrong feet., on_use: 'say(this, "We get the real rifles on the day.")'}
      - {proto: ranker, at: [41, 31], facing: w, holding: spear, if: *drilling, on_use: 'say(this, "Somebody in our tent cries all night. I am not saying who.")'}
      - {proto: ranker_girl, at: [43, 31], facing: nw, holding: spear, if: *drilling, on_use: 'say(this, "The Colonel gives us half his ration. He thinks we cannot count.")'}
      - {proto: ranker_girl, at: [36, 34], facing: nw, holding: spear, if: *drilling, on_use: 'say(this, "Aim where you like with Number Four. It has its own ideas.")'}
      - {proto: ranker, at: [38, 34], facing: nw, holding: spear, if: *drilling, on_use: 'say(this, "The old clay store is out of bounds. It sweats.")'}
      - {proto: ranker, at: [42, 34], facing: nw, holding: spear, if: *drilling, on_use: 'say(this, "Mam thinks that I am staying with Ned. Ned is behind me.")'}
      - {proto: litter, at: [38, 31], if: &gone 'vars.muster not in (0, "joined")'}
      - {proto: spear, at: [41, 32], if: *gone}
      - {proto: footprints, at: [40, 29]}
      - {proto: footprints, at: [36, 36], facing: sw}
      - {proto: street_lamp, at: [32, 23]}
      - {proto: fire_barrel, at: [46, 30]}
      - proto: notice_board
        at: [31, 30]
        id: roster
        name: duty roster
        description: It is all in the Colonel's square capitals.
        on_use: |
          message("SUNDAY NIGHT. GATE: CPL FURLONG. Then, squeezed in, in Monday's ink: AND PTE BRACK. STORES: TULL (ASLEEP). KILNS: NOT LIT.")
          note("The duty roster, in Stroud's writing, has Wick Brack on the gate on Sunday night. His name was added later.")
          vars.clue_roster = True
      # The kilns
      - {proto: kiln, at: [21, 12], name: Faith, description: The oldest of the three. Her flue has fallen in.}
      - proto: kiln
        at: [31, 12]
        id: middle_kiln
        name: Hope
        description: The middle kiln. The ash at one side of her mouth has been raked, and nothing else here has.
        on_use: |
          message("The fire bars are stone cold, and hung with a month of cobweb. No water, no clay, no firing.")
          vars.clue_cold = True
          note("The middle kiln's fire bars are cold, and have a month of cobweb on them.")
          if not vars.clue_saw:
            vars.clue_saw = True
            give("tarry_saw")
            experience(50)
            message("Something has been pushed into the ash pit underneath. It is a new saw.")
            note("A new shop saw was hidden under the middle kiln. It has tar in its teeth and blood on its handle.")
      - {proto: kiln, at: [41, 12], name: Charity, description: She did the chimney pots. Something is nesting in her spyhole.}
      - {proto: hatch, at: [26, 18], id: stoke_hatch, name: stokehole hatch, description: A smell of warm raisins comes up it., to: {level: flues, at: [14, 37]}}
      - {proto: hatch, at: [46, 19], name: magazine hatch, description: It opens from below.}
      - {proto: smoke, at: [46, 19], if: vars.flue_smoked}
      - {proto: kiln_man, at: [43, 20], facing: se, if: 'vars.flue_smoked and not vars.muster and not dead("powder_sentry")', name: smoked sentry, description: He is black from the belt up., combat: {team: ranks, flees: 100}, on_use: 'say(this, "I am not going back down until it has stopped.")'}
      - {proto: lantern, at: [28, 17]}
      - {proto: lantern, at: [34, 16]}
      - {proto: lantern, at: [51, 19]}
      - {proto: lantern, at: [62, 16]}
      - {proto: ore_cart, at: [36, 18], description: It holds the company's entire stock of helmets. They are flowerpots.}
      - {proto: green_bricks, at: [26, 12], facing: sw}
      - {proto: green_bricks, at: [36, 12], facing: sw}
      - {proto: trough, at: [50, 22], description: The tempering trough. A spider has crossed it on foot.}
      - {proto: tanker, at: [33, 58], facing: sw, description: "Stroud has had it scrubbed, to bring the first load home in. It has a ribbon on."}
      - {proto: road_barrier, at: [46, 52], description: HALT AND BE RECOGNISED. Everybody has known everybody since birth.}
      - {proto: fired_bricks, at: [15, 16]}
      - {proto: fired_bricks, at: [14, 12], facing: sw}
      - {proto: fired_bricks, at: [65, 17]}
      - {proto: fired_bricks, at: [65, 10], facing: sw}
      - {proto: rubble, at: [26, 8], name: wasters, description: Bricks that came out wrong. Some are quite expressive.}
      - {proto: rubble, at: [36, 8]}
      - {proto: scorch, at: [31, 17]}
      - {proto: scorch, at: [41, 17]}
      - proto: well
        at: [28, 23]
        id: works_well
        name: works well
        description: Two hundred feet, and dry for the last hundred and ninety-nine. Nothing has ever been got back out of it.
        on_use: |
          if vars.bolts != "taken":
            message("It says your name back to you, thirstily.")
          elif not vars.powder_spoilt:
            message("Not yet. They will search everybody once the bolts are missed, and the dynamite is still dry.")
          elif not dead("stroud") and vars.muster in (0, "joined") and sees("stroud"):
            message("Stroud is looking this way. Sneak, or get the well between you.")
          else:
            vars.bolts = "sunk"
            sound("drop")
            message("Twelve bolts go down the well, ringing all the way like a wedding.")
            if not vars.muster or (vars.muster == "joined" and not vars.tally_blood):
              experience(150 if vars.muster else 350)
              vars.muster = "disarmed"
              vars.parade = 0
              pass_time(60)
              message("At inspection Stroud opens the magazine, and is down there a long time. By the end of the hour somebody's mother has come for them, and then it is a rout.")
              complete("The Volunteers", "The dynamite is spoilt and the bolts are down the well. The Volunteers have gone home, there being nothing to volunteer with.")
              if started("Mile Forty") and not vars.culvert:
                quest("Mile Forty", "There will be no more parades. Whatever I find out, I can still put it to Stroud in private.")
      # The stores and the range
      - {proto: quartermaster_tull, at: [24, 27], id: tull, facing: sw, if: 'not vars.tull_wronged and not vars.yard_cleared and (not vars.culvert or vars.muster == "joined")', contents: [moonshine, spear, lockpicks], wares: [{proto: scrip, count: 110}, {proto: pistol_rounds, count: 24}, {proto: rifle_rounds, count: 10}, {proto: bandages, count: 4}, {proto: canteen, count: 2}, firebomb]}
      - proto: desk
        at: [24, 30]
        id: stores_book
        name: stores book
        description: It lies open on a trestle, to show that there is nothing to hide.
        on_use: |
          message("Saturday: 'Saw, 1, from Tace, signed O. Tull.' Every night: 'Sugar, 4 lb, for morale.'")
          vars.clue_chit = True
          note("Quartermaster Tull bought a new saw in Tallow, the day before the culvert was cut.")
      - {proto: crate_stack, at: [22, 21], description: "BOOTS, LEFT."}
      - {proto: lantern, at: [22, 30]}
      - {proto: sandbags, at: [28, 37], facing: sw, id: range_rest, name: range rifle, description: Number Four lies chained across the sandbags., dialogue: range_rifle}
      - {art: kit/items/rifle.frm, at: [29, 37], offset: [18, -20], blocks: false, name: Number Four, description: It is on a short chain., dialogue: range_rifle}
      - {proto: ammo_box, at: [30, 39], description: Eleven spent cases and a tooth.}
      - proto: drill_dummy
        at: [17, 36]
        id: range_target
        name: target
        facing: sw
        description: The plate is unmarked. There are forty holes in the bricks behind, all above its left shoulder as you look at it.
        on_use: message("The plate is unmarked. All forty holes are high and to the left, and close enough to cover with a hat.")
      - {proto: drill_dummy, at: [16, 33], facing: sw}
      - {proto: drill_dummy, at: [22, 33], facing: sw, description: It has been bayoneted once and then apologised to.}
      - {proto: fired_bricks, at: [13, 33], facing: sw}
      - {proto: fired_bricks, at: [13, 36], facing: sw}
      - {proto: straw, at: [19, 36]}
      # The sawyer's yard and the tents
      - {proto: hanne_brack, at: [54, 25], id: hanne, facing: e, if: 'not vars.hanne_wronged and not vars.yard_cleared and (not vars.culvert or vars.muster == "joined")'}
      - proto: sawhorse
        at: [57, 24]
        id: sawhorse
        description: Hanne Brack's. Her saw hangs on it.
        on_use: |
          message("Her own saw is four feet long and sharp as a cat. Every log here was cut at one stroke, and is as smooth as cheese.")
          note("Hanne Brack has a fine saw of her own, and never starts a cut twice.")
      - proto: barrel_rusty
        at: [57, 28]
        id: sawdust
        name: sawdust bin
        description: Green sawdust and old sacks. A notice says NOT FOR THE STOVE, IT SMOKES.
        on_use: |
          if has("sawdust_sack") or vars.flue_smoked:
            message("You have had all the sawdust that you need.")
          else:
            give("sawdust_sack")
      - {proto: stump, at: [61, 24], description: Cut clean at one stroke.}
      - {proto: stump, at: [60, 27]}
      - {proto: stump, at: [62, 26]}
      - {proto: cart, at: [64, 22], description: "Forty broom heads, surplus to the war."}
      - {proto: straw, at: [56, 26]}
      - {proto: wick_brack, at: [49, 34], id: wick, facing: e, if: 'not vars.yard_cleared and (not vars.culvert or vars.muster == "joined")'}
      - {proto: tent, at: [56, 32], description: "Two blankets. One is worn through at the knees, and the other has tar on it."}
      - {proto: tent, at: [63, 33], facing: sw, description: Six sleep in it. One has brought a knitted rabbit.}
      - {proto: tent, at: [63, 39], facing: sw, description: The sick tent. It is mostly feet.}
      - {proto: campfire, at: [55, 38]}
      - {proto: bench, at: [52, 37], facing: sw, description: "Initials, in pairs. They have been told that it might be their last week."}
      - {proto: stool, at: [57, 40]}
      - {proto: bedroll, at: [58, 37], description: A letter under it begins IF YOU ARE READING THIS and has got no further.}
      - {proto: clothesline, at: [53, 42], description: "Socks, with name tapes."}
      - {proto: outhouse, at: [71, 36], description: OFFICERS. There is one.}
      # The clay pit
      - {proto: pit_ironback, at: [12, 48], id: pit_beetle, facing: sw}
      - {proto: pit_strider, at: [20, 52], id: pit_hen, facing: sw}
      - {proto: pit_strider, at: [18, 57], id: pit_cock, facing: w}
      - proto: ore_cart
        at: [31, 50]
        id: clay_tub
        facing: sw
        if: not vars.tub_loosed
        description: Half a ton of clay at the head of the ramp, held by one chock. A strider is standing at the bottom.
        on_use: |
          if not vars.pit_job:
            message("The chock is loose, and a bird is standing just where the tub would go. You leave it for now.")
          else:
            vars.tub_loosed = True
            open("pit_gate")
            sound("explosion")
            if not dead("pit_hen"):
              kill("pit_hen")
              experience(90)
              message("The tub goes down the ramp like a bad decision. The strider has time to look interested.")
      - {proto: ore_cart, at: [17, 51], facing: sw, if: vars.tub_loosed, description: There are feathers in the wheels.}
      - {proto: green_bricks, at: [23, 55], blocks_shots: false}
      - {proto: green_bricks, at: [23, 58], blocks_shots: false}
      - {proto: boulder, at: [10, 45], name: spoil heap, description: Clay too poor for bricks. Tallow's cups are made of it.}
      - {proto: boulder, at: [18, 45], facing: e}
      - {proto: cattle_skull, at: [15, 53]}
      - {proto: winch, at: [23, 46], description: It hauled the tubs up. The rope went for bootlaces.}
      - {proto: blood_stain, at: [22, 53]}
      - {proto: reeds, at: [16, 58]}
      - {proto: reeds, at: [10, 53]}
      - {proto: lantern, at: [27, 55]}
      - {proto: dead_tree, at: [70, 50]}
      - {proto: windmill, at: [9, 15], description: It turned the pug mill. Now it turns.}
    scatter:
      - {protos: [cactus, boulder, scrub, prickly_pear, rocks], on: [sand], at: [0, 0], size: [76, 8], count: 14}
      - {protos: [scrub, prickly_pear, rocks], on: [sand], at: [0, 62], size: [76, 4], count: 16}
      - {protos: [scrub, dry_grass, dry_grass, pebbles], on: [dirt], count: 170}
      - {protos: [brick_chips, brick_chips, pebbles], on: [gravel, dirt, cave], at: [8, 8], size: [60, 52], count: 110}

  - name: flues
    description: Soot, old heat, and somewhere a man trying not to cough.
    experience: 50
    light: {ambient: 80, color: "#ffd8c0"}
    ambience: cave
    place:
      - {prefab: works_flues, at: [0, 0]}
