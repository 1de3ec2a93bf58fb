package iso

import (
	"fmt"
	"image"
)

// Direction is one of the six ways out of a hex, numbered clockwise as in a
// sprite file. Steps take it modulo [Directions], so d+3 is the way back.
type Direction uint8

// The directions, named as they look on screen.
const (
	NE Direction = iota
	E
	SE
	SW
	W
	NW
)

// Directions is the number of directions.
const Directions = 6

// axial returns the change of column and of band that one step makes.
func (d Direction) axial() (cols, bands int) {
	switch d % Directions {
	case NE:
		return -1, -1
	case E:
		return -1, 0
	case SE:
		return 0, 1
	case SW:
		return 1, 1
	case W:
		return 1, 0
	default:
		return 0, -1
	}
}

// Pixels returns how far one step in direction d moves on screen.
func (d Direction) Pixels() image.Point {
	cols, bands := d.axial()
	return image.Pt(hexWidth/2*bands-hexWidth*cols, bandHeight*bands)
}

// String returns "ne", "e", "se", "sw", "w" or "nw".
func (d Direction) String() string {
	if d >= Directions {
		return fmt.Sprintf("Direction(%d)", uint8(d))
	}
	return [Directions]string{"ne", "e", "se", "sw", "w", "nw"}[d]
}
