package portraits

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// cropped paints hair that is too short to have a shape.
func cropped(p, color, locks vec.V, density float64) vec.V {
	return color.Mix(locks, density*scalpArea(p)*(0.55+0.45*noise.Value(p.Scale(5))))
}

// curls is tight hair that stands depth off the scalp.
func curls(color vec.V, depth float64) sdf.Shape {
	return sdf.Custom(vec.Around(vec.New(12+depth, 10+depth, 14+depth)), func(p vec.V) float64 {
		d := egg(p, vec.New(-0.6, 0, 3), vec.New(9.5, 7.2, 8.1).Add(vec.All(depth)))
		if d > 2 {
			return d - 0.8
		}
		knot := noise.Value(p.Scale(1.3))
		return 0.55 * (d + 0.9*(0.5-knot) + (depth+1)*vec.Ramp(2, -1.2, aboveHairline(p)+0.5*knot))
	}).Paint(hair(color, func(p vec.V) vec.V { return p.Scale(1.6) }))
}

// curtain is hair that hangs behind the face and down to a level.
func curtain(color vec.V, level float64) sdf.Shape {
	return sdf.Custom(vec.Box{Min: vec.New(-13, -12, level-4), Max: vec.New(9, 12, 13)}, func(p vec.V) float64 {
		lock := noise.Value(combedDown(p))
		d := egg(vec.New(p.X, p.Y, max(p.Z, 2.8)), vec.New(-0.8, 0, 2.8), vec.New(10.2, 8.7, 9))
		d = carve(d, egg(p, vec.New(7, 0, -6), vec.New(8.5, 7, 18)), 1)
		return 0.6 * carve(d+0.7*(0.5-lock), p.Z-level+3*(lock-0.5), 1.5)
	}).Paint(hair(color, combedDown))
}

// braid is plaited from root to tip.
func braid(root, tip vec.V, radius float64) sdf.Shape {
	links := int(tip.Sub(root).Len() / radius)
	parts := make([]sdf.Shape, links)
	for i := range parts {
		side := float64(i%2*2 - 1)
		parts[i] = sdf.Ellipsoid(radius*0.8, radius*0.7, radius*1.3).RotX(30*side).At(root.Mix(tip, float64(i)/float64(links))).Move(0, 0.4*radius*side, 0)
	}
	return sdf.Union(parts...)
}

// moustache droops by some centimetres past the corners of the mouth.
func moustache(color vec.V, girth, droop float64) sdf.Shape {
	return hank(vec.New(9.9, 0.4, -5.3), vec.New(9.8, 3, -5.3), vec.New(8.2, 3.5, -6.4-droop), 7, girth, 0.35).MirrorY().Paint(hair(color, combedDown))
}

// skullcap is the top of a head, grown by slack, above a rim that is higher in front.
func skullcap(slack, rim float64) sdf.Shape {
	return sdf.Ellipsoid(9.7+slack, 7.4+slack, 8.3+slack).Move(-0.4, 0, 2.8).Within(sdf.Box(16, 16, 10, 0).Move(0, 0, 10).RotY(-14).Move(0, 0, rim))
}

// headband circles the head at a height.
func headband(slack, height, halfWidth float64) sdf.Shape {
	return skullcap(slack, height-halfWidth).Within(sdf.Box(16, 16, halfWidth, 0).RotY(-14).Move(0, 0, height))
}

// hood leaves the face in a pointed opening.
func hood() sdf.Shape {
	return sdf.Blend(3, sdf.Ellipsoid(12.2, 10, 12).Move(-0.6, 0, 1.6), sdf.Ellipsoid(9.5, 10.5, 9).Move(-2.5, 0, -10)).
		Displace(0.5, func(p vec.V) float64 { return noise.Value(vec.New(0.55*(p.X+0.3*p.Z), 0.15*p.Y, 0.12*p.Z)) }).
		Carve(1, sdf.Ellipsoid(13, 7.8, 10.6).Move(7, 0, -3.4))
}

func spectacles(rim material.Material) sdf.Shape {
	return sdf.Union(
		sdf.Torus(2.15, 0.17).RotY(90).Move(10, 3.2, -0.2), sdf.Rod(vec.New(10.3, 0, 0.6), vec.New(10, 1.2, 0.3), 0.15),
		sdf.Tube(0.14, vec.New(10, 5.3, 0.2), vec.New(7.5, 6.9, 0.5), vec.New(-1, 7.6, 1)),
	).MirrorY().Paint(rim)
}

// beads is a necklace that hangs on the breast.
func beads(radius, size float64) sdf.Shape {
	parts := make([]sdf.Shape, int(math.Pi*radius/size))
	for i := range parts {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(parts)))
		parts[i] = sdf.Sphere(size).Move(radius*cos, radius*sin, 0)
	}
	return sdf.Union(parts...).RotY(28).Move(-1, 0, -14.6)
}

// striped lays bands of one cloth across another.
func striped(ground, stripe vec.V, across vec.V) material.Material {
	return cloth(ground).Under(cloth(stripe), func(at material.Point) float64 { return within(vec.Fract(at.P.Dot(across))-0.5, 0.2) })
}

// jacket has a standing collar, and a shirt beneath.
func jacket(breadth, height float64, outer, shirt material.Material) sdf.Shape {
	return sdf.Union(
		sdf.Union(shoulders(breadth).Move(0, 0, 1.2), collar(6.8*breadth, height).Move(-2.6, 0, -15)).Paint(outer),
		wrap(5*breadth, 1.1).Move(-1.2, 0, -14.2).Paint(shirt))
}

// muttonChops are whiskers that widen down the cheeks and leave the chin bare.
func muttonChops(color vec.V) sdf.Shape {
	outward := func(p vec.V) vec.V { return vec.New(2*p.X, 0.4*p.Y, 2.2*(p.Z+0.8*math.Abs(p.Y))) }
	return sdf.Blend(1.2, sdf.Capsule(vec.New(2.2, 6.6, 1.5), vec.New(3.4, 6.2, -5.6), 0.6, 2), sdf.Capsule(vec.New(3.4, 6.2, -6.2), vec.New(7, 4.2, -6.6), 2.1, 0.9)).
		Displace(0.5, func(p vec.V) float64 { return noise.Value(outward(p).Scale(0.6)) }).MirrorY().Paint(hair(color, outward))
}
