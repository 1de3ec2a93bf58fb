# Ready-made player characters. The first is the one that a game starts with if none is chosen.
format: 1
objects:
  hauler:
    name: hauler
    description: He stands as if the load were still on his back.
    kind: person
    poses: kit/people/settler
    portrait: kit/portraits/settler.frm
    light: {radius: 5, intensity: 60, color: "#fff0dc"}
characters:
  corvin:
    name: Corvin
    sex: man
    figure: wanderer
    story: >-
      He carried letters between the wells for eleven years, until the last of the people who wrote them moved on.
      He shoots straight, sleeps anywhere, and has one letter left.
    stats: {strength: 6, perception: 7, endurance: 6, charisma: 4, intelligence: 5, agility: 7, luck: 5}
    tags: [small_guns, first_aid, outdoorsman]
    traits: [light_sleeper]
  ysolde:
    name: Ysolde
    sex: woman
    figure: scout
    story: >-
      She went ahead of the salt caravans to see what was waiting, and generally came back with its keys.
      What she cannot unlock, she can usually talk open.
    stats: {strength: 4, perception: 6, endurance: 4, charisma: 7, intelligence: 7, agility: 7, luck: 5}
    tags: [sneak, lockpick, speech]
    traits: [wiry, honest_face]
  bram:
    name: Bram
    sex: man
    figure: hauler
    story: >-
      When the pump's mule died, he took its place at the wheel, and nobody noticed a drop in the flow.
      The well is dry now. He mends things, and sometimes the opposite.
    stats: {strength: 8, perception: 5, endurance: 8, charisma: 4, intelligence: 5, agility: 6, luck: 4}
    tags: [unarmed, melee_weapons, repair]
    traits: [ox_built]
