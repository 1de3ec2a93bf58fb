format: 1
dialogues:
  pumpman:
    hello:
      say: If you are here for water, so am I.
      instead: [{if: vars.pump_mended, go: content}]
      replies:
        - {say: "What is wrong with the pump?", go: trouble}
        - {say: I have your valve., if: 'has("pump_valve")', go: mended}
        - Then I will not keep you.
    trouble:
      say: >-
        The valve walked off on Tuesday. On Wednesday the man who sleeps in the bank began selling water by the cup.
        I am not saying anything. I am only telling you the days.
      do: |
        vars.heard_of_valve = True
        quest("The dry pump", "The market's pump has lost its valve. The man in the ruined bank may know where.")
      replies:
        - {say: "What is it worth to you?", go: price}
        - I will go and see him.
    price: Sixty scrip, and you drink free. So does everyone, but you would know why.
    mended:
      say: That is her. Thread stripped and everything. Here, before the town thinks of a reason.
      do: |
        take("pump_valve")
        give("scrip", 60)
        experience(400)
        vars.pump_mended = True
        complete("The dry pump", "The valve is back where it belongs.")
    content: Hear that? It only used to knock twice.

  lodger:
    hello:
      say: Bank is closed.
      instead: [{if: vars.got_valve, go: sour}]
      replies:
        - {say: I have come about the pump's valve., if: vars.heard_of_valve, go: terms}
        - {say: "Since when?", go: since, once: true}
        - My mistake.
    since:
      say: Going by the calendar on the wall, a Friday.
      replies: [{say: About something else., go: hello}, Goodbye.]
    terms:
      say: I found a valve. It was in a pump, and nobody was holding it. Forty scrip.
      replies:
        - {say: Here is forty., if: 'has("scrip", 40)', do: 'take("scrip", 40)', go: handed}
        - {say: I have a bottle., if: 'has("moonshine")', do: 'take("moonshine")', go: handed}
        - {say: "When the well runs dry, whose door will they come to?", check: speech +20, go: handed, fail: unmoved}
        - {say: Put it in my hand while you have one., check: strength -1, go: handed, fail: unmoved}
        - I will think about it.
    unmoved:
      say: That was good. Did you practise?
      replies: [{say: Name the price again., go: terms}, Goodbye.]
    handed:
      say: Take it. The cup business was seasonal anyway.
      do: |
        give("pump_valve")
        vars.got_valve = True
        quest("The dry pump", "I have the valve. The pump man is in the market.")
    sour: Bank is still closed.

  storekeeper:
    hello:
      say: Look all you like. I know what everything weighs.
      replies:
        - {say: "What is under the hatch?", go: cellar}
        - {say: I am short of money., once: true, go: charity}
        - {say: Show me what you have., barter: true, go: hello}
        - Only looking.
    cellar:
      say: A cellar. Then somebody else's cellar, with a steel door. Then a hole that I did not dig and do not discuss.
      do: note("Under the store there is a steel door, and a hole that the storekeeper did not dig.")
      replies: [{say: Another thing., go: hello}, Goodbye.]
    charity:
      say: So is everyone who comes in. Have a tin. The label is gone, so think of it as a gift and a hobby.
      do: give("canned_food")

  trader:
    hello:
      say: Everything here was carried forty miles. You are paying for the miles.
      replies:
        - {say: Let me see it., if: not vars.haggled, barter: true, markup: 10}
        - {say: Let me see it., if: vars.haggled, barter: true, markup: -15}
        - {say: "Would you rather carry it forty more?", check: barter +10, do: vars.haggled = True, go: softened, fail: firm}
        - Not today.
    softened:
      say: My feet say that you have a point.
      replies: [{say: Let me see it., barter: true, markup: -15}, Later.]
    firm:
      say: I like walking.
      replies: [{say: About those goods., go: hello}, Goodbye.]

  loafer:
    hello:
      say: Four-fifteen is late.
      replies:
        - {say: The bus is over there. It has no engine., go: knows}
        - {say: "Anything happening in town?", go: news}
        - {say: "Is there another way out of here?", do: reveal("relay"), go: relay}
        - Good luck with it.
    knows: That is the three-fifteen.
    relay: Caravans, if you can raise one. There is a radio at Kettle Relay, east past the hills. I prefer the bus.
    news: Pump has stopped. Ask the man in the market who keeps looking at it.
