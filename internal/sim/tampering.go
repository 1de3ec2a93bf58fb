package sim

import (
	"fmt"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/iso"
)

// Tampering is what the player's skills have done to an object.
type Tampering struct {
	// Until is the time on the game's clock to which a lock is jammed, or a person holds a grudge.
	Until int `json:"until,omitzero"`
	// Earned is the experience that picking its lock, or its pockets, has given.
	Earned    int  `json:"earned,omitzero"`
	TrapFound bool `json:"trap_found,omitzero"`
	TrapGone  bool `json:"trap_gone,omitzero"`
	// Stocked is the day on which a trader's wares were last topped up.
	Stocked int `json:"stocked,omitzero"`
}

// Accessory lets any object be tampered with without moving its row.
func (Tampering) Accessory() {}

// theft is a hand in someone's pocket. It lasts only while the world stands still.
type theft struct {
	victim ecs.Entity
	moved  int
}

const trickExperience = 25

func (w *World) tampering(e ecs.Entity) Tampering {
	if t := ecs.Get[Tampering](w.entities, e); t != nil {
		return *t
	}
	return Tampering{}
}

func (w *World) tamper(e ecs.Entity) *Tampering {
	if !ecs.Has[Tampering](w.entities, e) {
		ecs.Attach(w.entities, e, Tampering{})
	}
	return ecs.Get[Tampering](w.entities, e)
}

func (w *World) lockHindrance(o *Object) string {
	switch {
	case !o.Locked || o.Open:
		return "It is not locked."
	case w.tampering(o.Entity).Until > w.clock:
		return "The lock is jammed."
	}
	return ""
}

func (w *World) pickLock(o *Object) {
	if w.meetTrap(o) {
		return
	}
	outcome := w.attempt(rules.Lockpick, o.Proto.Lock)
	switch {
	case outcome.Succeeded():
		ecs.Get[Identity](w.entities, o.Entity).Locked = false
		w.narrate("You pick the lock.")
		if t := w.tamper(o.Entity); t.Earned == 0 {
			t.Earned = trickExperience + max(-o.Proto.Lock, 0)
			w.reward(t.Earned)
		}
	case outcome == rules.CriticalFailure:
		w.tamper(o.Entity).Until = w.nextMidnight()
		w.narrate("You jam the lock. Try again tomorrow.")
	default:
		w.narrate("The lock does not give.")
		w.botch(rules.Lockpick, o)
	}
	w.runSkillHook(o, rules.Lockpick, outcome.Succeeded())
}

func (w *World) trapped(o *Object) bool {
	return o.Proto.Trap != nil && !w.tampering(o.Entity).TrapGone
}

// meetTrap reports whether a trap stops the player's hand, by being noticed or by going off.
func (w *World) meetTrap(o *Object) bool {
	if !w.trapped(o) {
		return false
	}
	if w.tampering(o.Entity).TrapFound || !w.findTrap(o) {
		w.springTrap(o)
	}
	return true
}

// baulksAt reports whether a known trap ends the player's walk at a door. Only a click on the door itself sets that off.
func (w *World) baulksAt(door *Object) bool {
	known := w.trapped(door) && w.tampering(door.Entity).TrapFound && w.keyTo(door) == nil
	if known {
		w.decline("It is trapped!")
	}
	return known
}

func (w *World) findTrap(o *Object) bool {
	found := w.attempt(rules.Traps, o.Proto.Trap.Modifier).Succeeded()
	if found {
		w.tamper(o.Entity).TrapFound = true
		w.narrate("You find a trap on " + o.Proto.Title() + ".")
		w.decline("It is trapped!")
	}
	return found
}

func (w *World) springTrap(o *Object) {
	trap := o.Proto.Trap
	w.tamper(o.Entity).TrapGone = true
	points := rules.Hit{Roll: rules.Between(host{w}, trap.Damage[0], trap.Damage[1])}.Damage(w.Sheet(w.player))
	w.narrate(fmt.Sprintf("A trap goes off. Hit points lost: %d.", points))
	w.decline("A trap!")
	host{w}.Poison(trap.Poison)
	w.wound(w.player, points, 0)
}

