# One winding cave: the mouth, the fungus pool, the leak, the nest, and the grate into the Headworks.
format: 1
name: The Seep
size: [86, 86]
start: {at: [65, 72], facing: ne}

levels:
  - name: cave
    description: A cold breath comes out of the hill. Somewhere inside, a tap has been left running.
    experience: 100
    light: {ambient: 70, color: "#b8cce0", fade: 5}
    ambience: cave
    on_enter: |
      if in_party("ferrin") and not vars.ferrin_seep_hint:
        vars.ferrin_seep_hint = True
        message("Ferrin: 'Fungus first, then the leak, then the ironbacks. Hug the inside of the bend, or feed them. The grate's past that.'")
    floors:
      - legend: {c: cave, w: water, s: sand, d: dirt, g: gravel}
        grid: |
          ...........................................
          ...........................................
          ............................cc.............
          .........cccccc............ccccccc.........
          .....ccccccccccccccc.....ccccddddcccc......
          .....cccccccccccccccccccccccddddddccc......
          ....ccccccccccccccccccccccccddddddccc......
          ....cccccccccccccccccgggccccddddddccc......
          ....cccccccwwccccccccgggcccccddddccc.......
          ....cccccwwwwccccccccgggccccccccccc........
          ......cccccwwcccccccccccccccccccccc........
          .......ccccccc...cccccccccccccccccc........
          ....................cccc..ccccccccccc......
          ..........................ccccccccccc......
          ..........................ccccccccccc......
          ..........................ccccccccccc......
          ...................cc.....ccccccccc........
          ..............cccccccccccccccccccc.........
          .........cccccccccccccccccccccccc..........
          ........ccccccccccwcccccccggccccc..........
          .......ccwwccccwwwwwcccccggggcccc..........
          .......ccwwccccwwwwwccccccggccccc..........
          ........ccccccccwwwcccccccccccc............
          ..........ccccccccccccccccccc..............
          ..........ccccccccccccccccccc..............
          ..........cccccccccccccccc.................
          ..........ccgggcccccccccc..................
          ..........ccgggcccccccc....................
          ..........ccgggcccc........................
          ...........cccccccc........................
          ............cccccccc.....cc................
          .............ccccccccccccccccccc...........
          .............cccccccccccccccccdddccc.......
          .............ccwwwcccccccccccdddddccc......
          ...........ccccwwwccccccccccddddsssccc.....
          ...........ccwwwwwccccccccccddsssssssc.....
          ...........ccwwwccccccccccccddsssssssc.....
          ............ccccccccccc...cccsssssssss.....
          .............ccccccccc.......ssssssss......
          ...................cc........sssssss.......
          ..............................ssssss.......
          ..............................ssssss.......
          ..............................ssssss.......
    walls:
      - style: cave
        path: [
          [58, 78], [58, 76], [52, 76], [52, 74], [46, 74], [46, 76], [44, 76], [44, 78], [42, 78], [42, 80], [38, 80],
          [38, 78], [26, 78], [26, 76], [24, 76], [24, 74], [22, 74], [22, 68], [26, 68], [26, 62], [24, 62], [24, 60],
          [22, 60], [22, 58], [20, 58], [20, 46], [16, 46], [16, 44], [14, 44], [14, 40], [16, 40], [16, 38], [18, 38],
          [18, 36], [28, 36], [28, 34], [38, 34], [38, 32], [42, 32], [42, 34], [52, 34], [52, 24], [48, 24], [48, 26],
          [40, 26], [40, 24], [34, 24], [34, 22], [28, 22], [28, 24], [14, 24], [14, 22], [12, 22], [12, 20], [8, 20],
          [8, 12], [10, 12], [10, 8], [18, 8], [18, 6], [30, 6], [30, 8], [40, 8], [40, 10], [50, 10], [50, 8], [54, 8],
          [54, 6], [56, 6], [56, 4], [60, 4], [60, 6], [68, 6], [68, 8], [74, 8], [74, 16], [72, 16], [72, 18], [70, 18],
          [70, 24], [74, 24], [74, 32], [70, 32], [70, 34], [68, 34], [68, 36], [66, 36], [66, 44], [62, 44], [62, 46],
          [58, 46], [58, 50], [52, 50], [52, 52], [50, 52], [50, 54], [46, 54], [46, 56], [38, 56], [38, 60], [40, 60],
          [40, 62], [50, 62], [50, 60], [54, 60], [54, 62], [64, 62], [64, 64], [72, 64], [72, 66], [74, 66], [74, 68],
          [76, 68], [76, 76], [74, 76], [74, 78], [72, 78]]
      - style: fence
        path: [[18, 9], [18, 23]]
        doors:
          - at: [18, 14]
            id: grate
            proto: scrap_door
            name: outflow grate
            description: Locked from the far side. It would yield to Lockpick, an arc cutter, or a crowbar in strong hands.
            locked: true
            lock: 10
            on_item:
              arc_cutter: |
                unlock(this)
                message("For once it is used as the maker intended. The hasp drops off, glowing.")
              crowbar: |
                if stat("strength") >= 7:
                  unlock(this)
                  message("The hasp tears out of the rock.")
                else:
                  message("It would take a Strength of 7.")
    exits:
      - {at: [58, 77], size: [17, 2], to: {map: world}}
    lights:
      - {at: [66, 76], radius: 14, color: "#ffe0b0"}
      - {at: [36, 41], radius: 10, intensity: 80, color: "#80d0ff"}
      - {at: [61, 15], radius: 9, intensity: 70, color: "#e0c070"}
      - {at: [16, 14], radius: 7, intensity: 90, color: "#ff5838"}
    triggers:
      - at: [18, 50]
        size: [30, 2]
        once: true
        if: not vars.leak
        do: quest("Nine gallons a minute", "The main is cracked in the Seep. A pipe clamp would close it; so might Repair, or dynamite.")
      - {at: [52, 33], size: [20, 2], once: true, if: not dead("sow"), do: 'message("Ahead, something the size of a cart turns over in its sleep. This would be the place to start sneaking.")'}
      - at: [40, 10]
        size: [2, 18]
        do: |
          message("The drums here are warm, and your teeth taste of coins.")
          irradiate(25)
      # From inside, the grate is only bolted.
      - {at: [16, 12], size: [2, 5], do: unlock("grate")}
    objects:
      # The mouth
      - {proto: waymark, at: [63, 74], id: way_out, to: {map: world}}
      - {proto: cart, at: [67, 67], description: "MESA WATER DISTRICT. Somebody unloaded it in a hurry, a long time ago."}
      - {proto: glow_fungus, at: [58, 66], facing: 1}
      - {proto: cattle_skull, at: [62, 68], description: It smelled the water and got this far.}
      - {proto: barrel_rusty, at: [70, 68]}
      - {proto: footprints, at: [59, 69]}
      - {proto: glow_fungus, at: [53, 64]}
      - {proto: glow_fungus, at: [46, 65], facing: 2}

      # The fungus pool
      - {proto: ripe_fungus, at: [38, 66], id: fungus, facing: 1}
      - {proto: glow_fungus, at: [36, 65], facing: 3}
      - {proto: glow_fungus, at: [38, 70], facing: 4}
      - {proto: glow_fungus, at: [28, 68], facing: 5}
      - {proto: glow_fungus, at: [35, 74]}
      - {proto: stalagmite, at: [41, 72], facing: 2}
      - {proto: glow_fungus, at: [24, 55], facing: 2}

      # The leak
      - {proto: water_main, at: [28, 38]}
      - {proto: water_main, at: [32, 38]}
      - {proto: water_main, at: [36, 38]}
      - {proto: leaking_main, at: [40, 38], id: leak, if: not vars.leak}
      - {proto: water_main, at: [40, 38], if: vars.leak, name: mended main, description: Dry. The pool is already going down.}
      - {proto: smoke, at: [40, 38], offset: [6, -8], if: not vars.leak, name: spray, description: Nine gallons a minute., translucent: steam}
      - {proto: rubble, at: [39, 40], if: vars.leak == "blasted", name: fallen roof, description: Not in the manual.}
      - {proto: main_valve, at: [44, 38], description: It seized before anyone now living was born.}
      - {proto: water_main, at: [48, 38]}
      - {proto: boulder, at: [51, 38]}
      - {proto: boulder, at: [25, 38], facing: 2}
      - proto: settler
        at: [46, 42]
        id: fitch
        name: dead fitter
        description: FITCH, says the shirt. Something broke his leg, and he crawled back to the job.
        dead: true
        recolor: {overalls: "#885828"}
        contents: [fitters_notes, toolkit, {proto: arc_cutter, contents: [{proto: cell, count: 8}]}]
        on_use: vars.found_fitch = True
      - {proto: lantern, at: [47, 40], description: A hundred-year lamp. It has outlasted another owner.}
      - {proto: blood_stain, at: [49, 42]}
      - {proto: blood_stain, at: [56, 38]}
      - {proto: glow_fungus, at: [27, 43], facing: 1}
      - {proto: glow_fungus, at: [39, 45], facing: 3}
      - {proto: glow_fungus, at: [22, 39]}

      # The nest
      - {proto: feeding_rock, at: [65, 28], id: flat_rock}
      - {proto: glow_fungus, at: [58, 32], facing: 4}
      - {proto: glow_fungus, at: [69, 24], facing: 1}
      - {proto: seep_ironback, at: [59, 18], id: sow, facing: e}
      - {proto: young_ironback, at: [63, 13], id: yearling, facing: e}
      - proto: crate
        at: [61, 10]
        id: nest
        name: chewed crate
        description: It has been dragged here to line the nest, with a coat.
        contents: [fitters_pass, iodine_pills, {proto: cell, count: 8}, {proto: scrip, count: 45}]
      - {proto: scrap_heap, at: [57, 9], name: nest, description: They eat iron for the shell. This is the larder.}
      - {proto: tires, at: [64, 9]}
      - {proto: cattle_skull, at: [58, 13], facing: 2}
      - {proto: cattle_skull, at: [65, 18], facing: 4}
      - {proto: straw, at: [60, 15]}
      - {proto: straw, at: [63, 15], facing: 2}
      - {proto: straw, at: [59, 12], facing: 4}
      - {proto: glow_fungus, at: [50, 12], facing: 5}

      # The drums and the outflow
      - {proto: barrel_rusty, at: [41, 14], name: warm drum, description: The label has a little fan on it., light: {radius: 5, color: "#d0ff50"}}
      - {proto: barrel_rusty, at: [39, 12], name: warm drum}
      - {proto: barrel, at: [37, 12], name: warm drum}
      - {proto: stain, at: [40, 16]}
      - {proto: glow_fungus, at: [29, 11], facing: 2}
      - {proto: glow_fungus, at: [27, 17]}
      - {proto: water_main, at: [21, 10]}
      - {proto: main_valve, at: [25, 10]}
      - {proto: ladder, at: [13, 12], id: outflow_up, name: outflow ladder, description: It goes up into the noise of a pump., to: {map: headworks.yaml, level: pumps, at: [55, 31]}}
    scatter:
      - {protos: [pebbles, pebbles, stain], on: [cave, gravel], count: 70}
      - {protos: [stalagmite, stalagmite, rocks], on: [cave], at: [14, 42], size: [46, 40], count: 22}
      - {protos: [glow_fungus], on: [cave], count: 14}
      - {protos: [stalagmite, rocks], on: [cave], at: [62, 4], size: [14, 20], count: 5}
      - {protos: [dry_grass, scrub, pebbles], on: [sand], count: 12}
