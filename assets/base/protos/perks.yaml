# Perks: one is chosen at every third level.
format: 1
perks:
  bedside_manner:
    name: Bedside Manner
    description: You have learned which parts go back in, and to hum while you work.
    needs: {intelligence: 5}
    modifiers: {first_aid: 15, doctor: 15}
  bitter_diet:
    name: Bitter Diet
    description: A little of everything bad for you, taken daily.
    ranks: 2
    needs: {endurance: 4}
    modifiers: {poison_resistance: 20, radiation_resistance: 15}
  cat_feet:
    name: Cat Feet
    description: Floorboards keep your secrets.
    needs: {agility: 6}
    modifiers: {sneak: 20, steal: 10}
  dead_level:
    name: Dead Level
    description: You fire between one heartbeat and the next.
    level: 6
    ranks: 2
    needs: {perception: 6}
    modifiers: {small_guns: 10, big_guns: 10, energy_weapons: 10}
  first_to_move:
    name: First to Move
    description: You see a fight coming while the others are still talking.
    ranks: 3
    needs: {perception: 5}
    modifiers: {sequence: 3}
  good_knots:
    name: Good Knots
    description: It all fits, if it is tied on properly.
    ranks: 3
    modifiers: {carry_weight: 40}
  hard_miles:
    name: Hard Miles
    description: The road has worn away whatever was soft.
    ranks: 3
    modifiers: {hit_points: 6, outdoorsman: 5}
  hinge_and_spring:
    name: Hinge and Spring
    description: A lock and a trap are the same machine, with different manners.
    needs: {lockpick: 40}
    modifiers: {lockpick: 15, traps: 15}
  last_word:
    name: Last Word
    description: You know when to stop talking, and it is just after they agree.
    needs: {charisma: 6}
    modifiers: {speech: 15, barter: 15}
  old_scars:
    name: Old Scars
    description: There is hardly a place left on you that has not had practice.
    level: 6
    ranks: 2
    needs: {endurance: 6}
    modifiers: {damage_resistance: 8, healing_rate: 1}
  scrap_sense:
    name: Scrap Sense
    description: You can tell what a thing was for from any third of it.
    needs: {intelligence: 5}
    modifiers: {repair: 15, science: 15}
  second_wind:
    name: Second Wind
    description: There is always time for one thing more.
    level: 9
    ranks: 2
    needs: {agility: 6, endurance: 5}
    modifiers: {action_points: 1}
  sledge_arm:
    name: Sledge Arm
    description: You swing from the heels.
    ranks: 3
    needs: {strength: 6}
    modifiers: {melee_damage: 2, throwing: 5}
  thin_shadow:
    name: Thin Shadow
    description: You stand sideways to trouble.
    level: 6
    ranks: 2
    needs: {agility: 7}
    modifiers: {armor_class: 5}
  unfair_share:
    name: Unfair Share
    description: Somebody, somewhere, is having your bad luck.
    level: 12
    modifiers: {luck: 1, critical_chance: 4}
