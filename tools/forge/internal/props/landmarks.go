package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// trestle is four cross-braced legs that taper from foot to head, which are half widths.
func trestle(foot, head, height, leg float64, bays int) sdf.Shape {
	corner := func(side float64, bay int) vec.V {
		t := float64(bay) / float64(bays)
		half := vec.Mix(foot, head, t)
		return xyz(half, side*half, 0.1+t*(height-0.1))
	}
	var side []sdf.Shape
	for bay := range bays {
		side = append(side, sdf.Tube(leg, corner(1, bay), corner(1, bay+1)), sdf.Tube(leg*0.6, corner(-1, bay+1), corner(1, bay+1)),
			sdf.Tube(max(leg*0.3, 0.016), corner(-1, bay), corner(1, bay+1)), sdf.Tube(max(leg*0.3, 0.016), corner(1, bay), corner(-1, bay+1)))
	}
	return ring(sdf.Union(append(side, slab(leg*2.4, leg*2.4, 0, 0.16, 0.02).Move(foot, foot, 0).Paint(masonry(0x8c8474)))...), 4)
}

func waterTower() sdf.Shape {
	const radius, deck, eaves = 1.45, 4.2, 6.5
	plates := shaded(streaked(coachwork(0x8c9890), eaves-0.6), func(at material.Point) float64 {
		course := (at.P.Z - deck) / 0.77
		panel := math.Atan2(at.P.Y, at.P.X)*1.6 + 0.5*math.Floor(course)
		return (0.5 + 0.5*vec.Ramp(0.01, 0.04, vec.Fract(panel))) * (0.75 + 0.4*noise.Hash(int(math.Floor(panel)), int(course), 1))
	})
	plates = marked(banded(plates, 0x5c2c20, 5.62, 0.4), 0xdcd0a8, 0.1, func(at material.Point) bool {
		return spells((math.Atan2(at.P.Y, at.P.X)+0.35)*radius, at.P.Z-5.62, 0.115, "CO OP")
	})
	cone := shaded(coachwork(0x74483a), func(at material.Point) float64 {
		return 0.5 + 0.6*vec.Ramp(0, 0.2, vec.Fract(math.Atan2(at.P.Y, at.P.X)*2.55))
	})
	return sdf.Union(
		trestle(1.3, 1, deck, 0.085, 2).Paint(enamel(0x606860, 0.7)), post(radius, deck, eaves).Paint(plates),
		sdf.Torus(radius, 0.028).Move(0, 0, deck+0.77).Repeat(2, vec.V{Z: 1.25}).Paint(rust()),
		sdf.Union(sdf.Lathe(sdf.Outline{{0, eaves}, {radius + 0.14, eaves - 0.04}, {0, eaves + 0.85}}, 0.015), sdf.Sphere(0.1).Move(0, 0, eaves+0.92)).Paint(cone),
		post(1.8, deck-0.08, deck).Paint(timber(0x75603f).Turned(vec.RotX(90))),
		sdf.Union(sdf.Torus(1.76, 0.022).Move(0, 0, deck+0.6), ring(post(0.02, deck, deck+0.6).Move(1.76, 0, 0), 14)).Paint(iron()),
		sdf.Union(post(0.12, 0, deck), post(0.17, 1, 1.08).Repeat(3, vec.V{Z: 1.1}), sdf.Tube(0.06, xyz(0, 0, 0.75), xyz(0.7, 0, 0.75), xyz(0.75, 0, 0.6))).Paint(rust()),
		spoked(0.15, 0.022, 4).Move(0.2, 0, 1.3).Paint(enamel(0xa03824, 0.1)), bucket().Move(0.75, 0, 0),
		sdf.Union(post(0.028, 0, deck).Move(0, 0.22, 0).MirrorY(), sdf.Tube(0.02, xyz(0, -0.22, 0.3), xyz(0, 0.22, 0.3)).Repeat(12, vec.V{Z: 0.32})).Move(1.42, 0.6, 0).Paint(chrome()),
	)
}

func windmillHub() vec.V { return xyz(0.55, 0, 5.2) }

func windmill() sdf.Shape { return windmillAt(0) }

