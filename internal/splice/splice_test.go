package splice

import (
	"bytes"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"gopkg.in/yaml.v3"
	"pgregory.net/rapid"
)

const sample = `# The yard
name: 'Zoë''s'   # hers

start: {at: [1, 2], note: "a \" ] b"}
empty:
levels:
- floor: dirt
  # things
  objects:
    - {name: é, at: [3, 4]}  # first

    - proto: bed
      at:
        - 5
        - 6
  grid: |
    ab
    cd
  doors: [
    [1, 1],  # front
    [2, 2]
  ]
last: words that
  run on
`

func pathOf(dotted string) Path { return Path(strings.ReplaceAll("."+dotted, ".", "\n")) }

func forms(t *testing.T) map[string]func(string) []byte {
	return map[string]func(string) []byte{
		"plain":   func(s string) []byte { return []byte(s) },
		"crlf":    func(s string) []byte { return []byte("\xEF\xBB\xBF" + strings.ReplaceAll(s, "\n", "\r\n")) },
		"cr":      func(s string) []byte { return []byte(strings.ReplaceAll(s, "\n", "\r")) },
		"unended": func(s string) []byte { return []byte(strings.TrimSuffix(s, "\n")) },
		"utf16": func(s string) []byte {
			raw, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(s))
			if err != nil {
				t.Fatal(err)
			}
			return raw
		},
	}
}

func TestEditsChangeOnlyTheirLines(t *testing.T) {
	type edit = func(*Doc) (*Doc, error)
	set := func(path, value string) edit { return func(d *Doc) (*Doc, error) { return d.Set(pathOf(path), value) } }
	add := func(path, item string) edit {
		return func(d *Doc) (*Doc, error) { return d.Append(pathOf(path), item) }
	}
	drop := func(path string) edit { return func(d *Doc) (*Doc, error) { return d.Delete(pathOf(path)) } }
	for _, c := range []struct {
		edit     edit
		old, new string
	}{
		{func(d *Doc) (*Doc, error) { return d, nil }, "", ""},
		{set("NAME", "x"), "'Zoë''s'", "x"},
		{set("levels.0.objects.0.at", "[7, 8]"), "[3, 4]", "[7, 8]"},
		{set("start.hour", "9"), `] b"}`, `] b", hour: 9}`},
		{set("empty", "1"), "empty:", "empty: 1"},
		{set("more", "1"), "run on\n", "run on\nmore: 1\n"},
		{set("levels.0.objects.1.id", "b"), "- 6\n", "- 6\n      id: b\n"},
		{add("levels.0.objects", "a: 1\nb: 2"), "- 6\n", "- 6\n    - a: 1\n      b: 2\n"},
		{add("levels.0.doors", "[3, 3]"), "[2, 2]\n", "[2, 2],\n    [3, 3]\n"},
		{add("levels.0.lights", "{at: 1}"), "  ]\n", "  ]\n  lights:\n    - {at: 1}\n"},
		{drop("levels.0.objects.0"), "    - {name: é, at: [3, 4]}  # first\n", ""},
		{drop("levels.0.objects.1.proto"), "proto: bed\n      ", ""},
		{drop("start.note"), `, note: "a \" ] b"`, ""},
		{drop("last"), "last: words that\n  run on\n", ""},
		{func(d *Doc) (*Doc, error) { return d.SetLines(pathOf("levels.0.grid"), []string{"ab", "cx", "y"}) }, "cd\n", "cx\n    y\n"},
	} {
		for name, form := range forms(t) {
			d, err := Parse(form(sample))
			if err == nil {
				d, err = c.edit(d)
			}
			if err != nil {
				t.Errorf("%s, %q to %q: %v", name, c.old, c.new, err)
			} else if !bytes.Equal(d.Bytes(), form(strings.Replace(sample, c.old, c.new, 1))) {
				t.Errorf("%s, %q to %q gave\n%s", name, c.old, c.new, d.text)
			}
		}
	}
}

