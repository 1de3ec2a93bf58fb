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
		name: "alderman", turn: 18, nod: -5, tilt: 0, span: 34, centre: -1.6, backdrop: material.RGB(0x643430), face: f,
		headgear: sdf.Union(tonsure(f.hair),
			hank(vec.New(2, 7.2, 1), vec.New(4, 9.4, -4), vec.New(5.4, 7, -8), 24, 0.8, 1.2).MirrorY().Paint(hair(f.hair, combedDown))),
		clothes: sdf.Union(jacket(1.25, 2, cloth(material.RGB(0x482030)), cloth(material.RGB(0xd8d0c0))), beads(8.8, 0.95).Move(0, 0, 1.5).Paint(brass())),
	}
}

func porter() sitter {
	f := face{
		skin: material.RGB(0x68422c), hair: material.RGB(0x181412), iris: material.RGB(0x40281c),
		jaw: 1.2, nose: 1.2, lips: 1.35, brows: 1.1, neck: 1.45,
		ridge: 0.9, plump: 1.2, age: 0.5, stubble: 0.4, opening: 0.36, smile: -0.3,
	}
	return sitter{
		name: "porter", turn: -15, nod: -2, tilt: 0, span: 35, centre: -1.6, backdrop: material.RGB(0x605038), face: f,
		headgear: sdf.Union(peakedCap(material.RGB(0x682428), 1)),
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
		name: "surveyor", turn: 20, nod: 1, tilt: -3, span: 31, centre: -1.6, backdrop: material.RGB(0x645840), face: f,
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
