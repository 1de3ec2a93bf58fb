package main

import (
	"bytes"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/tools/forge/internal/asset"
)

func kit(t *testing.T) fs.FS {
	t.Helper()
	files, err := fs.Sub(base.FS(), "kit")
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestAssetsComeOutAsTheyAreCommitted(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the kit is rendered on amd64; other processors round differently")
	}
	files := kit(t)
	palette, err := asset.LoadPalette(files)
	if err != nil {
		t.Fatal(err)
	}
	some, err := asset.Select(assets(),
		"props/barrel", "items/knife", "people/scout/corpse", "creatures/feral_dog/corpse", "doors/plank_door",
		"effects/impact", "ui/tag", "ui/font", "sounds/click")
	if err != nil {
		t.Fatal(err)
	}
	for _, a := range some {
		made, err := a.Build(palette)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range made {
			if kept, err := fs.ReadFile(files, file.Name); err != nil || !bytes.Equal(kept, file.Data) {
				t.Errorf("%s differs from what the forge makes; run `make art` (%v)", file.Name, err)
			}
		}
	}
}

func TestTheKitHoldsWhatTheForgeMakesAndNothingElse(t *testing.T) {
	want := []string{asset.PaletteFile}
	for _, a := range assets() {
		switch {
		case a.Bytes != nil:
			want = append(want, a.Name)
		case a.OwnPalette:
			want = append(want, a.Name+".frm", a.Name+".pal")
		default:
			want = append(want, a.Name+".frm")
		}
	}
	err := fs.WalkDir(kit(t), ".", func(name string, entry fs.DirEntry, err error) error {
		if i := slices.Index(want, name); i >= 0 {
			want = slices.Delete(want, i, i+1)
		} else if err == nil && !entry.IsDir() {
			t.Errorf("nothing makes %s", name)
		}
		return err
	})
	if err != nil || len(want) > 0 {
		t.Errorf("the kit lacks %s (%v)", strings.Join(want, ", "), err)
	}
}
