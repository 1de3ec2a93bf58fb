package title

import (
	"cmp"
	"math"
	"slices"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// scene is a tree of bounding boxes with a shape at each leaf. Rays here are
// long and nearly level, so they march only inside the boxes that they cross.
type scene struct {
	shape  sdf.Shape
	bounds vec.Box
	halves []*scene
}

func newScene(shapes []sdf.Shape) *scene {
	s := &scene{shape: sdf.Union(shapes...)}
	s.bounds = s.shape.Bounds().Grow(0.02)
	if len(shapes) > 1 {
		axis := vec.V{X: 1}
		if size := s.bounds.Size(); size.Y > 3*size.X {
			axis = vec.V{Y: 1}
		}
		slices.SortStableFunc(shapes, func(a, b sdf.Shape) int {
			return cmp.Compare(a.Bounds().Centre().Dot(axis), b.Bounds().Centre().Dot(axis))
		})
		s.halves = []*scene{newScene(shapes[:len(shapes)/2]), newScene(shapes[len(shapes)/2:])}
	}
	return s
}

// trace returns how far a ray gets, up to limit, and the shape that stops it, if any.
func (s *scene) trace(origin, dir vec.V, limit float64) (float64, *sdf.Shape) {
	at, leave := s.bounds.Span(origin, dir)
	if leave = min(leave, limit); at > leave {
		return limit, nil
	}
	var struck *sdf.Shape
	for _, half := range s.halves {
		if reach, shape := half.trace(origin, dir, limit); shape != nil {
			limit, struck = reach, shape
		}
	}
	for reach := 0.5; s.halves == nil && at <= leave; {
		pixel := (origin.Y + at) / focalLength
		d := s.shape.Distance(origin.Along(dir, at), reach)
		if d < 0.1*pixel {
			return at, &s.shape
		}
		at, reach = at+max(d, 0.3*pixel), max(2*d, 0.1)
	}
	return limit, struck
}

// see returns the light that reaches the eye from a direction.
func (s *scene) see(dir vec.V) vec.V {
	const horizon = 3000.0
	limit := horizon
	if dir.Z < 0 {
		limit = min(limit, -eyeHeight/dir.Z)
	}
	distance, shape := s.trace(eye(), dir, limit)
	if distance == horizon {
		return sky(dir)
	}
	p := eye().Along(dir, distance)
	surface, normal, bumped := look(shape, p, distance/focalLength)
	return hazed(s.shade(surface, p.Along(normal, 0.01+distance/focalLength), normal, bumped, dir), dir, distance).
		Add(fireGlow(dir, distance))
}

// look returns the surface of a shape at p, or of the ground if shape is nil,
// with its normal before and after the bump.
func look(shape *sdf.Shape, p vec.V, pixel float64) (surface material.Surface, normal, bumped vec.V) {
	paint, local := material.Material(ground), sdf.Probe{P: p, N: vec.V{Z: 1}, U: vec.V{X: 1}, V: vec.V{Y: 1}}
	probe := local
	if shape != nil {
		for _, corner := range [...]vec.V{{X: 1, Y: -1, Z: -1}, {X: -1, Y: -1, Z: 1}, {X: -1, Y: 1, Z: -1}, {X: 1, Y: 1, Z: 1}} {
			normal = normal.Along(corner, shape.Distance(p.Along(corner, 0.3*pixel), 3*pixel))
		}
		frame := vec.Aim(normal, vec.New(0.36, 0.48, 0.8))
		probe = sdf.Probe{P: p, N: frame.Z, U: frame.X, V: frame.Y}
		paint, local = shape.Look(probe)
	}
	at := material.Point{P: local.P, N: local.N, World: p, WorldN: probe.N}
	surface = paint(at)
	slope := func(tangent vec.V) float64 {
		at.P = local.P.Along(tangent, pixel)
		return vec.Clamp((paint(at).Height-surface.Height)/pixel, -1, 1)
	}
	return surface, probe.N, probe.N.Along(probe.U, -slope(local.U)).Along(probe.V, -slope(local.V)).Unit()
}

func (s *scene) shade(surface material.Surface, p, normal, bumped, view vec.V) vec.V {
	open := 1.0
	for _, out := range [...]float64{0.15, 0.6} {
		open -= 0.45 * vec.Clamp(1-s.shape.Distance(p.Along(normal, out), out)/out, 0, 1)
	}
	light := vec.New(0.075, 0.062, 0.07).Mix(vec.New(0.14, 0.135, 0.18), 0.5+0.5*bumped.Z).
		Along(vec.New(0.5, 0.18, 0.07), vec.Ramp(-0.45, 0.9, bumped.Y)).Scale(open)
	grazing := math.Pow(1+min(view.Dot(bumped), 0), 4)
	mirrored := view.Along(bumped, -2*view.Dot(bumped))
	shine := air(mirrored).Scale(surface.Gloss * (0.06 + 0.7*grazing) * open * vec.Ramp(-0.2, 0, mirrored.Z))
	if facing := bumped.Dot(sunlight()); facing > 0 && normal.Dot(sunlight()) > -0.05 {
		if _, blocker := s.trace(p, sunlight(), 90); blocker == nil {
			light = light.Along(vec.New(5.2, 2.1, 0.6), facing)
			shine = shine.Scale(1.6)
		} else {
			shine = shine.Scale(0.3)
		}
	}
	return surface.Color.Mul(light.Add(s.firelight(p, bumped))).Add(shine).Add(surface.Glow)
}

func (s *scene) firelight(p, normal vec.V) vec.V {
	const reach, flameRadius = 11, 0.5
	toFire := fire().Sub(p)
	distance, dir := toFire.Len(), toFire.Unit()
	if distance > reach || normal.Dot(dir) <= 0 {
		return vec.V{}
	}
	if _, blocker := s.trace(p, dir, distance-flameRadius); blocker != nil {
		return vec.V{}
	}
	return vec.New(11, 3.8, 0.8).Scale(normal.Dot(dir) * vec.Ramp(reach, reach/3, distance) / (0.8 + distance*distance))
}
