package gpu

import (
	"image"
	"image/color"

	"github.com/fio-rpg/fio/widgets"
)

// lattice is a field as it lies in the frame. It has a ring of endless cells,
// from column and row -1 on, whose samples repeat those of the edge.
type lattice struct {
	field        *widgets.Field
	origin, size image.Point
}

func newLattice(f *widgets.Field, space *widgets.Space) lattice {
	return lattice{field: f, origin: f.Origin.Mul(space.Scale).Add(space.Origin), size: f.Cell.Mul(space.Scale)}
}

// cells returns the columns and rows of the cells that an area touches.
func (l *lattice) cells(area image.Rectangle) image.Rectangle {
	index := func(offset, size, samples int) int { return min(max(offset+size, 0)/size, samples) - 1 }
	area = area.Sub(l.origin)
	return image.Rect(
		index(area.Min.X, l.size.X, l.field.Cols), index(area.Min.Y, l.size.Y, l.field.Rows),
		index(area.Max.X-1, l.size.X, l.field.Cols)+1, index(area.Max.Y-1, l.size.Y, l.field.Rows)+1)
}

func (l *lattice) sample(col, row int) color.NRGBA {
	f := l.field
	return f.Samples[min(max(row, 0), f.Rows-1)*f.Cols+min(max(col, 0), f.Cols-1)]
}

// survey returns one of the samples that bear on an area, and a tint that is 0
// in just those channels in which they all agree.
func (l *lattice) survey(area image.Rectangle) (first color.NRGBA, varies tint) {
	cells := l.cells(area)
	first = l.sample(cells.Min.X, cells.Min.Y)
	var diff color.NRGBA
	for row := cells.Min.Y; row <= cells.Max.Y; row++ {
		for col := cells.Min.X; col <= cells.Max.X; col++ {
			s := l.sample(col, row)
			diff.R, diff.G, diff.B, diff.A = diff.R|(s.R^first.R), diff.G|(s.G^first.G), diff.B|(s.B^first.B), diff.A|(s.A^first.A)
		}
	}
	return first, tintOf(diff)
}

// addCells covers an area with a patch, cut along the lattice.
func (m *mesh) addCells(p *patch, l *lattice, area image.Rectangle) {
	cells := l.cells(area)
	part := area
	for row := cells.Min.Y; row < cells.Max.Y; row++ {
		top := l.origin.Y + row*l.size.Y
		if part.Max.Y = top + l.size.Y; row == cells.Max.Y-1 {
			part.Max.Y = area.Max.Y
		}
		part.Min.X = area.Min.X
		for col := cells.Min.X; col < cells.Max.X; col++ {
			left := l.origin.X + col*l.size.X
			if part.Max.X = left + l.size.X; col == cells.Max.X-1 {
				part.Max.X = area.Max.X
			}
			m.addCell(p, part, &cell{
				corner: image.Pt(left, top), size: l.size,
				topLeft: tintOf(l.sample(col, row)), topRight: tintOf(l.sample(col+1, row)),
				bottomLeft: tintOf(l.sample(col, row+1)), bottomRight: tintOf(l.sample(col+1, row+1)),
			})
			part.Min.X = part.Max.X
		}
		part.Min.Y = part.Max.Y
	}
}

type cell struct {
	corner, size                               image.Point
	topLeft, topRight, bottomLeft, bottomRight tint
}

// at returns the tint at a point of the frame.
func (c *cell) at(x, y float32) tint {
	across := min(max((x-float32(c.corner.X))/float32(c.size.X), 0), 1)
	down := min(max((y-float32(c.corner.Y))/float32(c.size.Y), 0), 1)
	middle := c.topRight
	if down > across {
		middle, across, down = c.bottomLeft, down, across
	}
	return tint{}.plus(1-across, c.topLeft).plus(across-down, middle).plus(down, c.bottomRight)
}

// side is positive above the cell's diagonal and negative below it.
func (c *cell) side(p image.Point) int {
	return (p.X-c.corner.X)*c.size.Y - (p.Y-c.corner.Y)*c.size.X
}

// addCell covers the part of an area that lies in one cell, cut along the diagonal.
func (m *mesh) addCell(p *patch, part image.Rectangle, c *cell) {
	if part.Min == c.corner && part.Size() == c.size {
		x0, y0, x1, y1 := float32(part.Min.X), float32(part.Min.Y), float32(part.Max.X), float32(part.Max.Y)
		m.addPolygon(p.vertex(x0, y0, c.topLeft), p.vertex(x1, y0, c.topRight), p.vertex(x1, y1, c.bottomRight), p.vertex(x0, y1, c.bottomLeft))
		return
	}
	vertex := func(x, y float32) Vertex { return p.vertex(x, y, c.at(x, y)) }
	corners := [4]image.Point{part.Min, {part.Max.X, part.Min.Y}, part.Max, {part.Min.X, part.Max.Y}}
	upper, lower := make([]Vertex, 0, 5), make([]Vertex, 0, 5)
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		here, there := c.side(from), c.side(to)
		v := vertex(float32(from.X), float32(from.Y))
		if here >= 0 {
			upper = append(upper, v)
		}
		if here <= 0 {
			lower = append(lower, v)
		}
		if here > 0 && there < 0 || here < 0 && there > 0 {
			along := float32(here) / float32(here-there)
			v = vertex(v.X+along*float32(to.X-from.X), v.Y+along*float32(to.Y-from.Y))
			upper, lower = append(upper, v), append(lower, v)
		}
	}
	m.addPolygon(upper...)
	m.addPolygon(lower...)
}
