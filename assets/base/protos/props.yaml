# Scenery and decals. The art is rendered by tools/forge/internal/props,
# whose tests hold each footprint here to its model.
format: 1
objects:
  # Yard
  barrel:
    name: oil drum
    description: The label promises fifty-five gallons; a knock says none.
    art: kit/props/barrel.frm
  barrel_rusty:
    name: rusted drum
    description: It has held everything from diesel to rainwater, and now holds neither.
    art: kit/props/barrel_rusty.frm
  fire_barrel:
    name: fire barrel
    description: Somebody is working through the town's furniture, a leg at a time.
    art: kit/props/fire_barrel.frm
    loop: true
    light: {radius: 7, intensity: 100, color: "#ff9a48", flicker: true}
    sounds: {hum: fire_loop}
  crate_stack:
    name: stack of crates
    description: The one marked fragile is at the bottom.
    art: kit/props/crate_stack.frm
    footprint: [1.2, 2.2]
  tires:
    name: old tires
    description: Four tires, no two from the same car.
    art: kit/props/tires.frm
  water_pump:
    name: water pump
    description: The handle is worn bright, and the first ten strokes come up brown.
    art: kit/props/water_pump.frm

  # Road
  car_wreck:
    name: wrecked sedan
    description: It seated six in comfort, and has been parked here longer than anyone has been alive.
    art: kit/props/car_wreck.frm
    footprint: [2.1, 5.2]
  street_lamp:
    name: street lamp
    description: It has been rewired to a truck battery, with more hope than tape.
    art: kit/props/street_lamp.frm
    light: {radius: 8, intensity: 90, color: "#ffe2a8"}
  utility_pole:
    name: utility pole
    description: The copper was taken as high as a man can reach from another man's shoulders.
    art: kit/props/utility_pole.frm
  road_sign:
    name: road sign
    description: It warns of a bend ahead, and has been shot five times for it.
    art: kit/props/road_sign.frm

  # Desert
  dead_tree:
    name: dead tree
    description: Too hard for the axe, which is the only reason it is still here.
    art: kit/props/dead_tree.frm
  cactus:
    name: cactus
    description: The one resident for whom things have gone according to plan.
    art: kit/props/cactus.frm
  scrub:
    name: scrub
    description: Grey, brittle and, on close inspection, alive.
    art: kit/props/scrub.frm
    blocks: false
  dry_grass:
    name: dry grass
    description: It was green for nine days last spring.
    art: kit/props/dry_grass.frm
    blocks: false
  boulder:
    name: boulder
    description: Sandstone, split by frost and warm until midnight.
    art: kit/props/boulder.frm
    footprint: [1.8, 1.8]
  rubble:
    name: heap of bricks
    description: The good ones have been picked out for somebody's chimney.
    art: kit/props/rubble.frm
    footprint: [1.8, 1.8]

  # Indoors
  table:
    name: table
    description: One leg stands on a brick, and supper was left in a hurry.
    art: kit/props/table.frm
    footprint: [1.2, 2.1]
  chair:
    name: chair
    description: It will take your weight if you sit down politely.
    art: kit/props/chair.frm
  bed:
    name: bed
    description: The mattress remembers everyone.
    art: kit/props/bed.frm
    footprint: [2.5, 1.2]
  shelf:
    name: shelves
    description: Tins, jars and bottles, all pulled to the front to look like more.
    art: kit/props/shelf.frm
    footprint: [0.6, 1.8]
  counter:
    name: shop counter
    description: The till has not opened in years; the scales do the real work.
    art: kit/props/counter.frm
    footprint: [1.0, 3.0]
  stove:
    name: iron stove
    description: It burns anything, and the coffee tastes of all of it.
    art: kit/props/stove.frm
  lantern:
    name: lantern
    description: It burns rendered fat, and nobody says whose.
    art: kit/props/lantern.frm
    light: {radius: 7, intensity: 100, color: "#ffbc70"}
  terminal:
    name: terminal
    description: It is still waiting for the rest of a password.
    art: kit/props/terminal.frm
    light: {radius: 2, intensity: 40, color: "#90d0ff"}
  hatch:
    name: cellar hatch
    description: The air coming up is ten degrees cooler and smells of potatoes.
    art: kit/props/hatch.frm
    flat: true
    blocks: false
  ladder:
    name: ladder
    description: The fourth rung is a length of pipe, and the best of them.
    art: kit/props/ladder.frm

  # Decals
  stain:
    name: stain
    description: Probably oil.
    art: kit/props/stain.frm
    kind: decal
  litter:
    name: litter
    description: Flat tins, brown glass and a page of very old news.
    art: kit/props/litter.frm
    kind: decal
  pebbles:
    name: pebbles
    description: What the wind could not carry.
    art: kit/props/pebbles.frm
    kind: decal
  rug:
    name: rug
    description: The pattern survives wherever nobody had a reason to walk.
    art: kit/props/rug.frm
    kind: decal
  road_line:
    name: road marking
    description: Passing is still permitted.
    art: kit/props/road_line.frm
    kind: decal
