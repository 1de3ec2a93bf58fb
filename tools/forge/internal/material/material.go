// Package material says what a surface looks like at each point, and holds a
// library of weathered ones.
//
// A Material is a pure function. Write your own by starting from another:
//
//	func striped(at material.Point) material.Surface {
//		s := material.Cloth(material.RGB(0x556044))(at)
//		if vec.Fract(at.P.Z*5) < 0.3 {
//			s.Color = s.Color.Scale(0.5)
//		}
//		return s
//	}
//
// The library is sized for the game's camera, where a pixel is 0.03 units.
// Scaled adapts it to close-ups.
package material

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// Point is a place on a surface.
type Point struct {
	// P and N are the position and normal in the space the shape was in when it
	// was painted, so a pattern follows a part that is moved afterwards.
	P, N vec.V
	// World and WorldN are the same in the finished model: for dust and damp.
	World, WorldN vec.V
}

// Surface is how one point takes the light.
type Surface struct {
	Color  vec.V   // linear; a level, sunlit surface comes out about this colour
	Height float64 // bump, in units; 0.005 is subtle and 0.03 rough. Exactly 0 is cheaper
	Gloss  float64 // 0 matt to 1 polished
	Metal  float64 // 0..1: how far highlights take Color
	Glow   vec.V   // light given off, added after shading
	Index  uint8   // if not 0, the pixel is this palette entry; see palette.Cycle
}

// Mix goes from s at t = 0 to other at t = 1.
func (s Surface) Mix(other Surface, t float64) Surface {
	if t > 0.5 {
		s.Index = other.Index
	}
	return Surface{
		Color: s.Color.Mix(other.Color, t), Height: vec.Mix(s.Height, other.Height, t),
		Gloss: vec.Mix(s.Gloss, other.Gloss, t), Metal: vec.Mix(s.Metal, other.Metal, t),
		Glow: s.Glow.Mix(other.Glow, t), Index: s.Index,
	}
}

// Material gives the surface at a point. It is called from many goroutines.
type Material func(at Point) Surface

// RGB turns a colour written as 0xRRGGBB into linear light. The forge takes
// the display's gamma to be 2, which makes this cheap enough to call per ray.
func RGB(hex uint32) vec.V {
	c := vec.V{X: float64(hex >> 16 & 255), Y: float64(hex >> 8 & 255), Z: float64(hex & 255)}
	return c.Mul(c).Scale(1.0 / (255 * 255))
}

// Display turns linear light into display values, 0..1 for white and below.
func Display(c vec.V) vec.V {
	c = c.Max(vec.V{})
	return vec.New(math.Sqrt(c.X), math.Sqrt(c.Y), math.Sqrt(c.Z))
}

// Plain is one even colour: for parts too small to show a pattern.
func Plain(color vec.V, gloss float64) Material {
	return func(Point) Surface { return Surface{Color: color, Gloss: gloss} }
}

// Glowing shows color whatever the light in the render. The game still dims it
// at night; only the entries set through Surface.Index escape that.
func Glowing(color vec.V) Material {
	return func(Point) Surface { return Surface{Glow: color} }
}

// Scaled makes the pattern size times as large.
func (m Material) Scaled(size float64) Material {
	return func(at Point) Surface {
		at.P = at.P.Scale(1 / size)
		s := m(at)
		s.Height *= size
		return s
	}
}

// Seeded gives another stretch of the same pattern; heights stay as they were.
func (m Material) Seeded(seed int) Material {
	shift := vec.New(17.31, 9.77, 0).Scale(float64(seed))
	return func(at Point) Surface {
		at.P = at.P.Add(shift)
		return m(at)
	}
}

// Turned turns the pattern, for instance to lay wood grain another way.
func (m Material) Turned(r vec.Rotation) Material {
	return func(at Point) Surface {
		at.P, at.N = r.Undo(at.P), r.Undo(at.N)
		return m(at)
	}
}

// Under lays top over m wherever cover is 1.
func (m Material) Under(top Material, cover func(at Point) float64) Material {
	return func(at Point) Surface {
		switch t := cover(at); {
		case t <= 0:
			return m(at)
		case t >= 1:
			return top(at)
		default:
			return m(at).Mix(top(at), t)
		}
	}
}
