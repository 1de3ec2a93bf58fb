// Package splat draws figures made of rigid parts, many times faster than
// marching rays through them.
//
// Each part is baked once into a Cloud of coloured points. A frame only moves
// the clouds and sorts their points by depth, from the camera and from the sun.
package splat

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Spacing is the widest gap between points that leaves no holes in a picture.
const Spacing = 0.0105

const (
	bumpStep = 0.0125
	// occlusionReach is short: limbs lie so close together that the reach that
	// suits buildings would blacken them.
	occlusionReach = 0.2
)

// Point is a place on a surface, and its normal.
type Point struct{ P, N vec.V }

// Finish is how a point takes the light.
type Finish struct {
	material.Surface
	Tilt vec.V   // what the bump adds to the normal
	Sky  float64 // how open the point is to the sky, 0..1
}

// Cloud is a surface as points, each with the finish of the same index.
type Cloud struct {
	Points   []Point
	Finishes []Finish
}

// Part is a cloud in its place. Axes may shrink it, but stretch it very little.
type Part struct {
	Cloud
	Axes   vec.Rotation
	Origin vec.V
}

// Bake covers a painted shape with points.
func Bake(shape sdf.Shape) Cloud {
	var c Cloud
	if !shape.Empty() {
		size := shape.Bounds().Size()
		c.cover(&shape, shape.Bounds().Centre(), int(math.Ceil(math.Log2(max(size.X, size.Y, size.Z)/Spacing+2))))
	}
	return c
}

// cover adds the surface within a cube that is Spacing doubled level times.
func (c *Cloud) cover(shape *sdf.Shape, centre vec.V, level int) {
	side := Spacing * float64(int(1)<<level)
	d := shape.Distance(centre, 2*side)
	switch {
	case level == 0 && math.Abs(d) < 0.55*side:
		c.add(shape, centre, d)
	case level > 0 && math.Abs(d) < side:
		for _, corner := range vec.Around(vec.All(side / 4)).Corners() {
			c.cover(shape, centre.Add(corner), level-1)
		}
	}
}

func (c *Cloud) add(shape *sdf.Shape, near vec.V, distance float64) {
	var n vec.V
	for _, corner := range [...]vec.V{{X: 1, Y: -1, Z: -1}, {X: -1, Y: -1, Z: 1}, {X: -1, Y: 1, Z: -1}, {X: 1, Y: 1, Z: 1}} {
		n = n.Along(corner, shape.Distance(near.Along(corner, 0.003), 0.03))
	}
	n = n.Unit()
	p, frame := near.Along(n, -distance), vec.Aim(n, vec.New(0.36, 0.48, 0.8))
	paint, local := shape.Look(sdf.Probe{P: p, N: n, U: frame.X, V: frame.Y})
	at := material.Point{P: local.P, N: local.N, World: p, WorldN: n}
	finish := Finish{Surface: paint(at), Sky: 1}
	slope := func(tangent vec.V) float64 {
		at.P = local.P.Along(tangent, bumpStep)
		return vec.Clamp((paint(at).Height-finish.Height)/bumpStep, -1.5, 1.5)
	}
	if finish.Height != 0 {
		finish.Tilt = frame.X.Scale(-slope(local.U)).Along(frame.Y, -slope(local.V))
	}
	for _, out := range [...]float64{0.15 * occlusionReach, 0.45 * occlusionReach} {
		finish.Sky -= 0.3 * vec.Clamp(1-shape.Distance(p.Along(n, out), out)/out, 0, 1)
	}
	c.Points, c.Finishes = append(c.Points, Point{p, n}), append(c.Finishes, finish)
}
