# Things that pass from one place to another.
format: 1
objects:
  waymark:
    like: road_sign
    name: way to the world map
    description: It points away from here, which is a start.
  gate_ledger:
    like: ledger
    name: gate ledger
    description: Tallow's record of who came to the gate. Last winter takes up nine pages.
    weight: 1
    value: 0
    on_read: |
      message("Nineteen nights, in Hester Quill's hand. Each says GATE KEPT SHUT, and then a number.")
      message("The numbers add up to thirty-one. Somebody has gone back and found out the names. The last is Davit Marsh, aged nine.")
      vars.knows_gate = True
      note("Tallow's gate ledger: Mayor Quill kept the gate shut for nineteen nights last winter. Thirty-one people died outside it. The last was Davit Marsh, aged nine.")
  quill_letter:
    like: paper
    name: Quill's letter
    description: One page, in a clerk's hand that gets worse toward the bottom.
    weight: 0
    value: 0
    on_read: |
      message("'I shut the gate. There was grain enough and I was afraid that there was not. I will say so wherever you like. H. Quill.'")
  ansa_token:
    like: key
    name: Ansa's token
    description: The key to a house that is under the sea. Everyone in Lastditch knows whose it is.
    value: 0
  sluice_key:
    like: keycard
    name: sluice key
    description: It says DUTY ENGINEER, DO NOT REMOVE FROM SITE.
    value: 0
  board_warrant:
    like: paper
    name: Board's warrant
    description: It authorises the bearer to do one thing, once. The space for the thing is blank.
    weight: 0
    value: 0
    on_read: |
      message("'RESOLVED, that the Registrar do as it is told.' The seal shows a tap, rampant.")
  valve_motor:
    like: motor
    name: valve motor
    description: Still in its grease paper. The guarantee ran out before anybody's grandmother was born.
    weight: 12
    value: 0
  dry_seed:
    like: sack
    name: sack of dry seed
    description: Maize bred for a drought that its breeders did not live to enjoy.
    value: 0
  half_seed:
    like: dry_seed
    name: half sack of dry seed
    description: Enough to start a field, if nobody eats it first.
    weight: 4
  seep_fungus:
    like: jar
    name: jar of seep fungus
    description: It glows, and is said to taste the way it looks.
  fever_pills:
    kind: item
    art: kit/items/iodine_pills.frm
    icon: kit/items/iodine_pills_icon.frm
    name: fever pills
    description: A full course for a dozen people, or a fortune for one.
    value: 60
  pipe_clamp:
    like: clamp
    name: pipe clamp
    description: Two half hoops of steel and four bolts, for a main as thick as a cow.
  cell:
    like: power_cell
    name: charge cells
    description: Each holds a short, bad-tempered thunderstorm.
  arc_cutter:
    like: cutter
    name: arc cutter
    description: Made for opening pipes. Somebody has filed off the part that kept it from opening people.
    weapon:
      skill: energy_weapons
      type: electrical
      damage: [12, 22]
      strength: 3
      accurate: true
      caliber: cell
      capacity: 8
      attacks: [{kind: single, cost: 4, range: 12}]
  belt_gun:
    like: machine_gun
    name: belt gun
    description: It came off a truck, and misses the truck.
    value: 1200
    weapon:
      skill: big_guns
      damage: [8, 14]
      strength: 6
      accurate: true
      caliber: rifle
      capacity: 24
      attacks: [{kind: burst, cost: 6, range: 25, rounds: 8}]
