package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/internal/corpus"
)

func mapFolder(t *testing.T, files fstest.MapFS) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}

func runMapCommand(t *testing.T, args ...string) string {
	t.Helper()
	var out, log strings.Builder
	if status := run(t.Context(), append([]string{"map"}, args...), &out, &log); status != exitSuccess {
		t.Fatalf("%v: exit status %d:\n%s", args, status, &log)
	}
	return out.String()
}

func renderMap(t *testing.T, args ...string) image.Image {
	t.Helper()
	output := filepath.Join(t.TempDir(), "out.png")
	runMapCommand(t, append([]string{"render", "-o", output}, args...)...)
	data, err := os.ReadFile(output)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func viewFlag(view image.Rectangle) string {
	return fmt.Sprintf("%d,%d,%d,%d", view.Min.X, view.Min.Y, view.Dx(), view.Dy())
}

func TestMapViewIsACropOfTheWhole(t *testing.T) {
	target := filepath.Join(mapFolder(t, fstest.MapFS{"m.yaml": {Data: []byte(`format: 1
size: [24, 24]
levels:
  - light: {ambient: 40, fade: 4}
    floor: dirt
    floors: [{ground: sand, at: [10, 12], size: [8, 8]}]
    rooms: [{at: [3, 3], size: [8, 7], walls: brick, floor: planks, roof: tin, doors: [[4, 6]]}]
    objects: [{proto: fire_barrel, at: [12, 12]}, {proto: car_wreck, at: [16, 14]}]`)}}), "m.yaml")
	whole, origin := renderMap(t, target), image.Pt(4752-48*11, 0)
	view := image.Rect(4601, 103, 4902, 330)
	part := renderMap(t, target, "--view", viewFlag(view))
	if part.Bounds().Size() != view.Size() || whole.Bounds().Size() != image.Pt(960, 432) {
		t.Fatalf("the view is %v and the whole %v", part.Bounds(), whole.Bounds())
	}
	for y := range view.Dy() {
		for x := range view.Dx() {
			at := image.Pt(x, y).Add(view.Min).Sub(origin)
			if got, want := part.At(x, y), whole.At(at.X, at.Y); got != want {
				t.Fatalf("at %d,%d the view has %v and the whole %v", x, y, got, want)
			}
		}
	}
}

func TestMapPlacesCorpusArtToThePixel(t *testing.T) {
	art, colors := corpus.Read(t, "frm/scenery/CAR103.FRM"), corpus.Read(t, "pal/color.pal")
	sprite, err := frm.Decode(bytes.NewReader(art))
	if err != nil {
		t.Fatal(err)
	}
	palette, err := pal.Decode(bytes.NewReader(colors))
	if err != nil {
		t.Fatal(err)
	}
	frame := sprite.Frames(0)[0]
	for _, c := range []struct {
		name, key, paletteFile, hex string
		center                      image.Point
		mounted                     bool
	}{
		{"beside", "palette: own.pal", "own.pal", "[101, 98]", image.Pt(3952, 1786), false},
		{"beside, palette found", "", "color.pal", "[101, 98]", image.Pt(3952, 1786), false},
		{"mounted", "palette: pal/color.pal", "PAL/COLOR.PAL", "[300, 0]", image.Pt(-2384, 1810), true},
		{"mounted, palette found", "", "COLOR.PAL", "[300, 0]", image.Pt(-2384, 1810), true},
	} {
		t.Run(c.name, func(t *testing.T) {
			text := fmt.Sprintf("format: 1\nsize: [400, 200]\n%s\nlevels: [{objects: [{id: car, art: art/car.frm, at: %s}]}]", c.key, c.hex)
			files := fstest.MapFS{"m.yaml": {Data: []byte(text)}, "ART/CAR.FRM": {Data: art}, c.paletteFile: {Data: colors}}
			dir := mapFolder(t, files)
			args := []string{filepath.Join(dir, "m.yaml")}
			if c.mounted {
				args = []string{filepath.Join(mapFolder(t, fstest.MapFS{"m.yaml": files["m.yaml"]}), "m.yaml"), "--data", dir}
			}
			corner := c.center.Add(sprite.Shifts[0]).Sub(image.Pt(frame.Width/2, frame.Height-1))
			picture := renderMap(t, append(args, "--view", viewFlag(image.Rect(0, 0, frame.Width, frame.Height).Add(corner)))...)
			var picks strings.Builder
			for i, index := range frame.Pix {
				at, want, id := image.Pt(i%frame.Width, i/frame.Width), color.NRGBA{A: 0xFF}, "-"
				if index != 0 {
					want, id = palette.Color(index), "car"
				}
				if got := color.NRGBAModel.Convert(picture.At(at.X, at.Y)); got != want && !pal.Cycles(index) {
					t.Fatalf("pixel %v is %v, want %v", at, got, want)
				}
				if i%37 == 0 {
					args = append(args, fmt.Sprintf("%d,%d", corner.X+at.X, corner.Y+at.Y))
					fmt.Fprintln(&picks, id)
				}
			}
			if got := runMapCommand(t, append([]string{"pick"}, args...)...); got != picks.String() {
				t.Errorf("picked\n%swant\n%s", got, &picks)
			}
		})
	}
}
