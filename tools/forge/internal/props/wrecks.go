package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// coachwork is a large painted panel, rotten at the sills and where water lies.
func coachwork(color uint32) material.Material {
	return material.RustedPaint(material.RGB(color), 0.22).Scaled(1.3).Under(rust(), func(at material.Point) float64 {
		exposure := 0.2*vec.Ramp(0.9, 0.3, at.World.Z) + 0.08*vec.Ramp(0.75, 1, at.N.Z)
		return vec.Ramp(0.57, 0.66, noise.Fractal(at.P.Mul(xyz(1.5, 1.1, 0.9)), 5)+exposure)
	}).Grimy(0.7)
}

// wheelArch is the hollow for a wheel on each side.
func wheelArch(y, z, radius float64) sdf.Shape {
	return sdf.Rod(xyz(0.7, y, z), xyz(1.7, y, z), radius).MirrorX().Paint(dimmed(rust(), 0.2))
}

func headlamp(lens material.Material) sdf.Shape {
	return sdf.Union(sdf.Torus(0.14, 0.035).Paint(chrome()), sdf.Ellipsoid(0.13, 0.13, 0.05).Paint(lens)).RotX(90)
}

// truckWreck is a farm lorry with its nose to -y.
func truckWreck() sdf.Shape {
	const front, rear, deck, oak = -2.05, 1.75, 1.0, 0x75603f
	paint := holed(coachwork(0x8c4030), xyz(1, -0.9, 1.1), xyz(1, -0.6, 0.9), xyz(1, -0.72, 1.22))
	paint = shaded(paint, func(at material.Point) float64 {
		if at.P.X > 0.9 && (near(at.P.Y, -1.2, 0.02) || near(at.P.Y, -0.25, 0.02)) {
			return 0.2
		}
		return 1
	})
	cab := slab(0.98, 0.68, 0.5, 2.2, 0.26).Cut(slab(0.9, 0.6, 0.8, 2.1, 0.22).Paint(soot()),
		slab(1.2, 0.4, 1.45, 1.95, 0.1), sdf.Block(xyz(0.04, -1, 1.5), xyz(0.76, 0, 1.95), 0.08).MirrorX(), sdf.Block(xyz(-0.4, 0, 1.62), xyz(0.4, 1, 1.92), 0.08)).Move(0, -0.7, 0)
	nose := sdf.Blend(0.08, slab(0.58, 0.85, 0.5, 1.45, 0.3).Move(0, -2.05, 0), slab(0.28, 0.76, 0.3, 1.1, 0.27).Move(0.8, front, 0).MirrorX()).
		Displace(0.018, lumps(3)).Cut(wheelArch(front, 0.32, 0.56), slab(0.36, 0.1, 0.62, 1.22, 0.06).Move(0, -2.93, 0).Paint(soot()))
	stakes := func(x float64) sdf.Shape {
		return board(xyz(x*1.04, 0.15, 0.85), xyz(x*1.06, 0.15, 1.95), vec.V{X: 1}, 0.1, 0.07, 0x54442c).Repeat(4, vec.V{Y: 0.88})
	}
	body := sdf.Union(sdf.Union(cab, nose).Paint(paint),
		sdf.Box(0.7, 0.14, 0.35, 0.1).Move(0, -0.35, 1.2).Paint(material.Leather(material.RGB(0x5c4028))),
		slab(0.36, 0.02, 0.66, 0.7, 0.01).Move(0, -2.89, 0).Repeat(5, vec.V{Z: 0.12}).Paint(chrome()),
		sdf.Box(1.05, 0.05, 0.09, 0.03).RotY(7).Move(0, -2.96, 0.42).Paint(chrome()),
		headlamp(material.Glass(material.RGB(0xc8c4a8))).Move(-0.8, -2.82, 0.92), headlamp(soot()).Move(0.8, -2.82, 0.92),
		slab(0.6, 2.7, 0.45, 0.92, 0).Paint(dimmed(rust(), 0.4)), slab(1.12, 0.6, 0.42, 0.48, 0.02).Move(0, -0.75, 0).Paint(iron()),
		boarding(xyz(-1.1, 0.05, deck), xyz(-1.1, 2.95, deck), vec.V{X: 2.2}, 9, 0.09, oak), stakes(1.07), stakes(-1.07),
		boarding(xyz(-1.07, 0.05, 1.1), xyz(-1.07, 2.9, 1.1), vec.V{Z: 0.8}, 3, 0.05, oak),
		boarding(xyz(-1.05, 0.08, 1.1), xyz(1.05, 0.08, 1.1), vec.V{Z: 0.5}, 2, 0.05, oak),
		board(xyz(1.08, 0.05, 1.22), xyz(1.08, 2.9, 1.22), vec.V{X: 1}, 0.22, 0.05, oak), board(xyz(1.18, 0.05, 1.8), xyz(1.18, 2, 1.4), vec.V{X: 1}, 0.2, 0.05, oak),
		barrel().Move(-0.5, 0.65, deck), rustyBarrel().Move(0, 0, -0.5).RotX(90).RotZ(65).Move(0.1, 1.75, 1.42), jerrycan(0x56603c).Move(0.6, 2.6, deck),
	)
	return sdf.Union(body.RotY(3).RotX(2), carRim().Scale(1.15).Move(0.95, front, 0.28), roadWheel(0.48).RotZ(180).Move(-0.95, front, 0.42),
		roadWheel(0.5).Move(0.95, rear, 0.42).MirrorX(), tuft(newDice(4), 22, 0.6, 0x9c8850).Move(1.05, 0.6, 0))
}

