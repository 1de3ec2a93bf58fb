package noise

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Tile is one layer of noise on a plane that repeats every W by H units.
// Make it with Plane.Layer.
type Tile struct {
	columns, rows  int
	scaleX, scaleY float64
	seed           int
}

// Plane is the size at which a texture repeats.
type Plane struct{ W, H float64 }

// Layer returns noise whose features are about sizeX by sizeY units; the sizes
// are adjusted so that a whole number fits the plane.
func (p Plane) Layer(sizeX, sizeY float64, seed int) Tile {
	columns, rows := max(1, math.Round(p.W/sizeX)), max(1, math.Round(p.H/sizeY))
	return Tile{int(columns), int(rows), columns / p.W, rows / p.H, seed * 16}
}

// Wrap returns i modulo n, never negative.
func Wrap(i, n int) int {
	if uint(i) < uint(n) {
		return i
	}
	if i %= n; i < 0 {
		i += n
	}
	return i
}

// Value is smooth noise.
func (t Tile) Value(x, y float64) float64 {
	// Each seed has its lattice somewhere else, so layers do not line up.
	i, u := split(x*t.scaleX + float64(t.seed&255)*0.377)
	j, v := split(y*t.scaleY + float64(t.seed&255)*0.613)
	i, j = Wrap(i, t.columns), Wrap(j, t.rows)
	right, below := Wrap(i+1, t.columns), Wrap(j+1, t.rows)
	return vec.Mix(
		vec.Mix(Hash(i, j, t.seed), Hash(right, j, t.seed), u),
		vec.Mix(Hash(i, below, t.seed), Hash(right, below, t.seed), u), v)
}

// Fractal sums octaves of Value. Most of it lies between 0.3 and 0.7.
func (t Tile) Fractal(x, y float64, octaves int) float64 {
	sum, total, weight := 0.0, 0.0, 1.0
	for range octaves {
		sum += weight * t.Value(x, y)
		total += weight
		weight *= 0.62
		t = Tile{t.columns * 2, t.rows * 2, t.scaleX * 2, t.scaleY * 2, t.seed + 1}
	}
	return sum / total
}

// Cells is cellular noise. Distances are in cells, and Edge is the true
// distance to the border with the second nearest.
func (t Tile) Cells(x, y float64) Cell {
	x, y = x*t.scaleX, y*t.scaleY
	column, row := int(math.Floor(x)), int(math.Floor(y))
	var cell Cell
	var next vec.V
	first, second := 9.0, 9.0
	for j := row - 1; j <= row+1; j++ {
		for i := column - 1; i <= column+1; i++ {
			site := jitter(Wrap(i, t.columns), Wrap(j, t.rows), t.seed)
			offset := vec.V{X: x - float64(i) - site.X, Y: y - float64(j) - site.Y}
			if d := offset.Dot(offset); d < first {
				first, second, next = d, first, cell.Offset
				cell.Offset, cell.ID = offset, site.Z
			} else if d < second {
				second, next = d, offset
			}
		}
	}
	cell.Near = math.Sqrt(first)
	cell.Edge = (second - first) / (2*next.Sub(cell.Offset).Len() + 1e-9)
	return cell
}
