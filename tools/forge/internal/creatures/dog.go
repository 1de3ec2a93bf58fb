package creatures

import (
	"math"
	"slices"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// feralDog trots, with each forefoot down beside the opposite hind one.
func feralDog() species {
	crouch := pose{shift: xyz(-0.13, 0, -0.13), turn: xyz(0, 7, 0), reach: xyz(-0.02, 0, -0.06), look: xyz(0, -18, 0), jaw: 0.45, flare: 1}
	leap := pose{
		shift: xyz(0.18, 0, 0.1), turn: xyz(0, -19, 0), reach: xyz(0.06, 0, 0), look: xyz(0, -8, 0), tail: xyz(0, 45, 0), jaw: 1.2, flare: 1,
		feet: [maxLegs]vec.V{{X: 0.42, Z: 0.42}, {X: 0.32, Z: 0.34}}, curl: [maxLegs]float64{30, 50},
	}
	bite := pose{
		shift: xyz(0.25, 0, 0), turn: xyz(0, -5, 0), reach: xyz(0.11, 0, 0), look: xyz(20, -8, 0), tail: xyz(0, 55, 0), flare: 1,
		feet: [maxLegs]vec.V{{X: 0.42, Z: 0.12}, {X: 0.36, Z: 0.08}},
	}
	worry := pose{
		shift: xyz(0.14, 0, -0.08), turn: xyz(0, 5, 4), reach: xyz(0.04, 0.08, 0), look: xyz(-30, -6, 26), tail: xyz(0, 30, 20), flare: 1,
		feet: [maxLegs]vec.V{{X: 0.3}, {X: 0.26}},
	}
	retreat := pose{
		shift: xyz(0.02, 0, -0.02), reach: xyz(0, -0.05, 0), look: xyz(15, 0, -18), jaw: 0.4, flare: 0.5,
		feet: [maxLegs]vec.V{{X: 0.12, Z: 0.11}, {X: 0.14, Z: 0.08}},
	}
	return species{
		name: "feral_dog", height: 0.69, flesh: dogFlesh,
		legs: slices.Concat(
			pair(leg{hip: xyz(0.3, 0.105, -0.03), home: xyz(0.31, 0.12, 0.04), slack: xyz(0.42, 0.03, -0.56),
				upper: 0.24, lower: 0.29, cannon: xyz(-0.015, 0, 0.14), knee: xyz(-1, 0, 0)}),
			pair(leg{hip: xyz(-0.4, 0.09, 0.02), home: xyz(-0.46, 0.13, 0.04), slack: xyz(-0.52, 0.03, -0.56),
				upper: 0.29, lower: 0.28, cannon: xyz(-0.05, 0, 0.2), knee: xyz(1, 0.1, 0), lands: 0.5})),
		blood: stain{xyz(0.35, 0.1, 0), 0.5, mottled(0x4a0e0a, 0x661610, 0.2)},
		gait: gait{frames: 8, fps: 23, stride: 1, stance: 0.5, passing: 0.25, lift: 0.14, curl: 60, carriage: func(phase float64) pose {
			return pose{
				shift: xyz(0, 0, -0.056-0.022*wave(2*phase-0.15)), turn: xyz(3*wave(phase), 1, 2.5*wave(phase+0.25)),
				reach: xyz(0.03, 0, -0.02+0.018*wave(2*phase-0.2)), look: xyz(0, 0, -3*wave(phase+0.25)),
				tail: xyz(0, 22+7*wave(2*phase), 14*wave(phase)), jaw: 0.3,
			}
		}},
		idle: func(phase float64) pose {
			return pose{
				breath: swell(3 * phase), jaw: 0.35 * swell(3*phase), reach: xyz(0, 0.04*wave(phase), -0.04*swell(phase)),
				look: xyz(0, 5*swell(phase), 17*wave(phase)), tail: xyz(0, 0, 16*wave(2*phase)),
			}
		},
		attack:  track{{0, pose{}}, {2, crouch}, {4, leap}, {5, bite}, {7, worry}, {8, retreat}, {10, pose{}}},
		contact: 5,
		flinch:  pose{shift: xyz(-0.14, 0.03, -0.09), turn: xyz(-9, -4, 7), reach: xyz(-0.1, 0.07, 0.1), look: xyz(0, -25, 40), tail: xyz(0, -40, 0), jaw: 0.9, flare: 1},
		agony: pose{
			shift: xyz(-0.12, 0, 0.03), turn: xyz(8, -24, 0), reach: xyz(-0.05, 0, 0.12), look: xyz(0, -40, -15), tail: xyz(0, -20, 0), jaw: 1.1, flare: 1,
			feet: [maxLegs]vec.V{{Z: 0.36}, {X: 0.06, Z: 0.26}}, curl: [maxLegs]float64{70, 50},
		},
		buckled: pose{shift: xyz(-0.1, -0.1, -0.16), turn: xyz(36, -5, 5), reach: xyz(0, 0.06, 0.05), look: xyz(0, -15, 20), jaw: 0.8, limp: 0.4},
		down:    pose{shift: xyz(-0.05, -0.2, -0.53), turn: xyz(98, 0, 8), reach: xyz(0, 0.12, 0.02), look: xyz(-45, 0, 12), tail: xyz(0, 10, -8), jaw: 0.3, limp: 1},
		rising:  pose{shift: xyz(-0.06, -0.05, -0.31), turn: xyz(14, -20, 3), look: xyz(0, 20, 0), tail: xyz(0, 45, 0), jaw: 0.3},
		dead:    pose{shift: xyz(-0.05, -0.2, -0.55), turn: xyz(102, 0, 12), reach: xyz(0.02, 0.01, 0.03), look: xyz(-14, -16, 0), tail: xyz(0, 15, -12), jaw: 0.6, limp: 1, kick: 0.06},
	}
}

func dogFlesh(b body) sdf.Shape {
	pale, dark, side := pelt(0xd1a66b), pelt(0x29282a), b.trunk.turn.Y
	head := b.trunk.child(xyz(0.63, 0, 0.17).Add(b.reach), b.look.Add(vec.V{Y: 12}))
	trunk := sdf.Blend(0.09,
		sdf.Ellipsoid(0.3, 0.17+0.014*b.breath, 0.23+0.01*b.breath).Move(0.15, 0, -0.005),
		sdf.Capsule(xyz(-0.05, 0, 0.07), xyz(-0.36, 0, 0.075), 0.1, 0.07),
		sdf.Ellipsoid(0.14, 0.11, 0.11).Move(-0.41, 0, 0.05)).Paint(dogCoat)
	core := []sdf.Shape{b.trunk.hang(trunk), segment(b.trunk.point(xyz(0.32, 0, 0.07)), head.point(xyz(-0.05, 0, 0)), side, 0.16, 0.105, pelt(0xae8b5c))}
	var loose []sdf.Shape
	for i, l := range b.limbs {
		core = append(core, segment(l.hip, l.knee, side, 0.08+0.018*float64(i/2), 0.048, mangy(pelt(0xc09964).Seeded(i))))
		loose = append(loose, sdf.Union(
			segment(l.knee, l.ankle, side, 0.052, 0.035, pale),
			segment(l.ankle, l.foot.origin, side, 0.036, 0.033, pale),
			l.foot.hang(sdf.Ellipsoid(0.068, 0.043, 0.038).Move(0.025, 0, 0).Paint(pale))))
	}
	var hackles []sdf.Shape
	for i := range 7 {
		root := xyz(0.42-0.075*float64(i), 0.03*float64(i%3-1), 0.17)
		hackles = append(hackles, sdf.Capsule(root, root.Add(xyz(-0.07, 0, 0.07+0.07*b.flare+0.04*noise.Hash(i, 1, 1)-0.008*float64(i))), 0.04, 0.01))
	}
	tail := sdf.Union(horn(0.032, 0.045, vec.V{}, xyz(-0.13, 0, -0.05), xyz(-0.22, 0, -0.18)).Paint(dark),
		horn(0.045, 0.012, xyz(-0.22, 0, -0.18), xyz(-0.27, 0, -0.29), xyz(-0.35, 0, -0.34)).Paint(pale))
	return sdf.Union(append(loose, sdf.Blend(0.05, core...), head.hang(dogHead(b.pose).Scale(1.15)),
		b.trunk.hang(sdf.Union(hackles...).Paint(dark)), b.trunk.child(xyz(-0.52, 0, 0.09), b.tail).hang(tail))...)
}

func dogHead(p pose) sdf.Shape {
	dark, tooth := pelt(0x29282a), plain(0xfff4dc, 0.3)
	skull := sdf.Blend(0.04,
		sdf.Ellipsoid(0.125, 0.105, 0.098).Paint(pelt(0xc49a60)),
		sdf.Capsule(xyz(0.08, 0, -0.012), xyz(0.24, 0, -0.025), 0.06, 0.04).Paint(pelt(0x6a625a)))
	ear := sdf.Capsule(xyz(-0.03, 0.065, 0.07), xyz(-0.05-0.1*p.flare, 0.11, 0.22-0.06*p.flare), 0.046, 0.01).Paint(dark)
	eye := sdf.Sphere(0.026).Move(0.088, 0.058, 0.04).Paint(plain(0x200c08, 0.4))
	fang := sdf.Capsule(xyz(0.21, 0.032, -0.05), xyz(0.215, 0.034, -0.1), 0.018, 0.01).Paint(tooth)
	jaw := sdf.Union(
		sdf.Capsule(vec.V{}, xyz(0.21, 0, -0.012), 0.046, 0.025).Paint(pelt(0xd1a66b)),
		sdf.Capsule(xyz(0.04, 0, 0.022), xyz(0.18, 0, 0.008), 0.036, 0.024).Paint(plain(0xb03a38, 0.4)),
		sdf.Sphere(0.02).Move(0.215, 0, 0.02).Paint(tooth))
	return sdf.Union(skull, sdf.Union(ear, eye, fang).MirrorY(), jaw.RotY(4+38*p.jaw).Move(0.02, 0, -0.06),
		sdf.Sphere(0.03).Move(0.268, 0, -0.012).Paint(plain(0x161414, 0.5)))
}

// pelt is short, matted fur that lies along x.
func pelt(color uint32) material.Material {
	return func(at material.Point) material.Surface {
		tuft := noise.Value(at.P.Mul(xyz(14, 30, 26)))
		return material.Surface{Color: material.RGB(color).Scale(0.76 + 0.42*tuft), Height: 0.005 * tuft}
	}
}

// mangy leaves patches of raw skin in fur.
func mangy(fur material.Material) material.Material {
	return fur.Under(mottled(0xc08c80, 0x965850, 0.2), func(at material.Point) float64 {
		return vec.Ramp(0.64, 0.72, noise.Value(at.P.Scale(7.5).Add(vec.All(3.4))))
	})
}

// dogCoat is a dark saddle over pale flanks that show every rib.
func dogCoat(at material.Point) material.Surface {
	s := mangy(pelt(0xcfa56c).Under(pelt(0x2e2d30), func(at material.Point) float64 {
		return vec.Ramp(0.13, 0.17, at.P.Z+0.1*(noise.Value(at.P.Scale(12))-0.5))
	}))(at)
	ribs := vec.Ramp(0.26, 0.18, math.Abs(at.P.X-0.05)) * vec.Ramp(0.15, 0.08, at.P.Z)
	s.Color = s.Color.Scale(1 - 0.62*ribs*swell((at.P.X+0.3*at.P.Z)/0.095))
	return s
}
