package widgets

import (
	"image"
	"image/color"
)

// Scroller shows part of a tall column, with arrows and a mark at its right
// while there is more. The wheel, the arrows, Page Up and Page Down move it.
// Make one with [NewScroller].
type Scroller struct {
	Group
	// Content holds the rows. Its (0, 0) is the top-left corner of the column.
	Content Group
	// Color is the mark's.
	Color color.NRGBA

	up, down             Button
	rect                 image.Rectangle
	viewport             Viewport
	height, step, offset int
	arrow                image.Point
}

// NewScroller returns an empty scroller. Its arrows are called NAME_up and
// NAME_down, and are as large as the up style's picture.
func NewScroller(name string, up, down *ButtonStyle) *Scroller {
	s := &Scroller{}
	s.Name, s.Content.Viewport = name, &s.viewport
	s.up = Button{Node: Node{Name: name + "_up"}, Style: up, OnClick: func() { s.ScrollTo(s.offset - s.step) }}
	s.down = Button{Node: Node{Name: name + "_down"}, Style: down, OnClick: func() { s.ScrollTo(s.offset + s.step) }}
	if up != nil && up.Up.Image != nil {
		s.arrow = up.Up.Image.Bounds().Size()
	}
	s.Add(&s.Content, &s.up, &s.down)
	return s
}

// LayOut gives the scroller its place, the height of the whole column, and how
// far one step scrolls, which is usually the height of a row.
func (s *Scroller) LayOut(rect image.Rectangle, height, step int) {
	s.rect, s.height, s.step = rect, height, max(step, 1)
	s.up.Rect = image.Rect(rect.Max.X-s.arrow.X, rect.Min.Y, rect.Max.X, rect.Min.Y+s.arrow.Y)
	s.down.Rect = image.Rectangle{Min: rect.Max.Sub(s.arrow), Max: rect.Max}
	s.up.Hidden, s.down.Hidden = height <= rect.Dy(), height <= rect.Dy()
	s.ScrollTo(s.offset)
}

// RowWidth returns the width that the arrows leave for the rows.
func (s *Scroller) RowWidth() int { return s.rect.Dx() - s.arrow.X - 2 }

// Offset returns how much of the column is out of sight above.
func (s *Scroller) Offset() int { return s.offset }

// ScrollTo puts a height of the column at the top, as far as that is possible.
func (s *Scroller) ScrollTo(offset int) {
	s.offset = max(min(offset, s.height-s.rect.Dy()), 0)
	s.viewport = Viewport{Origin: s.rect.Min.Sub(image.Pt(0, s.offset)), Clip: s.rect}
}

// CanScroll reports whether any of the column is out of sight below or, for a negative way, above.
func (s *Scroller) CanScroll(way int) bool {
	if way < 0 {
		return s.offset > 0
	}
	return s.offset < s.height-s.rect.Dy()
}

// Reveal scrolls no further than it must to show a rectangle of the column.
func (s *Scroller) Reveal(row image.Rectangle) {
	s.ScrollTo(min(max(s.offset, row.Max.Y-s.rect.Dy()), row.Min.Y))
}

// Bounds returns the rectangle that LayOut was given.
func (s *Scroller) Bounds() image.Rectangle { return s.rect }

// Hit reports whether a point is inside the bounds.
func (s *Scroller) Hit(at image.Point) bool { return at.In(s.rect) }

// Paint draws the mark that says which part shows.
func (s *Scroller) Paint(c Canvas) {
	track := s.down.Rect.Min.Y - s.up.Rect.Max.Y - 4
	if s.up.Hidden || track < minMarkHeight || s.height <= s.rect.Dy() {
		return
	}
	top := image.Pt(s.rect.Max.X-(s.arrow.X+markWidth)/2, s.up.Rect.Max.Y+2)
	faint := s.Color
	faint.A /= 5
	c.Draw(Fill(image.Rect(0, 0, markWidth, track).Add(top), faint))
	length := max(track*s.rect.Dy()/s.height, minMarkHeight)
	top.Y += (track - length) * s.offset / (s.height - s.rect.Dy())
	c.Draw(Fill(image.Rect(0, 0, markWidth, length).Add(top), s.Color))
}

// Handle takes the wheel, Page Up and Page Down.
func (s *Scroller) Handle(e Event) bool {
	page := max(s.rect.Dy()/max(s.step, 1), 1) * s.step
	switch {
	case e.Kind == Wheel:
		s.ScrollTo(s.offset - e.Notches*s.step)
	case e.Kind == KeyDown && e.Key == "pageup" && !s.up.Hidden:
		s.ScrollTo(s.offset - page)
	case e.Kind == KeyDown && e.Key == "pagedown" && !s.up.Hidden:
		s.ScrollTo(s.offset + page)
	default:
		return false
	}
	return true
}
