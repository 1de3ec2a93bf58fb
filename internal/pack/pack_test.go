package pack

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/internal/unpack"
)

// The entries of testPalette. Fire cycles, and starts as pure red.
const red, green, greenToo, shadow, black, fire, unused = 1, 2, 3, 4, 5, 238, 255

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func testPalette() []byte {
	data := bytes.Repeat([]byte{0xFF}, 768)
	copy(data[3:], []byte{55, 0, 0, 0, 50, 0, 0, 50, 0, 0x80, 0x80, 90, 0, 0, 0})
	return data
}

func pixels() []byte { return []byte{0, red, green, greenToo, greenToo, shadow, black, fire, unused} }

// unpacked enters a folder in which "a" is a row of pixels(), with a wrong data
// size in its header, and no palette is to be found.
func unpacked(t *testing.T) {
	t.Chdir(t.TempDir())
	var out bytes.Buffer
	run := []frm.Frame{{Width: len(pixels()), Height: 1, Pix: pixels()}}
	must(t, frm.Encode(&out, &frm.File{Runs: [6][]frm.Frame{run}, Quirks: frm.Quirks{DataSize: new(uint32(7))}}))
	must(t, os.WriteFile("a.frm", out.Bytes(), 0o666))
	must(t, os.WriteFile("game.pal", testPalette(), 0o666))
	_, err := unpack.Run(t.Context(), []string{"a.frm"}, unpack.Options{Output: ".", Palette: "game.pal", Log: io.Discard})
	must(t, err)
}

func save(t testing.TB, path string, picture image.Image) {
	var out bytes.Buffer
	must(t, png.Encode(&out, picture))
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, out.Bytes(), 0o666))
}

func row(colors ...color.NRGBA) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, len(colors), 1))
	for x, c := range colors {
		picture.SetNRGBA(x, 0, c)
	}
	return picture
}

func colorsOf(t testing.TB, indices []byte) (colors []color.NRGBA) {
	file, err := pal.Decode(bytes.NewReader(testPalette()))
	must(t, err)
	for _, index := range indices {
		colors = append(colors, shadesOf(file)[index])
	}
	return colors
}

func tryPack(t testing.TB, folder string, options Options) (*frm.File, error) {
	options.Files, options.Output, options.Force = &unpack.Files{}, "out.frm", true
	options.Kit = fstest.MapFS{"kit/color.pal": {Data: testPalette()}}
	if _, err := Run(t.Context(), folder, options); err != nil {
		return nil, err
	}
	return frm.Open(os.DirFS("."), "out.frm")
}

func wantPixels(t *testing.T, options Options, want ...byte) *frm.File {
	t.Helper()
	sprite, err := tryPack(t, "a", options)
	must(t, err)
	if got := sprite.Runs[0][0].Pix; !bytes.Equal(got, want) {
		t.Errorf("got indices %v, want %v", got, want)
	}
	return sprite
}

func TestResavedPicturesKeepTheirIndices(t *testing.T) {
	plain := row(colorsOf(t, pixels())...)
	wide, reindexed := image.NewNRGBA64(plain.Rect), image.NewPaletted(plain.Rect, nil)
	for x := range plain.Rect.Dx() {
		c := plain.NRGBAAt(x, 0)
		wide.SetNRGBA64(x, 0, color.NRGBA64{R: uint16(c.R) * 257, G: uint16(c.G) * 257, B: uint16(c.B) * 257, A: uint16(c.A) * 257})
		reindexed.Palette = append(color.Palette{c}, reindexed.Palette...)
		reindexed.Pix[x] = uint8(len(reindexed.Pix) - 1 - x)
	}
	for name, picture := range map[string]image.Image{"true colour": plain, "16-bit": wide, "re-indexed": reindexed} {
		t.Run(name, func(t *testing.T) {
			unpacked(t)
			save(t, "a/0-000.png", picture)
			if wantPixels(t, Options{}, pixels()...).Quirks.DataSize == nil {
				t.Error("the header's data size was lost")
			}
		})
	}
}

