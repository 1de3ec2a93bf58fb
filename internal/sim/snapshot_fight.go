package sim

import (
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/iso"
)

// FightRecord is a fight in progress. People go by [Identity.Key].
type FightRecord struct {
	Order      []string    `json:"order"`
	Turn       string      `json:"turn"`
	Deeds      int         `json:"deeds,omitzero"`
	Experience int         `json:"experience,omitzero"`
	Ending     bool        `json:"ending,omitzero"`
	Rummaging  bool        `json:"rummaging,omitzero"`
	Blow       *BlowRecord `json:"blow,omitzero"`
}

// BlowRecord is an attack that has yet to land.
type BlowRecord struct {
	Target string         `json:"target"`
	Mode   int            `json:"mode,omitzero"`
	Aim    rules.Location `json:"aim,omitzero"`
	Begun  bool           `json:"begun,omitzero"`
	Flight *FlightRecord  `json:"flight,omitzero"`
}

// FlightRecord is a throw in the air.
type FlightRecord struct {
	Bound   [2]int        `json:"bound"`
	Outcome rules.Outcome `json:"outcome"`
	Ticks   int           `json:"ticks"`
}

func (w *World) recordFight() *FightRecord {
	f := w.fight
	if f == nil {
		return nil
	}
	r := &FightRecord{Turn: w.Object(w.Turn()).Key, Deeds: f.deeds, Experience: f.experience, Ending: f.ending, Rummaging: f.rummaging}
	for _, e := range f.order {
		r.Order = append(r.Order, w.Object(e).Key)
	}
	if b := f.blow; b != nil {
		r.Blow = &BlowRecord{Target: w.Object(b.target).Key, Mode: b.mode, Aim: b.aim, Begun: b.begun}
		if air := b.flight; air != nil {
			r.Blow.Flight = &FlightRecord{pairOf(air.bound), air.outcome, air.ticks}
		}
	}
	return r
}

// restoreFight leaves out whoever is gone. If it was their turn, it is the first fighter's.
func (w *World) restoreFight(r *FightRecord) {
	if r == nil || !slices.Contains(r.Order, content.PlayerID) {
		return
	}
	named := func(key string) ecs.Entity {
		if key == content.PlayerID {
			return w.player
		}
		return w.stage.keyed[key]
	}
	f := &fight{deeds: r.Deeds, experience: r.Experience, ending: r.Ending, rummaging: r.Rummaging}
	for _, key := range r.Order {
		if e := named(key); w.condition(e) != nil {
			f.order = append(f.order, e)
		}
	}
	turn := slices.Index(f.order, named(r.Turn))
	if b := r.Blow; b != nil && turn >= 0 {
		f.blow = &blow{target: named(b.Target), mode: b.Mode, aim: b.Aim, begun: b.Begun}
		if air := b.Flight; air != nil && w.stage.Map.Grid.Contains(hexOf(air.Bound)) {
			f.blow.flight = &flight{hexOf(air.Bound), air.Outcome, max(air.Ticks, 0)}
		}
	}
	f.turn, w.fight = max(turn, 0), f
}

// restorePerson is restoreObject, and what fighting has done. It reports false if there is no room.
func (w *World) restorePerson(e ecs.Entity, r ObjectRecord) bool {
	*w.condition(e) = r.Condition
	identity, at := ecs.Get[Identity](w.entities, e), w.positions.Get(e)
	if e != w.player {
		if identity.Proto = identity.Proto.Holding(r.Items.Drawn); r.Condition.Dead && r.Gesture == nil {
			identity.Proto = identity.Proto.Corpse()
			if at.Facing = r.Facing % iso.Directions; at.Stage.Map.Grid.Contains(hexOf(r.At)) {
				at.Hex = hexOf(r.At)
			}
		}
	}
	placed := w.restoreObject(e, r)
	if !w.moving(e) && (r.Condition.Dead || r.Condition.Down) {
		w.settle(e)
	}
	return placed
}
