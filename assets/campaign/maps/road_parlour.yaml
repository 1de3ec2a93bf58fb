format: 1
name: Gull Street
size: [64, 64]
start: {at: [35, 39], facing: nw}
levels:
  - description: Somebody has set out a sitting room on the sand, with everything but the house.
    light: {ambient: 100, daylight: true, fade: 12}
    ambience: wind
    floor: dirt
    on_enter: vars.parlour = "seen"
    floors:
      - scale: 4
        legend: {s: sand, d: dirt}
        grid: |
          ssssssssssssssss
          ssssssssssssssss
          ssssssssssssssss
          sssddddssssdddss
          sssddddsssddddss
          sssssssssssdddss
          sssssssssssdddss
          ssssssssssssdsss
          ssssssssssssssss
          sssdddssssssssss
          ssddddsssssdssss
          sdddddsssssddsss
          sssddsssssdddsss
          ssssssssssssssss
          ssssssssssssssss
          ssssssssssssssss
    exits:
      - {at: [31, 48], size: [10, 2], to: {map: world}}
    objects:
      - {proto: waymark, id: way_out, at: [40, 41], to: {map: world}}
      - {proto: table, id: parlour_table, at: [32, 32], name: laid table, description: There is a note on it., dialogue: road_parlour}
      - {proto: rug, at: [32, 33]}
      - {proto: chair, at: [32, 30]}
      - {proto: chair, at: [29, 32], facing: sw}
      - {proto: stool, at: [34, 34], description: "It has a cushion tied on, to bring somebody up to the table."}
      - {proto: sofa, at: [30, 27], description: "There is a tide mark on it, a foot from the floor."}
      - {proto: floor_lamp, at: [27, 28], description: "It runs off the sun, and still comes on for them."}
      - {proto: shelf, at: [35, 27], description: "Shells, mostly."}
      - {proto: fridge, at: [38, 28], open: true}
      - {proto: bed, at: [25, 32], description: Made.}
      - {proto: radio_set, at: [26, 36], facing: sw}
      - {proto: bathtub, at: [40, 32], description: It has rowlocks.}
      - {proto: mailbox, at: [31, 39], description: 9 GULL STREET. They dug a hole for the post.}
      - {proto: cart, at: [44, 35], description: The axle has gone.}
      - {proto: clothesline, at: [21, 28]}
      - {proto: dead_tree, at: [23, 41]}
      - {proto: footprints, at: [34, 41]}
      - {proto: footprints, at: [34, 44]}
      - {proto: footprints, at: [27, 40], facing: sw, if: vars.parlour == "found"}
      - {proto: footlocker, id: avery_trunk, at: [24, 43], name: buried trunk, if: vars.parlour == "found",
         description: "FOR WHEN WE COME BACK, in chalk.", contents: [first_aid_kit, canned_food, {proto: scrip, count: 35}]}
    scatter:
      - {protos: [boulder, cactus, rocks, scrub, scrub], on: [dirt], count: 70}
      - {protos: [dry_grass, dry_grass, scrub], on: [sand], count: 50, size: [64, 24]}
      - {protos: [dry_grass, dry_grass, scrub], on: [sand], count: 50, at: [0, 44]}
