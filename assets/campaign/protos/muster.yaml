# The Brickworks: its people and things. Their words are in muster_stroud.yaml, muster_suspects.yaml and muster_volunteer.yaml.
#   vars.muster   "exposed", "talked", "disarmed", "blood" or "joined"; "joined" can be undone until vars.tally_blood
#   vars.culvert  "exposed", "confessed", "kept", "scapegoat" or "buried"
#   vars.clue_*   what the player can bring up; none of it depends on still having an item
format: 1
objects:
  clay_lamp:
    kind: item
    art: kit/items/moonshine.frm
    icon: kit/items/moonshine_icon.frm
    name: clay lamp
    description: Brick clay, pierced with stars, with a bit of red tail light for a window. It holds about one bedtime of oil.
  tarry_saw:
    kind: item
    art: kit/items/saw.frm
    icon: kit/items/saw_icon.frm
    name: tarry saw
    description: It still has the shop's label. There is tar in the teeth, and somebody's palm on the handle.
    weight: 1
  sawdust_sack:
    kind: item
    art: kit/items/sack.frm
    icon: kit/items/sack_icon.frm
    name: sack of sawdust
    description: Green wood and pitch. It would not burn so much as complain.
    weight: 1
  mash_jar:
    kind: item
    art: kit/items/jar.frm
    icon: kit/items/jar_icon.frm
    name: jar of mash
    description: It is wet, which is the most that can be said.
    weight: 1
  bolt_cage_key: {like: key, name: bolt cage key, description: It is on a loop of pink wool., value: 0}
  number_four:
    like: rifle
    name: Number Four
    description: A sawn-down range rifle that throws high and left. To the one person who knows that, it is the truest gun in the basin.
    weight: 6
    value: 320
    weapon: {skill: small_guns, damage: [9, 16], strength: 4, accurate: true, caliber: pistol, capacity: 5, attacks: [{kind: single, cost: 5, range: 24}]}
  clay_spade:
    like: shovel
    name: clay spade
    description: Three generations of Strouds have worn it down to a cleaver.
    weight: 5
    value: 150
    weapon: {skill: melee_weapons, damage: [6, 12], strength: 5, piercing: true, attacks: [{kind: swing, cost: 4}]}

  colonel_stroud:
    like: wanderer
    name: Colonel Stroud
    description: He made the epaulettes himself, out of a curtain. There is clay under his nails that will be buried with him.
    recolor: {coat: "#7c3c28", leather: "#302820"}
    light: 0
    portrait: kit/portraits/colonel.frm
    dialogue: stroud
    combat: {team: volunteers, experience: 300, taunts: ["Stand clear, children. Kiln men, to me."]}
    character:
      stats: {strength: 6, perception: 6, endurance: 6, charisma: 8, intelligence: 6, agility: 5, luck: 2}
      tags: [small_guns, speech]
      modifiers: {hit_points: -2, small_guns: -8}
    on_death: |
      vars.muster_blood = True
      if not vars.muster or (vars.muster == "joined" and not vars.tally_blood):
        experience(100 if vars.muster else 450)
        if vars.muster == "joined":
          note("The Volunteers have disbanded since I joined. Nobody will meet me at the Headworks, and they no longer stand in the way of a truce.")
        vars.muster = "blood"
        message("The Volunteers look at him, and at their broom handles. It is the first thing that they have all done together.")
        quest("The Volunteers")
        complete("The Volunteers", "I killed Gideon Stroud. The Volunteers will not march without him.")
      if not vars.culvert:
        vars.culvert = "buried"
        if started("Mile Forty"):
          complete("Mile Forty", "Stroud is dead, and nobody at the Brickworks will speak of the culvert again.")
  # The ranks keep out of Stroud's fights, but he does not keep out of theirs.
  ranker:
    like: settler
    name: Volunteer
    description: His armband is a strip of his mother's tablecloth.
    recolor: {overalls: "#70402c", shirt: "#b0a488"}
    combat: {team: ranks, experience: 0, flees: 100, pleas: ["We haven't done this bit!", "Mam!"]}
    on_damage: &avenge |
      if not dead("stroud") and vars.muster in (0, "joined"):
        attack("stroud")
    on_death: &ranker_dies |
      vars.muster_blood = True
      vars.town_blood = True
      if not dead("stroud") and vars.muster in (0, "joined"):
        attack("stroud")
  ranker_girl:
    like: scout
    name: Volunteer
    description: She has put up her hair to look eighteen, and looks twelve.
    recolor: {poncho: "#80442c"}
    light: 0
    combat: {team: ranks, experience: 0, flees: 100, pleas: ["It's only a broom!"]}
    on_damage: *avenge
    on_death: *ranker_dies
  kiln_man:
    like: ranker
    name: kiln man
    description: He fired bricks for Stroud for twenty years, has no eyebrows, and would follow him into the kiln.
    combat: {team: volunteers, experience: 140, flees: 0, taunts: ["Gideon! Get down!", "Not in this yard."]}
    character:
      stats: {strength: 6, perception: 5, endurance: 4, charisma: 3, intelligence: 4, agility: 5, luck: 1}
      tags: [small_guns, melee_weapons]
      modifiers: {hit_points: -8, melee_weapons: -20, small_guns: -8}
    on_damage: pass
    on_death: vars.muster_blood = True
  flue_sentry:
    like: kiln_man
    name: magazine sentry
    description: His orders are to shoot anybody who does not whistle first. He has not been told the tune.
    combat: {team: magazine, hostile: true, experience: 100, taunts: ["You never whistled!"]}
  wick_brack:
    like: ranker
    name: Wick Brack
    description: Sixteen, and the straightest back in the company. He is wearing mittens.
    portrait: kit/portraits/recruit.frm
    dialogue: wick
    on_death: |
      vars.muster_blood = True
      vars.town_blood = True
      vars.wick_told = True
      if not dead("stroud") and vars.muster in (0, "joined"):
        attack("stroud")
      message("One mitten has come off. The palm is blistered right across, and black with tar.")
      if started("Mile Forty") and not vars.culvert:
        quest("Mile Forty", "Wick Brack is dead, with a saw's blisters on his hand. Whoever stood over him left something at Mile Forty. If the yard is up in arms, it will have cooled when I come back.")
  hanne_brack:
    like: ranker_girl
    name: Hanne Brack
    description: The works' sawyer. She has shoulders like a door, leather gloves, and one eye always on the ranks.
    recolor: {poncho: "#54584c"}
    portrait: kit/portraits/sawyer.frm
    dialogue: hanne
    combat: {pleas: ["Wick! Run!"]}
  quartermaster_tull:
    like: ranker
    name: Quartermaster Tull
    description: The only man in the basin to have put on weight. His right hand is done up in a rag.
    portrait: kit/portraits/quartermaster.frm
    dialogue: tull
    combat: {pleas: ["I'm clerical!"]}
  corporal_furlong:
    like: ranker_girl
    name: Bryony Furlong
    description: A corporal of nineteen. She holds a gun like a hoe, and hits what she hoes.
    portrait: kit/portraits/mechanic.frm
    dialogue: volunteer
    combat: {team: corporal, experience: 80, flees: 30, distance: 5, taunts: ["By numbers. One."], pleas: ["Falling back! That's a real order!"]}
    character:
      stats: {strength: 5, perception: 6, endurance: 6, charisma: 5, intelligence: 5, agility: 6, luck: 4}
      tags: [small_guns, throwing, first_aid]
    on_damage: pass
    on_death: |
      vars.bryony_dead = True
      # Until she is recruited, nobody but the player can have done it.
      if not vars.bryony_along:
        vars.muster_blood = True
        vars.town_blood = True
        attack("stroud")

  pit_strider:
    like: strider
    name: pit strider
    description: Red to the knees. It has found the last damp clay in the basin, and means to lay in it.
    combat: {team: clay_pit, experience: 90, flees: 0, weapon: {skill: unarmed, damage: [1, 2], attacks: [{kind: punch, cost: 4, range: 2}]}}
    character:
      stats: {strength: 4, perception: 6, endurance: 3, charisma: 1, intelligence: 1, agility: 7, luck: 1}
      modifiers: {hit_points: -7, melee_damage: 3}
    on_death: &pit_death |
      vars.pit_kills += 1
      if vars.pit_kills == 3 and vars.trial == "passed" and not vars.muster:
        quest("The Volunteers", "The clay pit is clear. Stroud will want to hear it, on the drill ground.")
  pit_ironback:
    like: ironback
    name: moulting ironback
    description: It has come here to change its shell, and the new one has not set. It is too wide for the gaps between the stacks.
    combat: {team: clay_pit, experience: 250}
    character:
      stats: {strength: 8, perception: 4, endurance: 6, charisma: 1, intelligence: 1, agility: 2, luck: 1}
      modifiers: {unarmed: -5, melee_damage: -1, damage_threshold: 1, damage_resistance: 10}
    on_death: *pit_death
  powder_man:
    like: raider
    name: powder man
    description: He sold the Colonel his dynamite on credit, and has eight fingers to count the interest on.
    combat: {team: powder_men, hostile: true, experience: 90, flees: 0, taunts: ["Cash or goods!", "Thirty days, he said!"]}
    character:
      stats: {strength: 5, perception: 4, endurance: 3, charisma: 2, intelligence: 3, agility: 5, luck: 1}
      tags: [small_guns, melee_weapons]
      modifiers: {hit_points: -8, melee_weapons: -15, small_guns: -5}
    on_death: |
      vars.powder_kills += 1
      if vars.powder_kills == 3 and not vars.muster:
        quest("The Volunteers", "The powder men are paid off. Stroud will swear me in, on the drill ground.")

  green_bricks: {like: brick_stack, name: unfired bricks, description: They were moulded on the day that the main stopped. A cat has walked along the whole row., blocks_shots: true}
  fired_bricks: {like: brick_stack, name: bricks, description: Each says STROUD & DAUGHTER. The last two words are a newer stamp.}
  drill_dummy: {like: straw_dummy, name: straw man, description: It has been given a fisherman's hat. Somebody else has given it a smile.}
  works_rack: {like: rifle_rack, name: rifle rack, description: "Army rifles, oiled and numbered. Each has a hole where its bolt goes."}

dialogues:
  range_rifle:
    hello:
      say: Number Four is chained to the rest. Sixty paces off stands a straw man with a tin plate for a heart. The whole company has stopped drilling to watch.
      instead:
        - {if: vars.trial == "passed" or vars.muster, go: idle}
        - {if: not vars.trial, go: barred}
      replies: &shots
        - {say: Aim dead centre and trust your arm., check: small_guns -10, go: rung, fail: missed}
        - {say: Never mind the rifle. Throw a brick., check: throwing +15, go: bricked, fail: missed}
        - {say: Aim high and left., go: missed}
        - {say: Aim high and right., go: missed}
        - {say: Aim low and left., go: missed}
        - {say: Aim low and right., go: rung}
        - Have a look at the target first.
    missed:
      say: The plate hangs there. Somebody in the rear rank does the noise that it would have made. Misses are five scrip.
      do: take("scrip", min(5, count("scrip")))
      replies: *shots
    rung:
      say: The plate rings. Nobody has heard it before, and two of them go in to dinner.
      do: &trial_passed |
        sound("ricochet")
        vars.trial = "passed"
        experience(100)
        quest("The Volunteers", "I rang the plate. Stroud, on the drill ground, has real work for me.")
    bricked: {say: The brick takes off the plate and the head behind it. The kiln men nod. It was one of theirs., do: *trial_passed}
    barred: A label says RECRUITS ONLY, BY ORDER. It is the Colonel who takes recruits.
    idle: The chain is still here. So is the straw man, who has outlasted the need for him.

  stokehole:
    hello:
      say: The firebox feeds all three flues. Over it are three damper levers, cast with the kilns' names.
      instead:
        - {if: vars.flue_smoked, go: burning}
        - {if: 'dead("powder_sentry") or vars.muster not in (0, "joined")', go: needless}
        - {if: not has("sawdust_sack"), go: empty}
      replies: &levers
        - {say: Light the sawdust and pull FAITH., go: faith}
        - {say: Light the sawdust and pull HOPE., go: hope}
        - {say: Light the sawdust and pull CHARITY., go: charity}
        - Leave it.
    empty: A cold firebox, and three levers that send its smoke down three flues. It wants something that smoulders. The sawyer's yard is ankle deep in it.
    faith: {say: Faith's flue fell in years ago. The smoke thinks it over and comes back. You stamp out the sack., do: &choke 'hurt(min(4, stat("hit_points") - wounds() - 1))', replies: *levers}
    hope: {say: The lever comes down with a pound of hot soot behind it. That is not the way to the magazine., do: *choke, replies: *levers}
    charity:
      say: The smoke leans over and goes into the wall. A long way off somebody coughs, swears, and climbs a ladder.
      do: |
        take("sawdust_sack")
        vars.flue_smoked = True
        experience(200)
        if not vars.muster:
          quest("The Volunteers", "I smoked the sentry out of the magazine. The one in the gallery faces the iron door, but the long flue comes out behind him.")
    needless: A cold firebox. There is nobody left in the magazine to smoke out.
    burning: It will smoulder for a week.

  speaking_tube:
    hello:
      say: The tube comes out by the bolt cage. Somebody at the other end is whispering to himself, 'Ten, eleven, twelve. It was twelve. It was definitely twelve.'
      instead: [{if: 'vars.mate_counting or dead("rack_sentry") or vars.muster not in (0, "joined")', go: quiet}]
      replies: &calls
        - {say: (Whistle.), go: whistle}
        - {say: Dinner is up., go: dinner}
        - {say: This is the Colonel. Dismiss., check: speech -20, go: sent, fail: whistle}
        - {say: I only make it eleven., go: sent}
        - Say nothing.
    whistle: {say: "'Is that you, Perce? Stop it.' Something is emptied down the tube. It is the slop pail, and it finds your eye.", do: &slopped poison(6), replies: *calls}
    dinner: {say: "'I've had it.' To show what he thought of it, he returns some down the tube.", do: *slopped, replies: *calls}
    sent:
      say: There is a small moan. Boots hurry away towards the rifle racks.
      do: |
        vars.mate_counting = True
        experience(75)
        walk("rack_sentry", 29, 21)
    quiet: It breathes cold air in your ear.

  powder_kegs:
    hello:
      say: Sixty sticks, sweating in their box. It is enough to open the Headworks, and to leave nothing there to turn on.
      instead: [{if: vars.powder_spoilt, go: porridge}]
      replies: &spoil
        - {say: Pour the mash over it., if: has("mash_jar"), do: take("mash_jar"), go: spoilt}
        - {say: Empty a canteen over it., if: has("canteen"), do: take("canteen"), go: spoilt}
        - {say: Draw the caps and crimp them dead., check: traps +20, go: spoilt, fail: cap}
        - Leave it, and find something wet.
    cap:
      say: One cap goes off between your fingers. The other fifty-nine consider it. There was a tub of mash by the still, back in the stokehole.
      do: 'hurt(min(7, stat("hit_points") - wounds() - 1))'
      replies: *spoil
    spoilt:
      say: It is now sixty sticks of expensive sawdust.
      do: |
        vars.powder_spoilt = True
        experience(200)
        if not vars.muster:
          quest("The Volunteers", "The dynamite is spoilt. " + ("What is left is the works well, by the kilns." if vars.bolts else "The rifles' bolts are in a cage in the gallery. Stroud keeps its key in his office."))
    porridge: You could not blow your nose with it.
