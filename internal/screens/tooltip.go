package screens

import (
	"image"

	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

const tooltipTicks = 30

// tipped is a button, or a component that embeds one.
type tipped interface {
	Bounds() image.Rectangle
	Tooltip() string
	Shortcut() widgets.Key
}

// tooltip says what the button under a resting pointer does, and its key. It is never hit.
type tooltip struct {
	widgets.Node
	shell  *Shell
	label  *widgets.Label
	button tipped
	ticks  int
	// near is the button's place in the interface.
	near image.Rectangle
}

func newTooltip(s *Shell) *tooltip {
	t := &tooltip{shell: s, label: s.theme.newLabel("", paleAmber(), widgets.AlignCenter)}
	s.inInterface(t, "tooltip", zorder.Overlay)
	return t
}

// dismiss keeps the tooltip away until the pointer is on another button.
func (t *tooltip) dismiss() { t.ticks, t.label.Text = tooltipTicks, "" }

func (t *tooltip) tick() {
	button, _ := t.shell.router.Hovered().(tipped)
	if button != t.button {
		t.button, t.ticks, t.label.Text = button, 0, ""
	}
	if t.ticks++; button == nil || t.ticks != tooltipTicks {
		return
	}
	if t.label.Text = button.Tooltip(); button.Shortcut() != "" {
		t.label.Text += " [" + settings.KeyTitle(button.Shortcut()) + "]"
	}
	at := t.shell.uiPointer()
	if t.near = button.Bounds(); !at.In(t.near) {
		// The button is in a list that scrolls, and has another space.
		t.near = image.Rectangle{Min: at, Max: at}.Inset(-8)
	}
}

func (t *tooltip) Paint(c widgets.Canvas) {
	if t.label.Text == "" {
		return
	}
	const widest = 260
	padding := image.Pt(5, 2)
	box := widgets.Place(t.label.Measure(widest).Add(padding.Mul(2)), t.near.Inset(-2), t.shell.area.Inset(1))
	t.shell.theme.tag.Draw(c, box)
	t.label.Rect = image.Rectangle{Min: box.Min.Add(padding), Max: box.Max.Sub(padding)}
	t.label.Paint(c)
}
