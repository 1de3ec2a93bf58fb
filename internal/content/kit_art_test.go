package content_test

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/internal/content"
)

func TestKitArtIsDecodedOnceUnlessItIsReplaced(t *testing.T) {
	const lantern = "kit/props/lantern.frm"
	var kept content.KitArt
	own := fstest.MapFS{"game.yaml": {Data: []byte("format: 1\ntitle: T\nstart: game.yaml\n")}}
	open := func() *assets.Sprite {
		game, err := content.OpenGame(assets.NewFS(assets.Mount{Name: "kit", FS: base.FS()}, assets.Mount{Name: "own", FS: own}))
		if err != nil {
			t.Fatal(err)
		}
		kept.Lend(game)
		palette, err := game.Sprites.Palette(content.KitPalette)
		if err != nil {
			t.Fatal(err)
		}
		sprite, err := game.Sprites.Sprite(lantern, palette)
		if err != nil {
			t.Fatal(err)
		}
		return sprite
	}
	first := open()
	data, err := fs.ReadFile(base.FS(), lantern)
	if err != nil {
		t.Fatal(err)
	}
	if own[lantern] = (&fstest.MapFile{Data: data}); open() == first {
		t.Error("the game's own file was not read")
	}
	if delete(own, lantern); open() != first {
		t.Error("the kit's file was read again")
	}
}
