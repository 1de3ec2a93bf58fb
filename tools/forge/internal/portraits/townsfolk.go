package portraits

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func doctor() sitter {
	locks := material.RGB(0x8c8880)
	return sitter{
		name: "doctor", turn: 18, nod: 4, tilt: -2, span: 30, centre: -1.8, backdrop: material.RGB(0x3c5a52),
		face: face{
			skin: material.RGB(0x7a5038), hair: locks, iris: material.RGB(0x4a2e18),
			jaw: 0.98, nose: 1.12, lips: 1.25, brows: 0.9, neck: 0.95,
			ridge: 0.4, gaunt: 0.7, age: 0.85, opening: 0.42, frown: -0.4, cocked: 1, smile: -0.2,
		},
		headgear: sdf.Union(curls(locks, 0.9).Within(sdf.Box(14, 14, 7, 0).RotY(18).Move(-3, 0, -1)),
			spectacles(metal(material.RGB(0xc0a060))), moustache(locks, 0.3, 0)),
		clothes: jacket(0.98, 3.6, cloth(material.RGB(0xdcd8c8)), cloth(material.RGB(0x3c6058))),
	}
}

func trader() sitter {
	f := face{
		skin: material.RGB(0x9c6c48), hair: material.RGB(0x1c1816), iris: material.RGB(0x50361c),
		jaw: 1.02, nose: 1.15, lips: 1.05, brows: 1.4, neck: 1.15,
		ridge: 0.5, hook: 0.6, plump: 0.8, age: 0.5, stubble: 0.9, opening: 0.4, frown: -0.2, cocked: 0.8, smile: 1.4,
	}
	f.marks = func(p, color vec.V) vec.V { return cropped(p, color, f.hair, 1) }
	turban := sdf.Union(skullcap(1.8, 3),
		wrap(7.6, 2).Stretch(1.15, 1, 1).RotY(-32).RotX(14).Move(0, 0, 5.4),
		wrap(7.2, 2).Stretch(1.15, 1, 1).RotY(-32).RotX(-16).Move(0, 0, 6.8))
	gold := metal(material.RGB(0xd8a840))
	return sitter{
		name: "trader", turn: -19, nod: 1, tilt: 5, span: 33, centre: -0.8, backdrop: material.RGB(0x6c5028), face: f,
		headgear: sdf.Union(turban.Paint(cloth(material.RGB(0x3c5080))), f.beard(),
			sdf.Torus(1, 0.2).RotY(90).Move(0.1, 7.3, -4.6).MirrorY().Paint(gold)),
		clothes: sdf.Union(shoulders(1.15).Move(0, 0, 1.5).Paint(striped(material.RGB(0xb8a078), material.RGB(0x7c3020), vec.V{Y: 0.3})), beads(7.6, 0.7).Paint(gold)),
	}
}

func mechanic() sitter {
	locks, scarf := material.RGB(0x1e1816), cloth(material.RGB(0xb83c24))
	return sitter{
		name: "mechanic", turn: 21, nod: 0, tilt: -5, span: 31, centre: -0.6, backdrop: material.RGB(0x4c5660),
		face: face{
			skin: material.RGB(0x84563a), hair: locks, iris: material.RGB(0x5a3418),
			jaw: 0.9, nose: 0.95, lips: 1.5, brows: 0.75, neck: 0.85,
			petite: 0.9, plump: 0.4, age: 0.1, rouge: 0.5, opening: 0.5, cocked: 0.5, smile: 1.2, smirk: 0.5,
			marks: func(p, color vec.V) vec.V {
				return tint(color, vec.All(0.3), 0.8*stroke(p, -5.2, -3.6, -3, -2.6, 0.45))
			},
		},
		headgear: sdf.Union(curls(locks, 2.6).Within(sdf.Box(16, 16, 8, 0).Move(0, 0, 8).RotY(-30).Move(0, 0, 3.4)),
			headband(0.7, 3.4, 1.5).Paint(scarf), sdf.Torus(1.3, 0.15).RotY(90).Move(0.1, 7, -4.6).MirrorY().Paint(metal(vec.All(0.6)))),
		clothes: jacket(0.88, 3, cloth(material.RGB(0x46607c)), cloth(material.RGB(0xa89c84))),
	}
}

