package sim

import (
	"image"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// Stage is one level of a map in play.
type Stage struct {
	Map    *content.Map
	Level  *content.Level
	Number int
	// Objects holds all but the player, in the order of Level.Objects and then of dropping.
	Objects []ecs.Entity

	site *site
	// people holds those of Objects who began alive.
	people []ecs.Entity
	// lamps holds those that have given light.
	lamps []ecs.Entity
	// born holds the entity that each of Level.Objects became.
	born []ecs.Entity
	// conditional holds those of Objects that have an `if`.
	conditional []ecs.Entity
	// explored says that the level has given its experience.
	explored bool
	// Terrain never changes, and doors and people have marks of their own, so
	// nothing that moves can erase a wall.
	marks []mark
	doors map[iso.Hex]ecs.Entity
	// These are by [Identity.Key].
	keyed     map[string]ecs.Entity
	pristine  map[string]ObjectRecord
	keyCounts map[string]int
}

type mark uint8

const (
	solid mark = 1 << iota
	opaque
	shutDoor
	opaqueDoor
	occupied
	shotproof
)

// has reports whether a hex has any of the marks. Off the map, all is solid.
func (s *Stage) has(h iso.Hex, marks mark) bool {
	if !s.Map.Grid.Contains(h) {
		return marks&solid != 0
	}
	return s.marks[s.Map.Grid.Number(h)]&marks != 0
}

func (s *Stage) set(h iso.Hex, marks mark, on bool) {
	switch {
	case !s.Map.Grid.Contains(h):
	case on:
		s.marks[s.Map.Grid.Number(h)] |= marks
	default:
		s.marks[s.Map.Grid.Number(h)] &^= marks
	}
}

// Opaque reports whether a hex stops light.
func (s *Stage) Opaque(h iso.Hex) bool { return s.has(h, opaque|opaqueDoor) }

// Free reports whether one can stand on a hex. It is the one test of planning, stepping and placing.
func (s *Stage) Free(h iso.Hex) bool {
	return !s.has(h, solid|shutDoor|occupied) && !s.Map.Grid.Border(h)
}

// fits reports whether a person who stands on own has room at h.
func (s *Stage) fits(proto *content.Proto, own, h iso.Hex) bool {
	// Nearly everyone covers one hex, and a search asks this of each that it meets.
	if !proto.Multihex && proto.Footprint == [2]float64{} {
		return s.Free(h) || h == own && !s.has(h, solid|shutDoor)
	}
	for under := range proto.Covers(h, 0) {
		if !s.Free(under) && (under.Distance(own) > bit(proto.Multihex) || s.has(under, solid|shutDoor)) {
			return false
		}
	}
	return true
}

// vacant reports whether a person who is nowhere yet has room at h.
func (s *Stage) vacant(proto *content.Proto, h iso.Hex) bool {
	return s.fits(proto, iso.Hex{Col: -2 * content.MaxSide}, h)
}

// roomFor reports whether a person would have room at h if nobody else were there.
func (s *Stage) roomFor(proto *content.Proto, h iso.Hex) bool {
	for under := range proto.Covers(h, 0) {
		if s.has(under, solid|shutDoor) || s.Map.Grid.Border(under) {
			return false
		}
	}
	return true
}

func (s *Stage) occupy(proto *content.Proto, h iso.Hex, on bool) {
	for under := range proto.Covers(h, 0) {
		s.set(under, occupied, on)
	}
}

// People returns those of the level's objects that are or were people, but for the player. The caller must not change it.
func (s *Stage) People() []ecs.Entity { return s.people }

// ExitAt returns the exit that covers a hex, or nil.
func (s *Stage) ExitAt(h iso.Hex) *content.Exit {
	for i := range s.Level.Exits {
		if s.Level.Exits[i].Covers(h) {
			return &s.Level.Exits[i]
		}
	}
	return nil
}

// catches reports whether a step ends a walk by entering an exit. Whoever is
// already on one may walk off across the rest of it.
func (s *Stage) catches(from, to iso.Hex) bool {
	exit := s.ExitAt(to)
	return exit != nil && exit.OnStep && s.ExitAt(from) == nil
}

// nearestFree returns the free hex closest to h.
func (s *Stage) nearestFree(h iso.Hex) (iso.Hex, bool) { return s.nearest(h, s.Free) }

// nearestRoom returns the hex closest to h on which all of a person has room.
func (s *Stage) nearestRoom(proto *content.Proto, h iso.Hex) (iso.Hex, bool) {
	return s.nearest(h, func(other iso.Hex) bool { return s.Free(other) && s.vacant(proto, other) })
}

// nearest looks in ever larger boxes. Of hexes that are as near, it takes the last by number.
func (s *Stage) nearest(h iso.Hex, suits func(iso.Hex) bool) (iso.Hex, bool) {
	if suits(h) {
		return h, true
	}
	whole := image.Rect(0, 0, s.Map.Grid.Cols, s.Map.Grid.Rows)
	for reach := 2; ; reach *= 2 {
		box, best, least := whole, h, -1
		if reach < content.MaxSide {
			box = image.Rect(h.Col, h.Row, h.Col+1, h.Row+1).Inset(-reach).Intersect(whole)
		}
		for row := box.Min.Y; row < box.Max.Y; row++ {
			for col := box.Min.X; col < box.Max.X; col++ {
				if other := (iso.Hex{Col: col, Row: row}); (least < 0 || h.Distance(other) <= least) && suits(other) {
					best, least = other, h.Distance(other)
				}
			}
		}
		if box == whole || least >= 0 && least <= reach {
			return best, least >= 0
		}
	}
}

// visit returns the state of a map, which starts as its file says.
func (w *World) visit(m *content.Map) *site {
	for _, known := range w.sites {
		if known.Path == m.Path {
			return known
		}
	}
	place := &site{Map: m, finder: iso.NewPathFinder(m.Grid), ids: map[string]ecs.Entity{}}
	for number, level := range m.Levels {
		stage := &Stage{
			Map: m, Level: level, Number: number, site: place,
			marks: make([]mark, m.Grid.Len()), doors: map[iso.Hex]ecs.Entity{},
			keyed: map[string]ecs.Entity{}, pristine: map[string]ObjectRecord{}, keyCounts: map[string]int{},
		}
		if level.Floor.Blocks() {
			for number := range stage.marks {
				if patch := level.Floor.At(m.Grid.Hex(number)); patch.Surface != nil && patch.Blocks {
					stage.marks[number] = solid
				}
			}
		}
		for _, object := range level.Objects {
			spawn := w.spawn
			// A world at rest runs no code, and shows everything.
			if object.If != nil && w.player != 0 {
				spawn = w.spawnAbsent
			}
			e := spawn(stage, object)
			stage.Objects = append(stage.Objects, e)
			if object.ID != "" {
				place.ids[yamldoc.Fold(object.ID)] = e
			}
		}
		stage.born = slices.Clone(stage.Objects)
		w.remember(stage)
		w.vacate(stage)
		place.stages = append(place.stages, stage)
	}
	w.sites = append(w.sites, place)
	return place
}

func (w *World) spawn(stage *Stage, o content.Object) ecs.Entity {
	proto := o.Proto
	pose := Pose{Art: proto.Art, Frame: o.Frame}
	if o.Open {
		pose.Frame = len(proto.Art.Frames(int(o.Facing))) - 1
	}
	e := w.entities.Spawn(ecs.With(Identity{ID: o.ID, Key: stage.newKey(o), Proto: proto, Joins: o.Joins, To: o.To, Shift: o.Offset, Locked: o.Locked}), ecs.With(Position{stage, o.Hex, o.Facing}), ecs.With(pose))
	ecs.Get[Identity](w.entities, e).OpensWith = o.OpensWith
	w.stock(e, o.Contents...)
	stage.noteLamp(e, proto)
	if proto.Kind == content.Item {
		ecs.Attach(w.entities, e, pile{count: max(o.Count, 1)})
	}
	if proto.Kind.Opens() {
		w.doors.Attach(e, door{open: o.Open})
	}
	switch proto.Kind {
	case content.Door:
		stage.doors[o.Hex] = e
		stage.markDoor(o.Hex, proto, !o.Open)
	case content.Person:
		sheet := new(proto.NewSheet())
		sheet.Wounds = max(min(o.Wounds, sheet.Health()-1), 0)
		ecs.Attach(w.entities, e, character{sheet, &Condition{}})
		stage.people = append(stage.people, e)
		if !proto.Blocks && o.Wander == 0 {
			break
		}
		crowded := false
		for h := range proto.Covers(o.Hex, 0) {
			if stage.has(h, occupied) {
				// A hex has one mark for people, so whoever the map puts on another stays as terrain.
				crowded = true
				stage.set(h, solid, true)
			}
		}
		if !crowded && o.Wander > 0 {
			ecs.Attach(w.entities, e, wander{home: o.Hex, radius: o.Wander, rest: w.roll(longestRest)})
		}
		stage.occupy(proto, o.Hex, true)
	default:
		stage.markTerrain(proto, o.Hex, o.Facing)
	}
	return e
}

func (s *Stage) markTerrain(proto *content.Proto, at iso.Hex, facing iso.Direction) {
	for h := range proto.Covers(at, facing) {
		s.set(h, solid*mark(bit(proto.Blocks))|opaque*mark(bit(proto.BlocksLight))|shotproof*mark(bit(proto.Blocks && proto.BlocksShots)), true)
	}
}

func (s *Stage) markDoor(h iso.Hex, proto *content.Proto, shut bool) {
	s.set(h, shutDoor, shut && proto.Blocks)
	s.set(h, opaqueDoor, shut && proto.BlocksLight)
}
