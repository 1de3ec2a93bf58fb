package sim

import (
	"cmp"
	"fmt"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// named returns the object of the stage's map that has an id or, as `this` may be, a key.
func (s *Stage) named(id string) ecs.Entity {
	return cmp.Or(s.site.ids[yamldoc.Fold(id)], s.keyed[id])
}

func (h host) object(id string) (Object, error) {
	e, _ := h.Find(id)
	o := h.Object(cmp.Or(e, h.stage.named(id)))
	if o.Proto == nil {
		return o, fmt.Errorf("no object of this map has the id %s%s", yamldoc.Quote(id), yamldoc.Hint(id, h.IDs()))
	}
	return o, nil
}

func (h host) person(id string) (Object, error) {
	o, err := h.object(id)
	if err == nil && (h.Sheet(o.Entity) == nil || o.Entity == h.player) {
		err = fmt.Errorf("%s is not a person of this map", yamldoc.Quote(id))
	}
	return o, err
}

// anywhere returns the object that has an id on this map or else on the first visited one, or zero.
func (h host) anywhere(id string) ecs.Entity {
	if o, err := h.object(id); err == nil {
		return o.Entity
	}
	for _, place := range h.sites {
		if e, found := place.ids[yamldoc.Fold(id)]; found {
			return e
		}
	}
	return 0
}

func (h host) Dead(id string) bool  { return h.Condition(h.anywhere(id)).Dead }
func (h host) Angry(id string) bool { return h.Hostile(h.anywhere(id)) }

func (h host) SetLocked(id string, locked bool) error {
	o, err := h.object(id)
	if err == nil {
		ecs.Get[Identity](h.entities, o.Entity).Locked = locked
	}
	return err
}

func (h host) SetOpen(id string, open bool) error {
	o, err := h.object(id)
	switch {
	case err != nil:
		return err
	case !h.doors.Has(o.Entity):
		return fmt.Errorf("%s is neither a door nor a container", yamldoc.Quote(id))
	case o.Open != open:
		h.toggleDoor(o.Entity)
	}
	return nil
}

func (h host) Calm(id string) error {
	o, err := h.person(id)
	if err != nil {
		return err
	}
	for _, stage := range h.stage.site.stages {
		for _, e := range stage.people {
			if team := h.Object(e).Proto.Temper.Team; e == o.Entity || team != "" && team == o.Proto.Temper.Team {
				c := h.condition(e)
				c.Angry, c.Stung, c.Calmed = false, false, true
			}
		}
	}
	return nil
}

func (h host) Kill(id string) error {
	o, err := h.person(id)
	if err == nil {
		h.wound(o.Entity, h.Sheet(o.Entity).Health(), 0)
	}
	return err
}

func (h host) Sees(id string) (bool, error) {
	o, err := h.person(id)
	if err != nil || o.Stage != h.stage || !h.conscious(o.Entity) {
		return false, err
	}
	here := h.hexOf(h.player)
	return o.Hex.Distance(here) <= h.sight(&o, here, h.stealthOf(h.player)) && h.stage.clear(o.Hex, here), nil
}

func (h host) Say(id, text string) error {
	o, err := h.object(id)
	if err == nil && o.Stage == h.stage && !o.Proto.Dead && !h.Absent(o.Entity) {
		h.events = append(h.events, Event{Kind: Spoke, Object: o.Entity, Text: text})
	}
	return err
}

func (h host) Converse(id string) error {
	o, err := h.object(id)
	if err == nil && o.Proto.Dialogue == nil && !o.Proto.Dead && !h.Absent(o.Entity) {
		return fmt.Errorf("%s has no dialogue", yamldoc.Quote(id))
	}
	// A trigger may hail someone whom the same step has led the player to.
	if h.talk == nil || h.talk.Speaker != o.Entity {
		h.plot.Hailed = o.Key
	}
	return err
}

func (h host) Walk(id string, column, row int) error {
	o, err := h.person(id)
	goal := iso.Hex{Col: column, Row: row}
	switch {
	case err != nil:
		return err
	case !o.Stage.Map.Grid.Contains(goal):
		return fmt.Errorf("hex %v is off the map", goal)
	case o.Stage == h.stage && h.Alive(o.Entity) && !h.Fighting() && !h.Condition(o.Entity).Down:
		h.endGesture(o.Entity)
		h.sendToOrNear(o.Entity, goal)
	}
	return nil
}

func (h host) Go(id string) error {
	o, err := h.object(id)
	if err == nil && o.To == nil {
		return fmt.Errorf(`%s has no "to"`, yamldoc.Quote(id))
	}
	h.plot.Going = o.Key
	return err
}

func (h host) Sound(name string) error {
	clip, err := h.stage.Map.Sound(name)
	if err == nil {
		h.events = append(h.events, Event{Kind: Sounded, Object: h.player, Clip: clip})
	}
	return err
}
