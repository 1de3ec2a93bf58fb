# Number Two Lift: the diggers, and the quests "The night shift" and "On the slate".
#   vars.lift_shift   how the shift got out: "hoisted", "dug" or "blasted"
#   vars.lift_slate   how the debts ended: "argued" or "burnt"
#   vars.lift_backed  the diggers will stand behind the player before the Factor
format: 1
objects:
  lift_digger:
    like: settler
    name: digger
    description: Sand-coloured all over, but for a clean ring round the mouth.
    recolor: {overalls: "#6c5838", shirt: "#a89878"}
    combat: {team: diggers, experience: 10, flees: 100, pleas: [I'm Company property!]}
    on_damage: &estranged |
      if not (vars.motor or vars.lift_terms or vars.lift_backed or vars.lift_blood):
        quest("A spare motor", "The diggers will not back me now. The motor must be signed for, smuggled to the road or fought for.")
      if started("On the slate") and not vars.lift_slate:
        quest("On the slate", "The diggers will not speak to me. The Company's book, in the Factor's safe, would still burn on their fire.")
    on_death: &breakage |
      attack("lacey")
      if not (vars.motor or vars.lift_terms or vars.lift_backed or vars.lift_blood):
        quest("A spare motor", "The diggers will not back me now. The motor must be signed for, smuggled to the road or fought for.")
      if started("On the slate") and not vars.lift_slate:
        quest("On the slate", "The diggers will not speak to me. The Company's book, in the Factor's safe, would still burn on their fire.")
  roke:
    like: lift_digger
    name: Dagny Roke
    description: The forewoman. Her nails are broken to the quick, and it was done in the last two days.
    portrait: kit/portraits/forewoman.frm
    dialogue: roke
  gudgeon:
    like: elder
    name: Old Gudgeon
    description: He ran the engine. His hand still goes round a little when he talks.
    recolor: {shawl: "#484038", robe: "#6c5838"}
    portrait: kit/portraits/elder.frm
    dialogue: gudgeon
    combat: {team: diggers}
    on_damage: *estranged
    on_death: *breakage
  culver:
    like: lift_digger
    name: Jory Culver
    description: A long grey man with a dead lamp on his hat. He is the best-watered digger in the basin.
    portrait: kit/portraits/digger.frm
  lift_fall:
    like: lift_drift
    name: voice behind the fall
    description: A roof beam lies across it, under the hoist chain. A length of pipe sticks out, and coughs.
    footprint: [2.5, 4]
    portrait: kit/portraits/digger.frm
    dialogue: lift_fall

dialogues:
  roke:
    hello:
      say: If you're hiring on, don't. If you're not, stand still a minute. There. Three knocks, through your boots. That's my night shift. Two days now.
      instead:
        - {if: vars.lift_slate and vars.lift_shift, go: free}
        - {if: vars.lift_shift, go: up}
        - {if: vars.lift_roke and day() > vars.lift_roke + 3, go: long}
        - {if: vars.lift_roke, go: again}
      do: |
        vars.lift_roke = day()
        lead = "The main shaft, under the headframe, is open to me." if vars.lift_pass or vars.lift_blood else "The Factor has barred the shaft, and might be argued into opening it."
        quest("The night shift", "Three of Dagny Roke's diggers are behind a fall in the sump. " + lead)
      replies: &roke
        - {say: Here is the Company's book., if: has("company_book") and not vars.lift_slate, go: book}
        - {say: "The Company's water comes out of the ground, here.", if: 'vars.lift_shift and (vars.lift_hose or vars.lift_read_book) and not vars.lift_slate and not vars.lift_blood', go: case}
        - {say: "Why is nobody digging?", if: not vars.lift_shift, go: why}
        - {say: "Why do you stay?", if: not vars.lift_slate, go: debt}
        - {say: I need the valve motor., if: not vars.lift_terms and not vars.motor and not vars.lift_backed, go: motor}
        - I'll leave you to it.
    long: {say: "Still knocking, God knows on what. They've found a crack to breathe through, and something to eat that I don't want told. You took your time.", replies: *roke}
    again: {say: Still knocking. It was three of them taking turns. I think it's two now., replies: *roke}
    why:
      say: She had the engine stopped and the shaft barred. It doesn't pay, she says. She paid for a whole week's dig to get back a theodolite. I don't know what's different about Jory.
      replies: *roke
    debt:
      say: We owe. A scrip a cup, and you can't dig dry. It's all in the Articles, by the gate. Read them, you've the look of someone who can. We had them read to us, quickly.
      do: quest("On the slate", "The diggers at Number Two Lift owe the Company for every cup. The Articles of Hire are posted by the gate, and the tanker is inside it.")
      replies: *roke
    motor:
      say: She'll offer it you for a signature. That's how she got us. Bring my three up instead, and you'll have every shovel here behind you, for whatever you can think of.
      replies: *roke
    up:
      say: I counted them three times. I've been shouting at them since, I don't know why. Jory keeps on about a hose. Whatever you want from us, ask it.
      instead: [{if: vars.lift_shift == "blasted", go: up_deaf}]
      replies: *roke
    up_deaf: {say: "All three, and one will hear again in time. I'd not have used powder. But I didn't use anything, did I? Ask what you want.", replies: *roke}
    case:
      say: Under our feet. We dug down to it, and she sold it to us. Mary Sedge died saving up for... No. If I go in there I'll use the shovel. You talk. Get the clauses right, and we'll be at the fence.
      do: |
        vars.lift_backed = True
        quest("On the slate", "The diggers will back me before the Factor. I should know the Articles, posted by the gate, before I raise a query with her.")
    book:
      say: That's it? It's so small. There's me, look, from here to here. There's no copy, you know. And there's a fire just there.
      replies:
        - {say: Burn it., go: burnt}
        - {say: Not yet. It may be evidence., go: keep}
    keep: {say: Then read it quick. It's making my hands itch., replies: *roke}
    burnt:
      say: Four and a half thousand scrip, and it wouldn't boil a kettle. She can ask us what we owe. We're very ignorant people.
      do: |
        take("company_book")
        vars.lift_slate = "burnt"
        experience(150)
        complete("On the slate", "Dagny Roke burnt the Company's book. Nobody can remember owing anything.")
        if not vars.motor and not vars.lift_terms and not vars.lift_blood:
          quest("A spare motor", "With the book burnt there is no account to dispute. The motor must be signed for, smuggled to the road or fought for.")
    free:
      say: We're stopping on. There's a cistern down there that belongs to nobody, and we know how to dig. I thought we might give the first cup away, and then the second.
      instead:
        - {if: vars.water == "town", go: water_town}
        - {if: vars.water == "camp", go: water_camp}
        - {if: vars.water, go: water_both}
    water_town: Coast people came by, going north. We filled everything they had. One of them kept trying to pay.
    water_camp: We've had Tallow folk at the fence, asking is there work. I said there's water, and we'll see about work.
    water_both: So our motor did it. Twelve pounds. I've shifted four hundred tons here, and that's the only bit that went anywhere.

  gudgeon:
    hello:
      say: Sixty years she sat under the sand, and started for me on the ninth swing. And I stopped her. I was told to, and I did. Gudgeon. I was the engine man.
      instead: [{if: vars.lift_shift, go: after}]
      replies: &gudgeon
        - {say: "How do I start the engine?", go: start}
        - {say: "How do I get down to the sump?", go: sump}
        - {say: "What lives down there?", go: birds}
        - {say: "Is the main shaft the only way in?", go: air}
        - Thank you.
    start:
      say: Handle's in the washroom, in the bath. Then there's four breakers, and she'll carry two. You'll always want three. It's like being married on Company wages.
      do: note("Gudgeon hid the generator's starting handle in the bath, in the washroom beside the main shaft.")
      replies: *gudgeon
    sump:
      say: Through the bulkhead, and there's a tank fell on the hatch that wants hoisting. You'll be tempted to have the lamps on. So was Garbutt. He's over there, under the small stones.
      replies: *gudgeon
    birds:
      say: Waders. We never killed one, we just put them to bed. Give them something to run from and somewhere to run to, and mind which you switch off first. It's all in the log, in the mess.
      replies: *gudgeon
    air:
      say: There's an air shaft, back of the spoil yard, behind the tin wall. Lock, tripwire and two pickets. The far one can't abide a runaway cart. They stop it out of his pay.
      do: quest("A spare motor", "Gudgeon says that an air shaft leads down from the walled spoil yard, beyond the store. One picket can be drawn off with a runaway cart.")
      replies: *gudgeon
    after: {say: "I felt her start, through the seat of my trousers. Ninth swing, was it? She's a creature of habit.", replies: *gudgeon}

  lift_fall:
    hello:
      say: Is that a person? Culver here, and two more. We've water, that's the joke. We've more water than God. It's air we're getting to the bottom of.
      instead: [{if: vars.lift_piped, go: again}]
      do: |
        vars.lift_piped = True
        quest("The night shift", "The shift is alive, behind the fall. The HOIST would lift the beam, with the PUMP on so that I can reach it. A shovel, from the foot of the main shaft, would be slower; dynamite, worse.")
      replies: &fall
        - {say: Stand clear. I'm hooking on the hoist., if: vars.lift_hoist, go: hoisted}
        - {say: I'll dig under the beam., if: has("shovel"), go: dig}
        - {say: Get in the water. I have dynamite., if: has("dynamite"), go: blasted}
        - {say: "What will shift this?", go: how}
        - {say: "What water?", go: water}
        - Hold on.
    again: {say: Still here. We've been playing I Spy. It's D again., replies: *fall}
    how:
      say: It's the beam that holds it. There's a chain right over you, if the HOIST's live. Or a shovel, if you've three hours and don't mind wearing some of the roof.
      replies: *fall
    water:
      say: The District's old cistern. We broke into it the night of the fall, and sent up word, thinking she'd be pleased. Come and see what's in it. I want somebody else to have seen.
      replies: *fall
    dig:
      say: Go in low, and when it starts to whisper, get your head out. It'll have some skin off you whatever you do.
      replies:
        - {say: Dig., if: stat("hit_points") - wounds() > 8, go: dug}
        - {say: I'm in no state for it yet., go: again}
    dug:
      say: That's a hand. That's a hand, lads, and it's not one of ours.
      do: |
        pass_time(180)
        hurt(4 if stat("strength") >= 6 else 8)
        vars.lift_shift = "dug"
        experience(200)
        complete("The night shift", "I dug the night shift out by hand. They have gone up to the head of the shaft.")
      replies: &out
        - {say: "Your mate's leg is broken. Let me set it.", once: true, check: doctor +25, go: set, fail: not_set}
        - {say: "Can you climb?", go: climb}
    hoisted:
      say: It's going. It's going! Oh, that's lovely. Smell that, lads. That's only a hundred years old.
      do: |
        sound("gate")
        vars.lift_shift = "hoisted"
        experience(200)
        complete("The night shift", "I lifted the beam with the hoist. The night shift has gone up to the head of the shaft.")
      replies: *out
    blasted:
      say: WHAT? NO, WE'RE ALL HERE. MOSTLY. WHAT?
      do: |
        take("dynamite")
        sound("explosion")
        vars.lift_shift = "blasted"
        experience(150)
        complete("The night shift", "I blew the fall open. The night shift has gone up to the head of the shaft, shouting.")
      replies: *out
    set:
      say: Straight as a rule. Here, he wants you to have this. He was keeping it for when it got bad.
      do: |
        give("injector")
        experience(50)
      replies: &then [{say: "Can you climb?", go: climb}]
    not_set: {say: He says thank you and would you stop., replies: *then}
    climb:
      say: We'd climb a rope of wasps. We'll go up the chainway, clear of the birds. Go in and look at the brass thing by the cistern. Then ask yourself why we weren't worth fetching.
      do: |
        if vars.lift_blood or dead("roke") or angry("gudgeon"):
          quest("On the slate", "Culver says that the Company's water comes from under the camp, but it is too late to argue that. Its book, in the Factor's safe, would still burn on the diggers' fire.")
        else:
          quest("On the slate", "Culver wants me to look at something brass by the cistern, behind the fall, and then to tell Dagny Roke.")

  culver_up:
    hello:
      say: She's charged us for the time we were down there. Lodging, she calls it.
      instead: [{if: vars.lift_slate, go: after}]
      replies:
        - {say: "What did you find down there?", go: found}
        - Get some sleep.
    found:
      say: A Company hose, in the District's cistern, going straight up to that tanker. Ninety miles! I'll swear to it in front of anyone. Tell Dagny. She thinks I'm raving.
      do: vars.lift_hose = True
    after: I'm going to get work on a roof. Any roof. So long as I'm on the outside of it.
