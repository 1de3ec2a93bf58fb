package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func limestone() material.Material { return masonry(0xaca48c) }

// bronze is green with age, and brown where the weather rubs it.
func bronze() material.Material {
	return material.Metal(material.RGB(0x6c5834)).Under(material.Plain(material.RGB(0x5c8c78), 0.2).Grimy(0.5), func(at material.Point) float64 {
		return 0.9 * vec.Ramp(0.32, 0.55, noise.Fractal(at.P.Mul(xyz(8, 8, 2.5)), 3)+0.1*at.N.Z)
	})
}

func fountain() sdf.Shape {
	const reach = 1.42
	roll := newDice(3)
	side := sdf.Union(slab(0.1, 0.58, 0, 0.5, 0.01).Cut(slab(0.03, 0.42, 0.2, 0.38, 0).Move(0.1, 0, 0).Paint(dimmed(limestone(), 0.55))),
		slab(0.16, 0.62, 0.48, 0.6, 0.03), slab(0.17, 0.65, 0, 0.12, 0.02)).Move(reach-0.08, 0, 0)
	tiles := shaded(marked(masonry(0x54888c), 0x7c6848, 0.45, everywhere), func(at material.Point) float64 {
		return 0.5 + 0.5*vec.Ramp(0.05, 0.25, min(vec.Fract(at.P.X*4), vec.Fract(at.P.Y*4)))
	})
	bowl := func(radius, z float64) sdf.Shape {
		gadroons := shaded(streaked(limestone(), 0), func(at material.Point) float64 {
			return 1 + 0.3*math.Sin(16*math.Atan2(at.P.Y, at.P.X))*vec.Ramp(-0.02, -0.06, at.P.Z)
		})
		dish := sdf.Ellipsoid(radius, radius, radius*0.42).Cut(slab(1, 1, 0, 1, 0), sdf.Ellipsoid(radius-0.07, radius-0.07, radius*0.2).Paint(masonry(0x5c5038)))
		return sdf.Union(dish, sdf.Torus(radius-0.02, 0.045)).Paint(gadroons).Move(0, 0, z)
	}
	stem := sdf.Lathe(sdf.Outline{{0, 0}, {0.4, 0}, {0.38, 0.35}, {0.16, 0.48}, {0.24, 0.75}, {0.12, 1.15}, {0.09, 1.6}, {0.14, 1.75}, {0.06, 2.05}, {0, 2.05}}, 0.015)
	return sdf.Union(
		ring(side, 8).Cut(stone(roll, 0.42, 9).At(polar(reach, -62, 0.66))).Paint(streaked(limestone(), 0.5)), post(reach-0.08, 0, 0.14).Paint(tiles),
		stem.Paint(streaked(limestone(), 1.2)), bowl(0.74, 1.38).Cut(stone(roll, 0.22, 8).At(polar(0.74, 20, 1.42)).Paint(limestone())), bowl(0.38, 2.1),
		sdf.Union(post(0.04, 2, 2.55), sdf.Ellipsoid(0.11, 0.11, 0.14).Move(0, 0, 2.36), ring(sdf.Tube(0.025, xyz(0, 0, 2.4), xyz(0.17, 0, 2.52), xyz(0.25, 0, 2.43)), 4)).Paint(bronze()),
		gravel(roll, 14, 0.55, 1.1, 0.12).Move(0, 0, 0.14), gravel(roll, 5, 0, 0.25, 0.15).At(polar(1.65, -62, 0)),
		tuft(roll, 16, 0.55, 0x9c8850).Move(0.3, 0.8, 0.14), tuft(roll, 12, 0.35, 0x9c8850).At(polar(1.56, 22, 0)), bottle(0x34582c).RotX(90).Move(0.2, -0.6, 0.2))
}

