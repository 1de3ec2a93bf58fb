package portraits

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func driver() sitter {
	f := face{
		skin: material.RGB(0x8c5838), hair: material.RGB(0x1c1614), iris: material.RGB(0x48301c),
		jaw: 1.06, nose: 1.05, lips: 1.3, brows: 1.1, neck: 1.02,
		ridge: 0.5, gaunt: 0.6, age: 0.25, stubble: 0.5, opening: 0.33, frown: -1.2, smile: -0.8, smirk: -0.5, bared: 0.55,
	}
	helmet := sdf.Union(skullcap(0.9, 3.8), sdf.Ellipsoid(3.6, 1.3, 6).RotX(4).Move(-0.4, 7.6, -0.6).MirrorY(),
		tress(vec.New(0.5, 7.8, -5), vec.New(1.5, 8.6, -9), vec.New(3, 7.6, -13), 0.5).MirrorY())
	return sitter{
		name: "driver", turn: 21, nod: 2, tilt: 7, span: 31, centre: -1.6, backdrop: material.RGB(0x786040), reflector: 0.3, face: f,
		headgear: sdf.Union(helmet.Paint(leather(material.RGB(0x584030))), headband(1.2, 5.4, 0.6).Paint(leather(material.RGB(0x241c18))),
			eyepiece(vec.New(9.9, 2.9, 7.4), vec.New(1, 0.25, 0.45).Unit(), 2, metal(vec.All(0.5)), material.RGB(0xd09040)).MirrorY()),
		clothes: jacket(1.05, 2.2, cloth(material.RGB(0x6c3828)), cloth(material.RGB(0xb0a488))),
	}
}

func loafer() sitter {
	f := face{
		skin: material.RGB(0xc8a078), hair: material.RGB(0xa08848), iris: material.RGB(0x708058),
		jaw: 0.84, nose: 1.35, lips: 1, brows: 0.9, neck: 0.76,
		hook: 0.3, gaunt: 1.1, age: 0.5, stubble: 0.55, opening: 0.22, frown: -0.9, smile: 0.6, smirk: 1,
	}
	hat := sdf.Lathe(sdf.Outline{{0, 6.4}, {6.4, 6.4}, {7.8, 0.8}, {10.6, -1.4}, {7.6, 0.4}, {0, 0.4}}, 0.35).Stretch(1.2, 1, 1).
		Displace(0.9, func(p vec.V) float64 { return noise.Value(p.Scale(0.3)) }).RotY(-14).Move(-0.6, 0, 5.4)
	stalk := sdf.Union(sdf.Tube(0.14, vec.New(9, -1.4, mouthLevel), vec.New(12, -5, -6), vec.New(13, -8, -6.4)),
		hank(vec.New(13, -7.6, -6.3), vec.New(13.4, -9, -6.6), vec.New(13.4, -10.4, -8), 6, 0.28, 0.35))
	return sitter{
		name: "loafer", turn: -16, nod: -1, tilt: -7, span: 33, centre: -1.4, backdrop: material.RGB(0x506870), reflector: 0.5, face: f,
		headgear: sdf.Union(hat.Paint(cloth(material.RGB(0x586438))), curtain(f.hair, -8).Within(sdf.Box(14, 14, 9, 0).Move(0, 0, -3.4).RotY(-14)), stalk.Paint(leather(material.RGB(0xe0c878)))),
		clothes:  jacket(0.92, 3.4, cloth(material.RGB(0x6c5838)), cloth(material.RGB(0x44502c))).Move(0.5, -1, 0.5),
	}
}

