# Number Two Lift: its machinery, and what can be read there.
#   vars.lift_lamps, lift_pump, lift_hoist, lift_doors  the circuit is live; two can be, or three once vars.lift_tuned
#   vars.lift_waders  "loose", "herded" into the screen room, or "penned" there; vars.lift_pinned keeps its shutter down
# HOIST and DOORS open the sump. LAMPS and DOORS herd the waders, and cutting DOORS pens them. PUMP clears the way to the pin,
# then with HOIST frees the shift, and with DOORS opens the stores. Both boards are on the near side of all that they can close.
format: 1
objects:
  lift_drift: {like: sand_drift, name: sand drift, description: It came in through a keyhole.}
  lift_headframe: {like: headframe, name: headframe, description: A skip of spoil hangs from it. It has hung there since the Factor did her sum.}
  lift_cart: {like: ore_cart, name: spoil cart, description: It holds a day's wages in sand.}
  lift_pillar: {like: pillar, name: pillar, description: It was meant to hold up a roof. It is holding up a dune.}
  lift_bones: {like: seated_bones, name: the last switchman, description: He stayed to hand over to the next shift.}
  lift_glow: {hidden: true, blocks: false, blocks_shots: false, description: A light.}
  lift_pilot: {like: lift_glow, light: {radius: 2, intensity: 100, color: "#60ff80"}}

  company_key: {like: key, name: Company key, description: It fits everything that the Company has locked. There is a deposit on it., value: 0}
  company_book:
    like: ledger
    name: Company book
    description: The only record of what the diggers owe. Dagny Roke would like to see it, briefly.
    value: 0
    on_read: |
      vars.lift_read_book = True
      message("Forty pages of cups, and none is ever crossed off. At the back, under CARRIAGE OF WATER TO SITE, one entry in two years: 'Hose, 60 ft.'")
      note("The Company's book at Number Two Lift shows no water ever carried to the site: only sixty feet of hose.")
  rivet_gun:
    like: shotgun
    name: rivet gun
    description: For joining one thing permanently to another. It takes pistol rounds, and is not fussy about the things.
    weight: 11
    value: 420
    weapon:
      skill: big_guns
      damage: [12, 20]
      strength: 5
      accurate: true
      piercing: true
      heavy: true
      caliber: pistol
      capacity: 5
      attacks: [{kind: single, cost: 5, range: 7}]

  lift_articles:
    like: notice_board
    name: Articles of Hire
    description: Nine clauses, behind wire, so that nobody can improve them.
    on_use: &articles |
      vars.lift_articles = True
      message("'3. The Hand shall pay for all water CARRIED TO THE SITE by the Company, at one scrip the cup.'")
      message("'6. The Company is not liable for the ground. 9. Any sum wrongly charged shall be repaid twofold, on demand, in cash or in kind.'")
      note("The Company's Articles of Hire. Three: diggers pay for water carried to the site. Six: it is not liable for the ground. Nine: wrong charges are repaid twofold, in cash or kind.")
    on_look: *articles
  lift_tanker:
    like: tanker
    name: Company tanker
    description: FAIRWEATHER. NINETY MILES, FRESH WEEKLY.
    on_use: &tanker |
      vars.lift_tanker = True
      message("The tank is full and cold. The wheels are sunk to the hubs, and a bush has grown up through the front axle.")
      note("The Company's tanker is supposed to fetch water every week. A bush has grown through its axle.")
    on_look: *tanker
  lift_winch:
    like: winch
    name: skip winch
    description: One pawl holds the skip up. The guard by the shaft is standing under it.
    dialogue: lift_winch
  lift_runaway:
    like: lift_cart
    name: chocked cart
    description: Loaded, and pointing down the yard at a wall made of tin.
    on_use: |
      vars.lift_cart_gone = True
      vars.lift_lured = "cart"
      sound("gate")
      message("You ease out the chock. The cart crosses the yard with gathering confidence.")
      say("lift_picket_far", "Not again. That comes out of my wages.")
      walk("lift_picket_far", 8, 20)
      experience(50)
  lift_bolts:
    like: rocks
    name: heap of old bolts
    description: Each is the size of an egg. Thrown well, one would ring on the far wall.
    on_use: |
      if not angry("lift_picket_far") or dead("lift_picket_far"):
        message("There is nobody left to distract.")
      elif roll(100) <= skill("throwing") + 25 + 15 * vars.lift_throws:
        vars.lift_lured = "bolt"
        sound("ricochet")
        message("It rings off the tin at the far side of the yard.")
        say("lift_picket_far", "Who's that? Stand still and be worth five scrip.")
        walk("lift_picket_far", 8, 20)
      else:
        vars.lift_throws += 1
        message("It drops short, in soft sand. You have the range better now.")
        say("lift_picket_far", "Was that you, Sid?")

  lift_generator:
    like: generator
    name: station generator
    description: It was built to carry four circuits. Somebody good at Repair might get it back to three.
    on_use: |
      if vars.lift_running:
        message("It is doing its best.")
      elif vars.lift_handle:
        vars.lift_running = True
        sound("metal_door_open")
        experience(50)
        message("It catches on the ninth swing. The board wakes: DOORS, HOIST, PUMP, LAMPS.")
        quest("A spare motor", "The generator will carry two of its four circuits. The way to the sump is through the bulkhead. There is a shift log in the mess.")
      else:
        message("The starting handle is gone. In chalk: 'Put it where no digger can afford to go. G.' Repair might do without.")
        quest("A spare motor", "The generator's starting handle is hidden on the switch floor, 'where no digger can afford to go'. Gudgeon would know, and so might the shift log in the mess.")
    on_skill: |
      if used != "repair" or vars.lift_tuned:
        message("You learn that it is a generator.")
      elif skill("repair") < 35:
        message("It is beyond you. It would take 35% in Repair.")
      elif passed:
        vars.lift_running = True
        vars.lift_tuned = True
        experience(100)
        message("You free the governor and roll it over on the flywheel. It runs, and will carry three circuits.")
        quest("A spare motor", "The generator will carry three of its four circuits. The way to the sump is through the bulkhead. There is a shift log in the mess.")
      else:
        message("It kicks.")
        hurt(min(2, stat("hit_points") - wounds() - 1))
  lift_breaker:
    like: breaker_panel
    on_use: |
      circuit = this.split("_")[-1]
      live = {"lamps": vars.lift_lamps, "pump": vars.lift_pump, "hoist": vars.lift_hoist, "doors": vars.lift_doors}
      on = not live[circuit]
      if not vars.lift_running:
        message("Nothing. The generator is not running.")
      elif on and len([c for c in live if live[c]]) >= 2 + vars.lift_tuned:
        sound("refuse")
        say(this, "OVERLOAD")
        message("The generator groans, and the breaker jumps back. Switch off %s first." % " or ".join([c.upper() for c in live if live[c]]))
      else:
        live[circuit] = on
        vars.lift_lamps, vars.lift_pump, vars.lift_hoist, vars.lift_doors = live["lamps"], live["pump"], live["hoist"], live["doors"]
        sound("switch")
        say(this, circuit.upper() + (" ON" if on else " OFF"))
        message({
          "lamps": ["The lamps die.", "Lamps come on, on both floors."],
          "pump": ["In the sump, sand slides back over the causeway.", "In the sump, the pump sucks the causeway clear."],
          "hoist": ["The chains go slack.", "The hoist takes up its chains."],
          "doors": ["Doors drop and lock.", "The bulkhead, the stores cage and the screen room are unbolted."],
        }[circuit][int(on)] + " Live: %s." % (", ".join([c.upper() for c in live if live[c]]) or "nothing"))
        if circuit == "doors":
          for door in ["lift_cage"] + ([] if vars.lift_casing else ["lift_bulkhead"]) + ([] if vars.lift_pinned else ["lift_shutter"]):
            if on:
              unlock(door)
              open(door)
            else:
              shut(door)
              lock(door)
        was = vars.lift_waders or "loose"
        if live["doors"] and not vars.lift_pinned:
          now = "herded" if live["lamps"] else "loose"
        else:
          now = "loose" if was == "loose" else "penned"
        if not (dead("lift_wader1") and dead("lift_wader2") and dead("lift_wader3")):
          vars.lift_waders = now
          if now == "loose" and was != now:
            message("With the shutter up and the hall dark, the waders stalk out of the screen room.")
          elif now == "loose" and circuit == "lamps" and on and vars.lift_sump:
            sound("screech")
            message("The waders scream at the light, and run at the screen room. Its shutter is down.")
          elif now == "herded" and was != now:
            sound("screech")
            message("In the sump, long legs bolt from the light, into the dark of the screen room.")
          elif now == "penned" and was != now:
            message("The shutter drops behind the waders. It will lift again with DOORS, unless it is pinned.")
            if not vars.lift_penned_once:
              vars.lift_penned_once = True
              experience(150)
          elif now == "penned" and circuit == "doors" and on:
            message("The shutter strains at its pin, and stays down.")
          if now == "loose":
            for n, column, row in [(1, 35, 25), (2, 34, 27), (3, 36, 28)] if live["lamps"] else [(1, 42, 17), (2, 41, 26), (3, 48, 24)]:
              walk("lift_wader%d" % n, column, row)
  lamps_breaker: {like: lift_breaker, name: LAMPS breaker, description: "LAMPS, both floors. The handle is worn bright."}
  pump_breaker: {like: lift_breaker, name: PUMP breaker, description: "SAND PUMP, sump causeway. Underneath: 'It comes straight back.'"}
  hoist_breaker: {like: lift_breaker, name: HOIST breaker, description: "HOIST, both floors. It gives power to the chains. Somebody still has to hook them on."}
  doors_breaker: {like: lift_breaker, name: DOORS breaker, description: "DOORS: bulkhead, stores, screen room. Underneath: 'And HIM.'"}
  lift_casing:
    like: filter_tank
    name: fallen tank
    description: It has come down squarely on the sump hatch. A hoist chain dangles beside it.
    on_use: |
      if vars.lift_hoist:
        vars.lift_casing = True
        unlock("lift_bulkhead")
        open("lift_bulkhead")
        sound("gate")
        experience(100)
        message("You hook on. The tank swings off the hatch, and into the bulkhead's motor. That door will not shut again.")
      else:
        message("Two tons. The chain would lift it, if the HOIST were live.")
  lift_pin:
    like: hydrant
    name: shutter pin
    description: A steel pin as thick as a wrist, in a cast housing. Pushed home, it holds the shutter down whatever the board says.
    on_use: |
      if vars.lift_doors:
        message("It will not move while DOORS is live.")
      elif vars.lift_pinned:
        vars.lift_pinned = False
        message("You draw the pin. The shutter will lift when DOORS is next switched on.")
      else:
        vars.lift_pinned = True
        sound("metal_door_shut")
        say(this, "Clunk.")
        message("You push the pin home. DOORS will not lift this shutter now.")
  lift_motor_case:
    like: crate_stack
    name: motor case
    description: "MOTOR, VALVE, SPARE. QTY 1. DO NOT ISSUE: LAST ONE."
    on_use: |
      if vars.lift_fetched:
        message("Straw, in the shape of a motor.")
      else:
        vars.lift_fetched = True
        give("valve_motor")
        experience(150)
        message("Two towns' water, and it is the size of a loaf.")
        if vars.lift_blood:
          quest("A spare motor", "I have the motor, and must get it to the road. Any pickets that I left alive will be waiting at the main shaft.")
        elif vars.lift_terms:
          quest("A spare motor", "I have the motor, and the Factor's leave to carry it out to the road.")
        else:
          quest("A spare motor", "I have the motor, and must get it to the road. Lacey searches everyone at the gate, unless the Factor agrees. The air shaft, in the mess, comes out behind the pickets.")

  storeman:
    like: headworks_gun
    name: The Storeman
    description: It has kept the stores safe from the staff for a hundred years.
    combat:
      team: storeman
      experience: 100
      taunts: [No requisition has been received.]
      weapon: {skill: small_guns, damage: [4, 8], attacks: [{kind: single, cost: 5, range: 14}]}
    character:
      stats: {strength: 4, perception: 4, endurance: 4, charisma: 1, intelligence: 1, agility: 4, luck: 1}
      modifiers: {small_guns: 40, damage_threshold: 3, damage_resistance: 20, electrical_resistance: -50}
  storeman_asleep:
    like: sentry_gun
    name: The Storeman
    description: It needs DOORS to wake and LAMPS to see. Science might retire it.
    on_use: say(this, "Who is that? Put the light on." if vars.lift_doors and not vars.lift_storeman_off else "...")
    on_skill: |
      if vars.lift_storeman_off:
        message("It is waiting for stocktaking to end.")
      elif used == "science" and passed:
        vars.lift_storeman_off = True
        experience(50)
        message("You tell it that stocktaking has begun. It will wait.")
      else:
        message("It asks for a requisition. There are other menus to try." if used == "science" else "It is in perfect order, which is the trouble. This wants Science.")
  wader:
    like: strider
    name: sump wader
    description: A strider whose people came in out of the sun some generations ago. The eyes are as big as saucers.
    combat:
      team: waders
      hostile: true
      experience: 70
      flees: 0
      weapon: {skill: unarmed, damage: [2, 3], attacks: [{kind: punch, cost: 4, range: 2}]}
    character:
      stats: {strength: 5, perception: 4, endurance: 4, charisma: 1, intelligence: 1, agility: 7, luck: 1}
      modifiers: {hit_points: -8, melee_damage: 3, unarmed: 5, fire_resistance: -50}
    light: {radius: 2, intensity: 45, color: "#d0e0ff"}
    on_look: |
      if skill("outdoorsman") >= 35:
        message("No eyelids. Light the hall and leave them a dark room open, and they will be in it in seconds.")
  penned_wader:
    like: wader
    name: sump wader
    description: It is pretending to be a pipe.
    light: {radius: 1, intensity: 20}
    combat: {team: penned_waders, hostile: false, experience: 0}
  lift_log:
    like: table
    name: shift log
    description: It is chained to the table. The last pages are in a newer pencil.
    dialogue: lift_log

dialogues:
  lift_winch:
    hello:
      say: The pawl is the size of a thumb. Knock it out, and half a ton of spoil comes down on the guard by the shaft. His friends would notice.
      instead: [{if: 'vars.lift_skip or dead("lift_shaft_gun") or angry("lift_shaft_gun")', go: idle}]
      replies:
        - say: Knock out the pawl.
          do: |
            vars.lift_skip = True
            sound("explosion")
            message("He has time to notice the shade getting better.")
            kill("lift_shaft_gun")
            experience(50)
        - Leave it.
    idle: Nobody is standing under the skip now. Word gets about.
  lift_log:
    hello:
      say: NUMBER TWO LIFT, SHIFT LOG. Most of it says 'Sand.' Four pages have been thumbed black.
      replies: &pages
        - {say: Read about the generator., go: generator}
        - {say: Read about the Storeman., go: storeman}
        - {say: Read about the birds., go: birds}
        - {say: Read the last entries., go: last}
        - Shut the log.
    generator:
      say: "'Generator down to two circuits. Head Office advises that we decide which two we like. Note that the causeway sands over the moment the PUMP stops, so nobody is to be funny with the board.'"
      replies: *pages
    storeman:
      say: "'Security have wired the Storeman to DOORS, so that he wakes whenever we could get at him. He has shot Pruitt. He cannot see without the LAMPS. Staff will fetch stores in the dark.'"
      do: note("Lift log. The Storeman, the gun behind the bulkhead, wakes with DOORS and sees only with LAMPS. The causeway is clear only while the PUMP runs.")
      replies: *pages
    birds:
      say: "'Birds in sump again. They run from light to any dark room that is open, and come out when it is off. Pruitt shut them in nicely, then put DOORS on for a washer. There is a PIN, Pruitt.'"
      do: note("Lift log. The waders run from the LAMPS into the screen room, if DOORS has it open. Its shutter drops when DOORS goes off, and can be pinned down by hand.")
      replies: *pages
    last:
      say: "'Sand over windows. Relief expected Tuesday.' Then, sixty years newer: 'Roof came in. Three behind it. Told to stop engine. Handle is in the bath, so she can't sell it. Gudgeon.'"
      do: |
        if not vars.lift_shift:
          quest("The night shift", "Three diggers are shut behind a fall in the sump of Number Two Lift.")
      replies: *pages
