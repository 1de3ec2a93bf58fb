package grounds

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/palette"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// water is stagnant, with rafts of scum drawn out into threads.
func water(plane noise.Plane) (texture, []litter) {
	grit, swirl := grain(plane, 0.55), wander(plane, 1.5, 0.6)
	rafts, depths, froth := plane.Layer(1.0, 1.2, 111), plane.Layer(1.4, 1.4, 112), plane.Layer(0.16, 0.14, 113)
	ripples, breeze := plane.Layer(0.17, 0.7, 114), plane.Layer(1.4, 1.8, 115)
	raft := func(x, y float64) float64 {
		u, v := swirl(x, y)
		return rafts.Fractal(u, v, 4)
	}
	surface := func(x, y float64) texel {
		thick, foam := raft(x, y), froth.Value(x, y)
		ripple := ripples.Fractal(x+0.6*thick, y, 2)
		sky := vec.Ramp(0.52, 0.78, ripple) * vec.Ramp(0.3, 0.7, breeze.Fractal(x, y, 2))
		open := material.RGB(0x20281c).Mix(material.RGB(0x2b3422), vec.Ramp(0.3, 0.7, depths.Fractal(x, y, 3))).
			Scale(0.6+0.6*ripple+0.2*foam).Mix(material.RGB(0x606a54), 0.6*sky)
		scum := vec.Ramp(0.57, 0.66, thick+0.13*(foam-0.5))
		thread := vec.Ramp(0.014, 0.003, fromLine(thick, 0.085)) * vec.Ramp(0.42, 0.56, thick) * foam
		skin := material.RGB(0x4a4c2c).Mix(material.RGB(0x3e4426), vec.Ramp(0.6, 0.7, thick)).Scale(grit(x, y))
		return texel{open.Mix(skin, max(scum, 0.8*thread)), 0.014 * scum * (1 + foam)}
	}
	shallows := func(x, y float64) float64 { return vec.Ramp(0.07, 0.02, max(raft(x, y)-0.58, 0.58-raft(x, y))) }
	return surface, []litter{{bubbles, 1.1, shallows}, {glints, 0.7, inPatches(breeze)}, {twigs, 0.12, shallows}}
}

// slime keeps its colour at night and shimmers, starting at the given phase.
func slime(phase float64) material.Material {
	return func(material.Point) material.Surface { return material.Surface{Index: palette.Slime.At(phase)} }
}

// bubbles are blisters of marsh gas, each with one live spark.
func bubbles(roll dice) sdf.Shape {
	radius := roll(0.05, 0.1)
	skin := material.Plain(material.RGB(0x48542e), 0.8).Under(slime(roll(0, 1)), func(at material.Point) float64 {
		return vec.Ramp(0.85, 0.9, at.N.Z)
	})
	return sdf.Union(
		sdf.Sphere(radius).Paint(skin),
		sdf.Sphere(radius*0.55).At(vec.RotZ(roll(0, 360)).X.Scale(radius*2)).Paint(material.Plain(material.RGB(0x505a34), 0.8)),
	)
}

// glints are short dashes, level on the screen.
func glints(roll dice) sdf.Shape {
	end := vec.New(0.5, squareY/2, 0).Scale(roll(0.01, 0.05))
	return sdf.Capsule(end, end.Scale(-1), 0.022, 0.022).Paint(slime(roll(0, 1)))
}
