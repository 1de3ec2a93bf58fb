# Head Office: what can be read there, and the press at which a warrant is forged.
#   vars.forge_errors  how many of the particulars on the blank in the press are wrong
format: 1
objects:
  office_paper: {like: paper, value: 0}
  ticket_one:
    like: office_paper
    name: ticket number one
    description: Pink, and held very tightly for a long time.
    on_read: message("'1. Please do not leave the queue.'")
  readers_ticket:
    like: office_paper
    name: reader's ticket
    description: The Librarian does not shoot the bearer.
    on_read: message("'Admit one. No ink, no food, no screaming.'")
  blank_warrant:
    like: office_paper
    name: blank warrant
    description: Thick and cream, with three spaces and a ring for the seal.
    on_read: message("'Meeting number ... Item number ... Chairman ... Not valid unless pressed in the post room.'")
  wicken_letter:
    like: office_paper
    name: unposted letter
    description: To Mr Wicken, 14 Alma Street. It wanted a stamp, and stamps wanted a motion.
    on_read: message("It is about a washer. The man who should read it is in the forecourt.")
  first_minute:
    like: ledger
    name: first minute book
    description: One page has been used. There is a ring on it, from a glass.
    weight: 1
    value: 0
    on_read: |
      message("'The Engineer reported that the water would not be enough, and would fail the grandchildren of those present. He was asked if he was sure. He was.'")
      message("'A silence followed. It being then ten to one, RESOLVED, to adjourn for lunch.'")
      vars.read_first_minute = True
  standing_orders:
    like: ledger
    name: Standing Orders
    description: Linnet's copy. She has drawn a horse in the margin, from a description.
    weight: 0
    value: 0
    on_read: &orders |
      note("Standing Orders. 3: The quorum is five. 4: Strangers shall be silent, but a messenger counts as post. 9: Whoever pauses for ten minutes has finished. 12: A warrant bears the numbers of the meeting and the item, and the Chairman's name; a withdrawn item gives up its number. 17: Whoever does not say no has said aye. 20: When the meeting closes, all posts lapse.")
      message("You copy the Standing Orders that matter into the notes in your journal.")
      if not vars.read_orders:
        vars.read_orders = True
        teach("speech", 3)

