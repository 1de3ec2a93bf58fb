package palette_test

import (
	"image"
	"testing"

	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/tools/forge/internal/palette"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

// fitted returns a picture of 1024 earthy colours, and the palette made for it.
func fitted(t *testing.T) (*sprite.Picture, *pal.Palette) {
	t.Helper()
	picture := sprite.NewPicture(image.Rect(0, 0, 32, 32))
	for i := range picture.Pix {
		picture.Pix[i] = sprite.Solid(uint8(40+i%32*4), uint8(30+i/32*4), 40)
	}
	colors, err := palette.Fit(sprite.Of(picture))
	if err != nil {
		t.Fatal(err)
	}
	return picture, colors
}

func TestSolidPixelsGetANearSteadyColour(t *testing.T) {
	picture, colors := fitted(t)
	mapper := palette.NewMapper(colors)
	far := func(a, b uint8) bool { return max(a, b)-min(a, b) > 12 }
	for _, pixel := range picture.Pix {
		index := mapper.Index(pixel)
		got := colors.Color(index)
		if pal.Cycles(index) || got.A != 255 || far(got.R, pixel.R) || far(got.G, pixel.G) || far(got.B, pixel.B) {
			t.Fatalf("%v became entry %d, %v", pixel.NRGBA, index, got)
		}
	}
}

func TestShadowsStayTranslucent(t *testing.T) {
	_, colors := fitted(t)
	mapper := palette.NewMapper(colors)
	if index := mapper.Index(sprite.Pixel{}); index != 0 {
		t.Errorf("a clear pixel became entry %d", index)
	}
	for alpha, want := range map[uint8]uint8{20: 26, 100: 104, 254: 156} {
		if got := colors.Color(mapper.Index(sprite.Shadow(alpha))).A; got != want {
			t.Errorf("a shadow of %d has alpha %d, want %d", alpha, got, want)
		}
	}
}

func TestCyclesStayInTheEnginesRanges(t *testing.T) {
	for _, cycle := range []palette.Cycle{
		palette.Slime, palette.Monitor, palette.SlowFire, palette.FastFire, palette.Shore, palette.Alarm,
	} {
		for _, phase := range []float64{-1e-18, -0.3, 0, 0.999, 7.5} {
			if index := cycle.At(phase); !pal.Cycles(index) {
				t.Errorf("cycle %#x at %v is entry %d, which does not cycle", cycle, phase, index)
			}
		}
	}
}
