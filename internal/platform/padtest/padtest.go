//go:build cgo

// Package padtest plugs SDL's virtual gamepad in, for tests that have a window open.
package padtest

/*
#cgo windows LDFLAGS: -lSDL2
#cgo !windows pkg-config: sdl2
#ifdef _WIN32
#include <SDL2/SDL.h>
#else
#include <SDL.h>
#endif
*/
import "C"

import "testing"

// Pad is a virtual gamepad. Its buttons and axes have the numbers of SDL's game controller.
type Pad struct {
	index    C.int
	joystick *C.SDL_Joystick
}

// Plug attaches a gamepad.
func Plug(t testing.TB) Pad {
	t.Helper()
	const axes, buttons = 6, 15
	index := C.SDL_JoystickAttachVirtual(C.SDL_JOYSTICK_TYPE_GAMECONTROLLER, axes, buttons, 0)
	if index < 0 {
		t.Fatal(C.GoString(C.SDL_GetError()))
	}
	return Pad{index, C.SDL_JoystickOpen(index)}
}

// Press holds a button down.
func (p Pad) Press(button int) { C.SDL_JoystickSetVirtualButton(p.joystick, C.int(button), 1) }

// Release lets a button go.
func (p Pad) Release(button int) { C.SDL_JoystickSetVirtualButton(p.joystick, C.int(button), 0) }

// Tilt moves an axis.
func (p Pad) Tilt(axis int, value int16) {
	C.SDL_JoystickSetVirtualAxis(p.joystick, C.int(axis), C.Sint16(value))
}

// Unplug takes the gamepad away.
func (p Pad) Unplug() {
	C.SDL_JoystickClose(p.joystick)
	C.SDL_JoystickDetachVirtual(p.index)
}
