package sim

import "github.com/fio-rpg/fio/ecs"

// wound takes hit points from a person, and kills at none. by is zero if nobody did it.
func (w *World) wound(e ecs.Entity, points int, by ecs.Entity) {
	if !w.Alive(e) || points <= 0 {
		return
	}
	sheet, proto := w.Sheet(e), w.Object(e).Proto
	if sheet.Wounds += min(points, sheet.Health()); sheet.Health() > 0 {
		// A hook that heals and hurts would otherwise call itself for ever.
		if !w.smarting {
			w.smarting = true
			w.runFor(e, proto.Hooks.Damage)
			w.smarting = false
		}
		return
	}
	if w.fight != nil && e != w.player && w.Allied(by) {
		w.fight.experience += proto.Temper.Experience
	}
	w.die(e, by)
}

func (w *World) die(e, by ecs.Entity) {
	hook := w.Object(e).Proto.Hooks.Death
	w.stop(e)
	c := w.condition(e)
	wasDown := c.Down
	*c = Condition{Dead: true}
	w.events = append(w.events, Event{Kind: Died, Object: e, Strike: Strike{Other: by}})
	w.collapse(e, wasDown)
	w.runFor(e, hook)
}

// stop ends a walk on the spot.
func (w *World) stop(e ecs.Entity) {
	k, o := w.walks.Get(e), w.Object(e)
	if k == nil {
		return
	}
	if k.claimed {
		o.Stage.occupy(o.Proto, k.path[0], false)
		o.Stage.occupy(o.Proto, o.Hex, true)
	}
	w.walks.Detach(e)
	w.settle(e)
}

// perform plays an action once, with the weapon in hand if there is art for that, and reports whether there is any.
func (w *World) perform(e ecs.Entity, action string) bool {
	action, art := w.Object(e).Proto.Action(action)
	if art != nil {
		*ecs.Get[Pose](w.entities, e) = Pose{Art: art}
		w.gestures.Attach(e, gesture{action: action})
		w.tell(Changed, e)
	}
	return art != nil
}

// settle shows a person at rest: standing, lying or dead.
func (w *World) settle(e ecs.Entity) {
	o, c := w.Object(e), w.Condition(e)
	pose := Pose{Art: o.Proto.Art}
	switch {
	case c.Dead && (e == w.player || o.Proto.Dead):
		pose.Art = remains(o.Proto, c)
	case c.Dead:
		o.Stage.occupy(o.Proto, o.Hex, false)
		body := o.Proto.Corpse()
		ecs.Get[Identity](w.entities, e).Proto, pose.Art = body, remains(body, c)
		// A body lies in another layer of the picture.
		w.tell(Vanished, e)
		w.tell(Appeared, e)
	case c.Down:
		if _, fall := o.Proto.Action("fall"); fall != nil {
			pose = Pose{Art: fall, Frame: len(fall.Frames(int(o.Facing))) - 1}
		}
	}
	*ecs.Get[Pose](w.entities, e) = pose
	w.tell(Changed, e)
}
