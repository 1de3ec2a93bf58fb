package people

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/people/cloth"
	"github.com/fio-rpg/fio/tools/forge/internal/people/skeleton"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	ponchoColor   = 0xbc8a36
	auburnColor   = 0x7c3018
	scoutSkin     = 0xbf916e
	leggingsColor = 0x3c3a40
)

// scout is the other player: slight, in an ochre poncho, with goggles and a ponytail.
func scout() outfit {
	return outfit{
		name: "scout", fights: true, bearing: bearing{armSpread: 10}, build: vec.New(1, 0.88, 0.97), dress: dressScout,
		loose: []garment{ponchoPoint(1), ponchoPoint(-1), ponytail()},
	}
}

func dressScout() costume {
	hair, hide := material.RGB(auburnColor), material.Leather(material.RGB(0x4a2e1c))
	face := head(material.RGB(scoutSkin), hair, func(p vec.V) float64 {
		return max(vec.Ramp(0.035, 0.01, p.X)*vec.Ramp(-0.11, -0.08, p.Z), vec.Ramp(0.06, 0.08, p.Z))
	})
	goggles := sdf.Union(
		sdf.Torus(0.108, 0.017).RotY(-16).Move(-0.003, 0, 0.07).Paint(hide),
		sdf.Rod(vec.New(0.07, 0.052, 0.09), vec.New(0.125, 0.056, 0.115), 0.04).MirrorY().Paint(material.Plain(material.RGB(0x5c8886), 0.6)),
	)
	shoulders := sdf.Lathe(sdf.Outline{{0, 0.27}, {0.31, 0.27}, {0.275, 0.4}, {0.19, 0.46}, {0.07, 0.5}, {0, 0.5}}, 0.02).
		Stretch(0.54, 1, 1).Paint(worn(material.RGB(ponchoColor)).Under(worn(material.RGB(0x6a2c18)), func(at material.Point) float64 {
		return stripe(at.P.Z-0.33, 0.02)
	}))
	return costume{
		head: sdf.Union(face, goggles, sdf.Sphere(0.055).Move(-0.125, 0, 0.09).Paint(tousled(hair))),
		chest: sdf.Union(
			shoulders,
			sdf.Capsule(vec.New(0.01, 0, 0.28), vec.V{}, 0.13, 0.105).Stretch(1, 1.25, 1).Paint(hide),
			sdf.Torus(0.07, 0.032).RotY(12).Move(0.015, 0, 0.52).Paint(worn(material.RGB(0xd2c4a0))),
		),
		hips: sdf.Union(
			sdf.Ellipsoid(0.135, 0.205, 0.17).Move(-0.012, 0, 0.01).Paint(worn(material.RGB(leggingsColor))),
			sdf.Cylinder(0.14, 0.022, 0.01).Stretch(1, 1.45, 1).RotX(-9).Move(-0.01, 0, 0.06).Paint(hide),
			sdf.Box(0.085, 0.045, 0.08, 0.03).Move(-0.02, 0.235, -0.04).Paint(worn(material.RGB(0x9c8458))),
		),
		arm: wrappedArm, leg: slimLeg,
	}
}

func wrappedArm(skeleton.Side) limb {
	skin := flesh(material.RGB(scoutSkin))
	return limb{
		upper: sdf.Union(
			segment(0.03, 0.14, 0.075, 0.08).Paint(worn(material.RGB(ponchoColor))),
			segment(0.1, skeleton.UpperArmLength, 0.056, 0.048).Paint(skin),
		),
		lower: sdf.Union(
			segment(0, 0.12, 0.048, 0.048).Paint(skin),
			segment(0.15, 0.27, 0.052, 0.044).Paint(material.Leather(material.RGB(0x4a2e1c))),
		),
		end: hand().Scale(0.9).Paint(skin),
	}
}

func slimLeg(side skeleton.Side) limb {
	leggings, suede := worn(material.RGB(leggingsColor)).Seeded(int(side)), material.Leather(material.RGB(0x7a5030))
	return limb{
		upper: segment(0.04, skeleton.ThighLength, 0.102, 0.066).Paint(leggings),
		lower: sdf.Union(
			segment(0, 0.1, 0.066, 0.064).Paint(leggings),
			band(0.12, 0.078, 0.03).Paint(worn(material.RGB(0xb8a47c))),
			segment(0.16, skeleton.ShinLength-0.02, 0.072, 0.05).Paint(suede),
		),
	}.shod(dusty(suede, 0.1, -0.08))
}

// ponchoPoint hangs in front (facing 1) or behind (facing -1), striped near its hem.
func ponchoPoint(facing float64) garment {
	return garment{cloth.Panel{
		Columns: 7, Rows: 5, Bone: onChest, Stiffness: 70, Drag: 3,
		Cut: func(across, down float64) vec.V {
			sin, cos := math.Sincos((across - 0.5) * 2.3)
			length := 0.62 - 0.8*math.Abs(across-0.5)
			return vec.New(facing*(0.155+0.05*down)*cos, (0.27+0.02*down)*sin, 0.3-length*down)
		},
	}, hanging(material.RGB(ponchoColor), 4+facing).Under(hanging(material.RGB(0x6a2c18), 4), func(at material.Point) float64 {
		return stripe(at.P.Y-0.72, 0.07)
	})}
}

// ponytail is a tube of cloth.
func ponytail() garment {
	return garment{cloth.Panel{
		Columns: 5, Rows: 5, Bone: onHead, Stiffness: 70, Drag: 2,
		Cut: func(across, down float64) vec.V {
			sin, cos := math.Sincos(across * 2 * math.Pi)
			radius := 0.012 + 0.036*math.Sin(0.5+2.5*down)
			return vec.New(-0.16-0.15*math.Sqrt(down)+radius*cos, radius*sin, 0.11-0.36*down*(0.5+0.5*down))
		},
	}, hanging(material.RGB(auburnColor), 3)}
}
