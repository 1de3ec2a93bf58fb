package tiles_test

import (
	"fmt"
	"image"
	"runtime/debug"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/tiles"
	"github.com/fio-rpg/fio/iso"
)

func hex(col, row int) iso.Hex { return iso.Hex{Col: col, Row: row} }

func load(t *testing.T, side int, level string) *content.Map {
	return maptest.Load(t, fmt.Sprintf("{format: 1, size: [%d, %[1]d], levels: [{%s}]}", side, level))
}

// lay returns the picture of all squares.
func lay(grid iso.Grid, cut func(iso.Square) []*assets.Image) *image.NRGBA {
	picture := image.NewNRGBA(grid.Bounds())
	for number := range grid.Squares().Len() {
		square := iso.Square(grid.Squares().Hex(number))
		for _, img := range cut(square) {
			for i := range img.Width * img.Height {
				if c := img.At(i%img.Width, i/img.Width); c.A != 0 {
					p := square.Origin().Add(image.Pt(i%img.Width, i/img.Width))
					picture.SetNRGBA(p.X, p.Y, c)
				}
			}
		}
	}
	return picture
}

func floorOf(m *content.Map) *image.NRGBA {
	return lay(m.Grid, tiles.NewFloor(&m.Levels[0].Floor, m.Grid).Cut)
}

func pixels(r image.Rectangle) func(func(image.Point) bool) {
	return func(yield func(image.Point) bool) {
		for i := range r.Dx() * r.Dy() {
			if !yield(r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx()))) {
				return
			}
		}
	}
}

func TestMixedGroundsLeaveNoGaps(t *testing.T) {
	plain := floorOf(load(t, 10, "floor: dirt"))
	ground := rapid.SampledFrom([]string{"dirt", "gravel", "asphalt", "pavement", "sand", "planks"})
	sprites := maptest.Game(t, nil).Sprites
	rapid.Check(t, func(r *rapid.T) {
		area := func() string {
			at, size := rapid.IntRange(0, 5), rapid.IntRange(3, 5)
			return fmt.Sprintf("at: [%d, %d], size: [%d, %d]", at.Draw(r, "col"), at.Draw(r, "row"), size.Draw(r, "cols"), size.Draw(r, "rows"))
		}
		level := fmt.Sprintf("floor: %s, floors: [{ground: %s, %s}, {ground: %s, %s}], rooms: [{walls: brick, floor: %s, %s}]",
			ground.Draw(r, "base"), ground.Draw(r, "first"), area(), ground.Draw(r, "second"), area(), ground.Draw(r, "room"), area())
		game := maptest.Game(t, map[string]string{"map.yaml": "{format: 1, size: [10, 10], levels: [{" + level + "}]}"})
		game.Sprites = sprites
		picture := floorOf(maptest.Start(t, game))
		for p := range pixels(plain.Rect) {
			if got, want := picture.NRGBAAt(p.X, p.Y).A, plain.NRGBAAt(p.X, p.Y).A; got != want {
				r.Fatalf("the floor at %v has the alpha %d, want %d", p, got, want)
			}
		}
	})
}

func TestOneGroundCoversEveryPixel(t *testing.T) {
	m := load(t, 12, "floor: dirt")
	picture := floorOf(m)
	for p := range pixels(picture.Rect) {
		h := iso.HexAt(p)
		if picture.NRGBAAt(p.X, p.Y).A != 0xFF && image.Pt(h.Col, h.Row).In(image.Rect(2, 2, 10, 10)) {
			t.Fatalf("there is a gap at %v", p)
		}
	}
}

func TestASoftEdgeHasNoSeamBetweenTiles(t *testing.T) {
	picture := floorOf(load(t, 20, "floors: [{ground: sand, at: [5, 4], size: [9, 11]}]"))
	var within, across int
	for p := range pixels(picture.Rect.Inset(1)) {
		jump := int(picture.NRGBAAt(p.X, p.Y).A) - int(picture.NRGBAAt(p.X, p.Y+1).A)
		if iso.SquareAt(p) == iso.SquareAt(p.Add(image.Pt(0, 1))) {
			within = max(within, jump, -jump)
		} else {
			across = max(across, jump, -jump)
		}
	}
	if within == 0 || across > within+16 || within > 200 {
		t.Errorf("the alpha jumps by %d between tiles, and by %d within them", across, within)
	}
}

func TestARoomsFloorEndsUnderItsWalls(t *testing.T) {
	dirt := floorOf(load(t, 20, "floor: dirt"))
	planks := floorOf(load(t, 20, "floor: planks"))
	for _, first := range []int{4, 5} {
		picture := floorOf(load(t, 20, fmt.Sprintf("floor: dirt, rooms: [{at: [%d, %[1]d], size: [8, 7], walls: brick, floor: planks}]", first)))
		for i := 1; i < 6; i++ {
			for wall, inward := range map[iso.Hex]int{
				hex(first+i, first): 3, hex(first, first+i): 3, hex(first+i, first+6): -3, hex(first+7, first+i): -3,
			} {
				in, out := content.Node(wall).Add(image.Pt(0, inward)), content.Node(wall).Sub(image.Pt(0, inward))
				if picture.At(in.X, in.Y) != planks.At(in.X, in.Y) || picture.At(out.X, out.Y) != dirt.At(out.X, out.Y) {
					t.Errorf("the floor does not change under the wall at %v", wall)
				}
			}
		}
	}
}

func TestARoofIsWholeAndEndsHalfAHexOut(t *testing.T) {
	m := load(t, 24, "roofs: [{roof: tin, at: [5, 4], size: [12, 13]}]")
	roof := tiles.NewRoof(&m.Levels[0].Roof, m.Grid)
	picture := lay(m.Grid, func(square iso.Square) (images []*assets.Image) {
		for _, part := range roof.Cut(square) {
			images = append(images, part.Image)
		}
		return images
	})
	for number := range m.Grid.Len() {
		h := m.Grid.Hex(number)
		for p := range pixels(image.Rect(-4, -2, 4, 3).Add(content.Node(h))) {
			if covered := picture.NRGBAAt(p.X, p.Y).A == 0xFF; covered != (roof.Region(h) != 0) {
				t.Fatalf("at %v on hex %v, covered is %v", p, h, covered)
			}
		}
	}
}

func TestRoofsJoinAlongRowsAndColumns(t *testing.T) {
	m := load(t, 20, "roofs: [{roof: tin, at: [2, 2], size: [3, 3]}, {roof: tin, at: [5, 4], size: [3, 3]}, {roof: tin, at: [8, 7], size: [3, 3]}]")
	roof := tiles.NewRoof(&m.Levels[0].Roof, m.Grid)
	first, joined, diagonal := roof.Region(hex(2, 2)), roof.Region(hex(7, 6)), roof.Region(hex(8, 7))
	if first == 0 || joined != first || diagonal == 0 || diagonal == first || roof.Region(hex(15, 15)) != 0 || roof.Region(hex(-1, 2)) != 0 {
		t.Errorf("the regions are %d, %d and %d", first, joined, diagonal)
	}
}

func TestAHugeRoofIsLabelledWithoutRecursion(t *testing.T) {
	m := load(t, 1000, "roofs: [{roof: tin}]")
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	roof := tiles.NewRoof(&m.Levels[0].Roof, m.Grid)
	for number := range m.Grid.Len() {
		if got := roof.Region(m.Grid.Hex(number)); got == 0 || got != roof.Region(hex(0, 0)) {
			t.Fatalf("hex %v is in region %d", m.Grid.Hex(number), got)
		}
	}
}
