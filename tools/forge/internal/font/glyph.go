package font

import "math/bits"

// glyph is one cell's ink: a bit mask per row, with bit 0 the leftmost column.
type glyph [cellHeight]uint16

func (g glyph) width() int {
	var columns uint16
	for _, row := range g {
		columns |= row
	}
	return bits.Len16(columns)
}

// top is the first row with ink, or cellHeight for an empty glyph.
func (g glyph) top() int {
	for y, row := range g {
		if row != 0 {
			return y
		}
	}
	return cellHeight
}

// with overlays other, moved right by dx and down by dy; neither may be negative.
func (g glyph) with(other glyph, dx, dy int) glyph {
	for y := dy; y < cellHeight; y++ {
		g[y] |= other[y-dy] << dx
	}
	return g
}

// widened doubles the middle column, so that a mark of odd width can be centred on a letter of even width.
func (g glyph) widened() glyph {
	middle := g.width() / 2
	left := uint16(1)<<(middle+1) - 1
	for y, row := range g {
		g[y] = row&left | row>>middle<<(middle+1)
	}
	return g
}
