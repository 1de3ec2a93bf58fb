package portraits

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func gardener() sitter {
	f := face{
		skin: material.RGB(0xa88868), hair: material.RGB(0xc8c4b4), iris: material.RGB(0x687848),
		jaw: 1.05, nose: 1.45, lips: 0.4, brows: 1.9, neck: 0.82,
		ridge: 0.6, petite: 0.7, gaunt: 1.5, age: 1.4, stubble: 0.3, opening: 0.24, frown: -0.8, smile: 0.7,
	}
	// A handkerchief, knotted at the corners.
	knot := sdf.Union(sdf.Sphere(1), sdf.Capsule(vec.V{}, vec.New(0.6, 1.2, -2), 0.5, 0.8))
	kerchief := sdf.Union(skullcap(0.5, 5), sdf.Union(knot.Move(6, 5, 7.2), knot.Move(-4, 7, 5)).MirrorY())
	fringe := sdf.Tube(1.3, vec.New(1.6, 6, -4), vec.New(3, 4.8, -8), vec.New(6.4, 1, -10.2)).
		Displace(0.6, func(p vec.V) float64 { return noise.Value(combedDown(p)) }).MirrorY()
	return sitter{
		name: "gardener", turn: -23, nod: 2, tilt: 4, span: 30, centre: -1.6, backdrop: material.RGB(0x586040), face: f,
		headgear: sdf.Union(kerchief.Paint(striped(material.RGB(0xc8c0a0), material.RGB(0x688050), vec.V{Y: 0.4})), fringe.Paint(hair(f.hair, combedDown))),
		clothes:  jacket(0.88, 2, cloth(material.RGB(0x485830)), cloth(material.RGB(0x786848))),
	}
}

func nurse() sitter {
	f := face{
		skin: material.RGB(0xd8a890), hair: material.RGB(0x38241c), iris: material.RGB(0x507868),
		jaw: 0.9, nose: 0.84, lips: 1.05, brows: 0.75, neck: 0.8,
		petite: 1.05, plump: 0.6, age: 0.35, rouge: 0.5, opening: 0.4, frown: 0.4, cocked: 0.6, smile: 0.1,
	}
	crown := sdf.Lathe(sdf.Outline{{6.4, 0}, {7.8, 4.8}, {7.7, 4.8}, {6.3, 0}}, 0.25).Within(sdf.Box(9, 10, 6, 0).RotY(-25).Move(5, 0, 1))
	band := crown.Grow(0.08).Within(sdf.Box(12, 12, 0.4, 0).Move(0, 0, 3.4))
	return sitter{
		name: "nurse", turn: 18, nod: 2, tilt: -2, span: 32, centre: -0.4, backdrop: material.RGB(0x406864), face: f,
		headgear: sdf.Union(sweptHair(f.hair), sdf.Sphere(3.8).Move(-8, -3, -3).Paint(hair(f.hair, combedBack)),
			sdf.Union(crown.Paint(starched()), band.Paint(cloth(material.RGB(0x386890)))).RotY(-12).Move(0.6, 0, 8)),
		clothes: sdf.Union(jacket(0.86, 2, cloth(material.RGB(0xb0a898)), starched()), wrap(4.6, 1.3).Move(0.4, 0, -12.4).Paint(cloth(material.RGB(0x90b0b0)))),
	}
}

func chandler() sitter {
	f := face{
		skin: material.RGB(0x7c5034), hair: material.RGB(0x181412), iris: material.RGB(0x40281c),
		jaw: 1.04, nose: 1.1, lips: 1.3, brows: 0.9, neck: 1.18,
		plump: 1.9, petite: 0.4, age: 0.4, opening: 0.44, frown: -0.6, smile: 1.7,
	}
	return sitter{
		name: "chandler", turn: -17, nod: 3, tilt: -4, span: 31, centre: -1.6, backdrop: material.RGB(0x80582c), reflector: 0.4, face: f,
		headgear: sdf.Union(curls(f.hair, 0.9), moustache(f.hair, 0.28, 0), spectacles(metal(vec.All(0.65))).Move(0.2, 0, 0)),
		clothes: sdf.Union(jacket(1.16, 2.4, cloth(material.RGB(0xa86850)), starched()),
			shoulders(1.16).Grow(0.5).Move(0, 0, 1.2).Within(sdf.Box(14, 1.6, 14, 0).Move(0, 10, -20).MirrorY()).Paint(cloth(material.RGB(0x384878)))),
	}
}

func washer() sitter {
	f := face{
		skin: material.RGB(0xc0a088), hair: material.RGB(0x706458), iris: material.RGB(0x708490),
		jaw: 0.84, nose: 0.92, lips: 0.85, brows: 0.65, neck: 0.74,
		petite: 1.05, gaunt: 1.1, age: 0.7, opening: 0.38, frown: -1.5, smile: -1,
		marks: func(p, color vec.V) vec.V {
			return tint(color, vec.New(0.85, 0.55, 0.55), bell(vec.Hypot(0.6*(math.Abs(p.Y)-eyeSpacing), p.Z+0.7)/0.7))
		},
	}
	strays := hank(vec.New(6, 0.6, 8), vec.New(10.4, 5, 6), vec.New(6.6, 6.4, -4), 7, 0.45, 0.8).MirrorY()
	shawl := cloth(material.RGB(0x885048))
	return sitter{
		name: "washer", turn: -14, nod: 6, tilt: 8, span: 32, centre: -1.8, backdrop: material.RGB(0x485868), reflector: 0.4, face: f,
		headgear: sdf.Union(sweptHair(f.hair), strays.Paint(hair(f.hair, combedDown)), hood().Move(-1.8, 0, 0).Paint(shawl)),
		clothes:  sdf.Union(shoulders(0.82).Move(0, 0, 1.6), wrap(5.6, 1.8).Move(-0.4, 0, -14.4)).Paint(shawl),
	}
}
