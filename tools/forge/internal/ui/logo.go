package ui

import (
	"image"
	"slices"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const letterFace = 5

// logo is a roadside sign: three deep steel letters bolted to a truss.
func logo() sprite.Sprite {
	const width, height = 220, 110
	f := polygon(slices.Concat(
		sdf.Outline{{16, 100}, {16, 87}, {25, 87}, {25, 55}, {15, 55}, {15, 39}, {25, 39}},
		arc(53, 33, 28, 180, 270, 10), sdf.Outline{{71, 5}, {71, 23}}, arc(59, 32, 9, 270, 180, 5),
		sdf.Outline{{50, 39}, {68, 39}, {68, 55}, {50, 55}, {50, 87}, {63, 87}, {63, 100}},
	))
	i := polygon(sdf.Outline{{75, 100}, {75, 87}, {84, 87}, {84, 54}, {76, 54}, {76, 39}, {109, 39}, {109, 87}, {118, 87}, {118, 100}})
	dot := polygon(arc(96, 19, 15, 30, 330, 5))
	o := oblong(125, 35, 203, 102, 31).without(oblong(151, 53, 177, 84, 12.5))

	var bolts []sdf.Shape
	for _, at := range (sdf.Outline{{37.5, 47}, {37.5, 70}, {37.5, 91}, {56, 14}, {96.5, 48}, {96.5, 70}, {96.5, 91}, {138, 68}, {190, 68}, {164, 44}, {164, 93}}) {
		bolts = append(bolts, rivet(at[0], at[1], letterFace))
	}
	sign := sdf.Union(
		letter(f, 201), letter(i, 211), letter(dot, 221), letter(o, 231).Cut(bulletHole(184, 52), bulletHole(193, 81), bulletHole(144, 86)),
		sdf.Union(bolts...).Paint(metal(0x6c5438)),
		sdf.Union(sdf.Torus(7, 1.4).Paint(bareSteel()), sdf.Sphere(6).Paint(lamp(0xffa030))).Move(96, 19, letterFace),
		truss(),
	)
	// Leaning the sign shows the letters' depth.
	leaning := sign.Move(-width/2, -height/2, 0).RotX(11).RotY(-11).Move(width/2, height/2, 0)
	return sprite.Flat(outlined(shoot(leaning, image.Rectangle{})).Crop(image.Rect(0, 0, width, height)))
}

// letter is a painted face inside a steel channel.
func letter(shape profile, seed int) sdf.Shape {
	face := shaded(painted(wide(), 0xc89c48, 0.85, seed), func(x, y float64) float64 {
		return vec.Mix(1.2, 0.62, y/100) * vec.Mix(0.55, 1, vec.Ramp(-2, -7, shape.edge(x, y)))
	})
	dents := func(p vec.V) float64 { return noise.Value(p.Scale(0.16)) }
	return sdf.Union(
		shape.inset(1).raised(letterFace, 0).Paint(face),
		shape.rim(3).raised(letterFace+2, 1.1).Displace(0.45, dents).Paint(painted(wide(), 0x8c8470, 0.85, seed+7)),
	)
}

func bulletHole(x, y float64) sdf.Shape {
	return sdf.Union(sdf.Sphere(5).Move(x, y, letterFace+3.2).Paint(bareSteel()), sdf.Cylinder(1.9, 8, 0).Move(x, y, letterFace).Paint(soot()))
}

func truss() sdf.Shape {
	const top, bottom, z = 56, 90, floor - 2
	parts := []sdf.Shape{sdf.Box(105, 3, 2, 0.7).Move(108, top, z), sdf.Box(105, 3, 2, 0.7).Move(108, bottom, z)}
	for x := 8.0; x < 200; x += 40 {
		parts = append(parts, sdf.Tube(1.7, vec.New(x, bottom, z-1), vec.New(x+20, top, z-1), vec.New(x+40, bottom, z-1)))
	}
	return sdf.Union(parts...).Paint(material.Rust().Scaled(40))
}
