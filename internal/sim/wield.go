package sim

import "github.com/fio-rpg/fio/ecs"

// showWeapon brings the player's figure in line with their active hand. Standing,
// they put one weapon away and draw the next; on the move the change is at once.
func (w *World) showWeapon() {
	held, player := w.Inventory(w.player), w.Object(w.player)
	var grip string
	if item := held.At(held.Hand(), 0).Proto; item != nil && item.Grip != "" && player.Proto.Pose(item.Grip+"_stand") != nil {
		grip = item.Grip
	}
	switch {
	case grip == player.Proto.Drawn() || w.gestures.Has(w.player) || w.condition(w.player).Down || w.condition(w.player).Dead:
	case player.Walking:
		w.hold(grip)
		w.walks.Get(w.player).clock = 0
	case player.Proto.Drawn() != "":
		w.putAway(gesture{})
	default:
		w.hold(grip)
		w.beginGesture(gesture{action: grip + "_draw"})
	}
}

func (w *World) hold(grip string) {
	identity, pose := ecs.Get[Identity](w.entities, w.player), ecs.Get[Pose](w.entities, w.player)
	identity.Proto = identity.Proto.Holding(grip)
	pose.Art, pose.Frame = identity.Proto.Art, 0
	w.tell(Changed, w.player)
}

// putAway empties the player's hands, and reports whether that takes time. If it does, next follows.
func (w *World) putAway(next gesture) bool {
	grip := w.Object(w.player).Proto.Drawn()
	if grip == "" {
		return false
	}
	w.hold("")
	next.action, next.backward = grip+"_draw", true
	return w.beginGesture(next)
}

// brandish has a fighter put away what they hold, or draw what they mean to use. It
// reports whether there was anything to do; that costs no points, and does not count as a deed.
func (w *World) brandish(e ecs.Entity, a arms) bool {
	var grip string
	identity := ecs.Get[Identity](w.entities, e)
	if a.stack.Proto != nil {
		grip = identity.Proto.Holding(a.stack.Proto.Grip).Drawn()
	}
	g := gesture{action: grip + "_draw"}
	switch drawn := identity.Proto.Drawn(); {
	case drawn == grip:
		return false
	case drawn != "":
		grip, g = "", gesture{action: drawn + "_draw", backward: true}
	}
	identity.Proto = identity.Proto.Holding(grip)
	w.settle(e)
	w.begin(e, g)
	if w.fight != nil {
		w.fight.deeds--
	}
	return true
}
