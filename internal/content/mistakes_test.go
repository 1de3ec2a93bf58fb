package content

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
)

// head starts a map, so that the keys of its level begin on line 5.
const head = "format: 1\nsize: [40, 40]\nlevels:\n-\n"

func folder(name string, files map[string]string) assets.Mount {
	mapped := fstest.MapFS{}
	for path, text := range files {
		mapped[path] = &fstest.MapFile{Data: []byte(text)}
	}
	return assets.Mount{Name: name, FS: mapped}
}

func kit() *assets.FS { return assets.NewFS(assets.Mount{Name: "kit", FS: base.FS()}) }

func gameOf(mounts ...assets.Mount) *Game {
	files := kit().With(mounts...)
	return &Game{Files: files, Sprites: assets.NewCache(files, spriteBudget)}
}

// loader returns a function that loads a text as the map "m", beside two others.
func loader() func(text string) (*Map, error) {
	files := fstest.MapFS{
		"cave.yaml":  {Data: []byte("format: 1\nsize: [10, 10]\nlevels: [{name: top}]")},
		"notes.yaml": {Data: []byte("hello")},
	}
	game := gameOf(assets.Mount{FS: files})
	return func(text string) (*Map, error) {
		files["m"] = &fstest.MapFile{Data: []byte(text)}
		return game.LoadMap("m")
	}
}

