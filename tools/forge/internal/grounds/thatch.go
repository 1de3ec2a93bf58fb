package grounds

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// thatch is bundles of reed in courses, each hanging raggedly over the one below.
func thatch(plane noise.Plane) (texture, []litter) {
	const course, bundle, reed = 1.5, squareY / 3, squareY / 32
	courses, bundles, reeds := int(math.Round(plane.W/course)), int(math.Round(plane.H/bundle)), int(math.Round(plane.H/reed))
	grit, sway := grain(plane, 0.25), wander(plane, 1.1, 0.08)
	weather, rot, fibres := plane.Layer(2.2, 1.5, 131), plane.Layer(1.6, 0.9, 132), plane.Layer(0.8, 0.06, 133)
	sag, ends := plane.Layer(course, 1.3, 134), plane.Layer(course, 0.3, 135)
	surface := func(x, y float64) texel {
		_, v := sway(x, y)
		stalk := noise.Hash(cell(v, reed, reeds), 0, 41)
		down := x + 0.35*sag.Value(x, y) + 0.25*ends.Value(x, v) + 0.3*stalk*stalk
		row, along := cell(down, course, courses), vec.Fract(down/course)
		across := v + bundle*noise.Hash(row, 0, 42)
		age, round := noise.Hash(row, cell(across, bundle, bundles), 43), math.Sin(math.Pi*vec.Fract(across/bundle))
		fibre := fibres.Fractal(x, v+float64(3*row), 2)
		color := material.RGB(0x786446).Mix(material.RGB(0x675b48), vec.Ramp(0.3, 0.8, 0.8*weather.Fractal(x, y, 3)+0.3*age)).
			Mix(material.RGB(0x463a28), 0.7*vec.Ramp(0.54, 0.75, rot.Fractal(x, y, 4))).
			Scale((0.25 + 1.5*fibre) * (0.8 + 0.22*round) * (0.85 + 0.3*along) * vec.Mix(0.28, 1, vec.Ramp(0.02, 0.3, along)))
		return texel{color.Scale(grit(x, y)), 0.1*along + 0.025*round + 0.025*fibre}
	}
	return surface, []litter{{straws, 5, nil}, {stones(0.14, 0.22, 0x777062, 0x80705a), 0.1, nil}}
}
