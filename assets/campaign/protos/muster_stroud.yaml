# Colonel Stroud: enlisting with him, the parade at which he can be accused, and the private word.
#   vars.parade  0, or the question that the parade has reached: "cause" or "second"
#   vars.slips   wrong answers at the parade, each of which costs experience
format: 1
dialogues:
  stroud:
    hello:
      say: The passenger! Eyes front, all of you. This is the one who walked away from Mile Forty, where Lastditch murdered six people for carrying water. Gideon Stroud. I make bricks, when there is anything to wet them with.
      instead:
        - {if: vars.yard_cleared and not vars.muster, go: cleared}
        - {if: vars.parade == "second", go: second}
        - {if: vars.parade and vars.cause_shown, go: who}
        - {if: vars.parade, go: cause}
        - {if: vars.culvert == "scapegoat" and dead("wick"), go: after_grave}
        - {if: vars.culvert == "scapegoat", go: after_boy}
        - {if: vars.culvert == "confessed", go: after_telling}
        - {if: vars.muster == "disarmed", go: after_disarmed}
        - {if: 'vars.water in ("camp", "halves")', go: after_short}
        - {if: vars.water, go: after_water}
        - {if: vars.muster == "joined" and vars.tally_blood, go: blooded}
        - {if: vars.muster == "joined", go: comrade}
        - {if: vars.met_stroud, go: again}
      do: |
        vars.met_stroud = True
        quest("The Volunteers", "Colonel Stroud means to storm the Headworks. I could join him, get at his magazine under the kilns, or take away his reason: he says that Lastditch wrecked the caravan.")
      replies: &topics
        - {say: "Why not wait?", if: not vars.stroud_why, go: why}
        - {say: "How do you know it was Lastditch?", if: not vars.stroud_how and not vars.culvert, go: how}
        - {say: Send them home., if: vars.stroud_why and not vars.muster, once: true, go: refuses}
        - {say: I want to join., if: not vars.muster and not vars.trial and not vars.muster_blood and not vars.water, go: enlist}
        - {say: Reporting., if: not vars.muster and vars.trial and not vars.water, go: report}
        - {say: Call a parade. I will speak., if: 'vars.stroud_how and not vars.culvert and (not vars.muster or (vars.muster == "joined" and not vars.tally_blood))', go: call}
        - {say: A word in private., if: vars.clue_lamp and vars.stroud_how and not vars.culvert, go: private}
        - {say: I have come to kill you., if: vars.stroud_why and not vars.muster, go: threat}
        - Carry on.
    again:
      say: Be quick. I have until the cistern is dry to teach them left from right.
      instead:
        - {if: vars.wick_named and not vars.culvert, go: shaken}
        - {if: vars.cistern_dry or vars.water or vars.muster, go: brief}
      replies: *topics
    shaken: {say: They have seen the boy's hands. I am keeping them marching so that they cannot talk. Finish what you started., replies: *topics}
    brief: {say: Be quick. It is nearly Friday. It is always nearly Friday., replies: *topics}
    comrade: {say: "Private. Two of mine will be at the Headworks gate when you are. I would come myself, but the rest would follow.", replies: *topics}
    blooded: {say: So it has begun. I thought that I should feel it in my feet. There is no calling them back now., replies: *topics}
    after_water: {say: I am told that the water is settled. So it was last year. We shall keep our hand in., replies: *topics}
    after_short: {say: I have seen what comes down the south main. I could carry it in my hat. We march when the heat breaks., replies: *topics}
    after_disarmed:
      say: Twelve clubs and a box of porridge. I do not ask who. If my girl dies while we wait I shall not need to ask.
      instead: [{if: vars.water and vars.water != "camp", go: after_spared}]
      do: &recall vars.yard_cleared = False
      replies: *topics
    after_spared: {say: "Twelve clubs and a box of porridge, and the water came anyway. I am trying to be glad in the right order.", do: *recall, replies: *topics}
    after_telling: I told them. They heard me out, and said that it is too late to matter, now that there is blood. I taught them that.
    after_grave: They would not have him inside the wall. I fired the plate myself. Go away, please.
    after_boy: He saluted me. They were tying his hands and he tried to salute. Go away, please.
    why:
      say: >-
        Hester Quill waited nineteen nights last winter, and I stood on the wall and admired her nerve. Now she is waiting again.
        My Posy is six. She weighed forty pounds in May. I weigh her on the brick scale, Fridays.
      instead: [{if: dead("quill") or vars.water, go: why_now}]
      do: vars.stroud_why = True
      replies:
        - {say: Quill has written to Lastditch., if: vars.quill == "confessed", go: letter}
        - {say: Half of these children will die., go: sum}
        - {say: I see., go: again}
    why_now:
      say: I have tried it. My Posy is six. She weighed forty pounds in May. I weigh her on the brick scale, Fridays, and I do not mean to leave that to other people again.
      do: vars.stroud_why = True
      replies: *topics
    letter: {say: A letter. Then there will be an answer and an answer to that. I have until about the second answer., replies: *topics}
    sum: {say: "Five, I make it. I know which. Against two hundred by autumn. Tell me that I am wrong, and I shall kiss you.", replies: *topics}
    refuses: {say: "They did not come for me. Most came on the Monday, when they heard about the six. Unsay that and they will go by themselves.", replies: *topics}
    how:
      say: >-
        Who else? The culvert was cut on Sunday night. If you know better you may say so on parade, to their faces, and you had better be right.
        They are very young and they have been promised somebody.
      instead: [{if: 'vars.muster == "disarmed" or (vars.muster and vars.tally_blood)', go: how_late}]
      do: |
        vars.stroud_how = True
        quest("Mile Forty", "Stroud says that the culvert was cut on Sunday night, by Lastditch. I should look at the wreck, ask in Tallow's store and clinic, and learn who at the Brickworks was where. He will call a parade when I am ready.")
      replies: *topics
    how_late:
      say: Who else? The culvert was cut on Sunday night. It is too late for parades. If you know better, you may tell me.
      do: |
        vars.stroud_how = True
        quest("Mile Forty", "Stroud says that the culvert was cut on Sunday night, by Lastditch. I should look at the wreck, ask in Tallow's store and clinic, and learn who at the Brickworks was where. Then I can put it to him in private.")
      replies: *topics
    threat:
      say: That would work. I have two kiln men who will object. Let the children get clear first.
      replies: [{say: Clear them., go: cleared}, {say: Not today., go: again}]
    cleared:
      say: Company, behind the kilns, and do not look. ... Thank you. If it is you, somebody must weigh her on Friday.
      do: vars.yard_cleared = True
      replies: [{say: Draw., do: attack(this)}, {say: Call them back., do: vars.yard_cleared = False}]

    # Joining
    enlist:
      say: Then ring the plate. The range is past the stores. Nobody has done it yet, and I should like them to see that it can be done.
      do: |
        vars.trial = "set"
        quest("The Volunteers", "To join, I must hit the plate on the range with the rifle that is chained there. Nobody has. The target may show why.")
    report:
      say: I have not heard the plate.
      instead:
        - {if: vars.powder_kills >= 3, go: oath}
        - {if: vars.powder_job, go: shed_waits}
        - {if: vars.trial == "passed" and vars.pit_kills >= 3, go: shed}
        - {if: vars.pit_job, go: pit_waits}
        - {if: vars.trial == "passed", go: pit}
    pit:
      say: >-
        A plate does not come at you. Two striders and an ironback are in my clay pit, and have had a piece of a boy.
        Take these. There is a loaded tub at the head of the ramp, and I have never trusted its chock.
      do: |
        vars.pit_job = True
        unlock("pit_gate")
        give("firebomb", 2)
        give("bandages", 2)
        quest("The Volunteers", "Stroud wants the clay pit cleared of two striders and an ironback. The loaded tub by its gate could be let go first, and the ironback is too wide for narrow places.")
    pit_waits: I can still hear them chewing my clay.
    shed:
      say: >-
        Now one that I am ashamed of. I bought my dynamite on credit, and three men are in the drying shed to take it back, or a recruit instead.
        I will not have the children's first be a debt collector.
      do: |
        vars.powder_job = True
        give("first_aid_kit")
        give("pistol_rounds", 10)
        if not vars.bryony_dead:
          message("Stroud: 'Corporal Furlong! Go along, and stand behind something.'")
          recruit("volunteer")
          vars.bryony_along = True
        quest("The Volunteers", "Three powder men are in the drying shed, outside the gate. One has a pistol, and watches the doorway on the road. There is a hole in the far end wall.")
    shed_waits: The drying shed. Just outside the gate. They have started on my chairs.
    oath:
      say: Raise your hand. Will you get the water, and bring back as many of these as you can? That is all of it. I had a longer one, but they could not remember it.
      replies:
        - {say: I will. Give me the rifle., do: 'give("number_four"); give("pistol_rounds", 15)', go: sworn}
        - {say: I will. Give me something with an edge., do: 'give("clay_spade"); give("first_aid_kit")', go: sworn}
        - Not yet.
    sworn:
      say: Then you are the Volunteers' spearhead, and I am sorry. Two more will meet you at the Headworks gate. Marsh will not parley with that armband, so do not wear it unless you mean it.
      do: |
        vars.muster = "joined"
        experience(300)
        complete("The Volunteers", "I have joined the Volunteers, and two of them will meet me at the Headworks. There can be no truce while they stand. Until Tally blood is shed I could still expose, disarm or kill Stroud.")

    # The parade
    call:
      say: Company! Fall in, cooks and all. The witness has the box.
      instead: [{if: vars.parade_day == day(), go: tomorrow}]
      do: |
        vars.parade = "second" if vars.wick_named else "cause"
        if not dead("wick"):
          walk("wick", 43, 27)
        if not dead("hanne") and not vars.hanne_wronged:
          walk("hanne", 45, 26)
        if not dead("tull") and not vars.tull_wronged:
          walk("tull", 34, 27)
        message("The company falls in. Step up on the box by the flag when you are ready. They will stand for two wrong answers, and laugh at the third.")
    tomorrow: They have had enough of you for one day. Ask me tomorrow.
    cause:
      say: (The ranks are very still.) I say that it was Lastditch. What have you got that says it was anybody here?
      replies:
        - {say: The props were sawn through., if: vars.clue_prop, go: cause_wrong}
        - {say: Tobit saw two people there., if: vars.clue_tobit, go: cause_wrong}
        - {say: Your stores bought a saw., if: vars.clue_chit, go: cause_weak}
        - {say: This saw was under your kiln., if: vars.clue_saw, go: cause_saw}
        - {say: This lamp was on the road., if: vars.clue_lamp, go: cause_weak}
        - {say: Lastditch would have taken the water., go: cause_weak}
        - &stand_down {say: Nothing more today., go: dismissed}
    cause_wrong: {say: Thank you. By Lastditch. You are making my speech for me., do: &slip "vars.slips += 1", replies: &retry [{say: Wait., go: patience}]}
    cause_weak: {say: That is a remark. They were promised evidence., do: *slip, replies: *retry}
    cause_saw:
      say: It is a works. We have saws. What has this one to do with Mile Forty?
      replies:
        - {say: It is new., go: cause_weak}
        - {say: There is blood on the handle., go: cause_weak}
        - {say: There is tar in the teeth., go: cause_half}
    cause_half:
      say: Tar off what? Have you so much as looked at that culvert?
      instead: [{if: vars.clue_prop, go: who}]
      do: *slip
      replies: *retry
    patience:
      say: (Somebody laughs, and then they all do.) That will do. Come back tomorrow, if you still have a face to do it with.
      instead:
        - {if: vars.slips % 3 and vars.wick_named, go: second}
        - {if: vars.slips % 3 and vars.cause_shown, go: who}
        - {if: vars.slips % 3, go: cause}
      do: vars.parade_day = day()
      replies: [{say: (Step down.), go: dismissed}]
    dismissed:
      say: Company, dismiss.
      do: |
        vars.parade = 0
        if not dead("wick"):
          walk("wick", 49, 34)
        if not dead("hanne") and not vars.hanne_wronged:
          walk("hanne", 54, 25)
        if not dead("tull") and not vars.tull_wronged:
          walk("tull", 24, 27)
    who:
      say: (You have told them of the tarred props. The saw has gone down the rank from hand to hand.) One of ours, then. Name them. Be sure, for I cannot hold these children once you have.
      do: vars.cause_shown = True
      replies:
        - {say: Hanne Brack held the saw., if: not vars.hanne_wronged and not dead("hanne"), go: wrong_hanne}
        - {say: Quartermaster Tull held the saw., if: not vars.tull_wronged and not dead("tull"), go: wrong_tull}
        - {say: Wick Brack held the saw., go: boy}
        - {say: You held the saw., go: palms}
        - *stand_down
    palms: {say: "(He holds up both palms and turns slowly round. They are as hard and whole as tiles.) Anybody else?", do: *slip, replies: *retry}
    wrong_hanne:
      say: >-
        (She says 'Yes, it was me' before you have finished. They put her on the road with no hat. It takes two to hold Wick.)
        That was quick. She did not even ask what she had done. Thirty scrip for the parade.
      do: |
        vars.hanne_wronged = True
        vars.slips += 3
        take("scrip", min(30, count("scrip")))
        quest("Mile Forty", "I accused Hanne Brack, and she was driven out. She confessed much too fast, as if for somebody else. Stroud will call another parade.")
      replies: [{say: (Step down.), go: dismissed}]
    wrong_tull:
      say: >-
        (They have him down before Stroud can shout. When the rag comes off there is only a scald under it, but by then the hand is broken.)
        He could not saw bread. That is my stores shut, and thirty scrip from you towards the doctor.
      do: |
        vars.tull_wronged = True
        vars.slips += 3
        take("scrip", min(30, count("scrip")))
        quest("Mile Forty", "I accused Tull, and the ranks broke his hand. It was only scalded. Somebody else is hiding theirs, and Stroud will call another parade.")
      replies: [{say: (Step down.), go: dismissed}]
    boy:
      say: Private Brack was on the gate all Sunday night, and burnt his hands on the middle kiln. He is the best that I have. What do you set against that?
      instead: [{if: dead("wick"), go: boy_dead}]
      replies:
        - {say: The duty roster., if: vars.clue_roster, go: boy_wrong}
        - {say: The stores' chit for the saw., if: vars.clue_chit, go: boy_wrong}
        - {say: The cobweb in the kiln., if: vars.clue_cold, go: boy_breaks}
        - {say: What Doctor Sayle dressed on Monday., if: vars.clue_blisters, go: boy_breaks}
        - {say: The clay lamp., if: vars.clue_lamp, go: boy_wrong}
        - {say: He has told me so himself., if: vars.wick_told, go: boy_breaks}
        - {say: Look at his face., go: boy_wrong}
        - *stand_down
    boy_wrong: {say: "That does not put a saw in his hand. Stand easy, Brack.", do: *slip, replies: *retry}
    boy_dead:
      say: We saw his hands when we laid him out. You might have asked him.
      do: vars.wick_named = True
      replies: [{say: There is more., go: second}]
    boy_breaks:
      say: Brack. Take off the mittens. ... You need not say anything. Brack, that is an order, you need not...
      do: |
        vars.wick_named = True
        vars.wick_speaks = True
        vars.parade = "second"
        talk("wick")
      replies: [(Let him speak.)]
    second:
      say: (He has gone the colour of unfired clay.) So it was the boy, by himself. Is that the end of it?
      replies:
        - {say: Somebody stood over him., go: other}
        - {say: That is the end of it., go: sure}
        - *stand_down
    sure:
      say: They will not march with that in their mouths. And Tallow will want him for it, all six. You understand that he is sixteen?
      instead: [{if: dead("wick"), go: scapegoat}]
      replies:
        - {say: He held the saw., go: scapegoat}
        - {say: Somebody stood over him., go: other}
    scapegoat:
      say: (He opens his mouth. You watch him think of a child in a brick house, and shut it.) Company. There is no company. Hand in your armbands and go home.
      do: |
        experience(max(100, (150 if vars.muster else 600) - 40 * vars.slips))
        if vars.muster == "joined":
          note("The Volunteers have disbanded since I joined. Nobody will meet me at the Headworks, and they no longer stand in the way of a truce.")
        vars.parade = 0
        vars.muster = "talked"
        vars.culvert = "scapegoat"
        complete("Mile Forty", "Wick Brack has taken the whole blame for the culvert. I let him.")
        complete("The Volunteers", "The Volunteers have learned that it was one of their own, and gone home.")
    other:
      say: Who?
      replies:
        - {say: His mother., if: not vars.hanne_wronged and not dead("hanne"), go: wrong_hanne}
        - {say: The quartermaster., if: not vars.tull_wronged and not dead("tull"), go: wrong_tull}
        - {say: "You, Colonel.", go: proof}
        - *stand_down
    proof:
      say: (A growl goes along the ranks, and it is not at him.) I wondered if you would. Go on, then. Put me at Mile Forty.
      replies:
        - {say: You wrote the false roster., if: vars.clue_roster, go: proof_wrong}
        - {say: The sum in your office., if: vars.clue_sum, go: proof_wrong}
        - {say: There were two sets of tracks., if: vars.clue_tracks, go: proof_wrong}
        - {say: Tobit saw a tall man., if: vars.clue_tobit, go: proof_wrong}
        - {say: This lamp was on the road., if: vars.clue_lamp, go: lamp}
        - *stand_down
    proof_wrong:
      say: That shows what I might have done. I asked you to put me there. Have you anything of mine, from that road?
      do: |
        vars.slips += 1
        quest("Mile Forty", "Only something of Stroud's own, left at Mile Forty, will put him there. The verge before the culvert is worth a look.")
      replies: *retry
    lamp:
      say: A lamp. There must be a hundred lamps in Tallow. Whose is it?
      instead: [{if: vars.clue_posy, go: exposed}]
      do: &whose quest("Mile Forty", "I must show whose lamp it is. It is a child's, and made of brick clay. Stroud has a house by Tallow's north wall, and a bench in the stokehole under the kilns.")
      replies:
        - {say: "Brick clay, and a child's. It is Posy's.", if: vars.stroud_why, check: speech, go: exposed, fail: guessed}
        - *stand_down
    guessed: {say: "You are guessing, and with my daughter's name. Prove it or get down.", replies: [*stand_down]}
    exposed:
      say: >-
        It is Posy's. It was the only red one. I set it on the road so that they would stop, and turn back, and Quill would have no month of water to wait in.
        It holds six hours. They were seven hours late.
      replies:
        - {say: You told them it was Lastditch., go: fallen}
    fallen:
      say: >-
        I had six dead. I thought that they had better be of some use. (An armband drops in the dust, then the rest. Nobody touches him. They go round him, like a hole.)
        I was right about Quill, you know.
      do: |
        experience(max(100, (300 if vars.muster else 700) - 40 * vars.slips))
        if vars.muster == "joined":
          note("The Volunteers have disbanded since I joined. Nobody will meet me at the Headworks, and they no longer stand in the way of a truce.")
        vars.parade = 0
        vars.muster = "exposed"
        vars.culvert = "exposed"
        complete("Mile Forty", "Stroud had the culvert sawn, meaning only to turn the trucks back. I proved it before his whole company.")
        complete("The Volunteers", "The Volunteers know what Stroud did, and have gone home to Tallow.")

    # In private
    private:
      say: (He walks you a few steps off. He looks at the lamp, and then carefully at nothing.) Where are you going with this?
      replies:
        - {say: It is your daughter's., if: vars.clue_posy, go: stolen}
        - {say: I think that you made it for Posy., if: not vars.clue_posy and vars.stroud_why, check: speech, do: vars.clue_posy = True, go: stolen, fail: unknown}
        - {say: "Whose is it?", if: not vars.clue_posy, go: unknown}
        - {say: Nowhere., go: again}
    unknown: {say: I could not say. It is nicely made., do: *whose}
    stolen:
      say: Lamps get stolen. Unless you have somebody who saw me put it down, you have a lamp.
      instead: [{if: vars.wick_told or vars.wick_named, go: admits}]
      do: quest("Mile Forty", "Stroud will admit nothing until I have the one who held the saw. Three people at the Brickworks keep their hands covered, and one of their stories does not hold.")
    admits:
      say: >-
        Four thousand gallons is a month. Quill would have waited it out, and Posy had not got a month. The trucks were to see a red light, and go home.
        The oil ran out. I ran at them, shouting. What do you want?
      replies:
        - {say: Send them home. Keep your name., if: &standing 'not vars.muster or (vars.muster == "joined" and not vars.tally_blood)', go: kept}
        - {say: Only to hear you say it., if: 'vars.muster == "disarmed" or (vars.muster == "joined" and vars.tally_blood)', go: heard}
        - {say: Tell them yourself., if: 'not vars.posy_drinks and vars.water in (0, "camp")', check: speech -20, go: confessed, fail: cannot}
        - {say: Posy is drinking again. Tell them., if: 'vars.posy_drinks or vars.water not in (0, "camp")', go: confessed}
        - I have not decided.
    cannot:
      say: And have her hear it in the street, in what time she has? No. Show me that she will live to get over it.
      do: quest("Mile Forty", "Stroud will not confess until he knows that Posy will live. She is in the brick house by Tallow's north wall, and Doctor Sayle cannot see why she is failing.")
      replies: [{say: Then send them home. Keep your name., if: *standing, go: kept}, I will be back.]
    heard:
      say: Then you have heard. It is too late for it to be of use to anybody, which I suppose is how one can tell that it is the truth.
      do: |
        experience(300)
        vars.culvert = "kept"
        complete("Mile Forty", "Stroud had the culvert sawn. He has told me so, and nobody else.")
    kept:
      say: I shall say that the passenger has a better plan, and that it was the wood that failed. They will hate me for a coward. That is a good deal less than the going rate. Have a better plan.
      do: |
        experience(300 if vars.muster else 700)
        if vars.muster == "joined":
          note("The Volunteers have disbanded since I joined. Nobody will meet me at the Headworks, and they no longer stand in the way of a truce.")
        vars.culvert = "kept"
        complete("Mile Forty", "Stroud had the culvert sawn. He and Wick and I know it, and Tallow has been told that it was rot.")
        vars.muster = "talked"
        complete("The Volunteers", "Stroud has sent the Volunteers home, as the price of his name.")
    confessed:
      say: (He unpins the epaulettes and climbs on the box. It takes him four sentences, and in all of them it was an order. Then he asks if anybody knows the names of the six.)
      do: |
        experience(350 if vars.muster else 800)
        vars.culvert = "confessed"
        complete("Mile Forty", "Stroud had the culvert sawn, and has said so himself. He took the boy's share of the blame.")
        if not vars.muster or (vars.muster == "joined" and not vars.tally_blood):
          if vars.muster == "joined":
            note("The Volunteers have disbanded since I joined. Nobody will meet me at the Headworks, and they no longer stand in the way of a truce.")
          vars.muster = "exposed"
          complete("The Volunteers", "Stroud told the Volunteers the truth, and they have gone home.")
