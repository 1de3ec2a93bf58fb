package props

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// shaded multiplies a material's colour: seams, soot, stains.
func shaded(m material.Material, by func(material.Point) float64) material.Material {
	return func(at material.Point) material.Surface {
		s, factor := m(at), by(at)
		s.Color, s.Gloss = s.Color.Scale(factor), s.Gloss*min(factor, 1)
		return s
	}
}

// marked paints over m inside a region. Wear, 0 to 1, is how much has flaked off.
func marked(m material.Material, color uint32, wear float64, inside func(material.Point) bool) material.Material {
	return func(at material.Point) material.Surface {
		s := m(at)
		if inside(at) {
			flake := noise.Fractal(at.P.Scale(9).Add(vec.All(7)), 3)
			left := vec.Ramp(-0.05, 0.05, flake-vec.Mix(0.2, 0.7, wear))
			s.Color = s.Color.Mix(material.RGB(color).Scale(0.5+0.8*flake), 0.92*left)
		}
		return s
	}
}

func everywhere(material.Point) bool { return true }

// near reports whether x is within reach of centre.
func near(x, centre, reach float64) bool { return math.Abs(x-centre) < reach }

// stencil reports whether (u, v) is on a '#' of rows, whose cells are size across
// and whose middle is (0, 0), with v upward.
func stencil(u, v, size float64, rows ...string) bool {
	column := int(math.Floor(u/size + float64(len(rows[0]))/2))
	row := int(math.Floor(float64(len(rows))/2 - v/size))
	return row >= 0 && row < len(rows) && column >= 0 && column < len(rows[row]) && rows[row][column] == '#'
}

// writing reports whether (u, v) is on lines of words too small to read.
func writing(u, v, lineHeight float64) bool {
	line := v / lineHeight
	return vec.Fract(line) < 0.5 && noise.Hash(int(math.Floor(u/0.04)), int(math.Floor(line)), 5) > 0.28
}

// holed adds bullet holes, each in a ring of bare steel, above a run of rust.
func holed(m material.Material, holes ...vec.V) material.Material {
	return func(at material.Point) material.Surface {
		s := m(at)
		for _, hole := range holes {
			from := at.P.Sub(hole)
			switch d := vec.Hypot(from.Y, from.Z); {
			case math.Abs(from.X) > 0.2:
			case d < 0.028:
				return material.Surface{Color: material.RGB(0x0c0a08)}
			case d < 0.046:
				s.Color = material.RGB(0x9c9484)
			case from.Z < 0 && math.Abs(from.Y) < 0.024:
				s.Color = s.Color.Mix(material.RGB(0x54301a), 0.8*vec.Ramp(-0.3, 0, from.Z))
			}
		}
		return s
	}
}

func timber(color uint32) material.Material { return material.Wood(material.RGB(color)).Grimy(0.6) }

func enamel(color uint32, wear float64) material.Material {
	return material.RustedPaint(material.RGB(color), wear).Scaled(0.7).Grimy(0.6)
}

func rust() material.Material { return material.Rust().Grimy(0.5) }

func steel() material.Material { return material.Metal(material.RGB(0x9a9890)) }

func brass() material.Material { return material.Metal(material.RGB(0xb08c44)) }

// chrome is bright plating with rust coming through.
func chrome() material.Material {
	return material.Metal(material.RGB(0x9c9a90)).Under(material.Rust(), func(at material.Point) float64 {
		return 0.9 * vec.Ramp(0.42, 0.72, noise.Fractal(at.P.Scale(8), 3))
	})
}

// iron is black casting.
func iron() material.Material {
	return material.Metal(material.RGB(0x45423e)).Under(material.Rust(), func(at material.Point) float64 {
		return 0.8 * vec.Ramp(0.52, 0.7, noise.Fractal(at.P.Scale(5).Add(vec.All(2)), 3))
	})
}

// soot is for whatever lies too deep to see.
func soot() material.Material { return material.Plain(material.RGB(0x161210), 0) }

func paper() material.Material { return material.Cloth(material.RGB(0xb8aa86)) }

func fabric(color uint32) material.Material { return material.Cloth(material.RGB(color)).Grimy(0.6) }

func masonry(color uint32) material.Material {
	return material.Concrete(material.RGB(color)).Grimy(0.6)
}
