package yamldoc

import (
	"encoding"
	"fmt"
	"io"
	"iter"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// MaxValues bounds the values of a file, counting those that aliases repeat.
const MaxValues = 2_000_000

// Read decodes a file into a struct, and reports whether there was a document
// to decode. What is wrong goes to problems and is left out of the result.
//
// Keys ignore letter case. A struct's fields say what they take with tags:
//
//	yaml:"key"            the key; ",required" demands it, and ",short" lets its
//	                      value stand for the whole struct
//	range:"0..100"        the bounds of a number, or of each in a list
//
// Embedded structs share the keys of their parent, and an embedded [Place] gets
// the place of the mapping. A type may implement encoding.TextUnmarshaler.
//
// The top mapping must say `format: N`, with N from 1 to format.
func Read[T any](file string, source io.Reader, format int, into *T, problems *Problems) bool {
	top, text := parse(file, source, problems)
	if top == nil {
		return false
	}
	d := &decoder{file: file, text: text, problems: problems, shapes: map[reflect.Type]*shape{}}
	if !d.checkFormat(top, format) {
		return false
	}
	d.value(top, reflect.ValueOf(into).Elem(), rule{key: wholeFile})
	return d.values <= MaxValues
}

// wholeFile is what messages call the top mapping.
const wholeFile = "the file"

type decoder struct {
	file     string
	text     []byte
	lines    []string
	problems *Problems
	shapes   map[reflect.Type]*shape
	values   int
}

// selfDecoder is a type of this package that needs to see the node.
type selfDecoder interface {
	decode(*decoder, *yaml.Node, rule) bool
}

func (d *decoder) place(node *yaml.Node) Place { return Place{d.file, node.Line, node.Column} }

// checkFormat reports whether to read on: in a newer file every new key would be an error.
func (d *decoder) checkFormat(top *yaml.Node, newest int) bool {
	if top.Kind != yaml.MappingNode {
		return d.expected(top, rule{key: wholeFile}, "keys with values")
	}
	for key, value := range d.pairs(top, Fold) {
		if Fold(key.Value) != "format" {
			continue
		}
		if format, err := strconv.Atoi(value.Value); err != nil || format < 1 {
			return d.expected(value, rule{key: `"format"`}, "a whole number from 1")
		} else if format > newest {
			d.problems.Addf(d.place(value), "format %d needs a newer fio; this one reads up to format %d", format, newest)
			return false
		}
		return true
	}
	d.problems.Addf(d.place(top), "the file must say `format: %d`", newest)
	return true
}

// spend counts one value, and reports whether the limit allows it.
func (d *decoder) spend(node *yaml.Node) bool {
	if d.values++; d.values == MaxValues+1 {
		d.problems.Addf(d.place(node), "the file holds more than the limit of %d values", MaxValues)
	}
	return d.values <= MaxValues
}

func (d *decoder) value(node *yaml.Node, into reflect.Value, rule rule) bool {
	if !d.spend(node) || d.problems.Full() {
		return false
	}
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	switch target := into.Addr().Interface().(type) {
	case selfDecoder:
		return target.decode(d, node, rule)
	case encoding.TextUnmarshaler:
		if node.Kind != yaml.ScalarNode || isNull(node) {
			return d.expected(node, rule, "a word")
		}
		err := target.UnmarshalText([]byte(node.Value))
		if err != nil {
			d.problems.Addf(d.place(node), "%s: %v", rule.key, err)
		}
		return err == nil
	}
	switch into.Kind() {
	case reflect.Struct:
		return d.mapping(node, into, rule)
	case reflect.Slice:
		return d.list(node, into, rule)
	case reflect.Array:
		return d.tuple(node, into, rule)
	default:
		return d.scalar(node, into, rule)
	}
}

func (d *decoder) mapping(node *yaml.Node, into reflect.Value, outer rule) bool {
	shape := d.shapeOf(into.Type())
	if shape.place != nil {
		into.FieldByIndex(shape.place).Set(reflect.ValueOf(d.place(node)))
	}
	switch {
	case node.Kind == yaml.MappingNode:
	case isNull(node):
	case shape.short != nil:
		return d.value(node, into.FieldByIndex(shape.short.index), shape.short.rule.named(outer.key))
	default:
		return d.expected(node, outer, "keys with values")
	}
	var given []string
	whole := true
	for key, value := range d.pairs(node, Fold) {
		name := Fold(key.Value)
		i := slices.Index(shape.keys, name)
		switch {
		case i < 0 && name == "format" && outer.key == wholeFile:
		case i < 0:
			d.problems.Addf(d.place(key), "unknown key %s%s", Quote(key.Value), Hint(name, shape.keys))
		default:
			given = append(given, name)
			field := shape.fields[i]
			whole = (d.value(value, into.FieldByIndex(field.index), field.rule) || !field.required) && whole
		}
	}
	for i, field := range shape.fields {
		if field.required && !slices.Contains(given, shape.keys[i]) && d.values <= MaxValues {
			d.problems.Addf(d.place(node), "%s is missing", field.key)
			whole = false
		}
	}
	return whole
}

// pairs yields the keys and values of a mapping, but not a repeated key.
func (d *decoder) pairs(node *yaml.Node, fold func(string) string) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		seen := map[string]int{}
		for pair := range slices.Chunk(node.Content, 2) {
			key := pair[0]
			if !d.spend(key) || d.problems.Full() {
				return
			}
			if key.Kind != yaml.ScalarNode {
				d.expected(key, rule{key: "a key"}, "a word")
			} else if line, repeated := seen[fold(key.Value)]; repeated {
				d.problems.Addf(d.place(key), "the key %s is repeated; it is first on line %d", Quote(key.Value), line)
			} else if seen[fold(key.Value)] = key.Line; !yield(key, pair[1]) {
				return
			}
		}
	}
}

