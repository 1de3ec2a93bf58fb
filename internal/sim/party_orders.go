package sim

import (
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
)

const (
	// shareRange is how near a companion must be to hand things over.
	shareRange = 10
	// farthestStand bounds the distance that a companion can be told to keep.
	farthestStand = 30
)

// Actor returns whom the player's commands move: a companion during a turn that the player gives the orders for, or else the player.
func (w *World) Actor() ecs.Entity {
	if e := w.Turn(); w.Orders(e).Commanded {
		return e
	}
	return w.player
}

// Wielded returns the pocket of the player's active hand, or of the weapon that anyone else would fight with.
func (w *World) Wielded(e ecs.Entity) Pocket {
	if e == w.player {
		return Pocket{Owner: e, Slot: w.Inventory(e).Hand()}
	}
	return w.armsOf(e).pocket
}

// Wearing returns the player's armour or the best that a companion carries, or nil.
func (w *World) Wearing(e ecs.Entity) (best *content.Proto) {
	if w.rover(e) == nil {
		return w.Inventory(e).At(Body, 0).Proto
	}
	most := 0
	for _, stack := range w.Inventory(e).Stacks {
		worth := 0
		for _, modifier := range stack.Proto.Armor {
			worth += modifier.By
		}
		if worth > most && !w.temper(e).Beast {
			best, most = stack.Proto, worth
		}
	}
	return best
}

// outfitParty tells the rovers' sheets what they wear.
func (w *World) outfitParty() {
	for _, r := range w.rovers {
		if sheet := w.Sheet(r.entity); sheet != nil {
			if sheet.Worn = nil; w.Wearing(r.entity) != nil {
				sheet.Worn = w.Wearing(r.entity).Armor
			}
		}
	}
}

// usableArms returns the weapons that a companion could fight with now.
func (w *World) usableArms(e ecs.Entity) (usable []arms) {
	for i, stack := range w.Inventory(e).Stacks {
		a := arms{weapon: stack.Proto.Weapon, stack: stack, pocket: Pocket{Owner: e, Index: i}}
		if a.weapon == nil || w.tooHurtFor(e, a) {
			continue
		}
		if _, spare := w.spareRounds(e, stack); spare || !a.empty() {
			usable = append(usable, a)
		}
	}
	return usable
}

// preferredArms returns the weapon that a companion was told to use, while it is of use.
func (w *World) preferredArms(e ecs.Entity) (arms, bool) {
	if key := w.Orders(e).Weapon; key != "" {
		for _, a := range w.usableArms(e) {
			if a.stack.Proto.Key == key {
				return a, true
			}
		}
	}
	return arms{}, false
}

func (w *World) nextWeapon(e ecs.Entity) {
	var keys []string
	for _, a := range w.usableArms(e) {
		if !slices.Contains(keys, a.stack.Proto.Key) {
			keys = append(keys, a.stack.Proto.Key)
		}
	}
	now := -1
	if held := w.armsOf(e).stack.Proto; held != nil {
		now = slices.Index(keys, held.Key)
	}
	if len(keys) <= bit(now >= 0) {
		w.decline(w.Object(e).Proto.Subject() + " has no other weapon.")
		return
	}
	w.rover(e).orders.Weapon = keys[(now+1)%len(keys)]
}

// Unsharing returns why the player cannot get at a companion's pack, or "".
func (w *World) Unsharing(e ecs.Entity) string {
	switch {
	case !w.present(e) || w.gap(e, w.hexOf(e), w.player) > shareRange:
		return "They are too far away to hand things over."
	case w.fight != nil:
		return "There is no time to hand things over in a fight."
	}
	return ""
}

// handleParty carries out a command that is about a companion, and reports whether it was one.
func (w *World) handleParty(c Command) bool {
	switch {
	case c.Verb == Instruct:
		w.instruct(c.Target, c.Orders)
	case c.Verb == Move && w.theft.victim == 0 && w.Companion(c.To.Owner):
		w.handOver(c)
	case c.Verb == Move && w.theft.victim == 0 && w.Companion(c.Item.Owner) && w.Unsharing(c.Item.Owner) != "":
		w.decline(w.Unsharing(c.Item.Owner))
	case c.Verb == Consume && w.fight == nil && w.Companion(c.Target):
		if why := w.Unsharing(c.Target); why != "" {
			w.decline(why)
		} else if w.withinReach(c.Item.Owner) {
			w.medicate(c.Target, c.Item)
		}
	default:
		return false
	}
	return true
}

