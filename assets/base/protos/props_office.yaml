# A civic office, gone to seed. The art is rendered by tools/forge/internal/props.
format: 1
objects:
  long_table:
    name: boardroom table
    description: It seats twelve, and has never heard them agree.
    art: kit/props/long_table.frm
    footprint: [1.4, 4.4]
  bookcase:   # lay one every two hexes; each facing has other files
    name: bookcase
    description: Everything is filed under something.
    art: kit/props/bookcase.frm
    footprint: [0.6, 1.8]
  notice_board:
    name: notice board
    description: The newest notice cancels the one beneath it, and so on down to the baize.
    art: kit/props/notice_board.frm
    footprint: [0.5, 1.7]
  pigeonholes:
    name: pigeonholes
    description: Some of this was urgent.
    art: kit/props/pigeonholes.frm
    footprint: [0.7, 1.7]
  seated_bones:
    name: seated skeleton
    description: The suit has worn better than the owner.
    art: kit/props/seated_bones.frm
  fountain:
    name: dry fountain
    description: The coins went first, and then the water.
    art: kit/props/fountain.frm
    footprint: [3.0, 3.0]
  statue:
    name: statue
    description: He is remembered for having a statue.
    art: kit/props/statue.frm
    footprint: [1.4, 1.4]
  pillar:   # whole in facings 0 to 2, broken in 3 to 5
    name: stone pillar
    description: It was put up to suggest permanence.
    art: kit/props/pillar.frm
