package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// coursed is brickwork laid round the z axis, blackened toward a height.
func coursed(sootAt float64) material.Material {
	return func(at material.Point) material.Surface {
		course := math.Floor(at.P.Z / 0.14)
		along := math.Atan2(at.P.Y, at.P.X)*math.Round(vec.Mix(34, 12, vec.Ramp(1.5, 4, course*0.14)))/(2*math.Pi) + course/2
		tone := noise.Hash(int(math.Floor(along)), int(course), 4)
		s := material.Concrete(material.RGB(0x54342a).Mix(material.RGB(0x8c5c40), tone))(at)
		if vec.Fract(at.P.Z/0.14) < 0.24 || vec.Fract(along) < 0.09 {
			s.Color, s.Height = material.RGB(0x4c4034), s.Height-0.008
		}
		smoke := noise.Fractal(at.P.Mul(xyz(2.5, 2.5, 0.7)), 3)
		overDoor := vec.Ramp(0.8, 0.1, math.Abs(at.P.Y)) * vec.Ramp(3, 1.4, at.P.Z) * vec.Ramp(0, 1, at.P.X)
		s.Color = s.Color.Mix(material.RGB(0xa89c84), 0.5*vec.Ramp(0.42, 0.25, smoke)).Scale(1 - 0.8*vec.Ramp(0.42, 1, smoke+0.5*max(vec.Ramp(sootAt-1.8, sootAt, at.P.Z), overDoor)))
		return s
	}
}

// kiln is a bottle kiln in iron hoops, with its door toward +x.
func kiln() sdf.Shape {
	const top = 5.4
	roll := newDice(12)
	body := sdf.Lathe(sdf.Outline{{0, 0}, {1.8, 0}, {1.86, 0.9}, {1.8, 1.7}, {1.6, 2.4}, {1.25, 3.05}, {0.88, 3.6}, {0.64, 4.2}, {0.55, top - 0.35}, {0.66, top - 0.3}, {0.66, top}, {0, top}}, 0.02)
	mouth := sdf.Union(slab(0.6, 0.48, -1, 1.1, 0), sdf.Cylinder(0.48, 0.6, 0).RotY(90).Move(0, 0, 1.1)).Move(1.8, 0, 0).Paint(soot())
	hoop := func(radius, z float64) sdf.Shape { return post(radius, z-0.05, z+0.05).Paint(iron()) }
	parts := []sdf.Shape{sdf.Union(body.Paint(coursed(top).Grimy(0.4)), hoop(1.88, 0.5), hoop(1.75, 2.05), hoop(1.37, 2.95), hoop(0.66, 4.5)).Cut(mouth, post(0.46, 4.5, 6).Paint(soot())),
		ring(sdf.Union(slab(0.14, 0.3, 0, 0.62, 0.03).Paint(masonry(0x74503c)), slab(0.02, 0.18, 0.12, 0.46, 0.01).Move(0.14, 0, 0).Paint(iron())).Move(1.84, 0, 0).RotZ(45), 4),
		tuft(roll, 14, 0.45, 0x9c8850).At(polar(1.95, -70, 0)), tuft(roll, 10, 0.35, 0x66703a).At(polar(1.3, -60, 2.95)),
	}
	firebrick := func() sdf.Shape {
		return sdf.Box(0.2, 0.12, 0.062, 0.012).Paint(masonry(roll.pick(0xa8885c, 0x8c6c48, 0x987450)).Seeded(roll.IntN(50)))
	}
	for i := range 13 {
		parts = append(parts, firebrick().Move(0, 0.6, 0).RotX(float64(i)*15).Move(1.78, 0, 1.12))
	}
	for i := range 8 {
		parts = append(parts, firebrick().Move(1.78, 0.6+0.03*float64(i%2), 0.07+0.135*float64(i)).MirrorY(), brick(roll, 0.32).RotZ(roll.about(90)).At(polar(roll.between(1.95, 2.3), roll.between(-40, 50), 0.05)))
	}
	return sdf.Union(parts...)
}

func brickStack() sdf.Shape {
	roll := newDice(15)
	parts := []sdf.Shape{boarding(xyz(-0.5, -0.8, 0.06), xyz(-0.5, 0.8, 0.06), vec.V{X: 1}, 5, 0.1, 0x80643f)}
	for i := range 4 * 4 {
		across, along := i%4, i/4
		for course := range min(9, 4+2*along+roll.IntN(2)-across/3) {
			laid := brick(roll, 0.33).RotZ(90+roll.about(4)).Scale(1.08).Move(-0.3+0.195*float64(across), -0.58+0.37*float64(along)+0.06*float64(course%2), 0.17+0.125*float64(course))
			parts = append(parts, laid)
		}
	}
	for range 5 {
		parts = append(parts, brick(roll, 0.3).RotZ(roll.about(90)).At(polar(roll.between(0.75, 0.95), roll.between(-80, 30), 0.05)))
	}
	return sdf.Union(parts...)
}

