package title

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func waterTower() sdf.Shape {
	const deck, levels = 12.0, 3
	corner := func(side, level int) vec.V {
		t := float64(level) / levels
		return vec.RotZ(float64(side)*90 + 25).Apply(vec.New(vec.Mix(3.7, 2.4, t), 0, deck*t))
	}
	frame := []sdf.Shape{
		sdf.Rod(vec.V{}, vec.V{Z: deck}, 0.22), sdf.Cylinder(3.45, 0.07, 0).Move(0, 0, deck),
		sdf.Torus(3.4, 0.045).Move(0, 0, deck+1),
		sdf.Tube(0.04, vec.New(-3.5, 0, 3), vec.New(-3.5, 0, deck+1)).Repeat(2, vec.V{X: -0.45}),
		sdf.Tube(0.035, vec.New(-3.5, 0, 3.3), vec.New(-3.95, 0, 3.3)).Repeat(22, vec.V{Z: 0.42}),
	}
	for side := range 4 {
		frame = append(frame, sdf.Tube(0.15, corner(side, 0), corner(side, levels)))
		for level := range levels {
			frame = append(frame, sdf.Tube(0.075, corner(side, level+1), corner(side+1, level+1)),
				sdf.Tube(0.04, corner(side, level), corner(side+1, level+1)), sdf.Tube(0.04, corner(side+1, level), corner(side, level+1)))
		}
	}
	for post := range 14 {
		frame = append(frame, sdf.Tube(0.04, vec.New(3.4, 0, deck), vec.New(3.4, 0, deck+1)).RotZ(float64(post)*360/14))
	}
	gash := sdf.Extrude(sdf.Outline{{1.3, 17.2}, {1.1, 16}, {1.7, 15.7}, {1.6, 14.9}, {2.2, 15.2}, {2.9, 14.5}, {3.6, 16.6}}, 4, 0).RotZ(-12)
	tank := sdf.Union(
		sdf.Cylinder(2.7, 2, 0.05).Move(0, 0, deck+2), sdf.Ellipsoid(2.6, 2.6, 1.5).Move(0, 0, deck),
		sdf.Lathe(sdf.Outline{{-0.1, 16}, {3.05, 15.9}, {-0.1, 17.7}}, 0.03), sdf.Sphere(0.22).Move(0, 0, 17.9),
	).Cut(gash).Paint(material.RustedPaint(material.RGB(0x94907c), 0.75).Scaled(2.6))
	hoops := sdf.Torus(2.72, 0.06).Move(0, 0, deck+1.5).Repeat(3, vec.V{Z: 1.15})
	return sdf.Union(sdf.Union(frame...), tank, hoops).Paint(material.Rust().Scaled(3)).RotY(2)
}

// powerLine is a row of leaning poles, with the wires that still hang between them.
func powerLine() []sdf.Shape {
	var parts []sdf.Shape
	var before [3]vec.V
	for i := range 9 {
		lean := vec.RotY(13 * (noise.Hash(i, 4, 0) - 0.4))
		foot := vec.New(-4.1, 1+21*float64(i), 0)
		pole := sdf.Union(timber(0.12, vec.V{}, vec.V{Z: 8}), timber(0.06, vec.New(-1.2, 0, 7.3), vec.New(1.2, 0, 7.3)),
			timber(0.055, vec.New(-0.85, 0, 6.6), vec.New(0.85, 0, 6.35)), timber(0.025, vec.New(-0.7, 0, 7.3), vec.V{Z: 6.7}, vec.New(0.7, 0, 7.3)))
		for strand, x := range [...]float64{-1.05, 0.45, 1.05} {
			pole = sdf.Union(pole, timber(0.05, vec.New(x, 0, 7.4), vec.New(x, 0, 7.52)))
			end := lean.Apply(vec.New(x, 0, 7.52)).Add(foot)
			if i > 0 {
				parts = append(parts, wire(before[strand], end, 0.7+1.3*noise.Hash(i, strand, 1))...)
			}
			before[strand] = end
		}
		parts = append(parts, pole.Place(lean, foot))
	}
	return parts
}

func wire(from, to vec.V, sag float64) []sdf.Shape {
	const pieces = 14
	point := func(i int) vec.V {
		t := float64(i) / pieces
		return from.Mix(to, t).Sub(vec.V{Z: 4 * sag * t * (1 - t)})
	}
	parts := make([]sdf.Shape, pieces)
	for i := range parts {
		parts[i] = sdf.Tube(0.011, point(i), point(i+1)).Paint(material.Plain(vec.All(0.02), 0))
	}
	return parts
}

