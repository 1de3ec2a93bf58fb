package widgets

import "image"

// EventKind says what happened.
type EventKind uint8

// Events that come from outside.
const (
	PointerMove EventKind = iota + 1
	PointerDown
	PointerUp
	// PointerGone says that the pointer left the window.
	PointerGone
	Wheel
	KeyDown
	KeyUp
	// Text carries typed characters, which depend on the keyboard's layout.
	Text
	// Cancel says that the window lost the keyboard. Every component gets it,
	// and forgets whatever was held down.
	Cancel
	// Enter and Leave are made by the router when the component that takes
	// the pointer's moves changes.
	Enter
	Leave
)

// MouseButton is a button of the pointer.
type MouseButton uint8

// The pointer's buttons.
const (
	LeftButton MouseButton = iota
	MiddleButton
	RightButton
)

// Modifiers is a set of keys held during an event.
type Modifiers uint8

// The modifier keys.
const (
	Shift Modifiers = 1 << iota
	Control
	Alt
)

// Key names a key in lower case: "a", "1", "=", "f3", "up", "escape", "enter", "space".
type Key string

// Event is one piece of input.
type Event struct {
	Kind EventKind
	// Frame is the pointer's position in the frame's pixels.
	Frame image.Point
	// At is the same position in the receiver's space. The router sets it.
	At     image.Point
	Button MouseButton
	// Notches is how far the wheel turned; positive is away from the user.
	Notches   int
	Key       Key
	Modifiers Modifiers
	// Repeat marks a KeyDown that comes from holding the key.
	Repeat bool
	Text   string
}
