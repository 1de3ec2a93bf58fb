package ecs

import "iter"

// Query finds the entities that match a struct of terms, and yields their
// components. It follows the world as it changes, so build it once.
type Query[Terms any] struct{ selection[Terms] }

// NewQuery returns a query on w. Every field of the struct Terms, exported or
// not, must be a [Val], [Ptr], [Option], [OptionPtr] or [Not]; NewQuery panics
// otherwise. An empty struct matches every entity.
func NewQuery[Terms any](w *World) *Query[Terms] { return &Query[Terms]{newSelection[Terms](w)} }

// All walks the matching rows; read each with its terms' Get methods. The
// struct is a cursor that moves on, so keep what Get returns and not the struct.
func (q *Query[Terms]) All() iter.Seq[*Terms] {
	return func(yield func(*Terms) bool) {
		q.walk(func(k *walker[Terms], entities []Entity) bool {
			k.at.more = 0
			for range entities {
				if !yield(&k.terms) {
					return false
				}
				k.at.row++
			}
			return true
		})
	}
}

// Batches walks the same rows as [Query.All], many at a time; read each batch
// with its terms' Slice methods. The slices of a batch are equally long and not
// empty, except that an optional term's is nil if the rows lack its component.
//
// A batch is a whole archetype, unless that is cut into runs by an accessory
// that the query names and only some of the rows have.
func (q *Query[Terms]) Batches() iter.Seq[*Terms] {
	return func(yield func(*Terms) bool) {
		q.walk(func(k *walker[Terms], _ []Entity) bool { return yield(&k.terms) })
	}
}

// FullQuery is a [Query] that yields the entities too.
type FullQuery[Terms any] struct{ selection[Terms] }

// NewFullQuery returns a full query on w. Terms is as for [NewQuery].
func NewFullQuery[Terms any](w *World) *FullQuery[Terms] {
	return &FullQuery[Terms]{newSelection[Terms](w)}
}

// All is like [Query.All], with the entity of each row.
func (q *FullQuery[Terms]) All() iter.Seq2[Entity, *Terms] {
	return func(yield func(Entity, *Terms) bool) {
		q.walk(func(k *walker[Terms], entities []Entity) bool {
			k.at.more = 0
			for _, e := range entities {
				if !yield(e, &k.terms) {
					return false
				}
				k.at.row++
			}
			return true
		})
	}
}

// Batches is like [Query.Batches], with the entities of each batch, which are
// not to be written.
func (q *FullQuery[Terms]) Batches() iter.Seq2[[]Entity, *Terms] {
	return func(yield func([]Entity, *Terms) bool) {
		q.walk(func(k *walker[Terms], entities []Entity) bool { return yield(entities, &k.terms) })
	}
}
