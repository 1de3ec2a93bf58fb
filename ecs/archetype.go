package ecs

import (
	"bytes"
	"slices"
)

type archetypeID int32

const nowhere archetypeID = -1

// archetype is the table of the entities that have one set of components,
// accessories aside.
type archetype struct {
	id         archetypeID
	signature  signature
	entities   []Entity
	columns    []anyColumn  // an accessory's is added when a row first needs it
	neighbours []*archetype // by the componentID that differs; filled on demand
}

// signature is a set of components, a bit each. It never ends in a zero byte,
// so equal sets have equal bytes.
type signature []byte

func (s signature) has(id componentID) bool {
	return int(id/8) < len(s) && s[id/8]&(1<<(id%8)) != 0
}

// with returns s with id in it or out of it, reusing the memory of s.
func (s signature) with(id componentID, in bool) signature {
	s = extended(s, int(id/8)+1)
	if in {
		s[id/8] |= 1 << (id % 8)
	} else {
		s[id/8] &^= 1 << (id % 8)
	}
	return bytes.TrimRight(s, "\x00")
}

// archetypeFor finds or makes the archetype of a set of components.
func (w *World) archetypeFor(set signature) *archetype {
	if a := w.archetypesByKey[string(set)]; a != nil {
		return a
	}
	a := &archetype{id: archetypeID(len(w.archetypes)), signature: slices.Clone(set)}
	w.archetypes = append(w.archetypes, a)
	w.archetypesByKey[string(set)] = a
	for _, c := range w.components {
		if set.has(c.kind().id) {
			c.addColumn(a)
		}
	}
	return a
}

// neighbour returns the archetype that differs from a by one component.
func (w *World) neighbour(a *archetype, id componentID) *archetype {
	a.neighbours = extended(a.neighbours, int(id)+1)
	if a.neighbours[id] == nil {
		a.neighbours[id] = w.archetypeFor(slices.Clone(a.signature).with(id, !a.signature.has(id)))
	}
	return a.neighbours[id]
}

// extended pads s with zero values to at least the given length.
func extended[S ~[]E, E any](s S, length int) S {
	var zero E
	for len(s) < length {
		s = append(s, zero)
	}
	return s
}
