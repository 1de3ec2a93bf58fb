// Package splice edits YAML as text, so that all but the edited lines stay as
// they were typed: comments, order, blank lines, line ends and encoding.
//
// Each edit is read back, and refused unless it means just what was asked.
package splice

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"gopkg.in/yaml.v3"
)

// Path leads from the top of a document to a value, by keys and numbers of items.
type Path string

// Key returns the path of a key in the mapping at p.
func (p Path) Key(key string) Path { return p + "\n" + Path(key) }

// Item returns the path of an item in the list at p.
func (p Path) Item(i int) Path { return p.Key(strconv.Itoa(i)) }

// Split returns the path of what holds the value at p, and the value's key or number.
func (p Path) Split() (Path, string) {
	i := strings.LastIndexByte(string(p), '\n')
	return p[:max(i, 0)], string(p[i+1:])
}

func (p Path) steps() []string { return strings.Split(string(p), "\n")[1:] }

// Doc is a YAML file. It never changes: an edit returns another.
type Doc struct {
	text     string
	encoding encoding.Encoding
	// newline is the line end of new lines, and lines holds where each line starts.
	newline string
	lines   []int
	root    *yaml.Node
}

// Parse reads a file in UTF-8, or in UTF-16 with a byte order mark.
func Parse(raw []byte) (*Doc, error) {
	code := encoding.Nop
	switch {
	case bytes.HasPrefix(raw, []byte("\xEF\xBB\xBF")):
		code = unicode.UTF8BOM
	case bytes.HasPrefix(raw, []byte("\xFF\xFE")):
		code = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(raw, []byte("\xFE\xFF")):
		code = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	text, err := code.NewDecoder().Bytes(raw)
	if err != nil {
		return nil, err
	}
	d, err := parse(string(text), code)
	if err == nil && !bytes.Equal(d.Bytes(), raw) {
		return nil, errors.New("some characters are damaged, and would change; save the file as UTF-8")
	}
	return d, err
}

func parse(text string, code encoding.Encoding) (*Doc, error) {
	d := &Doc{text: text, encoding: code, newline: "\n"}
	// The parser gets the lines as the game's reader does: with plain ends and no blanks before them.
	var clean strings.Builder
	for at := 0; at < len(text); {
		end := d.lineEnd(at)
		next := d.nextLine(end)
		if at == 0 && next > end {
			d.newline = text[end:next]
		}
		clean.WriteString(strings.TrimRight(text[at:end], " \t") + "\n")
		d.lines, at = append(d.lines, at), next
	}
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(clean.String()), &document); err != nil {
		return nil, fmt.Errorf("not valid YAML: %s", strings.TrimPrefix(err.Error(), "yaml: "))
	}
	if len(document.Content) == 0 {
		return nil, errors.New("there is no value")
	}
	d.root = document.Content[0]
	return d, nil
}

// Bytes returns the file, in the encoding that it came in.
func (d *Doc) Bytes() []byte {
	// Each of the encodings has every character.
	raw, _ := d.encoding.NewEncoder().Bytes([]byte(d.text))
	return raw
}

// Node returns the value at a path, through aliases and merges, or nil if it is absent or null.
func (d *Doc) Node(path Path) *yaml.Node {
	node := d.root
	for _, step := range path.steps() {
		node = Child(node, step)
	}
	return node
}

// Child is [Doc.Node] for one step from a node, which may be nil. Keys ignore letter case.
func Child(node *yaml.Node, step string) *yaml.Node {
	if node = resolved(node); node == nil {
		return nil
	}
	if i := index(node, step); i >= 0 {
		return resolved(node.Content[i])
	}
	if i := index(node, "<<"); i >= 0 {
		merged := []*yaml.Node{node.Content[i]}
		if merged[0].Kind == yaml.SequenceNode {
			merged = merged[0].Content
		}
		for _, source := range merged {
			if found := Child(source, step); found != nil {
				return found
			}
		}
	}
	return nil
}

func resolved(node *yaml.Node) *yaml.Node {
	if node != nil && node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if node == nil || isNull(node) {
		return nil
	}
	return node
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }

// index returns where in a node's content a step leads, or -1.
func index(node *yaml.Node, step string) int {
	if node.Kind == yaml.SequenceNode {
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(node.Content) {
			return i
		}
		return -1
	}
	// A legend may have a letter in both cases.
	found := -1
	for i := 0; i < len(node.Content); i += 2 {
		if key := node.Content[i].Value; key == step {
			return i + 1
		} else if strings.EqualFold(key, step) && len(step) > 1 {
			found = i + 1
		}
	}
	return found
}
