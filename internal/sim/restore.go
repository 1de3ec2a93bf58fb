package sim

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

// Restore makes the world of a snapshot from the maps as they are now. Records
// of levels and objects that are gone are dropped, what is new begins as its
// file says, and whoever would stand in something steps aside.
func Restore(s Snapshot, load func(path string) (*content.Map, error)) (*World, error) {
	if len(s.Maps) == 0 || s.Ticks < 0 {
		return nil, errors.New("the save holds no game")
	}
	visited, err := s.keepMaps(load)
	if err != nil {
		return nil, err
	}
	w := newWorld()
	w.expectRovers(s.Rovers)
	for i, record := range s.Maps {
		m := visited[i]
		if i == 0 {
			w.spawnPlayer(m)
			w.restoreFigure(m, s.Figure)
		}
		for _, stage := range w.visit(m).stages {
			w.restoreLevel(stage, record.Levels[stage.name()])
			if record.Path == s.Map && stage.name() == s.Level {
				w.stage = stage
			}
		}
	}
	if w.stage == nil {
		return nil, fmt.Errorf("the save is on level %q of %s, which is gone", s.Level, s.Map)
	}
	w.positions.Get(w.player).Stage = w.stage
	w.restoreItems(s)
	w.restoreRovers(s, load)
	w.status = s.Status
	if !w.restorePerson(w.player, s.Player) {
		return nil, fmt.Errorf("%s has no free hex to stand on", s.Map)
	}
	if err := w.dice.UnmarshalBinary(s.Dice); err != nil {
		return nil, fmt.Errorf("the save's dice: %w", err)
	}
	w.ticks, w.plot = s.Ticks, s.Plot.clone()
	w.timers, w.ended = maps.Clone(s.Timers), s.Ended
	w.restoreJourney(s.Journey)
	w.restoreFight(s.Fight)
	w.reckon()
	w.restoreTalk(s.Talk)
	return w, nil
}

// keepMaps loads the maps that were visited, and forgets those that are gone, as a mod's are without it.
// A player who was on one goes back to where the first of the others starts.
func (s *Snapshot) keepMaps(load func(path string) (*content.Map, error)) (visited []*content.Map, err error) {
	var kept []MapRecord
	var stranded error
	for _, record := range s.Maps {
		m, err := load(record.Path)
		if err == nil {
			kept, visited = append(kept, record), append(visited, m)
			continue
		}
		if err = fmt.Errorf("the save needs the map %s: %w", record.Path, err); !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		} else if record.Path == s.Map {
			stranded = err
		}
	}
	if s.Maps = kept; stranded == nil {
		return visited, nil
	} else if len(kept) == 0 {
		return nil, stranded
	}
	start := visited[0].Start
	s.Map, s.Level = kept[0].Path, (&Stage{Level: visited[0].Levels[start.Level], Number: start.Level}).name()
	s.Player.At, s.Player.Offset, s.Player.Walk, s.Player.Gesture, s.Player.Action = pairOf(start.Hex), [2]int{}, nil, nil, ""
	s.Fight, s.Talk, s.Journey.Passing = nil, nil, ""
	return visited, nil
}

func (w *World) restoreLevel(stage *Stage, level LevelRecord) {
	stage.explored = level.Explored
	keys := slices.DeleteFunc(slices.Sorted(maps.Keys(level.Objects)), func(key string) bool { return stage.keyed[key] == 0 })
	// Doors come first and everyone is lifted, so that nobody is in the way of who stood there.
	var people []string
	for _, key := range keys {
		o, absent := w.Object(stage.keyed[key]), w.Absent(stage.keyed[key])
		if r := level.Objects[key]; absent && !r.Present && !r.Condition.Dead {
			w.restoreAbsent(o.Entity, r)
			continue
		} else if absent {
			o = w.embody(o.Entity)
		}
		if w.takesRoom(&o) {
			if !absent {
				stage.occupy(o.Proto, o.Hex, false)
			}
			people = append(people, key)
		} else {
			w.restoreObject(o.Entity, level.Objects[key])
		}
	}
	for _, key := range people {
		w.restorePerson(stage.keyed[key], level.Objects[key])
	}
}

