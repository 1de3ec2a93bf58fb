package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func mug(color uint32) sdf.Shape {
	return sdf.Union(post(0.06, 0, 0.13).Cut(post(0.042, 0.09, 1).Paint(soot())), sdf.Torus(0.04, 0.014).RotY(90).Move(0, 0.07, 0.07)).Paint(enamel(color, 0.1))
}

func table() sdf.Shape {
	const top, oak = 0.92, 0x7c5c3a
	out, side := vec.V{X: 1}, vec.V{Y: 1}
	leg := func(x, y, foot float64) sdf.Shape {
		return board(xyz(x*1.06, y*1.03, foot), xyz(x, y, top-0.04), out, 0.1, 0.1, oak)
	}
	plate := sdf.Union(
		sdf.Lathe(sdf.Outline{{0, 0}, {0.11, 0}, {0.17, 0.035}, {0.1, 0.012}, {0, 0.012}}, 0.006).Paint(enamel(0xb8b4a0, 0.05)),
		sdf.Ellipsoid(0.08, 0.07, 0.035).Move(0.01, 0, 0.02).Paint(material.Leather(material.RGB(0x64301c))),
	)
	return sdf.Union(
		boarding(xyz(-0.56, -1.02, top-0.03), xyz(-0.56, 1.02, top-0.03), vec.V{X: 1.12}, 5, 0.06, oak+0x100c08).
			Cut(sdf.Box(0.12, 0.14, 0.2, 0).RotZ(20).Move(0.5, 1.02, top)),
		leg(0.44, -0.86, 0.1), leg(0.44, 0.86, 0), leg(-0.44, -0.86, 0), leg(-0.44, 0.86, 0),
		brick(newDice(1), 0.3).RotZ(60).Move(0.46, -0.88, 0.05),
		board(xyz(0.45, -0.85, 0.78), xyz(0.45, 0.85, 0.78), out, 0.14, 0.04, oak).MirrorX(),
		board(xyz(-0.44, 0.87, 0.78), xyz(0.44, 0.87, 0.78), side, 0.14, 0.04, oak).MirrorY(),
		board(xyz(-0.46, 0.88, 0.3), xyz(0.46, 0.88, 0.3), side, 0.07, 0.05, oak).MirrorY(),
		plate.Move(0.2, -0.45, top), mug(0x547088).Move(-0.02, -0.1, top), bottle(0x2c4a24).Move(-0.26, 0.3, top),
		sdf.Box(0.15, 0.018, 0.008, 0).RotZ(25).Move(0.26, -0.76, top+0.01).Paint(steel()),
		placard(0.14, 0.18, 0x4c4438).RotY(-90).RotZ(25).Move(0.18, 0.58, top+0.01),
	)
}

func chair() sdf.Shape {
	const seat = 0.54
	wood := marked(timber(0x80603c), 0x4c6458, 0.5, everywhere)
	rail := func(a, b vec.V) sdf.Shape { return sdf.Tube(0.022, a, b) }
	frame := sdf.Union(
		sdf.Union(
			sdf.Capsule(xyz(0.25, 0.24, 0), xyz(0.2, 0.21, seat), 0.028, 0.038),
			sdf.Tube(0.034, xyz(-0.29, 0.23, 0), xyz(-0.22, 0.22, seat), xyz(-0.32, 0.23, 1.16)),
			rail(xyz(0.23, 0.23, 0.2), xyz(-0.26, 0.23, 0.2)),
		).MirrorY(),
		rail(xyz(0.22, -0.22, 0.3), xyz(0.22, 0.22, 0.3)),
		rail(xyz(-0.23, -0.09, seat), xyz(-0.3, -0.09, 1.05)), rail(xyz(-0.23, 0.08, seat), xyz(-0.22, 0.11, 0.76)),
		bar(xyz(-0.3, -0.25, 1.05), xyz(-0.3, 0.25, 1.06), vec.V{X: 1}, 0.14, 0.04, wood),
	).Paint(wood)
	return sdf.Union(frame,
		boarding(xyz(-0.25, -0.27, seat), xyz(0.28, -0.27, seat), vec.V{Y: 0.54}, 3, 0.05, 0x8c6c44),
		post(0.045, 0.22, 0.36).Move(0.225, -0.23, 0).Paint(fabric(0xa89c80)),
	).RotZ(9)
}

