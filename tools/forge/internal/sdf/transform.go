package sdf

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// remap builds a shape that is s seen through a change of space.
func (s Shape) remap(bounds vec.Box, dist func(vec.V, float64) float64, into func(Probe) Probe) Shape {
	if s.Empty() {
		return s
	}
	moved := Shape{bounds: bounds, dist: dist}
	if s.look != nil {
		moved.look = func(at Probe) (material.Material, Probe) { return s.look(into(at)) }
	}
	return moved
}

// Move shifts the shape.
func (s Shape) Move(x, y, z float64) Shape { return s.At(vec.New(x, y, z)) }

// At shifts the shape's origin to a point.
func (s Shape) At(origin vec.V) Shape {
	return s.remap(vec.Box{Min: s.bounds.Min.Add(origin), Max: s.bounds.Max.Add(origin)},
		func(p vec.V, limit float64) float64 { return s.dist(p.Sub(origin), limit) },
		func(at Probe) Probe { return Probe{at.P.Sub(origin), at.N, at.U, at.V} })
}

// Place turns the shape about its origin and then shifts it: one bone of a skeleton.
func (s Shape) Place(r vec.Rotation, origin vec.V) Shape {
	half, centre := s.bounds.Size().Scale(0.5), r.Apply(s.bounds.Centre()).Add(origin)
	reach := vec.Rotation{X: r.X.Abs(), Y: r.Y.Abs(), Z: r.Z.Abs()}.Apply(half)
	return s.remap(vec.Box{Min: centre.Sub(reach), Max: centre.Add(reach)},
		func(p vec.V, limit float64) float64 { return s.dist(r.Undo(p.Sub(origin)), limit) },
		func(at Probe) Probe { return Probe{r.Undo(at.P.Sub(origin)), r.Undo(at.N), r.Undo(at.U), r.Undo(at.V)} })
}

// RotX turns +y toward +z.
func (s Shape) RotX(degrees float64) Shape { return s.Place(vec.RotX(degrees), vec.V{}) }

// RotY turns +z toward +x.
func (s Shape) RotY(degrees float64) Shape { return s.Place(vec.RotY(degrees), vec.V{}) }

// RotZ turns +x toward +y.
func (s Shape) RotZ(degrees float64) Shape { return s.Place(vec.RotZ(degrees), vec.V{}) }

// Scale resizes the shape about the origin.
func (s Shape) Scale(size float64) Shape { return s.Stretch(size, size, size) }

// Stretch resizes each axis by a positive factor. Very unequal factors render slowly.
func (s Shape) Stretch(x, y, z float64) Shape {
	factor, inverse, least := vec.New(x, y, z), vec.New(1/x, 1/y, 1/z), min(x, y, z)
	return s.remap(vec.Box{Min: s.bounds.Min.Mul(factor), Max: s.bounds.Max.Mul(factor)},
		func(p vec.V, limit float64) float64 { return s.dist(p.Mul(inverse), limit/least*1.001) * least },
		func(at Probe) Probe { return Probe{at.P.Mul(inverse), at.N.Mul(factor).Unit(), at.U, at.V} })
}

// MirrorX adds the shape's reflection across x = 0.
func (s Shape) MirrorX() Shape {
	return Union(s, s.Place(vec.Rotation{X: vec.V{X: -1}, Y: vec.V{Y: 1}, Z: vec.V{Z: 1}}, vec.V{}))
}

// MirrorY adds the shape's reflection across y = 0.
func (s Shape) MirrorY() Shape {
	return Union(s, s.Place(vec.Rotation{X: vec.V{X: 1}, Y: vec.V{Y: -1}, Z: vec.V{Z: 1}}, vec.V{}))
}

// Repeat makes count copies, each a step on from the last.
func (s Shape) Repeat(count int, step vec.V) Shape {
	copies := make([]Shape, count)
	for i := range copies {
		copies[i] = s.At(step.Scale(float64(i)))
	}
	return Union(copies...)
}

// Grow moves the surface outward, which rounds its edges.
func (s Shape) Grow(by float64) Shape {
	return Shape{s.bounds.Grow(max(by, 0)), func(p vec.V, limit float64) float64 {
		return s.dist(p, limit+by+slack) - by
	}, s.look}
}

// Shell keeps only a skin, halfThickness each side of the surface.
func (s Shape) Shell(halfThickness float64) Shape {
	return Shape{s.bounds.Grow(halfThickness), func(p vec.V, limit float64) float64 {
		return math.Abs(s.dist(p, math.Abs(limit)+halfThickness+slack)) - halfThickness
	}, s.look}
}

// Displace pushes the surface in by up to amount where field is 0 and out where
// it is 1: dents, lumps, corrugation. Keep amount times the field's frequency
// below about 0.4, or rays overshoot.
func (s Shape) Displace(amount float64, field func(p vec.V) float64) Shape {
	const caution = 0.8
	return Shape{s.bounds.Grow(amount), func(p vec.V, limit float64) float64 {
		far := max(limit, 0)/caution + amount + slack
		d := s.dist(p, far)
		if d >= far {
			return limit
		}
		return (d - amount*(2*field(p)-1)) * caution
	}, s.look}
}

// Warp bends the shape: what shows at p is what was at from(p), which must lie
// within reach of p.
func (s Shape) Warp(reach float64, from func(p vec.V) vec.V) Shape {
	const caution = 0.75
	return s.remap(s.bounds.Grow(reach),
		func(p vec.V, limit float64) float64 { return s.dist(from(p), limit/caution+slack) * caution },
		func(at Probe) Probe { return Probe{from(at.P), at.N, at.U, at.V} })
}

// slack keeps rounding from turning "limit or more" into a distance just below limit.
const slack = 1e-6
