//go:build cgo

package platform

import (
	"image"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/fio-rpg/fio/widgets"
)

func TestPointerIsInTheFramesPixels(t *testing.T) {
	window := image.Pt(800, 600)
	for _, c := range []struct{ frame, at, want image.Point }{
		{window, image.Pt(799, 17), image.Pt(799, 17)},
		{image.Pt(1200, 900), image.Pt(0, 0), image.Pt(0, 0)},
		{image.Pt(1200, 900), image.Pt(101, 599), image.Pt(151, 898)},
		{image.Pt(1200, 900), image.Pt(-1, 600), image.Pt(-2, 900)},
		{image.Pt(1600, 1200), image.Pt(400, 599), image.Pt(800, 1198)},
	} {
		in := input{window: window, frame: c.frame}
		x, y := int32(c.at.X), int32(c.at.Y)
		for _, event := range []sdl.Event{
			&sdl.MouseButtonEvent{X: x, Y: y, Button: sdl.BUTTON_LEFT}, &sdl.MouseMotionEvent{X: x, Y: y}, &sdl.MouseWheelEvent{Y: 1},
		} {
			if got, _ := in.translate(event); got.Frame != c.want {
				t.Errorf("%T at %v in a frame of %v: got %v, want %v", event, c.at, c.frame, got.Frame, c.want)
			}
		}
	}
}

func TestKeyNames(t *testing.T) {
	for want, key := range map[widgets.Key]sdl.Keysym{
		"a":      {Scancode: sdl.SCANCODE_Q, Sym: 'a'}, // French
		"1":      {Scancode: sdl.SCANCODE_1, Sym: '&'}, // French
		"w":      {Scancode: sdl.SCANCODE_W, Sym: 'ц'}, // Russian
		"[":      {Scancode: sdl.SCANCODE_LEFTBRACKET, Sym: 'ü'},
		"escape": {Scancode: sdl.SCANCODE_CAPSLOCK, Sym: sdl.K_ESCAPE},
		"=":      {Scancode: sdl.SCANCODE_EQUALS, Sym: '='},
		"f3":     {Scancode: sdl.SCANCODE_F3, Sym: sdl.K_F3},
		"up":     {Scancode: sdl.SCANCODE_UP, Sym: sdl.K_UP},
		"pageup": {Scancode: sdl.SCANCODE_PAGEUP, Sym: sdl.K_PAGEUP},
		"space":  {Scancode: sdl.SCANCODE_SPACE, Sym: ' '},
		"enter":  {Scancode: sdl.SCANCODE_KP_ENTER, Sym: sdl.K_KP_ENTER},
		"-":      {Scancode: sdl.SCANCODE_KP_MINUS, Sym: sdl.K_KP_MINUS},
		"":       {},
	} {
		if got := keyName(key); got != want {
			t.Errorf("%+v is %q, want %q", key, got, want)
		}
	}
}

func TestLosingFocusReleasesTheModifiers(t *testing.T) {
	var in input
	held, _ := in.translate(&sdl.KeyboardEvent{State: sdl.PRESSED, Keysym: sdl.Keysym{Sym: sdl.K_TAB, Mod: sdl.KMOD_LALT | sdl.KMOD_RCTRL}})
	lost, _ := in.translate(&sdl.WindowEvent{Event: sdl.WINDOWEVENT_FOCUS_LOST})
	moved, _ := in.translate(&sdl.MouseMotionEvent{})
	if held.Modifiers != widgets.Alt|widgets.Control || lost.Kind != widgets.Cancel || moved.Modifiers != 0 {
		t.Errorf("got %+v, %+v and %+v", held, lost, moved)
	}
}
