package portraits

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func secretary() sitter {
	f := face{
		skin: material.RGB(0xc8a48c), hair: material.RGB(0xc4c0b8), iris: material.RGB(0x607888),
		jaw: 0.8, nose: 1.1, lips: 0.6, brows: 0.6, neck: 0.7,
		petite: 0.9, hook: 0.7, gaunt: 1.4, age: 1.2, opening: 0.4, cocked: 1, smile: -0.7,
	}
	return sitter{
		name: "secretary", turn: -17, nod: 5, tilt: 0, span: 31, centre: -1.6, backdrop: material.RGB(0x44505c), face: f,
		headgear: sdf.Union(curls(f.hair, 1.6), spectacles(metal(vec.All(0.5))),
			tress(vec.New(7, 6.2, 0), vec.New(6, 10, -16), vec.New(-2, 6, -11), 0.22).MirrorY().Paint(brass())),
		clothes: jacket(0.78, 5, cloth(material.RGB(0x2c3038)), cloth(material.RGB(0xd8d0c0))),
	}
}

func alderman() sitter {
	f := face{
		skin: material.RGB(0xcc9074), hair: material.RGB(0xd0c8b8), iris: material.RGB(0x586878),
		jaw: 1.15, nose: 1.3, lips: 0.9, brows: 1.7, neck: 1.35,
		plump: 2, age: 1, opening: 0.34, cocked: 0.7, smile: -0.7,
	}
	return sitter{
		name: "alderman", turn: 18, nod: -5, tilt: 0, span: 32, centre: -2, backdrop: material.RGB(0x643430), face: f,
		headgear: sdf.Union(tonsure(f.hair), muttonChops(f.hair), moustache(f.hair, 0.6, 0.2)),
		clothes:  sdf.Union(jacket(1.25, 2, cloth(material.RGB(0x482030)), cloth(material.RGB(0xd8d0c0))), beads(8.8, 0.95).Move(0, 0, 1.5).Paint(brass())),
	}
}

func porter() sitter {
	f := face{
		skin: material.RGB(0x80543a), hair: material.RGB(0x181412), iris: material.RGB(0x40281c),
		jaw: 1.2, nose: 1.2, lips: 1.35, brows: 1.1, neck: 1.45,
		ridge: 0.9, plump: 1.2, age: 0.5, stubble: 0.4, opening: 0.36, smile: -0.3,
	}
	return sitter{
		name: "porter", turn: -15, nod: -2, tilt: 0, span: 33, centre: -1.2, backdrop: material.RGB(0x605038), reflector: 1, face: f,
		headgear: peakedCap(material.RGB(0x682428), 1),
		clothes:  tunic(1.3, material.RGB(0x682428)),
	}
}

func clerk() sitter {
	f := face{
		skin: material.RGB(0xd0a47c), hair: material.RGB(0x201814), iris: material.RGB(0x48301c),
		jaw: 0.8, nose: 0.75, lips: 1.15, brows: 0.7, neck: 0.72,
		petite: 1.3, plump: 0.4, rouge: 0.3, opening: 0.5, cocked: 0.8, smile: 0.5, smirk: 0.6,
	}
	return sitter{
		name: "clerk", turn: -24, nod: 2, tilt: 5, span: 30, centre: -1.6, backdrop: material.RGB(0x586450), face: f,
		headgear: sdf.Union(sweptHair(f.hair), sdf.Sphere(3.6).Move(-6, 0, 11).Paint(hair(f.hair, combedBack)),
			sdf.Capsule(vec.New(-4, 8.6, 4), vec.New(6, 7.8, 1), 0.5, 0.45).Paint(leather(material.RGB(0xe0b030)))),
		clothes: jacket(0.78, 2.4, cloth(material.RGB(0x886838)), cloth(material.RGB(0xd8d0c0))),
	}
}

func surveyor() sitter {
	f := face{
		skin: material.RGB(0xbc9470), hair: material.RGB(0x504030), iris: material.RGB(0x587060),
		jaw: 0.92, nose: 1.25, lips: 0.8, brows: 1.1, neck: 0.9,
		hook: 0.8, gaunt: 0.6, age: 0.7, stubble: 0.4, opening: 0.36, frown: 0.5,
	}
	return sitter{
		name: "surveyor", turn: 20, nod: 1, tilt: -3, span: 31, centre: -1.6, backdrop: material.RGB(0x645840), reflector: 0.8, face: f,
		headgear: sdf.Union(sweptHair(f.hair), moustache(f.hair, 0.25, 0),
			sdf.Union(headband(1.2, 4, 0.7), sdf.Ellipsoid(7, 7.2, 0.35).Move(7.4, 0, 5.4)).Paint(leather(material.RGB(0x309058)))),
		clothes: jacket(0.92, 2.4, striped(material.RGB(0xc8c0a8), material.RGB(0x606870), vec.V{Y: 0.6}), cloth(material.RGB(0x403028))),
	}
}

