package ui

import (
	"image"

	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// overhead is a camera that sees the model point (x, y, _) at pixel (x, y).
type overhead struct{}

func (overhead) Ray(x, y float64) (origin, dir vec.V) { return vec.New(x, y, 200), vec.V{Z: -1} }
func (overhead) Project(p vec.V) (x, y float64)       { return p.X, p.Y }
func (overhead) PixelSize(vec.V) float64              { return 1 }

// benchLight comes from the upper left, and leaves a level face about its own colour.
func benchLight() render.Light {
	return render.Light{
		SunDir: vec.New(-0.40, -0.64, 0.66).Unit(), Sun: vec.New(1.3, 1.2, 1.0),
		FillDir: vec.New(0.7, 0.6, 0.3).Unit(), Fill: vec.New(0.05, 0.06, 0.07),
		Sky: vec.New(0.2, 0.22, 0.24), Bounce: vec.New(0.02, 0.02, 0.015),
		Softness: 0.22, Occlusion: 3.5,
	}
}

// shoot renders rect of a part, or all of it if rect is empty.
func shoot(part sdf.Shape, rect image.Rectangle) *sprite.Picture {
	return render.Model(part, render.Options{Camera: overhead{}, Light: benchLight(), Ground: render.NoGround, Rect: rect})
}

// outlined returns the picture with a dark line round it.
func outlined(picture *sprite.Picture) *sprite.Picture {
	out := sprite.NewPicture(picture.Used().Inset(-1))
	for y := out.Rect.Min.Y; y < out.Rect.Max.Y; y++ {
		for x := out.Rect.Min.X; x < out.Rect.Max.X; x++ {
			if picture.At(x-1, y).A|picture.At(x+1, y).A|picture.At(x, y-1).A|picture.At(x, y+1).A != 0 {
				out.Set(x, y, ink())
			}
		}
	}
	out.Draw(picture)
	return out
}

func ink() sprite.Pixel { return sprite.Solid(14, 12, 8) }