func TestNewColoursCycleOnlyWhenAsked(t *testing.T) {
	unpacked(t)
	colors := colorsOf(t, pixels())
	copy(colors, []color.NRGBA{{R: 255, A: 255}, {G: 190, A: 100}, {A: 80}, colors[3], {G: 190, A: 200}, {B: 255, A: 255}})
	save(t, "a/0-000.png", row(colors...))
	blue := &color.NRGBA{B: 255}
	wantPixels(t, Options{Transparent: blue}, red, 0, shadow, greenToo, green, 0, black, fire, unused)
	wantPixels(t, Options{Transparent: blue, Cycling: true}, fire, 0, shadow, greenToo, green, 0, black, fire, unused)
}

func TestResizedPictureKeepsItsUsualIndicesAndGetsATrueHeader(t *testing.T) {
	unpacked(t)
	save(t, "a/0-000.png", row(colorsOf(t, []byte{fire, 0, green})...))
	if size := wantPixels(t, Options{}, fire, 0, greenToo).Quirks.DataSize; size != nil {
		t.Errorf("the header still says %d bytes", *size)
	}
}

func TestIndexedPicturesNeedNoPalette(t *testing.T) {
	unpacked(t)
	must(t, os.Remove("a/"+unpack.KeepName))
	wantPixels(t, Options{}, pixels()...)
}

func TestPicturesWithoutAManifest(t *testing.T) {
	for names, want := range map[string]string{
		"f1.png f2.PNG f10.png":                          "123|||||",
		"0-000.png 0-001.png 2-000.png 2-001.png":        "12||34|||",
		"walk_ne_9.png walk_ne_10.png w_e1.png w_e2.png": "12|34||||",
		"0/a.png SW/a.png":                               "1|||2||",
	} {
		t.Chdir(t.TempDir())
		for i, name := range strings.Fields(names) {
			save(t, "a/"+name, row(make([]color.NRGBA, i+1)...))
		}
		sprite, err := tryPack(t, "a", Options{})
		must(t, err)
		runs := make([]string, frm.Directions)
		for direction, run := range sprite.Runs {
			for _, frame := range run {
				runs[direction] += string(rune('0' + frame.Width))
			}
		}
		if got := strings.Join(runs, "|"); got != want {
			t.Errorf("%s: got widths %s, want %s", names, got, want)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	unpacked(t)
	for text, want := range map[string]string{
		"directions: {0: {frames: [gone.png]}}":                                    "sprite.yaml:2:27: ",
		"directions: {0: {frames: [sprite.yaml]}}":                                 "not a usable PNG",
		"directions: {1: {same_as: 0}}":                                            "needs direction 0",
		"directions: {0: {same_as: 0}}":                                            "no frames of its own",
		"directions: {0: {frames: [0-000.png]}, 6: {}}":                            "from 0 to 5",
		"directions: {0: {frames: [{empty: [1, 1]}]}}":                             "height of 0",
		"directions: {0: {frames: [{rect: [0, 0, 1, 1]}]}}":                        `needs a "sheet"`,
		"sheet: 0-000.png\ndirections: {0: {frames: [{rect: [0, 0, 1, 2]}]}}":      "outside the sheet",
		"directions: {0: {frames: [0-000.png]}, 1: {frames: [&a 0-000.png, *a ]}}": "only a split set",
	} {
		must(t, os.WriteFile("a/sprite.yaml", []byte("format: 1\n"+text), 0o666))
		if _, err := tryPack(t, "a", Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzManifest(f *testing.F) {
	f.Add([]byte("format: 1\nsheet: s\ndirections: {0: {frames: [s, {rect: [1, 0, 1, 2], padding: ff}]}, 2: {same_as: 0}}\nexact: {data_size: 0, starts: [0,0,0,0,0,0]}"))
	f.Add([]byte("format: 1\nsplit: [0, 3]\ndirections: {0: {frames: [{empty: [0, 2]}]}, 3: {shift: [1, 2], frames: [s]}}\nexact: {members: {3: {fps: 2, trailer: ab}}}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := readManifest("sprite.yaml", data)
		if err != nil {
			return
		}
		p := &packer{folder: t.TempDir(), pictures: map[string]*picture{"s": {size: image.Pt(2, 2), indices: make([]byte, 4)}}}
		p.Files = &unpack.Files{}
		sprite, err := p.sprite(t.Context(), m)
		if err != nil {
			return
		}
		members := m.split(sprite)
		m.Exact.apply(sprite)
		for _, file := range append(members[:], sprite) {
			var out bytes.Buffer
			if file != nil && frm.Encode(&out, file) == nil {
				_, err := frm.Decode(&out)
				must(t, err)
			}
		}
	})
}
