package unpack_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/internal/corpus"
	"github.com/fio-rpg/fio/internal/pack"
	"github.com/fio-rpg/fio/internal/unpack"
)

const kitMark = 63

// markedPalette has mark as the red of index 1, a shadow at 2, and leaves the
// cycling entries to the game.
func markedPalette(mark byte) []byte {
	data := bytes.Repeat([]byte{0xFF}, 768)
	copy(data[3:], []byte{mark, 0, 0, 0x80, 0x80, 90})
	return data
}

func markedSprite(t testing.TB, mark byte) []byte {
	return encode(t, &frm.File{Runs: [6][]frm.Frame{{{Width: 1, Height: 1, Pix: []byte{mark}}}}})
}

// enter makes files in a new folder, and makes that the current one.
func enter(t testing.TB, files map[string][]byte) {
	t.Chdir(t.TempDir())
	for path, data := range files {
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, data, 0o666))
	}
}

func needCaseSensitiveDisk(t *testing.T) {
	enter(t, map[string][]byte{"a": nil})
	if _, err := os.Stat("A"); err == nil {
		t.Skip("the disk ignores letter case")
	}
}

// run unpacks into "out", and returns the summary and the log.
func run(t testing.TB, options unpack.Options, paths ...string) (unpack.Summary, string) {
	t.Helper()
	var log strings.Builder
	options.Output, options.Log = "out", &log
	options.Kit = fstest.MapFS{"kit/color.pal": {Data: markedPalette(kitMark)}}
	summary, err := unpack.Run(t.Context(), paths, options)
	must(t, err)
	return summary, log.String()
}

// oddSprite has a random mix of every quirk, in up to maxRuns runs.
func oddSprite(random *rand.Rand, maxRuns int) *frm.File {
	sometimes := func() bool { return random.IntN(3) == 0 }
	point := func() image.Point { return image.Pt(random.IntN(9)-4, random.IntN(9)-4) }
	noise := func(length int) (data []byte) {
		for range length {
			data = append(data, byte(random.Uint32()))
		}
		return data
	}
	f := &frm.File{Version: random.IntN(3) * 2, FPS: random.IntN(3), ActionFrame: random.IntN(3)}
	f.Quirks = frm.Quirks{ZeroVersion: true, EmptyFrames: true, Trailer: noise(random.IntN(2))}
	var starts [6]uint32
	start, frames := uint32(0), 1+random.IntN(3)
	for n := range f.Runs {
		if n == 0 || n < maxRuns && sometimes() {
			start += 1 + random.Uint32N(99)
			for range frames {
				width, height := random.IntN(4)*700, random.IntN(4)
				frame := frm.Frame{Width: width, Height: height, Offset: point(), Pix: noise(width * height), Padding: noise(random.IntN(2))}
				f.Runs[n] = append(f.Runs[n], frame)
			}
		}
		f.Shifts[n], starts[n] = point(), start
	}
	if sometimes() {
		f.Quirks.Starts = &starts
	}
	if sometimes() {
		f.Quirks.DataSize = new(random.Uint32())
	}
	return f
}

func TestOddSpritesRebuildByteForByte(t *testing.T) {
	const sprites = 60
	random, files := rand.New(rand.NewPCG(1, 2)), map[string][]byte{}
	for i := range sprites {
		// In turn: a whole file, a lone .FR0, a full set and a set with gaps.
		for _, n := range [][]string{{"m"}, {"0"}, {"0", "1", "2", "3", "4", "5"}, {"0", "2", "5"}}[i%4] {
			files[fmt.Sprintf("%d.fr%s", i, n)] = encode(t, oddSprite(random, []int{6, 6, 1, 1}[i%4]))
		}
	}
	enter(t, files)
	for _, sheet := range []bool{false, true} {
		run(t, unpack.Options{Sheet: sheet, Force: true}, ".")
		rebuilt := map[string][]byte{}
		for i := range sprites {
			for extension, data := range rebuild(t, fmt.Sprint("out/", i)) {
				rebuilt[fmt.Sprint(i, extension)] = data
			}
		}
		if !maps.EqualFunc(rebuilt, files, bytes.Equal) {
			t.Errorf("with sheet %t the files came back changed", sheet)
		}
		for i := range sprites {
			output := fmt.Sprintf("packed/%d.fr%c", i, "m000"[i%4])
			_, err := pack.Run(t.Context(), fmt.Sprint("out/", i), pack.Options{Files: &unpack.Files{}, Output: output})
			must(t, err)
		}
		for name, want := range files {
			if !bytes.Equal(readFile(t, "packed", name), want) {
				t.Errorf("with sheet %t, packing changed %s", sheet, name)
			}
		}
		must(t, os.RemoveAll("packed"))
	}
}

