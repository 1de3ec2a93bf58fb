package router

import (
	"image"
	"slices"

	"github.com/fio-rpg/fio/widgets"
)

// point delivers an event to what is under the pointer, and returns its taker.
func (r *Router) point(e widgets.Event) receiver {
	first := len(r.queue)
	r.probe.at(r.root, r.frame, e.Frame)
	r.enqueue()
	return r.deliver(first, e)
}

func (r *Router) key(e widgets.Event) bool {
	first := len(r.queue)
	focus := r.focus.follow(r.root, r.frame)
	// Layers have no cells in an empty area.
	r.probe.all(r.root, image.Rectangle{})
	modal := r.enqueue()
	if focus.component != nil {
		i := r.position(first, focus.component)
		inFront := i >= 0 && focus.component != r.root
		if modal == nil || inFront || r.focus.passes(modal) {
			if i >= 0 {
				r.queue = slices.Delete(r.queue, i, i+1)
			}
			r.queue = slices.Insert(r.queue, first, focus)
		}
	}
	return r.deliver(first, e).component != nil
}

func (r *Router) cancel(e widgets.Event) bool {
	first := len(r.queue)
	r.probe.all(r.root, r.frame)
	for found := range r.probe.frontToBack {
		r.queue = append(r.queue, found.receiver)
	}
	// These two may have been scrolled out of the frame.
	for _, to := range [...]receiver{r.capture.last, r.focus.follow(r.root, r.frame)} {
		if to.component != nil && r.position(first, to.component) < 0 {
			r.queue = append(r.queue, to)
		}
	}
	r.capture.start(nil)
	r.held, r.idle, r.modifiers = r.held[:0], true, 0
	r.setHover(receiver{})

	taken := false
	for _, to := range r.queue[first:] {
		taken = to.handle(e) || taken
	}
	r.dequeue(first)
	return taken
}

// enqueue queues what the probe reached, as far as the frontmost modal
// component, and then the root. It returns that modal component, or nil.
func (r *Router) enqueue() (modal widgets.Component) {
	for found := range r.probe.frontToBack {
		if found.reached && found.depth > 0 {
			r.queue = append(r.queue, found.receiver)
		}
		if found.modal {
			modal = found.component
			break
		}
	}
	r.queue = append(r.queue, r.sink())
	return modal
}

// sink returns the root, unless it is hidden.
func (r *Router) sink() receiver {
	if r.root == nil || r.root.Base().Hidden {
		return receiver{}
	}
	return receiver{r.root, enter(widgets.Space{Scale: 1, Clip: r.frame}, r.root)}
}

// position returns where a component is in the queue from first on, or -1.
func (r *Router) position(first int, component widgets.Component) int {
	for i := first; i < len(r.queue); i++ {
		if r.queue[i].component == component {
			return i
		}
	}
	return -1
}

// deliver offers an event to the queue from first on, and returns its taker.
func (r *Router) deliver(first int, e widgets.Event) receiver {
	defer r.dequeue(first)
	for _, to := range r.queue[first:] {
		if to.handle(e) {
			return to
		}
	}
	return receiver{}
}

func (r *Router) dequeue(first int) { r.queue = slices.Delete(r.queue, first, len(r.queue)) }
