package render

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Facing turns a model that faces +x to face in one of the six directions.
func Facing(direction int) vec.Rotation { return vec.RotZ(float64(2-direction) * 60) }

// Step returns a frame's offset in a gait that covers stride hexes in so many
// frames. Rounding the distance so far, not each step, keeps a planted foot
// within half a pixel of its place.
func Step(direction, frame, frames int, stride float64) image.Point {
	x, y := Game().Project(Facing(direction).X)
	travelled := func(shown int) image.Point {
		hexes := stride * float64(shown) / float64(frames)
		return image.Pt(int(math.Round(math.Round(x)*hexes)), int(math.Round(math.Round(y)*hexes)))
	}
	return travelled(frame + 1).Sub(travelled(frame))
}
