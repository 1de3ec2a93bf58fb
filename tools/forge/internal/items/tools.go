package items

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func tools() []item {
	return []item{
		{"lockpicks", lockpicks, 15, flat(-10)},
		{"toolkit", toolkit, 19, standing(-22)},
		{"rope", rope, 19, flat(10)},
		{"shovel", shovel, 40, long(150, 8)},
		{"geiger_counter", geigerCounter, 16, standing(-16)},
		{"saw", saw, 28, long(125, 6)},
	}
}

func lockpicks() sdf.Shape {
	pick := func(x, lean float64, tip ...float64) sdf.Shape {
		return sdf.Union(box(-1.8, 0, 1.8, 20, 0.8, 0.6), wire(0.85, append([]float64{0, 18}, tip...)...)).RotY(lean).Move(x, -2.4, -8)
	}
	return sdf.Union(
		box(-22, -20, 22, 10, 1.2, 1).Paint(leather(0x44301f)),
		front(box(-22, -20, 22, -2, 1.8, 1.4), 3).Paint(leather(0x84562e)),
		front(wire(0.6, -19, -5, -19, -17, 19, -17, 19, -5), 4.8).Paint(ribbed(plain(bone), vec.All(0.3))),
		sdf.Union(pick(-14, -14, 0, 36, -6, 36), pick(-7, -7, 0, 36, 1, 39, 3.5, 41), pick(0, 0, 0, 31, 2, 33, -1, 36, 2, 39, 0, 42),
			pick(7, 8, 0, 34, 2.6, 37, 0, 40, 0, 34), pick(14, 16, 0, 35, 3, 37)).Paint(chrome()),
		front(disc(0, -10, 2.6, 1), 5).Paint(brass()),
	)
}

func toolkit() sdf.Shape {
	spanner := sdf.Union(box(-2.2, 0, 2.2, 28, 1.2, 0.8), disc(0, 31, 6.4, 1.5)).Cut(box(-2.5, 30, 2.5, 40, 3, 0)).Paint(chrome())
	hammer := sdf.Union(post(0, 32, 2.1).Paint(wood(hickory)), slab(2, 0.8, -8, 30, -8, 35, 4, 35, 11, 30, 3, 31).Paint(blued()))
	driver := sdf.Union(post(0, 20, 1).Paint(steel()), post(17, 30, 3).Paint(enamel(ochre)))
	return sdf.Union(
		sdf.Union(box(-30, 0, 30, 21, 12, 1.5), box(-31, 18, 31, 21.5, 13, 1)).Cut(box(-28.5, 8, 28.5, 25, 10.5, 0).Paint(plain(ink))).Paint(enamel(oxblood)),
		sdf.Union(wire(1.4, -29, 20, -27, 33, 27, 33, 29, 20), front(box(16, 11, 21, 19, 1, 0.5), 12.8).MirrorX(), front(box(-7, 7, 7, 12, 0.6, 0.4), 12)).Paint(steel()),
		bar(-10, 10, 33, 2.6).Paint(wood(walnut)),
		spanner.RotY(-16).Move(-12, -6, 8), hammer.RotY(14).Move(10, 6, 10), driver.RotY(24).Move(8, -6, 6),
	)
}

func rope() sdf.Shape {
	const hemp = 0xb0925c
	twisted := func(at material.Point) material.Surface {
		strand := math.Abs(math.Sin(math.Atan2(at.P.Y, at.P.X)*15 + vec.Hypot(at.P.X, at.P.Y)*0.6))
		return material.Surface{Color: material.RGB(hemp).Scale(0.35 + 0.85*strand), Height: 0.6 * strand}
	}
	var coils []sdf.Shape
	for i := range 7 {
		n := float64(i)
		coil := sdf.Torus(14+float64(i%3)*4.2, 2.3).Paint(stained(twisted, 0.6)).RotZ(n * 47).RotX(90 + 6*math.Sin(n*2))
		coils = append(coils, coil.Move(2*math.Sin(n*2.4), 4-n*1.4, 1.5*math.Cos(n*1.7)))
	}
	lay := ribbed(cloth(hemp), vec.New(0.2, 0, 0.2))
	return sdf.Union(
		sdf.Union(coils...).Stretch(1.15, 1, 0.9),
		row(sdf.Torus(8, 2.2).RotY(84).Move(-4.4, -1, 16.5), 3, 4.4).Paint(lay),
		front(cord(2.3, 4, 12, 10, 0, 6, -14, 18, -27, 31, -23), 9).Paint(lay),
	)
}

