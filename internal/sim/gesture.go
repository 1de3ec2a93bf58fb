package sim

import (
	"time"

	"github.com/fio-rpg/fio/ecs"
)

// gesture marks a person whose pose is an action that plays once.
type gesture struct {
	action string
	clock  time.Duration
	// target is opened or shut on the action frame, and then forgotten.
	target ecs.Entity
}

func (gesture) Accessory() {}

type gesturerTerms struct {
	Position ecs.Val[Position]
	Pose     ecs.Ptr[Pose]
	Gesture  ecs.Ptr[gesture]
}

// reachFor has the player open or shut something, with a hand if there is art for it.
func (w *World) reachFor(target ecs.Entity) {
	art := w.Object(w.player).Proto.Pose("use")
	if art == nil {
		w.toggleDoor(target)
		return
	}
	*ecs.Get[Pose](w.entities, w.player) = Pose{Art: art}
	w.gestures.Attach(w.player, gesture{action: "use", target: target})
}

func (w *World) playGestures() {
	for e, row := range w.gesturers.All() {
		pose, g := row.Pose.Get(), row.Gesture.Get()
		g.clock += Tick
		frame, frames := int(g.clock/pose.Art.FrameTime), len(pose.Art.Frames(int(row.Position.Get().Facing)))
		if g.target != 0 && frame >= min(pose.Art.ActionFrame, frames) {
			w.toggleDoor(g.target)
			g.target = 0
		}
		if frame >= frames {
			w.endGesture(e)
		} else {
			pose.Frame = frame
			w.tell(Changed, e)
		}
	}
}

func (w *World) endGesture(e ecs.Entity) {
	if w.gestures.Has(e) {
		*ecs.Get[Pose](w.entities, e) = Pose{Art: w.Object(e).Proto.Art}
		w.gestures.Detach(e)
		w.tell(Changed, e)
	}
}
