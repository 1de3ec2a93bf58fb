package effects

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/palette"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// fire is a patch of burning ground, as a loop.
func fire(m moment) *sprite.Picture {
	rect := image.Rect(-34, -76, 34, 18)
	picture := paint(rect, cinders)
	// Each sheet of flame is a root and a height, from the back to the front.
	for i, sheet := range []vec.V{{X: 8, Y: 4, Z: 32}, {X: -10, Y: 3, Z: 28}, {X: -1, Z: 50}, {X: 13, Y: -2, Z: 19}, {X: -14, Y: -3, Z: 16}, {X: 2, Y: -6, Z: 20}} {
		picture.Draw(paint(rect, func(p vec.V) sprite.Pixel {
			pixel := tongues(p.X-sheet.X, p.Y-sheet.Y, sheet.Z, m.time, float64(i)*3.7)
			// Only the outline of the whole blaze gets a red fringe.
			at := pixelAt(p)
			if under := picture.At(at.X, at.Y); pixel.Index != 0 && under.Index == 0 && under.R > 200 {
				return solid(glow(0.24))
			}
			return pixel
		}))
	}
	for i := range 7 {
		age := vec.Fract(m.time + float64(i)*0.381)
		at := vec.V{X: random(i, 1, -13, 13) + 4*math.Sin(6*age+float64(i)), Y: 16 + age*random(i, 2, 32, 54)}
		streak(picture, at, at.Add(vec.V{Y: 1.4 * (1 - age)}), func(float64) sprite.Pixel { return flame(0.11+0.4*(1-age)*(1-age), age) })
	}
	return picture
}

// cinders is the charred ground under a fire.
func cinders(p vec.V) sprite.Pixel {
	grain := noise.Value(p.Mul(vec.New(0.45, 0.8, 0)))
	switch inside := 1 - vec.Hypot(p.X, p.Y/0.45)/21 + 0.6*(grain-0.5); {
	case inside < 0:
		return darkened(p, 31+6*(grain-0.5), 0.6)
	case grain > 0.68:
		return sprite.Indexed(palette.SlowFire.At(grain * 9))
	case grain > 0.52:
		return sprite.Indexed(palette.FastFire.At(grain * 9))
	default:
		return solid(material.RGB(0x2a211c).Scale(0.4 + 2*grain))
	}
}

// tongues gives one sheet of flame at a place in pixels from its root.
func tongues(across, up, height, phase, seed float64) sprite.Pixel {
	width, risen := 4+0.17*height, max(up, 0)
	// Going round a circle in the noise makes the rising pattern repeat.
	sin, cos := math.Sincos(2 * math.Pi * (up/70 - phase))
	sway := across + 0.36*risen*(noise.Value(vec.New(seed, 0.9*sin, 0.9*cos))-0.5)
	lick := noise.Fractal(vec.New(sway*0.3+seed, 1.05*sin+4, 1.05*cos), 3)
	heat := 0.95 - sway*sway/(width*width) - risen/height + min(up, 0)/3.5 + (lick-0.54)*(1+1.9*min(risen/height, 1))
	return flame(heat, lick*3.4)
}

// smoke is a wisp that leans with the wind and thins as it climbs, as a loop.
func smoke(m moment) *sprite.Picture {
	const count = 15
	puffs := make([]puff, count)
	for i := range puffs {
		age := vec.Fract(m.time + float64(i)/count)
		drift := 15*age*age + age*(random(i, 1, -4, 4)+4*math.Sin(2*math.Pi*(1.6*age-m.time)))
		puffs[i] = puff{
			centre: vec.New(drift, 1+66*age, random(i, 2, -2, 2)), radius: 2.4 + age*random(i, 3, 7, 12),
			density: 0.7 * vec.Ramp(0, 0.05, age) * math.Pow(1-age, 1.7) / (1 + 2*age),
			color:   material.RGB(0x605d5a).Mix(material.RGB(0x8e8b86), age), seed: float64(i)*5 + age,
		}
	}
	picture := sprite.NewPicture(image.Rect(-24, -86, 42, 8))
	drawCloud(picture, puffs)
	return picture
}
