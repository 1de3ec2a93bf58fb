# The Seep: the leak, the fungus and the ironbacks.
format: 1
objects:
  fitters_pass:
    like: keycard
    name: fitter's pass
    description: MESA WATER DISTRICT, MAINTENANCE. The sentry gun at the Headworks respects it.
    value: 0
  fitters_notes:
    like: ledger
    name: Fitch's job book
    description: Swollen with damp, and written in carpenter's pencil.
    weight: 0
    value: 0
    on_read: |
      message("'Crack in main, 9 gal/min. Wants a clamp. Could be packed by hand, by someone good. Could drop the roof on it, by someone stupid.'")
      message("'Ironbacks between me and home. Near blind: creep by along the wall. Will leave anything for food on the flat rock. Had no food. They have my coat and pass.'")
      note("The dead fitter's book: the ironbacks in the Seep can be crept past, or lured off with food on the flat rock. His pass for the sentry gun is in their nest. The grate beyond leads into the Headworks.")

  ripe_fungus:
    like: glow_fungus
    name: ripe seep fungus
    description: Fat, bright and ready to burst. An outdoorsman would know which end to hold.
    light: {radius: 6, intensity: 100, color: "#a0ffb0"}
    on_use: |
      if vars.fungus_day == day():
        message("The rest will not be ripe until tomorrow.")
      else:
        vars.fungus_day = day()
        give("seep_fungus")
        if roll(100) > skill("outdoorsman") + 20:
          message("You fill a jar. One cap bursts in your face.")
          poison(6)
        else:
          message("You fill a jar, holding your breath.")

  leaking_main:
    like: water_main
    name: cracked main
    description: A crack as long as your arm. It wants a pipe clamp, or Repair, or a great deal of rock on top of it.
    on_use: |
      quest("Nine gallons a minute", "The main is cracked in the Seep. A pipe clamp would close it; so might Repair, or dynamite.")
    dialogue: leaking_main
    on_item:
      pipe_clamp: &clamp |
        take("pipe_clamp")
        pass_time(30)
        vars.leak = "clamped"
        experience(400)
        message("Four bolts. The cave goes quiet, a drip at a time.")
        complete("Nine gallons a minute", "I closed the crack in the Seep with a pipe clamp.")
      dynamite: &blast |
        take("dynamite")
        sound("explosion")
        vars.leak = "blasted"
        experience(300)
        irradiate(40)
        message("Ten tons of wet clay come down on the crack, and stay there. The dust tastes of coins.")
        complete("Nine gallons a minute", "I brought the roof of the Seep down on the crack. It holds.")
    on_skill: |
      if used != "repair":
        message("You make it nine gallons a minute, near enough. Knowing does not help.")
      elif skill("repair") < (20 if has("toolkit") else 40):
        message("It is beyond you. It would take 40% in Repair, or 20% and a toolkit.")
      elif passed:
        vars.leak = "mended"
        experience(500)
        message("You drive in wedges, pack them with lead and bind the lot with wire. It holds.")
        complete("Nine gallons a minute", "I mended the crack in the Seep by hand.")
      else:
        irradiate(15)
        message("The packing blows out, and sits you down in the warm mud.")

  seep_ironback:
    like: ironback
    name: ironback sow
    description: Bullets mostly annoy her. The fitter's arc cutter would not notice the shell.
    combat: {hostile: true, experience: 200}
  young_ironback:
    like: ironback
    name: yearling ironback
    description: Full size, but the shell is still soft at the edges.
    combat: {hostile: true, experience: 120}
    character:
      stats: {strength: 6, perception: 3, endurance: 5, charisma: 1, intelligence: 1, agility: 3, luck: 3}
      modifiers: {melee_damage: 2, armor_class: 5, damage_threshold: 2, damage_resistance: 15}
  feeding_rock:
    like: boulder
    name: flat rock
    description: Licked smooth. Food left here would bring the ironbacks off their nest.
    on_use: &feed |
      food = [item for item in ["corn", "jerky", "canned_food"] if has(item)]
      if vars.ironbacks_fed or (dead("sow") and dead("yearling")):
        message("Nothing here is hungry.")
      elif not food:
        message("You have no corn, jerky or canned food to leave.")
      else:
        take(food[0])
        vars.ironbacks_fed = True
        calm("sow")
        walk("sow", 68, 30)
        walk("yearling", 68, 25)
        experience(200)
        message("You smear it well into the cracks. Two shells lift, and start this way. It will take them days.")
    on_item: {corn: *feed, jerky: *feed, canned_food: *feed}

dialogues:
  leaking_main:
    hello:
      say: The water is cold enough to hurt. A pipe clamp would stop it. So might Repair, or dynamite in the clay overhead.
      replies:
        - {say: Bolt the clamp on., if: has("pipe_clamp"), do: *clamp}
        - {say: Bring the roof down., if: has("dynamite"), do: *blast}
        - Leave it running.
