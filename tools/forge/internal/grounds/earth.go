package grounds

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// grain returns a factor about 1 that changes with every pixel. Besides reading
// as grit, it hides the steps between the palette's colours.
func grain(plane noise.Plane, amount float64) func(x, y float64) float64 {
	specks, crumbs := plane.Layer(0.05, 0.04, 90), plane.Layer(0.14, 0.1, 91)
	return func(x, y float64) float64 {
		return 1 + amount*(1.3*specks.Value(x, y)+0.7*crumbs.Value(x, y)-1)
	}
}

// wander returns a function that moves points by up to reach, to bend straight lines.
func wander(plane noise.Plane, size, reach float64) func(x, y float64) (float64, float64) {
	a, b := plane.Layer(size, size, 92), plane.Layer(size, size, 93)
	return func(x, y float64) (float64, float64) {
		return x + 2*reach*(a.Fractal(x, y, 2)-0.5), y + 2*reach*(b.Fractal(x, y, 2)-0.5)
	}
}

// dirt is baked clay, split into plates wherever loose soil has not drifted over it.
func dirt(plane noise.Plane) (texture, []litter) {
	grit, bend := grain(plane, 0.3), wander(plane, 0.45, 0.13)
	baked, tone, lumps := plane.Layer(3, 3, 1), plane.Layer(2.1, 2.1, 2), plane.Layer(0.5, 0.42, 3)
	plates, flakes, gape := plane.Layer(0.8, 0.7, 4), plane.Layer(0.36, 0.3, 5), plane.Layer(0.7, 0.7, 6)
	surface := func(x, y float64) texel {
		lump, crust := lumps.Fractal(x, y, 3), baked.Fractal(x, y, 4)
		clay := vec.Ramp(0.42, 0.56, crust)
		t := texel{
			color: material.RGB(0x6f583e).Mix(material.RGB(0x846a4a), vec.Ramp(0.25, 0.75, tone.Fractal(x, y, 4))).
				Mix(material.RGB(0x887152), 0.4*clay).Scale(0.84 + 0.32*lump),
			height: lump * vec.Mix(0.13, 0.04, clay),
		}
		if clay > 0 {
			u, v := bend(x, y)
			plate, flake, open := plates.Cells(u, v), flakes.Cells(u, v), gape.Value(x, y)
			crack := vec.Ramp(0.03+0.05*open, 0.01, plate.Edge) * vec.Ramp(0, 0.9, clay*(0.45+open))
			hair := vec.Ramp(0.1, 0.02, flake.Edge) * vec.Ramp(0.5, 0.64, crust) * (1 - open)
			curl := vec.Ramp(0.25, 0.06, plate.Edge) * clay
			t.color = t.color.Scale((1 + clay*(0.2*plate.ID-0.1) + 0.1*curl) * (1 - 0.55*crack) * (1 - 0.4*hair))
			t.height += 0.012*curl - 0.03*crack - 0.008*hair
		}
		t.color = t.color.Scale(grit(x, y))
		return t
	}
	loose := func(x, y float64) float64 { return 0.15 + 0.85*vec.Ramp(0.52, 0.36, baked.Fractal(x, y, 4)) }
	return surface, []litter{
		{stones(0.025, 0.055, 0x8c7858, 0x6a5640, 0x968467, 0x7a6046), 11, loose},
		{stones(0.055, 0.13, 0x85745a, 0x74604a, 0x8a7c66), 1.3, inPatches(plane.Layer(2, 2, 7))},
		{tufts(0.26, 0x8c7c48), 1.3, inPatches(plane.Layer(2.4, 2.4, 8))},
		{twigs, 0.07, nil},
	}
}

// sand is rippled by the wind, with scoured hollows between the drifts.
func sand(plane noise.Plane) (texture, []litter) {
	grit := grain(plane, 0.2)
	drifts, sway, calm := plane.Layer(2.6, 3.4, 11), plane.Layer(1.1, 1.5, 12), plane.Layer(1.7, 2.2, 13)
	scuffs := plane.Layer(0.4, 0.4, 14)
	alongX, alongY := math.Round(plane.W/0.46)/plane.W, math.Round(plane.H/1.3)/plane.H
	surface := func(x, y float64) texel {
		drift, scuff := drifts.Fractal(x, y, 3), scuffs.Fractal(x, y, 2)
		phase := vec.Fract(x*alongX - y*alongY + 2.6*sway.Fractal(x, y, 2) + 3*drift)
		ripple := min(vec.Ramp(0, 0.35, phase), vec.Ramp(1, 0.35, phase)) - 0.5
		windy := vec.Ramp(0.36, 0.62, calm.Fractal(x, y, 2))
		color := material.RGB(0x876e4b).Mix(material.RGB(0x9c8259), vec.Ramp(0.25, 0.7, drift))
		return texel{
			color.Scale(grit(x, y) * (1 + 0.12*ripple*windy) * (0.93 + 0.14*scuff)),
			0.32*drift + 0.028*ripple*windy + 0.06*scuff*(1-windy),
		}
	}
	hollow := func(x, y float64) float64 { return vec.Ramp(0.5, 0.28, drifts.Fractal(x, y, 3)) }
	return surface, []litter{
		{stones(0.025, 0.08, 0x8c7858, 0x75624a, 0x9c8a6b), 6, hollow},
		{tufts(0.3, 0x94844e), 0.4, inPatches(plane.Layer(2, 2, 15))},
	}
}

// gravel is crushed stone trodden into earth.
func gravel(plane noise.Plane) (texture, []litter) {
	grit, chips, depth := grain(plane, 0.4), plane.Layer(0.15, 0.12, 21), plane.Layer(1.5, 1.5, 22)
	thick := func(x, y float64) float64 { return 0.25 + 0.75*vec.Ramp(0.32, 0.62, depth.Fractal(x, y, 3)) }
	surface := func(x, y float64) texel {
		chip, stony := chips.Cells(x, y), thick(x, y)
		stone := material.RGB(0x6f6555).Scale(0.55 + 0.9*chip.ID)
		return texel{
			material.RGB(0x715d44).Mix(stone, stony*vec.Ramp(0, 0.15, chip.Edge)).Scale(grit(x, y)),
			0.025 * stony * vec.Ramp(0, 0.4, chip.Edge),
		}
	}
	return surface, []litter{
		{stones(0.03, 0.065, 0x857a68, 0x716758, 0x94876f, 0x7e6951), 90, thick},
		{stones(0.06, 0.12, 0x857a68, 0x716758, 0x8f826c, 0x7e6048), 5, thick},
		{tufts(0.22, 0x827446), 0.4, inPatches(plane.Layer(2, 2, 23))},
	}
}
