# Tallow Crossing: its people and things, and the conversations of the main quest.
# The side quests are in town_errands.yaml.
format: 1
objects:
  records_key: {like: key, name: records key, description: "Its label says MAYOR'S OFFICE, CABINET. It has been carried a lot and used once."}
  strongbox_key: {like: key, name: strongbox key, description: It has been kept in a sock.}
  garage_key: {like: key, name: garage locker key, description: It is wired to a spark plug so that Pell cannot lose it again.}
  south_main: {like: water_main, name: south main, description: It ran all winter. They slept against it because it was warmer than the air.}

  # Anybody of the town. Those with names are like one of these.
  tallow_man:
    like: settler
    name: townsman
    description: His lips are split, and he has stopped licking them.
    combat: {team: tallow}
    on_death: vars.town_blood = True
  tallow_elder:
    like: elder
    name: old woman
    description: She has brought a larger jug than she is entitled to, in case.
    combat: {team: tallow}
    on_death: vars.town_blood = True
  tallow_woman:
    like: scout
    name: townswoman
    description: She keeps to the shade, and moves when it does.
    light: 0
    combat: {team: tallow, experience: 40, flees: 60, pleas: [Sergeant!]}
    on_death: vars.town_blood = True
  tallow_drifter:
    like: wanderer
    name: field hand
    description: He has had nothing to hoe for a month, and it shows in his hands.
    light: 0
    combat: {team: tallow, experience: 40, flees: 60, pleas: [I only live here!]}
    on_death: vars.town_blood = True
  tallow_guard:
    like: guard
    name: gate guard
    description: He joined in the spring, and mentions it early.
    recolor: {uniform: "#4c4028"}
    combat: {team: tallow, experience: 150}
    on_death: vars.town_blood = True

  hester_quill:
    like: tallow_elder
    name: Mayor Quill
    description: Ink on one cuff, and the eyes of someone who knows what the ceiling looks like at four in the morning.
    recolor: {shawl: "#701c20", robe: "#403840"}
    portrait: kit/portraits/mayor.frm
    dialogue: quill
    on_death: |
      vars.town_blood = True
      if not vars.water:
        reveal("headworks")
        reveal("camp")
        if vars.quill == "confessed":
          quest("Low water", "Mayor Quill is dead. Her letter still says what it says, and Mother Ansa in Lastditch should see it.")
        else:
          quest("Low water", "Mayor Quill is dead, and will admit nothing now. The gate ledger in her office can speak for her: her key opens the cabinet, and Mother Ansa in Lastditch will want to see it. The water is turned off at the Headworks.")
  sergeant_oakes:
    like: tallow_guard
    name: Sergeant Oakes
    description: He stands with his back to the gate, which is the wrong way round for a sentry.
    recolor: {uniform: "#34442c", plates: "#60584c"}
    portrait: kit/portraits/veteran.frm
    dialogue: oakes
  tallow_loafer:
    like: tallow_drifter
    name: Lyle
    description: He is waiting for a bus. He knows.
    recolor: {coat: "#6c5838", leather: "#44502c"}
    portrait: kit/portraits/loafer.frm
    dialogue: loafer
  pump_man:
    like: tallow_man
    name: Pell
    description: He listens to the pump the way that other men listen to a cough.
    recolor: {overalls: "#384450", shirt: "#a09070"}
    portrait: kit/portraits/fitter.frm
    dialogue: pell
    on_death: |
      vars.town_blood = True
      if started("A valve for Pell") and not done("A valve for Pell"):
        complete("A valve for Pell", "Pell is dead, and nobody else knows which way up a valve goes.")
      if started("Nine gallons a minute") and not done("Nine gallons a minute"):
        quest("Nine gallons a minute", "Pell is dead. The leak in the Seep has not heard, and can still be stopped.")
  bank_lodger:
    like: raider
    name: Mungo the lodger
    description: He says that he is the bank's night watchman. He watches it days as well.
    recolor: {trousers: "#403434", steel: "#8c6c40"}
    combat: {team: lodger, experience: 80, taunts: [This is a bank!]}
    dialogue: lodger
  tallow_storekeeper:
    like: tallow_man
    name: Nahum Tace
    description: He keeps the store and the ration books, and has counted the tins twice since you came in.
    recolor: {overalls: "#383c50", shirt: "#b08070", skin: "#84543c"}
    portrait: kit/portraits/trader.frm
    dialogue: tace
    character: {stats: {charisma: 4, perception: 7}}
    on_death: |
      vars.town_blood = True
      if started("Short measure") and not done("Short measure"):
        complete("Short measure", "Nahum Tace is dead, and nobody else can read his books.")
  tallow_cook:
    like: tallow_elder
    name: Dorrit
    description: She has one recipe and defends it. She is thinner than a cook should be.
    recolor: {shawl: "#305038", hair: "#8c4428"}
    portrait: kit/portraits/cook.frm
    dialogue: dorrit
    on_death: |
      vars.town_blood = True
      if started("Short measure") and not done("Short measure"):
        complete("Short measure", "Dorrit is dead. The ration has come out even ever since.")
  coast_girl:
    like: tallow_woman
    name: Wren
    description: Fourteen or so, and the colour of something grown under a bucket.
    recolor: {poncho: "#587058"}
    portrait: kit/portraits/child.frm
    combat: {experience: 0, flees: 100, pleas: [Dorrit!]}
    dialogue: wren
    on_death: |
      vars.town_blood = True
      if started("Short measure") and not done("Short measure"):
        complete("Short measure", "The missing water went to a girl called Wren. She is dead.")
  tallow_doctor:
    like: tallow_man
    name: Doctor Sayle
    description: He has cleaned his spectacles with the same dry corner of his coat for forty days.
    recolor: {overalls: "#b0a898", shirt: "#386058"}
    portrait: kit/portraits/doctor.frm
    dialogue: sayle
  tallow_farmer:
    like: tallow_drifter
    name: Amos Furlong
    description: He looks at the sky about once a minute, without hope, as one feels a bad tooth.
    recolor: {coat: "#343844", leather: "#a08848"}
    portrait: kit/portraits/farmer.frm
    dialogue: furlong
    on_death: |
      vars.town_blood = True
      if started("Seed corn") and not done("Seed corn"):
        quest("Seed corn", "Amos Furlong is dead. Only Lastditch's gardener has a use for the seed now.")
  tallow_pedlar:
    like: tallow_woman
    name: Sabe the pedlar
    description: She has walked here from somewhere worse, and was hoping to go back with cabbages.
    recolor: {poncho: "#883c28"}
    dialogue: sabe

