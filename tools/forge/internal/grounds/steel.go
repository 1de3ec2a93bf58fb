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
	d := deck{plane, plane.Layer(0.9, 0.9, 101), plane.Layer(1.4, 1.4, 102), plane.Layer(0.07, 0.9, 103), grain(plane, 0.26)}
	return d.surface, []litter{{stones(0.02, 0.055, 0x6c665a, 0x6a4a32), 2, inPatches(d.rust)}}
}

func (d deck) surface(x, y float64) texel {
	row := cell(y, deckWidth, int(math.Round(d.plane.H/deckWidth)))
	along := x + deckLength/2*float64(row%2)
	column := cell(along, deckLength, int(math.Round(d.plane.W/deckLength)))
	toEnd, toSide := fromLine(along, deckLength), fromLine(y, deckWidth)
	edge, stock := min(0.8*toEnd, toSide), noise.Hash(column, row, 21)

	t := texel{material.RGB(0x4e4d45).Mix(material.RGB(0x585347), noise.Hash(column, row, 22)).
		Scale((0.8 + 0.28*noise.Hash(column, row, 23)) * (0.8 + 0.4*d.scrapes.Fractal(x, y, 2))), 0.012 * stock}
	hole := 0.0
	switch {
	case edge < 0.27:
		toRivet := min(vec.Hypot(0.8*(toEnd-0.19), 1.2*fromLine(y+deckWidth/8, deckWidth/4)),
			vec.Hypot(1.2*(toSide-0.15), 0.8*fromLine(along+0.3, 0.6)))
		head, grime := vec.Ramp(0.075, 0.045, toRivet), vec.Ramp(0.15, 0.09, toRivet)
		t = texel{t.color.Scale(1 - 0.55*grime + 2*head), t.height + 0.025*head}
	case (column+3*row)%8 == 0 && stock < 0.8: // spread out, since a cluster would show the repeat
		hole = vec.Ramp(0.03, 0.055, min(0.75*fromLine(x, lugLength), 1.3*fromLine(y, lugWidth)))
	case stock > 0.15:
		lug := tread(x, y) * vec.Ramp(0.15, 0.5, d.oil.Fractal(x, y, 2))
		t = texel{t.color.Scale(0.86 + 0.6*lug), t.height + 0.02*lug}
	}
	seam := vec.Ramp(0.04, 0.015, edge)
	decay := d.rust.Fractal(x, y, 5) + 0.1*vec.Ramp(0.35, 0, edge) + 0.06*noise.Hash(column, row, 24)
	t.color = t.color.Mix(t.color.Mul(vec.New(1.02, 0.8, 0.58)), vec.Ramp(0.5, 0.66, decay)).
		Mix(material.RGB(0x4a3524), 0.75*vec.Ramp(0.68, 0.75, decay)).
		Scale(1.1 - 0.36*vec.Ramp(0.48, 0.74, d.oil.Fractal(x, y, 5)))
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
