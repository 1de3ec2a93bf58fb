# The gang at the Tollhouse, and Ferrin, who may become a companion.
format: 1
objects:
  cage_key:
    like: key
    name: cage key
    description: The label says LOST PROPERTY.
  toll_boss:
    like: wanderer
    name: Commissioner Dace
    description: He found the cap in the booth, and the rest followed.
    recolor: {coat: "#683030", leather: "#302820"}
    light: {radius: 0}
    portrait: kit/portraits/commissioner.frm
    dialogue: toll_boss
    combat: {team: toll, experience: 150, distance: 4, taunts: ["There will be a surcharge!"]}
    character:
      stats: {strength: 4, perception: 5, endurance: 3, charisma: 7, intelligence: 6, agility: 5, luck: 6}
      tags: [gambling, barter]
      modifiers: {hit_points: -7, small_guns: 5}
    on_death: |
      if not vars.toll and not dead("ferrin"):
        quest("The toll", "Commissioner Dace is dead. The key to Ferrin's cage is on his body.")
  toll_jailer:
    like: raider
    name: Nub
    description: He has been told to watch the cage, and has not been told to blink.
    recolor: {trousers: "#484830", steel: "#7c5030"}
    dialogue: toll_jailer
    combat: {team: toll, experience: 100, flees: 0, taunts: ["Is this allowed?"]}
    character:
      stats: {strength: 6, perception: 5, endurance: 4, charisma: 2, intelligence: 2, agility: 4, luck: 3}
      modifiers: {hit_points: -7, unarmed: -5}
  toll_lookout:
    like: scout
    name: Sorrel
    description: She is fishing in the creek, for company rather than results.
    recolor: {poncho: "#584038", leather: "#302820"}
    light: {radius: 0}
    dialogue: toll_lookout
    combat: {team: toll, experience: 100, taunts: ["I had a bite!"]}
    character:
      stats: {strength: 4, perception: 4, endurance: 3, charisma: 4, intelligence: 5, agility: 3, luck: 4}
      modifiers: {hit_points: -9}
  ferrin:
    like: scout
    name: Ferrin
    description: She looks at everything as though she might have to find it again in the dark.
    recolor: {poncho: "#48603c", leather: "#7c6040"}
    light: {radius: 0}
    portrait: kit/portraits/hunter.frm
    dialogue: ferrin
    combat: {team: ferrin, experience: 80, flees: 30, taunts: ["Left one's mine."], pleas: ["Scouting the rear."]}
    character:
      stats: {strength: 5, perception: 8, endurance: 5, charisma: 4, intelligence: 6, agility: 6, luck: 4}
      tags: [outdoorsman, sneak, melee_weapons]
      modifiers: {melee_weapons: -10}
    on_death: |
      if started("The toll") and not done("The toll"):
        complete("The toll", "Ferrin died at the Tollhouse.")

  # Ferrin walks back to Lastditch once she is free, unless she was asked to come along or to wait.
  ferrin_at_home:
    like: ferrin
    dialogue: ferrin_at_home
    combat: {team: lastditch}
    on_death: vars.camp_blood = True

