package ui

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// floor is the depth at which everything raised starts.
const floor = -12

// A profile is a flat figure: the distance to its edge, negative inside.
type profile struct {
	bounds vec.Box
	edge   func(x, y float64) float64
}

func oblong(left, top, right, bottom, round float64) profile {
	bounds := vec.Box{Min: vec.New(left, top, 0), Max: vec.New(right, bottom, 0)}
	centre, half := bounds.Centre(), bounds.Size().Scale(0.5)
	return profile{bounds, func(x, y float64) float64 {
		dx, dy := math.Abs(x-centre.X)-half.X+round, math.Abs(y-centre.Y)-half.Y+round
		return vec.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - round
	}}
}

func disc(x, y, radius float64) profile {
	return oblong(x-radius, y-radius, x+radius, y+radius, radius)
}

func polygon(points sdf.Outline) profile {
	const deep = 1e3
	prism := sdf.Extrude(points, deep, 0)
	b := prism.Bounds()
	return profile{
		vec.Box{Min: vec.New(b.Min.X, b.Min.Z, 0), Max: vec.New(b.Max.X, b.Max.Z, 0)},
		func(x, y float64) float64 { return prism.Distance(vec.New(x, 0, y), deep) },
	}
}

// arc lists points of a circle, clockwise on the screen from the right.
func arc(x, y, radius, from, to float64, steps int) sdf.Outline {
	points := make(sdf.Outline, steps+1)
	for i := range points {
		p := around(radius, vec.Mix(from, to, float64(i)/float64(steps)), 0)
		points[i] = [2]float64{x + p.X, y + p.Y}
	}
	return points
}

func around(radius, degrees, z float64) vec.V { return vec.RotZ(degrees).Apply(vec.New(radius, 0, z)) }

func (p profile) without(hole profile) profile {
	return profile{p.bounds, func(x, y float64) float64 { return max(p.edge(x, y), -hole.edge(x, y)) }}
}

func (p profile) inset(by float64) profile {
	return profile{p.bounds.Grow(-by), func(x, y float64) float64 { return p.edge(x, y) + by }}
}

// rim keeps a band of the given width inside the edge.
func (p profile) rim(width float64) profile { return p.without(p.inset(width)) }

// raised stands the profile up to a height, with its top edge chamfered.
func (p profile) raised(top, bevel float64) sdf.Shape {
	bounds := p.bounds
	bounds.Min.Z, bounds.Max.Z = floor, top
	return sdf.Custom(bounds, func(at vec.V) float64 {
		side, up := p.edge(at.X, at.Y), at.Z-top
		return max(side, up, (side+up+bevel)/math.Sqrt2, floor-at.Z)
	})
}

func rivet(x, y, z float64) sdf.Shape { return sdf.Ellipsoid(2.3, 2.3, 1.9).Move(x, y, z) }

func screw(x, y, z, radius float64) sdf.Shape {
	slot := sdf.Box(radius+1, 0.55, 1, 0).RotZ(x*37+y*11+40).Move(0, 0, 1.5).Paint(soot())
	return sdf.Ellipsoid(radius, radius, 1.7).Cut(slot).Move(x, y, z).Paint(bareSteel())
}

func nut(x, y, top, radius float64) sdf.Shape {
	turn := x*13 + y*7
	return sdf.Union(polygon(arc(x, y, radius, turn, turn+300, 5)).raised(top, 0.8), sdf.Sphere(radius*0.45).Move(x, y, top))
}

// cornerScrews fastens a plate that reaches from the origin to (width, height).
func cornerScrews(width, height, inset, z float64) sdf.Shape {
	const radius = 2.3
	return sdf.Union(screw(inset, inset, z, radius), screw(width-inset, inset, z, radius),
		screw(inset, height-inset, z, radius), screw(width-inset, height-inset, z, radius))
}
