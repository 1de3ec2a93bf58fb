package screens

import (
	"fmt"
	"image"
	"slices"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// tradeTable turns an item window into the barter screen. Nothing changes hands until the deal is struck.
type tradeTable struct {
	window         *itemWindow
	deal           sim.Deal
	offered, asked *itemGrid
	worth, price   *widgets.Label
	even, accept   *widgets.Button
}

func (p *play) showTrade() {
	s, world := p.shell, p.world
	w, trader := p.newItemWindow("barter", "Your pack", "Click to offer or ask, Shift+click for part."), world.Talk().Speaker
	t := &tradeTable{window: w}
	w.trade, w.OnEvent, w.done.OnClick = t, nil, func() { p.reply(-1) }
	w.loot, t.offered, t.asked = w.newGrid("stock", trader), w.newGrid("offer", world.Player()), w.newGrid("ask", trader)
	for pack, table := range map[*itemGrid]*[]content.Stack{w.pack: &t.deal.Offered, w.loot: &t.deal.Asked} {
		pack.stacks = func() []content.Stack {
			left, _ := sim.Without(world.Inventory(pack.owner).Stacks, *table...)
			return left
		}
	}
	t.offered.stacks = func() []content.Stack { return t.deal.Offered }
	t.asked.stacks = func() []content.Stack { return t.deal.Asked }
	heading := func(text string) *widgets.Label {
		label := s.theme.newLabel(text, paleAmber(), widgets.AlignLeft)
		label.Outline = true
		w.frame.Add(label)
		return label
	}
	w.lootHeading, t.worth, t.price = heading(capitalised(p.nameOf(trader))), heading(""), heading("")
	t.even, t.accept = s.newButton("even", "Even out", "space", t.evenOut), s.newButton("trade", "Trade", "enter", t.strike)
	t.even.Tip = "Make up the difference with money"
	w.frame.Add(t.even, t.accept)
	s.setDialog(&w.dialog)
}

// layOut takes the room for the offers from the packs and the details of a loot window.
func (t *tradeTable) layOut() {
	const headingHeight, gap = 20, 4
	w := t.window
	under := func(pack, table *itemGrid, heading *widgets.Label) {
		pack.rect.Max.Y -= cellHeight
		heading.Rect = strip(pack.rect, pack.rect.Dy()+gap, heading.Font.Height()).Add(image.Pt(2, 0))
		table.rect = strip(pack.rect, pack.rect.Dy()+headingHeight, 2*cellHeight)
	}
	under(w.pack, t.offered, t.worth)
	under(w.loot, t.asked, t.price)
	w.details.rect.Min.Y = t.asked.rect.Max.Y + gap
	step := image.Pt(w.done.Rect.Dx()+gap, 0)
	t.accept.Rect, t.even.Rect = w.done.Rect.Sub(step), w.done.Rect.Sub(step.Mul(2))
	w.notice.Rect.Max.X = t.even.Rect.Min.X - gap
}

func (t *tradeTable) refresh() {
	t.offered.refresh()
	t.asked.refresh()
	worth, price := t.deal.Worth(), t.window.play.world.Price(t.deal.Asked...)
	t.worth.Text, t.worth.Color = fmt.Sprintf("Your offer: %d", worth), paleAmber()
	if t.price.Text = fmt.Sprintf("Asking price: %d", price); worth < price {
		t.worth.Text, t.worth.Color = fmt.Sprintf("%s, short by %d", t.worth.Text, price-worth), warningRed()
	}
	t.accept.Lit = t.window.play.world.Objection(t.deal) == ""
}

// move puts a stack on the table or takes it back, or asks how much of it.
func (t *tradeTable) move(cell *itemCell, some bool) {
	w, stack, side := t.window, cell.stack, &t.deal.Asked
	if cell.pocket.Owner == w.pack.owner {
		side = &t.deal.Offered
	}
	shift := func(count int) {
		if stack.Count = count; t.holds(cell) {
			*side, _ = sim.Without(*side, stack)
		} else {
			*side = sim.With(*side, stack)
		}
		w.closePopup()
		t.say("")
	}
	if some && stack.Count > 1 {
		w.askCount(cell, "Move", shift)
	} else {
		shift(stack.Count)
	}
}

func (t *tradeTable) holds(cell *itemCell) bool {
	return slices.Contains(t.offered.cells, cell) || slices.Contains(t.asked.cells, cell)
}

// letFall ends a drag, which moves a stack if it ends in another grid.
func (t *tradeTable) letFall(cell *itemCell, at image.Point, some bool) {
	onto, isCell := t.window.play.shell.router.Pick(at).(*itemCell)
	if isCell && (t.holds(onto) != t.holds(cell) || onto.pocket.Owner != cell.pocket.Owner) {
		t.move(cell, some)
	}
}

func (t *tradeTable) say(text string) {
	t.window.notice.Text, t.window.notice.Color = text, amber()
	t.window.refresh()
}

func (t *tradeTable) evenOut() {
	world := t.window.play.world
	t.deal = world.Evened(t.deal)
	t.say("")
	switch worth, price := t.deal.Worth(), world.Price(t.deal.Asked...); {
	case worth < price:
		t.window.refuse("You have too little money.")
	case worth > price:
		t.say(fmt.Sprintf("There is no change for the last %d.", worth-price))
	}
}

func (t *tradeTable) strike() {
	w, deal := t.window, t.deal
	if why := w.play.world.Objection(deal); why != "" {
		w.refuse(why)
		return
	}
	t.deal = sim.Deal{}
	w.do(sim.Command{Verb: sim.Trade, Deal: &deal})
	w.play.sound(w.play.shell.theme.items.pickUp, w.pack.owner)
	t.say("It is a deal.")
}

// quote adds the price of one of the trader's goods to its details.
func (t *tradeTable) quote(cell *itemCell) {
	if one := cell.stack; cell.pocket.Owner != t.window.pack.owner {
		one.Count = 1
		t.window.details.worth = fmt.Sprintf("%d each", t.window.play.world.Price(one))
	}
}
