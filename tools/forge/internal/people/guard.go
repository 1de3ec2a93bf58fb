package people

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/people/skeleton"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	uniformColor = 0x39435a
	plateColor   = 0x7e8684
	badgeColor   = 0xb89a40
)

// guard is broad, in grey plates over a navy uniform, with a helmet and a gas mask.
func guard() outfit {
	return outfit{name: "guard", fights: true, bearing: bearing{armSpread: 16}, build: vec.New(1, 1.08, 1.02), dress: dressGuard}
}

func armourPlate() material.Material {
	return material.Metal(material.RGB(plateColor)).Under(material.Rust(), func(at material.Point) float64 {
		return 0.8 * vec.Ramp(0.58, 0.74, noise.Fractal(at.P.Scale(9), 2))
	})
}

func dressGuard() costume {
	uniform, webbing := worn(material.RGB(uniformColor)), worn(material.RGB(0x6c6444))
	seamed := armourPlate().Under(material.Rubber(), func(at material.Point) float64 {
		return max(stripe(at.P.Z-0.17, 0.012), stripe(at.P.Z-0.07, 0.012), stripe(at.P.X, 0.05))
	})
	vest := sdf.Union(
		sdf.Box(0.185, 0.215, 0.19, 0.11).Move(0.01, 0, 0.29).Paint(seamed),
		sdf.Box(0.165, 0.19, 0.13, 0.09).Move(0.005, 0, 0.08).Paint(seamed),
		sdf.Torus(0.115, 0.04).RotY(10).Move(0, 0, 0.5).Paint(uniform),
		sdf.Box(0.012, 0.04, 0.045, 0.01).Move(0.192, 0.075, 0.32).Paint(felted(material.RGB(badgeColor))),
	)
	tank := sdf.Union(
		sdf.Capsule(vec.New(-0.22, 0.07, 0.12), vec.New(-0.22, 0.07, 0.38), 0.066, 0.066).
			Paint(material.RustedPaint(material.RGB(0xa88c34), 0.3).Scaled(0.5)),
		sdf.Box(0.05, 0.06, 0.1, 0.02).Move(-0.21, -0.08, 0.28).Paint(gunSteel()),
	)
	pouch := sdf.Box(0.04, 0.05, 0.06, 0.018).Paint(webbing)
	return costume{
		head: maskedHead(), chest: vest, pack: tank,
		hips: sdf.Union(
			sdf.Ellipsoid(0.155, 0.2, 0.18).Move(0, 0, 0.02).Paint(uniform),
			sdf.Cylinder(0.17, 0.03, 0.012).Stretch(1, 1.22, 1).Move(0, 0, 0.09).Paint(material.Rubber()),
			sdf.Union(pouch.Move(0.16, 0.11, 0.06), pouch.RotZ(90).Move(0, 0.22, 0.04), pouch.Move(-0.17, 0.08, 0.06)).MirrorY(),
		),
		arm: armouredArm, leg: armouredLeg,
	}
}

func maskedHead() sdf.Shape {
	helmet := sdf.Blend(0.03,
		sdf.Ellipsoid(0.155, 0.138, 0.125).Move(-0.01, 0, 0.06),
		sdf.Cylinder(0.162, 0.014, 0.012).RotY(-14).Move(-0.01, 0, 0.025),
	).Cut(sdf.Block(vec.New(0.03, -0.1, -0.2), vec.New(0.3, 0.1, 0.05), 0)).
		Paint(armourPlate().Under(felted(material.RGB(badgeColor)), func(at material.Point) float64 {
			return vec.Ramp(0.028, 0.018, math.Abs(at.P.Y))
		}))
	lens := material.Glowing(material.RGB(0xd08a38))
	return sdf.Union(
		helmet,
		sdf.Blend(0.03,
			sdf.Ellipsoid(0.115, 0.1, 0.125).Move(0.02, 0, -0.025),
			sdf.Capsule(vec.New(0.08, 0, -0.05), vec.New(0.15, 0, -0.09), 0.06, 0.045),
			segment(0.05, 0.2, 0.07, 0.075).Move(-0.02, 0, 0),
		).Paint(material.Rubber()),
		sdf.Sphere(0.03).Move(0.115, 0.05, 0.003).MirrorY().Paint(lens),
		sdf.Rod(vec.New(0.16, 0, -0.095), vec.New(0.22, 0, -0.135), 0.052).Paint(brightSteel()),
	)
}

func armouredArm(side skeleton.Side) limb {
	uniform := worn(material.RGB(uniformColor))
	return limb{
		upper: sdf.Union(
			segment(0.03, skeleton.UpperArmLength, 0.08, 0.072).Paint(uniform),
			sdf.Box(0.105, 0.085, 0.1, 0.06).RotX(side.Outward()*12).Move(0, side.Outward()*0.025, 0).Paint(armourPlate()),
		),
		lower: sdf.Union(segment(0, 0.26, 0.07, 0.055).Paint(uniform), band(0.18, 0.07, 0.06).Paint(armourPlate())),
		end:   hand().Scale(1.1).Paint(material.Leather(material.RGB(0x5c4630))),
	}
}

func armouredLeg(side skeleton.Side) limb {
	uniform, leather := worn(material.RGB(uniformColor)).Seeded(int(side)), material.Leather(material.RGB(0x2a2624))
	return limb{
		upper: sdf.Union(
			segment(0.04, skeleton.ThighLength, 0.112, 0.086).Paint(uniform),
			sdf.Box(0.06, 0.03, 0.075, 0.02).Move(0, side.Outward()*0.1, -0.27).Paint(uniform),
		),
		lower: sdf.Union(
			segment(0, 0.24, 0.086, 0.082).Paint(uniform),
			sdf.Box(0.045, 0.07, 0.085, 0.04).Move(0.065, 0, -0.03).Paint(armourPlate()),
			segment(0.28, skeleton.ShinLength-0.02, 0.078, 0.064).Paint(leather),
		),
	}.shod(dusty(leather, 0.05, -0.15))
}
