package content

import (
	"bytes"
	"image"
	"image/png"
	"testing"
	"testing/fstest"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/iso"
)

const pictureSide = 7

// withPictures loads a.yaml from a game and a mod, in which a file with no text is a square picture.
func withPictures(t *testing.T, game, mod map[string]string) *Map {
	t.Helper()
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, pictureSide, pictureSide))); err != nil {
		t.Fatal(err)
	}
	folder := func(texts map[string]string) fstest.MapFS {
		files := fstest.MapFS{}
		for name, text := range texts {
			if files[name] = (&fstest.MapFile{Data: picture.Bytes()}); text != "" {
				files[name].Data = []byte("format: 1\n" + text)
			}
		}
		return files
	}
	game["game.yaml"] = "title: Game\nstart: a.yaml"
	opened, err := OpenGame(assets.NewFS(
		assets.Mount{Name: "kit", FS: base.FS()}, assets.Mount{Name: "game", FS: folder(game)}, assets.Mount{Name: "mod", FS: folder(mod), Mod: true},
	))
	if err != nil {
		t.Fatal(err)
	}
	m, err := opened.LoadMap(opened.Start)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func showsPicture(p *Proto) bool { return p.Art.Frames(0)[0].Image.Width == pictureSide }

func TestAPictureTakesNothingFromTheKitsThingOfItsName(t *testing.T) {
	const crate = "objects: [{proto: crate, at: [4, 4]}]"
	for name, c := range map[string]struct {
		definitions, level string
		kind               Kind
	}{
		"placed":     {"", crate, Scenery},
		"cut":        {"", "objects: [{proto: crate, at: [4, 4], anchor: [0, 0]}]", Scenery},
		"scattered":  {"", "scatter: [{protos: [crate], at: [2, 2], size: [5, 5], count: 1}]", Scenery},
		"as a model": {"box: {like: crate}", "objects: [{proto: box, at: [4, 4]}]", Scenery},
		"extended":   {"crate: {like: crate, name: box}", crate, Scenery},
		"re-skinned": {"crate: {like: crate, art: crate}", crate, Container},
	} {
		t.Run(name, func(t *testing.T) {
			m := withPictures(t, map[string]string{"art/crate.png": "", "a.yaml": "size: [9, 9]\nobjects: {" + c.definitions + "}\nlevels: [{" + c.level + "}]"}, nil)
			if p := m.Levels[0].Objects[0].Proto; !showsPicture(p) || p.Kind != c.kind {
				t.Errorf("got %+v", p)
			}
		})
	}
}

func TestAPictureLeavesTheKitsItemAnItem(t *testing.T) {
	m := withPictures(t, map[string]string{"art/knife.png": "", "a.yaml": `size: [9, 9]
objects: {dirk: {like: knife, icon: knife}}
levels: [{objects: [{proto: crate, at: [4, 4], contents: [knife, dirk]}]}]`}, nil)
	for _, stack := range m.Levels[0].Objects[0].Contents {
		if stack.Proto.Weapon == nil {
			t.Errorf("%s is no weapon", stack.Proto.Key)
		}
	}
}

func TestATextureTakesNothingFromTheKitsGroundOfItsName(t *testing.T) {
	m := withPictures(t, map[string]string{"art/water.png": "", "a.yaml": "size: [9, 9]\nlevels: [{floor: water}]"}, nil)
	if ground := m.Levels[0].Floor.At(iso.Hex{Col: 4, Row: 4}); ground.Blocks || ground.Layer != droppedLayer {
		t.Errorf("got %+v", ground.Surface)
	}
}

func TestAModsPictureLeavesTheGameItsThingsOfTheKit(t *testing.T) {
	m := withPictures(t, map[string]string{"a.yaml": "size: [9, 9]\nlevels: [{floor: water, objects: [{proto: crate, at: [2, 2]}]}]"}, map[string]string{
		"art/crate.png": "", "art/water.png": "", "game.yaml": "patches: [{map: a.yaml, objects: [{proto: crate, at: [6, 6]}]}]",
	})
	level := m.Levels[0]
	if games, mods := level.Objects[0].Proto, level.Objects[1].Proto; showsPicture(games) || games.Kind != Container || !showsPicture(mods) || mods.Kind != Scenery {
		t.Errorf("the game has %+v\nthe mod has %+v", games, mods)
	}
	if !level.Floor.At(iso.Hex{Col: 4, Row: 4}).Blocks {
		t.Error("the game's water can be walked on")
	}
}
