# Traits: each gives something and takes something.
format: 1
traits:
  bookish:
    name: Bookish
    description: You read everything that had not been burned for warmth, and rarely went out.
    modifiers: {science: 15, doctor: 10, repair: 10, unarmed: -15, melee_weapons: -15, outdoorsman: -10}
  ditch_raised:
    name: Ditch-Raised
    description: You grew up on water that kills visitors. It shows.
    modifiers: {poison_resistance: 30, radiation_resistance: 20, charisma: -1}
  honest_face:
    name: Honest Face
    description: People believe you, and remember you.
    modifiers: {speech: 15, barter: 10, steal: -15, gambling: -15}
  jumpy:
    name: Jumpy
    description: You are moving before you know why. Your hands never quite stop.
    modifiers: {action_points: 1, small_guns: -10, lockpick: -15, traps: -15, doctor: -10}
  late_bloomer:
    name: Late Bloomer
    description: You start behind the others, and keep going when they stop.
    modifiers: {skill_rate: 4, hit_points: -5, sequence: -3}
  light_sleeper:
    name: Light Sleeper
    description: Nothing creeps up on you, and no night's rest is a whole one.
    modifiers: {sequence: 4, healing_rate: -1}
  ox_built:
    name: Ox-Built
    description: You are hard to stop and easy to hit.
    modifiers: {strength: 1, hit_points: 5, armor_class: -5, sneak: -20}
  reckless:
    name: Reckless
    description: You go for the weak spot, and leave your own open.
    modifiers: {critical_chance: 8, armor_class: -5, hit_points: -3}
  thick_hide:
    name: Thick Hide
    description: You feel little, in your fingertips least of all.
    modifiers: {damage_resistance: 10, perception: -1}
  wiry:
    name: Wiry
    description: There is not much of you, and all of it is quick.
    modifiers: {agility: 1, carry_weight: -40, hit_points: -2}
