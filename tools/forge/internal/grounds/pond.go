package grounds

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// pond is clean water, with the sky in its ripples.
func pond(plane noise.Plane) (texture, []litter) {
	depths, ripples, breeze := plane.Layer(1.4, 1.4, 121), plane.Layer(0.17, 0.7, 122), plane.Layer(1.4, 1.8, 123)
	return func(x, y float64) texel {
		depth := depths.Fractal(x, y, 3)
		ripple := ripples.Fractal(x+0.6*depth, y, 2)
		sky := vec.Ramp(0.5, 0.8, ripple) * vec.Ramp(0.25, 0.7, breeze.Fractal(x, y, 2))
		open := material.RGB(0x304858).Mix(material.RGB(0x38545c), vec.Ramp(0.3, 0.7, depth))
		return texel{open.Scale(0.7+0.6*ripple).Mix(material.RGB(0x88a4ac), 0.6*sky), 0}
	}, nil
}
