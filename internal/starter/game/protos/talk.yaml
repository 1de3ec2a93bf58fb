# yaml-language-server: $schema=../schemas/protos.json
#
# A conversation is a set of named lines, and starts at the first. A reply
# leads to the line that its "go" names, or else ends the conversation.
# "if" holds a condition, and "do" holds code.
format: 1

dialogues:
  mara:
    hello:
      say: If you came for water, you came a week late. The pump has cracked its valve.
      # The first of these that holds is said in place of this line.
      instead:
        - {if: done("The dry pump"), go: farewell}
        - {if: started("The dry pump"), go: waiting}
      replies:
        - say: Is there a spare?
          go: errand
        - Bad luck. Goodbye.

    errand:
      say: In the shed. But a stray has moved in at the door, and I lost the key to Pim at cards.
      replies:
        # A QUEST begins when it gets its first step in the journal.
        - say: I will fetch it.
          do: quest("The dry pump", "Mara needs the valve from the shed. Pim has the key.")
        # A check rolls a skill. "fail" names the line for a bad roll.
        - say: That sounds like paid work.
          check: speech +20
          once: true
          do: give("scrip", 20)
          go: paid
          fail: unpaid

    paid:
      say: Twenty, then, and not a token more.
      replies: [{say: And the valve is in the shed., go: errand}]

    unpaid:
      say: It sounds like thirsty work to me.
      replies: [{say: Tell me again where it is., go: errand}]

    waiting:
      say: Have you got my valve?
      replies:
        - say: Here it is.
          if: has("pump_valve")
          # After a "|" come several lines of code.
          do: |
            take("pump_valve")
            complete("The dry pump", "The pump runs again.")
            experience(250)
          go: farewell
        - Not yet.

    farewell:
      say: Listen to it run! Stay as long as you like.
      replies:
        # AN ENDING. Its slides are in game.yaml.
        - say: It is time I moved on.
          do: end_game()
        - I will look round first.

  pim:
    hello:
      say: Keys, picks, dried meat. All of it honestly won.
      replies:
        - say: Show me.
          barter: true
        - Another time.
