package ecs

// Val is a term that requires a T and reads it.
type Val[T any] struct{ view view[T] }

// Get returns the value in the current row.
func (t Val[T]) Get() T { return t.view.column.values[t.view.at.row] }

// Slice returns the values of the current batch, which are not to be written.
func (t Val[T]) Slice() []T { return t.view.slice() }

// Ptr is a term that requires a T and may write it in place.
type Ptr[T any] struct{ view view[T] }

// Get returns a pointer to the value in the current row.
func (t Ptr[T]) Get() *T { return &t.view.column.values[t.view.at.row] }

// Slice returns the values of the current batch.
func (t Ptr[T]) Slice() []T { return t.view.slice() }

// Option is a term that reads a T where there is one.
type Option[T any] struct{ view view[T] }

// Get returns the value in the current row, or the zero value and false.
func (t Option[T]) Get() (value T, ok bool) {
	if column, row := t.view.column, t.view.at.row; column.has(row) {
		return column.values[row], true
	}
	return value, false
}

// Slice returns the values of the current batch, which are not to be written,
// or nil if its rows have none.
func (t Option[T]) Slice() []T { return t.view.slice() }

// OptionPtr is a term that may write a T in place where there is one.
type OptionPtr[T any] struct{ view view[T] }

// Get returns a pointer to the value in the current row, or nil.
func (t OptionPtr[T]) Get() *T {
	if column, row := t.view.column, t.view.at.row; column.has(row) {
		return &column.values[row]
	}
	return nil
}

// Slice returns the values of the current batch, or nil if its rows have none.
func (t OptionPtr[T]) Slice() []T { return t.view.slice() }

// Not is a term that excludes the entities that have a T. There is nothing to
// read, so its field may be named _.
type Not[T any] struct{ view view[T] }

// cursor is the current row, or batch of rows, of an archetype. All the terms
// of a walk share one, so a step costs the same however many there are.
type cursor struct {
	row  int32
	more int32 // rows in the batch after the first
}

// view is one column as a term sees it.
type view[T any] struct {
	column *column[T] // nil if the archetype lacks it
	at     *cursor
}

func (v view[T]) slice() []T {
	if !v.column.has(v.at.row) {
		return nil
	}
	end := v.at.row + v.at.more + 1
	return v.column.values[v.at.row:end:end]
}

type need uint8

const (
	required need = iota
	optional
	excluded
)

// allows reports whether a term accepts a row with or without its component.
func (n need) allows(present bool) bool { return n == optional || present == (n == required) }

// binding ties one field of a struct of terms to a world.
type binding struct {
	componentKind
	need      need
	component anyComponent
	// aim points the field at an archetype's column and at a cursor, and
	// reports whether the term accepts the cursor's row.
	aim func(archetypeID, *cursor) bool
}

// term is implemented by pointers to the five kinds of term.
type term interface{ bind(*World) binding }

func (t *Val[T]) bind(w *World) binding       { return t.view.bind(w, required) }
func (t *Ptr[T]) bind(w *World) binding       { return t.view.bind(w, required) }
func (t *Option[T]) bind(w *World) binding    { return t.view.bind(w, optional) }
func (t *OptionPtr[T]) bind(w *World) binding { return t.view.bind(w, optional) }
func (t *Not[T]) bind(w *World) binding       { return t.view.bind(w, excluded) }

func (v *view[T]) bind(w *World, n need) binding {
	c := ComponentOf[T](w)
	return binding{c.componentKind, n, c, func(id archetypeID, at *cursor) bool {
		v.column, v.at = c.column(id), at
		return n.allows(v.column.has(at.row))
	}}
}
