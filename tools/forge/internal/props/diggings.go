package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// knifeSwitch faces +x. Its blades are thrown by an angle from shut, which is upward.
func knifeSwitch(thrown float64) sdf.Shape {
	bright := material.Metal(material.RGB(0xe09858))
	blades := sdf.Union(slab(0.025, 0.022, 0, 0.36, 0).Move(0, 0.1, 0).MirrorY().Paint(bright), slab(0.03, 0.14, 0.34, 0.4, 0.01).Paint(soot()),
		sdf.Capsule(vec.V{Z: 0.4}, vec.V{Z: 0.56}, 0.03, 0.048).Paint(enamel(0xc03820, 0)))
	return sdf.Union(slab(0.02, 0.18, -0.09, 0.4, 0.01).Paint(material.Plain(material.RGB(0xc4c0ac), 0.5).Grimy(0.5)),
		sdf.Box(0.05, 0.035, 0.04, 0).Move(0.05, 0.1, 0).Repeat(2, vec.V{Z: 0.28}).MirrorY().Paint(iron()), blades.RotY(thrown).Move(0.08, 0, 0))
}

func breakerPanel() sdf.Shape {
	hazard := marked(enamel(0x282420, 0.1), 0xc8a030, 0.15, func(at material.Point) bool { return vec.Fract((at.P.Y+at.P.Z)*3.5) < 0.5 })
	return sdf.Union(
		slab(0.24, 0.86, 0, 2.2, 0.03).Paint(enamel(0x64746c, 0.35)), slab(0.02, 0.78, 0.72, 2.1, 0).Move(0.24, 0, 0).Paint(masonry(0x303438)),
		slab(0.255, 0.875, 0.02, 0.2, 0.01).Paint(hazard), slab(0.015, 0.7, 0.3, 0.64, 0).Move(0.25, 0, 0).Paint(lettered(enamel(0xb8b098, 0.1), 0xa02018, "DANGER", 0, 0.47, 0.052)),
		knifeSwitch(3).Move(0.27, -0.5, 1.1), knifeSwitch(3).Move(0.27, 0, 1.1), knifeSwitch(75).Move(0.27, 0.5, 1.1),
		gauge(0.13).Move(0.28, -0.5, 1.88).Repeat(2, vec.V{Y: 1}), slab(0.02, 0.22, 1.78, 2, 0).Move(0.26, 0, 0).Paint(pilotLights),
		sdf.Union(sdf.Ellipsoid(0.1, 0.1, 0.035).Move(0, 0, 2.25).Repeat(3, vec.V{Z: 0.08}).Paint(porcelain()),
			sdf.Tube(0.035, vec.V{Z: 2.2}, vec.V{Z: 2.55}, xyz(-0.15, 0, 2.64), xyz(-0.3, 0, 2.5), xyz(-0.3, 0, 0)).Paint(material.Rubber())).Move(0, -0.5, 0).Repeat(3, vec.V{Y: 0.5}),
		sdf.Tube(0.05, xyz(0, -0.86, 0.7), xyz(0.03, -0.98, 0.55), xyz(0.1, -1, 0.06), xyz(0.5, -0.9, 0.04), xyz(0.6, -0.5, 0.04)).Paint(material.Rubber()))
}

// cog is a toothed wheel whose axle runs along y.
func cog(radius float64, teeth int) sdf.Shape {
	return sdf.Union(spoked(radius-0.05, 0.05, 6).RotY(-90), ring(sdf.Box(0.05, 0.035, 0.045, 0).Move(radius+0.02, 0, 0), teeth)).RotX(90)
}

func hook() sdf.Shape {
	return sdf.Tube(0.032, vec.V{}, vec.V{Z: -0.14}, xyz(0, 0.1, -0.24), xyz(0, 0.05, -0.36), xyz(0, -0.07, -0.36), xyz(0, -0.11, -0.26)).Paint(steel())
}

func winch() sdf.Shape {
	const axle = 0.78
	paint, cable := enamel(0x8c3c28, 0.4), material.Metal(material.RGB(0x8c8474)).Grimy(0.6)
	cheek := sdf.Union(sdf.Tube(0.055, xyz(0.45, 0, 0.16), xyz(0, 0, axle), xyz(-0.3, 0, 1.2), xyz(-0.45, 0, 0.16), xyz(0, 0, axle)).Move(0, 0.62, 0).Paint(paint),
		sdf.Rod(xyz(0, 0.44, axle), xyz(0, 0.5, axle), 0.42).Paint(enamel(0xb08c34, 0.4)), board(xyz(-0.6, 0.62, 0.08), xyz(0.6, 0.62, 0.08), vec.V{Z: 1}, 0.22, 0.16, 0x6c5438))
	return sdf.Union(cheek.MirrorY(), sdf.Torus(0.25, 0.045).RotX(86).Move(0, -0.4, axle).Repeat(9, vec.V{Y: 0.1}).Paint(cable),
		sdf.Rod(xyz(0, -0.85, axle), xyz(0, 0.7, axle), 0.06).Paint(steel()), cog(0.46, 16).Move(0, -0.76, axle).Paint(chrome()), cog(0.12, 7).Move(-0.34, -0.76, 1.26).Paint(brass()),
		sdf.Tube(0.032, xyz(-0.32, -0.8, 1.24), xyz(-0.32, 0.76, 1.24), xyz(-0.15, 0.76, 1.55)).Paint(iron()), pole(xyz(-0.15, 0.74, 1.55), xyz(-0.15, 1.02, 1.55), 0.045, 0xa07a48),
		sdf.Tube(0.028, xyz(0.26, 0.1, 0.9), xyz(0.5, 0.1, 0.2), xyz(0.68, 0.05, 0.03), xyz(0.85, -0.1, 0.03)).Paint(cable), hook().RotY(-90).RotZ(-70).Move(0.85, -0.1, 0.04),
		tin(0.08, 0.18, 0xa03824).Move(0.5, 0.62, 0.16))
}

