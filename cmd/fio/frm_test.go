package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/internal/corpus"
	"github.com/fio-rpg/fio/internal/safefile"
)

// scriptMakeFRM is "mkfrm RUNS FRAMES FILE...": sprites with frames of 3x2.
func scriptMakeFRM(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 3 {
		ts.Fatalf("usage: mkfrm RUNS FRAMES FILE...")
	}
	var runs, frames int
	_, err := fmt.Sscan(args[0]+" "+args[1], &runs, &frames)
	ts.Check(err)
	sprite := &frm.File{FPS: 8}
	for direction := range runs {
		sprite.Shifts[direction] = image.Pt(direction, -1)
		for range frames {
			frame := frm.Frame{Width: 3, Height: 2, Offset: image.Pt(2, 1), Pix: []byte{0, 1, 0, 1, 1, 1}}
			sprite.Runs[direction] = append(sprite.Runs[direction], frame)
		}
	}
	for _, path := range args[2:] {
		ts.Check(safefile.Write(ts.MkAbs(path), true, func(w io.Writer) error { return frm.Encode(w, sprite) }))
	}
}

// scriptMakePAL is "mkpal FILE": a palette in which index 1 is red.
func scriptMakePAL(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 1 {
		ts.Fatalf("usage: mkpal FILE")
	}
	palette, err := pal.New([]color.NRGBA{1: {R: 252, A: 255}})
	ts.Check(err)
	ts.Check(safefile.Write(ts.MkAbs(args[0]), true, func(w io.Writer) error { return pal.Encode(w, palette) }))
}

func TestFRMUnpackGivesTheCorpusItsExpectedPixels(t *testing.T) {
	dir, out := corpus.Dir(t), t.TempDir()
	args := []string{"frm", "unpack", filepath.Join(dir, "frm"), "-o", out, "--palette", filepath.Join(dir, "pal", "color.pal")}
	var log strings.Builder
	if status := run(t.Context(), args, io.Discard, &log); status != exitSuccess {
		t.Fatalf("exit status %d:\n%s", status, &log)
	}
	for _, row := range corpus.ExpectedArt(t, "frm") {
		name := filepath.Base(row.Path)
		folder, direction := filepath.Join(out, strings.TrimSuffix(name, filepath.Ext(name))), "?"
		if frm.IsMember(name) {
			direction = name[len(name)-1:]
			// A set beside a whole file of its name keeps its extension.
			if besideWhole := filepath.Join(out, name[:len(name)-1]+"0"); safefile.Check(besideWhole, false) != nil {
				folder = besideWhole
			}
		}
		pictures, err := filepath.Glob(filepath.Join(folder, direction+"-???.png"))
		if err != nil {
			t.Fatal(err)
		}
		hash := sha256.New()
		for _, path := range pictures {
			hash.Write(indicesOfPNG(t, path))
		}
		runs, _ := strconv.Atoi(row.A)
		frames, _ := strconv.Atoi(row.B)
		if got := fmt.Sprintf("%x", hash.Sum(nil)); got != row.SHA256 || len(pictures) != runs*frames {
			t.Errorf("%s: %d pictures hash to %s, want %d and %s", row.Path, len(pictures), got, runs*frames, row.SHA256)
		}
	}
}

func TestFRMPackRebuildsTheCorpus(t *testing.T) {
	dir := corpus.Dir(t)
	for _, layout := range []string{"--sheet=false", "--sheet"} {
		t.Run(layout, func(t *testing.T) {
			t.Parallel()
			for _, path := range corpus.Files(t, "*.fr[m0]") {
				source, out, name := filepath.Join(dir, path), t.TempDir(), filepath.Base(path)
				for _, args := range [][]string{
					{"frm", "unpack", source, "-o", out, layout},
					{"frm", "pack", filepath.Join(out, strings.TrimSuffix(name, filepath.Ext(name))), "-o", filepath.Join(out, name)},
				} {
					var log strings.Builder
					if status := run(t.Context(), args, io.Discard, &log); status != exitSuccess {
						t.Fatalf("%v: exit status %d:\n%s", args, status, &log)
					}
				}
				if !maps.Equal(spriteBytes(t, source), spriteBytes(t, filepath.Join(out, name))) {
					t.Errorf("%s came back changed", path)
				}
			}
		})
	}
}

// spriteBytes returns the content of a file, or of each in its split set.
func spriteBytes(t *testing.T, path string) map[int]string {
	t.Helper()
	folder, names := os.DirFS(filepath.Dir(path)), [frm.Directions]string{filepath.Base(path)}
	if set, err := frm.FindSet(folder, names[0]); err == nil {
		names = set
	}
	contents := map[int]string{}
	for n, name := range names {
		if name == "" {
			continue
		}
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			t.Fatal(err)
		}
		contents[n] = string(data)
	}
	return contents
}

func indicesOfPNG(t *testing.T, path string) []byte {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	indexed, ok := picture.(*image.Paletted)
	if !ok {
		t.Fatalf("%s: got a %T, error %v", path, picture, err)
	}
	return indexed.Pix
}

func TestInterruptedCommandSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var log strings.Builder
	status := run(ctx, []string{"frm", "unpack", t.TempDir(), "-o", t.TempDir()}, io.Discard, &log)
	if status != exitBadInput || !strings.HasSuffix(log.String(), "fio: interrupted\n") {
		t.Errorf("exit status %d:\n%s", status, &log)
	}
}
