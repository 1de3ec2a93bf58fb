package portraits

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func settler() sitter {
	f := face{
		skin: material.RGB(0xa67857), hair: material.RGB(0x4a3a2e), iris: material.RGB(0x50361c),
		jaw: 1.15, nose: 1.22, lips: 1, brows: 1.45, neck: 1.25,
		ridge: 0.8, plump: 1, age: 0.75, stubble: 1,
		opening: 0.4, frown: -0.2, cocked: 0.8, smile: 0.5,
	}
	f.marks = func(p, color vec.V) vec.V {
		return color.Mix(f.hair, scalpArea(p)*vec.Ramp(4.5, 2, p.Z)*(0.4+0.6*noise.Value(p.Scale(5))))
	}
	torso := shoulders(1.2).Move(0, 0, 1.5)
	straps := torso.Grow(0.5).Within(sdf.Box(20, 1.9, 20, 0).Move(0, 8.6, -20).MirrorY())
	bib := torso.Grow(0.35).Within(sdf.Box(10, 8, 5, 0).Move(10, 0, -22.6))
	buckles := sdf.Torus(1.1, 0.28).RotY(55).Move(5.3, 8.2, -16.9).MirrorY().Paint(metal(material.RGB(0xa08448)))
	return sitter{
		name: "settler", turn: 20, nod: -1, tilt: -3, span: 31.5, centre: -3.2, backdrop: material.RGB(0x4e5238),
		face: f, headgear: f.beard(),
		clothes: sdf.Union(
			sdf.Union(torso, collar(6.2, 3.4).Move(-2.2, 0, -13.6)).Paint(cloth(material.RGB(0xb5a98c))),
			sdf.Union(straps, bib).Paint(cloth(material.RGB(0x585e3e))), buckles,
		),
	}
}

// beard is full and greying, with a moustache that leaves the lower lip in view.
func (f face) beard() sdf.Shape {
	bounds := vec.Box{Min: vec.New(-2, -10, -18), Max: vec.New(13, 10, 2)}
	mass := sdf.Custom(bounds, func(p vec.V) float64 {
		q := vec.New(p.X, math.Abs(p.Y), p.Z)
		d := sdf.SmoothMin(f.skull(q)+0.5-1.2*beardArea(q), egg(q, vec.New(6.2, 0, -11.2), vec.New(4, 4.4, 3.8)), 1.2)
		d = carve(d, egg(q, vec.New(10, 0, -6.9), vec.New(2.2, 2.3, 1.1)), 0.5)
		d = sdf.SmoothMin(d, min(toLine(q, vec.New(9.8, 0.5, -5.5), vec.New(9.1, 2.2, -6)),
			toLine(q, vec.New(9.1, 2.2, -6), vec.New(8.2, 3.2, -7.6)))-0.62, 0.3)
		return 0.7 * (d + 0.5*(0.5-noise.Value(combedDown(p))))
	})
	return mass.Paint(hair(f.hair, combedDown).Under(hair(material.RGB(0x8c8474), combedDown), func(at material.Point) float64 {
		return bell(at.P.Y/3.5) * vec.Ramp(-7, -12, at.P.Z) * vec.Ramp(0.2, 0.7, noise.Value(combedDown(at.P).Scale(1.7)))
	}))
}
