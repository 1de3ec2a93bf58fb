package portraits

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func raider() sitter {
	skin, steel := material.RGB(0xb0825f), metal(material.RGB(0x5c5b58))
	rings := sdf.Torus(0.9, 0.17).RotY(90).Move(0.1, 7.2, -4.4).MirrorY().Paint(steel)
	return sitter{
		name: "raider", turn: -24, nod: 8, tilt: -4, span: 34, centre: -0.9, backdrop: material.RGB(0x6a3020),
		face: face{
			skin: skin, hair: material.RGB(0x241a16), iris: material.RGB(0x9c8a48),
			jaw: 1.05, nose: 1, lips: 0.8, brows: 0.9, neck: 1.05,
			ridge: 1.1, hook: 1, gaunt: 1.3, age: 0.55, stubble: 0.5,
			opening: 0.48, frown: 1.3, smile: -1.1, smirk: 1, bared: 1,
			marks: warPaint,
		},
		headgear: sdf.Union(mohawk(), rings),
		clothes: sdf.Union(
			shoulders(1.05).Paint(leather(skin.Scale(0.8))),
			shoulders(1.05).Grow(0.4).Within(sdf.Box(20, 1.5, 20, 0).RotX(-35).Move(0, 7, -17).MirrorY()).Paint(leather(material.RGB(0x2e2824))),
			sdf.Torus(6, 0.8).RotY(20).Move(-2.2, 0, -14.6).Paint(leather(material.RGB(0x2e2824))),
			spikedPauldron(steel).MirrorY(),
		),
	}
}

func warPaint(p, color vec.V) vec.V {
	ragged, out := noise.Fractal(p.Mul(vec.New(1.5, 2, 0.6)), 2), math.Abs(p.Y)
	color = color.Mix(material.RGB(0x322c2a), 0.6*scalpArea(p)*(0.4+0.6*noise.Value(p.Scale(5))))
	mask := within(p.Z-0.1, 0.5+1.8*ragged) * vec.Ramp(1, 3, p.X+3*ragged)
	color = color.Mix(material.RGB(0x1e1816), 0.93*mask)
	claws := within(math.Abs(out-4.1)-0.6, 0.55*ragged*vec.Ramp(-7.5, -3, p.Z)-0.03) * vec.Ramp(-1.3, -1.8, p.Z) * vec.Ramp(3, 4, p.X)
	return scarred(p, color.Mix(material.RGB(0xd0c8b4), 0.8*claws), 2.2, 7, 3.6, 2.4)
}

func mohawk() sdf.Shape {
	var spikes []sdf.Shape
	for i := range 54 {
		sin, cos := math.Sincos(0.72 + 0.042*float64(i))
		root := vec.New(-0.4+9*cos, float64(i%3-1)*0.75, 2.8+7.7*sin)
		out := vec.New(cos+0.3*(noise.Hash(i, 0, 0)-0.5), 0.3*(noise.Hash(i, 1, 0)-0.5), sin+0.2).Unit()
		spikes = append(spikes, sdf.Capsule(root, root.Along(out, 3.4+2.4*noise.Hash(i, 2, 0)), 0.95, 0.1))
	}
	return sdf.Union(spikes...).Paint(hair(material.RGB(0xa8381c), func(p vec.V) vec.V {
		return vec.New(14*math.Atan2(p.X, p.Z), 1.5*p.Y, 0)
	}))
}

func spikedPauldron(steel material.Material) sdf.Shape {
	parts := []sdf.Shape{sdf.Ellipsoid(7.5, 6, 4.2), sdf.Ellipsoid(8.2, 6.5, 3.4).Move(0, 1.5, -1.6)}
	for _, root := range []vec.V{{X: 4.4, Y: -1, Z: 2.8}, {Y: -1.5, Z: 3.6}, {X: -4, Z: 3}, {X: 2, Y: 2.5, Z: 3}} {
		parts = append(parts, sdf.Capsule(root, root.Along(root.Add(vec.V{Z: 4}).Unit(), 5.5), 1, 0.08), sdf.Sphere(1.3).At(root))
	}
	return sdf.Union(parts...).Paint(steel).RotX(-16).Move(-1, 13, -16.8)
}
