package walls

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	fenceHeight = 2.08
	meshTop     = 1.62
	wireRadius  = 0.0125
	postSpacing = 4 // hexes
)

func fenceStyle() style {
	return style{
		name: "fence", openings: named(doorwayName, breachName), bulge: 2,
		build: wall.fence, pier: style.strainingPost, least: func(_, _ float64) sdf.Shape { return sdf.Shape{} },
	}
}

func galvanised(wear float64) material.Material {
	return material.RustedPaint(material.RGB(0x8e8e84), wear).Scaled(2)
}

func (w wall) fence(from, to int) sdf.Shape {
	step := w.axis.step
	left, right := float64(from)*step, float64(to)*step
	// slack is 0 at a post, and greatest half way to the next.
	slack := func(x float64) float64 {
		spans := (x/step + float64(w.phase) - 2) / postSpacing
		t := vec.Fract(spans)
		return 4 * t * (1 - t) * (1 - 0.45*float64(noise.Wrap(int(math.Floor(spans)), 2)))
	}
	net := chainLink(left, right, step/3, func(x float64) float64 { return 0.2 * slack(x) })
	barbed := w.bays(from, to, func(b bay) sdf.Shape {
		var parts []sdf.Shape
		for n, z := range [...]float64{fenceHeight - 0.06, fenceHeight - 0.26} {
			at := func(x float64) vec.V { return vec.New(x, 0, z-(0.08+0.05*float64(n))*slack(x+float64(b.hex)*step)) }
			parts = append(parts, sdf.Tube(0.016, at(-step/2), at(0), at(step/2)))
			for k := range 2 {
				barb := sdf.Capsule(vec.New(-0.03, 0, -0.05), vec.New(0.03, 0, 0.05), 0.017, 0.017)
				parts = append(parts, barb.At(at(step*(float64(2*k+n)-1.5)/4)))
			}
		}
		return sdf.Union(parts...).Paint(galvanised(0.35).Seeded(b.phase))
	})
	posts := w.bays(from, to, func(b bay) sdf.Shape {
		if b.phase%postSpacing != 2 || b.cleared {
			return sdf.Shape{}
		}
		return fencePost(0.055, b.phase).RotY(b.between(0, -4, 4))
	})
	net = net.Paint(w.repeating(galvanised(0.12)))
	switch w.opening.name {
	case doorwayName:
		return sdf.Union(sdf.Union(net, barbed).Cut(through(doorHalfWidth+0.07, -1, 3)), posts, gatePosts())
	case breachName:
		flap := chainLink(0, 0.5, step/3, func(x float64) float64 { return 0.3 + 0.5*x }).Paint(galvanised(0.2))
		loose := sdf.Tube(0.018, vec.New(0.8, 0, 1.95), vec.New(0.62, -0.1, 1.5), vec.New(0.74, -0.25, 0.9), vec.New(0.6, -0.3, 0.6))
		return sdf.Union(sdf.Union(net, barbed).Cut(raggedArch(0.72, 3.2, 0.22, w.phase)), posts, loose.Paint(galvanised(0.35)),
			flap.RotZ(-125).Move(-0.7, 0, 0), fencePost(0.055, 1).RotY(-7).Move(-0.72, 0, 0), fencePost(0.055, 2).RotY(9).Move(0.74, 0, 0))
	}
	return sdf.Union(net, barbed, posts)
}

// chainLink is diamond mesh under a top wire, which hangs by sag.
func chainLink(left, right, pitch float64, sag func(x float64) float64) sdf.Shape {
	const rise = 2 * courseHeight
	slant := 1 / vec.Hypot(1/pitch, 1/rise)
	bounds := vec.Box{Min: vec.New(left, -0.03, 0), Max: vec.New(right, 0.03, meshTop+0.03)}
	return sdf.Custom(bounds, func(p vec.V) float64 {
		z := p.Z / (1 - sag(p.X)/meshTop)
		u, v := p.X/pitch, z/rise
		across := slant * min(math.Abs(vec.Fract(u+v)-0.5), math.Abs(vec.Fract(u-v)-0.5))
		mesh := max(vec.Hypot(across, p.Y)-wireRadius, z-meshTop)
		return max(0.85*min(mesh, vec.Hypot(z-meshTop, p.Y)-0.022), left-p.X, p.X-right)
	})
}

func fencePost(radius float64, seed int) sdf.Shape {
	pipe := sdf.Union(sdf.Rod(vec.V{}, vec.V{Z: fenceHeight}, radius), sdf.Sphere(radius+0.015).Move(0, 0, fenceHeight),
		sdf.Cylinder(radius+0.015, 0.03, 0).Repeat(3, vec.V{Z: 0.6}).Move(0, 0, 0.4))
	footing := sdf.Cylinder(radius+0.09, 0.09, 0.04).Paint(material.Concrete(material.RGB(0x7b7362)))
	return sdf.Union(pipe.Paint(material.RustedPaint(material.RGB(0x74766e), 0.4).Seeded(seed).Grimy(0.5)), footing)
}

func (s style) strainingPost(mask int) sdf.Shape {
	return sdf.Union(fencePost(0.08, mask), s.stubs(mask))
}

func gatePosts() sdf.Shape { return fencePost(0.075, 3).Move(doorHalfWidth+0.08, 0, 0).MirrorX() }

func gate() door {
	const left, right, foot, top = 0.04, 2*doorHalfWidth - 0.04, 0.12, meshTop + 0.12
	frame := sdf.Tube(0.036, vec.New(left, 0, foot), vec.New(left, 0, top), vec.New(right, 0, top), vec.New(right, 0, foot),
		vec.New(left, 0, foot), vec.New(right, 0, top))
	mesh := chainLink(left, right, 0.3, func(float64) float64 { return 0 }).Move(0, 0, foot)
	plate := sdf.Box(0.26, 0.045, 0.17, 0.005).Paint(hazard).RotY(5).Move(doorHalfWidth, 0, 1.15)
	latch := sdf.Box(0.07, 0.05, 0.07, 0.02).Move(right, 0, 0.95).Paint(iron())
	return door{"gate", gatePosts(), hinged(sdf.Union(sdf.Union(frame, mesh).Paint(galvanised(0.2)), plate, latch), 0)}
}
