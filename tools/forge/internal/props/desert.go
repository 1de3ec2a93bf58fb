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
	for _, heading := range []vec.V{xyz(-0.35, -0.7, 0.7), xyz(0.35, 0.6, 0.8), xyz(-0.1, 0, 1)} {
		wood, _ := tree.limb(crotch, heading, 1.65, 0.145, 3)
		crown = append(crown, wood...)
	}
	furrows := func(p vec.V) float64 { return noise.Value(vec.RotZ(p.Z * 50).Apply(p).Mul(xyz(14, 14, 1.5))) }
	bark := shaded(timber(0x857460), func(at material.Point) float64 { return 0.35 + 1.1*furrows(at.P) })
	hollow := sdf.Ellipsoid(0.12, 0.07, 0.17).Move(0.24, 0.02, 0.72).Paint(soot())
	return sdf.Union(sdf.Blend(0.08, trunk...).Displace(0.024, furrows).Cut(hollow), sdf.Union(crown...)).Paint(bark)
}

// cactusStem is a pleated column on the z axis, scarred and corky toward its foot.
func cactusStem(radius, bottom, top float64) sdf.Shape {
	ribs := math.Round(radius * 52)
	pleat := func(p vec.V) float64 { return 0.5 + 0.5*math.Cos(ribs*math.Atan2(p.Y, p.X)) }
	flesh := func(at material.Point) material.Surface {
		ridge, scar := pleat(at.P), noise.Fractal(at.World.Scale(4), 3)+0.3*vec.Ramp(0.8, 0, at.World.Z)
		color := material.RGB(0x2c3a22).Mix(material.RGB(0x6c7c48), ridge).Mix(material.RGB(0x6a5438).Scale(0.4+ridge), vec.Ramp(0.58, 0.7, scar))
		if ridge > 0.75 && noise.Value(at.P.Scale(34)) > 0.64 {
			color = material.RGB(0xc4b888)
		}
		return material.Surface{Color: color, Gloss: 0.12}
	}
	return sdf.Capsule(vec.V{Z: bottom}, vec.V{Z: top}, radius*0.88, radius).Displace(0.013, pleat).Displace(0.02, lumps(3)).Paint(flesh)
}

func cactus() sdf.Shape {
	arm := func(bearing, fork, height float64) sdf.Shape {
		return sdf.Blend(0.04,
			cactusStem(0.115, 0, 0.36).RotY(80).Move(0.05, 0, fork),
			cactusStem(0.12, 0, 0.18).RotY(38).Move(0.41, 0, fork+0.06),
			cactusStem(0.135, 0, height).RotY(2).Move(0.52, 0, fork+0.22),
		).RotZ(bearing)
	}
	nest := sdf.Ellipsoid(0.08, 0.05, 0.07).At(polar(0.2, -20, 2.05)).Paint(soot())
	plant := sdf.Union(cactusStem(0.2, 0, 2.55).Cut(nest), arm(50, 1.25, 0.7), arm(-110, 0.9, 0.55))
	return sdf.Union(plant.RotX(2), cactusStem(0.11, 0, 0.17).Move(0.26, 0.2, 0), gravel(newDice(14), 10, 0.2, 0.45, 0.09))
}

func scrub() sdf.Shape {
	bush := growth{roll: newDice(6), wander: 0.3, spread: 0.7, thinnest: 0.011}
	var twigs, leaves []sdf.Shape
	for bearing := 0.0; bearing < 360; bearing += 45 {
		wood, tips := bush.limb(polar(0.04, bearing, 0), polar(bush.roll.between(0.4, 1.5), bearing, 0.8), 0.42, 0.028, 2)
		twigs = append(twigs, wood...)
		if bearing == 45 || bearing == 270 {
			continue // dead wood
		}
		for _, tip := range tips {
			for range 4 {
				leaf := material.Plain(material.RGB(bush.roll.pick(0x7c8058, 0x62683f, 0x969468, 0x84764a)), 0)
				leaves = append(leaves, sdf.Sphere(bush.roll.between(0.016, 0.03)).At(tip.Add(bush.roll.offset(0.07))).Paint(leaf))
			}
		}
	}
	return sdf.Union(sdf.Union(twigs...).Paint(timber(0x54442f)), sdf.Union(leaves...))
}

