// Package script plays a game from a file of steps, through the same router and
// commands as a player. The steps are in docs/scripts.md.
package script

import (
	"errors"
	"fmt"
	"image"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// maxWait is a day of the game's time, in ticks.
const maxWait = 24 * 60 * 60 * 60

// Script is a list of steps that have been checked.
type Script struct {
	Header
	steps []step
}

type step struct {
	yamldoc.Place
	action
	word string
	// target is the step that this one may jump to.
	target int
}

// action does a step's work for one tick, and reports whether the step is done.
type action func(*Runner) (done bool, err error)

// Parse reads a script. The error lists every line that is wrong.
func Parse(file string, source io.Reader) (*Script, error) {
	d := &reader{script: &Script{}, parsers: stepParsers()}
	maps.Copy(d.parsers, rawParsers())
	text, ok := yamldoc.ReadText(file, source, &d.problems)
	if !ok {
		return nil, &d.problems
	}
	d.read(file, string(text))
	return d.script, d.problems.Err()
}

func (d *reader) read(file, text string) {
	outer := len(d.open)
	for number, line := range strings.Split(text, "\n") {
		words := strings.Fields(line)
		if len(words) == 0 || strings.HasPrefix(words[0], "#") || d.problems.Full() {
			continue
		}
		indent, rest, _ := strings.Cut(line, words[0])
		at := yamldoc.Place{File: file, Line: number + 1, Column: utf8.RuneCountInString(indent) + 1}
		word, argument := yamldoc.Fold(words[0]), strings.TrimSpace(rest)
		is, err := d.script.readHeader(word, argument)
		if !is {
			is, err = d.flow(word, argument, at, outer)
		}
		if parse := d.parsers[word]; !is && parse == nil {
			known := append(slices.Sorted(maps.Keys(d.parsers)), "if", "else", "while", "end", "include")
			d.problems.Addf(at, "unknown step %s%s", yamldoc.Quote(words[0]), yamldoc.Hint(words[0], known))
		} else if !is {
			var act action
			act, err = parse(argument)
			d.script.steps = append(d.script.steps, step{Place: at, action: act, word: word})
		}
		if err != nil {
			d.problems.Addf(at, "%s: %v", words[0], err)
		}
	}
	for _, unclosed := range d.open[outer:] {
		d.problems.Addf(unclosed.at, "%s: has no `end` in this file", unclosed.word)
	}
	d.open = d.open[:outer]
}

func stepParsers() map[string]func(argument string) (action, error) {
	return map[string]func(string) (action, error){
		"new": bare(newGame), "draw": bare(draw),
		"save": inSlot((*screens.Shell).Save), "load": inSlot((*screens.Shell).Load),
		"wait": parseWait, "key": parseKey, "wheel": parseWheel, "drag": parseDrag, "screenshot": parseScreenshot,
		"walk": parseWalk, "use": parseUse, "reply": parseReply, "fight": bare(errand(hand.fight)),
		"pad": parsePad, "stick": parseStick,
		"move":       pointing(nil),
		"click":      pointing(clickWith(widgets.LeftButton, 0)),
		"shiftclick": pointing(clickWith(widgets.LeftButton, widgets.Shift)),
		"rightclick": pointing(clickWith(widgets.RightButton, 0)),
		"expect":     evaluating(expect), "until": evaluating(until), "print": evaluating(printValue),
	}
}

// uncommented drops a comment from an argument that is not an expression or a path.
func uncommented(argument string) string {
	before, _, _ := strings.Cut(" "+argument, " #")
	return strings.TrimSpace(before)
}

func bare(act action) func(string) (action, error) {
	return func(argument string) (action, error) {
		if uncommented(argument) != "" {
			return nil, errors.New("takes nothing after it")
		}
		return act, nil
	}
}

func numbers(argument string, count int) ([]int, bool) {
	var found []int
	for _, word := range strings.Fields(strings.NewReplacer(",", " ", "[", " ", "]", " ").Replace(uncommented(argument))) {
		n, err := strconv.ParseInt(word, 10, 32)
		if err != nil {
			return nil, false
		}
		found = append(found, int(n))
	}
	return found, len(found) == count
}

func parseWait(argument string) (action, error) {
	n, ok := numbers(argument, 1)
	if !ok || n[0] < 0 || n[0] > maxWait {
		return nil, fmt.Errorf("needs a number of ticks from 0 to %d, at 60 a second", maxWait)
	}
	return func(r *Runner) (bool, error) { return r.waited >= n[0], nil }, nil
}

func parseWheel(argument string) (action, error) {
	n, ok := numbers(argument, 1)
	if !ok {
		return nil, errors.New("needs a number of notches; positive zooms in")
	}
	return input(func(r *Runner) error {
		r.shell.Send(widgets.Event{Kind: widgets.Wheel, Frame: r.pointer(), Notches: n[0]})
		return nil
	}), nil
}

func parseDrag(argument string) (action, error) {
	_, onlyNumbers := numbers(argument, 2)
	if names := strings.Fields(uncommented(argument)); len(names) == 2 && !onlyNumbers {
		return dragBetween(names[0], names[1]), nil
	}
	n, ok := numbers(argument, 4)
	if !ok {
		return nil, errors.New("needs X Y X Y: where to press, and where to let go; or two names")
	}
	return input(func(r *Runner) error { return r.drag(image.Pt(n[0], n[1]), image.Pt(n[2], n[3])) }), nil
}

func parseScreenshot(path string) (action, error) {
	if path == "" {
		return nil, errors.New("needs the name of a PNG file")
	}
	return func(r *Runner) (bool, error) { return true, r.screenshot(path) }, nil
}

// pointing parses the target of a step that moves the pointer, and then does then.
func pointing(then func(*Runner)) func(string) (action, error) {
	return func(argument string) (action, error) {
		name := uncommented(argument)
		locate := func(r *Runner) (image.Point, error) { return r.shell.Locate(name) }
		afterHex, saysHex := strings.CutPrefix(strings.ToLower(name), "hex ")
		if n, ok := numbers(afterHex, 2); ok && saysHex {
			locate = func(r *Runner) (image.Point, error) { return r.shell.LocateHex(iso.Hex{Col: n[0], Row: n[1]}) }
		} else if ok {
			locate = func(*Runner) (image.Point, error) { return image.Pt(n[0], n[1]), nil }
		} else if name == "" {
			return nil, errors.New("needs X Y, or hex COLUMN ROW, or the name of a widget or an object")
		}
		return input(func(r *Runner) error {
			at, err := locate(r)
			if err == nil {
				err = r.moveTo(at)
			}
			if err == nil && then != nil {
				then(r)
			}
			return err
		}), nil
	}
}

func clickWith(button widgets.MouseButton, modifiers widgets.Modifiers) func(*Runner) {
	return func(r *Runner) {
		for _, kind := range [...]widgets.EventKind{widgets.PointerDown, widgets.PointerUp} {
			r.shell.Send(widgets.Event{Kind: kind, Frame: r.pointer(), Button: button, Modifiers: modifiers})
		}
	}
}
