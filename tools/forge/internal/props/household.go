package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func sofa() sdf.Shape {
	plush := marked(fabric(0x6c4434), 0x9c8458, 0.6, func(at material.Point) bool { return noise.Value(at.P.Scale(2.5)) > 0.66 })
	cushion := func(y, tilt float64) sdf.Shape {
		return sdf.Box(0.36, 0.3, 0.09, 0.08).Paint(plush.Seeded(int(y*5+5))).RotX(tilt).Move(0.12, y, 0.48)
	}
	return sdf.Union(slab(0.45, 1.1, 0.1, 0.38, 0.05), sdf.Box(0.13, 0.32, 0.34, 0.12).RotY(-10).Move(-0.33, -0.62, 0.75).Repeat(3, vec.V{Y: 0.62}),
		sdf.Union(slab(0.44, 0.1, 0.1, 0.66, 0.05), sdf.Cylinder(0.15, 0.46, 0.05).RotY(90).Move(0, 0.02, 0.66)).Move(0, 1.04, 0).MirrorY(),
		cushion(-0.62, 3), cushion(0, -5), slab(0.32, 0.28, 0.3, 0.39, 0).Move(0.08, 0.62, 0).Paint(dimmed(paper(), 0.2)),
		sdf.Torus(0.07, 0.014).RotY(12).Move(0.15, 0.6, 0.42).Repeat(3, xyz(0.01, 0.01, 0.075)).Paint(steel()),
		sdf.Box(0.17, 0.22, 0.28, 0.13).RotY(-10).Displace(0.015, lumps(9)).Move(-0.33, -0.5, 0.85).Paint(banded(fabric(0x6c7858), 0xb8ac88, 0.8, 0.04)),
		fourCorners(post(0.05, 0, 0.12).Paint(timber(0x4c3824)), 0.38, 1)).Paint(plush)
}

func desk() sdf.Shape {
	const top = 0.92
	paint := enamel(0x687468, 0.3)
	drawer := sdf.Union(slab(0.02, 0.22, 0, 0.21, 0.01).Paint(paint), slab(0.025, 0.08, 0.1, 0.14, 0.01).Move(0.03, 0, 0).Paint(steel()))
	lamp := sdf.Union(post(0.1, 0, 0.04), sdf.Tube(0.018, vec.V{}, xyz(0, 0.06, 0.32), xyz(0.06, -0.14, 0.48)),
		sdf.Capsule(xyz(0.06, -0.14, 0.48), xyz(0.09, -0.2, 0.4), 0.04, 0.1)).Paint(enamel(0x3c6848, 0.1))
	return sdf.Union(slab(0.48, 1, top-0.07, top, 0.03).Paint(timber(0x745030).Turned(vec.RotX(90))),
		sdf.Union(slab(0.42, 0.27, 0.08, top-0.07, 0.02).Paint(dimmed(paint, 0.6)), drawer.Move(0.43, 0, 0.11).Repeat(3, vec.V{Z: 0.25})).Move(0, 0.68, 0).MirrorY(),
		slab(0.02, 0.5, 0.3, 0.85, 0).Move(-0.38, 0, 0).Paint(paint), fourCorners(post(0.04, 0, 0.1).Paint(iron()), 0.36, 0.86), lamp.Move(-0.22, 0.75, top),
		placard(0.15, 0.2, 0x4c4438).RotY(-90).RotZ(12).Move(0.15, 0, top+0.01), placard(0.15, 0.2, 0x4c4438).RotY(-90).RotZ(-25).Move(0.05, -0.25, top+0.02),
		book(0x6c2c20).Move(-0.2, -0.7, top), book(0x384c58).RotZ(25).Move(-0.2, -0.7, top+0.07), mug(0xb8b4a0).Move(0.25, 0.5, top))
}

// bedding is a mattress on z = 0 with its pillow toward -x.
func bedding(thickness float64, wool uint32) sdf.Shape {
	folds := func(p vec.V) float64 { return noise.Value(xyz(p.X*7+p.Y*4+float64(wool%7), p.Y*2.5, p.Z*2)) }
	ticking := marked(fabric(0xa09474), 0x5c6468, 0.3, func(at material.Point) bool { return vec.Fract(at.P.Y*7.5) < 0.35 })
	blanket := marked(fabric(wool), 0xb0a078, 0.3, func(at material.Point) bool { return near(at.P.X, 0.8, 0.04) })
	return sdf.Union(slab(1.1, 0.45, 0, thickness, thickness/2).Paint(ticking),
		sdf.Union(slab(0.72, 0.5, -0.03, thickness+0.04, 0.06).Move(0.38, 0, 0), sdf.Capsule(xyz(-0.2, -0.42, thickness), xyz(-0.4, 0.42, thickness), 0.07, 0.07)).Displace(0.028, folds).Paint(blanket),
		sdf.Box(0.17, 0.28, 0.06, 0.06).RotZ(10).Move(-0.84, 0, thickness+0.04).Paint(fabric(0xb8ac90)))
}

