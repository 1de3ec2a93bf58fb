// Package fomap reads and writes Fallout's MAP files, versions 19 and 20.
//
// Encoding what was decoded gives the same bytes, stale pointers and unused
// script slots included; for a gzipped file, the unpacked bytes. Counts are not
// stored in a [File]: they follow from its slices.
package fomap

import "github.com/fio-rpg/fio/formats/pro"

// The dimensions of every map.
const (
	// Side is the hexes along a side. A hex's number is row*Side + column.
	Side = 200
	// Squares is the floor squares of an elevation, each two hexes by two.
	Squares    = Side * Side / 4
	Elevations = 3
	// NoTile is the art index of a square with no floor or no roof.
	NoTile = 1
	// MaxDepth is how deep inventories may nest.
	MaxDepth = 16
)

const (
	slotsPerExtent = 16
	objectBytes    = 88
	// absentFlag, shifted by an elevation, says in the header that it has no squares.
	absentFlag  = 2
	absentFlags = 2 | 4 | 8
)

// File is a map.
type File struct {
	Version int32
	// Name ends at its first NUL, which leftovers may follow.
	Name                                    [16]byte
	StartHex, StartElevation, StartRotation int32
	// Script is a line of scripts.lst counted from 1; 0 or less is none.
	Script int32
	// Flags leaves out the three bits that say which elevations have squares.
	Flags    int32
	Darkness int32
	// Number is the map's section of maps.txt, or -1.
	Number int32
	// Time is that of the last visit, in game ticks.
	Time            int32
	Reserved        [44]int32
	Globals, Locals []int32
	// NoGlobals and NoLocals are the counts stored for empty lists: 0 or less.
	NoGlobals, NoLocals int32
	Elevations          [Elevations]Elevation
	// Scripts are the lists of system, spatial, timed, item and critter scripts.
	Scripts [5]ScriptList
}

// Elevation is one level of a map.
type Elevation struct {
	// Squares is nil if the elevation is absent. Bits 0-11 of each are the floor's
	// line of tiles.lst and bits 16-27 the roof's; the others are flags.
	Squares *[Squares]int32
	Objects []Object
}

// Object is a thing on a map or in an inventory.
type Object struct {
	// ID need not be unique.
	ID               int32
	Hex              int32
	OffsetX, OffsetY int32
	ScreenX, ScreenY int32
	Frame, Rotation  int32
	FID              pro.FID
	Flags            int32
	Elevation        int32
	PID              pro.PID
	CombatID         int32
	// LightRadius is in hexes, and a LightIntensity of 65536 is full.
	LightRadius, LightIntensity int32
	Outline                     int32
	// SID is the first word of the object's script slot, or -1. Script copies the slot's line.
	SID, Script int32
	// Capacity is at least the length of Inventory. Pointer is stale memory.
	Capacity, Pointer int32
	// State holds a container's lock.
	State int32
	// Extra is the words that the prototype's type and subtype add.
	Extra     []int32
	Inventory []Stack
}

// Stack is an entry of an inventory.
type Stack struct {
	Count int32
	Object
}

// fields lists the common words in file order, with count in the place of the inventory's length.
func (o *Object) fields(count *int32) [objectBytes / 4]*int32 {
	return [...]*int32{
		&o.ID, &o.Hex, &o.OffsetX, &o.OffsetY, &o.ScreenX, &o.ScreenY, &o.Frame, &o.Rotation,
		(*int32)(&o.FID), &o.Flags, &o.Elevation, (*int32)(&o.PID), &o.CombatID, &o.LightRadius,
		&o.LightIntensity, &o.Outline, &o.SID, &o.Script, count, &o.Capacity, &o.Pointer, &o.State,
	}
}

// ScriptList is one list of script slots. It is stored in extents of 16.
type ScriptList struct {
	Slots []Slot
	// Padding fills the last extent, and Pointers end the extents. Both are stale
	// memory: [Encode] drops what is too much and writes zeros for what is lacking.
	Padding  []Slot
	Pointers []int32
}

// Slot is the words of a script's record: its SID, a link, a location and a
// radius if it is spatial or a time if it is timed, and 14 more.
type Slot []int32

// NewSlot returns a slot that is zero after its SID, whose top byte decides the length.
func NewSlot(sid int32) Slot {
	length := 16
	switch sid >> 24 {
	case 1:
		length = 18
	case 2:
		length = 17
	}
	slot := make(Slot, length)
	slot[0] = sid
	return slot
}

// header lists the words between the name and the reserved ones.
func (f *File) header(locals, flags, globals *int32) []*int32 {
	return []*int32{&f.StartHex, &f.StartElevation, &f.StartRotation, locals, &f.Script, flags, &f.Darkness, globals, &f.Number, &f.Time}
}
