package yamldoc

import (
	"iter"
	"reflect"
	"slices"

	"gopkg.in/yaml.v3"
)

// maxMergeDepth bounds a chain of mappings that take each other's keys with "<<".
const maxMergeDepth = 16

// mapping decodes a struct, and reports whether it got all that it requires.
func (d *decoder) mapping(node *yaml.Node, into reflect.Value, outer rule) bool {
	defer func() { d.depth-- }()
	if !d.count(node, &d.depth, 1, maxDepth, "mappings inside each other") || !d.count(node, &d.mappings, 1, maxMappings, "mappings") {
		return false
	}
	shape := d.shapeOf(into.Type())
	if shape.place != nil {
		into.FieldByIndex(shape.place).Set(reflect.ValueOf(d.place(node)))
	}
	if node.Kind == yaml.MappingNode {
		node = d.rejoin(node, shape)
	}
	switch {
	case node.Kind == yaml.MappingNode:
	case isNull(node):
	case shape.short != nil:
		return d.convert(node, shape.short.in(into), shape.short.named(outer.key))
	default:
		for _, field := range shape.fields {
			d.fail(node, field.in(into))
		}
		return d.expected(node, outer, "keys with values")
	}
	given, whole := make([]bool, len(shape.fields)), true
	fill := func(i int, value *yaml.Node) {
		field := &shape.fields[i]
		given[i] = true
		whole = (d.value(value, field.in(into), field.rule) || !field.required) && whole
	}
	var slips [][2]*yaml.Node
	for key, value := range d.pairs(node, Fold) {
		name := Fold(key.Value)
		switch i := slices.Index(shape.keys, name); {
		case i < 0 && name == "format" && outer.key == wholeFile:
		case i < 0:
			if !d.problems.Has(d.place(key)) {
				d.problems.Addf(d.place(key), "unknown key %s%s", Quote(key.Value), Hint(name, shape.keys))
			}
			slips = append(slips, [2]*yaml.Node{key, value})
		// An empty value is read, since it may be a colour that became a comment.
		case !isNull(value) || value.Value == "" || shape.fields[i].required:
			fill(i, value)
		}
	}
	// A misspelt key is read as what it resembles, so that one slip is one mistake.
	for _, slip := range slips {
		if i := d.meant(slip[0], shape); i >= 0 && !given[i] {
			d.quietly(func() { fill(i, slip[1]) })
		}
	}
	for i := range shape.fields {
		if field := &shape.fields[i]; field.required && !given[i] && !d.stopped() {
			d.problems.Addf(d.place(node), "%s is missing", field.key)
			d.fail(node, field.in(into))
			whole = false
		}
	}
	return whole
}

// meant returns the field that an unknown key resembles, or -1. It remembers,
// because aliases can repeat a key a million times.
func (d *decoder) meant(key *yaml.Node, shape *shape) int {
	i, known := shape.slips[key]
	if !known {
		i = nearest(key.Value, shape.keys)
		shape.slips[key] = i
	}
	return i
}

// quietly drops the mistakes that read finds.
func (d *decoder) quietly(read func()) {
	kept := d.problems
	d.problems = &Problems{}
	read()
	d.problems = kept
}

// fail marks a [Field] whose mistake is reported at the node that should hold it.
func (d *decoder) fail(node *yaml.Node, member reflect.Value) {
	if field, ok := member.Addr().Interface().(interface{ fail(Place) }); ok {
		field.fail(d.place(node))
	}
}

// pairs yields the keys and values of a mapping, but not a repeated key, and
// then those that it takes from others with "<<" and does not set itself.
func (d *decoder) pairs(node *yaml.Node, fold func(string) string) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		seen := map[string]*yaml.Node{}
		var walk func(node *yaml.Node, depth int) bool
		walk = func(node *yaml.Node, depth int) bool {
			var merged []*yaml.Node
			for pair := range slices.Chunk(node.Content, 2) {
				key, value := pair[0], pair[1]
				if !d.spend(key) {
					return false
				}
				name := fold(key.Value)
				switch first := seen[name]; {
				case key.Kind != yaml.ScalarNode:
					d.expected(key, rule{key: "a key"}, "a word")
				case key.Tag == "!!merge" && value.Kind == yaml.SequenceNode:
					merged = append(merged, value.Content...)
				case key.Tag == "!!merge":
					merged = append(merged, value)
				case first == nil:
					if seen[name] = key; !yield(key, value) {
						return false
					}
				case depth == 0:
					d.problems.Addf(d.place(key), "the key %s is repeated; it is first on line %d", Quote(key.Value), first.Line)
				}
			}
			for _, other := range merged {
				switch {
				case !d.spend(other):
					return false
				case resolve(other).Kind != yaml.MappingNode:
					d.expected(resolve(other), rule{key: `what "<<" merges`}, "keys with values")
				case depth == maxMergeDepth:
					d.problems.Addf(d.place(other), `"<<" is nested deeper than the limit of %d`, maxMergeDepth)
					return false
				case !walk(resolve(other), depth+1):
					return false
				}
			}
			return true
		}
		walk(node, 0)
	}
}
