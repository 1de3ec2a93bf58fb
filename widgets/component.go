// Package widgets is the Composite tree that everything on screen belongs to,
// the iterators over it, and the general widgets.
//
// A [Component] makes the iterators over its own children, because it knows its
// structure. [Preorder] and [Postorder] are built on those alone; the painter
// and the router packages drive them. To write a component, embed [Node] for a
// leaf or [Group] for a composite and replace the methods that should do more.
package widgets

import (
	"image"

	"github.com/fio-rpg/fio/zorder"
)

// Component is a node of the tree. Rectangles and points are in the
// component's own space: its parent's, unless it has a [Viewport].
type Component interface {
	// Base returns what every component has in common.
	Base() *Node
	// Forward returns an iterator over the children, back to front. It may
	// leave out those that paint nothing inside view. The iterator belongs to
	// the component, and is valid until the next call of Forward or Backward.
	Forward(view image.Rectangle) Iterator
	// Backward returns the exact reverse of Forward.
	Backward(view image.Rectangle) Iterator
	// Paint draws the component, without its children.
	Paint(Canvas)
	// Hit reports whether the component itself is seen at a point.
	Hit(image.Point) bool
	// Handle reports whether the component takes the event.
	Handle(Event) bool
}

// Node is a leaf that shows nothing and takes nothing.
type Node struct {
	// Name is how scripts and the debug band refer to the component.
	Name string
	// Z orders the component among its siblings only. Equals keep their order.
	Z int
	// Viewport, if set, gives the component and its children a space of their own.
	Viewport *Viewport
	// Hidden takes the component and its children out of every walk.
	Hidden bool
	// Modal keeps all input from whatever is painted before the component.
	Modal bool
	// Focusable gives the component the keyboard when it takes a press.
	Focusable bool

	band    zorder.Band
	ownBand bool
}

// SetBand puts the component, and the children that inherit from it, in a band.
func (n *Node) SetBand(band zorder.Band) error {
	if err := band.Check(); err != nil {
		return err
	}
	n.band, n.ownBand = band, true
	return nil
}

// Base returns n.
func (n *Node) Base() *Node { return n }

// Forward returns the null iterator.
func (*Node) Forward(image.Rectangle) Iterator { return nullIterator{} }

// Backward returns the null iterator.
func (*Node) Backward(image.Rectangle) Iterator { return nullIterator{} }

// Paint draws nothing.
func (*Node) Paint(Canvas) {}

// Hit reports false.
func (*Node) Hit(image.Point) bool { return false }

// Handle reports false.
func (*Node) Handle(Event) bool { return false }
