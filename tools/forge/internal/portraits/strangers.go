package portraits

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func eyepatch() sdf.Shape {
	return sdf.Union(sdf.Ellipsoid(0.9, 2.1, 1.8).RotZ(-18).Move(8.5, -3.3, -0.1),
		sdf.Ellipsoid(9.75, 7.5, 11).Move(-0.3, 0, 2).Within(sdf.Box(14, 14, 0.3, 0).RotX(30).Move(0, 0, 2.7)))
}

func veteran() sitter {
	locks, black := material.RGB(0x8c8880), leather(material.RGB(0x221e1c))
	beret := sdf.Union(headband(0.7, 4.6, 0.6).Paint(black),
		sdf.Blend(1.5, skullcap(0.4, 5), sdf.Ellipsoid(10.2, 9.4, 2.8).RotX(-14).RotY(-12).Move(-0.8, 1.4, 8)).Paint(cloth(material.RGB(0x74241c))))
	return sitter{
		name: "veteran", turn: -17, nod: 3, span: 32, centre: -1.2, backdrop: material.RGB(0x4c5040),
		face: face{
			skin: material.RGB(0xb48464), hair: locks, iris: material.RGB(0x7c98a0),
			jaw: 1.2, nose: 1.1, lips: 0.6, brows: 1.2, neck: 1.2,
			ridge: 1.2, hook: 0.6, gaunt: 0.7, age: 0.85, stubble: 0.6, opening: 0.34, frown: 1, smile: -0.9,
			marks: func(p, color vec.V) vec.V {
				return scarred(p, cropped(p, color, locks.Scale(0.6), 0.9), -2.6, 4, -4.4, -5.5)
			},
		},
		headgear: sdf.Union(eyepatch().Paint(black), beret, moustache(locks, 0.42, 2.6)),
		clothes:  jacket(1.15, 4, cloth(material.RGB(0x565c3c)), cloth(material.RGB(0x38342c))),
	}
}

func preacher() sitter {
	return sitter{
		name: "preacher", turn: 14, nod: 5, span: 34, centre: -1.2, backdrop: material.RGB(0x604828),
		face: face{
			skin: material.RGB(0xc0a890), hair: material.RGB(0x50463c), iris: material.RGB(0x9cb4b0),
			jaw: 1.02, nose: 1.05, lips: 0.55, brows: 0.4, neck: 0.85,
			ridge: 0.9, hook: 1.2, gaunt: 1.9, age: 0.75, opening: 0.6, frown: 0.3, smile: 0.3,
			marks: func(p, color vec.V) vec.V {
				sun := max(within(vec.Hypot(p.Y, p.Z-4.3)-1.2, 0.22), within(p.Y, 0.3)*vec.Ramp(-7.6, -8, p.Z))
				return color.Mix(material.RGB(0x8c2014), 0.9*sun*vec.Ramp(4, 6, p.X))
			},
		},
		headgear: hood().Paint(cloth(material.RGB(0x6c5840))),
		clothes:  sdf.Union(shoulders(0.98).Move(0, 0, 1.5), wrap(6, 2).Move(0, 0, -15)).Paint(cloth(material.RGB(0x6c5840))),
	}
}

func hunter() sitter {
	locks, bone := material.RGB(0x1c1614), leather(material.RGB(0xe0d4b4))
	hat := sdf.Union(skullcap(1.6, 4), sdf.Torus(7.8, 2).Stretch(1.22, 1, 1).RotY(-14).Move(-0.4, 0, 4.6)).
		Displace(0.5, func(p vec.V) float64 { return noise.Value(combedDown(p).Scale(0.8)) })
	pelt := sdf.Torus(8.6, 3).RotY(16).Move(-2.4, 0, -17.4).Displace(0.7, func(p vec.V) float64 { return noise.Value(combedDown(p).Scale(0.7)) })
	return sitter{
		name: "hunter", turn: 24, nod: 4, tilt: 2, span: 32, centre: -1.6, backdrop: material.RGB(0x6a4430),
		face: face{
			skin: material.RGB(0xa06c48), hair: locks, iris: material.RGB(0x4a2c14),
			jaw: 0.95, nose: 0.92, lips: 1.15, brows: 0.85, neck: 0.88,
			petite: 0.7, hook: 0.8, gaunt: 0.7, age: 0.2, rouge: 0.3, opening: 0.38, frown: 0.8, smile: -0.2,
			marks: func(p, color vec.V) vec.V {
				return scarred(p, scarred(p, color, -5.4, -1.4, -3.2, -4.4), -5.8, -2.8, -3.8, -5.6)
			},
		},
		headgear: sdf.Union(sweptHair(locks), braid(vec.New(-2, -7.4, 1), vec.New(5, -8, -19), 1.6).Paint(hair(locks, combedDown)),
			hat.Paint(hair(material.RGB(0x8c7454), combedDown))),
		clothes: sdf.Union(shoulders(0.9).Move(0, 0, 1).Paint(leather(material.RGB(0x6c4828))),
			pelt.Paint(hair(material.RGB(0x8c7454), combedDown)), beads(5.6, 0.55).Move(0, 0, 1.6).Paint(bone)),
	}
}

