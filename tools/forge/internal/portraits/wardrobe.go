package portraits

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// shoulders is a torso; breadth is 1 for an average man.
func shoulders(breadth float64) sdf.Shape {
	return sdf.Blend(3,
		sdf.Ellipsoid(10.5, 16*breadth, 14).Move(-2, 0, -28.5),
		sdf.Capsule(vec.New(-4.5, 3, -16), vec.New(-3, 17*breadth, -22), 3.8, 5).MirrorY(),
	)
}

// wrap is cloth wound round the neck, sagging in front.
func wrap(radius, thickness float64) sdf.Shape {
	return sdf.Torus(radius, thickness).Stretch(1, 1, 1.3).Displace(0.55, func(p vec.V) float64 {
		return noise.Value(vec.New(p.X*0.16, p.Y*0.16, (p.Z+0.2*p.Y+0.25*p.X)*0.95))
	}).RotY(18)
}

// collar stands round the neck, flaring upward and open in front.
func collar(radius, height float64) sdf.Shape {
	return sdf.Lathe(sdf.Outline{{radius, 0}, {radius + 0.1, 0}, {radius + 1.9, height}, {radius + 1.8, height}}, 0.3).
		Carve(0.4, sdf.Box(7, 7, 10, 0).RotZ(45).Move(10.5, 0, 0)).RotY(16)
}

// sweptHair covers the scalp, drawn back from the hairline.
func sweptHair(color vec.V) sdf.Shape {
	return sdf.Custom(vec.Around(vec.New(13, 10, 14)), func(p vec.V) float64 {
		d := egg(p, vec.New(-0.5, 0, 2.8), vec.New(10.3, 8, 9.1))
		if d > 1.5 {
			return d - 0.5
		}
		lock := noise.Value(combedBack(p))
		return 0.7 * (d + 0.4*(0.5-lock) + 1.8*vec.Ramp(1.4, -1.4, aboveHairline(p)+0.5*lock))
	}).Paint(hair(color, combedBack))
}

// tress is a lock of hair along a curve from root to tip, drawn toward bend.
func tress(root, bend, tip vec.V, radius float64) sdf.Shape {
	const links = 6
	at := func(t float64) vec.V { return root.Mix(bend, t).Mix(bend.Mix(tip, t), t) }
	girth := func(t float64) float64 { return radius * (0.15 + 0.85*math.Sin(0.7+2.4*t)) }
	var parts []sdf.Shape
	for i := range links {
		from, to := float64(i)/links, float64(i+1)/links
		parts = append(parts, sdf.Capsule(at(from), at(to), girth(from), girth(to)))
	}
	return sdf.Union(parts...)
}

// hank is a bundle of tresses that stray up to spread from one curve.
func hank(root, bend, tip vec.V, strands int, radius, spread float64) sdf.Shape {
	parts := make([]sdf.Shape, strands)
	for i := range parts {
		stray := func(seed int) vec.V {
			return vec.New(noise.Hash(i, seed, 0), noise.Hash(i, seed, 1), noise.Hash(i, seed, 2)).Sub(vec.All(0.5)).Scale(2 * spread)
		}
		parts[i] = tress(root.Along(stray(0), 0.4), bend.Add(stray(1)), tip.Add(stray(2).Mul(vec.New(1, 1, 2.5))), radius)
	}
	return sdf.Union(parts...)
}

// eyepiece is a rimmed lens facing dir.
func eyepiece(centre, dir vec.V, radius float64, rim material.Material, lens vec.V) sdf.Shape {
	return sdf.Union(
		sdf.Cylinder(radius+0.3, 1.1, 0.3).Move(0, 0, -1.2).Paint(leather(material.RGB(0x2c241e))),
		sdf.Torus(radius, 0.33).Paint(rim),
		sdf.Ellipsoid(radius, radius, 0.4).Paint(glass(lens)),
	).Place(vec.Aim(dir, vec.V{Z: 1}), centre)
}

// within is 1 where x is less than halfWidth from 0.
func within(x, halfWidth float64) float64 {
	return vec.Ramp(halfWidth+0.12, halfWidth-0.12, math.Abs(x))
}

// scarred draws a healed cut between two points of the face.
func scarred(p, color vec.V, y0, z0, y1, z1 float64) vec.V {
	p.Y += 0.3 * (noise.Value(p.Scale(1.5)) - 0.5)
	return tint(color, vec.New(0.7, 0.45, 0.42), stroke(p, y0, z0, y1, z1, 0.34)).
		Mix(material.RGB(0xd0a08c), 0.7*stroke(p, y0, z0, y1, z1, 0.11))
}
