package items

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func guns() []item {
	return []item{
		{"pistol", pistol, 19, long(76, 4)},
		{"revolver", revolver, 22, long(90, 4)},
		{"submachine_gun", submachineGun, 27, long(115, 3)},
		{"rifle", rifle, 42, long(150, 5)},
		{"shotgun", shotgun, 38, long(145, 5)},
		{"assault_rifle", assaultRifle, 38, long(150, 3)},
		{"cutter", cutter, 26, long(110, 4)},
		{"machine_gun", machineGun, 42, long(150, 3)},
	}
}

// trigger hangs in its guard from a point.
func trigger(x, z float64) sdf.Shape {
	return sdf.Union(
		wire(0.9, -6, 0, -5.5, -6, -2, -8, 4, -8, 7, -5, 7, 0).Paint(blued()),
		wire(0.9, -0.5, 0, -1, -3, 1, -5.5).Paint(steel()),
	).Move(x, 0, z)
}

func pistol() sdf.Shape {
	return sdf.Union(
		box(-28, 0, 34, 10, 4, 1.8).Cut(front(row(box(-24, 1.5, -22.7, 9, 1, 0), 5, 2.7), 4),
			front(box(-2, 5.5, 10, 11, 2, 0.5), 3.6).Paint(brass()), front(box(14, -1, 35, 2.5, 1, 0.5), 4.2)).Paint(metal(0x80858a, 0.4)),
		bar(30, 37, 5.5, 2.6).Paint(steel()),
		slab(2.4, 1, -32, -1, 25, -1, 25, -3.5, -8, -5, -10, -13, -15, -33, -31, -33, -24, -8, -26, -4).Paint(blued()),
		slab(3, 1.5, -21, -7, -13, -7, -18, -29.5, -27, -29.5).Paint(chequered(wood(walnut))),
		sdf.Union(rivets(4.5, -17.5, -10, -22, -26), rivets(3.3, -3, -2.5), front(wire(0.9, -10, -2, -4, -2.4), 3.7)).Paint(steel()),
		sdf.Union(box(28, 9, 31, 12.4, 0.8, 0.4), box(-25, 9, -21, 12.2, 2, 0.4), wire(1.5, -28, 3, -32, 8),
			box(-31, -36, -13, -33.5, 3.4, 0.8)).Paint(black()),
		trigger(-3, -5.5),
	)
}

func revolver() sdf.Shape {
	flutes := sdf.Union(front(wire(1.6, -2, 3.5, 9, 3.5), 6.4), front(wire(1.6, -2, -3, 9, -3), 6.6))
	return sdf.Union(
		sdf.Union(bar(10, 52, 4.5, 3), box(10, 6, 52, 8.4, 1.2, 0.5), bar(10, 34, -0.5, 1.8), slab(0.5, 0.3, 44, 8, 50, 12, 51, 8),
			slab(2, 1, -13, 8, 12, 8, 12, -5, 7, -9, -16, -10, -23, -6, -19, 0).Cut(box(-10, -7, 8.6, 7, 5, 0))).Paint(steel()),
		bar(-9, 7.6, 0, 6.8).Cut(flutes.Paint(black())).Paint(metal(0x80858a, 0.3)),
		wire(1.4, -16, 3, -19, 9, -23, 10).Paint(blued()),
		slab(1, 3, -19, -8, -23, -5, -29, -11, -34, -23, -34, -29, -24, -29, -24, -18).Paint(wood(0x8a4424)),
		sdf.Union(rivets(4, -27, -17), rivets(3, -15, -4)).Paint(brass()),
		trigger(-7, -10),
	)
}

func submachineGun() sdf.Shape {
	return sdf.Union(
		bar(-26, 22, 0, 5.4).Cut(front(box(-16, 0, 4, 2, 2, 0), 5), front(box(8, -1, 17, 3, 2, 0.5), 5.5).Paint(brass())).Paint(blued()),
		bar(22, 48, 0, 4.6).Cut(row(disc(27, 0.8, 1.7, 6), 4, 5.5).Paint(plain(ink))).Paint(metal(0x777c80, 0.5)),
		sdf.Union(bar(46, 57, 0, 2.1), box(43, 4, 45.5, 9, 0.8, 0.4), box(-22, 4, -18, 8.5, 2, 0.5),
			box(-24, -9, 19, -3, 3.6, 1), box(7, -15, 19, -5, 4.2, 0.8)).Paint(black()),
		box(9, -40, 17, -12, 2.8, 0.8).Cut(front(box(12, -37, 14, -17, 1, 0.4), 3)).Paint(blued()),
		box(8.4, -32, 17.6, -26, 3.3, 0.8).Paint(cloth(0xa8986c)),
		slab(1.2, 2.2, -20, -9, -14, -9, -19, -27, -26, -26).Paint(wood(walnut)),
		sdf.Union(wire(1.5, -26, 1, -58, 0, -59, -17, -54, -16, -42, -6, -24, -6), rivets(3.6, -20, -6.5, 2, -6.5),
			front(disc(-4, 1, 1.7, 3), 6)).Paint(steel()),
		trigger(-6, -9),
	)
}

