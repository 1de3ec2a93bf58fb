package campaign_test

import (
	"io/fs"
	"testing"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/assets/campaign"
	"github.com/fio-rpg/fio/internal/content"
)

func TestEverythingThatCanBeLookedAtHasALine(t *testing.T) {
	game, err := content.OpenGame(assets.NewFS(assets.Mount{Name: "kit", FS: base.FS()}, assets.Mount{Name: "game", FS: campaign.FS()}))
	if err != nil {
		t.Fatal(err)
	}
	paths, err := fs.Glob(campaign.FS(), "maps/*.yaml")
	if err != nil || len(paths) == 0 {
		t.Fatal("no maps:", err)
	}
	for _, path := range paths {
		m, err := game.LoadMap(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, level := range m.Levels {
			for _, o := range level.Objects {
				if p := o.Proto; p.Description == "" && !p.Hidden && p.Kind != content.Decal && p.Kind != content.Effect {
					t.Errorf("%v: %s has no description", o.Place, p.Name)
				}
			}
		}
	}
}
