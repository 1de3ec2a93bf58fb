package grounds

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	ribWidth    = squareY * 3 / 32 // six pixels across the screen
	sheetWidth  = 8 * ribWidth
	sheetLength = 3.0
)

// tinRoof is corrugated sheets from many sources, each lapped over the next.
type tinRoof struct {
	plane           noise.Plane
	blooms, streaks noise.Tile
	grit            func(x, y float64) float64
}

func tin(plane noise.Plane) (texture, []litter) {
	roof := tinRoof{plane, plane.Layer(1.5, 0.8, 61), plane.Layer(1.6, 0.11, 62), grain(plane, 0.36)}
	return func(x, y float64) texel { return roof.patched(roof.sheet(x, y), x, y) },
		[]litter{{stones(0.12, 0.22, 0x777062, 0x7a4c36), 0.14, nil}}
}

func (r tinRoof) sheet(x, y float64) texel {
	row := cell(y, sheetWidth, int(math.Round(r.plane.H/sheetWidth)))
	down := x + 0.5*noise.Hash(row, 0, 8)
	column := cell(down, sheetLength, int(math.Round(r.plane.W/sheetLength)))
	along, across := vec.Fract(down/sheetLength), vec.Fract(y/sheetWidth)
	rib := math.Cos(2 * math.Pi * y / ribWidth)
	nail := vec.Ramp(0.06, 0.03, vec.Hypot(fromLine(down+0.22, sheetLength/2), fromLine(y, 2*ribWidth)))
	age := 0.26*noise.Hash(column, row, 9) + 0.13*vec.Ramp(0.6, 1, along) + 0.08*vec.Ramp(0.15, 0, along) - 0.025*rib
	lap := max(vec.Ramp(0.045, 0.015, along+0.008*rib), 0.7*vec.Ramp(0.93, 0.98, across))
	color := r.weathered(noise.Hash(column, row, 10), age, x+float64(7*row), y)
	return texel{color.Scale((1 + 0.26*rib) * (1 - 0.72*lap) * (1 - 0.65*nail)), 0.017*rib + 0.05*along + 0.03*(1-across)}
}

// patched nails a flat plate or a square of tar paper over the sheet here and there.
func (r tinRoof) patched(under texel, x, y float64) texel {
	const bays = 5
	bayX, bayY := r.plane.W/bays, r.plane.H/bays
	column, row := cell(x, bayX, bays), cell(y, bayY, bays)
	roll := newDice(column, row)
	if roll(0, 1) < 0.5 {
		return under
	}
	p := vec.RotZ(roll(-14, 14)).Apply(vec.V{
		X: (vec.Fract(x/bayX) - roll(0.35, 0.65)) * bayX, Y: (vec.Fract(y/bayY) - roll(0.35, 0.65)) * bayY,
	})
	inside := min(roll(0.45, 0.9)-math.Abs(p.X), roll(0.35, 0.7)-math.Abs(p.Y))
	if inside < 0 {
		return texel{under.color.Scale(1 - 0.55*vec.Ramp(-0.09, -0.02, inside)), under.height}
	}
	dents := r.blooms.Fractal(3*x, 2*y, 3)
	color := r.weathered(roll(0, 1), 0.05+0.16*vec.Ramp(0.2, 0, inside), x+3, y+5)
	if roll(0, 1) < 0.35 {
		color = material.RGB(0x3b3631).Scale((0.5 + dents) * r.grit(x, y))
	}
	nail := vec.Ramp(0.05, 0.025, vec.Hypot(inside-0.1, fromLine(p.X+p.Y, 0.3)))
	return texel{color.Scale(1 - 0.6*nail), 0.07 + 0.07*dents}
}

// weathered returns the colour of zinc or old paint, chosen by stock, rusted by age.
func (r tinRoof) weathered(stock, age, x, y float64) vec.V {
	coats := [...]uint32{0x6f6a5f, 0x625f57, 0x787163, 0x6b6558, 0x5c625a, 0x6b5a48}
	streak := r.streaks.Fractal(x, y, 2)
	decay := 0.7*r.blooms.Fractal(x, y, 5) + 0.3*streak + age
	return material.RGB(coats[int(stock*float64(len(coats)))]).Scale(0.75+0.5*streak).
		Mix(material.RGB(0x6f563c), 0.7*vec.Ramp(0.5, 0.66, decay)).
		Mix(material.RGB(0x6a472e), vec.Ramp(0.64, 0.7, decay)).
		Mix(material.RGB(0x443024), vec.Ramp(0.7, 0.88, decay)).Scale(r.grit(x, y))
}
