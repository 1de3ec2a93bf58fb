package story

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"
)

// The limits of an argument.
const (
	maxAmount = 1_000_000
	maxText   = 2000
)

// Sort says what an argument, or a [Mention], stands for.
type Sort uint8

// The sorts. An ID is of the map in play, and an AnyID of any map. Value is a stat or a skill.
const (
	amount Sort = iota
	optionalAmount
	text
	optionalText
	Item
	ID
	AnyID
	Value
	Quest
	Place
	Timer
	Sound
	VariableRead
	VariableSet
)

func (s Sort) optional() bool { return s == optionalAmount || s == optionalText }

// function is one that code can call.
type function struct {
	name  string
	takes []Sort
	call  func(Host, arguments) (starlark.Value, error)
}

// arguments has one for each that the function takes. A missing amount is 1.
type arguments []struct {
	text   string
	number int
}

func doing(name string, do func(Host, arguments) error, takes ...Sort) function {
	return function{name, takes, func(h Host, a arguments) (starlark.Value, error) { return starlark.None, do(h, a) }}
}

func asking(name string, ask func(Host, arguments) (int, error), takes ...Sort) function {
	return function{name, takes, func(h Host, a arguments) (starlark.Value, error) {
		answer, err := ask(h, a)
		return starlark.MakeInt(answer), err
	}}
}

func judging(name string, judge func(Host, arguments) (bool, error), takes ...Sort) function {
	return function{name, takes, func(h Host, a arguments) (starlark.Value, error) {
		answer, err := judge(h, a)
		return starlark.Bool(answer), err
	}}
}

func named(functions []function, name string) (function, bool) {
	if i := slices.IndexFunc(functions, func(f function) bool { return f.name == name }); i >= 0 {
		return functions[i], true
	}
	return function{}, false
}

// accepts returns an error unless the function takes so many arguments.
func (f function) accepts(given int) error {
	least := len(f.takes)
	if i := slices.IndexFunc(f.takes, Sort.optional); i >= 0 {
		least = i
	}
	switch {
	case given >= least && given <= len(f.takes):
		return nil
	case least < len(f.takes):
		return fmt.Errorf("%s takes %d or %d arguments, not %d", f.name, least, len(f.takes), given)
	case least == 1:
		return fmt.Errorf("%s takes 1 argument, not %d", f.name, given)
	}
	return fmt.Errorf("%s takes %d arguments, not %d", f.name, least, given)
}

func (f function) builtin(host Host) *starlark.Builtin {
	return starlark.NewBuiltin(f.name, func(_ *starlark.Thread, _ *starlark.Builtin, given starlark.Tuple, keywords []starlark.Tuple) (starlark.Value, error) {
		if len(keywords) > 0 {
			return nil, fmt.Errorf("the arguments of %s go by position", f.name)
		}
		values, err := f.unpack(given)
		if err != nil {
			return nil, err
		}
		return f.call(host, values)
	})
}

func (f function) unpack(given starlark.Tuple) (arguments, error) {
	values := make(arguments, len(f.takes))
	for i, sort := range f.takes {
		values[i].number = 1
		if i >= len(given) {
			continue
		}
		if sort <= optionalAmount {
			if err := starlark.AsInt(given[i], &values[i].number); err != nil || values[i].number < 0 || values[i].number > maxAmount {
				return nil, fmt.Errorf("%s takes numbers from 0 to %d, not %.40s", f.name, maxAmount, given[i].String())
			}
			continue
		}
		var isText bool
		if values[i].text, isText = starlark.AsString(given[i]); !isText || len(values[i].text) > maxText {
			return nil, fmt.Errorf("%s takes text of up to %d bytes, in quotes, not %.40s", f.name, maxText, given[i].String())
		}
		if sort == Quest && values[i].text == "" {
			return nil, fmt.Errorf("%s needs a quest's title", f.name)
		}
	}
	return values, f.accepts(len(given))
}