func child() sitter {
	locks := material.RGB(0x8c6434)
	return sitter{
		name: "child", turn: -16, nod: -2, tilt: 6, span: 29, centre: -0.4, backdrop: material.RGB(0x5c6040),
		face: face{
			skin: material.RGB(0xc09070), hair: locks.Scale(0.6), iris: material.RGB(0x5c88a8),
			jaw: 0.74, nose: 0.7, lips: 1.25, brows: 0.55, neck: 0.68,
			petite: 1.6, plump: 0.7, opening: 0.52, frown: -0.3, smile: 0.9,
			marks: func(p, color vec.V) vec.V {
				return tint(color, vec.New(0.6, 0.42, 0.3), bell((p.Z+2.2)/1.2)*vec.Ramp(0.6, 0.75, noise.Value(p.Scale(2.8))))
			},
		},
		headgear: sdf.Union(sweptHair(locks), sdf.Union(
			hank(vec.New(4, 1, 10), vec.New(11, 2, 9), vec.New(9.3, 3.4, 4.2), 14, 0.6, 1.2),
			hank(vec.New(4, -1, 10), vec.New(11, -2, 9), vec.New(8.8, -4, 4.4), 14, 0.6, 1.2),
			braid(vec.New(-1, 8, 0), vec.New(3, 8.6, -15), 1.3).MirrorY()).Paint(hair(locks, combedDown))),
		clothes: sdf.Union(shoulders(0.68).Move(0, 0, 3), wrap(4.4, 1.5).Move(-1.4, 0, -11.6)).Paint(striped(material.RGB(0x6c8058), material.RGB(0xb8ac8c), vec.V{Z: 0.4})),
	}
}

func cook() sitter {
	locks := material.RGB(0x8c4420)
	return sitter{
		name: "cook", turn: 17, nod: -2, tilt: 3, span: 32.5, centre: -0.8, backdrop: material.RGB(0x70482c),
		face: face{
			skin: material.RGB(0xcc9878), hair: locks.Scale(0.6), iris: material.RGB(0x587850),
			jaw: 1, nose: 0.9, lips: 1.1, brows: 0.65, neck: 1.12,
			petite: 1, plump: 1.7, age: 0.5, rouge: 0.9, opening: 0.38, frown: -0.3, smile: 1.6,
			marks: func(p, color vec.V) vec.V {
				return tint(color, vec.New(1, 0.66, 0.64), bell(vec.Hypot(math.Abs(p.Y)-4.4, p.Z+3.2)/1.7))
			},
		},
		headgear: sdf.Union(sweptHair(locks), curtain(locks, -5),
			sdf.Union(skullcap(1.6, 5), sdf.Ellipsoid(1.2, 2.8, 1.3).RotX(35).Move(6, 2.2, 11.6).MirrorY()).Paint(cloth(material.RGB(0xd0c8b0)))),
		clothes: sdf.Union(jacket(1.08, 2, cloth(material.RGB(0x48644c)), cloth(material.RGB(0xd0c8b0))), beads(7.2, 0.55).Move(0, 0, 1.5).Paint(leather(material.RGB(0x58988c)))),
	}
}

func mayor() sitter {
	locks := material.RGB(0x6c6864)
	return sitter{
		name: "mayor", turn: -21, nod: -3, span: 30, centre: -2, backdrop: material.RGB(0x504458),
		face: face{
			skin: material.RGB(0xc09c74), hair: locks.Scale(0.3), iris: material.RGB(0x3c2814),
			jaw: 0.93, nose: 0.78, lips: 0.9, brows: 0.65, neck: 0.82,
			petite: 0.8, gaunt: 0.7, age: 0.5, rouge: 1, opening: 0.3, frown: 0.8, smile: -0.5,
		},
		headgear: sdf.Union(sweptHair(locks), curtain(locks, -8)),
		clothes: sdf.Union(jacket(0.88, 4.4, cloth(material.RGB(0x5c2028)), cloth(material.RGB(0xd0c8b8))),
			sdf.Sphere(1.1).Move(5.2, 0, -16.6).Paint(metal(material.RGB(0xd8a840)))),
	}
}

