// Package title renders the main menu's backdrop: a ruined town, seen down its
// road against the setting sun.
//
// A unit is a metre. The road runs along +y, and the camera stands on it at y = 0.
package title

import (
	"image"
	"math"
	"sync"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	width, height = 960, 540
	focalLength   = 800
	// The road vanishes at this pixel.
	vanishX, vanishY = 520, 350
	eyeHeight        = 1.25
)

// Render draws the picture.
func Render() sprite.Sprite {
	film := expose(newScene(town()))
	picture := sprite.NewPicture(image.Rect(0, 0, width, height))
	eachPixel(func(x, y int) {
		picture.Set(x, y, develop(film[y*width+x].Add(sunbeams(film, x, y)), x, y))
	})
	return sprite.Flat(picture)
}

func eachPixel(do func(x, y int)) {
	var rows sync.WaitGroup
	for y := range height {
		rows.Go(func() {
			for x := range width {
				do(x, y)
			}
		})
	}
	rows.Wait()
}

func eye() vec.V { return vec.V{Z: eyeHeight} }

// expose returns the linear light at every pixel.
func expose(s *scene) []vec.V {
	film := make([]vec.V, width*height)
	eachPixel(func(x, y int) {
		for _, offset := range [...]vec.V{{X: 0.375, Y: 0.125}, {X: 0.875, Y: 0.375}, {X: 0.625, Y: 0.875}, {X: 0.125, Y: 0.625}} {
			dir := vec.New(float64(x)+offset.X-vanishX, focalLength, vanishY-float64(y)-offset.Y).Unit()
			film[y*width+x] = film[y*width+x].Along(s.see(dir).Min(vec.All(4)), 0.25)
		}
	})
	return film
}

// sunbeams smears what is bright away from the sun, so that whatever stands
// before it casts shafts through the dust. Silhouettes take less, to stay dark.
func sunbeams(film []vec.V, x, y int) vec.V {
	const steps = 48
	disc := sunDisc()
	sun := vec.V{X: vanishX + focalLength*disc.X/disc.Y, Y: vanishY - focalLength*disc.Z/disc.Y}
	here, sum := vec.V{X: float64(x), Y: float64(y)}, 0.0
	for step := range steps {
		p := here.Mix(sun, (float64(step)+noise.Hash(x, y, 1))/steps)
		sum += vec.Ramp(0.7, 2.2, film[int(p.Y)*width+int(p.X)].X)
	}
	return vec.New(0.3, 0.125, 0.035).Scale(sum / steps * math.Exp(-here.Sub(sun).Len()/170) * (0.3 + 0.7*vec.Ramp(0.02, 0.25, film[y*width+x].X)))
}

// develop darkens the corners, rolls off the highlights and adds the grain that
// keeps the sky from banding in 256 colours.
func develop(light vec.V, x, y int) sprite.Pixel {
	offCentre := vec.Hypot((float64(x)-590)/640, (float64(y)-290)/400)
	light = light.Scale(1.35 * (1 - 0.7*vec.Ramp(0.3, 1.15, offCentre)))
	shown := material.Display(vec.New(1-math.Exp(-light.X), 1-math.Exp(-light.Y), 1-math.Exp(-light.Z)))
	level := func(v float64, channel int) uint8 {
		return uint8(vec.Clamp(255*v+6*(noise.Hash(x, y, 2)-0.5)+3*(noise.Hash(x, y, 3+channel)-0.5), 0, 255))
	}
	return sprite.Solid(level(shown.X, 0), level(shown.Y, 1), level(shown.Z, 2))
}
