package effects

import (
	"image"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/palette"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// kindling is the least heat that shows as flame.
const kindling = 0.1

func solid(linear vec.V) sprite.Pixel {
	c := material.Display(linear.Min(vec.All(1))).Scale(255)
	return sprite.Solid(uint8(c.X), uint8(c.Y), uint8(c.Z))
}

// glow is the colour of a heat, from dull red at 0 to white at 1.
func glow(heat float64) vec.V {
	return material.RGB(0x8a2c10).Mix(material.RGB(0xe86c14), vec.Ramp(0.05, 0.32, heat)).
		Mix(material.RGB(0xffc848), vec.Ramp(0.3, 0.72, heat)).Mix(material.RGB(0xfff0b0), vec.Ramp(0.72, 1.05, heat))
}

// flame is a pixel of fire. Its fringe is in the cycling colours, which the
// night does not dim; they have no yellow, so the effect's own light shows the core.
func flame(heat, phase float64) sprite.Pixel {
	switch {
	case heat > 0.2:
		return solid(glow(heat))
	case heat > kindling:
		return sprite.Indexed(palette.SlowFire.At(phase))
	default:
		return sprite.Pixel{}
	}
}

// stipple is the opacity from which a pixel is drawn. Sprites have no partial
// cover, so thin smoke is an even scatter of solid pixels.
func stipple(x, y int) float64 {
	return 0.08 + 0.8*vec.Fract(52.9829189*vec.Fract(0.06711056*float64(x)+0.00583715*float64(y)))
}

// paint makes a picture from the pixel at each point.
func paint(rect image.Rectangle, at func(p vec.V) sprite.Pixel) *sprite.Picture {
	picture := sprite.NewPicture(rect)
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		for x := rect.Min.X; x < rect.Max.X; x++ {
			picture.Set(x, y, at(centreOf(x, y)))
		}
	}
	return picture
}

// streak draws a line; along runs from 0 at from to 1 at to.
func streak(picture *sprite.Picture, from, to vec.V, color func(along float64) sprite.Pixel) {
	steps := int(to.Sub(from).Len()) + 1
	for i := range steps + 1 {
		along := float64(i) / float64(steps)
		at := pixelAt(from.Mix(to, along))
		if pixel := color(along); pixel.A != 0 {
			picture.Set(at.X, at.Y, pixel)
		}
	}
}

// blot draws a small ball, lit from the upper right.
func blot(picture *sprite.Picture, centre vec.V, radius float64, color vec.V) {
	at, reach := pixelAt(centre), int(radius)+1
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if vec.Hypot(float64(x), float64(y)) <= radius {
				picture.Set(at.X+x, at.Y+y, solid(color.Scale(1+0.5*float64(x-y)/float64(reach))))
			}
		}
	}
}

// darkened is the shade on the ground of something round that is radius wide.
func darkened(p vec.V, radius, depth float64) sprite.Pixel {
	// The palette has few shades, which would show as rings round a smooth edge.
	ground := vec.V{X: p.X, Y: p.Y / 0.45}
	ragged := 0.55 + 0.6*noise.Value(ground.Unit().Scale(5)) + 0.4*noise.Value(ground.Scale(0.4))
	shade := depth * vec.Ramp(radius, 0.3*radius, ground.Len()*ragged)
	if shade < 0.06 {
		return sprite.Pixel{}
	}
	return sprite.Shadow(uint8(255 * shade))
}
