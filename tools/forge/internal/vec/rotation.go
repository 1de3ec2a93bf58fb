package vec

import "math"

// Rotation holds where the three axes end up. Its zero value is not usable;
// start from Identity or one of the Rot functions.
type Rotation struct{ X, Y, Z V }

// Identity turns nothing.
func Identity() Rotation { return Rotation{V{X: 1}, V{Y: 1}, V{Z: 1}} }

// RotX turns +y toward +z.
func RotX(degrees float64) Rotation {
	s, c := math.Sincos(degrees * math.Pi / 180)
	return Rotation{V{X: 1}, V{0, c, s}, V{0, -s, c}}
}

// RotY turns +z toward +x.
func RotY(degrees float64) Rotation {
	s, c := math.Sincos(degrees * math.Pi / 180)
	return Rotation{V{c, 0, -s}, V{Y: 1}, V{s, 0, c}}
}

// RotZ turns +x toward +y: counter-clockwise, seen from above.
func RotZ(degrees float64) Rotation {
	s, c := math.Sincos(degrees * math.Pi / 180)
	return Rotation{V{c, s, 0}, V{-s, c, 0}, V{Z: 1}}
}

// Aim turns +z to dir, and +x as near to front as it can.
func Aim(dir, front V) Rotation {
	z := dir.Unit()
	y := z.Cross(front)
	if y.Len() < 1e-6 {
		y = z.Cross(V{front.Y + front.Z, front.Z - front.X, -front.X - front.Y + 0.5})
	}
	y = y.Unit()
	return Rotation{y.Cross(z), y, z}
}

// Apply turns v.
func (r Rotation) Apply(v V) V { return r.X.Scale(v.X).Along(r.Y, v.Y).Along(r.Z, v.Z) }

// Undo turns v back.
func (r Rotation) Undo(v V) V { return V{r.X.Dot(v), r.Y.Dot(v), r.Z.Dot(v)} }

// Then returns the rotation that does r first and next afterwards.
func (r Rotation) Then(next Rotation) Rotation {
	return Rotation{next.Apply(r.X), next.Apply(r.Y), next.Apply(r.Z)}
}
