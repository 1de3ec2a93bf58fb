// Package render turns models into pictures by marching rays: four to a pixel,
// with a shadow-casting sun, sky light and ambient occlusion.
//
//	picture := render.Model(model, render.Options{})
//
// gives a sprite for the map: the Game camera, Daylight, a shadow on the ground,
// and the model's origin at pixel (0, 0). To face another way, turn the model.
// An interface part 60 by 20 pixels, modelled in x 0..1.875 and z -0.625..0, is
//
//	render.Model(part, render.Options{
//		Camera: render.Front(32), Light: render.Studio(), Ground: render.NoGround,
//		Rect: image.Rect(0, 0, 60, 20),
//	})
//
// Rendering uses every core, and its result does not depend on how many there are.
package render

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Ground says what the plane z = 0 does.
type Ground int

// The kinds of ground.
const (
	ShadowedGround Ground = iota // hides what is below it and takes a translucent shadow
	BareGround                   // hides what is below it
	NoGround                     // is not there
)

// Options adjusts a render. The zero value suits anything that stands on the map.
type Options struct {
	Camera Camera // Game if nil
	Light  Light  // Daylight if zero
	Ground Ground
	// Rect is the part of the picture to render. If it is empty, the picture is
	// trimmed to the model and its shadow.
	Rect image.Rectangle
	// Sharpen is added to the usual sharpening, 0.35; -0.35 turns it off.
	Sharpen float64
	// Haze, if set, changes the shaded colour of the model at p.
	Haze func(color, p vec.V) vec.V
}

// Model renders a shape.
func Model(model sdf.Shape, options Options) *sprite.Picture {
	picture := Slices(model, options, 1, func(vec.V) int { return 0 })[0]
	if options.Rect.Empty() {
		return picture.Crop(picture.Used())
	}
	return picture
}

// Slices renders a shape once and deals its pixels out among count pictures.
// Owner is given the point that a pixel shows, or that casts its shadow, and
// returns a picture's number; any other number drops the pixel.
func Slices(model sdf.Shape, options Options, count int, owner func(p vec.V) int) []*sprite.Picture {
	if options.Camera == nil {
		options.Camera = Game()
	}
	if options.Light == (Light{}) {
		options.Light = Daylight()
	}
	if model.Empty() {
		model = sdf.Custom(vec.Box{}, func(vec.V) float64 { return math.Inf(1) })
	}
	t := &tracer{Options: options, model: model, bounds: model.Bounds().Grow(1e-3)}
	if t.Rect.Empty() {
		t.Rect = t.extent()
	}
	owners := make([]int, t.Rect.Dx()*t.Rect.Dy())
	whole := develop(t.Rect, options.Sharpen, func(x, y int) Sample {
		sample, at := t.pixel(float64(x), float64(y))
		owners[(y-t.Rect.Min.Y)*t.Rect.Dx()+x-t.Rect.Min.X] = owner(at)
		return sample
	})
	pictures := make([]*sprite.Picture, count)
	for i := range pictures {
		pictures[i] = sprite.NewPicture(t.Rect)
	}
	for i, n := range owners {
		if n >= 0 && n < count {
			pictures[n].Pix[i] = whole.Pix[i]
		}
	}
	return pictures
}

// extent returns the pixels that the model and its shadow can touch.
func (t *tracer) extent() image.Rectangle {
	var rect image.Rectangle
	include := func(p vec.V) {
		x, y := t.Camera.Project(p)
		rect = rect.Union(image.Rect(int(x)-2, int(y)-2, int(x)+2, int(y)+2))
	}
	for _, p := range t.bounds.Corners() {
		include(p)
	}
	if t.Ground == ShadowedGround {
		for _, p := range t.bounds.Grow(t.Light.Occlusion * 0.7).Corners() {
			include(p.Along(t.Light.SunDir, -max(p.Z, 0)/max(t.Light.SunDir.Z, 0.1)))
		}
	}
	return rect
}

// pixel traces one pixel and returns the point that it stands for. A pixel is
// solid if half its rays hit, and then only those give it colour, so edges are
// crisp and carry no halo.
func (t *tracer) pixel(x, y float64) (Sample, vec.V) {
	var points, views [rays]vec.V
	var samples [rays]Sample
	hits := 0
	for _, offset := range rayOffsets() {
		origin, dir := t.Camera.Ray(x+offset.X, y+offset.Y)
		if p, ok := t.hit(origin, dir); ok {
			points[hits], views[hits] = p, dir
			hits++
		}
	}
	if hits >= rays/2 {
		for i := range hits {
			samples[i] = t.shade(points[i], views[i])
		}
		return merge(samples[:hits]), points[0]
	}
	if t.Ground != ShadowedGround {
		return Sample{}, vec.V{}
	}
	shadow, caster := t.groundShadow(t.Camera.Ray(x+0.5, y+0.5))
	return Sample{Shadow: shadow}, caster
}
