//go:build cgo

package platform

import (
	"image"
	"math"
	"strings"
	"unicode"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/fio-rpg/fio/widgets"
)

// input turns SDL's events into ours.
type input struct {
	// window is the window's size in the desktop's units, and frame its size in pixels.
	window, frame image.Point
	// These follow the stream of events; SDL's own state is that after the last one.
	pointer   image.Point
	modifiers widgets.Modifiers
}

// toFrame returns the pixel of the frame at a position in the window.
func toFrame(p, window, frame image.Point) image.Point {
	scale := func(at, from, to int) int { return int(math.Floor(float64(at) * float64(to) / float64(max(from, 1)))) }
	return image.Pt(scale(p.X, window.X, frame.X), scale(p.Y, window.Y, frame.Y))
}

// translate returns our event for one of SDL's, if there is one.
func (in *input) translate(event sdl.Event) (out widgets.Event, ok bool) {
	switch e := event.(type) {
	case *sdl.MouseMotionEvent:
		in.pointer, out.Kind = image.Pt(int(e.X), int(e.Y)), widgets.PointerMove
	case *sdl.MouseButtonEvent:
		in.pointer, out = image.Pt(int(e.X), int(e.Y)), buttonEvent(e)
	case *sdl.MouseWheelEvent:
		// The sign is left as the user has set up the desktop to give it.
		if e.Y != 0 {
			out = widgets.Event{Kind: widgets.Wheel, Notches: int(e.Y)}
		}
	case *sdl.KeyboardEvent:
		in.modifiers, out = modifiers(e.Keysym.Mod), keyEvent(e)
	case *sdl.TextInputEvent:
		out = widgets.Event{Kind: widgets.Text, Text: e.GetText()}
	case *sdl.WindowEvent:
		switch e.Event {
		case sdl.WINDOWEVENT_FOCUS_LOST:
			in.modifiers, out.Kind = 0, widgets.Cancel
		case sdl.WINDOWEVENT_LEAVE:
			out.Kind = widgets.PointerGone
		}
	}
	out.Frame, out.Modifiers = toFrame(in.pointer, in.window, in.frame), in.modifiers
	return out, out.Kind != 0
}

func buttonEvent(e *sdl.MouseButtonEvent) widgets.Event {
	out := widgets.Event{Kind: widgets.PointerUp}
	if e.State == sdl.PRESSED {
		out.Kind = widgets.PointerDown
	}
	switch e.Button {
	case sdl.BUTTON_LEFT:
		out.Button = widgets.LeftButton
	case sdl.BUTTON_MIDDLE:
		out.Button = widgets.MiddleButton
	case sdl.BUTTON_RIGHT:
		out.Button = widgets.RightButton
	default:
		return widgets.Event{}
	}
	return out
}

func keyEvent(e *sdl.KeyboardEvent) widgets.Event {
	key := keyName(e.Keysym)
	switch {
	case key == "":
		return widgets.Event{}
	case e.State == sdl.PRESSED:
		return widgets.Event{Kind: widgets.KeyDown, Key: key, Repeat: e.Repeat != 0}
	default:
		return widgets.Event{Kind: widgets.KeyUp, Key: key}
	}
}

func modifiers(held uint16) (set widgets.Modifiers) {
	if held&sdl.KMOD_SHIFT != 0 {
		set |= widgets.Shift
	}
	if held&sdl.KMOD_CTRL != 0 {
		set |= widgets.Control
	}
	if held&sdl.KMOD_ALT != 0 {
		set |= widgets.Alt
	}
	return set
}

// keyName names a key by what it says in the user's layout. Where that is not
// ASCII, and in the row of digits, it takes the name of the US key in its place.
func keyName(key sdl.Keysym) widgets.Key {
	foreign := key.Sym == sdl.K_UNKNOWN || key.Sym > unicode.MaxASCII && key.Sym&sdl.K_SCANCODE_MASK == 0
	name := sdl.GetKeyName(key.Sym)
	if foreign || key.Scancode >= sdl.SCANCODE_1 && key.Scancode <= sdl.SCANCODE_0 {
		name = sdl.GetScancodeName(key.Scancode)
	}
	switch name = strings.ToLower(name); name {
	case "return", "keypad enter":
		return "enter"
	case "keypad +":
		return "+"
	case "keypad -":
		return "-"
	case "left shift", "right shift":
		return "shift"
	case "left ctrl", "right ctrl":
		return "control"
	case "left alt", "right alt", "left option", "right option":
		return "alt"
	}
	// A script names a key with one word.
	return widgets.Key(strings.ReplaceAll(name, " ", ""))
}
