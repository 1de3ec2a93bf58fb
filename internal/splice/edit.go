package splice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// Set gives a key or an item a value, which is YAML on one line. It adds a key that is not there.
func (d *Doc) Set(path Path, value string) (*Doc, error) { return d.put(path, " "+value) }

// put sets a value that starts with a space, or with a line end and then lines that count their indent from the key.
func (d *Doc) put(path Path, value string) (*Doc, error) {
	holder, step := path.Split()
	parent, err := d.own(holder)
	if err != nil {
		return nil, err
	}
	node, err := parseValue(value)
	if err != nil {
		return nil, err
	}
	if isFlow(parent) {
		value = " " + Flow(node)
	}
	content, i := slices.Clone(parent.Content), index(parent, step)
	switch {
	case i < 0 && parent.Kind != yaml.MappingNode:
		return nil, fmt.Errorf("line %d: there is no place for %q here", parent.Line, step)
	case i < 0:
		key := &yaml.Node{Kind: yaml.ScalarNode, Value: step}
		return d.checked(d.extended(parent, Scalar(step)+":"+value), parent, append(content, key, node))
	}
	old := content[i]
	if err := d.unshared(old); err != nil {
		return nil, err
	}
	from, to := d.start(old), d.end(old)
	if parent.Kind == yaml.MappingNode && (isBlock(old) || from == to || value[0] == '\n') {
		key := content[i-1]
		from = min(d.skip(d.end(key), "")+1, len(d.text))
		to, value = max(from, to), d.indented(value, d.start(key))
	} else {
		value = value[1:]
	}
	content[i] = node
	return d.checked(d.text[:from]+value+d.text[to:], parent, content)
}

// Append adds an item, which may have many lines, to a list. It adds a list that is not there.
func (d *Doc) Append(path Path, item string) (*Doc, error) {
	node, err := parseValue(item)
	if err != nil {
		return nil, err
	}
	dashed := "- " + strings.ReplaceAll(item, "\n", "\n  ")
	if list := d.Node(path); list == nil || list.Kind == yaml.SequenceNode && len(list.Content) == 0 {
		if node.Kind != yaml.MappingNode {
			return d.Set(path, "["+item+"]")
		}
		return d.put(path, strings.ReplaceAll("\n"+dashed, "\n", "\n  "))
	}
	list, err := d.own(path)
	if err != nil {
		return nil, err
	}
	if list.Kind != yaml.SequenceNode {
		return nil, fmt.Errorf("line %d: this is not a list", list.Line)
	}
	if isFlow(list) {
		dashed = Flow(node)
	}
	return d.checked(d.extended(list, dashed), list, append(slices.Clone(list.Content), node))
}

// stride is how many nodes make an entry.
func stride(parent *yaml.Node) int {
	if parent.Kind == yaml.MappingNode {
		return 2
	}
	return 1
}

// extended returns the text with one more entry at the end of a list or a mapping.
func (d *Doc) extended(parent *yaml.Node, entry string) string {
	count := len(parent.Content)
	if count == 0 {
		at := min(d.body(parent)+1, len(d.text))
		return d.text[:at] + entry + d.text[at:]
	}
	last, end := d.entry(parent, count-stride(parent)), d.end(parent.Content[count-1])
	comma := ""
	if isFlow(parent) {
		if !d.opensLine(last) || !d.closesLine(end) {
			return d.text[:end] + ", " + entry + d.text[end:]
		}
		if comma = ","; strings.HasPrefix(d.text[d.skip(end, ""):], ",") {
			comma, entry = "", entry+","
		}
	}
	at := d.lineEnd(end)
	// Where line ends are mixed, the last line keeps its own.
	ending := cmp.Or(d.text[at:d.nextLine(at)], d.newline)
	return d.text[:end] + comma + d.text[end:at] + ending + d.indent(last) + d.indented(entry, last) + d.text[at:]
}

// indented lines up the later lines of a text under a place.
func (d *Doc) indented(text string, under int) string {
	return strings.ReplaceAll(text, "\n", d.newline+d.indent(under))
}

