package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// produce is a tray of round fruit.
func produce(roll dice, color uint32) sdf.Shape {
	parts := []sdf.Shape{slab(0.26, 0.28, 0, 0.12, 0.01).Cut(slab(0.22, 0.24, 0.04, 1, 0)).Paint(timber(0x9c8058))}
	for range 14 {
		parts = append(parts, sdf.Sphere(0.07).Move(roll.about(0.17), roll.about(0.19), roll.between(0.1, 0.17)).Paint(material.Leather(material.RGB(color).Scale(roll.between(0.6, 1.3)))))
	}
	return sdf.Union(parts...)
}

func marketStall() sdf.Shape {
	const half, top, oak = 1.4, 0.92, 0x75583a
	roll := newDice(5)
	stripes := patched(marked(fabric(0xa4946c), 0x7c4030, 0.25, func(at material.Point) bool { return vec.Fract(at.P.Y*2) < 0.5 }))
	awning := draped(0.9, half+0.1, 2.1, 3, func(x, y float64) float64 {
		return 2.72 - 0.2*x - 0.16*(1-x*x)*(1-y*y/2.3) + 0.02*math.Sin(y*9+x*2)
	}).Cut(stone(roll, 0.24, 6).Move(-0.2, 0.7, 2.66))
	valance := sdf.Cylinder(0.135, 0.014, 0).RotY(90).Move(0.9, -1.375, 2.42).Repeat(12, vec.V{Y: 0.25})
	return sdf.Union(sdf.Union(awning, valance).Paint(stripes),
		pole(xyz(0.8, half, 0), xyz(0.84, half+0.03, 2.68), 0.05, oak).MirrorY(), pole(xyz(-0.8, half, 0), xyz(-0.82, half, 3.02), 0.05, oak).MirrorY(),
		boarding(xyz(0, -half, top), xyz(0, half, top), vec.V{X: 0.92}, 4, 0.06, 0x8c6c44),
		boarding(xyz(0.84, -half, 0.05), xyz(0.84, -0.2, 0.05), vec.V{Z: 0.82}, 4, 0.04, oak), corrugated(0.8, 0.43, enamel(0x5c7470, 0.5)).RotX(2).Move(0.86, 0.58, 0.45),
		boarding(xyz(0, half, 0.05), xyz(0.84, half, 0.05), vec.V{Z: 0.82}, 4, 0.04, oak).MirrorY(),
		produce(roll, 0xb86428).RotY(10).Move(0.6, -1, top+0.06), produce(roll, 0x74883c).RotY(10).Move(0.6, -0.38, top+0.06), stock(roll, 0.15, 1.25).Move(0.5, 0, top+0.03),
		sdf.Capsule(xyz(0.8, 0.7, 2.2), xyz(0.8, 0.7, 1.85), 0.025, 0.065).Repeat(3, xyz(0, 0.2, 0.03)).Paint(material.Leather(material.RGB(0x7c3420))),
		crate(0).Scale(0.85).Move(-0.5, -0.95, 0), bag(roll, 0x9c8860).Move(-0.55, 0.9, 0.1).Repeat(3, xyz(0.02, -0.03, 0.2)))
}

// tent has its ridge along x and its door toward +x.
func tent() sdf.Shape {
	const x, y, ridge, wall = 1.5, 1.25, 1.95, 0.45
	canvas := shaded(patched(streaked(fabric(0x787058).Scaled(3), 3.2)), func(at material.Point) float64 { return 0.6 + 0.4*vec.Ramp(0.02, 0.07, vec.Fract(at.P.X+0.5)) })
	prism := sdf.Extrude(sdf.Outline{{-y, -0.2}, {-y + 0.06, wall}, {0, ridge}, {y - 0.06, wall}, {y, -0.2}}, x, 0.02).RotZ(90)
	slack := func(p vec.V) float64 {
		return 0.55*p.X*p.X/(x*x) + 0.45*noise.Value(xyz(p.X*4+p.Z*p.X, p.Y*2.5, p.Z*0.8))
	}
	door := sdf.Extrude(sdf.Outline{{-0.55, -0.1}, {-0.32, 0.7}, {0, 1.7}, {0.3, 0.7}, {0.5, -0.1}}, 0.9, 0).RotZ(90).Move(0.9, 0, 0).Paint(soot())
	flap := sdf.Union(sdf.Capsule(xyz(x+0.06, 0.04, 1.68), xyz(x+0.08, 0.44, 0.65), 0.03, 0.09), sdf.Capsule(xyz(x+0.08, 0.44, 0.65), xyz(x+0.06, 0.6, 0.05), 0.06, 0.1))
	guy := sdf.Union(rope(xyz(0, y-0.1, wall+0.12), xyz(0, y+0.3, 0.06)), pole(xyz(0, y+0.27, 0), xyz(0, y+0.34, 0.17), 0.028, 0x8c7048))
	return sdf.Union(prism.Displace(0.08, slack).Cut(door).Paint(canvas), flap.MirrorY().Paint(fabric(0xa89c74)),
		pole(xyz(x+0.05, 0, 0), xyz(x+0.05, 0, ridge+0.25), 0.035, 0x8c7048).MirrorX(), guy.Move(-1.35, 0, 0).Repeat(3, vec.V{X: 1.35}).MirrorY(), bucket().Move(x+0.1, 0.95, 0))
}