func brute() sitter {
	f := face{
		skin: material.RGB(0xc08c6c), hair: material.RGB(0x8c4018), iris: material.RGB(0x60747c),
		jaw: 1.28, nose: 1.3, lips: 0.9, brows: 1.3, neck: 1.42,
		ridge: 1.6, plump: 0.9, age: 0.5, stubble: 1, opening: 0.32, frown: 1.4, smile: -1,
		marks: func(p, color vec.V) vec.V {
			ink := within(vec.Fract(0.45*(p.Z+math.Abs(vec.Fract(p.X*0.25)-0.5)*4))-0.5, 0.16) * vec.Ramp(3, 3.4, p.Y) * vec.Ramp(3, 3.4, p.Z)
			return scarred(p, color.Mix(material.RGB(0x202c3c), 0.8*ink), -1.6, 8, -4, 1)
		},
	}
	return sitter{
		name: "brute", turn: -20, nod: 7, tilt: 3, span: 32, centre: -3, backdrop: material.RGB(0x583030), face: f,
		headgear: sdf.Union(f.beard().Paint(hair(f.hair, combedDown)), braid(vec.New(8, 0, -14), vec.New(10, 0, -21), 1.2).Paint(hair(f.hair, combedDown))),
		clothes:  sdf.Union(shoulders(1.35).Move(0, 0, 3).Paint(leather(material.RGB(0x38302a))), beads(8.8, 0.9).Move(0, 0, 1.6).Paint(metal(vec.All(0.3)))),
	}
}

func outcast() sitter {
	gauze := striped(material.RGB(0xc8bca0), material.RGB(0x8c8068), vec.New(0, 0.2, 0.7))
	return sitter{
		name: "outcast", turn: 19, nod: 3, tilt: -7, span: 31, centre: -1.8, backdrop: material.RGB(0x465434),
		face: face{
			skin: material.RGB(0x9c9470), hair: material.RGB(0x686050), iris: material.RGB(0xd0c890),
			jaw: 0.98, nose: 0.66, lips: 0.3, neck: 0.78,
			ridge: 1.2, gaunt: 2.3, age: 1.3, opening: 0.55, frown: -0.6, smile: -0.5, smirk: 0.8, bared: 0.7,
			marks: func(p, color vec.V) vec.V {
				return color.Mix(material.RGB(0x70302a), 0.85*vec.Ramp(0.52, 0.62, noise.Fractal(p.Scale(0.45), 3)))
			},
		},
		headgear: sdf.Union(headband(0.3, 4.4, 1.7), headband(0.6, 5, 1.2).RotX(-16)).Paint(gauze),
		clothes:  sdf.Union(shoulders(0.85).Move(0, 0, 1), wrap(5.4, 1.9).Move(-1, 0, -15)).Paint(cloth(material.RGB(0x544838))),
	}
}

// machine is a terminal on a jointed neck, with a face drawn in phosphor.
func machine() sitter {
	enamel, steel := metal(material.RGB(0x9c967c)), metal(material.RGB(0x585a58))
	housing := sdf.Box(8, 11, 10, 1.8).Carve(0.6, sdf.Box(3, 8.8, 6.6, 1.8).Move(9.4, 0, 1.6)).
		Cut(sdf.Box(1, 0.25, 1, 0).Move(8, -8, -7.4).Repeat(8, vec.V{Y: 1.1}))
	knobs := sdf.Cylinder(0.95, 0.8, 0.2).RotY(90).Move(8.4, 2.6, -7.4).Repeat(2, vec.V{Y: 2.7})
	return sitter{
		name: "machine", turn: -18, nod: 3, tilt: 2, span: 34, centre: -1.5, backdrop: material.RGB(0x38484c),
		body: sdf.Union(housing.Paint(enamel), knobs.Paint(steel),
			sdf.Box(2, 8.8, 6.6, 1.9).Move(5.2, 0, 1.6).Paint(phosphor),
			sdf.Sphere(0.6).Move(8, 8, -7.4).Paint(material.Glowing(vec.New(1.5, 0.2, 0.05))),
			sdf.Rod(vec.New(0, 7, 10), vec.New(-1, 9, 17), 0.2).Paint(steel)),
		clothes: sdf.Union(sdf.Torus(3.4, 0.9).Move(-1, 0, -17).Repeat(5, vec.V{Z: 1.6}).Paint(leather(material.RGB(0x383832))),
			sdf.Box(8, 14, 4, 1.5).Move(-1, 0, -20).Paint(enamel),
			sdf.Tube(0.6, vec.New(0, 7, -9), vec.New(2, 10, -13), vec.New(1, 8, -17)).MirrorY().Paint(leather(material.RGB(0x8c3020)))),
	}
}

func phosphor(at material.Point) material.Surface {
	y, z := at.P.Y, at.P.Z
	eyes := vec.Ramp(1.6, 1.2, vec.Hypot(math.Abs(y)-3.6, 0.8*(z-1.8))) * vec.Ramp(0.3, 0.6, vec.Hypot(math.Abs(y)-3.6, z-1.8))
	voice := within(z+3, 0.25+0.9*bell(y/3)*noise.Hash(int(math.Floor(y*1.4)), 3, 0)) * within(y, 5)
	lines := 0.7 + 0.3*math.Sin(z*9)
	glow := (0.07*bell(vec.Hypot(y, z)/7) + 1.6*max(eyes, voice)) * lines
	return material.Surface{Color: vec.New(0.004, 0.01, 0.006), Gloss: 0.7, Glow: vec.New(0.16, 1, 0.26).Scale(glow)}
}
