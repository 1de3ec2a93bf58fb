package splice

import (
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

const blanks = " \t\r\n"

func isFlow(node *yaml.Node) bool { return node.Style&yaml.FlowStyle != 0 }

func isBlock(node *yaml.Node) bool { return len(node.Content) > 0 && !isFlow(node) }

func (d *Doc) lineStart(at int) int { return strings.LastIndexAny(d.text[:at], "\r\n") + 1 }

func (d *Doc) lineEnd(at int) int {
	if i := strings.IndexAny(d.text[at:], "\r\n"); i >= 0 {
		return at + i
	}
	return len(d.text)
}

func (d *Doc) nextLine(at int) int {
	if at = d.lineEnd(at); strings.HasPrefix(d.text[at:], "\r\n") {
		return at + 2
	}
	return min(at+1, len(d.text))
}

func (d *Doc) indent(at int) string {
	return strings.Repeat(" ", utf8.RuneCountInString(d.text[d.lineStart(at):at]))
}

func (d *Doc) opensLine(at int) bool { return strings.Trim(d.text[d.lineStart(at):at], blanks) == "" }

// closesLine reports whether no more than a comma and a comment follow on a line.
func (d *Doc) closesLine(at int) bool { return d.skip(at, ",") >= d.lineEnd(at) }

// skip passes over blanks, comments and the given characters.
func (d *Doc) skip(at int, also string) int {
	for at < len(d.text) {
		switch char := d.text[at]; {
		case char == '#':
			at = d.lineEnd(at)
		case strings.IndexByte(blanks, char) >= 0 || strings.IndexByte(also, char) >= 0:
			at++
		default:
			return at
		}
	}
	return at
}

func (d *Doc) start(node *yaml.Node) int {
	if node.Line > len(d.lines) {
		return len(d.text)
	}
	at := d.lines[node.Line-1]
	for range node.Column - 1 {
		_, size := utf8.DecodeRuneInString(d.text[at:])
		at += size
	}
	return at
}

// body is start after any anchor and tag.
func (d *Doc) body(node *yaml.Node) int {
	at := d.start(node)
	for at < len(d.text) && (d.text[at] == '&' || d.text[at] == '!') {
		at = d.skip(at+strings.IndexAny(d.text[at:]+" ", blanks), "")
	}
	return at
}

// end returns the place just after a node's last character. The parser knows only where nodes start.
func (d *Doc) end(node *yaml.Node) int {
	at := d.body(node)
	switch {
	case node.Kind == yaml.AliasNode:
		return min(at+1+len(node.Value), len(d.text))
	case isBlock(node):
		return d.end(node.Content[len(node.Content)-1])
	case node.Kind != yaml.ScalarNode:
		if at = min(at+1, len(d.text)); len(node.Content) > 0 {
			at = d.end(node.Content[len(node.Content)-1])
		}
		return min(d.skip(at, ",:")+1, len(d.text))
	case node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		return d.endOfQuote(at)
	case node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		at = d.lineEnd(at)
	}
	// Without quotes, the text and the value differ only in their blanks.
	for word := range strings.FieldsSeq(node.Value) {
		if i := strings.Index(d.text[at:], word); i >= 0 {
			at += i + len(word)
		}
	}
	return at
}

func (d *Doc) endOfQuote(open int) int {
	for at := open + 1; at < len(d.text); at++ {
		switch quote := d.text[open]; {
		case quote == '"' && d.text[at] == '\\', quote == '\'' && strings.HasPrefix(d.text[at:], "''"):
			at++
		case d.text[at] == quote:
			return at + 1
		}
	}
	return len(d.text)
}

// entry returns where an item or a key starts, with the dash of a block list.
func (d *Doc) entry(parent *yaml.Node, i int) int {
	at := d.start(parent.Content[i])
	if parent.Kind == yaml.SequenceNode && !isFlow(parent) {
		return max(strings.LastIndexByte(d.text[:at], '-'), 0)
	}
	return at
}
