package widgets

import (
	"image"
	"image/color"
	"math"
)

// Align says where a line of text lies in its rectangle.
type Align uint8

// The alignments.
const (
	AlignLeft Align = iota
	AlignCenter
	AlignRight
)

// Label is text wrapped to the width of Rect. It starts at the top, and ends
// with the last whole line that fits. It takes no events.
type Label struct {
	Node
	Rect  image.Rectangle
	Font  *Font
	Text  string
	Color color.NRGBA
	Align Align
	// Outline draws a black rim, one pixel wide, round the text.
	Outline bool

	shown, measured wrapping
	// skipped counts the first lines that a list has scrolled out of sight.
	skipped int
}

// Bounds returns Rect.
func (l *Label) Bounds() image.Rectangle { return l.Rect }

// Hit reports whether a point is inside Rect.
func (l *Label) Hit(at image.Point) bool { return at.In(l.Rect) }

// Measure returns the size of the Rect that shows all the text wrapped to
// maxWidth. A maxWidth below 1 sets no limit.
func (l *Label) Measure(maxWidth int) image.Point {
	if maxWidth < 1 {
		maxWidth = math.MaxInt
	}
	var size image.Point
	for _, line := range l.measured.wrap(l.Font, l.Text, maxWidth) {
		size = image.Pt(max(size.X, l.Font.Width(line)), size.Y+l.Font.Height())
	}
	return size
}

// Paint draws the lines that fit.
func (l *Label) Paint(c Canvas) {
	lines := l.shown.wrap(l.Font, l.Text, l.Rect.Dx())
	at := l.Rect.Min
	for _, line := range lines[min(l.skipped, len(lines)):] {
		if at.Y+l.Font.Height() > l.Rect.Max.Y {
			return
		}
		switch l.Align {
		case AlignCenter:
			at.X = l.Rect.Min.X + (l.Rect.Dx()-l.Font.Width(line)+1)/2
		case AlignRight:
			at.X = l.Rect.Max.X - l.Font.Width(line)
		}
		if l.Outline {
			l.Font.drawRim(c, line, at, l.Color.A)
		}
		l.Font.Draw(c, line, at, l.Color)
		at.Y += l.Font.Height()
	}
}

// wrapping remembers the last text that was wrapped.
type wrapping struct {
	font  *Font
	text  string
	width int
	lines []string
}

func (w *wrapping) wrap(font *Font, text string, width int) []string {
	if font == nil {
		return nil
	}
	if font != w.font || text != w.text || width != w.width {
		*w = wrapping{font, text, width, font.appendLines(w.lines[:0], text, width)}
	}
	return w.lines
}
