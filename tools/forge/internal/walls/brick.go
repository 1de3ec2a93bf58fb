package walls

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// pierHalf makes a joint stand proud of the wall, which excuses the break in its pattern.
const pierHalf = halfThickness + 0.08

func brickStyle() style {
	return style{
		name: "brick", openings: []opening{doorway(), window(), breach()},
		build: wall.brickwork, pier: style.brickJoint, litter: wall.debris, least: slab(halfThickness-lap, wallHeight-lap),
	}
}

func ruinStyle() style {
	s := brickStyle()
	s.name, s.ruined, s.least = "brick_ruin", true, slab(halfThickness-lap, ruinLow-courseHeight)
	return s
}

func (w wall) brickwork(from, to int) sdf.Shape {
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

// brickJoint is a pier of bare brick, with a stub toward each neighbour.
func (s style) brickJoint(mask int) sdf.Shape {
	parts := []sdf.Shape{s.brickPier(columnAxis(), -pierHalf, pierHalf, mask)}
	for _, arm := range armsOf(mask) {
		sign := float64(arm.sign)
		parts = append(parts, s.brickPier(arm.axis, sign*(pierHalf-0.05), sign*(arm.axis.step/2+lap), mask))
	}
	return sdf.Union(parts...)
}

// brickPier is the part of a joint between two points of an axis.
func (s style) brickPier(a axis, from, to float64, seed int) sdf.Shape {
	left, right := min(from, to), max(from, to)
	block := func(proud, foot, top float64) sdf.Shape {
		return band(left-proud, right+proud, pierHalf-halfThickness+proud, foot, top)
	}
	face := newFace(wall{style: s, axis: a, phase: seed % phases})
	plinth := block(0.025, -0.1, plinthTop+0.04).Paint(face.concrete)
	if !s.ruined {
		coping := block(0.025, copingFoot-0.06, wallHeight+0.01).Paint(face.concrete)
		return a.place(sdf.Union(block(0, 0, copingFoot).Paint(face.bare), plinth, coping))
	}
	stumps := []sdf.Shape{block(0, 0, 15*courseHeight)}
	columns := math.Round((right - left) / pierHalf)
	for n := range 2 * int(columns) {
		x, y := vec.Mix(left, right, float64(n/2)/columns), pierHalf*float64(n%2-1)
		rise := math.Floor(noise.Hash(seed, n, a.index) * (2 + columns + float64(n%2)))
		stumps = append(stumps, sdf.Block(vec.New(x, y, 2), vec.New(x+(right-left)/columns, y+pierHalf, (15+rise)*courseHeight), 0))
	}
	return a.place(sdf.Union(sdf.Union(stumps...).Paint(face.bare), plinth))
}
