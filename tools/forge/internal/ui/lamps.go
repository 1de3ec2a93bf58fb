package ui

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Colours of lit lenses.
const signalGreen, signalYellow, signalRed = 0x48c838, 0xf0c030, 0xe03018

func deadLens() material.Material { return material.Plain(material.RGB(0x2c3024), 0.8) }

// pointLamp counts one action point: off, green, yellow and red.
func pointLamp() sprite.Sprite {
	const size, middle = 7, 3.5
	socket := func(lens material.Material) *sprite.Picture {
		return shoot(sdf.Union(
			disc(middle, middle, 3.7).raised(0, 0).Paint(soot()),
			sdf.Ellipsoid(2.8, 2.8, 2).Move(middle, middle, 0).Paint(lens),
		), image.Rect(0, 0, size, size))
	}
	// A white-hot core would wash the colour out of so few pixels.
	lit := func(color uint32) *sprite.Picture {
		glow := material.RGB(color)
		return socket(func(at material.Point) material.Surface {
			return material.Surface{Gloss: 0.6, Glow: glow.Scale(vec.Mix(0.2, 1, vec.Ramp(0.3, 1, at.N.Z)))}
		})
	}
	return sprite.Flat(socket(deadLens()), lit(signalGreen), lit(signalYellow), lit(signalRed))
}

// combatLight is a signal lamp: shuttered, then open on green and on red.
func combatLight() sprite.Sprite {
	const size, middle, port = 56, 28, 20
	housing := func(inside ...sdf.Shape) *sprite.Picture {
		collar := disc(0, 0, port+4).rim(4).raised(4.5, 1.4).Paint(painted(wide(), 0x686858, 0.75, 451))
		return shoot(sdf.Union(
			oblong(0, 0, size, size, 3).raised(-8, 0).Paint(soot()),
			oblong(1, 1, size-1, size-1, 2.5).without(disc(middle, middle, port+1)).raised(1, 1.4).Paint(painted(wide(), gunmetal, 0.7, 441)),
			cornerScrews(size, size, 6, 1),
			sdf.Union(append(inside, collar)...).Move(middle, middle, 0),
		), image.Rect(0, 0, size, size))
	}
	shutter := func(parted float64) sdf.Shape {
		leaves := disc(0, 0, port+1).without(oblong(-size, -parted, size, parted, 0))
		return leaves.raised(1.5, 1).Paint(hazardStripes(parted))
	}
	lit := func(color uint32) *sprite.Picture {
		guard := sdf.Tube(0.9, vec.New(0, -port, 0), vec.New(0, port, 0)).Move(-7, 0, 0).Repeat(2, vec.V{X: 14})
		return housing(shutter(15.5), guard.Paint(metal(0x38382e)), disc(0, 0, port+1).raised(-2, 0).Paint(fresnel(color, port)))
	}
	return sprite.Flat(housing(shutter(0.6)), lit(signalGreen), lit(signalRed))
}

// hazardStripes paints the lips of a shutter whose leaves have each moved by parted.
func hazardStripes(parted float64) material.Material {
	band := painted(wide(), 0x1e1e1a, 0.6, 461).Under(painted(wide(), 0xa08430, 0.7, 461), func(at material.Point) float64 {
		return 0.5 + 2*math.Sin((at.P.X+at.P.Y)*0.6)
	})
	return painted(wide(), olive, 0.65, 471).Under(band, func(at material.Point) float64 { return 7.5 + parted - math.Abs(at.P.Y) })
}

// fresnel is a ringed, sooty lens with a bulb behind its middle.
func fresnel(color uint32, radius float64) material.Material {
	return func(at material.Point) material.Surface {
		r := vec.Hypot(at.P.X, at.P.Y)
		rings, dirt := 0.75+0.3*math.Cos(r*1.8), 0.6+0.8*noise.Fractal(at.P.Scale(0.3), 3)
		glow := material.RGB(color).Scale(rings * dirt * vec.Mix(0.06, 1.1, vec.Ramp(radius+2, 2, r)))
		return material.Surface{Glow: glow.Along(vec.New(0.8, 0.7, 0.4), math.Exp(-r*r/18))}
	}
}
