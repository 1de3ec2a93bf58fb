package widgets

import (
	"image"

	"github.com/fio-rpg/fio/internal/intmath"
)

// Viewport scrolls, magnifies and clips a subtree.
type Viewport struct {
	// Origin is where the subtree's (0, 0) lies in the parent's space.
	Origin image.Point
	// Scale is the size of one of the subtree's pixels; less than 1 counts as 1.
	Scale int
	// Clip, unless it is the zero rectangle, is the part of the parent's space
	// that the subtree may use.
	Clip image.Rectangle
}

// Space maps a component's pixels to the frame's. Painting and picking both go
// through it, so they cannot disagree.
type Space struct {
	// Origin is where the component's (0, 0) lies in the frame.
	Origin image.Point
	// Scale is at least 1.
	Scale int
	// Clip is the part of the frame that may be painted.
	Clip image.Rectangle
}

// Enter returns the space inside a viewport.
func (s Space) Enter(v Viewport) Space {
	inner := Space{Origin: s.Origin.Add(v.Origin.Mul(s.Scale)), Scale: s.Scale * max(v.Scale, 1), Clip: s.Clip}
	if v.Clip != (image.Rectangle{}) {
		inner.Clip = s.Clip.Intersect(s.ToFrame(v.Clip))
	}
	return inner
}

// ToFrame returns the frame's pixels that a rectangle covers, before clipping.
func (s Space) ToFrame(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: r.Min.Mul(s.Scale), Max: r.Max.Mul(s.Scale)}.Add(s.Origin)
}

// FromFrame returns the pixel that covers one of the frame's.
func (s Space) FromFrame(p image.Point) image.Point {
	p = p.Sub(s.Origin)
	return image.Pt(intmath.FloorDiv(p.X, s.Scale), intmath.FloorDiv(p.Y, s.Scale))
}

// View returns the pixels that show inside the clip, wholly or in part.
func (s Space) View() image.Rectangle {
	if s.Clip.Empty() {
		return image.Rectangle{}
	}
	one := image.Pt(1, 1)
	return image.Rectangle{Min: s.FromFrame(s.Clip.Min), Max: s.FromFrame(s.Clip.Max.Sub(one)).Add(one)}
}