func TestEachMistakeIsReportedOnceAtItsPlace(t *testing.T) {
	const room = "  rooms: [{at: [2, 2], size: [8, 8], "
	load := loader()
	for _, c := range []struct{ text, want string }{
		{"  objects: [{proto: barel, at: [1, 1]}]", `m:5:21: unknown proto "barel"; did you mean "barrel"?`},
		{"  objects: [{prot: barrel, at: [1, 1]}]", `m:5:14: unknown key "prot"; did you mean "proto"?`},
		{"  objects: [{proto: barel, at: x}]", "m:5:21: unknown proto\nm:5:32: \"at\" must be 2 numbers"},
		{"  objects: [barrel]", `m:5:13: each of "objects" must be keys with values`},
		{"  objects: [{proto: [a], at: [1, 1]}]", `m:5:21: "proto" must be text`},
		{"  objects: [{at: [1, 1]}]", `m:5:13: an object needs "proto" or "art"`},
		{"  objects: [{proto: barrel}]", `m:5:13: "at" is missing`},
		{"  objects: [{proto: barrel, at: [40, 1]}]", `m:5:33: hex [40, 1] is off the map; it runs from [0, 0] to [39, 39]`},
		{"  objects: [{proto: barrel, at: [1, 1], facing: 6}]", `m:5:49: "facing": "6" is not a direction`},
		{"  objects: [{proto: barrel, at: [1, 1], frame: 1}]", `m:5:48: there is no frame 1`},
		{"  objects: [{proto: barrel, at: [1, 1], open: true}]", `m:5:47: only a door or a container can be "open"`},
		{"  objects: [{proto: barrel, at: [1, 1], kind: dor, open: true}]", `m:5:47: "kind": unknown word "dor"; did you mean "door"?`},
		{"  objects: [{proto: barrel, at: [1, 1], art: no.frm, frame: 3}]", `m:5:46: cannot use "no.frm": file does not exist (searched`},
		{"  objects: [{art: ../a.frm, at: [1, 1]}]", `m:5:19: cannot use "../a.frm": it lies outside the game's folder`},
		{"  objects: [{art: /kit/props/bed.frm, at: [1, 1]}]", `m:5:19: cannot use "/kit/props/bed.frm": a path must be relative`},
		{"  objects: [{art: kit, at: [1, 1]}]", `m:5:19: cannot use "kit": it is not a file`},
		{"  objects: [{art: notes.yaml, at: [1, 1]}, {art: notes.yaml, at: [2, 2]}]", `m:5:19: decode notes.yaml: invalid FRM`},
		{`  objects: [{id: "a\nb", proto: bed, at: [1, 1]}]`, `m:5:18: the id "a\nb" has a character that cannot be printed`},
		{`  objects: [{id: "a\u009bb", proto: bed, at: [1, 1]}]`, `m:5:18: the id "a\u009bb" has a character`},
		{"  objects: [{id: a b, proto: bed, at: [1, 1]}]", `m:5:18: the id "a b" must be one word`},
		{`  objects: [{id: "-", proto: bed, at: [1, 1]}]`, `m:5:18: the id "-" stands for no object`},
		{"  objects: [{id: Player, proto: bed, at: [1, 1]}]", `m:5:18: the id "player" belongs to the player`},
		{"  objects:\n  - {id: a, proto: bed, at: [1, 1]}\n  - {id: A, proto: bed, at: [5, 5]}", `m:7:10: the id "A" is already used at m:6:10`},
		{"  lights: [5]", `m:5:12: each of "lights" must be keys with values`},
		{"  light: {ambient: 50, color: red}", `m:5:31: "color": "red" is not a colour`},
		{"  floors: [{ground: dirt, at: [30, 0], size: [11, 1]}]", `m:5:46: from [30, 0] this size reaches hex [40, 0], off the map`},
		{"  floors:\n  - legend: {d: dirt}\n    grid: |\n      dd\n      dxx", `m:9:8: 'x' is not in the legend`},
		{"  floors:\n  - legend: {d: [dirt]}\n    grid: |\n      dd", `m:6:17: "d" must be text`},
		{"  floors:\n  - legend: {dddd: dirt}\n    grid: |\n      dd", `m:6:14: a legend's keys are all 1, all 2 or all 3 characters long`},
		{"  floors:\n  - legend: {d: dirt}\n    scale: 20\n    grid: |\n      dddd", `m:9:9: the grid runs off the map here`},
		{"  walls: [{style: brick, path: [[1, 1], [5, 5]], doors: [[3, 1]]}]", `m:5:41: a wall runs along a row or a column`},
		{"  walls: [{style: brick, path: [[1, 1], [5], [5, 5]]}]", `m:5:41: each of "path" must be 2 numbers`},
		{room + "walls: brik, doors: [[3, 0], [3, 3]]}]", "m:5:45: unknown wall style\nm:5:67: there is no wall at hex [5, 5]"},
		{room + "walls: brick, windows: [[1, 0]]}]", `m:5:62: a window takes three hexes of straight wall`},
		{room + "walls: brick, doors: [{at: [3, 0], proto: bed}]}]", "m:5:80: \"bed\" is not of `kind: door`"},
		{room + "walls: brick, objects: [{proto: bed, at: [-3, 0]}]}]", `m:5:79: hex [-1, 2], which is [-3, 0] from [2, 2], is off the map`},
		{"  rooms: [{at: [50, 2], size: [8, 8], walls: brick, doors: [[3, 0]], floor: plank}]", "m:5:16: hex [50, 2] is off\nm:5:77: unknown ground"},
		{"  scatter: [{protos: [], count: 1}]", `m:5:22: "protos" needs at least one name`},
		{"  exits: [{at: [1, 1], to: {level: 0}}]", `m:5:28: "to" needs "at"`},
		{"  exits: [{at: [1, 1], to: {at: [1]}}]", `m:5:33: "at" must be 2 numbers`},
		{"  exits: [{at: [1, 1], to: {level: 1, at: [1, 1]}}]", `m:5:36: there is no level 1`},
		{"  exits: [{at: [1, 1], to: {map: cave.yaml, level: tip}}]", `m:5:52: in "cave.yaml": unknown level "tip"; did you mean "top"?`},
		{"  exits: [{at: [1, 1], to: {map: cave.yaml, at: [10, 1]}}]", `m:5:49: hex [10, 1] is off the map "cave.yaml"; it runs from [0, 0] to [9, 9]`},
		{"  exits: [{at: [1, 1], to: {map: notes.yaml}}]", `m:5:34: cannot use "notes.yaml" as a map: notes.yaml:1:1:`},
		{"  name: a\n- name: A", `m:6:9: there is already a level called "A"`},
		{"player: barrel", "m:5:9: the player must be of `kind: person`"},
		{"palette: no.pal", `m:5:10: cannot use "no.pal"`},
		{"  floor: mud\ngrounds: {mud: {layer: 1}}", `m:6:16: "art" is missing`},
		{"grounds: {mud: kit/props/bed.frm}", `m:5:16: "kit/props/bed.frm" is `},
		{"objects: {unused: {name: x}}", `m:5:11: "unused" needs "art"`},
		{`objects: {"a\tb": {art: kit/props/bed.frm}}`, `m:5:11: the name "a\tb" has a character`},
		{"prefabs: {unused: {objects: [{proto: barel, at: [-1, 0]}]}}", `m:5:38: unknown proto`},
		{"prefabs: {p: {place: [{prefab: p, at: [0, 0]}]}}", `m:5:32: the prefab "p" is placed inside itself`},
		{"  place: [{prefab: p, at: [1, 1]}, {prefab: p, at: [9, 9]}]\nprefabs: {p: {objects: [{id: a, proto: bed, at: [0, 0]}]}}", `m:6:30: the id "a" is placed twice`},
	} {
		_, err := load(head + c.text)
		got, want := strings.Split(fmt.Sprint(err), "\n"), strings.Split(c.want, "\n")
		same := len(got) == len(want)
		for i := 0; same && i < len(got); i++ {
			same = strings.HasPrefix(got[i], want[i])
		}
		if !same {
			t.Errorf("%s\n got %v\nwant %s", c.text, err, c.want)
		}
	}
}

