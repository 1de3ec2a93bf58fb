package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// growth says how a woody plant forks.
type growth struct {
	roll     dice
	wander   float64 // how crooked each length is
	spread   float64 // how far a fork turns from its parent
	thinnest float64
}

// limb returns a crooked branch with depth generations of forks, and their tips.
func (g growth) limb(from, heading vec.V, length, radius float64, depth int) (wood []sdf.Shape, tips []vec.V) {
	const joints = 3
	for joint := range joints {
		heading = heading.Add(g.roll.offset(g.wander)).Add(vec.V{Z: 0.08}).Unit()
		to, thinner := from.Along(heading, length/joints), max(radius*0.84, g.thinnest)
		wood = append(wood, sdf.Capsule(from, to, radius, thinner))
		from, radius = to, thinner
		if depth > 0 && joint > 0 {
			aside := heading.Cross(g.roll.offset(1)).Unit()
			forks, ends := g.limb(from, heading.Along(aside, g.spread), length*g.roll.between(0.5, 0.72), radius*0.85, depth-1)
			wood, tips = append(wood, forks...), append(tips, ends...)
			heading = heading.Along(aside, -g.spread/3)
		}
	}
	return wood, append(tips, from)
}

func deadTree() sdf.Shape {
	tree := growth{roll: newDice(21), wander: 0.38, spread: 0.85, thinnest: 0.016}
	knee, crotch := xyz(0.04, 0.12, 0.75), xyz(-0.04, -0.06, 1.5)
	trunk := []sdf.Shape{
		sdf.Capsule(vec.V{}, knee, 0.27, 0.2), sdf.Capsule(knee, crotch, 0.2, 0.19),
		sdf.Capsule(knee, xyz(0.25, 0.5, 1.15), 0.1, 0.06),
	}
	for bearing := -150.0; bearing < 180; bearing += 68 {
		root := polar(0.34, bearing, 0.03)
		trunk = append(trunk, sdf.Capsule(xyz(0, 0, 0.3), root, 0.12, 0.08), sdf.Capsule(root, polar(0.66, bearing+tree.roll.about(25), -0.02), 0.08, 0.03))
	}
	var crown []sdf.Shape
	for _, heading := range []vec.V{xyz(-0.35, -0.7, 0.7), xyz(0.35, 0.6, 0.8), xyz(-0.25, 0.1, 1), xyz(0.5, -0.15, 0.8)} {
		wood, _ := tree.limb(crotch, heading, 1.65, 0.145, 3)
		crown = append(crown, wood...)
	}
	furrows := func(p vec.V) float64 { return noise.Value(vec.RotZ(p.Z * 50).Apply(p).Mul(xyz(14, 14, 1.5))) }
	bark := shaded(material.Leather(material.RGB(0x5c4630)), func(at material.Point) float64 { return 0.15 + 1.4*furrows(at.P) }).
		Under(timber(0xa8967a), func(at material.Point) float64 { // bleached where the bark has dropped off
			return vec.Ramp(0.56, 0.6, noise.Fractal(at.P.Mul(xyz(3.5, 3.5, 1.1)), 3)+0.018*at.P.Z)
		})
	hollow := sdf.Ellipsoid(0.12, 0.07, 0.17).Move(0.24, 0.02, 0.72).Paint(soot())
	return sdf.Union(sdf.Blend(0.08, trunk...).Displace(0.024, furrows).Cut(hollow), sdf.Union(crown...)).Paint(bark)
}

// cactusStem is a pleated column on the z axis, scarred and corky toward its foot.
func cactusStem(radius, bottom, top float64) sdf.Shape {
	ribs := math.Round(radius * 52)
	pleat := func(p vec.V) float64 { return 0.5 + 0.5*math.Cos(ribs*math.Atan2(p.Y, p.X)) }
	flesh := func(at material.Point) material.Surface {
		ridge, scar := pleat(at.P), noise.Fractal(at.World.Scale(4), 3)+0.3*vec.Ramp(0.8, 0, at.World.Z)
		color := material.RGB(0x303824).Mix(material.RGB(0x787e50), ridge).Mix(material.RGB(0x6a5438).Scale(0.4+ridge), vec.Ramp(0.58, 0.7, scar))
		if ridge > 0.75 && noise.Value(at.P.Scale(34)) > 0.64 {
			color = material.RGB(0xc4b888)
		}
		return material.Surface{Color: color, Gloss: 0.12}
	}
	return sdf.Capsule(vec.V{Z: bottom}, vec.V{Z: top}, radius*0.88, radius).Displace(0.013, pleat).Displace(0.02, lumps(3)).Paint(flesh)
}