func outhouse() sdf.Shape {
	const half, oak = 0.6, 0x74604a
	out := vec.V{X: 1}
	moon := sdf.Rod(xyz(0, 0, 1.8), xyz(1, 0, 1.8), 0.15).Cut(sdf.Rod(xyz(-1, 0.09, 1.83), xyz(2, 0.09, 1.83), 0.125))
	door := sdf.Union(boarding(xyz(half+0.04, -0.42, 0.1), xyz(half+0.04, -0.42, 2.15), vec.V{Y: 0.84}, 4, 0.04, 0x94784c).Cut(moon.Paint(soot())),
		board(xyz(half+0.08, -0.4, 0.4), xyz(half+0.08, 0.4, 0.4), out, 0.12, 0.04, oak).Repeat(2, vec.V{Z: 1}), board(xyz(half+0.08, -0.36, 0.45), xyz(half+0.08, 0.36, 1.35), out, 0.1, 0.04, oak))
	walls := sdf.Union(slab(half-0.03, half-0.03, 0, 2.5, 0).Paint(soot()),
		boarding(xyz(-half, half, 0), xyz(-half, half, 2.55), vec.V{X: 2 * half}, 6, 0.04, oak).MirrorY(),
		board(xyz(half, 0.54, 0), xyz(half, 0.54, 2.5), out, 0.16, 0.06, oak).MirrorY(), board(xyz(half, -half, 2.34), xyz(half, half, 2.34), out, 0.28, 0.05, oak))
	return sdf.Union(walls.Cut(sdf.Box(2, 2, 0.5, 0).RotY(-12).Move(0, 0, 2.88)), door, corrugated(0.76, 0.8, enamel(0x84847c, 0.65)).RotY(-102).Move(0, 0, 2.41)).RotX(2.5)
}

func well() sdf.Shape {
	const oak = 0x6c5438
	roll := newDice(13)
	parts := []sdf.Shape{post(0.74, 0, 0.7).Paint(masonry(0x4c4438)).Cut(post(0.54, 0.1, 1).Paint(soot())),
		board(xyz(0, 0.8, 0), xyz(0, 0.78, 2.3), vec.V{X: 1}, 0.12, 0.14, oak).MirrorY(), pole(xyz(0, -0.9, 1.5), xyz(0, 0.9, 1.5), 0.07, 0x8c7048),
		sdf.Torus(0.085, 0.024).RotX(90).Move(0, -0.18, 1.5).Repeat(7, vec.V{Y: 0.06}).Paint(fabric(0xa89870)), rope(xyz(0.09, 0, 1.5), xyz(0.09, 0, 0.3)),
		sdf.Tube(0.025, xyz(0, -0.9, 1.5), xyz(0, -0.97, 1.5), xyz(0.15, -0.97, 1.25), xyz(0.15, -1.15, 1.25)).Paint(iron()),
		corrugated(0.95, 0.32, enamel(0x84847c, 0.65)).RotY(-58).Move(0.26, 0, 2.25).MirrorX(), bucket().At(polar(0.68, 35, 0.8)),
	}
	for course := range 4 {
		for i := range 11 {
			block := sdf.Box(0.14, 0.19, 0.095, 0.05).Paint(masonry(roll.pick(0x94826a, 0x786a58, 0xa8967a, 0x80624a)).Seeded(i + course))
			parts = append(parts, block.RotX(roll.about(5)).Move(0.67+roll.about(0.025), 0, 0.1+0.2*float64(course)).RotZ((float64(i)+0.5*float64(course))*360/11))
		}
	}
	return sdf.Union(parts...)
}

func grave() sdf.Shape {
	roll, out := newDice(7), vec.V{X: 1}
	cross := sdf.Union(board(vec.V{}, vec.V{Z: 1.3}, out, 0.14, 0.06, 0xa8987c), board(xyz(0.05, -0.38, 0.92), xyz(0.05, 0.38, 0.96), out, 0.14, 0.04, 0xa8987c))
	parts := []sdf.Shape{sdf.Ellipsoid(0.95, 0.46, 0.25).Displace(0.03, lumps(9)).Paint(masonry(0x6c563c)), cross.RotX(6).Move(-0.92, 0, 0), bottle(0x34582c).Move(-0.7, -0.36, 0.04)}
	for i := range 26 {
		on := polar(math.Sqrt(float64(i)/26), float64(i)*137.5, 0)
		parts = append(parts, stone(roll, roll.between(0.1, 0.17), 10).Paint(masonry(roll.pick(0x94826a, 0x786a58, 0xa8967a))).Move(on.X*0.85, on.Y*0.42, 0.25-0.2*on.Dot(on)))
	}
	return sdf.Union(parts...)
}

