package scene

import (
	"image"

	"github.com/fio-rpg/fio/internal/content"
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
	cells    sparse[*cell]
	grid     iso.Grid
	hexOrder bool
	// spare holds the cells that walkers have left, so that walking allocates nothing.
	spare []*cell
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
	p.Name, p.cells, p.grid, p.hexOrder = name, newSparse[*cell](m.Grid), m.Grid, m.HexOrder
	p.Shape = iso.Layer{Lattice: iso.Hexes, Cols: m.Grid.Cols, Rows: m.Grid.Rows}
	p.Cell = func(at iso.Cell) widgets.Component { return p.cells.get(at).orNil() }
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
	p.cellAt(h).Add(item)
}

// take removes a piece from its cell.
func (p *pass) take(item *piece) {
	old := p.cells.get(iso.Cell(item.hex))
	item.placed = false
	if old.Remove(item); old.Len() == 0 {
		p.cells.set(iso.Cell(item.hex), nil)
		p.spare = append(p.spare, old)
	}
}

func (p *pass) cellAt(h iso.Hex) *cell {
	c := p.cells.get(iso.Cell(h))
	if c != nil {
		return c
	}
	if last := len(p.spare) - 1; last >= 0 {
		c, p.spare = p.spare[last], p.spare[:last]
	} else {
		c = &cell{}
	}
	if p.hexOrder {
		c.Z = p.grid.Number(h)
	}
	p.cells.set(iso.Cell(h), c)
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
