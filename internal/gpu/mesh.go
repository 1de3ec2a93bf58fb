package gpu

import (
	"image"
	"image/color"

	"github.com/fio-rpg/fio/widgets"
)

// tint is a colour whose channels run from 0 to 1.
type tint struct{ r, g, b, a float32 }

func tintOf(c color.NRGBA) tint {
	const unit = 1.0 / 0xFF
	return tint{float32(c.R) * unit, float32(c.G) * unit, float32(c.B) * unit, float32(c.A) * unit}
}

// plus returns t + k*u.
func (t tint) plus(k float32, u tint) tint {
	return tint{t.r + k*u.r, t.g + k*u.g, t.b + k*u.b, t.a + k*u.a}
}

func (t tint) times(u tint) tint { return tint{t.r * u.r, t.g * u.g, t.b * u.b, t.a * u.a} }

func (t tint) colour() color.NRGBA {
	return color.NRGBA{R: uint8(t.r*0xFF + 0.5), G: uint8(t.g*0xFF + 0.5), B: uint8(t.b*0xFF + 0.5), A: uint8(t.a*0xFF + 0.5)}
}

// patch says how to texture and tint part of a stamp. Positions are the frame's.
type patch struct {
	stamp *widgets.Stamp
	space *widgets.Space
	// The texture coordinates are (u, v) at anchor, and grow by step per pixel.
	anchor     image.Point
	u, v, step float32
	// unlit keeps only the alpha of the tints.
	unlit bool
	// The stamp's own tint is ramp at rampX, and grows by slope per pixel.
	ramp, slope tint
	rampX       float32
}

// vertex returns the vertex at a point where the field has the given tint.
func (p *patch) vertex(x, y float32, field tint) Vertex {
	t := p.ramp.plus(x-p.rampX, p.slope).times(field)
	if p.unlit {
		t.r, t.g, t.b = 1, 1, 1
	}
	return Vertex{X: x, Y: y, Tint: t.colour(), U: p.u + (x-float32(p.anchor.X))*p.step, V: p.v + (y-float32(p.anchor.Y))*p.step}
}

// mesh is the triangles that have not been drawn yet.
type mesh struct {
	vertices []Vertex
	indices  []int32
}

// add covers an area of the frame with a patch.
func (m *mesh) add(p *patch, area image.Rectangle) {
	if area.Empty() {
		return
	}
	bounds := p.space.ToFrame(p.stamp.Bounds())
	p.ramp, p.rampX = tintOf(p.stamp.Left), float32(bounds.Min.X)
	p.slope = tint{}.plus(1/float32(bounds.Dx()), tintOf(p.stamp.Right).plus(-1, p.ramp))
	if p.stamp.Field == nil {
		m.addQuad(p, area, tint{1, 1, 1, 1})
		return
	}
	grid := newLattice(p.stamp.Field, p.space)
	first, varies := grid.survey(area)
	switch {
	case varies == tint{}:
		m.addQuad(p, area, tintOf(first))
	case varies.times(p.slope) == tint{}:
		m.addCells(p, &grid, area)
	default:
		// The product of two slopes is curved, but in each column it is straight.
		column := *p
		column.slope = tint{}
		for x := area.Min.X; x < area.Max.X; x++ {
			column.ramp = p.ramp.plus(float32(x)+0.5-p.rampX, p.slope)
			m.addCells(&column, &grid, image.Rect(x, area.Min.Y, x+1, area.Max.Y))
		}
	}
}

func (m *mesh) addQuad(p *patch, area image.Rectangle, field tint) {
	topLeft := p.vertex(float32(area.Min.X), float32(area.Min.Y), field)
	bottomRight := p.vertex(float32(area.Max.X), float32(area.Max.Y), field)
	topRight, bottomLeft := bottomRight, topLeft
	topRight.Y, topRight.V = topLeft.Y, topLeft.V
	bottomLeft.Y, bottomLeft.V = bottomRight.Y, bottomRight.V
	m.addPolygon(topLeft, topRight, bottomRight, bottomLeft)
}

// addPolygon adds a convex polygon, as a fan from its first corner.
func (m *mesh) addPolygon(corners ...Vertex) {
	first := int32(len(m.vertices))
	m.vertices = append(m.vertices, corners...)
	for i := first + 2; i < int32(len(m.vertices)); i++ {
		m.indices = append(m.indices, first, i-1, i)
	}
}
