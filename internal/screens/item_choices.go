package screens

import (
	"fmt"
	"image"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// itemChoice is one thing that can be done with a stack.
type itemChoice struct {
	name, text string
	do         func()
}

// choices lists what can be done with a cell. A click does the first.
func (w *itemWindow) choices(cell *itemCell) []itemChoice {
	if w.party != nil {
		return w.party.choices(cell)
	}
	world, item, from := w.play.world, cell.stack.Proto, cell.pocket
	var list []itemChoice
	offer := func(possible bool, name, text string, command sim.Command) {
		if possible {
			list = append(list, itemChoice{name, text, func() { w.do(command) }})
		}
	}
	offerAmounts := func(name, text string, command sim.Command) {
		offer(true, name, text, command)
		if cell.stack.Count > 1 {
			list = append(list, itemChoice{name + "_some", text + " some", func() { w.askAmount(cell, text, command) }})
		}
	}
	moveTo := func(slot sim.Slot) sim.Command {
		return sim.Command{Verb: sim.Move, Item: from, To: sim.Pocket{Owner: world.Player(), Slot: slot}}
	}
	own, packed := from.Owner == world.Player(), from.Slot == sim.Pack
	if w.loot != nil && own {
		offerAmounts("put", "Put", w.transfer(cell))
	} else if w.loot != nil {
		offerAmounts("take", "Take", w.transfer(cell))
	}
	if w.stealing {
		return list
	}
	offer(!packed, "stow", "Put away", moveTo(sim.Pack))
	offer(from.Slot != sim.Body && item.Armor != nil, "wear", "Wear", moveTo(sim.Body))
	offer(item.Usable(), "use", useVerb(item), sim.Command{Verb: sim.Consume, Item: from})
	gun, hasGun := world.Carried(func(gun content.Stack) bool { return sim.TopsUp(gun, item) })
	offer(hasGun, "load", "Load", sim.Command{Verb: sim.Load, Item: from, To: gun})
	offer(packed, "hold", "Hold", moveTo(w.handToFill()))
	rounds, hasRounds := world.RoundsFor(cell.stack)
	offer(own && hasRounds, "load", "Load", sim.Command{Verb: sim.Load, Item: rounds, To: from})
	offer(cell.stack.Rounds().Proto != nil, "unload", "Unload", sim.Command{Verb: sim.Unload, Item: from})
	if own && !world.Journey().Away {
		list = append(list, itemChoice{"use_on", "Use on...", func() {
			w.play.shell.closeDialog()
			w.play.panel.using = from
		}})
		offerAmounts("drop", "Drop", sim.Command{Verb: sim.Drop, Item: from})
	}
	return list
}

func useVerb(item *content.Proto) string {
	if item.Hooks.Read != nil {
		return "Read"
	}
	return "Use"
}

// handToFill returns the active hand, unless only the other is empty.
func (w *itemWindow) handToFill() sim.Slot {
	held, other := w.play.world.Inventory(w.play.world.Player()), sim.LeftHand+sim.RightHand-w.hand
	if held.At(w.hand, 0).Proto != nil && held.At(other, 0).Proto == nil {
		return other
	}
	return w.hand
}

// transfer returns the command that moves a stack to the other side of the loot window.
func (w *itemWindow) transfer(cell *itemCell) sim.Command {
	to := w.pack.owner
	if cell.pocket.Owner == to {
		to = w.loot.owner
	}
	return sim.Command{Verb: sim.Move, Item: cell.pocket, To: sim.Pocket{Owner: to}}
}

func (w *itemWindow) click(cell *itemCell, some bool) {
	first := w.choices(cell)[0]
	switch {
	case w.loot != nil:
		w.shift(cell, "Move", w.transfer(cell), some)
	case first.name == "hold" && cell.stack.Proto.Weapon == nil:
		// Holding is seldom what is wanted of a key or a rope.
		w.showChoices(cell)
	default:
		first.do()
	}
}

// shift carries out a command for a whole stack, or asks how much of it.
func (w *itemWindow) shift(cell *itemCell, verb string, command sim.Command, some bool) {
	if some && cell.stack.Count > 1 {
		w.askAmount(cell, verb, command)
	} else {
		w.do(command)
	}
}

// letFall ends a drag at a point of the frame.
func (w *itemWindow) letFall(cell *itemCell, at image.Point, some bool) {
	item, from := cell.stack.Proto, cell.pocket
	switch onto, isCell := w.play.shell.router.Pick(at).(*itemCell); {
	case !isCell && !w.play.shell.uiPointer().In(w.frame.Rect):
		w.shift(cell, "Drop", sim.Command{Verb: sim.Drop, Item: from}, some)
	case !isCell, onto == cell:
	case onto.loads(item):
		w.do(sim.Command{Verb: sim.Load, Item: from, To: onto.pocket})
	case !onto.pocket.Slot.Fits(item):
		w.refuse("That cannot be worn.")
	default:
		w.shift(cell, "Move", sim.Command{Verb: sim.Move, Item: from, To: onto.pocket}, some && from.Owner != onto.pocket.Owner)
	}
}

const popupMargin, popupRow = 12, 24

// openPopup shows a plate by the pointer, and returns it and the room inside.
func (w *itemWindow) openPopup(size image.Point) (*widgets.Panel, image.Rectangle) {
	size = size.Add(image.Pt(2*popupMargin, 2*popupMargin))
	foot := w.play.shell.uiPointer().Add(image.Pt(size.X/2, size.Y))
	plate := &widgets.Panel{Skin: w.play.shell.theme.plate, Rect: widgets.Place(size, image.Rectangle{Min: foot, Max: foot}, w.Rect)}
	w.popup.Clear()
	w.popup.Add(plate)
	w.popup.Hidden = false
	return plate, plate.Rect.Inset(popupMargin)
}

func (w *itemWindow) closePopup() { w.popup.Hidden = true }

func (w *itemWindow) dismissPopup(e widgets.Event) bool {
	if e.Kind != widgets.PointerDown && (e.Kind != widgets.KeyDown || e.Key != "escape") {
		return false
	}
	w.closePopup()
	return true
}

func (w *itemWindow) showChoices(cell *itemCell) {
	const width = 96
	choices := w.choices(cell)
	plate, room := w.openPopup(image.Pt(width, len(choices)*popupRow))
	for i, choice := range choices {
		button := w.play.shell.newButton(choice.name, choice.text, "", choice.do)
		button.Rect = strip(room, i*popupRow, popupRow)
		plate.Add(button)
	}
}

// askAmount lets the player choose how much of a stack a command is for.
func (w *itemWindow) askAmount(cell *itemCell, verb string, command sim.Command) {
	w.askCount(cell, verb, func(count int) {
		command.Count = count
		w.do(command)
	})
}

func (w *itemWindow) askCount(cell *itemCell, verb string, then func(count int)) {
	const width, arrow = 216, 18
	s, t, most := w.play.shell, w.play.shell.theme, cell.stack.Count
	plate, room := w.openPopup(image.Pt(width, 3*popupRow))
	label := t.newLabel("", paleAmber(), widgets.AlignCenter)
	label.Rect, label.Outline = strip(room, 4, t.font.Height()), true
	row := strip(room, popupRow, arrow)
	slider := &widgets.Slider{Track: t.sliderTrack, Knob: &t.sliderKnob, Min: 1, Max: most, Value: most / 2}
	slider.Name, slider.Rect = "amount", image.Rect(row.Min.X+arrow+4, row.Min.Y, row.Max.X-arrow-4, row.Max.Y)
	step := func(by int) func() {
		return func() {
			slider.Value = min(max(slider.Value+by, 1), most)
			label.Text = fmt.Sprintf("%s: %d of %d", capitalised(cell.stack.Proto.Name), slider.Value, most)
		}
	}
	slider.OnChange = step(0)
	slider.OnChange()
	fewer, more := s.newPictureButton("fewer", &t.arrowLeft, step(-1)), s.newPictureButton("more", &t.arrowRight, step(1))
	fewer.Key, fewer.Rect = "left", image.Rect(row.Min.X, row.Min.Y, row.Min.X+arrow, row.Max.Y)
	more.Key, more.Rect = "right", fewer.Rect.Add(image.Pt(width-arrow, 0))
	confirm := s.newButton("confirm", verb, "enter", func() { then(slider.Value) })
	cancel := s.newButton("cancel", "Cancel", "", w.closePopup)
	confirm.Rect = image.Rect(room.Min.X, room.Max.Y-popupRow, room.Min.X+width/2-2, room.Max.Y)
	cancel.Rect = confirm.Rect.Add(image.Pt(width/2+2, 0))
	plate.Add(label, slider, fewer, more, confirm, cancel)
}
