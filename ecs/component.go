package ecs

import "reflect"

// Accessory is implemented by component types that make no archetype of their
// own, which suits states that come and go:
//
//	type Burning struct{ Turns int }
//
//	func (Burning) Accessory() {}
//
// An accessory is used exactly like any other component. Attaching or detaching
// it moves no row and so is several times cheaper. In return, an archetype in
// which it has appeared keeps a value and a flag for every row, and a query that
// names it tests those flags.
type Accessory interface {
	// Accessory marks the type. It is never called.
	Accessory()
}

type componentID uint32

type componentKind struct {
	id        componentID
	accessory bool
}

// anyComponent is a *Component[T] of any T.
type anyComponent interface {
	Detach(Entity)
	kind() componentKind
	addColumn(*archetype)
	attachQueued(Entity)
	// presence is nil if the archetype has no column for the accessory.
	presence(archetypeID) *presence
}

// Component is a handle on all the components of type T in one world. It spares
// the lookup of the type that [Get], [Has], [Attach] and [Detach] begin with.
type Component[T any] struct {
	componentKind
	world   *World
	columns []*column[T] // by archetypeID; nil where there is none

	queued  []T // the values of the world's queued attachments, in order
	applied int
}

// ComponentOf returns the handle for T, which lasts as long as w.
func ComponentOf[T any](w *World) *Component[T] {
	key := reflect.TypeFor[T]()
	if c, known := w.componentsByType[key]; known {
		return c.(*Component[T])
	}
	_, accessory := any((*T)(nil)).(Accessory)
	c := &Component[T]{componentKind: componentKind{componentID(len(w.components)), accessory}, world: w}
	w.components = append(w.components, c)
	w.componentsByType[key] = c
	return c
}

// Get returns a pointer to the component of e, or nil if e has none or is not
// alive. The pointer is valid until the next change to the world is applied.
func (c *Component[T]) Get(e Entity) *T {
	if s := c.world.find(e); s != nil {
		if col := c.column(s.archetype); col.has(s.at.row) {
			return &col.values[s.at.row]
		}
	}
	return nil
}

// Has reports whether e is alive and has the component.
func (c *Component[T]) Has(e Entity) bool { return c.Get(e) != nil }

// Count returns the number of entities that have the component.
func (c *Component[T]) Count() int {
	count := 0
	for _, col := range c.columns {
		switch {
		case col == nil:
		case col.accessory:
			count += col.present.count
		default:
			count += len(col.values)
		}
	}
	return count
}

// Attach gives e the component, or replaces the value it has, if e is alive.
// During a walk it does either when the walk ends.
func (c *Component[T]) Attach(e Entity, value T) {
	w := c.world
	if w.walks > 0 {
		c.queued = append(c.queued, value)
		w.submit(change{action: attaching, entity: e, component: c})
		return
	}
	s := w.find(e)
	if s == nil {
		return
	}
	col := c.column(s.archetype)
	if col == nil {
		if c.accessory {
			c.addColumn(w.archetypes[s.archetype])
		} else {
			w.move(s, c.id)
		}
		col = c.columns[s.archetype]
	}
	col.set(s.at.row, value)
}

// Detach takes the component from e, if it has it. During a walk it does so
// when the walk ends.
func (c *Component[T]) Detach(e Entity) {
	w := c.world
	if w.walks > 0 {
		w.submit(change{action: detaching, entity: e, component: c})
		return
	}
	s := w.find(e)
	if s == nil {
		return
	}
	switch col := c.column(s.archetype); {
	case col == nil:
	case c.accessory:
		col.unset(s.at.row)
	default:
		w.move(s, c.id)
	}
}

func (c *Component[T]) kind() componentKind { return c.componentKind }

func (c *Component[T]) column(id archetypeID) *column[T] {
	if uint(id) < uint(len(c.columns)) {
		return c.columns[id]
	}
	return nil
}

func (c *Component[T]) addColumn(a *archetype) {
	col := &column[T]{values: make([]T, len(a.entities)), accessory: c.accessory, owner: c}
	if c.accessory {
		col.present.rows = make([]bool, len(a.entities))
	}
	c.columns = extended(c.columns, int(a.id)+1)
	c.columns[a.id] = col
	a.columns = append(a.columns, col)
}

func (c *Component[T]) presence(id archetypeID) *presence {
	if col := c.column(id); col != nil {
		return &col.present
	}
	return nil
}

func (c *Component[T]) attachQueued(e Entity) {
	c.Attach(e, c.queued[c.applied])
	if c.applied++; c.applied == len(c.queued) {
		clear(c.queued)
		c.queued, c.applied = c.queued[:0], 0
	}
}
