package yamldoc_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

type sample struct {
	Title yamldoc.Field[string]        `yaml:"title"`
	Count int                          `yaml:"count" range:"0..9"`
	Ratio float64                      `yaml:"ratio" range:"0..1"`
	Shown bool                         `yaml:"shown"`
	Items []item                       `yaml:"items"`
	Names yamldoc.Table[string]        `yaml:"names"`
	Grid  yamldoc.Field[yamldoc.Block] `yaml:"grid"`
	Cube  [][][][]string               `yaml:"cube"`
}

type item struct {
	At    yamldoc.Field[[2]int] `yaml:"at,required,short"`
	Label string                `yaml:"label"`
}

func read(text string) (sample, string) {
	var got sample
	var problems yamldoc.Problems
	yamldoc.Read("f", strings.NewReader(text), 1, &got, &problems)
	return got, problems.Error()
}

func TestMistakesHaveTheirPlace(t *testing.T) {
	const head = "format: 1\n"
	for _, c := range []struct{ text, want string }{
		{"# nothing\n", "f:1:1: the file is empty"},
		{"- 1", "f:1:1: the file must be keys with values, not a list of 1"},
		{"count: 1", "f:1:1: the file must say `format: 1`"},
		{"format: 2\nnovel: 1", "f:1:9: format 2 needs a newer fio; this one reads up to format 1"},
		{head + "---\ncount: 1", "f:3:1: a second document starts here; a file holds one"},
		{head + "title: caf\xe9", "f:2:11: this is not UTF-8 text; save the file as UTF-8"},
		{head + "title: a\x1b", "f:2:9: the control character U+001B cannot be in YAML"},
		{head + "items:\n\t- [1, 2]", "f:3:1: not valid YAML: indent with spaces, not tabs"},
		{head + "title: a: b", "f:2:9: not valid YAML: text with \": \" in it needs quotes round it"},
		{head + "title:\u00a0a\ncount: 1", "f:2:7: not valid YAML: this is a no-break space; type a plain one"},
		{head + "title: 'a\ncount: 1", "f:2:8: not valid YAML: this quote is never closed"},
		{"```yaml\n" + head + "```", "f:1:1: not valid YAML: remove the ``` lines of Markdown"},
		{head + "count: 1\nCount: 2", `f:3:1: the key "Count" is repeated; it is first on line 2`},
		{head + "count: 99999999999999999999", `f:2:8: "count" must be a whole number from 0 to 9, not "99999999999999999999"`},
		{head + "ratio: NaN", `f:2:8: "ratio" must be a number from 0 to 1, not "NaN"`},
		{head + "title: #fff", `f:2:7: "title" must be text, not nothing (a value that starts with "#" needs quotes)`},
		{head + "items: [{label: a}]", `f:2:9: "at" is missing`},
		{head + "items: [{att: [1, 2]}]", `f:2:10: unknown key "att"; did you mean "at"?`},
		{head + "items: [[1]]", `f:2:9: each of "items" must be 2 numbers in brackets, such as [4, 7], not a list of 1`},
		{head + "items: [{<<: 3, at: [1, 2]}]", `f:2:14: what "<<" merges must be keys with values, not "3"`},
		{head + "items: [&a {<<: *a, at: [1, 2]}]", `f:2:17: "<<" is nested deeper than the limit of 16`},
		{head + "grid: abc", `f:2:7: "grid" must be a "|" with lines of text under it, not "abc"`},
		{head + "shown: 2\ncount: x", "f:2:8: \"shown\" must be true or false, not \"2\"\nf:3:8: \"count\" must be a whole number from 0 to 9, not \"x\""},
	} {
		if _, got := read(c.text); got != c.want {
			t.Errorf("%q\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestFilesReadAlikeHoweverTheyAreSaved(t *testing.T) {
	const clean = "format: 1\ntitle: café\nshown: true\nitems:\n  - [1, 2]\nnames: {a: b}\ngrid: |\n  ab\n  cd\n"
	want, problems := read(clean)
	if problems != "" || want.Grid.Value != (yamldoc.Block{Text: "ab\ncd\n", First: yamldoc.Place{File: "f", Line: 8, Column: 3}}) {
		t.Fatalf("got %+v\n%s", want, problems)
	}
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, text := range map[string]string{
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"BOM":             "\uFEFF" + clean,
		"UTF-16LE":        utf16(unicode.LittleEndian),
		"UTF-16BE":        utf16(unicode.BigEndian),
		"trailing blanks": strings.ReplaceAll(clean, "\n", " \t\n"),
		"no last newline": strings.TrimSpace(clean),
		"letter case":     strings.NewReplacer("format", "Format", "title", "TITLE", "true", "Yes").Replace(clean),
		"null":            clean + "count: null\nratio: ~\n",
	} {
		if got, problems := read(text); problems != "" || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v\n%s", name, got, problems)
		}
	}
}

func TestMergedKeysYieldToOwnKeys(t *testing.T) {
	got, problems := read("format: 1\nitems:\n  - &a {at: [1, 2], label: first}\n  - {<<: *a, at: [3, 4]}")
	if problems != "" || got.Items[1].Label != "first" || got.Items[1].At.Value != [2]int{3, 4} {
		t.Errorf("got %+v\n%s", got.Items, problems)
	}
}

func TestFieldTellsFailedFromAbsent(t *testing.T) {
	got, _ := read("format: 1\nitems: [{at: x}, {}, [1, 2]]")
	if !got.Title.Absent() || !got.Items[0].At.Failed() || !got.Items[1].At.Failed() || !got.Items[2].At.Set {
		t.Errorf("got %+v", got)
	}
}

func TestLimits(t *testing.T) {
	many := func(word string) string { return strings.Repeat(", "+word, 200) }
	for _, c := range []struct{ name, text, want string }{
		{"size", strings.Repeat("#", yamldoc.MaxBytes), "larger than the limit of 8 MB"},
		{"nesting", "cube: " + strings.Repeat("[", 20_000), "exceeded max depth"},
		{"aliases", fmt.Sprintf("cube: [&c [&b [&a [x%s]%s]%s]%s]", many("x"), many("*a"), many("*b"), many("*c")), "limit of 2000000 values"},
		{"long aliases", fmt.Sprintf("cube: [[&b [&a [&x %s%s]%s]]]", strings.Repeat("x", 1<<20), many("*x"), many("*a")), "limit of 2000000 values"},
		{"mappings", "items: [&a [1, 2]" + strings.Repeat(",*a", 250_000) + "]", "limit of 250000 mappings"},
		{"mistakes", "items: [x" + many("x") + "]", "stopped after 100 mistakes"},
	} {
		if _, got := read("format: 1\n" + c.text); !strings.Contains(got, c.want) || strings.Count(got, "\n") > yamldoc.MaxProblems {
			t.Errorf("%s: got %.300s", c.name, got)
		}
	}
}

func TestAMistakeIsOneLine(t *testing.T) {
	var problems yamldoc.Problems
	problems.Addf(yamldoc.Place{File: "a\nb", Line: 1, Column: 2}, "no%s", yamldoc.Hint("something", []string{"\x1b[2J\u2028"}))
	if got, want := problems.Error(), `a\nb:1:2: no; the choices are \x1b[2J\u2028`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
