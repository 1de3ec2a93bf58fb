package creatures

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// strider walks as fowl do, holding its head still while its body catches up.
func strider() species {
	rear := pose{shift: xyz(-0.1, 0, 0.02), turn: xyz(0, -18, 0), reach: xyz(-0.06, 0, 0.12), look: xyz(0, -10, 0), jaw: 0.8, flare: 1}
	lunge := pose{
		shift: xyz(0.08, 0, 0), turn: xyz(0, 2, 0), reach: xyz(0.1, 0, 0.1), look: xyz(0, -10, 0), jaw: 1.1, flare: 1,
		feet: [maxLegs]vec.V{{X: 0.26, Z: 0.22}}, curl: [maxLegs]float64{35},
	}
	strike := pose{
		shift: xyz(0.24, 0, -0.1), turn: xyz(0, 22, 0), reach: xyz(0.2, 0, -0.08), look: xyz(0, -5, 0), tail: xyz(0, 20, 0), flare: 0.8,
		feet: [maxLegs]vec.V{{X: 0.42}},
	}
	tear := strike
	tear.shift.X, tear.reach, tear.look, tear.flare = 0.17, xyz(0.04, 0.08, -0.16), xyz(25, 15, 25), 0.5
	retreat := pose{
		shift: xyz(0.06, 0, -0.02), turn: xyz(0, 6, 0), jaw: 0.3, flare: 0.2,
		feet: [maxLegs]vec.V{{X: 0.2, Z: 0.14}}, curl: [maxLegs]float64{35},
	}
	return species{
		name: "strider", height: 1.06, flesh: striderFlesh,
		legs: pair(leg{hip: xyz(-0.04, 0.15, -0.08), home: xyz(0.03, 0.16, 0.035), slack: xyz(-0.02, 0.04, -0.8),
			upper: 0.32, lower: 0.4, cannon: xyz(-0.17, 0, 0.4), knee: xyz(1, 0.15, 0), lands: 0.75}),
		blood: stain{xyz(0.3, -0.1, 0), 0.55, mottled(0x4a0e0a, 0x661610, 0.2)},
		gait: gait{frames: 14, fps: 20, stride: 2, stance: 0.5, lift: 0.26, curl: 62, carriage: func(phase float64) pose {
			return pose{
				shift: xyz(0, 0.03*wave(phase+0.25), -0.02-0.06*swell(2*phase)), turn: xyz(-4*wave(phase+0.25), 6, 5*wave(phase)),
				reach: xyz(0.04-0.085*wave(2*phase), 0, 0.05*swell(2*phase)), look: xyz(0, -6, -5*wave(phase)),
				tail: xyz(0, 7*wave(2*phase), 10*wave(phase)), flare: 0.12 * swell(2*phase),
			}
		}},
		idle: func(phase float64) pose {
			glance := vec.Clamp(1.8*wave(phase), -1, 1)
			return pose{
				breath: swell(2 * phase), shift: xyz(0, 0, -0.02*swell(phase)), reach: xyz(0.03*swell(phase), 0.04*glance, -0.04*swell(phase)),
				look: xyz(10*glance, 0, 28*glance), tail: xyz(0, 6*wave(2*phase), 0), flare: 0.12 * math.Pow(swell(phase), 4),
			}
		},
		attack:  track{{0, pose{}}, {3, rear}, {4, lunge}, {5, strike}, {7, tear}, {9, retreat}, {11, pose{}}},
		contact: 5,
		flinch:  pose{shift: xyz(-0.15, 0, -0.07), turn: xyz(7, -14, 8), reach: xyz(-0.13, 0.05, 0), look: xyz(0, -25, 25), jaw: 1, flare: 0.75},
		agony: pose{
			shift: xyz(-0.12, 0, 0.04), turn: xyz(0, -28, 0), reach: xyz(-0.05, 0, 0.16), look: xyz(0, -40, 0), jaw: 1.2, flare: 1,
			feet: [maxLegs]vec.V{{X: 0.15, Z: 0.3}}, curl: [maxLegs]float64{45},
		},
		buckled: pose{shift: xyz(-0.12, -0.1, -0.3), turn: xyz(32, -8, 6), reach: xyz(0, 0.12, 0.05), look: xyz(0, -20, 20), jaw: 0.9, flare: 0.8, limp: 0.35},
		down:    pose{shift: xyz(-0.1, -0.15, -0.82), turn: xyz(98, 0, 12), reach: xyz(0.1, 0.2, -0.1), look: xyz(-55, 0, 0), jaw: 0.3, flare: 0.15, limp: 1},
		rising:  pose{shift: xyz(-0.05, -0.03, -0.44), turn: xyz(10, 14, 3), reach: xyz(0.05, 0, 0), look: xyz(0, -14, 0), flare: 0.9},
		dead:    pose{shift: xyz(-0.1, -0.15, -0.84), turn: xyz(104, 0, 16), reach: xyz(0.28, -0.04, -0.2), look: xyz(-16, -15, 0), jaw: 0.6, flare: 0.1, limp: 1, kick: 0.12},
	}
}

