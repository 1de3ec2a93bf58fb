package sim

import (
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
)

// Deal is an exchange between the player's pack and that of whoever they are talking to.
type Deal struct{ Offered, Asked []content.Stack }

// With returns stacks with more among them, and leaves both lists alone.
func With(stacks []content.Stack, more ...content.Stack) []content.Stack {
	sum := Inventory{Stacks: slices.Concat(stacks, more)}
	sum.tidy()
	return sum.Stacks
}

// Without returns what is left of stacks, and whether they held all that was taken.
func Without(stacks []content.Stack, taken ...content.Stack) (left []content.Stack, held bool) {
	left = With(stacks)
	for _, stack := range taken {
		i := slices.IndexFunc(left, stack.Like)
		if i < 0 || stack.Count < 0 || stack.Count > left[i].Count {
			return stacks, false
		}
		left[i].Count -= stack.Count
	}
	return With(left), true
}

// Worth returns what the player's offer counts for.
func (d Deal) Worth() (sum int) {
	for _, stack := range d.Offered {
		sum += stack.Value()
	}
	return sum
}

// Trading reports whether a reply has opened a trade. The next answer closes it.
func (w *World) Trading() bool { return w.talk != nil && w.talk.trading }

// Price returns what the trader wants for goods. Money counts at its face value.
func (w *World) Price(asked ...content.Stack) int {
	if !w.Trading() {
		return 0
	}
	var goods, money, traderSkill int
	for _, stack := range asked {
		if stack.Proto.Money {
			money += stack.Value()
		} else {
			goods += stack.Value()
		}
	}
	if sheet := w.Sheet(w.talk.Speaker); sheet != nil {
		traderSkill = sheet.Get(rules.Barter)
	}
	// A price below the value would let the player sell the same thing back at a profit for ever.
	return money + max(goods, rules.Price(goods, traderSkill, w.bestOfParty(rules.Barter, w.talk.Speaker), w.talk.markup))
}

// Evened returns a deal whose money makes up the difference, as far as the payer's goes.
func (w *World) Evened(d Deal) Deal {
	if !w.Trading() {
		return d
	}
	isMoney := func(s content.Stack) bool { return s.Proto.Money }
	d = Deal{slices.DeleteFunc(With(d.Offered), isMoney), slices.DeleteFunc(With(d.Asked), isMoney)}
	owed := w.Price(d.Asked...) - d.Worth()
	purse, side, due := w.Inventory(w.player).Stacks, &d.Offered, owed
	if owed < 0 {
		purse, side, due = w.Inventory(w.talk.Speaker).Stacks, &d.Asked, -owed
	}
	for _, coins := range purse {
		if each := coins.Proto.Value; isMoney(coins) && each > 0 && due > 0 {
			// The player rounds up, and the trader down.
			coins.Count = min(coins.Count, (due+bit(owed > 0)*(each-1))/each)
			*side, due = With(*side, coins), due-coins.Count*each
		}
	}
	return d
}

// Objection returns why a deal would be refused, or "".
func (w *World) Objection(d Deal) string {
	if !w.Trading() {
		return "Nobody is trading."
	}
	held := w.Inventory(w.player)
	_, hasOffered := Without(held.Stacks, d.Offered...)
	_, hasAsked := Without(w.Inventory(w.talk.Speaker).Stacks, d.Asked...)
	gain := Inventory{Stacks: d.Asked}.Weight() - Inventory{Stacks: d.Offered}.Weight()
	switch {
	case !hasOffered || !hasAsked:
		return "Those goods are not there."
	case len(d.Offered)+len(d.Asked) == 0:
		return "There is nothing on the table."
	case d.Worth() < w.Price(d.Asked...):
		return "Your offer is too low."
	case gain > 0 && held.Weight()+gain > content.Weight(w.Sheet(w.player).Get(rules.CarryWeight))*content.Pound:
		return "You cannot carry that much."
	}
	return ""
}

func (w *World) trade(d *Deal) {
	if d == nil {
		return
	}
	if why := w.Objection(*d); why != "" {
		w.decline(why)
		return
	}
	own, theirs := w.holdings(w.player), w.holdings(w.talk.Speaker)
	own.Stacks, _ = Without(With(own.Stacks, d.Asked...), d.Offered...)
	theirs.Stacks, _ = Without(With(theirs.Stacks, d.Offered...), d.Asked...)
	w.reckon()
	w.tell(Rearranged, w.player)
}

// refillWares tops up what a trader sells, once a day.
func (w *World) refillWares(trader ecs.Entity) {
	day := host{w}.Day()
	wares := w.Object(trader).Proto.Wares
	if len(wares) == 0 || w.tampering(trader).Stocked == day {
		return
	}
	w.tamper(trader).Stocked = day
	for _, want := range wares {
		if i := slices.IndexFunc(w.Inventory(trader).Stacks, want.Like); i >= 0 {
			want.Count -= w.Inventory(trader).Stacks[i].Count
		}
		if want.Count > 0 {
			w.stock(trader, want)
		}
	}
}
