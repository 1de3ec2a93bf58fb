package sim

import (
	"fmt"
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
	Attack string         `json:"attack"`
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
		r.Blow = &BlowRecord{Target: w.Object(b.target).Key, Attack: w.attackName(w.Turn(), b.mode), Aim: b.aim, Begun: b.begun}
		if air := b.flight; air != nil {
			r.Blow.Flight = &FlightRecord{pairOf(air.bound), air.outcome, air.ticks}
		}
	}
	return r
}

// attackName returns the kind of one of a person's attacks, and a number too if an earlier one has that kind.
func (w *World) attackName(e ecs.Entity, mode int) string {
	attacks := w.armsOf(e).weapon.Attacks
	if mode < 0 || mode >= len(attacks) {
		// The weapon has been thrown, and its modes are gone with it.
		mode = 0
	}
	kind := attacks[mode].Kind
	if slices.ContainsFunc(attacks[:mode], func(a content.Attack) bool { return a.Kind == kind }) {
		return fmt.Sprintf("%v #%d", kind, mode+1)
	}
	return kind.String()
}

func (w *World) attackNamed(e ecs.Entity, name string) int {
	for mode := range w.armsOf(e).weapon.Attacks {
		if w.attackName(e, mode) == name {
			return mode
		}
	}
	return 0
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
		f.blow = &blow{target: named(b.Target), mode: w.attackNamed(f.order[turn], b.Attack), aim: b.Aim, begun: b.Begun}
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
