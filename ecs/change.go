package ecs

type action uint8

const (
	spawning action = iota
	deleting
	attaching
	detaching
)

// change is a call that alters the shape of the world.
type change struct {
	action    action
	entity    Entity
	target    *archetype   // when spawning
	component anyComponent // when attaching or detaching
}

// submit applies c, or queues it if a walk is under way.
func (w *World) submit(c change) {
	if w.walks > 0 {
		w.queued = append(w.queued, c)
		return
	}
	w.apply(c)
}

func (w *World) apply(c change) {
	switch c.action {
	case spawning:
		w.place(c.entity, c.target)
		w.alive++
	case deleting:
		if s := w.find(c.entity); s != nil {
			w.vacate(w.archetypes[s.archetype], s.at.row)
			w.release(c.entity)
			w.alive--
		}
	case attaching:
		c.component.attachQueued(c.entity)
	case detaching:
		c.component.Detach(c.entity)
	}
}

func (w *World) beginWalk() { w.walks++ }

func (w *World) endWalk() {
	if w.walks--; w.walks > 0 {
		return
	}
	for _, c := range w.queued {
		w.apply(c)
	}
	w.queued = w.queued[:0]
}
