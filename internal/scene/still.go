package scene

import (
	"fmt"
	"image"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/router"
)

// maxStillPixels is the size of the largest picture that [Still.Render] makes.
const maxStillPixels = 128 << 20

// Still is a level at rest, without the player or the interface.
type Still struct{ *Scene }

// NewStill returns a level of a map as its file describes it.
func NewStill(m *content.Map, level int) Still {
	return Still{New(sim.AtRest(m, level), Options{})}
}

// Floor returns the box round the map's floor.
func (s Still) Floor() image.Rectangle { return s.stage.Map.Grid.Bounds() }

// Render draws a rectangle of the world.
func (s Still) Render(view image.Rectangle) (*image.RGBA, error) {
	if view.Empty() || view.Dx() > maxStillPixels/view.Dy() {
		return nil, fmt.Errorf("a picture of %d x %d is over the limit of %d million pixels; choose a part with --view", view.Dx(), view.Dy(), maxStillPixels/1_000_000)
	}
	// Drawing in blocks keeps the draw list and the cut tiles small.
	const block = 2048
	picture := image.NewRGBA(view)
	var brush painter.Painter
	renderer := soft.New()
	for y := view.Min.Y; y < view.Max.Y; y += block {
		for x := view.Min.X; x < view.Max.X; x += block {
			part := image.Rect(x, y, x+block, y+block).Intersect(view)
			s.Camera.Origin = part.Min.Mul(-1)
			list, err := brush.Paint(s.Scene, part.Size(), 0)
			if err != nil {
				return nil, err
			}
			renderer.Render(list, &image.RGBA{Pix: picture.Pix[picture.PixOffset(x, y):], Stride: picture.Stride, Rect: part})
		}
	}
	return picture, nil
}

// Pick returns the object seen at a world pixel, if there is one.
func (s Still) Pick(p image.Point) (sim.Object, bool) {
	s.Camera.Origin = p.Mul(-1)
	picker := router.New(s.Scene)
	picker.Resize(image.Pt(1, 1))
	e, _ := Subject(picker.Pick(image.Point{}))
	return s.world.Object(e), e != 0
}
