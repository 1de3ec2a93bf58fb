package ui

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Colours of paint.
const (
	olive    = 0x464832
	gunmetal = 0x404440
	charcoal = 0x2c2d29
	oxblood  = 0x7c2a1a
	amber    = 0xf0a830
)

// wide is the period of a finish that need not wrap.
func wide() noise.Plane { return noise.Plane{W: 256, H: 256} }

// painted is enamel on steel that repeats over the plane. It is scratched all
// over, rubbed bright on bevels, and chipped to rust as wear goes from 0 to 1.
func painted(plane noise.Plane, color uint32, wear float64, seed int) material.Material {
	paint := material.RGB(color)
	blotches, chips := plane.Layer(26, 22, seed), plane.Layer(11, 9, seed+1)
	streaks, grit := plane.Layer(2.6, 36, seed+2), plane.Layer(1.2, 1.2, seed+3)
	scuffs, rubs := plane.Layer(19, 15, seed+4), plane.Layer(6, 6, seed+5)
	return func(at material.Point) material.Surface {
		x, y := at.P.X, at.P.Y
		blotch, speck, streak := blotches.Fractal(x, y, 4), grit.Value(x, y), streaks.Fractal(x, y, 2)
		bevel := vec.Ramp(0.97, 0.8, at.N.Z)
		decay := chips.Fractal(x, y, 4) + 0.35*(0.5-blotch) + 0.08*bevel - vec.Mix(0.9, 0.56, wear)

		tone := paint.Scale((0.5 + blotch) * (0.87 + 0.26*speck) * (0.8 + 0.4*streak))
		stain := 0.55*vec.Ramp(-0.2, 0, decay) + 0.4*wear*vec.Ramp(0.55, 0.8, streak)
		s := material.Surface{Color: tone.Mix(material.RGB(0x3c2e1c), stain), Height: 0.4 + 0.9*blotch, Gloss: 0.02 + 0.4*bevel}
		rust := material.Surface{Color: material.RGB(0x2c2016).Mix(material.RGB(0x5c3c22), speck*speck), Height: 0.05 + 0.9*blotch}
		s = s.Mix(rust, vec.Ramp(-0.012, 0.012, decay))

		bright := bevel*vec.Ramp(0.45, 0.7, rubs.Fractal(x, y, 2)) + 0.55*wear*scratch(scuffs.Cells(x, y))
		steel := material.Surface{Color: material.RGB(0x8c8a78), Height: s.Height, Gloss: 0.6, Metal: 0.6}
		return s.Mix(steel, 0.6*min(bright, 1))
	}
}

// scratch draws a short, straight score through some of the cells.
func scratch(cell noise.Cell) float64 {
	sin, cos := math.Sincos(cell.ID * 40)
	across := math.Abs(cell.Offset.X*sin + cell.Offset.Y*cos)
	return vec.Ramp(0.04, 0.01, across) * vec.Ramp(0.55, 0.1, cell.Near) * vec.Ramp(0.4, 0.9, cell.ID)
}

// shaded multiplies a material's colour and shine by a function of place.
func shaded(m material.Material, by func(x, y float64) float64) material.Material {
	return func(at material.Point) material.Surface {
		s, light := m(at), by(at.P.X, at.P.Y)
		s.Color, s.Gloss = s.Color.Scale(light), s.Gloss*min(light, 1)
		return s
	}
}

func metal(color uint32) material.Material { return material.Metal(material.RGB(color)).Scaled(30) }

func bareSteel() material.Material { return metal(0x7c7a6c) }

func brass() material.Material { return metal(0x98783c) }

func soot() material.Material { return material.Plain(material.RGB(0x12110e), 0) }

// lamp is a lit lens, hottest where it faces the viewer.
func lamp(color uint32) material.Material {
	glow := material.RGB(color)
	return func(at material.Point) material.Surface {
		core := vec.Ramp(0.3, 1, at.N.Z)
		return material.Surface{Gloss: 0.9, Glow: glow.Scale(0.2 + 0.9*core).Add(vec.New(0.4, 0.36, 0.2).Scale(math.Pow(core, 8)))}
	}
}
