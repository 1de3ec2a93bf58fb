package items

import (
	"math"
	"slices"

	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func outline(pairs []float64) sdf.Outline {
	var points sdf.Outline
	for pair := range slices.Chunk(pairs, 2) {
		points = append(points, [2]float64(pair))
	}
	return points
}

// slab is a polygon of x, z pairs, grown by round.
func slab(halfDepth, round float64, xz ...float64) sdf.Shape {
	return sdf.Extrude(outline(xz), halfDepth, round)
}

// spun is a profile of radius, z pairs turned about the z axis.
func spun(round float64, rz ...float64) sdf.Shape { return sdf.Lathe(outline(rz), round) }

func box(left, bottom, right, top, halfDepth, round float64) sdf.Shape {
	return sdf.Block(vec.New(left, -halfDepth, bottom), vec.New(right, halfDepth, top), round)
}

// bar is a cylinder along x.
func bar(left, right, z, radius float64) sdf.Shape {
	return sdf.Cylinder(radius, (right-left)/2, min(0.7, radius/2)).RotY(90).Move((left+right)/2, 0, z)
}

// post is a cylinder along z.
func post(bottom, top, radius float64) sdf.Shape {
	return sdf.Cylinder(radius, (top-bottom)/2, min(0.8, (top-bottom)/2)).Move(0, 0, (bottom+top)/2)
}

// disc is a cylinder along y.
func disc(x, z, radius, halfDepth float64) sdf.Shape {
	return sdf.Cylinder(radius, halfDepth, min(0.7, halfDepth)).RotX(90).Move(x, 0, z)
}

// ring faces the viewer.
func ring(x, z, radius, tube float64) sdf.Shape {
	return sdf.Torus(radius, tube).RotX(90).Move(x, 0, z)
}

// wire runs through x, z pairs.
func wire(radius float64, xz ...float64) sdf.Shape {
	var points []vec.V
	for _, point := range outline(xz) {
		points = append(points, vec.New(point[0], 0, point[1]))
	}
	return sdf.Tube(radius, points...)
}

// cord is a wire with its corners smoothed away.
func cord(radius float64, xz ...float64) sdf.Shape {
	for range 2 {
		finer := slices.Clone(xz[:2])
		for i := 0; i+3 < len(xz); i += 2 {
			for _, t := range [...]float64{0.25, 0.75} {
				finer = append(finer, vec.Mix(xz[i], xz[i+2], t), vec.Mix(xz[i+1], xz[i+3], t))
			}
		}
		xz = append(finer, xz[len(xz)-2:]...)
	}
	return wire(radius, xz...)
}

// copies puts a part at each x, z pair.
func copies(part sdf.Shape, xz ...float64) sdf.Shape {
	var all []sdf.Shape
	for _, point := range outline(xz) {
		all = append(all, part.Move(point[0], 0, point[1]))
	}
	return sdf.Union(all...)
}

// rivets stand on a face that is depth in front of the middle.
func rivets(depth float64, xz ...float64) sdf.Shape {
	return front(copies(sdf.Ellipsoid(1.2, 0.9, 1.2), xz...), depth)
}

// front brings a part toward the viewer.
func front(part sdf.Shape, depth float64) sdf.Shape { return part.Move(0, -depth, 0) }

// row repeats a part along x.
func row(part sdf.Shape, count int, step float64) sdf.Shape {
	return part.Repeat(count, vec.V{X: step})
}

// stack repeats a part along z.
func stack(part sdf.Shape, count int, step float64) sdf.Shape {
	return part.Repeat(count, vec.V{Z: step})
}

// wheel repeats a part round the y axis.
func wheel(part sdf.Shape, count int) sdf.Shape {
	all := make([]sdf.Shape, count)
	for i := range all {
		all[i] = part.RotY(360 * float64(i) / float64(count))
	}
	return sdf.Union(all...)
}

// binding is cord or tape wound round a shaft that runs along x.
func binding(left, right, z, radius float64) sdf.Shape {
	const pitch = 2.4
	return row(sdf.Torus(radius-1, 1.3).RotY(78).Move(left, 0, z), int(math.Round((right-left)/pitch))+1, pitch)
}

func dented(s sdf.Shape, depth float64) sdf.Shape {
	return s.Displace(depth, func(p vec.V) float64 { return noise.Value(p.Scale(0.14)) })
}
