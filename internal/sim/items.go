package sim

import (
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
)

// handleItems carries out a command about what is carried, and reports whether it was one.
func (w *World) handleItems(c Command) bool {
	switch c.Verb {
	case SwapHands:
		held := w.holdings(w.player)
		held.leftHanded = !held.leftHanded
	case TakeAll:
		w.takeAll(c.Target)
		w.showLooted(c.Target)
	case Move, Drop, Consume, Load, Unload, UseItem:
		if w.Stack(c.Item).Proto != nil && w.withinReach(c.Item.Owner) {
			w.handleItem(c)
			w.holdings(c.Item.Owner).tidy()
			w.showLooted(c.Item.Owner)
		}
	default:
		return false
	}
	w.reckon()
	w.tell(Rearranged, w.player)
	return true
}

func (w *World) handleItem(c Command) {
	switch c.Verb {
	case Move:
		w.moveItem(c.Item, c.To, c.Count)
	case Drop:
		w.drop(w.remove(c.Item, c.Count))
	case Consume:
		w.consume(c.Item)
	case Load:
		w.load(c.Item, c.To)
	case Unload:
		w.unload(c.Item)
	default:
		w.carryTo(c)
	}
}

// Searchable reports whether the object is a container or a body.
func (o *Object) Searchable() bool {
	return o.To == nil && (o.Proto.Kind == content.Container || o.Proto.Dead)
}

// withinReach reports whether the player can now get at what an object holds.
func (w *World) withinReach(e ecs.Entity) bool {
	o := w.Object(e)
	return e == w.player || w.Unsharing(e) == "" || w.beside(&o) && o.Searchable() && (o.Open || o.Proto.Dead)
}

func (w *World) beside(o *Object) bool {
	return o.Stage == w.stage && w.positions.Get(w.player).Hex.Distance(o.Hex) <= reach(o)
}

func (w *World) takeAll(from ecs.Entity) {
	if from == w.player || !w.withinReach(from) {
		return
	}
	stacks := w.Inventory(from).Stacks
	w.inventories.Detach(from)
	for _, stack := range stacks {
		w.tellOf(Took, from, stack.Proto, stack.Count)
	}
	w.stock(w.player, stacks...)
}

func (w *World) moveItem(from, to Pocket, count int) {
	item := w.Stack(from).Proto
	if !w.withinReach(to.Owner) || !to.Slot.Fits(item) || from.Owner == to.Owner && from.Slot == to.Slot ||
		to.Slot != Pack && to.Owner != w.player {
		return
	}
	if to.Slot != Pack {
		count = 1
	}
	moved := w.remove(from, count)
	if from.Owner != w.player {
		w.tellOf(Took, from.Owner, item, moved.Count)
	}
	if to.Slot == Pack {
		w.stock(to.Owner, moved)
		return
	}
	held := w.holdings(w.player)
	ousted := held.At(to.Slot, 0)
	*held.stack(to.Slot, 0) = moved
	if from.Slot != Pack && ousted.Proto != nil && from.Slot.Fits(ousted.Proto) {
		*held.stack(from.Slot, 0) = ousted
	} else {
		w.stock(w.player, ousted)
	}
}

// RoundsFor returns where the player has rounds that would add to what is in a gun.
func (w *World) RoundsFor(gun content.Stack) (Pocket, bool) {
	return w.Carried(func(rounds content.Stack) bool { return TopsUp(gun, rounds.Proto) })
}

// TopsUp reports whether a gun has room for a round without being unloaded first.
func TopsUp(gun content.Stack, round *content.Proto) bool {
	inside := gun.Rounds()
	return gun.Proto.Takes(round) && (inside.Proto == nil || inside.Proto.Ref == round.Ref && inside.Count < gun.Proto.Weapon.Capacity)
}

// load fills a gun of the player's. Rounds of another sort come out first.
func (w *World) load(from, into Pocket) {
	gun, round := w.Stack(into), w.Stack(from).Proto
	if into.Owner != w.player || gun.Proto == nil || !gun.Proto.Takes(round) {
		return
	}
	var kept, ejected content.Stack
	if inside := gun.Rounds(); inside.Proto != nil && inside.Proto.Ref == round.Ref {
		kept = inside
	} else {
		ejected = inside
	}
	room := gun.Proto.Weapon.Capacity - kept.Count
	if room <= 0 {
		return
	}
	added := w.remove(from, room).Count
	w.refill(into, content.Stack{Proto: round, Count: kept.Count + added})
	w.stock(w.player, ejected)
	w.tellOf(Loaded, w.player, round, added)
}

