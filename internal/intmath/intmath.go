// Package intmath has the arithmetic of grids that Go lacks.
package intmath

// FloorDiv divides by a positive number, rounding toward minus infinity.
func FloorDiv(n, divisor int) int {
	if n < 0 {
		n -= divisor - 1
	}
	return n / divisor
}