func TestCorpusRebuildsByteForByte(t *testing.T) {
	dir, err := filepath.Abs(corpus.Dir(t))
	must(t, err)
	var want []string
	for _, path := range corpus.Files(t, "*.fr[m0-5]") {
		want = append(want, strings.ToLower(filepath.Ext(path))+string(corpus.Read(t, path)))
	}
	slices.Sort(want)
	for _, sheet := range []bool{false, true} {
		enter(t, nil)
		run(t, unpack.Options{Sheet: sheet}, dir)
		folders, err := filepath.Glob("out/*")
		must(t, err)
		var got []string
		for _, folder := range folders {
			for extension, data := range rebuild(t, folder) {
				got = append(got, extension+string(data))
			}
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("with sheet %t, the %d rebuilt files are not the %d originals", sheet, len(got), len(want))
		}
	}
}

func TestEverySpriteGetsAFolderOfItsOwn(t *testing.T) {
	needCaseSensitiveDisk(t)
	folders := map[string]string{
		"a/DOG.FR0":   "DOG.FR0",
		"a/DOG.FRM":   "DOG",
		"a/dog.frm":   "dog~3",
		"b/DOG.FR0":   "DOG~4",
		"b/Dog~2.frm": "Dog~2",
		"b/c/cat.Fr0": "cat",
		"b/...frm":    "...frm",
		"b/.frm":      ".frm",
	}
	files, paths := map[string][]byte{}, slices.Sorted(maps.Keys(folders))
	for i, path := range paths {
		files[path] = markedSprite(t, byte(i))
	}
	enter(t, files)
	must(t, os.Symlink("..", "b/loop"))
	summary, log := run(t, unpack.Options{}, "a", "b", "./a/DOG.FRM", "b/loop/a")
	if summary != (unpack.Summary{Sprites: len(files), Frames: len(files)}) || strings.Count(log, "another sprite") != 3 {
		t.Errorf("got %+v and log:\n%s", summary, log)
	}
	for i, path := range paths {
		if got := readPNG(t, "out", folders[path], "0-000.png").Pix[0]; int(got) != i {
			t.Errorf("out/%s holds %s, want %s", folders[path], paths[got], path)
		}
	}
}

func TestPaletteChoice(t *testing.T) {
	sprite := markedSprite(t, 1)
	enter(t, map[string][]byte{
		"game/COLOR.PAL": markedPalette(1), "game/art/deep/above.frm": sprite,
		"game/art/OWN.Pal": markedPalette(2), "game/art/own.frm": sprite,
		"game/mod/color.pal": markedPalette(3), "game/mod/nearest.fr0": sprite,
		"flag.pal": markedPalette(4), "bare1.frm": sprite, "bare2.frm": sprite,
	})
	for flag, marks := range map[string]map[string]uint8{
		"":         {"above": 1, "own": 2, "nearest": 3, "bare1": kitMark, "bare2": kitMark},
		"flag.pal": {"above": 4, "own": 4, "bare1": 4},
	} {
		_, log := run(t, unpack.Options{Palette: flag, Force: true}, ".")
		if notices := strings.Count(log, "no palette found"); notices != 1-min(len(flag), 1) {
			t.Errorf("with palette %q, got log:\n%s", flag, log)
		}
		for name, mark := range marks {
			got := readPNG(t, "out", name, "0-000.png").Palette
			want := map[int]color.NRGBA{0: {}, 1: {R: mark * 4, A: 255}, 2: {A: 90}, 3: {A: 255}, 238: {R: 252, A: 255}}
			for index, c := range want {
				if color.NRGBAModel.Convert(got[index]) != c {
					t.Errorf("%s with palette %q: index %d is %v, want %v", name, flag, index, got[index], c)
				}
			}
		}
	}
}

func TestOversizedSheetIsRefusedAndLeavesNothing(t *testing.T) {
	line := make([]byte, 60000)
	cross := &frm.File{Runs: [6][]frm.Frame{{{Width: len(line), Height: 1, Pix: line}, {Width: 1, Height: len(line), Pix: line}}}}
	enter(t, map[string][]byte{"cross.frm": encode(t, cross)})
	summary, log := run(t, unpack.Options{Sheet: true}, "cross.frm")
	if left, _ := os.ReadDir("out"); summary.Failures != 1 || !strings.Contains(log, "cross.frm: the sheet would be over") || len(left) > 0 {
		t.Errorf("left %v, with log:\n%s", left, log)
	}
}

func TestProgressBarCountsSprites(t *testing.T) {
	enter(t, map[string][]byte{"a.frm": markedSprite(t, 1), "b.frm": markedSprite(t, 2)})
	for _, bar := range []bool{false, true} {
		_, log := run(t, unpack.Options{ProgressBar: bar, Force: true}, ".")
		if strings.Contains(log, "(1/2)") != bar || !strings.HasSuffix(log, "Unpacked 2 sprites (2 frames) into out\n") {
			t.Errorf("with bar %t, got %q", bar, log)
		}
	}
}

func TestCancelledRunWritesNoSprite(t *testing.T) {
	enter(t, map[string][]byte{"a.frm": markedSprite(t, 1)})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := unpack.Run(ctx, []string{"a.frm"}, unpack.Options{Output: "out", Log: io.Discard})
	if left, _ := os.ReadDir("out"); !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("left %v, with error %v", left, err)
	}
}
