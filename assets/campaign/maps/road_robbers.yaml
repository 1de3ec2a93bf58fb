format: 1
name: A cutting
size: [64, 64]
start: {at: [35, 39], facing: nw}
levels:
  - description: Two people have blocked the road, and are pretending not to have been asleep.
    light: {ambient: 100, daylight: true, fade: 12}
    ambience: wind
    floor: dirt
    floors:
      - scale: 4
        legend: {s: sand, g: gravel}
        grid: |
          ssssssssssssssss
          ssss...sssssssss
          ssss....gg.sssss
          sss....gggg.ssss
          sss....gggg.ssss
          ssss..ggggg..sss
          ssssgggggg....ss
          ssss.ggggg.....s
          ssss..gggg.....s
          sss...ggggg....s
          sss....gggg...ss
          sss....gggg.ssss
          ssss....gg.sssss
          sssss...g.ssssss
          ssssss...sssssss
          ssssssssssssssss
      - {ground: asphalt, at: [31, 0], size: [7, 64]}
    walls:
      - {style: cave, path: [[16, 22], [23, 22], [23, 20], [28, 20], [28, 13]]}
      - {style: cave, path: [[41, 14], [41, 23], [45, 23], [45, 25], [51, 25]]}
    exits:
      - {at: [31, 48], size: [10, 2], to: {map: world}}
    triggers:
      - {at: [20, 30], size: [26, 3], once: true, if: not vars.robbers, do: talk("sukey")}
    objects:
      - {proto: waymark, id: way_out, at: [40, 41], to: {map: world}, name: long way round}
      - proto: road_robber
        id: sukey
        at: [34, 28]
        facing: se
        name: Sukey Dunn
        description: The spikes on her shoulders are spoon handles.
        recolor: {trousers: "#4c5030"}
        dialogue: road_robbers
        holding: knife
        contents: [rope, bandages, {proto: rifle_rounds, count: 5}]
      - proto: road_robber
        id: lem
        at: [30, 28]
        facing: se
        name: Lem
        description: He stands mostly on one foot.
        recolor: {skin: "#6c442c"}
        holding: shovel
        contents: [jerky]
        on_use: say(this, "Talk to Sukey. I'm only the menace.")
      - {proto: footlocker, id: takings, at: [25, 24], name: takings, locked: true, lock: 20, contents: [{proto: scrip, count: 40}, moonshine],
         on_skill: 'if passed: vars.robbers = "robbed"'}
      - {proto: burnt_car, at: [36, 25]}
      - {proto: road_barrier, at: [31, 25]}
      - {proto: fire_barrel, at: [38, 28]}
      - {proto: sandbags, at: [41, 28]}
      - {proto: tent, at: [21, 26]}
      - {proto: campfire, at: [25, 29]}
      - {proto: stool, at: [27, 28]}
      - {proto: bedroll, at: [23, 31]}
      - {proto: clothesline, at: [19, 33], description: "Two masks, drying."}
      - {proto: tires, at: [29, 23]}
      - {proto: boulder, at: [44, 30]}
      - {proto: dead_tree, at: [50, 33]}
      - {proto: utility_pole, at: [28, 47]}
      - {proto: tire_tracks, at: [34, 33]}
      - {proto: litter, at: [27, 31]}
    scatter:
      - {protos: [boulder, cactus, prickly_pear, rocks], on: [sand], count: 45, seed: 5}
      - {protos: [scrub, dry_grass, dry_grass], on: [dirt, sand], count: 260}
      - {protos: [pebbles], on: [dirt, gravel], count: 90}
      - {protos: [pothole, stain], on: [asphalt], count: 12}