// flagpole flies a ragged flag across the screen.
func flagpole() sdf.Shape {
	bunting := marked(fabric(0x743428), 0xb8a880, 0.1, func(at material.Point) bool {
		return near(at.P.Y+math.Abs(at.P.Z)*0.9, 0.78, 0.13) || at.P.Y < 0.08
	})
	flag := sdf.Box(0.016, 0.75, 0.44, 0).Move(0, 0.75, 0).Cut(sdf.Box(1, 0.25, 0.25, 0).RotX(45).Move(0, 1.55, 0.04), sdf.Sphere(0.07).Move(0, 1, -0.2), sdf.Sphere(0.12).Move(0, 1.1, 0.46)).Paint(reflective(bunting)).
		Warp(0.4, func(p vec.V) vec.V {
			return xyz(p.X+0.07*math.Sin(p.Y*7+p.Z*2.5)*vec.Ramp(0, 0.4, p.Y), p.Y, p.Z+0.2*vec.Clamp(p.Y, 0, 1.6))
		})
	return sdf.Union(sdf.Capsule(vec.V{}, vec.V{Z: 5}, 0.07, 0.04).Paint(enamel(0xb8b4a0, 0.4)), sdf.Sphere(0.085).Move(0, 0, 5.06).Paint(brass()),
		flag.Move(0, 0.04, 4.45).RotZ(-20), rope(xyz(0, 0.05, 4), xyz(0.05, 0.16, 2.4), xyz(0.06, 0.07, 1.2)), sdf.Torus(0.08, 0.025).Move(0, 0, 1.15).Repeat(2, vec.V{Z: 0.06}).Paint(fabric(0xa89870)),
		tire(0.42, true).Move(0, 0, 0.11), post(0.26, 0, 0.26).Paint(masonry(0x9c9484)), gravel(newDice(3), 8, 0.45, 0.6, 0.1))
}

func strawDummy() sdf.Shape {
	const hay = 0xd0b060
	roll := newDice(11)
	target := marked(fabric(0xb09c70), 0xa02818, 0.1, func(at material.Point) bool {
		d := vec.Hypot(at.P.Y, at.P.Z-1.25)
		return at.N.X > 0 && (d < 0.06 || near(d, 0.17, 0.035))
	})
	face := marked(fabric(0xb8a478), 0x201810, 0, func(at material.Point) bool {
		return at.N.X > 0 && vec.Hypot(math.Abs(at.P.Y)-0.07, at.P.Z-1.84) < 0.035
	})
	arm := sdf.Union(sdf.Capsule(xyz(0, 0.2, 1.5), xyz(0, 0.5, 1.48), 0.1, 0.07).Paint(fabric(0x94805c)), tuft(roll, 14, 0.24, hay).RotX(-100).Move(0, 0.5, 1.48))
	return sdf.Union(pole(vec.V{}, vec.V{Z: 1.8}, 0.055, 0x6c5438), pole(xyz(0, -0.7, 1.5), xyz(0, 0.7, 1.5), 0.03, 0x6c5438), arm.MirrorY(),
		sdf.Box(0.18, 0.27, 0.4, 0.16).Move(0, 0, 1.2).Displace(0.02, lumps(9)).Paint(target), sdf.Sphere(0.18).Move(0.02, 0, 1.8).Paint(face),
		sdf.Union(sdf.Ellipsoid(0.19, 0.19, 0.12), post(0.24, -0.02, 0.01)).RotX(14).RotY(-18).Move(-0.02, -0.02, 1.97).Paint(enamel(0x5c6444, 0.4)),
		sdf.Torus(0.2, 0.025).Stretch(0.9, 1.2, 1).Move(0, 0, 0.92).Paint(fabric(0x54442c)), tuft(roll, 36, 0.4, hay).RotX(180).Move(0, 0, 0.9), tuft(roll, 8, 0.2, hay).RotY(70).Move(0.1, -0.2, 1.05),
		bag(roll, 0x84744c).Move(0.17, 0.05, 0.1), bag(roll, 0x9c8860).Move(-0.2, -0.05, 0.1))
}

