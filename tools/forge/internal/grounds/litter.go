package grounds

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// variants is how many models are rendered of each kind of litter.
const variants = 24

// litter is one kind of small thing lying about.
type litter struct {
	model     func(roll dice) sdf.Shape
	perSquare float64
	// likely, if set, is the chance that one is kept at a point.
	likely func(x, y float64) float64
}

// dice returns the next of a fixed series of numbers between low and high.
type dice func(low, high float64) float64

func newDice(a, b int) dice {
	count := 0
	return func(low, high float64) float64 {
		count++
		return vec.Mix(low, high, noise.Hash(a, b, count))
	}
}

// strew draws litter on the pattern, from the back to the front.
func strew(pattern *sprite.Picture, block period, kinds []litter) {
	var things []*sprite.Picture
	for k, kind := range kinds {
		var pictures [variants]*sprite.Picture
		for v := range pictures {
			pictures[v] = render.Model(kind.model(newDice(k, v)), render.Options{Light: litterLight()})
		}
		roll := newDice(k, -int(block))
		for n := range int(kind.perSquare * float64(block*block)) {
			px, py := roll(0, float64(pattern.Rect.Dx())), roll(0, float64(pattern.Rect.Dy()))
			if kind.likely == nil || roll(0, 1) < kind.likely(modelAt(px, py)) {
				things = append(things, pictures[n%variants].Moved(image.Pt(int(px), int(py))))
			}
		}
	}
	slices.SortStableFunc(things, func(a, b *sprite.Picture) int { return cmp.Compare(a.Rect.Max.Y, b.Rect.Max.Y) })
	for _, thing := range things {
		stamp(pattern, block, thing)
	}
}

// litterLight keeps a pebble from becoming a dark speck.
func litterLight() render.Light {
	light := render.Daylight()
	light.Occlusion = 0.08
	light.Fill = light.Fill.Scale(1.5)
	return light
}

func stamp(pattern *sprite.Picture, block period, thing *sprite.Picture) {
	for k, pixel := range thing.Pix {
		x, y := block.wrap(thing.Rect.Min.X+k%thing.Rect.Dx(), thing.Rect.Min.Y+k/thing.Rect.Dx())
		if pixel.A < 255 {
			under := pattern.At(x, y)
			dim := func(level uint8) uint8 { return uint8(int(level) * int(255-pixel.A) / 255) }
			pixel = sprite.Solid(dim(under.R), dim(under.G), dim(under.B))
		}
		pattern.Set(x, y, pixel)
	}
}

// stones are half-buried and chipped, with radii from small to large.
func stones(small, large float64, colors ...uint32) func(dice) sdf.Shape {
	return func(roll dice) sdf.Shape {
		size := vec.Mix(small, large, roll(0, 1)*roll(0.3, 1))
		color := material.RGB(colors[int(roll(0, float64(len(colors))))]).Scale(roll(0.8, 1.2))
		chips := sdf.Box(size*0.9, size*0.7, size*0.55, 0).RotX(roll(-35, 35)).RotY(roll(-30, 30))
		return sdf.Ellipsoid(size*1.2, size*roll(0.8, 1), size*0.75).Within(chips).
			RotZ(roll(0, 360)).Move(roll(0, 0.03), 0, size*0.2).Paint(material.Concrete(color).Scaled(0.5))
	}
}

// tufts are clumps of dead grass.
func tufts(height float64, color uint32) func(dice) sdf.Shape {
	return func(roll dice) sdf.Shape {
		var blades []sdf.Shape
		tall := height * roll(0.5, 1)
		for range int(roll(6, 14)) {
			out := vec.RotZ(roll(0, 360)).X
			root := out.Scale(roll(0, 0.1))
			tip := root.Along(out, tall*roll(0.1, 0.8)).Add(vec.V{Z: tall * roll(0.4, 1)})
			straw := material.Plain(material.RGB(color).Scale(roll(0.55, 1.6)), 0)
			blades = append(blades, sdf.Capsule(root, tip, 0.016, 0.007).Paint(straw))
		}
		return sdf.Union(blades...)
	}
}

// twigs are forked, dry sticks.
func twigs(roll dice) sdf.Shape {
	length := roll(0.12, 0.3)
	knee := vec.New(0, roll(-0.06, 0.06), 0.03)
	return sdf.Union(
		sdf.Tube(0.016, vec.New(-length, 0, 0.01), knee, vec.New(length, 0, 0.01)),
		sdf.Tube(0.013, knee, vec.New(length*0.6, roll(0.08, 0.18), 0.03)),
	).RotZ(roll(0, 360)).Paint(material.Plain(material.RGB(0x5a4a39).Scale(roll(0.5, 1.6)), 0))
}

// inPatches gathers litter where a layer of noise is high.
func inPatches(layer noise.Tile) func(x, y float64) float64 {
	return func(x, y float64) float64 { return math.Max(0.08, vec.Ramp(0.48, 0.68, layer.Fractal(x, y, 2))) }
}

// straws are loose stalks that lie more or less along x.
func straws(roll dice) sdf.Shape {
	end := vec.RotZ(roll(-45, 45)).X.Scale(roll(0.15, 0.35))
	return sdf.Capsule(end, end.Scale(-1), 0.016, 0.012).Move(0, 0, 0.02).
		Paint(material.Plain(material.RGB(0x94805a).Scale(roll(0.6, 1.3)), 0))
}
