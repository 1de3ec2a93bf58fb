package widgets

import (
	"image"
	"image/color"
	"slices"
)

const (
	bullet = "•"
	// bulletGap parts the bullet from the text.
	bulletGap = 2
	// markWidth is the scroll mark's, and markRoom what the text leaves free for it.
	markWidth, markRoom = 2, 4
	minMarkHeight       = 4
)

// List is a log of messages, with the newest at the bottom and brighter than
// the rest. It shows whole lines only, and the wheel scrolls it. Its children
// are the items that Append makes, each a bullet with a [Label] as its child.
type List struct {
	Group
	Rect  image.Rectangle
	Font  *Font
	Color color.NRGBA
	// Limit, if positive, is how many items are kept.
	Limit int

	// scroll counts the lines below the last one shown, of lines in all.
	scroll, lines int
	laidOut       listLayout
}

// listLayout is everything that the places of the items depend on.
type listLayout struct {
	rect          image.Rectangle
	font          *Font
	color         color.NRGBA
	scroll, items int
}

// listItem is one message of a [List]: a bullet, and a [Label] as its child.
type listItem struct {
	Group
	label Label
	rect  image.Rectangle
	lines int
}

// Append adds a message, drops the oldest beyond Limit, and scrolls to the end.
func (l *List) Append(text string) {
	item := &listItem{label: Label{Text: text}}
	item.Add(&item.label)
	l.Add(item)
	if l.Limit > 0 && l.Len() > l.Limit {
		l.children = slices.Delete(l.children, 0, l.Len()-l.Limit)
	}
	l.scroll, l.laidOut = 0, listLayout{}
}

// Texts returns the messages, oldest first.
func (l *List) Texts() []string {
	var texts []string
	for item := range l.items {
		texts = append(texts, item.label.Text)
	}
	return texts
}

func (l *List) items(yield func(*listItem) bool) {
	for _, child := range l.children {
		if item, ok := child.(*listItem); ok && !yield(item) {
			return
		}
	}
}

// Bounds returns Rect.
func (l *List) Bounds() image.Rectangle { return l.Rect }

// Hit reports whether a point is inside Rect.
func (l *List) Hit(at image.Point) bool { return at.In(l.Rect) }

// Forward returns an iterator over the items, oldest first. Those that are
// scrolled out of sight are hidden.
func (l *List) Forward(view image.Rectangle) Iterator {
	l.layOut()
	return l.Group.Forward(view)
}

// Backward returns the reverse of Forward.
func (l *List) Backward(view image.Rectangle) Iterator {
	l.layOut()
	return l.Group.Backward(view)
}

// Handle takes the wheel, which scrolls one line a notch.
func (l *List) Handle(e Event) bool {
	if e.Kind != Wheel {
		return false
	}
	l.scroll += e.Notches
	l.layOut()
	return true
}

// Paint draws the scroll mark, if some lines are out of sight.
func (l *List) Paint(c Canvas) {
	l.layOut()
	rows := l.rows()
	if rows == 0 || l.lines <= rows {
		return
	}
	height := min(max(l.Rect.Dy()*rows/l.lines, minMarkHeight), l.Rect.Dy())
	bottom := l.Rect.Max.Y - (l.Rect.Dy()-height)*l.scroll/(l.lines-rows)
	c.Draw(Fill(image.Rect(l.Rect.Max.X-markWidth, bottom-height, l.Rect.Max.X, bottom), dimmed(l.Color)))
}

// rows returns how many lines fit.
func (l *List) rows() int {
	if l.Font == nil || l.Rect.Empty() {
		return 0
	}
	return l.Rect.Dy() / l.Font.Height()
}

func (l *List) layout() listLayout { return listLayout{l.Rect, l.Font, l.Color, l.scroll, l.Len()} }

func (l *List) layOut() {
	if l.Font == nil || l.laidOut == l.layout() {
		return
	}
	left, right := l.Rect.Min.X+l.Font.Width(bullet)+bulletGap, l.Rect.Max.X-markRoom
	l.lines = 0
	for item := range l.items {
		item.lines = max(len(item.label.shown.wrap(l.Font, item.label.Text, right-left)), 1)
		l.lines += item.lines
	}
	rows := l.rows()
	l.scroll = max(min(l.scroll, l.lines-rows), 0)

	// Rows count up from the bottom of Rect, and an item spans those from below to above.
	above := l.lines - l.scroll
	for item := range l.items {
		below := above - item.lines
		top, bottom := min(above, rows), max(below, 0)
		item.Hidden = top <= bottom
		item.rect = l.Rect
		item.rect.Min.Y, item.rect.Max.Y = l.Rect.Max.Y-top*l.Font.Height(), l.Rect.Max.Y-bottom*l.Font.Height()

		label := &item.label
		label.Rect = item.rect
		label.Rect.Min.X, label.Rect.Max.X = left, right
		label.Font, label.Color, label.skipped = l.Font, l.Color, above-top
		if newest := below == -l.scroll; !newest {
			label.Color = dimmed(l.Color)
		}
		above = below
	}
	l.laidOut = l.layout()
}

func dimmed(c color.NRGBA) color.NRGBA {
	return color.NRGBA{R: c.R - c.R/4, G: c.G - c.G/4, B: c.B - c.B/4, A: c.A}
}

// Bounds returns the rectangle of the lines that are in sight.
func (i *listItem) Bounds() image.Rectangle { return i.rect }

// Paint draws the bullet, if the first line is in sight.
func (i *listItem) Paint(c Canvas) {
	if i.label.Font != nil && i.label.skipped == 0 {
		i.label.Font.Draw(c, bullet, i.rect.Min, i.label.Color)
	}
}