func bunk() sdf.Shape {
	frame := sdf.Union(fourCorners(post(0.04, 0, 2.05), 1.17, 0.5), slab(1.17, 0.02, 0.34, 0.42, 0).Move(0, 0.51, 0).MirrorY().Repeat(2, vec.V{Z: 1.15}),
		sdf.Tube(0.025, xyz(1.17, -0.5, 0.38), xyz(1.17, 0.5, 0.38)).Repeat(5, vec.V{Z: 0.4}).MirrorX()).Paint(enamel(0x6c7868, 0.45))
	return sdf.Union(frame, bedding(0.16, 0x6a3a2c).Move(0, 0, 0.4), bedding(0.16, 0x566044).Move(0, 0, 1.55))
}

func bedroll() sdf.Shape {
	return sdf.Union(bedding(0.07, 0x4c5c64), mug(0xb8b4a0).Move(-0.85, -0.62, 0))
}

func porcelain() material.Material {
	return streaked(marked(material.Plain(material.RGB(0xc4c0ac), 0.6), 0x94784c, 0.9, everywhere).Grimy(0.4), 1.5)
}

func toilet() sdf.Shape {
	bowl := sdf.Blend(0.08, sdf.Ellipsoid(0.32, 0.25, 0.26).Move(0.12, 0, 0.48), slab(0.24, 0.13, 0, 0.4, 0.08)).
		Cut(slab(1, 1, 0.52, 1, 0), sdf.Ellipsoid(0.23, 0.17, 0.14).Move(0.13, 0, 0.52).Paint(masonry(0x685030)))
	return sdf.Union(bowl, slab(0.11, 0.27, 0.5, 1, 0.04).Move(-0.3, 0, 0), slab(0.13, 0.29, 1.01, 1.06, 0.02).RotZ(10).Move(-0.3, 0.02, 0),
		sdf.Torus(0.21, 0.035).Stretch(1.25, 1, 1).Move(0.13, 0, 0.54).Paint(material.Leather(material.RGB(0xc4bca0))), sdf.Tube(0.018, xyz(-0.17, -0.2, 0.9), xyz(-0.16, -0.08, 0.88)).Paint(iron())).Paint(porcelain())
}

func bathtub() sdf.Shape {
	tidemark := banded(porcelain(), 0x5c4424, 0.5, 0.05)
	tub := sdf.Union(slab(0.46, 1, 0.12, 1.4, 0.36), slab(0.52, 1.06, 0, 1.5, 0.42).Within(slab(1, 2, 0.67, 1, 0))).Cut(slab(1, 2, 0.74, 2, 0), slab(0.4, 0.94, 0.2, 1.5, 0.33).Paint(tidemark))
	return sdf.Union(tub.Paint(porcelain()), slab(0.36, 0.88, 0.38, 0.42, 0.02).Paint(murk()), fourCorners(sdf.Capsule(xyz(0.05, 0.03, 0.04), vec.V{Z: 0.25}, 0.05, 0.07).Paint(brass()), 0.3, 0.66),
		sdf.Tube(0.03, xyz(0, 1.08, 0), xyz(0, 1.08, 1), xyz(0, 0.92, 1.06), xyz(0, 0.82, 0.96)).Paint(chrome()),
		sdf.Box(0.08, 0.17, 0.2, 0.05).Displace(0.012, lumps(12)).Move(0.48, -0.3, 0.58).Paint(fabric(0x6c7c84)))
}

func floorLamp() sdf.Shape {
	shade := func(at material.Point) material.Surface {
		pleat := 0.75 + 0.25*math.Sin(14*math.Atan2(at.P.Y, at.P.X))
		glow := material.RGB(0xa86428).Mix(material.RGB(0xf8d088), vec.Ramp(0.24, 0, math.Abs(at.P.Z-0.18)))
		return material.Surface{Color: material.RGB(0x40301c), Glow: glow.Scale(pleat * (0.5 + 0.7*noise.Fractal(at.P.Scale(8), 2)))}
	}
	top := sdf.Union(sdf.Lathe(sdf.Outline{{0.33, 0}, {0.35, 0}, {0.2, 0.42}, {0.18, 0.42}}, 0.005).Paint(shade), sdf.Torus(0.345, 0.018).Paint(fabric(0x6c3420)),
		sdf.Sphere(0.11).Move(0, 0, 0.26).Paint(lampGlow(vec.V{Z: 0.3}, 0.2)))
	return sdf.Union(sdf.Ellipsoid(0.24, 0.24, 0.08), post(0.028, 0, 1.75), sdf.Sphere(0.055).Move(0, 0, 0.2).Repeat(3, vec.V{Z: 0.6}), top.RotX(9).Move(0, 0, 1.6),
		sdf.Tube(0.014, xyz(0.1, 0, 0.05), xyz(0.4, -0.15, 0.015), xyz(0.3, -0.45, 0.015)).Paint(material.Rubber())).Paint(brass().Grimy(0.7))
}

func stool() sdf.Shape {
	return sdf.Union(ring(sdf.Tube(0.026, polar(0.28, 15, 0), polar(0.15, 15, 0.68)), 4), sdf.Torus(0.235, 0.02).Move(0, 0, 0.24),
		sdf.Cylinder(0.25, 0.06, 0.05).Move(0, 0, 0.73).Paint(marked(material.Leather(material.RGB(0x8c3424)), 0xb09c68, 0.8, everywhere))).Paint(chrome())
}
