package ecs

// Get returns a pointer to the T of e, or nil. See [Component.Get].
func Get[T any](w *World, e Entity) *T { return ComponentOf[T](w).Get(e) }

// Has reports whether e is alive and has a T.
func Has[T any](w *World, e Entity) bool { return ComponentOf[T](w).Has(e) }

// Attach gives e a component or replaces its value. See [Component.Attach].
func Attach[T any](w *World, e Entity, value T) { ComponentOf[T](w).Attach(e, value) }

// Detach takes the T from e. See [Component.Detach].
func Detach[T any](w *World, e Entity) { ComponentOf[T](w).Detach(e) }

// Value is a component of any type, made by [With] for [World.Spawn]. It may be
// used again and in any world, so a []Value serves as a prototype.
type Value interface {
	component(*World) anyComponent
	attachTo(*World, Entity)
}

// With wraps a component for [World.Spawn].
func With[T any](component T) Value { return typedValue[T]{component} }

type typedValue[T any] struct{ value T }

func (typedValue[T]) component(w *World) anyComponent { return ComponentOf[T](w) }
func (v typedValue[T]) attachTo(w *World, e Entity)   { Attach(w, e, v.value) }