func announcer() sitter {
	f := face{
		skin: material.RGB(0xb89078), hair: material.RGB(0x787068), iris: material.RGB(0x90a8b8),
		jaw: 0.94, nose: 0.7, lips: 0.45, brows: 0.2, neck: 0.8,
		ridge: 0.9, gaunt: 1.9, age: 1.15, opening: 0.44, frown: -0.7, cocked: 0.8, smile: 1.1,
		marks: func(p, color vec.V) vec.V {
			burn := noise.Fractal(p.Scale(0.5), 3) + 0.025*p.Y
			return color.Mix(material.RGB(0x884434), 0.8*vec.Ramp(0.44, 0.56, burn))
		},
	}
	phones := sdf.Union(sdf.Cylinder(3, 1.2, 0.7).RotX(90).Move(-0.4, 8.4, -1).MirrorY().Paint(leather(material.RGB(0x28221e))),
		sdf.Union(sdf.Torus(9, 0.45).RotY(90).Stretch(2, 1, 1.3).Within(sdf.Box(4, 12, 7, 0).Move(0, 0, 7)),
			sdf.Cylinder(1.6, 0.4, 0.2).RotX(90).Move(-0.4, 9.7, -1).MirrorY()).Paint(metal(vec.All(0.5))))
	bow := sdf.Union(sdf.Capsule(vec.V{}, vec.V{Y: 2.6}, 0.5, 1.4).MirrorY(), sdf.Sphere(0.9)).Stretch(0.6, 1, 1).Move(5, 0, -14.8)
	return sitter{
		name: "announcer", turn: -19, nod: -3, tilt: 2, span: 32, centre: -2.4, backdrop: material.RGB(0x705830), face: f,
		headgear: phones,
		clothes: sdf.Union(shoulders(0.9).Move(0, 0, 1.6).Paint(cloth(material.RGB(0x5c4868))), bow.Paint(cloth(material.RGB(0xa02830))),
			sdf.Cylinder(5.4, 1.8, 0.4).RotY(16).Move(-1.6, 0, -13.4).Paint(starched())),
	}
}

func commissioner() sitter {
	f := face{
		skin: material.RGB(0xd0a088), hair: material.RGB(0x30241c), iris: material.RGB(0x587088),
		jaw: 0.76, nose: 1.25, lips: 0.7, brows: 1, neck: 0.92,
		hook: 1.3, plump: 0.9, petite: 0.5, age: 0.6, stubble: 0.3, opening: 0.5, cocked: 1.5, smile: -1.1,
	}
	waxed := tress(vec.New(10, 0.3, -5.1), vec.New(10, 5, -6.8), vec.New(9, 6, -3), 0.6).MirrorY()
	hat := sdf.Union(peakedCap(material.RGB(0xd8d0b8), 2), headband(2.3, 4.8, 0.9).Paint(cloth(material.RGB(0xa02820))))
	return sitter{
		name: "commissioner", turn: 20, nod: -7, tilt: 0, span: 34, centre: -0.8, backdrop: material.RGB(0x485060), reflector: 0.6, face: f,
		headgear: sdf.Union(tonsure(f.hair), hat.RotX(-11).Move(0, -0.6, -0.4), waxed.Paint(hair(f.hair, combedDown))),
		clothes:  tunic(0.96, material.RGB(0x683030)).Move(1.4, 0.4, 0.4),
	}
}

func pedlar() sitter {
	f := face{
		skin: material.RGB(0x8c5838), hair: material.RGB(0xb0a898), iris: material.RGB(0x40281c),
		jaw: 0.86, nose: 1.15, lips: 0.85, brows: 1.3, neck: 0.8,
		hook: 1.4, gaunt: 1.4, age: 1.05, stubble: 0.3, opening: 0.3, cocked: 1.2, smile: 1.8, bared: 0.7,
	}
	hat := sdf.Union(sdf.Cylinder(7.2, 4, 1).Stretch(1.2, 1, 1).Move(0, 0, 4), sdf.Ellipsoid(12, 10, 0.55)).Paint(leather(material.RGB(0x4c3c48)))
	band := sdf.Cylinder(7.4, 0.9, 0.2).Stretch(1.2, 1, 1).Move(0, 0, 1.5).Paint(cloth(material.RGB(0xa89058)))
	spoon := sdf.Union(sdf.Rod(vec.New(6, -5.8, 1), vec.New(6, -6.6, 5.5), 0.25), sdf.Ellipsoid(0.6, 1, 1.5).Move(6, -6.8, 6.4)).Paint(metal(vec.All(0.7)))
	return sitter{
		name: "pedlar", turn: 23, nod: 1, tilt: -6, span: 35, centre: -0.6, backdrop: material.RGB(0x686040), reflector: 0.7, face: f,
		headgear: sdf.Union(tonsure(f.hair), sdf.Union(hat, band, spoon).RotY(-12).Move(-0.2, 0, 5.4),
			hank(vec.New(8, 0, -9.6), vec.New(9.6, 0, -12), vec.New(9.6, 0, -14.4), 10, 0.6, 0.6).Paint(hair(f.hair, combedDown))),
		clothes: jacket(0.88, 2, cloth(material.RGB(0x4c3c48)), striped(material.RGB(0xa89058), material.RGB(0x783020), vec.V{Y: 0.5})),
	}
}

