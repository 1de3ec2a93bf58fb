package yamldoc

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

// dump prints all that the decoder can learn from a node.
func dump(out *strings.Builder, node *yaml.Node) {
	fmt.Fprintf(out, "(%d:%d kind %d style %d %q &%s null %t merge %t", node.Line, node.Column, node.Kind, node.Style, node.Value, node.Anchor, isNull(node), node.Tag == "!!merge")
	if node.Style&yaml.TaggedStyle != 0 {
		out.WriteString(node.Tag)
	}
	if node.Alias != nil {
		fmt.Fprintf(out, " to %d:%d of %d", node.Alias.Line, node.Alias.Column, len(node.Alias.Content))
	}
	for _, child := range node.Content {
		dump(out, child)
	}
	out.WriteString(")\n")
}

// agrees fails unless the quick parser gives up, or gives what the general one does. It reports which.
func agrees(t *testing.T, raw string) (quick bool) {
	t.Helper()
	text, ok := ReadText("test", strings.NewReader(raw), &Problems{})
	if !ok {
		return false
	}
	top := parseQuickly(text)
	if top == nil {
		return false
	}
	documents, err := parseText(text)
	if len(documents) != 1 {
		t.Fatalf("%q was read, but has %d documents: %v", text, len(documents), err)
	}
	var got, want strings.Builder
	dump(&got, top)
	if dump(&want, documents[0]); got.String() != want.String() {
		t.Fatalf("%q gives\n%s\nnot\n%s", text, &got, &want)
	}
	return true
}

const oneLiners = `objects:
  "10mm": {name: "A, b: #1", art: art/items/ammo.frm, description: Old and worn., more: {pid: 0x1E}}
  b: {c: d}
  e f: {}
  empty:
levels: &all
  - {id: o1, at: [-4, 7], contents: [{proto: coin}, [], {}], "": ""}
  - {id: o3}
  - {id: o4}
  # - {id: gone}
  - {id: o2, open: null}
again: *all
`

func TestOneLinersAreReadQuickly(t *testing.T) {
	if !agrees(t, oneLiners) {
		t.Error("the quick parser gave up")
	}
}

func TestQuickParserAgreesOnMangledText(t *testing.T) {
	slips := []string{
		"", " ", "\n", "\t", "-", "- ", ": ", ":", ",", ", ", "? ", "#", " #", `"`, "'", `\`, "{", "}", "[", "]", "|\n", ">\n", "&a ", "*all", "!x ",
		"~", "Null", "<<", "é", "\u2028", "\n---\n", "\n...\n", "\n    a: {b: c}\n", "\n  - {b: c}\n", "\na: {b: c}\n--- b: {}\n", "\n? a\nb: {}\nc: {}\n", "\n?\n - {}\n - {}\n", "\nx: |\n  - {b: c}\n", "\nx: [\n  a: {b: c}\n]\n",
	}
	dice, quick := rand.New(rand.NewPCG(1, 2)), 0
	for range 5000 {
		text := oneLiners
		for range 1 + dice.IntN(3) {
			at := dice.IntN(len(text))
			text = text[:at] + slips[dice.IntN(len(slips))] + text[min(at+dice.IntN(3), len(text)):]
		}
		if agrees(t, text) {
			quick++
		}
	}
	if quick < 500 {
		t.Errorf("only %d texts were read quickly", quick)
	}
}

func FuzzQuickParser(f *testing.F) {
	f.Add(oneLiners)
	f.Add("? - {a: b}\nc: \"x\n  d: {e: f}\n  \"\n")
	f.Fuzz(func(t *testing.T, text string) { agrees(t, text) })
}
