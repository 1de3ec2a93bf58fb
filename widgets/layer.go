package widgets

import (
	"image"

	"github.com/fio-rpg/fio/iso"
)

// Layer is a composite whose children lie on an isometric grid. It visits only
// the cells that can reach into the view, so its cost does not depend on its size.
type Layer struct {
	Node
	// Shape gives the grid, and how far the largest sprite reaches from its cell.
	Shape iso.Layer
	// Cell returns the child at a cell, or nil if there is none.
	Cell func(iso.Cell) Component

	scan     iso.Scan
	iterator sliceIterator
}

// Forward returns the isometric iterator: far cells first.
func (l *Layer) Forward(view image.Rectangle) Iterator {
	l.scan.Forward(l.Shape, view)
	return l.gather()
}

// Backward returns the isometric iterator in reverse: near cells first.
func (l *Layer) Backward(view image.Rectangle) Iterator {
	l.scan.Backward(l.Shape, view)
	return l.gather()
}

// gather runs the whole scan before any child is looked at, so that their memory arrives meanwhile.
func (l *Layer) gather() Iterator {
	old := l.iterator.items
	children := old[:0]
	for scan := &l.scan; !scan.Done(); scan.Next() {
		if child := l.Cell(scan.Current()); child != nil {
			children = append(children, child)
		}
	}
	clear(old[min(len(children), len(old)):])
	l.iterator = sliceIterator{items: children}
	return &l.iterator
}
