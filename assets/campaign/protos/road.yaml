# Those who are met between places. An encounter's map starts fresh, so variables remember what has been had from it.
format: 1
objects:
  pack_dog:
    like: feral_dog
    name: wild dog
    description: Somebody's, once. There is a groove in its neck where the collar was.
    combat: {team: pack, hostile: true}
    on_death: vars.pack_kills += 1
    character:
      stats: {strength: 3, perception: 4, endurance: 3, charisma: 1, intelligence: 2, agility: 7, luck: 4}
      modifiers: {hit_points: -10, melee_damage: 3, unarmed: 5}
  road_robber:
    like: raider
    combat: {team: robbers, experience: 100, flees: 35, taunts: [This wasn't my idea.], pleas: [We only started Tuesday!]}
    character:
      stats: {strength: 5, perception: 4, endurance: 3, charisma: 4, intelligence: 4, agility: 5, luck: 3}
      modifiers: {hit_points: -6, melee_weapons: 10}
    on_damage: vars.robbers = "fought"
    on_death: vars.robbers = "fought"
    on_skill: |
      if used == "steal" and passed:
        vars.robbers = "robbed"
  road_pedlar:
    like: settler
    name: Ibbot
    description: He pulls the cart himself. He had a mule, and got a good price.
    recolor: {overalls: "#4c3c48", shirt: "#a89058", skin: "#8c5838"}
    portrait: kit/portraits/pedlar.frm
    dialogue: road_pedlar
    combat: {team: pedlar}
    on_damage: vars.pedlar_gone = True
    on_death: vars.pedlar_gone = True
    on_skill: |
      if used == "steal":
        vars.pedlar_gone = True

dialogues:
  road_robbers:
    hello:
      say: This is a robbery. Ten scrip. We did ask for everything, at first, but people argued.
      instead:
        - {if: vars.robbers == "paid", go: customer}
        - {if: 'vars.robbers in ("bluffed", "robbed")', go: leaving}
      replies:
        - {say: Here's ten., if: 'has("scrip", 10)', do: 'take("scrip", 10)', go: paid}
        - {say: I'm the scout. The other twelve are behind me., check: speech +10, go: bluffed, fail: unconvinced}
        - {say: I cleared the Tollhouse. Ask around., if: vars.toll == "blood", go: bluffed}
        - {say: Come and take it., do: attack(this)}
        - I'll go the long way round.
    unconvinced:
      say: You can see nine miles from here. It's why we picked it.
      replies:
        - {say: "Ten, then.", if: 'has("scrip", 10)', do: 'take("scrip", 10)', go: paid}
        - {say: Come and take it., do: attack(this)}
        - I'll go the long way round.
    paid:
      say: That covers you for the year. And a word, as you're a customer. There's a granary south of Tallow that looks easy. Lem had ten toes when we went in.
      do: |
        vars.robbers = "paid"
        reveal("granary")
        experience(50)
      replies: &custom
        - {say: "Anything to sell?", barter: true, markup: -10}
        - Good luck with it.
    customer:
      say: It's all right, Lem, this one's been robbed.
      replies: *custom
    bluffed:
      say: We were just packing up. The box was here when we came. Lem, leave the kettle.
      do: |
        vars.robbers = "bluffed"
        experience(150)
        unlock("takings")
        walk("sukey", 12, 28)
        walk("lem", 12, 30)
    leaving: We're going into something else. Bees, possibly.

  road_pedlar:
    hello:
      say: Ibbot. Needles, rounds and news. The news is free, and you'll see why.
      instead: [{if: hour() < 6 or hour() > 19, go: night}]
      replies: &counter
        - {say: Show me the cart., barter: true, markup: 15}
        - {say: "What's the news?", go: news}
        - {say: "Anywhere worth the walk?", go: places, if: not vars.broadcast}
        - Safe road.
    night:
      say: Come in where I can see your hands. Ah, they've got money in them. Ibbot, open all hours.
      replies: *counter
    places:
      say: Kettle Relay, in the north. Old Lorne has a mast that reached the coast, when there was one. It's been quiet three years, and I miss the weather.
      do: reveal("relay")
      replies: *counter
    news:
      say: Tallow's buying buckets, and Lastditch is buying soap. I don't draw conclusions, I just carry the stock.
      instead:
        - {if: vars.water == "town", go: news_town}
        - {if: vars.water == "camp", go: news_camp}
        - {if: vars.water == "halves", go: news_halves}
        - {if: vars.water == "reserve", go: news_reserve}
        - {if: vars.tally_blood, go: news_blood}
        - {if: 'vars.muster in ("exposed", "talked", "disarmed")', go: news_muster}
        - {if: vars.motor, go: news_motor}
        - {if: vars.board, go: news_board}
        - {if: vars.quill == "confessed", go: news_quill}
        - {if: vars.broadcast == "names", go: news_names}
        - {if: vars.broadcast == "caravan", go: news_caravan}
        - {if: vars.toll, go: news_toll}
        - {if: vars.knows_gate, go: news_gate}
      replies: *counter
    news_town: {say: Lastditch is buying boots. Every size., replies: *counter}
    news_camp: {say: "Tallow's selling furniture. Good pieces, and nobody haggles. I hate it.", replies: *counter}
    news_halves: {say: I've sold out of measuring jugs., replies: *counter}
    news_reserve: {say: "Somebody asked me for a sprinkler. I'm getting in a few years' stock, and then a map.", replies: *counter}
    news_blood: {say: "There's been shooting at the Headworks. Lastditch asked if I had any black cloth.", replies: *counter}
    news_muster: {say: "I've been offered a lot of armbands. Hardly worn.", replies: *counter}
    news_motor: {say: "Somebody's had a motor off the Fairweather Company. I'd not have thought they'd part with a cold.", replies: *counter}
    news_board: {say: "Head Office has issued something. My father said I'd not live to see it, and he was nearly right about most things.", replies: *counter}
    news_quill: {say: "Hester Quill bought one sheet of paper. Then she came back for six more.", replies: *counter}
    news_names: {say: "The Kettle's on again, reading names. I sold two of them gloves.", replies: *counter}
    news_caravan: {say: "The Kettle's called in the water merchants. Count your fingers after, and get it in writing.", replies: *counter}
    news_toll: {say: "The Tollhouse has lost its hostage. I'd put my prices down, if I were the sort.", replies: *counter}
    news_gate: {say: "So you've heard about the winter. I was inside the gate that month. I did very well, and I don't go on about it.", replies: *counter}

  road_parlour:
    hello:
      say: "A note, under a stone: 'We can't carry it further, so we have had one more evening in it. Please wipe your feet. The Averys, late of Gull Street.'"
      instead: [{if: vars.parlour == "found", go: after}]
      replies:
        - {say: Read the ground., if: 'skill("outdoorsman") >= 40', go: tracks}
        - {say: Cast about for tracks., if: 'skill("outdoorsman") < 40', check: outdoorsman +25, go: tracks, fail: wind}
        - Leave it as it is.
    tracks:
      say: Five sets of prints go toward Tallow, one very small. But first somebody walked out to the dead tree heavy, and came back light.
      do: |
        vars.parlour = "found"
        experience(150)
    wind: The wind has been over it too often. You wipe your feet.
    after: Five places are laid. They left the good plates.

  road_gauge:
    hello:
      say: GOOD DAY. THIS IS RAIN GAUGE NINETEEN. RAINFALL TODAY, NIL. RAINFALL THIS YEAR, NIL. PLEASE CHECK THAT NOTHING IS COVERING MY FUNNEL.
      instead: [{if: vars.gauge, go: rested}]
      replies:
        - {say: Ask for the groundwater record., if: 'skill("science") >= 40', go: record}
        - {say: Try to find its other menus., if: 'skill("science") < 40', check: science +25, go: record, fail: forecast}
        - {say: Empty a canteen into the funnel., if: 'has("canteen")', do: 'take("canteen")', go: rain}
        - Nothing is covering it.
    record:
      say: THE DEEP RESERVE DOES NOT REFILL. AT FULL DRAW, NINE YEARS. ALSO, THE GROUND IS WET AT ONE PLACE ON THE SOUTH MAIN. I HAVE REPORTED THIS 4,106 TIMES.
      do: |
        vars.gauge = "read"
        reveal("seep")
        note("A rain gauge says that the deep reserve would last nine years, and never refill.")
        experience(150)
    forecast: THE OUTLOOK IS FINE. I AM SORRY.
    rain:
      say: OH. OH. FORTY MILLIMETRES. I KNEW THAT IT WAS NOT THE FUNNEL. THE OBSERVER'S LOCKER IS OPEN, SOMEBODY SHOULD CELEBRATE.
      do: |
        vars.gauge = "watered"
        unlock("observer_locker")
        experience(100)
    rested: THANK YOU FOR YOUR INTEREST IN RAIN.
