package router

import (
	"image"
	"slices"

	"github.com/fio-rpg/fio/widgets"
)

// trail keeps track of one component while the tree changes. Components do not
// know their parents, so it remembers the way down from the root.
type trail struct {
	// last is the component, in its space when it was last followed.
	last  receiver
	links []link
	walk  widgets.Preorder
}

// link is a component on the way, and a view in which it has the next as a
// child. That view still finds a cell which has scrolled out of the frame.
type link struct {
	component widgets.Component
	view      image.Rectangle
}

func (t *trail) start(component widgets.Component) {
	t.last = receiver{component: component}
	t.cut(0)
}

func (t *trail) cut(depth int) { t.links = slices.Delete(t.links, depth, len(t.links)) }

// follow returns the component in its current space. If the component is
// hidden or has left the tree, the trail ends.
func (t *trail) follow(root widgets.Component, frame image.Rectangle) receiver {
	if t.last.component == nil {
		return receiver{}
	}
	if !t.intact() && !t.find(root, frame) {
		t.start(nil)
		return receiver{}
	}
	t.last.space = widgets.Space{Scale: 1, Clip: frame}
	for _, link := range t.links {
		t.last.space = enter(t.last.space, link.component)
	}
	return t.last
}

func (t *trail) intact() bool {
	for i, link := range t.links {
		if link.component.Base().Hidden || i > 0 && !t.links[i-1].holds(link.component) {
			return false
		}
	}
	return len(t.links) > 0
}

func (l link) holds(child widgets.Component) bool {
	for children := l.component.Forward(l.view); !children.Done(); children.Next() {
		if children.Current() == child {
			return true
		}
	}
	return false
}

// find looks for the way to the component through what can show in an area.
func (t *trail) find(root widgets.Component, area image.Rectangle) bool {
	for t.walk.Start(root, area); !t.walk.Done(); t.walk.Next() {
		t.cut(t.walk.Depth())
		t.links = append(t.links, link{t.walk.Current(), t.walk.View()})
		if t.walk.Current() == t.last.component {
			return true
		}
	}
	t.cut(0)
	return false
}

// passes reports whether a component is the one followed, or an ancestor of it.
func (t *trail) passes(component widgets.Component) bool {
	return slices.ContainsFunc(t.links, func(l link) bool { return l.component == component })
}

// enter returns a component's space, given its parent's.
func enter(parent widgets.Space, component widgets.Component) widgets.Space {
	if viewport := component.Base().Viewport; viewport != nil {
		return parent.Enter(*viewport)
	}
	return parent
}