// windmillAt has its wheel turned by a share of the gap between two blades.
func windmillAt(phase float64) sdf.Shape {
	const blades = 12
	tin := marked(enamel(0xb4b0a0, 0.15), 0x943824, 0.1, func(at material.Point) bool { return at.P.X > 1 })
	blade := sdf.Union(sdf.Extrude(sdf.Outline{{0.42, -0.06}, {1.18, -0.19}, {1.18, 0.19}, {0.42, 0.06}}, 0.012, 0.004).Paint(tin).RotX(68),
		sdf.Tube(0.015, vec.V{}, vec.V{X: 0.45}))
	wheel := sdf.Union(ring(blade, blades), sdf.Torus(0.82, 0.018), sdf.Sphere(0.12)).Paint(iron()).RotZ(phase * 360 / blades).RotY(90)
	tail := sdf.Union(sdf.Tube(0.03, vec.V{}, vec.V{X: -1.2}).Paint(iron()),
		sdf.Extrude(sdf.Outline{{-1.1, 0.12}, {-2, 0.42}, {-1.82, 0}, {-2, -0.42}, {-1.1, -0.12}}, 0.012, 0.005).Paint(enamel(0xa08c60, 0.45)))
	return sdf.Union(trestle(0.72, 0.1, 5, 0.045, 4).Paint(enamel(0x8c8c80, 0.55)), wheel.At(windmillHub()), tail.RotZ(35).Move(0, 0, 5.2),
		sdf.Capsule(xyz(-0.15, 0, 5.2), windmillHub(), 0.16, 0.07).Paint(iron()), post(0.022, 0, 5).Paint(steel()), post(0.11, 0, 0.7).Paint(enamel(0x8c3424, 0.5)),
		boarding(xyz(-0.4, -0.4, 3.8), xyz(-0.4, 0.4, 3.8), vec.V{X: 0.8}, 4, 0.05, 0x75603f))
}

// poster advertises a soft drink against a setting sun, and is peeling off its boards.
func poster(at material.Point) material.Surface {
	y, z := at.P.Y, at.P.Z
	neck := 0.09 + 0.17*vec.Ramp(0.45, 0.05, z)
	ink := uint32(0x5c8c8c)
	switch sun := vec.Hypot(y+1.65, z+0.05); {
	case math.Abs(y) > 2.46 || math.Abs(z) > 0.98:
		ink = 0xc8bc98
	case near(y+1.65-0.18*z, 0, neck) && near(z, 0, 0.8):
		ink = 0x4c2818
		if near(z, -0.3, 0.17) || z > 0.72 {
			ink = 0xd8d0b0
		}
	case spells(y-0.75, z-0.36, 0.15, "FIZZO"):
		ink = 0xe8dcb0
	case spells(y-0.8, z-0.3, 0.15, "FIZZO"):
		ink = 0x28343c
	case spells(y-0.7, z+0.6, 0.082, "STAY COOL"):
		ink = 0xe0d4a8
	case sun < 0.68:
		ink = 0xd8ac48
	case z < -0.28:
		ink = 0xa0402c
	case vec.Fract(math.Atan2(z+0.05, y+1.65)*3.2) < 0.4:
		ink = 0x7ca098
	}
	planks := shaded(timber(0x75603f).Turned(vec.RotX(90)), func(material.Point) float64 { return 0.3 + 0.7*vec.Ramp(0.05, 0.2, vec.Fract(z*4)) })
	peel := noise.Fractal(at.P.Mul(xyz(1, 1.3, 1.1)).Add(vec.All(3)), 5) + 0.2*vec.Ramp(1.7, 2.6, math.Abs(y)) + 0.1*vec.Ramp(0.7, 1.1, math.Abs(z))
	switch {
	case peel > 0.68:
		return planks(at)
	case peel > 0.66:
		ink = 0xc8bc98
	}
	return streaked(material.Plain(material.RGB(ink).Mix(material.RGB(0xa08c64), 0.2+0.35*vec.Ramp(0.4, 0.68, peel)), 0).Grimy(0.8), 1)(at)
}

func billboard() sdf.Shape {
	const oak = 0x5c4830
	out := vec.V{X: 1}
	leg := sdf.Union(board(xyz(0, 0, 0), xyz(0, 0, 4.3), out, 0.17, 0.17, oak), board(xyz(-0.45, 0, 0), xyz(-0.1, 0, 3), out, 0.1, 0.1, oak))
	lamp := sdf.Union(sdf.Tube(0.022, xyz(0.1, 0, 4.1), xyz(0.25, 0, 4.5), xyz(0.6, 0, 4.5)), sdf.Capsule(xyz(0.6, 0, 4.5), xyz(0.6, 0, 4.42), 0.05, 0.12)).Paint(iron())
	return sdf.Union(leg.Move(0, -2, 0).Repeat(3, vec.V{Y: 2}), lamp.Move(0, 1.4, 0).MirrorY(),
		sdf.Box(0.04, 2.55, 1.06, 0).Paint(poster).Cut(sdf.Box(1, 0.5, 0.13, 0).Move(0, 2.4, 0.95), sdf.Box(1, 0.3, 0.13, 0).Move(0, -2.5, -0.95)).Move(0.13, 0, 3.05),
		board(xyz(0.1, -2, 0.3), xyz(0.1, 0, 1.8), out, 0.12, 0.04, oak).MirrorY(), board(xyz(0.14, -2, 1.8), xyz(0.14, 0, 0.3), out, 0.12, 0.04, oak),
		boarding(xyz(0.1, -2.5, 1.88), xyz(0.1, 1.6, 1.88), vec.V{X: 0.42}, 2, 0.05, 0x80643f), tuft(newDice(2), 20, 0.55, 0x9c8850).Move(0.12, 1.9, 0))
}
