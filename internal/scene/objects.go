package scene

import (
	"image"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/prefetch"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// objectLayer is the wall layer. It goes over the hexes four times: for flat things, for the bodies
// and items that lie loose on them, for the shadows that fall on both, and for all that stands upright.
type objectLayer struct {
	widgets.Group
	flat, loose, shadows, upright pass
	// reach is how far any figure reaches from the hex whose light it takes.
	reach image.Rectangle
}

type pass struct {
	widgets.Layer
	cells    sparse[slot]
	grid     iso.Grid
	hexOrder bool
	// spare holds the cells that walkers have left, so that walking allocates nothing.
	spare []*cell
}

// slot knows a cell's first piece, so that a scan can ask for the memory of both without waiting for either.
type slot struct {
	cell  *cell
	first *leaf
}

func newObjectLayer(m *content.Map) *objectLayer {
	layer := &objectLayer{}
	layer.Name = "wall layer"
	layer.flat.setUp("flat", m)
	layer.loose.setUp("loose", m)
	layer.shadows.setUp("shadows", m)
	layer.upright.setUp("upright", m)
	layer.Add(&layer.flat, &layer.loose, &layer.shadows, &layer.upright)
	return layer
}

func (p *pass) setUp(name string, m *content.Map) {
	p.Name, p.cells, p.grid, p.hexOrder = name, newSparse[slot](placeOfHex(iso.Cell{Col: m.Grid.Cols, Row: m.Grid.Rows})), m.Grid, m.HexOrder
	p.Shape = iso.Layer{Lattice: iso.Hexes, Cols: m.Grid.Cols, Rows: m.Grid.Rows}
	p.Cell = func(at iso.Cell) widgets.Component {
		s := p.cells.find(placeOfHex(at))
		if s == nil || s.cell == nil {
			return nil
		}
		prefetch.Value(s.cell)
		prefetch.Value(s.first)
		return s.cell
	}
}

// at returns the cell of a hex, or nil if nothing is there.
func (p *pass) at(h iso.Hex) *cell {
	if s := p.cells.find(placeOfHex(iso.Cell(h))); s != nil {
		return s.cell
	}
	return nil
}

// put moves a piece to the cell of a hex. bounds is all that it may cover there.
func (p *pass) put(item *piece, h iso.Hex, bounds image.Rectangle) {
	p.Shape.Reach = p.Shape.Reach.Union(bounds.Sub(h.Center()))
	if item.placed {
		if item.hex == h {
			return
		}
		p.take(item)
	}
	item.hex, item.placed = h, true
	s := p.cells.make(placeOfHex(iso.Cell(h)))
	if s.cell == nil {
		*s = slot{p.newCell(h), &item.leaf}
	}
	s.cell.add(item)
}

// take removes a piece from its cell.
func (p *pass) take(item *piece) {
	s := p.cells.find(placeOfHex(iso.Cell(item.hex)))
	item.placed = false
	if s.cell.remove(item); len(s.cell.children) > 0 {
		s.first = &s.cell.children[0].(*piece).leaf
		return
	}
	p.spare, *s = append(p.spare, s.cell), slot{}
}

func (p *pass) newCell(h iso.Hex) (c *cell) {
	if last := len(p.spare) - 1; last >= 0 {
		c, p.spare = p.spare[last], p.spare[:last]
	} else {
		c = &cell{}
	}
	if p.hexOrder {
		c.Z = p.grid.Number(h)
	}
	return c
}

// drawsAfter reports whether hex a is painted after hex b.
func (p *pass) drawsAfter(a, b iso.Hex) bool {
	switch {
	case p.hexOrder:
		return p.grid.Number(a) > p.grid.Number(b)
	case a.Band() != b.Band():
		return a.Band() > b.Band()
	}
	return a.Col < b.Col
}
