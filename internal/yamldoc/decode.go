package yamldoc

import (
	"encoding"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// maxValues bounds the values of a file, counting those that aliases repeat.
// A long text counts as one for every 64 bytes.
const maxValues = 2_000_000

// maxMappings bounds the structs that a file fills, which can be large however little was typed.
const maxMappings = 250_000

// maxDepth bounds mappings inside each other, which an alias can make endless.
const maxDepth = 64

// Read decodes a file into a struct, and reports whether there was a document
// to decode. What is wrong goes to problems and keeps its zero value; a [Field]
// also says that it failed.
//
// Keys ignore letter case, and null is the same as leaving a key out. A struct's fields say what they take with tags:
//
//	yaml:"key"            the key; ",required" demands it, and ",short" lets its
//	                      value stand for the whole struct
//	yaml:",inline"        a pointer to a struct that shares its parent's keys, and is
//	                      nil unless one of its own is given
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
	readable := d.checkFormat(top, format)
	if readable {
		d.value(top, reflect.ValueOf(into).Elem(), rule{key: wholeFile})
	}
	if d.overLimit != nil {
		problems.Addf(d.overLimit.Place, "%s", d.overLimit.Message)
	}
	return readable && !d.stopped()
}

// wholeFile is what messages call the top mapping.
const wholeFile = "the file"

type decoder struct {
	file             string
	text             []byte
	source           *typed
	problems         *Problems
	shapes           map[reflect.Type]*shape
	values, mappings int
	depth            int
	// overLimit is the limit that the file has passed, if any.
	overLimit *Problem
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

// spend counts one value, and reports whether to read it.
func (d *decoder) spend(node *yaml.Node) bool {
	const bytesPerValue = 64
	return d.count(node, &d.values, 1+len(resolve(node).Value)/bytesPerValue, maxValues, "values")
}

func (d *decoder) count(node *yaml.Node, total *int, amount, limit int, what string) bool {
	if *total += amount; *total > limit && d.overLimit == nil {
		d.overLimit = &Problem{d.place(node), fmt.Sprintf("the file holds more than the limit of %d %s, counting what aliases repeat", limit, what)}
	}
	return !d.stopped()
}

func (d *decoder) stopped() bool { return d.overLimit != nil || d.problems.Full() }

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func (d *decoder) value(node *yaml.Node, into reflect.Value, rule rule) bool {
	return d.spend(node) && d.convert(resolve(node), into, rule)
}

func (d *decoder) convert(node *yaml.Node, into reflect.Value, rule rule) bool {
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

func (d *decoder) list(node *yaml.Node, into reflect.Value, rule rule) bool {
	if node.Kind != yaml.SequenceNode {
		return isNull(node) || d.expected(node, rule, "a list")
	}
	rule = rule.named("each of " + rule.key)
	into.Grow(min(len(node.Content), maxMappings))
	for _, child := range node.Content {
		if d.stopped() {
			return false
		}
		into.Grow(1)
		into.SetLen(into.Len() + 1)
		d.value(child, into.Index(into.Len()-1), rule)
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
		if d.mangled(node, rule) {
			return false
		}
		if word == "" || isNull(node) {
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
	case node.Value == "" && node.Style == 0:
		got = `nothing (a value that starts with "#" needs quotes)`
	}
	d.problems.Addf(d.place(node), "%s must be %s, not %s", rule.key, want, got)
	return false
}

// blockIndent returns how far the lines of a literal block are indented.
func (d *decoder) blockIndent(node *yaml.Node) int {
	lines := d.typed().lines
	for i, line := range strings.Split(node.Value, "\n") {
		if line != "" && node.Line+i < len(lines) {
			return max(len(lines[node.Line+i])-len(line), 0)
		}
	}
	return 0
}
