package walls

import (
	"image"

	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
)

// shadows deals a wall's shadow out to count hexes from first. Each gets the
// part behind its neighbours too, which shows where the wall ends or opens.
func (a axis) shadows(model sdf.Shape, first, count, margin int) []*sprite.Picture {
	light := a.shadowLight()
	whole := render.Shadow(model, light, a.shadowView(first, count).Inset(-margin))
	parts := make([]*sprite.Picture, count)
	for i := range parts {
		parts[i] = sprite.NewPicture(whole.Rect)
	}
	for k, pixel := range whole.Pix {
		x, y := whole.Rect.Min.X+k%whole.Rect.Dx(), whole.Rect.Min.Y+k/whole.Rect.Dx()
		if i := a.shadowHex(x, y, light.SunDir) - first; i >= 0 && i < count {
			parts[i].Pix[k] = pixel
		}
	}
	return parts
}

// lighten takes from a shadow what another sprite will have cast already.
func lighten(shadow, cast *sprite.Picture) {
	for k, pixel := range shadow.Pix {
		already := int(cast.At(shadow.Rect.Min.X+k%shadow.Rect.Dx(), shadow.Rect.Min.Y+k/shadow.Rect.Dx()).A)
		shadow.Pix[k] = sprite.Shadow(uint8(255 * max(int(pixel.A)-already, 0) / (255 - already)))
	}
}

// layer draws pictures over each other, and trims the result.
func layer(pictures ...*sprite.Picture) *sprite.Picture {
	var rect image.Rectangle
	for _, picture := range pictures {
		rect = rect.Union(picture.Used())
	}
	out := sprite.NewPicture(rect)
	for _, picture := range pictures {
		out.Draw(picture)
	}
	return out
}