func striderFlesh(b body) sdf.Shape {
	side, scales := b.trunk.turn.Y, banded(0xc4b898, 0x6e6450)
	head := b.trunk.child(xyz(0.52, 0, 0.55).Add(b.reach), b.look.Add(vec.V{Y: 8}))
	trunk := sdf.Blend(0.1,
		sdf.Ellipsoid(0.38, 0.22+0.012*b.breath, 0.25+0.012*b.breath).RotY(-16),
		sdf.Sphere(0.17).Move(0.12, 0, 0.14)).Paint(plumage)
	wing := striderWing(b.flare).Move(0.18, 0.19, 0.13).MirrorY()
	parts := []sdf.Shape{
		b.trunk.hang(sdf.Union(trunk, wing, ruff(b.flare).RotY(48).Move(0.29, 0, 0.17))),
		b.trunk.child(xyz(-0.28, 0, -0.03), b.tail).hang(tailFan(b.flare)),
		striderNeck(b.trunk, head), head.hang(striderHead(b.jaw)),
	}
	toe := func(degrees, length float64) sdf.Shape {
		return sdf.Union(sdf.Capsule(vec.V{}, xyz(length, 0, -0.005), 0.036, 0.025).Paint(scales),
			sdf.Capsule(xyz(length, 0, 0), xyz(length+0.07, 0, -0.02), 0.022, 0.008).Paint(plain(0x1c1a1a, 0.4))).RotZ(degrees)
	}
	foot := sdf.Union(toe(0, 0.19), toe(38, 0.14), toe(-38, 0.14), toe(180, 0.05))
	for _, l := range b.limbs {
		calf := l.knee.Mix(l.ankle, 0.5)
		parts = append(parts, sdf.Union(
			segment(l.hip, l.knee, side, 0.125, 0.095, plumage), segment(l.knee, calf, side, 0.092, 0.058, mottled(0xcfc8b8, 0x8d887e, 0)),
			segment(calf, l.ankle, side, 0.048, 0.036, scales), segment(l.ankle, l.foot.origin, side, 0.047, 0.03, scales), l.foot.hang(foot)))
	}
	return sdf.Union(parts...)
}

// striderNeck curves forward out of the ruff and up into the back of the head.
func striderNeck(trunk, head bone) sdf.Shape {
	const links = 5
	from, to := trunk.point(xyz(0.28, 0, 0.16)), head.point(xyz(-0.04, 0, -0.02))
	out, in := trunk.point(xyz(0.52, 0, 0.28)), head.point(xyz(-0.24, 0, -0.1))
	at := func(link int) vec.V {
		t := float64(link) / links
		middle := out.Mix(in, t)
		return from.Mix(out, t).Mix(middle, t).Mix(middle.Mix(in.Mix(to, t), t), t)
	}
	parts := make([]sdf.Shape, links)
	for i := range parts {
		radius := 0.074 - 0.005*float64(i)
		parts[i] = segment(at(i), at(i+1), trunk.turn.Y, radius, radius-0.005, banded(0xc09488, 0x7c504c))
	}
	return sdf.Union(parts...)
}

