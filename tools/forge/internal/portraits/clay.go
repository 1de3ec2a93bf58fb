package portraits

import (
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// egg is the distance to an ellipsoid.
func egg(p, centre, radii vec.V) float64 {
	inverse := vec.New(1/radii.X, 1/radii.Y, 1/radii.Z)
	q := p.Sub(centre).Mul(inverse)
	level := q.Len()
	return (level + 1e-9) * (level - 1) / (q.Mul(inverse).Len() + 1e-9)
}

func toLine(p, a, b vec.V) float64 {
	p, b = p.Sub(a), b.Sub(a)
	return p.Along(b, -vec.Clamp(p.Dot(b)/b.Dot(b), 0, 1)).Len()
}

// stroke is 1 on a line drawn on the face, seen from the front, and fades over width.
func stroke(p vec.V, y0, z0, y1, z1, width float64) float64 {
	return bell(toLine(vec.V{Y: p.Y, Z: p.Z}, vec.V{Y: y0, Z: z0}, vec.V{Y: y1, Z: z1})/width) * vec.Ramp(1, 3, p.X)
}

func carve(solid, tool, width float64) float64 { return -sdf.SmoothMin(-solid, tool, width) }

// bell is a cheap Gaussian: 1 at 0, about a third at 1, and 0 from 2.
func bell(x float64) float64 {
	t := 1 - x*x/4
	if t <= 0 {
		return 0
	}
	t *= t
	return t * t
}
