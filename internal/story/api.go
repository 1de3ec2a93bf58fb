package story

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"
)

// The limits of what code can give, and of what it can keep.
const (
	maxAmount    = 1_000_000
	maxText      = 2000
	maxVariables = 10_000
)

// Host is the game as code sees it.
type Host interface {
	Campaign
	Variables() Variables
	// Count, Give and Take are about the player's items, by prototype name.
	Count(item string) (int, error)
	Give(item string, count int) error
	// Take takes nothing unless the player has as many.
	Take(item string, count int) (bool, error)
	// Rating returns one of the player's stats or skills.
	Rating(name string) (int, error)
	Reward(experience int)
	SetLocked(id string, locked bool) error
	// Attack turns a person, and their team, on the player.
	Attack(id string) error
	// Roll returns a number from 1 to sides.
	Roll(sides int) int
	Message(text string)
	// Quest begins a quest if it is new, and adds a step to it.
	Quest(title, step string, done bool) error
	Note(text string) error
	Hour() int
	// Poison and Irradiate give the player a dose, less their resistance.
	Poison(amount int)
	Irradiate(amount int)
}

// Variable is a whole number, or else text.
type Variable struct {
	Number int     `json:"number,omitzero"`
	Text   *string `json:"text,omitzero"`
}

// Variables is what a game's code remembers. One that is not there is 0.
type Variables map[string]Variable

func queryNames() []string { return []string{"vars", "count", "has", "stat", "skill", "hour"} }

func actionNames() []string {
	return []string{"give", "take", "experience", "lock", "unlock", "attack", "roll", "message", "quest", "complete", "note", "poison", "irradiate", "reveal", "after", "end_game"}
}

// function makes a builtin that takes text, a number or text and then a number.
func function(name string, wantsText bool, amount *int, do func(text string, amount int) (starlark.Value, error)) starlark.Value {
	return starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, keywords []starlark.Tuple) (starlark.Value, error) {
		var text string
		var number int
		var err error
		switch {
		case !wantsText:
			err = starlark.UnpackPositionalArgs(name, args, keywords, 1, &number)
		case amount != nil:
			number = *amount
			err = starlark.UnpackPositionalArgs(name, args, keywords, 1, &text, &number)
		default:
			err = starlark.UnpackPositionalArgs(name, args, keywords, 1, &text)
		}
		if err == nil && (number < 0 || number > maxAmount || len(text) > maxText) {
			err = fmt.Errorf("%s takes numbers from 0 to %d and text of up to %d bytes", name, maxAmount, maxText)
		}
		if err != nil {
			return nil, err
		}
		return do(text, number)
	})
}

func environment(host Host) starlark.StringDict {
	env := starlark.StringDict{"vars": Expose(host.Variables())}
	ofText := func(name string, do func(string) (starlark.Value, error)) {
		env[name] = function(name, true, nil, func(text string, _ int) (starlark.Value, error) { return do(text) })
	}
	ofItems := func(name string, do func(string, int) (starlark.Value, error)) {
		env[name] = function(name, true, new(1), do)
	}
	ofNumber := func(name string, do func(int) starlark.Value) {
		env[name] = function(name, false, nil, func(_ string, n int) (starlark.Value, error) { return do(n), nil })
	}
	number := func(n int, err error) (starlark.Value, error) { return starlark.MakeInt(n), err }

	ofText("count", func(item string) (starlark.Value, error) { return number(host.Count(item)) })
	ofText("stat", func(name string) (starlark.Value, error) { return number(host.Rating(name)) })
	ofText("skill", func(name string) (starlark.Value, error) { return number(host.Rating(name)) })
	ofText("lock", func(id string) (starlark.Value, error) { return starlark.None, host.SetLocked(id, true) })
	ofText("unlock", func(id string) (starlark.Value, error) { return starlark.None, host.SetLocked(id, false) })
	ofText("attack", func(id string) (starlark.Value, error) { return starlark.None, host.Attack(id) })
	ofText("message", func(text string) (starlark.Value, error) {
		host.Message(text)
		return starlark.None, nil
	})
	ofItems("has", func(item string, n int) (starlark.Value, error) {
		held, err := host.Count(item)
		return starlark.Bool(held >= n), err
	})
	ofItems("give", func(item string, n int) (starlark.Value, error) { return starlark.None, host.Give(item, n) })
	ofItems("take", func(item string, n int) (starlark.Value, error) {
		taken, err := host.Take(item, n)
		return starlark.Bool(taken), err
	})
	ofNumber("roll", func(sides int) starlark.Value { return starlark.MakeInt(host.Roll(max(sides, 1))) })
	ofNumber("experience", func(points int) starlark.Value {
		host.Reward(points)
		return starlark.None
	})
	for name, dose := range map[string]func(Host, int){"poison": Host.Poison, "irradiate": Host.Irradiate} {
		ofNumber(name, func(amount int) starlark.Value {
			dose(host, amount)
			return starlark.None
		})
	}
	ofText("note", func(text string) (starlark.Value, error) { return starlark.None, host.Note(text) })
	env["quest"], env["complete"] = journal("quest", false, host), journal("complete", true, host)
	env["hour"] = starlark.NewBuiltin("hour", func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, keywords []starlark.Tuple) (starlark.Value, error) {
		return number(host.Hour(), starlark.UnpackPositionalArgs("hour", args, keywords, 0))
	})
	addCampaign(env, host)
	return env
}

func journal(name string, done bool, host Host) starlark.Value {
	return starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, keywords []starlark.Tuple) (starlark.Value, error) {
		var title, step string
		if err := starlark.UnpackPositionalArgs(name, args, keywords, 1, &title, &step); err != nil {
			return nil, err
		}
		if title == "" || max(len(title), len(step)) > maxText {
			return nil, fmt.Errorf("%s takes a title and a step of up to %d bytes", name, maxText)
		}
		return starlark.None, host.Quest(title, step, done)
	})
}

// Expose returns `vars`, whose attributes are the variables.
func Expose(values Variables) starlark.Value { return variables{values} }

type variables struct{ values Variables }

func (variables) String() string        { return "vars" }
func (variables) Type() string          { return "vars" }
func (variables) Freeze()               {}
func (variables) Truth() starlark.Bool  { return true }
func (variables) Hash() (uint32, error) { return 0, errors.New("vars cannot be a key") }
func (variables) AttrNames() []string   { return nil }

func (v variables) Attr(name string) (starlark.Value, error) {
	if text := v.values[name].Text; text != nil {
		return starlark.String(*text), nil
	}
	return starlark.MakeInt(v.values[name].Number), nil
}

func (v variables) SetField(name string, value starlark.Value) error {
	var next Variable
	switch value := value.(type) {
	case starlark.Bool:
		if value {
			next.Number = 1
		}
	case starlark.Int:
		if err := starlark.AsInt(value, &next.Number); err != nil {
			return fmt.Errorf("vars.%s: %w", name, err)
		}
	case starlark.String:
		if next.Text = new(string(value)); len(value) > maxText {
			return fmt.Errorf("vars.%s cannot hold more than %d bytes", name, maxText)
		}
	default:
		return fmt.Errorf("vars.%s can hold a whole number or text, not a %s", name, value.Type())
	}
	if _, known := v.values[name]; !known && len(v.values) >= maxVariables {
		return fmt.Errorf("a game cannot have more than %d variables", maxVariables)
	}
	v.values[name] = next
	return nil
}