// workOnTrap looks for a trap, or disarms one that was found.
func (w *World) workOnTrap(o *Object) {
	if !w.trapped(o) || !w.tampering(o.Entity).TrapFound {
		if !w.trapped(o) || !w.findTrap(o) {
			w.narrate("You find no trap.")
			w.botch(rules.Traps, o)
		}
		return
	}
	outcome := w.attempt(rules.Traps, o.Proto.Trap.Modifier)
	switch {
	case outcome.Succeeded():
		w.tamper(o.Entity).TrapGone = true
		w.narrate("You disarm the trap.")
		w.reward(trickExperience + max(-o.Proto.Trap.Modifier, 0))
	case outcome == rules.CriticalFailure:
		w.springTrap(o)
	default:
		w.narrate("The trap is still armed.")
		w.botch(rules.Traps, o)
	}
	w.runSkillHook(o, rules.Traps, outcome.Succeeded())
}

// Victim returns whose pockets the player has a hand in, or 0.
func (w *World) Victim() ecs.Entity { return w.theft.victim }

// shuns reports, and tells, that someone who caught the player stealing will not talk.
func (w *World) shuns(o *Object) bool {
	grudge := o.Proto.Kind == content.Person && w.tampering(o.Entity).Until > w.clock
	if grudge {
		w.decline(o.Proto.Subject() + " will not talk to a thief.")
	}
	return grudge
}

func (w *World) theftHindrance(o *Object) string {
	switch {
	case !w.Alive(o.Entity) || o.Entity == w.player:
		return "There are no pockets to pick."
	case w.tampering(o.Entity).Until > w.clock:
		return o.Proto.Subject() + " is watching your hands."
	}
	return ""
}

// steal takes a stack from the victim, or plants one, unless they notice.
func (w *World) steal(c Command) {
	const poundsPerSize, experienceEach, mostExperience = 3, 10, 300
	victim, stack, thief := w.Object(w.theft.victim), w.Stack(c.Item), w.Sheet(w.player)
	taking := c.Item.Owner == victim.Entity && c.To.Owner == w.player
	planting := c.Item.Owner == w.player && c.To.Owner == victim.Entity
	if stack.Proto == nil || c.To.Slot != Pack || !taking && !planting {
		return
	}
	if drawn := victim.Proto.Drawn(); taking && drawn != "" && stack.Proto.Grip == drawn && stack.Count == 1 {
		w.decline("That is in their hand.")
		return
	}
	if c.Count > 0 {
		stack.Count = min(c.Count, stack.Count)
	}
	w.theft.moved++
	turn := (victim.Hex.DirectionTo(w.positions.Get(w.player).Hex) + iso.Directions - victim.Facing) % iso.Directions
	deed := rules.Theft{
		Nth: w.theft.moved, Size: int(stack.Weight() / (poundsPerSize * content.Pound)),
		FromFront: (turn <= 1 || turn == iso.Directions-1) && !w.Unseen(), VictimDown: w.Condition(victim.Entity).Down,
	}
	if deed.Caught(host{w}, new(w.withTool(rules.Steal)), w.Sheet(victim.Entity)) {
		w.theft, w.tamper(victim.Entity).Until = theft{}, w.clock+clockOf(rules.Day)
		w.narrate(victim.Proto.Subject() + " catches you, and will not forget it today.")
		w.decline("Caught!")
		w.setSneaking(false)
		w.runSkillHook(&victim, rules.Steal, false)
		return
	}
	w.stock(c.To.Owner, w.remove(c.Item, c.Count))
	w.holdings(c.Item.Owner).tidy()
	if taking {
		w.tellOf(Took, victim.Entity, stack.Proto, stack.Count)
		t := w.tamper(victim.Entity)
		if earned := min(experienceEach*deed.Nth, mostExperience-thief.Get(rules.Steal)-t.Earned); earned > 0 {
			t.Earned += earned
			w.reward(earned)
		}
	}
	w.reckon()
	w.tell(Rearranged, w.player)
	w.runSkillHook(&victim, rules.Steal, true)
}
