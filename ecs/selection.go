package ecs

// selection is the part that Query and FullQuery share.
type selection[Terms any] struct {
	world    *World
	matches  []*archetype // those whose signature suits the terms
	examined int          // how many of the world's archetypes matches covers

	lookup *walker[Terms]   // apart, so that a lookup disturbs no walk
	idle   []*walker[Terms] // nested walks take one each
}

func newSelection[Terms any](w *World) selection[Terms] {
	return selection[Terms]{
		world:  w,
		lookup: newWalker[Terms](w),
		idle:   []*walker[Terms]{newWalker[Terms](w)},
	}
}

// Has reports whether e is alive and matches the query.
func (q *selection[Terms]) Has(e Entity) bool {
	s := q.world.find(e)
	if s == nil {
		return false
	}
	for i := range q.lookup.bindings {
		// The slot's own cursor keeps the results of two lookups apart.
		if !q.lookup.bindings[i].aim(s.archetype, &s.at) {
			return false
		}
	}
	return true
}

// Get returns the row of e, if e is alive and matches the query. The row is
// valid until the next change to the world is applied.
func (q *selection[Terms]) Get(e Entity) (row Terms, ok bool) {
	if !q.Has(e) {
		return row, false
	}
	return q.lookup.terms, true
}

// Count returns the number of entities that match the query.
func (q *selection[Terms]) Count() int {
	count := 0
	q.walk(func(_ *walker[Terms], entities []Entity) bool {
		count += len(entities)
		return true
	})
	return count
}

// walk visits every run of matching rows, with the walker's cursor on the run.
func (q *selection[Terms]) walk(visit func(*walker[Terms], []Entity) bool) {
	k := q.begin()
	defer q.end(k)
	for _, a := range q.matches {
		if !k.enter(a) {
			continue
		}
		rows := len(a.entities)
		for start, end := k.filters.nextRun(0, rows); start < end; start, end = k.filters.nextRun(end, rows) {
			k.at = cursor{row: int32(start), more: int32(end - start - 1)}
			if !visit(k, a.entities[start:end:end]) {
				return
			}
		}
	}
}

func (q *selection[Terms]) begin() *walker[Terms] {
	for _, a := range q.world.archetypes[q.examined:] {
		if q.suits(a.signature) {
			q.matches = append(q.matches, a)
		}
	}
	q.examined = len(q.world.archetypes)
	q.world.beginWalk()

	if len(q.idle) == 0 {
		return newWalker[Terms](q.world)
	}
	last := len(q.idle) - 1
	k := q.idle[last]
	q.idle = q.idle[:last]
	return k
}

func (q *selection[Terms]) end(k *walker[Terms]) {
	q.idle = append(q.idle, k)
	q.world.endWalk()
}

// suits leaves accessories to the walk, since any archetype may gain them.
func (q *selection[Terms]) suits(set signature) bool {
	for _, b := range q.lookup.bindings {
		if !b.accessory && !b.need.allows(set.has(b.id)) {
			return false
		}
	}
	return true
}
