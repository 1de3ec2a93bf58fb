package scene

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/fio-rpg/fio/iso"
)

func still(t *testing.T, s studio, level string) *image.RGBA {
	t.Helper()
	m := s.load("format: 1\nsize: [40, 40]\ndraw_order: hex\nlevels: [" + level + "]")
	picture, err := NewStill(m, 0).Render(around(hex(20, 20), 400, 300))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestTranslucentArtLaysOneTintOverWhatIsBehind(t *testing.T) {
	s := newStudio(t)
	bare := still(t, s, "{floor: dirt}")
	red := still(t, s, "{floor: dirt, objects: [{proto: crate, at: [20, 20], translucent: red}]}")
	tinted := 0
	for i := 0; i < len(red.Pix); i += 4 {
		if red.Pix[i] < bare.Pix[i] || red.Pix[i+1] > bare.Pix[i+1] {
			t.Fatalf("%v became %v, which is not nearer to red", bare.Pix[i:i+3], red.Pix[i:i+3])
		}
		if red.Pix[i] > bare.Pix[i] && red.Pix[i+1] > 0 {
			tinted++
		}
	}
	if tinted < 100 {
		t.Errorf("only %d pixels are tinted", tinted)
	}
}

func TestHexOrderKeepsTheFilesOrderInAHex(t *testing.T) {
	s := newStudio(t)
	const wall, crate = "{art: kit/props/fridge.frm, kind: wall, id: wall, at: [20, 20]}", "{proto: crate, id: crate, at: [20, 20]}"
	for last, objects := range map[string]string{"wall": crate + "," + wall, "crate": wall + "," + crate} {
		m := s.load("format: 1\nsize: [40, 40]\ndraw_order: hex\nlevels: [{objects: [" + objects + "]}]")
		if top, _ := NewStill(m, 0).Pick(hex(20, 20).Center().Sub(image.Pt(0, 8))); top.ID != last {
			t.Errorf("%q is on top, want %q", top.ID, last)
		}
	}
}

func TestWholeTilesAreNeverBlended(t *testing.T) {
	s := newStudio(t)
	m := s.load(`format: 1
size: [40, 40]
grounds: {slab: {art: kit/grounds/sand.frm, edge: tile}}
levels: [{floors: [{ground: slab, at: [20, 20], size: [2, 2]}]}]`)
	square := hex(20, 20).Square()
	view := around(hex(20, 20), 400, 300)
	picture, err := NewStill(m, 0).Render(view)
	if err != nil {
		t.Fatal(err)
	}
	tile := m.Levels[0].Floor.Whole(square).Tile(square)
	for i := range view.Dx() * view.Dy() {
		p := view.Min.Add(image.Pt(i%view.Dx(), i/view.Dx()))
		c := tile.At(p.X-square.Origin().X, p.Y-square.Origin().Y)
		if c.A == 0 {
			c = color.NRGBA{}
		}
		if got := picture.RGBAAt(p.X, p.Y); got != (color.RGBA{R: c.R, G: c.G, B: c.B, A: 0xFF}) {
			t.Fatalf("pixel %v is %v, want %v", p, got, c)
		}
	}
}

func TestPlacedWallsOpenRoundAPlayerBehindThem(t *testing.T) {
	s := newStudio(t)
	for _, test := range []struct {
		keys   string
		player iso.Hex
		clear  bool
	}{
		{"runs: row", hex(20, 19), true},
		{"runs: row", hex(20, 21), false},
		{"runs: row", hex(19, 21), false},
		{"runs: column", hex(19, 21), true},
		{"runs: north", hex(19, 21), true},
		{"runs: south", hex(19, 21), false},
		{"runs: row, translucent: never", hex(20, 19), false},
	} {
		set := s.play(fmt.Sprintf(`format: 1
size: [40, 40]
draw_order: hex
start: [%d, %d]
levels: [{objects: [{art: kit/props/fridge.frm, kind: wall, id: wall, at: [20, 20], %s}]}]`, test.player.Col, test.player.Row, test.keys))
		if got := set.figures[set.find("wall")].bodies[0].stamp().Field != nil; got != test.clear {
			t.Errorf("%s, with the player at %v: see-through is %v", test.keys, test.player, got)
		}
	}
}
