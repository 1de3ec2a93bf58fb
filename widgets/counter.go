package widgets

import (
	"image"
	"image/color"
	"slices"
	"strconv"
)

// maxDecimals keeps the text of any value short enough to stay on the stack.
const maxDecimals = 20

// Counter shows a number at the right of Rect, half way down. It takes no events.
type Counter struct {
	Node
	Rect  image.Rectangle
	Font  *Font
	Color color.NRGBA
	// Decimals, up to 20, is how many of Value's digits follow the point: 123
	// with 1 shows as 12.3.
	Value, Decimals int
}

// Bounds returns Rect.
func (n *Counter) Bounds() image.Rectangle { return n.Rect }

// Hit reports whether a point is inside Rect.
func (n *Counter) Hit(at image.Point) bool { return at.In(n.Rect) }

// Paint draws the number.
func (n *Counter) Paint(c Canvas) {
	if n.Font == nil {
		return
	}
	var buffer [32]byte
	digits := strconv.AppendInt(buffer[:0], int64(n.Value), 10)
	if decimals := min(n.Decimals, maxDecimals); decimals > 0 {
		sign := 0
		if n.Value < 0 {
			sign = 1
		}
		for len(digits)-sign <= decimals {
			digits = slices.Insert(digits, sign, '0')
		}
		digits = slices.Insert(digits, len(digits)-decimals, '.')
	}
	text := string(digits)
	at := image.Pt(n.Rect.Max.X-n.Font.Width(text), n.Rect.Min.Y+(n.Rect.Dy()-n.Font.Height())/2)
	n.Font.Draw(c, text, at, n.Color)
}
