package render

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Camera maps between the model and the picture, whose y grows downward.
type Camera interface {
	// Ray returns the line of sight through a point of the picture.
	Ray(x, y float64) (origin, dir vec.V)
	// Project returns where a point of the model is seen.
	Project(p vec.V) (x, y float64)
	// PixelSize returns how many units a pixel covers at p.
	PixelSize(p vec.V) float64
}

// Ortho is a camera with parallel rays that sees the model's origin at (0, 0).
type Ortho struct {
	right, down, forward vec.V
	scale                float64
}

// orbit returns an orthographic camera that stands azimuth degrees
// counter-clockwise from +x and elevation degrees above the horizon.
func orbit(azimuth, elevation, pixelsPerUnit float64) Ortho {
	turn := vec.RotY(-elevation).Then(vec.RotZ(azimuth))
	return Ortho{right: turn.Y, down: turn.Z.Scale(-1), forward: turn.X.Scale(-1), scale: pixelsPerUnit}
}

// Game returns the camera of the hex grid. It sees +x as (16, 12) pixels,
// +y as (27.713, -6.928) and +z as (0, -28.844).
func Game() Ortho { return orbit(-30, math.Asin(math.Sqrt(3)/4)*180/math.Pi, 32) }

// Front returns a camera for interface parts. It looks from -y, with +x to the
// right and +z up, so the model point (x, _, z) is pixel (x, -z) * pixelsPerUnit.
func Front(pixelsPerUnit float64) Ortho {
	return Ortho{right: vec.V{X: 1}, down: vec.V{Z: -1}, forward: vec.V{Y: 1}, scale: pixelsPerUnit}
}

// Ray implements Camera.
func (c Ortho) Ray(x, y float64) (origin, dir vec.V) {
	const standOff = 1000
	return c.right.Scale(x/c.scale).Along(c.down, y/c.scale).Along(c.forward, -standOff), c.forward
}

// Project implements Camera.
func (c Ortho) Project(p vec.V) (x, y float64) {
	return p.Dot(c.right) * c.scale, p.Dot(c.down) * c.scale
}

// PixelSize implements Camera.
func (c Ortho) PixelSize(vec.V) float64 { return 1 / c.scale }
