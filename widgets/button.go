package widgets

import (
	"image"
	"image/color"
)

// ButtonStyle is the look that buttons share. A skin that is not set falls back
// to Up, and HoverColor to Color.
type ButtonStyle struct {
	Up, Hover, Down, Lit Skin
	Font                 *Font
	Color, HoverColor    color.NRGBA
}

// Button is clicked by a press and a release of the left button inside Rect, or
// by its key.
type Button struct {
	Node
	Rect  image.Rectangle
	Style *ButtonStyle
	Text  string
	// Key, if set, clicks the button, unless it repeats or Control or Alt is held.
	Key Key
	// Binding, if set, takes the place of Key, for a key that the user can change.
	Binding *Key
	// Tip says what the button does, for whoever shows tooltips.
	Tip string
	// Lit shows the button as switched on.
	Lit     bool
	OnClick func()

	// A pressed button stays hovered when the pointer is dragged out of it.
	pressed, hovered, inside bool
}

// Bounds returns Rect.
func (b *Button) Bounds() image.Rectangle { return b.Rect }

// Hit reports whether a point is inside Rect.
func (b *Button) Hit(at image.Point) bool { return at.In(b.Rect) }

// Paint draws the skin of the button's state, and the text in its middle.
func (b *Button) Paint(c Canvas) {
	if b.Style == nil {
		return
	}
	b.skin().Draw(c, b.Rect)
	font := b.Style.Font
	if font == nil {
		return
	}
	tint := b.Style.Color
	if b.pointed() && b.Style.HoverColor.A != 0 {
		tint = b.Style.HoverColor
	}
	step := image.Pt(1, 1)
	// The width ends with the gap after the last glyph, which is not to be centred.
	at := b.Rect.Min.Add(b.Rect.Size().Sub(image.Pt(font.Width(b.Text)-1, font.Height())).Div(2))
	if b.down() {
		at = at.Add(step)
	}
	font.Draw(c, b.Text, at.Add(step), color.NRGBA{A: tint.A - tint.A/4})
	font.Draw(c, b.Text, at, tint)
}

func (b *Button) down() bool    { return b.pressed && b.inside }
func (b *Button) pointed() bool { return b.hovered && b.inside }

func (b *Button) skin() Skin {
	switch style := b.Style; {
	case b.down() && style.Down.Image != nil:
		return style.Down
	case b.Lit && style.Lit.Image != nil:
		return style.Lit
	case b.pointed() && style.Hover.Image != nil:
		return style.Hover
	default:
		return style.Up
	}
}

// Handle takes the pointer's moves, its left button and the button's key.
func (b *Button) Handle(e Event) bool {
	switch e.Kind {
	case PointerMove:
		b.inside = b.Hit(e.At)
		return true
	case Enter, Leave:
		b.hovered, b.inside = e.Kind == Enter, b.Hit(e.At)
		return true
	case Cancel:
		b.pressed = false
	case PointerDown:
		if e.Button == LeftButton {
			b.pressed, b.inside = true, true
			return true
		}
	case PointerUp:
		if e.Button == LeftButton && b.pressed {
			b.pressed, b.inside = false, b.Hit(e.At)
			if b.inside {
				b.click()
			}
			return true
		}
	case KeyDown:
		if key := b.Shortcut(); key != "" && e.Key == key && !e.Repeat && e.Modifiers&(Control|Alt) == 0 {
			b.click()
			return true
		}
	}
	return false
}

// Tooltip returns Tip or, for a button that has a key to tell of, Text.
func (b *Button) Tooltip() string {
	if b.Tip == "" && b.Shortcut() != "" {
		return b.Text
	}
	return b.Tip
}

// Shortcut returns the key that clicks the button, or "".
func (b *Button) Shortcut() Key {
	if b.Binding != nil {
		return *b.Binding
	}
	return b.Key
}

func (b *Button) click() {
	if b.OnClick != nil {
		b.OnClick()
	}
}
