package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// The sedan's nose points to -y. These are places along it, and its waist's height.
const (
	frontAxle, rearAxle = -1.6, 1.45
	beltLine            = 1.0
)

func carWreck() sdf.Shape {
	car := sdf.Union(carBody(), carCabin(), carBonnet(), carInterior(), carBrightwork())
	rim := carRim()
	return sdf.Union(
		car.RotY(2.5).RotX(1.2).Move(0, 0, -0.02),
		rim.RotZ(-14).Move(0.86, frontAxle, 0.24), rim.Move(0.87, rearAxle, 0.26),
		rim.RotZ(180).Move(-0.86, frontAxle, 0.26), rim.RotZ(180).Move(-0.87, rearAxle, 0.28),
	)
}

// carPaint is two-tone enamel, burnt off where the sun reaches and rotten along the sills.
func carPaint(color uint32) material.Material {
	paint := material.RustedPaint(material.RGB(color), 0.3).Scaled(1.2).Under(material.Rust(), func(at material.Point) float64 {
		arch := vec.Hypot(min(math.Abs(at.P.Y-frontAxle), math.Abs(at.P.Y-rearAxle)), at.P.Z-0.22)
		exposure := 0.24*vec.Ramp(0.55, 0.2, at.P.Z) + 0.16*vec.Ramp(0.72, 0.48, arch) + 0.13*vec.Ramp(0.75, 1, at.N.Z)
		return vec.Ramp(0.6, 0.68, noise.Fractal(at.P.Mul(xyz(2.6, 2.2, 2.6)), 5)+exposure)
	})
	return paint.Grimy(0.7)
}

func carBody() sdf.Shape {
	fin := sdf.Extrude(sdf.Outline{{1.1, 0.85}, {2.42, 1.17}, {2.32, 0.7}}, 0.005, 0.045).RotZ(90).Move(0.82, 0, 0)
	wings := sdf.Union(
		sdf.Capsule(xyz(0.73, -2.2, 0.76), xyz(0.74, -0.7, 0.7), 0.235, 0.26),
		sdf.Ellipsoid(0.24, 0.8, 0.44).Move(0.8, frontAxle, 0.46),
		sdf.Ellipsoid(0.26, 1, 0.46).Move(0.8, 1.5, 0.48), fin,
	).MirrorX()
	shell := sdf.Blend(0.1,
		sdf.Block(xyz(-0.95, -2.36, 0.1), xyz(0.95, 2.36, 0.88), 0.2),
		sdf.Block(xyz(-0.92, -1.05, 0.3), xyz(0.92, 1.6, beltLine+0.04), 0.2),
		sdf.Block(xyz(-0.62, 1, 0.3), xyz(0.62, 2.38, 1.05), 0.32), wings,
	).Carve(0.12, sdf.Sphere(0.34).Move(1.26, 2, 0.66), sdf.Sphere(0.3).Move(1.1, -2.3, 0.45)).Displace(0.014, lumps(3.6))

	arch := func(y, radius float64) sdf.Shape {
		return sdf.Rod(xyz(0.62, y, 0.2), xyz(1.3, y, 0.2), radius).MirrorX()
	}
	hollows := sdf.Union(
		arch(frontAxle, 0.46), arch(rearAxle, 0.42),
		sdf.Block(xyz(-0.8, -0.72, 0.3), xyz(0.8, 1.3, 2), 0.08),
		sdf.Block(xyz(-0.48, -2.15, 0.55), xyz(0.48, -1.08, 2), 0.05),
		sdf.Block(xyz(-0.66, -2.6, 0.36), xyz(0.66, -2.26, 0.66), 0.12),
	).Paint(shaded(rust(), func(material.Point) float64 { return 0.25 }))
	missingDoor := sdf.Block(xyz(0.6, -0.7, 0.26), xyz(1.3, 0.22, 1.3), 0.07).Paint(rust())

	paint := carPaint(0x4c7a74).Under(carPaint(0xb4aa88), func(at material.Point) float64 {
		if at.P.Y > 0.3 && math.Abs(at.P.X) > 0.76 && at.P.Z > 0.72 {
			return 1
		}
		return 0
	})
	paint = holed(paint, xyz(1, 0.5, 0.56), xyz(1, 0.72, 0.84), xyz(1, 0.86, 0.6), xyz(1, -1, 0.74))
	return shell.Cut(hollows, missingDoor).Paint(shaded(paint, carSeams))
}

