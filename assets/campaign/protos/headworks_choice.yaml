# The two conversations that settle "Low water": Captain Marsh, and the Registrar.
format: 1
dialogues:
  marsh:
    hello:
      say: You're not one of mine, and you're too well watered to be one of Quill's. Say what you came to say. I'm counting something.
      instead:
        - {if: vars.water and vars.promise and vars.water != vars.promise, go: broken}
        - {if: vars.water and vars.promise, go: kept}
        - {if: vars.water, go: behind_her_back}
        - {if: vars.promise, go: waiting}
        - {if: vars.marsh_moved, go: ready}
      replies: &marsh
        - {say: I have a letter from Hester Quill., if: has("quill_letter"), go: letter}
        - {say: Tallow has two hundred people and no water., go: two_hundred}
        - {say: Hear me out about sharing it., go: case}
        - {say: "What do you want from them?", go: want}
        - {say: I can lock the water east for good., go: east}
        - {say: "Give me the key, or I take it.", go: threat}
        - I'll come back.
    two_hundred:
      say: They have a cistern, a road and legs. That's two more things than we had, by the end. Nobody is shutting them out of anywhere.
      replies:
        - {say: Their children didn't shut the gate., go: children}
        - {say: Your son wouldn't have wanted this., go: wrong}
        - {say: I understand how you feel., go: wrong}
    children:
      say: No. I've thought about that. I think about it at four in the morning, and at five I get up and leave the valve where it is.
      replies: *marsh
    wrong:
      say: Don't. You've been in this room one minute. Go and stand outside it for nineteen nights, and then tell me.
      do: vars.marsh_stung = True
    want:
      say: She never came to the wall. Nineteen nights, and it was always a man saying the mayor regrets. I want her to say who shut it. With a verb.
      do: |
        vars.knows_gate = True
        if not vars.water:
          quest("Low water", "Marsh wants Hester Quill, in Tallow Crossing, to admit that she shut the gate. Failing that, she may listen to someone who has done enough for her people.")
      replies: *marsh
    threat:
      say: It's round my neck. I should tell you that I have been rather hoping somebody would try.
      replies:
        - {say: Then I'll oblige., do: attack("marsh")}
        - {say: "No. Not like that.", go: hello}

    # With the letter: no dice.
    letter:
      say: Read it to me. I don't want to touch it yet.
      replies:
        - {say: "'I shut the gate. There was grain enough.'", go: grain}
        - {say: She says she is very sorry., go: not_sorry}
    not_sorry:
      say: She does not. I can see from here that it's too short. Read what's there.
      replies:
        - {say: "'I shut the gate. There was grain enough.'", go: grain}
    grain:
      say: There was grain enough. I'd told myself there wasn't, you know. Some nights. So that I could sleep. What else?
      replies:
        - {say: "She was afraid. She'll say so wherever you like.", go: afraid}
    afraid:
      say: I had her down as a monster, and she's a clerk who got a sum wrong. That's so much worse. Does she even know what he was called?
      replies:
        - {say: Davit. She wrote it down., if: vars.knows_gate or has("gate_ledger"), go: davit}
        - {say: I don't know. Tell me., go: told}
        - {say: "Does it matter now?", go: wrong}
    told:
      say: Davit. He was nine. Thank you for not guessing.
      replies: [{say: "What happened to him?", go: davit}]
    davit:
      say: He kept asking when they'd open. I said in the morning. I said it nineteen times, and he believed me every time, because I'd never been wrong about a tide.
      replies:
        - {say: Someone in Tallow is saying 'in the morning' now., go: morning}
        - {say: (Say nothing.), go: silence}
    silence:
      say: Somebody down there is saying it now, aren't they? About the tap. Go on, you've been very good not to mention it.
      replies: [{say: Yes. Every night., go: morning}]
    morning:
      say: Yes. Damn you. I don't forgive her, and you're to tell her so. Half, by the meter, and she reads that aloud where people buy their onions.
      replies: &terms
        - {say: Half each. You have my word., go: truce}
        - {say: I can't promise until I've seen the figures., go: no_word}
        - {say: "Or I could lock it east, for good.", if: vars.marsh_moved, go: east}
    no_word:
      say: That's honest. Go and ask Threave for them, then. The key stays here until I have a promise to hold it against.
      do: vars.marsh_moved = True
    truce:
      say: Here. The Registrar's one floor down, and the gun will know the key. It takes one order and no second thoughts, so I'll know what your word weighs.
      instead: [{if: 'vars.muster in (0, "joined")', go: volunteers}]
      do: |
        vars.promise = "halves"
        vars.truce = True
        take("quill_letter")
        if not has("sluice_key"):
          give("sluice_key")
        experience(700)
        quest("Low water", "Marsh has given me the sluice key, on my word that the water will be halved. The Registrar is on the lowest level of the Headworks.")
    volunteers:
      say: Yours, yes. But there's a brickmaker down the road teaching children to climb my fence, and I'll not hand over a key with that at my back. Send them home. I'll still be here; I'm good at it.
      do: |
        vars.marsh_moved = True
        reveal("muster")
        quest("The Volunteers", "Marsh will make no truce while Gideon Stroud's Volunteers stand at the Brickworks, between Tallow Crossing and the Headworks.")
        quest("Low water", "Marsh will halve the water, and give me the sluice key, once the Volunteers at the Brickworks are finished.")

    # Without it: three things done or shown, or fewer and a hard check. `once` goes by the line, so each reason leads back here.
    case:
      say: Sharing is a word, and I've had words. Show me why I should think that you know what you're asking. It will take more than one thing.
      instead:
        - {if: vars.marsh_reasons >= 3, go: enough}
      replies:
        - {say: This is Quill's gate ledger., if: has("gate_ledger"), once: true, do: vars.marsh_reasons += 1, go: ledger}
        - {say: I had the names read on Kettle Relay., if: vars.broadcast == "names", once: true, do: vars.marsh_reasons += 1, go: names}
        - {say: Ansa trusted me with her key., if: has("ansa_token"), once: true, do: vars.marsh_reasons += 1, go: token}
        - {say: I stopped the leak. Half is more now., if: vars.leak, once: true, do: vars.marsh_reasons += 1, go: leak}
        - {say: I broke the fever in your camp., if: vars.fever, once: true, do: vars.marsh_reasons += 1, go: fever}
        - {say: A Tallow cook hid a coast child all winter., if: vars.heard_of_wren or vars.measure == "covered", once: true, do: vars.marsh_reasons += 1, go: wren}
        - {say: Now it's you keeping a gate shut., if: vars.marsh_reasons and not vars.marsh_stung, check: speech -30, go: enough, fail: unmoved}
        - That's all I have, for now.
    ledger:
      say: She counted. She sat up there with a lamp and counted us, and ruled the lines. And then she went and found out how to spell him.
      replies: &go_on [{say: There is more to say., go: case}]
    names:
      say: That was you. I was in the washroom. I'd been so afraid that I was the only place they were written down.
      replies: *go_on
    token:
      say: Ansa lost two, and she'd still give Quill a cup of tea. I've never known whether to be ashamed of her or of myself.
      replies: *go_on
    leak:
      say: So Threave tells me. You went down a hole for water that you didn't know who would get. That's unusual.
      replies: *go_on
    fever:
      say: I had the report. I was here guarding their water, and you were there.
      replies: *go_on
    wren:
      say: One. Out of two hundred, one opened a door. I wish you hadn't told me. It was tidier with none.
      replies: *go_on
    unmoved: That's well put. I expect it was well put when the man on the wall said it. Bring me something that isn't words.
    enough:
      say: Stop. I've been keeping a count of my own, did you know? Forty days, and what a cistern holds. I rule the lines. I saw it this morning and I knew whose book it looked like.
      replies:
        - {say: Then close the book. Half each., go: ready}
    ready:
      say: Half, by the meter. I don't forgive them. Do I have your word?
      replies: *terms

    # A promise of the other kind.
    east:
      say: The machine takes one standing order. I've sat on a hand valve for forty days rather than send for the paper to give it. Why would you do what I can't?
      replies:
        - {say: Because I won't have to live next to it., check: speech -20, go: east_key, fail: east_no}
        - {say: I've read the ledger. They earned it., if: has("gate_ledger") and has("ansa_token"), go: east_key}
        - {say: Forget I said it., go: hello}
    east_no: No. You say it too easily. You'd say the other thing as easily downstairs.
    east_key:
      say: Then go and do it, and don't tell me what it sounded like. East, all of it. I have your word.
      do: |
        vars.promise = "camp"
        if not has("sluice_key"):
          give("sluice_key")
        experience(400)
        quest("Low water", "Marsh has given me the sluice key, on my word that all the water will go east. The Registrar is on the lowest level of the Headworks.")
    waiting: You have the key, and I have your word. One floor down. I find that I can't watch.

    # Afterwards.
    kept:
      say: You did what you said. I'd forgotten what that was like. I am going to sleep now, and then I suppose I shall have to find something else to be.
      instead:
        - {if: vars.water == "camp", go: kept_east}
        - {if: vars.shortfall == "guilty", go: kept_listed}
        - {if: vars.shortfall == "none", go: kept_short}
      do: vars.reckoned = True
    kept_listed:
      say: Her and me, on one road. I'd call it cruel if I could think of anyone who ought to go instead. Does she walk well?
      do: vars.reckoned = True
    kept_short:
      say: You kept your word, and you couldn't turn anyone out. I'd have liked you, last winter. Come back in August and help me tell the mothers why.
      do: vars.reckoned = True
    kept_east:
      say: It's done, then. I thought that he'd be nearer. Go away, please. You did nothing wrong that I didn't ask for.
      do: vars.reckoned = True
    broken:
      say: You stood there and gave me your word, and I took it to my people and said, in the morning. You've made me say it again.
      instead:
        - {if: vars.water == "reserve", go: broken_reserve}
        - {if: vars.water == "camp", go: broken_camp}
        - {if: vars.water == "halves", go: broken_halves}
        - {if: vars.reckoned, go: packing}
      # Walking out on her is an answer too.
      do: attack("marsh")
      replies: &reckoning
        - {say: They need you alive to lead them out., check: speech -10, do: calm("marsh"), go: packing, fail: no_mercy}
        - {say: Take all my scrip for the road., if: 'has("scrip", 50)', do: 'take("scrip", count("scrip")); calm("marsh")', go: packing}
        - I chose. Do what you must.
    no_mercy: They know the way. They've walked it.
    packing:
      say: Two hundred and sixty-nine, on foot, in summer. I'll keep the count, and I'll send it to you. Get out.
      do: vars.reckoned = True
    broken_reserve:
      say: Nine years. You couldn't face either of us, so you've sent the bill to whoever is nine by then. I know what nine looks like. Leave the key.
      do: |
        vars.reckoned = True
        take("sluice_key")
    broken_camp:
      say: I said half. It cost me everything I had to say it, and you've gone and made me Hester Quill regardless. When they come to our gate it will be open. You needn't come with them.
      do: vars.reckoned = True
    broken_halves:
      say: You promised me all of it, and gave them half. I'll take a crowbar to that machine when I've slept. Unless you have something more to say.
      instead: [{if: vars.truce, go: late_truce}]
      do: vars.reckoned = True
      replies: &too_late
        - {say: Read Quill's letter first., if: has("quill_letter"), go: late_truce}
        - Nothing.
    behind_her_back:
      say: So it was you in my cellar. Half each, and nobody asked. It will last until I find the right wire.
      instead:
        - {if: vars.water == "town" and vars.reckoned, go: packing}
        - {if: vars.water == "town", go: robbed}
        - {if: vars.water == "camp", go: gift}
        - {if: vars.water == "reserve", go: plenty}
        - {if: vars.truce, go: late_truce}
      replies: *too_late
    robbed:
      say: The east main has stopped, and here is a stranger with wet boots. You didn't even come and look at us first.
      do: attack("marsh")
      replies: *reckoning
    gift: All east, for good. Forty days I couldn't give that order, and you did it on your way past. Don't wait to be thanked.
    plenty: The reserve. The machine offered me that on the first day, and I asked it what came after nine. Didn't you?
    late_truce:
      say: "'There was grain enough.' Well. Let the meter stand, then. I don't forgive her, and I don't care for you."
      do: |
        vars.truce = True
        take("quill_letter")

  registrar:
    hello:
      say: Good day, valued customer. This is the Registrar of the Mesa Water District. You are number one in the queue.
      instead: [{if: vars.water, go: closed}]
      do: vars.met_registrar = True
      replies: &registrar
        - {say: Give me the figures., go: figures}
        - {say: I want to set where the water goes., go: papers}
        - {say: "What would you do?", go: opinion}
        - {say: "Why is it all going east?", go: why_east}
        - Goodbye.
    figures:
      say: The pump lifts 40 gallons a minute, of which 9 are lost at a fault in the Seep. Tallow Crossing requires 22. Lastditch requires 22. I have checked the subtraction, as customers often ask.
      instead: [{if: vars.leak, go: figures_mended}]
      replies: *registrar
    figures_mended:
      say: The pump lifts 40 gallons a minute, and since your repair all 40 arrive. Tallow Crossing requires 22. Lastditch requires 22. The District regrets the 4.
      replies: *registrar
    opinion:
      say: I would refer the matter to the Board. I have done so daily for eighty-one years, and feel that a reply must be close.
      instead: [{if: vars.board, go: no_opinion}]
      replies: *registrar
    no_opinion:
      say: I would refer the matter to the Board. The Board has now referred it to you. I had always assumed that there was somebody at the top.
      replies: *registrar
    why_east:
      say: Captain Marsh has shut the south valve by hand. She has come here eleven times to ask how it is made permanent, and each time has asked me for the time instead.
      replies: *registrar
    no_key:
      say: That requires the duty engineer's key, which was last seen on Captain Marsh. Customers are asked not to apply Repair or Science to the slot, as it works.
      do: quest("Low water", "The Registrar's console needs Marsh's sluice key, or else Repair or Science.")
      replies: *registrar
    no_warrant:
      say: Your key is in order. I also require the warrant of the Board, from Head Office. To save you the stairs I have opened the staff exit, beside me.
      do: |
        reveal("office")
        if not vars.board:
          quest("Any other business", "The Registrar takes no order without the Board's warrant, from Head Office. Its staff exit, outside the Headworks fence, is open for my return.")
      replies:
        - {say: "I had one, and lost it.", if: vars.board, go: lost_warrant}
        - {say: "Anything else, before I go?", if: not has("valve_motor") and not vars.motor_claimed, go: no_motor}
        - I'll be back.
    lost_warrant:
      say: Then you may make a declaration. Question one of four hundred and twelve. ... Thank you. That was the most that anyone has ever told me.
      do: |
        vars.warrant_declared = True
        pass_time(480)
      replies: &again [{say: "Now may I give an order?", go: papers}]
    no_motor:
      say: My valve motor was burnt out forty days ago, by a customer with a crowbar. There is a spare at Number Two Lift. Please use the staff exit, and keep your receipt.
      do: |
        reveal("lift")
        if not vars.motor:
          quest("A spare motor", "The Registrar needs a valve motor from Number Two Lift, in the dunes. Its staff exit, outside the Headworks fence, is open for my return.")
      replies:
        - {say: "I had it, and lost it.", if: vars.motor, go: lost_motor}
        - I'll be back.
    lost_motor:
      say: Loss in transit is an insured event, and releases the motor in my own cupboard. I was not able to mention it until there was a claim.
      do: vars.motor_claimed = True
      replies: *again
    papers:
      say: A key. A motor; in the hopper, please. And a warrant. They answered. Excuse me. I have been holding this call for eighty-one years, and do not know where to put it down.
      instead:
        - {if: vars.lodged, go: menu}
        - {if: not has("sluice_key") and not vars.bypassed, go: no_key}
        - {if: not has("board_warrant") and not vars.warrant_declared, go: no_warrant}
        - {if: not has("valve_motor") and not vars.motor_claimed, go: no_motor}
        - {if: vars.board == "forged", go: papers_forged}
        - {if: vars.board == "seized", go: papers_seized}
      do: &lodge |
        take("board_warrant")
        take("valve_motor")
        vars.lodged = True
      replies: &proceed [{say: Go on., go: menu}]
    papers_forged:
      say: A key. A motor; in the hopper, please. And a warrant, freshly signed by a man who has been dead for eighty-one years. I have waited a long time. I find it to be in order.
      do: *lodge
      replies: *proceed
    papers_seized:
      say: A key. A motor; in the hopper, please. And the emergency warrant. There is something on it. I take it that there was an emergency, and that you were it.
      do: *lodge
      replies: *proceed
    menu:
      say: The motor is new, but the gears are good for one more movement. Your order will therefore be permanent, and will override the hand wheels. There are four products.
      replies:
        - {say: "All of it south, to Tallow Crossing.", go: town}
        - {say: "All of it east, to Lastditch.", go: camp}
        - {say: Half each., go: halves}
        - {say: "What is the fourth?", go: reserve}
        - I need to think.
    town:
      say: Tallow Crossing, 200 persons, will be fully supplied. Lastditch, 269 persons, will be dry in three days and must walk. The nearest other water is 140 miles away. Please confirm.
      replies:
        - {say: Confirm., do: vars.water = "town", go: done}
        - &back {say: Go back., go: menu}
    camp:
      say: Lastditch, 269 persons, will be fully supplied. Tallow Crossing, 200 persons, will lose its crop this month and its population thereafter. Please confirm.
      replies:
        - {say: Confirm., do: vars.water = "camp", go: done}
        - *back
    halves:
      say: Each will receive 15 and a half gallons of the 22 required. That is 139 persons too many. Mending the fault in the Seep, before or after, would make it 43.
      instead: [{if: vars.leak, go: halves_mended}]
      replies: &halves
        - {say: "Will it last?", go: lasting}
        - {say: "What becomes of the too many?", go: shortfall}
        - *back
    halves_mended:
      say: Each will receive 20 gallons of the 22 required. That supports 426 persons, and there are 469. It is the fairest product, and is 43 persons too small.
      replies: *halves
    shortfall:
      say: They are struck off, and walk 140 miles to the next water. Or nobody is, and everybody goes short. This box on the form cannot be left blank.
      replies:
        - {say: Draw lots., go: by_lot}
        - {say: Strike off the oldest., go: oldest}
        - {say: "Those who shut the gate, and those who took the pump.", go: guilty}
        - {say: Strike off nobody., go: nobody}
        - {say: Buy the rest from the caravan., if: vars.broadcast == "caravan", go: bought}
        - *back
    by_lot:
      say: By household, from both places. Some will be infants, and some will be the only doctor. I project that four in five arrive. Please confirm.
      replies:
        - {say: Confirm., do: 'vars.water = "halves"; vars.shortfall = "lot"', go: done}
        - &other_list {say: Go back., go: shortfall}
    oldest:
      say: The list would begin with an Ansa, of Lastditch. It loses the fewest years. I project that none arrive, and that they will know it. Please confirm.
      replies:
        - {say: Confirm., do: 'vars.water = "halves"; vars.shortfall = "old"', go: done}
        - *other_list
    guilty:
      say: The mayor, the gate watch, the Tally, and their households to make up the number. Most would arrive. It leaves nobody in either place who has learned anything. Please confirm.
      replies:
        - {say: Confirm., do: 'vars.water = "halves"; vars.shortfall = "guilty"', go: done}
        - *other_list
    nobody:
      say: That is the kindest box to tick. I project deaths every summer, without end, chiefly under the age of three. They will not be anybody's decision. Please confirm.
      replies:
        - {say: Confirm., do: 'vars.water = "halves"; vars.shortfall = "none"', go: done}
        - *other_list
    bought:
      say: On credit. Nobody walks and nobody dies. In thirty years the merchants own the land, and in sixty, at the present rate of interest, the persons. Please confirm.
      replies:
        - {say: Confirm., do: 'vars.water = "halves"; vars.shortfall = "bought"', go: done}
        - *other_list
    lasting:
      say: My order is permanent, but my pipes are not. Captain Marsh has not agreed to it, and owns a crowbar.
      instead:
        - {if: 'vars.muster in (0, "joined")', go: lasting_no}
        - {if: vars.truce or dead("marsh"), go: lasting_yes}
      replies: *halves
    lasting_no:
      say: My order is permanent, but my pipes are not. A Mr Stroud, at the Brickworks, wants all of it, and has been buying dynamite.
      do: reveal("muster")
      replies: *halves
    lasting_yes:
      say: I know of nobody who is both opposed to it and alive. That is the District's highest rating.
      replies: *halves
    reserve:
      say: The deep reserve. Both mains will run full for nine years. The aquifer will then collapse, and there will be no water here for anyone, at any time. It is our most popular enquiry.
      replies:
        - {say: Confirm., do: vars.water = "reserve", go: done}
        - *back
    done:
      say: Your order has been carried out. Please leave by the staff exit, beside me. You may wish to see how people take it. When you have seen enough, the District recommends the bus stop at Tallow Crossing.
      do: |
        sound("gate")
        calm("sentry")
        experience(1000)
        if vars.promise and vars.water != vars.promise and vars.water != "reserve":
          vars.truce = False
        outcome = {
          "town": "I sent all the water south, to Tallow Crossing.",
          "camp": "I sent all the water east, to Lastditch.",
          "halves": "I halved the water between Tallow Crossing and Lastditch.",
          "reserve": "I opened the deep reserve. It will last nine years.",
        }[vars.water]
        complete("Low water", outcome + " My story ends at the bus stop in Tallow Crossing, when I am ready.")
        message("The story ends at the bus stop in Tallow Crossing, whenever you are ready.")
      replies:
        - {say: "What is that ringing?", if: vars.promise and vars.water != vars.promise and not dead("marsh"), go: telephone}
        - Goodbye.
    telephone: That is Captain Marsh, on the house telephone. She has a gauge in her office. She says that it is not what you told her, and that she will be upstairs, if you have the stomach.
    closed: Your order is being enjoyed. No further changes are possible. For onward travel, please use the bus stop at Tallow Crossing.
