// Package ecs stores entities and their components, laid out for fast loops.
//
// # Entities and components
//
// An [Entity] is an id. A component is a value of any Go type, and an entity
// has at most one of each type. Nothing needs to be registered.
//
//	world := ecs.NewWorld()
//	rat := world.Spawn(ecs.With(Position{3, 4}), ecs.With(Health(6)))
//	ecs.Attach(world, rat, Velocity{1, 0})
//	*ecs.Get[Health](world, rat) -= 2
//
// [Get], [Has], [Attach] and [Detach] look the type up at every call; hot code
// keeps the handle from [ComponentOf] instead. The id of a deleted entity never
// comes back: lookups find nothing for it, and changes to it are ignored.
//
// Entities with the same set of components share an archetype: a table with a
// row per entity and a column per component. Attaching or detaching a component
// moves the row to another table. For states that come and go, declare an
// [Accessory], which moves nothing.
//
// # Queries
//
// A system says what it touches in a struct of terms: [Val], [Ptr], [Option],
// [OptionPtr] and [Not]. Build its query once and walk it every tick.
//
//	type movers struct {
//		Pos ecs.Ptr[Position]
//		Vel ecs.Val[Velocity]
//		_   ecs.Not[Asleep]
//	}
//	query := ecs.NewQuery[movers](world)
//	for row := range query.All() {
//		row.Pos.Get().X += row.Vel.Get().X
//	}
//
// [Query.Batches] hands out the columns as slices, for loops as fast as those
// over plain slices. A [FullQuery] yields the entities too. Walks and lookups
// allocate nothing.
//
// Walks go through archetypes in order of creation, and through each in row
// order. Deleting or moving a row puts the table's last row in its place. The
// same calls thus always give the same ids and order, but equal worlds that
// were built differently, such as one restored from a save, may not agree. Sort
// by a key of your own where that matters.
//
// # Changes during a walk
//
// While any walk is under way, the shape of the world stands still. Spawn,
// Delete, Attach and Detach may be called freely, but are queued, and applied
// in the order of the calls when the outermost walk ends, whether by finishing,
// breaking or panicking. Until then nothing shows them: a deleted entity is
// still alive and visited, and a spawned one is not yet alive, although its id
// can be stored and given to further changes. Writes through pointers and
// slices take effect at once. Walks may nest, even over the same query.
//
// Pointers and slices lead straight into the columns. They are valid until the
// next change is applied, and so for the whole of a walk.
//
// A World and its queries are not safe for concurrent use.
package ecs
