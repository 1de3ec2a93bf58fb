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
	if !w.findRoute(from, start, k.errand, e == w.player) {
		return false
	}
	k.path = slices.Concat(k.path[:bit(k.claimed)], w.route)
	return true
}

// findRoute puts in w.route a way from start for a walker who stands on own.
func (w *World) findRoute(own, start iso.Hex, task errand, opensDoors bool) (found bool) {
	stage := w.stage
	passable := func(h iso.Hex) bool { return h == own || stage.Free(h) }
	w.route, found = stage.site.finder.Find(w.route[:0], start, task.goal, task.within, passable)
	// A way through shut doors comes second, or every house would be a short cut.
	if !found && opensDoors && len(stage.doors) > 0 {
		w.route, found = stage.site.finder.Find(w.route[:0], start, task.goal, task.within, func(h iso.Hex) bool {
			return passable(h) || w.openable(h)
		})
	}
	return found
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

// CanReach reports whether the player has a way to a hex.
func (w *World) CanReach(h iso.Hex) bool {
	return w.findRoute(w.positions.Get(w.player).Hex, w.nextStand(), errand{goal: h}, true)
}

type wandererTerms struct {
	Identity ecs.Val[Identity]
	Position ecs.Val[Position]
	Wander   ecs.Ptr[wander]
	_        ecs.Not[walk]
}

func (w *World) stroll() {
	player := w.positions.Get(w.player).Hex
	for e, row := range w.wanderers.All() {
		habit, at := row.Wander.Get(), row.Position.Get()
		if c := w.condition(e); at.Stage != w.stage || w.fight != nil || c.Dead || c.Down || w.Absent(e) || w.gestures.Has(e) {
			continue
		}
		if habit.rest--; habit.rest > 0 {
			continue
		}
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
		proto := row.Identity.Get().Proto
		near := func(h iso.Hex) bool {
			return h.Distance(habit.home) <= 2*habit.radius && w.stage.fits(proto, at.Hex, h)
		}
		if path, found := w.stage.site.finder.Find(nil, at.Hex, goal, 0, near); found {
			w.walks.Attach(e, walk{errand: errand{goal: goal}, path: path})
		}
	}
}
