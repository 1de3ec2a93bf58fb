// Package sprite holds rendered art in true colour, before it meets a palette,
// and turns it into FRM files.
//
// A picture's coordinates are relative to the centre of the hex it stands on,
// so nothing else need be said about anchors: trimming, shifts and offsets all
// follow.
package sprite

import (
	"image"
	"image/color"
)

// Pixel is clear (the zero value), solid (A is 255) or ground shadow (black,
// with A between).
type Pixel struct {
	color.NRGBA
	// Index, if not 0, is the palette entry to use whatever the colour.
	Index uint8
}

// Solid returns an opaque pixel.
func Solid(r, g, b uint8) Pixel { return Pixel{NRGBA: color.NRGBA{R: r, G: g, B: b, A: 255}} }

// Shadow returns a pixel that darkens the ground by alpha/255.
func Shadow(alpha uint8) Pixel { return Pixel{NRGBA: color.NRGBA{A: min(alpha, 254)}} }

// Indexed returns a pixel that is a given palette entry; entry 0 is clear.
func Indexed(index uint8) Pixel {
	if index == 0 {
		return Pixel{}
	}
	return Pixel{NRGBA: color.NRGBA{A: 255}, Index: index}
}

// Picture is a rectangle of pixels, row by row.
type Picture struct {
	Rect image.Rectangle
	Pix  []Pixel
}

// NewPicture returns a clear picture.
func NewPicture(rect image.Rectangle) *Picture {
	return &Picture{Rect: rect, Pix: make([]Pixel, rect.Dx()*rect.Dy())}
}

// At returns a pixel, which is clear outside the picture.
func (p *Picture) At(x, y int) Pixel {
	if !image.Pt(x, y).In(p.Rect) {
		return Pixel{}
	}
	return p.Pix[(y-p.Rect.Min.Y)*p.Rect.Dx()+x-p.Rect.Min.X]
}

// Set changes a pixel, unless it is outside the picture.
func (p *Picture) Set(x, y int, pixel Pixel) {
	if image.Pt(x, y).In(p.Rect) {
		p.Pix[(y-p.Rect.Min.Y)*p.Rect.Dx()+x-p.Rect.Min.X] = pixel
	}
}

// Moved returns the same pixels at another place.
func (p *Picture) Moved(by image.Point) *Picture { return &Picture{p.Rect.Add(by), p.Pix} }

// Crop returns a copy of rect, which may reach outside the picture.
func (p *Picture) Crop(rect image.Rectangle) *Picture {
	out := NewPicture(rect)
	out.Draw(p)
	return out
}

// Draw copies what is not clear in top onto p. Shadows do not cover solid pixels.
func (p *Picture) Draw(top *Picture) {
	both := p.Rect.Intersect(top.Rect)
	for y := both.Min.Y; y < both.Max.Y; y++ {
		for x := both.Min.X; x < both.Max.X; x++ {
			if pixel := top.At(x, y); pixel.A >= p.At(x, y).A {
				p.Set(x, y, pixel)
			}
		}
	}
}

// Used returns the smallest rectangle round the pixels that are not clear.
func (p *Picture) Used() image.Rectangle {
	var used image.Rectangle
	for i, pixel := range p.Pix {
		if pixel.A != 0 {
			x, y := p.Rect.Min.X+i%p.Rect.Dx(), p.Rect.Min.Y+i/p.Rect.Dx()
			used = used.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return used
}

// DarkenEdge takes 1/divisor of the light from the silhouette on the sides away
// from the sun, which parts a figure from ground of its own brightness.
func (p *Picture) DarkenEdge(divisor uint8) {
	solid := func(x, y int) bool { return p.At(x, y).A == 255 }
	dim := func(level uint8) uint8 { return level - level/divisor }
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			if solid(x, y) && (!solid(x-1, y) || !solid(x, y+1)) {
				c := p.At(x, y)
				p.Set(x, y, Solid(dim(c.R), dim(c.G), dim(c.B)))
			}
		}
	}
}