func factor() sitter {
	f := face{
		skin: material.RGB(0xb88860), hair: material.RGB(0x181414), iris: material.RGB(0x486048),
		jaw: 0.84, nose: 0.85, lips: 1.2, brows: 0.6, neck: 0.76,
		petite: 1, gaunt: 0.6, age: 0.2, rouge: 1.2, opening: 0.34, cocked: 1, smirk: 0.9,
	}
	return sitter{
		name: "factor", turn: -20, nod: 0, tilt: -4, span: 34, centre: -1.6, backdrop: material.RGB(0x305458), face: f,
		headgear: sdf.Union(curtain(f.hair, -6), headband(1.3, 5.4, 0.8).Paint(cloth(material.RGB(0xb09868))),
			sdf.Union(skullcap(1, 4.4), sdf.Ellipsoid(14, 13, 0.5).RotY(-16).Move(0, 0, 4.6)).Paint(cloth(material.RGB(0x383040)))),
		clothes: sdf.Union(shoulders(0.85).Move(0, 0, 2).Paint(cloth(material.RGB(0x383040))), collar(4.8, 3.8).Move(-1.4, 0, -14).Paint(cloth(material.RGB(0xf0ece0)))),
	}
}

func forewoman() sitter {
	f := face{
		skin: material.RGB(0x9c7860), hair: material.RGB(0x585048), iris: material.RGB(0x50381c),
		jaw: 0.98, nose: 0.92, lips: 1.2, brows: 0.8, neck: 0.95,
		petite: 1, rouge: 0.5, plump: 0.9, age: 0.7, opening: 0.33, frown: 0.9, smile: -0.3,
		marks: func(p, color vec.V) vec.V {
			return color.Mix(material.RGB(0xb8b0a0), 0.4*stroke(p, -5, -2.5, 5, -1.5, 1.4))
		},
	}
	return sitter{
		name: "forewoman", turn: 19, nod: -3, tilt: 2, span: 32, centre: -1.6, backdrop: material.RGB(0x6c5c44), face: f,
		headgear: sdf.Union(curtain(f.hair, -5).Within(sdf.Box(14, 14, 7, 0).Move(0, 0, -4)), sdf.Union(skullcap(1.2, 3.4), wrap(7.6, 1.3).Stretch(1.15, 1, 1).RotY(-38).Move(0, 0, 4),
			hank(vec.New(-3, -8, 1), vec.New(-2, -11, -3), vec.New(-1, -10, -10), 3, 1.4, 1.4)).Paint(cloth(material.RGB(0xa85030)))),
		clothes: jacket(1.08, 2.6, cloth(material.RGB(0x84785c)), cloth(material.RGB(0x585850))),
	}
}

func digger() sitter {
	f := face{
		skin: material.RGB(0xac9078), hair: material.RGB(0x302820), iris: material.RGB(0x8098a0),
		jaw: 0.86, nose: 1.15, lips: 0.7, brows: 1.2, neck: 0.76,
		ridge: 1, gaunt: 1.8, age: 0.8, stubble: 1, opening: 0.5, frown: -0.7, smile: -0.7,
	}
	return sitter{
		name: "digger", turn: -22, nod: 3, tilt: 3, span: 33, centre: -1.6, backdrop: material.RGB(0x383c44), reflector: 0.6, face: f,
		headgear: sdf.Union(sdf.Union(skullcap(1.6, 4), sdf.Ellipsoid(12.6, 10.4, 0.5).RotY(-14).Move(0, 0, 4.2)).Paint(metal(material.RGB(0xa89050))),
			tonsure(f.hair), sdf.Ellipsoid(0.6, 1.5, 1.5).Move(11.5, 0, 8.8).Paint(material.Glowing(vec.New(3, 2.2, 0.9))),
			eyepiece(vec.New(11.4, 0, 8.8), vec.V{X: 1}, 1.9, brass(), material.RGB(0xfff0b0))),
		clothes: jacket(0.86, 2, cloth(material.RGB(0x484038)), cloth(material.RGB(0x787060))),
	}
}

func gunman() sitter {
	f := face{
		skin: material.RGB(0xb48460), hair: material.RGB(0x241c18), iris: material.RGB(0x788478),
		jaw: 1, nose: 0.9, lips: 1, brows: 1.3, neck: 1,
		ridge: 1, age: 0.5, opening: 0.29, frown: 1.3,
		marks: func(p, color vec.V) vec.V { return scarred(p, color, -2, 5, -4.6, -2) },
	}
	return sitter{
		name: "gunman", turn: 22, nod: 4, tilt: 0, span: 31, centre: -1.6, backdrop: material.RGB(0x704828), face: f,
		headgear: sdf.Union(sweptHair(f.hair), curtain(f.hair, -7),
			sdf.Blend(2, sdf.Ellipsoid(9.6, 7.8, 5.4).Move(1.8, 0, -6.8), sdf.Capsule(vec.New(10, 0, -3.4), vec.New(8, 0, -12), 1.8, 2), wrap(6.4, 2).Move(1, 0, -9)).Paint(striped(material.RGB(0x988058), material.RGB(0x705438), vec.V{Z: 0.5}))),
		clothes: jacket(1.05, 4, leather(material.RGB(0x382c24)), cloth(material.RGB(0x988058))),
	}
}

