package maptest

import (
	"embed"
	"io/fs"
	"testing"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/internal/content"
)

//go:embed testdata/town
var fixtures embed.FS

// Town opens testdata/town, a whole small game that stays as it is while the built-in one changes.
func Town(t testing.TB) *content.Game {
	t.Helper()
	files, err := fs.Sub(fixtures, "testdata/town")
	if err != nil {
		t.Fatal(err)
	}
	game, err := content.OpenGame(assets.NewFS(assets.Mount{Name: "kit", FS: base.FS()}, assets.Mount{Name: "town", FS: files}))
	if err != nil {
		t.Fatal(err)
	}
	return game
}
