package portraits

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func captain() sitter {
	locks, navy := material.RGB(0x34261e), cloth(material.RGB(0x2c3854))
	black, gold := leather(material.RGB(0x221e1c)), metal(material.RGB(0xd8a840))
	hat := sdf.Union(sdf.Union(headband(1.4, 4.8, 1.3), sdf.Ellipsoid(6.4, 6.4, 0.45).RotY(6).Move(7.2, 0, 5)).Paint(black),
		sdf.Blend(1.5, skullcap(1, 5.4), sdf.Ellipsoid(11, 9.6, 2.6).RotY(-12).Move(-0.2, 0, 9.4)).Paint(navy),
		sdf.Sphere(1.1).Move(9.6, 0, 8.2).Paint(gold))
	return sitter{
		name: "captain", turn: 18, nod: -1, span: 32, centre: -0.8, backdrop: material.RGB(0x486068),
		face: face{
			skin: material.RGB(0xbc9070), hair: locks, iris: material.RGB(0x70888c),
			jaw: 0.95, nose: 0.86, lips: 0.95, brows: 0.8, neck: 0.84,
			petite: 0.85, gaunt: 0.9, age: 0.38, rouge: 0.3, opening: 0.36, frown: -0.5, smile: -0.8,
		},
		headgear: sdf.Union(sweptHair(locks).Within(sdf.Box(14, 14, 9, 0).Move(0, 0, -4)), curtain(locks, -7).Within(sdf.Box(14, 14, 9, 0).Move(0, 0, -4)), hat),
		clothes:  jacket(0.92, 4.6, navy, cloth(material.RGB(0x8c9094))),
	}
}

func fishwife() sitter {
	locks := material.RGB(0x585048)
	scarf := striped(material.RGB(0x38586c), material.RGB(0xa8b0a8), vec.V{Z: 0.5})
	return sitter{
		name: "fishwife", turn: -20, nod: 1, tilt: -3, span: 32, centre: -1.2, backdrop: material.RGB(0x604c38),
		face: face{
			skin: material.RGB(0x94623e), hair: locks, iris: material.RGB(0x3c2814),
			jaw: 1, nose: 1.05, lips: 1.1, brows: 0.7, neck: 1.05,
			petite: 0.9, plump: 1.2, age: 0.85, rouge: 0.4, opening: 0.32, cocked: 0.7, smile: 0.5,
		},
		headgear: sdf.Union(sweptHair(locks), skullcap(1.7, 3.6).Paint(scarf), braid(vec.New(-2, 7.4, 1), vec.New(5, 8, -19), 1.5).Paint(hair(locks, combedDown))),
		clothes:  jacket(1.08, 2, cloth(material.RGB(0x38586c)), cloth(material.RGB(0x8c8878))),
	}
}

func bosun() sitter {
	f := face{
		skin: material.RGB(0x6c4630), hair: material.RGB(0xa8a49c), iris: material.RGB(0x3c2814),
		jaw: 1.18, nose: 1.2, lips: 1.15, brows: 1.2, neck: 1.25,
		ridge: 0.7, plump: 0.6, age: 0.9, stubble: 0.7, opening: 0.34, frown: -0.3, smile: 0.7,
	}
	wool := cloth(material.RGB(0xb08830))
	return sitter{
		name: "bosun", turn: -18, nod: -2, tilt: 3, span: 32, centre: -1.6, backdrop: material.RGB(0x3c5860), face: f,
		headgear: sdf.Union(sdf.Union(skullcap(1.2, 4), headband(1.9, 4.2, 1.6)).Paint(wool), f.beard(),
			eyepatch().Paint(cloth(material.RGB(0xb8b098)))),
		clothes: jacket(1.15, 4.2, cloth(material.RGB(0x385440)), cloth(material.RGB(0xa8a490))),
	}
}
