package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// packingCase stands on the origin and reaches x and y each way. It has no lid.
func packingCase(x, y, height float64, color uint32) sdf.Shape {
	side := func(out, half float64) sdf.Shape {
		face, frame := vec.V{X: 1}, out+0.035
		return sdf.Union(
			boarding(xyz(out, -half, 0), xyz(out, half, 0), vec.V{Z: height}, int(height/0.19), 0.04, color),
			board(xyz(frame, -half+0.03, 0), xyz(frame, -half+0.03, height), face, 0.11, 0.045, color+0x101008),
			board(xyz(frame, half-0.03, 0), xyz(frame, half-0.03, height), face, 0.11, 0.045, color+0x101008),
		)
	}
	return sdf.Union(side(x, y).MirrorX(), side(y, x).RotZ(90).MirrorY(),
		sdf.Block(xyz(-x, -y, 0), xyz(x, y, height-0.12), 0).Paint(soot()))
}

func caseLid(x, y, height float64, color uint32) sdf.Shape {
	return boarding(xyz(-x-0.03, -y-0.03, height+0.02), xyz(-x-0.03, y+0.03, height+0.02), vec.V{X: 2*x + 0.06}, int(x*10), 0.04, color)
}

// placard is a paper label on a face that looks toward +x.
func placard(halfWidth, halfHeight float64, ink uint32) sdf.Shape {
	return sdf.Box(0.008, halfWidth, halfHeight, 0).Cut(sdf.Sphere(0.06).Move(0, halfWidth, -halfHeight)).
		Paint(marked(paper().Grimy(0.7), ink, 0.1, func(at material.Point) bool {
			return near(at.P.Y, 0, halfWidth-0.03) && writing(at.P.Y, at.P.Z, 0.075)
		}))
}

func crateStack() sdf.Shape {
	shut := func(x, y, height float64, color uint32) sdf.Shape {
		return sdf.Union(packingCase(x, y, height, color), caseLid(x, y, height, color))
	}
	strap := sdf.Box(0.365, 0.025, 0.26, 0.01).Move(0, 0.28, 0.24).Paint(iron()).MirrorY()
	sack := sdf.Blend(0.08, sdf.Box(0.24, 0.19, 0.11, 0.1), sdf.Capsule(xyz(0.2, 0, 0), xyz(0.36, 0, -0.05), 0.03, 0.06)).
		Displace(0.02, lumps(9)).Paint(fabric(0x9c8860))
	return sdf.Union(
		sdf.Union(shut(0.45, 0.48, 0.84, 0x7c603c), placard(0.2, 0.13, 0x8a2018).RotX(6).Move(0.48, 0, 0.48)).RotZ(3).Move(0, 0.54, 0),
		sdf.Union(shut(0.42, 0.42, 0.62, 0x6c5c48), board(xyz(0.46, -0.35, 0.08), xyz(0.46, 0.35, 0.55), vec.V{X: 1}, 0.1, 0.04, 0x8c785c)).
			RotZ(-8).Move(0.04, -0.54, 0),
		sdf.Union(shut(0.32, 0.46, 0.44, 0x565c3a), strap, placard(0.15, 0.08, 0x202018).Move(0.35, 0, 0.24)).RotZ(-15).Move(-0.06, 0.44, 0.88),
		sack.RotZ(-20).Move(0.08, -0.62, 0.75),
	)
}

// tire lies flat round the origin.
func tire(radius float64, whitewall bool) sdf.Shape {
	rubber := func(at material.Point) material.Surface {
		s, out := material.Rubber().Grimy(0.55)(at), vec.Hypot(at.P.X, at.P.Y)
		if out > radius-0.055 && vec.Fract(math.Atan2(at.P.Y, at.P.X)*radius/0.11+math.Abs(at.P.Z)*7) < 0.36 {
			s.Color = s.Color.Scale(0.3)
		}
		return s
	}
	skin := marked(rubber, 0xa09880, 0.35, func(at material.Point) bool {
		return whitewall && near(vec.Hypot(at.P.X, at.P.Y), radius*0.66, 0.04)
	})
	return sdf.Cylinder(radius, 0.115, 0.08).Carve(0.04, post(radius*0.52, -1, 1)).
		Cut(sdf.Cylinder(radius-0.07, 0.06, 0.05).Paint(soot())).Paint(skin)
}

func tires() sdf.Shape {
	return sdf.Union(
		tire(0.44, false).Move(-0.08, 0.08, 0.1),
		tire(0.41, false).RotX(3).RotZ(50).Move(-0.02, 0.14, 0.335),
		tire(0.39, true).RotY(7).Move(-0.12, 0.06, 0.58),
		tire(0.38, false).RotX(64).RotZ(22).Move(0.16, -0.46, 0.36),
	)
}

func waterPump() sdf.Shape {
	paint := enamel(0x8c3424, 0.48)
	casting := sdf.Union(
		post(0.18, 0.14, 0.2), post(0.075, 0.2, 0.8), post(0.115, 0.72, 1.28), sdf.Sphere(0.11).Move(0, 0, 1.3),
		sdf.Torus(0.115, 0.028).Move(0, 0, 0.74), sdf.Torus(0.115, 0.028).Move(0, 0, 1.26),
		sdf.Tube(0.052, xyz(0, 0, 1), xyz(0.22, 0.14, 1.02), xyz(0.32, 0.2, 0.96), xyz(0.34, 0.21, 0.86)),
		sdf.Tube(0.035, xyz(0, -0.08, 1.25), xyz(-0.06, -0.18, 1.52)),
	).Paint(paint)
	damp := shaded(masonry(0x8c8474), func(at material.Point) float64 {
		return 0.4 + 0.6*vec.Ramp(0.2, 0.42, vec.Hypot(at.P.X-0.3, at.P.Y-0.1)+0.2*noise.Value(at.P.Scale(8)))
	})
	return sdf.Union(
		casting,
		sdf.Tube(0.022, xyz(0, 0, 1.3), xyz(0, 0, 1.6)).Paint(steel()),
		sdf.Tube(0.03, xyz(0, 0.02, 1.6), xyz(-0.06, -0.18, 1.53), xyz(-0.14, -0.38, 1.32), xyz(-0.17, -0.48, 1.05)).Paint(iron()),
		sdf.Capsule(xyz(-0.17, -0.48, 1.05), xyz(-0.2, -0.6, 0.86), 0.03, 0.042).Paint(steel()),
		sdf.Box(0.46, 0.42, 0.14, 0.025).Move(0.06, 0, 0).Cut(stone(newDice(2), 0.24, 8).Move(0.52, -0.42, 0.16)).
			Displace(0.012, lumps(9)).Paint(damp),
		bucket().Move(0.33, 0.22, 0.14),
		tuft(newDice(3), 16, 0.34, 0x66703a).Move(0.56, -0.12, 0),
	)
}
