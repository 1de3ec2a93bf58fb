format: 1
title: Low Water
start: maps/wreck.yaml

world:
  legend:
    ".": {name: badlands, ground: dirt, relief: 12, danger: 5}
    ",": {name: scrub, ground: dirt, color: "#c0d8b0", relief: 8, danger: 5}
    s: {name: dunes, ground: sand, relief: 18, minutes: 90, danger: 6}
    h: {name: hills, ground: dirt, color: "#f0e0d0", relief: 45, minutes: 120, danger: 5}
    m: {name: mountains, ground: gravel, relief: 100, minutes: 240, danger: 4}
    r: {name: ruins, ground: pavement, relief: 10, danger: 12}
    w: {name: water, ground: water, blocks: true}
  grid: |
    mmmmmmmhhhh....,,,,,...hhmmmmmmmmm
    mmmmmhhhh.....,,ww,,....hhmmmmmmmm
    mmmhhh.......,,www,,.....hhhmmmmmm
    mmhh....ss...,,ww,,.......hhhhmmmm
    mhh...sssss...,,,,...hh....hhhhmmm
    hh...sssssss...,,...hhhh.....hhhmm
    h...ssssssss.......hhmmhh.....hhhm
    ...sssssssss.......hmmmhhh.....hhh
    ..sssssssss.........hmmhhh..ss..hh
    ..ssssssss...........hhhh..ssss..h
    ...sssss....rr............ssssss..
    ....sss.....rr...........ssssssss.
    .................,,.....sssssssss.
    ,,..............,,,,...ssssssssss.
    w,,,....hh.......,,...sssssssssss.
    ww,,,..hhhh..........sssssssssss..
    www,,..hmmhh........ssssssrrsss...
    wwww,,.hmmmhh......sssssssrsss...h
    wwwww,,.hmmmh.....sssssssssss...hh
    wwwwww,,.hhhh....ssssssssss....hhm
    wwwwwww,,.hh......sssssss....hhhmm
    wwwwwwww,,,.........sss....hhhmmmm
    wwwwwwwwww,,,............hhhmmmmmm
  places:
    wreck: {name: Mile Forty, at: [12, 13], map: maps/wreck.yaml, known: true}
    crossing: {name: Tallow Crossing, at: [16, 13], map: maps/town.yaml}
    headworks: {name: The Headworks, at: [18, 4], map: maps/headworks.yaml}
    seep: {name: The Seep, at: [19, 8], map: maps/seep.yaml}
    camp: {name: Lastditch, at: [25, 6], map: maps/lastditch.yaml}
    toll: {name: The Tollhouse, at: [23, 11], map: maps/tollhouse.yaml}
    relay: {name: Kettle Relay, at: [13, 7], map: maps/relay.yaml}
    granary: {name: Granary Twelve, at: [16, 17], map: maps/granary.yaml}
    office: {name: Head Office, at: [12, 10], map: maps/office.yaml}
    lift: {name: Number Two Lift, at: [26, 16], map: maps/lift.yaml}
    muster: {name: The Brickworks, at: [16, 9], map: maps/muster.yaml}
  # Each stops once it has given what it has, but for the pedlar, who comes round every week.
  encounters:
    dogs: {text: Something is barking at a farm with no smoke., map: maps/road_dogs.yaml, weight: 3, if: vars.pack_kills < 5}
    robbers: {text: A burnt car has been dragged across the road., map: maps/road_robbers.yaml, weight: 3, if: 'vars.robbers in (0, "paid")'}
    pedlar: {text: You hear pans clanking., map: maps/road_pedlar.yaml, weight: 3, if: not vars.pedlar_gone and day() >= vars.pedlar_due}
    parlour: {text: There is a lamp standing in the desert., map: maps/road_parlour.yaml, weight: 2, on: [dunes, badlands], if: not vars.parlour}
    gauge: {text: A small voice is wishing somebody good day., map: maps/road_gauge.yaml, weight: 2, if: not vars.gauge}