func farmer() sitter {
	locks := material.RGB(0xb4aea0)
	straw := hair(material.RGB(0xc8a45c), func(p vec.V) vec.V { return vec.New(1.6*vec.Hypot(p.X, p.Y), 8*math.Atan2(p.Y, p.X), 0) })
	hat := sdf.Union(skullcap(0.9, 4.4), sdf.Lathe(sdf.Outline{{0, 1.2}, {15, -0.6}, {15, -0.7}, {0, 1}}, 0.25).RotY(-14).Move(-0.5, 0, 4.2))
	f := face{
		skin: material.RGB(0xb87c5c), hair: locks, iris: material.RGB(0x6c8494),
		jaw: 0.96, nose: 1.25, lips: 0.7, brows: 1.6, neck: 0.85,
		ridge: 0.7, gaunt: 1.2, age: 1.15, stubble: 0.6, opening: 0.36, frown: -0.6, smile: 1,
	}
	return sitter{
		name: "farmer", turn: 23, nod: -2, tilt: 2, span: 34, centre: -2, backdrop: material.RGB(0x566038), face: f,
		headgear: sdf.Union(hat.Paint(straw), f.beard(), curtain(locks, -4).Within(sdf.Box(14, 14, 6, 0).Move(0, 0, -3))),
		clothes:  jacket(0.92, 2.4, cloth(material.RGB(0x4c5878)), cloth(material.RGB(0x4c5878))),
	}
}

func youth() sitter {
	locks, wool := material.RGB(0x4c301c), cloth(material.RGB(0x6c7448))
	return sitter{
		name: "youth", turn: -22, nod: 1, tilt: -5, span: 31, centre: -1.2, backdrop: material.RGB(0x48566a),
		face: face{
			skin: material.RGB(0xc49874), hair: locks, iris: material.RGB(0x6c5428),
			jaw: 0.97, nose: 0.95, lips: 1, brows: 1.1, neck: 0.88,
			ridge: 0.3, petite: 0.4, gaunt: 0.3, stubble: 0.15, opening: 0.52, frown: -0.9, smile: -0.2, smirk: 0.5,
		},
		headgear: sdf.Union(curls(locks, 1).Within(sdf.Box(14, 14, 7, 0).Move(0, 0, -2)),
			sdf.Union(headband(1.5, 4, 1.2), sdf.Ellipsoid(11.8, 9.3, 4.4).RotY(-4).Move(0.2, 0, 7), sdf.Ellipsoid(7, 6.6, 0.45).RotY(-4).Move(7.6, 0, 5.2)).Paint(wool)),
		clothes: jacket(0.92, 3.4, leather(material.RGB(0x70482c)), cloth(material.RGB(0xb8b098))),
	}
}

func fitter() sitter {
	locks := material.RGB(0x6c4428)
	return sitter{
		name: "fitter", turn: 20, nod: 3, tilt: 6, span: 31, centre: -1.4, backdrop: material.RGB(0x5c5040),
		face: face{
			skin: material.RGB(0xb88864), hair: locks, iris: material.RGB(0x58683c),
			jaw: 0.94, nose: 1.3, lips: 0.85, brows: 1.3, neck: 0.9,
			ridge: 0.5, hook: 0.5, gaunt: 1, age: 0.7, stubble: 0.6, opening: 0.38, frown: -0.8, cocked: 0.6, smile: -0.4,
		},
		headgear: sdf.Union(curls(locks, 1), moustache(locks, 0.5, 0)),
		clothes:  jacket(0.96, 2.6, cloth(material.RGB(0x384450)), cloth(material.RGB(0xa09070))),
	}
}
