// Package noise gives repeatable randomness from position. Everything returns
// 0..1 unless it says otherwise. Features are about one unit across, so scale
// the point to choose their size, and add to it to get another pattern:
//
//	blotches := noise.Fractal(p.Scale(4), 3)
//	streaks := noise.Value(p.Mul(vec.New(20, 20, 1)))
//
// Tile gives the same kinds of noise on a plane that wraps.
package noise

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Hash returns an even, unrelated value for each triple of integers.
func Hash(x, y, z int) float64 { return float64(scramble(x, y, z)>>8) / (1 << 24) }

func scramble(x, y, z int) uint32 {
	h := uint32(x)*0x8da6b343 + uint32(y)*0xd8163841 + uint32(z)*0xcb1ab31f + 0x9e3779b9
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return h ^ h>>16
}

// jitter returns three even values for a triple of integers.
func jitter(x, y, z int) vec.V {
	h := scramble(x, y, z)
	return vec.New(float64(h&1023), float64(h>>10&1023), float64(h>>20&1023)).Scale(1.0 / 1024)
}

// split returns the cell that x is in and the eased position inside it.
func split(x float64) (int, float64) {
	cell := math.Floor(x)
	t := x - cell
	return int(cell), t * t * (3 - 2*t)
}

// Value is smooth noise.
func Value(p vec.V) float64 {
	x, u := split(p.X)
	y, v := split(p.Y)
	z, w := split(p.Z)
	low := vec.Mix(vec.Mix(Hash(x, y, z), Hash(x+1, y, z), u), vec.Mix(Hash(x, y+1, z), Hash(x+1, y+1, z), u), v)
	z++
	high := vec.Mix(vec.Mix(Hash(x, y, z), Hash(x+1, y, z), u), vec.Mix(Hash(x, y+1, z), Hash(x+1, y+1, z), u), v)
	return vec.Mix(low, high, w)
}

// Fractal sums octaves of Value, each twice as fine as the last. Most of it
// lies between 0.3 and 0.7.
func Fractal(p vec.V, octaves int) float64 {
	sum, total, weight := 0.0, 0.0, 1.0
	for range octaves {
		sum += weight * Value(p)
		total += weight
		weight *= 0.55
		// Turning each octave hides the lattice.
		p = vec.New(1.6*p.Y+1.2*p.Z+5.2, -1.6*p.X+0.72*p.Y-0.96*p.Z+1.3, -1.2*p.X-0.96*p.Y+1.28*p.Z+7.7)
	}
	return sum / total
}

// Cell describes the nearest of a scatter of points, one to each unit cube.
type Cell struct {
	Offset vec.V   // from that point to the sample
	Near   float64 // the length of Offset
	Edge   float64 // 0 on the border with the next cell: cracks, joints
	ID     float64 // the same all over the cell
}

// Cells is cellular noise.
func Cells(p vec.V) Cell {
	x, y, z := int(math.Floor(p.X)), int(math.Floor(p.Y)), int(math.Floor(p.Z))
	var cell Cell
	first, second := 9.0, 9.0
	for n := range 27 {
		i, j, k := x+n%3-1, y+n/3%3-1, z+n/9-1
		offset := p.Sub(vec.New(float64(i), float64(j), float64(k))).Sub(jitter(i, j, k))
		if d := offset.Dot(offset); d < first {
			first, second = d, first
			cell.Offset, cell.ID = offset, Hash(k, i, j+71)
		} else if d < second {
			second = d
		}
	}
	cell.Near = math.Sqrt(first)
	cell.Edge = math.Sqrt(second) - cell.Near
	return cell
}
