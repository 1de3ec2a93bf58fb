package soft

import (
	"image"
	"math/bits"

	"github.com/fio-rpg/fio/internal/intmath"
	"github.com/fio-rpg/fio/widgets"
)

// maxPeriod bounds the least common multiple of a cell's sides for which
// 16 bits are exact. Other fields are sampled pixel by pixel.
const maxPeriod = 64

// fieldPlane holds one field's tints over a strip, so that all the tiles of a floor share the effort.
type fieldPlane struct {
	plane
	kernels
	order channelOrder
	field *widgets.Field
	// ready is the part of the plane that holds the field's tints.
	ready image.Rectangle
	// asked counts the pixels that have been worked out for this field.
	asked int
	run   cellRun
}

// cover makes the plane hold a field's tints in an area of a view.
func (f *fieldPlane) cover(field *widgets.Field, view, area image.Rectangle) {
	if field == f.field && area.In(f.ready) {
		return
	}
	if field != f.field {
		f.asked = 0
	}
	// Once the pieces have cost half as much as the whole, the whole is likely to be wanted.
	if f.asked += area.Dx() * area.Dy(); 2*f.asked > view.Dx()*view.Dy() {
		area = view
	}
	f.field, f.ready = field, area
	if periodOf(field) <= maxPeriod {
		f.evaluate(field, &f.plane, area, false)
		return
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for i, row := 0, f.row(y, area.Min.X, area.Max.X); i < len(row); i++ {
			row[i] = f.order.pack(field.At(image.Pt(area.Min.X+i, y)))
		}
	}
}

// evaluate writes, or multiplies by, what [widgets.Field.At] gives, in whole cells from side to side. In
// units of 1/(2*period) of a cell, the centre of every pixel has whole coordinates.
func (f *fieldPlane) evaluate(field *widgets.Field, dst *plane, area image.Rectangle, multiply bool) {
	size, origin, period, r := field.Cell, field.Origin, periodOf(field), &f.run
	r.stride, r.width, r.whole, r.multiply = dst.stride, size.X, 2*period, multiply
	r.across, r.acrossStep, r.downStep = period/size.X, r.whole/size.X, r.whole/size.Y
	r.shift = bits.Len(uint(r.whole-1)) - 1
	r.reciprocal = (1<<(16+r.shift) + r.whole - 1) / r.whole

	firstCol, row := intmath.FloorDiv(area.Min.X-origin.X, size.X), intmath.FloorDiv(area.Min.Y-origin.Y, size.Y)
	samples := intmath.FloorDiv(area.Max.X-1-origin.X, size.X) - firstCol + 2
	r.above, r.below = resize(r.above, samples), resize(r.below, samples)
	f.gather(r.below, field, firstCol, row)
	for y := area.Min.Y; y < area.Max.Y; y, row = y+r.rows, row+1 {
		r.above, r.below = r.below, r.above
		f.gather(r.below, field, firstCol, row+1)
		top := origin.Y + row*size.Y
		r.down, r.rows = (2*(y-top)+1)*r.downStep/2, min(top+size.Y, area.Max.Y)-y
		r.dst = dst.pix[dst.index(origin.X+firstCol*size.X, y):]
		f.cells(r)
	}
}

// gather reads samples along a row. Beyond the lattice, those of its edge repeat.
func (f *fieldPlane) gather(dst []pixel, field *widgets.Field, col, row int) {
	cols := field.Cols
	samples := field.Samples[min(max(row, 0), field.Rows-1)*cols:][:cols]
	for i := range dst {
		dst[i] = f.order.pack(samples[min(max(col+i, 0), cols-1)])
	}
}

// commonBits returns the bits that are set in all of a field's samples.
func commonBits(field *widgets.Field) pixel {
	common := white
	for _, sample := range field.Samples {
		common &= rgba.pack(sample)
	}
	return common
}

func periodOf(f *widgets.Field) int { return f.Cell.X / gcd(f.Cell.X, f.Cell.Y) * f.Cell.Y }

// inVectors reports whether a field can tint a plane in place.
func inVectors(f *widgets.Field) bool { return f.Cell.X%lanes == 0 && periodOf(f) <= maxPeriod }

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