// bed has its head toward -x.
func bed() sdf.Shape {
	end := func(x, height float64) sdf.Shape {
		return sdf.Union(
			sdf.Tube(0.034, xyz(x, 0.56, 0), xyz(x, 0.56, height-0.12), xyz(x, 0.46, height), xyz(x, 0, height+0.02)).MirrorY(),
			sdf.Tube(0.024, xyz(x, -0.56, 0.36), xyz(x, 0.56, 0.36)),
			sdf.Tube(0.018, xyz(x, -0.33, 0.36), xyz(x, -0.33, height)).Repeat(3, vec.V{Y: 0.22}),
			sdf.Tube(0.018, xyz(x, 0.33, 0.36), xyz(x+0.03, 0.4, 0.6), xyz(x, 0.33, height)),
		)
	}
	frame := sdf.Union(end(-1.2, 1.12), end(1.2, 0.78), sdf.Box(1.2, 0.02, 0.035, 0).Move(0, 0.55, 0.33).MirrorY()).Paint(enamel(0x9c9884, 0.55))
	ticking := shaded(marked(fabric(0xa89c7c), 0x5c6468, 0.2, func(at material.Point) bool { return vec.Fract(at.P.Y*7.5) < 0.35 }),
		func(at material.Point) float64 {
			return 1 - 0.55*vec.Ramp(0.52, 0.62, noise.Fractal(at.P.Scale(2.8), 3))
		})
	folds := func(p vec.V) float64 { return noise.Value(xyz(p.X*8+p.Y*4+2*math.Sin(p.Y*4), p.Y*2, p.Z*2)) }
	wool := marked(fabric(0x6a3a2c), 0xa89064, 0.3, func(at material.Point) bool { return near(at.P.X, 0.78, 0.04) || near(at.P.X, 0.62, 0.02) })
	blanket := sdf.Blend(0.05,
		sdf.Box(0.72, 0.61, 0.19, 0.1).Move(0.34, 0, 0.43).Within(sdf.Box(0.8, 2, 1, 0).RotZ(18).RotY(-14).Move(0.72, 0, 0.5)),
		sdf.Capsule(xyz(0.14, -0.52, 0.6), xyz(-0.2, 0.5, 0.6), 0.07, 0.09),
	).Displace(0.035, folds).Paint(wool)
	return sdf.Union(frame,
		sdf.Box(1.15, 0.53, 0.11, 0.09).Move(0, 0, 0.46).Displace(0.022, lumps(4)).Paint(ticking), blanket,
		sdf.Box(0.19, 0.33, 0.075, 0.07).Displace(0.025, lumps(6)).RotY(14).RotZ(-12).Move(-0.9, 0.03, 0.64).Paint(fabric(0xb8ac90)),
		bottle(0x5c3414).RotX(90).RotZ(40).Move(-0.7, -0.36, 0.06),
	)
}

// stock is a row of goods along y, standing on z = 0.
func stock(roll dice, from, to float64) sdf.Shape {
	var goods []sdf.Shape
	for y := from; y < to; y += roll.between(0.17, 0.24) {
		label := roll.pick(0xa03824, 0xc0a040, 0x4c7088, 0xb8ac8c, 0x5c7838)
		var item sdf.Shape
		switch roll.IntN(5) {
		case 0:
			item = bottle(roll.pick(0x34582c, 0x6c3c14, 0x6c8c88))
		case 1:
			item = sdf.Union(tin(0.07, 0.15, label), tin(0.07, 0.15, label).Move(-0.01, 0.01, 0.155))
		case 2:
			item = sdf.Union(post(0.075, 0, 0.2).Paint(material.Glass(material.RGB(roll.pick(0xa86420, 0x7c2c20)))), post(0.06, 0.2, 0.24).Paint(brass()))
		case 3:
			item = sdf.Box(0.09, 0.075, 0.14, 0.005).Paint(marked(fabric(label), 0xc8bc98, 0.1, func(at material.Point) bool { return near(at.P.Z, 0.03, 0.04) })).
				RotZ(roll.about(20)).Move(0, 0, 0.14)
		default:
			item = tin(0.075, 0.17, label)
		}
		goods = append(goods, item.Move(roll.between(0.1, 0.17), y, 0))
	}
	return sdf.Union(goods...)
}

