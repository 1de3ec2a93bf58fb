// Package router delivers input to a widget tree, and finds what is seen at a
// point.
//
// It walks the tree in postorder, the exact reverse of the painter, so what is
// seen is what is hit. The pointer's events go to every component that is hit
// or has a hit descendant, front to back, until one takes them. Keys go to the
// focused component and then through the tree in the same order, leaving out the
// cells of layers. A modal component cuts off everything painted before it. The
// root comes last, whatever is hit and whatever is modal.
//
// The component that takes the pointer's moves is hovered, and gets Enter and
// Leave. The one that takes a press captures the pointer: it alone gets moves,
// presses and releases until its buttons are up, and other releases are
// dropped. If it is hidden or leaves the tree before then, it gets Cancel.
package router

import (
	"image"
	"slices"

	"github.com/fio-rpg/fio/widgets"
)

// Router owns the hover, the capture and the focus of one tree. Handlers may
// change the tree and call the router. A Router is not safe for concurrent use.
type Router struct {
	root  widgets.Component
	frame image.Rectangle

	pointer image.Point
	// present says that the pointer is in the window, and idle that it has done
	// nothing since the window lost the keyboard.
	present, idle bool
	modifiers     widgets.Modifiers

	hover          receiver
	capture, focus trail
	held           []widgets.MouseButton

	probe probe
	// queue is a stack of the receivers of the events under way, since a handler may send another.
	queue []receiver
}

// receiver is a component and the space that its events are in.
type receiver struct {
	component widgets.Component
	space     widgets.Space
}

func (to receiver) handle(e widgets.Event) bool {
	if to.component == nil {
		return false
	}
	e.At = to.space.FromFrame(e.Frame)
	return to.component.Handle(e)
}

// hit reports whether the component is seen at a point of the frame.
func (to receiver) hit(frame image.Point) bool {
	return frame.In(to.space.Clip) && to.component.Hit(to.space.FromFrame(frame))
}

// New returns a router for a tree. Nothing is hit until it is given a size.
func New(root widgets.Component) *Router { return &Router{root: root} }

// Resize sets the size of the frame, outside which nothing is hit.
func (r *Router) Resize(size image.Point) { r.frame = image.Rectangle{Max: size} }

// Pointer returns the pointer's last position, and whether it is in the window.
func (r *Router) Pointer() (image.Point, bool) { return r.pointer, r.present }

// Hovered returns the component that took the last move, or nil.
func (r *Router) Hovered() widgets.Component { return r.hover.component }

// Focus gives a component the keys first, until it is hidden or leaves the
// tree. Nil takes the focus away.
func (r *Router) Focus(component widgets.Component) { r.focus.start(component) }

// Refresh repeats the pointer's last move, because the world moves under a
// still pointer. Call it once a frame. After PointerGone or Cancel it repeats
// nothing until the pointer is used again.
func (r *Router) Refresh() {
	r.focus.follow(r.root, r.frame)
	if r.present && !r.idle {
		r.move(r.event(widgets.PointerMove))
	} else {
		r.captor()
	}
}

// Send delivers an event and reports whether a component took it. Events that
// have no position of their own get the pointer's. PointerGone goes to the root
// alone, and Cancel to everything in the frame.
func (r *Router) Send(e widgets.Event) bool {
	r.modifiers = e.Modifiers
	switch e.Kind {
	case widgets.PointerMove, widgets.PointerDown, widgets.PointerUp, widgets.Wheel:
		r.pointer, r.present, r.idle = e.Frame, true, false
	default:
		e.Frame = r.pointer
	}
	switch e.Kind {
	case widgets.PointerMove:
		return r.move(e)
	case widgets.PointerDown:
		return r.press(e)
	case widgets.PointerUp:
		return r.release(e)
	case widgets.Wheel:
		return r.point(e).component != nil
	case widgets.KeyDown, widgets.KeyUp, widgets.Text:
		return r.key(e)
	case widgets.PointerGone:
		r.present = false
		r.setHover(receiver{})
		return r.sink().handle(e)
	case widgets.Cancel:
		return r.cancel(e)
	default:
		return false
	}
}

func (r *Router) event(kind widgets.EventKind) widgets.Event {
	return widgets.Event{Kind: kind, Frame: r.pointer, Modifiers: r.modifiers}
}

func (r *Router) move(e widgets.Event) bool {
	var taker receiver
	if captor := r.captor(); captor.component == nil {
		taker = r.point(e)
	} else if captor.handle(e) {
		taker = captor
	}
	r.setHover(taker)
	return taker.component != nil
}

func (r *Router) setHover(to receiver) {
	from := r.hover
	if r.hover = to; from.component != to.component {
		from.handle(r.event(widgets.Leave))
		to.handle(r.event(widgets.Enter))
	}
}

func (r *Router) press(e widgets.Event) bool {
	if slices.Contains(r.held, e.Button) {
		// The release of the last press never came.
		r.abandon(r.capture.last)
	}
	if captor := r.captor(); captor.component != nil {
		r.held = append(r.held, e.Button)
		return captor.handle(e)
	}
	taker := r.point(e)
	if taker.component == nil {
		return false
	}
	if taker.component.Base().Focusable {
		r.Focus(taker.component)
	}
	r.held = append(r.held[:0], e.Button)
	r.capture.start(taker.component)
	r.capture.last = taker
	r.capture.find(r.root, pixel(e.Frame))
	return true
}

func (r *Router) release(e widgets.Event) bool {
	captor := r.captor()
	i := slices.Index(r.held, e.Button)
	if i < 0 {
		return false
	}
	if r.held = slices.Delete(r.held, i, i+1); len(r.held) == 0 {
		r.capture.start(nil)
	}
	return captor.handle(e)
}

// captor returns the component that has captured the pointer, if it is still there.
func (r *Router) captor() receiver {
	last := r.capture.last
	captor := r.capture.follow(r.root, r.frame)
	if captor.component != last.component {
		r.abandon(last)
	}
	return captor
}

// abandon ends a capture that will see no release.
func (r *Router) abandon(captor receiver) {
	r.capture.start(nil)
	r.held = r.held[:0]
	captor.handle(r.event(widgets.Cancel))
}
