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

// The coat and the scarf are hues that neither earth nor asphalt has.
const (
	coatColor  = 0x4c7378
	scarfColor = 0xb53c26
)

// wanderer is the player: a duster, a brimmed hat, a red scarf and a pack.
func wanderer() outfit {
	return outfit{
		name: "wanderer", fights: true, bearing: bearing{stoop: 1, armSpread: 11}, build: vec.All(1), dress: dressWanderer,
		loose: []garment{coatTail(skeleton.Left), coatTail(skeleton.Right), scarfEnd()},
	}
}

func dressWanderer() costume {
	face := head(material.RGB(0xc0936f), material.RGB(0x3a2a1e), func(p vec.V) float64 {
		return max(vec.Ramp(0.01, -0.02, p.X), 0.5*vec.Ramp(-0.05, -0.08, p.Z))
	})
	chest, hips := coatBody()
	return costume{
		head: sdf.Union(face, brimmedHat()), chest: sdf.Union(chest, scarf()), hips: hips, pack: pack(),
		arm: coatSleeve, leg: bootedLeg,
	}
}

func brimmedHat() sdf.Shape {
	const radius = 0.235
	brim := sdf.Custom(vec.Around(vec.New(radius+0.04, radius+0.02, 0.07)), func(p vec.V) float64 {
		curl := 0.6*p.Y*p.Y - 0.45*p.X*p.X
		return 0.9*vec.Hypot(max(vec.Hypot(p.X*0.92, p.Y)-radius+0.012, 0), p.Z-curl) - 0.013
	})
	crown := sdf.Lathe(sdf.Outline{{0, 0.01}, {0.095, 0.01}, {0.07, 0.115}, {0, 0.115}}, 0.02).Stretch(1.15, 1, 1).
		Carve(0.03, sdf.Ellipsoid(0.08, 0.035, 0.02).Move(0, 0, 0.148))
	felt := felted(material.RGB(0x63432d)).Under(material.Plain(material.RGB(0x2a1e17), 0.2),
		func(at material.Point) float64 {
			return stripe(at.P.Z-0.028, 0.014) * vec.Ramp(0.14, 0.125, vec.Hypot(at.P.X, at.P.Y))
		})
	return sdf.Union(brim, crown).Paint(felt).RotY(-7).Move(-0.005, 0, 0.075)
}

func scarf() sdf.Shape {
	return sdf.Blend(0.03,
		sdf.Torus(0.078, 0.045).RotY(14).Move(0.02, 0, 0.525),
		sdf.Capsule(vec.New(0.11, 0, 0.48), vec.New(0.16, 0.01, 0.38), 0.06, 0.022),
	).Paint(worn(material.RGB(scarfColor)))
}

func scarfEnd() garment {
	return garment{cloth.Panel{
		Columns: 2, Rows: 5, Bone: onChest, Stiffness: 60, Drag: 4,
		Cut: func(across, down float64) vec.V {
			return vec.New(-0.04-0.13*down, 0.09+0.07*across+0.15*down, 0.56-0.03*across-0.1*down*down)
		},
	}, hanging(material.RGB(scarfColor), 2)}
}

// coatBody is the coat above its tails, open over a shirt and belt.
func coatBody() (chest, hips sdf.Shape) {
	canvas, strap := worn(material.RGB(coatColor)), material.Leather(material.RGB(0x4a2f1c))
	opening := func(at material.Point) float64 { return stripe(at.P.Y, 0.062) * vec.Ramp(0, 0.02, at.P.X) }
	front := canvas.Under(worn(material.RGB(0xbfae8a)), opening).Under(strap, func(at material.Point) float64 {
		return stripe(math.Abs(at.P.Y)-0.165+0.06*at.P.Z, 0.02) * vec.Ramp(0.08, 0.12, at.P.Z)
	})
	chest = sdf.Blend(0.06,
		sdf.Ellipsoid(0.16, 0.21, 0.25).Move(0.005, 0, 0.25),
		sdf.Capsule(vec.V{Z: 0.15}, vec.V{Z: -0.02}, 0.15, 0.152).Stretch(1, 1.28, 1),
	).Paint(front)
	seat := sdf.Ellipsoid(0.135, 0.185, 0.17).Move(0, 0, 0.03).Paint(canvas.Under(wandererTrousers(), opening))
	belt := sdf.Union(
		sdf.Box(0.03, 0.085, 0.028, 0.012).Move(0.128, 0, 0).Paint(strap),
		sdf.Box(0.015, 0.03, 0.025, 0.008).Move(0.155, 0, 0).Paint(brass()),
	).Move(0, 0, 0.11)
	return sdf.Union(chest, stormCape()), sdf.Union(seat, belt)
}