// carSeams darkens the gaps round the doors and the boot lid.
func carSeams(at material.Point) float64 {
	const gap = 0.018
	p := at.P
	door := math.Abs(p.X) > 0.8 && p.Z > 0.25 && (near(p.Y, -0.72, gap) || near(p.Y, 0.28, gap) || near(p.Y, 0.85+0.3*p.Z, gap))
	boot := p.Y > 1.68 && p.Z > 0.6 && math.Abs(p.X) < 0.58 && (math.Abs(p.X) > 0.54 || p.Y < 1.73)
	if door || boot {
		return 0.2
	}
	return 1
}

// carCabin is the domed roof on its pillars, with what is left of the glass.
func carCabin() sdf.Shape {
	core := sdf.Block(xyz(-0.88, -0.92, 0.3), xyz(0.88, 1.62, 1.66), 0.27)
	dome := sdf.Custom(core.Bounds(), func(p vec.V) float64 {
		rise, along := max(p.Z-beltLine, 0), p.Y-0.3
		q := xyz(p.X*(1+0.26*rise), 0.3+along*(1+0.62*rise), p.Z+0.09*p.X*p.X+0.05*along*along)
		return 0.65 * core.Distance(q, 10)
	}).Carve(0.1, sdf.Sphere(0.7).Move(0.2, 0.15, 2.27))
	sideWindow := func(outline sdf.Outline) sdf.Shape { return sdf.Extrude(outline, 1.2, 0.06).RotZ(90) }
	windscreen := sdf.Block(xyz(0.035, -1.2, 1.08), xyz(0.63, -0.3, 1.43), 0.06).MirrorX()
	openings := sdf.Union(
		sideWindow(sdf.Outline{{-0.58, 1.06}, {-0.36, 1.34}, {0.16, 1.36}, {0.16, 1.06}}),
		sideWindow(sdf.Outline{{0.41, 1.09}, {0.41, 1.36}, {0.84, 1.33}, {1.08, 1.09}}),
		windscreen, sdf.Block(xyz(-0.52, 1, 1.13), xyz(0.52, 2, 1.41), 0.1),
		sdf.Block(xyz(0.6, -0.66, 0.8), xyz(1.3, 0.22, 1.1), 0),
	)
	above := sdf.Block(xyz(-1, -1, beltLine-0.06), xyz(1, 2, 2), 0)
	glass := marked(material.Glass(material.RGB(0x3c5254)), 0xb0bcb4, 0.2, func(at material.Point) bool {
		return noise.Cells(at.P.Scale(5)).Edge < 0.06
	})
	shards := dome.Grow(-0.02).Shell(0.008).Within(windscreen).
		Cut(stone(newDice(5), 0.62, 14).Move(0.3, -0.7, 1.3)).Paint(glass)
	return sdf.Union(dome.Cut(dome.Grow(-0.04).Paint(soot()), openings.Paint(chrome())).Within(above).Paint(carPaint(0xb4aa88)), shards)
}

// carBonnet has sprung its catch over a stripped engine.
func carBonnet() sdf.Shape {
	hump := sdf.Blend(0.06, sdf.Block(xyz(-0.56, -2.42, 0.4), xyz(0.56, -0.7, 1.08), 0.3),
		sdf.Capsule(xyz(0, -2.15, 1.04), xyz(0, -1, 1.06), 0.05, 0.04)).Displace(0.018, lumps(4))
	lid := sdf.Union(
		hump.Within(sdf.Block(xyz(-1, -3, 0.86), xyz(1, -1.02, 2), 0)).Paint(carPaint(0x4c7a74).Seeded(2)),
		sdf.Capsule(xyz(0, -2.3, 1.12), xyz(0, -2.05, 1.09), 0.035, 0.015).Paint(chrome()),
	)
	return sdf.Union(
		lid.Move(0, 1.02, -1).RotX(-11).RotY(-4).RotZ(-3).Move(0, -1.02, 1),
		sdf.Block(xyz(-0.25, -1.95, 0.5), xyz(0.25, -1.2, 0.88), 0.06).Paint(iron()),
		sdf.Block(xyz(-0.4, -2.14, 0.5), xyz(0.4, -2.06, 0.95), 0.02).Paint(rust()),
	)
}