func headframe() sdf.Shape {
	const deck, oak = 3.9, 0x7c603c
	out, side := vec.V{X: 1}, vec.V{Y: 1}
	at := func(x, y, z float64) vec.V { lean := 1.1 - 0.15*z; return xyz(x*lean, y*lean, z) }
	face := func(low, high float64) sdf.Shape {
		return sdf.Union(board(at(1.1, -1.15, high), at(1.1, 1.15, high), out, 0.16, 0.07, oak), board(at(1.08, -1, low), at(1.08, 1, high), out, 0.12, 0.05, oak), board(at(1.12, 1, low), at(1.12, -1, high), out, 0.12, 0.05, oak))
	}
	kibble := sdf.Union(bucket().Scale(1.7), sdf.Tube(0.02, xyz(0, -0.32, 0.58), xyz(0, 0, 0.95), xyz(0, 0.32, 0.58)).Paint(iron()))
	cable := sdf.Tube(0.024, xyz(0, 0.1, 1.6), xyz(0, 0.1, deck+0.75)).Paint(steel())
	return sdf.Union(
		ring(board(at(1, 1, 0), at(1, 1, deck), out, 0.2, 0.2, oak), 4), ring(face(2.15, 3.6), 4), face(0.3, 2.1).RotZ(90).MirrorY(), face(0.3, 2.1).RotZ(180),
		board(at(1.1, -1.15, 2.1), at(1.1, 1.15, 2.1), out, 0.2, 0.08, oak+0x101008),
		slab(0.02, 0.44, 1.88, 2.3, 0).Paint(lettered(enamel(0xc0a040, 0.2), 0x201c18, "PIT", 0, 2.07, 0.06)).Move(1.04, 0, 0),
		ring(board(xyz(0.95, -1.25, 0.09), xyz(0.95, 1.25, 0.09), out, 0.18, 0.26, 0x64503c).Repeat(2, xyz(-0.04, 0, 0.17)), 4), slab(0.85, 0.85, 0, 0.06, 0).Paint(dimmed(soot(), 0.3)),
		board(xyz(0.18, -1.1, deck+0.08), xyz(0.18, 0.75, deck+0.08), out, 0.18, 0.14, oak).MirrorX(), board(xyz(-0.7, 0.5, deck-0.06), xyz(0.7, 0.5, deck-0.06), side, 0.16, 0.16, oak).MirrorY(),
		sdf.Tube(0.05, xyz(0.18, -1, deck+0.15), xyz(0.15, -0.55, deck+0.8), xyz(0.18, -0.1, deck+0.15)).MirrorX().Paint(iron()),
		spoked(0.66, 0.06, 8).Move(0, -0.55, deck+0.8).Paint(enamel(0xa04028, 0.35)), cable, kibble.Move(0, 0.1, 0.7),
		sdf.Tube(0.024, xyz(0, -1.2, deck+0.8), xyz(0, -1.2, 0.2)).Paint(steel()), gravel(newDice(2), 22, 1.3, 1.7, 0.13))
}

// duneSand has the colour and the ripples of the sand ground.
func duneSand(at material.Point) material.Surface {
	ripple := math.Sin(at.P.Z*24 + at.P.X*5 + 12*noise.Fractal(at.P.Scale(1.1), 2))
	color := material.RGB(0x8e7a58).Mix(material.RGB(0x9e8862), vec.Ramp(0.25, 0.7, noise.Fractal(at.P.Scale(1.3), 3)))
	return material.Surface{Color: color.Scale((0.92 + 0.36*noise.Value(at.P.Scale(30))) * (1 + 0.07*ripple)), Height: 0.006*ripple + 0.04*noise.Fractal(at.P.Scale(3), 2)}
}

