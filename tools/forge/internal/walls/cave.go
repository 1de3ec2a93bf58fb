package walls

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const propColor = 0x7a6040

func caveStyle() style {
	return style{
		name: "cave", openings: named(doorwayName, breachName), bulge: 26,
		build: wall.cave, pier: style.outcrop, least: slab(0.1, wallHeight-0.3),
	}
}

// crag is a lump with flat faces, about as large as an ellipsoid of the given radii.
func crag(d dice, radii vec.V) sdf.Shape {
	const faces, goldenAngle, overhang = 15, 2.39996, 1.2
	var normals [faces]vec.V
	var offsets [faces]float64
	for n := range faces {
		z := 1 - (2*float64(n)+1)/faces
		sin, cos := math.Sincos(goldenAngle*float64(n) + 7*d.roll(40) + 0.7*d.roll(41+n))
		ring := math.Sqrt(1 - z*z)
		normal := vec.New(ring*cos/radii.X, ring*sin/radii.Y, z/radii.Z)
		normals[n], offsets[n] = normal.Unit(), d.between(60+n, 0.78, 1)/normal.Len()
	}
	limit := radii.Scale(overhang)
	return sdf.Custom(vec.Around(limit), func(p vec.V) float64 {
		out := p.Abs().Sub(limit)
		distance := max(out.X, out.Y, out.Z)
		for n := range normals {
			if beyond := p.Dot(normals[n]) - offsets[n]; beyond > distance {
				distance = beyond
			}
		}
		return distance
	})
}

func (w wall) cave(from, to int) sdf.Shape {
	core := slab(0.16, wallHeight-0.2)(float64(from)*w.axis.step, float64(to)*w.axis.step)
	rock := sdf.Union(core, w.bays(from, to, cliff))
	var timbers sdf.Shape
	switch w.opening.name {
	case doorwayName:
		rock, timbers = rock.Cut(w.axis.cavity(doorHalfWidth+0.16, doorHeight+0.15, 0.15, 0)), pitProps()
	case breachName:
		rock = sdf.Union(rock.Cut(w.axis.cavity(0.76, 2.5, 0.7, w.phase)), stones(dice(w.phase), 10, 0.1))
	}
	return sdf.Union(weathered(rock, w.coil), timbers)
}

// cliff is one hex of rock. It leans in and out along the wall, and spreads at its foot.
func cliff(b bay) sdf.Shape {
	sway := [phases]float64{0, -0.2, -0.12, 0.16, 0.2, -0.18, 0.02, 0.14}[b.phase]
	parts := []sdf.Shape{
		crag(b.sub(0), vec.New(0.8, b.between(0, 0.46, 0.6), b.between(1, 1.1, 1.9))).RotY(b.between(2, -16, 16)).
			Move(b.between(3, -0.2, 0.2), sway, 0.45),
		crag(b.sub(1), vec.New(0.85, b.between(4, 0.42, 0.56), b.between(5, 0.8, 1.1))).RotY(b.between(6, -30, 30)).
			Move(b.between(7, -0.4, 0.4), sway+0.05, b.between(8, 1.7, 2.2)),
		crag(b.sub(2), vec.New(0.9, b.between(9, 0.5, 0.68), 0.55)).RotZ(b.between(10, -25, 25)).
			Move(b.between(11, -0.2, 0.2), 0.18+1.2*sway, b.between(12, 2.8, 3.15)),
	}
	for n := range 3 {
		d := b.sub(3 + n)
		size := 0.07 + 0.2*d.roll(0)*d.roll(1)
		parts = append(parts, crag(d, vec.New(1.3*size, size, size*d.between(2, 0.8, 2))).
			Move(d.between(3, -0.4, 0.4), 0.6*sway-d.between(4, 0.5, 0.72), size/2))
	}
	return sdf.Union(parts...)
}

// weathered wears rock into ledges and colours it, taking its noise at where(p).
func weathered(rock sdf.Shape, where func(p vec.V) vec.V) sdf.Shape {
	worn := rock.Displace(0.06, func(p vec.V) float64 { return noise.Value(where(p).Mul(vec.New(2, 2, 4.5))) })
	return worn.Paint(func(at material.Point) material.Surface {
		p := where(at.P)
		stain, grit := noise.Fractal(p.Scale(1.4), 4), noise.Value(p.Scale(22))
		bed := noise.Fractal(vec.New(0.6*p.X, 0.6*p.Y, 5*p.Z+3*stain), 3)
		rough := noise.Fractal(p.Scale(7), 2)
		crack := vec.Ramp(0.06, 0.01, noise.Cells(p.Mul(vec.New(1.8, 1.8, 1)).Add(vec.All(stain))).Edge) * vec.Ramp(0.35, 0.55, rough)
		color := material.RGB(0x5c5044).Mix(material.RGB(0x8c7a60), vec.Ramp(0.3, 0.7, bed)).
			Mix(material.RGB(0x7a5236), 0.6*vec.Ramp(0.52, 0.7, stain)).
			Mix(material.RGB(0x3c4030), 0.6*vec.Ramp(0.9, 0, p.Z+2*(stain-0.4)))
		// Faces turned from the sun are paler, or they would be lost in a dim cave.
		color = color.Scale(1.1 + 0.7*max(0, -at.WorldN.Y))
		// The top sinks into darkness, as if the rock went on up.
		gloom := vec.Ramp(2.3, 3.4, p.Z) * (0.35 + 0.45*max(at.N.Z, 0))
		return material.Surface{
			Color: color.Scale((0.72 + 0.56*grit) * (1 - 0.7*crack) * (1 - gloom)), Height: 0.06*rough + 0.05*bed + 0.006*grit, Gloss: 0.08,
		}
	})
}

