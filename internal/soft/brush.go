package soft

import (
	"image"
	"image/color"

	"github.com/fio-rpg/fio/widgets"
)

// brush draws stamps into part of a plane. Positions are in the stamps' space.
type brush struct {
	frame  *frame
	target plane
	space  widgets.Space
	view   image.Rectangle
	field  fieldPlane

	// The tint of the stamp in hand is the product of ramp, if ramped, and
	// field, if fielded. With neither it is even, and ramp is filled on demand.
	area            image.Rectangle
	even            pixel
	ramp            []pixel
	ramped, fielded bool
	// solid says that the tint is opaque everywhere.
	solid bool

	// Scratch rows.
	tints, colours, wide []pixel
}

func (b *brush) begin(f *frame) {
	b.frame, b.field.order = f, f.order
}

// end forgets the field, which may change before the next frame, and the caller's memory.
func (b *brush) end() {
	b.field.field, b.target = nil, plane{}
}

// aim says where the next stamps go. The space's clip lies inside the target.
func (b *brush) aim(target plane, space widgets.Space) {
	b.target, b.space, b.view = target, space, space.View()
	width := b.view.Dx()
	b.ramp, b.tints, b.colours = resize(b.ramp, width), resize(b.tints, width), resize(b.colours, width)
	b.wide = resize(b.wide, space.Clip.Dx())
}

// draw draws a stamp whose image, unless it is a fill, has the given sheet.
func (b *brush) draw(stamp *widgets.Stamp, s *sheet) {
	b.area = stamp.Bounds().Intersect(b.view)
	if b.area.Empty() {
		return
	}
	b.prepareTint(stamp)
	if s == nil {
		b.fill()
		return
	}
	shift := stamp.At.Sub(stamp.Source.Min)
	source := b.area.Sub(shift)
	direct := b.solid && b.space.Scale == 1
	for y := source.Min.Y; y < source.Max.Y; y++ {
		for _, run := range s.spans[s.rows[y]:s.rows[y+1]] {
			if int(run.start) >= source.Max.X {
				break
			}
			start, end := max(int(run.start), source.Min.X), min(int(run.end), source.Max.X)
			if start >= end {
				continue
			}
			src, x, y := s.pix[int(run.offset)+start:int(run.offset)+end], start+shift.X, y+shift.Y
			if direct && run.kind == opaqueSpan {
				b.light(b.under(x, y, len(src)), src, x, y)
			} else {
				b.put(b.shade(src, run.kind, x, y), x, y, b.solid && run.kind == opaqueSpan)
			}
		}
	}
}

func (b *brush) prepareTint(stamp *widgets.Stamp) {
	order := b.frame.order
	b.even, b.ramped, b.fielded = order.pack(stamp.Left), false, false
	b.solid = stamp.Left.A&stamp.Right.A == 0xFF
	if stamp.Left != stamp.Right {
		b.ramped = true
		for i := range b.area.Dx() {
			b.ramp[i] = order.pack(rampAt(stamp, b.area.Min.X+i))
		}
	}
	if stamp.Field != nil {
		common := b.field.cover(stamp.Field, b.view, b.area)
		b.fielded, b.solid = common != white, b.solid && common.opaque()
	}
}

// rampAt returns a stamp's tint at the centre of a column.
func rampAt(stamp *widgets.Stamp, x int) color.NRGBA {
	whole, part := 2*int64(stamp.Source.Dx()), 2*int64(x-stamp.At.X)+1
	mix := func(left, right uint8) uint8 {
		return uint8((int64(left)*(whole-part) + int64(right)*part + whole/2) / whole)
	}
	l, r := stamp.Left, stamp.Right
	return color.NRGBA{R: mix(l.R, r.R), G: mix(l.G, r.G), B: mix(l.B, r.B), A: mix(l.A, r.A)}
}

// tintsAt returns the tints of n pixels of the stamp in hand.
func (b *brush) tintsAt(x, y, n int) []pixel {
	if b.fielded && !b.ramped && b.even == white {
		return b.field.row(y, x, x+n)
	}
	if !b.ramped {
		b.ramped = true
		fillRow(b.ramp[:b.area.Dx()], b.even)
	}
	ramp := b.ramp[x-b.area.Min.X:][:n]
	if !b.fielded {
		return ramp
	}
	tintRow(b.tints[:n], ramp, b.field.row(y, x, x+n))
	return b.tints[:n]
}

func (b *brush) fill() {
	x, n := b.area.Min.X, b.area.Dx()
	for y := b.area.Min.Y; y < b.area.Max.Y; y++ {
		b.put(b.tintsAt(x, y, n), x, y, b.solid)
	}
}

// light applies a solid tint to opaque pixels.
func (b *brush) light(dst, src []pixel, x, y int) {
	switch {
	case b.ramped || b.fielded:
		lightRow(dst, src, b.tintsAt(x, y, len(src)))
	case b.even == white:
		copy(dst, src)
	default:
		lightRowEvenly(dst, src, b.even)
	}
}

// shade returns the tinted colours of part of a span.
func (b *brush) shade(src []pixel, kind spanKind, x, y int) []pixel {
	colours := b.colours[:len(src)]
	switch {
	case kind == cyclingSpan:
		for i, tint := range b.tintsAt(x, y, len(src)) {
			colours[i] = b.frame.cycle[uint8(src[i])].times(tint | ^black)
		}
	case !b.ramped && !b.fielded && b.even == white:
		return src
	case kind == opaqueSpan && b.solid:
		b.light(colours, src, x, y)
	default:
		tintRow(colours, src, b.tintsAt(x, y, len(src)))
	}
	return colours
}

// under returns the target's pixels at a position in a space of scale 1.
func (b *brush) under(x, y, n int) []pixel {
	x += b.space.Origin.X
	return b.target.row(y+b.space.Origin.Y, x, x+n)
}

// put lays a row of finished colours on the target.
func (b *brush) put(colours []pixel, x, y int, opaque bool) {
	switch {
	case b.space.Scale > 1:
		b.magnify(colours, x, y, opaque)
	case opaque:
		copy(b.under(x, y, len(colours)), colours)
	default:
		blendRow(b.under(x, y, len(colours)), colours)
	}
}

// magnify is put for a space whose scale is above 1.
func (b *brush) magnify(colours []pixel, x, y int, opaque bool) {
	whole := b.space.ToFrame(image.Rect(x, y, x+len(colours), y+1))
	area := whole.Intersect(b.space.Clip)
	wide := b.wide[:area.Dx()]
	expandRow(wide, colours, b.space.Scale, area.Min.X-whole.Min.X)
	for row := area.Min.Y; row < area.Max.Y; row++ {
		if dst := b.target.row(row, area.Min.X, area.Max.X); opaque {
			copy(dst, wide)
		} else {
			blendRow(dst, wide)
		}
	}
}