// busWreck has its nose to -y, and somebody has lived in it.
func busWreck() sdf.Shape {
	const x, y, top, sill = 1.35, 4.9, 2.95, 1.68
	paint := coachwork(0xa49470).Under(coachwork(0x4c6858), func(at material.Point) float64 { return vec.Ramp(sill-0.06, sill-0.1, at.P.Z) })
	paint = lettered(banded(paint, 0x9c4c28, 1.55, 0.06), 0xb8ac88, "MESA LINES", 0.2, 1.17, 0.085)
	paint = shaded(streaked(paint, sill), func(at material.Point) float64 {
		seam := vec.Ramp(0.01, 0.035, math.Abs(vec.Fract(at.P.Y/0.95+0.4)-0.5))
		fluting := vec.Ramp(0.88, 0.84, at.P.Z) * (0.5 + 0.5*math.Sin(at.P.Z*50))
		return (0.5 + 0.5*seam) * (1 - 0.5*fluting)
	})
	openings := sdf.Union(
		slab(2, 0.38, sill+0.06, 2.36, 0.1).Move(0, -2.75, 0).Repeat(8, vec.V{Y: 0.95}),
		sdf.Block(xyz(0.05, -5.2, 1.55), xyz(1.1, -4.5, 2.36), 0.12).MirrorX(), sdf.Block(xyz(0.08, 4.5, 1.8), xyz(0.9, 5.2, 2.34), 0.14).MirrorX(),
		sdf.Block(xyz(1, -4.35, 0.42), xyz(2, -3.5, 2.36), 0.06), stone(newDice(8), 0.7, 12).Move(0.3, 2.6, top+0.2),
	).Paint(iron())
	shell := slab(x, y, -0.3, top, 0.5).Displace(0.018, lumps(2.2)).Within(slab(2, 6, 0.3, 4, 0)).
		Cut(slab(x-0.08, y-0.08, 0.8, top-0.08, 0.42).Paint(dimmed(rust(), 0.35)), openings, wheelArch(-2.7, 0.32, 0.64), wheelArch(3, 0.32, 0.64)).Paint(paint)
	pane := func(along float64) sdf.Shape {
		return slab(0.012, 0.4, sill, 2.4, 0).Cut(stone(newDice(uint64(along+9)), 0.42, 8).Move(0, 0.2, 2.2)).Move(x-0.05, along, 0).Paint(material.Glass(material.RGB(0x4c6464)))
	}
	rack := sdf.Union(sdf.Tube(0.03, xyz(0, -3, 3.2), xyz(0.8, -3, 3.2), xyz(0.8, 0.8, 3.2), xyz(0, 0.8, 3.2)),
		post(0.025, 2.85, 3.2).Move(0.8, -3, 0).Repeat(5, vec.V{Y: 0.95})).MirrorX().Paint(rust())
	roll := newDice(6)
	body := sdf.Union(shell, rack, pane(-1.8), pane(1.05), pane(3.9),
		slab(0.4, 0.08, 0.8, 1.95, 0.07).Move(0.75, -2.5, 0).Repeat(7, vec.V{Y: 0.95}).Paint(material.Leather(material.RGB(0x74402c))),
		corrugated(0.52, 0.44, enamel(0x84847c, 0.5)).RotX(5).Move(x+0.03, 2, 2.05),
		board(xyz(x+0.03, -1.35, 1.85), xyz(x+0.03, -0.35, 2), vec.V{X: 1}, 0.18, 0.04, 0x8a6c44), board(xyz(x+0.03, -1.35, 2.25), xyz(x+0.03, -0.35, 2.18), vec.V{X: 1}, 0.18, 0.04, 0x8a6c44),
		sdf.Box(1.25, 0.08, 0.1, 0.05).RotY(-4).Move(0, y+0.02, 0.48).MirrorY().Paint(chrome()),
		headlamp(soot()).Move(0.8, -y, 1), headlamp(material.Glass(material.RGB(0xc8c4a8))).Move(-0.8, -y, 1),
		slab(0.45, 0.03, 0.75, 0.8, 0).Move(0, y, 0).Repeat(6, vec.V{Z: 0.11}).MirrorY().Paint(iron()),
		sdf.Sphere(0.09).Move(0.8, y-0.02, 1.15).MirrorX().Paint(material.Plain(material.RGB(0x9c2014), 0.7)),
		tire(0.46, false).Move(0.1, -2.3, top+0.12), footlocker(0).RotZ(15).Move(-0.1, -0.9, top), bag(roll, 0x84744c).Move(0.3, 0.2, top+0.1),
		sdf.Union(post(0.08, 2.7, 3.6), post(0.15, 3.62, 3.67)).Move(-0.4, 3.7, 0).Paint(iron()),
	)
	return sdf.Union(body.RotY(2.5), roadWheel(0.54).Move(1.18, 3, 0.36).MirrorX(), carRim().Scale(1.3).Move(1.15, -2.7, 0.3).MirrorX(),
		tuft(roll, 24, 0.6, 0x9c8850).Move(1.22, 1.2, 0), tuft(roll, 16, 0.5, 0x9c8850).Move(1.22, -1.7, 0))
}

