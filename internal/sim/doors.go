package sim

import (
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
)

type swingerTerms struct {
	Identity ecs.Val[Identity]
	Position ecs.Val[Position]
	Pose     ecs.Ptr[Pose]
	Door     ecs.Val[door]
	Swing    ecs.Ptr[swing]
}

// toggleDoor starts a door or a lid moving. A door blocks unless it is fully open.
func (w *World) toggleDoor(e ecs.Entity) {
	o := w.Object(e)
	if o.Proto.Kind == content.Door {
		if o.Open && o.Stage.has(o.Hex, occupied) {
			w.tell(Obstructed, e)
			return
		}
		o.Stage.set(o.Hex, shutDoor, o.Proto.Blocks)
	}
	w.doors.Get(e).open = !o.Open
	w.swings.Attach(e, swing{})
	w.tell(Swung, e)
}

func (w *World) swingDoors() {
	for e, row := range w.swingers.All() {
		pose, at, motion, open := row.Pose.Get(), row.Position.Get(), row.Swing.Get(), row.Door.Get().open
		end, step := 0, -1
		if open {
			end, step = len(pose.Art.Frames(int(at.Facing)))-1, 1
		}
		for motion.clock += Tick; motion.clock >= pose.Art.FrameTime && pose.Frame != end; motion.clock -= pose.Art.FrameTime {
			pose.Frame += step
		}
		if proto := row.Identity.Get().Proto; proto.Kind == content.Door {
			// Light passes as soon as there is a crack.
			if at.Stage.set(at.Hex, opaqueDoor, false); pose.Frame == end {
				at.Stage.markDoor(at.Hex, proto, !open)
			}
		}
		if pose.Frame == end {
			w.swings.Detach(e)
			w.offerSearch(e)
		}
		w.tell(Changed, e)
	}
}
