package portraits

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func elder() sitter {
	locks, wool := material.RGB(0x96928a), cloth(material.RGB(0x6e5058))
	return sitter{
		name: "elder", turn: -20, nod: 2, tilt: -3, span: 30, centre: -2, backdrop: material.RGB(0x5c4830),
		face: face{
			skin: material.RGB(0xb08868), hair: locks, iris: material.RGB(0x74848c),
			jaw: 0.86, nose: 0.95, lips: 0.55, brows: 0.7, neck: 0.8,
			ridge: 0.2, hook: 0.9, petite: 0.9, gaunt: 0.8, age: 1.1, rouge: 0.1,
			opening: 0.36, frown: -0.5, smile: 0.35,
		},
		headgear: sdf.Union(
			sweptHair(locks), shawl().Paint(wool),
			hank(vec.New(4.6, 5.4, 5), vec.New(3.6, 8.2, -2), vec.New(3.6, 6, -11), 14, 0.34, 1.1).MirrorY().Paint(hair(locks, combedDown)),
		),
		clothes: sdf.Union(
			shoulders(0.85).Move(0, 0, 1).Paint(cloth(material.RGB(0xb8ad94))),
			wrap(6, 2).Move(-0.6, 0, -14).Paint(wool),
		),
	}
}

// shawl lies over the back of the head and falls to the shoulders.
func shawl() sdf.Shape {
	return sdf.Custom(vec.Box{Min: vec.New(-15, -14, -22), Max: vec.New(10, 14, 15)}, func(p vec.V) float64 {
		d := join(egg(p, vec.New(-0.8, 0, 2.4), vec.New(11.2, 9.3, 10.2)), egg(p, vec.New(-2, 0, -11), vec.New(9, 10, 10)), 4)
		d += 0.9 * (noise.Value(vec.New((p.X-0.2*p.Z)*0.6, p.Y*0.2, p.Z*0.1)) - 0.5)
		return 0.7 * carve(math.Abs(d)-0.4, 3.6+0.12*p.Z-p.X, 0.4)
	})
}
