package grounds

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// furrows is a field ridged by hand, dark where water has been let into the troughs.
func furrows(plane noise.Plane) (texture, []litter) {
	const pitch = 1.0 // one ridge to each row of hexes, so that crops can stand in line
	grit, bend := grain(plane, 0.5), wander(plane, 1.5, 0.17)
	clods, heaps, wet := plane.Layer(0.2, 0.17, 81), plane.Layer(0.6, 0.6, 82), plane.Layer(1.1, 2.6, 83)
	ridge := func(x, y float64) float64 {
		u, _ := bend(x, y)
		return 0.5 + 0.5*math.Cos(2*math.Pi*u/pitch)
	}
	surface := func(x, y float64) texel {
		crest, clod, heap := ridge(x, y), clods.Cells(x, y), heaps.Fractal(x, y, 3)
		lump := vec.Ramp(0.6, 0.1, clod.Near) * vec.Ramp(0.2, 0.8, clod.ID)
		dry := vec.Ramp(0.15, 1.15, 0.65*crest+0.5*heap+0.2*lump-0.7*(wet.Fractal(x, y, 3)-0.45))
		return texel{
			material.RGB(0x483828).Mix(material.RGB(0x705b41), dry).Scale(grit(x, y) * (0.88 + 0.24*lump)),
			crest*(0.04+0.18*heap) + 0.05*lump + 0.06*heap,
		}
	}
	onCrest := func(x, y float64) float64 { return vec.Ramp(0.7, 1, ridge(x, y)) }
	return surface, []litter{
		{stones(0.04, 0.11, 0x6c553c, 0x5a4530, 0x806c50), 7, nil},
		{tufts(0.17, 0x8c7a48), 2.5, onCrest},
		{tufts(0.15, 0x5c6034), 1.5, onCrest},
	}
}
