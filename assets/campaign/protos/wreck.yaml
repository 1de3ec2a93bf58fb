# Mile Forty: the driver and the dog.
format: 1
objects:
  tobit:
    like: settler
    name: Tobit
    description: The lead driver. He is holding his side shut with one hand, and trying to look as if he always stands that way.
    recolor: {overalls: "#6c3828", shirt: "#b0a488", skin: "#8c5838"}
    portrait: kit/portraits/driver.frm
    dialogue: tobit_at_the_wreck
    combat: {team: caravan, experience: 0}
  tobit_mending:
    like: tobit
    name: Tobit
    description: His side has been sewn up by somebody who was not in a hurry.
    combat: {team: tallow}
    on_death: vars.town_blood = True
    dialogue: tobit_in_town
  lame_dog:
    like: feral_dog
    name: lame dog
    description: Three good legs and every rib. It would rather eat than fight, but it can do them in either order.
    dialogue: lame_dog
    combat: {team: lame_dog, flees: 0, experience: 60}
    character:
      stats: {strength: 3, perception: 4, endurance: 3, charisma: 1, intelligence: 2, agility: 3, luck: 2}
      modifiers: {hit_points: -11, melee_damage: 1}
  water_drum:
    like: barrel
    name: water drum
    description: Fifty gallons when it left the wells. It has split along the seam.

dialogues:
  tobit_at_the_wreck:
    hello:
      say: Culvert went, under the lead truck. That's six people and four thousand gallons, and you without a scratch. What were you, a passenger?
      instead:
        - {if: vars.tobit == "saved", go: mended}
        - {if: vars.met_tobit, go: waiting}
      do: |
        vars.met_tobit = True
        reveal("crossing")
        quest("Low water", "The water caravan is wrecked at Mile Forty. Somebody has to tell Hester Quill, the mayor of Tallow Crossing, that it is not coming.")
      replies:
        - {say: "Who was the water for?", go: tallow}
        - {say: You're bleeding., go: waiting}
        - I'm going on.
    tallow:
      say: Tallow Crossing, four hours on. Their main's been dry forty days. Find the mayor, Quill, and tell her we're not coming. Don't dress it up, she checks.
      replies:
        - {say: You're bleeding., go: waiting}
        - I'll tell her.
    waiting:
      say: It's the gear lever, some of it. There's bandages in the strongbox, back by the cart. Take the pistol too, and the wages. Nobody's going to ask for them.
      instead: [{if: 'has("bandages")', go: ready}]
      replies:
        - {say: Let me try with your shirt., check: first_aid +20, go: patched, fail: botched}
        - {say: "Where am I going?", go: tallow}
        - I'll have a look.
    ready:
      say: Those are bandages. I mention it in case you were saving them for something.
      replies:
        - {say: Hold still. (Use a bandage.), do: 'take("bandages")', go: patched}
        - {say: Your shirt will do., if: not vars.tobit_shirtless, check: first_aid +20, go: patched, fail: botched}
        - {say: I may need them myself., go: refused}
    botched:
      say: Now I'm bleeding and I've no shirt. Bandages. Strongbox. By the cart.
      do: vars.tobit_shirtless = True
      replies:
        - {say: Hold still. (Use a bandage.), if: 'has("bandages")', do: 'take("bandages")', go: patched}
        - I'll see what I can do.
    refused: You may, at that. If I'm not in Tallow by tomorrow, I'm here.
    patched:
      say: That'll hold. I'll come on behind, at the speed of a man with a hole in him. Here, my lunch. The dog up the road wants it more than I do.
      do: |
        vars.tobit = "saved"
        give("jerky", 2)
        experience(100)
        note("I patched up Tobit, the caravan's driver. He will follow me to Tallow Crossing.")
      replies: [See you in Tallow.]
    mended: Past the dog, follow the road, and ask for Quill. I'm just going to stand here until it stops being interesting.

  tobit_in_town:
    hello:
      say: Look who walks. The doctor says that I keep my insides, and he keeps my hat.
      instead:
        - {if: vars.water == "camp", go: dry}
        - {if: vars.water, go: wet}
        - {if: vars.broadcast == "caravan", go: caravan}
      replies: &tobit_topics
        - {say: "How did you get here?", if: not vars.tobit_thanked, go: thanks}
        - {say: "What do you hear in here?", go: gossip}
        - {say: "Did you see anyone at the culvert?", if: started("Mile Forty") and not vars.culvert, go: culvert}
        - {say: The culvert was sawn., if: 'vars.culvert in ("exposed", "confessed", "kept")', once: true, go: told}
        - Mind the stitches.
    culvert:
      say: I'd put it down to the knock. A tall man, running up the road at us with his arms out, and a small one being sick. Funny sort of ambush. We were seven hours late, too, so he'd had a wait.
      do: |
        vars.clue_tobit = True
        note("Tobit saw a tall man run at the trucks with his arms out, and a small one being sick. The caravan was seven hours late.")
      replies: *tobit_topics
    told: {say: "We were late because I stopped to look at a rabbit. I'd thought it was only the culvert that I had to forgive.", replies: *tobit_topics}
    dry: {say: So Tallow will be buying its water by the barrel. I am trying to look sorry., replies: *tobit_topics}
    wet: {say: Water out of a pipe. You have ruined the trade. Well done., replies: *tobit_topics}
    caravan: {say: I hear that you called another caravan. Tell them about Mile Forty. Tell them to go round., replies: *tobit_topics}
    thanks:
      say: Slowly, and bent over. Here. It is your fare back, out of my boot. We did not get you there.
      do: |
        vars.tobit_thanked = True
        give("scrip", 35)
      replies: *tobit_topics
    gossip:
      say: The sergeant comes in for something to make him sleep. So does the mayor. They take care to come on different days.
      replies: *tobit_topics

  lame_dog:
    hello:
      say: The dog has claimed the outrider, and the outrider's pack. It shows you its teeth, in case you had missed them.
      instead: [{if: vars.fed_lame_dog, go: eating}]
      replies:
        - {say: Throw it some jerky., if: 'has("jerky")', do: 'take("jerky")', go: fed}
        - say: Fight it.
          do: |
            attack(this)
            message("Click the dog to attack. Steps and blows cost action points, and Space ends your turn.")
        - Go round.
    fed:
      say: It takes the jerky off into the scrub, where nobody can change their mind.
      do: |
        vars.fed_lame_dog = True
        experience(60)
        walk(this, 60, 54)
    eating: It is busy.