// burntCar is a van-backed estate that the fire left on its belly.
func burntCar() sdf.Shape {
	ash := func(at material.Point) material.Surface {
		s, heat := material.Rust()(at), noise.Fractal(at.P.Scale(1.5), 5)
		s.Color = s.Color.Mix(material.RGB(0x1e1c1a), 0.95*vec.Ramp(0.72, 0.42, heat-0.1*vec.Ramp(1, 0.3, at.P.Z))).
			Mix(material.RGB(0x787068), 0.6*vec.Ramp(0.3, 1, at.N.Z)*vec.Ramp(0.45, 0.8, noise.Fractal(at.P.Scale(7), 4)))
		return s
	}
	tub := sdf.Blend(0.08, slab(0.92, 2.2, 0.04, 0.82, 0.18), sdf.Capsule(xyz(0.72, -2, 0.68), xyz(0.74, 2, 0.66), 0.22, 0.22).MirrorX()).Displace(0.03, lumps(3)).
		Cut(slab(0.8, 1.3, 0.3, 2, 0.08).Move(0, 0.7, 0).Paint(dimmed(ash, 0.35)), slab(0.5, 0.56, 0.4, 2, 0.05).Move(0, -1.48, 0).Paint(soot()),
			wheelArch(-1.4, 0.16, 0.44), wheelArch(1.35, 0.16, 0.44), slab(0.5, 0.1, 0.3, 0.6, 0.08).Move(0, -2.22, 0).Paint(soot()), sdf.Sphere(0.13).Move(0.72, -2.2, 0.68).MirrorX().Paint(soot()))
	pillars := sdf.Union(sdf.Tube(0.045, xyz(0.84, -0.65, 0.8), xyz(0.7, -0.25, 1.3)), sdf.Tube(0.05, xyz(0.86, 0.45, 0.8), xyz(0.72, 0.5, 1.36)),
		sdf.Tube(0.07, xyz(0.82, 2, 0.8), xyz(0.68, 1.7, 1.42))).MirrorX()
	roof := slab(0.76, 1.05, -0.3, 0.06, 0.15).Within(slab(1, 2, -0.06, 1, 0)).Carve(0.1, sdf.Sphere(1).Move(0.1, -0.3, 0.96)).RotX(3).Move(0, 0.72, 1.39)
	springs := sdf.Tube(0.022, xyz(0.12, 0.3, 0.4), xyz(0.14, 0.42, 1), xyz(0.66, 0.42, 1), xyz(0.68, 0.3, 0.4)).MirrorX()
	return sdf.Union(tub, pillars, roof, springs, spoked(0.18, 0.022, 3).RotZ(90).Move(0.42, -0.4, 0.92),
		slab(0.24, 0.36, 0.3, 0.76, 0.05).Move(0, -1.45, 0).Paint(iron()), post(0.05, 0.7, 0.84).Move(0.12, -1.7, 0).Repeat(4, vec.V{Y: 0.16}).MirrorX(),
		sdf.Box(0.54, 0.5, 0.025, 0.02).Displace(0.03, lumps(4)).Move(0, -0.5, 0).RotX(-52).RotZ(6).Move(0, -0.85, 0.82),
		sdf.Union(spoked(0.24, 0.045, 5).Move(0.88, -1.4, 0.2), spoked(0.24, 0.045, 5).Move(0.88, 1.35, 0.2)).MirrorX().Paint(rust()),
		sdf.Tube(0.06, xyz(-0.9, 2.25, 0.3), xyz(0.4, 2.28, 0.26), xyz(0.95, 2.35, 0.06)),
	).Paint(ash)
}

