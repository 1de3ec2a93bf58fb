format: 1
name: A dead farm
size: [64, 64]
start: {at: [35, 39], facing: nw}
levels:
  - description: Dogs have taken over a farmhouse. They have not smelt you yet.
    light: {ambient: 100, daylight: true, fade: 12}
    ambience: wind
    floor: dirt
    floors:
      - {ground: furrows, at: [38, 24], size: [10, 9]}
      - scale: 4
        legend: {s: sand, g: gravel}
        grid: |
          ssssssssssssssss
          ssssssssssssssss
          ssss.....sssssss
          ssss........ssss
          ssss........ssss
          ssss......ssssss
          ssss..ggg..sssss
          ss...gggg.....ss
          ss....ggg......s
          s.......g......s
          ss......gg.....s
          sss.....gg...sss
          sssss...ggssssss
          ssssssssgsssssss
          ssssssssgsssssss
          ssssssssssssssss
    rooms:
      - at: [22, 18]
        size: [11, 8]
        walls: brick_ruin
        floor: planks
        doorways: [[6, 7]]
        windows: [[2, 7], [5, 0]]
        breaches: [[10, 3]]
        objects:
          - {proto: bed, at: [2, 2], description: The dogs sleep on it now. They were never allowed.}
          - {proto: table, at: [4, 1]}
          - {proto: straw, at: [4, 4]}
          - {proto: brick_chips, at: [8, 5]}
          - proto: cabinet
            id: farm_dresser
            at: [7, 1]
            if: vars.farm_searched in (0, vars.farm_visits)
            contents: [{proto: pistol_rounds, count: 7}, bandages, {proto: scrip, count: 14}]
            on_use: vars.farm_searched = vars.farm_visits
    walls:
      - {style: fence, path: [[37, 22], [49, 22], [49, 34], [41, 34]], breaches: [[49, 28]]}
      - {style: fence, path: [[18, 28], [18, 35], [27, 35]], breaches: [[23, 35]]}
    on_enter: vars.farm_visits += 1
    exits:
      - {at: [31, 48], size: [10, 2], to: {map: world}}
    objects:
      - {proto: waymark, id: way_out, at: [40, 41], to: {map: world}}
      - {proto: pack_dog, at: [27, 27], facing: sw}
      - {proto: pack_dog, at: [28, 22], wander: 2}
      - {proto: pack_dog, at: [21, 29], facing: nw, if: hour() < 6 or hour() > 19}
      - {proto: windmill, at: [39, 20]}
      - {proto: trough, at: [34, 28]}
      - {proto: cart, at: [23, 32], facing: sw}
      - {proto: outhouse, at: [18, 23]}
      - {proto: dead_tree, at: [18, 41]}
      - {proto: mailbox, at: [32, 37], description: "BEWARE OF THE DOG, it says. Somebody has added an S."}
      - {proto: cattle_skull, at: [30, 30]}
      - {proto: blood_stain, at: [29, 29]}
      - {proto: grave, at: [45, 38]}
      - {proto: tires, at: [33, 24]}
    scatter:
      - {protos: [boulder, cactus, prickly_pear, rocks], on: [sand], count: 45, seed: 1}
      - {protos: [scrub, dry_grass, dry_grass], on: [dirt, sand], count: 260}
      - {protos: [pebbles], on: [dirt, gravel], count: 90}
      - {protos: [dry_grass, stump], on: [furrows], count: 12}
