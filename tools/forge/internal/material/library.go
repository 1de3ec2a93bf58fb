package material

import (
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Grimy adds what years outdoors do to anything: stains, dust on what faces up
// and dirt near the ground. An amount of 0.5 is usual and 1 is filthy.
func (m Material) Grimy(amount float64) Material {
	return func(at Point) Surface {
		s := m(at)
		blotch := noise.Fractal(at.P.Mul(vec.New(6, 6, 2.5)).Add(vec.All(31)), 3)
		dust := vec.Ramp(0.5, 1, at.WorldN.Z) * vec.Ramp(0.65, 0.3, blotch) * 0.4 * amount
		splash := vec.Ramp(0.45, 0, at.World.Z+(blotch-0.5)*0.6) * 0.65 * amount
		s.Color = s.Color.Scale(1-0.6*amount*vec.Ramp(0.45, 0.72, blotch)).
			Mix(RGB(0x94805f), dust).Mix(RGB(0x4f4030), splash)
		s.Gloss *= 1 - max(dust, splash)
		return s
	}
}

// Rust is iron rusted through, from orange bloom to dark scale.
func Rust() Material {
	return func(at Point) Surface {
		patch, pit := noise.Fractal(at.P.Scale(5), 3), noise.Value(at.P.Scale(30))
		color := RGB(0x38241b).Mix(RGB(0x693c22), vec.Ramp(0.3, 0.52, patch)).
			Mix(RGB(0x92582b), vec.Ramp(0.55, 0.75, patch))
		return Surface{Color: color.Scale(0.7 + 0.6*pit), Height: 0.007 * pit, Gloss: 0.06}
	}
}

// RustedPaint is painted steel. Wear runs from 0, a few chips, to 1, a few flakes of paint.
func RustedPaint(paint vec.V, wear float64) Material {
	rust := Rust()
	faded := paint.Mix(vec.All(paint.Len()*0.75), 0.35)
	return func(at Point) Surface {
		streak := noise.Value(at.P.Mul(vec.New(18, 18, 1.6)))
		decay := noise.Fractal(at.P.Scale(3.3).Add(vec.All(11)), 4) + 0.14*(streak-0.5) +
			0.1*vec.Ramp(0.5, 0, at.World.Z) - vec.Mix(0.7, 0.36, wear)
		color := paint.Mix(faded, noise.Value(at.P.Scale(2.7))).Scale(0.8+0.35*streak).
			Mix(RGB(0x6e4c2c), 0.6*vec.Ramp(-0.12, 0.02, decay))
		s := Surface{Color: color, Height: 0.008, Gloss: 0.35}
		if decay < -0.015 {
			return s
		}
		return s.Mix(rust(at), vec.Ramp(-0.015, 0.015, decay))
	}
}

// Metal is bare, tarnished metal of the given colour.
func Metal(color vec.V) Material {
	return func(at Point) Surface {
		tarnish := noise.Fractal(at.P.Scale(7), 3)
		return Surface{
			Color:  color.Scale(1.35 - 0.9*tarnish),
			Height: 0.004 * tarnish, Gloss: vec.Mix(0.75, 0.3, vec.Ramp(0.35, 0.7, tarnish)), Metal: 0.7,
		}
	}
}

// Wood is weathered timber whose grain runs along z; use Turned for other ways.
func Wood(color vec.V) Material {
	grey := vec.All(color.Len() * 0.6)
	return func(at Point) Surface {
		grain := noise.Fractal(at.P.Mul(vec.New(26, 26, 1.4)), 2)
		bleach := noise.Fractal(at.P.Mul(vec.New(5, 5, 1.5)), 2)
		split := vec.Ramp(0.3, 0.2, grain)
		return Surface{
			Color:  color.Mix(grey, 0.55*vec.Ramp(0.4, 0.75, bleach)).Scale((0.5 + grain) * (1 - 0.6*split)),
			Height: 0.008 * (grain - split), Gloss: 0.04,
		}
	}
}

// Cloth is faded, creased fabric.
func Cloth(color vec.V) Material {
	return func(at Point) Surface {
		fold := noise.Value(vec.New(at.P.X*7, at.P.Y*7, at.P.Z*13+at.P.X*6+at.P.Y*4))
		fade := noise.Fractal(at.P.Scale(5), 2)
		return Surface{Color: color.Scale((0.6 + 0.8*fade) * (0.85 + 0.3*fold)), Height: 0.022 * fold}
	}
}

// Leather is scuffed hide.
func Leather(color vec.V) Material {
	return func(at Point) Surface {
		scuff := noise.Fractal(at.P.Scale(11), 2)
		return Surface{Color: color.Scale(0.55 + 0.9*scuff), Height: 0.01 * scuff, Gloss: 0.3}
	}
}

// Skin is bare skin, a little uneven.
func Skin(color vec.V) Material {
	flushed := color.Mul(vec.New(0.9, 0.72, 0.66))
	return func(at Point) Surface {
		return Surface{Color: color.Mix(flushed, noise.Value(at.P.Scale(9))), Gloss: 0.15}
	}
}

// Concrete is stained, pitted and cracked; with other colours it serves for stone.
func Concrete(color vec.V) Material {
	return func(at Point) Surface {
		stain, grit := noise.Fractal(at.P.Scale(2.6), 4), noise.Value(at.P.Scale(28))
		crack := vec.Ramp(0.05, 0.01, noise.Cells(at.P.Scale(1.7).Add(vec.All(stain*0.7))).Edge) *
			vec.Ramp(0.4, 0.55, stain)
		return Surface{
			Color:  color.Scale((0.45 + 1.1*stain) * (0.82 + 0.36*grit) * (1 - 0.65*crack)),
			Height: 0.006*grit + 0.03*stain - 0.01*crack,
		}
	}
}

// Rubber is perished and greying.
func Rubber() Material {
	return func(at Point) Surface {
		bloom := noise.Fractal(at.P.Scale(9), 2)
		return Surface{Color: RGB(0x242322).Mix(RGB(0x45403a), vec.Ramp(0.35, 0.8, bloom)), Gloss: 0.18}
	}
}

// Glass is dark and filmed with dirt. It is not see-through.
func Glass(tint vec.V) Material {
	return func(at Point) Surface {
		film := vec.Ramp(0.4, 0.75, noise.Fractal(at.P.Scale(5), 3))
		return Surface{Color: tint.Mix(RGB(0x756b58), 0.45*film), Gloss: 0.95 - 0.6*film}
	}
}
