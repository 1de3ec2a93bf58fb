package grounds

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// planks is a floor of nailed boards, dark with wax where boots have not worn it pale.
func planks(plane noise.Plane) (texture, []litter) {
	const width, length = 0.375, 2.25 * squareY // six pixels wide, so every gap falls alike
	columns, rows := int(math.Round(plane.W/width)), int(math.Round(plane.H/length))
	grit, fibres := grain(plane, 0.24), plane.Layer(0.085, 1.1, 51)
	worn, stains, rot := plane.Layer(2, 2.4, 52), plane.Layer(1, 1.3, 53), plane.Layer(width, 1.2, 54)
	surface := func(x, y float64) texel {
		column := cell(x, width, columns)
		along := y + length*math.Floor(6*noise.Hash(column, 0, 5))/6
		row := cell(along, length, rows)
		board := noise.Hash(column, row, 6)
		fibre := fibres.Fractal(x, y+40*board, 2)
		side := fromLine(x, width) - 0.07*vec.Ramp(0.75, 0.95, rot.Value(x, y))
		gap := max(vec.Ramp(0.045, 0.02, side), vec.Ramp(0.035, 0.012, fromLine(along, length)))
		nail := vec.Ramp(0.045, 0.02, vec.Hypot(fromLine(x, width)-0.12, fromLine(along-0.1, length/3)))
		color := material.RGB(0x59442f).Mix(material.RGB(0x69523a), board).
			Mix(material.RGB(0x7c6a50), 0.55*vec.Ramp(0.42, 0.72, worn.Fractal(x, y, 4)+0.3*(fibre-0.5))).
			Scale((0.85 + 0.3*noise.Hash(column, row, 7)) * (0.55 + 0.9*fibre)).
			Scale(1 - 0.4*vec.Ramp(0.56, 0.72, stains.Fractal(x, y, 4)))
		return texel{color.Scale(grit(x, y) * (1 - 0.75*gap) * (1 - 0.6*nail)), 0.016*board + 0.008*fibre - 0.015*gap}
	}
	return surface, []litter{{stones(0.02, 0.05, 0x8c826e, 0x6a5640), 1.6, inPatches(plane.Layer(1.6, 1.6, 55))}}
}
