package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/palette"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// tilled is a low mound of dug earth.
func tilled(radius float64) sdf.Shape {
	return sdf.Ellipsoid(radius, radius, 0.07).Displace(0.025, lumps(11)).Paint(masonry(0x5c4630))
}

// strap is a long leaf that arches out along +x and droops.
func strap(length, droop float64, color vec.V) sdf.Shape {
	const joints = 4
	at := func(t float64) vec.V { return xyz(length*t, 0, length*t*(1.1-droop*t)) }
	parts := make([]sdf.Shape, joints)
	for i := range parts {
		t := float64(i) / joints
		parts[i] = bar(at(t), at(t+1.0/joints), vec.V{Z: 1}, 0.14-0.3*(t-0.25)*(t-0.25), 0.022, translucent(color.Scale(0.8+0.6*t)))
	}
	return sdf.Union(parts...)
}

func maize(look uint64) sdf.Shape {
	roll := newDice(look + 40)
	parts := []sdf.Shape{tilled(0.42)}
	for stalk := range 3 {
		height, bearing := roll.between(1.35, 2.05), roll.about(180)
		plant := []sdf.Shape{sdf.Capsule(vec.V{}, vec.V{Z: height}, 0.034, 0.016).Paint(translucent(material.RGB(0x68743c))), tuft(roll, 6, 0.26, 0xd0b470).Move(0, 0, height),
			sdf.Capsule(xyz(0.04, 0, height*0.5), xyz(0.13, 0, height*0.5+0.22), 0.05, 0.035).RotZ(roll.about(90)).Paint(fabric(0xd0b458))}
		for z := 0.3; z < height-0.15; z += 0.16 {
			color := roll.pick(0x587030, 0x405424, 0x6c8038, 0x4c6028)
			if z < 0.55 {
				color = 0x8c7448
			}
			bearing += roll.between(130, 210)
			plant = append(plant, strap(roll.between(0.32, 0.5), roll.between(0.8, 1.6), material.RGB(color)).RotZ(bearing).Move(0, 0, z))
		}
		parts = append(parts, sdf.Union(plant...).RotY(roll.between(1, 7)).Move(0.18, 0, 0).RotZ(float64(stalk)*120+float64(look)*40))
	}
	return sdf.Union(parts...)
}

func cabbages(look uint64) sdf.Shape {
	roll := newDice(look + 50)
	parts := []sdf.Shape{tilled(0.56)}
	for i := range 3 {
		head := []sdf.Shape{sdf.Sphere(0.125).Move(0, 0, 0.15).Paint(material.Leather(material.RGB(0x9cac6c)))}
		for leaf := range 8 {
			green := material.Leather(material.RGB(roll.pick(0x506c44, 0x607c50, 0x445c3c, 0x7c7c44)))
			head = append(head, sdf.Ellipsoid(0.13, 0.1, 0.025).Paint(green).Move(0.14, 0, 0).RotY(-roll.between(15, 55)).Move(0.03, 0, 0.04).RotZ(float64(leaf)*137.5))
		}
		parts = append(parts, sdf.Union(head...).Scale(roll.between(0.75, 1.1)).At(polar(0.32, float64(i)*120+float64(look)*47, 0.03)))
	}
	return sdf.Union(parts...)
}

// pads is a cactus pad that stands on the origin, with depth generations on its rim.
func pads(roll dice, depth int) sdf.Shape {
	flesh := marked(material.Leather(material.RGB(roll.pick(0x68784c, 0x5c7048, 0x7c8450, 0x847850))), 0xd0c494, 0, func(at material.Point) bool {
		return noise.Cells(at.P.Scale(13)).Near < 0.25
	})
	parts := []sdf.Shape{sdf.Ellipsoid(0.045, 0.15, 0.2).Move(0, 0, 0.18).Paint(flesh)}
	for _, side := range []float64{-1, 1} {
		next := sdf.Ellipsoid(0.035, 0.035, 0.05).Paint(material.Leather(material.RGB(0xa03844)))
		if depth > 0 {
			next = pads(roll, depth-1).Scale(0.9).RotZ(roll.about(50))
		}
		if roll.Float64() < 0.35+0.3*float64(depth) {
			parts = append(parts, next.Move(0, 0, 0.18).RotX(side*roll.between(15, 45)).Move(0, 0, 0.19))
		}
	}
	return sdf.Union(parts...)
}

func pricklyPear(look uint64) sdf.Shape {
	roll := newDice(look + 60)
	parts := []sdf.Shape{gravel(roll, 8, 0.2, 0.45, 0.08)}
	for i := range 4 {
		parts = append(parts, pads(roll, 2-i/2).RotX(roll.about(18)).RotZ(roll.about(55)-20).At(polar(0.2, float64(i)*100+150, 0)))
	}
	return sdf.Union(parts...)
}

