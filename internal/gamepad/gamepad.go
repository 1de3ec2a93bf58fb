// Package gamepad turns a gamepad into the events of a pointer and a keyboard,
// so that nothing else need know of one.
package gamepad

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/widgets"
)

// Buttons is a set of a gamepad's buttons, named as on an Xbox controller.
type Buttons uint32

// The buttons.
const (
	A Buttons = 1 << iota
	B
	X
	Y
	Back
	Start
	LeftStick
	RightStick
	LeftShoulder
	RightShoulder
	LeftTrigger
	RightTrigger
	Up
	Down
	Left
	Right
	// The right stick counts as four more.
	leanUp
	leanDown
	leanLeft
	leanRight
	buttonsEnd
)

// Stick is how far a stick leans, from -1 to 1, to the right and down.
type Stick struct{ X, Y float64 }

// State is how a gamepad is held. The zero State is one at rest, or none.
type State struct {
	Held        Buttons
	Left, Right Stick
}

// Screen is what a gamepad must know of the game.
type Screen interface {
	// Pointer returns where the pointer is, and the frame that it is in.
	Pointer() (at image.Point, frame image.Rectangle)
	// Neighbour returns a point of the nearest control in a direction.
	Neighbour(from, way image.Point) (image.Point, bool)
	// Roaming reports whether the world shows, with no dialog over it.
	Roaming() bool
	// Key returns the key that an action has.
	Key(settings.Action) widgets.Key
}

const (
	deadZone = 0.2
	// leaning is how far the right stick goes before it counts.
	leaning = 0.45
	// The pointer's speed at full tilt, in heights of the frame per tick, rises over rampTicks.
	startSpeed, topSpeed = 0.006, 0.022
	rampTicks            = 30
	// A held button first repeats after repeatDelay ticks.
	repeatDelay, repeatTicks = 24, 7
)

// Translator makes the events. The zero Translator is ready.
type Translator struct {
	held Buttons
	// steady counts the ticks since held changed, and moving those for which the left stick has leant.
	steady, moving int
	// rest is the part of a pixel that the pointer has yet to move.
	rest Stick
	// down has the key that each button pressed, as the binding may change before it is let go.
	down map[Buttons]widgets.Key

	at     image.Point
	events []widgets.Event
}

// Tick returns the events of one tick, which are valid until the next call.
func (t *Translator) Tick(state State, screen Screen) []widgets.Event {
	before := t.held
	t.held, t.events = state.Held|leanOf(state.Right), t.events[:0]
	if t.steady++; t.held != before {
		t.steady = 0
	}
	var frame image.Rectangle
	t.at, frame = screen.Pointer()
	t.steer(state.Left, frame)
	repeats := t.steady >= repeatDelay && (t.steady-repeatDelay)%repeatTicks == 0
	for button := A; button < buttonsEnd; button <<= 1 {
		switch is, was := t.held&button != 0, before&button != 0; {
		case is && !was:
			t.press(button, screen)
			t.nudge(button, screen)
		case is && repeats:
			t.nudge(button, screen)
		case was && !is:
			t.release(button)
		}
	}
	return t.events
}

func leanOf(stick Stick) (set Buttons) {
	side := func(tilt float64, low, high Buttons) {
		if tilt < -leaning {
			set |= low
		} else if tilt > leaning {
			set |= high
		}
	}
	side(stick.X, leanLeft, leanRight)
	side(stick.Y, leanUp, leanDown)
	return set
}

func (t *Translator) send(e widgets.Event) {
	if e.Frame = t.at; t.held&RightTrigger != 0 {
		e.Modifiers = widgets.Shift
	}
	t.events = append(t.events, e)
}

func (t *Translator) moveTo(at image.Point) {
	t.at = at
	t.send(widgets.Event{Kind: widgets.PointerMove})
}

func (t *Translator) steer(stick Stick, frame image.Rectangle) {
	tilt := math.Hypot(stick.X, stick.Y)
	if tilt <= deadZone {
		t.moving, t.rest = 0, Stick{}
		return
	}
	t.moving = min(t.moving+1, rampTicks)
	// The square gives a slight tilt single pixels.
	push := (min(tilt, 1) - deadZone) / (1 - deadZone)
	speed := push * push * (startSpeed + (topSpeed-startSpeed)*float64(t.moving)/rampTicks) * float64(frame.Dy())
	x, restX := math.Modf(t.rest.X + stick.X/tilt*speed)
	y, restY := math.Modf(t.rest.Y + stick.Y/tilt*speed)
	t.rest = Stick{restX, restY}
	to := image.Pt(min(max(t.at.X+int(x), frame.Min.X), frame.Max.X-1), min(max(t.at.Y+int(y), frame.Min.Y), frame.Max.Y-1))
	if to != t.at {
		t.moveTo(to)
	}
}

func (t *Translator) press(button Buttons, screen Screen) {
	if pointerButton, clicks := clickOf(button); clicks {
		t.send(widgets.Event{Kind: widgets.PointerDown, Button: pointerButton})
	} else if key := keyOf(button, screen); key != "" {
		if t.down == nil {
			t.down = map[Buttons]widgets.Key{}
		}
		t.down[button] = key
		t.send(widgets.Event{Kind: widgets.KeyDown, Key: key})
	}
}

func (t *Translator) release(button Buttons) {
	if pointerButton, clicks := clickOf(button); clicks {
		t.send(widgets.Event{Kind: widgets.PointerUp, Button: pointerButton})
	} else if key, pressed := t.down[button]; pressed {
		delete(t.down, button)
		t.send(widgets.Event{Kind: widgets.KeyUp, Key: key})
	}
}

// nudge does the work of the buttons that repeat.
func (t *Translator) nudge(button Buttons, screen Screen) {
	var way image.Point
	switch {
	case button == RightShoulder, button == leanUp && !screen.Roaming():
		t.send(widgets.Event{Kind: widgets.Wheel, Notches: 1})
	case button == LeftShoulder, button == leanDown && !screen.Roaming():
		t.send(widgets.Event{Kind: widgets.Wheel, Notches: -1})
	case button == Up:
		way.Y = -1
	case button == Down:
		way.Y = 1
	case button == Left:
		way.X = -1
	case button == Right:
		way.X = 1
	}
	if way != (image.Point{}) {
		if to, found := screen.Neighbour(t.at, way); found {
			t.moveTo(to)
		}
	}
}

func clickOf(button Buttons) (widgets.MouseButton, bool) {
	if button == X {
		return widgets.RightButton, true
	}
	return widgets.LeftButton, button == A
}

func keyOf(button Buttons, screen Screen) widgets.Key {
	switch button {
	case B, Start:
		return "escape"
	case Y:
		return screen.Key(settings.Inventory)
	case Back:
		return screen.Key(settings.Character)
	}
	action, does := map[Buttons]settings.Action{
		LeftTrigger: settings.Highlight, LeftStick: settings.Run, RightStick: settings.Center,
		leanUp: settings.PanUp, leanDown: settings.PanDown, leanLeft: settings.PanLeft, leanRight: settings.PanRight,
	}[button]
	if !does || !screen.Roaming() {
		return ""
	}
	return screen.Key(action)
}
