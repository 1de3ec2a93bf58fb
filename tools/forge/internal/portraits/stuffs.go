package portraits

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

func dirtied(color, p vec.V) vec.V {
	stain := noise.Fractal(p.Scale(0.35), 4)
	return tint(color, vec.New(0.45, 0.38, 0.3), 0.8*vec.Ramp(0.35, 0.8, stain)).
		Mix(material.RGB(0x8a785a), 0.22*vec.Ramp(0.55, 0.2, stain))
}

func cloth(color vec.V) material.Material {
	return func(at material.Point) material.Surface {
		p := at.P
		weave, fold := noise.Value(p.Scale(4)), math.Abs(2*noise.Value(vec.New(p.X*0.15, p.Y*0.12, p.Z*0.55-0.3*math.Abs(p.Y)))-1)
		return material.Surface{Color: dirtied(color, p).Scale(0.5 + 0.5*weave + 0.3*fold), Height: 0.04*weave + 0.4*fold}
	}
}

func leather(color vec.V) material.Material {
	return func(at material.Point) material.Surface {
		grain := noise.Fractal(at.P.Scale(1.2), 3)
		return material.Surface{Color: dirtied(color, at.P).Scale(0.6 + 0.7*grain), Height: 0.14 * grain, Gloss: 0.25}
	}
}

// metal is paint or bare steel, chipped and rusting.
func metal(color vec.V) material.Material {
	return func(at material.Point) material.Surface {
		wear := noise.Fractal(at.P.Scale(0.55), 4)
		rust := vec.Ramp(0.5, 0.7, wear)
		scratch := vec.Ramp(0.84, 0.92, noise.Value(vec.New(at.P.X*0.7, at.P.Y*0.7, (at.P.Z+0.6*at.P.Y)*5)))
		return material.Surface{
			Color:  dirtied(color, at.P).Mix(material.RGB(0x3c2416), rust).Mix(vec.All(0.25), 0.5*scratch),
			Height: 0.1*wear - 0.02*rust, Gloss: 0.55 - 0.45*rust, Metal: 0.7,
		}
	}
}

// glass is a dark lens, centred on its origin and facing +z, that mirrors a streak of sky.
func glass(color vec.V) material.Material {
	return func(at material.Point) material.Surface {
		p := at.P
		streak := bell((vec.Hypot(p.X+0.3, p.Y)-1.2)/0.25) * vec.Ramp(0.3, 1.1, p.X+0.5*p.Y)
		return material.Surface{
			Color: color.Scale(0.12), Gloss: 0.9,
			Glow: color.Scale(0.7 * vec.Ramp(0.6, -1.8, p.X) * noise.Fractal(p.Scale(1.5), 2)).Add(vec.New(0.5, 0.55, 0.6).Scale(streak)),
		}
	}
}

// hair is strands that lie along the direction in which comb changes least.
func hair(color vec.V, comb func(p vec.V) vec.V) material.Material {
	return func(at material.Point) material.Surface {
		p := comb(at.P)
		lock, strand := noise.Value(p), noise.Value(p.Scale(3.2))
		return material.Surface{Color: color.Scale(0.25 + 0.6*lock + 1.1*strand*strand), Height: 0.16*lock + 0.06*strand, Gloss: 0.18}
	}
}

func combedDown(p vec.V) vec.V { return p.Mul(vec.New(1.5, 1.5, 0.3)) }

func combedBack(p vec.V) vec.V { return vec.New(p.X*0.14, 13*math.Atan2(p.Y, p.Z+2-0.2*p.X), 0) }

// starched is the one cloth that has been kept clean.
func starched() material.Material {
	return func(at material.Point) material.Surface {
		fold := noise.Value(at.P.Mul(vec.New(0.5, 0.5, 0.15)))
		return material.Surface{Color: material.RGB(0xd0ccc0).Scale(0.75 + 0.2*noise.Value(at.P.Scale(4))), Height: 0.4 * fold}
	}
}
