# The two indoor levels of maps/office.yaml.
#   vars.tea_rung       the Serjeant is in the canteen, until the player next comes to this floor
#   vars.librarian_off  the gun in the stacks has been switched off
format: 1
prefabs:
  four_stacks:
    objects:
      - {proto: office_stack, at: [0, 0]}
      - {proto: office_stack, at: [2, 0], facing: 1}
      - {proto: office_stack, at: [4, 0], facing: 2}
      - {proto: office_stack, at: [6, 0]}

  board_offices:
    rooms:
      # The canteen
      - at: [10, 10]
        size: [15, 17]
        walls: brick
        floor: pavement
        objects:
          - {proto: hatch, at: [3, 9], id: stacks_hatch, name: hatch to the stacks, description: STORES AND RECORDS. QUIETLY., to: {level: stacks, at: [14, 13]}}
          - {proto: stove, at: [2, 1], description: It is fed on the correspondence of the last century.}
          - {proto: table, at: [7, 3], name: servery, description: "Today, peaches. The word is painted on."}
          - {proto: shelf, at: [6, 1], description: "Twelve cups, each with a job title."}
          - {proto: fridge, at: [9, 1], description: Nothing in it is cold. Everything in it is labelled., contents: [canned_food]}
          - {proto: barrel, at: [11, 1], name: tea urn, description: Piped from the roof tank. The tea leaves are an heirloom.}
          - {proto: table, at: [8, 9], description: "Forty-two spoons, in rows. The Treasurer's own bowl is a saucer."}
          - {proto: stool, at: [10, 10]}
          - {proto: stool, at: [6, 10]}
          - proto: radio_set
            at: [1, 5]
            facing: sw
            id: tea_bell
            name: tea bell
            description: It rings in the waiting hall. The Serjeant has never been known to miss it.
            on_use: |
              sound("switch")
              if dead("serjeant") or angry("serjeant"):
                message("It rings in the hall. Nobody comes.")
              else:
                if not vars.tea_ever:
                  experience(75)
                vars.tea_ever = True
                vars.tea_rung = True
                walk("serjeant", 15, 16)
                message("A bell rings in the hall. 'Already?' says the Serjeant, on his way. 'Where does the day go?'")
        lights: [{at: [7, 6], radius: 8, intensity: 70, color: "#ffd8a0"}]
      # The boardroom
      - at: [24, 10]
        size: [25, 17]
        walls: brick
        floor: planks
        doorways: [[0, 7], [24, 7], [12, 16]]
        objects:
          - {proto: long_table, at: [10, 7], name: board table, description: Each place has two hollows worn in it by elbows.}
          - {proto: long_table, at: [14, 7], name: board table, description: One biscuit is under a glass cover. It is the subject of item six.}
          - {proto: seated_bones, at: [6, 7], facing: sw, id: chairman, name: The Chairman, description: He has the floor., dialogue: office_chairman}
          - {proto: thrale, at: [8, 5], id: thrale, facing: se, contents: [board_seal, thrales_key]}
          - {proto: inchbald, at: [12, 5], id: inchbald, facing: se}
          - {proto: ockenden, at: [13, 10], id: ockenden, facing: nw}
          - {proto: chair, at: [10, 4], description: The Secretary's. It has no cushion; she had it minuted away.}
          - {proto: chair, at: [14, 4], description: It is always either warm or about to be.}
          - {proto: chair, at: [18, 7], description: It is always either warm or about to be.}
          - {proto: notice_board, at: [20, 2], id: office_agenda, name: agenda, description: It has been gone over in ink where it faded., dialogue: office_agenda}
          - proto: notice_board
            at: [1, 3]
            facing: sw
            id: office_frame
            name: framed resolution
            description: The only resolution of the first meeting, in gilt.
            on_use: |
              message("'RESOLVED, to adjourn for Lunch.' It is thought to be a figure of speech. The minute that led up to it is in the stacks.")
              note("The founders' only resolution was to adjourn for lunch.")
          - {proto: office_stack, at: [6, 1], description: "The minutes of this meeting, volumes 1 to 300."}
          - {proto: office_stack, at: [8, 1], description: "Volumes 301 to 600. 'The Chairman continued.'"}
          - {proto: office_stack, at: [14, 1], description: "Volumes 601 to 900. Births are entered under Matters Arising."}
          - {proto: office_stack, at: [16, 1], description: "Blank volumes, enough for two more Secretaries. Miss Thrale has no daughter."}
          - {proto: floor_lamp, at: [3, 1]}
          - {proto: floor_lamp, at: [11, 1]}
          - {proto: floor_lamp, at: [22, 1]}
          - {proto: rug, at: [21, 7], description: A path is worn across it to each door.}
          - {proto: rug, at: [3, 8]}
        lights: [{at: [12, 8], radius: 9, intensity: 80, color: "#ffc888"}]
      # The members' room
      - at: [48, 10]
        size: [15, 17]
        walls: brick
        floor: planks
        objects:
          - {proto: pomfret, at: [7, 5], id: pomfret, facing: se}
          - {proto: sofa, at: [7, 1], description: The sickbed. It has a bookmark in it.}
          - {proto: floor_lamp, at: [5, 1]}
          - {proto: cabbages, at: [2, 4], offset: [0, -10], name: seedlings, description: They are doing better than the District., on_use: &beans "vars.saw_beans = True; message('A rubber tube leads from the bath to a row of beans, trained up red tape. The tags are in the hand of the Alderman.')"}
          - proto: bathtub
            at: [2, 4]
            facing: sw
            id: pomfrets_bath
            name: Alderman's bath
            description: There is something green in it.
            on_use: *beans
            on_look: *beans
          - {proto: maize, at: [1, 2], name: bean plant, description: The tag says GERALD., on_use: *beans, on_look: *beans}
          - {proto: maize, at: [3, 2], name: bean plant, description: The tag says YOUNG GERALD., on_use: *beans, on_look: *beans}
          - {proto: bunk, at: [2, 11], description: "Members sleep in turns too, so that the meeting is never left alone."}
          - {proto: footlocker, at: [10, 1], name: properties box, description: "A crutch, a sling and a bandage for either foot.", contents: [{proto: bandages, count: 2}]}
          - {proto: table, at: [9, 9], description: "A game of patience, passed down unfinished."}
          - {proto: rug, at: [6, 6]}
      # The drawing office
      - at: [10, 26]
        size: [15, 19]
        walls: brick
        floor: planks
        doorways: [[7, 0], [14, 8]]
        objects:
          - {proto: table, at: [6, 9], name: map table, description: "The District in nine colours. It has lakes, a zoo and a coast in the wrong place."}
          - {proto: desk, at: [4, 1], description: Forty pencils. He sharpens them for the field every spring.}
          - {proto: cabinet, at: [10, 1], name: plan chest, description: "Sheet nine, the basement. A note says that the bookcase behind the Librarian is not fixed to anything."}
          - {proto: shelf, at: [1, 6], facing: sw, description: "Jars of soil, all from the window box."}
          - {proto: stool, at: [4, 8]}
          - {proto: floor_lamp, at: [1, 9]}
          - {proto: bed, at: [2, 12], name: camp bed, description: For site visits.}
          - {proto: lantern, at: [9, 3]}
          - {proto: notice_board, at: [1, 3], facing: sw, name: rain chart, description: It is ruled for a hundred years and has two dots on it.}
          - {proto: crate, at: [9, 7], description: "A theodolite, in its original straw."}
          - {proto: rug, at: [6, 4], description: He has contoured it.}
      # The waiting hall
      - at: [24, 26]
        size: [25, 19]
        walls: brick
        floor: pavement
        doorways: [[12, 18]]
        windows: [[6, 18], [18, 18]]
        objects:
          - {proto: office_door, at: [12, 18], id: office_out, description: It opens quite easily from this side., to: {level: forecourt, at: [28, 25], facing: se}}
          - {proto: desk, at: [6, 5], name: enquiry desk, description: "A bell, with a sock on it."}
          - {proto: linnet, at: [8, 4], id: linnet, facing: se}
          - {proto: under_porter, at: [4, 3], id: cyril, facing: se, holding: knife, description: He carries the letter opener., contents: [bandages], on_use: 'say(this, "Lost property. Nobody comes, so nothing gets lost. It is a good record.")'}
          - {proto: locker, at: [2, 1], id: lost_property, name: lost property, description: Left by the last deputation., locked: true, key: porters_key, contents: [grenade, injector]}
          - {proto: terminal, at: [8, 1], id: office_wire, name: teleprinter, description: It is the only thing here that has come from outside today., dialogue: office_wire}
          - {proto: pigeonholes, at: [5, 1], name: pigeonholes, description: "Forms for requesting forms. They are out of the one for requesting those."}
          - {proto: notice_board, at: [18, 1], id: office_orders, name: Standing Orders, description: "Twenty of them, the last behind a calendar.", dialogue: office_orders}
          - {proto: desk, at: [16, 4], id: office_attendance, name: attendance book, description: It lies open on a desk of its own., dialogue: office_attendance}
          - {proto: floor_lamp, at: [14, 1]}
          - {proto: ledger, kind: scenery, flat: false, at: [16, 4], offset: [0, -20], name: attendance book, description: It is open at today., dialogue: office_attendance}
          - {proto: serjeant, at: [18, 8], id: serjeant, facing: sw, holding: spear, contents: [porters_key, {proto: scrip, count: 30}]}
          - {proto: bench, at: [14, 12], description: "For the public. It is dusted daily, and as good as new."}
          - {proto: bench, at: [18, 12], description: "For the public, should the other fill up."}
          - {proto: office_pillar, at: [5, 11], description: "A line is painted on it at the height of the reservoir, by year. The last is on the floor."}
          - {proto: vending_machine, at: [1, 12], facing: sw, name: water cooler, description: OUT OF ORDER. It is the only thing here that is allowed to be.}
          - {proto: complaints_gun, at: [10, 2], id: complaints, facing: se}
          - {proto: stain, at: [11, 6]}
          - proto: hydrant
            at: [9, 12]
            id: office_stopcock
            name: stopcock
            description: ROOF TANK OVERFLOW. The pipe runs across the ceiling, and stops over the Complaints window.
            on_use: |
              if dead("complaints"):
                message("That is a week's tea on the floor already.")
              elif not angry("complaints"):
                message("It would drown the Complaints gun, and the porters would call that an emergency. You leave it until there is one.")
              else:
                experience(100)
                message("The roof tank comes down on Complaints, which says that it is sorry you feel that way, and bursts.")
                kill("complaints")
          - {proto: rug, at: [12, 12]}
        lights: [{at: [12, 7], radius: 11, intensity: 70, color: "#f0f0ff"}]
      # The Secretary's room
      - at: [48, 26]
        size: [15, 19]
        walls: brick
        floor: planks
        doors: [{at: [0, 7], id: thrales_door, description: SECRETARY. KNOCK AND GO AWAY.}]
        objects:
          - proto: safe
            at: [5, 1]
            id: seal_safe
            name: Secretary's safe
            description: A hatpin has been set in the keyhole, point outward.
            key: thrales_key
            lock: 10
            trap: {damage: [2, 5], modifier: 20}
            contents: [board_seal, {proto: scrip, count: 40}]
          - proto: desk
            at: [8, 5]
            id: thrales_desk
            description: "One drawer is not quite shut."
            on_use: |
              message("Forty years of letters to the Registrar, none sent. The top one says, 'You are quite right, and I am so sorry. Yours ever,' and she has not known what to put.")
          - {proto: chair, at: [8, 3]}
          - {proto: cabinet, at: [2, 1], description: "Apologies, received and forthcoming."}
          - {proto: office_stack, at: [10, 1], description: "Shorthand manuals, and one novel, with the ending cut out."}
          - {proto: bed, at: [3, 12], description: "Narrow, and made with a ruler."}
          - {proto: floor_lamp, at: [7, 1]}
          - {proto: rug, at: [6, 8]}
    triggers:
      - at: [44, 31]
        size: [2, 6]
        once: true
        if: not angry("serjeant") and not dead("serjeant") and not vars.tea_rung and not vars.board
        do: say("serjeant", "Not that door. I can see you, you know. I'm known for it.")
      - at: [48, 32]
        size: [3, 3]
        if: not angry("serjeant") and not dead("serjeant") and not vars.tea_rung and vars.board != "quorum" and sees("serjeant")
        do: &evict |
          message("The Serjeant: 'Stranger in the precincts! That's ten scrip and the pavement. If you must creep about, have the manners to do it behind me, or at teatime.'")
          take("scrip", min(10, count("scrip")))
          go("office_out")
      - at: [25, 11]
        size: [3, 15]
        once: true
        if: not vars.office_admitted and not vars.porter_blood and not vars.board
        do: |
          say("thrale", "Whoever that is must have been let in, or they would not be here.")
          message("The members pay you no heed. The Serjeant, out in the hall, might: keep behind him, or find him something better to do.")
      - at: [43, 27]
        size: [5, 17]
        if: not vars.office_admitted and not vars.board and not angry("serjeant") and not dead("serjeant") and not vars.tea_rung and sees("serjeant")
        do: *evict

  board_basement:
    rooms:
      # The stores
      - at: [10, 10]
        size: [15, 17]
        walls: brick
        floor: pavement
        objects:
          - {proto: ladder, at: [3, 1], id: stacks_ladder, description: Up to the canteen., to: {level: offices, at: [14, 20]}}
          - proto: crate_stack
            at: [8, 2]
            id: office_tins
            name: stores
            description: "PEACHES, 200 YEARS. The stack sways a little in the draught from the ladder."
            on_use: &tins |
              vars.saw_tins = True
              message("You lift a case with one finger. Every tin has been emptied, washed and soldered shut. Each case is certified full by the Treasurer.")
          - {proto: crate_stack, at: [11, 2], name: stores, description: It rings when you walk past., on_use: *tins}
          - {proto: crate_stack, at: [2, 7], facing: sw, name: stores, description: It rings when you walk past., on_use: *tins}
          - {proto: crate_stack, at: [2, 10], facing: sw, name: stores, description: It rings when you walk past., on_use: *tins}
          - {proto: table, at: [7, 7], description: "A soldering iron, still warm, and a woman's thimble."}
          - {proto: lantern, at: [5, 2]}
      # The post room
      - at: [10, 26]
        size: [15, 17]
        walls: brick
        floor: planks
        doorways: [[7, 0]]
        objects:
          - {proto: workbench, at: [6, 7], id: warrant_press, name: warrant press, description: "It has been oiled weekly, in case.", dialogue: office_press}
          - proto: pigeonholes
            at: [3, 1]
            id: office_post
            name: outgoing post
            description: Every hole is empty but W.
            on_use: |
              if not vars.found_letter:
                vars.found_letter = True
                give("wicken_letter")
                message("One letter, to a Mr Wicken of Alma Street. It has no stamp.")
                if not done("Ticket two") and not dead("wicken"):
                  quest("Ticket two", "I found an unposted letter to a Mr Wicken. There is a Wicken in the queue outside.")
          - {proto: desk, at: [1, 3], facing: sw, description: "A ready reckoner of postage, to places that are now sand."}
          - {proto: radio_set, at: [9, 1], id: speaking_tube, name: speaking tube, description: "BOARDROOM. The stopper is out, and voices are coming from it.", dialogue: office_tube}
          - {proto: crate, at: [1, 6], description: RETURNED. GONE AWAY. There are ninety thousand of them.}
          - {proto: crate_stack, at: [2, 10], facing: sw, description: Final demands.}
          - {proto: lantern, at: [4, 5]}
      # The stacks
      - at: [24, 10]
        size: [33, 33]
        walls: brick
        doorways: [[0, 6]]
        objects:
          - {proto: librarian, at: [8, 14], id: librarian, facing: sw}
          - proto: breaker_panel
            at: [6, 1]
            id: stacks_breaker
            name: breaker panel
            description: Thirty switches, and every label says OTHER. One feeds the Librarian.
            light: {radius: 4, intensity: 70, color: "#90d0ff"}
            on_use: message("It would take Science or Repair to find the right switch.")
            on_skill: |
              if not angry("librarian"):
                message("The Librarian is quiet enough.")
              elif passed or skill(used) + 15 * vars.breaker_shocks >= 60:
                if not vars.librarian_off:
                  experience(150)
                vars.librarian_off = True
                calm("librarian")
                message("You set the Librarian to half-day closing. It lowers its barrel with a sigh.")
              else:
                vars.breaker_shocks += 1
                message("That one was the Alderman's lamp, by way of your arm. One fewer to try.")
                hurt(min(2, stat("hit_points") - wounds() - 1))
          - {proto: cabinet, at: [17, 1], id: file_d, name: "first meeting, D", description: "D, for Drought.", trap: {damage: [3, 6]}, on_use: message("A card says NOTHING WAS RESOLVED ABOUT DROUGHT.")}
          - {proto: cabinet, at: [20, 1], id: file_f, name: "first meeting, F", description: "F, for Future.", trap: {damage: [3, 6]}, on_use: message("A card says DEFERRED.")}
          - {proto: cabinet, at: [23, 1], id: file_l, name: "first meeting, L", description: "L, for Leaks, Lavatories and Lunch.", contents: [first_minute]}
          - {proto: cabinet, at: [26, 1], id: file_w, name: "first meeting, W", description: "W, for Water.", trap: {damage: [3, 6]}, on_use: message("A card says SEE ELSEWHERE.")}
          - {proto: lantern, at: [21, 3]}
          - {proto: office_stack, at: [10, 1], description: "Complaints, by volume."}
          - {proto: office_stack, at: [12, 1], description: "Replies to complaints. It is one pamphlet, and a bookend."}
          - {proto: office_stack, at: [30, 1], description: Rainfall. The last forty years are on one card.}
          - proto: office_stack
            at: [8, 10]
            id: loose_stack
            name: leaning bookcase
            description: It is not fixed to anything, and the Librarian is just the other side.
            on_use: |
              if dead("librarian"):
                message("It has made its point.")
              elif stat("strength") < 6 and not has("crowbar"):
                message("It rocks. It would take Strength 6, or a crowbar.")
              elif not vars.stack_rocked:
                vars.stack_rocked = True
                message("It rocks. One more shove would bring the top shelves down on the Librarian, for good.")
              else:
                sound("explosion")
                experience(100)
                message("Nineteen years of Finance land on the Librarian.")
                kill("librarian")
          - proto: locker
            at: [14, 12]
            id: stationery
            name: stationery cupboard
            description: "WARRANTS, BLANK. Locked, in full view of the Librarian, with a wire on the hinge."
            key: thrales_key
            lock: 20
            trap: {damage: [3, 7], modifier: 20}
            contents: [{proto: blank_warrant, count: 3}]
            on_use: |
              if vars.board_faults >= 3 and vars.forge_errors and not has("blank_warrant") and not vars.board:
                give("blank_warrant")
                message("One more blank has slipped down behind the cupboard.")
          - {proto: lantern, at: [17, 13], description: A reading lamp. Nobody has finished a page by it.}
          - {proto: desk, at: [22, 13], name: reading desk, description: "It has stopped a number of bullets, and could stop more.", blocks_shots: true}
          - proto: queue_bones
            at: [21, 24]
            id: late_reader
            name: late reader
            description: He has a handkerchief half way to his nose, and a notebook.
            dialogue: office_notebook
          - {proto: lantern, at: [23, 25]}
          - {proto: lantern, at: [12, 26]}
          - {proto: lantern, at: [29, 13]}
          - {proto: glow_fungus, at: [2, 22], description: It is living on Appendices.}
          - {proto: glow_fungus, at: [13, 5], description: It is living on Appendices.}
          - {proto: office_stack, at: [1, 25], facing: sw, description: Appendices.}
          - {proto: office_stack, at: [1, 28], facing: sw, description: Appendices to the Appendices.}
      # The strongroom
      - at: [56, 14]
        size: [14, 16]
        walls: bunker
        floor: steel
        doors: [{at: [0, 10], id: strongroom_door, proto: blast_door, key: porters_key, lock: -40, description: "EMERGENCIES ONLY. Behind it, something is adding up."}]
        objects:
          - {proto: auditor, at: [7, 4], id: auditor, facing: se}
          - {proto: crate_stack, at: [4, 7], name: deed boxes, description: "Title to the rain, in perpetuity. Good cover.", blocks_shots: true}
          - proto: locker
            kind: scenery
            at: [5, 1]
            id: emergency_case
            name: emergency case
            description: IN EMERGENCY BREAK GLASS. There is a little hammer, on a chain too short to reach.
            dialogue: office_case
          - {proto: ammo_box, at: [2, 1], id: audit_box, description: AUDIT SUPPLIES., contents: [{proto: pistol_rounds, count: 9}, {proto: rifle_rounds, count: 10}, bandages]}
          - {proto: safe, at: [11, 1], description: "The Contingency Fund. It holds a menu."}
        lights: [{at: [4, 6], radius: 9, intensity: 90, color: "#ffc8a0"}]
      # The coal cellar
      - at: [56, 29]
        size: [14, 14]
        walls: brick
        floor: pavement
        doorways: [[0, 6]]
        objects:
          - {proto: ladder, at: [5, 1], id: coal_ladder, description: Up to the yard., to: {level: forecourt, at: [50, 14]}}
          - {proto: rocks, at: [9, 2], name: coal, description: "The last of it, each lump numbered."}
          - {proto: scorch, at: [8, 4]}
          - {proto: stove, at: [2, 1], name: boiler, description: Cold since item four.}
        lights: [{at: [5, 3], radius: 6, intensity: 70, color: "#fff0d0"}]
    floors:
      - {ground: pavement, at: [24, 10], size: [33, 33]}
      - {ground: planks, at: [34, 30], size: [3, 5]}
      - {ground: planks, at: [38, 11], size: [2, 4]}
    place:
      - {prefab: four_stacks, at: [34, 20]}
      - {prefab: four_stacks, at: [42, 20]}
      - {prefab: four_stacks, at: [48, 20]}
      - {prefab: four_stacks, at: [30, 29]}
      - {prefab: four_stacks, at: [42, 29]}
      - {prefab: four_stacks, at: [48, 29]}
    triggers:
      - at: [50, 30]
        size: [6, 12]
        once: true
        if: angry("librarian") and not dead("librarian")
        do: message("Beyond the bookcases, something is saying 'Shh' to itself. Sneak, and you will see where it looks.")
      - at: [50, 30]
        size: [6, 12]
        once: true
        if: not vars.board and not vars.office_admitted and not vars.porter_blood and not vars.read_notebook
        do: quest("Any other business", "The coal hatch has let me into the stacks, under Head Office. Somebody came this way before me. He is sitting by a lamp, just beyond the coal cellar, with a notebook.")
      - at: [20, 12]
        size: [4, 9]
        once: true
        if: angry("librarian") and not dead("librarian")
        do: message("Beyond the doorway, something is saying 'Shh' to itself. Sneak, and you will see where it looks.")
      - at: [34, 30]
        size: [3, 5]
        once: true
        do: &wire |
          if skill("traps") >= 30 or has("flare"):
            experience(40)
            message("A wire glints across the boards. You unhook it from a shelf of Annual Reports.")
          else:
            sound("body_fall")
            message("A wire across the boards tips a shelf of Annual Reports on you.")
            hurt(min(6, stat("hit_points") - wounds() - 1))
      - {at: [38, 11], size: [2, 4], once: true, do: *wire}
