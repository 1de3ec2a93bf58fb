package items

import (
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func armor() []item {
	garment := flat(0)
	garment.limp = true
	return []item{
		{"leather_jacket", leatherJacket, 28, garment},
		{"scrap_armor", scrapArmor, 28, garment},
		{"plate_vest", plateVest, 28, garment},
	}
}

// torso is an empty garment without sleeves, whose front is 9 from its middle.
func torso() sdf.Shape {
	return slab(2, 7, -8, -21, 8, -21, 9, -8, 12, 14, 4, 18, -4, 18, -12, 14, -9, -8).
		Carve(1.5, sdf.Ellipsoid(7, 9, 10).Move(0, -5, 24).Paint(cloth(0x30241c)))
}

func leatherJacket() sdf.Shape {
	sleeve := sdf.Union(
		sdf.Capsule(vec.New(17, 0, 16), vec.New(26, 0, -3), 6.6, 5.4),
		sdf.Capsule(vec.New(26, 0, -3), vec.New(25, -4, -21), 5.4, 4.4),
	)
	return sdf.Union(
		dented(sdf.Union(torso(), sleeve.MirrorX()), 0.7).Paint(leather(0x68422a)),
		front(slab(0.6, 1, 7, 25, 14, 19, 11, 15, 14, 12, 2, 2, 5, 16), 9.4).MirrorX().Paint(leather(0x8a5e3a)),
		sdf.Torus(8, 2.6).Move(0, 0, 25).Within(box(-12, 18, 12, 32, 8, 0).Move(0, 4, 0)).Paint(cloth(0xb8a47c)),
		sdf.Union(box(-16, -28, 16, -22.5, 10, 2), post(-26, -21, 5).Move(25, -4, 0).MirrorX()).Paint(leather(0x3c2a1e)),
		front(sdf.Union(wire(0.8, 0, 8, 0.5, -22), wire(0.7, 6, -9, 11, -15).MirrorX(), wire(0.7, -13, 2, -6, 0)), 9.6).Paint(ribbed(chrome(), vec.V{Z: 0.4})),
		sdf.Union(front(ring(0, -25, 2.6, 0.9), 10.4), rivets(11, -11, 19, 11, 19)).Paint(brass()),
		front(disc(22, 7, 3, 0.6), 6).Paint(cloth(oxblood)),
	)
}

func scrapArmor() sdf.Shape {
	hazard := printed(plain(ochre), ink, func(x, z float64) bool { return z < 5 && vec.Fract((x+z)/10) < 0.45 })
	lame := sdf.Ellipsoid(10, 11, 7).Within(box(-12, -1, 12, 9, 12, 0)).RotY(28)
	tread := sdf.Cylinder(9, 9, 2).RotX(90).Within(box(-12, -1, 12, 12, 12, 0)).RotY(-32)
	return sdf.Union(
		torso().Paint(leather(0x4c3a2a)),
		dented(front(slab(0.6, 1, -15, 13, -6, 11, 6, 11, 15, 13, 13, -5, 0, -8, -13, -5), 11), 0.5).Paint(chipped(hazard)),
		front(copies(box(-13, 0, 13, 6, 1.4, 1), 0, -14, 0.6, -20), 9).Paint(iron()),
		front(slab(0.5, 0.8, 3, -24, 16, -23, 18, -32, 5, -34), 10).MirrorX().Paint(enamel(0x4c7070)),
		box(-16, -24.5, 16, -20.5, 11, 1.5).Paint(leather(walnut)), front(ring(0, -22.5, 2.4, 0.9), 11.4).Paint(brass()),
		copies(lame, 19, 18, 23, 13, 26, 7).Paint(metal(0x8a8c8c, 0.6)),
		sdf.Union(sdf.Capsule(vec.New(20, -3, 23), vec.New(24, -4, 31), 2.2, 0.4), sdf.Capsule(vec.New(26, -3, 19), vec.New(33, -4, 25), 2.2, 0.4)).Paint(steel()),
		copies(tread, -19, 15, -23, 8).Paint(chequered(plain(0x4a4642))),
		front(wire(1.7, 10, 13, 10.5, 22), 8.6).MirrorX().Paint(leather(walnut)),
		sdf.Union(rivets(12.6, -12, 10, 12, 10, -11, -3, 11, -3), rivets(10.5, -10, -11, 10, -11, -10, -17, 10, -17)).Paint(chrome()),
	)
}

func plateVest() sdf.Shape {
	pouch := sdf.Union(box(-4.4, -22, 4.4, -9, 3, 1.6), box(-4.7, -13, 4.7, -7.5, 3.8, 1.4)).Paint(cloth(0x8c8056))
	return sdf.Union(
		torso().Carve(2, sdf.Ellipsoid(6, 14, 11).Move(20, 0, 9).MirrorX()).Paint(cloth(0x59603e)),
		front(slab(0.8, 1.6, -7, 11, 7, 11, 11, 4, 11, -3, -11, -3, -11, 4), 9.6).Paint(chipped(printed(plain(0x6e787a), bone, word("39", 0, 4.5, 1.4)))),
		front(row(sdf.Union(pouch, rivets(3.8, 0, -11).Paint(brass())).Move(-10, 0, 0), 3, 10), 10),
		box(8, 12, 14, 26, 9.8, 2.6).MirrorX().Paint(cloth(0x3c402c)),
		front(box(8.4, 15, 13.6, 18, 1, 0.5), 10).MirrorX().Paint(steel()),
		stack(box(-18, -25, 18, -21, 9.4, 1.8), 3, 7.5).Paint(leather(0x3a382c)),
		front(slab(0.6, 1.4, -8, -26, 8, -26, 5, -33, -5, -33), 8).Paint(enamel(0x6e787a)),
	)
}