// cavity is a way through rock. It flares toward both faces, or the thickness would hide it.
func (a axis) cavity(halfWidth, top, round float64, seed int) sdf.Shape {
	widest := [...]float64{0.92, 1.2}[a.index]
	return sdf.Custom(vec.Box{Min: vec.New(-1.29, -2, -1), Max: vec.New(1.29, 2, top+1)}, func(p vec.V) float64 {
		flare := min(1.1*max(0, math.Abs(p.Y+0.1)-0.15), widest-halfWidth)
		rough := 0.16 * (noise.Value(p.Scale(3).Add(vec.All(float64(seed)))) - 0.5)
		x, z := math.Abs(p.X)-halfWidth+round-flare, p.Z-top+round-0.5*flare
		return 0.6 * (vec.Hypot(max(x, 0), max(z, 0)) + min(max(x, z), 0) - round + rough)
	})
}

// outcrop is a stack of rock, stout enough to swallow the ends of the walls that meet in it.
func (s style) outcrop(mask int) sdf.Shape {
	d := dice(200 + mask)
	parts := []sdf.Shape{
		crag(d.sub(0), vec.New(0.76, 0.76, 1.5)).Move(0, 0, 0.4),
		crag(d.sub(1), vec.New(0.68, 0.68, 1.1)).RotY(d.between(0, -15, 15)).Move(0, 0, 1.9),
		crag(d.sub(2), vec.New(0.72, 0.72, 0.65)).Move(0, 0, 2.95),
	}
	for n, arm := range armsOf(mask) {
		x := float64(arm.sign) * arm.axis.step / 2
		parts = append(parts, arm.axis.place(sdf.Union(slab(0.18, wallHeight-0.15)(0, 1.2*x),
			crag(d.sub(3+n), vec.New(0.45, 0.52, 1.5)).Move(0.8*x, 0, 0.7), crag(d.sub(7+n), vec.New(0.45, 0.5, 0.95)).Move(0.8*x, 0, 2.5))))
	}
	return weathered(sdf.Union(parts...), func(p vec.V) vec.V { return p })
}

// pitProps holds up the rock over a doorway.
func pitProps() sdf.Shape {
	const x, y = doorHalfWidth + 0.11, -0.2
	return sdf.Union(
		sdf.Box(0.11, 0.13, doorHeight/2, 0.03).Move(x, y, doorHeight/2).MirrorX().Paint(upright(propColor, 1)),
		sdf.Box(x+0.32, 0.19, 0.13, 0.03).Paint(level(propColor, 2)).RotY(1.5).Move(0, y, doorHeight+0.12),
		sdf.Box(0.125, 0.145, 0.04, 0.01).Repeat(2, vec.V{Z: 1.6}).Move(x, y, 0.5).MirrorX().Paint(iron()),
		sdf.Box(0.07, 0.22, 0.05, 0.01).Repeat(5, vec.V{X: 0.3}).Move(-0.6, y, doorHeight+0.3).Paint(level(beamColor, 3)))
}

func mineDoor() door {
	const slats, width = 5, 2 * doorHalfWidth
	parts := []sdf.Shape{
		board(vec.New(0.06, -0.05, 0.45), vec.New(width-0.06, -0.05, 1.9), 0.065, 0x96805c, 8),
		board(vec.New(0.06, -0.04, 1.9), vec.New(width-0.06, -0.04, 0.45), 0.065, 0x8a7250, 9),
		sdf.Box(doorHalfWidth, 0.06, 0.06, 0.01).Repeat(2, vec.V{Z: 1.55}).Move(doorHalfWidth, -0.02, 0.4).Paint(material.Rust()),
		sdf.Torus(0.07, 0.022).RotX(90).Move(width-0.13, -0.06, 1.15).Paint(material.Metal(material.RGB(0x8a8678))),
	}
	for n := range slats {
		x, d := width*(float64(n)+0.5)/slats, dice(n)
		parts = append(parts, board(vec.New(x, 0, 0.1*d.roll(0)), vec.New(x, 0, doorHeight-0.12*d.roll(1)), 0.092, 0x604c36, n))
	}
	return door{"mine_door", caveStyle().around(pitProps()), hinged(sdf.Union(parts...), -0.3)}
}
