package grounds

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// tarpaper is lapped rolls of felt, sealed with tar and losing their gravel.
func tarpaper(plane noise.Plane) (texture, []litter) {
	const width, length = 1.5, 3 * squareY
	columns, rows := int(math.Round(plane.W/width)), int(math.Round(plane.H/length))
	grit, bend := grain(plane, 0.55), wander(plane, 0.7, 0.04)
	bleach, wrinkles, brush := plane.Layer(1.6, 1.9, 121), plane.Layer(0.9, 0.3, 122), plane.Layer(0.45, 0.45, 123)
	ballast, puddles := plane.Layer(1.9, 1.9, 124), plane.Layer(1.8, 1.8, 125)
	surface := func(x, y float64) texel {
		u, v := bend(x, y)
		column := cell(u, width, columns)
		along := v + length*noise.Hash(column, 0, 31)
		age := noise.Hash(column, cell(along, length, rows), 32)
		seam, lap := min(fromLine(u, width), fromLine(along, length)), vec.Fract(u/width)
		if inside, stock := feltPatch(plane, u, v); inside > 0 {
			seam, age, lap = inside, 2.6*stock-1.4, 1.4
		} else {
			seam = min(seam, -inside)
		}
		daub, puddle := brush.Fractal(x, y, 3), puddles.Fractal(x, y, 4)
		tar := vec.Ramp(0.02, -0.02, seam-0.36*(daub-0.36))
		felt := material.RGB(0x3a362f).Mix(material.RGB(0x575043), max(-0.25, 0.6*age)+0.6*vec.Ramp(0.3, 0.7, bleach.Fractal(x, y, 4))).
			Scale(1-0.25*vec.Ramp(0.6, 0.64, puddle)).
			Mix(material.RGB(silt), 0.25*vec.Ramp(0.035, 0, math.Abs(puddle-0.59))+0.4*vec.Ramp(0.52, 0.72, ballast.Fractal(x, y, 2)))
		return texel{
			felt.Scale(grit(x, y)).Mix(material.RGB(0x24211d).Scale(0.5+daub), 0.92*tar),
			0.03*lap + 0.07*vec.Ramp(0.45, 0.9, wrinkles.Fractal(x, y, 2))*daub + 0.015*tar,
		}
	}
	return surface, []litter{
		{stones(0.022, 0.05, 0x80786a, 0x6a6254, 0x8c7c64), 34, inPatches(ballast)},
		{stones(0.12, 0.2, 0x777062, 0x7a4c36), 0.12, nil},
	}
}

// feltPatch returns how far a point is inside the patch of its bay, and which stock that was cut from.
func feltPatch(plane noise.Plane, x, y float64) (inside, stock float64) {
	const bays = 5
	bayX, bayY := plane.W/bays, plane.H/bays
	roll := newDice(cell(x, bayX, bays)+bays, cell(y, bayY, bays))
	if roll(0, 1) < 0.45 {
		return -1, 0
	}
	p := vec.RotZ(roll(-16, 16)).Apply(vec.V{
		X: (vec.Fract(x/bayX) - roll(0.35, 0.65)) * bayX, Y: (vec.Fract(y/bayY) - roll(0.35, 0.65)) * bayY,
	})
	return min(roll(0.45, 0.9)-math.Abs(p.X), roll(0.4, 0.7)-math.Abs(p.Y)), roll(0, 1)
}
