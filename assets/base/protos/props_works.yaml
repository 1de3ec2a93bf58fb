# Diggings, a brickworks and a drill yard. The art is rendered by tools/forge/internal/props.
format: 1
objects:
  breaker_panel:
    name: breaker panel
    description: Three knife switches, best thrown by somebody else.
    art: kit/props/breaker_panel.frm
    footprint: [0.6, 1.8]
  winch:
    name: winch
    description: It trades a great deal of turning for a very little lifting.
    art: kit/props/winch.frm
    footprint: [1.0, 1.6]
  headframe:
    name: headframe
    description: It creaks on the way down, and more thoughtfully on the way up.
    art: kit/props/headframe.frm
    footprint: [2.4, 2.4]
  sand_drift:   # blocks a passage three hexes wide
    name: sand drift
    description: It came in a grain at a time and means to stay.
    art: kit/props/sand_drift.frm
    footprint: [1.8, 3.0]
  tanker:
    name: water wagon
    description: It does not drip. Somebody checks.
    art: kit/props/tanker.frm
    footprint: [2.0, 4.2]
  ore_cart:
    name: ore cart
    description: It has been everywhere that the rails go.
    art: kit/props/ore_cart.frm
    footprint: [1.0, 1.4]
  kiln:
    name: bottle kiln
    description: It has baked a million bricks and is made of the rejects.
    art: kit/props/kiln.frm
    footprint: [3.8, 3.8]
  brick_stack:
    name: stack of bricks
    description: A wall, some assembly required.
    art: kit/props/brick_stack.frm
    footprint: [0.9, 1.6]
  flagpole:
    name: flagpole
    description: The pole has outlasted several causes.
    art: kit/props/flagpole.frm
  straw_dummy:
    name: straw dummy
    description: It has lost every fight and still turns up.
    art: kit/props/straw_dummy.frm
  rifle_rack:
    name: rifle rack
    description: Five rifles, a chain, and a gap that somebody is answering for.
    art: kit/props/rifle_rack.frm
    footprint: [0.6, 1.7]
  sawhorse:
    name: sawhorse
    description: The saw has been left halfway, to keep the place.
    art: kit/props/sawhorse.frm
    footprint: [0.8, 1.6]
