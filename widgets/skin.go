package widgets

import (
	"image"

	"github.com/fio-rpg/fio/assets"
)

// Skin is a nine-slice picture: its corners are drawn once, and its edges and
// its middle are tiled. The zero Skin draws nothing.
type Skin struct {
	Image *assets.Image
	// Border is the width and height of a corner.
	Border int
}

// Draw covers a rectangle with the skin. If the corners do not fit, they lose
// their inner parts.
func (s Skin) Draw(c Canvas, r image.Rectangle) {
	if s.Image == nil || s.Image.Bounds().Empty() || r.Empty() {
		return
	}
	for _, row := range slice(r.Min.Y, r.Max.Y, s.Image.Height, s.Border) {
		for _, col := range slice(r.Min.X, r.Max.X, s.Image.Width, s.Border) {
			source := image.Rect(col.sourceMin, row.sourceMin, col.sourceMax, row.sourceMax)
			s.tile(c, source, image.Rect(col.min, row.min, col.max, row.max))
		}
	}
}

func (s Skin) tile(c Canvas, source, r image.Rectangle) {
	seen := r.Intersect(c.View())
	if seen.Empty() {
		return
	}
	first := seen.Min.Sub(seen.Min.Sub(r.Min).Mod(source.Sub(source.Min)))
	for y := first.Y; y < seen.Max.Y; y += source.Dy() {
		for x := first.X; x < seen.Max.X; x += source.Dx() {
			c.Draw(Stamp{Image: s.Image, Source: source, At: image.Pt(x, y)}.Tinted(White()).Cropped(r))
		}
	}
}

// span is one of the three slices along an axis: where it goes and where it comes from.
type span struct{ min, max, sourceMin, sourceMax int }

func slice(from, to, size, border int) [3]span {
	// The middle keeps at least one pixel, so that there is something to tile.
	border = min(max(border, 0), (size-1)/2)
	head := min(border, (to-from+1)/2)
	tail := min(border, to-from-head)
	return [3]span{
		{from, from + head, 0, head},
		{from + head, to - tail, border, size - border},
		{to - tail, to, size - tail, size},
	}
}
