package items

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// closeUp is the size at which the material library suits these models.
const closeUp = 48

// Colours that several items share.
const (
	bone    = 0xcfc4a4
	ink     = 0x221d18
	olive   = 0x5f673c
	oxblood = 0x9c3022
	ochre   = 0xc79a34
	walnut  = 0x7c4726
	hickory = 0xa07a48
)

// onEdge is 1 on a bevel and 0 on a face that is square to an axis.
func onEdge(at material.Point) float64 {
	n := at.N.Abs()
	return vec.Ramp(0.97, 0.8, max(n.X, n.Y, n.Z))
}

func scratches(p vec.V) float64 {
	return vec.Ramp(0.8, 0.92, noise.Value(vec.New((p.X+p.Z*0.7)*0.11, p.Y*0.2, (p.Z-p.X*0.6)*0.9)))
}

// stained adds the marks of greasy hands and damp cellars.
func stained(m material.Material, amount float64) material.Material {
	return func(at material.Point) material.Surface {
		s := m(at)
		stain := amount * vec.Ramp(0.42, 0.75, noise.Fractal(at.P.Scale(0.09).Add(vec.All(7)), 4))
		s.Color = s.Color.Mix(s.Color.Mul(vec.New(0.36, 0.26, 0.15)), stain)
		return s
	}
}

// faded takes the newness out of a shaded colour.
func faded(color vec.V) vec.V {
	grey := color.Dot(vec.New(0.3, 0.55, 0.15))
	return color.Mix(vec.New(1.08, 0.98, 0.82).Scale(grey), 0.2)
}

// aged lays one coat of grime over every part of an item, so that they look to have aged together.
func aged(color, p vec.V) vec.V {
	grime := vec.Ramp(0.42, 0.72, 0.75*noise.Fractal(p.Scale(0.12), 4)+0.25*noise.Value(p.Scale(0.8)))
	return faded(color).Mul(vec.All(1).Mix(vec.New(0.42, 0.34, 0.25), grime))
}

// metal mirrors a bright sky over a dark horizon, and is rubbed on its edges.
func metal(color uint32, rust float64) material.Material {
	base := material.RGB(color)
	bare := func(at material.Point) material.Surface {
		tarnish := noise.Fractal(at.P.Scale(0.13), 3)
		up := at.WorldN.Z + 0.3*(tarnish-0.5) - 0.45*at.WorldN.X
		mirror := 0.5 + 0.45*vec.Ramp(-0.05, 0.45, up) + 0.9*vec.Ramp(0.3, 0, math.Abs(up-0.7)) + 0.4*vec.Ramp(-0.5, -0.9, up)
		rubbed := 0.7*onEdge(at)*vec.Ramp(0.6, 0.4, tarnish) + 0.6*scratches(at.P)
		return material.Surface{Color: base.Scale(mirror * (1.3 - 0.9*tarnish + rubbed)), Gloss: 0.65, Metal: 0.7}
	}
	return material.Material(bare).Under(material.Rust().Scaled(closeUp), func(at material.Point) float64 {
		return 0.9 * vec.Ramp(0.78, 0.9, noise.Fractal(at.P.Scale(0.11).Add(vec.All(19)), 4)+0.4*rust)
	})
}

func steel() material.Material  { return metal(0x9da1a3, 0.4) }
func chrome() material.Material { return metal(0xb8bcbc, 0) }
func blued() material.Material  { return metal(0x5c6168, 0.35) }
func black() material.Material  { return metal(0x404247, 0.2) }
func iron() material.Material   { return metal(0x726f6b, 0.68) }
func brass() material.Material  { return stained(metal(0xac8844, 0.1), 0.8) }
func copper() material.Material { return metal(0xb06a3e, 0) }

func plain(color uint32) material.Material { return material.Plain(material.RGB(color), 0.25) }

func enamel(color uint32) material.Material { return chipped(plain(color)) }

// chipped wears paint through to iron, on the edges first.
func chipped(paint material.Material) material.Material {
	return stained(paint, 0.85).Under(metal(0x66605a, 0.8), func(at material.Point) float64 {
		return vec.Ramp(0.68, 0.73, noise.Fractal(at.P.Scale(0.22), 3)+0.11*onEdge(at)+0.14*scratches(at.P))
	})
}

// wood is oiled timber whose grain runs along x.
func wood(color uint32) material.Material {
	base := material.RGB(color)
	return stained(func(at material.Point) material.Surface {
		grain := noise.Fractal(at.P.Mul(vec.New(0.05, 0.6, 0.7)), 3)
		return material.Surface{Color: base.Scale(0.3 + 1.4*grain + 0.6*scratches(at.P)), Gloss: 0.4}
	}, 0.6)
}

func leather(color uint32) material.Material {
	base := material.RGB(color)
	return func(at material.Point) material.Surface {
		crease, scuff := noise.Value(at.P.Mul(vec.New(0.14, 0.14, 0.3))), noise.Fractal(at.P.Scale(0.25), 3)
		worn := vec.Ramp(0.55, 0.8, scuff+0.1*onEdge(at))
		return material.Surface{
			Color: base.Scale(0.6+0.8*scuff).Mix(material.RGB(0x9a7c58), 0.3*worn), Height: 1.4 * crease, Gloss: 0.24,
		}
	}
}

func cloth(color uint32) material.Material {
	return stained(material.Cloth(material.RGB(color)).Scaled(closeUp), 0.5)
}

func paper(color uint32) material.Material {
	return stained(material.Plain(material.RGB(color), 0.05), 0.8)
}

// glass is an upright vessel that glows with what it holds, streaked by a window's reflection.
func glass(color uint32) material.Material {
	base := material.RGB(color)
	return func(at material.Point) material.Surface {
		streak := vec.Ramp(0.17, 0.04, math.Abs(at.WorldN.X+0.52))
		through := vec.Ramp(0.45, 0, math.Abs(at.WorldN.X-0.5)) * (0.3 + noise.Value(at.P.Scale(0.2)))
		return material.Surface{
			Color: base.Scale(0.55).Mix(vec.All(0.75), 0.6*streak), Glow: base.Scale(0.7 * through), Gloss: 0.9,
		}
	}
}

// ribbed presses grooves across a direction into m; the direction's length is their frequency.
func ribbed(m material.Material, across vec.V) material.Material {
	return func(at material.Point) material.Surface {
		s := m(at)
		s.Color = s.Color.Scale(0.85 + 0.5*math.Sin(2*math.Pi*at.P.Dot(across)))
		return s
	}
}

func chequered(m material.Material) material.Material {
	return ribbed(ribbed(m, vec.New(0.25, 0, 0.25)), vec.New(0.25, 0, -0.25))
}
