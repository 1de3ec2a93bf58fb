package story

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

const maxVariables = 10_000

// Variable is a whole number, or else text.
type Variable struct {
	Number int     `json:"number,omitzero"`
	Text   *string `json:"text,omitzero"`
}

// Variables is what a game's code remembers. One that is not there is 0.
type Variables map[string]Variable

// Expose returns `vars`, whose attributes are the variables.
func Expose(values Variables) starlark.Value { return variables{values} }

type variables struct{ values Variables }

func (variables) Type() string          { return "vars" }
func (variables) Freeze()               {}
func (variables) Truth() starlark.Bool  { return true }
func (variables) Hash() (uint32, error) { return 0, errors.New("vars cannot be a key") }
func (variables) AttrNames() []string   { return nil }

func (v variables) String() string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(v.values)) {
		value, _ := v.Attr(name)
		pairs = append(pairs, name+" = "+value.String())
	}
	return "vars(" + strings.Join(pairs, ", ") + ")"
}

// bulk is about the length of String, which is too slow for every use of vars to pay for.
func (v variables) bulk() (length int) {
	const perPair = 8
	for name, value := range v.values {
		if length += len(name) + perPair; value.Text != nil {
			length += len(*value.Text)
		}
	}
	return length
}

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
