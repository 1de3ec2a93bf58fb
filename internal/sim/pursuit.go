package sim

import (
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/iso"
)

// detour bounds how far out of the way a fighter looks for a path.
const detour = 16

// chase returns a path to a foe's side, through any doors that the fighter can open. Failing
// that it leads through other fighters, who will move or fall. It is valid until the next search.
func (w *World) chase(e, foe ecs.Entity) (path []iso.Hex, found bool) {
	o, goal, stage := w.Object(e), w.Object(foe), w.stage
	if o.Proto.Temper.Stays {
		return nil, false
	}
	girth := bit(o.Proto.Multihex) + bit(goal.Proto.Multihex)
	bound := o.Hex.Distance(goal.Hex) + detour
	search := func(gap int, passes func(iso.Hex) bool) bool {
		w.route, found = stage.site.finder.Find(w.route[:0], o.Hex, goal.Hex, gap+girth, func(h iso.Hex) bool {
			return h.Distance(goal.Hex) <= bound && (stage.fits(o.Proto, o.Hex, h) || w.opens(&o, h) || passes(h))
		})
		return found
	}
	nothing := func(iso.Hex) bool { return false }
	crowd := func(h iso.Hex) bool {
		for under := range o.Proto.Covers(h, 0) {
			if other := w.personOn(under); !stage.Free(under) && (other == foe || !slices.Contains(w.Fighters(), other)) {
				return false
			}
		}
		return true
	}
	reach := w.armsOf(e).attack(0).Range
	found = search(1, nothing) || w.fight != nil && search(1, crowd) ||
		reach > 1 && search(reach, nothing) && len(w.route) > 0 && stage.clear(w.route[len(w.route)-1], goal.Hex)
	return w.route, found
}

// opens reports whether all that blocks a hex is a door that someone other than the player can open.
func (w *World) opens(o *Object, h iso.Hex) bool {
	if !w.stage.has(h, shutDoor) || w.stage.has(h, solid|occupied) || o.Proto.Temper.Beast || o.Proto.Multihex {
		return false
	}
	door := w.Object(w.stage.doors[h])
	return door.To == nil && !door.Locked && door.Proto.Hooks.Use == nil && (!door.Open || w.swings.Has(door.Entity))
}

// approach goes towards a blow's target until the blow is promising, or opens the door that is in the way.
func (w *World) approach(e ecs.Entity, b blow) bool {
	o := w.Object(e)
	path, found := w.chase(e, b.target)
	if !found || len(path) == 0 {
		return false
	}
	if w.opens(&o, path[0]) {
		return w.openDoor(e, path[0])
	}
	path = path[:min(len(path), w.steps(e, 0))]
	for i, h := range path {
		if !w.stage.fits(o.Proto, o.Hex, h) {
			path = path[:i]
			break
		}
		if promising(w.prospect(e, h, b), w.gap(e, h, b.target)) {
			path = path[:i+1]
			break
		}
	}
	return w.march(e, path, len(path) > 2)
}

func (w *World) openDoor(e ecs.Entity, h iso.Hex) bool {
	c, door := w.condition(e), w.Object(w.stage.doors[h])
	switch {
	case door.Open:
		// Waiting for it to swing is no deed.
		w.fight.deeds--
	case c.Points < rules.UseSceneryCost:
		return false
	default:
		c.Points -= rules.UseSceneryCost
		w.positions.Get(e).Facing = w.hexOf(e).DirectionTo(h)
		w.tell(Changed, e)
		w.toggleDoor(door.Entity)
	}
	return true
}

// wayBack leads straight away from a foe, or one direction to either side.
func (w *World) wayBack(e, foe ecs.Entity, steps int) (path []iso.Hex) {
	o, threat := w.Object(e), w.hexOf(foe)
	for h := o.Hex; len(path) < steps && !o.Proto.Temper.Stays; {
		away := threat.DirectionTo(h)
		ways := []iso.Hex{h.Step(away), h.Step(away + 1), h.Step(away + 5)}
		i := slices.IndexFunc(ways, func(next iso.Hex) bool { return w.stage.fits(o.Proto, o.Hex, next) })
		if i < 0 {
			break
		}
		h, path = ways[i], append(path, ways[i])
	}
	return path
}

// standOff backs away to the distance that a gunman likes, if he can still shoot from there in this turn.
func (w *World) standOff(e ecs.Entity, b blow) bool {
	here := w.hexOf(e)
	room := min(w.temper(e).Distance, w.armsOf(e).attack(b.mode).Range) - w.gap(e, here, b.target)
	path := w.wayBack(e, b.target, min(room, w.steps(e, w.prospect(e, here, b).Cost)))
	if len(path) == 0 {
		return false
	}
	end := path[len(path)-1]
	return promising(w.prospect(e, end, b), w.gap(e, end, b.target)) && w.march(e, path, true)
}

// flee reports false for someone who is cornered.
func (w *World) flee(e, foe ecs.Entity) bool {
	if !w.march(e, w.wayBack(e, foe, w.steps(e, 0)), true) {
		return false
	}
	if c := w.condition(e); !c.Fled {
		c.Fled = true
		w.tell(Fled, e)
		w.shout(e, w.temper(e).Pleas)
	}
	return true
}

func (w *World) shout(e ecs.Entity, lines []string) {
	if len(lines) > 0 {
		w.events = append(w.events, Event{Kind: Shouted, Object: e, Text: lines[w.roll(len(lines))]})
	}
}