func cactus(look uint64) sdf.Shape {
	roll := newDice(14 + look)
	top := 2.55 - 0.27*float64(look*5%6)
	arm := func(bearing, fork, height float64) sdf.Shape {
		return sdf.Blend(0.04,
			cactusStem(0.115, 0, 0.36).RotY(80).Move(0.05, 0, fork),
			cactusStem(0.12, 0, 0.18).RotY(38).Move(0.41, 0, fork+0.06),
			cactusStem(0.135, 0, height).RotY(2).Move(0.52, 0, fork+0.22),
		).RotZ(bearing)
	}
	nest := sdf.Ellipsoid(0.08, 0.05, 0.07).At(polar(0.2, -20, top-0.5)).Paint(soot())
	plant := cactusStem(0.2, 0, top).Cut(nest)
	for i := range []int{2, 1, 2, 1, 3, 3}[look] {
		bearing := []float64{60, -120, -10}[i] + 180*float64(look/2%2) + roll.about(30)
		plant = sdf.Union(plant, arm(bearing, top*roll.between(0.3, 0.55), top*roll.between(0.12, 0.3)))
	}
	return sdf.Union(plant.RotX(roll.about(4)), cactusStem(0.11, 0, 0.17).At(polar(0.33, roll.about(120), 0)), gravel(roll, 10, 0.2, 0.45, 0.09))
}

func scrub(look uint64) sdf.Shape {
	bush := growth{roll: newDice(6 + look), wander: 0.3, spread: 0.7, thinnest: 0.011}
	var twigs, leaves []sdf.Shape
	for stem := range 12 - look*5%7 {
		bearing := float64(stem+look) * 137.5
		wood, tips := bush.limb(polar(0.05, bearing, 0), polar(0.2+0.17*float64(stem), bearing, 0.8), bush.roll.between(0.38, 0.52), 0.026, 2)
		twigs = append(twigs, wood...)
		if stem%4 == 1 || look == 4 {
			continue // dead wood
		}
		for _, tip := range tips {
			color := material.RGB(bush.roll.pick(0x8c8c68, 0x767850, 0xa09c78, 0x8c7c54)).Scale(0.55 + 0.8*tip.Z)
			for range 7 {
				leaves = append(leaves, sdf.Sphere(bush.roll.between(0.016, 0.028)).At(tip.Add(bush.roll.offset(0.075))).Paint(translucent(color)))
			}
		}
	}
	return sdf.Union(sdf.Union(twigs...).Paint(timber(0x6c583c)), sdf.Union(leaves...))
}

// translucent is for leaves and blades, which let light through to their shaded side.
func translucent(color vec.V) material.Material {
	return func(material.Point) material.Surface { return material.Surface{Color: color, Glow: color.Scale(0.18)} }
}

// tuft is a clump of blades that bow outward and downwind, dark at the root.
func tuft(roll dice, count int, height float64, color uint32) sdf.Shape {
	blades := make([]sdf.Shape, count)
	for i := range blades {
		bearing, length, tone := roll.about(180), height*roll.between(0.5, 1), roll.between(0.45, 1.4)
		root, lean := polar(roll.between(0, 0.08), bearing, 0), polar(roll.between(0.1, 0.85), bearing, 0).Add(vec.V{Y: 0.15})
		middle, tip := root.Along(lean.Add(vec.V{Z: 1.7}), length*0.36), root.Along(lean.Add(vec.V{Z: 0.95}), length)
		blades[i] = sdf.Union(sdf.Capsule(root, middle, 0.014, 0.012), sdf.Capsule(middle, tip, 0.012, 0.007)).
			Paint(func(at material.Point) material.Surface {
				return translucent(material.RGB(color).Scale(tone * (0.2 + vec.Ramp(0, height*0.7, at.P.Z))))(at)
			})
	}
	return sdf.Union(blades...)
}

