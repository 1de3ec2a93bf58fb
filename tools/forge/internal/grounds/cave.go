package grounds

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// cave is bedrock that has flaked away in shelves, with grit in its hollows.
func cave(plane noise.Plane) (texture, []litter) {
	grit, bend := grain(plane, 0.45), wander(plane, 0.55, 0.22)
	beds, blocks, pits := plane.Layer(1.5, 1.5, 71), plane.Layer(1.25, 1.1, 72), plane.Layer(0.42, 0.38, 73)
	damp, chips, ore := plane.Layer(1.1, 1.1, 74), plane.Layer(0.17, 0.14, 75), plane.Layer(1.1, 1.4, 76)
	surface := func(x, y float64) texel {
		block, pit, bed := blocks.Cells(bend(x, y)), pits.Fractal(x, y, 4), beds.Fractal(x, y, 4)
		level := 7 * (bed + 0.25*(block.ID-0.5))
		riser := vec.Ramp(0.78, 1, vec.Fract(level))
		bare := vec.Ramp(0.4, 0.5, bed+0.2*(pit-0.5)+0.08*(block.ID-0.5))
		crack := vec.Ramp(0.05, 0.008, block.Edge) * vec.Ramp(0.1, 0.7, ore.Value(x, y))
		rock := material.RGB(0x584f44).Mix(material.RGB(0x5c4e3e), vec.Ramp(0.4, 0.7, ore.Fractal(x+5, y+3, 3))).
			Scale((0.62 + 0.6*pit + 0.2*block.ID) * (1 - 0.3*riser) * (1 - 0.68*crack))
		chip := chips.Cells(x, y)
		lump := vec.Ramp(0.5, 0.15, chip.Near) * vec.Ramp(0.5, 0.8, chip.ID)
		loose := material.RGB(0x4c4032).Scale(0.72 + 0.5*pit + 0.35*lump)
		return texel{
			loose.Mix(rock, bare).Scale(grit(x, y) * (1.08 - 0.36*vec.Ramp(0.45, 0.72, damp.Fractal(x, y, 4)))),
			vec.Mix(0.2+0.08*pit+0.025*lump, 0.085*(math.Floor(level)+riser-1.5)+0.22*pit+0.07*vec.Ramp(0, 0.22, block.Edge), bare),
		}
	}
	hollow := func(x, y float64) float64 { return 0.1 + 0.9*vec.Ramp(0.52, 0.4, beds.Fractal(x, y, 4)) }
	return surface, []litter{
		{stones(0.03, 0.07, 0x6c6050, 0x5a4e40, 0x786a58), 22, hollow},
		{stones(0.08, 0.2, 0x665c4e, 0x584c3e, 0x6e5c48), 2.2, hollow},
	}
}
