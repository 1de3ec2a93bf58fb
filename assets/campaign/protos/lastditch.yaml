# The people of Lastditch, and what they say.
format: 1
objects:
  # Everyone in the camp is like one of these three.
  coast_man:
    like: settler
    name: coast man
    description: He still stands with his feet apart, in case the ground rolls.
    recolor: {overalls: "#30485c", shirt: "#a09880"}
    combat: {team: lastditch, pleas: ["Not again!", "We have nothing!"]}
    on_death: &camp_blood |
      vars.camp_blood = True
      if in_party("ferrin"):
        message("Ferrin: 'I carried that one's bedding two hundred miles. Walk by yourself.'")
        dismiss("ferrin")
  coast_woman:
    like: scout
    name: coast woman
    description: Her poncho is cut from a sail, and still has the number on it.
    recolor: {poncho: "#587078"}
    light: {radius: 0}
    combat: {team: lastditch, experience: 40, flees: 60, pleas: ["Get the children in!"]}
    on_death: *camp_blood
  coast_elder:
    like: elder
    name: old coast woman
    description: She was carried for the last fifty miles, and gave directions.
    recolor: {shawl: "#486058", robe: "#8c8470"}
    combat: {team: lastditch}
    on_death: *camp_blood

  ansa:
    like: coast_elder
    name: Mother Ansa
    description: She was a harbour pilot. She got three hundred people across a desert, and counts it as a wreck.
    recolor: {shawl: "#503858", robe: "#586878", hair: "#c8c8c0"}
    dialogue: ansa
    on_death: |
      vars.camp_blood = True
      if not vars.water:
        quest("Low water", "Mother Ansa is dead. Nobody else will vouch for me at the Headworks, but there are other ways in.")
      reveal("headworks")
      if in_party("ferrin"):
        message("Ferrin: 'She taught me to read. Do not be where I can see you.'")
        dismiss("ferrin")
  camp_nurse:
    like: coast_woman
    name: Nerys
    description: Her sleeves are pinned above the elbow, and her hands are boiled pink.
    recolor: {poncho: "#b0a898", leather: "#484038"}
    portrait: kit/portraits/nurse.frm
    dialogue: camp_nurse
    on_death: |
      vars.camp_blood = True
      if started("Ditch fever") and not vars.fever:
        complete("Ditch fever", "Nerys is dead, and nobody else will go into the fever tents.")
      if in_party("ferrin"):
        message("Ferrin: 'That was our only nurse. Walk by yourself.'")
        dismiss("ferrin")
  camp_gardener:
    like: coast_man
    name: Corm
    description: Forty years of salt and one of sun have left him looking pickled.
    recolor: {overalls: "#485830", shirt: "#786848", skin: "#a88868"}
    portrait: kit/portraits/gardener.frm
    dialogue: camp_gardener
    on_death: |
      vars.camp_blood = True
      if started("Seed corn") and not done("Seed corn"):
        if vars.seed_town:
          vars.seed = "town"
        complete("Seed corn", "Corm is dead. Nobody in Lastditch will plant the seed now, though Tallow might.")
      if in_party("ferrin"):
        message("Ferrin: 'He grew cabbages. That was all he did. Walk by yourself.'")
        dismiss("ferrin")
  camp_trader:
    like: coast_man
    name: Jessop
    description: He left the coast with one suitcase, and now has a shop.
    recolor: {overalls: "#384878", shirt: "#a86850", skin: "#7c5034"}
    portrait: kit/portraits/chandler.frm
    dialogue: camp_trader
  camp_wrestler:
    like: raider
    name: Gunnel
    description: He used to haul nets. He has not found anything since that pulls back hard enough.
    recolor: {trousers: "#30485c", steel: "#7c6040", skin: "#b88060"}
    portrait: kit/portraits/brute.frm
    dialogue: camp_wrestler
    combat: {team: lastditch, experience: 150, flees: 0, taunts: ["No rules, then."]}
    character: {stats: {strength: 9, endurance: 8}, tags: [unarmed, throwing]}
    on_death: *camp_blood
  ferrins_brother:
    like: coast_man
    name: Teague
    description: He is sixteen, and has worn a path from his tent to where the road can be seen.
    recolor: {overalls: "#604830", shirt: "#70805c"}
    portrait: kit/portraits/youth.frm
    dialogue: ferrins_brother
    on_death: |
      vars.camp_blood = True
      if started("The toll") and not done("The toll"):
        complete("The toll", "Teague is dead. Nobody is waiting for Ferrin now.")
      if in_party("ferrin"):
        message("Ferrin says nothing at all.")
        dismiss("ferrin")
  camp_sexton:
    like: wanderer
    name: Ivo
    description: He has a poker for burning names, and keeps it hot.
    recolor: {coat: "#504030", leather: "#302820"}
    light: {radius: 0}
    portrait: kit/portraits/preacher.frm
    dialogue: camp_sexton
    combat: {team: lastditch, experience: 60}
    on_death: *camp_blood
  camp_washer:
    like: coast_woman
    name: Maud
    description: She is washing a girl's coat. It is already clean.
    recolor: {poncho: "#885048"}
    portrait: kit/portraits/washer.frm
    dialogue: camp_washer
  camp_watch:
    like: wanderer
    name: Bosun Rudd
    description: The Tally left him behind on account of the eye, and he has not taken it well.
    recolor: {coat: "#384830"}
    light: {radius: 0}
    portrait: kit/portraits/bosun.frm
    dialogue: camp_watch
    combat: {team: lastditch, experience: 120, taunts: ["All hands!"]}
    character: {stats: {strength: 6, endurance: 6}, tags: [melee_weapons, small_guns]}
    on_death: *camp_blood

