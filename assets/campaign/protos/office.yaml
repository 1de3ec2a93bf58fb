# Head Office: its things, its staff and the queue. The Board is in office_board.yaml, and what can be read in office_papers.yaml.
#   vars.office_admitted  the porter has let the player in
#   vars.porter_blood     a porter has been killed; vars.board_blood, somebody who carried no weapon
#   vars.ticket_two       how "Ticket two" ended: "heard", "answered" or "closed"
format: 1
objects:
  office_stack:
    like: bookcase
    name: bookcase
    description: Minutes, bound by the year. The later years are thinner, and say the same thing.
    footprint: [0.8, 2.4]
    blocks_shots: true
  queue_bones:
    like: seated_bones
    name: petitioner
    description: The porters brought out chairs, in the second year.
  office_pillar:
    like: pillar
    name: pillar
    description: It held up a portico, and has not been told.
    blocks_shots: true
  office_door:
    like: plank_door
    kind: scenery
    name: front door
    description: PUSH, it says, and under that, WAIT.
  porters_key:
    like: key
    name: strongroom key
    description: The tag says EMERGENCIES. It has never been off its ribbon.
    value: 0
  thrales_key:
    like: key
    name: Secretary's key
    description: It fits her safe and the stationery cupboard, and is warm from being held.
    value: 0
  board_seal:
    like: stamp
    name: Board's seal
    description: A brass tap, rampant. It has been polished so often that the tap has nearly stopped dripping.
    weight: 1
    value: 0
  gavel:
    like: crowbar
    name: Chairman's gavel
    description: Ironwood, with a lead core. It was designed to end discussions.
    weight: 3
    value: 260
    weapon: {skill: melee_weapons, damage: [5, 10], strength: 3, heavy: true, attacks: [{kind: swing, cost: 3}]}

  under_porter:
    like: guard
    name: under-porter
    description: His grandfather's uniform, taken in. His grandfather's expression, let out.
    recolor: {uniform: "#283048", plates: "#6c3030"}
    combat: {team: porters, experience: 80, distance: 4, taunts: ["Have you an appointment?", "Mind the floor, it's just been done!"]}
    character:
      stats: {strength: 5, perception: 5, endurance: 4, charisma: 3, intelligence: 4, agility: 5, luck: 1}
      tags: [small_guns]
      modifiers: {melee_weapons: -8, hit_points: -4}
    on_death: vars.porter_blood = True
  gadsby:
    like: under_porter
    name: Mr Gadsby
    description: Head Porter, like his father. He has spent his life beside a door, and is roughly its shape.
    portrait: kit/portraits/porter.frm
    dialogue: gadsby
    combat: {experience: 130, distance: 0, taunts: [The office is CLOSED.]}
    character:
      stats: {strength: 7, perception: 5, endurance: 6, charisma: 4, intelligence: 4, agility: 5, luck: 1}
      tags: [melee_weapons]
      modifiers: {melee_weapons: -8, hit_points: 6}
    on_death: |
      vars.porter_blood = True
      message("Gadsby, from the step: 'Who shall I say...' The front door was never locked. There was only him.")
      if not vars.board:
        quest("Any other business", "The Head Porter is dead, and nobody keeps the front door. One sealed warrant is kept in the basement strongroom. The Serjeant, in the waiting hall, has the key.")
  serjeant:
    like: gadsby
    name: Serjeant-at-Arms
    description: He watches the Secretary's door, and nothing else. There is a tea stain on his sash, and several under it.
    portrait: kit/portraits/veteran.frm
    dialogue: serjeant
    combat: {taunts: [Order! ORDER!, Strangers will withdraw!]}
    character:
      stats: {strength: 6, perception: 6, endurance: 6, charisma: 3, intelligence: 4, agility: 4, luck: 1}
      tags: [melee_weapons]
    on_death: |
      vars.porter_blood = True
      if not vars.board_blood and vars.board != "quorum":
        message("Through the boardroom door, a dry voice: 'Noises off. Continue, please.'")
      if not vars.board:
        quest("Any other business", "The Serjeant is dead, and the strongroom key is on him. The hatch to the basement is in the canteen; the strongroom is at the far end of the stacks.")
    on_skill: |
      if used == "steal" and not passed:
        say(this, "That is District property. So is the pocket.")

  librarian:
    like: headworks_gun
    name: The Librarian
    description: A gun in a felt cosy. It looks straight down the middle aisle, and hears badly behind. A cable runs from it to the back wall.
    light: {radius: 4, intensity: 80, color: "#ff4030"}
    combat:
      team: librarian
      experience: 150
      taunts: [Shh.]
      weapon: {skill: small_guns, damage: [4, 8], attacks: [{kind: single, cost: 4, range: 16}]}
    character:
      stats: {strength: 4, perception: 7, endurance: 4, charisma: 1, intelligence: 1, agility: 6, luck: 1}
      modifiers: {small_guns: 30, damage_threshold: 2, damage_resistance: 20, electrical_resistance: -50}
    on_use: say(this, "Shh.")
    on_death: message("The Librarian falls over with a noise that it would never have allowed.")
  auditor:
    like: librarian
    name: The Auditor
    description: It has its own battery, takes no tickets, and has never found anything in order.
    combat:
      team: auditor
      experience: 200
      taunts: [There is a discrepancy. It is you.]
      weapon: {skill: small_guns, damage: [6, 11], attacks: [{kind: single, cost: 5, range: 16}]}
    character:
      stats: {strength: 6, perception: 6, endurance: 8, charisma: 1, intelligence: 1, agility: 4, luck: 1}
      modifiers: {small_guns: 45, damage_threshold: 3, damage_resistance: 20, electrical_resistance: -50}
    on_death: message("The Auditor prints WRITTEN OFF. Behind it, a steel shutter rolls up from a tall case.")
  complaints_gun:
    like: librarian
    name: Complaints
    description: A gun behind a little grille, for use only with the porters' approval. The roof tank's overflow pipe ends just above it.
    light: {radius: 2, intensity: 50, color: "#ff4030"}
    combat:
      team: porters
      hostile: false
      experience: 100
      taunts: [Your complaint is important to us.]
      weapon: {skill: small_guns, damage: [3, 7], attacks: [{kind: single, cost: 5, range: 18}]}
    on_use: say(this, "Please stand on the stain and state your complaint.")
    on_death: message("The Complaints window is now closed.")
  office_strider:
    like: strider
    description: It nests in shredded application forms, and has grown short-sighted.
    combat: {team: office_striders, hostile: true, experience: 70}
    character:
      stats: {strength: 5, perception: 4, endurance: 4, charisma: 1, intelligence: 1, agility: 8, luck: 2}
      modifiers: {hit_points: -6, melee_damage: 4, unarmed: 5}

  wicken:
    like: settler
    name: Hob Wicken
    description: He wears a pink ticket round his neck, in a frame. He stands slightly sideways, so as not to lose his place.
    portrait: kit/portraits/farmer.frm
    dialogue: wicken
    combat: {team: queue, experience: 10, flees: 100, pleas: [Keep my place!]}
    on_damage: |
      if started("Ticket two") and not vars.ticket_two:
        complete("Ticket two", "I attacked Hob Wicken, and he will take no answer from me.")
    on_death: |
      if started("Ticket two") and not vars.ticket_two:
        complete("Ticket two", "Hob Wicken is dead. Number three moves up.")
  linnet:
    like: scout
    name: Linnet
    description: Junior Clerk, seventeen, and the colour of paper. She has put her desk where it faces the front door.
    light: {radius: 2, intensity: 30}
    recolor: {poncho: "#687888"}
    portrait: kit/portraits/clerk.frm
    dialogue: linnet
    combat: {team: clerks, experience: 10, flees: 100, pleas: [I haven't been outside yet!]}
    on_death: vars.board_blood = True

dialogues:
  gadsby:
    hello:
      say: Number one? No. You haven't the look. The Board is in session, and sees callers in order. Now serving number one.
      instead:
        - {if: vars.board == "quorum", go: closed}
        - {if: vars.board, go: after}
        - {if: vars.office_admitted, go: again}
      replies: &gadsby
        - {say: I am number one. Here is my ticket., if: has("ticket_one"), go: ticket}
        - {say: I need a warrant from the Board., go: warrant}
        - {say: "How long has it been in session?", go: session}
        - {say: I'm not a caller. I'm a delivery., if: not vars.gadsby_wary, check: speech -40, go: delivery, fail: no_delivery}
        - {say: "And if it's an emergency?", go: emergency}
        - I'll wait.
    warrant:
      say: Then you'll want an appointment. They're made at the desk inside. You can go inside when you have one. Or there's the queue, but I can't call two until I've had one, and one has stepped away.
      do: &ticket_step |
        if not vars.board and not vars.office_admitted and not vars.found_one:
          lead = "Its holder went to the privy, in the yard beside the building." if dead("wicken") or angry("wicken") else "The man who is second in the queue may know where it went."
          quest("Any other business", "The porter will admit only ticket number one. " + lead)
      replies: *gadsby
    session:
      say: Eighty-one years in March. My grandfather held the door for them. He was taught to announce callers, and he taught my father, and I keep it up in the evenings. I'm told I have the voice.
      replies: *gadsby
    no_delivery:
      say: Deliveries go down the coal hatch, in the yard, and are eaten by the birds on the way. I shall remember your face.
      do: vars.gadsby_wary = True
      replies: *gadsby
    emergency:
      say: There's one warrant kept ready sealed for that, in the strongroom. An emergency is defined as the loss of the porters. We've always felt that was nicely put.
      do: &emergency_step |
        if not vars.board:
          quest("Any other business", "One sealed warrant is kept for emergencies in the basement strongroom, behind the porters and the building's guns. The Serjeant has the key.")
      replies:
        - {say: Then this is an emergency., go: declared}
        - {say: Let me ask something else., go: hello}
    declared:
      say: Is it? Well. Thank you for telling me first. Albert, Horace, put your caps straight. It's the emergency.
      do: attack("gadsby")
    delivery:
      say: From the Registrar? It generally uses the wire. Well, you've no stamp on you, but nor has anything. Boardroom's straight ahead. This way up.
      do: &admit |
        vars.office_admitted = True
        take("ticket_one")
        experience(100)
        if not vars.board:
          quest("Any other business", "The porter has let me in. Miss Thrale, the Secretary, is in the boardroom, beyond the waiting hall.")
    ticket:
      say: That's it. That's the pink. Excuse me, I have something in my eye. Stand back, I've never done it with anybody there. NUMBER ONE, TO SEE THE BOARD! Was that all right?
      do: *admit
      replies:
        - {say: It was magnificent., go: again}
        - {say: "Will you call number two now?", go: two}
    two: When you've been dealt with. I shouldn't raise his hopes. Nobody has ever been dealt with.
    again: Straight through the hall. Don't try the Secretary's door, the Serjeant takes it personally.
    closed: They tell me it's over, and anybody may go in. I've been announcing the wind. It's not the same, but it keeps the chest open.
    after: Nothing has left this building, because I'd have seen it. Good day.

  serjeant:
    hello:
      say: That's the Secretary's room, and the seal's in it, and I'm looking at it. I look at it from the tea bell to the tea bell. Move along.
      instead:
        - {if: vars.board == "quorum", go: closed}
        - {if: vars.tea_rung, go: tea}
        - {if: not vars.office_admitted, go: caught}
    tea: I'm on my tea. Whatever it is, it isn't happening.
    closed: I've lapsed. It's not painful. I keep looking at the door, but only as a friend.
    caught:
      say: Stranger in the precincts! That's ten scrip and the pavement. If you must creep about, have the manners to do it behind me, or at teatime.
      do: |
        take("scrip", min(10, count("scrip")))
        go("office_out")

  linnet:
    hello:
      say: You've got outside on you. On your boots. No, leave it, I'll sweep it up afterwards and keep it. I'm Enquiries. Nobody's ever had one.
      instead:
        - {if: vars.board and (vars.porter_blood or vars.board_blood), go: bereft}
        - {if: vars.porter_blood or vars.board_blood, go: blood}
        - {if: vars.board == "quorum", go: free}
        - {if: vars.board == "seized", go: seized}
        - {if: vars.board, go: after}
      replies: &linnet
        - {say: "Who is on the Board?", go: who}
        - {say: "How does one get a motion through?", go: motion}
        - {say: "How is a warrant made?", go: made}
        - {say: "How are the stacks filed?", if: vars.rota_known, go: filed}
        - {say: "Have you never been out?", go: out}
        - That's all my enquiries.
    who:
      say: Miss Thrale, Alderman Pomfret, Mr Inchbald and Mrs Ockenden. You get your mother's post, or your father's. And the Chairman, who's original. Don't stare, and don't open the window near him.
      replies: *linnet
    motion:
      say: You'd need all five in the room, and somebody's always poorly. It's such bad luck. I rule up the attendance book a month ahead, and it's bad luck all the way. Have my Standing Orders. They'll try them on you.
      do: |
        if not has("standing_orders"):
          give("standing_orders")
      replies: *linnet
    made:
      say: A blank from the stationery cupboard in the stacks, the seal from Miss Thrale's safe or her cardigan, and the press in the post room. And the right number. I've often thought how easy it would be. I've a lot of time.
      do: quest("Any other business", "A warrant could be forged at the press in the basement post room. It needs a blank from the stacks, the seal from the Secretary's safe or pocket, and the particulars in Standing Order 12.")
      replies: *linnet
    filed:
      say: Not by what it was about. By what they decided. Guess wrong and it's mousetraps. And keep off the boards in the aisles, my uncle strung wires.
      replies: *linnet
    out:
      say: Staff can't leave while the Board's sitting. I've seen a bit, when Mr Gadsby comes in. It's very bright, and there's a wheel. Is it all like that?
      replies: *linnet
    blood:
      say: I've known them all my life. There were only eleven of us, and one of those is the Chairman. The strongroom's down the canteen hatch, past the Librarian. Take it and go. Leave the door open.
    bereft: You've got what you came for. I've had to rule a new column in the attendance book. I didn't know what to head it.
    seized: You've broken the Auditor. I used to go down and tell it my sums. And they're still sitting, so I'm still in.
    free:
      say: I went as far as the fountain. There's no ceiling at all, is there? I came back for a cardigan, and then I'm going to go as far as the wheel.
      instead: [{if: vars.water, go: water}]
    water: The teleprinter said THANK YOU and stopped. I'm walking to Tallow Crossing on Monday, to see what we did. Is it left or right?
    after: I count the blanks every night, and tonight I'm going to count them wrong. I wish you'd done it the other way, though. I'd have got to go out.

  wicken:
    hello:
      say: There's a queue. I'm not being funny. Hob Wicken, number two. My father was number two, and his father had it from new.
      instead: [{if: vars.ticket_two, go: after}]
      replies: &wicken
        - {say: The Board has heard your case. It's granted., if: vars.wicken_raised, go: heard}
        - {say: This letter was never posted., if: has("wicken_letter"), go: letter}
        - {say: The porter is dead. Nobody will call two., if: dead("gadsby"), go: shut}
        - {say: "Where is number one?", if: not vars.office_admitted and not vars.found_one, go: one}
        - {say: "What are you queuing for?", go: what}
        - {say: "Is there another way in?", go: hatch}
        - Keep your place.
    one:
      say: He asked Grandad to mind his place. Said he'd only be a minute. He'd had a lot of tea, and he went off toward the yard, walking carefully. That's all striders now. We don't like to knock.
      do: |
        if not vars.board:
          quest("Any other business", "Number one went to the privy in the yard beside Head Office, eighty-one years ago. Striders nest at the yard's gate, but the lane goes round to a hole in the far wall.")
      replies: *wicken
    hatch:
      say: Coal hatch, in the yard. Don't use the gate, that's where they nest. Up the lane and through the far wall, and they'll never see you. But it's pushing in.
      replies: *wicken
    what:
      say: Dripping tap. Fourteen, Alma Street. You can see where Alma Street was if you stand on the fountain. I don't need it mended, as such. I'd just like us to have been told something.
      do: |
        if vars.board_blood or vars.board in ("forged", "seized"):
          lead = "The Board will never reach it, but an answer may be lying in the basement post room."
        else:
          lead = "I could raise it with Miss Thrale once the Board has met, or see whether an answer was ever written, in the basement post room."
        quest("Ticket two", "Hob Wicken's family has queued for three generations about a tap. " + lead)
      replies: *wicken
    heard:
      say: Granted. They said Wicken, out loud? In the room? Well. You'd better have the sandwich money. We've been putting it by in case it went to appeal.
      do: |
        vars.ticket_two = "heard"
        give("scrip", 45)
        experience(150)
        complete("Ticket two", "The Board heard the Wickens' case, and granted it.")
    letter:
      say: "'Dear Sir, try a new washer.' Dated the day before he joined the queue. If he'd stopped at home it would have... no, it was never posted, was it? So he was right to come. Thank you. He was right."
      do: |
        vars.ticket_two = "answered"
        take("wicken_letter")
        give("injector")
        experience(150)
        complete("Ticket two", "I delivered the Board's answer to Hob Wicken, eighty-one years late.")
    shut:
      say: He used to bring me the crusts. He wasn't supposed to. So I could just walk in, now, any time. That's not being called, though, is it? No. I'll get my things together.
      do: |
        vars.ticket_two = "closed"
        experience(50)
        complete("Ticket two", "I told Hob Wicken that nobody is left to call his number.")
    after:
      say: I'm going. I'm just seeing what it's like to stand here for no reason. It's very similar.
      instead:
        - {if: vars.water == "reserve", go: reserve}
        - {if: vars.water, go: water}
    reserve: Nine years, they're saying. That's no time. I've stood on one leg longer.
    water: They say there's a queue for water now, down the road, and it moves. I might go and have a look. Professionally.
