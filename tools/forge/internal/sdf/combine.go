package sdf

import (
	"cmp"
	"math"
	"slices"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	// groupSize is how many parts a union tests one by one before it becomes a tree.
	groupSize = 5
	// lookReach is how far from a surface point its part is sought.
	lookReach = 1e3
)

// Union joins shapes with sharp creases.
func Union(shapes ...Shape) Shape {
	parts := slices.DeleteFunc(slices.Clone(shapes), Shape.Empty)
	switch {
	case len(parts) == 0:
		return Shape{}
	case len(parts) == 1:
		return parts[0]
	case len(parts) > groupSize:
		parts = halves(parts)
	}
	return Shape{boundsOf(parts), func(p vec.V, limit float64) float64 {
		for i := range parts {
			limit = parts[i].Distance(p, limit)
		}
		return limit
	}, lookAtNearest(parts)}
}

// halves splits parts in two along the axis on which they are most spread out.
func halves(parts []Shape) []Shape {
	first := parts[0].bounds.Centre()
	spread := vec.Box{Min: first, Max: first}
	for _, part := range parts {
		centre := part.bounds.Centre()
		spread = spread.Union(vec.Box{Min: centre, Max: centre})
	}
	axis, size := vec.V{Z: 1}, spread.Size()
	if size.X >= max(size.Y, size.Z) {
		axis = vec.V{X: 1}
	} else if size.Y >= size.Z {
		axis = vec.V{Y: 1}
	}
	slices.SortStableFunc(parts, func(a, b Shape) int {
		return cmp.Compare(a.bounds.Centre().Dot(axis), b.bounds.Centre().Dot(axis))
	})
	return []Shape{Union(parts[:len(parts)/2]...), Union(parts[len(parts)/2:]...)}
}

func boundsOf(parts []Shape) vec.Box {
	bounds := parts[0].bounds
	for _, part := range parts[1:] {
		bounds = bounds.Union(part.bounds)
	}
	return bounds
}

func lookAtNearest(parts []Shape) func(Probe) (material.Material, Probe) {
	if !slices.ContainsFunc(parts, func(s Shape) bool { return s.look != nil }) {
		return nil
	}
	return func(at Probe) (material.Material, Probe) {
		// Most points lie on some part, and a short reach finds it cheaply.
		for _, reach := range [...]float64{0.02, lookReach} {
			nearest := -1
			for i := range parts {
				if d := parts[i].Distance(at.P, reach); d < reach {
					nearest, reach = i, d
				}
			}
			if nearest >= 0 {
				return parts[nearest].Look(at)
			}
		}
		return nil, at
	}
}

// SmoothMin is the union of two distances, with a fillet about width across.
func SmoothMin(a, b, width float64) float64 {
	overlap := width - math.Abs(a-b)
	if b < a {
		a = b
	}
	if overlap <= 0 {
		return a
	}
	return a - overlap*overlap/(4*width)
}

// Blend joins shapes with fillets about width across: flesh, cloth, castings.
func Blend(width float64, shapes ...Shape) Shape {
	parts := slices.DeleteFunc(slices.Clone(shapes), Shape.Empty)
	if len(parts) < 2 {
		return Union(parts...)
	}
	return Shape{boundsOf(parts).Grow(width / 2), func(p vec.V, limit float64) float64 {
		d := limit + 2*width
		for i := range parts {
			if e := parts[i].Distance(p, d+width); e < d+width {
				d = SmoothMin(d, e, width)
			}
		}
		return d
	}, lookAtNearest(parts)}
}

// Cut removes the tools from the shape. A painted tool leaves its material on the cut.
func (s Shape) Cut(tools ...Shape) Shape { return s.Carve(0, tools...) }

// Carve is Cut with the edges rounded over about width.
func (s Shape) Carve(width float64, tools ...Shape) Shape {
	tool := Union(tools...)
	if s.Empty() || tool.Empty() {
		return s
	}
	cut := Shape{s.bounds, func(p vec.V, limit float64) float64 {
		d := s.dist(p, limit)
		if d >= limit {
			return d
		}
		return -SmoothMin(-d, tool.Distance(p, width-d), width)
	}, s.look}
	if tool.look != nil {
		cut.look = func(at Probe) (material.Material, Probe) {
			if -tool.Distance(at.P, lookReach) > s.Distance(at.P, lookReach) {
				if m, local := tool.look(at); m != nil {
					return m, local
				}
			}
			return s.Look(at)
		}
	}
	return cut
}

// Within keeps the part of the shape that is inside mask.
func (s Shape) Within(mask Shape) Shape {
	if s.Empty() || mask.Empty() {
		return Shape{}
	}
	bounds := vec.Box{Min: s.bounds.Min.Max(mask.bounds.Min), Max: s.bounds.Max.Min(mask.bounds.Max)}
	return Shape{bounds, func(p vec.V, limit float64) float64 {
		d := mask.dist(p, limit)
		if d >= limit {
			return d
		}
		return max(d, s.dist(p, limit))
	}, s.look}
}
