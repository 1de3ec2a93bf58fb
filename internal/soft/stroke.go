package soft

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// stroke is a command as the workers need it. It is smaller than a cache line, since it goes from core to core.
type stroke struct {
	// sheet is nil for a fill, and field if it would change nothing.
	sheet *sheet
	field *widgets.Field
	area  box
	// x and y are where the corner of the whole image lies.
	x, y        int32
	left, right pixel
	space       int32
	solidField  bool
}

// place sets all but the sheet and the field.
func (s *stroke) place(c *painter.Command, order channelOrder) {
	s.area.left, s.area.right = narrow(c.At.X), narrow(c.At.X+c.Source.Max.X-c.Source.Min.X)
	s.area.top, s.area.bottom = narrow(c.At.Y), narrow(c.At.Y+c.Source.Max.Y-c.Source.Min.Y)
	s.x, s.y = int32(c.At.X-c.Source.Min.X), int32(c.At.Y-c.Source.Min.Y)
	s.left, s.right, s.space = order.pack(c.Left), order.pack(c.Right), int32(c.Space)
}

// narrow keeps the edge of an endless fill on its own side.
func narrow(n int) int32 { return int32(min(max(n, math.MinInt32/2), math.MaxInt32/2)) }

type box struct{ left, top, right, bottom int32 }

func (b box) rectangle() image.Rectangle {
	return image.Rectangle{Min: image.Pt(int(b.left), int(b.top)), Max: image.Pt(int(b.right), int(b.bottom))}
}

func (b box) overlaps(r image.Rectangle) bool {
	return max(int(b.left), r.Min.X) < min(int(b.right), r.Max.X) && max(int(b.top), r.Min.Y) < min(int(b.bottom), r.Max.Y)
}