func colonel() sitter {
	f := face{
		skin: material.RGB(0xc09068), hair: material.RGB(0x585450), iris: material.RGB(0x4878a0),
		jaw: 1.1, nose: 1.05, lips: 0.95, brows: 1.2, neck: 1.08,
		ridge: 0.6, gaunt: 0.4, age: 0.55, opening: 0.4, cocked: 0.7, smile: 0.7,
	}
	return sitter{
		name: "colonel", turn: -18, nod: -5, tilt: 0, span: 35, centre: -1.6, backdrop: material.RGB(0x485438), face: f,
		headgear: sdf.Union(sweptHair(f.hair), moustache(material.RGB(0x383028), 0.65, 0)),
		clothes: sdf.Union(tunic(1.1, material.RGB(0x34486c)),
			sdf.Union(sdf.Ellipsoid(4, 4.4, 1).Move(-2.5, 12.5, -14.4), hank(vec.New(0, 13, -14), vec.New(3, 15, -14), vec.New(3, 15, -19), 14, 0.4, 1.6)).MirrorY().Paint(cloth(material.RGB(0xd0a840)))),
	}
}

func recruit() sitter {
	f := face{
		skin: material.RGB(0xd4a484), hair: material.RGB(0xa06830), iris: material.RGB(0x6890a8),
		jaw: 0.78, nose: 0.78, lips: 1.1, brows: 0.7, neck: 0.68,
		petite: 1.3, plump: 0.3, opening: 0.56, frown: -1.2, smile: -0.5,
	}
	return sitter{
		name: "recruit", turn: 15, nod: -2, tilt: -5, span: 33, centre: -1.6, backdrop: material.RGB(0x585c60), reflector: 0.6, face: f,
		headgear: sdf.Union(tonsure(f.hair), peakedCap(material.RGB(0x606848), 2.6).RotX(9).Move(0, 0, -0.8)),
		clothes:  tunic(0.76, material.RGB(0x606848)),
	}
}

func sawyer() sitter {
	f := face{
		skin: material.RGB(0xb88c6c), hair: material.RGB(0x68482c), iris: material.RGB(0x606848),
		jaw: 0.93, nose: 1, lips: 0.95, brows: 0.8, neck: 0.9,
		petite: 0.8, gaunt: 0.9, age: 0.6, opening: 0.3, frown: -0.9, smile: -0.8,
		marks: func(p, color vec.V) vec.V {
			return tint(color, vec.All(0.65), stroke(p, -4, -1.4, -2, -1.2, 0.6)+stroke(p, 4, -1.4, 2, -1.2, 0.6))
		},
	}
	return sitter{
		name: "sawyer", turn: -19, nod: 4, tilt: 6, span: 31, centre: -1.6, backdrop: material.RGB(0x5c4c30), face: f,
		headgear: sdf.Union(sweptHair(f.hair), sdf.Union(braid(vec.New(-2, 7.4, -1), vec.New(3, 8.6, -17), 1.4),
			hank(vec.New(5, -1, 9), vec.New(11, -6, 7), vec.New(7, -6.6, -3), 6, 0.45, 1)).Paint(hair(f.hair, combedDown))),
		clothes: jacket(0.96, 2.6, striped(material.RGB(0x883828), material.RGB(0x382824), vec.V{Y: 0.3}), cloth(material.RGB(0xa89c84))),
	}
}

func quartermaster() sitter {
	f := face{
		skin: material.RGB(0xa07048), hair: material.RGB(0x282018), iris: material.RGB(0x382414),
		jaw: 1.08, nose: 1.3, lips: 0.9, brows: 1.8, neck: 1.2,
		ridge: 0.6, hook: 0.9, plump: 1.2, age: 0.7, stubble: 0.5, opening: 0.32, frown: 0.6, cocked: 1.2, smirk: -0.7,
	}
	return sitter{
		name: "quartermaster", turn: 21, nod: 3, tilt: -2, span: 31, centre: -1.6, backdrop: material.RGB(0x4c5040), face: f,
		headgear: sdf.Capsule(vec.New(9.2, 1.6, mouthLevel), vec.New(13, 4.4, -7.6), 0.5, 0.55).Paint(leather(material.RGB(0x50341c))),
		clothes:  tunic(1.12, material.RGB(0x78704c)),
	}
}
