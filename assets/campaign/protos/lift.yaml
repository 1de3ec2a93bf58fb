# Number Two Lift: the Fairweather Water Company, and the quest "A spare motor".
#   vars.lift_pass   the main shaft is open to the player
#   vars.lift_terms  "earned" or "signed"; it becomes vars.motor when the motor reaches the road
#   vars.lift_blood  the player has killed someone here
format: 1
objects:
  company_gun:
    like: guard
    name: hired gun
    description: Paid weekly, in water. It keeps him from saving up.
    recolor: {uniform: "#5c5030", plates: "#38607c"}
    combat: {team: fairweather, experience: 90, distance: 0, taunts: [This is going on your account., Nothing personal. It's piecework.]}
    character:
      stats: {strength: 5, perception: 5, endurance: 4, charisma: 4, intelligence: 4, agility: 5, luck: 1}
      tags: [small_guns, melee_weapons]
      modifiers: {melee_weapons: -15, small_guns: -5, hit_points: -4}
    on_death: &blood |
      attack("lacey")
      attack("lift_gate_gun")
      if not vars.lift_blood and not vars.motor:
        lead = "The motor has only to reach the road." if vars.lift_fetched else "The main shaft is open to me. The motor is in the stores, two floors down."
        quest("A spare motor", "It has come to killing, and the Company will make no terms. " + lead)
      if started("On the slate") and not vars.lift_slate:
        quest("On the slate", "The Company is past arguing with. Its book, in the Factor's safe, would still burn on the diggers' fire. Lacey and the Factor have keys.")
      vars.lift_blood = True
  lacey:
    like: wanderer
    name: Mr Lacey
    description: A clean coat and a tired face. He is shuffling a pack with one hand, to keep the other free.
    recolor: {coat: "#5c5030", leather: "#302828"}
    light: 0
    portrait: kit/portraits/gunman.frm
    dialogue: lacey
    combat: {team: fairweather, experience: 120, distance: 0, taunts: [I'd have bet on the other thing.]}
    character:
      stats: {strength: 5, perception: 6, endurance: 5, charisma: 5, intelligence: 5, agility: 6, luck: 1}
      tags: [small_guns, gambling]
    on_death: *blood
  penhallow:
    like: scout
    name: Factor Penhallow
    description: There is no sand on her anywhere. It must take most of the day.
    recolor: {poncho: "#38607c", leather: "#302828"}
    light: 0
    portrait: kit/portraits/factor.frm
    dialogue: penhallow
    combat: {team: fairweather_staff, experience: 10, flees: 100, pleas: [I am sure that we can agree a figure!]}
    on_damage: &assault |
      attack("lacey")
      if not vars.lift_blood and not vars.motor:
        quest("A spare motor", "I have laid hands on the Company's staff, and its guns are out. Nobody is minding the bar on the main shaft.")
      if started("On the slate") and not vars.lift_slate:
        quest("On the slate", "The Company is past arguing with. Its book, in the Factor's safe, would still burn on the diggers' fire. Lacey and the Factor have keys.")
    on_death: *blood
  stint:
    like: settler
    name: Edric Stint
    description: The storekeeper. His thumb is flat from being weighed.
    recolor: {overalls: "#38607c"}
    portrait: kit/portraits/trader.frm
    dialogue: stint
    combat: {team: fairweather_staff, experience: 10}
    on_damage: *assault
    on_death: *blood

dialogues:
  lacey:
    hello:
      say: Name's Lacey. Anybody may go in, and the Factor will be delighted. It's coming out that I'm paid for.
      instead:
        - {if: vars.water, go: water}
        - {if: vars.lift_terms or vars.motor or vars.lift_winked, go: after}
        - {if: has("valve_motor"), go: search}
      replies: &lacey
        - {say: "What happens coming out?", go: out}
        - {say: "What's behind the tin wall?", go: yard}
        - {say: "Three people are buried here, and you're playing cards?", if: 'started("The night shift") and not vars.lift_shift', go: buried}
        - {say: I'm taking the shaft. Stand aside., go: force}
        - I'll go in.
    out:
      say: I look in your pack. If there's a valve motor in it and no chit from her, I shoot you. I've not had to yet, as nobody can get at the thing.
      replies: *lacey
    yard:
      say: Sand, and two lads on commission. Don't. They haven't my conversation.
      replies: *lacey
    buried:
      say: Patience, it's called. I've guarded a bank, a bishop and a salt lick, and I find that it doesn't do to take an interest. It hasn't come out since they started knocking.
      replies: *lacey
    force:
      say: Three of us here, and two who'll come when they've finished their tea. I make you about four to one. Say when.
      replies: &draw
        - {say: When., do: attack("lacey")}
        - Another time.
    search:
      say: You're walking twelve pounds heavier than you should. I need a chit from the Factor, friend. Step in that gateway without one and I'll have to be professional.
      replies:
        - {say: I'll see the Factor.}
        - {say: "Cut you for it. Forty scrip, against your eyesight.", if: 'has("scrip", 40) and not vars.lift_cut', check: gambling +10, go: won, fail: lost}
        - {say: Be professional., do: attack("lacey")}
    won:
      say: Queen. That's not the card I left there. Well played. I seem to have some grit in both eyes.
      do: vars.lift_winked = True
    lost:
      say: Four. Mine's a king, it generally is. I'll keep the forty, and you still need the chit.
      do: |
        vars.lift_cut = True
        take("scrip", 40)
    after: Nothing to declare? No. Nor have I, for years.
    water: I hear the Headworks is settled. That's me out of work by autumn. Peace is very hard on the self-employed.

  penhallow:
    hello:
      say: Do come in. Penhallow, for the Fairweather Water Company. You have walked from the west, you are thirsty, and you want my motor. The first cup is free. It always is.
      instead:
        - {if: vars.lift_blood, go: blood}
        - {if: vars.water, go: water}
        - {if: vars.lift_slate == "argued", go: beaten}
        - {if: vars.motor == "stolen", go: robbed}
        - {if: vars.lift_slate == "burnt" and vars.lift_met, go: bookless}
        - {if: vars.lift_met, go: again}
      do: vars.lift_met = True
      replies: &penhallow
        - {say: The diggers and I have a query about the account., if: vars.lift_backed and not vars.lift_slate, go: query}
        - {say: "What does the Company want with a valve motor?", if: not vars.motor, once: true, go: why}
        - {say: I sent that call from Kettle Relay., if: vars.broadcast == "caravan", once: true, go: relay}
        - {say: "What would you take for it?", if: not vars.lift_terms and not vars.motor, go: offer}
        - {say: You have three people buried down there., if: 'started("The night shift") and not vars.lift_shift and not vars.lift_pass', go: costed}
        - {say: "When did your tanker last move?", if: vars.lift_tanker, once: true, go: tanker}
        - Good day.
    bookless: {say: "I have been asking the hands what they owe. It is remarkable. Not one of them has a head for figures.", replies: *penhallow}
    again: {say: "Back again. How nice. Is it business?", replies: *penhallow}
    why:
      say: Nothing whatever. We shall keep it somewhere dry. While two towns quarrel over one pump they both buy water, and it would be a pity if anyone went and settled things.
      replies: *penhallow
    relay:
      say: That was you? We had only heard that the basin was dry. You told us that it was desperate. There is a finder's fee, and I insist.
      do: give("scrip", 25)
      replies: *penhallow
    tanker:
      say: It goes by night, for the coolness. What an observant person you are. I do hope that you are not thinking of going into the trade.
      replies: *penhallow
    offer:
      say: Not a scrip. Fetch it up yourself, and sign for the Headworks. For ten years, nothing. After that, a tenth of whatever it lifts. You will be miles away.
      replies:
        - {say: "A tenth, for how long?", go: term}
        - {say: I'll think about it., go: again}
    term:
      say: We don't like to put an end on things. And whoever sets the Registrar signs for both towns, so you need not trouble them with it. Here, and here.
      replies:
        - {say: Sign., go: signed}
        - {say: I'll keep my name for now., go: again}
    signed:
      say: What a clear hand. The shaft is open to you. The motor is in the stores, at the very bottom. We have lost only two men finding that out.
      do: |
        vars.lift_terms = "signed"
        vars.lift_pass = True
        calm("lacey")
        quest("A spare motor", "I signed away a tenth of the Headworks' water, from the tenth year on. I may take the motor from the stores, down the main shaft, to the road. Until it gets there, a good enough argument might undo that.")
    costed:
      say: I have, and I lost sleep until I had costed it. Fuel and timber come to four hundred and sixty. They owe four hundred and ten. I went through it twice, hoping.
      replies:
        - {say: "If I go, it costs you nothing, and you get back four hundred and ten.", go: waiver}
        - {say: It's murder., go: murder}
    murder:
      say: It is clause six. I have had this conversation with Mrs Roke, louder. Have you anything with a number in it?
      replies:
        - {say: "Send me. It costs you nothing, and saves you four hundred and ten.", go: waiver}
        - Not yet.
    waiver:
      say: So it does. How tiresome. Very well, the shaft is open, at your own risk. They will have been in the dark a long while, and may tell you all sorts of things.
      do: |
        vars.lift_pass = True
        quest("The night shift", "The Factor has opened the main shaft, under the headframe, since I cost nothing. Gudgeon, by the diggers' fire, knows the machinery.")

    query:
      say: I gather that they have all stopped work, and kept their shovels. Well, the Company welcomes queries. Unfounded ones are fifteen scrip. Which charge is disputed?
      instead: [{if: vars.lift_cornered, go: remedy}]
      replies:
        - {say: All of them. The price is wicked., go: unfounded}
        - {say: "Every cup. Clause three says water carried to the site.", if: vars.lift_articles, go: carried}
        - {say: "The two days underground. Clause six is unjust.", go: unfounded}
        - {say: "You know which. Shall I say it loudly, with Lacey listening?", once: true, check: speech -35, go: remedy, fail: unfounded}
        - Give me a moment.
    carried:
      say: And carried it is, ninety miles, in that tanker. Who says otherwise?
      replies:
        - {say: Everybody knows it., go: unfounded}
        - {say: Your tanker has a bush growing through it., if: vars.lift_tanker, go: bush}
        - &hose {say: "Jory Culver. He was buried beside your hose, in the District's cistern.", if: vars.lift_hose and vars.lift_shift, go: remedy}
        - &book {say: "Your own book. Carriage, one hose.", if: vars.lift_read_book, go: remedy}
    bush:
      say: Then we must have another tanker. That shows where the water does not come from. Can you show where it does?
      replies:
        - *hose
        - *book
        - {say: Not exactly., go: unfounded}
    remedy:
      say: Sixty feet is a kind of carrying. No. I shouldn't care to say that to an arbitrator. Suppose that I wipe the slate, as a gesture. That hardly gets you a motor.
      instead: [{if: vars.motor, go: remedy_late}]
      do: vars.lift_cornered = True
      replies:
        - {say: Hand it over or they'll burn you out., go: threat}
        - {say: Two towns will die without it., go: pity}
        - {say: "Clause nine. Twofold, on demand. They'll take it in kind.", if: vars.lift_articles, go: conceded}
        - Give me a moment.
    remedy_late:
      say: Sixty feet is a kind of carrying. No. I shouldn't care to say that to an arbitrator. You have had the motor already. What can there be left to want?
      do: vars.lift_cornered = True
      replies:
        - {say: Wipe the slate., go: wiped}
    wiped:
      say: Wiped. It was only ever a way of keeping in touch. Whatever is between you and the Company stands, of course.
      do: |
        vars.lift_slate = "argued"
        calm("lacey")
        experience(150)
        complete("On the slate", "The Company never carried a drop. The Factor has wiped the diggers' slate.")
    threat:
      say: We are insured for fire. I should rather welcome it. Fifteen scrip, please, and do come back when you have read the Articles.
      do: &fee take("scrip", min(15, count("scrip")))
    pity:
      say: Two towns will buy water without it, which is not at all the same. Fifteen scrip, please. The Articles are on the fence.
      do: *fee
    unfounded:
      say: That is a feeling, and not a query. Fifteen scrip. The Articles are posted by the gate, should you care to have a case.
      do: *fee
    conceded:
      say: Nine thousand and forty, and I have sixty in the safe. I drafted that clause myself. I thought that it looked honest. ...One valve motor, in full settlement. Would you ever consider a position?
      do: |
        vars.lift_slate = "argued"
        calm("lacey")
        experience(150)
        complete("On the slate", "The Company never carried a drop. The Factor has wiped the diggers' slate.")
        if vars.lift_terms:
          message("She finds the paper that you signed, and tears it along a ruler.")
        vars.lift_terms = "earned"
        vars.lift_pass = True
        quest("A spare motor", "The diggers have taken the motor in settlement, and given it to me. I am free to carry it from the stores to the road.")
      replies: [No., "What does it pay? No. No."]
    beaten: I have written to the partners that we have achieved an orderly withdrawal from lending. The Articles are being looked at.
    robbed: {say: "You left us rather suddenly, and leaning to one side. I accuse nobody. I have merely opened an account in your name.", replies: *penhallow}
    blood: You have cost the Company some staff. I have put them down as breakages. Take what you came for, and please do not touch the rug.
    water:
      say: Half each, and both a little short. One can make a living from a little short.
      instead:
        - {if: vars.motor == "signed", go: water_signed}
        - {if: vars.water == "reserve", go: water_reserve}
        - {if: vars.water != "halves", go: water_one}
      replies: *penhallow
    water_signed: {say: "I hear that it is flowing beautifully. Do tell them to look after our pump.", replies: *penhallow}
    water_reserve: {say: Nine years. I have put it in the diary., replies: *penhallow}
    water_one: {say: "One town with everything, and one with nothing. I could not have arranged it better myself, and I tried.", replies: *penhallow}

  stint:
    hello:
      say: Company store. Cash, is it? I've heard of that. Give me a moment, I'll have to find the drawer.
      instead: [{if: vars.lift_slate, go: after}]
      replies: &stint
        - {say: Show me what you have., barter: true, markup: 15}
        - {say: "How does the slate work?", go: slate}
        - {say: "What sells?", go: sells}
        - Nothing today.
    slate:
      say: A digger earns eight a day and drinks nine. It's all in the book, in her safe, and there's no copy. I'm on page two myself. I came to deliver some string.
      do: |
        if not vars.lift_slate:
          lead = "It would burn on their fire." if dead("roke") or dead("roke_inside") or angry("gudgeon") else "Dagny Roke would know what to do with it."
          quest("On the slate", "The only record of the diggers' debts is the book in the Factor's safe. " + lead)
      replies: *stint
    sells:
      say: Firebombs, to anyone going below. Those birds go up like a hayrick. And it's a funny thing, I've sold four thousand cups of water and never once signed for a delivery.
      replies: *stint
    after: {say: "Nobody owes anything. I keep saying good morning to people, and they keep not having to answer.", replies: *stint}