func carInterior() sdf.Shape {
	hide := marked(material.Leather(material.RGB(0x6c3424)), 0xa89058, 0.68, everywhere)
	pleated := shaded(hide, func(at material.Point) float64 { return 0.8 + 0.3*math.Sin(at.P.X*40) })
	seat := sdf.Union(sdf.Box(0.78, 0.26, 0.12, 0.09).Move(0, -0.1, 0.48), sdf.Box(0.76, 0.08, 0.3, 0.07).RotX(-12).Move(0, 0.18, 0.8)).Paint(pleated)
	wheel := sdf.Union(sdf.Torus(0.19, 0.024), sdf.Tube(0.02, xyz(-0.19, 0, 0), xyz(0.19, 0, 0)), post(0.03, -0.4, 0.02))
	return sdf.Union(seat, seat.Move(0, 1, 0),
		wheel.RotX(-55).Move(0.45, -0.46, 0.98).Paint(material.Plain(material.RGB(0xb0a488), 0.5)))
}

func carBrightwork() sdf.Shape {
	bumper := sdf.Blend(0.04,
		sdf.Tube(0.07, xyz(-1, 0.3, 0), xyz(-0.86, 0.06, 0), xyz(0, -0.02, 0), xyz(0.86, 0.06, 0), xyz(1, 0.3, 0)),
		sdf.Capsule(xyz(0.42, -0.04, -0.04), xyz(0.42, -0.04, 0.14), 0.06, 0.04).MirrorX())
	tooth := sdf.Capsule(xyz(-0.5, -2.38, 0.38), xyz(-0.5, -2.35, 0.64), 0.03, 0.024)
	bezel := sdf.Torus(0.14, 0.035).RotX(90).Move(0.73, -2.41, 0.77)
	spear := func(x, from, to float64) sdf.Shape { return sdf.Tube(0.022, xyz(x, from, 0.72), xyz(x, to, 0.72)) }
	plate := sdf.Box(0.19, 0.012, 0.09, 0).Paint(marked(enamel(0xb89c3c, 0.2), 0x201c18, 0, func(at material.Point) bool {
		return near(at.P.Z, 0, 0.045) && vec.Fract(at.P.X*13) < 0.5
	}))
	return sdf.Union(
		bumper.RotY(9).Move(0, -2.5, 0.25), bumper.RotZ(180).RotY(-3).Move(0, 2.46, 0.3),
		tooth.Repeat(4, vec.V{X: 0.145}), tooth.Move(0.87, 0, 0), tooth.Move(1.01, 0, 0),
		sdf.Tube(0.03, xyz(-0.62, -2.36, 0.68), xyz(0, -2.4, 0.71), xyz(0.62, -2.36, 0.68)),
		bezel.MirrorX(), spear(1.01, -2.1, -0.8), spear(1, 0.35, 1.75), spear(-1.01, -2.1, 2),
		sdf.Ellipsoid(0.12, 0.06, 0.12).Move(-0.73, -2.43, 0.77).Paint(material.Glass(material.RGB(0xd0ccb0))),
		sdf.Ellipsoid(0.12, 0.04, 0.12).Move(0.73, -2.42, 0.77).Paint(soot()),
		sdf.Capsule(xyz(0.82, 2.36, 0.86), xyz(0.82, 2.48, 0.88), 0.09, 0.05).MirrorX().Paint(material.Plain(material.RGB(0x9c2014), 0.7)),
		plate.RotY(12).Move(0, 2.41, 0.58),
		sdf.Tube(0.016, xyz(-0.8, -1.1, 0.95), xyz(-0.82, -1.08, 1.5), xyz(-0.95, -1.2, 1.75)),
	).Paint(chrome())
}

// carRim is a wheel without its tire, facing +x.
func carRim() sdf.Shape {
	var slots []sdf.Shape
	for i := range 5 {
		slots = append(slots, sdf.Sphere(0.045).At(polar(0.16, float64(i)*72, 0.06)).Paint(soot()))
	}
	return sdf.Union(post(0.27, -0.1, 0.06).Cut(slots...), sdf.Torus(0.275, 0.03).Move(0, 0, 0.09), sdf.Sphere(0.08).Move(0, 0, 0.06).Paint(chrome())).
		Paint(enamel(0x9c8c6c, 0.6)).RotY(90)
}
