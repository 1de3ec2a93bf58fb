package soft

import (
	"image"

	"github.com/fio-rpg/fio/widgets"
)

const (
	// blockWidth is how many columns of a field are worked out at a time.
	blockWidth = 64
	// maxPeriod bounds the least common multiple of a cell's sides for which
	// fixed point is exact. Other fields are sampled pixel by pixel.
	maxPeriod = 128
	fixedBits = 24
)

// fieldPlane holds one field's tints over a strip, worked out when first
// needed, so that all the tiles of a floor share the effort.
type fieldPlane struct {
	plane
	order  channelOrder
	field  *widgets.Field
	blocks []fieldBlock
	// period is the least common multiple of the cell's sides. In units of
	// 1/(2*period) of a cell, the centre of every pixel has whole coordinates.
	period int
}

type fieldBlock struct {
	ready bool
	// common has the bits that are set in all the block's tints.
	common pixel
}

// cover makes the plane hold a field's tints in the columns of area, which lies
// in view. It returns bits that are set in all of them.
func (f *fieldPlane) cover(field *widgets.Field, view, area image.Rectangle) pixel {
	if field != f.field || view != f.rect {
		f.reset(view)
		f.field, f.blocks = field, resize(f.blocks, (view.Dx()+blockWidth-1)/blockWidth)
		clear(f.blocks)
		f.period = field.Cell.X / gcd(field.Cell.X, field.Cell.Y) * field.Cell.Y
	}
	common := white
	for i := (area.Min.X - view.Min.X) / blockWidth; view.Min.X+i*blockWidth < area.Max.X; i++ {
		if !f.blocks[i].ready {
			left := view.Min.X + i*blockWidth
			block := image.Rect(left, view.Min.Y, min(left+blockWidth, view.Max.X), view.Max.Y)
			f.blocks[i] = fieldBlock{ready: true, common: f.evaluate(block)}
		}
		common &= f.blocks[i].common
	}
	return common
}

// evaluate writes the tints of a rectangle, and returns bits that are set in all of them.
func (f *fieldPlane) evaluate(area image.Rectangle) pixel {
	lattice := f.field.Bounds()
	inside := area.Intersect(lattice)
	if f.period > maxPeriod {
		inside = image.Rectangle{}
	}
	common := white
	size := f.field.Cell
	first := inside.Min.Sub(lattice.Min)
	for row := first.Y / size.Y; !inside.Empty() && lattice.Min.Y+row*size.Y < inside.Max.Y; row++ {
		for col := first.X / size.X; lattice.Min.X+col*size.X < inside.Max.X; col++ {
			common &= f.evaluateCell(col, row, inside)
		}
	}
	if inside == area {
		return common
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		switch {
		case y >= inside.Min.Y && y < inside.Max.Y:
			common &= f.sample(y, area.Min.X, inside.Min.X) & f.sample(y, inside.Max.X, area.Max.X)
		case y > area.Min.Y && (y < lattice.Min.Y || y > lattice.Max.Y):
			copy(f.row(y, area.Min.X, area.Max.X), f.row(y-1, area.Min.X, area.Max.X))
		default:
			common &= f.sample(y, area.Min.X, area.Max.X)
		}
	}
	return common
}

// sample asks the field for part of a row. Left and right of the lattice one answer serves all.
func (f *fieldPlane) sample(y, x0, x1 int) pixel {
	lattice := f.field.Bounds()
	common := white
	for x := x0; x < x1; {
		end := x + 1
		if x < lattice.Min.X {
			end = min(x1, lattice.Min.X)
		} else if x >= lattice.Max.X {
			end = x1
		}
		tint := f.order.pack(f.field.At(image.Pt(x, y)))
		fillRow(f.row(y, x, end), tint)
		common &= tint
		x = end
	}
	return common
}

// evaluateCell writes what [widgets.Field.At] gives for the part of a cell that lies in clip.
func (f *fieldPlane) evaluateCell(col, row int, clip image.Rectangle) pixel {
	size := f.field.Cell
	corner := f.field.Origin.Add(image.Pt(col*size.X, row*size.Y))
	area := image.Rectangle{Min: corner, Max: corner.Add(size)}.Intersect(clip)
	above, below := f.field.Samples[row*f.field.Cols+col:], f.field.Samples[(row+1)*f.field.Cols+col:]
	topLeft, topRight := f.order.pack(above[0]), f.order.pack(above[1])
	bottomLeft, bottomRight := f.order.pack(below[0]), f.order.pack(below[1])

	if topLeft == topRight && topRight == bottomRight && bottomRight == bottomLeft {
		first := f.row(area.Min.Y, area.Min.X, area.Max.X)
		fillRow(first, topLeft)
		for y := area.Min.Y + 1; y < area.Max.Y; y++ {
			copy(f.row(y, area.Min.X, area.Max.X), first)
		}
		return topLeft
	}

	// Multiplying by the reciprocal, rounded up, stands in for the division.
	whole := 2 * f.period
	unit := (1<<fixedBits + whole - 1) / whole
	slope := func(from, to pixel) fixedTint { return widen(to).plus(widen(from).times(-1)).times(unit) }
	top, bottom := slope(topLeft, topRight), slope(bottomLeft, bottomRight)
	left, right := slope(topLeft, bottomLeft), slope(topRight, bottomRight)
	origin := widen(topLeft).times(whole).plus(widen(0x01010101).times(f.period)).times(unit)

	halfX, halfY := f.period/size.X, f.period/size.Y
	across, down := (2*(area.Min.X-corner.X)+1)*halfX, (2*(area.Min.Y-corner.Y)+1)*halfY
	lower := origin.plus(left.times(down)).plus(bottom.times(across))
	upper := origin.plus(right.times(down)).plus(top.times(across))
	top, bottom, left, right = top.times(2*halfX), bottom.times(2*halfX), left.times(2*halfY), right.times(2*halfY)
	diagonal := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		dst := f.row(y, area.Min.X, area.Max.X)
		for ; diagonal < len(dst) && across < down; diagonal++ {
			across, upper = across+2*halfX, upper.plus(top)
		}
		slopeRow(dst[:diagonal], lower, bottom)
		slopeRow(dst[diagonal:], upper, top)
		down, lower, upper = down+2*halfY, lower.plus(left), upper.plus(right)
	}
	// Only a channel that is full at every corner is sure to keep its bits in between.
	var common pixel
	for channel := pixel(0xFF); channel != 0; channel <<= 8 {
		if topLeft&topRight&bottomLeft&bottomRight&channel == channel {
			common |= channel
		}
	}
	return common
}

// fixedTint gives each channel 32 bits. A negative channel borrows from its
// neighbour, which cancels out in any sum whose channels are all in range.
type fixedTint struct{ even, odd uint64 }

func widen(p pixel) fixedTint {
	return fixedTint{even: uint64(p&0xFF) | uint64(p>>16&0xFF)<<32, odd: uint64(p>>8&0xFF) | uint64(p>>24)<<32}
}

func (t fixedTint) plus(u fixedTint) fixedTint { return fixedTint{t.even + u.even, t.odd + u.odd} }

func (t fixedTint) times(n int) fixedTint { return fixedTint{t.even * uint64(n), t.odd * uint64(n)} }

// pixel returns the top byte of each channel.
func (t fixedTint) pixel() pixel {
	const tops = 0xFF000000_FF000000
	bytes := t.even&tops>>8 | t.odd&tops
	return pixel(bytes>>16 | bytes>>32)
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
