package chart

import "math"

func lattice(x, y float64) float64 {
	h := uint32(int32(x))*0x9E3779B1 ^ uint32(int32(y))*0x85EBCA6B
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return float64(h>>8) / (1 << 24)
}

// noise, and the functions built on it, run from 0 to 1.
func noise(x, y float64) float64 {
	col, row := math.Floor(x), math.Floor(y)
	mix := func(a, b, t float64) float64 { return a + (b-a)*t*t*(3-2*t) }
	return mix(mix(lattice(col, row), lattice(col+1, row), x-col), mix(lattice(col, row+1), lattice(col+1, row+1), x-col), y-row)
}

func octaves(x, y float64, shape func(float64) float64) (sum float64) {
	for _, weight := range [...]float64{0.54, 0.26, 0.13, 0.07} {
		// Turning each octave hides the lattice.
		sum += weight * shape(noise(0.8*x+0.6*y, 0.8*y-0.6*x))
		x, y = 1.7*x+1.2*y+5, 1.7*y-1.2*x+9
	}
	return sum
}

func fractal(x, y float64) float64 { return octaves(x, y, func(n float64) float64 { return n }) }

func ridges(x, y float64) float64 {
	return octaves(x, y, func(n float64) float64 { return 1 - math.Abs(2*n-1) })
}