// takesRoom reports whether an object marks its hexes as a person does.
func (w *World) takesRoom(o *Object) bool {
	return o.Proto.Kind == content.Person && (o.Proto.Blocks || o.Entity == w.player || ecs.Has[wander](w.entities, o.Entity))
}

// restoreObject reports false if there is no room for a person.
func (w *World) restoreObject(e ecs.Entity, r ObjectRecord) bool {
	o := w.Object(e)
	ecs.Get[Identity](w.entities, e).Locked = r.Locked
	w.restoreSheet(e, r.Sheet)
	*w.tamper(e) = r.Tampering
	if o.Proto.Kind.Opens() {
		r.Facing = o.Facing
		w.restoreDoor(&o, r)
	}
	if habit := ecs.Get[wander](w.entities, e); habit != nil {
		habit.rest = r.Rest
	}
	if !w.takesRoom(&o) {
		return true
	}
	at := w.positions.Get(e)
	r.Facing %= iso.Directions
	at.Facing = r.Facing
	if placed := w.restorePlace(&o, hexOf(r.At)); !placed || at.Hex != hexOf(r.At) {
		return placed
	}
	pose := r.pose(o.Proto)
	switch {
	case r.Walk != nil && w.restoreWalk(e, r.Walk):
	case r.Gesture != nil && pose.Art != o.Proto.Art:
		w.gestures.Attach(e, gesture{
			action: r.Action, clock: max(r.Gesture.Clock, 0), backward: r.Gesture.Backward,
			target: o.Stage.keyed[r.Gesture.Target], item: r.Gesture.Using,
		})
	case r.Walk != nil || r.Gesture != nil:
		return true
	}
	*ecs.Get[Pose](w.entities, e) = pose
	return true
}

func (w *World) restoreDoor(o *Object, r ObjectRecord) {
	w.doors.Get(o.Entity).open = r.Open
	*ecs.Get[Pose](w.entities, o.Entity) = r.pose(o.Proto)
	if r.Swing != nil {
		w.swings.Attach(o.Entity, swing{clock: *r.Swing})
	}
	if o.Proto.Kind == content.Door {
		o.Stage.markDoor(o.Hex, o.Proto, !r.Open || r.Swing != nil)
		if r.Swing != nil {
			o.Stage.set(o.Hex, opaqueDoor, false)
		}
	}
}

// restorePlace puts a person on a hex or, if there is no room, as near as may be.
func (w *World) restorePlace(o *Object, h iso.Hex) (placed bool) {
	switch {
	case o.Stage.vacant(o.Proto, h):
	case o.Entity != w.player && (h == o.Hex || o.Stage.vacant(o.Proto, o.Hex)):
		h = o.Hex
	default:
		if h, placed = o.Stage.nearestRoom(o.Proto, h); !placed {
			return false
		}
	}
	w.positions.Get(o.Entity).Hex = h
	o.Stage.occupy(o.Proto, h, true)
	return true
}

// restoreWalk reports false if the walk cannot go on.
func (w *World) restoreWalk(e ecs.Entity, r *WalkRecord) bool {
	o := w.Object(e)
	k := walk{
		errand:   errand{goal: hexOf(r.Goal), within: r.Within, run: r.Run, target: o.Stage.keyed[r.Target], item: r.Using},
		underway: r.Underway, claimed: r.Claimed, clock: max(r.Clock, 0), replans: r.Replans,
	}
	last := o.Hex
	for _, step := range r.Path {
		if last.Distance(hexOf(step)) != 1 {
			return false
		}
		last = hexOf(step)
		k.path = append(k.path, last)
	}
	if k.claimed {
		if len(k.path) == 0 || !o.Stage.fits(o.Proto, o.Hex, k.path[0]) {
			return false
		}
		o.Stage.occupy(o.Proto, k.path[0], true)
	}
	w.walks.Attach(e, k)
	return true
}
