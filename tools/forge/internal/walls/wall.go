package walls

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	wallHeight    = 96 / 28.844410203711913
	halfThickness = 0.2
	courses       = 24
	courseHeight  = wallHeight / courses // four pixels
	bricksPerHex  = 2
	copingFoot    = wallHeight - courseHeight
	plinthTop     = 3 * courseHeight
	// A ruin's top stays between these, and its joints rise above them.
	ruinLow, ruinHigh = 0.85, 2.1
	// context is how many hexes each way can shade a piece.
	context = 4
)

// style is a kind of wall.
type style struct {
	name   string
	ruined bool
}

// wall is an endless wall, with an opening at its origin or none.
type wall struct {
	style
	axis    axis
	phase   int // of the hex at the origin
	opening opening
}

// pieces renders count hexes of the wall from first, each about its own node.
func (w wall) pieces(first, count int) []*sprite.Picture {
	a := w.axis
	model := a.place(w.model(first-context, first+count+context))
	solids := render.Slices(model, render.Options{Ground: render.BareGround, Rect: a.view(first, count)}, count,
		func(p vec.V) int { return a.hex(p) - first })
	shadows := a.shadows(model, first, count)
	pieces := make([]*sprite.Picture, count)
	for i := range pieces {
		home := a.pixels.Mul(-first - i)
		pieces[i] = layer(shadows[i].Moved(home), solids[i].Moved(home))
		if w.opening.name == "" {
			pieces[i] = layer(pieces[i], w.debris(first+i))
		}
	}
	return pieces
}

func (w wall) model(from, to int) sdf.Shape {
	const halves = 2 * bricksPerHex
	body := masonry(w.axis.step/halves, from*halves, to*halves, w.stands)
	left, right := float64(from)*w.axis.step, float64(to)*w.axis.step
	trim := band(left, right, 0.03, -0.1, plinthTop)
	if !w.ruined {
		trim = sdf.Union(trim, band(left, right, 0.025, copingFoot, wallHeight))
	}
	face := newFace(w)
	shape := sdf.Union(body.Paint(face.plastered), trim.Paint(face.concrete))
	if w.opening.name == "" {
		return shape
	}
	return sdf.Union(shape.Cut(w.opening.hole), w.opening.fittings(w))
}

// band is a strip of concrete that stands proud of both faces.
func band(left, right, proud, foot, top float64) sdf.Shape {
	return sdf.Block(vec.New(left, -halfThickness-proud, foot), vec.New(right, halfThickness+proud, top), 0.015)
}

// stands reports whether a brick is still in the wall.
func (w wall) stands(b brick) bool {
	if w.opening.broken != nil && w.opening.broken(b, w.phase) {
		return false
	}
	if !w.ruined {
		return b.z < copingFoot
	}
	hexes := b.x / w.axis.step
	top := w.skyline(hexes+float64(w.phase), b.leaf)
	shoulder := max(top, w.opening.shoulder+0.4*(noise.Hash(b.number, w.phase, b.leaf)-0.5))
	return b.z < vec.Mix(top, shoulder, vec.Ramp(1.6, 0.7, math.Abs(hexes)))
}

// skyline returns how high a ruin's leaf stands, some hexes from phase 0.
func (w wall) skyline(hexes float64, leaf int) float64 {
	line := noise.Plane{W: phases, H: 1}
	swell := line.Layer(2, 1, 3+w.axis.index).Value(hexes, 0)
	teeth := line.Layer(0.5, 1, 11+leaf).Value(hexes, 0)
	return vec.Mix(ruinLow, ruinHigh, 0.68*vec.Ramp(0.2, 0.8, swell)+0.32*teeth)
}
