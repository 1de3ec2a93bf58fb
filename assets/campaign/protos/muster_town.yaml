# The Brickworks' end of Tallow Crossing: Stroud's house, his daughter, and those who come home.
format: 1
objects:
  ranker_at_home:
    like: tallow_woman
    name: former Volunteer
    description: There is a pale stripe on her sleeve where the armband was.
    recolor: {poncho: "#80442c"}
  hanne_at_home:
    like: tallow_woman
    name: Hanne Brack
    description: She has nothing to saw, and does not know where to put her arms.
    recolor: {poncho: "#585460"}
    portrait: kit/portraits/sawyer.frm
    dialogue: hanne_at_home
  wick_at_home:
    like: tallow_man
    name: Wick Brack
    description: He has left off the mittens.
    portrait: kit/portraits/recruit.frm
    dialogue: wick_at_home
  stroud_at_home:
    like: tallow_drifter
    name: Gideon Stroud
    description: There are two dark patches on his shoulders, with threads in them.
    recolor: {coat: "#7c3c28", leather: "#302820"}
    portrait: kit/portraits/colonel.frm
    dialogue: stroud_at_home

prefabs:
  strouds_house:
    rooms:
      - at: [0, 0]
        size: [10, 8]
        walls: brick
        floor: planks
        roof: tin
        doors: [{at: [6, 7], id: strouds_door, name: Stroud's door, open: true, description: The best brickwork in Tallow. The latch has been moved down to where a child can reach it.}]
        windows: [[2, 7], [9, 3]]
        objects:
          - {proto: bed, at: [2, 2], id: posy, name: Posy, description: Somewhere under the quilt is a girl of six. She hardly lifts it., portrait: kit/portraits/child.frm, dialogue: posy}
          - proto: cabinet
            kind: scenery
            at: [5, 1]
            id: posys_cupboard
            name: toy cupboard
            description: On top is a clean ring in the dust, and stars of soot on the wall behind.
            on_use: |
              message("Behind the dolls are nineteen jam jars, all full of water. Each has a label: PAPA.")
              vars.posy_jars = True
          - {proto: stroud_at_home, at: [4, 3], id: stroud_at_home, facing: ne, if: 'vars.culvert in ("exposed", "confessed", "kept") and vars.muster != "joined" and not dead("stroud")'}
          - {proto: stove, at: [7, 1]}
          - {proto: stool, at: [1, 5], description: The neighbour sits here at mealtimes. The seat is never warm.}
          - {proto: rug, at: [5, 4]}
          - {proto: barrel, at: [3, 2], on_roof: true}
        lights: [{at: [4, 3], radius: 4, intensity: 50, color: "#ffcc88"}]

dialogues:
  posy:
    hello:
      say: I'm not asleep, I'm saving my legs. Are you from Papa? He's a colonel. It's like a brickmaker but he doesn't come home.
      instead:
        - {if: dead("stroud") or dead("stroud_at_home"), go: orphan}
        - {if: vars.water == "camp", go: dry}
        - {if: vars.water, go: wet}
        - {if: 'vars.culvert in ("exposed", "confessed", "kept") and vars.muster != "joined"', go: home}
        - {if: vars.posy_drinks, go: better}
      do: vars.met_posy = True
      replies: &posy_topics
        - {say: "Why is it so dark in here?", if: not vars.posy_lamp, go: dark}
        - {say: "Is this your lamp?", if: has("clay_lamp") and not vars.culvert, go: mine}
        - {say: Here is your lamp back., if: has("clay_lamp") and vars.culvert, go: returned}
        - {say: Let me see your tongue., if: not vars.posy_drinks and not vars.posy_jars, check: doctor +20, go: jars, fail: tongue}
        - {say: "Who are the jam jars for?", if: vars.posy_jars and not vars.posy_drinks, go: jars}
        - Rest now.
    orphan: {say: Everybody keeps bringing me things and not saying why., replies: *posy_topics}
    dry: {say: We're going on a journey. I'm to go in the barrow., replies: *posy_topics}
    wet: {say: I had a bath. All of me at once., replies: *posy_topics}
    home: {say: Papa's stopped being a colonel. He's quite good at sitting., replies: *posy_topics}
    better: {say: I've done four jars. I slosh., replies: *posy_topics}
    dark:
      say: Papa borrowed my star lamp, on Sunday. He said it was to keep some people safe in the dark. I said all right, if it was only one night.
      do: &hers |
        vars.clue_posy = True
        note("Stroud borrowed his daughter's star lamp on Sunday night, to keep some people safe.")
      replies: *posy_topics
    mine: {say: "That's my stars! Papa had it on Sunday, to keep some people safe. You'd better give it him, he has to bring it back himself. Did it work?", do: *hers, replies: *posy_topics}
    returned:
      say: It smells of outside. You can have my best marble. Not to keep.
      do: |
        take("clay_lamp")
        vars.posy_lamp = True
        experience(50)
    tongue: {say: It's only a tongue. Don't look in my cupboard., replies: *posy_topics}
    jars:
      say: I only drink half. The rest's for Papa, in the cupboard. He gives his to the soldiers, Mrs Dorrit said. It's a surprise.
      do: vars.posy_jars = True
      replies:
        - {say: Colonel's orders. You are to drink them., go: drinks}
        - {say: He will be very pleased., go: hello}
    drinks:
      say: All of them? ... Yes sir. Tell him I did it without being asked twice.
      do: |
        vars.posy_drinks = True
        experience(100)
        note("Posy Stroud was saving half of her ration for her father. She has promised to drink it.")

  stroud_at_home:
    hello:
      say: Nobody has come for me yet. I think that they are waiting for Quill to decide. (He very nearly laughs.)
      instead:
        - {if: vars.water == "town", go: town}
        - {if: vars.water == "camp", go: camp}
        - {if: vars.water == "halves", go: halves}
        - {if: vars.water, go: reserve}
        - {if: vars.culvert == "kept" and vars.muster == "disarmed", go: unpunished}
        - {if: vars.culvert == "kept", go: kept}
    unpunished: They stop me in the street to say that it was bad luck about the dynamite. I thank them.
    kept: They cross the street because I lost my nerve. I let them. How is the better plan?
    town: It is running. If I had sat on my hands, it would be running, and they would be alive. I do that sum instead, now.
    camp: So I was right, and you stopped me. Shut the door. She is sleeping.
    halves: Half will do for her. She is only small. I am firing six headstones, when there is water to spare for the clay.
    reserve: She will be fifteen when it runs out. I shall try not to raise an army.

  hanne_at_home:
    hello:
      say: He eats, he sleeps a bit. I've started him on sawing straight. He ought to know how it's done properly.
      instead:
        - {if: dead("wick") or dead("wick_at_home"), go: lost}
        - {if: vars.culvert == "scapegoat", go: taken}
        - {if: vars.hanne_wronged, go: wronged}
    lost: I was going to stand in front of him. I was only over by the logs.
    taken: They walked him out past the ditch with one bottle. He can't tie his own boots, and you think he planned it.
    wronged: Eleven miles with no hat, and the doctor says that the left eye won't come back. I'd have said it anyway. But you needn't have asked.

  wick_at_home:
    hello:
      say: I go and sit with the driver, some days. I don't say why. He thinks that I want to learn trucks.
      instead:
        - {if: vars.water, go: water}
        - {if: vars.culvert == "exposed", go: known}
        - {if: vars.tobit != "saved" or dead("tobit_in_town"), go: alone}
    alone: I walk out towards Mile Forty, some days. I get a bit further each time.
    known: They don't spit at me. They spit at him and look sorry for me. I'd rather be spat at.
    water: So it got settled with nobody marching. Then it needn't have... No. Mam says I'm not to finish that one.
