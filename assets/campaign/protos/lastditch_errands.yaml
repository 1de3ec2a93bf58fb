# Lastditch: the conversations of its side quests, its trader and its wrestler.
format: 1
dialogues:
  camp_nurse:
    hello:
      say: Stop there. Are you ill, or useful?
      instead:
        - {if: vars.camp_blood, go: blood}
        - {if: vars.fever and vars.water == "town", go: dry}
        - {if: vars.fever and vars.water, go: wet}
        - {if: vars.fever, go: well}
        - {if: vars.water == "town", go: dry_and_sick}
      replies: &nurse
        - {say: "What is wrong with them?", if: not started("Ditch fever"), go: fever}
        - {say: "What do you need, again?", if: started("Ditch fever"), go: needs}
        - {say: "Let me examine them.", if: started("Ditch fever") and not vars.fever_stumped, check: doctor +20, go: doctored, fail: stumped}
        - say: I will sit up with them and watch.
          if: vars.fever_stumped
          do: |
            pass_time(480)
            vars.fever_understood = roll(100) <= skill("doctor") + (20 if has("doctors_bag") else 0)
          go: vigil
        - {say: "I have fungus from the Seep.", if: has("seep_fungus"), do: take("seep_fungus"), go: fungus}
        - {say: "I have fever pills.", if: has("fever_pills"), do: take("fever_pills"), go: pills}
        - Goodbye.
    dry_and_sick:
      say: We march in two days, and I have twelve who cannot stand. Be useful or be elsewhere.
      replies: *nurse
    fever:
      say: Ditch fever. Twelve down, five of them small. It came a week after the water did, which people don't like me to mention.
      do: quest("Ditch fever", "Nerys, the nurse in Lastditch, has twelve people down with fever.")
      replies:
        - {say: "What do you need?", go: needs}
    needs:
      say: A doctor; I did horses. Or the green fungus that grows in the Seep. Or pills, which Tallow's doctor has in a jar, and did all winter.
      do: |
        reveal("seep")
        reveal("crossing")
        quest("Ditch fever", "Nerys needs someone who knows doctoring, or fungus from the Seep, or fever pills from the doctor in Tallow Crossing.")
      replies: *nurse
    stumped:
      say: Yes, hot. I had got that far. You can take a night shift and look harder, if you don't mind catching a little of it.
      do: vars.fever_stumped = True
      replies: *nurse
    vigil:
      say: Eight hours, eleven buckets, and you are none the wiser and rather grey. Thank you for the buckets.
      instead: [{if: vars.fever_understood, go: doctored}]
      do: |
        if wounds() < 10:
          hurt(3)
      replies: *nurse
    doctored:
      say: All twelve draw from the side where we do the washing? Boil it, salt it, and spoon it in. That's all? I could kiss you, but I know where I've been.
      do: |
        vars.fever = "doctor"
        complete("Ditch fever", "The fever came from the washing side of the pond. Nerys is boiling the water, and the sick are mending.")
        experience(450)
        give("first_aid_kit")
    fungus:
      say: A spoonful each. They'll glow at both ends for a week, but they'll be here to complain of it. Take this; I shan't need it now.
      do: |
        vars.fever = "fungus"
        complete("Ditch fever", "Nerys brewed the Seep's fungus, and the fever broke.")
        experience(400)
        give("first_aid_kit")
    pills:
      say: It says Tallow Crossing Dispensary. I shall soak that off, or two of them will refuse. Here, we took up a collection for coffins.
      do: |
        vars.fever = "medicine"
        complete("Ditch fever", "Tallow's pills cured Lastditch's fever. Nerys is not telling them whose they were.")
        experience(400)
        give("scrip", 60)
        give("bandages", 2)
    well:
      say: All twelve are up and being a nuisance. I slept. I hadn't remembered it being so long.
      replies: &patching
        - {say: "Can you patch me up?", if: wounds() > 0 and vars.patched_on != day(), go: patched}
        - Goodbye.
    dry:
      say: You got them well enough to walk, and then you gave them a reason to. I suppose that's thorough.
    wet:
      say: There's water to boil, so we boil it. If Tallow has sick, tell them I do horses.
      replies: *patching
    patched:
      say: Stand still. Good girl. Sorry, habit. Once a day is all that I have thread for.
      do: |
        vars.patched_on = day()
        pass_time(30)
        heal(15)
    blood: I have just seen your work. It was not neat.

  camp_gardener:
    hello:
      say: Mind your feet, that's a cabbage. I was a kelp man. I keep expecting the tide to do the watering.
      instead:
        - {if: vars.camp_blood, go: blood}
        - {if: vars.water == "town", go: dry}
        - {if: vars.water == "reserve", go: plenty}
        - {if: vars.water, go: wet}
        - {if: vars.seed == "camp" or vars.seed_camp, go: sown}
        - {if: vars.seed == "town", go: passed_over}
      replies: &gardener
        - {say: "It seems to be coming up.", if: not vars.seed and not vars.seed_camp, go: thirsty}
        - {say: "Here is the whole sack of seed.", if: has("dry_seed"), do: take("dry_seed"), go: whole}
        - {say: "Here is half a sack of seed.", if: has("half_seed") and not vars.seed_camp, do: take("half_seed"), go: half}
        - {say: "Here is the other half too.", if: has("half_seed") and vars.seed_camp, do: take("half_seed"), go: whole}
        - {say: "Tallow's fields are dying for this.", go: fields}
        - Goodbye.
    thirsty:
      say: It drinks like a stoker. There's a dry maize in Granary Twelve, away south, that wants a quarter of the water. One sack, and Tallow's after it too.
      do: |
        reveal("granary")
        if not done("Seed corn"):
          quest("Seed corn", "Corm, the gardener in Lastditch, wants the sack of dry seed from Granary Twelve. So does Tallow Crossing.")
      replies: *gardener
    fields:
      say: I know. I looked at them through the wire for nineteen days. Lovely straight rows; I've copied them.
      replies: *gardener
    whole:
      say: All of it? Then there's a man in Tallow looking at an empty drill. I'll feel that, later, when it's in. Here's what I had put by.
      do: |
        vars.seed = "camp"
        complete("Seed corn", "I gave all the dry seed to Corm in Lastditch.")
        experience(200 if vars.seed_camp else 400)
        give("scrip", 30 if vars.seed_camp else 60)
    half:
      say: Half. I can guess who has the rest, and I'll thank you not to confirm it. Half will be a whole by next year.
      do: |
        vars.seed_camp = True
        experience(250)
        give("scrip", 30)
        if vars.seed_town:
          vars.seed = "both"
          complete("Seed corn", "Lastditch and Tallow Crossing each have half of the dry seed.")
        else:
          quest("Seed corn", "Corm has half of the seed. The other half is for the farmer in Tallow Crossing.")
    sown:
      say: It's in. I've dug it up twice to see how it's getting on.
      replies: *gardener
    passed_over:
      say: Tallow got the seed, I hear. Well, they know how. That's what sticks.
      replies: *gardener
    dry:
      say: Three more weeks and they'd have had hearts. I'm still watering them. I don't know what else to do with the can.
      replies: *gardener
    wet:
      say: Whatever you did up there, the pipe still runs. I'm putting in leeks, which is a thing you do if you're staying.
      replies: *gardener
    plenty:
      say: I was going to plant a walnut. Ten years to bear, they tell me. So, melons.
      replies: *gardener
    blood: Get off my rows.

  camp_trader:
    hello:
      say: Salvage, friend. Everything here was carried two hundred miles by someone who then thought better of it.
      instead:
        - {if: vars.camp_blood, go: blood}
        - {if: vars.water == "town", go: dry}
        - {if: vars.water, go: wet}
        - {if: vars.broadcast == "caravan", go: caravan}
        - {if: vars.broadcast == "names", go: names}
      replies: &trader
        - {say: "Show me.", if: not vars.fever, barter: true}
        - {say: "Show me. Nerys's friends get a discount?", if: vars.fever, barter: true, markup: -20}
        - {say: "Heard anything?", if: not vars.broadcast, go: relay}
        - {say: "Do you trade with Tallow?", go: tallow}
        - Goodbye.
    relay:
      say: Not since Kettle Relay went quiet. It's west, on the hill, with a hermit in it. I have a radio to sell and nothing to demonstrate.
      do: reveal("relay")
      replies: *trader
    tallow:
      say: Certainly not. Some people meet me behind a rock on Thursdays and buy water at six a can. One of them paid with her wedding ring, and I had change.
      replies: *trader
    names:
      say: The radio works, and all it does is read out my customers' relations. My wife is nineteenth. It's not for sale now.
      replies: *trader
    caravan:
      say: You called in a water caravan. Competition! And I had been so civil to you.
      replies: *trader
    dry:
      say: Closing down. It's the same stock that I opened with, and it knows the way.
      replies: *trader
    wet:
      say: There's no money in water now that it's settled. I am thinking of going into soap.
      replies: *trader
    blood:
      say: I sell to anyone. I find that it costs more when I can't look at them.
      replies:
        - {say: "Show me.", barter: true, markup: 100}
        - Goodbye.

  camp_wrestler:
    hello:
      say: You've got shoulders, of a sort. Twenty scrip says you can't put me on my back, or a knife nearer the bung than mine. One go. I bore easily.
      instead:
        - {if: vars.camp_blood, go: blood}
        - {if: vars.water == "town", go: dry}
        - {if: vars.water, go: wet}
        - {if: vars.wager == "won", go: beaten}
        - {if: vars.wager, go: smug}
      replies: &wrestler
        - {say: "Twenty on the wrestling.", if: &can_bet 'has("scrip", 20) and not vars.wager', check: unarmed -10, go: thrown, fail: flattened}
        - {say: "Twenty on the knives.", if: *can_bet, check: throwing +20, go: bung, fail: wide}
        - {say: "Why aren't you with the Tally?", go: tally}
        - Goodbye.
    thrown:
      say: So that's the sky. Here's your twenty and twenty for the novelty. You drop your left; I'll show you, when I can breathe.
      do: |
        vars.wager = "won"
        give("scrip", 40)
        teach("unarmed", 5)
        experience(150)
    flattened:
      say: Lie there as long as you like, it's paid for.
      do: |
        vars.wager = "lost"
        take("scrip", 20)
        if wounds() < 10:
          hurt(3)
    bung:
      say: Split my handle! Take the money, and the spear that I was going to bet next. It's all in the wrist, isn't it? Don't tell me.
      do: |
        vars.wager = "won"
        give("scrip", 20)
        give("spear")
        teach("throwing", 5)
        experience(150)
    wide:
      say: That was Maud's sheet. Twenty to me, and I'd leave by the other side.
      do: |
        vars.wager = "lost"
        take("scrip", 20)
    tally:
      say: I went. There was an old fellow from Tallow minding the door, with his lunch, and I was told to move him. He moved very easily. I came home.
      replies: *wrestler
    beaten:
      say: I've been telling people that the ground was wet. It is, now. It's a wonderful thing.
      replies: *wrestler
    smug:
      say: One go, I said. You were very brave, and briefly airborne.
      replies: *wrestler
    dry: I carried two grandmothers here. They've both been round to book.
    wet:
      say: Is there anyone big in Tallow? I'd go over, now that it's settled. Just to throw him, in a friendly way.
      replies: *wrestler
    blood: I don't do it for fun with people like you.

  ferrins_brother:
    hello:
      say: Did you come by the bridge? Was there a woman, in a cage, being rude?
      instead:
        - {if: dead("ferrin"), go: bereaved}
        - {if: vars.camp_blood, go: blood}
        - {if: vars.toll and not vars.teague_thanked, go: thanks}
        - {if: vars.toll and vars.water == "town", go: dry}
        - {if: vars.toll and vars.water, go: wet}
        - {if: vars.toll, go: content}
        - {if: vars.teague_asked, go: waiting}
      replies:
        - {say: "Who is she?", go: sister}
        - Goodbye.
    sister:
      say: My sister Ferrin. She's our scout. The gang at the Tollhouse want eighty scrip for her, and Captain Marsh says she can't spare a rifle from watching the tap.
      replies:
        - {say: "I will get her out.", go: collection}
        - Not my business.
    collection:
      say: I've got twenty-five. I sold my boots. It's south-west, on the old road, and don't tell her about the boots.
      do: |
        vars.teague_asked = True
        give("scrip", 25)
        reveal("toll")
        quest("The toll", "Teague, in Lastditch, wants his sister Ferrin back from the gang at the Tollhouse. They ask 80 scrip.")
    waiting:
      say: It's been nine days. Their boss likes cards, and the big one likes drink and sleeps from ten. I went and watched. I didn't do anything, I just watched.
    thanks:
      say: She's out! Take Dad's gutting blade, I only cut myself. She hasn't asked how I've been. That means she's all right.
      do: |
        vars.teague_thanked = True
        give("machete")
        experience(100)
    content: If she's short with you, it means she likes you. If she's polite, get behind something.
    dry: Ferrin says I'm to carry the kettle. She says you had reasons. She said it politely.
    wet: I'm going to learn to swim. Eleven generations of fishermen, and I'll be the first.
    bereaved: Somebody told me. I keep going to look at the road anyway.
    blood: I thought that you were going to be the good thing that happened.
