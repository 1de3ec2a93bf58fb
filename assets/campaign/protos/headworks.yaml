# The Headworks: the Tally and the Registrar. The end of "Low water" is in headworks_choice.yaml.
#   vars.admitted  the Tally have let the player in
#   vars.promise   what the player told Marsh that they would do with her key
#   vars.bypassed  the console works without the key
format: 1
objects:
  yard_key:
    like: key
    name: yard key
    description: It hangs from a fisherman's cork float.
    value: 0
  armoury_key:
    like: key
    name: armoury key
    description: The label says ASK FIRST.
    value: 0

  tally_hand:
    like: settler
    name: hand of the Tally
    description: A coast face, with thirty-one stitches in the cuff. They have been awake for most of forty days.
    recolor: {overalls: "#2c4450", shirt: "#8c9490"}
    combat:
      team: tally
      experience: 110
      flees: 0
      taunts: [Thirty-one!, Not again. Not this gate., I mended nets. I was good at it.]
    character:
      stats: {strength: 5, perception: 5, endurance: 4, charisma: 4, intelligence: 5, agility: 5, luck: 1}
      tags: [small_guns, melee_weapons]
      modifiers: {small_guns: 15, melee_weapons: 5, hit_points: 6}
    on_death: &blood |
      if in_party("ferrin") and not vars.tally_blood:
        message("Ferrin: 'I knew that one. They chose a rifle, so I'll stay. Don't ask me to like you.'")
      vars.tally_blood = True
      vars.truce = False
  # The cook, the boy and the engineer take no part in a fight.
  tally_civilian:
    like: settler
    name: Tally civilian
    combat: {team: tally_staff, experience: 10, flees: 100, pleas: [I only work here!, "Don't. Please."]}
    on_damage: attack("garrity")
    on_death: |
      vars.tally_blood = True
      vars.truce = False
      attack("garrity")

  garrity:
    like: guard
    name: Noll Garrity
    description: A ferryman in a dead policeman's armour. He still stands as if the ground might tilt.
    recolor: {uniform: "#2c4450", plates: "#807860"}
    portrait: kit/portraits/guard.frm
    dialogue: garrity
    combat: {team: tally, experience: 160, distance: 0, taunts: [I did ask nicely.]}
    character:
      stats: {strength: 6, perception: 5, endurance: 5, charisma: 4, intelligence: 5, agility: 5, luck: 1}
      tags: [small_guns]
      modifiers: {small_guns: 15, hit_points: 10}
    on_death: *blood
  bevis:
    like: tally_hand
    name: Corporal Bevis
    description: He has the only whistle in the Tally, and it has gone to his head.
    recolor: {overalls: "#2c4450", shirt: "#a89c60"}
    portrait: kit/portraits/corporal.frm
    dialogue: bevis
  marsh:
    like: scout
    name: Captain Marsh
    description: A harbour pilot's coat, buttoned to the neck. There is a child's mitten in the breast pocket.
    light: {radius: 2, intensity: 30}
    recolor: {poncho: "#283850"}
    portrait: kit/portraits/captain.frm
    dialogue: marsh
    combat: {team: tally, experience: 200, taunts: ["Thirty-two, then."]}
    character:
      stats: {strength: 5, perception: 6, endurance: 6, charisma: 7, intelligence: 7, agility: 6, luck: 1}
      tags: [small_guns]
      modifiers: {small_guns: 20, hit_points: 22}
    on_death: |
      vars.tally_blood = True
      vars.truce = False
      if not vars.water:
        quest("Low water", "Captain Marsh is dead. Her sluice key works the Registrar's console, on the lowest level of the Headworks.")
  ibby:
    like: tally_civilian
    name: Ibby
    description: She has one pot, and cooks in it as if there were fish.
    poses: kit/people/elder
    colors: {shawl: "#684848", robe: "#ac9c80", hair: "#a8a8a0", skin: "#a06848"}
    recolor: {shawl: "#38586c", robe: "#8c8878", hair: "#585048"}
    portrait: kit/portraits/fishwife.frm
    dialogue: ibby
  pim:
    like: tally_civilian
    name: Pim
    description: Sixteen, by his own account. His boots are stuffed with paper.
    poses: kit/people/wanderer
    colors: {coat: "#405454", leather: "#5c3c28"}
    recolor: {coat: "#6c7448"}
    portrait: kit/portraits/cadet.frm
    dialogue: pim
  threave:
    like: tally_civilian
    name: Threave
    description: Once the engineer of a dredger. She listens to the pipes while you talk.
    poses: kit/people/scout
    colors: {poncho: "#946c30", leather: "#68442c"}
    recolor: {poncho: "#a04c20"}
    portrait: kit/portraits/mechanic.frm
    dialogue: threave

  # Stroud lends two of these to a player who has joined him. They stay put, or they would block the gate.
  storm_volunteer:
    like: settler
    name: recruit from Tallow
    description: Nineteen, with an armband cut from a curtain. He has been sick once already.
    combat: {team: storm, experience: 0, stays: true, flees: 0, taunts: [For Tallow!, It isn't like the drill!]}
    character:
      stats: {strength: 5, perception: 5, endurance: 3, charisma: 4, intelligence: 4, agility: 5, luck: 2}
      tags: [small_guns]

  headworks_gun:
    like: sentry_gun
    name: sentry gun
    kind: person
    description: The plate says FOR YOUR SAFETY. The wall opposite says otherwise.
    light: {radius: 2, intensity: 60, color: "#ff4030"}
    combat:
      team: sentry
      hostile: true
      stays: true
      machine: true
      experience: 200
      taunts: [This area is for staff only.]
      body: {torso: housing, eyes: lens}
      weapon: {skill: small_guns, damage: [6, 11], attacks: [{kind: single, cost: 4, range: 20}]}
    character:
      stats: {strength: 5, perception: 8, endurance: 6, charisma: 1, intelligence: 1, agility: 6, luck: 1}
      modifiers: {small_guns: 30, damage_threshold: 4, damage_resistance: 30, electrical_resistance: -50}
  registrar:
    like: terminal
    name: The Registrar
    description: A screen, a grille and a slot for a key. Somebody has dusted it.
    portrait: kit/portraits/machine.frm
    dialogue: registrar
    light: {radius: 6, intensity: 90, color: "#90d0ff"}
    on_skill: |
      if vars.bypassed or vars.water:
        message("The Registrar asks you to replace the cover when you have finished.")
      elif skill(used) < 25:
        message("You cannot even find the screws. It would take 25% in Science or Repair.")
      elif passed or skill(used) + 15 * vars.slot_shocks >= 70:
        vars.bypassed = True
        experience(300)
        message("You bridge two contacts behind the key slot." if used == "repair" else "You enter yourself on the roster as duty engineer.")
        say(this, "Key accepted. It is an unusual shape.")
      else:
        vars.slot_shocks += 1
        message("That contact was live. It is one fewer to try.")
        say(this, "That was not the key. Do try again.")
        hurt(3)

dialogues:
  garrity:
    hello:
      say: That's near enough. This is a gate, and it's shut. We learned how from experts.
      instead:
        - {if: vars.water, go: after}
        - {if: vars.admitted, go: again}
      replies: &at_the_gate
        - {say: Mother Ansa gave me this token., if: has("ansa_token"), go: token}
        - {say: I'm the fitter. Your pump is about to seize., if: not vars.garrity_wary, check: speech -40, go: fooled, fail: not_fooled}
        - {say: Ferrin will vouch for me., if: in_party("ferrin"), go: ferrin}
        - {say: "Who are you people?", go: who}
        - {say: "What would get me in?", go: how}
        - {say: "Open it, or I will.", go: force}
        - I'll go.
    who:
      say: The Tally. Three hundred of us knocked at Tallow Crossing last winter, and two hundred and sixty-nine walked away. We keep the difference.
      do: vars.knows_gate = True
      replies: *at_the_gate
    how:
      say: Mother Ansa's say-so. She's in Lastditch, at the end of the east main. Be some use to her and she might give it.
      do: |
        reveal("camp")
        quest("Low water", "The guard at the Headworks will admit anyone who has a token from Mother Ansa, in Lastditch.")
      replies: *at_the_gate
    ferrin:
      say: Ferrin once vouched for a goat. I'm glad she's out, and I'll remember who did it. Tell that to Mother Ansa, and bring me her token.
      do: reveal("camp")
      replies: *at_the_gate
    not_fooled:
      say: We had a fitter. He went down the Seep, and he had dirtier hands than that.
      do: |
        reveal("seep")
        vars.garrity_wary = True
      replies: *at_the_gate
    token:
      say: That's her front door key. I ate at that house. Go in, then. The Captain's two floors down, past the filters.
      do: &admit |
        vars.admitted = True
        calm("garrity")
        unlock("yard_gate")
        experience(150)
        if not vars.water:
          quest("Low water", "I am inside the Headworks. Captain Marsh has the sluice key, in her office off the filter hall, two floors down.")
    fooled:
      say: It has been making a noise. All right. Report to the Captain, two floors down, and if you're lying, do it to her.
      do: *admit
    force:
      say: I've been on your side of one of these, so I'll say it once. There's nine of us armed, and none has anywhere else to be.
      replies:
        - say: Then draw.
          do: |
            unlock("yard_gate")
            open("yard_gate")
            vars.stormed = True
            attack("garrity")
        - Not today.
    again: Two floors down, past the filters. Wipe your feet. We've water to spare for floors now.
    after:
      say: Half, they tell me. I've been on half of one thing or another since the sea came in. Mind how you go.
      instead:
        - {if: vars.water == "town", go: after_town}
        - {if: vars.water == "camp", go: after_camp}
        - {if: vars.water == "reserve", go: after_reserve}
    after_town: The east main's stopped. I'm guarding a gate with nothing behind it. Walk on, before I think about who did that.
    after_camp: All ours, and locked in. I thought I'd feel it more. There were kids on Tallow's wall, you know. One threw us a turnip.
    after_reserve: Hear it in the pipes? Nine years. I'll be sixty. I'd hoped to be dead first.

  ibby:
    hello:
      say: Sit or don't. It's barley. It was barley yesterday, and I have a feeling about tomorrow.
      instead:
        - {if: vars.tally_blood, go: blood}
        - {if: vars.water, go: after}
      replies: &ibby
        - {say: I could eat., if: vars.barley_day != day(), go: fed}
        - {say: Tell me about the Captain., go: captain}
        - {say: "How long can you hold this place?", go: hold}
        - {say: The fever in Lastditch has broken., if: vars.fever and not vars.ibby_thanked, go: fever}
        - I'll leave you to it.
    fed:
      say: There. Nobody gets turned away from this pot. It's the only politics I have.
      do: |
        heal(8)
        vars.barley_day = day()
      replies: *ibby
    captain:
      say: She piloted ships in. Never lost one. Then she brought three hundred of us across the salt to a town she'd heard was decent, and her Davit was the last to go.
      do: vars.knows_gate = True
      replies:
        - {say: "How do I talk to her?", go: advice}
        - I see.
    advice:
      say: Don't tell her you understand. Don't tell her what he'd have wanted. He was nine, he wanted a dog.
      replies: *ibby
    hold:
      say: For ever, she says. They sleep four hours and cry in the washroom with the tap on. At least there's a tap.
      replies: *ibby
    fever:
      say: My sister's there. Here, I was saving this for when one of these fools got shot.
      do: |
        give("first_aid_kit")
        vars.ibby_thanked = True
      replies: *ibby
    blood: I laid the table before you came. Tell me how many bowls to put back, and then get out of my kitchen.
    after: I felt the pipes change. Don't tell me. I'll know by what I'm asked to cook, or pack.

  pim:
    hello:
      say: I'm not asleep. I'm off watch. They took my gun away because I kept dropping it.
      instead:
        - {if: vars.tally_blood, go: blood}
        - {if: vars.water, go: after}
      replies: &pim
        - {say: "What's on the bottom floor?", go: below}
        - {say: "Why did you join?", go: why}
        - {say: "Did you hear Kettle Relay?", if: vars.broadcast == "names", go: names}
        - Get some sleep.
    below:
      say: The pump, and the Registrar, and a gun that isn't ours. It minds the Captain's key and a fitter's pass. Threave says you could argue with its terminal, if you'd had schooling.
      replies: *pim
    why:
      say: My dad was number twelve. Only, my friend Wren went under Tallow's wall one night and never came back, and she's not in the thirty-one. So somebody in there... I don't know.
      replies:
        - {say: Wren is alive. Tallow's cook hid her., if: vars.measure, once: true, go: wren}
        - I don't know either.
    wren:
      say: In Tallow? And we've shut off her... Tell the Captain. Please. She doesn't listen to me.
      do: |
        vars.heard_of_wren = True
        experience(100)
    names:
      say: They said his name right. Nobody inland says it right.
      replies: *pim
    blood: I haven't got a gun. They took it off me. I haven't got one. Look.
    after: Is it over? Nobody tells me. Can I take the boots off?

  bevis:
    hello:
      say: Stand still! That hatch goes down, and nobody went down it. So what are you doing coming up?
      instead: [{if: vars.admitted, go: known}]
      replies:
        - {say: I came through the Seep. Take me to Marsh., go: taken}
        - {say: Leaving., do: go("filter_down")}
        - {say: Coming through you., do: attack("bevis")}
    taken:
      say: Past the ironbacks? On purpose? Her office is the far door. Walk where I can see you.
      do: *admit
    known: Captain's through the far door. Don't spit in the beds, people drink that.

  threave:
    hello:
      say: Quiet a moment. Number three's knocking. No, that's you. What?
      instead:
        - {if: vars.tally_blood, go: blood}
        - {if: vars.water, go: after}
      replies: &threave
        - {say: "Is there enough water for both places?", go: enough}
        - {say: I stopped the leak in the Seep., if: vars.leak and not vars.threave_paid, go: thanks}
        - {say: I found your fitter. He's dead., if: vars.found_fitch and not vars.fitch_mourned, go: fitch}
        - {say: "Can the Registrar be worked without the key?", go: bypass}
        - {say: "What happened to the valve motor?", if: not vars.lodged, go: motor}
        - Carry on.
    enough:
      say: Pump lifts forty gallons a minute. Each place wants twenty-two. And nine go out of a crack in the Seep before anyone gets a drop. I sent Fitch to see to it three weeks ago.
      instead: [{if: vars.leak, go: nearly}]
      do: |
        reveal("seep")
        quest("Nine gallons a minute", "Threave, at the Headworks, says that the main leaks in the Seep. Her fitter went to mend it and did not come back.")
      replies: *threave
    nearly:
      say: Forty a minute, and each place wants twenty-two. So no. But it's the kind of no that nine in ten can live on. I try not to count along the table at supper.
      replies: *threave
    motor:
      say: The Captain was in a hurry, and I said it would take it. There's a spare at Number Two Lift, under the dunes. I've the drawings. I look at them in bed.
      instead: [{if: has("valve_motor"), go: spare}]
      do: |
        reveal("lift")
        if not vars.motor and not started("A spare motor"):
          quest("A spare motor", "The valve motor at the Headworks is burnt out. Threave says that there is a spare at Number Two Lift, in the dunes.")
      replies: *threave
    spare:
      say: Is that it? In the paper? Let me hold it. No, take it back, I'd only keep it. It goes in the Registrar's hopper, shaft first.
      replies: *threave
    thanks:
      say: That was you? I watched the needle come up and had to go and sit down. Take this, it's the repair budget.
      do: |
        give("scrip", 90)
        vars.threave_paid = True
      replies: *threave
    fitch:
      say: I knew. He'd never have left the job. I just liked having him late.
      do: |
        experience(75)
        vars.fitch_mourned = True
      replies: *threave
    bypass:
      say: It's a lock. Two contacts and a roster. Anyone with some Repair or Science and no fear of shocks could, which is why I've told the Captain it's impossible.
      replies: *threave
    blood: Whoever wins, the filters want raking on Thursdays. Write that down. I shan't be staying.
    after: It's set, and it won't be unset. I'd have liked to be asked. I'd have said I didn't know.
