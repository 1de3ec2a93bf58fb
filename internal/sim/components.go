package sim

import (
	"image"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

// Identity says what an object is. Every object has one.
type Identity struct {
	// ID is the map's name for the object, and may be empty.
	ID string
	// Key is what a snapshot calls the object. It is empty for most of the scenery.
	Key   string
	Proto *content.Proto
	// Joins is set for walls and for the doors in them.
	Joins content.Joins
	// To is where using the object leads, or nil.
	To *content.Destination
	// Shift moves its picture, in pixels.
	Shift  image.Point
	Locked bool
	// OpensWith names the prototype of its key, if it has one.
	OpensWith string
}

// Position says where an object is. Every object has one.
type Position struct {
	Stage  *Stage
	Hex    iso.Hex
	Facing iso.Direction
}

// Pose says what an object shows. Every object has one.
type Pose struct {
	Art   *assets.Sprite
	Frame int
	// Offset is how far a walker has got from its hex, in pixels.
	Offset image.Point
}

// door is open from when it starts to open until it starts to close.
type door struct{ open bool }

// swing marks a door in motion.
type swing struct{ clock time.Duration }

func (swing) Accessory() {}

// walk marks a person on the way somewhere.
type walk struct {
	underway bool
	errand
	// path holds the hexes still to enter.
	path []iso.Hex
	// claimed says that the step to path[0] has begun, and that hex is the walker's.
	claimed bool
	clock   time.Duration
	replans int
}

func (walk) Accessory() {}

// errand is what a walk is for.
type errand struct {
	goal   iso.Hex
	within int
	run    bool
	// target is used on arrival, if it is set.
	target ecs.Entity
	// item, if it is set, is used on what is at the goal.
	item content.ItemRef
}

// wander makes a person stroll round a hex.
type wander struct {
	home   iso.Hex
	radius int
	// rest counts the ticks until the next stroll.
	rest int
	// way is the memory of the last stroll, for the next.
	way []iso.Hex
}
