package scene

import (
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

const (
	blockShift = 4
	blockSide  = 1 << blockShift
)

// sparse is a grid that takes memory only where it has been written.
type sparse[T any] struct {
	across int
	blocks []*[blockSide * blockSide]T
	used   int
}

func newSparse[T any](grid iso.Grid) sparse[T] {
	across, down := grid.Cols>>blockShift+1, grid.Rows>>blockShift+1
	return sparse[T]{across: across, blocks: make([]*[blockSide * blockSide]T, across*down)}
}

func (s *sparse[T]) locate(c iso.Cell) (block, index int) {
	return c.Row>>blockShift*s.across + c.Col>>blockShift, c.Row&(blockSide-1)<<blockShift | c.Col&(blockSide-1)
}

func (s *sparse[T]) get(c iso.Cell) (value T) {
	if block, index := s.locate(c); s.blocks[block] != nil {
		value = s.blocks[block][index]
	}
	return value
}

func (s *sparse[T]) set(c iso.Cell, value T) {
	block, index := s.locate(c)
	if s.blocks[block] == nil {
		s.blocks[block] = new([blockSide * blockSide]T)
	}
	s.blocks[block][index] = value
	s.used++
}

// tileCache keeps the cells of a floor or a roof, which are made when first seen.
type tileCache struct {
	sparse[*cell]
	fill func(*cell, iso.Square)
}

// maxCachedTiles is three times what a 4K window shows without zoom.
const maxCachedTiles = 18_000

// trim starts afresh once much has been seen. It is called between frames.
func (t *tileCache) trim() {
	if t.used > maxCachedTiles {
		clear(t.blocks)
		t.used = 0
	}
}

func (t *tileCache) cell(at iso.Cell) widgets.Component {
	c := t.get(at)
	if c == nil {
		c = &cell{}
		t.fill(c, iso.Square(at))
		t.set(at, c)
	}
	return c.orNil()
}

// cell holds what is on one hex or square of a layer.
type cell struct{ widgets.Group }

func (c *cell) orNil() widgets.Component {
	if c == nil || c.Len() == 0 {
		return nil
	}
	return c
}
