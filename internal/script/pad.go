package script

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/internal/gamepad"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// mostPresses is how long "pad to" looks for something.
const mostPresses = 100

func padButtons() map[string]gamepad.Buttons {
	return map[string]gamepad.Buttons{
		"a": gamepad.A, "b": gamepad.B, "x": gamepad.X, "y": gamepad.Y, "back": gamepad.Back, "start": gamepad.Start,
		"ls": gamepad.LeftStick, "rs": gamepad.RightStick, "lb": gamepad.LeftShoulder, "rb": gamepad.RightShoulder,
		"lt": gamepad.LeftTrigger, "rt": gamepad.RightTrigger, "up": gamepad.Up, "down": gamepad.Down, "left": gamepad.Left, "right": gamepad.Right,
	}
}

// Gamepad returns how the script holds a gamepad, for the loop to treat as a real one.
func (r *Runner) Gamepad() gamepad.State { return r.pad }

// holdPad makes a step that holds the gamepad for some ticks, and then lets it go for one.
func holdPad(state gamepad.State, ticks int) action {
	return func(r *Runner) (bool, error) {
		if r.pad = state; r.waited >= ticks {
			r.pad = gamepad.State{}
		}
		at, _ := r.shell.Pointer()
		r.at = &at
		return r.waited > ticks, nil
	}
}

func parsePad(argument string) (action, error) {
	argument = yamldoc.Fold(uncommented(argument))
	if name, seeks := strings.CutPrefix(argument, "to "); seeks {
		return padTo(strings.TrimSpace(name)), nil
	}
	var state gamepad.State
	for name := range strings.SplitSeq(argument, "+") {
		button, known := padButtons()[name]
		if !known {
			return nil, fmt.Errorf("unknown button %s%s", yamldoc.Quote(name), yamldoc.Hint(name, slices.Sorted(maps.Keys(padButtons()))))
		}
		state.Held |= button
	}
	return holdPad(state, 1), nil
}

func parseStick(argument string) (action, error) {
	usage := errors.New("needs left or right, X and Y from -1 to 1, and a number of ticks")
	words := strings.Fields(yamldoc.Fold(uncommented(argument)))
	if len(words) != 4 {
		return nil, usage
	}
	var state gamepad.State
	stick := map[string]*gamepad.Stick{"left": &state.Left, "right": &state.Right}[words[0]]
	tilt := func(word string) (float64, bool) {
		n, err := strconv.ParseFloat(word, 64)
		return n, err == nil && n >= -1 && n <= 1
	}
	x, goodX := tilt(words[1])
	y, goodY := tilt(words[2])
	ticks, err := strconv.Atoi(words[3])
	if stick == nil || !goodX || !goodY || err != nil || ticks < 1 || ticks > maxWait {
		return nil, usage
	}
	*stick = gamepad.Stick{X: x, Y: y}
	return holdPad(state, ticks), nil
}

// padTo presses the d-pad, or else the button for the next target, until the pointer is on something.
func padTo(name string) action {
	return func(r *Runner) (bool, error) {
		at, _ := r.shell.Pointer()
		switch r.at = &at; {
		case r.waited%2 == 1:
			r.pad = gamepad.State{}
		case strings.EqualFold(r.shell.NameAt(at), name):
			return true, nil
		case r.waited > 2*mostPresses:
			return true, fmt.Errorf("the gamepad cannot reach %s on the %s screen", yamldoc.Quote(name), r.shell.State().Screen)
		default:
			r.pad.Held = r.pressToward(at, name)
		}
		return false, nil
	}
}

func (r *Runner) pressToward(from image.Point, name string) gamepad.Buttons {
	first := map[image.Point]gamepad.Buttons{from: 0}
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		if strings.EqualFold(r.shell.NameAt(queue[0]), name) {
			return first[queue[0]]
		}
		for _, button := range [...]gamepad.Buttons{gamepad.Up, gamepad.Down, gamepad.Left, gamepad.Right} {
			to, found := r.shell.Neighbour(queue[0], button.Way())
			if _, seen := first[to]; found && !seen && !r.shell.Scrolls(queue[0], button.Way()) {
				if first[to], queue = first[queue[0]], append(queue, to); queue[0] == from {
					first[to] = button
				}
			}
		}
	}
	if r.shell.Mode() == gamepad.Roaming {
		return gamepad.RightShoulder
	}
	// It may be further down a list.
	return gamepad.Down
}
