package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// streetLamp hangs its light out toward +x, a little to the right so that the
// arm is not seen end on.
func streetLamp() sdf.Shape {
	paint := enamel(0x3e5044, 0.45)
	arm := []vec.V{xyz(0, 0, 3.9)}
	for bend := 0.0; bend <= 180; bend += 22.5 {
		arm = append(arm, vec.RotY(bend).Apply(xyz(-0.42, 0, 0)).Add(xyz(0.42, 0, 4.1)))
	}
	shade := sdf.Lathe(sdf.Outline{{0, 0}, {0.07, 0}, {0.1, -0.13}, {0.3, -0.25}, {0, -0.22}}, 0.012).Paint(enamel(0x6c7c6c, 0.4))
	globe := sdf.Ellipsoid(0.15, 0.15, 0.19).Move(0, 0, -0.32).Paint(lampGlow(xyz(0, 0, -0.42), 0.22))
	column := sdf.Union(
		sdf.Lathe(sdf.Outline{{0, 0}, {0.21, 0}, {0.2, 0.22}, {0.14, 0.3}, {0.125, 0.85}, {0.08, 1}, {0, 1}}, 0.008),
		sdf.Capsule(xyz(0, 0, 0.9), xyz(0, 0, 3.9), 0.078, 0.052),
		sdf.Torus(0.125, 0.03).Move(0, 0, 0.85), sdf.Torus(0.07, 0.028).Move(0, 0, 2.6), sdf.Torus(0.06, 0.028).Move(0, 0, 3.7),
		sdf.Union(sdf.Tube(0.04, arm...), sdf.Tube(0.022, xyz(0, 0, 3.7), xyz(0.3, 0, 4.05), xyz(0.42, 0, 4.5)),
			sdf.Union(shade, globe).RotY(-8).Move(0.84, 0, 4.1)).RotZ(20),
		post(0.085, 1.65, 2).Paint(marked(paper().Grimy(0.8), 0x40342c, 0.2, func(at material.Point) bool { return writing(at.P.Y, at.P.Z, 0.08) })),
	).Paint(paint)
	battery := sdf.Union(sdf.Box(0.11, 0.17, 0.12, 0.015).Paint(material.Rubber()), post(0.028, 0.1, 0.16).Move(0, 0.1, 0).MirrorY().Paint(steel()))
	return sdf.Union(
		column.RotX(-1.5),
		sdf.Box(0.28, 0.28, 0.08, 0.02).Displace(0.015, lumps(8)).Paint(masonry(0x8c8474)),
		battery.RotZ(20).Move(0.28, -0.33, 0.12),
		sdf.Tube(0.018, xyz(0.26, -0.24, 0.28), xyz(0.24, -0.2, 0.55), xyz(0.1, -0.12, 0.8), xyz(0.09, -0.02, 1.3)).
			Paint(material.Plain(material.RGB(0x9c3020), 0.3)),
	)
}

// lampGlow is lit glass, palest near the flame or filament at heart.
func lampGlow(heart vec.V, reach float64) material.Material {
	return func(at material.Point) material.Surface {
		far := vec.Ramp(reach*0.45, reach*1.15, at.P.Sub(heart).Len())
		return material.Surface{Glow: material.RGB(0xfff4c4).Mix(material.RGB(0xe09430), far)}
	}
}

