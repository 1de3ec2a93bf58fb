package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/widgets"
)

func namedKeys() []string {
	return strings.Fields(`escape enter space tab backspace delete insert home end pageup pagedown up down left right
		f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12`)
}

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
	if usual, short := map[string]string{"esc": "escape", "return": "enter"}[name]; short {
		name = usual
	}
	if utf8.RuneCountInString(name) != 1 && !slices.Contains(namedKeys(), name) {
		return nil, fmt.Errorf("unknown key %s%s", yamldoc.Quote(name), yamldoc.Hint(name, namedKeys()))
	}
	return input(func(r *Runner) error {
		for _, kind := range [...]widgets.EventKind{widgets.KeyDown, widgets.KeyUp} {
			r.shell.Send(widgets.Event{Kind: kind, Key: widgets.Key(name), Modifiers: held})
		}
		return nil
	}), nil
}
