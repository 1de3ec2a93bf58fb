package grounds

import (
	"image"
	"math"
	"testing"

	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/palette"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func TestTexturesRepeatWithTheirBlock(t *testing.T) {
	for _, g := range all() {
		plane := period(g.squares).plane()
		surface, _ := g.design(plane)
		for n := range 2000 {
			x, y := plane.W*noise.Hash(n, 0, 0), plane.H*noise.Hash(n, 1, 0)
			here := surface(x, y)
			for _, there := range []texel{surface(x+plane.W, y), surface(x, y-plane.H)} {
				if here.color.Sub(there.color).Len() > 1e-5 || math.Abs(here.height-there.height) > 1e-5 {
					t.Fatalf("%s at (%v, %v) is %v, but %v in the next block", g.name, x, y, here, there)
				}
			}
		}
	}
}

func TestTilesLaidOnTheGridLeaveNoGapAndAgreeWhereTheyOverlap(t *testing.T) {
	const n = 3
	tiles := ground{squares: n, design: dirt}.render().Runs[0]
	if len(tiles) != n*n || tiles[0].Rect != image.Rect(0, 0, 80, 36) {
		t.Fatalf("got %d tiles of %v", len(tiles), tiles[0].Rect)
	}
	floor, overlaps := sprite.NewPicture(image.Rect(-100, 150, 100, 290)), 0
	for square := range 16 * 16 {
		i, j := square%16, square/16
		for k, pixel := range tiles[j%n*n+i%n].Pix {
			x, y := 32*j-48*i+k%80, 12*i+24*j+k/80
			switch under := floor.At(x, y); {
			case pixel.A == 0:
			case under.A == 0:
				floor.Set(x, y, pixel)
			case under == pixel:
				overlaps++
			default:
				t.Fatalf("square (%d, %d) puts %v on %v", i, j, pixel, under)
			}
		}
	}
	for k, pixel := range floor.Pix {
		if pixel.A != 255 {
			t.Fatalf("pixel %d of the floor is not covered", k)
		}
	}
	if overlaps == 0 {
		t.Error("the tiles do not overlap")
	}
}

func TestWrappingMovesByWholeBlocks(t *testing.T) {
	const block = period(5)
	for n := range 200 {
		x, y := int(4000*noise.Hash(n, 0, 0))-2000, int(600*noise.Hash(n, 1, 0))-300
		u, v := block.wrap(x, y)
		i, j := squareAt(float64(u-x), float64(v-y))
		if !image.Pt(u, v).In(block.rect()) || math.Mod(i, 5) != 0 || math.Mod(j, 5) != 0 {
			t.Fatalf("(%d, %d) wraps to (%d, %d), which is (%v, %v) squares away", x, y, u, v, i, j)
		}
	}
}

func TestGroundsUseTheGameCamera(t *testing.T) {
	x, y := modelAt(render.Game().Project(vec.V{X: 3, Y: -7}))
	if math.Hypot(x-3, y+7) > 1e-9 {
		t.Errorf("the point (3, -7) is textured as (%v, %v)", x, y)
	}
}

func TestWaterIsDarkWithAFewLiveSparks(t *testing.T) {
	pixels, sparks, green := 0, 0, 0
	for _, tile := range (ground{squares: 6, design: water}).render().Runs[0] {
		for _, pixel := range tile.Pix {
			switch first := palette.Slime.At(0); {
			case pixel.Index >= first && pixel.Index <= palette.Slime.At(0.99):
				sparks++
			case pixel.Index != 0:
				t.Fatalf("entry %d is not slime", pixel.Index)
			case pixel.A != 0:
				pixels, green = pixels+1, green+int(pixel.G)
			}
		}
	}
	if sparks == 0 || sparks > pixels/200 || green/pixels > 72 {
		t.Errorf("%d sparks among %d pixels, whose mean green is %d", sparks, pixels, green/pixels)
	}
}
