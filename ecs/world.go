package ecs

import "reflect"

// World holds entities and their components. Make one with [NewWorld].
type World struct {
	directory
	alive int

	componentsByType map[reflect.Type]anyComponent
	components       []anyComponent // by componentID
	archetypesByKey  map[string]*archetype
	archetypes       []*archetype // by archetypeID
	scratch          signature

	walks  int // under way
	queued []change
}

// NewWorld returns an empty world.
func NewWorld() *World {
	return &World{
		componentsByType: map[reflect.Type]anyComponent{},
		archetypesByKey:  map[string]*archetype{},
	}
}

// Len returns the number of entities that are alive.
func (w *World) Len() int { return w.alive }

// Alive reports whether e has been spawned and not deleted.
func (w *World) Alive(e Entity) bool { return w.find(e) != nil }

// Spawn makes an entity with the given components. Of two values of one type
// the later is kept. During a walk the entity comes alive when the walk ends.
func (w *World) Spawn(values ...Value) Entity {
	w.scratch = w.scratch[:0]
	for _, value := range values {
		if c := value.component(w).kind(); !c.accessory {
			w.scratch = w.scratch.with(c.id, true)
		}
	}
	e := w.reserve()
	w.submit(change{action: spawning, entity: e, target: w.archetypeFor(w.scratch)})
	for _, value := range values {
		value.attachTo(w, e)
	}
	return e
}

// Delete removes e and its components, if it is alive. During a walk it does so
// when the walk ends.
func (w *World) Delete(e Entity) { w.submit(change{action: deleting, entity: e}) }

// place gives e a row of zero values in a.
func (w *World) place(e Entity, a *archetype) {
	s := &w.slots[e.index()]
	s.archetype, s.at.row = a.id, int32(len(a.entities))
	a.entities = append(a.entities, e)
	for _, c := range a.columns {
		c.appendRow()
	}
}

// vacate removes a row of a, filling the gap with the last one.
func (w *World) vacate(a *archetype, row int32) {
	last := int32(len(a.entities) - 1)
	if row != last {
		a.entities[row] = a.entities[last]
		w.slots[a.entities[row].index()].at.row = row
	}
	a.entities = a.entities[:last]
	for _, c := range a.columns {
		c.removeRow(row)
	}
}

// move takes the entity in s to the archetype that differs from its own by one
// component, with all the values that belong there.
func (w *World) move(s *slot, toggled componentID) {
	from, row := w.archetypes[s.archetype], s.at.row
	to := w.neighbour(from, toggled)
	w.place(from.entities[row], to)
	for _, c := range from.columns {
		c.copyRow(row, to, s.at.row)
	}
	w.vacate(from, row)
}
