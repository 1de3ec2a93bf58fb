package assets

import (
	"image"
	"image/color"
)

// Image is a rectangle of pixels that never changes once it has been drawn, so
// renderers may cache what they derive from it under its address.
type Image struct {
	Width, Height int
	// Pix holds the rows from the top: an index per pixel if Palette is set,
	// otherwise red, green, blue and straight alpha.
	Pix     []uint8
	Palette *Palette
}

// Bounds returns the image's rectangle, whose top-left corner is (0, 0).
func (m *Image) Bounds() image.Rectangle {
	return image.Rect(0, 0, m.Width, m.Height)
}

// At returns the colour of a pixel before cycling; it is clear outside the image.
func (m *Image) At(x, y int) color.NRGBA {
	if x < 0 || y < 0 || x >= m.Width || y >= m.Height {
		return color.NRGBA{}
	}
	i := y*m.Width + x
	if m.Palette != nil {
		return m.Palette.Colors[m.Pix[i]]
	}
	return color.NRGBA{R: m.Pix[4*i], G: m.Pix[4*i+1], B: m.Pix[4*i+2], A: m.Pix[4*i+3]}
}

// Picture is an image and the position of its top-left corner relative to an
// anchor. The zero Picture shows nothing.
type Picture struct {
	Image *Image
	At    image.Point
}

// Bounds returns the rectangle that the picture covers, relative to its anchor.
func (p Picture) Bounds() image.Rectangle {
	if p.Image == nil {
		return image.Rectangle{}
	}
	return p.Image.Bounds().Add(p.At)
}

// filter returns the pixels of an indexed picture whose alpha is kept, trimmed.
func (p Picture) filter(keep func(alpha uint8) bool) Picture {
	src := p.Image
	var kept [256]uint8 // all ones, or none
	for index := range kept {
		if keep(src.Palette.Colors[index].A) {
			kept[index] = 0xFF
		}
	}
	box := image.Rectangle{Min: image.Pt(src.Width, src.Height)}
	for y := range src.Height {
		row, first, end := src.Pix[y*src.Width:][:src.Width], 0, src.Width
		for first < len(row) && kept[row[first]] == 0 {
			first++
		}
		if first == len(row) {
			continue
		}
		for end > box.Max.X && kept[row[end-1]] == 0 {
			end--
		}
		box = image.Rectangle{Min: image.Pt(min(box.Min.X, first), min(box.Min.Y, y)), Max: image.Pt(end, y+1)}
	}
	if box.Empty() {
		return Picture{}
	}
	dst := &Image{Width: box.Dx(), Height: box.Dy(), Pix: make([]uint8, box.Dx()*box.Dy()), Palette: src.Palette}
	for y := range dst.Height {
		row := dst.Pix[y*dst.Width:][:dst.Width]
		for x, index := range src.Pix[(box.Min.Y+y)*src.Width+box.Min.X:][:len(row)] {
			row[x] = index & kept[index]
		}
	}
	return Picture{Image: dst, At: p.At.Add(box.Min)}
}
