# The Board of the Mesa Water District, its rota and its meeting.
#   vars.absentee      whose turn it is to be out: 0 Pomfret, 1 Inchbald, 2 Ockenden; 3 when there is a quorum
#   vars.rota_known    Thrale has owned up, so that members can be talked off the rota
#   vars.board_point   how many points of order have been answered; vars.board_faults, how many wrong answers were given
format: 1
objects:
  board_member:
    like: elder
    combat: {team: board, experience: 10, flees: 100, pleas: [Point of order!, This is not on the agenda!]}
    on_damage: |
      attack("serjeant")
      if not vars.board:
        quest("Any other business", "The Board will not meet for me now. That leaves the emergency warrant in the basement strongroom, whose key the Serjeant has, or a forgery at the press in the post room.")
    on_death: |
      vars.board_blood = True
      attack("serjeant")
      if not vars.board:
        quest("Any other business", "The Board will not meet for me now. That leaves the emergency warrant in the basement strongroom, whose key the Serjeant has, or a forgery at the press in the post room.")
  thrale:
    like: board_member
    name: Miss Thrale
    description: Secretary to the Board. She is writing down that you looked at her. Something heavy drags at her cardigan.
    recolor: {shawl: "#403850", robe: "#686870"}
    portrait: kit/portraits/secretary.frm
    dialogue: thrale
    on_skill: |
      if used == "steal" and not passed:
        say(this, "'A hand was found in the Secretary.' How do you spell your name?")
        if not vars.board:
          quest("Any other business", "Miss Thrale caught me, and will not speak to me until tomorrow. There is a second seal in her safe, off the waiting hall.")
  ockenden:
    like: board_member
    name: Mrs Ockenden
    description: The Treasurer. Her dress was made for her, when there was more of her.
    recolor: {shawl: "#38584c", robe: "#786850", hair: "#585048"}
    portrait: kit/portraits/cook.frm
    dialogue: ockenden
  pomfret:
    like: board_member
    name: Alderman Pomfret
    description: A chain of office, made of bath plugs where the gold has gone. There is earth under his nails.
    poses: kit/people/settler
    colors: {overalls: "#444430", shirt: "#908068", skin: "#a06848"}
    recolor: {overalls: "#382830", shirt: "#c0b8a0"}
    portrait: kit/portraits/alderman.frm
    dialogue: pomfret
  inchbald:
    like: board_member
    name: Mr Inchbald
    description: District Surveyor. His boots are eighty years old and have never been rained on.
    poses: kit/people/wanderer
    colors: {coat: "#405454", leather: "#5c3c28"}
    recolor: {coat: "#786848"}
    portrait: kit/portraits/surveyor.frm
    dialogue: inchbald

prefabs:
  board_seating:   # A blocked doorway can stop a member's walk, so they are sent again whenever the player comes in.
    triggers:
      - at: [25, 11]
        size: [23, 15]
        if: not vars.board and not vars.board_blood and not angry("thrale")
        do: |
          for i, (who, seat, away) in enumerate([("pomfret", (40, 15), (55, 15)), ("inchbald", (36, 15), (16, 32)), ("ockenden", (37, 20), (18, 15))]):
            to = away if i == vars.absentee else seat
            walk(who, to[0], to[1])
      # A blow that misses runs no hook.
      - at: [25, 11]
        size: [23, 15]
        if: not vars.board and angry("thrale")
        do: quest("Any other business", "The Board will not meet for me now. That leaves the emergency warrant in the basement strongroom, whose key the Serjeant has, or a forgery at the press in the post room.")

