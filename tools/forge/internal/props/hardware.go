package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// slab reaches x and y each way from the z axis, between two heights.
func slab(x, y, bottom, top, round float64) sdf.Shape {
	return sdf.Block(xyz(-x, -y, bottom), xyz(x, y, top), round)
}

// fourCorners stands a part at (x, y) and at its three reflections.
func fourCorners(part sdf.Shape, x, y float64) sdf.Shape {
	return part.Move(x, y, 0).MirrorX().MirrorY()
}

// ring sets count copies of a part round the z axis.
func ring(part sdf.Shape, count int) sdf.Shape {
	copies := make([]sdf.Shape, count)
	for i := range copies {
		copies[i] = part.RotZ(360 * float64(i) / float64(count))
	}
	return sdf.Union(copies...)
}

// swung turns a part about a hinge.
func swung(part sdf.Shape, hinge vec.V, turn vec.Rotation) sdf.Shape {
	return part.At(hinge.Scale(-1)).Place(turn, hinge)
}

// pole is a round timber.
func pole(a, b vec.V, radius float64, color uint32) sdf.Shape {
	axis := b.Sub(a)
	return post(radius, 0, axis.Len()).Paint(timber(color).Seeded(int(axis.Len()*37))).Place(vec.Aim(axis, xyz(0.8, 0.6, 0.01)), a)
}

func rope(points ...vec.V) sdf.Shape { return sdf.Tube(0.015, points...).Paint(fabric(0xa89870)) }

func dimmed(m material.Material, factor float64) material.Material {
	return shaded(m, func(material.Point) float64 { return factor })
}

// banded paints a level stripe.
func banded(m material.Material, color uint32, z, reach float64) material.Material {
	return marked(m, color, 0.25, func(at material.Point) bool { return near(at.P.Z, z, reach) })
}

// streaked lets dirt run down from a height.
func streaked(m material.Material, from float64) material.Material {
	return shaded(m, func(at material.Point) float64 {
		return 1 - 0.55*vec.Ramp(0, 0.25, noise.Fractal(at.P.Mul(xyz(9, 9, 0.4)), 2)-0.42-0.14*math.Abs(from-at.P.Z))
	})
}

// corrugated is a sheet of roofing that faces +x, with upright ribs.
func corrugated(halfWidth, halfHeight float64, m material.Material) sdf.Shape {
	return sdf.Box(0.018, halfWidth, halfHeight, 0).Paint(func(at material.Point) material.Surface {
		s, wave := m(at), math.Sin(at.P.Y*44)
		s.Color, s.Height = s.Color.Scale(0.9+0.3*wave), s.Height+0.014*wave
		return s
	})
}

// gauge is a dial that faces +x.
func gauge(radius float64) sdf.Shape {
	return sdf.Union(sdf.Torus(radius, 0.016).Paint(steel()), post(radius, -0.02, 0.008).Paint(material.Plain(material.RGB(0xd0c49c), 0.4)),
		sdf.Tube(0.012, xyz(0, 0, 0.008), polar(radius*0.8, 140, 0.008)).Paint(soot())).RotY(90)
}

// spoked is a wheel that faces +x.
func spoked(radius, rim float64, spokes int) sdf.Shape {
	return sdf.Union(sdf.Torus(radius, rim), ring(sdf.Tube(rim*0.6, vec.V{}, vec.V{X: radius}), spokes), post(rim*2, -rim*2, rim*2.4)).RotY(90)
}

// roadWheel is a tire on its rim, facing +x.
func roadWheel(radius float64) sdf.Shape {
	return sdf.Union(tire(radius, false).Stretch(1, 1, 1.3).RotY(90), carRim().Scale(radius*1.85))
}

// jerrycan stands on the origin.
func jerrycan(color uint32) sdf.Shape {
	can := shaded(enamel(color, 0.3), func(at material.Point) float64 {
		return 0.5 + 0.5*vec.Ramp(0.01, 0.04, math.Abs(math.Abs(at.P.Y)-math.Abs(at.P.Z-0.24)))
	})
	return sdf.Union(slab(0.09, 0.19, 0, 0.48, 0.04), sdf.Tube(0.02, xyz(0, -0.04, 0.47), xyz(0, 0, 0.55), xyz(0, 0.15, 0.55), xyz(0, 0.16, 0.46)),
		post(0.04, 0.45, 0.55).Move(0, -0.12, 0)).Paint(can)
}

// bag is a filled sack, lying along y with its middle on the origin.
func bag(roll dice, color uint32) sdf.Shape {
	burlap := shaded(fabric(color).Seeded(roll.IntN(40)), func(at material.Point) float64 { return 0.5 + 0.65*vec.Ramp(-0.08, 0.08, at.P.Z) })
	return sdf.Union(sdf.Box(0.2, 0.3, 0.105, 0.1), sdf.Capsule(xyz(0, 0.26, 0), xyz(0.03, 0.35, -0.02), 0.03, 0.045)).
		Paint(burlap).RotX(roll.about(5)).RotZ(roll.about(10))
}

// draped is cloth over a rectangle centred on the origin, at the given height.
func draped(x, y, bottom, top float64, height func(x, y float64) float64) sdf.Shape {
	const thickness, caution = 0.025, 0.55
	return sdf.Custom(vec.Box{Min: xyz(-x, -y, bottom), Max: xyz(x, y, top)}, func(p vec.V) float64 {
		return max((math.Abs(p.Z-height(p.X, p.Y))-thickness)*caution, math.Abs(p.X)-x, math.Abs(p.Y)-y)
	})
}

// patched sews squares of other cloth onto canvas, as seen from above.
func patched(canvas material.Material) material.Material {
	return func(at material.Point) material.Surface {
		u, v := at.P.X*1.7+0.3, at.P.Y*1.4+0.2
		switch luck := noise.Hash(int(math.Floor(u)), int(math.Floor(v)), 4); {
		case luck > 0.24 || vec.Fract(u) > 0.8 || vec.Fract(v) > 0.75:
			return canvas(at)
		case luck > 0.12:
			return fabric(0x6c4c34)(at)
		default:
			return fabric(0x605c4c)(at)
		}
	}
}

func murk() material.Material { return material.Glass(material.RGB(0x24302a)) }

func copper() material.Material {
	return marked(material.Metal(material.RGB(0x9c6038)), 0x486850, 0.7, everywhere).Grimy(0.8)
}
