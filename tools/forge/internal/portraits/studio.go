package portraits

import (
	"image"
	"math"
	"sync"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	cameraDistance = 110
	// stageRadius holds every model.
	stageRadius = 24
)

type lamp struct {
	toward, color vec.V
	// hardness narrows the edge of its shadows.
	hardness float64
}

type studio struct {
	sitter
	shape sdf.Shape
	lamps []lamp
	// side is +1 or -1: the way the sitter turns.
	side float64
}

// photograph renders a square picture of the sitter.
func photograph(who sitter, pixels int) *sprite.Picture {
	side := math.Copysign(1, who.turn)
	s := studio{who, who.model(), []lamp{
		{vec.New(0.6, 0.66*side, 0.48).Unit(), vec.New(2.3, 1.9, 1.45), 5},
		{vec.New(-0.62, -0.75*side, 0.25).Unit(), vec.New(1.5, 2.7, 3.8), 6},
	}, side}
	picture := sprite.NewPicture(image.Rect(0, 0, pixels, pixels))
	var rows sync.WaitGroup
	for y := range pixels {
		rows.Go(func() {
			for x := range pixels {
				picture.Set(x, y, s.pixel(x, y, float64(pixels)))
			}
		})
	}
	rows.Wait()
	return picture
}

func (s *studio) pixel(x, y int, pixels float64) sprite.Pixel {
	const samples = 13
	var sum vec.V
	for i := range samples {
		u := (float64(x)+(float64(i)+0.5)/samples)/pixels - 0.5
		v := 0.5 - (float64(y)+(float64(i*5%samples)+0.5)/samples)/pixels
		light := s.see(u, v).Scale(1 - 0.65*vec.Ramp(0.3, 0.75, vec.Hypot(u, v-0.05)))
		light = light.Mix(vec.All(light.Dot(vec.New(0.3, 0.6, 0.1))), 0.12)
		sum = sum.Along(vec.New(rollOff(light.X), rollOff(light.Y), rollOff(light.Z)), 1.0/samples)
	}
	shown, grain := material.Display(sum), 4*(noise.Hash(x, y, 0)-0.5)
	level := func(v float64) uint8 { return uint8(vec.Clamp(255*v+grain, 0, 255)) }
	return sprite.Solid(level(shown.X), level(shown.Y), level(shown.Z))
}

func rollOff(light float64) float64 { return 1 - math.Exp(-1.15*light) }

// see returns the light at a place in the picture, which reaches 0.5 each way from its middle.
func (s *studio) see(u, v float64) vec.V {
	eye := vec.New(cameraDistance, 0, s.centre+2)
	dir := vec.New(4, u*s.span+1.2*s.side, s.centre+v*s.span).Sub(eye).Unit()
	for t := float64(cameraDistance - stageRadius); t < cameraDistance+stageRadius; {
		p := eye.Along(dir, t)
		d := s.shape.Distance(p, 3)
		if d < 0.012 {
			return s.shade(p, dir)
		}
		t += 0.7 * d
	}
	return s.background(u*s.side, v)
}

// background is a stained wall of boards, far out of focus, with a pool of light behind the head.
func (s *studio) background(u, v float64) vec.V {
	seed := 90 * s.backdrop.X
	boards := noise.Value(vec.New(u*11+v, v*0.8, seed))
	stains := noise.Fractal(vec.New(u*4, v*4, seed), 2)
	pool := 0.25 + bell(vec.Hypot(u-0.3, v+0.02)/0.5)
	return s.backdrop.Scale(0.6 * pool * (0.15 + 1.3*boards) * (0.1 + 3*stains*stains))
}

func (s *studio) normal(p vec.V) vec.V {
	var n vec.V
	for _, corner := range [...]vec.V{{X: 1, Y: -1, Z: -1}, {X: -1, Y: -1, Z: 1}, {X: -1, Y: 1, Z: -1}, {X: 1, Y: 1, Z: 1}} {
		n = n.Along(corner, s.shape.Distance(p.Along(corner, 0.02), 1))
	}
	return n.Unit()
}

// surface returns the material at p, and the normal n bent by its bumps.
func (s *studio) surface(p, n vec.V) (material.Surface, vec.V) {
	const step = 0.04
	frame := vec.Aim(n, vec.V{Z: 1})
	paint, local := s.shape.Look(sdf.Probe{P: p, N: n, U: frame.X, V: frame.Y})
	at := func(p vec.V) material.Surface { return paint(material.Point{P: p, N: local.N}) }
	here := at(local.P)
	if here.Height == 0 {
		return here, n
	}
	slope := func(along vec.V) float64 { return (at(local.P.Along(along, step)).Height - here.Height) / step }
	return here, n.Along(frame.X, -slope(local.U)).Along(frame.Y, -slope(local.V)).Unit()
}

func (s *studio) shade(p, dir vec.V) vec.V {
	smooth := s.normal(p)
	surface, n := s.surface(p, smooth)
	open := s.openness(p, smooth)
	fill := max(n.Dot(vec.New(0.85, -0.45*s.side, 0.25)), 0)
	diffuse := vec.New(0.05, 0.058, 0.07).Along(vec.New(0.17, 0.155, 0.155), fill*fill).
		Along(vec.New(0.12, 0.06, 0.03), max(-n.Z, 0)).Scale(open)
	diffuse = diffuse.Along(vec.New(0.8, 0.7, 0.58), s.reflector*(0.4+0.6*open)*max(n.Dot(vec.New(0.85, 0.5*s.side, -0.15)), 0))
	var shine vec.V
	for _, l := range s.lamps {
		facing := n.Dot(l.toward)
		if facing < -0.15 {
			continue
		}
		lit := s.reach(p.Along(smooth, 0.12), l)
		// Red carries furthest into a shadow, as it does through skin.
		spread := vec.New(lit*(1.3-0.3*lit)*max(facing+0.15, 0)/1.15, lit*max(facing+0.04, 0), lit*max(facing, 0))
		diffuse = diffuse.Along(l.color.Mul(spread), 0.5+0.5*open)
		g := surface.Gloss
		highlight := math.Pow(max(n.Dot(l.toward.Sub(dir).Unit()), 0), 6+160*g*g)
		shine = shine.Along(l.color, lit*highlight*vec.Ramp(0, 0.3, facing)*(0.015+0.75*g*g))
	}
	shine = shine.Mul(vec.All(1).Mix(surface.Color.Scale(7), surface.Metal))
	// The lamps are aimed at the face, and the chest falls away into the dark.
	return surface.Color.Mul(diffuse).Add(shine).Scale(1 - 0.55*vec.Ramp(-9, -21, p.Z)).Add(surface.Glow)
}

// reach is how much of a lamp's light gets to p.
func (s *studio) reach(p vec.V, l lamp) float64 {
	lit := 1.0
	for t := 0.15; t < stageRadius && lit > 0.02; {
		d := s.shape.Distance(p.Along(l.toward, t), 4)
		lit = min(lit, l.hardness*d/t)
		t += max(0.85*d, 0.15)
	}
	return vec.Ramp(0.02, 1, lit)
}

// openness is 1 on an exposed surface and less in a hollow.
func (s *studio) openness(p, n vec.V) float64 {
	shut := 0.0
	for _, away := range [...]float64{0.3, 0.7, 1.5, 3} {
		shut += 1 - s.shape.Distance(p.Along(n, away), away)/away
	}
	return vec.Clamp(1-0.36*shut, 0.08, 1)
}