dialogues:
  toll_boss:
    hello:
      say: Good day! Dace, Commissioner of Bridges. You have not crossed, so there is nothing to pay, though I must warn you that you have been looking at it.
      instead:
        - {if: dead("ferrin"), go: spoiled}
        - {if: vars.toll == "freed" or (vars.cage_open and not vars.toll), go: robbed}
        - {if: vars.toll and vars.water, go: news}
        - {if: vars.toll, go: settled}
        - {if: vars.met_dace, go: terms}
      replies:
        - {say: "Why is there a woman in that cage?", go: prisoner}
        - {say: "Who made you Commissioner?", go: office}
        - Goodbye.
    office:
      say: There was a vacancy. People sneer, but before me this bridge was robbed by just anybody, and now there are receipts.
      replies:
        - {say: "And the woman in the cage?", go: prisoner}
        - Goodbye.
    prisoner:
      say: Impounded. She waded across underneath, which is evasion. Five for the toll and seventy-five for storage, and I am losing money on her remarks.
      do: |
        vars.met_dace = True
        if not done("The toll"):
          quest("The toll", "Commissioner Dace of the Tollhouse will release Ferrin, a Lastditch scout, for 80 scrip. He also plays cards.")
      replies: &terms
        - {say: "Here is eighty.", if: 'has("scrip", 80) and not vars.toll_cut', do: 'take("scrip", 80)', go: paid}
        - {say: "Here is forty-five.", if: 'has("scrip", 45) and vars.toll_cut', do: 'take("scrip", 45)', go: paid}
        - {say: "She eats. Every day she is worth less.", if: not vars.toll_haggled, check: barter +25, go: haggled, fail: firm}
        - {say: "Cut the cards. My twenty against her.", if: 'has("scrip", 20) and vars.lost_to_dace == 0', check: gambling +15, go: won, fail: lost}
        - {say: "Again. Thirty, and I shuffle.", if: 'has("scrip", 30) and vars.lost_to_dace == 1', check: gambling +30, go: won, fail: lost}
        - {say: "Open it, or I abolish the post.", go: threat}
        - I will think about it.
    terms:
      say: The applicant returns! The item is still in storage, and has learned a new word for me.
      replies: *terms
    haggled:
      say: Depreciation. Oh, that is good; nobody out here ever raises depreciation. Forty-five.
      do: |
        vars.toll_haggled = True
        vars.toll_cut = True
      replies: *terms
    firm:
      say: She does not eat. She throws it at Nub. Eighty.
      do: vars.toll_haggled = True
      replies: *terms
    lost:
      say: A nine, and I have the queen. She does turn up, the dear old thing. The public purse thanks you.
      do: |
        take("scrip", 30 if vars.lost_to_dace else 20)
        vars.lost_to_dace += 1
      replies: *terms
    won:
      say: A king. How odd; I was sure that I had them all. Well, the office is bigger than the man. Nub, release the item.
      do: |
        vars.toll = "won"
        unlock("cage")
        open("cage")
        complete("The toll", "I won Ferrin from Dace at cards. She is by the cage, and her brother Teague is in Lastditch.")
        experience(450)
    paid:
      say: Received with thanks. Nub, release the item! She is sold as seen, and cannot be brought back. I want to be very clear about that.
      do: |
        vars.toll = "paid"
        unlock("cage")
        open("cage")
        complete("The toll", "I paid Ferrin's ransom. She is by the cage, and her brother Teague is in Lastditch.")
        experience(400)
    threat:
      say: There are three of us, and I have the pistol. Do you wish to make a formal complaint?
      replies:
        - {say: "I do.", do: attack(this)}
        - {say: "Withdrawn.", go: terms}
    settled: Your account is clear. It is very quiet without her. Nub has started insulting himself.
    news: They say that you have settled the water. Peace means traffic, and traffic means revenue. I may paint the booth.
    robbed: The cage is empty and you are here. I could add those up, but then I should have to fight you, so I have entered her as evaporation.
    spoiled: You have destroyed goods in bond. I have no form for that. Please go.

  toll_jailer:
    hello:
      say: I watch the cage. All day, till ten. It's thirsty, watching, and Mister Dace keeps the bottle.
      instead:
        - {if: vars.toll and vars.water, go: news}
        - {if: vars.toll, go: empty}
        - {if: vars.nub_drunk or hour() >= 22 or hour() < 5, go: asleep}
      replies:
        - {say: "Have some moonshine.", if: has("moonshine"), do: take("moonshine"), go: drink}
        - Goodbye.
    drink:
      say: All of it? I'll just watch with my eyes shut for a bit. I know where it is.
      do: vars.nub_drunk = True
    asleep: (He is asleep on his feet, facing the cage.)
    empty: I still watch it. It's easier now.
    news: Sorrel says you did something to the water. It looks the same.

  toll_lookout:
    hello:
      say: Don't drink it, don't touch it, and if you fall in, don't come out near me. Talk to Dace. He'll make sure you do.
      instead: [{if: vars.water, go: news}]
      replies:
        - {say: "Caught anything?", go: catch}
        - Goodbye.
    catch: A rash. I was born in Tallow, you know. I had gate duty last winter, and after that I thought I'd try something honest.
    news: So you picked. I only had to stand there and not lift a bar, and I've not slept since. Good luck with yours.

  ferrin:
    hello:
      say: Talk and walk.
      instead:
        - {if: not vars.toll and vars.cage_open, go: sprung}
        - {if: not vars.toll and dead("dace"), go: key}
        - {if: not vars.toll, go: caged}
        - {if: vars.camp_blood, go: blood}
        - {if: not vars.ferrin_asked, go: offer}
        - {if: vars.water == "town", go: after_town}
        - {if: vars.water == "camp", go: after_camp}
        - {if: vars.water == "halves", go: after_halves}
        - {if: vars.water == "reserve", go: after_reserve}
        - {if: not in_party("ferrin"), go: idle}
        - {if: dead("marsh"), go: marsh_dead}
        - {if: vars.tally_blood, go: tally_dead}
        - {if: vars.truce, go: truce}
        - {if: vars.town_blood, go: town_dead}
        - {if: wounds() > 15, go: hurt}
      replies: &ferrin
        - {say: "Come with me.", if: not in_party("ferrin"), do: 'recruit("ferrin"); vars.ferrin_stays = True'}
        - {say: "What would you do next?", go: next}
        - {say: "Tell me about the country.", go: country}
        - {say: "Who should get the water?", if: not vars.water, go: view}
        - {say: "We part here.", if: in_party("ferrin"), go: parting}
        - That's all.

    # At the Tollhouse
    caged:
      say: Don't stare, it's extra. Ferrin, of Lastditch. Nine days.
      do: |
        vars.met_ferrin = True
        if not done("The toll"):
          quest("The toll", "Ferrin, a Lastditch scout, is in a cage at the Tollhouse. Dace has the key. The lock could be picked, or forced with a crowbar, while Nub is asleep or drunk.")
      replies:
        - {say: "How do I get you out?", go: ways}
        - Sit tight.
    ways: Pay him, beat him at cards, or shoot him. Or the lock's rubbish, pick or crowbar, if Nub's not looking. He drops off at ten, sooner with a bottle.
    key: That's the longest he's ever been quiet. The key's in his coat.
    sprung:
      say: Standing up. So that's what it was like.
      do: |
        if dead("dace") or angry("dace"):
          vars.toll = "blood"
          complete("The toll", "I fought the Tollhouse gang and let Ferrin out. Her brother Teague is in Lastditch.")
          experience(300)
        else:
          vars.toll = "freed"
          complete("The toll", "I got Ferrin out of the cage unseen. Her brother Teague is in Lastditch.")
          experience(450)
      replies:
        - {say: "Can you walk?", go: hello}
    offer:
      say: I owe you, and I don't like it. I know every hole between here and the Headworks, and I can hold a knife. I'll work it off, so long as you never touch my people.
      do: |
        vars.ferrin_asked = True
        reveal("camp")
      replies:
        - {say: "Come with me.", do: 'recruit("ferrin"); vars.ferrin_stays = True'}
        - {say: "Wait here. I may need you.", do: vars.ferrin_stays = True, go: resting}
        - {say: "You owe me nothing. Go home.", go: homeward}
    homeward: I'll start when I can feel my legs. Ask before you leave, if you change your mind. Teague won't let me out twice.
    resting: I'll be here, then. Outside it. That's the part I'm enjoying.

    # Greetings
    idle:
      say: Still alive, then. Want that to continue?
      replies: *ferrin
    hurt:
      say: You're leaving a trail. I could follow it with my eyes shut, by the squelch.
      replies: *ferrin
    town_dead:
      say: I used to lie in that ditch and plan Tallow funerals. Now I've seen one. It's just a funeral.
      replies: *ferrin
    tally_dead:
      say: They took up rifles, so I'll call it war and keep walking. I knew their mothers. Don't make me call it anything else.
      replies: *ferrin
    marsh_dead:
      say: She gave Teague her blanket, after Davit didn't need it. Finish this. It had better be good.
      replies: *ferrin
    truce:
      say: She put the rifle down. I didn't know that it came off.
      replies: *ferrin
    after_town:
      say: Thank you for letting me see it done. I hope that Tallow enjoys its bath. I'll stay until I've worked out whether I still owe you.
      replies: *ferrin
    after_camp:
      say: We won. I keep thinking of someone on their wall, watching the road for a cart. I know just how their feet feel.
      replies: *ferrin
    after_halves:
      say: Everybody's furious, and by exactly the same amount. I've not seen fair before. It's uglier than I'd pictured.
      replies: *ferrin
    after_reserve:
      say: Nine years. Teague will be twenty-five, with a baby, probably. I'd better start looking for the next place now.
      replies: *ferrin
    blood:
      say: You've Lastditch blood on you. We're square, and if I see you near the camp I'll be behind you.
      do: |
        if in_party("ferrin"):
          dismiss("ferrin")
    parting:
      say: Here? Lovely. I'll be where you left me.
      do: dismiss("ferrin")

    # Advice, from the end of the story back to its start
    next:
      say: Tallow writes everything down. Somewhere there's a book with last winter in it, and a mayor who can't stop reading it. Start there.
      instead:
        - {if: vars.water, go: next_leave}
        - {if: not vars.board, go: next_board}
        - {if: not vars.motor, go: next_motor}
        - {if: has("sluice_key"), go: next_console}
        - {if: dead("marsh"), go: next_body}
        - {if: vars.tally_blood, go: next_fight}
        - {if: 'has("ansa_token") and vars.muster in (0, "joined")', go: next_muster}
        - {if: has("ansa_token"), go: next_gate}
        - {if: dead("ansa") or dead("quill") and not has("quill_letter") and not has("gate_ledger"), go: next_seep}
        - {if: has("quill_letter"), go: next_ansa}
        - {if: has("gate_ledger"), go: next_quill}
      replies: *ferrin
    next_board:
      say: Whoever you mean to give it to, the machine wants a paper from Head Office first. I watched that place for two days. Somebody rings a bell at eleven, and they all move one room along.
      do: reveal("office")
      replies: *ferrin
    next_motor:
      say: The motor, from Number Two Lift. There's a company digging there. Take your own water and don't accept any of theirs.
      do: reveal("lift")
      replies: *ferrin
    next_muster:
      say: The Brickworks. Marsh won't hear a word while that lot are drilling. I could hear them from the Seep, and they were practising ambush.
      do: reveal("muster")
      replies: *ferrin
    next_quill:
      say: Put that book under Quill's nose and keep it there. Or show Ansa; you got me out, so she'll listen.
      replies: *ferrin
    next_ansa:
      say: Take the letter to Ansa. Don't fold it small. It ought to look as if it weighed something.
      replies: *ferrin
    next_gate:
      say: Front gate of the Headworks, Ansa's key held high, hands empty. Let Marsh finish her silences.
      replies: *ferrin
    next_seep:
      say: Nobody's going to vouch for you now. That leaves the Seep, and being quiet.
      replies: *ferrin
    next_fight:
      say: They won't talk now. Take them in doorways, one at a time, and don't tell me who.
      replies: *ferrin
    next_body:
      say: She wore the sluice key round her neck. You get it. I'm not going to.
      replies: *ferrin
    next_console:
      say: Bottom of the Headworks. There's a machine that calls you a customer. Know your mind before it asks.
      replies: *ferrin
    next_leave:
      say: Hear what people think, if you've the stomach. Then there's a bus stop in Tallow. It's as good a place as any to leave from.
      replies: *ferrin
    view:
      say: Us. I was in the ditch. Ask me something hard.
      replies:
        - {say: "And Tallow's children?", go: view_children}
        - {say: "Fair enough.", go: hello}
    view_children:
      say: I scouted their wall last month. A little one was licking the pump. So, halves, damn you, but halves won't do unless the leak's stopped and Marsh agrees.
      replies: *ferrin

    country:
      say: Which bit? It's mostly the same bit.
      replies: &country
        - {say: "The Seep.", go: seep}
        - {say: "The Headworks.", go: headworks}
        - {say: "Tallow Crossing.", go: tallow}
        - {say: "Lastditch.", go: lastditch}
        - {say: "Kettle Relay.", go: relay}
        - {say: "Granary Twelve.", go: granary}
        - {say: "Enough.", go: hello}
    seep:
      say: A cave where the main leaks. At the back there's a grate into the Headworks that nobody guards, because of the ironbacks. They're half blind; go wide and slow, and never hit the shell.
      do: |
        reveal("seep")
        note("Ferrin says that a grate at the back of the Seep leads into the Headworks. The ironbacks there see badly, and are soft underneath.")
      replies: *country
    headworks:
      say: A fence, a yard, three floors down. The Tally were netmakers a year ago, but the gun on the bottom floor has always been a gun.
      do: reveal("headworks")
      replies: *country
    tallow:
      say: I know the outside very well. Four hundred and six fence posts.
      do: reveal("crossing")
      replies: *country
    lastditch:
      say: It smells of wet washing, and I'd die for it. Go and see my brother. Ask him where his boots are.
      replies: *country
    relay:
      say: A mast, and a hermit who talks enough for a town. If it worked, everyone for a hundred miles would hear the same thing at once. I'd be careful what.
      do: reveal("relay")
      replies: *country
    granary:
      say: Full of food and nobody's robbed it. Think about why, and look at each door before you touch it.
      do: reveal("granary")
      replies: *country

  ferrin_at_home:
    hello:
      say: I walked. Teague has hidden my pack and thinks I don't know where, so I'm staying. Directions are free.
      instead:
        - {if: vars.camp_blood, go: blood}
        - {if: vars.water == "town", go: dry}
        - {if: vars.water, go: wet}
      replies:
        - {say: "Is there a back way into the Headworks?", go: seep}
        - Goodbye.
    seep:
      say: The Seep, where the main leaks. There's a grate at the back, past the ironbacks. They're half blind; go wide and slow.
      do: reveal("seep")
    blood: You should have left me in the cage. I'd not have had to see it.
    dry: A hundred and forty miles, and I'm to find the way for all of them. We're square, you and I.
    wet: The pipe's still running. I go and check, some nights. Don't tell Teague.
