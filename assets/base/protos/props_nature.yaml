# Crops, wild things and marks on the ground. The art is rendered by tools/forge/internal/props.
format: 1
objects:
  maize:
    name: maize
    description: Each stalk is watered by hand and counted at night.
    art: kit/props/maize.frm
  cabbages:
    name: cabbages
    description: The caterpillars have had first pick.
    art: kit/props/cabbages.frm
    blocks: false
  prickly_pear:
    name: prickly pear
    description: The fruit is sweet, and you will be picking it out of your thumb for a week.
    art: kit/props/prickly_pear.frm
  stump:
    name: stump
    description: It took ninety years to grow and one winter to burn.
    art: kit/props/stump.frm
  stalagmite:
    name: stalagmite
    description: It has gained half an inch since the world ended.
    art: kit/props/stalagmite.frm
  glow_fungus:
    name: glowing fungus
    description: It is bright enough to read by, and nothing eats it.
    art: kit/props/glow_fungus.frm
    blocks: false
    light: {radius: 4, intensity: 60, color: "#80f0a0"}
  cattle_skull:
    name: cattle skull
    description: It was a day short of the next water.
    art: kit/props/cattle_skull.frm
    blocks: false
  rocks:
    name: rocks
    description: Something lives under the largest one.
    art: kit/props/rocks.frm
  tire_tracks:
    name: tire tracks
    description: Pressed into the last mud and baked there.
    art: kit/props/tire_tracks.frm
    kind: decal
  footprints:
    name: footprints
    description: One pair of boots, worn down at the heel.
    art: kit/props/footprints.frm
    kind: decal
  brick_chips:
    name: brick chips
    description: Too small to build with and too many to sweep.
    art: kit/props/brick_chips.frm
    kind: decal
  blood_stain:
    name: bloodstain
    description: The flies have already lost interest.
    art: kit/props/blood_stain.frm
    kind: decal
  scorch:
    name: scorch mark
    description: Whatever stood here left in all directions.
    art: kit/props/scorch.frm
    kind: decal
  manhole:
    name: manhole cover
    description: Rust has welded it to its frame.
    art: kit/props/manhole.frm
    kind: decal
  ditch:
    name: ditch
    description: It was dug to carry off rain, by optimists.
    art: kit/props/ditch.frm
    kind: decal
  pothole:
    name: pothole
    description: It goes down through three roads, each better made than the last.
    art: kit/props/pothole.frm
    kind: decal
  straw:
    name: straw
    description: It has been bedding, and will be dinner.
    art: kit/props/straw.frm
    kind: decal
