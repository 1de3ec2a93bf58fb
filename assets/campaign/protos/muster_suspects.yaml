# The three at the Brickworks who keep their hands covered. Each lies about Sunday night, and only one about the saw.
format: 1
dialogues:
  wick:
    hello:
      say: Private Brack! Sir. Or ma'am. You were on the trucks. Was it... did it look quick?
      instead:
        - {if: vars.wick_speaks, go: parade}
        - {if: (dead("hanne") or dead("hanne_at_home")) and not vars.wick_told, go: orphan}
        - {if: vars.hanne_wronged and not vars.wick_told, go: bitter}
        - {if: vars.wick_told, go: after}
      replies: &wick_topics
        - {say: Not for all of them., once: true, go: quick}
        - {say: "Where were you on Sunday night?", if: started("Mile Forty"), go: sunday}
        - {say: "Why the mittens?", go: mittens}
        - {say: "What do you think of the Colonel?", once: true, go: colonel}
        - {say: Your story does not hold., if: vars.wick_gate and vars.wick_burn and vars.wick_shut != day(), go: press}
        - As you were.
    quick: {say: No. No. I only wondered. We all wonder. It's why we're so angry., replies: *wick_topics}
    orphan: {say: She only signed because I did. Ask what you like. Sir., replies: *wick_topics}
    bitter: {say: She hasn't got a hat. You stood up there and she hasn't even got a hat., replies: *wick_topics}
    sunday:
      say: On the gate, dusk to dawn, with Corporal Furlong. It's on the roster. You can go and read it, it's written down.
      do: |
        vars.wick_gate = True
        note("Wick Brack says that he was on the gate all Sunday night, with Corporal Furlong.")
      replies: *wick_topics
    mittens:
      say: Burnt them, Monday. On the bars of the middle kiln. It was my own fault, they were red hot.
      do: |
        vars.wick_burn = True
        note("Wick Brack says that he burnt his hands on Monday, on the bars of the middle kiln.")
      replies: *wick_topics
    colonel: {say: He taught me my letters off the bricks. I could do STROUD before I could do WICK. I'd do anything he said., replies: *wick_topics}
    press:
      say: It does. Which part?
      replies:
        - {say: The roster has you on the gate., if: vars.clue_roster, go: shut}
        - {say: Furlong stood that gate alone., if: vars.clue_alone, go: hands}
        - {say: Your mother says that you were in bed., if: vars.clue_cough, go: hands}
        - {say: Your mother has paid for this already., if: vars.hanne_wronged or dead("hanne"), go: tells}
        - {say: Tull was not in his bed., if: vars.clue_still, go: shut}
        - {say: You asked me if it was quick., check: speech -10, go: hands, fail: shut}
        - Never mind.
    hands:
      say: Then I was somewhere else. I was at the kiln, getting burnt. That's where I was.
      replies:
        - {say: That saw cut the culvert., if: vars.clue_saw, go: shut}
        - {say: That kiln has been cold for a month., if: vars.clue_cold, go: tells}
        - {say: The doctor dressed blisters. Not burns., if: vars.clue_blisters, go: tells}
        - {say: Let me change those dressings., check: doctor +20, go: tells, fail: shut}
        - Never mind.
    shut:
      say: That's nothing to do with me. I'm not to talk in the ranks. I'm not talking to you any more today.
      do: |
        vars.wick_shut = day()
        vars.slips += 1
    tells:
      say: >-
        It took all night. I kept starting in the wrong place. Nobody was to be hurt, they were to see the lamp and stop. He promised, he held the...
        I was by myself. Put that. I was by myself the whole time.
      do: |
        vars.wick_told = True
        experience(200)
        quest("Mile Forty", "Wick Brack sawed the props, and will not say who held the lamp for him. If I can show whose lamp it was, I can say so " + ("to that person alone." if vars.muster == "disarmed" or (vars.muster and vars.tally_blood) else "on parade, or to that person alone."))
    parade:
      say: >-
        (The palms are raw from side to side, and black with tar.) It was me. I took the saw and I went by myself and nobody told me to.
        Nobody told me to, did they, sir? Tell them, sir.
      do: |
        vars.wick_speaks = False
        if not vars.wick_told:
          experience(200)
        vars.wick_told = True
        quest("Mile Forty", "Wick Brack has owned to the saw before the whole company, and says that he was alone. Stroud is waiting to hear whether I agree.")
      replies: [{say: "Well, Colonel?", do: talk("stroud")}]
    after: I can hear it when I shut my eyes. Not the trucks. The saw.

  hanne:
    hello:
      say: Mind the blade. I cut for the kilns, when there were kilns. Now I cut broom handles to the length of a rifle.
      instead:
        - {if: dead("wick"), go: bereft}
        - {if: vars.wick_told, go: knows}
      replies: &hanne_topics
        - {say: "Do you know the Mile Forty culvert?", if: started("Mile Forty"), go: culvert}
        - {say: "Where were you on Sunday night?", if: started("Mile Forty"), go: sunday}
        - {say: "Why the gloves?", go: gloves}
        - {say: "Whose saw is this?", if: vars.clue_saw, go: saw}
        - {say: "Why are you here?", if: vars.muster != "disarmed", once: true, go: why}
        - I will let you work.
    bereft: I knitted those mittens in one night, so that nobody would see. Get away from my blade.
    knows: {say: If it has to be somebody it can be me. I've the shoulders for it. They'd believe it of me., replies: *hanne_topics}
    culvert:
      say: I propped it, three years back. Eight tarred baulks, and only two doing any work. The caravan company never paid me. I've said in public what I'd like to do to them.
      do: note("Hanne Brack, the sawyer, propped the culvert herself and was never paid. She knows which timbers bore the load.")
      replies: *hanne_topics
    sunday:
      say: In the tent, sitting up with my Wick. He had a cough. He never left his blanket, dusk to dawn, and I'll swear to that. You didn't ask about him? Well, now you needn't.
      do: |
        vars.clue_cough = True
        note("Hanne Brack says that she sat up all Sunday night with her son Wick, who never left his blanket.")
      replies: *hanne_topics
    gloves: {say: "Splinters. And no, you can't. I don't take things off for people who fell off a truck.", replies: *hanne_topics}
    saw: {say: "(She looks at the handle for some time.) Shop rubbish. It might be mine. Yes, I expect that it's mine.", replies: *hanne_topics}
    why: {say: He's sixteen and he signed. So I signed. When they go up to that gate I mean to be standing in front of him., replies: *hanne_topics}

  tull:
    hello:
      say: Tull, stores. Everything is for the use of the Volunteers, and may be had by others at a sacrifice.
      instead: [{if: vars.muster == "disarmed", go: audit}]
      replies: &tull_topics
        - {say: Show me the stores., if: not vars.tull_squeezed, barter: true, markup: -15}
        - {say: Show me the stores., if: vars.tull_squeezed, barter: true, markup: -45}
        - {say: "Where were you on Sunday night?", if: started("Mile Forty") and not vars.tull_squeezed, go: sunday}
        - {say: "What happened to your hand?", if: not vars.tull_squeezed, go: hand}
        - {say: You bought a saw., if: vars.clue_chit, go: saw}
        - {say: I have seen your still., if: vars.clue_still and not vars.tull_squeezed, go: still}
        - {say: "Where are the rifles kept?", if: not vars.muster or vars.muster == "joined", go: rifles}
        - Nothing today.
    audit: {say: Twelve bolts and sixty sticks. I have written them off to moth., replies: *tull_topics}
    sunday:
      say: In bed by nine, with a clear conscience. I won't pretend that I wept for the caravan. I had thirty gallons put by, and they trebled overnight.
      do: note("Quartermaster Tull says that he was in bed on Sunday night. The wreck trebled the price of his water.")
      replies: *tull_topics
    hand: {say: A paper cut. It was a long form., replies: *tull_topics}
    saw: {say: "I buy what is on the list. The list is left on a nail. I hung the saw on the same nail on Sunday, and by supper there was only the nail.", replies: *tull_topics}
    still:
      say: >-
        Lower your voice. All Sunday night, then, if you must, and the worm burst and took the skin off me.
        At dawn somebody came to the middle kiln, over my head, crying. And somebody else said 'There, there, Private.' Trade prices, and we never spoke.
      do: |
        vars.tull_squeezed = True
        experience(50)
        note("Tull spent Sunday night at his still, and scalded his hand. At dawn he heard two people at the middle kiln. One was crying, and the other called him Private.")
      replies: *tull_topics
    rifles:
      say: That is a military secret. I play for those.
      replies:
        - {say: Cut the cards., check: gambling +25, go: secret, fail: lost}
        - {say: Here is ten scrip., if: 'has("scrip", 10)', do: 'take("scrip", 10)', go: secret}
        - {say: Or I mention the still., if: vars.clue_still, go: secret}
        - Keep it.
    lost: {say: The knave. Five scrip. He and I are old friends., do: 'take("scrip", min(5, count("scrip")))', replies: *tull_topics}
    secret:
      say: Under the kilns. Bolts in a cage, dynamite in the old clay store, a man on each who shoots. The key and the plan of the flues are in the office, which has a fine door, and a hole in the end wall.
      do: |
        if not vars.muster:
          quest("The Volunteers", "To disarm them I must spoil the dynamite, in the old clay store, and lose the rifles' bolts. Both are under the kilns. The key and a plan are in Stroud's office, which has a hole in its end wall.")
      replies: *tull_topics
