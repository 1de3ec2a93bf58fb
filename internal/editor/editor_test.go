package editor

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/internal/script"
	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/widgets"
)

const yard = `# A yard
format: 1
size: [40, 40]
prefabs:
  camp: {objects: [{proto: campfire, at: [0, 0], id: fire}, {proto: bedroll, at: [3, 0]}]}
levels:
  - floor: dirt
    rooms:
      - at: [8, 8]
        size: [10, 8]
        walls: brick
        floor: planks
        doors: [{at: [6, 7], id: front}]
        windows: [[9, 3]]
        objects:
          - {proto: stove, at: [3, 1], id: stove}
    walls:
      - {style: fence, path: [[24, 30], [32, 30]], doorways: [[28, 30]]}
    place:
      - {prefab: camp, at: [26, 20], id: camp1}
    scatter:
      - {protos: [cactus], count: 1, at: [5, 30], size: [1, 1]}
    objects:
      - {proto: barrel, at: [20, 24], id: drum}  # leaks
      - &twin {proto: crate, at: [34, 10], facing: 1}
      - {<<: *twin, at: [34, 14]}
`

func kit() *assets.FS { return assets.NewFS(assets.Mount{Name: "kit", FS: base.FS()}) }

func openFile(t testing.TB, path string) *editor {
	t.Helper()
	e, err := open(kit(), path, 0)
	if err != nil {
		t.Fatal(err)
	}
	e.shell.Resize(image.Pt(1100, 700))
	return e
}