// cart rests on its shafts, which point to -y.
func cart() sdf.Shape {
	const oak = 0x80643f
	roll := newDice(9)
	bed := sdf.Union(
		boarding(xyz(-0.6, -0.7, 0), xyz(-0.6, 1.1, 0), vec.V{X: 1.2}, 6, 0.06, oak),
		boarding(xyz(0.6, -0.7, 0.03), xyz(0.6, 1.1, 0.03), vec.V{Z: 0.42}, 2, 0.05, oak).MirrorX(),
		boarding(xyz(-0.6, -0.7, 0.03), xyz(0.6, -0.7, 0.03), vec.V{Z: 0.42}, 2, 0.05, oak),
		board(xyz(0.65, -0.6, -0.08), xyz(0.65, -0.6, 0.56), vec.V{X: 1}, 0.08, 0.05, 0x54442c).Repeat(3, vec.V{Y: 0.8}).MirrorX(),
		pole(xyz(0.5, 1, -0.08), xyz(0.4, -2.1, -0.08), 0.05, oak).MirrorX(), pole(xyz(-0.5, -1.9, -0.08), xyz(0.5, -1.9, -0.08), 0.035, oak),
		bag(roll, 0x9c8860).Move(0.25, -0.3, 0.15), bag(roll, 0x84744c).Move(-0.22, -0.28, 0.15), bag(roll, 0xa89870).RotZ(70).Move(0, -0.3, 0.36), jerrycan(0x8c3424).Move(-0.2, 0.5, 0.03),
	)
	return sdf.Union(bed.RotX(16).Move(0, 0.3, 0.72), spoked(0.56, 0.045, 10).Move(0.8, 0.45, 0.6).MirrorX().Paint(timber(0x9c8058)),
		sdf.Torus(0.6, 0.03).RotY(90).Move(0.8, 0.45, 0.6).MirrorX().Paint(iron()), sdf.Rod(xyz(-0.92, 0.45, 0.6), xyz(0.92, 0.45, 0.6), 0.05).Paint(iron()))
}

func scrapHeap() sdf.Shape {
	roll := newDice(23)
	parts := []sdf.Shape{
		sdf.Ellipsoid(1, 1.15, 0.65).Displace(0.06, lumps(5)).Paint(dimmed(rust(), 0.35)),
		tire(0.4, true).RotY(40).Move(0.75, -0.5, 0.32), rustyBarrel().RotX(-50).RotZ(-20).Move(-0.1, 0.2, 0.2),
		corrugated(0.4, 0.62, enamel(0x8c8c84, 0.45)).RotY(-35).RotZ(-60).Move(0.05, -0.55, 0.75),
		spoked(0.34, 0.025, 8).RotY(-25).RotZ(10).Move(0.72, 0.55, 0.55).Paint(chrome()),
		sdf.Tube(0.05, xyz(0, 0, 0.5), xyz(-0.3, -0.1, 1.55), xyz(-0.25, 0.2, 1.68)).Paint(rust()), carRim().RotY(-50).Move(0.5, 0.05, 0.72),
	}
	for i := range 30 {
		out := math.Sqrt((float64(i) + 0.5) / 30)
		paint := enamel(roll.pick(0x48626a, 0x8c4030, 0xa09878, 0x56603c, 0x605c58, 0x96783a), roll.between(0.3, 0.8)).Seeded(i)
		piece := sdf.Box(roll.between(0.1, 0.25), roll.between(0.12, 0.3), roll.between(0.02, 0.09), 0.015)
		if i%3 == 0 {
			piece = post(0.06, -0.4, 0.4).Cut(post(0.035, -1, 1)).RotX(90)
		}
		parts = append(parts, piece.Paint(paint).RotX(roll.about(30)).RotZ(roll.about(180)).RotY(30*out).Move(1.05*out, 0, 0.1+0.66*(1-out*out)).RotZ(float64(i)*137.5))
	}
	return sdf.Union(parts...)
}