func (w *World) instruct(e ecs.Entity, orders Orders) {
	if !w.present(e) {
		w.decline("They are not here.")
		return
	}
	r := w.rover(e)
	orders.Flees, orders.Distance = min(max(orders.Flees, 0), 100), min(max(orders.Distance, 0), farthestStand)
	if w.fight != nil && w.Turn() == e && w.fight.blow != nil {
		// The attack in hand is made with the weapon that began it.
		orders.Weapon = r.orders.Weapon
	}
	if r.orders = orders; orders.Wait && w.fight == nil {
		w.halt(e)
	}
	w.retemper(r)
}

// handOver moves as much of a stack to a companion as they can carry.
func (w *World) handOver(c Command) {
	e, stack := c.To.Owner, w.Stack(c.Item)
	if why := w.Unsharing(e); why != "" {
		w.decline(why)
		return
	}
	if stack.Proto == nil || c.Item.Owner == e {
		return
	}
	if c.Count <= 0 || c.Count > stack.Count {
		c.Count = stack.Count
	}
	stack.Count = 1
	room, wanted := content.Weight(w.Sheet(e).Get(rules.CarryWeight))*content.Pound-w.Inventory(e).Weight(), c.Count
	if each := stack.Weight(); each > 0 {
		c.Count = min(c.Count, int(room/each))
	}
	if c.Count > 0 {
		w.handleItems(c)
	}
	if c.Count < wanted {
		w.decline(w.Object(e).Proto.Subject() + " can carry no more.")
	}
}

// medicate gives a companion one dose, and reports whether they took it.
func (w *World) medicate(e ecs.Entity, from Pocket) bool {
	item, sheet := w.Stack(from).Proto, w.Sheet(e)
	if item == nil {
		return false
	}
	if item.Drug == nil {
		w.tellOf(Useless, e, item, 1)
		return false
	}
	lasting, atWork := lastingEffects(item), 0
	for _, effect := range sheet.Effects {
		atWork += bit(effect.Source == item.Key)
	}
	switch {
	case lasting == nil && (sheet.Wounds == 0 || !slices.ContainsFunc(item.Drug.Effects, func(e content.DrugEffect) bool { return e.Heal[1] > 0 })):
		w.decline(w.Object(e).Proto.Subject() + " has no need of that.")
		return false
	case item.Drug.Doses > 0 && atWork > (item.Drug.Doses-1)*len(lasting):
		w.tellOf(Sated, e, item, 1)
		return false
	}
	healed := 0
	for _, effect := range item.Drug.Effects {
		if effect.Heal[1] > 0 {
			healed += sheet.Heal(rules.Between(host{w}, effect.Heal[0], effect.Heal[1]))
		}
	}
	sheet.Effects = append(sheet.Effects, lasting...)
	w.remove(from, 1)
	w.holdings(from.Owner).tidy()
	w.reckon()
	w.tellOf(Dosed, e, item, healed)
	w.tell(Rearranged, w.player)
	return true
}

// obeyAs carries out a command in the turn of a companion whom the player gives the orders.
func (w *World) obeyAs(e ecs.Entity, c Command) {
	switch {
	case w.fight.blow != nil:
	case w.fight.ending || w.condition(e).Down:
		w.refuse(NotYourTurn)
	case c.Verb == Go:
		w.sendCompanion(e, errand{goal: c.Hex, run: c.Run && w.condition(e).lame() == 0})
	case c.Verb == Attack, c.Verb == EndTurn, c.Verb == EndFight:
		w.fightVerb(c)
	case c.Verb == SwapHands:
		w.nextWeapon(e)
	case c.Verb == Reload:
		w.reloadCompanion(e)
	case c.Verb != Consume || c.Item.Owner != e:
		w.decline("That must wait for your own turn.")
	case w.Points(e) < rules.UseItemCost:
		w.refuse(TooFewPoints)
	case w.medicate(e, c.Item):
		w.spend(rules.UseItemCost)
	}
}

func (w *World) sendCompanion(e ecs.Entity, task errand) {
	w.endGesture(e)
	for ; task.within <= 3*bit(!w.stage.fits(w.Object(e).Proto, w.hexOf(e), task.goal)); task.within++ {
		if w.send(e, task) {
			return
		}
	}
	w.halt(e)
	w.tell(NoWay, e)
}

func (w *World) reloadCompanion(e ecs.Entity) {
	a := w.armsOf(e)
	if a.weapon.Capacity == a.stack.Rounds().Count {
		w.decline("It is fully loaded.")
		return
	}
	pocket, found := w.spareRounds(e, a.stack)
	if !found {
		w.refuse(NoAmmunition)
	} else if w.spend(rules.ReloadCost) {
		w.topUp(e, a, pocket)
	}
}
