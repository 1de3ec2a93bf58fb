package iso

import (
	"fmt"
	"image"
	"math"

	"github.com/fio-rpg/fio/internal/intmath"
)

const (
	hexOriginX = 4816 // centre of hex [0, 0]
	hexOriginY = 10
	hexWidth   = 32
	hexHeight  = 16
	bandHeight = 12 // between screen rows, of hexes and of squares alike
)

// Hex is a place where an object can stand. On screen it is 32×16 pixels and
// pointed at the top and bottom.
type Hex struct{ Col, Row int }

// hexInBand converts from axial coordinates, in which steps are uniform.
func hexInBand(col, band int) Hex { return Hex{col, band - col>>1} }

// HexAt returns the hex that covers a world pixel, on the map or not.
func HexAt(p image.Point) Hex {
	const (
		top      = hexOriginY - hexHeight/2
		tipSlope = 4 // pixels across for each one down
	)
	band := intmath.FloorDiv(p.Y-top, bandHeight)
	centerOfColumnZero := hexOriginX + hexWidth/2*band
	col := intmath.FloorDiv(centerOfColumnZero+hexWidth/2-1-p.X, hexWidth)

	// The corners beside the top tip belong to the band above.
	across := p.X - (centerOfColumnZero - hexWidth*col)
	down := p.Y - top - bandHeight*band
	if abs(across) > tipSlope*down {
		band--
		if across > 0 {
			col--
		}
	}
	return hexInBand(col, band)
}

// Band returns the screen row of h. The hexes of one band have the same Y.
func (h Hex) Band() int { return h.Row + h.Col>>1 }

// Center returns the world pixel on which a sprite at h is anchored.
func (h Hex) Center() image.Point {
	band := h.Band()
	return image.Pt(hexOriginX+hexWidth/2*band-hexWidth*h.Col, hexOriginY+bandHeight*band)
}

// Square returns the square that owns h. It is not always the square under
// h.Center, which for even columns lies just over the edge.
func (h Hex) Square() Square { return Square{h.Col >> 1, h.Row >> 1} }

// Step returns the neighbour of h in direction d.
func (h Hex) Step(d Direction) Hex { return h.advance(d, 1) }

func (h Hex) advance(d Direction, steps int) Hex {
	cols, bands := d.axial()
	return hexInBand(h.Col+cols*steps, h.Band()+bands*steps)
}

// Distance returns the number of steps from h to other over open ground.
func (h Hex) Distance(other Hex) int {
	cols, bands := other.Col-h.Col, other.Band()-h.Band()
	return max(abs(cols), abs(bands), abs(cols-bands))
}

// DirectionTo returns the way to face from h to look at other, judged by the
// angle on the screen and not on the ground. From a hex to itself it is SE.
func (h Hex) DirectionTo(other Hex) Direction {
	delta := other.Center().Sub(h.Center())
	if delta.X == 0 {
		if delta.Y < 0 {
			return NE
		}
		return SE
	}
	degrees := int(math.Atan2(float64(-delta.Y), float64(delta.X)) * 180 / math.Pi)
	clockwiseFromUp := (360 + 90 - degrees) % 360
	return Direction(clockwiseFromUp / (360 / Directions))
}

// String returns "[col, row]", as a map file spells it.
func (h Hex) String() string { return fmt.Sprintf("[%d, %d]", h.Col, h.Row) }

func abs(n int) int { return max(n, -n) }
