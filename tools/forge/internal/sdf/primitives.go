package sdf

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Sphere is centred on the origin.
func Sphere(radius float64) Shape {
	return Shape{bounds: vec.Around(vec.All(radius)), dist: func(p vec.V, _ float64) float64 {
		return p.Len() - radius
	}}
}

// Ellipsoid is centred on the origin and has the three radii given.
func Ellipsoid(x, y, z float64) Shape {
	inverse := vec.New(1/x, 1/y, 1/z)
	return Shape{bounds: vec.Around(vec.New(x, y, z)), dist: func(p vec.V, _ float64) float64 {
		q := p.Mul(inverse)
		level, slope := q.Len(), q.Mul(inverse).Len()
		if slope == 0 {
			return -min(x, y, z)
		}
		return level * (level - 1) / slope
	}}
}

// Box reaches x, y and z each way from the origin; round is the radius of its edges.
func Box(x, y, z, round float64) Shape {
	half := vec.New(x, y, z)
	return Block(half.Scale(-1), half, round)
}

// Block is the box between two opposite corners.
func Block(a, b vec.V, round float64) Shape {
	bounds := vec.Box{Min: a.Min(b), Max: a.Max(b)}
	centre, core := bounds.Centre(), bounds.Size().Scale(0.5).Sub(vec.All(round))
	return Shape{bounds: bounds, dist: func(p vec.V, _ float64) float64 {
		q := p.Sub(centre).Abs().Sub(core)
		if q.X < 0 && q.Y < 0 && q.Z < 0 {
			return max(q.X, q.Y, q.Z) - round
		}
		return q.Add(q.Abs()).Len()*0.5 - round
	}}
}

// corner is the distance to a solid that is a away in one direction and b in
// another at right angles to it.
func corner(a, b float64) float64 {
	if a > 0 && b > 0 {
		return vec.Hypot(a, b)
	}
	return max(a, b)
}

// Cylinder stands along z, from -halfHeight to halfHeight, with rounded rims.
func Cylinder(radius, halfHeight, round float64) Shape {
	return Shape{bounds: vec.Around(vec.New(radius, radius, halfHeight)), dist: func(p vec.V, _ float64) float64 {
		return corner(vec.Hypot(p.X, p.Y)-radius+round, math.Abs(p.Z)-halfHeight+round) - round
	}}
}

// Rod is a cylinder with flat ends from a to b.
func Rod(a, b vec.V, radius float64) Shape {
	axis := b.Sub(a)
	return Cylinder(radius, axis.Len()/2, 0).Place(vec.Aim(axis, vec.V{X: 1}), a.Mix(b, 0.5))
}

// Capsule runs from a ball at a to a ball at b, tapering between their radii.
func Capsule(a, b vec.V, radiusA, radiusB float64) Shape {
	length := b.Sub(a).Len()
	axis, taper := b.Sub(a).Unit(), (radiusB-radiusA)/max(length, 1e-9)
	bounds := vec.Box{Min: a, Max: a}.Grow(radiusA).Union(vec.Box{Min: b, Max: b}.Grow(radiusB))
	return Shape{bounds: bounds, dist: func(p vec.V, _ float64) float64 {
		p = p.Sub(a)
		t := vec.Clamp(p.Dot(axis), 0, length)
		return p.Along(axis, -t).Len() - radiusA - taper*t
	}}
}

// Tube joins the points with capsules: pipes, wires, branches.
func Tube(radius float64, points ...vec.V) Shape {
	var parts []Shape
	for i := 1; i < len(points); i++ {
		parts = append(parts, Capsule(points[i-1], points[i], radius, radius))
	}
	return Union(parts...)
}

// Torus is a ring round the z axis.
func Torus(radius, tubeRadius float64) Shape {
	outer := radius + tubeRadius
	return Shape{bounds: vec.Around(vec.New(outer, outer, tubeRadius)), dist: func(p vec.V, _ float64) float64 {
		return vec.Hypot(vec.Hypot(p.X, p.Y)-radius, p.Z) - tubeRadius
	}}
}

// Outline is a closed polygon.
type Outline [][2]float64

// Extrude reads the outline as (x, z) and gives it halfDepth each way along y.
// Round grows it by that much all over.
func Extrude(outline Outline, halfDepth, round float64) Shape {
	bounds := outline.bounds()
	bounds.Min.Y, bounds.Max.Y = -halfDepth, halfDepth
	return Shape{bounds: bounds.Grow(round), dist: func(p vec.V, _ float64) float64 {
		return corner(outline.distance(p.X, p.Z), math.Abs(p.Y)-halfDepth) - round
	}}
}

// Lathe reads the outline as (radius, z) and spins it round the z axis.
func Lathe(outline Outline, round float64) Shape {
	bounds := outline.bounds()
	radius := bounds.Max.X
	bounds.Min.X, bounds.Min.Y, bounds.Max.Y = -radius, -radius, radius
	return Shape{bounds: bounds.Grow(round), dist: func(p vec.V, _ float64) float64 {
		return outline.distance(vec.Hypot(p.X, p.Y), p.Z) - round
	}}
}

func (o Outline) bounds() vec.Box {
	box := vec.Box{Min: vec.All(math.Inf(1)), Max: vec.All(math.Inf(-1))}
	for _, point := range o {
		p := vec.V{X: point[0], Z: point[1]}
		box = box.Union(vec.Box{Min: p, Max: p})
	}
	return box
}

func (o Outline) distance(x, y float64) float64 {
	nearest, sign := math.Inf(1), 1.0
	a := o[len(o)-1]
	for _, b := range o {
		edgeX, edgeY, toX, toY := b[0]-a[0], b[1]-a[1], x-a[0], y-a[1]
		t := vec.Clamp((toX*edgeX+toY*edgeY)/(edgeX*edgeX+edgeY*edgeY+1e-18), 0, 1)
		dx, dy := toX-edgeX*t, toY-edgeY*t
		nearest = min(nearest, dx*dx+dy*dy)
		if (a[1] > y) != (b[1] > y) && toX < edgeX*toY/edgeY {
			sign = -sign
		}
		a = b
	}
	return sign * math.Sqrt(nearest)
}
