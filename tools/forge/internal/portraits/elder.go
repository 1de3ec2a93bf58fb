package portraits

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func elder() sitter {
	locks, wool := material.RGB(0x96928a), cloth(material.RGB(0x643c54))
	return sitter{
		name: "elder", turn: -20, nod: 2, tilt: -3, span: 31, centre: -1.7, backdrop: material.RGB(0x5c4830),
		face: face{
			skin: material.RGB(0xa87c5c), hair: locks, iris: material.RGB(0x74848c),
			jaw: 0.86, nose: 0.95, lips: 0.55, brows: 0.7, neck: 0.8,
			ridge: 0.2, hook: 0.9, petite: 0.9, gaunt: 0.8, age: 1.1, rouge: 0.1,
			opening: 0.36, frown: -0.5, smile: 0.35,
		},
		headgear: sdf.Union(
			sweptHair(locks), wrap(1.8, 2.1).RotY(-60).Move(-7.5, 1, 10).Paint(hair(locks, combedBack)),
			sdf.Capsule(vec.New(-7, -5, 13.5), vec.New(-7.5, 8.5, 9), 0.2, 0.38).Paint(leather(material.RGB(0x7a5430))),
			hank(vec.New(4.6, 5.4, 5), vec.New(3.6, 8.4, 1.5), vec.New(2.8, 6.6, -4), 7, 0.2, 0.9).MirrorY().Paint(hair(locks, combedDown)),
		),
		clothes: sdf.Union(
			sdf.Union(shoulders(0.85).Move(0, 0, 1.6), wrap(4.6, 1).Move(-1.5, 0, -13)).Paint(cloth(material.RGB(0xc4bba4))),
			shawl().Paint(wool),
		),
	}
}

// shawl lies in folds over the shoulders, and crosses on the breast.
func shawl() sdf.Shape {
	return sdf.Blend(2, shoulders(0.85).Move(0, 0, 2.2).Grow(0.8), sdf.Torus(7, 2.2).RotY(30).Move(-1.6, 0, -13)).
		Displace(0.5, func(p vec.V) float64 { return noise.Value(vec.New(0.1*p.X, 0.6*(math.Abs(p.Y)-0.5*p.Z), 0.1*p.Z)) }).
		Carve(0.8, sdf.Capsule(vec.New(0, 0, -10), vec.New(8, 0, -20), 6.2, 2.6))
}
