package creatures

import (
	"math"
	"slices"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// ironback walks on alternate tripods, and dies on its back.
func ironback() species {
	legs := func(hipX, footX, footY, lands float64) []leg {
		return pair(leg{
			hip: xyz(hipX, 0.36, -0.16), home: xyz(footX, footY, 0.02), slack: xyz(hipX+0.25*(footX-hipX), 0.4, -0.78),
			upper: 0.52, lower: 0.5, cannon: xyz(0.15*(hipX-footX), -0.07, 0.22), knee: xyz(0, 1, 0.8), lands: lands,
		})
	}
	rear := pose{
		shift: xyz(-0.16, 0, 0.17), turn: xyz(0, -19, 0), look: xyz(0, -12, 0), jaw: 1.2, flare: 0.6,
		feet: [maxLegs]vec.V{{X: 0.05, Z: 0.75}, {Z: 0.65}},
	}
	lunge := pose{
		shift: xyz(0.14, 0, 0.1), turn: xyz(0, -8, 0), reach: xyz(0.06, 0, 0), jaw: 1.3, flare: 0.45,
		feet: [maxLegs]vec.V{{X: 0.3, Z: 0.35}, {X: 0.26, Z: 0.3}},
	}
	shear := pose{
		shift: xyz(0.32, 0, -0.04), turn: xyz(0, 3, 0), reach: xyz(0.12, 0, 0), look: xyz(0, -10, 0), jaw: -0.5, flare: 0.1,
		feet: [maxLegs]vec.V{{X: 0.3}, {X: 0.3}},
	}
	wrench := shear
	wrench.shift.X, wrench.turn, wrench.look = 0.2, xyz(4, 0, 4), xyz(24, -12, 10)
	retreat := pose{shift: xyz(0.08, 0, 0.02), look: xyz(-8, 0, -5), jaw: 0.3, feet: [maxLegs]vec.V{{X: 0.14, Z: 0.14}, {X: 0.16, Z: 0.12}}}
	return species{
		name: "ironback", height: 0.56, flesh: ironbackFlesh,
		legs:  slices.Concat(legs(0.42, 0.86, 0.86, 0), legs(0.02, 0.02, 1.1, 0.5), legs(-0.42, -0.88, 0.96, 0)),
		blood: stain{xyz(0.55, 0.1, 0), 0.95, mottled(0x3f4a16, 0x5d6a20, 0.2)},
		gait: gait{frames: 10, fps: 20, stride: 1, stance: 0.52, passing: 0.26, lift: 0.2, curl: 12, carriage: func(phase float64) pose {
			return pose{
				shift: xyz(0, 0.015*wave(phase), -0.014*wave(2*phase)), turn: xyz(1.8*wave(phase), 0, 1.8*wave(phase+0.25)),
				look: xyz(0, 2*wave(2*phase), -4*wave(phase+0.25)), tail: xyz(0, 0, 14*wave(phase)), jaw: 0.2 * swell(phase),
			}
		}},
		idle: func(phase float64) pose {
			return pose{
				shift: xyz(0, 0, -0.025*swell(phase)), look: xyz(0, 0, 5*wave(phase)), tail: xyz(0, 14*wave(2*phase), 14*wave(phase)),
				jaw: 0.45 * swell(2*phase), flare: 0.08 * swell(phase),
			}
		},
		attack:  track{{0, pose{}}, {3, rear}, {4, lunge}, {5, shear}, {7, wrench}, {9, retreat}, {10, pose{}}},
		contact: 5,
		flinch:  pose{shift: xyz(-0.17, 0, -0.04), turn: xyz(5, -6, 4), reach: xyz(-0.1, 0, 0), look: xyz(0, 8, -14), tail: xyz(0, -30, 0), jaw: 0.9, flare: 0.35},
		agony: pose{
			shift: xyz(-0.14, 0, 0.22), turn: xyz(12, -22, 0), look: xyz(0, -20, 0), jaw: 1.3, flare: 1,
			feet: [maxLegs]vec.V{{Y: -0.1, Z: 0.95}, {Z: 0.6}, {Y: -0.1, Z: 0.35}},
		},
		buckled: pose{shift: xyz(-0.08, -0.08, 0.2), turn: xyz(62, -6, 4), jaw: 1, flare: 0.3, limp: 0.65},
		down:    pose{shift: xyz(0, -0.05, -0.02), turn: xyz(158, 0, 6), look: xyz(0, 10, 0), jaw: 0.6, limp: 1, kick: 0.12},
		rising:  pose{shift: xyz(0, -0.05, 0.16), turn: xyz(58, 0, 3), jaw: 0.8, flare: 0.7, limp: 0.55, kick: 0.15},
		dead:    pose{shift: xyz(0, -0.05, -0.05), turn: xyz(166, 4, 10), look: xyz(0, -22, 10), jaw: 0.5, limp: 1},
	}
}

func ironbackFlesh(b body) sdf.Shape {
	belly := sdf.Ellipsoid(0.92, 0.5, 0.29).Move(-0.2, 0, -0.05).Paint(underside)
	lifted := wingCase().Move(-0.2, 0, -0.25).RotY(14*b.flare).RotX(20*b.flare).Move(0.2, 0, 0.25)
	head := b.trunk.child(xyz(0.8, 0, -0.05).Add(b.reach), b.look)
	parts := []sdf.Shape{b.trunk.hang(belly), b.trunk.hang(lifted.MirrorY()), b.trunk.hang(shield()), head.hang(ironbackHead(b.pose))}
	for i, l := range b.limbs {
		parts = append(parts, ironbackLeg(l, b.trunk.turn.X, i < 2))
	}
	return sdf.Union(parts...)
}

// plate is the top of an ellipsoid, with a rusty rim where it ends.
func plate(length, width, height float64, seed int) sdf.Shape {
	const skirt = -0.07
	shell := material.Material(chitin).Seeded(seed)
	// The front of a plate is dirty where it tucks under the next, and its back edge is worn bright.
	worn := material.Material(func(at material.Point) material.Surface {
		s := shell(at)
		s.Color = s.Color.Scale(vec.Mix(2, 0.6, vec.Ramp(-0.2, 0.12, at.P.X)))
		return s
	})
	rimmed := worn.Under(mottled(0xae6a30, 0x60341c, 0.25), func(at material.Point) float64 {
		return vec.Ramp(skirt+0.13, skirt+0.08, at.P.Z+0.06*noise.Value(at.P.Scale(11)))
	})
	return sdf.Ellipsoid(length, width, height).Within(sdf.Block(xyz(-2, -2, skirt), vec.All(2), 0)).Paint(rimmed)
}

func spike(root, tip vec.V, radius float64) sdf.Shape {
	return sdf.Capsule(root, tip, radius, 0.012).Paint(mottled(0xc4b690, 0x7c6c50, 0.3))
}

// wingCase is the left half of the back: overlapping plates, each with its spines.
func wingCase() sdf.Shape {
	var parts []sdf.Shape
	for i, size := range []float64{1, 0.98, 0.84, 0.6} {
		x, width, height := -0.02-0.3*float64(i), 0.64*size, 0.56*size
		band := plate(0.5*size, width, height, i).Within(sdf.Block(xyz(-0.17-0.05*float64(i*i/4*3), 0.016, -1), vec.All(1), 0))
		spine := func(degrees, length float64) sdf.Shape {
			root := vec.RotX(degrees).Y.Mul(xyz(0, width, height))
			return spike(root.Scale(0.95), root.Along(root.Unit(), length).Add(xyz(-0.1, 0, 0)), 0.055)
		}
		parts = append(parts, sdf.Union(band, spine(64, 0.14), spine(14, 0.13)).RotY(9).Move(x, 0, 0))
	}
	return sdf.Union(parts...)
}

// shield covers the thorax, and carries the horn that it digs with.
func shield() sdf.Shape {
	return sdf.Union(
		plate(0.4, 0.52, 0.43, 7),
		horn(0.12, 0.015, xyz(0.14, 0, 0.3), xyz(0.34, 0, 0.44), xyz(0.48, 0, 0.6), xyz(0.52, 0, 0.78)).Paint(mottled(0xc4b690, 0x7c6c50, 0.3)),
		spike(xyz(0.1, 0.42, 0.12), xyz(0.36, 0.6, 0.2), 0.08).MirrorY()).RotY(8).Move(0.44, 0, 0)
}

func ironbackHead(p pose) sdf.Shape {
	mandible := sdf.Union(
		horn(0.09, 0.016, vec.V{}, xyz(0.2, 0.12, 0), xyz(0.4, 0.11, 0.01), xyz(0.55, 0.01, 0.02), xyz(0.62, -0.1, 0.02)),
		sdf.Capsule(xyz(0.22, 0.1, 0), xyz(0.28, -0.05, 0), 0.045, 0.01),
		sdf.Capsule(xyz(0.39, 0.1, 0), xyz(0.42, -0.02, 0), 0.036, 0.01),
	).Paint(func(at material.Point) material.Surface {
		return mottled(0x8a3c1c, 0x5c2814, 0.45)(at).Mix(mottled(0xd8c9a0, 0x9c8860, 0.4)(at), vec.Ramp(0.08, 0.3, at.P.X))
	}).RotZ(30*p.jaw).Move(0.17, 0.16, -0.06)
	eye := sdf.Sphere(0.052).Move(0.15, 0.2, 0.09).Paint(func(material.Point) material.Surface {
		return material.Surface{Color: material.RGB(0xa03414), Glow: material.RGB(0x501404), Gloss: 0.8}
	})
	feeler := horn(0.025, 0.018, vec.V{}, xyz(0.08, 0.18, 0.12), xyz(0.24, 0.33, 0.1)).
		Paint(plain(0x8a4620, 0.3)).Place(rotation(p.tail), xyz(0.1, 0.22, 0.02))
	return sdf.Union(sdf.Ellipsoid(0.28, 0.28, 0.19).Paint(chitin), sdf.Union(mandible, eye, feeler).MirrorY())
}

// ironbackLeg is barbed, and broader if it digs.
func ironbackLeg(l limb, side vec.V, digs bool) sdf.Shape {
	shin, dark := 0.055, mottled(0x2c3436, 0x46545a, 0.5)
	if digs {
		shin = 0.085
	}
	parts := []sdf.Shape{
		segment(l.hip, l.knee, side, 0.1, 0.07, dark),
		segment(l.knee, l.knee.Mix(l.ankle, 0.06), side, 0.074, 0.074, mottled(0x7c4824, 0x3c2c22, 0.3)),
		segment(l.knee, l.ankle, side, 0.062, shin, chitin),
		segment(l.ankle, l.foot.origin, side, 0.056, 0.018, mottled(0xc9ba92, 0x8f7c58, 0.3)),
	}
	out := l.knee.Sub(l.hip).Unit()
	for _, along := range []float64{0.45, 0.85} {
		root := l.knee.Mix(l.ankle, along)
		parts = append(parts, segment(root, root.Along(out, shin+0.09), side, 0.04, 0.01, dark))
	}
	return sdf.Union(parts...)
}

// chitin is blued steel in colour, pitted, and scoured pale by digging.
func chitin(at material.Point) material.Surface {
	patch, pit := noise.Fractal(at.P.Scale(4.5), 2), noise.Value(at.P.Scale(21))
	scour := vec.Ramp(0.72, 0.9, noise.Value(at.P.Mul(xyz(4, 26, 26))))
	color := material.RGB(0x1c2226).Mix(material.RGB(0x435a5c), vec.Ramp(0.3, 0.7, patch)).Mix(material.RGB(0x96a098), 0.55*scour)
	dust := 0.4 * vec.Ramp(0.55, 0.3, patch) * vec.Ramp(0.5, 0.8, pit)
	return material.Surface{
		Color:  color.Scale(0.75+0.5*pit).Mix(material.RGB(0x8a6c48), dust),
		Height: 0.01 * pit, Gloss: 0.55 - dust, Metal: 0.4,
	}
}

// underside is soft and ringed, with a seam down the middle.
func underside(at material.Point) material.Surface {
	ring := vec.Fract((at.P.X + 0.5*at.P.Y*at.P.Y) / 0.2)
	s := mottled(0xb8975c, 0x8c6a3c, 0.3)(at)
	s.Color = s.Color.Scale(vec.Mix(0.15, 1, vec.Ramp(0.05, 0.5, ring)) * vec.Mix(0.35, 1, vec.Ramp(0, 0.07, math.Abs(at.P.Y))))
	s.Height = 0.02 * swell(ring)
	return s
}