func shelf() sdf.Shape {
	const height, pine = 2.15, 0x745838
	roll, up := newDice(7), vec.V{Z: 1}
	parts := []sdf.Shape{
		boarding(xyz(-0.26, -0.85, 0.1), xyz(-0.26, -0.85, height), vec.V{Y: 1.7}, 7, 0.03, 0x483828),
		board(xyz(0.23, 0.85, 0), xyz(0.23, 0.85, height), vec.V{X: 1}, 0.08, 0.08, pine).MirrorY().MirrorX(),
		board(xyz(0.22, -0.9, 0.2), xyz(-0.22, -0.9, 1.1), vec.V{Y: 1}, 0.07, 0.03, pine),
		stock(roll, -0.68, 0.72).Move(0, 0, 0.7), stock(roll, -0.68, 0.1).Move(0, 0, 1.2), stock(roll, -0.4, 0.72).Move(0, 0, 1.68),
		book(0x6c2c20).Move(0.1, 0.5, 1.2), book(0x384c58).RotZ(15).Move(0.11, 0.52, 1.27),
		sdf.Ellipsoid(0.22, 0.3, 0.19).Displace(0.025, lumps(8)).Move(0.08, -0.45, 0.33).Paint(fabric(0x9c8860)),
		sdf.Box(0.2, 0.26, 0.13, 0.015).Move(0.06, 0.35, 0.31).Paint(enamel(0x505c38, 0.3)),
		bucket().Move(0, 0.45, height), book(0x54482c).RotZ(70).Move(0, -0.4, height),
	}
	for _, z := range []float64{0.15, 0.67, 1.17, 1.65, height - 0.03} {
		parts = append(parts, boarding(xyz(-0.27, -0.88, z), xyz(-0.27, 0.88, z+roll.about(0.015)), vec.V{X: 0.56}, 2, 0.055, pine+0x181008))
	}
	return sdf.Union(append(parts, bar(xyz(0.1, -0.62, 1.7), xyz(0.1, -0.72, 2), up.Cross(vec.V{X: 1}), 0.2, 0.06, fabric(0x7c3424)))...)
}

func counter() sdf.Shape {
	const top, half, dark = 1.12, 1.42, 0x644a30
	out := vec.V{X: 1}
	patch := sdf.Box(0.012, 0.42, 0.24, 0.01).Paint(marked(enamel(0x943024, 0.35), 0xc8bc98, 0.15, func(at material.Point) bool {
		return stencil(at.P.Y, at.P.Z, 0.046, "###.###.##...#.", "#...#.#.#.#.#.#", "###.#.#.#.#.###", "..#.#.#.#.#.#.#", "###.###.##..#.#")
	}))
	return sdf.Union(
		sdf.Block(xyz(-0.36, -half+0.03, 0), xyz(0.33, half-0.03, top-0.08), 0).Paint(soot()),
		boarding(xyz(0.36, -half, 0.04), xyz(0.36, -half, top-0.08), vec.V{Y: 2 * half}, 13, 0.04, dark+0x101008),
		boarding(xyz(-0.38, half, 0.04), xyz(-0.38, half, top-0.08), vec.V{X: 0.76}, 4, 0.04, dark+0x101008).MirrorY(),
		board(xyz(0.4, -half, 0.08), xyz(0.4, half, 0.08), out, 0.16, 0.04, dark),
		boarding(xyz(-0.46, -1.5, top-0.04), xyz(-0.46, 1.5, top-0.04), vec.V{X: 0.92}, 4, 0.08, 0x8c6c44),
		patch.RotX(4).Move(0.4, -0.45, 0.56), placard(0.14, 0.18, 0x302820).RotX(-7).Move(0.39, 0.8, 0.62),
		till().Move(-0.05, 0.9, top), scales().Move(0, -0.85, top),
		book(0x38402c).RotZ(20).Move(0.14, 0.1, top), tin(0.07, 0.16, 0xa03824).Move(-0.22, -0.15, top),
	)
}

func till() sdf.Shape {
	key := sdf.Sphere(0.024).Move(0.2, -0.16, 0.19).Paint(paper())
	return sdf.Union(
		sdf.Block(xyz(-0.24, -0.27, 0), xyz(0.26, 0.27, 0.11), 0.01).Paint(iron()),
		sdf.Extrude(sdf.Outline{{-0.2, 0.1}, {0.21, 0.1}, {0.19, 0.17}, {0.02, 0.35}, {-0.2, 0.37}}, 0.21, 0.02).Paint(brass().Grimy(0.8)),
		key.Repeat(5, vec.V{Y: 0.08}).Repeat(3, xyz(-0.06, 0, 0.068)),
		sdf.Box(0.04, 0.17, 0.07, 0.01).Move(-0.1, 0, 0.45).Paint(iron()), placard(0.11, 0.04, 0x201c18).Move(-0.055, 0, 0.46),
	)
}

func scales() sdf.Shape {
	pan := func(y, hang, z float64) sdf.Shape {
		return sdf.Union(post(0.13, 0, 0.025), sdf.Tube(0.011, xyz(0, 0.11, 0), xyz(0, 0, hang)).MirrorY()).Move(0, y, z)
	}
	return sdf.Union(
		sdf.Union(post(0.1, 0, 0.04), post(0.024, 0, 0.56)).Paint(iron()),
		sdf.Tube(0.018, xyz(0, -0.28, 0.44), xyz(0, 0.28, 0.55)), pan(-0.28, 0.38, 0.06), pan(0.28, 0.38, 0.17),
	).Paint(brass())
}
