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
	grit, bend := grain(plane, 0.42), wander(plane, 0.36, 0.13)
	baked, tone, lumps := plane.Layer(2.6, 2.6, 1), plane.Layer(1.5, 1.5, 2), plane.Layer(0.5, 0.42, 3)
	plates, flakes, gape := plane.Layer(0.72, 0.64, 4), plane.Layer(0.32, 0.27, 5), plane.Layer(0.6, 0.6, 6)
	clods := plane.Layer(0.23, 0.19, 9)
	surface := func(x, y float64) texel {
		lump, crust, open := lumps.Fractal(x, y, 4), baked.Fractal(x, y, 5), gape.Value(x, y)
		clay, clod := vec.Ramp(0.46, 0.55, crust), clods.Cells(x, y)
		rough := vec.Ramp(0.55, 0.15, clod.Near) * vec.Ramp(0.9, 1.3, clod.ID+open*0.7) * (1 - clay)
		t := texel{
			color: material.RGB(0x6b573f).Mix(material.RGB(0x7d664a), vec.Ramp(0.25, 0.75, tone.Fractal(x, y, 4))).
				Mix(material.RGB(0x887356), 0.45*clay).Scale(0.76 + 0.48*lump + 0.16*rough),
			height: lump*vec.Mix(0.2, 0.07, clay) + 0.035*rough + 0.03*clay,
		}
		if clay > 0 {
			u, v := bend(x, y)
			plate, flake := plates.Cells(u, v), flakes.Cells(u, v)
			crack := vec.Ramp(0.03+0.07*open, 0.01, plate.Edge) * vec.Ramp(0.1, 1, clay*(0.3+open))
			hair := vec.Ramp(0.11, 0.02, flake.Edge) * vec.Ramp(0.49, 0.6, crust) * (1 - 0.8*open)
			// The camera sees the wall of a crack's far side, and the near plate's lip above it.
			lip := vec.Ramp(0.24, 0.07, plate.Edge) * clay * (0.3 + open) * (0.35*plate.Offset.Y - plate.Offset.X)
			shade := 1 + clay*(0.2*plate.ID+0.12*flake.ID-0.16) + 0.42*lip
			t.color = t.color.Scale(shade * (1 - 0.62*crack) * (1 - 0.42*hair))
			t.height += 0.02*clay*plate.ID - 0.03*crack - 0.01*hair
		}
		t.color = t.color.Scale(grit(x, y))
		return t
	}
	loose := func(x, y float64) float64 { return 0.12 + 0.88*vec.Ramp(0.52, 0.36, baked.Fractal(x, y, 5)) }
	return surface, []litter{
		{stones(0.028, 0.06, 0xa08a66, 0x846c50, 0xa8946f, 0x92744f), 13, loose},
		{stones(0.06, 0.14, 0x9a8362, 0x886f52, 0x9c886a), 1.3, inPatches(plane.Layer(2, 2, 7))},
		{tufts(0.28, 0x9c8552), 1.3, inPatches(plane.Layer(2.4, 2.4, 8))},
		{twigs, 0.09, nil},
		{tufts(0.34, 0x5c5436), 0.55, inPatches(plane.Layer(2.4, 2.4, 8))},
		{stones(0.1, 0.19, 0x857660, 0x746048, 0x8f7f66), 0.3, loose},
	}
}

// sand is rippled by the wind, with scoured hollows between the drifts.
func sand(plane noise.Plane) (texture, []litter) {
	grit := grain(plane, 0.3)
	drifts, sway, calm := plane.Layer(2.6, 3.4, 11), plane.Layer(1.1, 1.5, 12), plane.Layer(1.7, 2.2, 13)
	scuffs := plane.Layer(0.4, 0.4, 14)
	alongX, alongY := math.Round(plane.W/0.46)/plane.W, math.Round(plane.H/1.3)/plane.H
	surface := func(x, y float64) texel {
		drift, scuff := drifts.Fractal(x, y, 3), scuffs.Fractal(x, y, 2)
		phase := vec.Fract(x*alongX - y*alongY + 2.6*sway.Fractal(x, y, 2) + 3*drift)
		ripple := min(vec.Ramp(0, 0.35, phase), vec.Ramp(1, 0.35, phase)) - 0.5
		windy := vec.Ramp(0.36, 0.62, calm.Fractal(x, y, 2))
		color := material.RGB(0x8e7a58).Mix(material.RGB(0x9e8862), vec.Ramp(0.25, 0.7, drift))
		return texel{
			color.Scale(grit(x, y) * (1 + 0.12*ripple*windy) * (0.93 + 0.14*scuff)),
			0.22*drift + 0.036*ripple*windy + 0.09*scuff*(1-windy),
		}
	}
	hollow := func(x, y float64) float64 { return vec.Ramp(0.5, 0.28, drifts.Fractal(x, y, 3)) }
	return surface, []litter{
		{stones(0.025, 0.08, 0xa08a66, 0x8a7356, 0xac9874), 6, hollow},
		{tufts(0.3, 0xa48c58), 0.4, inPatches(plane.Layer(2, 2, 15))},
	}
}

// gravel is crushed stone trodden into earth.
func gravel(plane noise.Plane) (texture, []litter) {
	grit, chips, depth := grain(plane, 0.4), plane.Layer(0.15, 0.12, 21), plane.Layer(1.5, 1.5, 22)
	thick := func(x, y float64) float64 { return 0.25 + 0.75*vec.Ramp(0.32, 0.62, depth.Fractal(x, y, 3)) }
	surface := func(x, y float64) texel {
		chip, stony := chips.Cells(x, y), thick(x, y)
		stone := material.RGB(0x746753).Scale(0.55 + 0.9*chip.ID)
		return texel{
			material.RGB(0x715d44).Mix(stone, stony*vec.Ramp(0, 0.15, chip.Edge)).Scale(grit(x, y)),
			0.025 * stony * vec.Ramp(0, 0.4, chip.Edge),
		}
	}
	return surface, []litter{
		{stones(0.03, 0.065, 0x90826b, 0x7e715c, 0x9c8d71, 0x877156), 70, thick},
		{stones(0.06, 0.12, 0x90826b, 0x7e715c, 0x9a8a70, 0x876c52), 5, thick},
		{tufts(0.22, 0x94804e), 0.4, inPatches(plane.Layer(2, 2, 23))},
	}
}