func TestMixedLineEndsStay(t *testing.T) {
	d, err := Parse([]byte("a: 1\nb: 2\r\n"))
	if err == nil {
		d, err = d.Set(pathOf("c"), "3")
	}
	if err != nil || d.text != "a: 1\nb: 2\r\nc: 3\r\n" {
		t.Errorf("%v, %+v", err, d)
	}
}

func TestWhatAliasesShareIsRefused(t *testing.T) {
	d, err := Parse([]byte("a: &a {list: [1], n: 1}\nb: *a\nc: {<<: *a}\n"))
	if err != nil {
		t.Fatal(err)
	}
	for path, cause := range map[string]string{"a.list": "aliases repeat &a", "b.list": "the alias *a", "c.list": "merged in"} {
		if _, err := d.Append(pathOf(path), "2"); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v, want %q", path, err, cause)
		}
	}
	if _, err := d.Delete(pathOf("a")); err == nil {
		t.Error("an anchor in use was deleted")
	}
	if d, err = d.Set(pathOf("c.n"), "2"); err != nil || d.Node(pathOf("c.n")).Value != "2" || d.Node(pathOf("b.n")).Value != "1" {
		t.Errorf("overriding a merged key: %v", err)
	}
}

func TestTypedTextReadsBack(t *testing.T) {
	for _, text := range []string{"plain", "Hello, you", "#ffb060", "a: b", "it's", "*x", "[1, 2]", "{to: [a, b]}", `"two\nlines"`, "why?", "so:"} {
		value, err := Typed(text)
		if err != nil {
			t.Fatal(err)
		}
		if node, err := parseValue("{k: " + value + "}"); err != nil || Shown(node.Content[1]) != text {
			t.Errorf("%s became %s: %v", text, value, err)
		}
	}
}

// TestRandomEditsMatchAModel holds runs of edits to the same ones on decoded values.
func TestRandomEditsMatchAModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		decode := func(text string) (value any) {
			if err := yaml.Unmarshal([]byte(text), &value); err != nil {
				t.Fatal(err)
			}
			return value
		}
		d, err := Parse([]byte(sample))
		var edit func(model any, path Path) any
		edit = func(model any, path Path) any {
			value := rapid.SampledFrom([]string{"7", `"a, #b"`, "[1, 2]", "{k: [é]}", "[]"}).Draw(t, "value")
			way := rapid.IntRange(0, 5).Draw(t, "way")
			switch m := model.(type) {
			case map[string]any:
				key := rapid.SampledFrom([]string{"name", "start", "empty", "levels", "objects", "at", "grid", "doors", "proto", "last"}).Draw(t, "key")
				if _, has := m[key]; has && way == 0 {
					d, err = d.Delete(path.Key(key))
					delete(m, key)
				} else if has {
					m[key] = edit(m[key], path.Key(key))
				} else {
					d, err = d.Set(path.Key(key), value)
					m[key] = decode(value)
				}
				return m
			case []any:
				i := rapid.IntRange(0, len(m)).Draw(t, "item")
				switch {
				case i == len(m):
					d, err = d.Append(path, value)
					return append(m, decode(value))
				case way == 0:
					d, err = d.Delete(path.Key(strconv.Itoa(i)))
					return slices.Delete(m, i, i+1)
				}
				m[i] = edit(m[i], path.Item(i))
				return m
			}
			d, err = d.Set(path, value)
			return decode(value)
		}
		model := decode(sample)
		for range 12 {
			before := d.text
			if model = edit(model, ""); err != nil {
				t.Fatalf("%v in\n%s", err, before)
			}
			if !reflect.DeepEqual(model, decode(d.text)) || !strings.HasPrefix(d.text, "# The yard\n") {
				t.Fatalf("want %v, got\n%s", model, d.text)
			}
		}
	})
}
