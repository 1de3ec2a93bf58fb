# yaml-language-server: $schema=schemas/game.json
#
# This file makes the folder a game. The line above lets an editor with YAML
# support suggest keys and explain them. A "#" starts a comment.
#
#   maps/waystation.yaml   the place, and who and what stands in it
#   protos/things.yaml     the game's own people and items
#   protos/talk.yaml       the conversations, and the quest
#   playthrough.txt        a script that plays to the end
#   art/                   your own pictures, as PNG files
format: 1
title: TITLE
start: maps/waystation.yaml

# The slides that end_game() shows. One with an "if" shows only if that holds.
endings:
  - picture: kit/portraits/elder.frm
    text: The pump ran all that summer. Mara told every traveller who had mended it, and charged them for the water.
  - picture: kit/portraits/trader.frm
    if: dead("dog")
    text: With the dog gone, Pim moved his stall into the shade of the shed, and put up his prices.
  - picture: kit/ui/title.frm
    text: You filled your canteen and walked on.