// stormCape is the duster's second layer, which slopes from the collar over the shoulders.
func stormCape() sdf.Shape {
	profile := sdf.Outline{{0, 0.27}, {0.3, 0.27}, {0.272, 0.41}, {0.21, 0.465}, {0.09, 0.52}, {0, 0.52}}
	return sdf.Lathe(profile, 0.025).Stretch(0.58, 1, 1).Move(-0.012, 0, 0).
		Cut(sdf.Box(0.15, 0.075, 0.3, 0).Move(0.2, 0, 0.3)).
		Paint(worn(material.RGB(coatColor).Scale(1.2)).Seeded(2))
}

func coatSleeve(skeleton.Side) limb {
	canvas := worn(material.RGB(coatColor))
	return limb{
		upper: segment(0.03, skeleton.UpperArmLength, 0.078, 0.07).Paint(canvas),
		lower: sdf.Union(
			segment(0, 0.22, 0.07, 0.058).Paint(canvas.Seeded(1)),
			band(0.25, 0.064, 0.035).Paint(material.Leather(material.RGB(0x4a3422))),
		),
		end: hand().Paint(flesh(material.RGB(0xa87f5e))),
	}
}

// coatTail is half of the coat's skirt, from the open front to the vent behind.
func coatTail(side skeleton.Side) garment {
	return garment{cloth.Panel{
		Columns: 9, Rows: 7, Bone: onHips, Stiffness: 8, Drag: 3,
		Cut: func(across, down float64) vec.V {
			sin, cos := math.Sincos(vec.Mix(0.5+0.25*down, math.Pi+0.06-0.22*down, across))
			flare := 0.065*math.Sqrt(down) + 0.02*down*math.Cos(across*8*math.Pi)
			length := 0.82 + 0.09*noise.Hash(int(across*8), int(side), 0) // a frayed hem
			return vec.New((0.14+flare)*cos, side.Outward()*(0.185+flare)*sin, 0.16-length*down)
		},
	}, hanging(material.RGB(coatColor), 6+float64(side))}
}

func wandererTrousers() material.Material { return worn(material.RGB(0x655846)) }

func bootedLeg(side skeleton.Side) limb {
	trousers := wandererTrousers().Seeded(int(side))
	leather := material.Leather(material.RGB(0x573a25))
	return limb{
		upper: segment(0.04, skeleton.ThighLength, 0.102, 0.078).Paint(trousers),
		lower: sdf.Union(
			segment(0, 0.15, 0.078, 0.072).Paint(trousers),
			band(0.19, 0.086, 0.03).Paint(material.Leather(material.RGB(0x7a5a3a))),
			segment(0.22, skeleton.ShinLength-0.02, 0.078, 0.06).Paint(leather),
		),
	}.shod(dusty(leather, 0.1, -0.08))
}

// pack is a rucksack with a bedroll on top and a canteen, in the chest's space.
func pack() sdf.Shape {
	strap := material.Leather(material.RGB(0x35241a))
	straps := func(at material.Point) float64 { return stripe(math.Abs(at.P.Y)-0.09, 0.016) }
	sack := sdf.Union(
		sdf.Box(0.085, 0.15, 0.17, 0.06).Move(-0.215, 0, 0.2).Paint(worn(material.RGB(0x805c36)).Under(strap, straps)),
		sdf.Box(0.09, 0.155, 0.06, 0.04).Move(-0.225, 0, 0.31).Paint(worn(material.RGB(0x977244)).Under(strap, straps)),
		sdf.Box(0.03, 0.07, 0.055, 0.022).Move(-0.305, 0, 0.125).Paint(material.Leather(material.RGB(0x5c3e26))),
	)
	bedroll := sdf.Rod(vec.New(-0.23, -0.205, 0.43), vec.New(-0.23, 0.205, 0.43), 0.052).Grow(0.02).
		Paint(worn(material.RGB(0xc4b693)).Under(strap, straps))
	canteen := sdf.Cylinder(0.062, 0.028, 0.022).RotX(90).Move(-0.225, -0.175, 0.13).Paint(material.Metal(material.RGB(0x9a9c94)))
	return sdf.Union(sack, bedroll, canteen)
}
