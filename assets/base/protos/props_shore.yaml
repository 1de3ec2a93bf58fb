# What is found by water. The art is rendered by tools/forge/internal/props.
format: 1
objects:
  aqueduct:
    name: water main
    description: Cast iron, as thick as a cow, and sweating.
    art: kit/props/aqueduct.frm
    footprint: [1.5, 3.5]
  aqueduct_end:
    name: broken main
    description: It was meant to go a good deal farther.
    art: kit/props/aqueduct_end.frm
    footprint: [1.5, 3.5]
  outfall:   # goes on the hex of an aqueduct_end
    name: running water
    description: It is cold enough to hurt your teeth.
    art: kit/props/outfall.frm
    blocks: false
  rowboat:
    name: rowing boat
    description: It is a long way from anything that it could sink in.
    art: kit/props/rowboat.frm
    footprint: [3.4, 1.4]
  oar_marker:
    name: marker
    description: An oar, set upright, with a name burnt into the blade.
    art: kit/props/oar_marker.frm
  reeds:
    name: reeds
    description: The seed had been waiting in the dust for years.
    art: kit/props/reeds.frm
    blocks: false
