package scene

import (
	"image"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// placement is an image and where it goes, in a third of the room of a stamp.
type placement struct {
	image                       *assets.Image
	x, y, width, height, startX int32
}

func placementOf(s widgets.Stamp) placement {
	return placement{s.Image, int32(s.At.X), int32(s.At.Y), int32(s.Source.Dx()), int32(s.Source.Dy()), int32(s.Source.Min.X)}
}

func (p *placement) stamp() widgets.Stamp {
	return widgets.Stamp{
		Image: p.image, At: image.Pt(int(p.x), int(p.y)), Left: widgets.White(), Right: widgets.White(),
		Source: image.Rectangle{Min: image.Pt(int(p.startX), 0), Max: image.Pt(int(p.startX+p.width), int(p.height))},
	}
}

func (p *placement) overlaps(r *image.Rectangle) bool {
	return int(p.x) < r.Max.X && int(p.y) < r.Max.Y && int(p.x+p.width) > r.Min.X && int(p.y+p.height) > r.Min.Y
}

// tileLayer is a floor or a roof. Its cells are made when first seen, and kept.
type tileLayer[T any] struct {
	widgets.Layer
	squares sparse[tileCell[T]]
}

type tileCell[T any] struct {
	cell
	first T
}

// next returns where the cell's next tile is kept.
func (c *tileCell[T]) next() *T {
	if len(c.children) == 0 {
		return &c.first
	}
	return new(T)
}

// maxCachedBlocks holds three times what a 4K window shows without zoom.
const maxCachedBlocks = 27_000 / blockCells

// setUp takes what gives a cell its tiles.
func (l *tileLayer[T]) setUp(hexes iso.Grid, hexOrder bool, reach image.Rectangle, fill func(*tileCell[T], iso.Square)) {
	grid := hexes.Squares()
	l.Shape = iso.Layer{Lattice: iso.Squares, Cols: grid.Cols, Rows: grid.Rows, Reach: reach}
	l.squares = newSparse[tileCell[T]](placeOfSquare(iso.Cell{Col: grid.Cols, Row: grid.Rows}))
	l.Cell = func(at iso.Cell) widgets.Component {
		place := placeOfSquare(at)
		l.squares.expect(place.below())
		c := l.squares.make(place)
		if c.children == nil {
			if c.children = c.room[:0]; hexOrder {
				c.Z = grid.Number(iso.Hex(at))
			}
			fill(c, iso.Square(at))
		}
		if len(c.children) == 0 {
			return nil
		}
		return &c.cell
	}
}

// trim starts afresh once much has been seen. It is called between frames.
func (l *tileLayer[T]) trim() {
	if l.squares.made > maxCachedBlocks {
		clear(l.squares.blocks)
		l.squares.made = 0
	}
}