func write(t testing.TB, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func openText(t testing.TB, text string) *editor {
	t.Helper()
	path := filepath.Join(t.TempDir(), "yard.yaml")
	write(t, path, text)
	return openFile(t, path)
}

// do runs a script whose steps are parted by semicolons. "sweep A B to C D" drags between two hexes.
func do(t testing.TB, e *editor, steps string) {
	t.Helper()
	var lines []string
	for step := range strings.SplitSeq(steps, "; ") {
		if hexes, is := strings.CutPrefix(step, "sweep "); is {
			step = "move hex " + strings.Replace(hexes, " to ", "\npress left\nmove hex ", 1) + "\nrelease left\nwait 1"
		}
		lines = append(lines, step)
	}
	parsed, err := script.Parse("steps", strings.NewReader(strings.Join(lines, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	for runner := parsed.Run(e.shell, script.Options{}); ; e.shell.Tick() {
		if ended, err := runner.Advance(nil); err != nil {
			t.Fatal(err)
		} else if ended {
			break
		}
	}
	if _, err := e.shell.Paint(); err != nil {
		t.Fatal(err)
	}
}

func TestAButtonOutlivesTheSelectionThatItsFieldTakesAway(t *testing.T) {
	for _, button := range []string{"turn", "delete"} {
		e := openText(t, "format: 1\nsize: [40, 40]\nstart: [20, 20]\nlevels:\n  - floor: dirt\n  - floor: sand\n")
		// The click first submits the field, which moves the start off the level in view.
		do(t, e, "click hex 20 20; click field_other; type level: 1; click "+button)
		if start := e.doc.loaded.Start; start.Level != 1 || e.selected != nil {
			t.Errorf("%s: the start is on level %d, and %v is selected", button, start.Level, e.selected)
		}
	}
}

func TestEachEditWritesItsLinesAndIsUndone(t *testing.T) {
	const end = "[34, 14]}\n"
	e := openText(t, yard)
	for _, c := range []struct{ name, steps, old, new string }{
		{"arrows", "click drum; key left; key down", "[20, 24]", "[21, 25]"},
		{"turn", "click drum; key shift+r", "id: drum}", "id: drum, facing: nw}"},
		{"drag in a room", "key 2; sweep 11 9 to 13 9; key 2", "[3, 1]", "[5, 1]"},
		{"delete", "click drum; click delete", "      - {proto: barrel, at: [20, 24], id: drum}  # leaks\n", ""},
		{"delete the last", "click stove; key delete", "        objects:\n          - {proto: stove, at: [3, 1], id: stove}\n", ""},
		{"copy", "click drum; move hex 22 27; key ctrl+d", end, end + "      - {proto: barrel, at: [22, 27]}\n"},
		{"copy a room", "click hex 10 15; click copy", "    walls:\n", "      - at: [18, 8]\n        size: [10, 8]\n        walls: brick\n        floor: planks\n" +
			"        doors: [{at: [6, 7]}]\n        windows: [[9, 3]]\n        objects:\n          - {proto: stove, at: [3, 1]}\n    walls:\n"},
		{"move a room", "click hex 10 15; sweep 10 15 to 12 18", "at: [8, 8]", "at: [10, 11]"},
		{"resize a room", "click hex 10 15; key shift+down", "8]\n        walls: brick\n        floor: planks\n        doors: [{at: [6, 7]", "9]\n        walls: brick\n        floor: planks\n        doors: [{at: [6, 8]"},
		{"slide a window", "click hex 17 11; key down", "[[9, 3]]", "[[9, 4]]"},
		{"move a wall", "key 2; click hex 25 30; key down; key 2", "[[24, 30], [32, 30]], doorways: [[28, 30]]", "[[24, 31], [32, 31]], doorways: [[28, 31]]"},
		{"draw a wall", "key w; click wall_scrap; sweep 20 33 to 28 37", "    place:", "      - {style: scrap, path: [[20, 33], [28, 33], [28, 37]]}\n    place:"},
		{"a prefab's part", "click bedroll; key up", "[26, 20]", "[26, 19]"},
		{"place a prefab", "click search; type prefabs; key enter; click hex 24 26", "    scatter:", "      - {prefab: camp, at: [24, 26], id: camp2}\n    scatter:"},
		{"scatter", "click cactus; click field_count; type 0; key enter", "count: 1", "count: 0"},
		{"take and place", "move drum; key i; click hex 18 27", end, end + "      - {proto: barrel, at: [18, 27]}\n"},
		{"any key", "click drum; click field_other; type name: Oil, old; key enter", "id: drum}", `id: drum, name: "Oil, old"}`},
		{"no key", "click drum; click field_id; key backspace; key enter", ", id: drum}", "}"},
		{"merged", "click hex 34 14; key r", end, "[34, 14], facing: se}\n"},
		{"anchored", `click hex 34 10; key r; expect "aliases repeat &twin" in status`, "", ""},
		{"off the map", `click drum; click field_at; type [50, 1]; key enter; expect "off the map" in status; key escape`, "", ""},
		{"a room's floor", "key b; click ground_steel; click hex 12 11", "floor: planks", "floor: steel"},
		{"a rectangle of roof", "key a; click search; type thatch; key enter; sweep 20 20 to 23 22; key escape; key 1", end, end + "    roofs:\n      - {roof: thatch, at: [20, 20], size: [4, 3]}\n"},
		{"strokes", "click search; type grounds; click ground_sand; key [; sweep 22 26 to 22 28; click ground_gravel; click hex 21 27; key e; click hex 22 28", end,
			end + "    floors:\n      - at: [21, 26]\n        scale: 1\n        legend: {s: sand, g: gravel}\n        grid: |\n          .s\n          gs\n"},
		{"exit", "key x; sweep 2 36 to 4 37; click field_to; type {at: [3, 3]}; key enter", end, end + "    exits:\n      - {at: [2, 36], size: [3, 2], to: {at: [3, 3]}}\n"},
		{"trigger", `key t; click hex 2 36; click field_do; type vars.n = 1; key enter`, end, end + "    triggers:\n      - {at: [2, 36], size: [1, 1], do: vars.n = 1}\n"},
		{"lamp", "key 3; key 4; key l; click hex 22 22; click field_color; type #ff0000; key enter", end, end + "    lights:\n      - {at: [22, 22], radius: 5, color: \"#ff0000\"}\n"},
		{"level", "click add_level; click field_name; type pit; key enter; key s; click hex 5 5", end, end + "  - floor: dirt\n    name: pit\nstart: {at: [5, 5], level: pit}\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			defer func() {
				for do(t, e, "key escape; key escape"); len(e.doc.past) > 0; {
					do(t, e, "key ctrl+z")
				}
				if string(e.doc.raw) != yard {
					t.Errorf("undoing left\n%s", e.doc.raw)
				}
			}()
			do(t, e, c.steps)
			want := strings.Replace(yard, c.old, c.new, 1)
			if string(e.doc.raw) != want {
				t.Fatalf("%s\ngot\n%s", e.Status(), e.doc.raw)
			}
			if do(t, e, "click undo; click redo"); want != yard && string(e.doc.raw) != want {
				t.Errorf("redoing gave\n%s", e.doc.raw)
			}
		})
	}
}

func onDisk(t *testing.T, e *editor) string {
	t.Helper()
	raw, err := os.ReadFile(e.doc.path)
	if err != nil {
		t.Fatal(err)
	}
	return string(raw)
}

func TestChangesOnDiskLoseNoWork(t *testing.T) {
	e := openText(t, yard)
	theirs := yard + "# theirs\n"
	write(t, e.doc.path, theirs)
	do(t, e, `until "Loaded" in status`)
	write(t, e.doc.path, "format: 1\nsize: oops\n")
	if do(t, e, `until "does not load" in status`); string(e.doc.raw) != theirs {
		t.Fatalf("the editor holds\n%s", e.doc.raw)
	}

	do(t, e, "click drum; key left")
	mine := string(e.doc.raw)
	write(t, e.doc.path, yard)
	do(t, e, `until screen == "changed"; click keep; wait 90; expect screen == "editor"; key ctrl+s; expect screen == "overwrite"; key escape`)
	if onDisk(t, e) != yard || string(e.doc.raw) != mine {
		t.Fatal("a version was lost unasked")
	}
	theirs += "# again\n"
	write(t, e.doc.path, theirs)
	if do(t, e, `until screen == "changed"; click reload`); string(e.doc.raw) != theirs {
		t.Fatalf("after loading, the editor holds\n%s", e.doc.raw)
	}
	do(t, e, "key ctrl+z")
	write(t, e.doc.path, yard)
	if do(t, e, "key ctrl+s; click replace"); onDisk(t, e) != mine {
		t.Errorf("the file holds\n%s", onDisk(t, e))
	}
}

func TestClosingTheWindowAsksFirst(t *testing.T) {
	windows := "\xEF\xBB\xBF" + strings.ReplaceAll(yard, "\n", "\r\n")
	e := openText(t, windows)
	do(t, e, `click drum; key left; click play; expect screen == "play"`)
	if e.shell.Close() {
		t.Fatal("the window closed on unsaved work")
	}
	if do(t, e, `expect screen == "unsaved"; key escape`); e.shell.Quit() {
		t.Fatal("Escape quit")
	}
	do(t, e, "key ctrl+q; click save_and_quit")
	if want := strings.Replace(windows, "[20, 24]", "[21, 24]", 1); !e.shell.Quit() || onDisk(t, e) != want {
		t.Errorf("quit is %v, and the file holds %q", e.shell.Quit(), onDisk(t, e))
	}
	if !openText(t, yard).shell.Close() {
		t.Error("a saved map kept the window open")
	}
}

func TestAFailedSaveKeepsTheEditorOpen(t *testing.T) {
	e := openText(t, yard)
	e.doc.path = filepath.Join(e.doc.path, "under_a_file.yaml")
	if do(t, e, `click drum; key left; key ctrl+q; click save_and_quit; expect "Not saved" in status`); e.shell.Quit() {
		t.Error("the work was lost")
	}
}

func TestRandomInputCanAlwaysBeUndone(t *testing.T) {
	e := openText(t, yard)
	keys := strings.Fields("v p s b a e m w l d n g x t r i 1 2 4 , . ] delete left down escape enter tab home")
	point := rapid.Custom(func(t *rapid.T) image.Point {
		return image.Pt(rapid.IntRange(0, 109).Draw(t, "x")*10, rapid.IntRange(0, 69).Draw(t, "y")*10)
	})
	for seed := range 120 {
		from, to := point.Example(seed), point.Example(seed+1000)
		key := widgets.Key(keys[seed*7%len(keys)])
		e.shell.Send(widgets.Event{Kind: widgets.KeyDown, Key: key})
		if from.Y > barHeight {
			e.shell.Send(widgets.Event{Kind: widgets.PointerDown, Frame: from})
			e.shell.Send(widgets.Event{Kind: widgets.PointerUp, Frame: []image.Point{from, to}[seed%2]})
		}
		e.shell.Send(widgets.Event{Kind: widgets.Text, Text: string(key)})
		do(t, e, "wait 1")
	}
	if len(e.doc.past) < 10 {
		t.Errorf("only %d edits were made", len(e.doc.past))
	}
	for range len(e.doc.past) {
		e.undo()
	}
	if string(e.doc.raw) != yard {
		t.Errorf("undoing left\n%s", e.doc.raw)
	}
}

func TestKeptBlendsLookLikeFreshOnes(t *testing.T) {
	e := openText(t, yard)
	frame := func() []byte {
		list, err := e.shell.Paint()
		if err != nil {
			t.Fatal(err)
		}
		picture := image.NewRGBA(image.Rectangle{Max: list.Size})
		soft.New().Render(list, picture)
		return picture.Pix
	}
	do(t, e, "key b; click ground_sand; sweep 20 20 to 22 26")
	do(t, e, "click ground_gravel; sweep 23 20 to 19 24")
	kept := frame()
	e.view.blends = nil
	if e.refresh(); !bytes.Equal(kept, frame()) {
		t.Error("the floor shows a tile from before the stroke")
	}
}

// BenchmarkEdit moves an object of the town, as far as the next frame's draw list.
func BenchmarkEdit(b *testing.B) {
	e := openFile(b, "../maptest/testdata/town/maps/town.yaml")
	do(b, e, "click vending_machine")
	for by := image.Pt(0, 1); b.Loop(); by = by.Mul(-1) {
		e.move(e.selected, by)
		if _, err := e.shell.Paint(); err != nil || e.controls.message.Text != "" {
			b.Fatal(err, e.Status())
		}
	}
}