timers:
  cistern: |
    if not vars.water:
      vars.cistern_dry = True
      message("It is three weeks since you left the mayor. Tallow's cistern will be dry by now.")

# The slides that hold are shown in this order.
endings:
  - name: south_town
    picture: art/ending_town.png
    if: vars.water == "town"
    text: The south main ran brown for a day and then clear. Tallow Crossing got in a late crop, and agreed not to discuss the summer, as it had agreed not to discuss the winter.
  - name: south_camp
    picture: art/ending_camp.png
    if: vars.water == "town"
    text: Lastditch was packed in two days. They had had the practice. They went north, and whether anyone opened a gate for them is not known.
  - name: east_camp
    picture: art/ending_camp.png
    if: vars.water == "camp"
    text: Lastditch put up walls, then roofs, then a school. In its third winter it put up a gate.
  - name: east_town
    picture: art/ending_town.png
    if: vars.water == "camp"
    text: Tallow Crossing lost its maize, then its animals, then its young people. The rest came to Lastditch in the autumn, on foot, and were kept waiting for one night.
  - name: halves_kept
    picture: art/ending_headworks.png
    if: vars.water == "halves" and (vars.truce or dead("marsh")) and vars.muster not in (0, "joined")
    text: Half each, by the Registrar's meter. Both sides sent someone to watch it, and the two watchers, having nobody else to talk to, eventually married.
  - name: halves_broken
    picture: art/ending_headworks.png
    if: vars.water == "halves" and not vars.truce and not dead("marsh")
    text: The halves held until Captain Marsh found out whose idea they were. The Headworks changed hands four times that year. The Registrar addressed each new management as "valued customer".
  - name: halves_leaking
    picture: art/ending_seep.png
    if: vars.water == "halves" and not vars.leak
    text: Half was nothing like enough. The basin was a hundred and thirty-nine people too full, while nine gallons a minute ran away into a cave.
  - name: halves_enough
    picture: art/ending_seep.png
    if: vars.water == "halves" and vars.leak
    text: Half was nearly enough, with the leak stopped. Nearly came to forty-three people.
  - name: list_lot
    picture: kit/ui/title.frm
    if: vars.shortfall == "lot"
    text: The lots were drawn from a soup pot. It was perfectly fair, as those who stayed often said. Of those who went, one wrote.
  - name: list_old
    picture: kit/portraits/elder.frm
    if: vars.shortfall == "old"
    text: The old people left on a cool morning, and would not take the good boots. Since then nobody in either place has been sure how the songs go.
  - name: list_guilty
    picture: kit/ui/title.frm
    if: vars.shortfall == "guilty"
    text: Those who had kept the gate and those who had taken the pump went north in one column, and shared a kettle by the third night. Those who stayed had done nothing wrong, and were insufferable.
  - name: list_none
    picture: art/ending_town.png
    if: vars.shortfall == "none"
    text: Nobody was sent away. Everybody went short together, and each August it came to a few of the smallest. It is called the summer complaint, and is nobody's fault.
  - name: list_bought
    picture: kit/ui/title.frm
    if: vars.shortfall == "bought"
    text: The difference came by the barrel, on account. Nobody walked and nobody died. Children in the basin are now born owing eleven years.
  - name: reserve
    picture: art/ending_headworks.png
    if: vars.water == "reserve"
    text: There followed nine green years. There were melons. Children were named after you, and were eight when the pump drew air.
  - name: reserve_longer
    picture: art/ending_seep.png
    if: vars.water == "reserve" and vars.leak
    text: Stopping the leak made it ten.

  - name: quill_confessed
    picture: kit/portraits/mayor.frm
    if: vars.quill == "confessed" and not dead("quill") and vars.shortfall != "guilty"
    text: Hester Quill read her letter aloud in the market, lost the next election, and took a job tending thirty-one graves.
  - name: quill_silent
    picture: kit/portraits/mayor.frm
    if: vars.quill != "confessed" and not dead("quill") and vars.shortfall != "guilty"
    text: Hester Quill was mayor for as long as there was anything to be mayor of. She slept badly, and put it down to the heat.
  - name: quill_listed
    picture: kit/portraits/mayor.frm
    if: not dead("quill") and vars.shortfall == "guilty"
    text: Hester Quill kept the book on the road north. At the end of it there was a town with a gate, and she asked to be the one who knocked.
  - name: quill_dead
    picture: kit/portraits/mayor.frm
    if: dead("quill")
    text: Hester Quill was buried inside the wall. Nobody could be found to keep the ledger, so her death is not in it.
  - name: marsh_dead
    picture: kit/portraits/captain.frm
    if: dead("marsh")
    text: Odile Marsh was buried beside her son. The coast people count to thirty-two now, and know whom to thank.
  - name: marsh_truce
    picture: kit/portraits/captain.frm
    if: vars.truce and not dead("marsh")
    text: Odile Marsh forgave nobody. She kept the truce to the letter, and carried the letter.

  - name: cistern
    picture: art/ending_town.png
    if: vars.cistern_dry
    text: Tallow's cistern had been dry for some time by then. Nine people did not live to hear what you had decided.
  - name: marched
    picture: art/ending_muster.png
    if: vars.muster in (0, "joined") and vars.water in ("camp", "halves") and not dead("stroud")
    text: The Volunteers marched in September, for the rest of the water. Stroud had reckoned on losing five. He was right about which five, and about nothing after that.
  - name: stormed
    picture: art/ending_muster.png
    if: vars.muster == "joined" and vars.stormed and vars.water in ("town", "reserve")
    text: The Volunteers have a dinner every year. Those who never reached the fence make the speeches.
  - name: stroud_exposed
    picture: art/ending_muster.png
    if: vars.culvert in ("exposed", "confessed") and not dead("stroud") and not dead("stroud_at_home")
    text: Gideon Stroud fired six headstones and carried them to Mile Forty, one at a time. Nobody helped, and nobody stopped him.
  - name: stroud_kept
    picture: art/ending_muster.png
    if: vars.culvert == "kept" and vars.muster == "talked" and not dead("stroud") and not dead("stroud_at_home")
    text: Tallow remembers Stroud as the man who lost his nerve. Every year he mends the culvert, unasked.
  - name: scapegoat
    picture: art/ending_muster.png
    if: vars.culvert == "scapegoat" and not dead("wick")
    text: Wick Brack was walked out past the ditch with one bottle. He never said who held the lamp.
  - name: wick
    picture: kit/portraits/recruit.frm
    if: vars.culvert in ("exposed", "confessed") and not dead("wick")
    text: Wick Brack's hands healed. He became a carpenter, and his mother says that he still cannot cut straight.
  - name: stroud_dead
    picture: art/ending_muster.png
    if: dead("stroud") or dead("stroud_at_home")
    text: Somebody else weighed Posy Stroud on Fridays.
  - name: disarmed
    picture: art/ending_muster.png
    if: vars.muster == "disarmed"
    text: The Volunteers all grew old. Some of them never forgave whoever it was.
  - name: board_quorum
    picture: art/ending_office.png
    if: vars.board == "quorum" and not vars.board_blood
    text: The Board buried its Chairman and planted the fountain with beans. Edith Thrale wrote to the Registrar every day, about nothing in particular. It always replied.
  - name: board_forged
    picture: art/ending_office.png
    if: vars.board == "forged" and not vars.board_blood
    text: The Board is still sitting. The Registrar has stopped ringing, and they have set up a sub-committee to be hurt about it.
  - name: board_seized
    picture: art/ending_office.png
    if: vars.board == "seized" or vars.board_blood
    text: What you did at Head Office is recorded in the minutes, as an interruption.
  - name: wicken
    picture: art/ending_office.png
    if: vars.ticket_two in ("heard", "answered") and not dead("wicken")
    text: Hob Wicken found where Alma Street had been, dug down to the tap, and changed the washer.
  - name: lift_signed
    picture: art/ending_lift.png
    if: vars.motor == "signed"
    text: In the eleventh year a courteous woman came to the Headworks, with a paper and a very long hose.
  - name: lift_stolen
    picture: art/ending_lift.png
    if: vars.motor == "stolen"
    text: The Fairweather Company dug for another year, and reached an empty case.
  - name: lift_seized
    picture: art/ending_lift.png
    if: vars.motor == "seized" and vars.lift_blood
    text: The Fairweather Company put its dead down as breakages, and added them to the price of water.
  - name: diggers_free
    picture: art/ending_lift.png
    if: vars.lift_shift and vars.lift_slate
    text: The diggers keep a well at Number Two Lift. The first cup is free, and so is the second.
  - name: diggers_left
    picture: art/ending_lift.png
    if: started("The night shift") and not vars.lift_shift
    text: The knocking at Number Two Lift stopped. The debts were carried forward.

  - name: seed_both
    picture: art/ending_granary.png
    if: vars.seed == "both"
    text: The dry seed came up in both places. Each says that the other's ears are smaller.
  - name: seed_town
    picture: art/ending_granary.png
    if: vars.seed == "town"
    text: The dry seed came up in Tallow's furrows, knee high and bitter. It would grow on a rumour of rain, and they sold none of it east.
  - name: seed_camp
    picture: art/ending_granary.png
    if: vars.seed == "camp"
    text: The dry seed came up along the ditch, knee high and bitter. The coast people learned to like it, having tried the alternative.
  - name: dorrit_covered
    picture: kit/portraits/cook.frm
    if: vars.measure == "covered" and not dead("dorrit") and not dead("wren")
    text: Dorrit's soup stayed thin. In the spring she produced a niece, with a coast accent, and the town decided that it had always known her.
  - name: dorrit_exposed
    picture: kit/portraits/cook.frm
    if: vars.measure == "exposed" and not dead("dorrit")
    text: The ration came out even after Dorrit was put off it. The eating house closed. People said that the soup had never been good.
  - name: dorrit_paid
    picture: kit/portraits/cook.frm
    if: vars.measure == "blackmail" and not dead("dorrit")
    text: Dorrit paid you what she had, and went on paying the next person who noticed.
  - name: fever
    picture: art/ending_camp.png
    if: started("Ditch fever") and not vars.fever
    text: The fever went through Lastditch twice. It took eleven, who are not counted with the others, there being nobody to blame.
  - name: relay_names
    picture: art/ending_relay.png
    if: vars.broadcast == "names" and not dead("lorne")
    text: Kettle Relay still reads the thirty-one names at dusk. Drivers who have never heard of Tallow Crossing set their watches by it.
  - name: relay_caravan
    picture: art/ending_relay.png
    if: vars.broadcast == "caravan"
    text: A water caravan answered Kettle Relay. It came every month after that, and in time owned a good deal of both places.
  - name: ferrin
    picture: kit/portraits/hunter.frm
    if: in_party("ferrin")
    text: Ferrin came with you as far as the next set of hills, and then, without saying anything about it, the set after that.
  - name: ferrin_dead
    picture: kit/portraits/hunter.frm
    if: dead("ferrin") and not dead("teague")
    text: Teague never did buy new boots. He said that Ferrin would only ask where he had got them.
  - name: bryony
    picture: kit/portraits/mechanic.frm
    if: in_party("volunteer")
    text: Bryony Furlong went back to her father's maize. She hoes it by numbers, and leaves the room when people ask what it was like.
  - name: blood
    picture: kit/ui/title.frm
    if: vars.town_blood or vars.camp_blood or vars.board_blood
    text: You killed people who were only thirsty. Mothers in the basin use your name to get children indoors.
  - name: no_kills
    picture: art/ending_bus.png
    if: kills() == 0 and not (vars.town_blood or vars.camp_blood or vars.lift_blood or vars.pit_kills)
    text: You had killed nothing, not so much as a dog. It is the part of the story that nobody believes.
  - name: bus
    picture: art/ending_bus.png
    text: The bus did not come. You gave it an hour, and walked.
