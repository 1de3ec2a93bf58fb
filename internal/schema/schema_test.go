package schema_test

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/assets/campaign"
	"github.com/fio-rpg/fio/internal/schema"
	"github.com/fio-rpg/fio/internal/starter"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type validators map[string]*jsonschema.Schema

// compile also holds each schema to the meta-schema.
func compile(t *testing.T) validators {
	t.Helper()
	compiled, compiler := validators{}, jsonschema.NewCompiler()
	for _, kind := range must(schema.Kinds()) {
		if err := compiler.AddResource(kind.Name, must(jsonschema.UnmarshalJSON(bytes.NewReader(must(kind.JSON()))))); err != nil {
			t.Fatal(err)
		}
		compiled[kind.Name] = must(compiler.Compile(kind.Name))
	}
	return compiled
}

func (v validators) validate(kind string, text []byte) error {
	var top yaml.Node
	if err := yaml.Unmarshal(text, &top); err != nil {
		return err
	}
	textKeys(&top)
	var document any
	if err := top.Decode(&document); err != nil {
		return err
	}
	return v[kind].Validate(document)
}

// textKeys makes keys such as 0 text, as they are in JSON.
func textKeys(node *yaml.Node) {
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 0 && child.Tag == "!!int" {
			child.Tag = "!!str"
		}
		textKeys(child)
	}
}

func TestEveryGameFitsTheSchemas(t *testing.T) {
	fresh, schemas := fstest.MapFS{}, compile(t)
	for name, data := range must(starter.Files("New")) {
		fresh[name] = &fstest.MapFile{Data: data}
	}
	for name, game := range map[string]fs.FS{"kit": base.FS(), "campaign": campaign.FS(), "fixture": os.DirFS("../maptest/testdata/town"), "new": fresh} {
		seen := 0
		for kind, pattern := range map[string]string{"game": "game.yaml", "map": "maps/*.yaml", "protos": "protos/*.yaml"} {
			for _, file := range must(fs.Glob(game, pattern)) {
				seen++
				text := must(fs.ReadFile(game, file))
				if err := schemas.validate(kind, text); err != nil {
					t.Errorf("%s: %s: %v", name, file, err)
				}
				wired := regexp.MustCompile(`^# yaml-language-server: \$schema=(\S+)`).FindSubmatch(text)
				if want := "schemas/" + kind + ".json"; name == "new" && (wired == nil || path.Join(path.Dir(file), string(wired[1])) != want || fresh[want] == nil) {
					t.Errorf("%s does not lead an editor to %s", file, want)
				}
			}
		}
		if seen < 3 {
			t.Errorf("%s has only %d files", name, seen)
		}
	}
}

func TestOneMistakeFailsAFile(t *testing.T) {
	const yard = `{format: 1, size: [9, 9], start: [4, 4], levels: [{light: 50, objects: [{proto: mine, at: [1, 2], facing: 3, light: {radius: 2, color: "#ffb060"}}]}]}`
	const things = `{format: 1, objects: {a: {kind: item, armor: {luck: 1}, weapon: {skill: unarmed, damage: [1, 2], attacks: []}}}}`
	schemas := compile(t)
	for _, c := range []struct{ kind, text, right, wrong string }{
		{"map", yard, "format: 1, ", ""},
		{"map", yard, "format: 1", "format: 99"},
		{"map", yard, "size: [9, 9]", "size: [9, 2]"},
		{"map", yard, "size: [9, 9]", "size: [9, 9, 9]"},
		{"map", yard, "start: [4, 4]", "start: middle"},
		{"map", yard, "light: 50", "light: 101"},
		{"map", yard, "proto:", "prot:"},
		{"map", yard, "at: [1, 2], ", ""},
		{"map", yard, "facing: 3", "facing: 6"},
		{"map", yard, "#ffb060", "orange"},
		{"protos", things, "kind: item", "kind: thing"},
		{"protos", things, "luck", "lock"},
		{"protos", things, "unarmed", "luck"},
		{"game", "{format: 1, title: A, start: a.yaml, endings: [Done.]}", "title: A, ", ""},
		{"settings", "{format: 1, speed: 200, fullscreen: true, scale: auto}", "true", "3"},
		{"sprite", "{format: 1, directions: {0: {frames: [a.png, {file: b.png, padding: 0aff}]}}}", "frames", "frame"},
	} {
		if err := schemas.validate(c.kind, []byte(c.text)); err != nil {
			t.Errorf("%s: %v", c.text, err)
		}
		if schemas.validate(c.kind, []byte(strings.Replace(c.text, c.right, c.wrong, 1))) == nil {
			t.Errorf("a %s passes with %q in place of %q", c.kind, c.wrong, c.right)
		}
	}
}

func TestEveryKeyHasASentence(t *testing.T) {
	for _, kind := range must(schema.Kinds()) {
		mappings := []*yamldoc.Schema{kind.Schema}
		for _, defined := range kind.Schema.Definitions {
			mappings = append(append(mappings, defined), defined.AnyOf...)
		}
		for _, mapping := range mappings {
			for key, value := range mapping.Properties {
				if !strings.HasSuffix(value.Description, ".") || strings.Contains(value.Description, ". ") {
					t.Errorf("%s: the key %q of a %s needs a doc tag of one sentence, not %q", kind.Name, key, mapping.Title, value.Description)
				}
			}
		}
	}
}

func TestTheReferenceIsCurrent(t *testing.T) {
	if string(must(os.ReadFile("../../docs/reference.md"))) != must(schema.Reference()) {
		t.Error("docs/reference.md is out of date; run `make docs`")
	}
}
