package sim

import (
	"fmt"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// pile is an item on the ground. Items thus have rows apart, and taking one
// never changes the order of anything that moves.
type pile struct {
	count   int
	dropped bool
}

// Pile returns the stack that an object on the ground is. Its Proto is nil for any other object.
func (w *World) Pile(e ecs.Entity) content.Stack {
	lying := ecs.Get[pile](w.entities, e)
	if lying == nil {
		return content.Stack{}
	}
	return content.Stack{Proto: w.Object(e).Proto, Count: lying.count, Contents: slices.Clone(w.Inventory(e).Stacks)}
}

func (w *World) pickUp(o *Object) {
	stack := w.Pile(o.Entity)
	w.stock(w.player, stack)
	w.reckon()
	w.removeObjects(o.Stage, o.Entity)
	w.tell(Vanished, o.Entity)
	w.tellOf(Took, w.player, stack.Proto, stack.Count)
	w.tell(Rearranged, w.player)
}

// removeObjects takes objects off a stage, in one pass over the rest.
func (w *World) removeObjects(stage *Stage, objects ...ecs.Entity) {
	var obstacles []Object
	for _, e := range objects {
		o := w.Object(e)
		if o.Proto == nil {
			continue
		}
		delete(stage.keyed, o.Key)
		delete(stage.site.ids, yamldoc.Fold(o.ID))
		w.entities.Delete(e)
		if o.Proto.Blocks || o.Proto.BlocksLight {
			obstacles = append(obstacles, o)
		}
	}
	stage.Objects = slices.DeleteFunc(stage.Objects, func(e ecs.Entity) bool { return !w.entities.Alive(e) })
	if obstacles != nil {
		w.unmark(stage, obstacles...)
	}
}

// unmark frees the hexes of objects that are gone, as far as nothing else takes them.
func (w *World) unmark(stage *Stage, gone ...Object) {
	for _, o := range gone {
		for h := range o.Proto.Covers(o.Hex, o.Facing) {
			stage.set(h, solid|opaque|shotproof, false)
			ground := stage.Level.Floor.At(h)
			stage.set(h, solid, ground.Surface != nil && ground.Blocks)
		}
	}
	for _, e := range stage.Objects {
		if o := w.Object(e); o.Proto.Kind != content.Door && o.Proto.Kind != content.Person {
			stage.markTerrain(o.Proto, o.Hex, o.Facing)
		}
	}
}

// drop puts a stack on the ground by the player, where it hides the fewest others.
func (w *World) drop(stack content.Stack) {
	at, taken := *w.positions.Get(w.player), map[iso.Hex]int{}
	for _, e := range w.stage.keyed {
		if ecs.Has[pile](w.entities, e) {
			taken[w.positions.Get(e).Hex]++
		}
	}
	// Under the player's own feet it could not be clicked.
	best := at.Hex
	for _, d := range [...]iso.Direction{iso.SE, iso.SW, iso.E, iso.W, iso.NE, iso.NW} {
		if h := at.Hex.Step(d); w.stage.Free(h) && (best == at.Hex || taken[h] < taken[best]) {
			best = h
		}
	}
	e := w.layDown(w.stage, w.stage.freeKey("dropped"), stack, best)
	w.tell(Appeared, e)
	w.tellOf(Dropped, e, stack.Proto, stack.Count)
}

func (w *World) layDown(stage *Stage, key string, stack content.Stack, h iso.Hex) ecs.Entity {
	e := w.entities.Spawn(
		ecs.With(Identity{Key: key, Proto: stack.Proto}), ecs.With(Position{Stage: stage, Hex: h}),
		ecs.With(Pose{Art: stack.Proto.Art}), ecs.With(pile{count: stack.Count, dropped: true}),
	)
	w.stock(e, stack.Contents...)
	stage.noteLamp(e, stack.Proto)
	stage.Objects, stage.keyed[key] = append(stage.Objects, e), e
	return e
}

// freeKey returns a key for something that play puts on the ground.
func (s *Stage) freeKey(how string) string {
	for n := 1; ; n++ {
		if key := fmt.Sprintf("%s #%d", how, n); s.keyed[key] == 0 {
			return key
		}
	}
}
