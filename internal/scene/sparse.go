package scene

import (
	"github.com/fio-rpg/fio/internal/prefetch"
	"github.com/fio-rpg/fio/iso"
)

// A block is a few screen rows of some cells each, so that a scan reads memory in order.
const (
	blockWidth, blockHeight = 32, 4
	cellsPerLine            = 8
	blockCells              = blockWidth * blockHeight
)

// sparse is a grid that takes memory only where it has been written.
type sparse[T any] struct {
	across int
	blocks []*[blockCells]T
	// made counts the blocks.
	made int
}

// place is a cell's screen row, and where it is along that.
type place struct{ band, along uint }

func placeOfHex(c iso.Cell) place    { return place{uint(iso.Hex(c).Band()), uint(c.Col)} }
func placeOfSquare(c iso.Cell) place { return place{uint(c.Col + 2*c.Row), uint(c.Row)} }

// newSparse returns a grid that reaches as far as the last cell.
func newSparse[T any](last place) sparse[T] {
	across := last.along/blockWidth + 1
	return sparse[T]{across: int(across), blocks: make([]*[blockCells]T, across*(last.band/blockHeight+1))}
}

func (s *sparse[T]) block(p place) **[blockCells]T {
	return &s.blocks[int(p.band/blockHeight)*s.across+int(p.along/blockWidth)]
}

func (p place) index() uint { return p.band%blockHeight*blockWidth + p.along%blockWidth }

// below returns a place that a scan reaches a little later.
func (p place) below() place { return place{p.band + 2, p.along} }

// expect says that a place, which may be off the grid, will soon be read.
func (s *sparse[T]) expect(p place) {
	if int(p.band/blockHeight+1)*s.across <= len(s.blocks) {
		prefetch.Value(s.find(p))
	}
}

// find returns nil where nothing near has been written.
func (s *sparse[T]) find(p place) *T {
	if block := *s.block(p); block != nil {
		return &block[p.index()]
	}
	return nil
}

// make returns a value to write to.
func (s *sparse[T]) make(p place) *T {
	block := s.block(p)
	if *block == nil {
		*block = new([blockCells]T)
		s.made++
	}
	return &(*block)[p.index()]
}
