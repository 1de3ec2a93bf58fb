package content

import (
	"slices"
	"testing"
	"testing/fstest"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
)

func TestModsAmendByName(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte("format: 1\n" + text)} }
	game, err := OpenGame(assets.NewFS(
		assets.Mount{Name: "kit", FS: base.FS()},
		assets.Mount{Name: "game", FS: fstest.MapFS{
			"game.yaml": file("title: Game\nstart: a.yaml\nendings: [{name: town, text: Old.}, Last.]"),
			"a.yaml":    file("size: [9, 9]\nlevels: [{}]"),
		}},
		assets.Mount{Name: "one", Mod: true, FS: fstest.MapFS{
			"game.yaml":           file("title: Mod\nendings: [More., {name: Town, text: New.}]"),
			"protos/a.yaml":       file("objects: {pistol: {like: pistol, value: 1, name: toy}}"),
			"art/deep/statue.png": {},
			"sounds/bell.wav":     {},
		}},
		assets.Mount{Name: "two", Mod: true, FS: fstest.MapFS{"protos/a.yaml": file("objects: {pistol: {like: pistol, weight: 9}}")}},
	))
	if err != nil {
		t.Fatal(err)
	}
	var slides []string
	for _, ending := range game.Campaign.Endings {
		slides = append(slides, ending.Text)
	}
	if game.Title != "Game" || !slices.Equal(slides, []string{"New.", "Last.", "More."}) {
		t.Errorf("%s ends with %q", game.Title, slides)
	}
	m, err := game.LoadMap(game.Start)
	if err != nil {
		t.Fatal(err)
	}
	if p, err := m.Proto("pistol"); err != nil || p.Name != "toy" || p.Value != 1 || p.Weight != 9*Pound || p.Weapon == nil {
		t.Errorf("got %+v, %v", p, err)
	}
	if names := m.Names(); !slices.Contains(names.Protos, "statue") || !slices.Contains(names.Protos, "barrel") || !slices.Contains(names.Sounds, "bell") {
		t.Errorf("got %v", names)
	}
}
