package artwork

import (
	"image"
	"image/color"
	"testing"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/iso"
)

func TestRowsMapToTheSixDirections(t *testing.T) {
	for count, want := range map[int][directions]source{
		1: {{0, false}, {0, false}, {0, false}, {0, true}, {0, true}, {0, true}},
		2: {{0, false}, {0, false}, {0, false}, {1, false}, {1, false}, {1, false}},
		3: {{0, false}, {1, false}, {2, false}, {2, true}, {1, true}, {0, true}},
		4: {{3, false}, {2, false}, {0, false}, {0, false}, {1, false}, {3, false}},
		6: {{0, false}, {1, false}, {2, false}, {3, false}, {4, false}, {5, false}},
		8: {{1, false}, {2, false}, {3, false}, {5, false}, {6, false}, {7, false}},
	} {
		for direction := range directions {
			if got := (Sheet{Rows: UsualRows(count)}).sourceOf(direction); got != want[direction] {
				t.Errorf("%d rows, direction %d: got %v, want %v", count, direction, got, want[direction])
			}
		}
	}
}

func TestTilesAgreeWhereTheyOverlapAndLeaveNoGap(t *testing.T) {
	const period = 2
	texture := paint(image.Rect(0, 0, period*texelsPerSquare, period*texelsPerSquare), func(x, y int) color.NRGBA {
		return color.NRGBA{R: uint8(x), G: uint8(y), A: 0xFF}
	})
	tiles, floor := Tiles(texture.Image).Frames(0), map[image.Point]color.NRGBA{}
	for i := range 25 {
		square := iso.Square{Col: i % 5, Row: i / 5}
		tile := tiles[square.Row%period*period+square.Col%period].Image
		for n := range tile.Width * tile.Height {
			at := image.Pt(n%tile.Width, n/tile.Width)
			c, world := tile.At(at.X, at.Y), square.Origin().Add(at)
			if old, laid := floor[world]; c.A != 0 && laid && old != c {
				t.Fatalf("%v is both %v and %v", world, old, c)
			} else if c.A != 0 {
				floor[world] = c
			}
		}
	}
	for n := range iso.TileWidth * iso.TileHeight {
		if at := (iso.Square{Col: 2, Row: 2}).Origin().Add(image.Pt(n%iso.TileWidth, n/iso.TileWidth)); floor[at].A == 0 {
			t.Fatalf("a gap at %v", at)
		}
	}
}

func TestAPuppetLungesForwardAndLiesAcrossItsHex(t *testing.T) {
	tall := paint(image.Rect(0, 0, 16, 64), func(int, int) color.NRGBA { return color.NRGBA{G: 0xFF, A: 0xFF} })
	p := NewPuppet(assets.Still(tall.Image))
	attack, corpse := p.Attack(), Ended(Death(p.Fall(), true))
	for direction := range directions {
		if blow := attack.Frames(direction)[attack.ActionFrame].Bounds(); float64(blow.Min.X+blow.Max.X)*forward(direction) < 10 {
			t.Errorf("direction %d strikes at %v", direction, blow)
		}
		if body := corpse.Frames(direction)[0]; body.Bounds().Dx() < 2*body.Bounds().Dy() || colorAt(body.Body, 0, 0).A == 0 {
			t.Errorf("direction %d lies at %v", direction, body.Bounds())
		}
	}
}

func TestAMachineDoesNotBleed(t *testing.T) {
	tall := paint(image.Rect(0, 0, 16, 64), func(int, int) color.NRGBA { return color.NRGBA{G: 0xFF, A: 0xFF} })
	for _, bleeds := range []bool{true, false} {
		body, red := Ended(Death(NewPuppet(assets.Still(tall.Image)).Fall(), bleeds)).Frames(0)[0].Body, false
		for y := body.Bounds().Min.Y; y < body.Bounds().Max.Y; y++ {
			c := colorAt(body, 0, y)
			red = red || c.A > 0x80 && int(c.R) > 3*int(c.G)
		}
		if red != bleeds {
			t.Errorf("bleeds is %v, and the stain is red: %v", bleeds, red)
		}
	}
}

func TestAnEmptyPictureCanBeActedOut(t *testing.T) {
	sheet := Sheet{Image: blank(image.Pt(8, 8))}
	stand, err := sheet.Cut(sheet.Fit(64))
	if err != nil {
		t.Fatal(err)
	}
	p := NewPuppet(stand)
	for _, art := range []*assets.Sprite{p.Walk(), p.Attack(), p.Hit(), Reversed(p.Fall()), Death(p.Fall(), true)} {
		if len(art.Frames(0)) < 2 {
			t.Error("an action has no frames")
		}
	}
}
