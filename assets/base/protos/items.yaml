format: 1
objects:
  knife:
    kind: item
    name: knife
    description: A saw-backed blade with a brass guard and a grip of stacked leather.
    art: kit/items/knife.frm
    icon: kit/items/knife_icon.frm
    grip: spear
    weight: 1
    value: 30
    weapon:
      skill: melee_weapons
      damage: [2, 6]
      strength: 2
      attacks: [{kind: swing, cost: 3}, {kind: thrust, cost: 3}]
  machete:
    kind: item
    name: machete
    description: Only the edge has been kept free of rust, and it has two nicks.
    art: kit/items/machete.frm
    icon: kit/items/machete_icon.frm
    grip: spear
    weight: 3
    value: 90
    weapon:
      skill: melee_weapons
      damage: [4, 10]
      strength: 4
      attacks: [{kind: swing, cost: 4}]
  spear:
    kind: item
    name: spear
    description: A leaf of ground steel lashed to a pole, with a red rag for luck.
    art: kit/items/spear.frm
    icon: kit/items/spear_icon.frm
    grip: spear
    weight: 4
    value: 60
    weapon:
      skill: melee_weapons
      damage: [3, 11]
      strength: 4
      attacks: [{kind: thrust, cost: 4, range: 2}, {kind: throw, cost: 6, range: 8}]
  crowbar:
    kind: item
    name: crowbar
    description: Most of the doors it has met are still open.
    art: kit/items/crowbar.frm
    icon: kit/items/crowbar_icon.frm
    grip: spear
    weight: 5
    value: 55
    weapon:
      skill: melee_weapons
      damage: [4, 9]
      strength: 5
      attacks: [{kind: swing, cost: 4}]
  sledgehammer:
    kind: item
    name: sledgehammer
    description: Ten pounds of iron on a handle mended with copper wire.
    art: kit/items/sledgehammer.frm
    icon: kit/items/sledgehammer_icon.frm
    grip: spear
    weight: 11
    value: 130
    weapon:
      skill: melee_weapons
      damage: [7, 16]
      strength: 7
      heavy: true
      attacks: [{kind: swing, cost: 5, range: 2}]
  knuckles:
    kind: item
    name: brass knuckles
    description: Four rings and four points, cast from melted taps.
    art: kit/items/knuckles.frm
    icon: kit/items/knuckles_icon.frm
    weight: 1
    value: 35
    weapon:
      skill: unarmed
      damage: [3, 5]
      strength: 1
      attacks: [{kind: punch, cost: 3}]
  pistol:
    kind: item
    name: pistol
    description: A heavy automatic with the bluing worn off its slide.
    art: kit/items/pistol.frm
    icon: kit/items/pistol_icon.frm
    grip: pistol
    weight: 3
    value: 280
    weapon:
      skill: small_guns
      damage: [6, 12]
      strength: 3
      caliber: pistol
      capacity: 9
      attacks: [{kind: single, cost: 5, range: 22}]
  revolver:
    kind: item
    name: revolver
    description: Six chambers, a long barrel and very little to go wrong.
    art: kit/items/revolver.frm
    icon: kit/items/revolver_icon.frm
    grip: pistol
    weight: 3.5
    value: 360
    weapon:
      skill: small_guns
      damage: [9, 14]
      strength: 4
      caliber: pistol
      capacity: 6
      attacks: [{kind: single, cost: 5, range: 20}]
  submachine_gun:
    kind: item
    name: submachine gun
    description: Pipe, wire and a spring, with tape round the magazine.
    art: kit/items/submachine_gun.frm
    icon: kit/items/submachine_gun_icon.frm
    grip: pistol
    weight: 6
    value: 850
    weapon:
      skill: small_guns
      damage: [5, 11]
      strength: 4
      caliber: pistol
      capacity: 32
      attacks: [{kind: single, cost: 5, range: 20}, {kind: burst, cost: 6, range: 16, rounds: 8}]
  rifle:
    kind: item
    name: hunting rifle
    description: A bolt action with a clouded scope and a greasy sling.
    art: kit/items/rifle.frm
    icon: kit/items/rifle_icon.frm
    grip: rifle
    weight: 9
    value: 700
    weapon:
      skill: small_guns
      damage: [11, 21]
      strength: 5
      caliber: rifle
      capacity: 5
      sight: long
      attacks: [{kind: single, cost: 6, range: 42}]
  shotgun:
    kind: item
    name: shotgun
    description: A pump gun with loops for three shells on its stock.
    art: kit/items/shotgun.frm
    icon: kit/items/shotgun_icon.frm
    grip: rifle
    weight: 8
    value: 620
    weapon:
      skill: small_guns
      damage: [13, 24]
      strength: 5
      caliber: shell
      capacity: 4
      attacks: [{kind: single, cost: 5, range: 13}]
  assault_rifle:
    kind: item
    name: assault rifle
    description: Army green where the paint remains, with a magazine from some other gun.
    art: kit/items/assault_rifle.frm
    icon: kit/items/assault_rifle_icon.frm
    grip: rifle
    weight: 8.5
    value: 1500
    weapon:
      skill: small_guns
      damage: [9, 17]
      strength: 5
      caliber: rifle
      capacity: 24
      attacks: [{kind: single, cost: 5, range: 36}, {kind: burst, cost: 7, range: 28, rounds: 6}]
  grenade:
    kind: item
    name: grenade
    description: The pin is newer than the rest of it.
    art: kit/items/grenade.frm
    icon: kit/items/grenade_icon.frm
    weight: 1
    value: 140
    weapon:
      skill: throwing
      damage: [18, 34]
      strength: 3
      type: explosion
      attacks: [{kind: throw, cost: 4, range: 14}]
  firebomb:
    kind: item
    name: firebomb
    description: A bottle of lamp fuel with a rag wired into its neck.
    art: kit/items/firebomb.frm
    icon: kit/items/firebomb_icon.frm
    weight: 1.5
    value: 45
    weapon:
      skill: throwing
      damage: [9, 18]
      strength: 3
      type: fire
      attacks: [{kind: throw, cost: 5, range: 12}]
  pistol_rounds:
    kind: item
    name: pistol rounds
    description: Stubby cartridges in a carton gone soft at the corners.
    art: kit/items/pistol_rounds.frm
    icon: kit/items/pistol_rounds_icon.frm
    weight: 0.04
    value: 3
    ammo: {caliber: pistol}
  rifle_rounds:
    kind: item
    name: rifle rounds
    description: Long brass cartridges on a steel clip.
    art: kit/items/rifle_rounds.frm
    icon: kit/items/rifle_rounds_icon.frm
    weight: 0.06
    value: 5
    ammo: {caliber: rifle, resistance: -15}
  shotgun_shells:
    kind: item
    name: shotgun shells
    description: Red paper shells, each reloaded more than once.
    art: kit/items/shotgun_shells.frm
    icon: kit/items/shotgun_shells_icon.frm
    weight: 0.1
    value: 6
    ammo: {caliber: shell, armor_class: -10, resistance: 10}
  leather_jacket:
    kind: item
    name: leather jacket
    description: Thick brown hide with a fleece collar and a zip that still runs.
    art: kit/items/leather_jacket.frm
    icon: kit/items/leather_jacket_icon.frm
    weight: 6
    value: 220
    armor:
      armor_class: 7
      damage_threshold: 1
      damage_resistance: 15
      fire_resistance: 10
      explosion_resistance: 15
  scrap_armor:
    kind: item
    name: scrap armour
    description: A road barrier, a tire and some stovepipe, riveted to a leather vest.
    art: kit/items/scrap_armor.frm
    icon: kit/items/scrap_armor_icon.frm
    weight: 28
    value: 650
    armor:
      armor_class: 9
      damage_threshold: 4
      damage_resistance: 30
      fire_threshold: 2
      fire_resistance: 15
      explosion_threshold: 3
      explosion_resistance: 25
  plate_vest:
    kind: item
    name: plate vest
    description: Canvas and steel plate, stencilled with the last owner's number.
    art: kit/items/plate_vest.frm
    icon: kit/items/plate_vest_icon.frm
    weight: 17
    value: 1900
    armor:
      armor_class: 16
      damage_threshold: 5
      damage_resistance: 40
      fire_threshold: 3
      fire_resistance: 25
      explosion_threshold: 5
      explosion_resistance: 35
  bandages:
    kind: item
    name: bandages
    description: Two rolls of gauze, boiled nearly white.
    art: kit/items/bandages.frm
    icon: kit/items/bandages_icon.frm
    weight: 0.25
    value: 15
    drug:
      effects:
        - {heal: [2, 4]}
        - {after: 10, heal: [2, 4]}
  first_aid_kit:
    kind: item
    name: first aid kit
    description: A chipped tin of dressings, tape and stinging ointment.
    art: kit/items/first_aid_kit.frm
    icon: kit/items/first_aid_kit_icon.frm
    weight: 2
    value: 110
    drug:
      effects:
        - {heal: [6, 10]}
        - {after: 10, heal: [6, 10]}
  doctors_bag:
    kind: item
    name: doctor's bag
    description: Clamps, needles and a small saw clink inside it.
    art: kit/items/doctors_bag.frm
    icon: kit/items/doctors_bag_icon.frm
    tool: {doctor: 20}
    weight: 5
    value: 280
  injector:
    kind: item
    name: injector
    description: A steel syringe charged with something amber.
    art: kit/items/injector.frm
    icon: kit/items/injector_icon.frm
    weight: 0.25
    value: 160
    drug:
      effects:
        - {heal: [12, 20]}
  antidote:
    kind: item
    name: antidote
    description: A corked flask of bitter green liquid for bites and stings.
    art: kit/items/antidote.frm
    icon: kit/items/antidote_icon.frm
    weight: 0.5
    value: 45
    drug:
      effects:
        - {clear_poison: 50, lasts: 240, change: {poison_resistance: 50}}
  iodine_pills:
    kind: item
    name: iodine pills
    description: The label says one a day and does not say for how long.
    art: kit/items/iodine_pills.frm
    icon: kit/items/iodine_pills_icon.frm
    weight: 0.1
    value: 120
    drug:
      doses: 2
      effects:
        - {clear_radiation: 100, lasts: 1440, change: {radiation_resistance: 40}}
  pep_pills:
    kind: item
    name: pep pills
    description: A pocket tin of capsules that put off sleep at interest.
    art: kit/items/pep_pills.frm
    icon: kit/items/pep_pills_icon.frm
    weight: 0.1
    value: 130
    drug:
      doses: 2
      effects:
        - {lasts: 60, change: {agility: 2, perception: 1}}
        - {after: 60, lasts: 120, change: {agility: -1, perception: -1}}
  moonshine:
    kind: item
    name: moonshine
    description: A stone jug of corn spirit that also lifts paint.
    art: kit/items/moonshine.frm
    icon: kit/items/moonshine_icon.frm
    weight: 3
    value: 25
    drug:
      doses: 2
      effects:
        - {lasts: 30, change: {strength: 1, perception: -2}}
        - {after: 30, lasts: 90, change: {perception: -1}}
      addiction: {chance: 10, after: 1440, change: {perception: -1, agility: -1}}
  canteen:
    kind: item
    name: canteen
    description: A dented flask in a canvas cover that smells of pond.
    art: kit/items/canteen.frm
    icon: kit/items/canteen_icon.frm
    weight: 2.5
    value: 20
    drug:
      effects:
        - {heal: [1, 2]}
  canned_food:
    kind: item
    name: canned food
    description: The label promises beans, and the lid does not bulge.
    art: kit/items/canned_food.frm
    icon: kit/items/canned_food_icon.frm
    weight: 1
    value: 18
    drug:
      effects:
        - {heal: [2, 4]}
  jerky:
    kind: item
    name: jerky
    description: Strips of dried meat from an animal the seller did not name.
    art: kit/items/jerky.frm
    icon: kit/items/jerky_icon.frm
    weight: 0.25
    value: 8
    drug:
      effects:
        - {heal: [1, 3]}
  corn:
    kind: item
    name: ear of corn
    description: Small, hard and speckled with brown kernels.
    art: kit/items/corn.frm
    icon: kit/items/corn_icon.frm
    weight: 0.5
    value: 3
    drug:
      effects:
        - {heal: [1, 1]}
  lockpicks:
    kind: item
    name: lockpicks
    description: Five slivers of spring steel in a stitched wallet.
    art: kit/items/lockpicks.frm
    icon: kit/items/lockpicks_icon.frm
    tool: {lockpick: 20}
    weight: 0.25
    value: 140
  toolkit:
    kind: item
    name: toolkit
    description: A red tray of tools, no two from the same set.
    art: kit/items/toolkit.frm
    icon: kit/items/toolkit_icon.frm
    tool: {repair: 20, traps: 10}
    weight: 8
    value: 180
  rope:
    kind: item
    name: rope
    description: Fifteen metres of hemp, frayed at one end.
    art: kit/items/rope.frm
    icon: kit/items/rope_icon.frm
    weight: 6
    value: 30
  shovel:
    kind: item
    name: shovel
    description: Digging has kept the point bright.
    art: kit/items/shovel.frm
    icon: kit/items/shovel_icon.frm
    grip: spear
    weight: 6
    value: 35
    weapon:
      skill: melee_weapons
      damage: [3, 8]
      strength: 5
      attacks: [{kind: swing, cost: 5}]
  flare:
    kind: item
    name: flare
    description: A chemical signal stick that has never gone out. Hold it in either hand, or drop it, to light your way.
    art: kit/items/flare.frm
    icon: kit/items/flare_icon.frm
    light: {radius: 9, color: "#ffa080", flicker: true}
    weight: 0.5
    value: 20
  geiger_counter:
    kind: item
    name: geiger counter
    description: A yellow box that ticks to itself even on a good day. Its dial reads the radiation in you.
    art: kit/items/geiger_counter.frm
    icon: kit/items/geiger_counter_icon.frm
    weight: 4
    value: 480
    on_read: |
      rads = radiation()
      verdict = "Take iodine, now." if rads >= 200 else "Not much more, or you will sicken." if rads >= 100 else "Nothing to fear yet."
      message("The needle settles at %d. %s" % (rads, verdict))
  dynamite:
    kind: item
    name: dynamite
    description: Three sweating sticks taped round a short fuse.
    art: kit/items/dynamite.frm
    icon: kit/items/dynamite_icon.frm
    weight: 3
    value: 320
    weapon:
      skill: throwing
      damage: [28, 46]
      strength: 4
      type: explosion
      attacks: [{kind: throw, cost: 6, range: 9, blast: 3}]
  key:
    kind: item
    name: key
    description: A brass key whose paper tag reads 35.
    art: kit/items/key.frm
    icon: kit/items/key_icon.frm
  keycard:
    kind: item
    name: keycard
    description: A plastic pass for level B3, with the face worn off its photograph.
    art: kit/items/keycard.frm
    icon: kit/items/keycard_icon.frm
  book:
    kind: item
    name: book
    description: A pump fitter's manual, thumbed black at the chapter on leaks.
    art: kit/items/book.frm
    icon: kit/items/book_icon.frm
    on_read: |
      if vars.read_pump_manual:
        message("You know all that it has to say about leaks.")
      else:
        vars.read_pump_manual = True
        message("You spend two hours among gaskets and glands.")
        pass_time(120)
        teach("repair", 10)
    weight: 2
    value: 150
  scrip:
    kind: item
    name: scrip
    description: Stamped brass tokens, holed for stringing.
    art: kit/items/scrip.frm
    icon: kit/items/scrip_icon.frm
    money: true
    value: 1
  fuel_can:
    kind: item
    name: fuel can
    description: A red steel can that sloshes and reeks.
    art: kit/items/fuel_can.frm
    icon: kit/items/fuel_can_icon.frm
    weight: 22
    value: 200
  pump_valve:
    kind: item
    name: pump valve
    description: A flanged iron valve whose wheel still turns.
    art: kit/items/pump_valve.frm
    icon: kit/items/pump_valve_icon.frm
    weight: 9
    value: 90
  circuit_board:
    kind: item
    name: circuit board
    description: A card of chips and copper with no scorch marks on it.
    art: kit/items/circuit_board.frm
    icon: kit/items/circuit_board_icon.frm
    weight: 0.5
    value: 260
  paper:
    kind: item
    name: sealed letter
    description: Folded twice and closed with more wax than the news deserves.
    art: kit/items/paper.frm
    icon: kit/items/paper_icon.frm
    value: 1
  ledger:
    kind: item
    name: ledger
    description: Ruled in red, and balanced by force on the last page.
    art: kit/items/ledger.frm
    icon: kit/items/ledger_icon.frm
    weight: 2
    value: 20
  stamp:
    kind: item
    name: embossing seal
    description: One pull of the lever makes anything official.
    art: kit/items/stamp.frm
    icon: kit/items/stamp_icon.frm
    weight: 3
    value: 40
  motor:
    kind: item
    name: electric motor
    description: Small, heavy and still free on its bearings.
    art: kit/items/motor.frm
    icon: kit/items/motor_icon.frm
    weight: 10
    value: 180
  saw:
    kind: item
    name: hand saw
    description: It has most of its teeth, which is more than its owners had.
    art: kit/items/saw.frm
    icon: kit/items/saw_icon.frm
    weight: 2
    value: 45
  fuse:
    kind: item
    name: cartridge fuse
    description: Thirty amps, and it has not yet given its life for anyone.
    art: kit/items/fuse.frm
    icon: kit/items/fuse_icon.frm
    weight: 0.2
    value: 30
  sack:
    kind: item
    name: sack
    description: Fifty pounds by the stencil, and rather less by the arm.
    art: kit/items/sack.frm
    icon: kit/items/sack_icon.frm
    weight: 8
    value: 20
  jar:
    kind: item
    name: glowing jar
    description: Whatever is in it gives enough light to read the warning by.
    art: kit/items/jar.frm
    icon: kit/items/jar_icon.frm
    weight: 1
    value: 15
  clamp:
    kind: item
    name: pipe clamp
    description: Two half hoops and four bolts, for a leak that will not listen to rags.
    art: kit/items/clamp.frm
    icon: kit/items/clamp_icon.frm
    weight: 6
    value: 40
  power_cell:
    kind: item
    name: power cells
    description: They are warm, and hum when held together.
    art: kit/items/power_cell.frm
    icon: kit/items/power_cell_icon.frm
    weight: 0.1
    value: 6
    ammo: {caliber: cell}
  cutter:
    kind: item
    name: plate cutter
    description: A shipbreaker's tool that throws its arc farther than the makers meant.
    art: kit/items/cutter.frm
    icon: kit/items/cutter_icon.frm
    grip: pistol
    weight: 6
    value: 700
    weapon:
      skill: energy_weapons
      type: electrical
      damage: [12, 22]
      strength: 3
      caliber: cell
      capacity: 8
      attacks: [{kind: single, cost: 4, range: 12}]
  machine_gun:
    kind: item
    name: machine gun
    description: It eats a month's wages from a belt in four seconds.
    art: kit/items/machine_gun.frm
    icon: kit/items/machine_gun_icon.frm
    grip: rifle
    weight: 22
    value: 1800
    weapon:
      skill: big_guns
      damage: [8, 14]
      strength: 6
      caliber: rifle
      capacity: 48
      attacks: [{kind: burst, cost: 6, range: 25, rounds: 8}]
