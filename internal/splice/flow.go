package splice

import (
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"gopkg.in/yaml.v3"
)

func parseValue(text string) (*yaml.Node, error) {
	d, err := parse(text, encoding.Nop)
	if err != nil {
		return nil, err
	}
	return d.root, nil
}

// Flow writes a value on one line, in a form that can stand anywhere.
func Flow(node *yaml.Node) string {
	var parts []string
	switch node.Kind {
	case yaml.AliasNode:
		return Flow(node.Alias)
	case yaml.SequenceNode:
		for _, item := range node.Content {
			parts = append(parts, Flow(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case yaml.MappingNode:
		for i := 0; i < len(node.Content); i += 2 {
			parts = append(parts, Flow(node.Content[i])+": "+Flow(node.Content[i+1]))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	switch {
	case isNull(node):
		return "null"
	case node.Style == 0:
		return Scalar(node.Value)
	}
	return strconv.Quote(node.Value)
}

// Scalar writes a word, a number or a sentence, in quotes if it needs them.
func Scalar(text string) string {
	if list, err := parseValue("[" + text + "]"); err == nil && len(list.Content) == 1 && !strings.HasSuffix(text, ":") {
		if item := list.Content[0]; item.Kind == yaml.ScalarNode && item.Value == text {
			return text
		}
	}
	return strconv.Quote(text)
}

// Typed turns what a person typed into a value. It is YAML if it starts with a
// bracket or a quote, and otherwise needs no quotes, whatever it holds.
func Typed(text string) (string, error) {
	if text = strings.TrimSpace(text); strings.IndexAny(text, `[{"`) != 0 {
		return Scalar(text), nil
	}
	node, err := parseValue(text)
	if err != nil {
		return "", err
	}
	return Flow(node), nil
}

// Shown is the inverse of Typed.
func Shown(node *yaml.Node) string {
	text := node.Value
	if node.Kind != yaml.ScalarNode || text == "" || text != strings.TrimSpace(text) || strings.Contains(text, "\n") || strings.IndexAny(text, `[{"`) == 0 {
		return Flow(node)
	}
	return text
}
