package walls

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	// pierHalf makes a joint stand proud of the wall, which excuses the break in its pattern.
	pierHalf = halfThickness + 0.08
	// lap is how far a joint reaches into its neighbours, to leave no gap.
	lap = 0.02
)

// arm is a way in which wall can leave a joint.
type arm struct {
	axis axis
	sign int
}

// armsOf reads a mask of neighbours: 1 is c-1, 2 is r+1, 4 is c+1 and 8 is r-1.
func armsOf(mask int) []arm {
	var arms []arm
	for bit, a := range [...]arm{{rowAxis(), -1}, {columnAxis(), 1}, {rowAxis(), 1}, {columnAxis(), -1}} {
		if mask>>bit&1 != 0 {
			arms = append(arms, a)
		}
	}
	return arms
}

// joint renders a pier of bare brick, with a stub toward each neighbour.
func (s style) joint(mask int) *sprite.Picture {
	parts := []sdf.Shape{s.pier(columnAxis(), -pierHalf, pierHalf, mask)}
	var neighbours []sdf.Shape
	var cast []*sprite.Picture
	var slanted sdf.Shape
	for _, arm := range armsOf(mask) {
		a, sign := arm.axis, float64(arm.sign)
		parts = append(parts, s.pier(a, sign*(pierHalf-0.05), sign*(a.step/2+lap), mask))
		neighbours = append(neighbours, a.place(s.leastWall(sign*a.step/2, sign*context)))
		first := min(arm.sign, context*arm.sign)
		cast = append(cast, a.shadows(a.place(s.leastWall(-2*context, 2*context)), first, context)...)
		if a.index == 0 && arm.sign < 0 {
			// The row's own pieces leave out the wedge of shadow that slants past its end.
			slanted = a.place(s.leastWall(-2*a.step, 0))
		}
	}
	pier := sdf.Union(parts...)
	shadow := render.Shadow(sdf.Union(pier, slanted), render.Daylight(), rowAxis().shadowView(0, 1))
	for _, other := range cast {
		lighten(shadow, other)
	}
	return layer(shadow, amid(pier, sdf.Union(neighbours...), image.Rect(-30, -116, 30, 20)))
}

// amid renders a shape as it is hidden and shaded by its surroundings.
func amid(shape, surroundings sdf.Shape, rect image.Rectangle) *sprite.Picture {
	const touch = 0.012
	return render.Slices(sdf.Union(shape, surroundings), render.Options{Ground: render.BareGround, Rect: rect}, 1,
		func(p vec.V) int {
			if shape.Distance(p, touch) < touch {
				return 0
			}
			return -1
		})[0]
}

// leastWall is what a plain wall of any phase is sure to fill, less a little.
func (s style) leastWall(left, right float64) sdf.Shape {
	top := wallHeight - lap
	if s.ruined {
		top = ruinLow - courseHeight
	}
	return band(left, right, -lap, -0.1, top)
}

// pier is the part of a joint between two points of an axis.
func (s style) pier(a axis, from, to float64, seed int) sdf.Shape {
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
