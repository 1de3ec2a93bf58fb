package scene

import (
	"image"
	"image/color"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/widgets"
)

// glassLayer holds what is seen through walls and roofs. None of it is ever hit.
type glassLayer struct {
	widgets.Group
	scene    *Scene
	outline  outline
	messages []*message

	highlights  highlights
	allegiances allegiances
}

func newGlassLayer(s *Scene) *glassLayer {
	layer := &glassLayer{scene: s, outline: outline{rims: map[*assets.Image]*assets.Image{}}}
	layer.Name = "glass layer"
	layer.highlights = highlights{scene: s, rim: outline{rims: layer.outline.rims}}
	layer.Add(s.inWorld(&cursorGhost{cursor: s.cursor}, &layer.allegiances, &layer.highlights, &layer.outline)...)
	return layer
}

// Outline draws a rim round one object, or round none if e is zero.
func (s *Scene) Outline(e ecs.Entity, tint color.NRGBA) {
	s.glass.outline.figure, s.glass.outline.tint = s.figures[e], tint
}

type outline struct {
	widgets.Node
	figure *figure
	tint   color.NRGBA
	rims   map[*assets.Image]*assets.Image
}

func (o *outline) Paint(c widgets.Canvas) {
	if o.figure == nil {
		return
	}
	stamp := o.figure.stamp(body)
	if stamp.Image == nil {
		return
	}
	if o.rims[stamp.Image] == nil {
		const mostRims = 256
		if len(o.rims) == mostRims {
			clear(o.rims)
		}
		o.rims[stamp.Image] = rimOf(stamp.Image)
	}
	c.Draw(widgets.StampOf(assets.Picture{Image: o.rims[stamp.Image], At: image.Pt(-1, -1)}, stamp.At).Tinted(o.tint))
}

// rimOf returns the clear pixels that touch an image's others, in white.
func rimOf(img *assets.Image) *assets.Image {
	rim := image.NewNRGBA(img.Bounds().Inset(-1))
	for y := rim.Rect.Min.Y; y < rim.Rect.Max.Y; y++ {
		for x := rim.Rect.Min.X; x < rim.Rect.Max.X; x++ {
			if img.At(x, y).A == 0 && img.At(x-1, y).A|img.At(x+1, y).A|img.At(x, y-1).A|img.At(x, y+1).A != 0 {
				rim.SetNRGBA(x, y, widgets.White())
			}
		}
	}
	return &assets.Image{Width: rim.Rect.Dx(), Height: rim.Rect.Dy(), Pix: rim.Pix}
}
