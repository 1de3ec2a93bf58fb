package sim

import (
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/story"
	"github.com/fio-rpg/fio/iso"
)

// presence marks an object that is there only while a condition holds.
type presence struct {
	condition *story.Code
	// absent is its own prototype while a ghost stands in for that, and otherwise nil.
	absent *content.Proto
}

func (presence) Accessory() {}

// spawnAbsent adds an object that has an `if`. It takes no room until [World.review] finds that it is there.
func (w *World) spawnAbsent(stage *Stage, o content.Object) ecs.Entity {
	proto, radius, weightless := o.Proto, o.Wander, *o.Proto
	weightless.Blocks, weightless.BlocksLight = false, false
	o.Proto, o.Wander = &weightless, 0
	e := w.spawn(stage, o)
	if radius > 0 {
		ecs.Attach(w.entities, e, wander{home: o.Hex, radius: radius, rest: shortestRest})
	}
	ecs.Attach(w.entities, e, presence{o.If, proto})
	ecs.Get[Identity](w.entities, e).Proto = proto.Ghost()
	stage.conditional = append(stage.conditional, e)
	return e
}

// Absent reports whether an object's `if` keeps it away.
func (w *World) Absent(e ecs.Entity) bool {
	p := ecs.Get[presence](w.entities, e)
	return p != nil && p.absent != nil
}

// review brings and takes away the objects of the player's level, as their conditions now say.
func (w *World) review() {
	for _, e := range w.stage.conditional {
		p := ecs.Get[presence](w.entities, e)
		// Bodies and companions stay, and nobody leaves in the middle of a fight.
		if p == nil || w.Object(e).Stage != w.stage || w.Condition(e).Dead || w.Allied(e) || w.Alive(e) && w.Fighting() {
			continue
		}
		switch holds := w.runFor(e, p.condition); {
		case holds && p.absent != nil && !w.stoodOn(e, p.absent):
			w.appear(e)
		case !holds && p.absent == nil:
			w.vanish(e)
		}
	}
}

// stoodOn reports whether someone is where a thing would block, which must then wait.
func (w *World) stoodOn(e ecs.Entity, thing *content.Proto) bool {
	at := w.positions.Get(e)
	for h := range thing.Covers(at.Hex, at.Facing) {
		if thing.Blocks && thing.Kind != content.Person && at.Stage.has(h, occupied) {
			return true
		}
	}
	return false
}

func (w *World) embody(e ecs.Entity) Object {
	p := ecs.Get[presence](w.entities, e)
	ecs.Get[Identity](w.entities, e).Proto, p.absent = p.absent, nil
	o := w.Object(e)
	if o.Proto.Kind != content.Person {
		o.Stage.markTerrain(o.Proto, o.Hex, o.Facing)
	}
	return o
}

func (w *World) appear(e ecs.Entity) {
	if o := w.embody(e); w.takesRoom(&o) {
		// Two on one hex would share a mark, and the first to leave would erase it.
		h, found := o.Hex, true
		if !o.Stage.vacant(o.Proto, h) && (o.Stage.roomFor(o.Proto, h) || o.Stage.has(h, occupied)) {
			h, found = o.Stage.nearestRoom(o.Proto, h)
		}
		if !found {
			w.disembody(&o)
			return
		}
		w.positions.Get(e).Hex = h
		o.Stage.occupy(o.Proto, h, true)
	}
	// The picture has the ghost, which is dressed and lit otherwise.
	w.tell(Vanished, e)
	w.tell(Appeared, e)
}

func (w *World) vanish(e ecs.Entity) {
	w.stop(e)
	w.endGesture(e)
	o := w.Object(e)
	if w.takesRoom(&o) {
		o.Stage.occupy(o.Proto, o.Hex, false)
	}
	if w.disembody(&o); o.Proto.Kind != content.Person {
		w.unmark(o.Stage, o)
	}
	w.tell(Vanished, e)
}

func (w *World) disembody(o *Object) {
	ecs.Get[presence](w.entities, o.Entity).absent = o.Proto
	ecs.Get[Identity](w.entities, o.Entity).Proto = o.Proto.Ghost()
}

// restoreAbsent restores an object whose record says that it is not there.
func (w *World) restoreAbsent(e ecs.Entity, r ObjectRecord) {
	p := ecs.Get[presence](w.entities, e)
	if c := w.condition(e); c != nil {
		*c, p.absent = r.Condition, p.absent.Holding(r.Items.Drawn)
		if at := w.positions.Get(e); at.Stage.Map.Grid.Contains(hexOf(r.At)) {
			at.Hex, at.Facing = hexOf(r.At), r.Facing%iso.Directions
		}
		*ecs.Get[Pose](w.entities, e) = r.pose(p.absent)
	}
	// A container's lid is restored only if it is one.
	identity := ecs.Get[Identity](w.entities, e)
	if identity.Proto = p.absent; p.absent.Kind == content.Person {
		identity.Proto = p.absent.Ghost()
	}
	w.restoreObject(e, r)
	identity.Proto = p.absent.Ghost()
}
