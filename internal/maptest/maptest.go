// Package maptest loads maps for tests from YAML text, over the built-in kit.
package maptest

import (
	"testing"
	"testing/fstest"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/internal/content"
)

const (
	start        = "map.yaml"
	spriteBudget = 256 << 20
)

// Game returns a game of the given files, which starts on "map.yaml". Its
// Sprites cache is its own, so load many maps from one game where time matters.
func Game(t testing.TB, files map[string]string) *content.Game {
	t.Helper()
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	mounts := assets.NewFS(assets.Mount{Name: "kit", FS: base.FS()}, assets.Mount{Name: t.Name(), FS: folder})
	return &content.Game{Title: "Test", Start: start, Files: mounts, Sprites: assets.NewCache(mounts, spriteBudget)}
}

// Load returns the map that a YAML text describes, or fails the test.
func Load(t testing.TB, yaml string) *content.Map {
	t.Helper()
	return Start(t, Game(t, map[string]string{start: yaml}))
}

// Start returns a game's first map, or fails the test.
func Start(t testing.TB, game *content.Game) *content.Map {
	t.Helper()
	m, err := game.LoadMap(game.Start)
	if err != nil {
		t.Fatal(err)
	}
	return m
}
