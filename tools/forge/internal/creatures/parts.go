package creatures

import (
	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// segment is a capsule whose pattern goes with it: z runs from a to b, and x
// stays as near to side as it can.
func segment(a, b, side vec.V, radiusA, radiusB float64, m material.Material) sdf.Shape {
	axis := b.Sub(a)
	return sdf.Capsule(vec.V{}, vec.V{Z: axis.Len()}, radiusA, radiusB).Paint(m).Place(vec.Aim(axis, side), a)
}

// horn tapers evenly along the points.
func horn(root, tip float64, points ...vec.V) sdf.Shape {
	parts := make([]sdf.Shape, len(points)-1)
	radius := func(i int) float64 { return vec.Mix(root, tip, float64(i)/float64(len(parts))) }
	for i := range parts {
		parts[i] = sdf.Capsule(points[i], points[i+1], radius(i), radius(i+1))
	}
	return sdf.Union(parts...)
}

func plain(color uint32, gloss float64) material.Material {
	return material.Plain(material.RGB(color), gloss)
}

// mottled is blotched between two colours.
func mottled(a, b uint32, gloss float64) material.Material {
	return func(at material.Point) material.Surface {
		blotch := vec.Ramp(0.3, 0.7, noise.Value(at.P.Scale(15)))
		return material.Surface{Color: material.RGB(a).Mix(material.RGB(b), blotch), Gloss: gloss}
	}
}

// stain is the pool that a creature dies in.
type stain struct {
	centre vec.V
	radius float64
	wet    material.Material
}

func (s stain) pool(spread float64) sdf.Shape {
	if spread <= 0 {
		return sdf.Shape{}
	}
	const lobes = 9
	parts := make([]sdf.Shape, lobes)
	for i := range parts {
		out := vec.RotZ(float64(i) * 137.5).X.Scale(s.radius * spread * float64(i) / lobes)
		size := s.radius * spread * vec.Mix(0.62, 0.14, float64(i)/lobes)
		parts[i] = sdf.Cylinder(size, 0.01, 0).At(s.centre.Add(out))
	}
	return sdf.Union(parts...).Paint(s.wet)
}
