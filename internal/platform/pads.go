//go:build cgo

package platform

import (
	"math"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/fio-rpg/fio/internal/gamepad"
)

// pads is all the gamepads that are plugged in, which act as one.
type pads struct {
	started bool
	open    map[sdl.JoystickID]*pad
	// tapped keeps a press that was over before anyone asked.
	tapped gamepad.Buttons
}

type pad struct {
	controller *sdl.GameController
	state      gamepad.State
}

// start does its best, as the game needs no gamepad. SDL then announces those that are already there.
func (p *pads) start() {
	p.started, p.open = sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER) == nil, map[sdl.JoystickID]*pad{}
}

func (p *pads) stop() {
	for _, one := range p.open {
		one.controller.Close()
	}
	if p.started {
		sdl.QuitSubSystem(sdl.INIT_GAMECONTROLLER)
	}
}

func (p *pads) handle(event sdl.Event) {
	switch e := event.(type) {
	case *sdl.ControllerDeviceEvent:
		p.plug(e)
	case *sdl.ControllerButtonEvent:
		p.hold(e.Which, padButton(e.Button), e.State == sdl.PRESSED)
	case *sdl.ControllerAxisEvent:
		p.tilt(e.Which, e.Axis, float64(e.Value)/math.MaxInt16)
	}
}

func (p *pads) plug(e *sdl.ControllerDeviceEvent) {
	switch e.Type {
	case sdl.CONTROLLERDEVICEADDED:
		// Here alone, Which is an index and not an id.
		if id := sdl.JoystickGetDeviceInstanceID(int(e.Which)); p.open[id] == nil {
			if controller := sdl.GameControllerOpen(int(e.Which)); controller != nil {
				p.open[id] = &pad{controller: controller}
			}
		}
	case sdl.CONTROLLERDEVICEREMOVED:
		if one := p.open[e.Which]; one != nil {
			one.controller.Close()
			delete(p.open, e.Which)
		}
	}
}

func (p *pads) hold(id sdl.JoystickID, button gamepad.Buttons, down bool) {
	if one := p.open[id]; one != nil && down {
		p.tapped |= button &^ one.state.Held
		one.state.Held |= button
	} else if one != nil {
		one.state.Held &^= button
	}
}

func (p *pads) tilt(id sdl.JoystickID, axis uint8, value float64) {
	const pulled = 0.6
	one := p.open[id]
	if one == nil {
		return
	}
	switch axis {
	case sdl.CONTROLLER_AXIS_LEFTX:
		one.state.Left.X = value
	case sdl.CONTROLLER_AXIS_LEFTY:
		one.state.Left.Y = value
	case sdl.CONTROLLER_AXIS_RIGHTX:
		one.state.Right.X = value
	case sdl.CONTROLLER_AXIS_RIGHTY:
		one.state.Right.Y = value
	case sdl.CONTROLLER_AXIS_TRIGGERLEFT:
		p.hold(id, gamepad.LeftTrigger, value > pulled)
	case sdl.CONTROLLER_AXIS_TRIGGERRIGHT:
		p.hold(id, gamepad.RightTrigger, value > pulled)
	}
}

func padButton(button uint8) gamepad.Buttons {
	return map[uint8]gamepad.Buttons{
		sdl.CONTROLLER_BUTTON_A: gamepad.A, sdl.CONTROLLER_BUTTON_B: gamepad.B,
		sdl.CONTROLLER_BUTTON_X: gamepad.X, sdl.CONTROLLER_BUTTON_Y: gamepad.Y,
		sdl.CONTROLLER_BUTTON_BACK: gamepad.Back, sdl.CONTROLLER_BUTTON_START: gamepad.Start,
		sdl.CONTROLLER_BUTTON_LEFTSTICK: gamepad.LeftStick, sdl.CONTROLLER_BUTTON_RIGHTSTICK: gamepad.RightStick,
		sdl.CONTROLLER_BUTTON_LEFTSHOULDER: gamepad.LeftShoulder, sdl.CONTROLLER_BUTTON_RIGHTSHOULDER: gamepad.RightShoulder,
		sdl.CONTROLLER_BUTTON_DPAD_UP: gamepad.Up, sdl.CONTROLLER_BUTTON_DPAD_DOWN: gamepad.Down,
		sdl.CONTROLLER_BUTTON_DPAD_LEFT: gamepad.Left, sdl.CONTROLLER_BUTTON_DPAD_RIGHT: gamepad.Right,
	}[button]
}

// Gamepad returns how the gamepads are held, as of the last Poll. A button that
// was pressed since the last call counts as held.
func (w *Window) Gamepad() gamepad.State {
	further := func(a, b gamepad.Stick) gamepad.Stick {
		if math.Hypot(b.X, b.Y) > math.Hypot(a.X, a.Y) {
			return b
		}
		return a
	}
	all := gamepad.State{Held: w.pads.tapped}
	w.pads.tapped = 0
	for _, one := range w.pads.open {
		all = gamepad.State{Held: all.Held | one.state.Held, Left: further(all.Left, one.state.Left), Right: further(all.Right, one.state.Right)}
	}
	return all
}