// Delete takes out a key or an item, with the comment at the end of its line.
func (d *Doc) Delete(path Path) (*Doc, error) {
	holder, step := path.Split()
	parent, err := d.own(holder)
	if err != nil {
		return nil, err
	}
	last := index(parent, step)
	if last < 0 {
		return nil, fmt.Errorf("line %d: %q is not written here", parent.Line, step)
	}
	if err := d.unshared(parent.Content[last]); err != nil {
		return nil, err
	}
	first := last + 1 - stride(parent)
	content := slices.Delete(slices.Clone(parent.Content), first, last+1)
	if len(content) == 0 {
		return d.Set(holder, Flow(&yaml.Node{Kind: parent.Kind}))
	}
	from, to := d.entry(parent, first), d.end(parent.Content[last])
	switch {
	case d.opensLine(from) && d.closesLine(to):
		if from = d.lineStart(from); d.lineEnd(to) == len(d.text) {
			// The file goes on having no line end at its end.
			from = len(strings.TrimSuffix(strings.TrimSuffix(d.text[:from], "\n"), "\r"))
		}
		to = d.nextLine(to)
	case last+1 < len(parent.Content):
		to = d.skip(to, ",")
		if !isFlow(parent) {
			to = d.entry(parent, last+1)
		}
	default:
		from = d.end(parent.Content[first-1])
	}
	return d.checked(d.text[:from]+d.text[to:], parent, content)
}

// SetLines replaces the lines of a `|` block, none of which may be empty or start with a space.
func (d *Doc) SetLines(path Path, lines []string) (*Doc, error) {
	holder, step := path.Split()
	block, err := d.own(path)
	if err != nil {
		return nil, err
	}
	if block.Style&yaml.LiteralStyle == 0 {
		return nil, fmt.Errorf("line %d: this is not a block that starts with |", block.Line)
	}
	parent, text := d.Node(holder), strings.Join(lines, "\n")
	from := d.nextLine(d.body(block))
	from = len(d.text) - len(strings.TrimLeft(d.text[from:], blanks))
	content := slices.Clone(parent.Content)
	ending := block.Value[len(strings.TrimRight(block.Value, "\n")):]
	content[index(parent, step)] = &yaml.Node{Kind: yaml.ScalarNode, Value: text + ending}
	return d.checked(d.text[:from]+d.indented(text, from)+d.text[max(from, d.end(block)):], parent, content)
}

// own returns the node at a path, unless an edit of it would show in another place too.
func (d *Doc) own(path Path) (*yaml.Node, error) {
	node := d.root
	for _, step := range path.steps() {
		i := index(node, step)
		switch {
		case i < 0 && Child(node, step) != nil:
			return nil, fmt.Errorf("line %d: %q is merged in with <<; change it in the text", node.Line, step)
		case i < 0:
			return nil, fmt.Errorf("line %d: there is no %q", node.Line, step)
		}
		if node = node.Content[i]; node.Kind == yaml.AliasNode {
			return nil, fmt.Errorf("line %d: this is the alias *%s; change it in the text", node.Line, node.Value)
		}
		if node.Anchor != "" && repeats(d.root, node) {
			return nil, sharedError(node)
		}
	}
	return node, nil
}

func sharedError(node *yaml.Node) error {
	return fmt.Errorf("line %d: aliases repeat &%s elsewhere; change it in the text", node.Line, node.Anchor)
}

// unshared refuses a node that holds anything that an alias needs.
func (d *Doc) unshared(node *yaml.Node) error {
	if node.Anchor != "" && repeats(d.root, node) {
		return sharedError(node)
	}
	for _, child := range node.Content {
		if err := d.unshared(child); err != nil {
			return err
		}
	}
	return nil
}

func repeats(node, anchored *yaml.Node) bool {
	return node.Alias == anchored || slices.ContainsFunc(node.Content, func(child *yaml.Node) bool { return repeats(child, anchored) })
}

// checked returns the document of a text, if that is d with other content in one node.
func (d *Doc) checked(text string, changed *yaml.Node, content []*yaml.Node) (*Doc, error) {
	var same func(want, got *yaml.Node) bool
	same = func(want, got *yaml.Node) bool {
		children := want.Content
		if want == changed {
			children = content
		}
		return want.Kind == got.Kind && want.Value == got.Value && slices.EqualFunc(children, got.Content, same)
	}
	next, err := parse(text, d.encoding)
	if err != nil || !same(d.root, next.root) {
		return nil, fmt.Errorf("line %d is written in a way that cannot be changed safely; change it in the text", changed.Line)
	}
	return next, nil
}
