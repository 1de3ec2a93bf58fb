# Creatures. The art is rendered by tools/forge/internal/creatures.
format: 1
objects:
  feral_dog:
    name: feral dog
    description: You can count its ribs, and it is counting yours.
    kind: person
    poses: kit/creatures/feral_dog
    combat:
      team: dogs
      experience: 60
      flees: 25
      beast: true
      body: {torso: body, head: head, eyes: eyes, left_leg: foreleg, right_leg: hind leg}
      weapon: {skill: unarmed, damage: [2, 2], attacks: [{kind: punch, cost: 4}]}
    character:
      stats: {strength: 3, perception: 8, endurance: 3, charisma: 1, intelligence: 2, agility: 7, luck: 4}
      modifiers: {hit_points: -10, melee_damage: 3, unarmed: 5}
  strider:
    name: strider
    description: A carrion bird that gave up flying, and then gave up waiting.
    kind: person
    poses: kit/creatures/strider
    combat:
      team: striders
      experience: 110
      flees: 30
      beast: true
      body: {torso: body, head: neck, eyes: eyes, left_leg: left leg, right_leg: right leg}
      weapon: {skill: unarmed, damage: [1, 2], poison: 4, attacks: [{kind: punch, cost: 4, range: 2}]}
    character:
      stats: {strength: 5, perception: 9, endurance: 4, charisma: 1, intelligence: 1, agility: 9, luck: 5}
      modifiers: {hit_points: -4, melee_damage: 5, unarmed: 10, poison_resistance: 60}
  ironback:
    name: ironback
    description: A beetle the size of a car, its plates scoured bright by digging.
    kind: person
    poses: kit/creatures/ironback
    combat:
      team: ironbacks
      experience: 400
      beast: true
      body:
        torso: {name: shell, criticals: [{damage: 150}, {damage: 150, does: [bypass]}, {damage: 200, does: [bypass]}]}
        head: {name: jaws, criticals: [{damage: 200, does: [bypass]}, {damage: 250, does: [bypass, daze]}]}
        eyes: eyes
        left_leg: {name: front legs, criticals: [{damage: 150}, {damage: 150, does: [bypass, cripple]}]}
        right_leg: {name: back legs, criticals: [{damage: 150}, {damage: 150, does: [bypass, cripple]}]}
        groin: {name: belly, criticals: [{damage: 200, does: [bypass]}, {damage: 300, does: [bypass, knock_down]}]}
      weapon: {skill: unarmed, damage: [4, 6], heavy: true, attacks: [{kind: punch, cost: 5}]}
    multihex: true
    character:
      stats: {strength: 10, perception: 3, endurance: 10, charisma: 1, intelligence: 1, agility: 3, luck: 4}
      modifiers: {hit_points: 25, melee_damage: 7, unarmed: 15, armor_class: 12, damage_threshold: 4, damage_resistance: 30}
