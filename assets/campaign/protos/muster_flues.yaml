# Under the Brickworks' kilns: the stokehole, which is open to all, and the long flue, the gallery and the magazine, which are not.
format: 1
prefabs:
  works_flues:
    rooms:
      # The stokehole
      - at: [10, 32]
        size: [15, 15]
        walls: brick
        floor: pavement
        objects:
          - {proto: ladder, at: [3, 1], id: stoke_ladder, to: {level: yard, at: [27, 20]}}
          - {proto: stove, at: [8, 1], id: firebox, name: firebox, description: Three chains go up from it into the dark., dialogue: stokehole}
          - {proto: smoke, at: [8, 1], offset: [0, -30], if: vars.flue_smoked}
          - proto: still
            at: [1, 5]
            facing: sw
            id: tulls_still
            description: The worm has burst and been bound up with the other half of Tull's rag.
            on_use: |
              message("The run is chalked on the boiler: 'Sunday, dusk to dawn. Burst at three. O.T.' The rag on the pipe matches the one on his hand.")
              note("Tull keeps a still in the stokehole. It ran all Sunday night, and burst.")
              vars.clue_still = True
          - proto: bathtub
            at: [2, 8]
            facing: sw
            id: mash_tub
            name: mash tub
            description: Twenty rations of water, going quietly bad. There are jars beside it.
            on_use: |
              if has("mash_jar") or vars.powder_spoilt:
                message("It winks at you.")
              else:
                give("mash_jar")
          - proto: workbench
            at: [7, 7]
            id: potters_bench
            name: Stroud's bench
            description: Brick moulds, and under a cloth something smaller.
            on_use: |
              message("Five little lamps, pierced with stars, all cracked in the firing. One is scratched underneath: FOR POSY, WHO DOES NOT LIKE THE DARK. A sixth ring in the dust has no lamp on it.")
              note("Stroud made a clay lamp, pierced with stars, for his daughter Posy.")
              vars.clue_posy = True
          - {proto: lantern, at: [5, 1]}
          - {proto: lantern, at: [10, 6]}
          - {proto: crate_stack, at: [1, 2], facing: sw, description: "SUGAR, FOR MORALE."}
          - {proto: stool, at: [7, 9], description: It is worn to fit Tull.}
          - {proto: fired_bricks, at: [11, 1]}
          - {proto: scorch, at: [8, 3]}
          - {proto: stain, at: [3, 8]}
      # The gallery
      - at: [24, 18]
        size: [29, 21]
        walls: brick
        floor: pavement
        doors:
          - {at: [0, 16], id: iron_door, proto: blast_door, name: iron door, description: "MAGAZINE. WHISTLE OR BE SHOT. Through the crack you can see a man, looking straight at the crack."}
        objects:
          - {proto: flue_sentry, at: [8, 13], id: gallery_sentry, facing: e, holding: pistol, if: &standing 'vars.muster in (0, "joined")', contents: [jerky]}
          - {proto: fire_barrel, at: [6, 10]}
          - {proto: sandbags, at: [5, 13], facing: sw}
          - {proto: stool, at: [9, 11], description: He is not allowed to sit on it. It is there to be resisted.}
          - {proto: flue_sentry, at: [23, 9], id: rack_sentry, facing: se, holding: spear, if: *standing, name: armourer's mate, description: "He answers for twelve rifles, and his lips never stop moving.", contents: [bolt_cage_key]}
          - {proto: works_rack, at: [4, 1]}
          - {proto: works_rack, at: [7, 1]}
          - {proto: works_rack, at: [10, 1]}
          - {proto: lantern, at: [13, 1]}
          - {proto: table, at: [4, 6], description: "Twelve labels, each with a name and a next of kin."}
          - {proto: green_bricks, at: [13, 5], facing: sw}
          - {proto: green_bricks, at: [13, 8], facing: sw}
          - {proto: green_bricks, at: [13, 11], facing: sw}
          - {proto: green_bricks, at: [17, 12]}
          - {proto: bunk, at: [17, 2], description: They take it in turns. It has not been cold for a fortnight.}
          - {proto: crate_stack, at: [1, 3], facing: sw, description: Bandages. There are a great many more of these than of cartridges.}
          - {proto: straw, at: [16, 7]}
          - {proto: lantern, at: [19, 9]}
          - {proto: ore_cart, at: [2, 8], description: "It has been fitted with a shield, and named HESTER."}
          - {proto: lantern, at: [27, 10]}
          - proto: workbench
            at: [24, 2]
            id: bolt_tray
            name: tray of bolts
            description: Twelve rifle bolts in an egg tray.
            on_use: |
              if vars.bolts:
                message("An egg tray.")
              else:
                vars.bolts = "taken"
                sound("pick_up")
                experience(150)
                message("You roll the twelve bolts in a sock, so that they do not chime.")
                if not vars.muster:
                  quest("The Volunteers", "I have the rifles' bolts. They should go down the works well, in the yard" + (", while Stroud is not looking." if vars.powder_spoilt else ", once the dynamite in the old clay store is spoilt."))
          - {proto: ammo_box, at: [27, 2], contents: [{proto: rifle_rounds, count: 8}], description: It is all that they have. It comes to less than one each.}
      # The long flue
      - at: [24, 38]
        size: [29, 12]
        walls: brick
        floor: cave
        doors:
          - {at: [0, 4], id: flue_door, proto: plank_door, name: flue door, description: It is for the sweep. Somebody has wired a shotgun shell to the latch., trap: {damage: [3, 7], modifier: 25}}
        doorways: [[19, 0]]
        objects:
          - {proto: rubble, at: [6, 2], description: The roof of the flue. It came down to see what was going on.}
          - {proto: rubble, at: [18, 6]}
          - {proto: glow_fungus, at: [10, 1]}
          - {proto: lantern, at: [22, 1]}
          - {proto: hydrant, at: [25, 1], id: speaking_tube, name: speaking tube, description: The burners used it to ask for more coal. It is muttering., dialogue: speaking_tube}
          - {proto: rubble, at: [23, 5]}
          - {proto: glow_fungus, at: [15, 1]}
          - {proto: seated_bones, at: [3, 1], name: sweep, description: "He sat down for a minute, in Stroud's grandfather's time."}
          - {proto: glow_fungus, at: [3, 6]}
          - proto: barrel_rusty
            at: [12, 2]
            id: tripwire
            name: drum of tins
            description: A wire runs from it across the flue, at the height of a shin.
            on_use: |
              if not vars.wire_cut:
                vars.wire_cut = True
                experience(75)
              message("You unhook the wire and lay it down like a sleeping baby.")
          - {proto: footprints, at: [8, 5]}
          - {proto: scorch, at: [15, 4]}
          - {proto: scorch, at: [24, 4]}
      # The old clay store
      - at: [52, 24]
        size: [13, 15]
        walls: brick
        floor: planks
        doors: [{at: [0, 8], id: magazine_door, proto: plank_door, name: clay store door, description: "NO SMOKING. There is a vent over it, from the flues, and a man's breathing behind it."}]
        objects:
          - {proto: flue_sentry, at: [4, 8], id: powder_sentry, facing: e, holding: pistol, if: 'not vars.flue_smoked and vars.muster in (0, "joined")'}
          - {proto: crate_stack, at: [6, 4], id: dynamite_box, name: dynamite, description: "It says KEEP DRY, which has not been difficult.", dialogue: powder_kegs}
          - {proto: ladder, at: [9, 1], id: magazine_ladder, to: {level: yard, at: [47, 20]}}
          - {proto: barrel, at: [2, 1], description: Fuse. It has been cut to lengths by somebody who cannot run very fast.}
          - {proto: shelf, at: [4, 1], description: Five coffin plates in brick. They have been fired already.}
          - {proto: smoke, at: [3, 6], if: vars.flue_smoked}
          - {proto: smoke, at: [8, 9], if: vars.flue_smoked}
          - {proto: fired_bricks, at: [9, 12]}
          - {proto: straw, at: [6, 7]}
        lights: [{at: [6, 6], radius: 7, intensity: 70, color: "#b8d0ff"}]
    walls:
      - style: fence
        path: [[44, 19], [44, 25], [51, 25]]
        doors: [{at: [48, 25], id: bolt_cage, name: bolt cage, key: bolt_cage_key, lock: 0, trap: {damage: [4, 8], modifier: 15}, description: A padlock and a mousetrap. The mousetrap has been improved.}]
    lights:
      - {at: [22, 35], radius: 4, intensity: 80, color: "#ff6040"}
      - {at: [22, 42], radius: 4, intensity: 80, color: "#80f0a0"}
    triggers:
      - at: [21, 33]
        size: [3, 12]
        once: true
        if: not vars.muster
        do: message("Two doors. Behind the iron one a sentry clears his throat. Behind the small one there is only a draught.")
      - at: [28, 39]
        size: [3, 10]
        once: true
        if: not vars.wire_cut
        do: message("Ahead, by a drum, something at shin height has no soot on it.")
      - at: [38, 39]
        size: [1, 10]
        if: not vars.wire_cut
        do: |
          vars.wire_cut = True
          sound("shotgun_shot")
          hurt(min(6, stat("hit_points") - wounds() - 1))
          message("A wire, a bang, and a drum of tins. Boots come a few steps nearer, and stop.")
          if not dead("gallery_sentry") and vars.muster in (0, "joined"):
            walk("gallery_sentry", 37, 33)
      - at: [40, 39]
        size: [2, 10]
        once: true
        if: vars.muster in (0, "joined") and not dead("gallery_sentry") and not dead("rack_sentry")
        do: |
          message("Through the arch: 'Do you think it hurts, Perce?' 'Colonel says not if you are running.' 'Which way?'")
          message("One of them is facing this doorway. A speaking tube runs from the flue to where he stands.")
    scatter:
      - {protos: [brick_chips, scorch, stain, pebbles], on: [pavement, cave], count: 50}