dialogues:
  office_orders:
    first:
      say: STANDING ORDERS. Three. The quorum is five. Four. Strangers shall be silent; but a messenger is not a stranger, and counts as post. Nine. Whoever pauses for ten minutes has finished.
      do: *orders
      replies: [{say: (Read on.), go: second}, (Leave it.)]
    second:
      say: Twelve. A warrant shall bear the number of the meeting, the number of the item and the name of the Chairman. An item withdrawn gives up its number to the next. Seventeen. Whoever does not say no has said aye.
      replies: [{say: (Lift the calendar that hangs over the end.), go: last}, (Leave it.)]
    last: Twenty. Any Other Business being done, the meeting shall close, and all posts shall lapse. The paper here is worn soft, as if by thumbs.
  office_attendance:
    first:
      say: Day 29,585. Apologies from the Alderman, gout. The day before, the Treasurer, spoons. Before that the Surveyor, site visit. Gout, spoons, site visit. Never two at once. The handwriting changes twice, and the gout does not.
      do: vars.read_attendance = True
      replies: [{say: (Turn to tomorrow.), go: tomorrow}, (Shut it.)]
    tomorrow:
      say: Tomorrow is filled in. So is the rest of the month. On the nineteenth the Alderman has swapped his gout with the Treasurer, as it is his birthday.
      do: note("Head Office's attendance book has the members' illnesses written in a month ahead, one at a time.")
  office_agenda:
    first:
      say: AGENDA of the 412th meeting. 1, Apologies. 2, Minutes. 3, The Evacuation. 4, The End of Supply. 5, Finance. 6, Biscuits. 7, Car Parking (withdrawn). 8, Any Other Business, namely a question from the Registrar. The first five took twenty minutes.
      do: note("The agenda of the Board's 412th meeting ends 6, Biscuits; 7, Car Parking (withdrawn); 8, Any Other Business.")
  office_chairman:
    first:
      say: The card in front of him says SIR AMBROSE KEEL. One finger is raised. He is dusted daily, and his glass of water is changed; it is the largest single use of water in the building.
      do: note("The Chairman of the Board is, or was, Sir Ambrose Keel.")
      replies:
        - {say: (Take the gavel.), if: vars.board == "seized", once: true, do: give("gavel"), go: gavel}
        - (Leave him the floor.)
    gavel: It comes away with two of the fingers. Nobody raises a point of order.
  office_wire:
    first:
      say: "'TO THE BOARD. REFERRAL 29,585. THERE IS NOT ENOUGH WATER. KINDLY ADVISE. I HOPE THAT YOU ARE ALL WELL. REGISTRAR.' The tape runs into a basket, and every message in the basket has been initialled."
      instead: [{if: vars.water, go: last}]
    last: "'TO THE BOARD. THANK YOU FOR YOUR PROMPT REPLY. I HAVE NOTHING TO ASK TODAY. IT IS A CURIOUS FEELING. REGISTRAR.'"
  office_tube:
    first:
      say: A man's voice, small and brassy. 'I only ask whether anyone would do my Thursday. It's the beans.' A woman's. 'I did your Thursday last week. People will think that I have nothing but spoons.'
      instead: [{if: vars.board == "quorum" or vars.board_blood or vars.porter_blood or vars.absentee == 3, go: quiet}]
      do: vars.rota_turns += 1
      replies: [{say: (Keep listening.), go: second}, (Put the stopper in.)]
    second:
      say: "'Suppose we did get past Biscuits. There would still be Car Parking.' 'Withdrawn, Alderman, in my mother's time. Everything after it moved up one.' 'So it's next.' 'It has always been next.'"
      replies: [{say: (Keep listening.), go: third}, (Put the stopper in.)]
    third: A long quiet. 'Do you think they're all right? The ones it writes about?' 'That is not before the meeting.' A pen starts, and stops. 'No. I shouldn't think so.'
    quiet: Nobody is saying anything. You can hear them doing it.
  office_notebook:
    first:
      say: "'Tuesday. In by the coal. They will never give me a warrant, so shall make one. Blanks in the cupboard by the gun. Seal upstairs, Secretary's safe. Press in the post room, past the stores. It asks questions; see Standing Order 12.'"
      do: |
        vars.read_notebook = True
        note("In the stacks, sneak round behind the Librarian to the breaker panel on the back wall. Tripwires cross the wooden boards.")
        note("The founders' first minute is in one of four cabinets at the back of the stacks, filed under what they resolved. That is framed in the boardroom. The other three are trapped.")
        quest("Any other business", "A warrant could be forged at the press in the basement post room. It needs a blank from the stacks, the seal from the Secretary's safe or pocket, and the particulars in Standing Order 12.")
      replies: [{say: (Turn over.), go: second}, (Leave it.)]
    second:
      say: "'Wednesday. Or do it honestly. Secretary would sit up for the founders' first minute. Four cabinets, back wall, filed by what was resolved. That is framed in the boardroom. Guessed Water. Have lost a nail.'"
      replies: [{say: (Turn over.), go: last}, (Leave it.)]
    last: "'Thursday. Gun sees down the middle aisle and through the gap. Creep round the end, behind it. Switch on back wall. Wires over the boards, keep to the stone. Must be perfectly silent. Dust is very bad down h'"
  office_case:
    first:
      say: A recorded voice, well fed. 'This is Sir Josiah Crake. If you are hearing me, the porters are lost and things have become serious. Before breaking the glass, ask yourself whether it could wait.'
      instead:
        - {if: vars.board, go: over}
        - {if: not dead("auditor"), go: shutter}
      replies:
        - {say: It has waited eighty-one years., go: second}
        - (Let it wait.)
    second:
      say: "'I expect it's the water. We did know, if that is any comfort. The Engineer had a graph. But it was to be a hundred years off, and one felt that people would be so much cleverer by then.'"
      replies:
        - {say: (Break the glass.), go: broken}
        - {say: (Hear him out.), go: third}
    third:
      say: "'There is only the one warrant, so do think. We didn't, and have been very happy. Is that the time? Switch it off, Miss Thrale, they'll give away our table.'"
      replies: [{say: (Break the glass.), go: broken}]
    broken:
      say: The warrant is sealed, signed and blank. Behind it is a bill for the glass.
      do: |
        sound("ricochet")
        give("board_warrant")
        vars.board = "seized"
        experience(300)
        complete("Any other business", "I took the Board's emergency warrant by force. It will do for the Registrar.")
    shutter: A steel shutter covers the case for as long as the Auditor runs.
    over: The emergency is over. It says so on a little flag.

  office_press:
    first:
      say: A screw press, with a bed for a warrant, a socket for the seal and three wheels of type. A plate warns that it checks its work, and shreds what is incorrect.
      instead: [{if: vars.board, go: idle}]
      do: quest("Any other business", "A warrant could be forged at the press in the basement post room. It needs a blank from the stacks, the seal from the Secretary's safe or pocket, and the particulars in Standing Order 12.")
      replies:
        - {say: (Put in the blank and the seal.), if: has("blank_warrant") and has("board_seal"), do: vars.forge_errors = 0, go: meeting}
        - (Leave it.)
    idle: One warrant is enough. Two would be a policy.
    meeting:
      say: The first wheel is marked MEETING.
      replies:
        - {say: "81", do: &slip vars.forge_errors += 1, go: item}
        - {say: "214", do: *slip, go: item}
        - {say: "412", go: item}
        - {say: "29,585", do: *slip, go: item}
    item:
      say: The second is marked ITEM. It must be the one under which the Registrar's question falls.
      replies:
        - {say: Six., do: *slip, go: chair}
        - {say: Seven., go: chair}
        - {say: Eight., do: *slip, go: chair}
    chair:
      say: The third has the signatures of all the District's chairmen, each less legible than the last.
      replies:
        - {say: Sir Josiah Crake., do: *slip, go: pull}
        - {say: Dame Honor Maybrick., do: *slip, go: pull}
        - {say: Sir Ambrose Keel., go: pull}
    pull:
      say: You lean on the bar. The warrant comes up warm and perfect, the first business that the Board has done in eighty-one years. Overhead a chair scrapes, as somebody leaves the room.
      instead: [{if: vars.forge_errors, go: shredded}]
      do: |
        take("blank_warrant")
        take("board_seal")
        give("board_warrant")
        vars.board = "forged"
        experience(max(500, 750 - 50 * vars.board_faults))
        message("The press posts the seal back upstairs, by tube.")
        complete("Any other business", "I forged the Board's warrant for the Registrar. The meeting goes on.")
    shredded:
      say: The press thinks, rings a small bell and shreds the blank, with some of your sleeve. It does not say which part was wrong.
      do: |
        take("blank_warrant")
        vars.board_faults += 1
        hurt(min(4, stat("hit_points") - wounds() - 1))
        quest("Any other business", "The press shredded my forgery. The stationery cupboard has more blanks. The agenda and the Chairman are in the boardroom, and Standing Order 12 is on the wall of the waiting hall.")
