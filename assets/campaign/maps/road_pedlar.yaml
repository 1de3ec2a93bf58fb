format: 1
name: A wayside well
size: [64, 64]
start: {at: [35, 39], facing: nw}
levels:
  - description: A pedlar has set up by a dry well, where people still stop out of habit.
    light: {ambient: 100, daylight: true, fade: 12}
    ambience: wind
    on_enter: vars.pedlar_due = day() + 7
    floor: dirt
    floors:
      - scale: 4
        legend: {s: sand, g: gravel}
        grid: |
          ssssssssssssssss
          ssssssssssssssss
          ssssssssssssssss
          ssssssss.sssssss
          ssss.......sssss
          ssss.......sssss
          ssss....g....sss
          gggggggggg....ss
          ggggg.gggg....ss
          ssss....g.....ss
          ssss....gg..ssss
          ssss....gg.sssss
          sssss...ggssssss
          ssssssssggssssss
          ssssssssgsssssss
          ssssssssssssssss
    walls:
      - {style: adobe, path: [[25, 33], [25, 26], [38, 26]], windows: [[29, 26]], breaches: [[35, 26]]}
    exits:
      - {at: [31, 48], size: [10, 2], to: {map: world}}
    objects:
      - {proto: waymark, id: way_out, at: [40, 41], to: {map: world}}
      - proto: road_pedlar
        id: ibbot
        at: [32, 33]
        facing: se
        contents:
          - {proto: scrip, count: 60}
          - {proto: pistol_rounds, count: 12}
          - {proto: rifle_rounds, count: 6}
          - {proto: bandages, count: 3}
          - {proto: jerky, count: 3}
          - antidote
          - canteen
          - flare
          - lockpicks
      - {proto: market_stall, at: [31, 30], description: "It folds up into the cart, on a good day."}
      - {proto: cart, at: [38, 30], facing: sw}
      - {proto: well, at: [28, 37], description: "You drop a pebble in. It lands on other people's pebbles."}
      - {proto: rug, at: [33, 33]}
      - {proto: crate_stack, at: [27, 28]}
      - {proto: barrel, at: [26, 31]}
      - {proto: shop_sign, at: [38, 35]}
      - {proto: lantern, at: [34, 30]}
      - {proto: campfire, at: [30, 35], if: hour() < 6 or hour() > 19}
      - {proto: bedroll, at: [27, 33]}
      - {proto: dead_tree, at: [43, 29]}
      - {proto: trough, at: [27, 40]}
      - {proto: straw, at: [36, 32]}
      - {proto: footprints, at: [35, 42]}
    scatter:
      - {protos: [boulder, cactus, prickly_pear, rocks], on: [sand], count: 45, seed: 4}
      - {protos: [scrub, dry_grass, dry_grass], on: [dirt, sand], count: 260}
      - {protos: [pebbles], on: [dirt, gravel], count: 90}
