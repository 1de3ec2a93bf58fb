package widgets

import (
	"image"
	"image/color"
)

// Field is a tint that varies smoothly with position: light over a floor, or a
// see-through hole. It is given by samples on a regular lattice. The diagonal
// from top left to bottom right parts each cell in two triangles, over which the
// tint is linear; beyond the lattice it is that of the nearest edge.
//
// A field may change between frames, but not between painting and rendering.
type Field struct {
	// Origin is the top-left corner of the first cell.
	Origin image.Point
	// Cell is the size of a cell, at least 1 by 1.
	Cell image.Point
	// Cols and Rows count the samples, at least 2 each way.
	Cols, Rows int
	// Samples holds the rows from the top.
	Samples []color.NRGBA
}

// Bounds returns the rectangle that the lattice spans.
func (f *Field) Bounds() image.Rectangle {
	return image.Rectangle{Min: f.Origin, Max: f.Origin.Add(image.Pt((f.Cols-1)*f.Cell.X, (f.Rows-1)*f.Cell.Y))}
}

// At returns the tint at the centre of a pixel.
func (f *Field) At(p image.Point) color.NRGBA {
	col, across := locate(p.X-f.Origin.X, f.Cell.X, f.Cols)
	row, down := locate(p.Y-f.Origin.Y, f.Cell.Y, f.Rows)
	// Both fractions get the same denominator, so that they can be compared.
	whole := 2 * f.Cell.X * f.Cell.Y
	across, down = across*f.Cell.Y, down*f.Cell.X

	i := row*f.Cols + col
	start, corner, end := f.Samples[i], f.Samples[i+1], f.Samples[i+f.Cols+1]
	if down > across {
		corner, across, down = f.Samples[i+f.Cols], down, across
	}
	mix := func(a, b, c uint8) uint8 {
		return uint8((int(a)*(whole-across) + int(b)*(across-down) + int(c)*down + whole/2) / whole)
	}
	return color.NRGBA{
		R: mix(start.R, corner.R, end.R), G: mix(start.G, corner.G, end.G),
		B: mix(start.B, corner.B, end.B), A: mix(start.A, corner.A, end.A),
	}
}

// locate returns the cell that holds a pixel's centre, and how many half pixels into it that is.
func locate(pixel, size, samples int) (cell, halves int) {
	halves = min(max(2*pixel+1, 0), 2*size*(samples-1))
	cell = min(halves/(2*size), samples-2)
	return cell, halves - 2*size*cell
}
