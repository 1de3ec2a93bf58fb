package standin

import "github.com/fio-rpg/fio/assets"

const props = `
ladder ladder
manhole manhole
hatch stair hatch elevator
computer_bank mainframe
terminal terminal monitor computer console
generator generator machine engine power
water_pump pump pipe
bedroll mattress mat. bedroll
bunk bunk
bed bed cot.
desk desk
table table
counter counter bar.
sofa sofa couch
bench bench pew
stool stool
chair chair seat
shelf shelf shelves book
locker locker
fridge fridge refrig ice.
cabinet cabinet dresser
stove stove oven
toilet toilet
bathtub tub bath sink
fire_barrel burning
campfire fire
barrel_rusty barrel drum
crate crate box
tires tire
car_wreck car. cars.
cart cart wagon
cactus cact
dead_tree tree
maize corn
scrub weed bush plant shrub scrub
dry_grass grass
stalagmite stalag column pillar
boulder boulder mountain cliff
rocks rock stone
rubble rubble debris
scrap_heap junk trash garbage scrap
cattle_skull bone skull skeleton
road_sign sign
street_lamp street lamppost
floor_lamp lamp light
sandbags sandbag
well well.
grave grave tomb
`

// Scenery returns a prop like the name, or else a plain block.
func (s *Set) Scenery(name string) *assets.Sprite {
	if prop := choose(name, props, ""); prop != "" {
		return s.kit("props/" + prop)
	}
	return s.obstacle()
}

// Clutter returns a prop like the name, or else something that one can walk over.
func (s *Set) Clutter(name string) *assets.Sprite {
	return s.kit("props/" + choose(name, props, "pebbles"))
}

// Decal returns a mark on the ground.
func (s *Set) Decal(name string) *assets.Sprite {
	const marks = "blood_stain blood\nrug rug carpet\nlitter trash paper junk garbage\nstain stain oil goo slime\nmanhole manhole\ncattle_skull bone skull"
	return s.kit("props/" + choose(name, marks, "pebbles"))
}

// Passage returns a ladder or a hatch.
func (s *Set) Passage(name string) *assets.Sprite {
	return s.kit("props/" + choose(name, "ladder ladder rope\nmanhole manhole", "hatch"))
}

// Container returns something with a lid or a door.
func (s *Set) Container(name string) *assets.Sprite {
	const holders = "locker locker\nfridge fridge refrig ice.\nsafe safe\nshelf shelf shelves book\ndesk desk\ncabinet cabinet dresser\ncrate crate"
	return s.kit("props/" + choose(name, holders, "footlocker"))
}

// Item returns something small that lies on the ground.
func (s *Set) Item(name string) *assets.Sprite {
	const items = `
pistol_rounds ammo mm. rounds shells
shotgun shotgun
rifle rifle
pistol pistol gun
knife knife
spear spear
scrap_armor armor
rope rope
key key
book book
flare flare
moonshine beer booze bottle
first_aid_kit aid
`
	return s.kit("items/" + choose(name, items, "toolkit"))
}

// Person returns someone standing, or their corpse.
func (s *Set) Person(name string, dead bool) *assets.Sprite {
	const figures = `
creatures/feral_dog dog wolf rat. rats. mole pig
creatures/ironback scorp radscorp mantis ant. roach robot
creatures/strider claw deathclaw gecko cow cattle
people/guard guard soldier police cop. officer
people/raider raider thug mutant gang
people/elder elder old. doc priest
people/scout woman female girl child
`
	pose := "/stand"
	if dead {
		pose = "/corpse"
	}
	return s.kit(choose(name, figures, "people/settler") + pose)
}
