package grounds

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// silt is the colour of the earth that blows over everything.
const silt = 0x7a684f

// asphalt is bleached road, crazed where its bed has sunk.
func asphalt(plane noise.Plane) (texture, []litter) {
	grit, bend := grain(plane, 0.62), wander(plane, 0.6, 0.22)
	bleach, sunk, dust := plane.Layer(2.4, 2.4, 31), plane.Layer(2.3, 2.3, 32), plane.Layer(1.3, 2.2, 33)
	faults, crazing, gape := plane.Layer(3.4, 3, 34), plane.Layer(0.5, 0.44, 35), plane.Layer(1.3, 1.3, 36)
	pits := plane.Layer(0.7, 0.7, 37)
	fault := func(x, y float64) float64 {
		return faults.Cells(bend(x, y)).Edge*3.2 + 0.09*vec.Ramp(0.5, 0.15, gape.Value(x, y))
	}
	surface := func(x, y float64) texel {
		sink, scale, split := sunk.Fractal(x, y, 3), crazing.Cells(bend(x, y)), fault(x, y)
		pit := pits.Fractal(x, y, 4)
		crazed := vec.Ramp(0.48, 0.6, sink+0.1*vec.Ramp(0.5, 0, split))
		crack := max(vec.Ramp(0.06, 0.02, split), 0.75*crazed*vec.Ramp(0.1, 0.025, scale.Edge))
		t := texel{
			material.RGB(0x4a443c).Mix(material.RGB(0x5b5449), vec.Ramp(0.25, 0.75, bleach.Fractal(x, y, 4))).
				Scale((1 + crazed*(0.3*scale.ID-0.15)) * (1 + 0.2*vec.Ramp(0.2, 0.05, split)) * (1 - 0.7*crack)),
			0.02*crazed*scale.ID - 0.025*crack + 0.07*pit,
		}
		lost := vec.Ramp(0.7, 0.73, 0.55*pit+0.5*sink)
		t.color = t.color.Mix(material.RGB(0x54473a), lost).
			Mix(material.RGB(silt), 0.42*vec.Ramp(0.48, 0.8, dust.Fractal(x, y, 6)+0.06*crack)).Scale(grit(x, y))
		t.height = vec.Mix(t.height, -0.02, lost)
		return t
	}
	inCracks := func(x, y float64) float64 { return vec.Ramp(0.07, 0.03, fault(x, y)) }
	return surface, []litter{
		{stones(0.025, 0.07, 0x5c574e, 0x7c7160, 0x47433e), 5, inPatches(sunk)},
		{tufts(0.2, 0x8c7a4c), 3.5, inCracks},
	}
}

// pavement is concrete slabs that have heaved, split and silted up.
func pavement(plane noise.Plane) (texture, []litter) {
	const slabX, slabY = squareX * 2.0 / 3, squareY * 3.0 / 4
	columns, rows := int(math.Round(plane.W/slabX)), int(math.Round(plane.H/slabY))
	grit, bend := grain(plane, 0.4), wander(plane, 0.4, 0.12)
	stains, dust, chips := plane.Layer(1.2, 1.2, 41), plane.Layer(2.2, 2.2, 42), plane.Layer(0.3, 0.3, 43)
	faults := plane.Layer(1.2, 1.2, 44)
	joint := func(x, y float64) float64 { return min(fromLine(x, slabX), fromLine(y, slabY)) }
	surface := func(x, y float64) texel {
		column, row := cell(x, slabX, columns), cell(y, slabY, rows)
		age, piece := noise.Hash(column, row, 1), faults.Cells(bend(x+float64(column*5), y+float64(row*3)))
		edge := joint(x, y) - 0.14*vec.Ramp(0.55, 0.85, chips.Fractal(x, y, 2))*age
		gap, crack := vec.Ramp(0.045, 0.015, edge), 0.0
		t := texel{
			material.RGB(0x7b7160).Mix(material.RGB(0x7d705a), noise.Hash(column, row, 2)).
				Scale((1.1 - 0.28*age) * (1.12 - 0.42*vec.Ramp(0.35, 0.8, stains.Fractal(x, y, 4)))),
			0.04*noise.Hash(column, row, 3) + 0.12*(noise.Hash(column, row, 4)-0.5)*(vec.Fract(x/slabX)-0.5),
		}
		if age > 0.55 {
			crack = vec.Ramp(0.035, 0.008, piece.Edge)
			t.color, t.height = t.color.Scale(0.9+0.2*piece.ID), t.height+0.02*piece.ID
		}
		t.color = t.color.Scale((1-0.18*vec.Ramp(0.25, 0, edge))*(1-0.6*crack)).Mix(material.RGB(0x3d3326), 0.85*gap)
		t.height -= 0.025*gap + 0.015*crack
		drift := vec.Ramp(0.54, 0.74, dust.Fractal(x, y, 5)+0.07*vec.Ramp(0.3, 0, edge))
		return texel{t.color.Mix(material.RGB(silt), 0.8*drift).Scale(grit(x, y)), t.height * (1 - 0.8*drift)}
	}
	inJoints := func(x, y float64) float64 { return vec.Ramp(0.06, 0.03, joint(x, y)) }
	return surface, []litter{
		{stones(0.025, 0.075, 0x857c6c, 0x6e6556, 0x7d5640), 4, inPatches(dust)},
		{tufts(0.2, 0x8c7a4c), 2.2, inJoints},
	}
}

// cell returns which of count repeating strips of a width holds x.
func cell(x, width float64, count int) int { return noise.Wrap(int(math.Floor(x/width)), count) }

// fromLine returns the distance from x to the nearest multiple of spacing.
func fromLine(x, spacing float64) float64 { return math.Abs(x - spacing*math.Round(x/spacing)) }