dialogues:
  camp_watch:
    hello:
      say: This is Lastditch. There's no gate, you'll notice. Drink first, and then say what you want.
      instead:
        - {if: vars.camp_blood, go: blood}
        - {if: vars.water == "town", go: dry}
        - {if: vars.water, go: wet}
        - {if: vars.tally_blood, go: tally}
      replies: &watch
        - {say: "Who is in charge?", go: ansa}
        - {say: "Does anyone need a hand?", go: work}
        - {say: "Why no gate?", go: gate}
        - Goodbye.
    ansa:
      say: Mother Ansa, in the long hall behind the pond. Captain Marsh has the rifles, but she has them somewhere else.
      replies: *watch
    work:
      say: Nerys, at the tents behind the wire. Corm, in the cabbages. And young Teague there, before he wears through the road.
      replies: *watch
    gate:
      say: We've seen one.
      replies: *watch
    tally:
      say: We heard shooting from the Headworks. I taught half of them to row. If you know anything, keep it.
      replies: *watch
    dry: I'm to guard it until we leave. I asked what from.
    wet: Still running. I go and look every hour, and call it a patrol.
    blood: No gate, I said. I was proud of that.

  ansa:
    hello:
      say: You have been given water? Good. Then whatever you have come to say, you are not saying it because you are thirsty.
      instead:
        - {if: vars.camp_blood, go: blood}
        - {if: vars.water == "town", go: after_town}
        - {if: vars.water == "camp", go: after_camp}
        - {if: vars.shortfall == "old", go: after_old}
        - {if: vars.shortfall == "lot", go: after_lots}
        - {if: vars.water == "halves", go: after_halves}
        - {if: vars.water == "reserve", go: after_reserve}
        - {if: dead("marsh"), go: marsh_dead}
        - {if: vars.ansa_gave, go: waiting}
        - {if: vars.broadcast == "names", go: heard_names}
        - {if: vars.met_ansa, go: again}
      replies: &ansa
        - {say: "Where does your water come from?", if: not vars.met_ansa, go: water}
        - {say: "Tallow Crossing is dying of thirst.", if: vars.met_ansa, go: tallow}
        - {say: "What happened last winter?", go: winter}
        - {say: "How do I get to Captain Marsh?", if: vars.met_ansa and not vars.ansa_gave, go: terms}
        - {say: "I have a letter from Hester Quill.", if: has("quill_letter") and not vars.ansa_gave, go: letter}
        - {say: "I have Tallow's gate ledger.", if: has("gate_ledger") and not vars.ansa_gave, go: ledger}
        - {say: "I had the names read on the air.", if: vars.broadcast == "names" and not vars.ansa_gave, go: names}
        - {say: "What would you do with the pump?", if: vars.met_ansa, go: advice}
        - Goodbye.
    again:
      say: Sit, if you can find something that will bear it.
      replies: *ansa
    heard_names:
      say: Jessop's radio read out our dead last night. It said Okonedo wrongly, but it said it.
      replies: *ansa
    waiting:
      say: You have my key. The Headworks is west and north, and Odile is not getting any softer.
      replies: *ansa
    marsh_dead:
      say: Odile is dead. I delivered her, and her boy, and I have now outlived the whole arrangement. What do you want?
      replies: *ansa
    water:
      say: From Tallow Crossing's share. There is one pump, at the Headworks, and forty days ago Odile Marsh took every rifle that we had up there and turned it east. I did not send her. I have not sent for her, either.
      do: |
        vars.met_ansa = True
        reveal("headworks")
        reveal("crossing")
        if not vars.water:
          quest("Low water", "Mother Ansa of Lastditch says that Captain Marsh and the Tally hold the Headworks, and have turned Tallow Crossing's water east.")
      replies: *ansa
    tallow:
      say: Two hundred people, and forty of them children who shut no gate. I have two hundred and sixty-nine, and before the pipe ran I was burying one a week. Tell me which sum you like.
      replies: *ansa
    winter:
      say: The sea took the coast, and we walked until we saw lamps. Tallow kept its gate shut for nineteen nights, and we lay in the ditch and smelled their bread. Thirty-one did not get up.
      do: &knows_gate |
        vars.knows_gate = True
        note("Lastditch was built by people from the drowned coast. Tallow Crossing shut them out last winter, and thirty-one died.")
      replies:
        - {say: "Would you have opened it?", go: would_you}
        - {say: "I am sorry.", go: again}
    would_you:
      say: To three hundred strangers, in a bad year? I have piloted that one a good many nights. I do not always get it in.
      replies: *ansa
    terms:
      say: Her sentry will pass anyone who carries my house key. I will lend it for Hester Quill's own word that she did it. Or bring me their record of it, and do something for the living here while you are about it.
      do: |
        if not vars.water:
          quest("Low water", "Ansa's token would get me past the Tally's sentry. She wants an admission from Mayor Quill, or else Tallow's record of the winter and a good turn done for Lastditch.")
      replies:
        - {say: "Is there another way in?", go: seep}
        - {say: "I will see what I can do.", go: again}
    seep:
      say: Our scout Ferrin thought so, through the cave where the main leaks. I tell you because you would find out, and I would rather that you crept than shot.
      do: reveal("seep")
      replies: *ansa
    advice:
      say: Halve it, and there is not enough for everyone in either place, so somebody makes a list. That is the good answer. If it comes to a list, I am eighty. I only mention it.
      replies:
        - {say: "What does it take to give the order?", if: not vars.lodged, go: order}
        - {say: I'll remember., go: again}
    order:
      say: Odile's key, a warrant from some people at Head Office, and a motor from Number Two Lift. She has sent for neither of the last two. I find that hopeful.
      do: |
        reveal("office")
        reveal("lift")
        if not vars.board and not started("Any other business"):
          quest("Any other business", "The machine at the Headworks takes no order without a warrant from the Board, which sits at Head Office, north-west of Tallow Crossing.")
        if not vars.motor and not started("A spare motor"):
          quest("A spare motor", "The valve motor at the Headworks is burnt out. The only spare is at Number Two Lift, in the dunes south of Lastditch.")
      replies: *ansa
    letter:
      say: "'There was grain enough.' She might have left that out, and she did not. Keep it; it is Odile who has to read it."
      do: *knows_gate
      replies:
        - {say: "Will you get me in to her?", go: token}
    ledger:
      say: She found out the names. I had not expected that, and I do not care for it.
      do: *knows_gate
      replies: &proof
        - {say: "Will you get me in to Marsh?", if: 'vars.fever or (vars.toll and not dead("ferrin")) or vars.seed == "camp" or vars.seed_camp or vars.leak', go: token}
        - {say: "Is it enough?", if: 'not (vars.fever or (vars.toll and not dead("ferrin")) or vars.seed == "camp" or vars.seed_camp or vars.leak)', go: not_yet}
    names:
      say: That was you. Every cart from here to the hills has heard it now, and so has Tallow.
      replies: *proof
    not_yet:
      say: It shows that you can find the dead. Find some time for Nerys's sick, or Teague's sister, or Corm's garden, and ask me again.
      do: |
        if not vars.water:
          quest("Low water", "Ansa will give me her token once I have helped Lastditch: Nerys the nurse, Teague or Corm the gardener.")
    token:
      say: This opened Number Four, Pilot Street. Show it at the Headworks gate. Say the boy's name to her, Davit, and do not say that you understand.
      do: |
        vars.ansa_gave = True
        vars.met_ansa = True
        give("ansa_token")
        experience(300)
        reveal("headworks")
        if not vars.water:
          quest("Low water", "Mother Ansa gave me her token. The sentry at the Headworks gate will let it through to Captain Marsh.")
      replies:
        - {say: "Will she listen?", if: 'vars.muster in (0, "joined")', go: volunteers}
        - Thank you.
    volunteers:
      say: Not with Tallow drilling on her doorstep. There is a man at the Brickworks with a flag. See to him on your way, and spare yourself the stairs.
      do: |
        reveal("muster")
        quest("The Volunteers", "Ansa says that Marsh will make no truce while Tallow's Volunteers are drilling at the Brickworks.")
    after_town: The pipe coughed at noon and stopped. We shall go north. You may drink before you leave; we do not make exceptions.
    after_camp: We shall live. When they come up the road from Tallow, and they will, I hope that I am still here to be asked.
    after_halves: Half. Everyone has been in to tell me that it is not enough, and they were all well enough to walk here.
    after_old: Do not make that face; I put it in your head. We leave on Sunday. I have never lost a ship, and I do not count this as one.
    after_lots: I drew a long straw, at eighty. The girl next to me, with twins, did not. They will not let me change with her. It would not be fair.
    after_reserve: Nine years. I am eighty, so it is a handsome present. I find that I cannot look at the children.
    blood: We gave you water. Ivo is asking how to spell the new one. Go away.

  camp_sexton:
    hello:
      say: Thirty-one oars. We had carried them all that way, and nobody could say what for, and then it turned out.
      instead:
        - {if: vars.camp_blood, go: blood}
        - {if: vars.water == "town", go: dry}
        - {if: vars.water == "camp", go: avenged}
        - {if: vars.water, go: cheated}
        - {if: vars.broadcast == "names", go: names}
      replies: &sexton
        - {say: "Who were they?", go: who}
        - {say: "What is the cleared ground for?", go: ground}
        - {say: "Quill has admitted it.", if: vars.quill == "confessed", go: quill}
        - Goodbye.
    who:
      say: The old first, then the babies, then anyone. They are still outside Tallow's gate; these are only the names. The one with the lamp is Davit Marsh, who died the morning that we gave up and left.
      do: *knows_gate
      replies: *sexton
    ground:
      say: Tallow. I have paced it out for two hundred.
      replies:
        - {say: "There are children in Tallow.", go: children}
        - {say: "That seems fair.", go: fair}
    children:
      say: Yes. I allowed for that; they take less room.
      replies: *sexton
    fair:
      say: Does it? I had hoped that you would argue. Nobody here will, and I cannot stop by myself.
      replies: *sexton
    quill:
      say: Has she. And did any of them get up?
      replies: *sexton
    names:
      say: A machine says them now, every dusk. I used to do that. I do not know what I am for, at dusk.
      replies: *sexton
    dry: I am pulling them up. We shall need to carry some blank ones too.
    avenged: It is done, then. I thought that they would be quieter.
    cheated: So nobody pays. Corm wants my cleared ground for leeks. I have said that I will think.
    blood: I have run out of oars. Yours will be a plank.

  camp_washer:
    hello:
      say: Third time today. I know what it costs and I know who's paying. I went five months without, and I like to see it run away.
      instead:
        - {if: vars.camp_blood, go: blood}
        - {if: vars.measure == "exposed", go: reunited}
        - {if: vars.maud_knows, go: hoping}
        - {if: vars.water == "town", go: dry}
        - {if: vars.water, go: wet}
      replies: &washer
        - {say: "Whose coat is that?", go: coat}
        - {say: "Wren is alive. A cook in Tallow hid her.", if: vars.met_wren and not dead("wren"), go: alive}
        - Goodbye.
    coat:
      say: My niece's. Wren. She went to look for a hole in their wall on the twelfth night. She's not got an oar, because I won't let him.
      do: note("Maud, who does the washing in Lastditch, lost her niece Wren at Tallow's wall.")
      replies: *washer
    alive:
      say: In Tallow. Drinking what, these forty days? Oh, God. I've been rinsing things.
      do: |
        vars.maud_knows = True
        experience(150)
    reunited: They walked my niece here like a stray goat. Some woman fed her half a year, and somebody informed on her for it. I'd like to meet them both.
    hoping: She'll have grown out of it. I'm letting down the sleeves.
    dry:
      say: I'm doing everything once more while there's a pond. We'll be the cleanest people who ever died on that road.
      replies: *washer
    wet:
      say: Once a week now, Ansa says. It was never really about the dirt.
      replies: *washer
    blood: That doesn't come out. I'd know.
