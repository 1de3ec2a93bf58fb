package script

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/internal/platform"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/widgets"
)

// The steps of this file are one event each, and take no time.
func rawParsers() map[string]func(argument string) (action, error) {
	return map[string]func(string) (action, error){
		"point": parsePoint, "scroll": parseScroll, "type": parseType, "modifiers": parseModifiers,
		"press": parseButton(widgets.PointerDown), "release": parseButton(widgets.PointerUp),
		"keydown":   parseRawKey(widgets.Event{Kind: widgets.KeyDown}),
		"keyrepeat": parseRawKey(widgets.Event{Kind: widgets.KeyDown, Repeat: true}),
		"keyup":     parseRawKey(widgets.Event{Kind: widgets.KeyUp}),
		"leave":     bare(raw(widgets.Event{Kind: widgets.PointerGone})), "blur": bare(raw(widgets.Event{Kind: widgets.Cancel})),
		"resize": parseResize, "set": parseSet, "hash": parseHash,
	}
}

// buttonNames is in the order of [widgets.MouseButton], and modifierNames in that of the bits of [widgets.Modifiers].
func buttonNames() []string   { return []string{"left", "middle", "right"} }
func modifierNames() []string { return []string{"shift", "ctrl", "alt"} }

func raw(e widgets.Event) action {
	return func(r *Runner) (bool, error) {
		sent := e
		sent.Frame, sent.Modifiers = r.pointer(), r.modifiers
		r.shell.Send(sent)
		return true, nil
	}
}

func parsePoint(argument string) (action, error) {
	n, ok := numbers(argument, 2)
	if !ok {
		return nil, errors.New("needs X Y")
	}
	return func(r *Runner) (bool, error) {
		r.at = &image.Point{X: n[0], Y: n[1]}
		return raw(widgets.Event{Kind: widgets.PointerMove})(r)
	}, nil
}

func parseScroll(argument string) (action, error) {
	n, ok := numbers(argument, 1)
	if !ok {
		return nil, errors.New("needs a number of notches; positive is up")
	}
	return raw(widgets.Event{Kind: widgets.Wheel, Notches: n[0]}), nil
}

func parseButton(kind widgets.EventKind) func(string) (action, error) {
	return func(argument string) (action, error) {
		name := cmp.Or(yamldoc.Fold(uncommented(argument)), "left")
		button := slices.Index(buttonNames(), name)
		if button < 0 {
			return nil, fmt.Errorf("unknown button %s%s", yamldoc.Quote(name), yamldoc.Hint(name, buttonNames()))
		}
		return raw(widgets.Event{Kind: kind, Button: widgets.MouseButton(button)}), nil
	}
}

func parseRawKey(e widgets.Event) func(string) (action, error) {
	return func(argument string) (action, error) {
		words, keyed := strings.Fields(argument), e
		if len(words) == 0 {
			return nil, errors.New("needs a key, such as r or tab")
		}
		var err error
		keyed.Key, err = settings.ParseKey(words[0])
		return raw(keyed), err
	}
}

func parseType(text string) (action, error) {
	if strings.HasPrefix(text, `"`) {
		var err error
		if text, err = strconv.Unquote(text); err != nil {
			return nil, errors.New("text that starts with a quotation mark must end with one")
		}
	}
	if text == "" {
		return nil, errors.New("needs some text")
	}
	return raw(widgets.Event{Kind: widgets.Text, Text: text}), nil
}

func parseModifiers(argument string) (action, error) {
	var held widgets.Modifiers
	for name := range strings.FieldsSeq(strings.ToLower(uncommented(argument))) {
		bit := slices.Index(modifierNames(), name)
		if bit < 0 {
			return nil, fmt.Errorf("unknown modifier %s%s", yamldoc.Quote(name), yamldoc.Hint(name, modifierNames()))
		}
		held |= 1 << bit
	}
	return func(r *Runner) (bool, error) {
		r.modifiers = held
		return true, nil
	}, nil
}

// parseSize allows less than a window's least size, which a tiling desktop may ignore.
func parseSize(argument string) (image.Point, error) {
	n, ok := numbers(strings.Replace(strings.ToLower(argument), "x", " ", 1), 2)
	if !ok || min(n[0], n[1]) < 1 || max(n[0], n[1]) > platform.MaxSide {
		return image.Point{}, fmt.Errorf("needs WIDTH HEIGHT, each from 1 to %d", platform.MaxSide)
	}
	return image.Pt(n[0], n[1]), nil
}

func parseResize(argument string) (action, error) {
	size, err := parseSize(argument)
	return func(r *Runner) (bool, error) {
		r.size = size
		r.shell.Resize(size)
		return true, nil
	}, err
}

func parseSet(argument string) (action, error) {
	words, trial := strings.Fields(argument), settings.Default()
	if len(words) < 2 || len(words) > 2 && !strings.HasPrefix(words[2], "#") {
		return nil, errors.New("needs the name of a setting and its value, such as: speed 200")
	}
	return func(r *Runner) (bool, error) {
		next := r.shell.Settings
		err := next.Set(words[0], words[1])
		r.shell.Apply(next)
		return true, err
	}, trial.Set(words[0], words[1])
}

func parseHash(argument string) (action, error) {
	if argument = uncommented(argument); argument == "" {
		return printHash, nil
	}
	want, err := strconv.ParseUint(argument, 16, 64)
	if err != nil {
		return nil, errors.New("takes nothing after it, or the 16 hexadecimal digits that the hash must be")
	}
	return func(r *Runner) (bool, error) {
		world := r.shell.World()
		if world == nil {
			return true, errNoGame()
		}
		if got := world.Hash(); got != want {
			return true, fmt.Errorf("the state hash is %016x and not %016x: the game, its saves or fio differ from when this was written", got, want)
		}
		return true, nil
	}, nil
}