func (w *World) unload(gun Pocket) {
	if rounds := w.Stack(gun).Rounds(); rounds.Proto != nil {
		w.refill(gun, content.Stack{})
		w.stock(w.player, rounds)
		w.tellOf(Unloaded, w.player, rounds.Proto, rounds.Count)
	}
}

// refill changes the rounds in one gun of a stack.
func (w *World) refill(p Pocket, rounds content.Stack) {
	held, gun := w.holdings(p.Owner), w.remove(p, 1)
	if gun.Rounds().Proto != nil {
		gun.Contents = gun.Contents[1:]
	}
	if rounds.Proto != nil {
		gun.Contents = slices.Concat([]content.Stack{rounds}, gun.Contents)
	}
	if place := held.stack(p.Slot, p.Index); place.Count == 0 {
		*place = gun
	} else {
		held.Stacks = append(held.Stacks, gun)
	}
}

// carryTo sends the player to use an item on something.
func (w *World) carryTo(c Command) {
	item, target := w.Stack(c.Item).Proto, w.Object(c.Target)
	switch {
	case c.Target == w.player:
		if !w.wieldTool(item, &target) {
			w.consume(c.Item)
		}
	case c.Item.Owner == w.player && target.Stage == w.stage:
		task := errand{goal: target.Hex, within: reach(&target), run: c.Run, item: item.Ref}
		// What a snapshot cannot name cannot change either, and the walk there is all that happens.
		if target.Key != "" {
			task.target = target.Entity
		}
		w.sendPlayer(task)
	}
}

// applyItem uses an item, if the player still has it, on what is beside them.
func (w *World) applyItem(ref content.ItemRef, target *Object) {
	pocket, carried := w.Carried(func(s content.Stack) bool { return s.Proto.Ref == ref })
	if !carried {
		return
	}
	switch item := w.Stack(pocket).Proto; {
	case target.Proto != nil && target.Proto.Hooks.Items[item.Key] != nil:
		w.runFor(target.Entity, target.Proto.Hooks.Items[item.Key])
	case target.OpensWith != item.Key && w.wieldTool(item, target):
	case w.Companion(target.Entity):
		w.medicate(target.Entity, pocket)
	case target.OpensWith == "" || target.OpensWith != item.Key:
		w.tellOf(Useless, target.Entity, item, 1)
	case target.Locked && !target.Open:
		w.operate(target)
	default:
		if target.Open {
			w.toggleDoor(target.Entity)
		}
		if !w.doors.Get(target.Entity).open {
			ecs.Get[Identity](w.entities, target.Entity).Locked = true
			w.tellOf(Secured, target.Entity, item, 1)
		}
	}
}

// keyTo returns the key to an object if the player carries it, or nil.
func (w *World) keyTo(o *Object) *content.Proto {
	for _, stack := range w.Inventory(w.player).All() {
		if o.OpensWith != "" && stack.Proto.Key == o.OpensWith {
			return stack.Proto
		}
	}
	return nil
}

// bars reports whether an object is locked against the player.
func (w *World) bars(o *Object) bool { return o.Locked && !o.Open && w.keyTo(o) == nil }

// operate does with a thing beside the player what is usual for it.
func (w *World) operate(o *Object) {
	// The hook comes first, and may unlock the thing.
	w.runFor(o.Entity, o.Proto.Hooks.Use)
	*o = w.Object(o.Entity)
	if w.bars(o) {
		w.tell(Locked, o.Entity)
		return
	}
	// Whoever has the key knows of the trap.
	if w.keyTo(o) == nil && w.meetTrap(o) {
		return
	}
	if o.Locked && !o.Open {
		ecs.Get[Identity](w.entities, o.Entity).Locked = false
		w.tellOf(Unlocked, o.Entity, w.keyTo(o), 1)
	}
	switch {
	case o.To != nil:
		w.travel(o.To)
	case o.Proto.Kind == content.Item:
		w.pickUp(o)
	case o.Searchable() && w.withinReach(o.Entity):
		// A lid that is still on its way up offers the search when it is there.
		if !w.swings.Has(o.Entity) {
			w.tell(Searching, o.Entity)
		}
	case o.Proto.Kind.Opens():
		w.toggleDoor(o.Entity)
	}
}

// offerSearch follows the opening of a container, unless the player has gone on.
func (w *World) offerSearch(e ecs.Entity) {
	if w.withinReach(e) && !w.walks.Has(w.player) {
		w.tell(Searching, e)
	}
}