func (d *decoder) list(node *yaml.Node, into reflect.Value, rule rule) bool {
	if node.Kind != yaml.SequenceNode {
		return isNull(node) || d.expected(node, rule, "a list")
	}
	rule = rule.named("each of " + rule.key)
	for _, child := range node.Content {
		if d.values > MaxValues {
			return false
		}
		if item := reflect.New(into.Type().Elem()).Elem(); d.value(child, item, rule) {
			into.Set(reflect.Append(into, item))
		}
	}
	return true
}

func (d *decoder) tuple(node *yaml.Node, into reflect.Value, rule rule) bool {
	if node.Kind != yaml.SequenceNode || len(node.Content) != into.Len() {
		return d.expected(node, rule, fmt.Sprintf("%d numbers in brackets, such as [4, 7]", into.Len()))
	}
	whole := true
	for i, child := range node.Content {
		whole = d.value(child, into.Index(i), rule) && whole
	}
	return whole
}

func (d *decoder) scalar(node *yaml.Node, into reflect.Value, rule rule) bool {
	word := ""
	if node.Kind == yaml.ScalarNode {
		word = Fold(node.Value)
	}
	switch into.Kind() {
	case reflect.Bool:
		truth := slices.Index([]string{"false", "true", "no", "yes", "off", "on"}, word)
		if truth < 0 {
			return d.expected(node, rule, "true or false")
		}
		into.SetBool(truth%2 == 1)
	case reflect.Int:
		n, err := strconv.Atoi(word)
		if err != nil || !rule.allows(float64(n)) {
			return d.expected(node, rule, "a whole number"+rule.bounds())
		}
		into.SetInt(int64(n))
	case reflect.Float64:
		n, err := strconv.ParseFloat(word, 64)
		if err != nil || math.IsNaN(n) || !rule.allows(n) {
			return d.expected(node, rule, "a number"+rule.bounds())
		}
		into.SetFloat(n)
	default:
		if word == "" {
			return d.expected(node, rule, "text")
		}
		into.SetString(strings.TrimSpace(node.Value))
	}
	return true
}

// expected reports that a node is not what its key takes, and returns false.
func (d *decoder) expected(node *yaml.Node, rule rule, want string) bool {
	got := Quote(node.Value)
	switch {
	case node.Kind == yaml.MappingNode:
		got = "keys with values"
	case node.Kind == yaml.SequenceNode:
		got = fmt.Sprintf("a list of %d", len(node.Content))
	case node.Value == "":
		got = `nothing (a value that starts with "#" needs quotes)`
	}
	d.problems.Addf(d.place(node), "%s must be %s, not %s", rule.key, want, got)
	return false
}

// blockIndent returns how far the lines of a literal block are indented.
func (d *decoder) blockIndent(node *yaml.Node) int {
	if d.lines == nil {
		d.lines = strings.Split(string(d.text), "\n")
	}
	for i, line := range strings.Split(node.Value, "\n") {
		if line != "" && node.Line+i < len(d.lines) {
			return max(len(d.lines[node.Line+i])-len(line), 0)
		}
	}
	return 0
}
