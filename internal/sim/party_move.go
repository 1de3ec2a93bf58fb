package sim

import (
	"cmp"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

const (
	// paceTicks is how often companions look where the player is.
	paceTicks = TicksPerSecond / 4
	// They set out beyond leash hexes, and run beyond twice as many or, if the player sneaks, beyond straggle.
	leash, straggle = 3, 15
)

// unlist takes a person off their level's lists, which are replaced, as a caller may be going through them.
func (w *World) unlist(e ecs.Entity) {
	o := w.Object(e)
	without := func(list []ecs.Entity) []ecs.Entity {
		return slices.DeleteFunc(slices.Clone(list), func(other ecs.Entity) bool { return other == e })
	}
	o.Stage.Objects, o.Stage.people = without(o.Stage.Objects), without(o.Stage.people)
	o.Stage.lamps = without(o.Stage.lamps)
	delete(o.Stage.keyed, o.Key)
	if id := yamldoc.Fold(o.ID); o.Stage.site.ids[id] == e {
		delete(o.Stage.site.ids, id)
	}
}

// list puts a rover on a level's lists. Rovers come first among its people, in an order that a save keeps.
func (w *World) list(e ecs.Entity, stage *Stage) {
	w.positions.Get(e).Stage = stage
	o := w.Object(e)
	stage.Objects, stage.people, stage.keyed[o.Key] = append(stage.Objects, e), append(slices.Clone(stage.people), e), e
	stage.noteLamp(e, o.Proto)
	rank := func(e ecs.Entity) int {
		if i := slices.Index(w.rovers, w.rover(e)); i >= 0 {
			return i
		}
		return len(w.rovers)
	}
	slices.SortStableFunc(stage.people, func(a, b ecs.Entity) int { return cmp.Compare(rank(a), rank(b)) })
	if id := yamldoc.Fold(o.ID); id != "" && stage.site.ids[id] == 0 {
		stage.site.ids[id] = e
	}
}

// vacate takes out of a level that has just been built those who have left it.
func (w *World) vacate(stage *Stage) {
	for _, r := range w.rovers {
		e := stage.keyed[r.origin.Key]
		if r.origin.Map != stage.Map.Path || w.Sheet(e) == nil {
			continue
		}
		// An id holds on whichever level the file now has it.
		if o := w.Object(e); o.ID != "" || r.origin.Level == stage.name() {
			if w.takesRoom(&o) && !w.Absent(e) {
				stage.occupy(o.Proto, o.Hex, false)
			}
			w.unlist(e)
			delete(stage.pristine, o.Key)
			w.entities.Delete(e)
		}
	}
}

// gather brings those who follow to the player's side. Whoever finds no room stays behind until the next arrival.
func (w *World) gather() {
	for _, e := range w.Party() {
		if !w.Orders(e).Wait && w.bring(e, w.stage, w.hexOf(w.player), nil) {
			w.positions.Get(e).Facing = w.positions.Get(w.player).Facing
		}
	}
	w.rally()
}

// bring puts a rover as near to a hex as one can walk from it, clear of a path, and reports whether there is room.
func (w *World) bring(e ecs.Entity, stage *Stage, near iso.Hex, clearOf []iso.Hex) bool {
	w.stop(e)
	w.endGesture(e)
	o := w.Object(e)
	o.Stage.occupy(o.Proto, o.Hex, false)
	h, found := w.roomNear(stage, o.Proto, near, clearOf)
	if !found {
		o.Stage.occupy(o.Proto, o.Hex, true)
		return false
	}
	w.unlist(e)
	w.list(e, stage)
	w.positions.Get(e).Hex = h
	stage.occupy(o.Proto, h, true)
	w.tell(Changed, e)
	return true
}

// roomNear spreads from a hex, past people and lastly through unlocked doors, to one that is no doorway and no exit.
func (w *World) roomNear(stage *Stage, proto *content.Proto, from iso.Hex, clearOf []iso.Hex) (iso.Hex, bool) {
	var doors []iso.Hex
	queue, seen := []iso.Hex{from}, map[iso.Hex]bool{from: true}
	for ; len(queue) > 0; queue = queue[1:] {
		h := queue[0]
		inTheWay := slices.ContainsFunc(clearOf, func(step iso.Hex) bool { return step.Distance(h) <= bit(proto.Multihex) })
		if stage.vacant(proto, h) && stage.doors[h] == 0 && stage.ExitAt(h) == nil && !inTheWay {
			return h, true
		}
		for d := range iso.Direction(iso.Directions) {
			switch next := h.Step(d); {
			case seen[next] || stage.has(next, solid) || stage.Map.Grid.Border(next):
			case !stage.has(next, shutDoor):
				queue, seen[next] = append(queue, next), true
			case w.unlatched(stage.doors[next]):
				doors, seen[next] = append(doors, next), true
			}
		}
		if len(queue) == 1 {
			queue, doors = append(queue, doors...), nil
		}
	}
	return from, false
}

// unlatched reports whether a companion may open a door: one with no lock, trap or code that is the player's to meet.
func (w *World) unlatched(e ecs.Entity) bool {
	door := w.Object(e)
	return door.Proto != nil && !door.Locked && door.To == nil && door.Proto.Hooks.Use == nil && !w.trapped(&door)
}

// evacuate saves the rovers of an encounter that is about to be forgotten. Companions
// rejoin the player, and the dismissed go back to where they came from.
func (w *World) evacuate(place *site) {
	w.rovers = slices.DeleteFunc(slices.Clone(w.rovers), func(r *rover) bool {
		e := r.entity
		if o := w.Object(e); o.Proto == nil || o.Stage.site != place {
			return false
		}
		if w.Companion(e) && w.bring(e, w.stage, w.hexOf(w.player), nil) {
			r.orders.Wait = false
			return false
		}
		alive := w.Alive(e)
		if home, h := w.homeOf(r.origin); alive && home != nil && w.bring(e, home, h, nil) {
			return false
		}
		// Someone who was met at an encounter can be met there again.
		r.entity, r.member = 0, false
		return alive
	})
}

func (w *World) homeOf(origin Origin) (*Stage, iso.Hex) {
	for _, place := range w.sites {
		if place.Path != origin.Map {
			continue
		}
		if level, o := origin.lineIn(place.Map); o.Proto != nil {
			return place.stages[level], o.Hex
		}
		return place.stages[place.Start.Level], place.Start.Hex
	}
	return nil, iso.Hex{}
}

// keepUp sends a companion after the player, or out of a doorway, and reports whether it did.
func (w *World) keepUp(e ecs.Entity) bool {
	o, goal, k := w.Object(e), w.hexOf(w.player), w.walks.Get(e)
	near := func(h iso.Hex, gap int) bool {
		far := w.gap(e, h, w.player)
		return far <= 1 || far <= gap && w.stage.clear(h, goal)
	}
	switch {
	case w.gestures.Has(e), k != nil && near(k.goal, leash):
		return false
	case k == nil && near(o.Hex, leash):
		return w.stage.doors[o.Hex] != 0 && w.leaveDoorway(&o)
	}
	next := walk{}
	start := o.Hex
	if k != nil && k.claimed {
		next, start = walk{path: []iso.Hex{k.path[0]}, claimed: true, clock: k.clock}, k.path[0]
	}
	within := 1 + bit(o.Proto.Multihex)
	if !w.findRoute(e, start, errand{goal: goal, within: within}) && !w.search(start, goal, within, func(h iso.Hex) bool {
		// Behind a crowd they come as far as they can.
		return w.stage.roomFor(o.Proto, h) || w.opensFor(e, h)
	}) {
		return false
	}
	if i := slices.IndexFunc(w.route, func(h iso.Hex) bool { return near(h, leash-1) && w.stage.doors[h] == 0 }); i >= 0 {
		w.route = w.route[:i+1]
	}
	if next.path = append(next.path, w.route...); len(next.path) == 0 {
		return false
	}
	lead := w.walks.Get(w.player)
	hurries := len(next.path) > 2*leash || lead != nil && lead.run || k != nil && k.run
	if w.status.Sneaking {
		hurries = len(next.path) > straggle
	}
	next.goal, next.run = next.path[len(next.path)-1], hurries && w.condition(e).lame() == 0
	w.walks.Attach(e, next)
	return true
}

func (w *World) leaveDoorway(o *Object) bool {
	best, goal := o.Hex, w.hexOf(w.player)
	for d := range iso.Direction(iso.Directions) {
		h := o.Hex.Step(d)
		if w.stage.fits(o.Proto, o.Hex, h) && w.stage.clear(h, goal) && (best == o.Hex || h.Distance(goal) < best.Distance(goal)) {
			best = h
		}
	}
	if best != o.Hex {
		w.walks.Attach(o.Entity, walk{errand: errand{goal: best}, path: []iso.Hex{best}})
	}
	return best != o.Hex
}

// companionOn returns the companion who is all that keeps the player from a hex, or zero.
func (w *World) companionOn(h iso.Hex) ecs.Entity {
	if !w.stage.has(h, occupied) || w.stage.has(h, solid|shutDoor) {
		return 0
	}
	for _, r := range w.rovers {
		if e := r.entity; w.present(e) {
			o, k := w.Object(e), w.walks.Get(e)
			if span := bit(o.Proto.Multihex); o.Hex.Distance(h) <= span || k != nil && k.claimed && k.path[0].Distance(h) <= span {
				return e
			}
		}
	}
	return 0
}

// yields reports whether a companion lets a walker by: all do for the player, and those who wait for those who follow.
func (w *World) yields(e ecs.Entity, k walker) bool {
	follows := w.fight == nil && w.Companion(k.entity) && !w.Orders(k.entity).Wait && !k.proto.Multihex
	return e != 0 && (k.entity == w.player || follows && w.Orders(e).Wait)
}

// pushPast gets a walker by the companion on their next hex, who changes places with them or, if too large, moves aside.
func (w *World) pushPast(k walker) progress {
	next := k.path[0]
	e := w.companionOn(next)
	if other := w.walks.Get(e); other != nil && other.claimed {
		w.halt(e)
		return waiting
	}
	if w.Object(e).Proto.Multihex {
		if !w.bring(e, w.stage, w.hexOf(e), k.path) {
			return failed
		}
		return stepping
	}
	if !w.payStep(k.entity) {
		return k.giveUp()
	}
	w.stop(e)
	caught, at := k.entity == w.player && k.Stage.catches(k.Hex, next), w.positions.Get(e)
	k.Facing = k.Hex.DirectionTo(next)
	at.Hex, at.Facing, k.Hex, k.path = k.Hex, next.DirectionTo(k.Hex), next, k.path[1:]
	if caught {
		k.path, k.target, k.item = nil, 0, content.ItemRef{}
	}
	if len(k.path) > 0 && next.DirectionTo(k.path[0]) == k.Facing {
		// The picture walks on from where it was.
		k.Offset = k.Facing.Pixels().Mul(-1)
	}
	w.tell(Changed, e)
	w.tell(Changed, k.entity)
	return stepping
}
