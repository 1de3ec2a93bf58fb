package soft

import (
	"image"

	"github.com/fio-rpg/fio/widgets"
)

// backdrop is the floor without its light, kept from frame to frame. A floor is the opaque stamps
// that a list begins with, and is half of all that is drawn. While they stay the same, only what
// scrolls into view is drawn; the light is put on afresh in every frame.
type backdrop struct {
	plane
	// tiles are this frame's floor, and old the last frame's.
	tiles, old []stroke
	light      *widgets.Field
	// kept is the part of the plane that the last frame left right.
	kept image.Rectangle
}

func (b *backdrop) begin() { b.tiles, b.old, b.light = b.old[:0], b.tiles, nil }

// admit adds a stroke if lighting it later gives the same pixels.
func (b *backdrop) admit(s *stroke, plain bool) bool {
	if len(b.tiles) == 0 {
		b.light = s.field
	}
	if !plain || s.field != b.light || !s.solidField || s.left&s.right != white || s.field != nil && !inVectors(s.field) {
		return false
	}
	b.tiles = append(b.tiles, stroke{sheet: s.sheet, area: s.area, x: s.x, y: s.y, left: white, right: white, solidField: true})
	return true
}

// scroll makes the plane cover a view, and works out what it can keep.
func (b *backdrop) scroll(view image.Rectangle) {
	// The pixels stay where they are in memory, and the view slides over them until it meets an end.
	if b.kept = b.rect.Intersect(view); b.rect.Size() != view.Size() || !sameIn(b.tiles, b.old, b.kept) ||
		b.index(view.Min.X, view.Min.Y) < margin || b.index(view.Max.X, view.Max.Y-1)+margin > len(b.pix) {
		slack := view.Dy()/8 + 1
		b.reset(image.Rect(view.Min.X, view.Min.Y-slack, view.Max.X, view.Max.Y+slack))
		b.kept = image.Rectangle{}
	}
	b.rect = view
}

// sameIn reports whether two floors draw the same in an area.
func sameIn(a, b []stroke, area image.Rectangle) bool {
	for {
		for len(a) > 0 && !a[0].area.overlaps(area) {
			a = a[1:]
		}
		for len(b) > 0 && !b[0].area.overlaps(area) {
			b = b[1:]
		}
		if len(a) == 0 || len(b) == 0 {
			return len(a) == len(b)
		}
		if a[0].sheet != b[0].sheet || a[0].area != b[0].area || a[0].x != b[0].x || a[0].y != b[0].y {
			return false
		}
		a, b = a[1:], b[1:]
	}
}

// missing returns the parts of an area that are not kept. Some may be empty.
func (b *backdrop) missing(area image.Rectangle) [4]image.Rectangle {
	kept := b.kept.Intersect(area)
	if kept.Empty() {
		return [4]image.Rectangle{area}
	}
	return [...]image.Rectangle{
		image.Rect(area.Min.X, area.Min.Y, area.Max.X, kept.Min.Y), image.Rect(area.Min.X, kept.Max.Y, area.Max.X, area.Max.Y),
		image.Rect(area.Min.X, kept.Min.Y, kept.Min.X, kept.Max.Y), image.Rect(kept.Max.X, kept.Min.Y, area.Max.X, kept.Max.Y),
	}
}
