package widgets

import (
	"image"
	"image/color"

	"github.com/fio-rpg/fio/assets"
)

// Canvas takes a component's drawing calls.
type Canvas interface {
	// Draw adds a stamp to the frame.
	Draw(Stamp)
	// View returns the part of the component's space that shows.
	View() image.Rectangle
}

// Stamp is one drawing call: part of an image, or a filled rectangle.
//
// A pixel's colour and alpha are multiplied by the tint and by the field, and
// the result is blended over what is there. Cycling colours take only the alpha
// of both, so they ignore light.
type Stamp struct {
	// Image is what is drawn; nil stands for endless opaque white.
	Image *assets.Image
	// Source is the part of the image that is drawn. It lies inside the image.
	Source image.Rectangle
	// At is where the top-left corner of Source goes.
	At image.Point
	// Left and Right are the tint at the stamp's edges; it is linear between them.
	Left, Right color.NRGBA
	// Field, if set, is a further tint that depends on the position.
	Field *Field
	// Offset orders the stamps of one component, from -512 to 511. Equals keep
	// the order of the calls.
	Offset int
}

// White returns the tint that changes nothing.
func White() color.NRGBA { return color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0xFF} }

// StampOf returns an untinted stamp of a picture whose anchor is at a point.
func StampOf(picture assets.Picture, anchor image.Point) Stamp {
	if picture.Image == nil {
		return Stamp{}
	}
	return Stamp{Image: picture.Image, Source: picture.Image.Bounds(), At: anchor.Add(picture.At), Left: White(), Right: White()}
}

// Fill returns a stamp that fills a rectangle with a colour.
func Fill(r image.Rectangle, c color.NRGBA) Stamp {
	return Stamp{Source: r.Sub(r.Min), At: r.Min, Left: c, Right: c}
}

// Tinted returns the stamp with an even tint.
func (s Stamp) Tinted(c color.NRGBA) Stamp {
	s.Left, s.Right = c, c
	return s
}

// Cropped returns the part of the stamp that lies inside a rectangle. The tints
// move with the edges.
func (s Stamp) Cropped(r image.Rectangle) Stamp {
	r = r.Intersect(s.Bounds())
	if r.Empty() {
		return Stamp{}
	}
	if s.Left != s.Right {
		s.Left, s.Right = s.tintAt(r.Min.X), s.tintAt(r.Max.X)
	}
	s.Source, s.At = r.Add(s.Source.Min.Sub(s.At)), r.Min
	return s
}

// tintAt returns the tint at the left edge of a column of pixels.
func (s Stamp) tintAt(x int) color.NRGBA {
	width, along := s.Source.Dx(), x-s.At.X
	mix := func(left, right uint8) uint8 {
		return uint8((int(left)*(width-along) + int(right)*along + width/2) / width)
	}
	return color.NRGBA{
		R: mix(s.Left.R, s.Right.R), G: mix(s.Left.G, s.Right.G),
		B: mix(s.Left.B, s.Right.B), A: mix(s.Left.A, s.Right.A),
	}
}

// Bounds returns the rectangle that the stamp covers.
func (s Stamp) Bounds() image.Rectangle {
	return image.Rectangle{Min: s.At, Max: s.At.Add(s.Source.Size())}
}

// Covers reports whether the stamp is what one sees at a point: its pixel there
// is not clear, and its field leaves it more than half opaque.
func (s Stamp) Covers(p image.Point) bool {
	if !p.In(s.Bounds()) {
		return false
	}
	source := p.Sub(s.At).Add(s.Source.Min)
	if s.Image != nil && s.Image.At(source.X, source.Y).A == 0 {
		return false
	}
	return s.Field == nil || s.Field.At(p).A >= 0x80
}