dialogues:
  quill:
    hello:
      say: You are the water caravan. I had been picturing something with more barrels.
      instead:
        - {if: vars.water == "town", go: watered}
        - {if: vars.water == "camp", go: dry}
        - {if: vars.shortfall == "guilty", go: listed}
        - {if: vars.water == "halves", go: halved}
        - {if: vars.water == "reserve", go: drained}
        - {if: vars.cistern_dry, go: late}
        - {if: vars.quill == "confessed", go: lighter}
        - {if: vars.hired and vars.broadcast == "names", go: heard}
        - {if: vars.hired, go: again}
      replies:
        - {say: I am what is left of it., go: trouble}
        - Another time.
    trouble:
      say: >-
        Then we have the cistern, and three weeks in it. Our water comes from the Headworks, north of here.
        Forty days ago some people from Lastditch walked in with rifles and turned it east.
      replies:
        - {say: "What do you want from me?", go: job}
        - {say: "Why would they do that?", go: evasion}
    evasion:
      say: People are unaccountable. Do you want work or history?
      replies: [{say: Work., go: job}]
    job:
      say: >-
        They shoot at anyone from Tallow, and you are from nowhere. Have it turned back. Forty scrip now, and I shall not ask how.
        It takes three things. I have made a list.
      do: |
        vars.hired = True
        after(21 * 24 * 60, "cistern")
        give("scrip", 40)
        experience(100)
        reveal("headworks")
        reveal("camp")
        quest("Low water", "Mayor Quill wants Tallow's water turned back on at the Headworks, which people from Lastditch have seized. The cistern will last three weeks. She does not say why they did it. Sergeant Oakes, at the north gate, might.")
      replies: [{say: Read it to me., go: list}]
    list:
      say: >-
        One, the key to the console. Their captain wears it. Two, a warrant from the Board, at Head Office, or the Registrar, which is a machine, will not listen.
        Three, a valve motor from Number Two Lift, since they burnt ours. I should leave the captain until last.
      do: |
        reveal("office")
        reveal("lift")
        if not vars.board and not started("Any other business"):
          quest("Any other business", "The machine at the Headworks takes no order without a warrant from the Board, which sits at Head Office, north-west of Tallow Crossing.")
        if not vars.motor and not started("A spare motor"):
          quest("A spare motor", "The valve motor at the Headworks is burnt out. The only spare is at Number Two Lift, in the dunes east of Tallow Crossing.")
      replies: &quill_topics
        - {say: You shut the gate on them., if: 'vars.knows_gate and not has("gate_ledger") and not vars.quill', go: denial}
        - {say: I have your ledger., if: 'has("gate_ledger") and not vars.quill', go: ledger}
        - {say: About my pay., if: 'vars.hired and vars.water and vars.water != "camp" and not vars.quill_paid', go: pay}
        - {say: Read me the list., if: 'not started("Any other business") or not started("A spare motor")', go: list}
        - {say: "Who holds the Headworks?", if: not vars.water, go: tally}
        - {say: "Has nobody else tried?", if: not vars.water and not vars.muster, go: volunteers}
        - {say: The Volunteers are finished., if: 'vars.muster and vars.muster != "joined" and not vars.quill_relieved', go: relieved}
        - {say: "Does anyone else need a hand?", if: not vars.water, go: errands}
        - Goodbye.
    again: {say: The cistern is down another finger. I hope that you have come to say something wet., replies: *quill_topics}
    late: {say: The cistern is dry. We are on what the doctor calls other sources. I hope that you are well rested., replies: *quill_topics}
    heard: {say: Somebody has put a list of names on the radio. I do not need a radio for that., replies: *quill_topics}
    lighter: {say: I think that I shall sleep. It seems a poor reason to have done it. Take the letter to Lastditch., replies: *quill_topics}
    watered: {say: It is running. I have not asked what they are drinking in Lastditch. You will notice that I am good at that., replies: *quill_topics}
    dry: {say: "You gave it to them. I should like to say that I do not understand. There are two hundred people here, and one of them shut the gate.", replies: *quill_topics}
    halved: {say: Half. I shall be hated for the queue and not for the other thing. It will make a change., replies: *quill_topics}
    listed: {say: I am first on your list. I have checked it for errors and there are none. I am told that one should take stout shoes., replies: *quill_topics}
    drained: {say: They are washing their steps out there. Pell has shown me the arithmetic. I have put it in the cabinet., replies: *quill_topics}
    tally:
      say: They call themselves the Tally. A Captain Marsh has the key to the sluice. I am told that she counts things.
      replies: *quill_topics
    volunteers:
      say: Gideon Stroud is about to. He has our sons and daughters at the Brickworks, learning to march. If they go before you do, I shall need another ledger.
      do: |
        reveal("muster")
        if not started("The Volunteers"):
          quest("The Volunteers", "Gideon Stroud is drilling Tallow's young people at the Brickworks, north of the town, to storm the Headworks. I could stop them, or join them.")
      replies: *quill_topics
    relieved:
      say: I had ruled the pages. Thirty scrip, which is what the ledger would have cost. I cannot return it, so I shall use it for drains.
      instead: [{if: vars.muster == "blood", go: stroud_dead}]
      do: |
        vars.quill_relieved = True
        give("scrip", 30)
      replies: *quill_topics
    stroud_dead:
      say: So I hear. I said that I should not ask how, and I find that people tell me anyway.
      do: vars.quill_relieved = True
      replies: *quill_topics
    errands:
      say: Pell at the cistern has lost a valve. Tace at the store has lost two pints. Furlong has lost a harvest. You need not trouble Sergeant Oakes.
      replies: *quill_topics
    pay:
      say: A hundred and twenty. It goes in the books as plumbing.
      instead: [{if: vars.seen_at_cabinet, go: docked}]
      do: |
        vars.quill_paid = True
        give("scrip", 120)
    docked:
      say: A hundred and twenty, less forty for scratching my cabinet.
      do: |
        vars.quill_paid = True
        give("scrip", 80)
    denial:
      say: That is a thing that people say. What the town did is in the town's records, and the records are locked.
      do: |
        if not vars.water:
          quest("Low water", "Quill will answer to nothing but the gate ledger, which is locked in the cabinet in her office. She has a key. So has Sergeant Oakes.")
      replies: *quill_topics
    ledger:
      say: >-
        Then you have seen that it is accurate. Three hundred at the gate, and grain for two hundred until spring.
        I did a sum. Show me that the sum was wrong, or put that back.
      do: |
        vars.knows_gate = True
        if not vars.water and not vars.knows_grain:
          quest("Low water", "Quill says that there was not grain enough to let them in. Nahum Tace, at the store, keeps the grain book.")
      replies:
        - {say: Ninety sacks were left in spring., if: vars.knows_grain, go: broken}
        - {say: The whole valley has heard the names., if: vars.broadcast == "names", go: broken}
        - {say: "If it was only a sum, why find out their names?", check: speech +10, go: broken, fail: holds}
        - I will be back.
    holds: Because I am thorough. Bring me a figure or bring me water.
    broken:
      say: >-
        I knew by the sixth night. But to open it on the seventh was to say that it could have been opened on the first.
        So I went on being right for thirteen more.
      replies:
        - {say: Write that down. I will carry it., go: letter}
        - {say: "Who died on the last night?", go: davit}
    davit:
      say: Davit Marsh, the captain's boy. He had a red scarf, and she held him up so that we could see that he was small. Give me the pen.
      replies: [{say: Here., go: letter}]
    letter:
      say: There. It offers half the water and all of the blame. Take it to Mother Ansa in Lastditch. Marsh would shoot the envelope.
      do: |
        vars.quill = "confessed"
        give("quill_letter")
        experience(400)
        reveal("camp")
        reveal("headworks")
        if not vars.water:
          quest("Low water", "Quill has put it in writing. Mother Ansa in Lastditch can get the letter past the Tally to Captain Marsh.")

  oakes:
    hello:
      say: Gate is open. It is always open now. Go and look, if you are the sort that looks.
      instead:
        - {if: 'vars.water in ("town", "reserve")', go: watered}
        - {if: vars.shortfall == "guilty", go: listed}
        - {if: vars.water == "halves", go: halved}
        - {if: vars.water, go: thirsty}
        - {if: dead("quill"), go: orphaned}
        - {if: vars.broadcast == "names", go: heard}
        - {if: vars.quill == "confessed", go: confessed}
        - {if: vars.saw_graves, go: counted}
      replies: &oakes_topics
        - {say: "Why did Lastditch take the water?", if: not vars.saw_graves and not vars.knows_gate, go: look}
        - {say: "Who is buried out there?", if: (vars.saw_graves or vars.knows_gate) and not vars.oakes_key, go: winter}
        - {say: I can read you the names., if: 'has("gate_ledger") and not vars.oakes_rifle', go: names}
        - {say: "How would you take the Headworks?", if: not vars.water, go: tactics}
        - Goodbye.
    counted: {say: Thirty-one. You can count it from either end., replies: *oakes_topics}
    watered: {say: Water is back. I took the first bucket out to the ditch. Stupid., replies: *oakes_topics}
    thirsty: {say: They have their water. If we have to go and stand at their gate I shall know how it is done., replies: *oakes_topics}
    listed: {say: I am on the list. Had it read to me twice. Slept like a child., replies: *oakes_topics}
    halved: {say: Some of ours will be going out through here with bundles. I have taken the bar off and burnt it. In case they come back., replies: *oakes_topics}
    orphaned: {say: The mayor is dead. That leaves me as the one who did it., replies: *oakes_topics}
    heard: {say: They are on the radio at dusk. I have moved my supper., replies: *oakes_topics}
    confessed: {say: "She has been out here, with ink on her. Went along the row, reading. I did not see her.", replies: *oakes_topics}
    look: I am under orders not to say. I am under no orders about you walking out through that gate and counting.
    winter:
      say: >-
        Coast people. The sea took their town and they walked here, in January. The mayor said keep it shut, and I had the bar.
        Nineteen nights. The ones who could still walk went east and built Lastditch.
      do: vars.knows_gate = True
      replies:
        - {say: You were following orders., go: excuse}
        - {say: "Does anybody know their names?", go: key}
        - I have heard enough.
    excuse:
      say: Yes. I have tried that one. It lasts until about two in the morning.
      replies: [{say: "Does anybody know their names?", go: key}, Goodbye.]
    key:
      say: >-
        Nobody has asked me that. They are in the gate ledger, in the mayor's cabinet, and this is the gate's key to it.
        I never could read. Bring it by, if you have a minute.
      do: |
        vars.oakes_key = True
        give("records_key")
        experience(150)
        if not vars.water and dead("quill"):
          quest("Low water", "Oakes gave me the key to the cabinet in the mayor's office. The gate ledger in it names the thirty-one who died, and Mother Ansa in Lastditch should have it.")
        elif not vars.water and not vars.quill:
          quest("Low water", "Last winter Quill shut the gate on the people who built Lastditch, and thirty-one died. Oakes gave me the key to the cabinet in her office, where the gate ledger is. She should be made to look at it, and Oakes would like to hear it read.")
      replies: *oakes_topics
    names:
      say: >-
        Slower. ... That is the one who sang, then. ... Thank you.
        Take my rifle. I had it on them the whole time, and I have not been able to clean it since.
      do: |
        vars.oakes_rifle = True
        vars.knows_gate = True
        pass_time(10)
        give("rifle")
        give("rifle_rounds", 8)
        experience(100)
    tactics:
      say: I would not. One gate, and they have had practice at waiting. If you must, wear something and meet them a few at a time. Stroud, at the Brickworks, would lend you children. Pell says that there is a wet way in.
      do: reveal("muster")
      replies: *oakes_topics

  loafer:
    hello:
      say: Four-fifteen is late.
      instead:
        - {if: vars.water, go: soon}
        - {if: vars.town_blood, go: wary}
      replies: &loafer_topics
        - {say: "Who is in charge here?", if: not vars.hired and not dead("quill"), go: mayor}
        - {say: The bus is over there. It has no engine., go: knows}
        - {say: "Where is everything?", go: directions}
        - {say: "When does it really come?", if: not vars.water, go: hint}
        - Good luck with it.
    soon: {say: So that is the water settled. You have the look of a passenger. Have a seat on the bench when you have said your goodbyes., replies: *loafer_topics}
    wary: {say: I saw nothing. I was looking up the road., replies: *loafer_topics}
    mayor: {say: Mayor Quill. Brick house right behind me. Wipe your feet and do not mention January., replies: *loafer_topics}
    knows: {say: That is the three-fifteen., replies: *loafer_topics}
    directions:
      say: >-
        This side: mayor, bank, store, garage. That side: farm, cistern, eating house.
        Turn up by the store for the clinic and the north gate. It is a lot, for a place that you are only leaving.
      replies: *loafer_topics
    hint:
      say: Not while there is this business with the water. Nobody leaves in the middle of a thing. Settle that, then come and sit on this bench.
      replies: *loafer_topics

  bus_stop:
    hello:
      say: The timetable has been bleached white. Behind you a town is running out of water, and you find that you are not done with it.
      instead: [{if: vars.water, go: ready}]
      replies: [Not yet.]
    ready:
      say: The water is settled, as far as water ever is. There is room on the bench.
      replies:
        - {say: Wait for the bus. (End the game.), do: end_game()}
        - Not yet.
