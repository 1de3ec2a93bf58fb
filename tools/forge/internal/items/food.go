package items

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func food() []item {
	return []item{
		{"canteen", canteen, 15, flat(-8)},
		{"canned_food", cannedFood, 12, standing(0)},
		{"jerky", jerky, 17, flat(25)},
		{"corn", corn, 19, flat(32)},
		{"sack", sack, 20, standing(-10)},
		{"jar", jar, 13, standing(0)},
	}
}

func canteen() sdf.Shape {
	flask := sdf.Cylinder(21, 8, 7).RotX(90)
	return sdf.Union(
		sdf.Union(dented(flask, 0.7), post(18, 27, 4)).Paint(steel()),
		flask.Grow(1.3).Within(slab(12, 0, -25, 14, -9, 14, 0, 7, 9, 14, 25, 14, 25, -25, -25, -25)).Paint(cloth(0x76784a)),
		front(ring(0, -6, 8, 0.7), 9.2).Paint(ribbed(cloth(bone), vec.All(0.25))),
		post(25, 31, 5.6).Paint(ribbed(black(), vec.V{X: 0.4})),
		rivets(9.3, -10, 9, 10, 9).Paint(brass()),
		cord(1.6, -21, 8, -31, 4, -30, -20, -5, -29, 28, -24, 30, 2, 21, 8).Paint(leather(walnut)),
		cord(0.7, 4, 29, 13, 30, 16, 22, 13, 16).Paint(chrome()),
	)
}

func cannedFood() sdf.Shape {
	label := printed(printed(plain(oxblood), bone, stripe(22, 33), dot(0, 13, 7)), 0x6e3a1c,
		word("BEANS", 0, 27.5, 1.5), dot(-2.6, 12, 2.3), dot(2.6, 11.5, 2.3), dot(0.4, 16, 2.2))
	torn := func(at material.Point) float64 { return vec.Ramp(0.66, 0.68, noise.Fractal(at.P.Scale(0.1), 3)) }
	return sdf.Union(
		sdf.Union(post(0, 39, 17.5), stack(sdf.Torus(17.4, 1.2).Move(0, 0, 1), 2, 39),
			sdf.Torus(12, 0.7).Move(0, 0, 39), sdf.Torus(7, 0.7).Move(0, 0, 39)).Paint(metal(0x9da1a3, 0.6)),
		post(4, 36, 18).Paint(stained(label, 0.7).Under(steel(), torn)),
	)
}

func jerky() sdf.Shape {
	meat := func(at material.Point) material.Surface {
		fibre := noise.Fractal(at.P.Mul(vec.New(0.07, 0.5, 0.6)), 3)
		color := material.RGB(0x441c14).Mix(material.RGB(0x94482a), vec.Ramp(0.3, 0.65, fibre))
		return material.Surface{Color: color.Mix(material.RGB(0xc09c6c), vec.Ramp(0.66, 0.8, fibre)), Height: 1.5 * fibre, Gloss: 0.4}
	}
	strip := slab(0.8, 1.4, -31, -1, -27, 4, -10, 3, 8, 5, 24, 3, 32, 4, 29, 0, 33, -3, 14, -4, -4, -3, -24, -5).Paint(meat)
	return sdf.Union(
		dented(sdf.Union(strip.RotY(22).Move(0, 3, 0), strip.RotY(158).Move(2, 0, 0), strip.Move(-2, -4, 0)), 1.2),
		binding(-2, 2, 0, 7.4).Move(0, -1, 0).Paint(cloth(bone)),
	)
}

func corn() sdf.Shape {
	kernels := func(at material.Point) material.Surface {
		along, round := at.P.X/3.4+50, math.Atan2(at.P.Z, -at.P.Y)*2.4+50
		plump := math.Sqrt(math.Abs(math.Sin(along*math.Pi) * math.Sin(round*math.Pi)))
		color := material.RGB(0xe0b440).Mix(material.RGB(0x7c3420), vec.Ramp(0.75, 0.95, noise.Hash(int(along), int(round), 0)))
		return material.Surface{Color: color.Scale(0.3 + 0.8*plump), Height: 0.5 * plump, Gloss: 0.4}
	}
	husk := ribbed(cloth(0x9a9858), vec.New(-0.06, 0, 0.3))
	return sdf.Union(
		sdf.Capsule(vec.V{X: -16}, vec.V{X: 28}, 9.5, 6).Paint(kernels),
		sdf.Union(sdf.Ellipsoid(22, 8, 4.4).RotY(-24).Move(-10, -3, 9), sdf.Ellipsoid(25, 8, 4.4).RotY(20).Move(-7, -4, -9),
			sdf.Ellipsoid(11, 9, 8).Move(-21, -2, 0), bar(-39, -28, 0, 2.8)).Paint(husk),
	)
}

func sack() sdf.Shape {
	burlap := printed(cloth(0xb8a070), 0x54301c, word("50", 0, 20, 2.2), stripe(8, 10), stripe(30, 32))
	pleats := wheel(sdf.Capsule(vec.New(0, 0, 2), vec.New(0, 11, 8), 2.4, 2.6), 7).RotX(90).Move(0, 0, 45)
	body := sdf.Blend(7, box(-20, 0, 20, 33, 14, 11), sdf.Capsule(vec.V{Z: 26}, vec.V{Z: 44}, 14, 3), wire(2.5, -21, 2, 21, 2))
	return sdf.Union(sdf.Union(dented(body, 1.3), pleats).Paint(burlap),
		sdf.Union(stack(sdf.Torus(5.2, 1.2).Move(0, 0, 44), 2, 2.2), front(cord(1, 2, 45, 10, 44, 12, 35), 9)).Paint(cloth(bone)))
}

// jar holds something that shines through the glass.
func jar() sdf.Shape {
	contents := func(at material.Point) material.Surface {
		s := glass(0x486c58)(at)
		if at.P.Z < 32 {
			lump := vec.Ramp(0.62, 0.2, noise.Cells(at.P.Scale(0.13)).Near)
			s.Glow = material.RGB(0x287028).Mix(material.RGB(0xb0ff70), lump).Scale(0.4 + 0.9*math.Abs(at.WorldN.Y))
			s.Color = s.Color.Scale(0.5)
		}
		return s
	}
	return sdf.Union(spun(3, 0, 3, 14, 3, 14, 33, 10, 38, 10, 42, 0, 42).Paint(contents), post(41, 47, 14.5).Paint(ribbed(brass(), vec.V{X: 0.35})),
		sdf.Torus(13.8, 1).Move(0, 0, 39.6).Paint(cloth(bone)), box(0, -4, 13, 4, 0.5, 0.4).Paint(printed(paper(bone), ink, word("NO", 7, 0, 1.1))).RotY(50).Move(11, -13, 38))
}
