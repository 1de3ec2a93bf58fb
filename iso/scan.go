package iso

import (
	"image"
	"iter"

	"github.com/fio-rpg/fio/internal/intmath"
)

// Cell is a place in a [Layer]. It converts to a [Hex] or to a [Square],
// according to the layer's lattice.
type Cell struct{ Col, Row int }

// Lattice says how the cells of a layer are laid out.
type Lattice uint8

// The lattices.
const (
	Hexes   Lattice = iota // a cell's anchor is [Hex.Center]
	Squares                // a cell's anchor is [Square.Origin]
)

// Layer describes a block of cells that hold sprites.
type Layer struct {
	Lattice
	Cols, Rows int // in cells of the lattice
	// Reach is the box, relative to a cell's anchor, that the layer's sprites
	// can cover. For a floor it is (0, 0)-(TileWidth, TileHeight).
	Reach image.Rectangle
}

// Scan is the isometric iterator. It yields exactly the cells of a layer whose
// reach meets a view, screen row by screen row, so the order of two cells never
// depends on the view. An empty reach or view meets nothing.
//
// Off the layer it keeps stepping until it is back on it or has finished. Its
// cost thus follows the area of the view alone, and a view of untrusted size
// should be clipped first.
//
// A Scan never allocates. The zero value is done; aim it with [Scan.Forward]
// or [Scan.Backward], as often as needed.
type Scan struct {
	layer   Layer
	anchors image.Rectangle // the view inflated by the reach
	sign    int             // 1 forward, -1 backward

	band      int // the current screen row
	bandsLeft int // after the current one
	cellsLeft int // in this band, with the current one; 0 when done
	col       int
	colStep   int
	rowBase   int // along a band, row = (rowBase - col) / 2 on both lattices
}

// Forward starts a scan in drawing order: screen rows from top to bottom, and
// each from left to right.
func (s *Scan) Forward(layer Layer, view image.Rectangle) { s.aim(layer, view, 1) }

// Backward starts a scan in picking order, the exact reverse of [Scan.Forward].
func (s *Scan) Backward(layer Layer, view image.Rectangle) { s.aim(layer, view, -1) }

func (s *Scan) aim(layer Layer, view image.Rectangle, sign int) {
	*s = Scan{layer: layer, sign: sign}
	if view.Empty() || layer.Reach.Empty() || layer.Cols <= 0 || layer.Rows <= 0 {
		return
	}
	s.anchors = image.Rectangle{
		Min: view.Min.Sub(layer.Reach.Max).Add(image.Pt(1, 1)),
		Max: view.Max.Sub(layer.Reach.Min),
	}
	s.Restart()
}

// Restart goes back to the first cell.
func (s *Scan) Restart() {
	if s.anchors.Empty() {
		return
	}
	originY := 0
	if s.layer.Lattice == Hexes {
		originY = hexOriginY
	}
	first, count := s.span(s.anchors.Min.Y-originY, s.anchors.Max.Y-originY, bandHeight)
	s.band, s.bandsLeft, s.cellsLeft = first-s.sign, count, 0
	s.seek()
}

// Done reports whether the scan has passed its last cell.
func (s *Scan) Done() bool { return s.cellsLeft <= 0 }

// Current returns the cell that the scan is on. It must not be done.
func (s *Scan) Current() Cell { return Cell{s.col, (s.rowBase - s.col) >> 1} }

// Next steps to the next cell. It does nothing once the scan is done.
func (s *Scan) Next() {
	s.col += s.colStep
	s.cellsLeft--
	if s.cellsLeft <= 0 || !s.onLayer() {
		s.seek()
	}
}

// All restarts the scan and yields its cells.
func (s *Scan) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for s.Restart(); !s.Done() && yield(s.Current()); {
			s.Next()
		}
	}
}

func (s *Scan) onLayer() bool {
	cell := s.Current()
	return uint(cell.Col) < uint(s.layer.Cols) && uint(cell.Row) < uint(s.layer.Rows)
}

// seek steps until the scan is on the layer or done.
func (s *Scan) seek() {
	for {
		for ; s.cellsLeft > 0; s.cellsLeft-- {
			if s.onLayer() {
				return
			}
			s.col += s.colStep
		}
		if s.bandsLeft <= 0 {
			return
		}
		s.nextBand()
	}
}

// nextBand moves to the first cell in view of the next screen row.
func (s *Scan) nextBand() {
	s.band += s.sign
	s.bandsLeft--
	left, right := s.anchors.Min.X, s.anchors.Max.X
	if s.layer.Lattice == Hexes {
		// One cell to the right is one column less.
		x := hexInBand(0, s.band).Center().X
		first, count := s.span(left-x, right-x, hexWidth)
		s.col, s.colStep, s.rowBase, s.cellsLeft = -first, -s.sign, 2*s.band+1, count
		return
	}
	// One cell to the right is two columns less and one row more.
	x := Square{s.band, 0}.Origin().X
	first, count := s.span(left-x, right-x, 2*squareColX+squareRowX)
	s.col, s.colStep, s.rowBase, s.cellsLeft = s.band-2*first, -2*s.sign, s.band, count
}

// span counts the n for which low <= n*pitch < high, and returns the one that
// the scan meets first.
func (s *Scan) span(low, high, pitch int) (first, count int) {
	before, last := intmath.FloorDiv(low-1, pitch), intmath.FloorDiv(high-1, pitch)
	if s.sign < 0 {
		return last, last - before
	}
	return before + 1, last - before
}
