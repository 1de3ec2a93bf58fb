format: 1
name: Rain Gauge Nineteen
size: [64, 64]
start: {at: [35, 39], facing: nw}
levels:
  - description: Inside a fence, a small machine is looking at the sky.
    light: {ambient: 100, daylight: true, fade: 12}
    ambience: wind
    floor: dirt
    floors:
      - scale: 4
        legend: {s: sand, g: gravel, c: cave}
        grid: |
          ssssssssssssssss
          ssssssssssssssss
          ssssssss..ssssss
          sssss......sssss
          ssss.......cssss
          sss.......ccssss
          sss...ggggcccsss
          ssss..ggggccc.ss
          sss...gggg.....s
          sssccccgg.....ss
          ssccccc.g.....ss
          ss.ccccgg...ssss
          sss.c..gg..sssss
          ssssssssgsssssss
          ssssssssssssssss
          ssssssssssssssss
      - {ground: pavement, at: [28, 27], size: [9, 5]}
    walls:
      - {style: fence, path: [[30, 35], [25, 35], [25, 24], [40, 24], [40, 35], [36, 35]], breaches: [[40, 29]]}
    exits:
      - {at: [31, 48], size: [10, 2], to: {map: world}}
    objects:
      - {proto: waymark, id: way_out, at: [40, 41], to: {map: world}}
      - proto: terminal
        id: gauge
        at: [33, 29]
        name: rain gauge
        description: Its funnel has been polished by sixty years of blown sand.
        portrait: kit/portraits/machine.frm
        dialogue: road_gauge
        light: {radius: 4, color: "#80ffa0"}
        on_skill: talk(this)
      - {proto: radio_set, at: [30, 28], name: sender, description: It reports to a ministry.}
      - {proto: windmill, at: [27, 26]}
      - {proto: locker, id: observer_locker, at: [36, 27], name: observer's locker, locked: true, lock: -20, contents: [moonshine, pep_pills],
         on_skill: 'if passed and not vars.gauge: vars.gauge = "robbed"'}
      - {proto: chair, at: [37, 31], description: "It faces west, where the clouds used to come from."}
      - {proto: barrel, at: [38, 26], description: OVERFLOW.}
      - {proto: grave, at: [27, 32], description: The observer. Somebody has left an umbrella.}
      - {proto: car_wreck, at: [45, 34], facing: sw}
      - {proto: utility_pole, at: [22, 31]}
      - {proto: cattle_skull, at: [27, 41]}
      - {proto: dead_tree, at: [21, 40]}
    scatter:
      - {protos: [boulder, cactus, prickly_pear, rocks], on: [sand], count: 45, seed: 2}
      - {protos: [scrub, dry_grass, dry_grass], on: [dirt, sand], count: 260}
      - {protos: [pebbles], on: [dirt, gravel], count: 90}
