# Kettle Relay, and the quest "Dead air".
format: 1
objects:
  lorne:
    like: wanderer
    name: Emmet Lorne
    description: The sun has had most of his face. He has put on a clean collar, to be on the radio.
    recolor: {coat: "#5c4868", leather: "#383030"}
    portrait: kit/portraits/announcer.frm
    light: 0
    dialogue: lorne
    combat: {team: relay, experience: 20, flees: 100, pleas: [We are experiencing difficulties!]}
    on_death: |
      if not vars.broadcast:
        vars.broadcast = "silence"
        if started("Dead air"):
          complete("Dead air", "Emmet Lorne is dead. Kettle Relay has nobody to speak for it.")
  kettle_transmitter:
    like: computer_bank
    name: transmitter
    description: Five kilowatts, and a jam jar of spare screws.
    portrait: kit/portraits/radio.frm
    dialogue: kettle_transmitter
    on_item:
      circuit_board: talk(this)
    on_skill: |
      if vars.relay_mended:
        message("It works. Leave it alone.")
      elif used not in ("repair", "science"):
        pass
      elif skill(used) < 25:
        message("It is beyond you. Anybody could fit a new circuit board, though.")
      elif passed:
        vars.relay_mended = True
        talk(this)
      else:
        message("Not that wire. There are others to try.")

dialogues:
  lorne:
    hello:
      say: "...and that was the weather. You are listening to Kettle Relay, and I see that we have somebody in the studio. Emmet Lorne. Speak toward the microphone."
      instead:
        - {if: vars.broadcast and not vars.lorne_paid, go: fee}
        - {if: vars.water, go: bulletin}
        - {if: vars.broadcast == "names", go: after_names}
        - {if: vars.broadcast == "caravan", go: after_caravan}
        - {if: vars.broadcast, go: after_silence}
        - {if: vars.relay_mended, go: live}
        - {if: 'started("Dead air")', go: waiting}
      replies:
        - {say: That microphone isn't connected to anything., go: admits}
        - {say: "What is this place?", go: place}
        - Just passing.
    place:
      say: The voice of the basin, dawn and dusk, thirty years. Weather, prices, who is looking for whom. We have had no complaints for some time.
      replies:
        - {say: The transmitter's dark., go: admits}
        - Keep it up.
    admits:
      say: Three years in March. I kept to the schedule, so as not to lose the knack. Last winter I saw the fires outside Tallow from this window, and I told the whole basin. I told it every night.
      do: |
        quest("Dead air", "Emmet Lorne's transmitter at Kettle Relay is dead. Repair or Science might mend it, or a new circuit board.")
      replies: &topics
        - {say: "What does it need?", go: needs}
        - {say: "What fires?", go: fires}
        - {say: You could stop. Nobody would blame you., go: stop}
        - I'll look at it.
    waiting:
      say: We apologise for the break in transmission.
      replies: *topics
    needs:
      say: Somebody clever, with Repair or Science. Failing that, a circuit board. Granary Twelve had the same model, and nothing to say with it.
      do: |
        reveal("granary")
        quest("Dead air", "Lorne says that Granary Twelve, south of Tallow Crossing, has a board that would fit.")
      replies: *topics
    fires:
      say: Coast people, camped at a shut gate. Fewer fires each week. Tallow writes everything down, so there will be a ledger, and I should like to read it out.
      do: vars.knows_gate = True
      replies: *topics
    stop:
      say: Stop. Do you know, nobody has suggested it. There is a bench outside that I have been meaning to try. But then that would be that, for the Kettle.
      replies:
        - {say: "Sign off, Emmet.", go: signed_off}
        - {say: Not yet. Let me think., go: hello}
    signed_off:
      say: This is Kettle Relay, closing down. Good night, everyone. ...Goodness, how loud the wind is.
      do: |
        vars.broadcast = "silence"
        complete("Dead air", "I persuaded Emmet Lorne to sign off. The Kettle is silent, and he knows it.")
        experience(300)
      replies: [{say: "How does it feel?", go: fee}]
    live:
      say: The needle moved. I saw it. The old valves will stand one message, on a loop, so go to the set and choose. I find that my mouth has gone dry.
      replies:
        - {say: "What would you send?", go: advice}
        - {say: You could leave it off., go: stop}
        - I'll choose.
    advice: A call for water would be useful, and the merchants would own the place in ten years. The names in Tallow's gate ledger would be no use at all. I would send the names.
    fee:
      say: You must have the guest's fee. It has been mounting up.
      do: |
        vars.lorne_paid = True
        give("scrip", 40 if vars.broadcast == "silence" else 80)
      replies: [Thank you for having me.]
    after_names: I take them slowly, with a breath after each. Somebody has started leaving eggs at the gate.
    after_caravan: The merchants have asked whether I would mention them by name, between the weathers. I said that I would think about it, and they sent a ham.
    after_silence: There is a bird here that does two notes. Thirty years, and I had been talking over it.
    bulletin:
      say: Here is the news. The water has been divided, and both sides have been robbed. That is how one knows that it was fair.
      instead:
        - {if: not vars.broadcast and vars.relay_mended, go: live}
        - {if: vars.water == "town", go: bulletin_town}
        - {if: vars.water == "camp", go: bulletin_camp}
        - {if: vars.water == "reserve", go: bulletin_reserve}
      replies: &still
        - {say: About the transmitter., if: not vars.broadcast, go: admits}
        - Good night.
    bulletin_town: {say: Here is the news. There are fires on the north road. I am counting them again., replies: *still}
    bulletin_camp: {say: Here is the news. I can see eleven lamps in Tallow. It used to be sixty., replies: *still}
    bulletin_reserve: {say: Here is the news. It is all good. I am seventy-four and expect it to see me out., replies: *still}

  kettle_transmitter:
    hello:
      say: One board in the rack is burnt black. With Repair or Science you might wire round it.
      instead:
        - {if: vars.broadcast == "silence", go: closed}
        - {if: vars.broadcast, go: running}
        - {if: vars.relay_mended, go: ready}
      replies:
        - say: Fit the circuit board.
          if: has("circuit_board")
          do: |
            take("circuit_board")
            vars.relay_mended = True
          go: ready
        - Leave it.
    ready:
      say: The valves warm, and the needle lifts. It will send one message, over and over, to every radio in the basin.
      do: |
        quest("Dead air", "The transmitter at Kettle Relay works. It can call a water caravan, or send the names in Tallow's gate ledger if I bring it.")
      replies:
        - {say: Send the names from the gate ledger., if: 'has("gate_ledger")', go: names}
        - {say: Call for a water caravan., go: caravan}
        - Not yet.
    names:
      say: Lorne reads them. It takes four minutes. After Davit Marsh, aged nine, he does not give the weather.
      do: |
        vars.broadcast = "names"
        vars.knows_gate = True
        complete("Dead air", "Kettle Relay reads out the thirty-one names at dusk. Tallow and Lastditch will both have heard.")
        experience(500)
    caravan:
      say: Lorne gives the position, twice. A long way off, somebody asks how thirsty you are, and you can hear the pencil.
      do: |
        vars.broadcast = "caravan"
        complete("Dead air", "Kettle Relay has called for a water caravan. One will come, at its own price.")
        experience(400)
    running: The needle rises and falls, like something asleep.
    closed: There is a cloth over the dials.
