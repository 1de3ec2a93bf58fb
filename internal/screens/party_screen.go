package screens

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// partyPage is what an item window has when its other pack is a companion's.
type partyPage struct {
	window                           *itemWindow
	who                              ecs.Entity
	badge                            *badge
	glass                            widgets.Panel
	vitals, gear, load               *widgets.Label
	follow, control, distance, nerve *widgets.Button
	previous, next                   *widgets.Button
}

func (p *play) showParty(e ecs.Entity) {
	s, t, world := p.shell, p.shell.theme, p.world
	w := p.newItemWindow("party", "Your pack", cmp.Or(world.Unsharing(e), "Click to move a stack, Shift+click for part, right click for more."))
	w.loot, w.lootHeading = w.newGrid("their", e), t.newLabel("Their pack", paleAmber(), widgets.AlignLeft)
	page := &partyPage{
		window: w, who: e, load: t.newLabel("", amber(), widgets.AlignRight),
		vitals: t.newLabel("", phosphor(), widgets.AlignLeft), gear: t.newLabel("", phosphor(), widgets.AlignLeft),
	}
	w.party, w.arrange, w.lootHeading.Outline, page.load.Outline, page.glass.Skin = page, page.layOut, true, true, t.glass
	order := func(name, tip string, change func(*sim.Orders)) *widgets.Button {
		button := s.newButton(name, "", "", func() { page.instruct(change) })
		button.Tip = tip
		return button
	}
	page.follow = order("follow", "Follow you, or wait here", func(o *sim.Orders) { o.Wait = !o.Wait })
	page.control = order("control", "Who decides their turns in a fight", func(o *sim.Orders) { o.Commanded = !o.Commanded })
	page.distance = order("distance", "How far off they stay with a gun, fighting alone", func(o *sim.Orders) { o.Distance = nextOf(o.Distance, 4, 8, 12) })
	page.nerve = order("nerve", "The health below which they run, fighting alone", func(o *sim.Orders) { o.Flees = nextOf(o.Flees, 25, 50, 75) })
	party := world.Party()
	turn := func(by int) func() {
		return func() { p.showParty(party[(slices.Index(party, e)+len(party)+by)%len(party)]) }
	}
	page.badge = p.newBadge(e, turn(1))
	page.previous, page.next = s.newPictureButton("previous", &t.arrowLeft, turn(-1)), s.newPictureButton("next", &t.arrowRight, turn(1))
	page.previous.Key, page.next.Key, page.previous.Hidden, page.next.Hidden = "left", "right", len(party) == 1, len(party) == 1
	w.OnEvent = s.closesOn(settings.Party, settings.Inventory)
	page.glass.Add(page.vitals, page.gear)
	w.frame.Add(page.badge, &page.glass, page.previous, page.next, page.follow, page.control, page.distance, page.nerve, w.lootHeading, page.load)
	s.setDialog(&w.dialog)
}

// nextOf returns the first step above a value, or 0 after the last.
func nextOf(value int, steps ...int) int {
	if i := slices.IndexFunc(steps, func(step int) bool { return step > value }); i >= 0 {
		return steps[i]
	}
	return 0
}

func (page *partyPage) instruct(change func(*sim.Orders)) {
	orders := page.window.play.world.Orders(page.who)
	change(&orders)
	page.window.do(sim.Command{Verb: sim.Instruct, Target: page.who, Orders: orders})
}

func (page *partyPage) layOut(area image.Rectangle) {
	const (
		width, height, border    = 624, 472, 20
		header, ordersTop, row   = 62, 64, 24
		headings, grids, details = 94, 110, 256
		foot, arrow              = 404, 18
		gridWidth, doneWidth     = gridColumns*cellWidth + 22, 80
	)
	w := page.window
	w.closePopup()
	w.Rect, w.popup.Rect = area, area
	w.frame.Rect = centered(image.Pt(width, height), area)
	inner, line := w.frame.Rect.Inset(border), w.notice.Font.Height()
	box := func(x, y, dx, dy int) image.Rectangle { return image.Rect(x, y, x+dx, y+dy).Add(inner.Min) }
	page.badge.Rect = box(arrow+2, (header-badgeHeight)/2, badgeWidth, badgeHeight)
	page.previous.Rect, page.next.Rect = box(0, (header-arrow)/2, arrow, arrow), box(arrow+badgeWidth+4, (header-arrow)/2, arrow, arrow)
	left, right := 2*arrow+badgeWidth+8, inner.Dx()-gridWidth
	page.glass.Rect = box(left, 0, inner.Dx()-left, header)
	page.vitals.Rect = box(left+12, (header-3*line)/2, right-left+20, 3*line)
	page.gear.Rect = box(right+40, (header-3*line)/2, gridWidth-50, 3*line)
	for i, button := range [...]*widgets.Button{page.follow, page.control, page.distance, page.nerve} {
		button.Rect = box(i*(inner.Dx()+2)/4, ordersTop, (inner.Dx()+2)/4-2, row)
	}
	w.heading.Rect, w.load.Rect = box(2, headings, gridWidth, line), box(0, headings, gridColumns*cellWidth-2, line)
	w.lootHeading.Rect, page.load.Rect = w.heading.Rect.Add(image.Pt(right, 0)), w.load.Rect.Add(image.Pt(right, 0))
	w.pack.rect, w.loot.rect = box(0, grids, gridWidth, 3*cellHeight), box(right, grids, gridWidth, 3*cellHeight)
	w.details.rect = box(0, details, inner.Dx(), foot-details-3)
	w.done.Rect = box(inner.Dx()-doneWidth, foot, doneWidth, row+2)
	w.notice.Rect = box(2, foot+(row+2-line)/2, inner.Dx()-doneWidth-6, line)
	w.refresh()
}

