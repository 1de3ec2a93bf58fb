package yamldoc

import (
	"cmp"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// typed is the text of a file, by lines.
type typed struct{ lines []string }

func (d *decoder) typed() *typed {
	if d.source == nil {
		d.source = &typed{strings.Split(string(d.text), "\n")}
	}
	return d.source
}

// Locate returns the place in the file of a byte of a text, however that was quoted, indented or folded.
func Locate(f Field[string], offset int) Place {
	value := []rune(f.Value)
	if f.source == nil || len(value) == 0 {
		before := f.Value[:min(offset, len(f.Value))]
		return Place{f.File, f.Line + strings.Count(before, "\n"), f.Column + len([]rune(before[strings.LastIndexByte(before, '\n')+1:]))}
	}
	// Only blanks differ much between the two, so the others are paired off in order.
	wanted := len([]rune(strings.Join(strings.Fields(f.Value[:min(offset, len(f.Value))]), "")))
	marks, last := []rune(strings.Join(strings.Fields(f.Value), "")), f.Place
	next := 0
	for at, char := range f.source.scalarAt(f.Place) {
		if next == len(marks) {
			break
		}
		if char != marks[next] && char != anyCharacter {
			continue
		}
		if next == wanted {
			return at
		}
		next, last = next+1, Place{at.File, at.Line, at.Column + 1}
	}
	return last
}

// anyCharacter stands for an escape by number.
const anyCharacter = -1

// scalarAt yields the characters that were typed from a scalar's first on.
func (t *typed) scalarAt(start Place) func(yield func(Place, rune) bool) {
	return func(yield func(Place, rune) bool) {
		var opener rune
		for line, column := start.Line, start.Column; line >= 1 && line <= len(t.lines); line, column = line+1, 1 {
			chars := []rune(t.lines[line-1])
			for ; column <= len(chars); column++ {
				at, char := Place{start.File, line, column}, chars[column-1]
				switch {
				case unicode.IsSpace(char):
					continue
				case opener == 0 && (char == '&' || char == '!'):
					for column < len(chars) && chars[column] != ' ' {
						column++
					}
					continue
				case opener == 0 && (char == '|' || char == '>'):
					opener, column = char, len(chars)
					continue
				case opener == 0:
					if opener = char; char == '"' || char == '\'' {
						continue
					}
				case opener == '\'' && char == '\'':
					column++
				case opener == '"' && char == '\\' && column < len(chars):
					if char, column = chars[column], column+1; strings.ContainsRune("xuU", char) {
						char, column = anyCharacter, column+2<<strings.IndexRune("xuU", char)
					} else if unicode.IsLetter(char) {
						continue
					}
				}
				if !yield(at, char) {
					return
				}
			}
		}
	}
}

// Outline is the structure of a file, whatever its keys mean. That of a file that is not YAML is empty.
type Outline struct{ top *yaml.Node }

// NewOutline parses what [ReadText] returned.
func NewOutline(text []byte) Outline {
	if documents, _ := parseText(text); len(documents) > 0 {
		return Outline{documents[0]}
	}
	return Outline{&yaml.Node{}}
}

// Keys returns the folded keys under which a place lies, from the top.
func (o Outline) Keys(at Place) (keys []string) {
	order := func(node *yaml.Node) int { return cmp.Or(node.Line-at.Line, node.Column-at.Column) }
	for node := o.top; node != nil; {
		var key, inner *yaml.Node
		for i, child := range node.Content {
			switch {
			case order(child) > 0:
			case node.Kind == yaml.SequenceNode:
				inner = child
			case i%2 == 0:
				key, inner = child, node.Content[i+1]
			}
		}
		if key != nil && order(key) == 0 {
			break
		} else if key != nil {
			keys = append(keys, Fold(key.Value))
		}
		node = inner
	}
	return keys
}
