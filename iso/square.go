package iso

import (
	"image"

	"github.com/fio-rpg/fio/internal/intmath"
)

// Sizes in pixels.
const (
	TileWidth  = 80 // of a floor or roof image
	TileHeight = 36
	RoofHeight = 96 // how far above its floor a roof image is drawn
)

const (
	squareOriginX = 4752 // left edge of the image of square (0, 0)
	squareColX    = 48   // how far left the next column lies
	squareRowX    = 32   // how far right the next row lies
)

// Square is the place of one floor tile and of the roof tile above it.
type Square struct{ Col, Row int }

// SquareAt returns the square whose floor covers a world pixel, on the map or
// not. To find a roof, add [RoofHeight] to p.Y first.
func SquareAt(p image.Point) Square {
	// Measured from the top corner of square (0, 0), each sum is constant
	// along one pair of a tile's edges.
	x := p.X - (squareOriginX + squareColX)
	return Square{
		Col: intmath.FloorDiv(4*p.Y-3*x-1, 192),
		Row: intmath.FloorDiv(4*p.Y+x, 128),
	}
}

// Origin returns the top-left corner of the floor image of s.
func (s Square) Origin() image.Point {
	return image.Pt(squareOriginX-squareColX*s.Col+squareRowX*s.Row, bandHeight*(s.Col+2*s.Row))
}
