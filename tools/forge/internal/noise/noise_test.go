package noise_test

import (
	"math"
	"testing"

	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func TestTilesRepeatWithTheirPlane(t *testing.T) {
	plane := noise.Plane{W: 7, H: 5.3}
	tile := plane.Layer(0.9, 0.6, 3)
	for name, field := range map[string]func(x, y float64) float64{
		"value":   tile.Value,
		"fractal": func(x, y float64) float64 { return tile.Fractal(x, y, 4) },
		"edge":    func(x, y float64) float64 { return tile.Cells(x, y).Edge },
		"id":      func(x, y float64) float64 { return tile.Cells(x, y).ID },
	} {
		low, high := 1.0, 0.0
		for n := range 300 {
			x, y := plane.W*noise.Hash(n, 0, 0), plane.H*noise.Hash(n, 1, 0)
			here := field(x, y)
			if there := field(x+2*plane.W, y-plane.H); math.Abs(here-there) > 1e-6 {
				t.Fatalf("%s at (%v, %v) is %v, but %v in another copy", name, x, y, here, there)
			}
			low, high = min(low, here), max(high, here)
		}
		if low < 0 || high > 1 || high-low < 0.3 {
			t.Errorf("%s ranges from %v to %v", name, low, high)
		}
	}
}

func TestSmoothNoiseHasNoSteps(t *testing.T) {
	tile := noise.Plane{W: 3, H: 3}.Layer(1, 1, 1)
	for name, field := range map[string]func(x float64) float64{
		"tile":  func(x float64) float64 { return tile.Value(x, -x) },
		"space": func(x float64) float64 { return noise.Value(vec.New(x, -x, x/2)) },
	} {
		for x := -4.0; x < 4; x += 0.01 {
			if jump := math.Abs(field(x+0.01) - field(x)); jump > 0.04 {
				t.Fatalf("%s jumps by %v at %v", name, jump, x)
			}
		}
	}
}
