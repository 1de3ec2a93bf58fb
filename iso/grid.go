package iso

import "image"

// Grid is the size of a map in hexes. It holds those from [0, 0] to
// [Cols-1, Rows-1].
type Grid struct{ Cols, Rows int }

// Len returns the number of hexes in g.
func (g Grid) Len() int { return g.Cols * g.Rows }

// Contains reports whether h is on the map.
func (g Grid) Contains(h Hex) bool {
	return h.Col >= 0 && h.Col < g.Cols && h.Row >= 0 && h.Row < g.Rows
}

// Border reports whether h is in the first or last row or column of the map,
// where nothing walks. A hex off the map is not on its border.
func (g Grid) Border(h Hex) bool { return g.Contains(h) && !g.interior(h) }

func (g Grid) interior(h Hex) bool {
	return h.Col > 0 && h.Col < g.Cols-1 && h.Row > 0 && h.Row < g.Rows-1
}

// Number returns the index of h, counting row by row. g must contain h.
func (g Grid) Number(h Hex) int { return h.Row*g.Cols + h.Col }

// Hex is the inverse of [Grid.Number], for numbers from 0 to g.Len()-1.
func (g Grid) Hex(number int) Hex { return Hex{number % g.Cols, number / g.Cols} }

// Squares returns the size of the map in squares, rounded up. To number a
// square s, convert it: g.Squares().Number(Hex(s)).
func (g Grid) Squares() Grid { return Grid{(g.Cols + 1) / 2, (g.Rows + 1) / 2} }

// Bounds returns the box round all the floor images of the map.
func (g Grid) Bounds() image.Rectangle {
	if g.Cols <= 0 || g.Rows <= 0 {
		return image.Rectangle{}
	}
	squares := g.Squares()
	lastCol, lastRow := squares.Cols-1, squares.Rows-1
	return image.Rect(
		Square{lastCol, 0}.Origin().X,
		Square{0, 0}.Origin().Y,
		Square{0, lastRow}.Origin().X+TileWidth,
		Square{lastCol, lastRow}.Origin().Y+TileHeight,
	)
}
