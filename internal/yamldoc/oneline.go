package yamldoc

import (
	"bytes"
	"strings"

	"gopkg.in/yaml.v3"
)

// Most of a large map is lines like `- {id: o1, proto: wall, at: [4, 7]}`, on which the general
// parser spends most of its time. This file reads the simplest of them, and leaves that parser
// one "{}" in the place of each run. Whatever is in doubt goes to the general parser whole.

// longestOneLiner stays under the 1024 characters that YAML allows a key.
const longestOneLiner = 1000

// parseQuickly returns what parseText would for a valid file of one document, or nil.
// Only the tags differ: no scalar that is read here is null, and all are tagged as text.
func parseQuickly(text []byte) *yaml.Node {
	// The general parser would count these as line ends.
	if bytes.Contains(text, []byte("\u2028")) || bytes.Contains(text, []byte("\u2029")) {
		return nil
	}
	var reader lineReader
	var skeleton []byte
	var runs []run
	var above entry
	for line := range strings.Lines(string(text)) {
		e := reader.read(line)
		switch {
		case e.mapping == nil:
			skeleton = append(skeleton, line...)
		case above.mapping != nil && above.indent == e.indent && (above.key == nil) == (e.key == nil):
			last := &runs[len(runs)-1]
			if e.key != nil {
				last.siblings = append(last.siblings, e.key)
			}
			skeleton, last.siblings = append(skeleton, '\n'), append(last.siblings, e.mapping)
		default:
			skeleton, runs = append(append(skeleton, line[:e.mapping.Column]...), "}\n"...), append(runs, run{first: e.mapping})
		}
		above = e
	}
	if runs == nil {
		return nil
	}
	documents, _ := parseText(skeleton)
	// A "{}" that did not become a mapping was part of a longer text.
	if len(documents) != 1 || len(graft(documents[0], runs)) > 0 {
		return nil
	}
	return documents[0]
}

// run is lines that follow each other in one list or table.
type run struct {
	first *yaml.Node
	// siblings is the nodes of the later lines, with their keys.
	siblings []*yaml.Node
}

// graft puts runs in the place of the empty mappings that stand for them, and returns those that are left.
func graft(parent *yaml.Node, runs []run) []run {
	var grafted []*yaml.Node
	copied := 0
	for i, child := range parent.Content {
		if len(runs) == 0 {
			break
		}
		first := runs[0].first
		if child.Line != first.Line || child.Column != first.Column || child.Kind != yaml.MappingNode || len(child.Content) > 0 || parent.Style&yaml.FlowStyle != 0 {
			runs = graft(child, runs)
			continue
		}
		child.Content = first.Content
		grafted = append(append(grafted, parent.Content[copied:i+1]...), runs[0].siblings...)
		copied, runs = i+1, runs[1:]
	}
	if copied > 0 {
		parent.Content = append(grafted, parent.Content[copied:]...)
	}
	return runs
}

// lineReader reads braces, brackets and simple ASCII scalars, spaced in the usual way.
// It makes no node of anything else.
type lineReader struct {
	line       string
	number, at int
	// open holds the children of the collections that are being read.
	open []*yaml.Node
	// Nodes and their lists of children are cut from these, which is faster than allocating each.
	nodes    []yaml.Node
	children []*yaml.Node
}

// entry is a line that reads `- {...}` or `key: {...}`.
type entry struct {
	indent       int
	key, mapping *yaml.Node
}

// read takes the next line. The entry has no mapping if the line is of another sort.
func (r *lineReader) read(line string) entry {
	if r.number++; len(line) > longestOneLiner || !strings.HasSuffix(line, "}\n") {
		return entry{}
	}
	e := entry{indent: len(line) - len(strings.TrimLeft(line, " "))}
	r.line, r.at, r.open = line, e.indent, r.open[:0]
	if !r.skip("- ") {
		// At the margin, these start or end a document.
		if e.key = r.scalar(); e.key == nil || !r.skip(": ") || strings.HasPrefix(line, "---") || strings.HasPrefix(line, "...") {
			return entry{}
		}
	}
	if line[r.at] != '{' {
		return entry{}
	}
	if e.mapping = r.value(); line[r.at:] != "\n" {
		return entry{}
	}
	return e
}

func (r *lineReader) value() *yaml.Node {
	switch r.line[r.at] {
	case '{':
		return r.collection(yaml.MappingNode, "!!map", "}")
	case '[':
		return r.collection(yaml.SequenceNode, "!!seq", "]")
	}
	return r.scalar()
}

func (r *lineReader) collection(kind yaml.Kind, tag, closer string) *yaml.Node {
	node, first := r.node(kind, yaml.FlowStyle, tag), len(r.open)
	for r.at++; !r.skip(closer); {
		if len(r.open) > first && !r.skip(", ") {
			return nil
		}
		if kind == yaml.MappingNode && (!r.push(r.scalar()) || !r.skip(": ")) || !r.push(r.value()) {
			return nil
		}
	}
	node.Content = cut(&r.children, len(r.open)-first)
	copy(node.Content, r.open[first:])
	r.open = r.open[:first]
	return node
}

func (r *lineReader) scalar() *yaml.Node {
	node, rest, length := r.node(yaml.ScalarNode, 0, "!!str"), r.line[r.at:], 0
	if rest[0] == '"' {
		for length = 1; ' ' <= rest[length] && rest[length] <= '~' && rest[length] != '"' && rest[length] != '\\'; {
			length++
		}
		node.Style, node.Value = yaml.DoubleQuotedStyle, rest[1:length]
		if r.at += length; !r.skip(`"`) {
			return nil
		}
		return node
	}
	for isWordByte(rest[length]) || length > 0 && rest[length] == ' ' && isWordByte(rest[length+1]) {
		length++
	}
	node.Value, r.at = rest[:length], r.at+length
	if length == 0 || node.Value == "-" || strings.HasPrefix(node.Value, "- ") || strings.EqualFold(node.Value, "null") {
		return nil
	}
	return node
}

func isWordByte(b byte) bool {
	return 'a' <= b && b <= 'z' || '0' <= b && b <= '9' || 'A' <= b && b <= 'Z' || b == '_' || b == '-' || b == '.' || b == '/'
}

func (r *lineReader) skip(expected string) bool {
	found := strings.HasPrefix(r.line[r.at:], expected)
	if found {
		r.at += len(expected)
	}
	return found
}

func (r *lineReader) push(child *yaml.Node) bool {
	r.open = append(r.open, child)
	return child != nil
}

func (r *lineReader) node(kind yaml.Kind, style yaml.Style, tag string) *yaml.Node {
	node := &cut(&r.nodes, 1)[0]
	node.Kind, node.Style, node.Tag, node.Line, node.Column = kind, style, tag, r.number, r.at+1
	return node
}

// cut takes count zero values from a block, which it replaces when it runs out.
func cut[T any](block *[]T, count int) []T {
	const blockSize = 128
	if len(*block) < count {
		*block = make([]T, max(count, blockSize))
	}
	part := (*block)[:count:count]
	*block = (*block)[count:]
	return part
}