dialogues:
  thrale:
    hello:
      say: "'A member of the public entered.' You may not sit. The Board is on item six, Biscuits, and the Chairman has the floor."
      instead:
        - {if: vars.board_blood, go: blood}
        - {if: vars.board == "quorum", go: closed}
        - {if: vars.water, go: unasked}
        - {if: vars.board == "seized" and not vars.porter_blood, go: burgled}
        - {if: vars.board == "seized", go: seized}
        - {if: vars.board, go: forged}
        - {if: vars.absentee == 3, go: quorum}
        - {if: vars.rota_known, go: waiting}
        - {if: vars.porter_blood, go: noises}
      replies: &thrale
        - {say: You take it in turns to be absent., if: vars.read_attendance and vars.rota_turns, go: accused}
        - {say: The Registrar needs the Board's warrant., go: warrant}
        - {say: The Chairman is dead., go: dead}
        - {say: People are running out of water., go: urgent}
        - I'll withdraw.
    noises:
      say: "'Shots were heard. A member of the public entered, and dripped.' If you want the emergency warrant, it is downstairs, and the Auditor will go through you. If you want the Board, it is on item six."
      replies: *thrale
    warrant:
      say: The Registrar's question is down under Any Other Business, and we should be delighted to reach it. Unhappily the quorum is five, and we are four. By all means fetch the other. People have found it good exercise.
      do: quest("Any other business", "The Board is one short of a quorum. Alderman Pomfret is in the members' room, next to the boardroom. The attendance book is in the waiting hall.")
      replies: *thrale
    dead:
      say: The Chairman has not sent his apologies, and is therefore present. He paused, in my grandmother's time, after the word 'custard'. To move him would need a motion.
      replies: *thrale
    urgent:
      say: Yes. It comes over the wire every morning, and I read it, and I initial it. You must not suppose that I don't read it.
      replies: *thrale
    accused:
      say: That is a serious suggestion, and I have stopped writing. Why should four grown people do such a thing for the whole of their lives?
      replies:
        - {say: To keep the tinned food to yourselves., go: wrong_why}
        - {say: "When the meeting closes, your posts lapse.", go: why}
        - {say: You don't know the answer to the question., go: wrong_why}
    wrong_why:
      say: "'The member of the public was mistaken, and was fined five scrip.' Standing Orders are on the wall of the waiting hall. Few people get to the end."
      do: |
        take("scrip", min(5, count("scrip")))
        vars.board_faults += 1
    why:
      say: Order Twenty. My grandmother saw it coming, the week the city emptied. Outside they were nobody, and dying of it. In here she was the Secretary. So she asked the Treasurer to have a headache.
      replies:
        - {say: It has been a long headache., go: terms}
    terms:
      say: I shan't stop you. Catch each of them while they are out, and find them something to be. And bring me the founders' first minute, from the stacks. They had a plan for the water. This ticket will quiet the Librarian.
      do: |
        vars.rota_known = True
        give("readers_ticket")
        experience(150)
        quest("Any other business", "The members stay away by rota, because they are nobody once the meeting closes. Each talks freely only while absent, and needs something to be afterwards. Miss Thrale also wants the founders' first minute, from the stacks under the canteen.")
    waiting:
      say: Still four. Their rooms say more about them than they will. As for the first minute, the founders' one resolution is framed behind the Chairman.

    quorum:
      say: Five. I have counted twice. I have never heard the room with everybody in it; it is smaller. Have you the first minute, and have you read your Standing Orders? They have promised to come. They have not promised to help.
      replies:
        - {say: I move that the Registrar be answered., if: has("first_minute"), go: point_stranger}
        - {say: I haven't found the minute., if: not has("first_minute"), go: waiting_minute}
        - Not yet.
    waiting_minute: In the stacks, down the canteen hatch. It is filed under what they resolved, and that is framed behind the Chairman.
    point_stranger:
      say: Alderman Pomfret is on his feet. 'Point of order! I'm sorry, it's habit. This person is a stranger, and strangers shall be silent.'
      instead:
        - {if: vars.board_point == 1, go: point_floor}
        - {if: vars.board_point == 2, go: point_vote}
        - {if: vars.board_point == 3, go: minute}
      replies:
        - {say: "I'm present, so I am a member.", go: overruled}
        - {say: I bring the Registrar's message. I am post., do: vars.board_point = 1, go: point_floor}
        - {say: In an emergency anyone may speak., go: overruled}
    point_floor:
      say: "'The post was opened.' Mr Inchbald? 'Point of order. We can't leave item six. The Chairman is in the middle of a sentence.'"
      replies:
        - {say: The dead cannot hold the floor., go: overruled}
        - {say: I move that item six be withdrawn., go: overruled}
        - {say: He has paused for over ten minutes., do: vars.board_point = 2, go: point_vote}
    point_vote:
      say: "'The Chairman concluded his remarks.' Good heavens. Any Other Business. Mrs Ockenden? 'A warrant takes five ayes. I'm not being difficult, but I don't see us getting more than four.'"
      replies:
        - {say: Ask whether the Chairman says no., do: vars.board_point = 3, go: minute}
        - {say: Four of five is a majority., go: overruled}
        - {say: I'll raise his hand for him., go: overruled}
    overruled:
      say: There is no such order. You are fined ten scrip, and the Board will sit in silence for an hour. It is good at that. You may then go on from where you fell.
      do: |
        take("scrip", min(10, count("scrip")))
        vars.board_faults += 1
        pass_time(60)
    minute:
      say: He does not. That leaves me. We have always understood that the founders provided for this, and that we had only to keep the seats warm. I never went down to look. Read it to me, please.
      replies:
        - {say: "'It will not be enough. Adjourned for lunch.'", go: lunch}
        - {say: "'We trust that those after us will decide.'", go: kind}
    kind:
      say: That is a kind thing to have made up. I can read upside down, you know; it is most of the job. Lunch.
      do: vars.thrale_spared = True
      replies: [{say: I'm sorry., go: lunch}]
    lunch:
      say: They knew. Before a pipe was laid. And I have thought all my life that we were the ones who had let it slip. Well, you found the others something. What am I, at five past?
      replies:
        - {say: The one who got to the end of the agenda., go: carried}
        - {say: Somebody should write down what happens next., go: carried}
        - {say: I don't know., go: honest}
    honest:
      say: No. Nor do I. It's rather like the moment before a sneeze.
      replies: [{say: Put the question., go: carried}]
    carried:
      say: Those in favour. Those against; thank you, Chairman. Carried. There is your warrant, and he would like you to have the gavel. Is there any other business? Anything at all? Take your time.
      do: |
        vars.board = "quorum"
        give("board_warrant")
        give("gavel")
        take("first_minute")
        experience(max(300, 450 - 30 * vars.board_faults))
        complete("Any other business", "The Board met, carried the motion and closed its meeting. I have its warrant for the Registrar.")
      replies:
        - {say: "A dripping tap, at fourteen Alma Street.", if: &pending started("Ticket two") and not done("Ticket two") and not vars.wicken_raised, go: tap}
        - {say: None., go: close}
    tap:
      say: Oh, thank you. Granted. That was nearly a minute. Nothing else?
      do: &raised |
        vars.wicken_raised = True
        quest("Ticket two", "The Board has granted the Wickens' petition. Hob is in the forecourt, and should be told.")
      replies: [{say: Nothing else., go: close}]
    close:
      say: Then the meeting closed at ten past. (She blots it. Nobody gets up. After a while the Alderman asks whether anyone would like a bean.) My name is Edith, by the way.
      do: say("pomfret", "It's only a small one. We could cut it in four.")
    closed:
      say: There is nothing to be late for. I keep picking up the pen. We are going to move the Chairman tomorrow, or the day after; it turns out that it was never the motion that was stopping us.
      instead:
        - {if: vars.water == "halves", go: halves}
        - {if: vars.water == "reserve", go: reserve}
        - {if: vars.water, go: one_side}
      replies: &afterwards
        - {say: Hob Wicken is still queuing about his tap., if: *pending, go: late_tap}
        - Good day.
    late_tap:
      say: The meeting is closed, so I have no power to grant it. Granted. Goodness, is that all there is to it?
      do: *raised
    halves: {say: "Half each, and not enough for either. That is what a decision looks like, is it? I had imagined something with more of a shine.", replies: *afterwards}
    reserve: {say: "Nine years, and let somebody else face it. You would have got on with the founders. I hope it was a good lunch.", replies: *afterwards}
    one_side: {say: "All of it to one place. Our name is on that. I have written to the other, and I did not say that the Board regrets. I said that I did.", replies: *afterwards}
    unasked: The Registrar has thanked us for our decision. I have initialled it. It would be improper to ask what we decided, and I lie awake.
    burgled: "'The Auditor resigned.' An emergency is the loss of the porters, and I have counted them twice. So it cannot have happened, and the meeting continues."
    forged: The Registrar will find your paper quite in order. The seal was put back warm. I have not minuted it, since then the question would be answered, and we should have to go home.
    seized: "'The emergency was dealt with.' It needs no vote, so the meeting continues. We shall have to answer the door ourselves. I had known those men since they were in the bottom drawer."
    blood:
      say: We are short for good now, and nobody need pretend to be ill. The strongroom is downstairs. I am not going to write you down.
      instead: [{if: vars.board, go: struck_out}]
    struck_out: You have your warrant. I have been through the minutes with a razor, and you were never here.

  pomfret:
    hello:
      say: Gout. Shocking. Can't put it to the ground. No, the other one. What can I do for you?
      instead:
        - {if: vars.board_blood or vars.board == "seized", go: shaken}
        - {if: vars.board == "quorum", go: after}
        - {if: vars.board, go: sitting}
        - {if: vars.pomfret_pledged, go: pledged}
        - {if: vars.absentee != 0, go: sitting}
      replies:
        - {say: "What would you be, if not an alderman?", if: vars.rota_known, go: be}
        - {say: The Board needs you for a quorum., go: fetched}
        - Rest the foot.
    sitting: Not in session, my dear soul. Catch me when I've next got gout.
    fetched:
      say: Does it? Then I shall crawl there. Just let me knock on the pipe, so that Inchbald has time to... so that they know I'm coming.
      do: &turn |
        pledged = [vars.pomfret_pledged, vars.inchbald_pledged, vars.ockenden_pledged]
        left = [i % 3 for i in range(vars.absentee + 1, vars.absentee + 4) if not pledged[i % 3]]
        was = vars.absentee
        vars.absentee = left[0] if left else 3
        vars.rota_turns += 1
        for i, (who, seat, away) in enumerate([("pomfret", (40, 15), (55, 15)), ("inchbald", (36, 15), (16, 32)), ("ockenden", (37, 20), (18, 15))]):
          to = away if i == vars.absentee else seat
          walk(who, to[0], to[1])
        message([
          "Alderman Pomfret is seized with gout, and strides off to the members' room.",
          "Mr Inchbald remembers a site visit, and leaves for the drawing office, beyond the canteen.",
          "Mrs Ockenden is called away to count the spoons in the canteen.",
          "Nobody leaves. It is very quiet.",
        ][vars.absentee] if was != vars.absentee else "There is nobody left to change with. The quorum is still one short.")
        if not left:
          quest("Any other business", "All five are in the boardroom. With the first minute in hand and Standing Orders in mind, I can put the motion to Miss Thrale.")
        elif not vars.rota_known:
          quest("Any other business", "As one member came in, another went out. I should read the attendance book and Standing Orders in the waiting hall, and then tackle Miss Thrale.")
    be:
      say: So she's told you. An old man in a necklace, that's what. I can't dig, I can't shoot, and I've one speech, which is my grandfather's. Go on, name one thing I have ever brought to a conclusion.
      replies:
        - {say: The beans by your bath., if: vars.saw_beans, go: beans}
        - {say: Every town needs a man to open things., check: speech -30, go: opener, fail: huff}
        - {say: You could go into politics., go: huff}
        - Let me look around.
    huff:
      say: I have been in politics since I was weaned, and I know when I'm being handled. I am going back in. It is somebody else's turn.
      do: *turn
    beans:
      say: You've seen them. That's my washing water, eleven years of it. It's a misuse of a District bath. I pollinate them with the Treasurer's paintbrush. Are they... you've seen others. Are they any good?
      replies:
        - {say: They're the best in the basin. People need them., do: &pomfret_won "vars.pomfret_pledged = True; experience(100)", go: grower}
        - {say: They're a harmless hobby., go: huff}
    grower:
      say: Pomfret, the bean man. 'Ask Pomfret, he'll know.' Out of doors, in rows! Take me off the rota. I believe the foot has cleared up.
      do: *turn
    opener:
      say: Wells, and so forth? With a ribbon? I've never opened anything, we only ever continue. Yes. I could do that.
      replies: [{say: Then take your seat., do: *pomfret_won, go: seat}]
    seat:
      say: Take me off the rota. I believe the foot has cleared up.
      do: *turn
    pledged: I'm here, I'm staying, and I feel sick. Is that usual?
    after: Plain Mr Pomfret. I'm putting the fountain down to runners, and the chain will do to frighten birds.
    shaken: Take what you came for. Only don't go in the bathroom. There's nothing in there.

  inchbald:
    hello:
      say: I'm not here. I am inspecting the Northern Conduit. This is it, the blue one. It's in excellent condition.
      instead:
        - {if: vars.board_blood or vars.board == "seized", go: shaken}
        - {if: vars.board == "quorum", go: after}
        - {if: vars.board, go: sitting}
        - {if: vars.inchbald_pledged, go: pledged}
        - {if: vars.absentee != 1, go: sitting}
      replies:
        - {say: "What would you do, if the meeting closed?", if: vars.rota_known, go: be}
        - {say: The Board needs you for a quorum., go: fetched}
        - Carry on inspecting.
    sitting: I can't talk while I'm present. Try me when I'm not.
    fetched:
      say: Already? I had until Wednesday. Mrs Ockenden won't like it, she's only just sat down. That is, I'll come at once.
      do: *turn
    be:
      say: Nothing. That's the horror of it. The map is finished. My father finished it, and I have inked it in twice. There is not one thing in the District left to survey.
      replies:
        - {say: Your map is wrong., go: quiz}
        - {say: (Draw the road you came by in the dust.), check: outdoorsman, go: wrong_map, fail: huff}
        - {say: You've earned a rest., go: huff}
    quiz:
      say: It is not. I'll test you. The south main runs to a pumping halt called Tallow Crossing, population two. What do you say is there?
      replies:
        - {say: Nothing. The sand has it., go: huff}
        - {say: "Two hundred people, a wall and a mayor.", go: quiz_east}
        - {say: A tollhouse., go: huff}
    quiz_east:
      say: The meter did seem high for two. Well, the east main. It ends in an overflow ditch, uninhabitable. Nobody could be there.
      replies:
        - {say: "People from the coast, who lost it to the sea.", go: quiz_here}
        - {say: "Tallow's farmers, growing maize.", go: huff}
        - {say: "No, you have that one right.", go: huff}
    quiz_here:
      say: The coast has moved? But this, at least. Outside our own front door. Ornamental fountain, playing; Alma Street; ninety thousand ratepayers.
      replies:
        - {say: "A few hundred, in the cellars.", go: huff}
        - {say: One man and some birds., go: wrong_map}
    huff:
      say: That doesn't agree with the meters, or with anything. I don't believe you have been outside at all. I am returning from the Conduit.
      do: *turn
    wrong_map:
      say: Then it's wrong. It's all wrong. Every sheet would have to be done again, on foot, from the beginning. It would take forty years. I should very likely die in a ditch.
      replies:
        - {say: You would know which ditch., do: "vars.inchbald_pledged = True; experience(100)", go: won}
    won:
      say: To the yard! Oh, I must grease my boots. Tell them I shall be present.
      do: *turn
    pledged: Which way does the sun go, as a rule? I have it from left to right.
    after: I have surveyed the front step. We had it four inches out. I have never been so happy.
    shaken: The strongroom is on sheet nine. There's a gun in it. I used to think that was a symbol for something.

  ockenden:
    hello:
      say: Forty-one, forty-two. It's the spoon audit, it can't be left. If you've come for lunch, it's peaches, and you can't have any.
      instead:
        - {if: vars.board_blood or vars.board == "seized", go: shaken}
        - {if: vars.board == "quorum", go: after}
        - {if: vars.board, go: sitting}
        - {if: vars.ockenden_pledged, go: pledged}
        - {if: vars.absentee != 2, go: sitting}
      replies:
        - {say: "What keeps you on the rota?", if: vars.rota_known, go: be}
        - {say: The Board needs you for a quorum., go: fetched}
        - Forty-three.
    sitting: Not now. I'm due to be called away shortly, you can have me then.
    fetched:
      say: Then I'll come, and the Alderman's foot will come on, and you'll have had a nice walk. I didn't say that.
      do: *turn
    be:
      say: Prudence. There are stores under this floor for two hundred years, and out there is nothing. I certify it every quarter. Why would anybody leave? No, you needn't go down and look.
      replies:
        - {say: The tins are empty. You've been restacking them., if: vars.saw_tins, go: tins}
        - {say: Cut the cards for it. High card sits., check: gambling, go: cards, fail: huff}
        - {say: There is more to life than peaches., go: huff}
        - I might go down and look.
    huff:
      say: That's the sort of thing that is said by people who have had breakfast. I'm going back in.
      do: *turn
    cards:
      say: A four. I dealt myself that, you know. I've been waiting years for somebody to make me. There aren't stores for two hundred years.
      replies: [{say: "How long?", go: tins}]
    tins:
      say: Seven months. I solder the lids back on at night. I've been on half a tin since spring, to make it eight. I couldn't report it, you see. Finance is item five, and we'd had it.
      replies:
        - {say: Two towns need someone who can make seven into eight., do: "vars.ockenden_pledged = True; experience(100)", go: won}
        - {say: I'll tell the others unless you sit., do: "vars.ockenden_pledged = True; vars.ockenden_forced = True; experience(50)", go: forced}
    won:
      say: Is that a job? I thought it was just a thing I was ashamed of. I'll sit. And then I am going to eat a whole tin, with the juice.
      do: *turn
    forced:
      say: Yes, that would work. It's what I would have done. I'll sit, and you needn't speak to me again.
      do: *turn
    pledged: I said I'd sit, and I'm sitting. Get on, before I add it up again.
    after:
      say: I told them about the tins. They'd all known for years. They had been leaving bits, and saying they were full.
      instead: [{if: vars.ockenden_forced, go: after_forced}]
    after_forced: I have your receipt. We have no further business.
    shaken: That's fewer to feed. I worked it out before I could stop myself. I shan't forgive you for that.