func clothesline() sdf.Shape {
	const half, top = 1.8, 2.1
	hang := func(outline sdf.Outline, y float64, cloth material.Material) sdf.Shape {
		return sdf.Extrude(outline, 0.014, 0.005).RotZ(90).Paint(cloth).Warp(0.2, func(p vec.V) vec.V {
			return p.Add(vec.V{X: p.Z * (0.08 + 0.05*math.Sin(p.Y*17+y*5))})
		}).RotX(5*y).Move(0, y, top-0.22*(1-y*y/(half*half)))
	}
	shirt := sdf.Outline{{-0.28, 0}, {0.28, 0}, {0.44, -0.36}, {0.32, -0.42}, {0.22, -0.22}, {0.23, -0.75}, {-0.23, -0.75}, {-0.22, -0.22}, {-0.32, -0.42}, {-0.44, -0.36}}
	trousers := sdf.Outline{{-0.2, 0}, {0.2, 0}, {0.26, -1.05}, {0.07, -1.05}, {0, -0.34}, {-0.07, -1.05}, {-0.26, -1.05}}
	sheet := sdf.Outline{{-0.45, 0}, {0.45, 0}, {0.47, -1.1}, {0.2, -1.16}, {0.1, -1}, {0, -1.17}, {-0.46, -1.12}}
	return sdf.Union(pole(xyz(0, half+0.08, 0), xyz(0, half, top+0.15), 0.05, 0x75603f).MirrorY(), rope(sag(xyz(0, -half, top), xyz(0, half, top), 0.22)...),
		hang(shirt, -1.1, fabric(0x84503c)), hang(sheet, 0, banded(fabric(0xc0b494), 0x5c6c7c, -0.85, 0.05)), hang(trousers, 0.85, fabric(0x505c68)),
		hang(sdf.Outline{{-0.05, 0}, {0.05, 0}, {0.05, -0.28}, {0.16, -0.38}, {-0.05, -0.38}}, 1.35, fabric(0xb0a890)), bucket().Move(0.1, -1.5, 0))
}

func trough() sdf.Shape {
	paint := streaked(enamel(0x808880, 0.55), 0.6)
	half := sdf.Rod(xyz(0, -1.05, 0.62), xyz(0, 1.05, 0.62), 0.42).Cut(sdf.Rod(xyz(0, -1, 0.62), xyz(0, 1, 0.62), 0.37), slab(1, 2, 0.64, 2, 0))
	return sdf.Union(half.Paint(paint), slab(0.34, 1, 0.5, 0.53, 0).Paint(marked(murk(), 0x56683c, 0.6, everywhere)),
		sdf.Tube(0.028, xyz(0, 1.04, 0.64), xyz(0.4, 1.04, 0.64), xyz(0.4, 0, 0.64)).MirrorX().MirrorY().Paint(chrome()),
		board(xyz(-0.2, 0.75, 0), xyz(0.5, 0.75, 0.5), vec.V{Y: 1}, 0.11, 0.08, 0x75603f).MirrorX().MirrorY(), fourCorners(pole(vec.V{}, vec.V{Z: 0.62}, 0.05, 0x75603f), 0.44, 0.75),
		tuft(newDice(3), 18, 0.4, 0x66703a).Move(0.45, -0.3, 0))
}

func campfire() sdf.Shape {
	roll := newDice(10)
	charred := shaded(timber(0x7c6040), func(at material.Point) float64 { return 0.1 + vec.Ramp(0.2, 0.45, vec.Hypot(at.World.X, at.World.Y)) })
	parts := []sdf.Shape{sdf.Ellipsoid(0.52, 0.52, 0.05).Paint(masonry(0x38342e)), sdf.Ellipsoid(0.28, 0.28, 0.12).Paint(embers),
		ring(sdf.Rod(xyz(0.46, 0.05, 0.08), xyz(0.04, 0, 0.32), 0.055).Paint(charred), 5)}
	for i := range 11 {
		parts = append(parts, stone(roll, roll.between(0.14, 0.19), 12).Paint(masonry(roll.pick(0x847460, 0x686054, 0x504840))).At(polar(0.56, float64(i)*33, 0.06)))
	}
	return sdf.Union(parts...)
}

func sandbags() sdf.Shape {
	roll := newDice(15)
	var bags []sdf.Shape
	for course, count := range []int{4, 3, 4, 3, 2} {
		for i := range count {
			y := 0.6 * (float64(i) - float64(count-1)/2)
			for row := range 2 - min(course/2, 1) {
				x := (float64(row) - 0.5) * 0.36 * float64(1-min(course/2, 1))
				bags = append(bags, bag(roll, roll.pick(0x9c8860, 0x8c7c58, 0xa89468, 0x787050)).Move(x, y, 0.1+0.19*float64(course)))
			}
		}
	}
	return sdf.Union(bags...)
}
