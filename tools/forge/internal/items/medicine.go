package items

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// surgical is the green of the kit's medical signs.
const surgical = 0x2f7a4c

func medicine() []item {
	return []item{
		{"bandages", bandages, 15, standing(-12)},
		{"first_aid_kit", firstAidKit, 16, standing(-20)},
		{"doctors_bag", doctorsBag, 18, standing(-22)},
		{"injector", injector, 20, flat(36)},
		{"antidote", antidote, 16, standing(0)},
		{"iodine_pills", iodinePills, 15, standing(0)},
		{"pep_pills", pepPills, 14, flat(12)},
		{"moonshine", moonshine, 16, standing(0)},
	}
}

func bandages() sdf.Shape {
	roll := post(0, 24, 12).Cut(post(4, 26, 2.6), sdf.Torus(5.6, 0.7).Move(0, 0, 24), sdf.Torus(8.8, 0.7).Move(0, 0, 24))
	gauze := ribbed(cloth(0xe0d8c0), vec.V{Z: 0.47})
	return sdf.Union(
		roll.Move(-15, 12, 0).Paint(gauze),
		roll.RotX(90).RotZ(-25).Move(20, 10, 12).Paint(cloth(0xe0d8c0)),
		dented(sdf.Box(19, 10, 0.9, 0.6), 0.8).RotZ(-25).Move(-2, 3, 1).Paint(cloth(0xd0c6aa)),
		post(8, 16, 12.4).Paint(printed(paper(surgical), bone, cross(2, 12, 3.2))).Move(-15, 12, 0),
	)
}

func firstAidKit() sdf.Shape {
	return sdf.Union(
		box(-27, 0, 27, 38, 9, 3.5).Cut(box(-30, 29, 30, 30, 12, 0).Cut(box(-26, 0, 26, 38, 8, 3))).
			Paint(chipped(printed(printed(plain(0xd4cdb4), surgical, dot(0, 15, 12)), 0xe4dec8, cross(0, 15, 8.5)))),
		front(box(16, 25, 21, 34, 1.2, 0.6), 9.4).MirrorX().Paint(steel()),
		wire(1.9, -11, 38, -9, 45, 9, 45, 11, 38).Paint(leather(0x4a4038)),
	)
}

func doctorsBag() sdf.Shape {
	body := slab(23, 4, -11, 4, 11, 4, 11, 16, 0, 30, -11, 16).RotZ(90)
	return sdf.Union(
		dented(body, 0.7).Paint(leather(0x5c3826)),
		body.Grow(1).Within(box(14, -2, 19, 40, 20, 0).MirrorX()).Paint(leather(0x2e241e)),
		sdf.Union(box(-27, 32, 27, 35.5, 3.4, 1), front(box(-4, 26, 4, 34, 2, 1), 6.5), front(ring(16.5, 12, 2.8, 0.9), 16.2).MirrorX()).Paint(brass()),
		cord(2, -11, 35, -11, 48, 11, 48, 11, 35).Paint(leather(walnut)),
		front(disc(0, 11, 6.5, 0.8), 15.4).Paint(stained(printed(plain(bone), surgical, cross(0, 11, 4.8)), 0.5)),
	)
}

func injector() sdf.Shape {
	return sdf.Union(
		bar(-14, 16, 0, 5.4).Paint(printed(glass(0xe0a030), bone, func(x, z float64) bool { return z > 1.5 && vec.Fract(x/4) < 0.28 })),
		sdf.Union(bar(-19, -13, 0, 6.4), bar(14, 20, 0, 6.4), bar(20, 26, 0, 2.6), bar(26, 44, 0, 0.85), bar(-32, -18, 0, 1.7),
			ring(-37, 0, 5, 1.3), ring(-17, 10.5, 4.2, 1.2), ring(-17, -10.5, 4.2, 1.2)).Paint(chrome()),
		bar(19.5, 22.5, 0, 4.4).Paint(brass()),
	)
}

func antidote() sdf.Shape {
	return sdf.Union(
		sdf.Blend(5, sdf.Ellipsoid(17, 17, 16).Move(0, 0, 15), post(26, 44, 5)).Paint(printed(glass(0x4c9c58), 0x5c7470, stripe(24, 50))),
		sdf.Torus(5, 1.7).Move(0, 0, 44).Paint(glass(0x90b0a8)),
		post(44, 52, 4.4).Paint(wood(hickory)),
		sdf.Union(sdf.Torus(5.4, 1).Move(0, 0, 37), front(wire(0.8, 2, 37, 15, 29), 7)).Paint(cloth(bone)),
		box(-5, -16, 5, 0, 0.5, 0.4).Paint(printed(paper(bone), surgical, cross(0, -9, 4))).RotY(-25).Move(14, -13, 30),
	)
}

func iodinePills() sdf.Shape {
	pill := sdf.Ellipsoid(4.4, 4.4, 2.2).Paint(plain(0xe0cc90))
	return sdf.Union(
		spun(3, 0, 3, 12, 3, 12, 31, 7, 37, 0, 37).Paint(glass(0x9a5018)),
		post(7, 28, 15.4).Paint(stained(printed(printed(plain(bone), ochre, stripe(7, 12), stripe(25, 28)), ink, word("IOD", 0, 18.5, 1.7)), 0.6)),
		post(39, 47, 11.5).Paint(ribbed(steel(), vec.V{X: 0.35})),
		pill.Move(22, -8, 2), pill.RotX(35).Move(16, -17, 3), pill.Move(-19, -14, 2),
	)
}

func pepPills() sdf.Shape {
	capsule := sdf.Union(wire(3.2, -5, 0, -1, 0).Paint(plain(0xc03c28)), wire(3.1, 1, 0, 5, 0).Paint(plain(bone)))
	lid := printed(printed(plain(0x2e5c7c), ochre, stripe(-11, -8), stripe(8, 11)), bone, word("PEP", 0, 0, 2.3))
	return sdf.Union(
		box(-23, -15, 23, 15, 2.5, 2.4).Paint(chipped(lid)),
		box(-24, -16, 24, 16, 2.5, 2.4).Move(0, 3, 0).Paint(steel()),
		capsule.RotY(15).Move(-10, 0, -22), capsule.RotY(-30).Move(12, -2, -23),
	)
}

func moonshine() sdf.Shape {
	glaze := printed(printed(material.Plain(material.RGB(0xc4b48c), 0.7), 0x5e341c, stripe(30, 60)), ink, word("XX", 0, 17, 2.6))
	return sdf.Union(
		sdf.Blend(2, spun(3, 0, 3, 14, 3, 14.5, 30, 10, 37, 2, 42, 2, 48, 0, 48), ring(11, 42, 6, 2.2)).Paint(stained(glaze, 0.8)),
		post(50, 57, 3.5).Paint(wood(hickory)),
	)
}
