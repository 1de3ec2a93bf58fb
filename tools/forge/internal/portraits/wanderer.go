package portraits

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func wanderer() sitter {
	locks, coat := material.RGB(0x3a2a1e), cloth(material.RGB(0x4c7378).Scale(0.7))
	return sitter{
		name: "wanderer", turn: 22, nod: 1, tilt: 2, span: 32, centre: -2, backdrop: material.RGB(0x66492e),
		face: face{
			skin: material.RGB(0xb48a68), hair: locks, iris: material.RGB(0x5d7f86),
			jaw: 1.06, nose: 1.02, lips: 0.85, brows: 1.1, neck: 1.05,
			ridge: 0.9, hook: 0.5, gaunt: 0.9, age: 0.6, stubble: 0.85,
			opening: 0.36, frown: 0.55, smile: -0.3, smirk: 0.9,
			marks: func(p, color vec.V) vec.V { return scarred(p, color, -4.9, -1.3, -3.9, -4.6) },
		},
		headgear: sdf.Union(brimmedHat(), sweptHair(locks).Within(sdf.Box(14, 14, 8, 0).Move(0, 0, -4))),
		clothes: sdf.Union(
			sdf.Union(shoulders(1.05), collar(8.6, 7).Move(-3, 0, -17.5)).Paint(coat),
			sdf.Union(wrap(5.6, 2.1).Move(-0.8, 0, -13), wrap(5.6, 2.2).RotX(8).Move(1.4, 0, -16.5)).Paint(cloth(material.RGB(0x9c3220))),
		),
	}
}

func brimmedHat() sdf.Shape {
	brim := sdf.Custom(vec.Around(vec.New(18, 16, 5)), func(p vec.V) float64 {
		curl := 0.013*p.Y*p.Y - 0.003*p.X*p.X
		return 0.85*vec.Hypot(max(vec.Hypot(p.X*0.9, p.Y)-14.2, 0), p.Z-curl) - 0.3
	})
	crown := sdf.Lathe(sdf.Outline{{0, 1}, {7.2, 1}, {5.6, 8}, {0, 8}}, 1.2).Stretch(1.22, 1, 1).
		Carve(1.5, sdf.Ellipsoid(8, 2.6, 2).Move(0, 0, 9.8), sdf.Ellipsoid(5, 1.5, 4).RotZ(-35).Move(6.6, 6.6, 7.5).MirrorY())
	band := sdf.Cylinder(8.45, 0.9, 0.3).Stretch(1.22, 1, 1).Move(0, 0, 1.4).Paint(leather(material.RGB(0x2a1e17)))
	return sdf.Union(brim, crown, band).Paint(leather(material.RGB(0x543a28))).RotY(-8).RotX(3).Move(-0.5, 0, 4)
}
