package sim

import (
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

// The bounds of a wanderer's pause, in ticks.
const (
	shortestRest = 2 * TicksPerSecond
	longestRest  = 8 * TicksPerSecond
)

// usualStroll is more hexes than most strolls have.
const usualStroll = 16

// strollRange is how near the player must be for a wanderer to set out, so that a
// tick costs little more on a huge map. It reaches past the corners of a 4K window.
const strollRange = 120

// send gives a person a new errand, and reports whether there is a way. A step
// that has begun is finished first, so that nobody snaps back.
func (w *World) send(e ecs.Entity, task errand) bool {
	next := walk{errand: task}
	if old := w.walks.Get(e); old != nil {
		next.path, next.claimed, next.clock = old.path, old.claimed, old.clock
	}
	if !w.plan(e, w.positions.Get(e).Hex, &next) {
		return false
	}
	w.walks.Attach(e, next)
	return true
}

// halt ends a person's walk after the step in hand.
func (w *World) halt(e ecs.Entity) {
	if k := w.walks.Get(e); k != nil {
		k.path, k.target, k.item = k.path[:bit(k.claimed)], 0, content.ItemRef{}
	}
}

// plan replaces the rest of a walk's path, unless there is no way.
func (w *World) plan(e ecs.Entity, from iso.Hex, k *walk) bool {
	start := from
	if k.claimed {
		start = k.path[0]
	}
	if !w.findRoute(e, start, k.errand) {
		return false
	}
	k.path = slices.Concat(k.path[:bit(k.claimed)], w.route)
	return true
}

// search puts a path in w.route.
func (w *World) search(start, goal iso.Hex, within int, passable func(iso.Hex) bool) (found bool) {
	w.route, found = w.stage.site.finder.Find(w.route[:0], start, goal, within, passable)
	return found
}

// findRoute puts in w.route a person's way from start.
func (w *World) findRoute(e ecs.Entity, start iso.Hex, task errand) bool {
	// courtesy is how many steps more the player takes rather than push past a companion.
	const courtesy = 2
	o, pushes := w.Object(e), e == w.player && len(w.rovers) > 0
	// Those who open no doors take one that is opening for open.
	stranger := e != w.player && !w.Companion(e)
	find := func(doors bool) bool {
		return w.search(start, task.goal, task.within, func(h iso.Hex) bool {
			return h == o.Hex || w.stage.fits(o.Proto, o.Hex, h) || pushes && w.companionOn(h) != 0 || (doors || stranger) && w.opensFor(e, h)
		})
	}
	doors := false
	if !find(doors) {
		// A way through shut doors comes second, or every house would be a short cut.
		if doors = len(w.stage.doors) > 0; !doors || !find(doors) {
			return false
		}
	}
	if pushes && slices.ContainsFunc(w.route, func(h iso.Hex) bool { return w.companionOn(h) != 0 }) {
		through := slices.Clone(w.route)
		if pushes = false; !find(doors) || len(w.route) > len(through)+courtesy {
			w.route = through
		}
	}
	return true
}

// opensFor reports whether all that keeps a person from a hex is a door that they open on the way, or wait for.
func (w *World) opensFor(e ecs.Entity, h iso.Hex) bool {
	if e == w.player {
		return w.openable(h)
	}
	return (w.opening(h) || w.openable(h) && w.Companion(e) && w.unlatched(w.stage.doors[h])) && !w.Object(e).Proto.Multihex
}

// opening reports whether all that blocks a hex is a door that is swinging open. In a fight nobody waits for one.
func (w *World) opening(h iso.Hex) bool {
	if w.fight != nil || !w.stage.has(h, shutDoor) || w.stage.has(h, solid|occupied) {
		return false
	}
	door := w.stage.doors[h]
	return w.swings.Has(door) && w.doors.Get(door).open
}

// openable reports whether all that blocks a hex is a door that opens for the player and leads nowhere else.
func (w *World) openable(h iso.Hex) bool {
	if !w.stage.has(h, shutDoor) || w.stage.has(h, solid|occupied) {
		return false
	}
	// If this door stands open, a second one on its hex blocks, and waiting would never end.
	door := w.Object(w.stage.doors[h])
	return door.To == nil && !w.bars(&door) && (!door.Open || w.swings.Has(door.Entity))
}

// CanReach reports whether the [World.Actor] has a way to a hex.
func (w *World) CanReach(h iso.Hex) bool {
	e := w.Actor()
	start := w.hexOf(e)
	if k := w.walks.Get(e); k != nil && k.claimed {
		start = k.path[0]
	}
	return w.findRoute(e, start, errand{goal: h})
}

type wandererTerms struct {
	Identity  ecs.Ptr[Identity]
	Position  ecs.Val[Position]
	Character ecs.Val[character]
	Wander    ecs.Ptr[wander]
	_         ecs.Not[walk]
	_         ecs.Not[gesture]
}

func (w *World) stroll() {
	if w.fight != nil {
		return
	}
	player := w.positions.Get(w.player).Hex
	w.movers = w.movers[:0]
	for e, row := range w.wanderers.All() {
		habit, c := row.Wander.Get(), row.Character.Get().condition
		if row.Position.Get().Stage != w.stage || c.Dead || c.Down || row.Identity.Get().Proto.Kind != content.Person {
			continue
		}
		if habit.rest--; habit.rest <= 0 {
			w.movers = append(w.movers, mover{row.Identity.Get().Key, e})
		}
	}
	for _, next := range w.inOrder() {
		e := next.entity
		habit, at := ecs.Get[wander](w.entities, e), w.positions.Get(e)
		habit.rest = shortestRest + w.roll(longestRest-shortestRest)
		if at.Hex.Distance(player) > strollRange {
			continue
		}
		span := 2*habit.radius + 1
		goal := iso.Hex{Col: habit.home.Col - habit.radius + w.roll(span), Row: habit.home.Row - habit.radius + w.roll(span)}
		// Whoever rested in a doorway, or on an exit, would be in the player's way.
		if _, inDoor := w.stage.doors[goal]; inDoor || w.stage.ExitAt(goal) != nil {
			continue
		}
		proto := w.Object(e).Proto
		near := func(h iso.Hex) bool {
			return h.Distance(habit.home) <= 2*habit.radius && w.stage.fits(proto, at.Hex, h)
		}
		if path, found := w.stage.site.finder.Find(slices.Grow(habit.way[:0], usualStroll), at.Hex, goal, 0, near); found {
			habit.way = path
			w.walks.Attach(e, walk{errand: errand{goal: goal}, path: path})
		}
	}
}

// Route returns the hexes over which whoever takes orders would walk to within some distance of a hex.
func (w *World) Route(goal iso.Hex, within int) ([]iso.Hex, bool) {
	found := w.findRoute(w.Actor(), w.hexOf(w.Actor()), errand{goal: goal, within: within})
	return slices.Clone(w.route), found
}

// Busy reports whether whoever takes orders is still carrying one out.
func (w *World) Busy() bool {
	for range w.swingers.All() {
		return true
	}
	return len(w.orders) > 0 || w.moving(w.Actor()) || w.fight != nil && (w.fight.blow != nil || w.fight.ending)
}

// SendTo makes anybody walk to a hex, and reports whether there is a way.
func (w *World) SendTo(e ecs.Entity, goal iso.Hex) bool { return w.send(e, errand{goal: goal}) }