func TestAnUnreadableProtosFileIsTheOnlyMistake(t *testing.T) {
	_, err := gameOf(folder("g", map[string]string{
		"protos/a.yaml": "format: 1\nobjects: a: b",
		"m":             head + "  objects: [{proto: mine, at: [1, 1]}]",
	})).LoadMap("m")
	if got := fmt.Sprint(err); !strings.Contains(got, "a.yaml:2:11: not valid YAML") || strings.Contains(got, "\n") {
		t.Errorf("got %s", got)
	}
}

// nested returns a map that places contents copies^depth times.
func nested(depth, copies int, contents string) string {
	text := fmt.Sprintf("format: 1\nsize: [1000, 1000]\nlevels: [{place: [{prefab: p%d, at: [0, 0]}]}]\nprefabs:\n  p0: %s\n", depth, contents)
	for i := range depth {
		text += fmt.Sprintf("  p%d: {place: [%s]}\n", i+1, strings.Repeat(fmt.Sprintf("{prefab: p%d, at: [0, 0]},", i), copies))
	}
	return text
}

func TestLimits(t *testing.T) {
	load := loader()
	for _, c := range []struct{ text, want string }{
		{"format: 1\nsize: [1001, 5]\nlevels: [{}]", "from 3 to 1000"},
		{head + strings.Repeat("-\n", maxLevels) + "start: {at: [1, 1], level: 2}", "1 to 16 levels, not 17"},
		{head + "  objects: [{proto: bed, at: [1, 1], id: " + strings.Repeat("x", maxIDLength+1) + "}]", "limit of 100 characters"},
		{nested(maxPrefabDepth, 1, "{}"), "deeper than the limit of 8"},
		{nested(7, 50, "{}"), "limit of 500000 things"},
		{nested(7, 50, "{rooms: [{at: [0, 0], size: [900, 900], walls: brick, doors: [[5, 0]]}]}"), "limit of 500000 things"},
		{nested(7, 50, "{scatter: [{protos: [bed], count: 400000}]}"), "limit of 500000 things"},
		{nested(7, 50, "{floors: [{ground: dirt}]}"), "limit of 64000000 hexes"},
		{nested(7, 50, "{exits: [{at: [0, 0], size: [999, 999], to: {at: [1, 1]}}]}"), "limit of 64000000 hexes"},
		{nested(7, 50, "{lights: [{at: [0, 0], radius: 16}]}"), "limit of 10000 lights"},
		{nested(7, 50, "\n    floors:\n    - legend: {}\n      grid: |\n        "+strings.Repeat(".", 9000)), "limit of 8000000 characters"},
	} {
		if _, err := load(c.text); !strings.Contains(fmt.Sprint(err), c.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%.200s\n got %.300v\nwant %s", c.text, err, c.want)
		}
	}
}

func TestDamagedMapsNeverPanic(t *testing.T) {
	load, examples := loader(), manualExamples(t)
	words := []string{
		"", "~", "0", "-1", "3", "39", "1000", "9223372036854775807", "[]", "{}", "[0, 0]", "&a x", "*a", `"\0"`, "|", "\n",
		"at", "size", "proto", "art", "kind", "door", "person", "brick", "dirt", "settler", "walls", "rooms", "place", "<<",
	}
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SampledFrom(examples).Draw(t, "example")
		for range rapid.IntRange(1, 3).Draw(t, "edits") {
			spans := yamlWords().FindAllStringIndex(text, -1)
			span := rapid.SampledFrom(spans).Draw(t, "span")
			text = text[:span[0]] + rapid.SampledFrom(words).Draw(t, "word") + text[span[1]:]
		}
		m, err := load(text)
		if err != nil {
			for line := range strings.Lines(err.Error()) {
				if !strings.HasPrefix(line, "m:") {
					t.Fatalf("a mistake without a place: %s", line)
				}
			}
			return
		}
		for _, level := range m.Levels {
			for _, o := range level.Objects {
				if !m.Grid.Contains(o.Hex) || o.Frame >= len(o.Proto.Art.Frames(int(o.Facing))) {
					t.Fatalf("%+v cannot be drawn", o)
				}
			}
		}
	})
}

func TestEveryDefinitionOfTheKitLoads(t *testing.T) {
	names, err := fs.Glob(base.FS(), "protos/*.yaml")
	if err != nil || len(names) == 0 {
		t.Fatalf("found %v, error %v", names, err)
	}
	load := loader()
	for _, name := range names {
		text, err := fs.ReadFile(base.FS(), name)
		if err != nil {
			t.Fatal(err)
		}
		// A map's own definitions are loaded whether it uses them or not.
		if _, err := load(string(text) + "\nsize: [3, 3]\nlevels: [{}]"); err != nil {
			t.Errorf("%s:\n%v", name, err)
		}
	}
}