// tuft is a clump of blades that bow outward and downwind, dark at the root.
func tuft(roll dice, count int, height float64, color uint32) sdf.Shape {
	blades := make([]sdf.Shape, count)
	for i := range blades {
		bearing, length, tone := roll.about(180), height*roll.between(0.5, 1), roll.between(0.7, 1.5)
		root, lean := polar(roll.between(0, 0.08), bearing, 0), polar(roll.between(0.1, 0.85), bearing, 0).Add(vec.V{Y: 0.15})
		middle, tip := root.Along(lean.Add(vec.V{Z: 1.7}), length*0.36), root.Along(lean.Add(vec.V{Z: 0.95}), length)
		blades[i] = sdf.Union(sdf.Capsule(root, middle, 0.014, 0.012), sdf.Capsule(middle, tip, 0.012, 0.007)).
			Paint(func(at material.Point) material.Surface {
				straw := material.RGB(color).Scale(tone * (0.3 + 0.9*vec.Ramp(0, height*0.7, at.P.Z)))
				return material.Surface{Color: straw, Glow: straw.Scale(0.2)} // thin blades let light through
			})
	}
	return sdf.Union(blades...)
}

func dryGrass() sdf.Shape {
	roll := newDice(12)
	return sdf.Union(tuft(roll, 34, 0.62, 0xb09858), tuft(roll, 18, 0.4, 0x98844c).Move(0.2, 0.32, 0), tuft(roll, 12, 0.3, 0xa89460).Move(0.12, -0.34, 0))
}

func boulder() sdf.Shape {
	roll := newDice(33)
	beds := func(p vec.V) float64 {
		return noise.Fractal(xyz(p.X*1.2, p.Y*1.2, (p.Z+0.2*p.Y)*8), 3)
	}
	sandstone := shaded(masonry(0xa08260), func(at material.Point) float64 { return 0.3 + 1.4*beds(at.P) })
	sandstone = marked(sandstone, 0x8c8c64, 0.85, func(at material.Point) bool { return at.N.Z > 0.2 })
	split := sdf.Box(1.2, 0.022, 1.2, 0).RotX(12).RotZ(-18).Move(0, 0.22, 0.5).Warp(0.1, func(p vec.V) vec.V {
		return p.Add(vec.V{Y: 0.18 * (noise.Value(p.Scale(3)) - 0.5)})
	})
	mass := sdf.Union(
		stone(roll, 1, 22).Move(-0.05, 0, 0.42).Cut(split),
		stone(roll, 0.44, 14).Move(0.45, -0.55, 0.12), stone(roll, 0.3, 12).Move(0.66, 0.5, 0.08),
	)
	return sdf.Union(mass.Displace(0.04, beds).Paint(sandstone), gravel(roll, 22, 0.75, 1, 0.1))
}

func rubble() sdf.Shape {
	const radius, height = 0.9, 0.52
	roll := newDice(17)
	parts := []sdf.Shape{
		sdf.Lathe(sdf.Outline{{0, -0.1}, {radius, -0.1}, {radius * 0.9, 0}, {0.15, height - 0.06}, {0, height - 0.06}}, 0).
			Displace(0.04, lumps(7)).Paint(masonry(0x6c5c4a)),
		board(xyz(0.2, 0.1, 0.3), xyz(-0.05, 0.8, 0.82), vec.V{X: 1}, 0.13, 0.07, 0x5c4834),
		sdf.Tube(0.018, xyz(0, -0.2, 0.3), xyz(0.02, -0.36, 0.8), xyz(0.14, -0.55, 0.9)).Paint(rust()),
		gravel(roll, 30, 0.7, 1.02, 0.07),
	}
	for range 85 {
		out, bearing := radius*math.Sqrt(roll.Float64()), roll.about(180)
		loose := brick(roll, roll.between(0.15, 0.32)).RotX(roll.about(30)).RotZ(roll.about(180)).RotY(roll.between(5, 35))
		parts = append(parts, loose.Move(out, 0, height*(1-out/radius)+0.04).RotZ(bearing))
	}
	// A piece of the wall has come down whole.
	courses := []sdf.Shape{sdf.Box(0.3, 0.062, 0.2, 0).Move(0.2, 0, 0.16).Paint(masonry(0x9c907a))}
	for course := range 4 {
		for i := range 3 - course/2 {
			courses = append(courses, brick(roll, 0.27).Move(0.3*float64(i)-0.15*float64(1-course%2), 0, 0.12*float64(course)))
		}
	}
	return sdf.Union(append(parts, sdf.Union(courses...).RotY(-14).RotX(-28).RotZ(70).Move(-0.2, -0.3, 0.38))...)
}