// butt is a wooden stock whose wrist is at the origin.
func butt(color uint32) sdf.Shape {
	return sdf.Union(
		slab(0.8, 2.6, 2, 0, -10, -3, -15, -2, -42, -4, -42, -17, -17, -8.5, -11, -9, -7, -5.5, 2, -4).Paint(wood(color)),
		box(-46.5, -20, -43.5, -1, 3.5, 1).Paint(black()),
	)
}

func rifle() sdf.Shape {
	return sdf.Union(
		butt(0x8c5a2e).Move(-28, 0, 0),
		slab(0.8, 2.5, -28, -0.5, 44, 0, 44, -1, -4, -4, -28, -4.5).Paint(wood(0x8c5a2e)),
		sdf.Union(bar(-25, 2, 3, 3), bar(0, 78, 3, 1.8), box(73, 4, 75.5, 7.6, 0.7, 0.3), box(-11, -10, 1, -4, 2.4, 0.7),
			copies(box(0, -4, 3, 5.3, 3.8, 1.2), 22, 0, 40, 0.4)).Paint(blued()),
		sdf.Union(bar(-24, 6, 10, 2.2), bar(-29, -21, 10, 3.1), bar(3, 14, 10, 3.6), box(-11, 10, -7, 14.4, 1.6, 0.5)).Paint(black()),
		sdf.Union(copies(box(0, 4, 2.2, 12.8, 2.7, 0.6), -18, 0, -2, 0), bar(13, 14.6, 10, 3.8)).Paint(brass()),
		front(sdf.Union(wire(1, -9, 3.6, -19, 3.6, -21, -1), sdf.Sphere(2).Move(-21, 0, -1.5)), 3.8).Paint(chrome()),
		cord(1, -58, -16, -40, -25, -5, -24, 18, -14, 23, -4).Paint(leather(0x75603e)),
		trigger(-21, -5),
	)
}

func shotgun() sdf.Shape {
	loop := sdf.Union(post(-14, -3, 2).Paint(plain(oxblood)), post(-3.5, 0, 2.2).Paint(brass()))
	return sdf.Union(
		butt(0x6e3820).Move(-24, 0, 1),
		box(-24, -6, 6, 6, 3.8, 1.8).Cut(front(box(-10, 0, 2, 4, 1.5, 0.7), 4).Paint(black())).Paint(metal(0x85888a, 0.5)),
		sdf.Union(bar(5, 72, 3, 2.6), bar(5, 60, -2.8, 2.3), box(54, -5.4, 57, 6, 2.9, 1)).Paint(blued()),
		box(17, -8, 45, 1, 4.4, 3).Paint(ribbed(wood(0x8a4c28), vec.V{X: 0.28})),
		sdf.Union(sdf.Sphere(1.2).Move(69, 0, 6), rivets(3.7, -19, -2, -4, -3.4)).Paint(brass()),
		front(row(loop.Move(-59, 0, -0.5), 3, 5), 4.4),
		box(-63, -10.5, -45, -6.5, 6.8, 1.4).Paint(leather(0x3c3028)),
		trigger(-17, -5),
	)
}

func assaultRifle() sdf.Shape {
	return sdf.Union(
		box(-34, -7, 14, 6, 3.8, 1.5).Cut(front(box(-10, 0.5, 6, 4, 1.5, 0.5), 4).Paint(steel()), front(box(-35, -2.2, 15, -1.2, 1, 0), 4)).Paint(blued()),
		slab(1, 2.2, -35, 2, -70, 1, -70, -14, -62, -13, -46, -4, -35, -4).Paint(enamel(olive)),
		box(14, -5.5, 47, 6, 4.5, 2.5).Cut(front(row(box(19, 0, 23, 2.6, 2, 0.8), 4, 6.4), 4.4).Paint(plain(ink))).Paint(enamel(olive)),
		sdf.Union(bar(46, 72, -0.5, 1.8), bar(46, 58, 4, 1.5), slab(1, 0.5, 55, -2, 60, -2, 59, 11, 57.5, 11),
			wire(1.4, -29, 6, -28, 12, -4, 11, 3, 6)).Paint(blued()),
		bar(68, 77, -0.5, 2.7).Paint(ribbed(steel(), vec.V{X: 0.3})),
		box(-74, -17, -71, 4, 3.5, 1).Paint(black()),
		slab(1, 2, -29, -8, -23, -8, -28, -24, -35, -23).Paint(chequered(wood(0x5a3a26))),
		slab(1.8, 0.9, -5, -7, 7, -7, 9, -18, 16, -29, 6, -34, -2, -21).Paint(metal(0x8a5c34, 0.3)),
		front(sdf.Union(wire(0.7, -1, -10, 1, -20, 7.5, -30), wire(0.7, 3.5, -10, 5.5, -19, 11.5, -28)), 2.6).Paint(black()),
		rivets(3.7, -30, -4.5, -19, -4.5, 10, -4.5).Paint(steel()),
		trigger(-15, -6),
	)
}

