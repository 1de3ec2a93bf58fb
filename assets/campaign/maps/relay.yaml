format: 1
name: Kettle Relay
size: [72, 72]
start: {at: [37, 44], facing: nw}

levels:
  - description: A hut on a bald hill. Inside, a beautiful voice is giving the price of onions.
    experience: 100
    light: {ambient: 100, daylight: true, fade: 12}
    ambience: wind
    floor: dirt
    floors:
      - scale: 3
        legend: {s: sand, g: gravel, c: cave}
        grid: |
          ssssssssssssssssssssssss
          ssssssssssssssssssssssss
          ssssssssssssssssssssssss
          sssssssccc...sssssssssss
          sssssscccccccc.....sssss
          ssssscccccccccc.....ssss
          ssssccccccccccccc....sss
          sssscccccccccccc.....sss
          sss.ccc.....gg......ssss
          ss..ccccggggggg.....ssss
          s...cccggggggggg....ssss
          s...ccccgggggggg...sssss
          s...ccc..gggggg....sssss
          s...ccc..gggggg....sssss
          ss...c......gg......ssss
          ssss........g.......ssss
          ssssss.....gg.......ssss
          sssssss....gg.......ssss
          ssssssss...gg.......ssss
          ssssssss...gg......sssss
          ssssssssss.gg.ssssssssss
          sssssssssssggsssssssssss
          ssssssssssssssssssssssss
          ssssssssssssssssssssssss
      - {ground: furrows, at: [24, 38], size: [7, 5]}
      - {ground: planks, at: [31, 35], size: [11, 3]}
    rooms:
      # The studio
      - at: [31, 26]
        size: [11, 9]
        walls: bunker
        floor: steel
        roof: tin
        doors: [{at: [6, 8], id: relay_door, open: true}]
        windows: [[2, 8], [10, 4]]
        objects:
          - {proto: kettle_transmitter, id: transmitter, at: [6, 1]}
          - {proto: radio_set, at: [9, 1], name: microphone stand, description: Its lead ends a foot short of the wall.}
          - {proto: desk, at: [3, 1], description: "Today's running order, in a fair hand. Item four is LISTENERS' LETTERS, 0 min."}
          - {proto: chair, at: [3, 2]}
          - {proto: rug, at: [5, 4]}
          - {proto: floor_lamp, at: [1, 2]}
          - {proto: cabinet, at: [1, 6], facing: sw, description: Thirty years of weather. It is mostly one word.}
          - {proto: litter, at: [8, 6]}
          - {proto: lorne, id: lorne, at: [4, 3], facing: se, contents: [{proto: scrip, count: 9}]}
          - {proto: radio_set, at: [3, 3], on_roof: true}
          - {proto: sandbags, at: [8, 6], on_roof: true}
          - {proto: tires, at: [7, 2], on_roof: true}
      # The lean-to
      - at: [24, 26]
        size: [7, 7]
        walls: scrap
        floor: planks
        roof: tarpaper
        doors: [[3, 6]]
        objects:
          - {proto: bed, at: [1, 2]}
          - {proto: stove, at: [5, 1], description: There is a kettle on it. He is tired of the joke.}
          - {proto: footlocker, at: [3, 1], contents: [flare, canned_food]}
          - {proto: barrel, at: [2, 2], on_roof: true}
    walls:
      - {style: fence, path: [[34, 46], [21, 46], [21, 34]], breaches: [[21, 40]]}
      - {style: fence, path: [[41, 46], [52, 46], [52, 26]], breaches: [[52, 36]]}
      - {style: cave, path: [[18, 30], [18, 23], [26, 23], [26, 20], [40, 20], [40, 22], [48, 22]]}
    exits:
      - {at: [32, 56], size: [10, 2], to: {map: world}}
    lights:
      - {at: [37, 36], radius: 4, color: "#ff6050", intensity: 70}
    objects:
      - {proto: waymark, id: way_out, at: [42, 48], to: {map: world}}
      - {proto: utility_pole, at: [44, 30], name: mast, description: "It used to be taller, and so did he."}
      - {proto: utility_pole, at: [50, 24], facing: sw, name: aerial}
      - {proto: windmill, at: [50, 31], description: "It makes enough for five kilowatts, and has been lighting one lamp."}
      - {proto: generator, at: [44, 34]}
      - {proto: barrel_rusty, at: [43, 33]}
      - {proto: workbench, at: [48, 37]}
      - {proto: scrap_heap, at: [49, 41], description: "Every radio that he could find, opened and apologised to."}
      - {proto: tires, at: [46, 43]}
      - {proto: bench, at: [33, 36], description: "It has the best view in the basin, and no wear at all."}
      - {proto: lantern, at: [40, 36]}
      - {proto: street_lamp, at: [34, 43]}
      - {proto: mailbox, at: [34, 48], description: LISTENERS' LETTERS. A wasp lives in it.}
      - {proto: cabbages, at: [25, 39]}
      - {proto: cabbages, at: [27, 39], facing: e}
      - {proto: cabbages, at: [29, 39], facing: sw}
      - {proto: cabbages, at: [26, 41], facing: w}
      - {proto: maize, at: [29, 41]}
      - {proto: trough, at: [24, 36]}
      - {proto: outhouse, at: [20, 27], description: "There is a red bulb over the door, for when it is in use."}
      - {proto: clothesline, at: [26, 44], description: Seven collars.}
      - {proto: grave, at: [45, 51], description: "ADA LORNE, ENGINEER. Three years in March."}
      - {proto: dead_tree, at: [52, 53]}
      - {proto: burnt_car, at: [28, 52], name: outside broadcast van}
      - {proto: footprints, at: [37, 40]}
      - {proto: stain, at: [44, 36]}
    scatter:
      - {protos: [boulder, cactus, rocks], on: [sand], count: 55}
      - {protos: [boulder, rocks, rocks], on: [cave], count: 35}
      - {protos: [scrub, dry_grass, dry_grass], on: [dirt, sand], count: 280}
      - {protos: [pebbles], on: [dirt, gravel], count: 120}
