// Package vec is the arithmetic of the forge: vectors, rotations, boxes and the
// scalar ramps that shapes and materials are written with. Angles are degrees.
package vec

import "math"

// V is a point, a direction or a linear RGB colour.
type V struct{ X, Y, Z float64 }

// New returns the vector (x, y, z).
func New(x, y, z float64) V { return V{x, y, z} }

// All returns the vector (s, s, s).
func All(s float64) V { return V{s, s, s} }

// Add returns a + b.
func (a V) Add(b V) V { return V{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a - b.
func (a V) Sub(b V) V { return V{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Mul multiplies component by component.
func (a V) Mul(b V) V { return V{a.X * b.X, a.Y * b.Y, a.Z * b.Z} }

// Scale returns a * s.
func (a V) Scale(s float64) V { return V{a.X * s, a.Y * s, a.Z * s} }

// Along returns a + dir*t.
func (a V) Along(dir V, t float64) V { return V{a.X + dir.X*t, a.Y + dir.Y*t, a.Z + dir.Z*t} }

// Dot returns the scalar product.
func (a V) Dot(b V) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross returns the vector product.
func (a V) Cross(b V) V { return V{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X} }

// Len returns the length.
func (a V) Len() float64 { return math.Sqrt(a.Dot(a)) }

// Unit returns a at length 1, or straight up if a is zero.
func (a V) Unit() V {
	if l := a.Len(); l > 0 {
		return a.Scale(1 / l)
	}
	return V{Z: 1}
}

// Abs drops the sign of each component.
func (a V) Abs() V { return V{math.Abs(a.X), math.Abs(a.Y), math.Abs(a.Z)} }

// Min takes the smaller of each pair of components.
func (a V) Min(b V) V { return V{min(a.X, b.X), min(a.Y, b.Y), min(a.Z, b.Z)} }

// Max takes the larger of each pair of components.
func (a V) Max(b V) V { return V{max(a.X, b.X), max(a.Y, b.Y), max(a.Z, b.Z)} }

// Mix goes from a at t = 0 to b at t = 1.
func (a V) Mix(b V, t float64) V {
	return V{a.X + (b.X-a.X)*t, a.Y + (b.Y-a.Y)*t, a.Z + (b.Z-a.Z)*t}
}

// Mix goes from a at t = 0 to b at t = 1.
func Mix(a, b, t float64) float64 { return a + (b-a)*t }

// Clamp limits x to lo..hi.
func Clamp(x, lo, hi float64) float64 {
	if x < lo {
		return lo
	}
	if x > hi {
		return hi
	}
	return x
}

// Ramp eases from 0 where x is from to 1 where x is to. Either may be the larger.
func Ramp(from, to, x float64) float64 {
	t := Clamp((x-from)/(to-from), 0, 1)
	return t * t * (3 - 2*t)
}

// Fract returns the part of x above its floor.
func Fract(x float64) float64 { return x - math.Floor(x) }

// Hypot returns the length of (x, y), faster than math.Hypot.
func Hypot(x, y float64) float64 { return math.Sqrt(x*x + y*y) }
