package screens

import (
	"fmt"
	"image"
	"image/color"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// itemWindow is the inventory or, with another object's pack beside the player's, the loot window.
type itemWindow struct {
	dialog
	play  *play
	frame widgets.Panel
	pack  *itemGrid
	// loot and takeAll are nil in the inventory, and slots is empty in the loot window.
	loot          *itemGrid
	slots         []*itemCell
	done, takeAll *widgets.Button
	heading       *widgets.Label
	lootHeading   *widgets.Label
	load, notice  *widgets.Label
	vitals        factSheet
	details       factSheet
	popup         widgets.Panel
	ghost         dragGhost

	// trade is nil unless this is the barter screen.
	trade    *tradeTable
	stealing bool
	// party is nil unless this is a companion's screen.
	party *partyPage

	hand sim.Slot
	// pointed is the cell that the details are of.
	pointed, dragged *itemCell
}

func (p *play) newItemWindow(name, heading, hint string) *itemWindow {
	s, t := p.shell, p.shell.theme
	w := &itemWindow{
		play: p, heading: t.newLabel(heading, paleAmber(), widgets.AlignLeft), load: t.newLabel("", amber(), widgets.AlignRight),
		notice: t.newLabel(hint, amber(), widgets.AlignLeft), done: s.newButton("done", "Done", "escape", s.closeDialog),
	}
	s.inInterface(&w.dialog, name, zorder.Overlay)
	w.arrange = w.layOut
	w.Modal, w.Shade, w.frame.Skin, w.ghost.window = true, color.NRGBA{A: 0x90}, t.window, w
	w.heading.Outline, w.load.Outline, w.notice.Outline = true, true, true
	w.popup.Modal, w.popup.Hidden, w.popup.Shade, w.popup.OnEvent = true, true, color.NRGBA{A: 0x40}, w.dismissPopup
	w.details.theme, w.vitals.theme = t, t
	w.details.clear()
	w.pack = w.newGrid("pack", p.world.Player())
	w.frame.Add(w.heading, w.load, w.notice, &w.details, w.done)
	w.Add(&w.frame, &w.popup, &w.ghost)
	w.OnEvent = func(e widgets.Event) bool {
		switch {
		case s.pressed(e, settings.Inventory):
			s.closeDialog()
		case s.pressed(e, settings.SwapHands):
			w.do(sim.Command{Verb: sim.SwapHands})
		default:
			return false
		}
		return true
	}
	return w
}

func (w *itemWindow) newGrid(name string, owner ecs.Entity) *itemGrid {
	grid := &itemGrid{Scroller: w.play.shell.newScroller(name), window: w, owner: owner}
	grid.stacks = func() []content.Stack { return w.play.world.Inventory(owner).Stacks }
	w.frame.Add(grid)
	return grid
}

func (p *play) showInventory() {
	if actor := p.world.Actor(); actor != p.world.Player() {
		p.showParty(actor)
		return
	}
	if !p.payForInventory() {
		return
	}

	w := p.newItemWindow("inventory", "Inventory", "Click to equip or use, right click for more. Drag outside to drop.")
	for i, slot := range [...][2]string{{"left_hand", "Left hand"}, {"right_hand", "Right hand"}, {"armor", "Armour"}} {
		cell := &itemCell{window: w, pocket: sim.Pocket{Owner: p.world.Player(), Slot: sim.LeftHand + sim.Slot(i)}}
		cell.Name, cell.caption = slot[0], slot[1]
		w.slots = append(w.slots, cell)
		w.frame.Add(cell)
	}
	w.frame.Add(&w.vitals)
	p.shell.setDialog(&w.dialog)
}

func (p *play) showLoot(e ecs.Entity) {
	w := p.newItemWindow("looting", "Your pack", "Click to move a stack, Shift+click for part of it.")
	w.loot, w.lootHeading = w.newGrid("loot", e), p.shell.theme.newLabel(capitalised(p.nameOf(e)), paleAmber(), widgets.AlignLeft)
	w.lootHeading.Outline = true
	w.takeAll = p.shell.newButton("take_all", "Take all", "space", func() {
		w.do(sim.Command{Verb: sim.TakeAll, Target: e})
		p.shell.closeDialog()
	})
	if w.stealing = p.world.Victim() == e; w.stealing {
		w.notice.Text = "Each thing that you move may be noticed, heavy ones most of all."
	} else {
		w.frame.Add(w.takeAll)
	}
	w.frame.Add(w.lootHeading)
	p.shell.setDialog(&w.dialog)
}

func (w *itemWindow) layOut(area image.Rectangle) {
	const (
		width, height, border    = 624, 432, 20
		top, bodyHeight, foot    = 20, 7 * cellHeight, 364
		gridWidth, rightWidth    = gridColumns*cellWidth + 22, 296
		slotWidth, slotHeight    = 148, 64
		buttonWidth, buttonDepth = 80, 26
	)
	w.closePopup()
	w.Rect, w.popup.Rect = area, area
	w.frame.Rect = centered(image.Pt(width, height), area)
	inner, line := w.frame.Rect.Inset(border), w.notice.Font.Height()
	box := func(x, y, dx, dy int) image.Rectangle { return image.Rect(x, y, x+dx, y+dy).Add(inner.Min) }
	right := inner.Dx() - rightWidth
	w.heading.Rect, w.load.Rect = box(2, 2, gridWidth, line), box(0, 2, gridColumns*cellWidth-2, line)
	w.done.Rect = box(inner.Dx()-buttonWidth, foot, buttonWidth, buttonDepth)
	w.notice.Rect = box(2, foot+(buttonDepth-line)/2, inner.Dx()-buttonWidth-6, line)
	if w.loot == nil {
		w.pack.rect = box(0, top, gridWidth, bodyHeight)
		for i, cell := range w.slots {
			cell.rect = box(right+i%2*slotWidth, i/2*slotHeight, slotWidth, slotHeight)
		}
		w.vitals.rect = box(right+slotWidth, slotHeight, slotWidth, slotHeight)
		w.details.rect = box(right, 2*slotHeight+2, rightWidth, top+bodyHeight-2*slotHeight-2)
	} else {
		const gridHeight = 4 * cellHeight
		right = inner.Dx() - gridWidth
		w.pack.rect, w.loot.rect = box(0, top, gridWidth, gridHeight), box(right, top, gridWidth, gridHeight)
		w.lootHeading.Rect = box(right+2, 2, gridWidth, line)
		w.details.rect = box(0, top+gridHeight+4, inner.Dx(), bodyHeight-gridHeight-4)
		if w.trade != nil {
			w.trade.layOut()
		} else if !w.stealing {
			w.takeAll.Rect = w.done.Rect.Sub(image.Pt(buttonWidth+4, 0))
			w.notice.Rect.Max.X = w.takeAll.Rect.Min.X - 4
		}
	}
	w.refresh()
}

func (w *itemWindow) refresh() {
	world := w.play.world
	held, sheet := world.Inventory(world.Player()), world.Sheet(world.Player())
	w.hand, w.pointed = held.Hand(), nil
	w.pack.refresh()
	if w.loot != nil {
		w.loot.refresh()
	}
	if w.trade != nil {
		w.trade.refresh()
	}
	if w.party != nil {
		w.party.refresh()
	}
	for _, cell := range w.slots {
		cell.show(world.Stack(cell.pocket))
	}
	w.load.Text, w.load.Color = fmt.Sprintf("%d / %d lb", sheet.Load, sheet.Get(rules.CarryWeight)), amber()
	if sheet.Overload() > 0 {
		w.load.Text, w.load.Color = "Overloaded: "+w.load.Text, warningRed()
	}
	w.vitals.facts = vitalFacts(sheet)
}

// do carries a command out, although the world is paused.
func (w *itemWindow) do(command sim.Command) {
	w.closePopup()
	item := w.play.world.Stack(command.Item).Proto
	events := w.play.world.Do(command)
	defer w.followAftermath(events)
	for _, event := range events {
		if w.party != nil && w.party.hear(event) {
			continue
		}
		if text, refused := w.play.followItems(event); refused {
			w.refuse(text)
		} else if text != "" {
			w.notice.Text, w.notice.Color = text, amber()
		}
	}
	w.refresh()
	w.play.face.update()
	if command.Verb == sim.Consume && item != nil {
		w.showReading(item, events)
	}
}

// showReading puts what an item's code said in the details, until the pointer leaves the cell that it is on.
func (w *itemWindow) showReading(item *content.Proto, events []sim.Event) {
	var passages []string
	for _, event := range events {
		if text := newsOf(event); text != "" {
			passages = append(passages, text)
		}
	}
	if passages != nil {
		router := w.play.shell.router
		at, _ := router.Pointer()
		w.pointed, _ = router.Pick(at).(*itemCell)
		w.details.quote(item, passages)
	}
}

func (w *itemWindow) refuse(why string) {
	w.play.sound(w.play.shell.theme.refuse, w.play.world.Player())
	w.notice.Text, w.notice.Color = why, warningRed()
}

// pointAt shows the details of a cell. They stay while the pointer is on nothing, so that they can be read.
func (w *itemWindow) pointAt(cell *itemCell) {
	if cell == w.pointed || cell.stack.Proto == nil {
		return
	}
	w.pointed = cell
	w.details.describe(cell.stack, w.rivalOf(cell))
	if w.trade != nil {
		w.trade.quote(cell)
	}
}

// dragGhost shows what is being dragged. It is never hit.
type dragGhost struct {
	widgets.Node
	window *itemWindow
}

func (g *dragGhost) Paint(c widgets.Canvas) {
	if cell := g.window.dragged; cell != nil {
		const halfWidth, halfHeight = 44, 26
		room := image.Rect(-halfWidth, -halfHeight, halfWidth, halfHeight).Add(g.window.play.shell.uiPointer())
		g.window.play.shell.theme.items.drawIcon(c, cell.stack.Proto, room)
	}
}

// followAftermath shows what else came of a command, and closes the window on a thief who was caught.
func (w *itemWindow) followAftermath(events []sim.Event) {
	p := w.play
	for _, event := range events {
		switch event.Kind {
		case sim.Learned, sim.Advanced:
			p.announce(event)
		case sim.Declined:
			p.complain(event.Text)
		default:
			p.hearStory(event)
		}
	}
	if w.stealing && p.world.Victim() == 0 {
		p.shell.closeDialog()
	}
}