func corporal() sitter {
	f := face{
		skin: material.RGB(0xd09478), hair: material.RGB(0xb89050), iris: material.RGB(0x6888a0),
		jaw: 1.26, nose: 0.8, lips: 0.9, brows: 1.1, neck: 1.36,
		ridge: 1, plump: 1.8, age: 0.25, opening: 0.52, frown: 1.5, smile: -0.9,
		marks: func(p, color vec.V) vec.V {
			color = tint(color, vec.New(1, 0.6, 0.56), bell(vec.Hypot(math.Abs(p.Y)-4.4, p.Z+4)/2))
			return cropped(p, color, material.RGB(0x80643c), 0.9)
		},
	}
	brush := sdf.Blend(2, curls(f.hair, 0.3), sdf.Box(7, 5.4, 2.4, 2).Move(0.4, 0, 8.6)).Displace(0.2, func(p vec.V) float64 { return noise.Value(p.Scale(2.5)) })
	whistle := sdf.Union(sdf.Box(2, 0.8, 0.35, 0.15).Move(2, 0, 0), sdf.Cylinder(1.35, 0.9, 0.2).RotX(90).Move(4, 0, -1)).
		Cut(sdf.Box(0.35, 0.55, 0.5, 0).Move(2.9, 0, 0.4)).Scale(1.15).RotZ(-42).Move(8.8, -0.4, mouthLevel)
	return sitter{
		name: "corporal", turn: -20, nod: -2, tilt: 0, span: 32, centre: -2, backdrop: material.RGB(0x385058), face: f,
		headgear: sdf.Union(brush.Paint(hair(f.hair.Scale(0.7), func(p vec.V) vec.V { return p.Scale(2) })), whistle.Paint(brass()),
			tress(vec.New(12.2, -3.5, -9.2), vec.New(10, 0, -21), vec.New(1, 7, -13), 0.32).Paint(cloth(material.RGB(0xc03828)))),
		clothes: jacket(1.28, 3, cloth(material.RGB(0x2c4450)), cloth(material.RGB(0xa89c60))),
	}
}

func cadet() sitter {
	f := face{
		skin: material.RGB(0xa87850), hair: material.RGB(0x241a14), iris: material.RGB(0x50341c),
		jaw: 0.8, nose: 0.8, lips: 1.15, brows: 1, neck: 0.66,
		petite: 1.45, gaunt: 0.5, opening: 0.54, frown: 0.5, smile: -0.4,
		marks: func(p, color vec.V) vec.V {
			return color.Mix(material.RGB(0xd8ccb0), vec.Ramp(0.3, 0.45, stroke(p, -4.8, -2.2, -3.2, -3.2, 0.55)))
		},
	}
	mop := sdf.Union(hank(vec.New(2, 2, 10.6), vec.New(10, 3, 11), vec.New(9.4, 3.6, 5), 10, 0.8, 1.4),
		hank(vec.New(2, -1, 10.6), vec.New(10, -2, 11.6), vec.New(9.4, -3, 5.4), 10, 0.8, 1.6),
		hank(vec.New(-2, 0, 11), vec.New(-2, -1, 13.6), vec.New(-3, -3, 13.6), 5, 0.6, 0.8))
	return sitter{
		name: "cadet", turn: 17, nod: -6, tilt: 2, span: 31, centre: -0.6, backdrop: material.RGB(0x586878), face: f,
		headgear: sdf.Union(sweptHair(f.hair), mop.Paint(hair(f.hair, combedDown))),
		clothes:  jacket(0.98, 5.6, cloth(material.RGB(0x6c7448)), cloth(material.RGB(0x405454))),
	}
}
