package widgets

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/zorder"
)

// Preorder walks a tree in painting order: a parent, then its children by
// rising Z. The zero value is ready for Start, and is reused without allocating.
type Preorder struct{ walk }

// Start begins a walk of what can show in a rectangle of the frame.
func (w *Preorder) Start(root Component, area image.Rectangle) {
	w.root, w.area = root, area
	w.Restart()
}

// Restart goes back to the root.
func (w *Preorder) Restart() { w.reset() }

// Next steps to the following component.
func (w *Preorder) Next() {
	if w.descend(false) {
		return
	}
	for len(w.path) > 0 && !w.advance() {
		w.ascend()
	}
}

// Postorder walks a tree in the exact reverse of [Preorder]: children by
// falling Z, then their parent.
type Postorder struct{ walk }

// Start begins a walk of what can show in a rectangle of the frame.
func (w *Postorder) Start(root Component, area image.Rectangle) {
	w.root, w.area = root, area
	w.Restart()
}

// Restart goes back to the frontmost leaf.
func (w *Postorder) Restart() {
	if w.reset(); !w.Done() {
		w.sink()
	}
}

// Next steps to the following component.
func (w *Postorder) Next() {
	if w.advance() {
		w.sink()
	} else {
		w.ascend()
	}
}

func (w *Postorder) sink() {
	for deeper := true; deeper; {
		deeper = w.descend(true)
	}
}

// walk is the position in a tree that both orders share.
type walk struct {
	root Component
	area image.Rectangle
	// siblings holds the sorted children of every component on the path, end to end.
	siblings []sibling
	scratch  []sibling
	path     []step
}

// step is a position in one run of siblings, and what holds there.
type step struct {
	first, current int
	band           zorder.Band
	space          Space
	view           image.Rectangle
	// inherited says that band, space and view are the parent's, as they are for most siblings.
	inherited bool
}

// Done reports whether the walk has ended.
func (w *walk) Done() bool { return len(w.path) == 0 }

// Current returns the component that the walk is on.
func (w *walk) Current() Component { return w.siblings[w.top().current].component }

// Depth returns how many ancestors the current component has.
func (w *walk) Depth() int { return len(w.path) - 1 }

// Band returns the current component's band, its own or inherited.
func (w *walk) Band() zorder.Band { return w.top().band }

// Space returns the current component's space, clipped to the walk's area.
func (w *walk) Space() Space { return w.top().space }

// View returns the same as Space().View(), without computing it again.
func (w *walk) View() image.Rectangle { return w.top().view }

func (w *walk) top() *step { return &w.path[len(w.path)-1] }

func (w *walk) reset() {
	w.siblings, w.path = w.siblings[:0], w.path[:0]
	if w.root != nil && !w.root.Base().Hidden {
		w.siblings = append(w.siblings, sibling{component: w.root, node: w.root.Base()})
		w.path = append(w.path, step{})
		w.arrive()
	}
}

// descend moves to the current component's first child, if it has one.
func (w *walk) descend(backward bool) bool {
	var children Iterator
	if backward {
		children = w.Current().Backward(w.View())
	} else {
		children = w.Current().Forward(w.View())
	}
	first := len(w.siblings)
	lowest, highest := math.MaxInt, math.MinInt
	for ; !children.Done(); children.Next() {
		child := children.Current()
		if node := child.Base(); !node.Hidden {
			w.siblings = append(w.siblings, sibling{child, node, uint(node.Z)})
			lowest, highest = min(lowest, node.Z), max(highest, node.Z)
		}
	}
	run := w.siblings[first:]
	if len(run) == 0 {
		return false
	}
	if lowest != highest {
		for i := range run {
			if backward {
				run[i].rank = uint(highest) - run[i].rank
			} else {
				run[i].rank -= uint(lowest)
			}
		}
		w.scratch = sortSiblings(run, w.scratch, uint(highest)-uint(lowest))
	}
	w.path = append(w.path, step{first: first, current: first})
	w.arrive()
	return true
}

// advance moves to the next sibling, if there is one.
func (w *walk) advance() bool {
	if w.top().current+1 == len(w.siblings) {
		return false
	}
	w.top().current++
	w.arrive()
	return true
}

func (w *walk) ascend() {
	// Clearing lets go of components that have since left the tree.
	clear(w.siblings[w.top().first:])
	w.siblings = w.siblings[:w.top().first]
	w.path = w.path[:len(w.path)-1]
}

// arrive works out what the current component inherits and what it overrides.
func (w *walk) arrive() {
	here := w.top()
	if len(w.path) == 1 {
		here.band, here.space, here.view = zorder.World, Space{Scale: 1, Clip: w.area}, w.area
	} else if !here.inherited {
		parent := &w.path[len(w.path)-2]
		here.band, here.space, here.view = parent.band, parent.space, parent.view
	}
	node := w.siblings[here.current].node
	here.inherited = !node.ownBand && node.Viewport == nil
	if node.ownBand {
		here.band = node.band
	}
	if node.Viewport != nil {
		here.space = here.space.Enter(*node.Viewport)
		here.view = here.space.View()
	}
}
