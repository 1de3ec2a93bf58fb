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

// Mode is the kind of screen that shows.
type Mode int

// The modes: menus and dialogs, a map with nothing over it, and the on-screen keyboard.
const (
	Choosing Mode = iota
	Roaming
	Typing
)

// Way returns the direction of a button of the d-pad, and zero for any other.
func (b Buttons) Way() image.Point {
	return map[Buttons]image.Point{Up: {Y: -1}, Down: {Y: 1}, Left: {X: -1}, Right: {X: 1}}[b]
}

// Screen is what a gamepad must know of the game.
type Screen interface {
	// Pointer returns where the pointer is, and the frame that it is in.
	Pointer() (at image.Point, frame image.Rectangle)
	// Neighbour returns a point of the nearest control in a direction.
	Neighbour(from, way image.Point) (image.Point, bool)
	// Scrolls reports whether a list at a point must scroll to show its next row in a direction.
	Scrolls(at, way image.Point) bool
	// Target returns a point of the thing in the world that is a step after the one at a point.
	Target(from image.Point, step int) (image.Point, bool)
	// Typable reports whether a right click at a point opens the keyboard.
	Typable(at image.Point) bool
	Mode() Mode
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
	// releases has the event that ends each press, as a button's meaning may change before it is let go.
	releases map[Buttons]widgets.Event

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
		case is && repeats && t.releases[button] == widgets.Event{}:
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
	var down, up widgets.Event
	switch key := keyOf(button, t.held&LeftTrigger != 0, screen); {
	case key != "":
		down, up = widgets.Event{Kind: widgets.KeyDown, Key: key}, widgets.Event{Kind: widgets.KeyUp, Key: key}
	case button == A, button == X:
		down.Kind, up.Kind = widgets.PointerDown, widgets.PointerUp
		if button == X || screen.Typable(t.at) {
			down.Button, up.Button = widgets.RightButton, widgets.RightButton
		}
	default:
		t.nudge(button, screen)
		return
	}
	if t.releases == nil {
		t.releases = map[Buttons]widgets.Event{}
	}
	t.releases[button] = up
	t.send(down)
}

func (t *Translator) release(button Buttons) {
	if up, pressed := t.releases[button]; pressed {
		delete(t.releases, button)
		t.send(up)
	}
}

// nudge does the work of the buttons that repeat.
func (t *Translator) nudge(button Buttons, screen Screen) {
	step, way := map[Buttons]int{RightShoulder: 1, leanUp: 1, LeftShoulder: -1, leanDown: -1}[button], button.Way()
	to, found := t.at, false
	switch {
	case step != 0 && screen.Mode() == Roaming && t.held&LeftTrigger == 0:
		to, found = screen.Target(t.at, step)
	case step != 0:
		t.send(widgets.Event{Kind: widgets.Wheel, Notches: step})
	case way == image.Point{}:
	case screen.Scrolls(t.at, way):
		t.send(widgets.Event{Kind: widgets.Wheel, Notches: -way.Y})
	default:
		to, found = screen.Neighbour(t.at, way)
	}
	if found {
		t.moveTo(to)
	}
}

// keyOf returns the key that a button stands for, alone or in a chord with the left trigger, or "".
func keyOf(button Buttons, chord bool, screen Screen) widgets.Key {
	mode := screen.Mode()
	if mode == Typing {
		return map[Buttons]widgets.Key{B: "escape", X: "backspace", Start: "enter"}[button]
	}
	action, does := map[Buttons]settings.Action{
		Y: settings.EndTurn, X: settings.Attack, B: settings.SwapHands, Back: settings.EndCombat, Start: settings.QuickSave,
		Up: settings.Journal, Down: settings.Skills, Left: settings.WeaponMode, Right: settings.Reload,
	}[button]
	switch {
	case does && chord && mode == Roaming:
		return screen.Key(action)
	case button == B, button == Start:
		return "escape"
	case button == Y:
		return screen.Key(settings.Inventory)
	case button == Back:
		return screen.Key(settings.Character)
	}
	action, does = map[Buttons]settings.Action{
		LeftTrigger: settings.Highlight, LeftStick: settings.Run, RightStick: settings.Center,
		leanUp: settings.PanUp, leanDown: settings.PanDown, leanLeft: settings.PanLeft, leanRight: settings.PanRight,
	}[button]
	if !does || mode != Roaming {
		return ""
	}
	return screen.Key(action)
}
