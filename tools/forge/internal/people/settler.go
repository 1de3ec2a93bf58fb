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
	shirtColor      = 0xb5a98c
	overallsColor   = 0x585e3e
	sunburntColor   = 0xa67857
	greyBeardColor  = 0x4a3a2e
	overallsBibTop  = 0.29
	overallsStrapAt = 0.105
)

// settler is a stocky, balding labourer in overalls, with his sleeves rolled.
func settler() outfit {
	return outfit{
		name: "settler", bearing: bearing{stoop: 4, armSpread: 12}, build: vec.All(1), dress: dressSettler,
		loose: []garment{pocketRag()},
	}
}

func dressSettler() costume {
	chest, hips := bibbedTorso()
	return costume{head: beardedHead(), chest: chest, hips: hips, arm: rolledSleeve, leg: baggyLeg}
}

func beardedHead() sdf.Shape {
	hair := material.RGB(greyBeardColor)
	return sdf.Union(
		head(material.RGB(sunburntColor), hair, func(p vec.V) float64 {
			return vec.Ramp(0.045, 0.02, p.X) * stripe(p.Z-0.015, 0.075)
		}),
		sdf.Ellipsoid(0.075, 0.082, 0.072).Move(0.062, 0, -0.108).Paint(tousled(hair)),
	)
}

func bibbedTorso() (chest, hips sdf.Shape) {
	overalls := worn(material.RGB(overallsColor))
	clothes := worn(material.RGB(shirtColor)).
		Under(flesh(material.RGB(sunburntColor)), func(at material.Point) float64 {
			return vec.Ramp(0, 0.015, at.P.Z-0.38-1.8*math.Abs(at.P.Y)) * vec.Ramp(0, 0.02, at.P.X)
		}).
		Under(overalls, func(at material.Point) float64 {
			p := at.P
			if p.X < 0 {
				crossed := stripe(math.Abs(p.Y)-overallsStrapAt*math.Abs(p.Z-0.24)/0.24, 0.024)
				return max(crossed, vec.Ramp(0.08, 0.07, p.Z))
			}
			bib := stripe(p.Y, overallsStrapAt+0.02) * vec.Ramp(overallsBibTop+0.01, overallsBibTop, p.Z)
			return max(bib, stripe(math.Abs(p.Y)-overallsStrapAt, 0.022), vec.Ramp(0.08, 0.07, p.Z))
		})
	chest = sdf.Blend(0.08,
		sdf.Ellipsoid(0.16, 0.21, 0.23).Move(0, 0, 0.27),
		sdf.Capsule(vec.New(-0.025, 0.04, 0.45), vec.New(-0.005, 0.2, 0.395), 0.075, 0.072).MirrorY(),
		sdf.Ellipsoid(0.195, 0.215, 0.21).Move(0.035, 0, 0.05),
	).Paint(clothes)
	buttons := sdf.Sphere(0.02).Move(0.165, overallsStrapAt, overallsBibTop).Paint(brass()).MirrorY()
	seat := sdf.Ellipsoid(0.165, 0.21, 0.18).Move(-0.005, 0, 0.03).Paint(overalls)
	toolBelt := sdf.Union(
		sdf.Cylinder(0.185, 0.024, 0.012).Stretch(1, 1.2, 1).RotX(7).Move(0.01, 0, 0.05).Paint(material.Leather(material.RGB(0x2e2219))),
		sdf.Box(0.065, 0.035, 0.075, 0.025).Move(0.03, -0.225, -0.02).Paint(material.Leather(material.RGB(0x9a7445))),
	)
	return sdf.Union(chest, buttons), sdf.Union(seat, toolBelt)
}

func rolledSleeve(skeleton.Side) limb {
	shirt, skin := worn(material.RGB(shirtColor)), flesh(material.RGB(sunburntColor))
	return limb{
		upper: sdf.Union(
			sdf.Union(segment(0.03, 0.25, 0.078, 0.074), band(0.29, 0.08, 0.03)).Paint(shirt),
			segment(0.3, skeleton.UpperArmLength, 0.058, 0.054).Paint(skin),
		),
		lower: segment(0.06, skeleton.ForearmLength, 0.064, 0.042).Paint(skin),
		end:   hand().Paint(skin),
	}
}

func baggyLeg(side skeleton.Side) limb {
	overalls := worn(material.RGB(overallsColor)).Seeded(int(side))
	thigh := overalls
	if side == skeleton.Left {
		thigh = overalls.Under(worn(material.RGB(0x86643f)), func(at material.Point) float64 {
			return stripe(at.P.Z+0.42, 0.07) * vec.Ramp(0.02, 0.035, at.P.X)
		})
	}
	return limb{
		upper: segment(0.03, skeleton.ThighLength, 0.118, 0.088).Paint(thigh),
		lower: sdf.Union(
			segment(0, 0.37, 0.088, 0.074).Paint(dusty(overalls, -0.05, -0.45)),
			band(0.41, 0.084, 0.028).Paint(worn(material.RGB(0x7d7d5c))),
		),
	}.shod(dusty(material.Leather(material.RGB(0x372c24)), 0.05, -0.15))
}

func pocketRag() garment {
	return garment{cloth.Panel{
		Columns: 3, Rows: 4, Bone: onHips, Stiffness: 25, Drag: 2,
		Cut: func(across, down float64) vec.V {
			return vec.New(-0.175+0.05*across-0.02*down, 0.08+0.09*across, 0.07-(0.3-0.08*across)*down)
		},
	}, hanging(material.RGB(0x9c8440), 2)}
}
