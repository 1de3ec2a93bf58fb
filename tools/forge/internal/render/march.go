package render

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const maxSteps = 400

// tracer follows rays through one model.
type tracer struct {
	Options
	model  sdf.Shape
	bounds vec.Box
}

// hit returns the first point of the model on a ray.
func (t *tracer) hit(origin, dir vec.V) (vec.V, bool) {
	at, leave := t.bounds.Span(origin, dir)
	if t.Ground != NoGround && dir.Z < 0 {
		leave = min(leave, -origin.Z/dir.Z)
	}
	// The reach doubles through empty space and shrinks near a surface, where
	// a short one leaves most parts unevaluated.
	reach := 0.0
	for step := 0; at <= leave; step++ {
		p := origin.Along(dir, at)
		pixel := t.Camera.PixelSize(p)
		d := t.model.Distance(p, max(reach, 3*pixel))
		if d < 0.04*pixel || step == maxSteps {
			return p.Along(dir, d), true
		}
		at += max(d, 0.1*pixel)
		reach = 1.6 * d
	}
	return vec.V{}, false
}

func (t *tracer) normal(p vec.V, pixel float64) vec.V {
	var n vec.V
	for _, corner := range [...]vec.V{{X: 1, Y: -1, Z: -1}, {X: -1, Y: -1, Z: 1}, {X: -1, Y: 1, Z: -1}, {X: 1, Y: 1, Z: 1}} {
		n = n.Along(corner, t.model.Distance(p.Along(corner, 0.12*pixel), pixel))
	}
	return n.Unit()
}

// sunlight returns how much of the sun p sees, and the point that hides the most.
func (t *tracer) sunlight(p vec.V, pixel float64) (float64, vec.V) {
	at, leave := t.bounds.Grow(4*pixel).Span(p, t.Light.SunDir)
	at = max(at, 0.6*pixel)
	open, caster, reach := 1.0, p, 0.0
	for step := 0; at <= leave && step < maxSteps; step++ {
		q := p.Along(t.Light.SunDir, at)
		edge := at * t.Light.Softness
		d := t.model.Distance(q, max(reach, edge, 2*pixel))
		if d < open*edge {
			open, caster = d/edge, q
			if open < 0.03 {
				return 0, caster
			}
		}
		at += max(d, 0.5*pixel)
		reach = 1.6 * d
	}
	return vec.Ramp(0, 1, open), caster
}

// skylight estimates how open the surroundings of p are.
func (t *tracer) skylight(p, n vec.V) float64 {
	closed := 0.0
	for _, part := range [...]float64{0.15, 0.45, 1} {
		out := part * t.Light.Occlusion
		q := p.Along(n, out)
		d := t.model.Distance(q, out)
		if t.Ground != NoGround {
			d = min(d, q.Z+0.4*out)
		}
		closed += vec.Clamp(1-d/out, 0, 1)
	}
	return max(1-0.42*closed, 0.1)
}

// shade returns the sample for a point of the model seen along view.
func (t *tracer) shade(p, view vec.V) Sample {
	pixel := t.Camera.PixelSize(p)
	n := t.normal(p, pixel)
	surface, bumped := t.surface(p, n, pixel)
	if surface.Index != 0 {
		return Sample{Solid: true, Index: surface.Index, Color: surface.Color}
	}
	reach := Exposure{Sky: t.skylight(p, n)}
	if n.Dot(t.Light.SunDir) > 0 {
		reach.Sun, _ = t.sunlight(p.Along(n, 0.4*pixel), pixel)
	}
	color := t.Light.Shade(surface, bumped, view, reach)
	if t.Haze != nil {
		color = t.Haze(color, p)
	}
	return Sample{Solid: true, Color: color}
}

// surface evaluates the material at p and tilts the normal by its bump.
func (t *tracer) surface(p, n vec.V, pixel float64) (material.Surface, vec.V) {
	frame := vec.Aim(n, vec.New(0.36, 0.48, 0.8))
	paint, local := t.model.Look(sdf.Probe{P: p, N: n, U: frame.X, V: frame.Y})
	if paint == nil {
		return material.Surface{Color: vec.All(0.3)}, n
	}
	at := material.Point{P: local.P, N: local.N, World: p, WorldN: n}
	s := paint(at)
	if s.Height == 0 {
		return s, n
	}
	step := 0.4 * pixel
	slope := func(tangent vec.V) float64 {
		at.P = local.P.Along(tangent, step)
		return vec.Clamp((paint(at).Height-s.Height)/step, -1.5, 1.5)
	}
	return s, n.Along(frame.X, -slope(local.U)).Along(frame.Y, -slope(local.V)).Unit()
}

// groundShadow returns how dark the model makes the ground on a ray, 0..1, and
// the point that is to blame.
func (t *tracer) groundShadow(origin, dir vec.V) (float64, vec.V) {
	if dir.Z >= 0 {
		return 0, vec.V{}
	}
	p := origin.Along(dir, -origin.Z/dir.Z)
	sun, caster := t.sunlight(p, t.Camera.PixelSize(p))
	near := t.Light.Occlusion * 0.7
	contact := 1 - max(t.model.Distance(p.Add(vec.V{Z: 0.2 * near}), near), 0)/near
	if sun > 0.7 {
		caster = p
	}
	return 1 - (1-0.42*(1-sun))*(1-0.45*contact*contact), caster
}
