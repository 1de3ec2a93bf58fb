// Package tiles cuts floor and roof tiles where one ground meets another or a
// roof ends, so that art needs no edge pieces.
//
// A cut depends on the map and the square alone.
package tiles

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

// place is a position between the nodes that walls stand on, in columns and rows.
type place struct{ col, row float64 }

// placeOf returns the place of a world pixel's centre.
func placeOf(p image.Point) place {
	p = p.Sub(content.Node(iso.Hex{}))
	x, y := float64(p.X)+0.5, float64(p.Y)+0.5
	return place{col: (4*y - 3*x) / 96, row: (x + 4*y) / 64}
}

func (p place) nearest() iso.Hex {
	return iso.Hex{Col: int(math.Floor(p.col + 0.5)), Row: int(math.Floor(p.row + 0.5))}
}

// noise is a cloudy pattern from -1 to 1 that lies flat on the ground.
type noise []float32

const noiseWidth, noiseHeight = 512, 256

func newNoise() noise {
	n := make(noise, noiseWidth*noiseHeight)
	for octave, weight := range [...]float32{0.5, 0.36, 0.26, 0.17, 0.12} {
		across, down := noiseWidth/(64>>octave), noiseHeight/(32>>octave)
		corner := func(col, row int) float32 {
			h := uint32(col%across)*0x9E3779B1 ^ uint32(row%down)*0x85EBCA77 ^ uint32(octave)*0xC2B2AE3D
			h = (h ^ h>>15) * 0x2C1B3C6D
			h = (h ^ h>>12) * 0x297A2D39
			return float32(h>>16)/0x8000 - 1
		}
		for y := range noiseHeight {
			row, v := y*down/noiseHeight, float32(y*down%noiseHeight)/noiseHeight
			for x := range noiseWidth {
				col, u := x*across/noiseWidth, float32(x*across%noiseWidth)/noiseWidth
				top, bottom := lerp(corner(col, row), corner(col+1, row), u), lerp(corner(col, row+1), corner(col+1, row+1), u)
				n[y*noiseWidth+x] += weight * lerp(top, bottom, v)
			}
		}
	}
	return n
}

func (n noise) at(p image.Point) float32 {
	return min(max(n[p.Y&(noiseHeight-1)*noiseWidth+p.X&(noiseWidth-1)], -1), 1)
}

func lerp(a, b, t float32) float32 { return a + (b-a)*t }
