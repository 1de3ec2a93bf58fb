# People. The art is rendered by tools/forge/internal/people.
format: 1
objects:
  wanderer:
    name: wanderer
    description: A long coat, a wide hat and everything else in one pack.
    kind: person
    poses: kit/people/wanderer
    colors: {coat: "#405454", leather: "#5c3c28"}
    portrait: kit/portraits/wanderer.frm
    light: {radius: 5, intensity: 60, color: "#fff0dc"}
  scout:
    name: scout
    description: Her poncho was yellow before the dust got to it, and still is.
    kind: person
    poses: kit/people/scout
    colors: {poncho: "#946c30", leather: "#68442c"}
    portrait: kit/portraits/scout.frm
    light: {radius: 5, intensity: 60, color: "#fff0dc"}
  settler:
    name: settler
    description: His overalls have been mended more often than washed.
    kind: person
    poses: kit/people/settler
    colors: {overalls: "#444430", shirt: "#908068", skin: "#a06848"}
    combat: {team: town, experience: 40, flees: 60, pleas: [Help!, Leave me be!]}
    portrait: kit/portraits/settler.frm
    character:
      stats: {strength: 5, perception: 4, endurance: 5, charisma: 5, intelligence: 5, agility: 4, luck: 4}
      tags: [repair, barter]
  raider:
    name: raider
    description: He has armoured both shoulders and left the rest to luck.
    kind: person
    poses: kit/people/raider
    colors: {skin: "#a06848", trousers: "#342c24", steel: "#707470"}
    combat:
      team: raiders
      experience: 120
      flees: 20
      distance: 4
      taunts: [Those boots look my size., Hold still., You took the wrong road.]
      pleas: [It isn't worth it!, Keep it! Keep all of it!]
    portrait: kit/portraits/raider.frm
    character:
      stats: {strength: 6, perception: 5, endurance: 5, charisma: 2, intelligence: 3, agility: 6, luck: 4}
      tags: [small_guns, melee_weapons]
      modifiers: {small_guns: 8}
  guard:
    name: guard
    description: Grey plates, a gas mask and no visible opinion.
    kind: person
    poses: kit/people/guard
    colors: {uniform: "#2c303c", plates: "#707470"}
    combat: {team: town, experience: 250, distance: 6, taunts: [Drop it!, Not on my watch.]}
    portrait: kit/portraits/guard.frm
    character:
      stats: {strength: 7, perception: 7, endurance: 7, charisma: 4, intelligence: 5, agility: 6, luck: 5}
      tags: [small_guns, unarmed]
      modifiers: {hit_points: 14, small_guns: 20}
  elder:
    name: elder
    description: She is bent nearly double, and has outlived everyone who mentioned it.
    kind: person
    poses: kit/people/elder
    colors: {shawl: "#684848", robe: "#ac9c80", hair: "#a8a8a0", skin: "#a06848"}
    combat: {team: town, experience: 10, flees: 100}
    portrait: kit/portraits/elder.frm
    character:
      stats: {strength: 2, perception: 6, endurance: 3, charisma: 8, intelligence: 9, agility: 2, luck: 7}
      tags: [speech, doctor, barter]
      modifiers: {speech: 30, doctor: 30}
