# Granary Twelve, where the seed for "Seed corn" is got and divided.
format: 1
objects:
  nettle:
    like: elder
    name: Nettle
    description: She has lived for eleven years on top of a ton of food, and weighs about as much as her boots.
    recolor: {shawl: "#4c6038", robe: "#887858", hair: "#c8c0a8", skin: "#7c5034"}
    portrait: kit/portraits/elder.frm
    dialogue: nettle
    combat: {team: granary}
  granary_card:
    like: keycard
    name: granary pass
    description: It has been used mainly for scraping pans.
    value: 0
  granary_plate:
    like: manhole
    name: loose plate

dialogues:
  nettle:
    hello:
      say: Stop there. If you've come to eat it, go home. If you've come to plant it, wipe your feet.
      instead:
        - {if: 'has("dry_seed")', go: carrying}
        - {if: vars.water, go: water}
        - {if: vars.seed or vars.seed_divided, go: after}
        - {if: vars.nettle_trusts, go: trusted}
        - {if: vars.vent_dug, go: thanks}
      replies:
        - {say: I've come for seed., go: terms}
        - {say: "You live here?", go: lives}
        - Another time.
    lives:
      say: Came to rob it, with my husband. Then we read the label. He's by the tree, and it wasn't hunger, whatever he told people.
      replies:
        - {say: I've come for seed., go: terms}
        - I'll leave you to it.
    terms:
      say: One sack's still alive, and it's sweating, because the vent's sanded up and my back's gone. Dig that out and I'll believe you can use a shovel. It's by the grave.
      do: |
        if not done("Seed corn"):
          quest("Seed corn", "Nettle will open the strongroom of Granary Twelve if I dig out its air vent. There is a shovel by the grave.")
      replies:
        - {say: Two towns are starving. It's what you kept it for., check: speech, go: gives, fail: unmoved}
        - {say: "And if I just go down?", go: warns}
        - I'll dig.
    unmoved: Everybody's two towns. Shovel.
    warns: Then you'll meet my floor. And the door's the government's, and worse.
    thanks:
      say: I heard it draw. First breath it's had since spring.
      replies: [{say: "Now the seed?", go: gives}]
    gives:
      say: Here's the pass, and the door won't bite whoever has it. In the hall, step over anything round. Take what you like of the ironmongery, and bring the sack by me.
      do: |
        vars.nettle_trusts = True
        give("granary_card")
        experience(100)
      replies: [I will.]
    trusted: Down the hatch, along the hall, nothing round. I'm not saying it a third time.
    carrying:
      say: That's it, then. Eleven years, and it goes under one arm. There's two kinds in there, you know, and they only set if each field gets both.
      replies:
        - {say: "Can you divide it for two fields?", go: divides}
        - It's going to one place.
    divides:
      say: Red, white. Red, white. Don't talk. ...There. Two poor harvests, and then two good ones, if nobody's a fool.
      do: &divide |
        take("dry_seed")
        give("half_seed", 2)
        vars.seed_divided = True
        pass_time(60)
        experience(100)
        quest("Seed corn", "The seed is divided: half for Tallow Crossing's farmer, and half for Lastditch's gardener.")
    after: I keep getting up in the night to check on it. I may go and look at it growing. I may have a meal.
    water:
      say: So somebody's got water. It won't last, it never does. That's what the seed is for.
      replies:
        - {say: I've come for it., if: not vars.nettle_trusts and not vars.vent_dug and not vars.found_seed, go: terms}
        - {say: I dug out your vent., if: not vars.nettle_trusts and vars.vent_dug, go: gives}
        - Keep well.

  granary_table:
    hello:
      say: A sorting table, with a rim. The chart over it shows two kinds of kernel, and has faded until they are the same.
      replies:
        - {say: Sort the seed into two lots., if: 'has("dry_seed") and skill("outdoorsman") >= 40', go: sorted}
        - {say: Try to sort the seed into two lots., if: 'has("dry_seed") and skill("outdoorsman") < 40', check: outdoorsman +20, go: sorted, fail: muddled}
        - Leave it.
    sorted:
      say: One kind has a dent in the crown. You see that each lot gets its share of both.
      do: *divide
    muddled: They all look like maize. Nettle would know.
