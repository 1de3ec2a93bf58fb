// Package sdf builds models from signed distance fields.
//
// Make primitives, paint them, move them and join them; every step returns a
// new Shape. The model's origin is the sprite's anchor, z is up and a unit is
// the step between hexes, 0.85 m:
//
//	drum := sdf.Cylinder(0.35, 0.55, 0.02).Move(0, 0, 0.55)
//	rib := sdf.Torus(0.35, 0.02)
//	model := sdf.Union(drum, rib.Move(0, 0, 0.4), rib.Move(0, 0, 0.75)).
//		Cut(sdf.Cylinder(0.31, 0.05, 0).Move(0, 0, 1.1)).
//		Paint(material.RustedPaint(material.RGB(0x3f6466), 0.5).Grimy(0.6))
//
// Each shape knows its bounds and Union sorts its parts into a tree, so hundreds
// of parts cost little more than ten. Blend and Displace are the dear ones.
// Parts thinner than about 0.025 units vanish between the game camera's pixels.
package sdf

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Shape is a solid. The zero Shape is empty, and the joining functions skip it.
type Shape struct {
	bounds vec.Box
	// dist is the distance when that is below limit, and otherwise any value
	// from limit up. That licence is what lets far parts go unevaluated.
	dist func(p vec.V, limit float64) float64
	// look is nil while nothing in the shape is painted.
	look func(at Probe) (material.Material, Probe)
}

// Probe is a surface point with its normal and two tangents, carried down to
// the space in which the surface was painted.
type Probe struct{ P, N, U, V vec.V }

// Custom makes a shape from a distance function, which must be negative only
// inside bounds and must not overstate the distance.
func Custom(bounds vec.Box, dist func(p vec.V) float64) Shape {
	return Shape{bounds: bounds, dist: func(p vec.V, _ float64) float64 { return dist(p) }}
}

// Empty reports whether s is the zero Shape.
func (s Shape) Empty() bool { return s.dist == nil }

// Bounds returns a box that holds the shape.
func (s Shape) Bounds() vec.Box { return s.bounds }

// Distance returns how far p is from the surface, negative inside, or limit if
// it is further than that. A small limit is faster.
func (s *Shape) Distance(p vec.V, limit float64) float64 {
	if gap := s.bounds.GapSquared(p); gap > 0 && (limit <= 0 || gap >= limit*limit) {
		return limit
	}
	if d := s.dist(p, limit); d < limit {
		return d
	}
	return limit
}

// Look returns the material at a surface point, or nil if it is unpainted, and
// the probe in that material's space.
func (s *Shape) Look(at Probe) (material.Material, Probe) {
	if s.look == nil {
		return nil, at
	}
	return s.look(at)
}

// Paint gives m to every part that has no material yet.
func (s Shape) Paint(m material.Material) Shape {
	return Shape{s.bounds, s.dist, func(at Probe) (material.Material, Probe) {
		if own, local := s.Look(at); own != nil {
			return own, local
		}
		return m, at
	}}
}