func striderHead(gape float64) sdf.Shape {
	ivory, raw := plain(0xdccb98, 0.4), mottled(0xb0584a, 0x70302c, 0.2)
	return sdf.Union(
		sdf.Ellipsoid(0.125, 0.085, 0.092).Paint(raw),
		sdf.Sphere(0.027).Move(0.05, 0.066, 0.03).Paint(plain(0x0e0a0a, 0.6)).MirrorY(),
		horn(0.066, 0.042, xyz(0.1, 0, 0.005), xyz(0.2, 0, 0.008), xyz(0.27, 0, -0.02)).Paint(ivory),
		sdf.Capsule(xyz(0.28, 0, -0.03), xyz(0.295, 0, -0.13), 0.038, 0.01).Paint(plain(0x3a302a, 0.4)),
		sdf.Capsule(vec.V{}, xyz(0.19, 0, -0.01), 0.04, 0.02).Paint(ivory).RotY(38*gape).Move(0.05, 0, -0.055))
}

// quill is a feather that runs back from the origin and is flat in y.
func quill(length, width float64) sdf.Shape {
	tipped := material.Material(plumage).Under(plain(0xc9c4b6, 0), func(at material.Point) float64 {
		return vec.Ramp(-0.74*length, -0.84*length, at.P.X)
	})
	return sdf.Ellipsoid(length/2, 0.024, width).Move(-length/2, 0, 0).Paint(tipped)
}

// striderWing is the left wing, too small to fly with, which opens as a threat.
func striderWing(open float64) sdf.Shape {
	feathers := []sdf.Shape{sdf.Ellipsoid(0.2, 0.06, 0.115).Move(-0.13, 0.015, -0.02).Paint(plumage)}
	for i := range 5 {
		n := float64(i)
		feathers = append(feathers, quill(0.52-0.045*n, 0.05).RotY(-8-n*(9+13*open)).Move(-0.1, 0.03+0.006*n, 0))
	}
	return sdf.Union(feathers...).RotY(38 * open).RotZ(-3 - 58*open).RotX(12 + 14*open)
}

func tailFan(open float64) sdf.Shape {
	var feathers []sdf.Shape
	for i := range 5 {
		n := float64(i - 2)
		feathers = append(feathers, quill(0.54+0.1*noise.Hash(i, 2, 3)-0.03*n*n, 0.055).RotX(90+22*n).RotY(-8+32*open-3*n*n).RotZ(n*(11+9*open)))
	}
	return sdf.Union(feathers...)
}

// ruff is the collar of down round the z axis.
func ruff(open float64) sdf.Shape {
	const count = 13
	tufts := make([]sdf.Shape, count)
	for i := range tufts {
		tip := xyz(0.19+0.05*noise.Hash(i, 5, 1)+0.06*open, 0, -0.07+0.07*noise.Hash(i, 7, 1)+0.08*open)
		tufts[i] = sdf.Capsule(xyz(0.08, 0, 0.04), tip, 0.062, 0.018).RotZ(float64(i) * 360 / count)
	}
	return sdf.Union(tufts...).Paint(mottled(0xe4ddcb, 0xaaa391, 0))
}

// plumage is blue-black, with a dusty edge to some feathers.
func plumage(at material.Point) material.Surface {
	feather := noise.Value(at.P.Mul(xyz(9, 24, 22)))
	color := material.RGB(0x22252e).Mix(material.RGB(0x525c6c), vec.Ramp(0.3, 0.9, feather))
	return material.Surface{Color: color, Height: 0.016 * feather, Gloss: 0.25}
}

// banded is bare skin, creased across z.
func banded(color, crease uint32) material.Material {
	return func(at material.Point) material.Surface {
		fold := swell(at.P.Z/0.085) * noise.Value(at.P.Scale(13))
		return material.Surface{Color: material.RGB(color).Mix(material.RGB(crease), min(1.5*fold, 1)), Gloss: 0.15}
	}
}
