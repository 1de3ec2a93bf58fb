package walls

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// phases is the number of hexes after which a wall repeats.
const phases = 8

// axis is one of the two ways that a wall can run.
type axis struct {
	index  int
	step   float64      // units from node to node
	pixels image.Point  // the same on the screen
	turn   vec.Rotation // from the wall's space to the model's
}

func rowAxis() axis {
	return axis{0, math.Sqrt(3) / 2, image.Pt(-24, 6), vec.Rotation{X: vec.V{Y: -1}, Y: vec.V{X: -1}, Z: vec.V{Z: 1}}}
}

func columnAxis() axis { return axis{1, 1, image.Pt(16, 12), vec.Identity()} }

func axes() [2]axis { return [2]axis{rowAxis(), columnAxis()} }

func (a axis) place(shape sdf.Shape) sdf.Shape { return shape.Place(a.turn, vec.V{}) }

// hex returns the stretch of wall that a point of the model is in.
func (a axis) hex(p vec.V) int {
	const tieBreak = 4e-3 // bricks end exactly on the border
	return int(math.Floor(p.Dot(a.turn.X)/a.step + 0.5 - tieBreak))
}

// drawnBeforeNext reports whether the engine draws a hex before its nearer neighbour.
// An even column shares its band with the next, and a band is drawn from the left.
func (a axis) drawnBeforeNext(phase int) bool { return a.index == 1 || phase&1 == 1 }

// shadowLight is the light for the shadow on the ground. A row wall's falls
// square behind it: a slanting one would cross the column wall's outside the
// front corner of every house, and darken the ground twice.
func (a axis) shadowLight() render.Light {
	light := render.Daylight()
	if a.index == 0 {
		light.SunDir.Y = 0
		light.SunDir = light.SunDir.Unit()
	}
	return light
}

// shadowHex returns the stretch of wall that the shadow at a pixel belongs to.
// It ignores the wall's shape, so that all kinds of piece agree on the borders.
func (a axis) shadowHex(x, y int, sun vec.V) int {
	origin, dir := render.Game().Ray(float64(x)+0.5, float64(y)+0.5)
	ground := origin.Along(dir, -origin.Z/dir.Z)
	return a.hex(ground.Along(sun, max(0, -ground.Dot(a.turn.Y)/sun.Dot(a.turn.Y))))
}

// view returns the pixels in which count hexes of wall, from first, can be seen.
func (a axis) view(first, count int) image.Rectangle {
	one := image.Rect(-26, -112, 26, 18)
	return one.Add(a.pixels.Mul(first)).Union(one.Add(a.pixels.Mul(first + count - 1)))
}

// shadowView is view for the shadow.
func (a axis) shadowView(first, count int) image.Rectangle {
	one := image.Rect(-92, -42, 32, 18)
	return one.Add(a.pixels.Mul(first)).Union(one.Add(a.pixels.Mul(first + count - 1)))
}
