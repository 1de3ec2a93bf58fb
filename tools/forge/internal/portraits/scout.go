package portraits

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func scout() sitter {
	locks := material.RGB(0x662e18)
	poncho := cloth(material.RGB(0xb8882e)).Under(cloth(material.RGB(0x5e2c1c)), func(at material.Point) float64 {
		return within(vec.Hypot(at.P.X+2, at.P.Y)-12-math.Abs(vec.Fract(at.P.Y*0.4)-0.5)*2, 0.6)
	})
	return sitter{
		name: "scout", turn: -23, nod: 2, tilt: 4, span: 30, centre: -1.8, backdrop: material.RGB(0x3e5558),
		face: face{
			skin: material.RGB(0xbc8e6c), hair: locks.Scale(0.5), iris: material.RGB(0x5c6a34),
			jaw: 0.88, nose: 0.82, lips: 1.2, brows: 0.8, neck: 0.82,
			petite: 1, plump: 0.1, age: 0.14, rouge: 0.7,
			opening: 0.47, frown: 0.35, cocked: 0.7, smile: 0.25, smirk: 0.6,
			marks: func(p, color vec.V) vec.V {
				return tint(color, vec.New(0.5, 0.48, 0.46), 0.7*stroke(p, 3.2, -2.7, 5.4, -2, 0.5))
			},
		},
		headgear: sdf.Union(sweptHair(locks), goggles(), sdf.Union(
			hank(vec.New(-8, 2, 7.5), vec.New(-12, 11.5, 11), vec.New(-6, 8, -10), 22, 0.85, 1.9),
			hank(vec.New(6, 4.8, 5), vec.New(6, 8.2, 1), vec.New(4.2, 6.6, -5), 5, 0.24, 0.8),
			hank(vec.New(7, -3.8, 5.6), vec.New(7.6, -7.6, 2), vec.New(5.4, -6.2, -5), 6, 0.28, 0.8),
		).Paint(hair(locks, combedDown))),
		clothes: sdf.Union(
			shoulders(0.88).Move(0, 0, 1).Paint(poncho),
			wrap(5.2, 1.6).Move(-1.6, 0, -13.8).Paint(cloth(material.RGB(0xb0a484))),
		),
	}
}

func goggles() sdf.Shape {
	brass := metal(material.RGB(0x866c3c))
	return sdf.Union(
		eyepiece(vec.New(9.7, 2.8, 7), vec.New(1, 0.28, 0.5), 1.95, brass, material.RGB(0x4f9490)).MirrorY(),
		sdf.Rod(vec.New(9.9, -1, 7), vec.New(9.9, 1, 7), 0.3).Paint(brass),
		sdf.Ellipsoid(10.7, 8.45, 9.5).Move(-0.5, 0, 2.8).Within(sdf.Box(14, 14, 0.8, 0).RotY(-14).Move(0, 0, 4.4)).
			Paint(leather(material.RGB(0x33261c))),
	)
}
