package sim

import (
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/iso"
)

// clearDoors sends peaceful people whom a fight has left at a door back to where the map puts them.
// The player cannot push past them, and would be shut out for good.
func (w *World) clearDoors(fighters []ecs.Entity) {
	for _, e := range w.stage.people {
		o := w.Object(e)
		// Someone with enemies of their own drops out of the order as soon as none is in reach.
		fought := slices.Contains(fighters, e) || len(o.Proto.Temper.Enemies) > 0
		if !fought || !w.conscious(e) || w.condition(e).Down || w.Hostile(e) || w.Companion(e) || w.moving(e) || !w.stage.atDoor(o.Hex) {
			continue
		}
		if i := slices.Index(w.stage.born, e); i >= 0 {
			if post := w.stage.Level.Objects[i].Hex; post != o.Hex {
				w.sendToOrNear(e, post)
			}
		}
	}
}

// sendToOrNear walks someone to a hex, or to within two steps of it when it is taken or cut off.
func (w *World) sendToOrNear(e ecs.Entity, goal iso.Hex) {
	if !w.send(e, errand{goal: goal}) {
		w.send(e, errand{goal: goal, within: 2})
	}
}

// atDoor reports whether a hex has a door, or is next to one.
func (s *Stage) atDoor(h iso.Hex) bool {
	return anyWithin(h, 1, func(near iso.Hex) bool { return s.doors[near] != 0 })
}
