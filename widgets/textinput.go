package widgets

import (
	"image"
	"image/color"
	"strings"
	"unicode"
	"unicode/utf8"
)

// TextInput is one line of text that the user can change. Make it Focusable,
// and give it the focus, if buttons in front of it have letters for keys.
type TextInput struct {
	Node
	Rect  image.Rectangle
	Skin  Skin
	Font  *Font
	Color color.NRGBA
	// Padding parts the text from the sides of Rect.
	Padding int
	Text    string
	// Limit, if positive, is the most runes that can be typed.
	Limit int
	// Editing shows the caret and takes the keys. A press sets it.
	Editing bool
	// Selected makes the next thing typed replace the whole text.
	Selected bool
	// OnChange follows every edit. OnSubmit, if set, takes Enter.
	OnChange, OnSubmit func()

	// tail counts the bytes after the caret, so that a new Text has it at the end.
	tail int
}

// Bounds returns Rect.
func (t *TextInput) Bounds() image.Rectangle { return t.Rect }

// Hit reports whether a point is inside Rect.
func (t *TextInput) Hit(at image.Point) bool { return at.In(t.Rect) }

func (t *TextInput) caret() int {
	at := max(len(t.Text)-t.tail, 0)
	for at > 0 && at < len(t.Text) && !utf8.RuneStart(t.Text[at]) {
		at--
	}
	return at
}

// shown returns the bytes of the text that fit, with the caret among them.
func (t *TextInput) shown() (from, to int) {
	room, caret := t.Rect.Dx()-2*t.Padding-1, t.caret()
	for t.Editing && from < caret && t.Font.Width(t.Text[from:caret]) > room {
		_, size := utf8.DecodeRuneInString(t.Text[from:])
		from += size
	}
	for i, char := range t.Text[from:] {
		if room -= t.Font.glyph(char).advance; room < 0 {
			return from, from + i
		}
	}
	return from, len(t.Text)
}

// Paint draws the skin, the text and the caret.
func (t *TextInput) Paint(c Canvas) {
	t.Skin.Draw(c, t.Rect)
	if t.Font == nil {
		return
	}
	from, to := t.shown()
	at := image.Pt(t.Rect.Min.X+t.Padding, t.Rect.Min.Y+(t.Rect.Dy()-t.Font.Height())/2)
	switch {
	case t.Editing && t.Selected && t.Text != "":
		faint := t.Color
		faint.A /= 3
		c.Draw(Fill(image.Rect(-1, 0, t.Font.Width(t.Text[from:to]), t.Font.Height()).Add(at), faint))
	case t.Editing:
		c.Draw(Fill(image.Rect(0, 1, 1, t.Font.Height()-1).Add(at).Add(image.Pt(t.Font.Width(t.Text[from:t.caret()]), 0)), t.Color))
	}
	t.Font.Draw(c, t.Text[from:to], at, t.Color)
}

// Handle takes the pointer and, while Editing, typed text and the keys that
// write or edit. It leaves Escape, Tab, Up, Down and the function keys.
func (t *TextInput) Handle(e Event) bool {
	switch {
	case e.Kind == PointerMove:
		return true
	case e.Kind == PointerDown && e.Button == LeftButton:
		t.pointAt(e.At.X)
		return true
	case e.Kind == Text && t.Editing:
		t.replace(t.caret(), t.caret(), e.Text)
		return true
	case e.Kind == KeyDown && t.Editing && e.Modifiers&(Control|Alt) == 0:
		return t.handleKey(e)
	}
	return false
}

func (t *TextInput) pointAt(x int) {
	if t.Font != nil {
		from, to := t.shown()
		x -= t.Rect.Min.X + t.Padding
		t.tail = len(t.Text) - to
		for i, char := range t.Text[from:to] {
			advance := t.Font.glyph(char).advance
			if x -= advance; x < -advance/2 {
				t.tail = len(t.Text) - from - i
				break
			}
		}
	}
	t.Editing, t.Selected = true, false
}

func (t *TextInput) handleKey(e Event) bool {
	caret := t.caret()
	_, before := utf8.DecodeLastRuneInString(t.Text[:caret])
	_, after := utf8.DecodeRuneInString(t.Text[caret:])
	moveTo := func(at int) { t.tail, t.Selected = len(t.Text)-at, false }
	switch e.Key {
	case "backspace":
		t.replace(caret-before, caret, "")
	case "delete":
		t.replace(caret, caret+after, "")
	case "left":
		moveTo(caret - before)
	case "right":
		moveTo(caret + after)
	case "home":
		moveTo(0)
	case "end":
		moveTo(len(t.Text))
	case "enter":
		if t.OnSubmit != nil && !e.Repeat {
			t.OnSubmit()
		}
		return t.OnSubmit != nil
	default:
		// The character follows as a Text event.
		return e.Key == "space" || utf8.RuneCountInString(string(e.Key)) == 1
	}
	return true
}

func (t *TextInput) replace(from, to int, typed string) {
	if t.Selected {
		from, to, t.Selected = 0, len(t.Text), false
	}
	head, rest := t.Text[:from], t.Text[to:]
	room := t.Limit - utf8.RuneCountInString(head+rest)
	typed = strings.Map(func(char rune) rune {
		if !unicode.IsGraphic(char) || t.Limit > 0 && room <= 0 {
			return -1
		}
		room--
		return char
	}, typed)
	t.Text, t.tail = head+typed+rest, len(rest)
	if t.OnChange != nil {
		t.OnChange()
	}
}
