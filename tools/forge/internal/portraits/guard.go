package portraits

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func guard() sitter {
	plate := metal(material.RGB(0x6c7274))
	torso := shoulders(1.12).Move(0, 0, 1)
	return sitter{
		name: "guard", turn: 24, nod: 3, span: 33, centre: -2.6, backdrop: material.RGB(0x50564a),
		face: face{
			skin: material.RGB(0x96694a), hair: material.RGB(0x201a16),
			jaw: 1, nose: 0.8, neck: 1.1, age: 0.4, stubble: 0.6,
		},
		headgear: sdf.Union(helmet(metal(material.RGB(0x5e6466))), gasMask()),
		clothes: sdf.Union(
			sdf.Union(torso, wrap(5.6, 1.5).Move(-1.8, 0, -13)).Paint(cloth(material.RGB(0x39435a))),
			torso.Grow(1).Within(sdf.Box(20, 2.6, 20, 0).Move(0, 11, -20).MirrorY()).Paint(plate),
			sdf.Lathe(sdf.Outline{{10.5, 0}, {8.2, 3}, {8.2, 4.4}, {8, 3}}, 0.4).RotY(14).Move(-1.5, 0, -19).Paint(plate),
		),
	}
}

func helmet(paint material.Material) sdf.Shape {
	dome := sdf.Custom(vec.Around(vec.New(15, 12, 15)), func(p vec.V) float64 {
		above := p.Z + 1.2 - 4.4*vec.Ramp(1, 7, p.X)
		shell := egg(p, vec.New(-0.2, 0, 3), vec.New(11.3, 9.2, 9.4)) - 0.9*vec.Ramp(2, -0.5, above)
		return 0.7 * carve(shell, above, 0.3)
	})
	stripe := func(at material.Point) float64 { return 0.9 * within(at.P.Y, 1.5) }
	rivets := sdf.Union(sdf.Sphere(0.5).Move(4.5, 8.3, 4.6), sdf.Sphere(0.5).Move(-1, 9.2, 2.4)).MirrorY()
	return sdf.Union(dome.Paint(paint.Under(metal(material.RGB(0xb09030)), stripe)), rivets.Paint(metal(material.RGB(0x908c80))))
}

func gasMask() sdf.Shape {
	rubber, steel := leather(material.RGB(0x383832)), metal(material.RGB(0x62625c))
	hood := sdf.Blend(2,
		sdf.Ellipsoid(6.6, 7.3, 9.6).Move(3.3, 0, -2.4),
		sdf.Capsule(vec.New(8.3, 0, -1.5), vec.New(9.6, 0, -6.5), 1.2, 3),
		sdf.Capsule(vec.New(2, 4.3, -7), vec.New(7.4, 1, -10), 2, 2).MirrorY(),
	)
	strap := sdf.Ellipsoid(8, 7.2, 12).Move(0, 0, -3).Within(sdf.Box(9, 9, 0.7, 0).RotY(20).Move(0, 0, -5.6))
	return sdf.Union(
		hood.Paint(rubber), strap.Paint(leather(material.RGB(0x5a4228))),
		eyepiece(vec.New(9.9, 3.4, -0.2), vec.New(1, 0.36, 0), 2.2, steel, material.RGB(0xc08a38)).MirrorY(),
		canister(2.2, steel).Place(vec.Aim(vec.New(1, 0, -0.4), vec.V{Z: 1}), vec.New(12, 0, -7.4)),
		canister(2.6, metal(material.RGB(0x5e5434))).Place(vec.Aim(vec.New(0.7, 0.75, -0.4), vec.V{Z: 1}), vec.New(8.4, 5.6, -9)).MirrorY(),
	)
}

// canister is a ribbed filter with a slotted face toward +z.
func canister(radius float64, paint material.Material) sdf.Shape {
	slots := sdf.Box(0.17, radius, 0.5, 0).Move(-1.6, 0, 1.5).Repeat(5, vec.V{X: 0.8}).
		Within(sdf.Cylinder(radius-0.6, 3, 0)).Paint(material.Plain(vec.All(0.005), 0))
	return sdf.Union(
		sdf.Cylinder(radius, 1.5, 0.3).Cut(slots),
		sdf.Torus(radius, 0.22).Move(0, 0, -1).Repeat(3, vec.V{Z: 1.05}),
	).Paint(paint)
}