func utilityPole() sdf.Shape {
	const tarred = 0x664c32
	face := vec.V{X: 1}
	insulator := sdf.Union(post(0.02, 0, 0.1), sdf.Capsule(xyz(0, 0, 0.12), xyz(0, 0, 0.19), 0.055, 0.035))
	green, white := insulator.Paint(material.Plain(material.RGB(0x5c9888), 0.9)), insulator.Paint(material.Plain(material.RGB(0xc0b8a0), 0.8))
	transformer := sdf.Union(post(0.2, 0, 0.58), sdf.Torus(0.2, 0.022).Move(0, 0, 0.56), sdf.Torus(0.2, 0.018).Move(0, 0, 0.14), white.Move(0.05, 0, 0.55)).
		Paint(enamel(0x7c8480, 0.55))
	step := sdf.Tube(0.02, xyz(0, 0, 2), xyz(0, -0.24, 2), xyz(0, -0.24, 2.05)).Paint(iron())
	wires := sdf.Union(
		sdf.Tube(0.015, sag(xyz(0.14, -0.92, 5.35), xyz(0.14, -0.4, 4.7), 0.65)...),
		sdf.Tube(0.015, xyz(0.14, 0.92, 5.35), xyz(0.2, 1, 5), xyz(0.22, 0.94, 4.2), xyz(0.2, 0.82, 3.6), xyz(0.26, 0.86, 3.2), xyz(0.26, 0.98, 3.1)),
	).Paint(material.Rubber())
	pole := sdf.Union(
		sdf.Capsule(xyz(0, 0, -0.1), xyz(0, 0, 5.7), 0.145, 0.1).Cut(sdf.Box(1, 1, 0.2, 0).RotX(14).Move(0, 0, 5.82)).
			Displace(0.01, func(p vec.V) float64 { return noise.Value(p.Mul(xyz(20, 20, 1))) }).Paint(timber(tarred)),
		board(xyz(0.14, -1.02, 5.15), xyz(0.14, 1.02, 5.15), face, 0.13, 0.1, 0x84705a),
		board(xyz(0.14, -0.66, 4.5), xyz(0.14, 0.7, 4.76), face, 0.12, 0.1, 0x84705a),
		sdf.Tube(0.02, xyz(0.19, 0.55, 5.12), xyz(0.14, 0, 4.8)).MirrorY().Paint(iron()),
		green.Move(0.14, -0.92, 5.2), white.Move(0.14, -0.5, 5.2), green.Move(0.14, 0.92, 5.2), green.Move(0.14, 0.58, 4.78), white.Move(0.14, -0.42, 4.58),
		transformer.Move(0.1, 0.3, 3.6), step.Repeat(4, vec.V{Z: 0.6}), wires,
		placard(0.11, 0.16, 0x302820).RotX(-5).RotZ(-20).Move(0.135, -0.04, 1.65),
	)
	return sdf.Union(pole.RotX(2.5), gravel(newDice(8), 10, 0.16, 0.34, 0.1), tuft(newDice(9), 14, 0.4, 0x9c8850).Move(0.16, -0.14, 0))
}

// reflective keeps a sign's paint legible on its shaded side.
func reflective(m material.Material) material.Material {
	return func(at material.Point) material.Surface {
		s := m(at)
		s.Glow = s.Color.Scale(0.22)
		return s
	}
}

func roadSign() sdf.Shape {
	const half = 0.44
	face := marked(material.Plain(material.RGB(0xd0a840), 0.2).Grimy(0.55), 0x14100c, 0, func(at material.Point) bool {
		rim := (math.Abs(at.P.Y) + math.Abs(at.P.Z)) / math.Sqrt2
		return near(rim, half-0.05, 0.014) || stencil(at.P.Y, at.P.Z, 0.058,
			"....####.",
			".....###.",
			"....####.",
			"...###.#.",
			"..###....",
			"..##.....",
			"..##.....",
			"..##.....",
			"..##.....",
			"..##.....")
	})
	face = face.Under(rust(), func(at material.Point) float64 {
		return vec.Ramp(0.8, 0.88, math.Abs(at.P.Y)+math.Abs(at.P.Z)+0.35*noise.Value(at.P.Scale(7)))
	})
	face = holed(face, xyz(0, -0.3, 0.06), xyz(0, 0.16, -0.14), xyz(0, 0.34, -0.02), xyz(0, -0.1, 0.3), xyz(0, 0.06, -0.34))
	diamond := sdf.Box(0.014, half, half, 0.012).RotX(45).Paint(reflective(face)).Warp(0.12, func(p vec.V) vec.V {
		return p.Add(vec.V{X: 0.12 * vec.Ramp(0.35, 0.7, p.Z)})
	})
	limit := sdf.Box(0.012, 0.25, 0.19, 0.01).Paint(marked(reflective(material.Plain(material.RGB(0xb8b094), 0.2).Grimy(0.6)), 0x14100c, 0, func(at material.Point) bool {
		return stencil(at.P.Y, at.P.Z, 0.055, "###.###", "..#.#..", ".##.###", "..#...#", "###.###")
	}))
	sign := sdf.Union(
		sdf.Block(xyz(-0.07, -0.05, -0.1), xyz(0.02, 0.05, 2.6), 0.008).Paint(enamel(0xb4b4a4, 0.25)),
		diamond.Move(0.05, 0, 2.35), limit.RotX(-12).Move(0.04, 0, 1.42),
	)
	return sdf.Union(sign.RotX(5).RotY(-6).RotZ(6), gravel(newDice(11), 8, 0.06, 0.24, 0.1))
}
