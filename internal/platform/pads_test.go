//go:build cgo

package platform

import (
	"math"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/fio-rpg/fio/internal/gamepad"
	"github.com/fio-rpg/fio/internal/platform/padtest"
)

func TestAGamepadComesAndGoesWhileTheWindowIsOpen(t *testing.T) {
	// With no window manager, the window may never get the focus.
	t.Setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
	w := open(t, Options{Size: smallest(), Renderer: Soft})
	expect := func(when string, want gamepad.State) {
		t.Helper()
		w.Poll(nil)
		if got := w.Gamepad(); got != want {
			t.Fatalf("%s, the gamepad is %+v, want %+v", when, got, want)
		}
	}
	for range 2 {
		pad := padtest.Plug(t)
		expect("at rest", gamepad.State{})
		pad.Press(sdl.CONTROLLER_BUTTON_B)
		w.Poll(nil)
		pad.Release(sdl.CONTROLLER_BUTTON_B)
		expect("after a tap", gamepad.State{Held: gamepad.B})
		expect("once the tap is seen", gamepad.State{})
		pad.Press(sdl.CONTROLLER_BUTTON_DPAD_LEFT)
		pad.Tilt(sdl.CONTROLLER_AXIS_RIGHTY, math.MaxInt16)
		pad.Tilt(sdl.CONTROLLER_AXIS_TRIGGERLEFT, math.MaxInt16)
		expect("in use", gamepad.State{Held: gamepad.Left | gamepad.LeftTrigger, Right: gamepad.Stick{Y: 1}})
		pad.Unplug()
		expect("unplugged", gamepad.State{})
	}
}