// worthy is a stout man in a frock coat, with a tap key held like a staff.
func worthy() sdf.Shape {
	coat := sdf.Blend(0.07, sdf.Ellipsoid(0.26, 0.29, 0.36).Move(0.03, 0, 1.25), sdf.Capsule(xyz(0, -0.22, 1.6), xyz(0, 0.22, 1.6), 0.13, 0.13),
		sdf.Lathe(sdf.Outline{{0, 0.6}, {0.32, 0.6}, {0.24, 1.2}, {0, 1.2}}, 0.01).Cut(sdf.Box(0.2, 0.2, 0.6, 0).RotZ(45).RotY(14).Move(0.36, 0, 0.6)))
	head := sdf.Union(sdf.Ellipsoid(0.135, 0.125, 0.16), sdf.Sphere(0.04).Move(0.14, 0, 0), sdf.Ellipsoid(0.08, 0.11, 0.12).Move(0.09, 0, -0.14).Paint(dimmed(bronze(), 0.6)),
		post(0.21, 0.09, 0.12), post(0.13, 0.1, 0.38))
	key := sdf.Union(sdf.Tube(0.035, vec.V{}, vec.V{Z: 2.1}), sdf.Tube(0.04, xyz(0, -0.24, 2.1), xyz(0, 0.24, 2.1)), slab(0.07, 0.07, 0, 0.24, 0.01))
	return sdf.Union(coat, head.RotY(-8).Move(0.02, 0, 1.9),
		sdf.Capsule(xyz(0.16, -0.15, 0.08), xyz(0.05, -0.1, 1), 0.08, 0.12), sdf.Capsule(xyz(-0.04, 0.14, 0.08), xyz(0, 0.1, 1), 0.08, 0.12),
		sdf.Ellipsoid(0.17, 0.08, 0.07).Move(0.22, -0.16, 0.05), sdf.Ellipsoid(0.17, 0.08, 0.07).Move(0.03, 0.15, 0.05),
		sdf.Tube(0.08, xyz(0, -0.27, 1.58), xyz(-0.06, -0.52, 1.28), xyz(0.1, -0.28, 1.1)), sdf.Tube(0.08, xyz(0, 0.27, 1.58), xyz(0.08, 0.44, 1.34), xyz(0.22, 0.58, 1.52)),
		sdf.Sphere(0.03).Move(0.29, 0, 1.12).Repeat(3, xyz(-0.008, 0, 0.14)).Paint(brass()),
		key.RotX(-7).Move(0.24, 0.42, 0).Paint(brass().Grimy(0.6))).Paint(bronze())
}

func statue() sdf.Shape {
	const top = 1.25
	dressed := streaked(marked(limestone(), 0x6c907c, 0.75, func(at material.Point) bool { return at.P.Z > 0.8 }), top)
	plaque := marked(dimmed(bronze(), 0.4), 0xc8a858, 0.1, func(at material.Point) bool {
		return near(at.P.Y, 0, 0.25) && near(at.P.Z, 0.72, 0.14) && writing(at.P.Y, at.P.Z, 0.1)
	})
	return sdf.Union(
		sdf.Union(slab(0.72, 0.72, 0, 0.22, 0.02), slab(0.6, 0.6, 0.2, 0.36, 0.04), slab(0.5, 0.5, 0.3, top, 0.01), slab(0.6, 0.6, top-0.14, top, 0.03)).
			Cut(stone(newDice(5), 0.2, 8).Move(0.72, -0.7, 0.24)).Paint(dressed),
		slab(0.02, 0.32, 0.52, 0.92, 0.005).Move(0.51, 0, 0).Paint(plaque), worthy().Move(0, -0.04, top), tuft(newDice(4), 12, 0.3, 0x9c8850).Move(0.7, 0.4, 0))
}

// fluted is a column's shaft, built of drums.
func fluted(bottom, top float64) sdf.Shape {
	return post(0.33, bottom, top).Paint(func(at material.Point) material.Surface {
		s, flute := limestone()(at), math.Sin(12*math.Atan2(at.P.Y, at.P.X))
		s.Color = s.Color.Scale((0.88 + 0.26*flute) * (0.5 + 0.5*vec.Ramp(0.01, 0.05, vec.Fract(at.P.Z*1.3))))
		s.Height += 0.012 * flute
		return s
	})
}

func pillarBase() sdf.Shape {
	return sdf.Union(slab(0.46, 0.46, 0, 0.2, 0.02), sdf.Torus(0.37, 0.075).Move(0, 0, 0.27), sdf.Torus(0.33, 0.045).Move(0, 0, 0.39)).Paint(limestone())
}

// pillar is as high as a wall.
func pillar() sdf.Shape {
	capital := sdf.Union(sdf.Torus(0.33, 0.04).Move(0, 0, 2.86), sdf.Ellipsoid(0.45, 0.45, 0.16).Move(0, 0, 3.12), slab(0.46, 0.46, 3.14, 3.32, 0.02)).Paint(limestone())
	chips := sdf.Union(stone(newDice(2), 0.17, 8).At(polar(0.39, -50, 1.5)), stone(newDice(3), 0.2, 8).Move(0.46, -0.46, 3.3)).Paint(masonry(0x8c8068))
	return sdf.Union(pillarBase(), fluted(0.2, 3.1), capital).Cut(chips)
}

// crumbling shows a pillar whole in directions 0 to 2, and snapped off in 3 to 5.
func crumbling(whole sdf.Shape) sprite.Sprite {
	fracture := slab(1, 1, 0, 2, 0).Displace(0.06, lumps(6)).RotY(28).Move(0, 0, 1.45).Paint(masonry(0xb8ac90))
	snapped := sdf.Union(pillarBase(), fluted(0.2, 1.9).Cut(fracture), gravel(newDice(9), 16, 0.5, 0.8, 0.13),
		stone(newDice(6), 0.24, 9).Move(0.25, 0.62, 0.1).Paint(limestone()))
	return twoWays(standing(whole), standing(snapped))
}
