package people

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/people/cloth"
	"github.com/fio-rpg/fio/tools/forge/internal/people/skeleton"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	raiderSkin  = 0xa87854
	mohawkColor = 0xa8301c
	tarColor    = 0x2e2824
)

// raider is bare to the waist but for a harness, under a spiked pauldron and a red mohawk.
func raider() outfit {
	return outfit{
		name: "raider", fights: true, bearing: bearing{stoop: 6, armSpread: 16}, build: vec.New(1, 1.02, 1), dress: dressRaider,
		loose: []garment{loinFlap(1), loinFlap(-1)},
	}
}

func scrapIron() material.Material {
	return material.RustedPaint(material.RGB(0x5c6064), 0.45).Scaled(0.5)
}

func spike(root, tip vec.V) sdf.Shape {
	return sdf.Capsule(root, tip, 0.042, 0.014).Paint(material.Metal(material.RGB(0x9c988c)))
}

func dressRaider() costume {
	skin, strap := flesh(material.RGB(raiderSkin)), material.Leather(material.RGB(tarColor))
	face := head(material.RGB(raiderSkin), material.RGB(0x1e1816), func(p vec.V) float64 {
		return stripe(p.Z-0.012, 0.024) * vec.Ramp(0, 0.03, p.X) // war paint
	})
	var crest []sdf.Shape
	for i := range 7 {
		out := vec.RotY(42 - 24*float64(i)).Z
		crest = append(crest, sdf.Capsule(out.Scale(0.11), out.Scale(0.235+0.025*float64(i%2)), 0.04, 0.018))
	}
	harness := skin.Under(strap, func(at material.Point) float64 {
		return max(stripe(math.Abs(at.P.Y)-0.8*math.Abs(at.P.Z-0.25), 0.04), vec.Ramp(0.06, 0.05, at.P.Z))
	})
	torso := sdf.Blend(0.05,
		sdf.Ellipsoid(0.145, 0.215, 0.2).Move(0, 0, 0.29),
		sdf.Ellipsoid(0.07, 0.09, 0.075).Move(0.095, 0.085, 0.31).MirrorY(),
		sdf.Capsule(vec.New(-0.025, 0.04, 0.46), vec.New(0, 0.2, 0.4), 0.07, 0.07).MirrorY(),
		sdf.Capsule(vec.V{Z: 0.18}, vec.V{Z: -0.02}, 0.125, 0.122).Stretch(1, 1.25, 1),
	).Paint(harness)
	pauldron := sdf.Union(
		sdf.Ellipsoid(0.17, 0.17, 0.1).RotX(-22).Move(0, 0.26, 0.46).Paint(scrapIron()),
		sdf.Ellipsoid(0.14, 0.11, 0.07).RotX(-55).Move(0, 0.35, 0.37).Paint(material.Rust().Scaled(0.5)),
		spike(vec.New(0.08, 0.28, 0.5), vec.New(0.17, 0.37, 0.7)),
		spike(vec.New(-0.08, 0.28, 0.5), vec.New(-0.17, 0.37, 0.7)),
		spike(vec.New(0, 0.35, 0.46), vec.New(0, 0.55, 0.6)),
	)
	tyre := sdf.Union(
		sdf.Ellipsoid(0.12, 0.115, 0.06).RotX(25).Move(0, -0.245, 0.46).Paint(material.Rubber()),
		spike(vec.New(0, -0.27, 0.48), vec.New(0, -0.37, 0.62)),
	)
	return costume{
		head:  sdf.Union(face, sdf.Union(crest...).Move(0, 0, 0.02).Paint(tousled(material.RGB(mohawkColor)))),
		chest: sdf.Union(torso, pauldron, tyre, sdf.Sphere(0.045).Move(0.145, 0, 0.25).Paint(brightSteel())),
		hips: sdf.Union(
			sdf.Ellipsoid(0.14, 0.19, 0.17).Move(0, 0, 0.02).Paint(worn(material.RGB(tarColor))),
			sdf.Cylinder(0.15, 0.035, 0.015).Stretch(1, 1.3, 1).Move(0, 0, 0.11).Paint(material.Leather(material.RGB(0x5e3a20))),
			sdf.Sphere(0.05).Move(0.14, 0, 0.11).Paint(felted(material.RGB(0xd8ccaa))),
		),
		arm: bareArm, leg: platedLeg,
	}
}

func bareArm(side skeleton.Side) limb {
	skin := flesh(material.RGB(raiderSkin))
	inked := skin.Under(felted(material.RGB(0x30383c)), func(at material.Point) float64 {
		return float64(side) * stripe(at.P.Z+0.19, 0.022)
	})
	return limb{
		upper: sdf.Blend(0.03, segment(0.02, skeleton.UpperArmLength, 0.072, 0.052), sdf.Ellipsoid(0.075, 0.064, 0.11).Move(0.012, 0, -0.19)).Paint(inked),
		lower: sdf.Union(
			segment(0.05, skeleton.ForearmLength, 0.062, 0.042).Paint(skin),
			band(0.22, 0.064, 0.06).Paint(material.Leather(material.RGB(tarColor))),
		),
		end: hand().Scale(1.08).Paint(skin),
	}
}

func platedLeg(side skeleton.Side) limb {
	hide := worn(material.RGB(0x3e332c)).Seeded(int(side))
	return limb{
		upper: segment(0.04, skeleton.ThighLength, 0.105, 0.078).Paint(hide),
		lower: sdf.Union(
			segment(0, skeleton.ShinLength-0.02, 0.08, 0.064).Paint(dusty(hide, -0.1, -0.6)),
			sdf.Ellipsoid(0.06, 0.075, 0.1+0.08*float64(side)).Move(0.06, 0, -0.02-0.1*float64(side)).Paint(scrapIron()),
			band(0.34, 0.078, 0.022).Paint(worn(material.RGB(0x9c8c6c))),
		),
	}.shod(dusty(material.Leather(material.RGB(tarColor)), 0.05, -0.15))
}

// loinFlap is a torn red rag in front (facing 1) or behind (facing -1).
func loinFlap(facing float64) garment {
	return garment{cloth.Panel{
		Columns: 4, Rows: 5, Bone: onHips, Stiffness: 14, Drag: 3,
		Cut: func(across, down float64) vec.V {
			y := (across - 0.5) * (0.24 - 0.06*down)
			return vec.New(facing*(0.16-2*y*y), y, 0.08-(0.4+0.14*noise.Hash(int(across*3), int(facing), 1))*down)
		},
	}, hanging(material.RGB(0x8c2a1c), 3)}
}