func (page *partyPage) refresh() {
	p, e := page.window.play, page.who
	world := p.world
	sheet, orders, o := world.Sheet(e), world.Orders(e), world.Object(e)
	page.vitals.Text = fmt.Sprintf("%s, level %d\nHit points: %d/%d\nArmour class: %d, AP: %d", capitalised(o.Proto.Name), sheet.Level,
		sheet.Health(), sheet.Get(rules.HitPoints), sheet.Get(rules.ArmorClass), sheet.Get(rules.ActionPoints))
	held := world.Stack(world.Wielded(e)).Proto
	named := func(item *content.Proto) string {
		if item == nil {
			return "nothing"
		}
		return item.Name
	}
	page.gear.Text = "Holds: " + named(held)
	if held != nil {
		page.gear.Text += fmt.Sprintf(" (%d%%)", sheet.Get(held.Weapon.Skill))
	}
	page.gear.Text += "\nWears: " + named(world.Wearing(e)) + "\n" + page.plight()
	page.load.Text = fmt.Sprintf("%d / %d lb", (world.Inventory(e).Weight()+content.Pound-1)/content.Pound, sheet.Get(rules.CarryWeight))
	page.follow.Text, page.follow.Lit = either(orders.Wait, "Waits here", "Follows"), orders.Wait
	page.control.Text, page.control.Lit = either(orders.Commanded, "I give the orders", "Fights alone"), orders.Commanded
	page.distance.Text = either(orders.Distance > 0, fmt.Sprintf("Keeps %d hexes off", orders.Distance), "Stands fast")
	page.nerve.Text = either(orders.Flees > 0, fmt.Sprintf("Flees below %d%%", orders.Flees), "Never flees")
}

// plight says where a companion is if not here, or else what injury they have.
func (page *partyPage) plight() string {
	p := page.window.play
	if stage := p.world.Object(page.who).Stage; !p.onLevel(page.who) {
		return "Away: " + either(stage.Map == p.world.Stage().Map, cmp.Or(stage.Level.Name, "another level"), cmp.Or(stage.Map.Name, "another place"))
	}
	for at := rules.Torso; at <= rules.Eyes; at++ {
		if p.world.Condition(page.who).Crippled(at) {
			return "Needs a doctor: " + p.partName(page.who, at)
		}
	}
	return ""
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

// choices lists what can be done with a cell. A click does the first.
func (page *partyPage) choices(cell *itemCell) []itemChoice {
	w, item := page.window, cell.stack.Proto
	theirs := cell.pocket.Owner == page.who
	name, text := either(theirs, "take", "give"), either(theirs, "Take", "Give")
	list := []itemChoice{{name, text, func() { w.do(w.transfer(cell)) }}}
	if cell.stack.Count > 1 {
		list = append(list, itemChoice{name + "_some", text + " some", func() { w.askAmount(cell, text, w.transfer(cell)) }})
	}
	if item.Drug != nil && (!w.play.world.Fighting() || theirs && w.play.world.Actor() == page.who) {
		list = append(list, itemChoice{"treat", "Use on them", func() {
			w.do(sim.Command{Verb: sim.Consume, Item: cell.pocket, Target: page.who})
		}})
	}
	if chosen := w.play.world.Orders(page.who).Weapon == item.Key; theirs && item.Weapon != nil {
		list = append(list, itemChoice{"prefer", either(chosen, "Use the best", "Use this"), func() {
			page.instruct(func(o *sim.Orders) { o.Weapon = either(chosen, "", item.Key) })
		}})
	}
	return list
}

// hear tells of what only a companion's window brings about, and reports whether an event was that.
func (page *partyPage) hear(event sim.Event) bool {
	w := page.window
	switch event.Kind {
	case sim.Dosed:
		w.play.followFight(event)
		w.notice.Text, w.notice.Color = capitalised(w.play.titleOf(event.Object))+" uses "+event.Item.Title()+".", amber()
	case sim.Refused:
		w.refuse(event.Refusal.String())
	default:
		return false
	}
	return true
}