// rackedRifle stands on its butt, side on to +x.
func rackedRifle(color uint32) sdf.Shape {
	stock := sdf.Extrude(sdf.Outline{{-0.09, 0}, {0.06, 0}, {0.02, 0.34}, {0.035, 0.45}, {0.02, 1}, {-0.02, 1}, {-0.045, 0.45}, {-0.025, 0.34}}, 0.022, 0.008)
	return sdf.Union(stock.Paint(material.Wood(material.RGB(color))), sdf.Tube(0.021, xyz(0.04, 0, 0.45), xyz(0.03, 0, 1.38)).Paint(steel()),
		slab(0.05, 0.036, 0.48, 0.62, 0).Move(-0.04, 0, 0).Paint(iron()), slab(0.045, 0.036, 0.88, 0.92, 0).Paint(brass())).RotZ(90)
}

func rifleRack() sdf.Shape {
	const pine = 0x5c4c34
	roll, out := newDice(2), vec.V{X: 1}
	parts := []sdf.Shape{
		boarding(xyz(-0.22, -0.82, 0.1), xyz(-0.22, -0.82, 1.7), vec.V{Y: 1.64}, 7, 0.04, 0x3c4030),
		sdf.Union(board(xyz(-0.17, 0, 0), xyz(-0.17, 0, 1.78), out, 0.09, 0.12, pine), board(xyz(0.3, 0, 0), xyz(-0.12, 0, 1.15), vec.V{Y: 1}, 0.08, 0.06, pine)).Move(0, 0.84, 0).MirrorY(),
		slab(0.28, 0.84, 0.06, 0.2, 0.01).Move(0.04, 0, 0).Paint(timber(pine).Turned(vec.RotX(90))), board(xyz(-0.12, -0.84, 1.15), xyz(-0.12, 0.84, 1.15), out, 0.08, 0.16, pine),
		sdf.Tube(0.018, sag(xyz(0.04, -0.84, 0.9), xyz(0.16, 0.2, 0.72), 0.06)...).Paint(steel()), sdf.Tube(0.018, xyz(0.16, 0.2, 0.72), xyz(0.04, 0.84, 0.9)).Paint(steel()), sdf.Box(0.025, 0.05, 0.055, 0.01).Move(0.18, 0.2, 0.66).Paint(brass()),
	}
	for _, y := range []float64{-0.62, -0.37, -0.12, 0.38, 0.63} {
		parts = append(parts, rackedRifle(roll.pick(0xb07038, 0x985830, 0xb88850)).RotY(-11).RotX(roll.about(3)).Move(0.2, y, 0.2))
	}
	return sdf.Union(parts...)
}

func sawhorse() sdf.Shape {
	const pine = 0x80643f
	side, sawn := vec.V{Y: 1}, material.Cloth(material.RGB(0xd0b078))
	cross := sdf.Union(board(xyz(0.38, 0, 0), xyz(-0.26, 0, 1.1), side, 0.1, 0.06, pine), board(xyz(-0.38, 0.06, 0), xyz(0.26, 0.06, 1.1), side, 0.1, 0.06, pine))
	log := func(length float64) sdf.Shape {
		return sdf.Union(post(0.15, 0, length).Displace(0.012, lumps(12)).Paint(timber(0x9c7448)), post(0.12, -0.015, length+0.015).Paint(sawn))
	}
	saw := sdf.Union(sdf.Extrude(sdf.Outline{{-0.4, 0}, {0.4, 0}, {0.4, 0.2}, {-0.4, 0.08}}, 0.01, 0.002).Paint(material.Metal(material.RGB(0xc0c0b8))),
		sdf.Torus(0.085, 0.03).RotX(90).Move(0.47, 0, 0.11).Paint(timber(0xa0502c)))
	return sdf.Union(cross.Move(0, 0.45, 0).MirrorY(), board(xyz(0.27, -0.58, 0.26), xyz(0.27, 0.58, 0.26), vec.V{X: 1}, 0.09, 0.04, pine).MirrorX(),
		log(1.6).RotX(90).Move(0, 0.75, 0.98), saw.RotY(-25).RotZ(35).Move(0.05, -0.1, 1.12), log(0.3).Move(0.3, -0.8, 0), log(0.32).RotX(90).RotZ(50).Move(-0.2, -0.65, 0.15),
		sdf.Ellipsoid(0.32, 0.36, 0.06).Displace(0.02, lumps(10)).Move(0.1, -0.15, 0).Paint(sawn))
}
