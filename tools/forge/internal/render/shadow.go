package render

import (
	"image"

	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

// Shadow renders what a shape casts on the ground within rect, including the
// part that the shape itself would hide.
func Shadow(model sdf.Shape, light Light, rect image.Rectangle) *sprite.Picture {
	if model.Empty() {
		return sprite.NewPicture(rect)
	}
	t := &tracer{Options: Options{Camera: Game(), Light: light}, model: model, bounds: model.Bounds().Grow(1e-3)}
	return develop(rect, 0, func(x, y int) Sample {
		shadow, _ := t.groundShadow(t.Camera.Ray(float64(x)+0.5, float64(y)+0.5))
		return Sample{Shadow: shadow}
	})
}
