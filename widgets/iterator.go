package widgets

import "iter"

// Iterator steps through components. It starts on the first.
type Iterator interface {
	// Restart goes back to the first component.
	Restart()
	// Next steps to the following component.
	Next()
	// Done reports whether the iterator has stepped past the last component.
	Done() bool
	// Current returns the component that the iterator is on, unless it is done.
	Current() Component
}

// All restarts an iterator and lets range step through it.
func All(it Iterator) iter.Seq[Component] {
	return func(yield func(Component) bool) {
		for it.Restart(); !it.Done() && yield(it.Current()); {
			it.Next()
		}
	}
}

type nullIterator struct{}

func (nullIterator) Restart()           {}
func (nullIterator) Next()              {}
func (nullIterator) Done() bool         { return true }
func (nullIterator) Current() Component { return nil }

type sliceIterator struct {
	items    []Component
	taken    int
	backward bool
}

func (it *sliceIterator) Restart()   { it.taken = 0 }
func (it *sliceIterator) Next()      { it.taken++ }
func (it *sliceIterator) Done() bool { return it.taken >= len(it.items) }

func (it *sliceIterator) Current() Component {
	if it.backward {
		return it.items[len(it.items)-1-it.taken]
	}
	return it.items[it.taken]
}
