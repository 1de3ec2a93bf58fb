package walls

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// named lists openings that a style models for itself.
func named(names ...string) []opening {
	openings := make([]opening, len(names))
	for i, name := range names {
		openings[i].name = name
	}
	return openings
}

// slab is a plain wall centred on its line.
func slab(half, top float64) func(left, right float64) sdf.Shape {
	return func(left, right float64) sdf.Shape {
		return sdf.Block(vec.New(left, -half, -0.1), vec.New(right, half, top), 0.015)
	}
}

// stretch holds everything between two points of a wall.
func stretch(left, right float64) sdf.Shape {
	return sdf.Block(vec.New(left, -2, -1), vec.New(right, 2, 5), 0)
}

// dice gives the same rolls whenever it is asked, each from 0 to 1.
type dice int

func (d dice) roll(k int) float64 { return noise.Hash(int(d), k, 77) }

func (d dice) between(k int, low, high float64) float64 { return vec.Mix(low, high, d.roll(k)) }

// sub returns the dice for one of several parts.
func (d dice) sub(n int) dice { return d*61 + dice(n) + 1 }

// bay is one hex of a wall.
type bay struct {
	dice       // the same for each hex of its phase and axis
	hex, phase int
	// cleared is set for the three hexes of an opening, which carry no ornament.
	cleared bool
}

// bays models each hex about its own node, and sets them in a line.
func (w wall) bays(from, to int, model func(b bay) sdf.Shape) sdf.Shape {
	var parts []sdf.Shape
	for hex := from; hex <= to; hex++ {
		phase := noise.Wrap(hex+w.phase, phases)
		b := bay{dice(1 + phase + phases*w.axis.index), hex, phase, w.opening.name != "" && hex >= -1 && hex <= 1}
		parts = append(parts, model(b).Move(float64(hex)*w.axis.step, 0, 0))
	}
	return sdf.Union(parts...)
}

// coil rolls the wall into a ring, so that noise taken there repeats with its phases.
func (w wall) coil(p vec.V) vec.V {
	radius := phases * w.axis.step / (2 * math.Pi)
	sin, cos := math.Sincos((p.X + float64(w.phase)*w.axis.step) / radius)
	radius -= 0.8 * (p.Y + halfThickness)
	return vec.New(radius*cos+float64(9*w.axis.index), radius*sin, p.Z)
}

// repeating makes a material repeat with the wall's phases.
func (w wall) repeating(m material.Material) material.Material {
	return func(at material.Point) material.Surface {
		at.P = w.coil(at.P)
		return m(at)
	}
}

// raggedArch is a hole that people can walk through, torn differently for each seed.
func raggedArch(halfWidth, top, tear float64, seed int) sdf.Shape {
	bounds := vec.Box{Min: vec.New(-1.28, -2, -1), Max: vec.New(1.28, 2, top+tear)}
	return sdf.Custom(bounds, func(p vec.V) float64 {
		torn := 2 * tear * (noise.Fractal(p.Scale(2.6).Add(vec.All(float64(5*seed))), 2) - 0.5)
		return 0.6 * (vec.Hypot(p.X, max(0, p.Z-top+halfWidth)) - halfWidth + torn)
	})
}

// stones scatters lumps beside the path through an opening.
func stones(d dice, count int, size float64) sdf.Shape {
	parts := make([]sdf.Shape, count)
	for n := range parts {
		stone := d.sub(n)
		x := stone.between(0, -0.95, 0.95)
		radius := size * stone.between(1, 0.5, 1) * (0.4 + vec.Ramp(0.3, 0.8, math.Abs(x)))
		parts[n] = crag(stone, vec.New(radius*1.2, radius, radius*0.8)).Move(x, stone.between(2, -0.65, 0.4), radius*0.4)
	}
	return sdf.Union(parts...)
}

// board is a plank from a to b, lying flat against the wall at a's depth.
func board(a, b vec.V, halfWidth float64, color uint32, seed int) sdf.Shape {
	span := b.Sub(a)
	return sdf.Box(halfWidth, 0.028, span.Len()/2, 0.008).Paint(upright(color, seed)).
		RotY(math.Atan2(span.X, span.Z) * 180 / math.Pi).At(a.Mix(b, 0.5))
}

// pole is a round timber from a to b.
func pole(a, b vec.V, radius float64, color uint32, seed int) sdf.Shape {
	span := b.Sub(a)
	return sdf.Cylinder(radius, span.Len()/2, 0.02).Paint(upright(color, seed)).
		Place(vec.Aim(span.Unit(), vec.New(1, 0.3, 0.2)), a.Mix(b, 0.5))
}

func iron() material.Material { return material.RustedPaint(material.RGB(0x33312e), 0.55) }
