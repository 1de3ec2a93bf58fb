package items

import (
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func handWeapons() []item {
	return []item{
		{"knife", knife, 23, long(92, 14)},
		{"machete", machete, 28, long(130, 8)},
		{"spear", spear, 50, long(150, 12)},
		{"crowbar", crowbar, 28, long(120, 10)},
		{"sledgehammer", sledgehammer, 33, long(135, 10)},
		{"knuckles", knuckles, 15, long(58, 10)},
	}
}

func knife() sdf.Shape {
	return sdf.Union(
		slab(0.3, 0.2, 0, -6, 34, -6.5, 46, -3, 56, 4, 42, 3, 0, 3).Paint(chrome()),
		slab(0.7, 0.5, 0, -2, 35, -2, 45, 0.5, 52, 4, 43, 3.5, 35, 6, 0, 6).
			Cut(front(wire(1.3, 7, 2, 30, 2), 1.6), row(disc(8, 7, 1.4, 3), 6, 3.8)).Paint(metal(0x777c80, 0.5)),
		wire(1.8, 1, 11, -1, 7, -1, -8, -3, -12).Paint(brass()),
		sdf.Blend(3, bar(-32, -2, 0, 4.2), sdf.Ellipsoid(12, 5, 5.6).Move(-17, 0, 0)).Paint(ribbed(leather(walnut), vec.V{X: 0.25})),
		box(-37, -6.5, -31, 5, 4, 2).Paint(steel()),
	)
}

func machete() sdf.Shape {
	return sdf.Union(
		slab(0.3, 0.2, 0, -5, 40, -7, 70, -11, 84, -7, 94, 6, 0, 3).Cut(copies(disc(0, 0, 1.4, 2), 44, -8, 58, -10)).Paint(chrome()),
		slab(0.7, 0.4, 0, -2, 40, -3.5, 69, -7, 81, -4, 91, 6, 78, 8, 40, 5, 0, 5).Cut(disc(76, 3, 2, 3)).Paint(iron()),
		slab(1, 2.4, 0, 3, -20, 3.5, -33, 1, -35, -7, -30, -7, -27, -2, -6, -2, 0, -4).Paint(wood(walnut)),
		binding(-17, -8, 0.7, 5).Paint(cloth(oxblood)),
		rivets(3.3, -3, 0.5, -24, 0.8, -31, -2).Paint(brass()),
	)
}

func spear() sdf.Shape {
	return sdf.Union(
		wire(2, -75, 0, -30, 0.6, 10, -0.3, 44, 0).Paint(wood(hickory)),
		sdf.Ellipsoid(22, 2.4, 9).Within(slab(3, 0, -17, 0, -10, 7, 22, 0, -10, -7)).Move(58, 0, 0).Paint(steel()),
		binding(31, 43, 0, 3.2).Paint(cloth(bone)),
		binding(-34, -12, 0.4, 2.8).Paint(leather(walnut)),
		slab(0.4, 0.7, 31, -1, 28, -9, 20, -16, 23, -8, 16, -9, 25, -4).Paint(cloth(oxblood)),
		bar(-77, -70, 0, 2.6).Paint(iron()),
	)
}

func crowbar() sdf.Shape {
	return sdf.Union(
		cord(3, -48, 0, 0, 0, 38, 0, 52, -1, 58, -11, 52, -21).Paint(enamel(oxblood)),
		slab(1.6, 0.8, 55, -20, 51, -17, 39, -23, 47, -23, 42, -26, 50, -25).Paint(steel()),
		slab(2, 0.8, -46, 2, -46, -2, -53, -1, -64, 5, -53, 2.5).Paint(steel()),
		binding(-36, -16, 0, 3.7).Paint(cloth(0x55504a)),
	)
}

func sledgehammer() sdf.Shape {
	head := sdf.Union(box(42, -13, 60, 13, 8.5, 2), copies(post(-4, 4, 8.2), 51, 16, 51, -16))
	return sdf.Union(
		sdf.Capsule(vec.V{X: -66}, vec.V{X: 60}, 3.6, 3).Paint(wood(hickory)),
		dented(head, 0.4).Paint(iron()),
		copies(post(-1.2, 1.2, 8.6), 51, 19.5, 51, -19.5).Paint(steel()),
		binding(32, 40, 0, 3.8).Paint(copper()),
		binding(-62, -36, 0, 4.2).Paint(leather(0x4a3a2e)),
	)
}

func knuckles() sdf.Shape {
	centres := []float64{-19, 3, -6.5, 7, 6.5, 7, 19, 3}
	return sdf.Blend(2.5,
		copies(ring(0, 0, 6.6, 2), centres...),
		copies(sdf.Capsule(vec.V{Z: 8}, vec.V{Z: 14}, 2.8, 0.6), centres...),
		wire(2, -14, -3, -9, -14).MirrorX(),
		cord(3.2, -18, -13, -8, -17, 8, -17, 18, -13),
	).Paint(brass())
}
