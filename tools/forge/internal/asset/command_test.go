package asset_test

import (
	"bytes"
	"errors"
	"image"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/tools/forge/internal/asset"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

func swatch(name string, red uint8) asset.Asset {
	return asset.Asset{Name: name, Render: func() sprite.Sprite {
		picture := sprite.NewPicture(image.Rect(0, 0, 8, 8))
		for i := range picture.Pix {
			picture.Pix[i] = sprite.Solid(red, uint8(4*i), 30)
		}
		return sprite.Of(picture)
	}}
}

func two() []asset.Asset { return []asset.Asset{swatch("props/a", 40), swatch("walls/b", 200)} }

// forge runs the command on a kit, and returns what the kit then holds.
func forge(t *testing.T, kit string, assets []asset.Asset, args ...string) (map[string][]byte, error) {
	t.Helper()
	command := asset.Command(assets)
	command.SetArgs(append(args, "--kit", kit))
	command.SetOut(io.Discard)
	command.SetErr(io.Discard)
	failure := command.Execute()
	files := map[string][]byte{}
	if err := fs.WalkDir(os.DirFS(kit), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(os.DirFS(kit), name)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return files, failure
}

func TestAFullRunIsRepeatable(t *testing.T) {
	first, err := forge(t, t.TempDir(), two())
	if got := slices.Sorted(maps.Keys(first)); err != nil || !slices.Equal(got, []string{"color.pal", "props/a.frm.gz", "walls/b.frm.gz"}) {
		t.Fatalf("wrote %v, error %v", got, err)
	}
	if second, _ := forge(t, t.TempDir(), two()); !maps.EqualFunc(first, second, bytes.Equal) {
		t.Error("a second run wrote other bytes")
	}
}

func TestANamedRunTouchesNothingElse(t *testing.T) {
	kit := t.TempDir()
	before, _ := forge(t, kit, two())
	after, err := forge(t, kit, []asset.Asset{swatch("props/a", 190), swatch("walls/b", 10)}, "props")
	if err != nil {
		t.Fatal(err)
	}
	for name, changes := range map[string]bool{"props/a.frm.gz": true, "walls/b.frm.gz": false, "color.pal": false} {
		if bytes.Equal(before[name], after[name]) == changes {
			t.Errorf("%s: changed is %v", name, !changes)
		}
	}
}

func TestAFullRunKeepsThePaletteUnlessToldToRefit(t *testing.T) {
	kit, more := t.TempDir(), append(two(), swatch("props/c", 120))
	before, _ := forge(t, kit, two())
	if kept, err := forge(t, kit, more); err != nil || len(kept) != len(before)+1 || !bytes.Equal(kept["color.pal"], before["color.pal"]) {
		t.Errorf("a full run changed the palette, or left out an asset (%v)", err)
	}
	if refitted, err := forge(t, kit, more, "--refit"); err != nil || bytes.Equal(refitted["color.pal"], before["color.pal"]) {
		t.Errorf("--refit kept the palette (%v)", err)
	}
}

func TestAPreviewLeavesTheKitAlone(t *testing.T) {
	sheet := filepath.Join(t.TempDir(), "sheet.png")
	if files, err := forge(t, t.TempDir(), two(), "--preview", sheet); err != nil || len(files) > 0 {
		t.Fatalf("wrote %d files to the kit, error %v", len(files), err)
	}
	if data, err := os.ReadFile(sheet); err != nil || !bytes.HasPrefix(data, []byte("\x89PNG")) {
		t.Errorf("no PNG was written: %v", err)
	}
}

func TestAFailedRunSaysWhyAndWritesNothing(t *testing.T) {
	broken := asset.Asset{Name: "ui/font.txt", Bytes: func() ([]byte, error) { return nil, errors.New("no glyphs") }}
	for want, args := range map[string][]string{
		"ui/font.txt: no glyphs": nil,
		`starts with "porps"`:    {"porps"},
		"a run without names":    {"props"},
		"--zoom is 0":            {"--zoom", "0"},
		"needs --preview":        {"--refit", "props"},
	} {
		files, err := forge(t, t.TempDir(), append(two(), broken), args...)
		if err == nil || !strings.Contains(err.Error(), want) || len(files) > 0 {
			t.Errorf("%v: wrote %d files, error %v; want none and %q", args, len(files), err, want)
		}
	}
}
