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

	iterator layerIterator
}

// Forward returns the isometric iterator: far cells first.
func (l *Layer) Forward(view image.Rectangle) Iterator {
	l.iterator.scan.Forward(l.Shape, view)
	return l.start()
}

// Backward returns the isometric iterator in reverse: near cells first.
func (l *Layer) Backward(view image.Rectangle) Iterator {
	l.iterator.scan.Backward(l.Shape, view)
	return l.start()
}

func (l *Layer) start() Iterator {
	l.iterator.cell = l.Cell
	l.iterator.skipEmpty()
	return &l.iterator
}

type layerIterator struct {
	scan    iso.Scan
	cell    func(iso.Cell) Component
	current Component
}

func (it *layerIterator) Restart() {
	it.scan.Restart()
	it.skipEmpty()
}

func (it *layerIterator) Next() {
	it.scan.Next()
	it.skipEmpty()
}

func (it *layerIterator) Done() bool         { return it.current == nil }
func (it *layerIterator) Current() Component { return it.current }

func (it *layerIterator) skipEmpty() {
	for it.current = nil; !it.scan.Done(); it.scan.Next() {
		if it.current = it.cell(it.scan.Current()); it.current != nil {
			return
		}
	}
}
