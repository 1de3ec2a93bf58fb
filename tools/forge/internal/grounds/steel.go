package grounds

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	deckLength, deckWidth = 3.0, 1.2 * squareY
	// Both are whole numbers of half pixels, so that fine patterns do not shimmer.
	lugLength, lugWidth = 0.25, squareY / 8
)

// deck is riveted tread plate, with a smooth sheet or a grating here and there.
type deck struct {
	plane              noise.Plane
	rust, oil, scrapes noise.Tile
	grit               func(x, y float64) float64
}

func steel(plane noise.Plane) (texture, []litter) {
	d := deck{plane, plane.Layer(1.3, 1.3, 101), plane.Layer(2.1, 2.1, 102), plane.Layer(0.07, 0.9, 103), grain(plane, 0.26)}
	return d.surface, []litter{{stones(0.02, 0.055, 0x6c665a, 0x6a4a32), 2, inPatches(d.rust)}}
}

func (d deck) surface(x, y float64) texel {
	row := cell(y, deckWidth, int(math.Round(d.plane.H/deckWidth)))
	along := x + deckLength/2*float64(row%2)
	column := cell(along, deckLength, int(math.Round(d.plane.W/deckLength)))
	toEnd, toSide := fromLine(along, deckLength), fromLine(y, deckWidth)
	edge, stock := min(0.8*toEnd, toSide), noise.Hash(column, row, 21)

	t := texel{material.RGB(0x54554f).Mix(material.RGB(0x5c5a50), noise.Hash(column, row, 22)).
		Scale((0.8 + 0.28*noise.Hash(column, row, 23)) * (0.8 + 0.4*d.scrapes.Fractal(x, y, 2))), 0.012 * stock}
	hole := 0.0
	switch {
	case edge < 0.22:
		rivet := vec.Ramp(0.075, 0.02, min(
			vec.Hypot(toEnd-0.16, fromLine(y+deckWidth/10, deckWidth/5)), vec.Hypot(toSide-0.13, fromLine(along+0.25, 0.5))))
		t = texel{t.color.Scale(1 + 0.7*rivet), t.height + 0.05*rivet}
	case stock < 0.15:
		hole = vec.Ramp(0.03, 0.055, min(0.75*fromLine(x, lugLength), 1.3*fromLine(y, lugWidth)))
	case stock < 0.85:
		lug := tread(x, y) * vec.Ramp(0.15, 0.5, d.oil.Fractal(x, y, 2))
		t = texel{t.color.Scale(0.86 + 0.6*lug), t.height + 0.02*lug}
	}
	seam := vec.Ramp(0.04, 0.015, edge)
	decay := d.rust.Fractal(x, y, 5) + 0.1*vec.Ramp(0.35, 0, edge) + 0.06*noise.Hash(column, row, 24)
	t.color = t.color.Mix(t.color.Mul(vec.New(1.12, 0.8, 0.52)), vec.Ramp(0.5, 0.66, decay)).
		Mix(material.RGB(0x503622), 0.75*vec.Ramp(0.68, 0.75, decay)).
		Scale(1.06 - 0.45*vec.Ramp(0.48, 0.74, d.oil.Fractal(x, y, 5)))
	return texel{t.color.Scale(d.grit(x, y) * (1 - 0.8*seam) * (1 - 0.92*hole)), t.height - 0.025*seam}
}

// tread is 1 on the raised lugs, each of which lies across its neighbours.
func tread(x, y float64) float64 {
	u, v := vec.Fract(x/lugLength)-0.5, vec.Fract(y/lugWidth)-0.5
	if cell(x, lugLength, 2) == cell(y, lugWidth, 2) {
		u = -u
	}
	return vec.Ramp(0.75, 0.35, vec.Hypot(0.75*(u+v), 2.2*(u-v)))
}
