package sim

import (
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/iso"
)

// lookout finds whom each of a level's people wants to fight, without weighing
// every pair of them. It is good while nobody moves, dies or changes sides.
type lookout struct {
	world    *World
	surveyed bool
	// allies and all hold the living in the order of [World.living].
	allies, all []bystander
	known, foes []ecs.Entity
}

type bystander struct {
	entity   ecs.Entity
	hex      iso.Hex
	allied   bool
	team     string
	enemies  []string
	key, foe string
}

func (a *bystander) hates(b *bystander) bool {
	return a.foe == b.key || slices.Contains(a.enemies, b.team)
}

// lookOut returns the world's one lookout, made afresh.
func (w *World) lookOut() *lookout {
	w.lookout.world, w.lookout.surveyed = w, false
	return &w.lookout
}

// eager reports whether someone outside the player's side wants to fight.
func (l *lookout) eager(e ecs.Entity) bool { return l.quarry(e) != 0 }

// quarry returns whom someone outside the player's side wants to fight, or zero: they were
// just attacked, or know of a foe whom they can get at.
func (l *lookout) quarry(e ecs.Entity) ecs.Entity {
	w := l.world
	feuds := len(w.temper(e).Enemies) > 0
	if w.fight == nil && !feuds && !w.Hostile(e) || !w.conscious(e) || w.Allied(e) {
		return 0
	}
	stung := w.condition(e).Stung
	if feuds && !stung {
		l.known = l.appendInSight(l.known[:0], e)
	} else {
		l.known = w.appendKnown(l.known[:0], e)
	}
	l.foes = w.appendFoes(l.foes[:0], e, l.known)
	for _, foe := range l.foes {
		if !w.afraid(e) && (stung || w.aware(e, foe)) {
			return foe
		}
	}
	return 0
}

// appendInSight is [World.appendKnown] without those who cannot be both a foe and within sight.
func (l *lookout) appendInSight(known []ecs.Entity, e ecs.Entity) []ecs.Entity {
	// Each of two people may be a hex wider.
	const girths = 2
	l.survey()
	w := l.world
	self, reach, candidates := l.describe(e), w.farthestSight(e)+girths, l.all
	if self.hex.Distance(w.hexOf(w.player)) > witnessRange {
		candidates = l.allies
	}
	for i := range candidates {
		other := &candidates[i]
		if self.hex.Distance(other.hex) > reach {
			continue
		}
		if other.allied && (w.fight != nil || other.entity == w.player) || !other.allied && (self.hates(other) || other.hates(&self)) {
			known = append(known, other.entity)
		}
	}
	return known
}

func (l *lookout) survey() {
	if l.surveyed {
		return
	}
	l.surveyed, l.all, l.allies = true, l.all[:0], l.allies[:0]
	note := func(e ecs.Entity) {
		if !l.world.Alive(e) {
			return
		}
		person := l.describe(e)
		if l.all = append(l.all, person); person.allied {
			l.allies = append(l.allies, person)
		}
	}
	for _, e := range l.world.stage.people {
		note(e)
	}
	note(l.world.player)
}

func (l *lookout) describe(e ecs.Entity) bystander {
	o := l.world.Object(e)
	return bystander{e, o.Hex, l.world.Allied(e), o.Proto.Temper.Team, o.Proto.Temper.Enemies, o.Key, l.world.condition(e).Foe}
}
