package standin

import (
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/iso"
)

func bareSet() *Set { return NewSet(func(string) *assets.Sprite { return nil }) }

func TestEveryPropIsInTheKit(t *testing.T) {
	asked := 0
	set := NewSet(func(path string) *assets.Sprite {
		asked++
		if _, err := fs.Stat(base.FS(), path); err != nil {
			t.Error(err)
		}
		return nil
	})
	names := append(strings.Fields(props), "ammo", "shotgun", "rifle", "gun", "knife", "spear", "armor", "rope", "key", "flare", "beer", "aid",
		"blood", "rug", "oil", "safe", "dog", "ant", "gecko", "guard", "thug", "old", "girl")
	for _, name := range names {
		for _, pick := range []func(string) *assets.Sprite{set.Scenery, set.Clutter, set.Decal, set.Passage, set.Container, set.Item, set.Floor} {
			pick(name)
		}
		set.Person(name, false)
		set.Person(name, true)
	}
	if asked < len(names) {
		t.Errorf("the kit was asked for only %d files", asked)
	}
}

func TestNamesMatchAtTheStartOfAWord(t *testing.T) {
	for name, want := range map[string]string{"Bunk Bed": "bunk", "BED02.frm": "bed", "car": "car_wreck", "carpet": "", "stable": ""} {
		if got := choose(name, props, ""); got != want {
			t.Errorf("%q is drawn as %q, want %q", name, got, want)
		}
	}
}

func TestSeeThroughTilesCoverEachPixelOnce(t *testing.T) {
	tile := bareSet().Roof().Frames(0)[0].Image
	middle := iso.Square{Col: 5, Row: 5}.Origin()
	for i := range iso.TileWidth * iso.TileHeight {
		p, covers := middle.Add(image.Pt(i%iso.TileWidth, i/iso.TileWidth)), 0
		for n := range 25 {
			if at := p.Sub(iso.Square{Col: 3 + n%5, Row: 3 + n/5}.Origin()); tile.At(at.X, at.Y).A != 0 {
				covers++
			}
		}
		if covers != 1 {
			t.Fatalf("pixel %v is covered %d times", p, covers)
		}
	}
}

func TestDoorsLookOpen(t *testing.T) {
	for _, alongRow := range []bool{false, true} {
		if frames := bareSet().Door(alongRow).Frames(0); slices.Equal(frames[0].Image.Pix, frames[len(frames)-1].Image.Pix) {
			t.Errorf("along a row %v: the door looks the same open and shut", alongRow)
		}
	}
}
