format: 1
name: Kettle Relay
size: [72, 72]
start: {at: [36, 50], facing: nw}

dialogues:
  transmitter:
    hello:
      say: The set hums. A card under the dial reads CARAVANS LISTEN ON THE HOUR.
      instead: [{if: vars.answered, go: answer}, {if: vars.called, go: static}]
      replies:
        - say: Call for a caravan.
          do: |
            vars.called = True
            quest("A way out", "I called from Kettle Relay. An answer may take an hour.")
            after(60, "caravan_answers")
          go: static
        - Leave it alone.
    static: Static, and under it more static.
    answer:
      say: '"Kettle, we hear you. We have room for one, and we do not come back this way."'
      replies:
        - {say: Come and get me. (This ends the game.), do: end_game()}
        - Not yet.

levels:
  - description: A hut on a bald hill. The wind turns the mill, and the mill keeps one lamp lit.
    experience: 200
    light: {ambient: 100, daylight: true, fade: 12}
    ambience: wind
    floor: dirt
    floors:
      - scale: 6
        legend: {s: sand, g: gravel}
        grid: |
          ssss....ssss
          ss........ss
          s...ggg....s
          ...ggggg....
          ...gggggg...
          ...gggggg...
          s...gggg...s
          s....gg....s
          ss...gg...ss
          sss..gg..sss
          ssss.gg.ssss
          ssss.gg.ssss
    rooms:
      - at: [30, 28]
        size: [11, 9]
        walls: bunker
        floor: steel
        roof: tin
        doors: [{at: [6, 8], id: relay_door}]
        objects:
          - {proto: radio_set, at: [6, 1], id: transmitter, name: transmitter, dialogue: transmitter}
          - {proto: computer_bank, at: [3, 1]}
          - {proto: chair, at: [7, 3]}
          - {proto: bunk, at: [2, 5]}
          - {proto: locker, at: [9, 1], contents: [flare, {proto: canned_food, count: 2}]}
          - {proto: lantern, at: [9, 5]}
    walls:
      - {style: fence, path: [[33, 43], [24, 43], [24, 23], [49, 23], [49, 43], [39, 43]], breaches: [[24, 34]]}
    objects:
      - {proto: windmill, at: [45, 28]}
      - {proto: generator, at: [44, 34]}
      - {proto: street_lamp, at: [31, 41]}
      - {proto: barrel_rusty, at: [28, 38]}
      - {proto: crate_stack, at: [27, 35]}
      - {proto: utility_pole, at: [50, 46]}
      - {proto: burnt_car, at: [28, 48]}
      - {proto: grave, at: [46, 39]}
    exits:
      - {at: [31, 56], size: [10, 3], to: {map: world}}
    scatter:
      - {protos: [boulder, cactus, rocks], on: [sand], count: 50}
      - {protos: [scrub, dry_grass, dry_grass], on: [dirt, sand], count: 220}
      - {protos: [pebbles], on: [dirt, gravel], count: 120}
