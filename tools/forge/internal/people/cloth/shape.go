package cloth

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// halfThickness makes cloth seen edge-on a pixel wide.
const halfThickness = 0.016

// Shape makes the drape solid. The fabric sees P as (across, down, 0), each
// 0..1, so its pattern moves with the cloth.
func (d Drape) Shape(fabric material.Material) sdf.Shape {
	var facets []sdf.Shape
	cell := vec.V{X: 1 / float64(d.Columns-1), Y: 1 / float64(d.Rows-1)}
	add := func(column, row, step int) {
		i := row*d.Columns + column
		t := newTriangle(d.Points[i], d.Points[i+step], d.Points[i+step*d.Columns])
		facets = append(facets, t.shape().Paint(func(at material.Point) material.Surface {
			u, v := t.coordinates(at.P.Sub(t.corner))
			at.P = vec.V{X: float64(column), Y: float64(row)}.Along(vec.V{X: u, Y: v}, float64(step)).Mul(cell)
			return fabric(at)
		}))
	}
	for row := range d.Rows - 1 {
		for column := range d.Columns - 1 {
			add(column, row, 1)
			add(column+1, row+1, -1)
		}
	}
	return sdf.Union(facets...)
}

// triangle is a corner and the edges u and v that leave it.
type triangle struct{ corner, u, v, normal, towardU, towardV vec.V }

func newTriangle(a, b, c vec.V) *triangle {
	u, v := b.Sub(a), c.Sub(a)
	normal, area := u.Cross(v).Unit(), max(u.Cross(v).Len(), 1e-12)
	return &triangle{a, u, v, normal, v.Cross(normal).Scale(1 / area), normal.Cross(u).Scale(1 / area)}
}

func (t *triangle) coordinates(offset vec.V) (u, v float64) {
	return offset.Dot(t.towardU), offset.Dot(t.towardV)
}

func (t *triangle) shape() sdf.Shape {
	a, b, c := t.corner, t.corner.Add(t.u), t.corner.Add(t.v)
	bounds := vec.Box{Min: a.Min(b).Min(c), Max: a.Max(b).Max(c)}.Grow(halfThickness)
	return sdf.Custom(bounds, func(p vec.V) float64 {
		p = p.Sub(a)
		u, v := t.coordinates(p)
		if u >= 0 && v >= 0 && u+v <= 1 {
			return math.Abs(p.Dot(t.normal)) - halfThickness
		}
		return math.Sqrt(min(squaredGap(p, t.u), squaredGap(p, t.v), squaredGap(p.Sub(t.u), t.v.Sub(t.u)))) - halfThickness
	})
}

// squaredGap measures from p to the segment between the origin and edge.
func squaredGap(p, edge vec.V) float64 {
	p = p.Along(edge, -vec.Clamp(p.Dot(edge)/(edge.Dot(edge)+1e-18), 0, 1))
	return p.Dot(p)
}
