package people

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Everything here is patterned in the garment's own space. The library's Grimy
// works from world height, and so would crawl over a moving limb.

func roadDust() vec.V { return material.RGB(0x9a8562) }

// worn is old cloth with slanting creases, bleached on their ridges.
func worn(color vec.V) material.Material {
	bleached := color.Scale(1.35).Mix(roadDust(), 0.2)
	return func(at material.Point) material.Surface {
		p := at.P
		crease := noise.Value(vec.New(p.X*7, p.Y*7, p.Z*13+p.X*9+math.Abs(p.Y)*8))
		stain := noise.Fractal(p.Scale(7).Add(vec.All(3)), 2)
		return material.Surface{
			Color:  soiled(color.Scale(0.55).Mix(bleached, vec.Ramp(0.15, 0.9, crease)), stain),
			Height: 0.03 * crease, Gloss: 0.08,
		}
	}
}

// soiled darkens and browns a colour where stain, 0..1, is high.
func soiled(color vec.V, stain float64) vec.V {
	return color.Mix(color.Mul(vec.New(0.55, 0.42, 0.3)), vec.Ramp(0.45, 0.72, stain))
}

// dusty fades m into road dust between two heights of its own space.
func dusty(m material.Material, clean, caked float64) material.Material {
	return func(at material.Point) material.Surface {
		s := m(at)
		s.Color = s.Color.Mix(roadDust(), 0.6*vec.Ramp(clean, caked, at.P.Z)*noise.Value(at.P.Scale(14)))
		return s
	}
}

// hanging is worn for a cloth.Drape: folds run down it and its hem is dusty.
func hanging(color vec.V, folds float64) material.Material {
	bleached := color.Scale(1.35).Mix(roadDust(), 0.2)
	return func(at material.Point) material.Surface {
		across, down := at.P.X, at.P.Y
		fold := noise.Value(vec.New(across*folds+down*0.7, down*1.3, 0.5))
		stain := noise.Fractal(vec.New(across*4, down*6, folds), 2)
		return material.Surface{
			Color: soiled(color.Scale(0.45).Mix(bleached, vec.Ramp(0.1, 0.9, fold)), stain).
				Mix(roadDust().Scale(0.6), 0.6*vec.Ramp(0.7, 1.1, down+0.9*(stain-0.5))),
			Height: 0.03 * fold, Gloss: 0.08,
		}
	}
}

// flesh glows a little, as light passes through skin, so a face under a brim still shows.
func flesh(complexion vec.V) material.Material {
	skin := material.Skin(complexion)
	return func(at material.Point) material.Surface {
		s := skin(at)
		s.Glow = s.Color.Mul(vec.New(0.11, 0.09, 0.08))
		return s
	}
}

func felted(color vec.V) material.Material {
	return func(at material.Point) material.Surface {
		return material.Surface{Color: soiled(color, 0.9*noise.Fractal(at.P.Scale(8), 2))}
	}
}

func tousled(color vec.V) material.Material {
	return func(at material.Point) material.Surface {
		lock := noise.Value(at.P.Mul(vec.New(28, 28, 12)))
		return material.Surface{Color: color.Scale(0.55 + 0.9*lock), Height: 0.012 * lock, Gloss: 0.15}
	}
}

// stripe is 1 where x is within halfWidth of 0.
func stripe(x, halfWidth float64) float64 {
	return vec.Ramp(halfWidth+0.006, halfWidth-0.006, math.Abs(x))
}

func brass() material.Material { return material.Metal(material.RGB(0xd0ac62)) }
