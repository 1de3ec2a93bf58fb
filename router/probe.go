package router

import (
	"image"
	"slices"

	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// Pick returns the frontmost component that is hit at a point of the frame, or
// nil. Modal components make no difference to it.
func (r *Router) Pick(frame image.Point) widgets.Component {
	r.probe.at(r.root, r.frame, frame)
	if front := r.probe.front(); front >= 0 {
		return r.probe.found[front].component
	}
	return nil
}

// Path appends to dst the components from the root down to the one that Pick
// returns, if there is one.
func (r *Router) Path(dst []widgets.Component, frame image.Point) []widgets.Component {
	r.probe.at(r.root, r.frame, frame)
	front := r.probe.front()
	if front < 0 {
		return dst
	}
	first, depth := len(dst), r.probe.found[front].depth
	// In postorder, a parent is the next component that is less deep.
	for _, found := range r.probe.found[front:] {
		if found.depth == depth {
			dst = append(dst, found.component)
			depth--
		}
	}
	slices.Reverse(dst[first:])
	return dst
}

// probe is the outcome of one postorder walk.
type probe struct {
	walk  widgets.Postorder
	found []finding
}

type finding struct {
	receiver
	depth int
	band  zorder.Band
	// seen says that the component itself is hit, and reached that the event is for it.
	seen, reached, modal bool
}

// at finds the components that are hit at a point, their ancestors, and the modal ones.
func (p *probe) at(root widgets.Component, frame image.Rectangle, point image.Point) {
	p.found = slices.Delete(p.found, 0, len(p.found))
	// The depth of the last component reached. The next that is less deep is its parent.
	depth := 0
	w := &p.walk
	for w.Start(root, pixel(point).Intersect(frame)); !w.Done(); w.Next() {
		// The view is the one pixel under the point, unless that is clipped away.
		view, component := w.View(), w.Current()
		seen := !view.Empty() && component.Hit(view.Min)
		reached := seen || w.Depth() < depth
		if reached {
			depth = w.Depth()
		}
		if reached || component.Base().Modal {
			p.keep(seen, reached)
		}
	}
}

// all finds every component that can show in an area.
func (p *probe) all(root widgets.Component, area image.Rectangle) {
	p.found = slices.Delete(p.found, 0, len(p.found))
	for p.walk.Start(root, area); !p.walk.Done(); p.walk.Next() {
		p.keep(false, true)
	}
}

func (p *probe) keep(seen, reached bool) {
	w := &p.walk
	p.found = append(p.found, finding{
		receiver: receiver{w.Current(), w.Space()}, depth: w.Depth(), band: w.Band(),
		seen: seen, reached: reached, modal: w.Current().Base().Modal,
	})
}

// frontToBack yields the findings in the reverse of painting order.
func (p *probe) frontToBack(yield func(*finding) bool) {
	for band := zorder.Bands - 1; band >= 0; band-- {
		for i := range p.found {
			if int(p.found[i].band) == band && !yield(&p.found[i]) {
				return
			}
		}
	}
}

// front returns the index of the frontmost finding that is seen, or -1.
func (p *probe) front() int {
	front := -1
	for i := range p.found {
		if p.found[i].seen && (front < 0 || p.found[i].band > p.found[front].band) {
			front = i
		}
	}
	return front
}

func pixel(p image.Point) image.Rectangle {
	return image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))}
}
