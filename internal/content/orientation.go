package content

import "github.com/fio-rpg/fio/iso"

// Orientation is the way that a wall placed as an object runs, or the corner
// that it makes. The walls of runs and rooms have none.
type Orientation uint8

// The orientations.
const (
	Row Orientation = iota + 1
	Column
	North
	South
	East
	West
)

// Words lists the names, in the order of the constants.
func (Orientation) Words() []string {
	return []string{"row", "column", "north", "south", "east", "west"}
}

// UnmarshalText reads an orientation's name.
func (o *Orientation) UnmarshalText(text []byte) error {
	err := choose(o, text, o.Words()...)
	*o++
	return err
}

// Joins returns the piece of wall that is lit from the same side.
func (o Orientation) Joins() Joins {
	return [...]Joins{Row: AlongRow, West: AlongRow, Column: AlongCol, East: AlongCol, North: NextCol | NextRow, South: PrevCol | PrevRow}[o]
}

// Hides reports whether a wall at h is between the viewer and someone on a hex.
func (o Orientation) Hides(h, other iso.Hex) bool {
	// Odd columns lie half a row back.
	behindRow := 2*other.Row-other.Col&1 <= 2*h.Row-h.Col&1
	behindColumn := other.Col < h.Col || other.Col == h.Col && other.Row <= h.Row
	switch o {
	case Row, West:
		return behindRow
	case North:
		return behindRow || behindColumn
	case South:
		return behindRow && behindColumn
	default:
		return behindColumn
	}
}
