# Corporal Bryony Furlong, who keeps the Brickworks' gate and comes along with a player who joins.
format: 1
dialogues:
  volunteer:
    hello:
      say: Halt. Friend or foe? You have to say friend, there's no drill for the other. Corporal Furlong. Colonel's by the flag, stores on the right, and don't go in the pit.
      instead:
        - {if: vars.town_blood and vars.bryony_along, go: blood}
        - {if: vars.bryony_along, go: along}
        - {if: vars.met_bryony, go: gate}
      do: vars.met_bryony = True
      replies: &gate_topics
        - &sunday {say: "Who had the gate on Sunday night?", if: started("Mile Forty") and not vars.culvert, go: sunday}
        - {say: "Are you Amos Furlong's daughter?", once: true, go: father}
        - {say: "Can this lot fight?", go: lot}
        - Friend.
    gate: {say: Halt. Oh. Go on then., replies: *gate_topics}
    sunday:
      say: Me. By myself, whatever the board says. Nobody passed, but there's gaps in that wall you could drive a plough through. Hanne Brack was round the tents till dawn with a lantern, calling for someone. And the ground was singing, in Tull's voice.
      do: |
        vars.clue_alone = True
        note("Corporal Furlong stood the gate alone on Sunday night. She saw Hanne Brack searching the tents until dawn, and heard Tull singing underground.")
      replies: [{say: Something else., go: hello}, Thank you.]
    father: {say: I hoed that maize for forty days and watched it die in rows. At least here the rows answer back., replies: *gate_topics}
    lot: {say: They can form fours. If the Tally come at us in fours we're laughing. The real rifles are under the kilns till the day., replies: *gate_topics}

    along:
      say: Corporal Furlong, present. Boots dry, powder dry, everything dry.
      instead:
        - {if: vars.water == "town", go: after_town}
        - {if: vars.water == "camp", go: after_camp}
        - {if: vars.water == "halves", go: after_halves}
        - {if: vars.water == "reserve", go: after_reserve}
        - {if: vars.tally_blood, go: blooded}
        - {if: vars.muster == "blood", go: colonel_dead}
        - {if: 'vars.culvert in ("exposed", "confessed")', go: colonel_fallen}
        - {if: vars.muster and vars.muster != "joined", go: disbanded}
        - {if: in_party("ferrin"), go: with_ferrin}
      replies: &topics
        - {say: Fall in., if: not in_party("volunteer"), do: recruit("volunteer")}
        - {say: "What do you make of Ferrin?", if: in_party("ferrin"), go: ferrin}
        - {say: "How would you take the Headworks?", if: not vars.water, go: plan}
        - {say: "Who should get the water?", if: not vars.water, go: view}
        - *sunday
        - {say: Fall out and wait here., if: in_party("volunteer"), do: dismiss("volunteer")}
        - Carry on.
    with_ferrin: {say: "Present. So's the enemy. She's been showing me how to walk quietly, and I don't know who to report it to.", replies: *topics}
    ferrin:
      say: I threw a turnip over the wall in January. At night, so nobody'd see. I asked her did anyone get it. She said it broke a man's nose, and they made it last three days.
      instead: [{if: vars.tally_blood, go: ferrin_after}]
      replies: *topics
    ferrin_after: {say: She says their names afterwards. Not at me. I wish she'd do it at me., replies: *topics}
    plan: {say: "Like thinning carrots. One at a time, and don't look at the whole row. That's the Colonel's plan too, but his has a bugle.", replies: *topics}
    view: {say: Us. I've a dad and nine acres. I know they've got dads. I've decided not to know it till after., replies: *topics}
    blooded: {say: "The straw ones don't say anything. Nobody told us they'd say things. I'm all right. Which way?", replies: *topics}
    colonel_dead: {say: I'm coming because somebody from Tallow should see what you do next. It's not the same as liking you., replies: *topics}
    colonel_fallen: {say: I sewed those epaulettes on straight for him. I'm keeping the stripe. I did earn the stripe., replies: *topics}
    disbanded: {say: So I'm the whole army. It does make the roll call quicker., replies: *topics}
    after_town: {say: We won. I thought there'd be a feeling. Dad'll want the ditches cleared., replies: *topics}
    after_camp: {say: I carried your spare rounds. I keep coming back to that. I carried them all the way there., replies: *topics}
    after_halves: {say: "Four and a half acres, then. I'll tell Dad to pick the half with fewer stones.", replies: *topics}
    after_reserve: {say: Nine harvests. I'll be twenty-eight. Somebody'll be drilling my kids with brooms., replies: *topics}
    blood:
      say: That was Tallow blood. I was at school with it. Find yourself another corporal.
      do: |
        if in_party("volunteer"):
          dismiss("volunteer")
