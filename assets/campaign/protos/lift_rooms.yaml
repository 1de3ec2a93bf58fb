# Number Two Lift: the two buried floors, with what is in them.
format: 1
prefabs:
  lift_lamp:
    objects:
      - {proto: street_lamp, at: [0, 0], light: 0, name: station lamp, description: It is on the LAMPS circuit.}
      - {proto: lift_glow, at: [1, 1], light: {radius: 11, intensity: 100, color: "#ffe2a8"}, if: vars.lift_lamps}
  # Each board has a pilot light over every live breaker.
  lift_pilots:
    objects:
      - {proto: lift_pilot, at: [0, 0], if: vars.lift_lamps}
      - {proto: lift_pilot, at: [3, 0], if: vars.lift_pump}
      - {proto: lift_pilot, at: [6, 0], if: vars.lift_hoist}
      - {proto: lift_pilot, at: [9, 0], if: vars.lift_doors}

  lift_switch_floor:
    floors:
      - at: [10, 10]
        legend: {s: sand}
        grid: |
          sss..................
          ss.sss...............
          s..ss................
          .....................
          .....................
          .....................
          .....................
          .....................
          .....................
          ss...................
          sss..................
          ssss.................
    rooms:
      # The foot of the shaft
      - at: [10, 10]
        size: [13, 13]
        walls: brick
        floor: dirt
        doorways: [[12, 6], [6, 12]]
        objects:
          - proto: ladder
            at: [6, 1]
            id: lift_up
            name: main shaft
            description: It comes out under the headframe, among the Company's guns.
            to: {level: camp, at: [36, 30]}
            on_use: vars.lift_pass = True
          - {proto: lift_drift, at: [2, 3], facing: sw}
          - {proto: lift_cart, at: [2, 7], facing: sw, description: Half full. The shovel is still standing in it.}
          - {proto: lantern, at: [8, 1]}
          - {proto: crate, at: [10, 1], id: lift_tools, name: diggers' box, description: "BREAKAGES WILL BE CHARGED. SO WILL WEAR.", contents: [shovel, bandages, {proto: firebomb, count: 2}]}
      # The washroom
      - at: [10, 22]
        size: [13, 13]
        walls: brick
        floor: pavement
        objects:
          - proto: bathtub
            at: [1, 4]
            facing: sw
            id: lift_bath
            description: "Full of sand, which somebody has smoothed over with a hand."
            on_use: |
              if vars.lift_handle:
                message("Only sand, and a very old piece of soap.")
              else:
                vars.lift_handle = True
                message("Elbow deep, you find the generator's starting handle. You hang it on your belt.")
          - {proto: toilet, at: [2, 1], description: "A notice asks you to think of the people downstream."}
          - {proto: locker, at: [9, 1], description: "A pin-up of a waterfall.", contents: [{proto: pistol_rounds, count: 9}]}
          - {proto: locker, at: [10, 1], description: "BACK IN FIVE MINUTES, in grease pencil.", contents: [flare]}
          - {proto: bench, at: [7, 6], description: Six pairs of boots are waiting under it.}
          - {proto: lift_drift, at: [3, 9]}
          - {proto: lantern, at: [4, 1], light: {radius: 5, intensity: 60, color: "#ffbc70", flicker: true}}
      # The switch hall
      - at: [22, 10]
        size: [21, 15]
        walls: bunker
        floor: steel
        doorways: [[20, 6]]
        doors: [{at: [10, 14], id: lift_bulkhead, locked: true, lock: -40, name: bulkhead, description: "TO SUMP. It is on the DOORS circuit."}]
        objects:
          - {proto: lamps_breaker, at: [3, 1], id: board_lamps}
          - {proto: pump_breaker, at: [6, 1], id: board_pump}
          - {proto: hoist_breaker, at: [9, 1], id: board_hoist}
          - {proto: doors_breaker, at: [12, 1], id: board_doors}
          - {proto: lift_generator, at: [13, 6], id: lift_generator}
          - {proto: lift_glow, at: [13, 7], light: {radius: 5, intensity: 70, color: "#ff9a48", flicker: true}, sounds: {hum: machine_loop}, if: vars.lift_running}
          - {proto: barrel, at: [14, 4], name: fuel drum, description: "Nearly full. The Factor has marked the level, and signed it."}
          - {proto: desk, at: [6, 6], name: switchman's desk, description: "Scratched into the top: TWO AT A TIME. I MEAN IT."}
          - {proto: chair, at: [6, 8], facing: nw}
          - {proto: lantern, at: [9, 5], light: {radius: 8, intensity: 70, color: "#ffbc70", flicker: true}}
          - {proto: computer_bank, at: [1, 10], facing: sw, name: mimic board, description: "A map of the District in little bulbs. Number One Lift is crossed out, and so is the sea."}
          - {proto: water_main, at: [16, 10], description: It boosted the Headworks once. It is full of sand from end to end.}
      # The mess
      - at: [42, 10]
        size: [15, 15]
        walls: brick
        floor: planks
        objects:
          - {proto: ladder, at: [10, 1], id: lift_air_up, name: air shaft, description: "It comes out in the spoil yard, behind the pickets. Sneak first.", to: {level: camp, at: [11, 12]}}
          - {proto: lift_log, at: [6, 6], id: lift_log}
          - {proto: lantern, at: [8, 6]}
          - {proto: lift_bones, at: [6, 4], facing: se}
          - {proto: stool, at: [4, 7]}
          - {proto: stove, at: [5, 1], light: 0, description: The kettle is on. It has been on for sixty years.}
          - {proto: fridge, at: [2, 1], description: Everything in it has somebody's name on., contents: [canned_food]}
          - {proto: vending_machine, at: [7, 1], description: "It sold water, in here, to these people."}
          - {proto: sofa, at: [1, 10], facing: sw, description: The night shift's. It is the shape of the night shift.}
          - {proto: lift_drift, at: [12, 8], facing: sw}
      # The Storeman's gallery
      - at: [22, 24]
        size: [21, 17]
        walls: bunker
        floor: pavement
        objects:
          - {proto: storeman, at: [10, 9], id: storeman, facing: nw, if: vars.lift_doors and vars.lift_lamps and not vars.lift_storeman_off}
          - {proto: storeman_asleep, at: [10, 9], id: storeman_asleep, facing: nw, if: 'not dead("storeman") and (vars.lift_storeman_off or not (vars.lift_doors and vars.lift_lamps))'}
          - {proto: lift_casing, at: [4, 6], id: lift_casing, if: not vars.lift_casing}
          - {proto: hatch, at: [4, 6], id: lift_down, name: sump hatch, description: It smells of ponds., if: vars.lift_casing, to: {level: sump, at: [13, 16]}}
          - {proto: lift_casing, at: [7, 2], description: It has dented the bulkhead's track. That door will not shut again., on_use: message("It can stay there."), if: vars.lift_casing}
          - {proto: winch, at: [2, 2], name: hoist drum, description: It is on the HOIST circuit. Its chains run through both floors., on_use: 'message("It takes its power from the board. The chains are hooked on at whatever is to be lifted.")'}
          - {proto: great_pump, at: [16, 9], facing: sw, name: Number Two booster, sounds: {hum: bunker}, description: "It could lift a river four hundred feet, and would like to be asked."}
          - {proto: scorch, at: [10, 2]}
          - {proto: blood_stain, at: [11, 3], description: The Company's first idea.}
          - {proto: workbench, at: [17, 1], description: "Every tool has its outline painted behind it. There are only the outlines."}
          - {proto: lift_drift, at: [3, 12]}
          - {proto: rubble, at: [7, 11], description: It came down two days ago. The edges are still sharp.}
          - {proto: lantern, at: [1, 8], light: {radius: 5, intensity: 50, color: "#ffbc70", flicker: true}}
    place:
      - {prefab: lift_pilots, at: [25, 12]}
      - {prefab: lift_lamp, at: [23, 13]}
      - {prefab: lift_lamp, at: [36, 12]}
      - {prefab: lift_lamp, at: [36, 25]}
      - {prefab: lift_lamp, at: [13, 11]}
      - {prefab: lift_lamp, at: [45, 13]}
    triggers:
      - at: [27, 20]
        size: [11, 3]
        if: vars.lift_doors and vars.lift_lamps and not vars.lift_storeman_off and not dead("storeman")
        do: |
          say("storeman", "I can see you. Have you a requisition?")
          message("Through the bulkhead, a gun is following you by the light of the lamps.")

  lift_sump:
    floors:
      - {ground: pavement, at: [10, 10], size: [51, 37]}
      - {ground: steel, at: [10, 10], size: [16, 11]}
      - {ground: water, at: [26, 10], size: [6, 4]}
      - {ground: water, at: [26, 18], size: [6, 4]}
      - {ground: planks, at: [26, 14], size: [6, 4]}
      - {ground: steel, at: [46, 10], size: [15, 11]}
      - {ground: water, at: [12, 32], size: [6, 6]}
      - {ground: water, at: [12, 24], size: [6, 6]}
      - {ground: water, at: [48, 32], size: [6, 6]}
      - at: [20, 22]
        legend: {s: sand}
        grid: |
          ..............
          ..............
          ..............
          ..............
          ..............
          .....sss......
          ...sssssss....
          ....sssssss...
          ...sssssss....
          ....ssss......
    rooms:
      - {at: [10, 10], size: [51, 37], walls: brick}
    walls:
      - {style: fence, path: [[11, 21], [32, 21]]}
      - {style: fence, path: [[20, 21], [20, 31]]}
      - style: fence
        path: [[32, 21], [32, 31]]
        doors: [{at: [32, 26], id: lift_shutter, locked: true, lock: -300, name: screen room shutter, description: "It is on the DOORS circuit. There are no lamps beyond it, and a great many feathers."}]
      - {style: brick_ruin, path: [[10, 31], [32, 31], [32, 46]], breaches: [[32, 36]]}
      - style: fence
        path: [[46, 11], [46, 20], [59, 20]]
        doors: [{at: [50, 20], id: lift_cage, locked: true, lock: -40, name: stores cage, description: "STORES. It is on the DOORS circuit, and has a very good lock besides."}]
    place:
      - {prefab: lift_pilots, at: [13, 12]}
      - {prefab: lift_lamp, at: [11, 13]}
      - {prefab: lift_lamp, at: [36, 11]}
      - {prefab: lift_lamp, at: [42, 21]}
      - {prefab: lift_lamp, at: [53, 23]}
      - {prefab: lift_lamp, at: [42, 33]}
    triggers:
      - at: [24, 14]
        size: [2, 4]
        if: 'vars.lift_pump and vars.lift_waders in (0, "loose") and not (dead("lift_wader1") and dead("lift_wader2") and dead("lift_wader3"))'
        do: message("The waders are loose on the far side. Cross now, and it is a fight, or a very quiet walk.")
      - {at: [33, 28], size: [27, 2], once: true, if: not vars.lift_shift, do: 'say("lift_fall", "Hello? That''s boots. Birds don''t have boots.")'}
    objects:
      - proto: ladder
        at: [11, 16]
        facing: sw
        id: lift_sump_up
        description: "Chalked on a rung: LAMPS AND DOORS BOTH ON? THEN HE'S UP THERE WAITING."
        to: {level: switches, at: [28, 31]}
        on_use: |
          if vars.lift_lamps and vars.lift_doors and not vars.lift_storeman_off and not dead("storeman"):
            vars.lift_lamps = False
            message("You hear the Storeman turning overhead, and knock off the LAMPS as you pass.")
      - {proto: lamps_breaker, at: [13, 11], id: sump_lamps}
      - {proto: pump_breaker, at: [16, 11], id: sump_pump}
      - {proto: hoist_breaker, at: [19, 11], id: sump_hoist}
      - {proto: doors_breaker, at: [22, 11], id: sump_doors}
      - {proto: lantern, at: [18, 17], light: {radius: 7, intensity: 70, color: "#ffbc70", flicker: true}}
      - {proto: crate_stack, at: [15, 19], description: Three dinners are waiting on it.}
      - {proto: lift_drift, at: [29, 15], id: lift_quicksand, name: quicksand, footprint: [4, 6], description: It runs back over the causeway whenever the PUMP stops., if: not vars.lift_pump, on_use: message("It takes your arm to the shoulder. The PUMP would clear it.")}
      - {proto: lift_drift, at: [28, 17], name: quicksand, blocks: false, description: It quivers., if: not vars.lift_pump}
      - {proto: water_pump, at: [25, 12], name: sand pump, description: It is on the PUMP circuit. It keeps the causeway clear for just as long as it runs.}
      - {proto: outfall, at: [27, 12], facing: sw, description: "Sand, mostly.", sounds: {hum: machine_loop}, if: vars.lift_pump}
      # The waders: loose, or their doubles behind the shutter
      - {proto: wader, at: [42, 17], id: lift_wader1, facing: ne, if: 'vars.lift_waders in (0, "loose") and not dead("lift_penned1")'}
      - {proto: wader, at: [41, 26], id: lift_wader2, facing: nw, if: 'vars.lift_waders in (0, "loose") and not dead("lift_penned2")'}
      - {proto: wader, at: [48, 24], id: lift_wader3, facing: ne, if: 'vars.lift_waders in (0, "loose") and not dead("lift_penned3")'}
      - {proto: penned_wader, at: [25, 25], id: lift_penned1, facing: sw, if: 'vars.lift_waders in ("herded", "penned") and not dead("lift_wader1")'}
      - {proto: penned_wader, at: [27, 28], id: lift_penned2, facing: w, if: 'vars.lift_waders in ("herded", "penned") and not dead("lift_wader2")'}
      - {proto: penned_wader, at: [23, 27], id: lift_penned3, facing: se, if: 'vars.lift_waders in ("herded", "penned") and not dead("lift_wader3")'}
      - {proto: lift_pin, at: [33, 23], id: lift_pin}
      - {proto: straw, at: [24, 26], name: nest, description: Mostly shoelaces.}
      - {proto: straw, at: [28, 24], name: nest, description: Three eggs and a doorknob.}
      - {proto: glow_fungus, at: [21, 23]}
      - {proto: glow_fungus, at: [30, 30], facing: 2}
      - {proto: glow_fungus, at: [11, 23], facing: 1}
      - {proto: glow_fungus, at: [47, 31], facing: 3}
      - {proto: glow_fungus, at: [33, 12], facing: 4}
      - {proto: glow_fungus, at: [34, 22], facing: 1}
      # The pump hall
      - {proto: great_pump, at: [41, 12], name: sump pump, sounds: {hum: bunker}, description: Something has been roosting on the governor.}
      - {proto: lift_pillar, at: [38, 20]}
      - {proto: lift_pillar, at: [45, 28]}
      - {proto: lift_pillar, at: [38, 30]}
      - {proto: main_valve, at: [52, 30], description: "Its motor is gone, which is why they kept a spare."}
      - {proto: water_main, at: [46, 37], facing: sw}
      - {proto: barrel_rusty, at: [55, 27]}
      - {proto: scrap_heap, at: [42, 38], description: Whatever the waders could not swallow.}
      - {proto: blood_stain, at: [40, 23], description: The Company's second idea.}
      # The stores
      - {proto: lift_motor_case, at: [50, 14], id: lift_motor_case}
      - {proto: shelf, at: [50, 11], description: "Washers, in forty sizes. The gap is for the size that was needed."}
      - {proto: locker, at: [53, 11], id: lift_stores, description: "ISSUE ONE AT A TIME. There is a spring gun behind the hinge.", trap: {damage: [3, 6], modifier: 20}, contents: [rivet_gun, {proto: pistol_rounds, count: 12}, injector]}
      - {proto: crate_stack, at: [47, 12], facing: sw, description: Ten thousand forms for ordering forms.}
      - {proto: lift_glow, at: [51, 15], light: {radius: 6, intensity: 80, color: "#ff5040"}, if: not vars.lift_doors}
      - {proto: lift_glow, at: [51, 15], light: {radius: 7, intensity: 90, color: "#90ffa0"}, if: vars.lift_doors}
      # The cistern, behind the fall
      - {proto: lift_fall, at: [33, 36], id: lift_fall, facing: sw, if: not vars.lift_shift}
      - {proto: rubble, at: [35, 39], description: The roof. More of it is on the way.}
      - {proto: lantern, at: [35, 33], light: {radius: 5, intensity: 60, color: "#ffbc70", flicker: true}}
      - {proto: culver, at: [28, 35], id: culver_below, facing: sw, if: not vars.lift_shift, on_use: talk("lift_fall")}
      - {proto: lift_digger, at: [24, 37], facing: w, if: not vars.lift_shift}
      - {proto: lift_digger, at: [23, 34], facing: sw, if: not vars.lift_shift}
      - {proto: lantern, at: [21, 33]}
      - {proto: bedroll, at: [26, 37], name: three coats, description: They took turns at being the pillow.}
      - proto: water_pump
        at: [18, 35]
        id: lift_hose
        name: new foot valve
        description: Bright brass, on a hose that climbs from the District's cistern straight up through the roof.
        on_use: &hose |
          vars.lift_hose = True
          message("It is stamped FAIRWEATHER. The Company's water has been carried about sixty feet.")
          note("At Number Two Lift the Company fills its tanker by a hose from the District's own cistern. The Articles charge only for water carried to the site.")
        on_look: *hose