func stump(look uint64) sdf.Shape {
	roll := newDice(look + 70)
	height := roll.between(0.35, 0.75)
	wood := []sdf.Shape{post(0.29, 0, 1.2)}
	for bearing := 0.0; bearing < 340; bearing += roll.between(55, 85) {
		wood = append(wood, sdf.Capsule(polar(0.15, bearing, 0.2), polar(roll.between(0.5, 0.68), bearing, -0.02), 0.13, 0.04))
	}
	rings := shaded(material.Leather(material.RGB(0xa88c60)), func(at material.Point) float64 { return 0.8 + 0.3*math.Sin(vec.Hypot(at.P.X, at.P.Y)*60) })
	saw := slab(1, 1, 0, 2, 0).Cut(slab(0.07, 0.16, -1, roll.between(0.08, 0.35), 0).RotX(12).Move(-0.25, 0, 0)).Paint(rings).RotY(roll.between(2, 12)).RotZ(roll.about(70)).Move(0, 0, height)
	furrows := func(p vec.V) float64 { return noise.Value(p.Mul(xyz(14, 14, 1.5))) }
	return sdf.Blend(0.08, wood...).Displace(0.024, furrows).Paint(timber(0x604c38)).Cut(saw)
}

func glowFungus(look uint64) sdf.Shape {
	roll := newDice(look + 80)
	skin := func(at material.Point) material.Surface {
		if noise.Cells(at.World.Scale(11)).Near < 0.36 {
			return material.Surface{Index: palette.Slime.At(at.World.X*3 + at.World.Z*2)}
		}
		return material.Surface{Color: material.RGB(0x4c7050), Glow: material.RGB(0x78c880).Scale(0.08 + 0.6*vec.Ramp(0.9, 0.2, at.N.Z)), Gloss: 0.4}
	}
	parts := []sdf.Shape{gravel(roll, 8, 0.05, 0.4, 0.12)}
	for i := range 7 {
		size, bearing := roll.between(0.8, 1.1)/(1+0.35*float64(i)), float64(i)*137.5+float64(look)*60
		foot, head := polar(0.07*float64(i), bearing, 0), polar(0.1+0.075*float64(i), bearing, 0.75*size)
		parts = append(parts, sdf.Capsule(foot, head, 0.06*size, 0.04*size).Paint(translucent(material.RGB(0xa0b08c))),
			sdf.Ellipsoid(0.26, 0.26, 0.16).Within(slab(1, 1, -0.02, 1, 0)).Paint(skin).Scale(size).RotY(12).RotZ(bearing).At(head))
	}
	return sdf.Union(parts...)
}

func stalagmite(look uint64) sdf.Shape {
	roll := newDice(look + 90)
	var spires []sdf.Shape
	for i := range 4 {
		foot, size := polar(min(float64(i), 1)*0.32, float64(i)*115+float64(look)*50, 0), roll.between(0.7, 1.1)/(1+0.7*float64(i))
		spires = append(spires, sdf.Capsule(foot, foot.Add(roll.offset(0.07)).Add(vec.V{Z: 2.1 * size}), 0.1+0.22*size, 0.035))
	}
	drips := func(p vec.V) float64 { return noise.Fractal(p.Mul(xyz(4, 4, 8)), 2) }
	lime := shaded(masonry(0xb09c7c), func(at material.Point) float64 { return (0.2 + 1.2*drips(at.P)) * (0.8 + 0.3*at.P.Z) })
	return sdf.Union(sdf.Blend(0.12, spires...).Displace(0.04, drips).Paint(lime), gravel(roll, 9, 0.4, 0.6, 0.09))
}

func rocks(look uint64) sdf.Shape {
	roll := newDice(look + 100)
	parts := []sdf.Shape{gravel(roll, 14, 0.3, 0.7, 0.08)}
	for i := range 3 + int(look%3) {
		size := roll.between(0.42, 0.52) / (1 + 0.28*float64(i))
		parts = append(parts, stone(roll, size, 26).Displace(0.015, lumps(8)).Paint(material.Concrete(material.RGB(roll.pick(0xa89070, 0x988468, 0xa88460))).Grimy(0.3).Seeded(i)).
			At(polar(0.16+0.24*min(float64(i), 1), float64(i)*110+float64(look)*70, size*0.45)))
	}
	return sdf.Union(parts...)
}

func cattleSkull(look uint64) sdf.Shape {
	roll := newDice(look + 110)
	horn := sdf.Union(sdf.Capsule(xyz(-0.14, 0.12, 0.2), xyz(-0.16, 0.36, 0.22), 0.05, 0.04), sdf.Capsule(xyz(-0.16, 0.36, 0.22), xyz(-0.06, 0.5, 0.4), 0.04, 0.014))
	skull := sdf.Blend(0.06, sdf.Box(0.13, 0.16, 0.1, 0.07).Move(-0.06, 0, 0.16), sdf.Capsule(xyz(0, 0, 0.14), xyz(0.36, 0, 0.05), 0.11, 0.06)).
		Cut(sdf.Union(sdf.Sphere(0.062).Move(0.05, 0.11, 0.22).MirrorY(), sdf.Ellipsoid(0.08, 0.03, 0.05).Move(0.36, 0, 0.1)).Paint(soot()))
	parts := []sdf.Shape{sdf.Union(skull, horn.MirrorY()).RotZ(float64(look)*25 - 85)}
	for i := range look % 4 {
		parts = append(parts, sdf.Tube(0.022, sag(xyz(0, -0.2, 0), xyz(0, 0.2, 0), -0.16)...).RotY(roll.between(20, 70)).RotZ(roll.about(15)+60).Move(-0.3-0.06*float64(i), 0.35+0.12*float64(i), 0.02))
	}
	return sdf.Union(parts...).Paint(material.Leather(material.RGB(0xd0c4a4)).Grimy(0.25))
}
