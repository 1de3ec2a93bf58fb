package soft

import (
	"image"

	"github.com/fio-rpg/fio/widgets"
)

// brush draws strokes into part of a plane. Positions are in the strokes' space.
type brush struct {
	kernels
	target *plane
	space  widgets.Space
	view   image.Rectangle
	field  fieldPlane
	// loose is where a stroke is tinted before it is magnified.
	loose plane
	// paper is the target as the space sees it or, if that is magnified, loose. The field has its layout.
	paper plane
	order blit

	// Scratch rows.
	ramp, tints, wide []pixel
}

// aim says where the next strokes go. The space's clip lies inside the target.
func (b *brush) aim(target *plane, space widgets.Space) {
	b.target, b.space, b.view = target, space, space.View()
	if space.Scale > 1 {
		b.loose.reset(b.view)
		b.paper = b.loose
	} else {
		b.paper = *target
		b.paper.origin = target.index(space.Origin.X, space.Origin.Y)
	}
	pix := resize(b.field.pix, len(b.paper.pix))
	b.field.plane, b.field.field = b.paper, nil
	b.field.pix = pix
	b.order.dst, b.order.field, b.order.stride = b.paper.pix, pix, b.paper.stride

	width := b.view.Dx()
	b.ramp, b.tints, b.wide = resize(b.ramp, width+2*lanes), resize(b.tints, width), resize(b.wide, width*space.Scale+lanes)
}

// aimBare is aim for strokes that have no tint or field, and so need no scratch memory.
func (b *brush) aimBare(target *plane, area image.Rectangle) {
	b.space, b.view, b.paper = widgets.Space{Scale: 1, Clip: area}, area, *target
	b.order.dst, b.order.stride = target.pix, target.stride
}

// layFloor covers the view with a floor, and lights it.
func (b *brush) layFloor(floor *backdrop) {
	for y := b.view.Min.Y; y < b.view.Max.Y; y++ {
		copy(b.paper.row(y, b.view.Min.X, b.view.Max.X), floor.row(y, b.view.Min.X, b.view.Max.X))
	}
	if floor.light != nil {
		b.field.evaluate(floor.light, &b.paper, b.view, true)
	}
}

func (b *brush) draw(s *stroke) {
	area := s.area.rectangle().Intersect(b.view)
	if area.Empty() {
		return
	}
	if s.field != nil {
		b.field.cover(s.field, b.view, area)
	}
	if s.sheet == nil {
		b.fillArea(s, area)
		return
	}
	b.drawLayer(s, &s.sheet.still, area, s.left, s.right)
	if s.sheet.cycling != nil {
		b.drawCycling(s, area)
	}
}

// drawCycling draws the pixels that take only the alpha of the tints.
func (b *brush) drawCycling(s *stroke, area image.Rectangle) {
	unlit := *s
	if s.solidField {
		unlit.field = nil
	} else {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for i, row := 0, b.field.row(y, area.Min.X, area.Max.X); i < len(row); i++ {
				row[i] |= ^black
			}
		}
		b.field.field = nil
	}
	b.drawLayer(&unlit, &s.sheet.cycling.layer, area, s.left|^black, s.right|^black)
}

func (b *brush) drawLayer(s *stroke, l *layer, area image.Rectangle, left, right pixel) {
	o := &b.order
	x, y := int(s.x), int(s.y)
	// A maker's art may be smaller than the part that a widget asks for.
	if area.Min.X, area.Max.X = max(area.Min.X, x), min(area.Max.X, x+lanes*len(l.columns)); area.Empty() {
		return
	}
	first := (area.Min.X - x) / lanes
	x += first * lanes
	o.left, o.right, o.top, o.bottom = area.Min.X-x, area.Max.X-x, area.Min.Y-y, area.Max.Y-y
	o.columns, o.rows, o.at = l.columns[first:][:(o.right+lanes-1)/lanes], l.rows, b.paper.index(x, y)
	if o.even, o.ramp = left, nil; left != right {
		o.ramp = b.ramp
		rampRow(b.ramp[o.left:o.right], left, right, area.Min.X-int(s.area.left), int(s.area.right-s.area.left))
	}

	switch solid := !l.translucent && (left & right).opaque() && s.solidField; {
	case b.space.Scale > 1:
		o.mode = storeAll
	case solid && s.field == nil && left&right == white:
		o.mode = copyIn
	case solid && (s.field == nil || left&right == white):
		o.mode = cutOut
	default:
		o.mode = blendIn
	}
	if s.field != nil {
		o.mode |= byField
	}
	if b.space.Scale == 1 {
		b.blit(o)
		return
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		clear(b.paper.row(y, area.Min.X, area.Max.X))
	}
	b.blit(o)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		b.put(b.paper.row(y, area.Min.X, area.Max.X), area.Min.X, y, false)
	}
}

func (b *brush) fillArea(s *stroke, area image.Rectangle) {
	ramp := b.ramp[:area.Dx()]
	if s.left == s.right {
		b.fill(ramp, s.left)
	} else {
		rampRow(ramp, s.left, s.right, area.Min.X-int(s.area.left), int(s.area.right-s.area.left))
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		colours := ramp
		if s.field != nil {
			colours = b.tints[:len(ramp)]
			tintRow(colours, ramp, b.field.row(y, area.Min.X, area.Max.X))
		}
		b.put(colours, area.Min.X, y, (s.left&s.right).opaque() && s.solidField)
	}
}

// put lays a row of finished colours on the target, magnified if the space is.
func (b *brush) put(colours []pixel, x, y int, opaque bool) {
	whole := b.space.ToFrame(image.Rect(x, y, x+len(colours), y+1))
	area := whole.Intersect(b.space.Clip)
	if b.space.Scale > 1 {
		b.expand(b.wide, colours, b.space.Scale)
		colours = b.wide[area.Min.X-whole.Min.X:]
	}
	for row := area.Min.Y; row < area.Max.Y; row++ {
		if dst := b.target.row(row, area.Min.X, area.Max.X); opaque {
			copy(dst, colours)
		} else {
			b.blend(dst, colours)
		}
	}
}
