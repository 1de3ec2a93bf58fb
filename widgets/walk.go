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
	// settings has one for the frame, and one for each component on the path that does not inherit all of its own.
	settings []setting
}

// step is a position in one run of siblings.
type step struct {
	first, current int
	// inherited is how many of the settings are the ancestors'.
	inherited int
}

type setting struct {
	band  zorder.Band
	space Space
	view  image.Rectangle
}

// Done reports whether the walk has ended.
func (w *walk) Done() bool { return len(w.path) == 0 }

// Current returns the component that the walk is on.
func (w *walk) Current() Component { return w.siblings[w.top().current].component }

// Depth returns how many ancestors the current component has.
func (w *walk) Depth() int { return len(w.path) - 1 }

// Band returns the current component's band, its own or inherited.
func (w *walk) Band() zorder.Band { return w.setting().band }

// Space returns the current component's space, clipped to the walk's area.
func (w *walk) Space() Space { return w.setting().space }

// View returns the same as Space().View(), without computing it again.
func (w *walk) View() image.Rectangle { return w.setting().view }

func (w *walk) top() *step { return &w.path[len(w.path)-1] }

func (w *walk) setting() *setting { return &w.settings[len(w.settings)-1] }

func (w *walk) reset() {
	w.siblings, w.path = w.siblings[:0], w.path[:0]
	if w.root != nil && !w.root.Base().Hidden {
		w.siblings = append(w.siblings, sibling{component: w.root, node: w.root.Base().overrides()})
		w.path = append(w.path, step{inherited: 1})
		w.settings = append(w.settings[:0], setting{zorder.World, Space{Scale: 1, Clip: w.area}, w.area})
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
	if _, leaf := children.(nullIterator); leaf {
		return false
	}
	first := len(w.siblings)
	lowest, highest := math.MaxInt, math.MinInt
	for ; !children.Done(); children.Next() {
		child := children.Current()
		if node := child.Base(); !node.Hidden {
			w.siblings = append(w.siblings, sibling{child, node.overrides(), uint(node.Z)})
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
	w.path = append(w.path, step{first, first, len(w.settings)})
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
	w.siblings, w.settings = w.siblings[:w.top().first], w.settings[:w.top().inherited]
	w.path = w.path[:len(w.path)-1]
}

// arrive works out what the current component inherits and what it overrides.
func (w *walk) arrive() {
	here := w.top()
	w.settings = w.settings[:here.inherited]
	if node := w.siblings[here.current].node; node != nil {
		w.override(node)
	}
}

func (w *walk) override(node *Node) {
	own := *w.setting()
	if node.ownBand {
		own.band = node.band
	}
	if node.Viewport != nil {
		own.space = own.space.Enter(*node.Viewport)
		own.view = own.space.View()
	}
	w.settings = append(w.settings, own)
}

// overrides returns the node if it has a band or a space of its own, and otherwise nil.
func (n *Node) overrides() *Node {
	if n.ownBand || n.Viewport != nil {
		return n
	}
	return nil
}
