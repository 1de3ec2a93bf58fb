package props

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/palette"
	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const flameFrames, flameFPS = 10, 12

// embers is a bed of coals.
func embers(at material.Point) material.Surface {
	switch heat := noise.Value(at.P.Scale(17)); {
	case heat > 0.62:
		return material.Glowing(material.RGB(0xffa030))(at)
	case heat > 0.36:
		return material.Surface{Index: palette.SlowFire.At(heat * 8)}
	default:
		return material.Surface{Index: palette.FastFire.At(heat * 8)}
	}
}

// burning draws a model with flames that rise from a height, as a loop.
func burning(height float64) func(sdf.Shape) sprite.Sprite {
	return func(model sdf.Shape) sprite.Sprite { return aflame(model, height) }
}

func aflame(model sdf.Shape, height float64) sprite.Sprite {
	still := render.Model(model, render.Options{})
	x, y := render.Game().Project(vec.V{Z: height})
	rect := image.Rect(-14, -44, 14, 6).Add(image.Pt(int(x), int(y)))
	frames := make([]*sprite.Picture, flameFrames)
	for i := range frames {
		frames[i] = still.Crop(still.Rect.Union(rect))
		frames[i].Draw(render.Image(rect, func(px, py float64) render.Sample {
			return flame(px-x, y-py, float64(i)/flameFrames)
		}))
	}
	s := sprite.Of(frames...)
	s.FPS = flameFPS
	return s
}

// flame gives the fire at a place in pixels from its mouth, at a phase from 0 to 1.
func flame(across, up, phase float64) render.Sample {
	const width, height, rise = 10.0, 25.0, 48.0
	if up < -3.6*math.Sqrt(max(1-across*across/(width*width), 0)) {
		return render.Sample{} // behind the near rim
	}
	// Going round a circle in the noise makes the rising pattern repeat.
	sin, cos := math.Sincos(2 * math.Pi * (up/rise - phase))
	sway := across + 0.24*max(up, 0)*(noise.Value(xyz(9, 0.6*sin, 0.6*cos))-0.5)
	tongues := noise.Fractal(xyz(sway*0.36, sin*0.7+4, cos*0.7), 2)
	heat := 1 - sway*sway/(width*width) - max(up, 0)/height + (tongues-0.56)*(0.9+max(up, 0)/14)
	switch {
	case heat > 0.24:
		hot := material.RGB(0xe86c14).Mix(material.RGB(0xffc848), vec.Ramp(0.24, 0.7, heat))
		return render.Sample{Solid: true, Color: hot.Mix(material.RGB(0xfff0b0), vec.Ramp(0.72, 1.1, heat))}
	case heat > 0.1 || spark(across, up, phase):
		return render.Sample{Solid: true, Index: palette.SlowFire.At(tongues * 3.4)}
	default:
		return render.Sample{}
	}
}

// spark reports whether one of the sparks that drift up from a fire is at a place.
func spark(across, up, phase float64) bool {
	for i := range 3 {
		age := vec.Fract(phase + float64(i)*0.37)
		if near(across, float64(i-1)*5+3*math.Sin(age*5+float64(i)), 0.6) && near(up, 12+28*age, 0.8) {
			return true
		}
	}
	return false
}
