package screens

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// itemFace draws one stack in a slot, with a caption above it and its amount below.
type itemFace struct {
	rect            image.Rectangle
	stack           content.Stack
	caption, amount string
}

func (f *itemFace) show(stack content.Stack) {
	f.stack, f.amount = stack, ""
	if stack.Count > 1 {
		f.amount = "x" + strconv.Itoa(stack.Count)
	}
	if stack.Proto != nil && stack.Proto.Weapon != nil && stack.Proto.Weapon.Capacity > 0 {
		f.amount = fmt.Sprintf("%d/%d %s", stack.Rounds().Count, stack.Proto.Weapon.Capacity, f.amount)
	}
}

func (f *itemFace) paint(c widgets.Canvas, t *theme, glow, captionTint color.NRGBA) {
	t.slot.Draw(c, f.rect)
	if glow.A > 0 {
		c.Draw(widgets.Fill(f.rect.Inset(3), glow))
	}
	inner := f.rect.Inset(5)
	if f.stack.Proto != nil {
		room := inner
		if f.caption != "" {
			room.Min.Y += t.font.Height() - 2
		}
		t.items.drawIcon(c, f.stack.Proto, room)
	}
	t.drawShadowed(c, f.caption, inner.Min.Add(image.Pt(1, -1)), captionTint)
	t.drawShadowed(c, f.amount, inner.Max.Sub(image.Pt(t.font.Width(f.amount), t.font.Height()-2)), paleAmber())
}

// itemCell is a pocket that can be clicked, and dragged from and to.
type itemCell struct {
	widgets.Node
	itemFace
	window *itemWindow
	pocket sim.Pocket
	// pressedAt is where the button that holds the cell went down.
	pressedAt        image.Point
	button           widgets.MouseButton
	pressed, hovered bool
}

func (c *itemCell) Bounds() image.Rectangle { return c.rect }
func (c *itemCell) Hit(at image.Point) bool { return at.In(c.rect) }

// show lets go of a stack that a key has taken from under the pointer.
func (c *itemCell) show(stack content.Stack) {
	if c.pressed && stack.Proto != c.stack.Proto {
		c.pressed, c.window.dragged = false, nil
	}
	c.itemFace.show(stack)
}

func (c *itemCell) Paint(canvas widgets.Canvas) {
	if !c.rect.Overlaps(canvas.View()) {
		return
	}
	w, glow, caption := c.window, color.NRGBA{}, faintTan()
	switch {
	case w.dragged != nil && w.dragged != c && c.welcomes(w.dragged.stack.Proto):
		glow = color.NRGBA{R: 0x78, G: 0xF0, B: 0x84, A: 0x28}
	case w.dragged == c, c.hovered && c.stack.Proto != nil:
		glow = hoverGlow()
	}
	if c.pocket.Slot == w.hand {
		caption = phosphor()
	}
	c.paint(canvas, w.play.shell.theme, glow, caption)
}

// welcomes reports whether the cell is a slot for an item, or holds a gun for it.
func (c *itemCell) welcomes(item *content.Proto) bool {
	return c.pocket.Slot != sim.Pack && c.pocket.Slot.Fits(item) || c.loads(item)
}

func (c *itemCell) loads(round *content.Proto) bool {
	return c.stack.Proto != nil && c.stack.Proto.Takes(round) && c.pocket.Owner == c.window.play.world.Player()
}

func (c *itemCell) Handle(e widgets.Event) bool {
	w := c.window
	switch e.Kind {
	case widgets.Enter, widgets.Leave:
		c.hovered = e.Kind == widgets.Enter
	case widgets.PointerMove:
		slack := dragThreshold * w.play.shell.ui.Scale
		if c.pressed && c.button == widgets.LeftButton && !e.Frame.Sub(c.pressedAt).In(image.Rect(-slack, -slack, slack, slack)) {
			w.dragged = c
		}
		w.pointAt(c)
	case widgets.PointerDown:
		if !c.pressed && c.stack.Proto != nil {
			c.pressed, c.button, c.pressedAt = true, e.Button, e.Frame
		}
	case widgets.PointerUp:
		if c.pressed && c.button == e.Button {
			c.release(e)
		}
	case widgets.Cancel:
		c.pressed, w.dragged = false, nil
	default:
		return false
	}
	return true
}

func (c *itemCell) release(e widgets.Event) {
	w, some := c.window, e.Modifiers&widgets.Shift != 0
	dragged := w.dragged == c
	c.pressed, w.dragged = false, nil
	switch {
	case dragged && w.trade != nil:
		w.trade.letFall(c, e.Frame, some)
	case w.trade != nil:
		w.trade.move(c, some || e.Button == widgets.RightButton)
	case dragged:
		w.letFall(c, e.Frame, some)
	case e.Button == widgets.RightButton:
		w.showChoices(c)
	case e.Button == widgets.LeftButton:
		w.click(c, some)
	}
}

const (
	gridColumns           = 4
	cellWidth, cellHeight = 66, 48
)

// itemGrid shows one object's pack. Empty cells fill it up, and take what is dropped on them.
type itemGrid struct {
	*widgets.Scroller
	window *itemWindow
	owner  ecs.Entity
	rect   image.Rectangle
	cells  []*itemCell
	stacks func() []content.Stack
}

// refresh keeps its cells, so that the pointer stays on what it was on.
func (g *itemGrid) refresh() {
	held := sim.Inventory{Stacks: g.stacks()}
	rows := max(len(held.Stacks)/gridColumns+1, g.rect.Dy()/cellHeight)
	g.Content.Clear()
	for i := range rows * gridColumns {
		if i == len(g.cells) {
			cell := &itemCell{window: g.window, pocket: sim.Pocket{Owner: g.owner, Index: i}}
			cell.rect = image.Rect(0, 0, cellWidth, cellHeight).Add(image.Pt(i%gridColumns*cellWidth, i/gridColumns*cellHeight))
			g.cells = append(g.cells, cell)
		}
		cell := g.cells[i]
		cell.show(held.At(sim.Pack, i))
		if cell.Name = g.Name + "_space"; cell.stack.Proto != nil {
			cell.Name = g.Name + "_" + cell.stack.Proto.Key
		}
		g.Content.Add(cell)
	}
	g.LayOut(g.rect, rows*cellHeight, cellHeight)
}
