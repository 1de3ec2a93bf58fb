package script

import (
	"errors"
	"strings"

	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/widgets"
)

// parseKey reads a key, such as "r", "f3" or "ctrl+q".
func parseKey(argument string) (action, error) {
	name := yamldoc.Fold(uncommented(argument))
	if name == "" {
		return nil, errors.New("needs a key, such as r, escape or ctrl+q")
	}
	var held widgets.Modifiers
	modifiers := map[string]widgets.Modifiers{"shift": widgets.Shift, "ctrl": widgets.Control, "alt": widgets.Alt}
	for {
		prefix, rest, joined := strings.Cut(name, "+")
		if !joined || modifiers[prefix] == 0 {
			break
		}
		held, name = held|modifiers[prefix], rest
	}
	key, err := settings.ParseKey(name)
	if err != nil {
		return nil, err
	}
	return input(func(r *Runner) error {
		for _, kind := range [...]widgets.EventKind{widgets.KeyDown, widgets.KeyUp} {
			r.shell.Send(widgets.Event{Kind: kind, Key: key, Modifiers: held})
		}
		return nil
	}), nil
}