// cutter is a workman's tool with a coil for a barrel and an arc across its prongs.
func cutter() sdf.Shape {
	casing := chipped(printed(plain(ochre), ink, func(x, z float64) bool { return x > -2 && vec.Fract((x+z)/8) < 0.45 }))
	return sdf.Union(
		box(-34, -6, 10, 15, 7, 4).Cut(front(row(box(-28, 3, -26, 11, 1.5, 0.5), 4, 4), 7).Paint(plain(ink))).Paint(casing),
		sdf.Union(bar(8, 14, 4, 9.5), bar(32, 36, 4, 9.5), bar(-40, -32, 4, 7), wire(1.8, -26, 14, -23, 22, 0, 22, 4, 14)).Paint(blued()),
		binding(15, 31, 4, 7.6).Paint(copper()), stack(bar(36, 41, -2, 3), 2, 12).Paint(plain(bone)),
		sdf.Union(wire(1.5, 40, 10, 50, 12, 57, 9), wire(1.5, 40, -2, 50, -4, 57, -1)).Paint(chrome()),
		wire(0.9, 57, 9, 60, 6, 56, 4, 60, 2, 57, -1).Paint(material.Glowing(material.RGB(0xb0e8ff))),
		front(disc(-8, 6, 4.6, 1.2), 7).Paint(steel()), front(disc(-8, 6, 3.3, 1), 7.8).Paint(glass(0x58c0e0)),
		slab(1.6, 2.2, -25, -7, -18, -7, -22, -26, -30, -26).Paint(ribbed(leather(0x443c34), vec.V{Z: 0.3})),
		box(-35, -33, -16, -27, 5, 1.5).Paint(steel()), cord(1.5, -17, -30, 2, -32, 14, -20, 11, -4).Paint(plain(oxblood)), trigger(-10, -6),
	)
}

func machineGun() sdf.Shape {
	round := sdf.Union(bar(-8, 3, 0, 1.6).Paint(brass()), sdf.Capsule(vec.V{X: 3}, vec.V{X: 8}, 1.4, 0.6).Paint(copper()), bar(-4, -1, 0, 2).Paint(black()))
	var belt []sdf.Shape
	for i := range 10 {
		down := float64(i)
		belt = append(belt, front(round.RotY(-down*down*0.36), 7).Move(-7+down*down*0.11, 0, 3-down*3.6))
	}
	return sdf.Union(
		butt(0x6e4024).Move(-33, 0, 3), sdf.Union(belt...),
		box(-35, -7, 12, 7, 4.6, 1.2).Paint(blued()), box(-24, 5, 6, 11, 5.6, 2).Paint(enamel(olive)),
		bar(12, 58, 1, 5.6).Cut(row(disc(18, 2, 2, 7), 6, 6.8).Paint(plain(ink))).Paint(metal(0x777c80, 0.5)),
		sdf.Union(bar(56, 70, 1, 2.4), sdf.Capsule(vec.New(68, 0, 1), vec.New(75, 0, 1), 2.4, 3.8), box(53, 5, 55.5, 12, 0.8, 0.3), wire(1.2, 15, 6, 18, 14, 22, 14)).Paint(black()),
		bar(20, 36, 14, 2.3).Paint(wood(walnut)), sdf.Union(front(wire(1.3, 50, -4, 58, -28, 63, -28), 4), wire(1.3, 50, -4, 43, -27, 39, -27), rivets(4.6, -31, -3, -20, -3, 8, -3, 8, 3)).Paint(steel()),
		slab(1, 2, -34, -8, -28, -8, -32, -23, -39, -22).Paint(chequered(wood(0x5a3a26))), trigger(-22, -6),
	)
}
