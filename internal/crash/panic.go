// Package crash turns a panic into an error, and keeps the report of a run that may end in one.
package crash

import (
	"fmt"
	"runtime/debug"
)

// Panic is a panic that has been caught. Raising it again, on any goroutine,
// keeps the stack of the first.
type Panic struct {
	// Cause is the value of the panic, as text.
	Cause string
	Stack []byte
}

func (p *Panic) Error() string { return fmt.Sprintf("panic: %s\n\n%s", p.Cause, p.Stack) }

// Catch calls a function, and returns its panic or nil.
func Catch(do func()) (caught *Panic) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case *Panic:
			caught = value
		default:
			caught = &Panic{Cause: fmt.Sprint(value), Stack: debug.Stack()}
		}
	}()
	do()
	return nil
}

// Outcome is how work on another goroutine ended.
type Outcome[T any] struct {
	value  T
	caught *Panic
}

// Get returns the result of the work, or panics as that did.
func (o Outcome[T]) Get() T {
	if o.caught != nil {
		panic(o.caught)
	}
	return o.value
}

// Go starts work on another goroutine, whose panic is left for whoever takes the outcome.
func Go[T any](work func() T) <-chan Outcome[T] {
	done := make(chan Outcome[T], 1)
	go func() {
		var outcome Outcome[T]
		outcome.caught = Catch(func() { outcome.value = work() })
		done <- outcome
	}()
	return done
}
