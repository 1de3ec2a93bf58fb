# Tallow Crossing: the conversations of its side quests and its trade.
format: 1
dialogues:
  # A valve for Pell, and the town's end of Nine gallons a minute
  pell:
    hello:
      say: If you are here for water, so am I.
      instead:
        - {if: dead("lodger") and not vars.pell_on_mungo, go: mungo}
        - {if: vars.water == "town", go: full}
        - {if: vars.water == "camp", go: empty}
        - {if: vars.water == "halves", go: half}
        - {if: vars.water == "reserve", go: deep}
        - {if: has("valve_motor"), go: spare}
        - {if: vars.valve, go: content}
      replies: &pell_topics
        - {say: "What is wrong with the pump?", if: 'not started("A valve for Pell")', go: trouble}
        - {say: I have your valve., if: 'has("pump_valve") and not vars.valve', go: mended}
        - {say: "Was there enough water before?", if: not vars.pell_leak and not vars.leak, go: leak}
        - {say: The leak in the Seep is stopped., if: vars.leak and not vars.pell_paid, go: stopped}
        - {say: "Who draws more than their ration?", if: 'started("Short measure") and not done("Short measure") and not vars.twelfth_bowl', go: bowls}
        - {say: "Will the Headworks' valve still turn?", if: not vars.water and not vars.motor, go: motor}
        - Then I will not keep you.
    mungo:
      say: So Mungo is dead, in the bank. The whole queue heard it, and nobody cared to lose their place. He would have taken thirty scrip. I am not saying anything. I am only telling you the price.
      do: vars.pell_on_mungo = True
      replies: *pell_topics
    motor:
      say: >-
        No. They forced it, and I smelt the motor go from here. There is one spare in the basin, at Number Two Lift, out in the dunes to the east.
        I have been requisitioning it since I had hair.
      do: |
        reveal("lift")
        if not started("A spare motor"):
          quest("A spare motor", "Pell says that the Tally burnt out the valve motor at the Headworks. The only spare is at Number Two Lift, in the dunes east of Tallow.")
      replies: *pell_topics
    spare:
      say: That is it. That is the actual one. May I hold it? ... Carry it shaft upward, and do not let anybody oil it.
      instead: [{if: 'vars.motor in ("stolen", "seized")', go: irregular}]
      replies: *pell_topics
    irregular: {say: That motor has no docket on it. I am not saying anything. I am only looking at where the docket goes., replies: *pell_topics}
    full: {say: Put your hand on that pipe. Cold. I had forgotten that they get cold., replies: *pell_topics}
    empty: {say: I shall go on greasing it. I do not know what else I would do at six., replies: *pell_topics}
    half: {say: Half a main. I can work with half. I have been working with the smell., replies: *pell_topics}
    deep: {say: That is reserve water. It tastes of stone. It fell as rain before there were people and we are doing the sheets in it., replies: *pell_topics}
    content: {say: "Hear that? It only used to knock twice.", replies: *pell_topics}
    trouble:
      say: >-
        The valve walked off on Tuesday, so we dip with a bucket and spill a third. On Wednesday the lodger at the bank
        began selling water by the cup. I am not saying anything. I am only telling you the days.
      do: |
        holder = "The dead lodger's strongbox, in the ruined bank," if dead("lodger") else "The lodger in the ruined bank"
        quest("A valve for Pell", "The cistern's pump has lost its valve, and Pell will pay sixty scrip for one. %s may have it. One could also be made at the garage's workbench." % holder)
      replies: *pell_topics
    mended:
      say: That will seat. Sixty scrip, before the town thinks of a reason. And you drink free. So does everyone, but you will know why.
      do: |
        take("pump_valve")
        give("scrip", 60)
        experience(400)
        vars.valve = vars.valve_source or ("blood" if dead("lodger") else "stolen")
        complete("A valve for Pell", "The pump has a valve again, and the queue is moving.")
      replies: *pell_topics
    leak:
      say: >-
        Never. Nine gallons a minute leave the Headworks and do not arrive. It goes in a cave called the Seep, and with that stopped
        there might be nearly enough for everyone. There is a clamp in my locker at the garage. Here is the key.
      do: |
        vars.pell_leak = True
        give("garage_key")
        reveal("seep")
        quest("Nine gallons a minute", "Pell says that the main leaks in a cave called the Seep. He gave me the key to his locker in Tallow's garage, where there is a pipe clamp.")
      replies:
        - {say: "Why not go yourself?", go: ironbacks}
        - I will see to it.
    ironbacks:
      say: Things live there. They have shells. If you get past them the pipe leads right up under the Headworks, not that I am saying anything.
      replies: *pell_topics
    stopped:
      say: Eleven years I have been putting that in reports. This is my own money, so do not count it in front of me.
      do: |
        vars.pell_paid = True
        give("scrip", 50)
      replies: *pell_topics
    bowls:
      say: Nobody. Dorrit draws for the eating house, by the bowl. She has had eleven regulars for years, and since January she washes twelve bowls.
      do: |
        vars.twelfth_bowl = True
        quest("Short measure", "Pell says that Dorrit, at the eating house, has eleven customers and washes twelve bowls.")
      replies: *pell_topics

  lodger:
    hello:
      say: Bank is closed.
      instead:
        - {if: vars.water == "camp", go: boom}
        - {if: vars.water, go: bust}
        - {if: vars.valve or vars.lodger_dealt, go: sour}
      replies:
        - {say: I have come about the pump's valve., if: started("A valve for Pell"), go: terms}
        - {say: "Since when?", go: since, once: true}
        - My mistake.
    since:
      say: Going by the calendar on the wall, a Friday.
      replies: [{say: About something else., go: hello}, Goodbye.]
    terms:
      say: I found a valve. It was in a pump, and nobody was holding it. Thirty scrip, or a bottle. I also accept wagers.
      replies:
        - {say: Here is thirty., if: 'has("scrip", 30)', do: 'take("scrip", 30); vars.valve_source = "bought"', go: handed}
        - {say: I have a bottle., if: has("moonshine"), do: 'take("moonshine"); vars.valve_source = "bought"', go: handed}
        - {say: Cut the cards for it., check: gambling +20, do: vars.valve_source = "won", go: handed, fail: lost}
        - {say: I can hit that tin from here., check: throwing +20, do: vars.valve_source = "won", go: handed, fail: lost}
        - {say: "When the cistern is dry, whose door will they try?", check: speech +10, do: vars.valve_source = "talked", go: handed, fail: unmoved}
        - {say: "Where would I find a bottle?", go: still}
        - I will think about it.
    lost:
      say: The house wins. I have always wanted to say that in here.
      replies: &lodger_back [{say: Name the price again., go: terms}, Goodbye.]
    unmoved: {say: "That was good. Did you practise?", replies: *lodger_back}
    still: {say: There is a still in the garage. I am barred from the garage., replies: *lodger_back}
    handed:
      say: It is in the strongbox. There, it is open. Make a withdrawal. The cup business was seasonal anyway.
      do: |
        vars.lodger_dealt = True
        unlock("strongbox")
        if not done("A valve for Pell"):
          quest("A valve for Pell", "The lodger has unlocked the bank's strongbox. The valve in it goes to Pell, at the cistern.")
    sour: Bank is still closed.
    boom: Cups are two scrip now. I do not make the weather. You did.
    bust: Free water. I had a business, you know. I had a second cup on order.

  # Short measure, and the store
  tace:
    hello:
      say: Look all you like. I know what everything weighs.
      instead:
        - {if: vars.water == "camp", go: closing}
        - {if: vars.water, go: opening}
        - {if: vars.broadcast == "caravan", go: caravan}
        - {if: vars.board, go: warrant}
      replies: &tace_topics
        - {say: Show me what you have., if: vars.measure != "exposed", barter: true, markup: -25}
        - {say: Show me what you have., if: vars.measure == "exposed", barter: true, markup: -45}
        - {say: "Is something missing?", if: 'not started("Short measure") and not dead("dorrit") and not dead("wren")', go: short}
        - {say: About your two pints., if: 'started("Short measure") and not done("Short measure")', go: report}
        - {say: "How much grain was left in spring?", if: vars.knows_gate and not vars.knows_grain, go: grain}
        - {say: "Can you send for another caravan?", if: not vars.broadcast and not vars.tace_relay, go: relay}
        - {say: "Has anyone bought a saw lately?", if: (started("Mile Forty") or vars.clue_prop) and not vars.culvert, go: saw}
        - Only looking.
    saw:
      say: One, on the Saturday before your accident. Tull signed for it, for the Brickworks. I remarked on it, since they keep a sawyer, and she would not be seen dead with one of mine.
      do: |
        vars.clue_chit = True
        reveal("muster")
        note("Quartermaster Tull bought a new saw in Tallow, the day before the culvert was cut.")
      replies: *tace_topics
    warrant:
      say: A warrant, from the Board itself. I have been sending them returns for twenty years. Did anybody mention them?
      instead: [{if: vars.board == "forged", go: forgery}]
      replies: *tace_topics
    forgery: {say: That is a very fine warrant. The ink is younger than my milk., replies: *tace_topics}
    closing: {say: Everything must go. So must everyone., replies: *tace_topics}
    opening: {say: I have forty canteens that I bought at the top of the market. I do not blame you aloud., replies: *tace_topics}
    caravan: {say: A caravan has answered. I have seen their prices and I feel like an amateur., replies: *tace_topics}
    short:
      say: >-
        Two pints a day, out of the ration, every day since January. It is not the water. It is that the column does not add.
        Eighty scrip for the name. Pell sees who draws what.
      do: |
        if vars.met_wren:
          quest("Short measure", "Nahum Tace will pay to learn who takes two pints a day from the ration. I know already: Dorrit, for Wren. I can tell him, or tell him something else.")
        else:
          quest("Short measure", "Nahum Tace, at the store, will pay eighty scrip to learn who takes two pints a day from the ration. Pell, at the cistern, sees who draws what.")
      replies: *tace_topics
    report:
      say: I have a pen ready.
      replies:
        - {say: Dorrit is hiding a coast girl., if: vars.met_wren, go: exposed}
        - {say: The old valve leaked. It is mended now., if: vars.met_wren and vars.valve, go: covered}
        - {say: Put it down to me. Here is twenty-five., if: 'vars.met_wren and has("scrip", 25)', do: 'take("scrip", 25)', go: covered}
        - {say: It evaporates. You have not allowed for that., if: vars.met_wren, check: speech +10, go: covered, fail: january}
        - Nothing yet.
    january:
      say: In January.
      replies: [{say: Let me try that again., go: report}, Goodbye.]
    exposed:
      say: A mouth not on the list. Then it adds. The girl will be walked to Lastditch and Dorrit comes off the ration. Eighty, and trade prices. I thought that I would feel better.
      do: |
        vars.measure = "exposed"
        give("scrip", 80)
        experience(400)
        complete("Short measure", "I gave Tace the name. Wren has been put out of town, and Dorrit off the ration.")
    covered:
      say: I can enter that. I shall open a line for it, two pints daily, and never look at it again. No name, no eighty. Tell Dorrit that the soup is very good.
      do: |
        vars.measure = "covered"
        experience(500)
        complete("Short measure", "Tace's column adds, and Wren is not in it. Dorrit will want to know.")
    grain:
      say: Ninety sacks. We fed it to the striders in May, before it spoiled. I gave the mayor the figure every night that winter, and every night she thanked me.
      do: |
        vars.knows_grain = True
        if not vars.water and not vars.quill and not dead("quill"):
          quest("Low water", "Tallow had ninety sacks of grain left in spring. With that figure and the gate ledger, Quill has nowhere to stand.")
      replies: *tace_topics
    relay:
      say: I used to. There is a transmitter at Kettle Relay, north-west, and a man who lives with it. It has said nothing since the winter. Nor had he, much, before.
      do: |
        vars.tace_relay = True
        reveal("relay")
        if not started("Dead air"):
          quest("Dead air", "Nahum Tace says that the transmitter at Kettle Relay could call a water caravan, if somebody mended it.")
      replies: *tace_topics

  dorrit:
    hello:
      say: It is soup. Do not ask what kind, it is the kind there is.
      instead:
        - {if: dead("wren"), go: bereft}
        - {if: vars.measure == "exposed", go: ruined}
        - {if: vars.measure == "blackmail", go: bled}
        - {if: vars.measure == "covered" and not vars.dorrit_thanked, go: thanks}
        - {if: vars.water == "camp", go: dry}
        - {if: vars.water, go: wet}
        - {if: 'vars.muster not in (0, "joined")', go: mouths}
      replies: &dorrit_topics
        - {say: A bowl. (2 scrip), if: 'has("scrip", 2)', go: soup}
        - {say: "Who is the twelfth bowl for?", if: vars.twelfth_bowl and not vars.found_cellar, go: dog}
        - {say: I have met Wren., if: 'vars.met_wren and not done("Short measure")', go: plea}
        - Not hungry.
    dry: {say: You cannot make soup out of justice. I know somebody with people in Lastditch. Perhaps she will put in a word., replies: *dorrit_topics}
    wet: {say: Now that there is water I shall have to think of another excuse for the soup., replies: *dorrit_topics}
    mouths: {say: The children are back from the Brickworks and eating like a war. I have had to tell the soup., replies: *dorrit_topics}
    soup:
      say: There. The lump is luck.
      do: |
        take("scrip", 2)
        heal(2)
      replies: *dorrit_topics
    dog:
      say: The dog.
      replies: [{say: "You wash a spoon for the dog?", go: caught}, Lucky dog.]
    caught:
      say: Keep your voice down. There is a hatch by the back wall, under the barrel. Go and see where your two pints go, and then come and look at me.
      do: |
        vars.found_cellar = True
        if started("Short measure") and not done("Short measure"):
          quest("Short measure", "Dorrit has shown me a hatch in the eating house.")
      replies: [I will go down.]
    plea:
      say: She came through the drain on the twelfth night. She was the only one thin enough. If Tace hears, they will put her out, because she is proof that it could be done.
      replies:
        - {say: I will give Tace another story., if: not dead("tace"), go: hope}
        - {say: "What is my silence worth?", go: price}
        - I have not decided.
    hope:
      say: He does not want the truth. He wants it to add. Blame the pump, or pay for it, or talk.
      do: quest("Short measure", "Nahum Tace, at the store, would accept another reason for his two pints. It could be the pump, once that is mended, or twenty-five scrip.")
    price:
      say: A hundred and twenty. It is what there is. It was for getting her somewhere.
      replies:
        - {say: That will do., go: paid}
        - {say: Forget that I asked., go: plea}
    paid:
      say: Count it outside.
      do: |
        vars.measure = "blackmail"
        give("scrip", 120)
        experience(300)
        complete("Short measure", "Dorrit paid me to keep quiet about Wren. Tace's column will never add.")
    thanks:
      say: Tace came in and praised the soup. I nearly died. This was my husband's. It stopped everything but the drink.
      do: |
        vars.dorrit_thanked = True
        give("leather_jacket")
      replies: *dorrit_topics
    ruined: She had no shoes for that road. We are closed.
    bled: There is no more. You can have the ladle.
    bereft: I still set it out. Twelve. Get away from me.

  wren:
    hello:
      say: You are not Dorrit. Dorrit swears at the third rung. If you are going to shout, could you wait until I finish this row?
      instead:
        - {if: dead("dorrit"), go: alone}
        - {if: vars.measure == "blackmail", go: overheard}
        - {if: vars.water == "town", go: moved_on}
        - {if: vars.water, go: watered}
        - {if: vars.measure == "covered", go: niece}
        - {if: vars.met_wren, go: again}
      do: |
        vars.met_wren = True
        if started("Short measure") and not done("Short measure"):
          quest("Short measure", "The two pints go to Wren, a coast girl whom Dorrit hides in her cellar. I can tell Tace that, tell him something else, or see what Dorrit will pay.")
      replies: &wren_topics
        - {say: "Why are you down here?", go: why}
        - {say: "What are the marks on the wall?", go: marks}
        - {say: "Do you know Captain Marsh?", if: vars.hired or vars.knows_gate, go: marsh}
        - {say: Your aunt Maud has kept your coat., if: vars.maud_knows, go: aunt}
        - I was never here.
    again: {say: I know everyone in town by their feet. You walk like somebody deciding., replies: *wren_topics}
    niece: {say: I am going to be a niece. I am practising saying "water" the way you do. Wor-ter., replies: *wren_topics}
    moved_on: {say: "If it is running here, it has stopped there. Did you see which way they went?", do: vars.met_wren = True, replies: *wren_topics}
    watered: {say: So Lastditch is staying put. Then I know where they are. That is nearly like going., do: vars.met_wren = True, replies: *wren_topics}
    overheard: The floor is one plank thick. I heard what I cost.
    alone: Somebody fell down up there, and nobody has brought the bowl. I will go east when it is dark.
    why:
      say: I am from the coast. They shut the gate on us, and Mam put me down a drain and said that she would be along. It was a small drain.
      do: vars.knows_gate = True
      replies: *wren_topics
    aunt: {say: "Aunt Maud's alive? It will be too small. Don't tell her that it's too small.", replies: *wren_topics}
    marks: {say: "Tides. High water was at ten past six today. Somebody ought to keep track.", replies: *wren_topics}
    marsh: {say: Mrs Marsh ran the ferry. She was funny. She did a seal. I looked after Davit when she was on lates., replies: *wren_topics}

  # The clinic, and the town's end of Ditch fever
  sayle:
    hello:
      say: Sit. If it is thirst, I have nothing for it. If it is anything else I shall be delighted.
      instead:
        - {if: vars.seen_at_medicines and not vars.sayle_squared, go: robbed}
        - {if: vars.water == "camp", go: dry}
        - {if: vars.water, go: wet}
        - {if: vars.muster == "joined", go: armband}
        - {if: vars.fever, go: cured}
      replies: &sayle_topics
        - {say: Patch me up. (15 scrip), if: 'wounds() > 0 and has("scrip", 15)', go: patched}
        - {say: I need medical supplies., barter: true, markup: -25}
        - {say: "Have you anything for fever?", if: not vars.sayle_pills and not vars.fever, go: pills}
        - {say: "Where were you last winter?", if: vars.knows_gate, go: winter}
        - {say: "Have you treated any Volunteers?", if: started("Mile Forty") and not vars.culvert, go: volunteers}
        - {say: "What ails Stroud's daughter?", if: (vars.stroud_why or vars.met_posy) and not vars.posy_drinks, go: posy}
        - I am well enough.
    volunteers:
      say: Two hands, on the Monday, and I do not give names. One was a scald, and smelt of drink. The other was said to be a burn. It was blisters, with tar in them, on skin that had never done a night's work.
      do: |
        vars.clue_blisters = True
        note("On Monday Doctor Sayle dressed a drinker's scald, and a soft hand with tarry blisters that was passed off as a burn.")
      replies: *sayle_topics
    posy:
      say: Thirst. She draws the same two pints as children who are thriving, and I cannot make it add. It is the brick house by the north wall, behind the mayor's. She likes visitors.
      replies: *sayle_topics
    dry: {say: The old go first and then the infants. I have drawn up a list. I shall try to be wrong., replies: *sayle_topics}
    wet: {say: I have washed my hands. Twice. The second time was for pleasure., replies: *sayle_topics}
    armband: {say: I see that you have enlisted. I delivered most of that army. I should like it back in the same number of pieces., replies: *sayle_topics}
    cured: {say: I hear that the fever has broken in Lastditch. Somebody over there has a doctor. I am glad that one of us has., replies: *sayle_topics}
    robbed:
      say: I watched you at my cabinet. It is twenty scrip for the lock, and then we can discuss your health.
      replies:
        - {say: Here is twenty., if: 'has("scrip", 20)', do: 'take("scrip", 20); vars.sayle_squared = True', go: hello}
        - No.
    patched:
      say: There. Try to bleed less. It is mostly water.
      do: |
        take("scrip", 15)
        heal(wounds())
        pass_time(30)
      replies: *sayle_topics
    winter:
      say: On the wall, with a bag. I diagnosed eleven of them from there. I was right every time.
      replies: *sayle_topics
    pills:
      say: One course that I can spare, at sixty. Nobody here has a fever. You need not tell me who has.
      replies:
        - {say: Here is sixty., if: 'has("scrip", 60)', do: 'take("scrip", 60)', go: sold}
        - {say: They are for the people at the gate. Twenty., if: 'vars.knows_gate and has("scrip", 20)', do: 'take("scrip", 20)', go: shamed}
        - {say: They expire. Thirty., if: 'has("scrip", 30)', check: barter +20, do: 'take("scrip", 30)', go: sold, fail: firm}
        - Not now.
    firm:
      say: So do we all. Sixty.
      replies: [{say: About those pills., go: pills}, Goodbye.]
    sold:
      say: Two a day, with water. I am aware of how that sounds.
      do: &hand_pills |
        vars.sayle_pills = True
        give("fever_pills")
        if started("Ditch fever") and not done("Ditch fever"):
          quest("Ditch fever", "I have fever pills from Doctor Sayle, to take to Lastditch.")
    shamed:
      say: Twenty is what the bottle cost. Do not say who sent them. They might not take them.
      do: *hand_pills

  # The town's end of Seed corn
  furlong:
    hello:
      say: Mind the maize. It is dead, but it does not know yet.
      instead:
        - {if: vars.water == "camp", go: dry}
        - {if: vars.water, go: wet}
        - {if: vars.seed == "camp", go: passed_over}
        - {if: vars.seed or vars.seed_town, go: sown}
      replies: &furlong_topics
        - {say: "Would anything grow here?", if: not vars.furlong_asked and not vars.seed and not vars.seed_town, go: granary}
        - {say: I have the sack of dry seed., if: has("dry_seed") and not vars.seed, go: whole}
        - {say: Have half of the dry seed., if: has("half_seed") and not vars.seed and not vars.seed_town, go: half}
        - {say: Have the other half too., if: has("half_seed") and not vars.seed and vars.seed_town, go: rest}
        - {say: About your daughter., if: vars.met_bryony, go: bryony}
        - Good day.
    bryony:
      say: Corporal. She could not be got to stand in a row when it was beans. Tell her that her hoe is where she left it.
      instead:
        - {if: vars.bryony_dead or dead("bryony_at_home"), go: bereaved}
        - {if: 'vars.muster not in (0, "joined") and not vars.bryony_along', go: demobbed}
      replies: *furlong_topics
    demobbed: {say: She is home. She has the maize dressed by the right. I have not said a word and it is killing me., replies: *furlong_topics}
    bereaved: They brought me the armband. It is off our kitchen curtain. Do not stand there.
    dry: {say: Forty-one years I picked stones out of that. I may put them back., replies: *furlong_topics}
    wet: {say: Water. Now it will be weeds., replies: *furlong_topics}
    passed_over: {say: I hear that the seed went east. To fishermen. They will plant it with a hook in it., replies: *furlong_topics}
    sown: {say: It is in. I go out nights and listen to it., replies: *furlong_topics}
    granary:
      say: Dry seed would. They bred it before the end, to grow on dew. There is a sack in Granary Twelve, due south. My brother went for it and came back with most of a foot.
      do: |
        vars.furlong_asked = True
        reveal("granary")
        quest("Seed corn", "Amos Furlong, Tallow's farmer, wants the sack of dry seed from Granary Twelve. The place is trapped.")
      replies: *furlong_topics
    whole:
      say: Look at it. Ugly as teeth. Here is eighty, and my cane knife. I shall want it back at harvest, and I never thought to say that word again.
      do: |
        take("dry_seed")
        vars.seed = "town"
        give("scrip", 80)
        give("machete")
        experience(400)
        complete("Seed corn", "The whole sack went to Amos Furlong, in Tallow.")
    half:
      say: Half. I shall not ask who has the rest. Tell them two inches deep, and not to fuss it. Forty, and my cane knife.
      do: |
        take("half_seed")
        vars.seed_town = True
        give("scrip", 40)
        give("machete")
        experience(250)
        if vars.seed_camp:
          vars.seed = "both"
          complete("Seed corn", "Tallow and Lastditch have half of the seed each.")
        else:
          quest("Seed corn", "Amos Furlong has half of the seed. The other half is for Lastditch's gardener.")
    rest:
      say: You went to some trouble to cut that in two. Forty more.
      do: |
        take("half_seed")
        vars.seed = "town"
        give("scrip", 40)
        experience(150)
        complete("Seed corn", "Both halves went to Amos Furlong, in Tallow.")

  sabe:
    hello:
      say: Everything here was carried forty miles. You are paying for the miles.
      instead:
        - {if: vars.water, go: leaving}
        - {if: vars.board == "seized", go: office}
        - {if: vars.toll, go: toll}
      replies: &sabe_topics
        - {say: Let me see it., if: not vars.sabe_haggled, barter: true}
        - {say: Let me see it., if: vars.sabe_haggled, barter: true, markup: -40}
        - {say: About your prices., if: not vars.sabe_haggled, go: prices}
        - Not today.
    office: {say: They say that you went through Head Office like a dose of salts. I only ever got as far as the porter., replies: *sabe_topics}
    leaving: {say: I shall be telling this in the next town. You will be taller., replies: *sabe_topics}
    toll: {say: I hear that you have been at the Tollhouse. They took a boot off me once. One., replies: *sabe_topics}
    prices:
      say: Go on. I enjoy this part.
      replies:
        - {say: "Would you rather carry it forty more?", check: barter +20, do: vars.sabe_haggled = True, go: softened, fail: firm}
        - Never mind.
    softened: {say: My feet say that you have a point., replies: *sabe_topics}
    firm: {say: I like walking., replies: *sabe_topics}
