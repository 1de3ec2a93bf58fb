// Package palette fits 256 colours to the rendered art and maps pixels to them.
//
// Entry 0 is transparent, 1 to 6 are ground shadows, 7 to 228 are fitted, and
// 229 to 254 are left to the engine's colour cycling.
package palette

import (
	"image/color"
	"math"

	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	shadows     = 6
	shadowStep  = 26 // alpha between one shadow entry and the next
	firstFitted = 1 + shadows
	lastFitted  = 228
)

// Cycle is a range of entries that the engine animates and never darkens.
type Cycle uint16

// The cycling ranges, each its first entry and its length.
const (
	Slime    Cycle = 229<<8 | 4 // dull greens
	Monitor  Cycle = 233<<8 | 5 // grey to bright blue
	SlowFire Cycle = 238<<8 | 5 // reds and orange
	FastFire Cycle = 243<<8 | 5 // pulsing dark red
	Shore    Cycle = 248<<8 | 6 // muddy browns
	Alarm    Cycle = 254<<8 | 1 // flashing red
)

// At returns the entry at a phase of the cycle, which repeats every 1. A phase
// that varies with position makes the colours flow. Put it in Surface.Index.
func (c Cycle) At(phase float64) uint8 {
	first, count := int(c>>8), int(c&255)
	return uint8(first + int(vec.Fract(phase)*float64(count))%count)
}

// Mapper finds palette entries for pixels. It is not safe for concurrent use.
type Mapper struct {
	colors  []vec.V
	nearest []uint8 // by bin; 0 until first asked for
}

// NewMapper prepares a palette made by Fit.
func NewMapper(p *pal.Palette) *Mapper {
	m := &Mapper{nearest: make([]uint8, bins)}
	for i := firstFitted; i <= lastFitted && p.Valid(uint8(i)); i++ {
		m.colors = append(m.colors, perceived(binOf(p.Color(uint8(i)))))
	}
	return m
}

// Index returns the entry nearest to the pixel. There is no dithering.
func (m *Mapper) Index(pixel sprite.Pixel) uint8 {
	switch {
	case pixel.Index != 0:
		return pixel.Index
	case pixel.A < 255:
		return uint8(min((int(pixel.A)+shadowStep/2)/shadowStep, shadows))
	}
	bin := binOf(pixel.NRGBA)
	if m.nearest[bin] == 0 {
		n, _ := closest(m.colors, perceived(bin))
		m.nearest[bin] = uint8(firstFitted + n)
	}
	return m.nearest[bin]
}

// A bin is a colour at the six bits a component that a PAL file holds.
const bins = 1 << 18

func binOf(c color.NRGBA) int { return int(c.R>>2)<<12 | int(c.G>>2)<<6 | int(c.B>>2) }

func colorOf(bin int) color.NRGBA {
	return color.NRGBA{R: uint8(bin>>12) << 2, G: uint8(bin>>6&63) << 2, B: uint8(bin&63) << 2, A: 255}
}

// perceived places a bin in a space of lightness and two opposed hues. Hue is
// stretched, because a wrong hue shows more than a wrong shade in muted art.
func perceived(bin int) vec.V {
	lift := func(level int) float64 { return math.Sqrt(float64(level&63) + 24) }
	r, g, b := lift(bin>>12), lift(bin>>6), lift(bin)
	return vec.New(0.3*r+0.58*g+0.12*b, 0.95*(r-g), 0.65*((r+g)/2-b))
}

func closest(colors []vec.V, to vec.V) (index int, squaredDistance float64) {
	squaredDistance = math.Inf(1)
	for i, c := range colors {
		if d := c.Sub(to); d.Dot(d) < squaredDistance {
			index, squaredDistance = i, d.Dot(d)
		}
	}
	return index, squaredDistance
}
