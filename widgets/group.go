package widgets

import (
	"image"
	"slices"
)

// Group is a composite that keeps its children in a slice, back to front.
type Group struct {
	Node
	children []Component
	iterator sliceIterator
}

// Add puts children in front of those already there.
func (g *Group) Add(children ...Component) {
	g.children = append(g.children, children...)
}

// Remove takes a child out, if it is there.
func (g *Group) Remove(child Component) {
	if i := slices.Index(g.children, child); i >= 0 {
		g.children = slices.Delete(g.children, i, i+1)
	}
}

// Clear takes all children out.
func (g *Group) Clear() {
	clear(g.children)
	g.children = g.children[:0]
}

// Len returns the number of children.
func (g *Group) Len() int { return len(g.children) }

// Forward returns an iterator over all children, first to last.
func (g *Group) Forward(image.Rectangle) Iterator { return g.iterate(false) }

// Backward returns an iterator over all children, last to first.
func (g *Group) Backward(image.Rectangle) Iterator { return g.iterate(true) }

func (g *Group) iterate(backward bool) Iterator {
	g.iterator = sliceIterator{items: g.children, backward: backward}
	return &g.iterator
}
