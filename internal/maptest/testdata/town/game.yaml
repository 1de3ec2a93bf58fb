format: 1
title: Tallow Crossing
start: maps/town.yaml

world:
  legend:
    ".": {name: badlands, ground: dirt, relief: 12, danger: 5}
    ",": {name: scrub, ground: dirt, color: "#c0d8b0", relief: 8, danger: 5}
    s: {name: dunes, ground: sand, relief: 18, minutes: 90, danger: 10}
    h: {name: hills, ground: dirt, color: "#f0e0d0", relief: 45, minutes: 120, danger: 5}
    m: {name: mountains, ground: gravel, relief: 100, minutes: 240}
    r: {name: ruins, ground: pavement, relief: 10, danger: 20}
    w: {name: water, ground: water, blocks: true}
  grid: |
    mmmmmmmhhhh....,,,,,...hhmmmmmmmmm
    mmmmmhhhh.....,,ww,,....hhmmmmmmmm
    mmmhhh.......,,www,,.....hhhmmmmmm
    mmhh....ss...,,ww,,.......hhhhmmmm
    mhh...sssss...,,,,...hh....hhhhmmm
    hh...sssssss...,,...hhhh.....hhhmm
    h...ssssssss.......hhmmhh.....hhhm
    ...sssssssss.......hmmmhhh.....hhh
    ..sssssssss.........hmmhhh..ss..hh
    ..ssssssss...........hhhh..ssss..h
    ...sssss....rr............ssssss..
    ....sss.....rr...........ssssssss.
    .................,,.....sssssssss.
    ,,..............,,,,...ssssssssss.
    w,,,....hh.......,,...sssssssssss.
    ww,,,..hhhh..........sssssssssss..
    www,,..hmmhh........ssssssrrsss...
    wwww,,.hmmmhh......sssssssrsss...h
    wwwww,,.hmmmh.....sssssssssss...hh
    wwwwww,,.hhhh....ssssssssss....hhm
    wwwwwww,,.hh......sssssss....hhhmm
    wwwwwwww,,,.........sss....hhhmmmm
    wwwwwwwwww,,,............hhhmmmmmm
  places:
    crossing: {name: Tallow Crossing, at: [15, 12], map: maps/town.yaml, arrive: [21, 63], known: true}
    relay: {name: Kettle Relay, at: [24, 8], map: maps/relay.yaml}
  encounters:
    camp: {text: A thread of smoke rises ahead., map: maps/camp.yaml, on: [badlands, scrub, dunes, ruins], if: 6 <= hour() and hour() < 20}
    night_camp: {text: A fire winks in the dark., map: maps/camp.yaml, if: hour() < 6 or hour() >= 20}

timers:
  caravan_answers: |
    vars.answered = True
    quest("A way out", "It is time to try the transmitter again.")

endings:
  - picture: kit/ui/title.frm
    text: The caravan came at dusk, as promised. Nobody in Tallow Crossing saw you go, though several later said that they had.
  - picture: kit/portraits/settler.frm
    if: vars.heard_of_valve
    text: The pumpman told every traveller about the stranger who asked after his pump. The story improved with the years.
  - The road went on, and so did you.
