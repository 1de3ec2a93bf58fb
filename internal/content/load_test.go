package content

import (
	"image"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/iso"
)

func mustLoad(t *testing.T, text string) *Map {
	t.Helper()
	m, err := loader()(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func hexAt(col, row int) iso.Hex { return iso.Hex{Col: col, Row: row} }

func objectAt(level *Level, h iso.Hex, kind Kind) Object {
	if i := slices.IndexFunc(level.Objects, func(o Object) bool { return o.Hex == h && o.Proto.Kind == kind }); i >= 0 {
		return level.Objects[i]
	}
	return Object{Proto: &Proto{}}
}

func yamlWords() *regexp.Regexp { return regexp.MustCompile(`\[\d+, \d+\]|\w+`) }

// manualExamples returns the whole maps of the manual.
func manualExamples(t *testing.T) []string {
	t.Helper()
	manual, err := os.ReadFile("../../docs/maps.md")
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(yamlBlocks(string(manual)), func(text string) bool { return !strings.Contains(text, "\nlevels:") })
}

func yamlBlocks(manual string) []string {
	var blocks []string
	for _, match := range regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(manual, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// Each example names its file in its first line, and together they make a game.
func TestTheManualsExamplesLoad(t *testing.T) {
	manual, err := os.ReadFile("../../docs/maps.md")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for stand, in := range map[string]string{"art/car.frm": "kit/props/car_wreck.frm", "color.pal": KitPalette} {
		data, err := fs.ReadFile(kit(), in)
		if err != nil {
			t.Fatal(err)
		}
		files[stand] = string(data)
	}
	var maps []string
	for _, text := range yamlBlocks(string(manual)) {
		name, _, _ := strings.Cut(strings.TrimPrefix(text, "# "), "\n")
		if files[name] = text; strings.Contains(text, "\nlevels:") {
			maps = append(maps, name)
		}
	}
	game, err := OpenGame(kit().With(folder("manual", files)))
	if err != nil || !slices.Contains(maps, game.Start) {
		t.Fatalf("the game starts on %q of %q, error %v", game.Start, maps, err)
	}
	for _, name := range maps {
		if _, err := game.LoadMap(name); err != nil {
			t.Error(err)
		}
	}
}

func TestWallsChooseTheirPieces(t *testing.T) {
	level := mustLoad(t, head+`  rooms:
  - {at: [2, 2], size: [12, 9], walls: brick, doors: [{at: [3, 8], id: front, open: true}, [11, 6]], windows: [[0, 3]], breaches: [[9, 0]]}
  walls:
  - {style: brick_ruin, path: [[8, 0], [8, 6]]}
  - {style: brick, path: [[13, 4], [16, 4]]}`).Levels[0]
	for _, c := range []struct {
		name           string
		hex            iso.Hex
		frames, frame  int
		blocks, opaque bool
	}{
		{"first corner", hexAt(2, 2), 16, int(NextCol | NextRow), true, true},
		{"last corner", hexAt(13, 10), 16, int(PrevCol | PrevRow), true, true},
		{"cross", hexAt(8, 2), 16, int(AlongRow | AlongCol), true, true},
		{"tee", hexAt(13, 4), 16, int(AlongCol | NextCol), true, true},
		{"end", hexAt(8, 6), 16, int(PrevRow), true, true},
		{"along a row", hexAt(9, 10), 16, 1, true, true},
		{"along a column", hexAt(2, 9), 16, 8 + 1, true, true},
		{"jamb", hexAt(4, 10), 48, 3 * 5, true, true},
		{"doorway", hexAt(5, 10), 48, 3*5 + 1, false, false},
		{"window", hexAt(2, 5), 48, 24 + 3*5 + 1, true, false},
		{"breach", hexAt(11, 2), 48, 3*3 + 1, false, false},
	} {
		o := objectAt(level, c.hex, Wall)
		if o.Proto.Art == nil || len(o.Proto.Art.Frames(0)) != c.frames || o.Frame != c.frame || o.Proto.Blocks != c.blocks || o.Proto.BlocksLight != c.opaque {
			t.Errorf("%s: got %+v of %+v", c.name, o, o.Proto)
		}
	}
	if corner, run := objectAt(level, hexAt(2, 2), Wall), objectAt(level, hexAt(9, 10), Wall); corner.Proto.Art == run.Proto.Art {
		t.Error("a corner has the art of a straight run")
	}
	if cross := objectAt(level, hexAt(8, 2), Wall); cross.Proto.Key != "brick" {
		t.Errorf("the later wall gave the crossing its style, %s", cross.Proto.Key)
	}
	front, side := objectAt(level, hexAt(5, 10), Door), objectAt(level, hexAt(13, 8), Door)
	if front.ID != "front" || !front.Open || front.Facing != iso.NE || side.Open || side.Facing != iso.SW {
		t.Errorf("the doors are %+v and %+v", front, side)
	}
}

func TestLaterFloorsLieOverEarlierOnes(t *testing.T) {
	level := mustLoad(t, head+`  floor: Dirt
  floors:
  - at: [4, 6]
    legend: {s: sand, S: gravel}
    grid: |
      s.S
       s
  - {ground: asphalt, at: [5, 7], size: [1, 1]}
  rooms: [{at: [20, 20], size: [4, 4], walls: brick, floor: planks, roof: tin}]`).Levels[0]
	for h, want := range map[iso.Hex]string{
		hexAt(3, 6): "dirt", hexAt(4, 6): "sand", hexAt(4, 7): "sand", hexAt(5, 7): "asphalt", hexAt(6, 6): "dirt",
		hexAt(9, 7): "gravel", hexAt(4, 8): "dirt", hexAt(7, 9): "sand", hexAt(23, 23): "planks", hexAt(24, 23): "dirt",
	} {
		if got := level.Floor.At(h).Key; got != want {
			t.Errorf("%v is %s, want %s", h, got, want)
		}
	}
	if level.Roof.At(hexAt(20, 20)).Surface == nil || level.Roof.At(hexAt(19, 20)).Surface != nil {
		t.Error("the roof does not end with the room")
	}
}

func TestPrefabsShiftTheirContentsAndPrefixIDs(t *testing.T) {
	level := mustLoad(t, head+`  place: [{prefab: yard, at: [10, 20], id: east}]
prefabs:
  yard: {place: [{prefab: pile, at: [2, 3], id: pile}], exits: [{at: [1, 1], to: {map: Cave.yaml, level: top, at: [9, 9]}}]}
  pile: {objects: [{proto: crate, at: [-1, 1], id: top}]}`).Levels[0]
	if got := objectAt(level, hexAt(11, 24), Container).ID; got != "east.pile.top" {
		t.Errorf("the crate's id is %q", got)
	}
	if exit := level.Exits[0]; exit.Area != image.Rect(11, 21, 12, 22) || exit.To.Map != "cave.yaml" || *exit.To.Hex != hexAt(9, 9) {
		t.Errorf("the exit is %+v", exit)
	}
}

func TestScatterKeepsToItsGroundAndRepeats(t *testing.T) {
	const text = head + `  floor: dirt
  floors: [{ground: sand, size: [20, 40]}]
  exits: [{at: [0, 0], size: [40, 10], to: {at: [1, 1]}}]
  scatter: [{protos: [barrel, crate], on: [sand], count: 40}]`
	hexes := func(text string) (all []iso.Hex) {
		for _, o := range mustLoad(t, text).Levels[0].Objects {
			all = append(all, o.Hex)
		}
		return all
	}
	got := hexes(text)
	if len(got) < 30 || len(got) > 40 || !slices.Equal(got, hexes(text)) || slices.Equal(got, hexes(strings.Replace(text, "count", "seed: 1, count", 1))) {
		t.Fatalf("scattered %v", got)
	}
	for i, h := range got {
		if h.Col >= 20 || h.Row < 10 || slices.ContainsFunc(got[:i], func(other iso.Hex) bool { return h.Distance(other) < 2 }) {
			t.Errorf("%v is off the sand, on the exit or beside another", h)
		}
	}
}

func TestAnOverrideChangesOneObject(t *testing.T) {
	objects := mustLoad(t, head+`  objects:
  - {proto: barrel, at: [1, 1], name: keg, blocks: no, light: {radius: 3, intensity: 50, color: "#ff0000"}}
  - {proto: barrel, at: [2, 2]}`).Levels[0].Objects
	keg, plain := objects[0].Proto, objects[1].Proto
	if keg.Name != "keg" || keg.Blocks || keg.Art != plain.Art || keg.Light != (Light{Radius: 3, Color: color.NRGBA{R: 127, A: 255}}) {
		t.Errorf("the keg is %+v", keg)
	}
	if plain.Name == "keg" || !plain.Blocks || plain.Light.Radius != 0 {
		t.Errorf("the barrel is %+v", plain)
	}
}

func TestLaterDefinitionsWin(t *testing.T) {
	define := func(name string) string { return "objects: {barrel: {art: kit/props/bed.frm, name: " + name + "}}\n" }
	const text = head + "  objects: [{proto: barrel, at: [1, 1]}]\n"
	low := folder("low", map[string]string{"protos/z.yaml": "format: 1\n" + define("low"), "m": text, "own": text + define("own")})
	high := folder("high", map[string]string{"Protos/a.YML": "format: 1\n" + define("high"), "Protos/._b.yaml": "\x00"})
	for _, c := range []struct {
		mounts     []assets.Mount
		file, want string
	}{
		{[]assets.Mount{low, high}, "m", "high"},
		{[]assets.Mount{high, low}, "m", "low"},
		{[]assets.Mount{low, low}, "m", "low"},
		{[]assets.Mount{low, high}, "own", "own"},
	} {
		m, err := gameOf(c.mounts...).LoadMap(c.file)
		if err != nil {
			t.Fatal(err)
		}
		if got := m.Levels[0].Objects[0].Proto.Name; got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestOpenFindsTheGameRoundAMap(t *testing.T) {
	dir := t.TempDir()
	files := folder("", map[string]string{"Game.yaml": "format: 1\ntitle: T\nstart: maps\\a.yaml", "maps/a.yaml": head, "maps/b.yaml": head})
	if err := os.CopyFS(dir, files.FS); err != nil {
		t.Fatal(err)
	}
	for target, want := range map[string]string{".": "maps/a.yaml", "Game.yaml": "maps/a.yaml", "maps/b.yaml": "maps/b.yaml"} {
		if game, err := Open(kit(), filepath.Join(dir, target)); err != nil || game.Start != want {
			t.Errorf("%s: got %+v, error %v", target, game, err)
		}
	}
	if _, err := Open(kit(), filepath.Join(dir, "maps")); err == nil || !strings.Contains(err.Error(), "is not a game") {
		t.Errorf("a folder of maps: error %v", err)
	}
}
