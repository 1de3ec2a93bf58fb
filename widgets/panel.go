package widgets

import (
	"image"
	"image/color"
)

// Panel is a composite with a background. With neither a skin nor a shade it
// only groups its children, and the pointer passes through it.
type Panel struct {
	Group
	Rect image.Rectangle
	Skin Skin
	// Shade fills Rect under the skin.
	Shade color.NRGBA
	// OnEvent, if set, reports whether the panel takes an event that reaches it.
	OnEvent func(Event) bool
}

// Bounds returns Rect.
func (p *Panel) Bounds() image.Rectangle { return p.Rect }

// Paint draws the shade, then the skin.
func (p *Panel) Paint(c Canvas) {
	if p.Shade.A != 0 {
		c.Draw(Fill(p.Rect, p.Shade))
	}
	p.Skin.Draw(c, p.Rect)
}

// Hit reports whether the panel has a background at a point.
func (p *Panel) Hit(at image.Point) bool { return p.shows() && at.In(p.Rect) }

// Handle asks OnEvent first. A panel with a background then keeps the pointer
// and the wheel from what lies behind it.
func (p *Panel) Handle(e Event) bool {
	if p.OnEvent != nil && p.OnEvent(e) {
		return true
	}
	switch e.Kind {
	case PointerMove, PointerDown, PointerUp, Wheel:
		return p.shows()
	default:
		return false
	}
}

func (p *Panel) shows() bool { return p.Shade.A != 0 || p.Skin.Image != nil }
