package walls

import (
	"image"

	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// lap is how far a joint reaches into its neighbours, to leave no gap.
const lap = 0.02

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

// stubs is plain wall of phase 0, from the node to each neighbour.
func (s style) stubs(mask int) sdf.Shape {
	var parts []sdf.Shape
	for _, arm := range armsOf(mask) {
		a := arm.axis
		plain := wall{style: s, axis: a}.model(-2, 2)
		parts = append(parts, a.place(plain.Within(stretch(0, float64(arm.sign)*(a.step/2+lap)))))
	}
	return sdf.Union(parts...)
}

// joint renders the piece for a corner, a tee, a cross or an end.
func (s style) joint(mask int) *sprite.Picture {
	var neighbours []sdf.Shape
	var cast []*sprite.Picture
	var slanted sdf.Shape
	for _, arm := range armsOf(mask) {
		a, sign := arm.axis, float64(arm.sign)
		neighbours = append(neighbours, a.place(s.least(sign*a.step/2, sign*context)))
		first := min(arm.sign, context*arm.sign)
		cast = append(cast, a.shadows(a.place(s.least(-2*context, 2*context)), first, context, s.bulge)...)
		if a.index == 0 && arm.sign < 0 {
			// The row's own pieces leave out the wedge of shadow that slants past its end.
			slanted = a.place(s.least(-2*a.step, 0))
		}
	}
	pier := s.pier(s, mask)
	shadow := render.Shadow(sdf.Union(pier, slanted), render.Daylight(), rowAxis().shadowView(0, 1).Inset(-s.bulge))
	for _, other := range cast {
		lighten(shadow, other)
	}
	return layer(shadow, amid(pier, sdf.Union(neighbours...), image.Rect(-30, -116, 30, 20).Inset(-s.bulge)))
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
