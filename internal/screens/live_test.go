package screens

import (
	"testing"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/internal/content"
)

// BenchmarkReload is the work between the watcher's word and the draw list that shows the change.
func BenchmarkReload(b *testing.B) {
	for name, folder := range map[string]string{"starter": "../starter/game", "town": "../maptest/testdata/town"} {
		b.Run(name, func(b *testing.B) {
			var kitArt content.KitArt
			open := func() (*content.Game, error) {
				game, err := content.Open(assets.NewFS(assets.Mount{Name: "kit", FS: base.FS()}), folder)
				if err == nil {
					game.Traced = true
					kitArt.Lend(game)
				}
				return game, err
			}
			game, err := open()
			if err != nil {
				b.Fatal(err)
			}
			shell, err := NewAt(game, 1, &content.Destination{Map: game.Start})
			if err != nil {
				b.Fatal(err)
			}
			shell.Resize(hd())
			shell.AwaitLoading()
			shell.Follow(Source{Open: open}, nil)
			for b.Loop() {
				next := shell.live.read(shell.play.world.Visited())
				if err := shell.adopt(&next); err != nil {
					b.Fatal(err)
				}
				if _, err := shell.Paint(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestAReloadLeavesAPausedGamePaused(t *testing.T) {
	p := playing(t, hd())
	p.Follow(Source{Open: func() (*content.Game, error) { return p.game, nil }}, nil)
	p.key("escape")
	next := p.live.read(p.play.world.Visited())
	if err := p.adopt(&next); err != nil {
		t.Fatal(err)
	}
	if screen := p.State().Screen; screen != "pause" {
		t.Fatalf("the %s screen shows", screen)
	}
	if p.click("resume"); !p.Roaming() {
		t.Error("the game does not resume")
	}
}