func shovel() sdf.Shape {
	blade := slab(1.5, 0.8, 36, -14, 58, -14, 69, -9, 76, 0, 69, 9, 58, 14, 36, 14).Carve(0.5, sdf.Ellipsoid(32, 5, 14).Move(60, -4.4, 0))
	return sdf.Union(
		bar(-58, 26, 0, 2.6).Paint(wood(hickory)),
		blade.Paint(iron().Under(steel(), func(at material.Point) float64 { return vec.Ramp(58, 72, at.P.X) })),
		sdf.Capsule(vec.New(20, 0, 0), vec.New(52, -0.5, 0), 3.5, 1.8).Paint(iron()),
		sdf.Union(wire(1.5, -73, 8, -65, 7.5, -57, 0, -65, -7.5, -73, -8), bar(-58, -50, 0, 3.2)).Paint(enamel(olive)),
		post(-8, 8, 2.6).Move(-73, 0, 0).Paint(wood(walnut)),
	)
}

func geigerCounter() sdf.Shape {
	scale := func(x, z float64) bool { return z > 16 && math.Abs(vec.Hypot(x+9, z-11)-10) < 0.9 }
	dial := printed(printed(plain(0xdcd6b8), ink, scale), oxblood, func(x, z float64) bool { return z > 14 && scale(x, z) && x > -6 })
	return sdf.Union(
		box(-24, 0, 22, 31, 10, 2.6).Cut(front(stack(box(6, 17, 17, 18.5, 1, 0), 4, 3), 10).Paint(plain(ink))).Paint(enamel(ochre)),
		front(sdf.Union(disc(-9, 16, 10, 1).Paint(dial), ring(-9, 16, 10.4, 1.6).Paint(blued())), 10.2),
		front(sdf.Union(wire(0.7, -9, 10, -5, 22), disc(7, 8, 3.2, 2), disc(15.5, 8, 2.4, 2)), 11.4).Paint(black()),
		wire(1.6, -17, 31, -15, 37, 13, 37, 15, 31).Paint(steel()),
		sdf.Union(bar(-16, 12, 42, 3.6).Paint(chrome()), bar(-25, -12, 42, 4.3).Paint(ribbed(blued(), vec.V{X: 0.35}))),
		cord(1.4, 12, 42, 28, 44, 34, 26, 31, 7, 22, 8).Paint(ribbed(plain(0x55504a), vec.V{Z: 0.35})),
	)
}

func saw() sdf.Shape {
	return sdf.Union(
		sdf.Union(slab(0.5, 0.2, -34, 13, 62, 1, 62, -10, -34, -13), row(slab(0.5, 0.1, -32, -12, -28, -12, -31, -16), 23, 4).RotY(-1.8).Move(0, 0, 1)).Cut(disc(56, -3, 1.8, 3)).Paint(metal(0xa0a4a4, 0.6)),
		slab(1, 2, -27, 9, -40, 13, -58, 17, -54, 9, -60, -7, -64, -12, -44, -13, -28, -7, -24, 1).Carve(1, wire(4.6, -45, 5, -48, -4)).Paint(wood(0x9c5c2c)),
		rivets(3, -32, 6, -29, 0, -34, -5).Paint(brass()),
	)
}
