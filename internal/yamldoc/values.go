package yamldoc

import (
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// Field is a value with its place, for checks that come after reading.
type Field[T any] struct {
	Value T
	Place
	// Set says that the file gives the value, and that it could be read.
	Set bool
	// source is kept for a text that may not be as it was typed.
	source *typed
}

// Or returns the value if it is set, and otherwise fallback.
func (f Field[T]) Or(fallback T) T {
	if f.Set {
		return f.Value
	}
	return fallback
}

// Failed reports whether a mistake in the value, or its absence, is already
// recorded. Checks that depend on the value should then keep quiet.
func (f Field[T]) Failed() bool { return !f.Set && f.Line != 0 }

// Absent reports whether the file rightly leaves the value out.
func (f Field[T]) Absent() bool { return !f.Set && f.Line == 0 }

func (f *Field[T]) fail(at Place) { f.Place = at }

func (f *Field[T]) decode(d *decoder, node *yaml.Node, rule rule) bool {
	f.Place = d.place(node)
	if reflect.TypeFor[T]().Kind() == reflect.String && (node.Style != 0 || node.Anchor != "" || strings.ContainsAny(node.Value, " \n")) {
		f.source = d.typed()
	}
	f.Set = d.convert(node, reflect.ValueOf(&f.Value).Elem(), rule)
	return f.Set
}

// Table is a mapping whose keys the user chooses, in the order of the file.
type Table[T any] []Entry[T]

// Entry is one key of a table, as it was typed, and its value.
type Entry[T any] struct {
	Key string
	Place
	Value T
}

func (t *Table[T]) decode(d *decoder, node *yaml.Node, rule rule) bool {
	if node.Kind != yaml.MappingNode {
		return isNull(node) || d.expected(node, rule, "keys with values")
	}
	// Entries can be large, so room is made for no more of them than a usual table has.
	const usual = 1024
	*t = slices.Grow(*t, min(len(node.Content)/2, usual))
	for key, value := range d.pairs(node, func(key string) string { return key }) {
		*t = slices.Grow(*t, 1)[:len(*t)+1]
		entry := &(*t)[len(*t)-1]
		entry.Key, entry.Place = key.Value, d.place(key)
		d.value(value, reflect.ValueOf(&entry.Value).Elem(), rule.named(Quote(key.Value)))
	}
	return true
}

// Block is text of several lines, whose characters have places of their own.
type Block struct {
	Text string
	// First is the place of the first character.
	First Place
}

func (b *Block) decode(d *decoder, node *yaml.Node, rule rule) bool {
	if node.Kind != yaml.ScalarNode || node.Style&yaml.LiteralStyle == 0 {
		return d.expected(node, rule, `a "|" with lines of text under it`)
	}
	b.Text, b.First = node.Value, Place{d.file, node.Line + 1, d.blockIndent(node) + 1}
	return true
}

// Ignored takes any value, and keeps nothing of it.
type Ignored struct{}

func (*Ignored) decode(*decoder, *yaml.Node, rule) bool { return true }