// sandDrift lies across a passage that runs along x.
func sandDrift() sdf.Shape {
	heap := func(radius, height float64) sdf.Shape {
		return sdf.Lathe(sdf.Outline{{0, -0.1}, {radius * 1.15, -0.1}, {radius * 0.8, height * 0.14}, {radius * 0.1, height * 0.96}, {0, height}}, 0.02)
	}
	dune := sdf.Blend(0.15, heap(1.2, 1.75).Move(0, 0.6, 0), heap(1.15, 1.55).Move(0, 0.1, 0), heap(1.1, 1.3).Move(0, -0.35, 0), heap(1, 1).Move(0, -0.8, 0), heap(0.6, 0.3).Move(0.6, 0.1, 0))
	return sdf.Union(dune.Displace(0.05, lumps(2.5)).Paint(duneSand), board(xyz(0.1, -0.6, 0.4), xyz(0.5, -1.05, 1.15), vec.V{X: 1}, 0.18, 0.05, 0x6c5438),
		sdf.Tube(0.06, xyz(0.3, 0.9, 0.5), xyz(0.62, 1, 0.8), xyz(0.72, 1.2, 0.72)).Paint(rust()), tuft(newDice(8), 10, 0.3, 0xa48c58).Move(0.75, -0.55, 0.05))
}

// tanker is a water wagon with its drawbar to -y.
func tanker() sdf.Shape {
	const axis, radius = 1.55, 0.78
	paint := marked(streaked(enamel(0x3c6474, 0.03), axis+radius), 0xe8e0c0, 0, func(at material.Point) bool {
		return at.N.X > 0.3 && spells(at.P.Y-0.1, at.P.Z-axis-0.2, 0.078, "POTABLE") || near(at.P.Z, axis-0.2, 0.035)
	})
	hoop := sdf.Rod(xyz(0, -0.04, axis), xyz(0, 0.04, axis), radius+0.025).Paint(steel())
	guard := sdf.Cylinder(0.58, 0.19, 0.03).RotY(90).Cut(sdf.Cylinder(0.53, 1, 0).RotY(90), slab(1, 1, -1, 0.15, 0)).Paint(enamel(0x34444c, 0.15))
	return sdf.Union(sdf.Cylinder(radius, 1.65, 0.3).RotX(90).Move(0, 0.1, axis).Paint(paint), hoop.Move(0, -1.1, 0).Repeat(2, vec.V{Y: 2.4}),
		slab(0.6, 1.85, 0.6, 0.78, 0.02).Move(0, 0.07, 0).Paint(iron()), slab(0.62, 0.1, 0.75, 1.1, 0.02).Move(0, -1, 0).Repeat(3, vec.V{Y: 1.1}).Paint(timber(0x80643f)),
		fourCorners(sdf.Union(roadWheel(0.47), guard).Move(0, 0, 0.47), 0.8, 1.15), sdf.Union(flange(0.2), sdf.Ellipsoid(0.24, 0.24, 0.16).Paint(brass())).Move(0, 0.1, axis+radius+0.06),
		sdf.Tube(0.045, xyz(0.45, -1.7, 0.66), xyz(0, -2.25, 0.1)).MirrorX().Paint(iron()), sdf.Torus(0.1, 0.035).Move(0, -2.36, 0.06).Paint(steel()),
		sdf.Tube(0.06, xyz(0, -1.5, 1.15), xyz(0, -1.85, 1.15), xyz(0, -1.9, 0.98)).Paint(brass()), handwheel(0.16).Move(0, -1.75, 1.34),
		sdf.Torus(0.25, 0.04).RotY(80).Move(0.78, 0, 0.78).Repeat(3, xyz(0.05, 0.03, -0.02)).Paint(fabric(0xa89870)), bucket().Move(0.65, -1.95, 0))
}

// oreCart stands on a length of track that runs along y.
func oreCart() sdf.Shape {
	hull := sdf.Extrude(sdf.Outline{{-0.28, 0.42}, {0.28, 0.42}, {0.44, 1.05}, {-0.44, 1.05}}, 0.62, 0.02)
	bands := sdf.Union(slab(1, 1, 0.98, 1.07, 0), slab(1, 0.035, 0, 1.05, 0).Move(0, 0.32, 0).MirrorY())
	tub := sdf.Union(hull.Paint(enamel(0x947c3c, 0.55)), hull.Grow(0.03).Within(bands).Paint(iron())).Cut(slab(0.38, 0.57, 0.9, 2, 0).Paint(rust()))
	return sdf.Union(tub, sdf.Ellipsoid(0.38, 0.56, 0.24).Displace(0.03, lumps(9)).Move(0, 0, 0.95).Paint(duneSand), gravel(newDice(5), 12, 0, 0.3, 0.15).Stretch(1, 1.5, 1).Move(0, 0, 1.1),
		fourCorners(spoked(0.17, 0.04, 6).Move(0, 0, 0.32), 0.38, 0.36).Paint(chrome()), slab(0.25, 0.74, 0.3, 0.42, 0.02).Paint(iron()),
		slab(0.03, 1.15, 0.05, 0.12, 0.005).Move(0.38, 0, 0).MirrorX().Paint(chrome()), board(xyz(-0.58, -0.95, 0.03), xyz(0.58, -0.95, 0.03), vec.V{Z: 1}, 0.17, 0.06, 0x64503c).Repeat(5, vec.V{Y: 0.475}))
}