// wreck is a gutted sedan, nose toward -x.
func wreck(paint uint32) sdf.Shape {
	across := func(halfDepth, round float64, outline sdf.Outline) sdf.Shape {
		return sdf.Extrude(outline, halfDepth, round)
	}
	cabin := across(0.58, 0.16, sdf.Outline{{-0.75, 0.75}, {-0.3, 1.24}, {0.75, 1.24}, {1.4, 0.75}}).Shell(0.025).Cut(
		across(1, 0.05, sdf.Outline{{-0.6, 0.93}, {-0.27, 1.24}, {0.17, 1.24}, {0.17, 0.93}}),
		across(1, 0.05, sdf.Outline{{0.37, 0.93}, {0.37, 1.24}, {0.72, 1.24}, {1.1, 0.93}}),
		sdf.Box(2, 0.56, 0.19, 0.07).Move(0, 0, 1.11))
	axle := func(x, radius, halfLength float64) sdf.Shape {
		return sdf.Cylinder(radius, halfLength, 0.06).RotX(90).Move(x, 0, 0.24)
	}
	body := sdf.Blend(0.1, sdf.Box(2.15, 0.82, 0.34, 0.2).Move(0, 0, 0.5),
		sdf.Capsule(vec.New(-2, 0.64, 0.68), vec.New(-0.7, 0.66, 0.62), 0.2, 0.23).MirrorY(),
		across(0.01, 0.05, sdf.Outline{{1, 0.75}, {2.2, 1}, {2.1, 0.6}}).Move(0, 0.72, 0).MirrorY(),
	).Cut(axle(-1.4, 0.41, 1), axle(1.3, 0.39, 1), sdf.Box(0.3, 0.45, 0.13, 0.05).Move(-2.2, 0, 0.52).Paint(material.Rubber()))
	bonnet := sdf.Box(0.6, 0.52, 0.04, 0.035).Move(-0.6, 0, 0).RotY(24).Move(-0.9, 0, 0.84)
	brightwork := sdf.Union(
		sdf.Tube(0.06, vec.New(-2, 0.88, 0.18), vec.New(-2.25, 0.7, 0.2), vec.New(-2.25, -0.7, 0.34), vec.New(-2, -0.88, 0.36)),
		sdf.Torus(0.12, 0.03).RotY(90).Move(-2.2, 0.64, 0.68).MirrorY(),
		sdf.Tube(0.02, vec.New(-2.16, -0.36, 0.4), vec.New(-2.14, -0.36, 0.65)).Repeat(7, vec.V{Y: 0.12}),
		sdf.Tube(0.018, vec.New(-1.9, 0.87, 0.7), vec.New(1.9, 0.83, 0.7)).MirrorY(),
	).Paint(material.RustedPaint(material.RGB(0xa09c90), 0.2).Scaled(0.3))
	wheels := sdf.Union(axle(-1.4, 0.27, 0.76), axle(1.3, 0.32, 0.8)).Paint(material.Rubber())
	return sdf.Union(body, cabin, bonnet, brightwork, wheels).Paint(material.RustedPaint(material.RGB(paint), 0.5).Scaled(1.1).Grimy(1)).RotX(3).RotY(-2)
}

// billboard has lost most of its boards.
func billboard() sdf.Shape {
	parts := []sdf.Shape{
		timber(0.11, vec.New(-2.4, 0, 0), vec.New(-2.4, 0, 7)).Repeat(3, vec.V{X: 2.4}),
		timber(0.06, vec.New(-3.2, 0, 3.9), vec.New(3.2, 0, 3.9)).Repeat(2, vec.V{Z: 2.7}),
		timber(0.05, vec.New(-2.4, 0, 0.4), vec.New(0, 0, 3.9), vec.New(2.4, 0, 0.4)),
	}
	for i := range 14 {
		if left := noise.Hash(i, 7, 7); left > 0.25 {
			parts = append(parts, sdf.Box(0.2, 0.03, 0.6+left, 0).RotY(6*math.Sin(left*50)).Move(-3+0.45*float64(i), -0.1, 6.2-left))
		}
	}
	return sdf.Union(parts...).Paint(material.Wood(material.RGB(0x94846c)))
}

// scrub is a dead bush.
func scrub(size float64, seed int) sdf.Shape {
	var twigs []sdf.Shape
	for i := range 16 {
		random := func(n int) float64 { return noise.Hash(i, seed, n) }
		fork := vec.RotY(65 * random(0)).Then(vec.RotZ(360 * random(1))).Apply(vec.V{Z: size * (0.3 + 0.4*random(2))})
		tip := fork.Scale(1.5).Along(vec.New(random(3)-0.5, 0, random(4)-0.3), size*0.4)
		twigs = append(twigs, sdf.Tube(0.007, vec.V{}, fork, tip), sdf.Tube(0.005, fork, fork.Add(vec.New(-tip.X*0.3, 0, size*0.3))))
	}
	return sdf.Union(twigs...).Paint(material.Plain(material.RGB(0x705c38), 0))
}
