package sim

import (
	"time"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
)

// gesture marks a person whose pose is an action that plays once.
type gesture struct {
	action string
	clock  time.Duration
	// backward plays from the last frame to the first, to put a weapon away.
	backward bool
	// target is used, or has item used on it, on the action frame, and is then forgotten.
	// After a backward gesture it is reached for.
	target ecs.Entity
	item   content.ItemRef
}

func (gesture) Accessory() {}

type gesturerTerms struct {
	Position ecs.Val[Position]
	Pose     ecs.Ptr[Pose]
	Gesture  ecs.Ptr[gesture]
}

// reachFor has the player act on a gesture's target, with an empty hand if there is art for it.
func (w *World) reachFor(g gesture) {
	if w.putAway(g) {
		return
	}
	g.action, g.backward = "use", false
	if o := w.Object(g.target); g.item.Name == "" && (o.Proto.Kind == content.Item || o.Proto.Dead) {
		g.action = "pick_up"
	}
	if !w.beginGesture(g) {
		w.act(g)
	}
}

// beginGesture reports false if the player has no art for it.
func (w *World) beginGesture(g gesture) bool { return w.begin(w.player, g) }

func (w *World) begin(e ecs.Entity, g gesture) bool {
	person := w.Object(e)
	art := person.Proto.Pose(g.action)
	if art == nil {
		return false
	}
	g.clock = 0
	*ecs.Get[Pose](w.entities, e) = Pose{Art: art, Frame: bit(g.backward) * (len(art.Frames(int(person.Facing))) - 1)}
	w.gestures.Attach(e, g)
	w.tell(Changed, e)
	return true
}

// act is the moment of contact. The target may have moved off since the gesture began.
func (w *World) act(g gesture) {
	switch target := w.Object(g.target); {
	case !w.beside(&target) || w.Absent(g.target):
		w.tell(NoWay, w.player)
	case w.status.Intent.IsSkill():
		w.applySkill(w.status.Intent, &target)
	case g.item.Name != "":
		w.applyItem(g.item, &target)
	default:
		w.operate(&target)
	}
}

func (w *World) playGestures() {
	// An act may add and delete rows, so it waits until the walk over them is done.
	var due gesture
	for e, row := range w.gesturers.All() {
		pose, g := row.Pose.Get(), row.Gesture.Get()
		g.clock += Tick
		frame, frames := int(g.clock/pose.Art.FrameTime), len(pose.Art.Frames(int(row.Position.Get().Facing)))
		if g.target != 0 && (frame >= frames || !g.backward && frame >= pose.Art.ActionFrame) {
			due, g.target, g.item = *g, 0, content.ItemRef{}
		}
		if frame >= frames {
			w.endGesture(e)
			continue
		}
		if pose.Frame = frame; g.backward {
			pose.Frame = frames - 1 - frame
		}
		w.tell(Changed, e)
	}
	switch {
	case due.target == 0:
	case due.backward:
		w.reachFor(due)
	default:
		w.act(due)
	}
}

func (w *World) endGesture(e ecs.Entity) {
	if w.gestures.Has(e) {
		w.gestures.Detach(e)
		w.settle(e)
	}
}
