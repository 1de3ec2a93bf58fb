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
	robeColor  = 0xc4bba4
	shawlColor = 0x663c50
	elderSkin  = 0xa87c5c
)

// elder is a small, stooped woman in a pale robe and a plum shawl, her white hair in a bun.
func elder() outfit {
	return outfit{
		name: "elder", bearing: bearing{stoop: 21, armSpread: 8, frail: true}, build: vec.New(1, 0.9, 0.92), dress: dressElder,
		loose: []garment{skirtHalf(skeleton.Left), skirtHalf(skeleton.Right), shawlPoint()},
	}
}

func dressElder() costume {
	robe, wool, white := worn(material.RGB(robeColor)), worn(material.RGB(shawlColor)), material.RGB(0xb8b6b0)
	face := head(material.RGB(elderSkin), white, func(p vec.V) float64 {
		return max(vec.Ramp(0.045, 0.02, p.X)*vec.Ramp(-0.1, -0.07, p.Z), vec.Ramp(0.07, 0.09, p.Z))
	})
	shawl := sdf.Blend(0.06,
		sdf.Ellipsoid(0.17, 0.3, 0.17).Move(-0.01, 0, 0.34),
		sdf.Ellipsoid(0.13, 0.17, 0.15).Move(-0.08, 0, 0.39),
		sdf.Capsule(vec.New(0.1, 0.13, 0.33), vec.New(0.14, 0.02, 0.1), 0.07, 0.035).MirrorY(),
	).Paint(wool)
	return costume{
		head: sdf.Union(face, sdf.Sphere(0.068).Move(-0.115, 0, 0.115).Paint(tousled(white))).Move(0.035, 0, -0.035),
		chest: sdf.Union(
			shawl, sdf.Capsule(vec.V{Z: 0.25}, vec.V{}, 0.135, 0.14).Stretch(1, 1.3, 1).Paint(robe),
			sdf.Sphere(0.032).Move(0.175, 0, 0.26).Paint(brass()),
		),
		hips: sdf.Union(
			sdf.Ellipsoid(0.15, 0.2, 0.19).Move(0, 0, 0.02).Paint(robe),
			sdf.Torus(0.155, 0.022).Stretch(1, 1.28, 1).Move(0, 0, 0.14).Paint(worn(material.RGB(0x5c4428))),
		),
		arm: func(skeleton.Side) limb {
			return limb{
				upper: sdf.Union(segment(0.04, 0.2, 0.078, 0.08).Paint(wool), segment(0.2, skeleton.UpperArmLength, 0.062, 0.062).Paint(robe)),
				lower: segment(0, 0.21, 0.06, 0.07).Paint(robe),
				end:   hand().Scale(0.9).Paint(flesh(material.RGB(elderSkin))),
			}
		},
		// The legs are the robe's colour, so that a knee that parts it does not show.
		leg: func(skeleton.Side) limb {
			return limb{
				upper: segment(0.06, skeleton.ThighLength, 0.115, 0.125).Paint(robe),
				lower: sdf.Union(sdf.Union(segment(0, 0.24, 0.125, 0.125), band(0.28, 0.13, 0.07)).Paint(robe), segment(0.3, 0.5, 0.055, 0.05).Paint(worn(material.RGB(0x54483c)))),
			}.shod(dusty(material.Leather(material.RGB(0x4c3826)), 0.1, -0.08))
		},
	}
}

// skirtHalf overlaps the other half in front and behind.
func skirtHalf(side skeleton.Side) garment {
	return garment{cloth.Panel{
		Columns: 9, Rows: 8, Bone: onHips, Stiffness: 12, Drag: 0.6,
		Cut: func(across, down float64) vec.V {
			sin, cos := math.Sincos(vec.Mix(-0.5, math.Pi+0.3, across))
			flare := 0.16*math.Sqrt(down) + 0.02*down*math.Cos(across*8*math.Pi)
			length := 1.02 + 0.04*noise.Hash(int(across*8), int(side), 2)
			return vec.New((0.15+flare)*cos+0.17*math.Sqrt(down), side.Outward()*(0.195+flare)*sin, 0.13-length*down)
		},
	}, hanging(material.RGB(robeColor), 7+float64(side)).Under(hanging(material.RGB(shawlColor), 7), func(at material.Point) float64 {
		return 0.8 * stripe(at.P.Y-0.86, 0.025)
	})}
}

func shawlPoint() garment {
	return garment{cloth.Panel{
		Columns: 5, Rows: 4, Bone: onChest, Stiffness: 160, Drag: 2,
		Cut: func(across, down float64) vec.V {
			sin, cos := math.Sincos((across - 0.5) * 2.2)
			return vec.New(-(0.2+0.03*down)*cos, 0.27*sin, 0.33-(0.5-0.7*math.Abs(across-0.5))*down)
		},
	}, hanging(material.RGB(shawlColor), 4)}
}
