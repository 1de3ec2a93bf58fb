package sim

import (
	"cmp"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

// RoverRecord is someone who has been recruited, whether or not they still are a member of the party.
type RoverRecord struct {
	Origin Origin `json:"origin"`
	// ID and Proto make them anew if their map no longer has them.
	ID     string `json:"id,omitzero"`
	Proto  string `json:"proto,omitzero"`
	Member bool   `json:"member,omitzero"`
	Orders Orders `json:"orders,omitzero"`
	// Map and Level say where they are. Without State they are nowhere any more.
	Map   string        `json:"map,omitzero"`
	Level string        `json:"level,omitzero"`
	State *ObjectRecord `json:"state,omitzero"`
}

func (w *World) recordRovers() (records []RoverRecord) {
	for _, r := range w.rovers {
		record := RoverRecord{Origin: r.origin}
		if o := w.Object(r.entity); o.Proto != nil {
			record = RoverRecord{r.origin, o.ID, r.native.Key, r.member, r.orders, o.Stage.Map.Path, o.Stage.name(), new(w.record(r.entity))}
		}
		records = append(records, record)
	}
	return records
}

// lineIn returns the person of a map's file who is meant, and their level. Its Proto is nil if there is none.
func (origin Origin) lineIn(m *content.Map) (int, content.Object) {
	for number, level := range m.Levels {
		stage := Stage{Level: level, Number: number, keyCounts: map[string]int{}}
		for _, o := range level.Objects {
			if o.Proto.Kind == content.Person && stage.newKey(o) == origin.Key && (o.ID != "" || stage.name() == origin.Level) {
				return number, o
			}
		}
	}
	return 0, content.Object{}
}

// expectRovers comes before any map is built, so that none is built with them in it.
func (w *World) expectRovers(records []RoverRecord) {
	for _, record := range records {
		w.rovers = append(w.rovers, &rover{origin: record.Origin})
	}
}

// restoreRovers follows the maps and precedes the player, whose hex it leaves free.
func (w *World) restoreRovers(s Snapshot, load func(path string) (*content.Map, error)) {
	if spot := hexOf(s.Player.At); w.stage.Free(spot) {
		w.stage.set(spot, occupied, true)
		defer w.stage.set(spot, occupied, false)
	}
	for i, record := range s.Rovers {
		r := w.rovers[i]
		if record.State == nil {
			continue
		}
		if r.native = w.nativeOf(record, load); r.native == nil {
			continue
		}
		state, stage := *record.State, w.stageCalled(record.Map, record.Level)
		if stage == nil || !stage.Map.Grid.Contains(hexOf(state.At)) {
			stage, state.At, state.Walk, state.Offset = w.stage, s.Player.At, nil, [2]int{}
		}
		r.member, r.orders = record.Member, record.Orders
		r.entity = w.entities.Spawn(
			ecs.With(Identity{ID: record.ID, Key: r.origin.key(), Proto: r.native}), ecs.With(Position{Hex: iso.Hex{Col: -1}}),
			ecs.With(Pose{Art: r.native.Art}), ecs.With(character{new(r.native.NewSheet()), &Condition{}}),
		)
		w.list(r.entity, stage)
		w.retemper(r)
		w.restoreHoldings(r.entity, state.Items)
		if !w.restorePerson(r.entity, state) {
			w.unlist(r.entity)
			w.entities.Delete(r.entity)
			r.entity, r.member = 0, false
		}
	}
}

// nativeOf returns a rover's prototype as the game's files now have it, or nil.
func (w *World) nativeOf(record RoverRecord, load func(path string) (*content.Map, error)) *content.Proto {
	var home *content.Map
	if i := slices.IndexFunc(w.sites, func(place *site) bool { return place.Path == record.Origin.Map }); i >= 0 {
		home = w.sites[i].Map
	} else if m, err := load(record.Origin.Map); err == nil {
		home = m
	}
	home = cmp.Or(home, w.sites[0].Map)
	if _, o := record.Origin.lineIn(home); o.Proto != nil && home.Path == record.Origin.Map {
		return o.Proto.Holding("")
	}
	if proto, err := home.Placed(record.Proto); err == nil && proto.Kind == content.Person {
		return proto.Holding("")
	}
	return nil
}

func (w *World) stageCalled(path, level string) *Stage {
	for _, place := range w.sites {
		for _, stage := range place.stages {
			if place.Path == path && stage.name() == level {
				return stage
			}
		}
	}
	return nil
}
