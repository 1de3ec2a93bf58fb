package scene

import (
	"image"
	"unsafe"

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
	cells    sparse[*cell]
	grid     iso.Grid
	hexOrder bool
	// things counts the pieces in each cell that are not people, so that a crowd need not look at each other.
	things sparse[int32]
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
	last := placeOfHex(iso.Cell{Col: m.Grid.Cols, Row: m.Grid.Rows})
	p.Name, p.cells, p.things, p.grid, p.hexOrder = name, newSparse[*cell](last), newSparse[int32](last), m.Grid, m.HexOrder
	p.Shape = iso.Layer{Lattice: iso.Hexes, Cols: m.Grid.Cols, Rows: m.Grid.Rows}
	p.Cell = func(at iso.Cell) widgets.Component {
		place := placeOfHex(at)
		if place.along%cellsPerLine == 0 {
			p.cells.expect(place.below())
		}
		c := p.cells.find(place)
		if c == nil || *c == nil {
			return nil
		}
		// Most cells are a part of the piece that came first, so one request fetches both.
		prefetch.From(*c, unsafe.Sizeof(leaf{}))
		return *c
	}
}

// at returns the cell of a hex, or nil if nothing is there.
func (p *pass) at(h iso.Hex) *cell {
	if c := p.cells.find(placeOfHex(iso.Cell(h))); c != nil {
		return *c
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
	c := p.cells.make(placeOfHex(iso.Cell(h)))
	if *c == nil {
		if *c = p.emptyCell(item); p.hexOrder {
			(*c).Z = p.grid.Number(h)
		}
	}
	(*c).add(item)
	p.count(item, 1)
}

// take removes a piece from its cell.
func (p *pass) take(item *piece) {
	slot := p.cells.find(placeOfHex(iso.Cell(item.hex)))
	item.placed = false
	p.count(item, -1)
	c := *slot
	if c.remove(item); len(c.children) > 0 {
		return
	}
	if *slot = nil; c.spare {
		p.spare = append(p.spare, c)
	}
}

func (p *pass) count(item *piece, change int32) {
	if !item.person {
		*p.things.make(placeOfHex(iso.Cell(item.hex))) += change
	}
}

// holdsThings reports whether a hex has a piece that is not a person's.
func (p *pass) holdsThings(h iso.Hex) bool {
	count := p.things.find(placeOfHex(iso.Cell(h)))
	return count != nil && *count > 0
}

// emptyCell returns the piece's own cell, unless others are still in that.
func (p *pass) emptyCell(item *piece) (c *cell) {
	switch last := len(p.spare) - 1; {
	case len(item.home.children) == 0:
		return &item.home
	case last >= 0:
		c, p.spare = p.spare[last], p.spare[:last]
		return c
	}
	return &cell{spare: true}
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