func dryGrass(look uint64) sdf.Shape {
	roll := newDice(12 + look)
	clumps := []sdf.Shape{tuft(roll, 22+roll.IntN(20), roll.between(0.45, 0.8), roll.pick(0xac9460, 0x9c9058, 0xa08454))}
	for range (look + 2) % 4 {
		clumps = append(clumps, tuft(roll, 16, roll.between(0.3, 0.5), roll.pick(0x94804c, 0xa49064)).At(polar(roll.between(0.3, 0.55), roll.about(180), 0)))
	}
	return sdf.Union(clumps...)
}

func boulder(look uint64) sdf.Shape {
	roll := newDice(33 + look)
	beds := func(p vec.V) float64 {
		return noise.Fractal(xyz(p.X*1.2, p.Y*1.2, (p.Z+0.2*p.Y)*8), 3)
	}
	sandstone := shaded(masonry(0x9c8060), func(at material.Point) float64 { return 0.3 + 1.4*beds(at.P) })
	sandstone = shaded(sandstone, func(at material.Point) float64 {
		varnish := vec.Ramp(0.45, 0.75, noise.Fractal(at.P.Mul(xyz(6, 6, 0.8)), 2)) * vec.Ramp(0.85, 0.4, at.N.Z)
		return (1 - 0.55*varnish) * (0.7 + 0.55*vec.Ramp(0.3, 0.9, at.N.Z))
	})
	split := sdf.Box(1.2, 0.022, 1.2, 0).RotX(12).RotZ(-18).Move(0, 0.22, 0.5).Warp(0.1, func(p vec.V) vec.V {
		return p.Add(vec.V{Y: 0.18 * (noise.Value(p.Scale(3)) - 0.5)})
	})
	mass := sdf.Union(
		sdf.Blend(0.05, stone(roll, 1, 34).Grow(0.04).Move(-0.08, 0.08, 0.4), stone(roll, 0.72, 20).Move(0.1, -0.3, 0.22)).
			Displace(0.06, lumps(2.6)).Cut(split),
		stone(roll, 0.44, 14).Move(0.45, -0.55, 0.12), stone(roll, 0.3, 12).Move(0.66, 0.5, 0.08),
	)
	return sdf.Union(mass.RotZ(-50*float64(look)).Move(0, 0, -0.1*float64(look%3)).Displace(0.04, beds).Paint(sandstone), gravel(roll, 22, 0.75, 1, 0.1))
}

func rubble() sdf.Shape {
	const radius, height, size = 0.9, 0.42, 1.25
	roll := newDice(17)
	parts := []sdf.Shape{
		sdf.Lathe(sdf.Outline{{0, -0.1}, {radius, -0.1}, {radius, 0}, {0.15, height}, {0, height}}, 0).
			Displace(0.04, lumps(7)).Paint(masonry(0x84745c)),
		board(xyz(0.25, 0.2, 0.25), xyz(0.15, 0.9, 0.75), vec.V{X: 1}, 0.13, 0.07, 0x5c4834),
		sdf.Tube(0.018, xyz(0, -0.4, 0.2), xyz(0.02, -0.56, 0.7), xyz(0.14, -0.75, 0.8)).Paint(rust()),
		gravel(roll, 36, 0.7, 1.02, 0.08),
	}
	// A sunflower spiral keeps the bricks apart, so that each can be made out.
	const bricks, goldenAngle = 34, 137.5
	for i := range bricks {
		out := radius * math.Sqrt((float64(i)+0.5)/bricks)
		loose := brick(roll, roll.between(0.16, 0.3)).Scale(size).RotX(roll.about(20)).RotZ(roll.about(180)).RotY(roll.between(5, 30))
		if i%7 == 3 {
			loose = stone(roll, 0.19, 10).Paint(masonry(0xa89c84).Seeded(i))
		}
		parts = append(parts, loose.Move(out, 0, height*(1-out/radius)+0.08).RotZ(float64(i)*goldenAngle))
	}
	// A piece of the wall has come down whole.
	var courses []sdf.Shape
	for course, count := range []int{3, 3, 2, 2, 1} {
		mortar := sdf.Box(0.15, 0.066, 0.062, 0).Move(0, 0, -0.012).Paint(masonry(0xa09480))
		for i := range count {
			courses = append(courses, sdf.Union(brick(roll, 0.265), mortar).Move(0.3*float64(i)-0.15*float64(1-course%2), 0, 0.13*float64(course)))
		}
	}
	return sdf.Union(append(parts, sdf.Union(courses...).Scale(size).RotY(10).RotX(-20).RotZ(50).Move(-0.3, -0.1, 0.42))...)
}
