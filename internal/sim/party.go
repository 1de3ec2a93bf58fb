package sim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Orders is what a companion has been told. Saves hold it.
type Orders struct {
	Wait bool `json:"wait,omitzero"`
	// Commanded gives their turns in a fight to the player.
	Commanded bool `json:"commanded,omitzero"`
	// Flees and Distance stand in for those of their [content.Temper].
	Flees    int `json:"flees,omitzero"`
	Distance int `json:"distance,omitzero"`
	// Weapon names the prototype that they prefer to their most damaging one.
	Weapon string `json:"weapon,omitzero"`
}

// Origin names the line of a map that a person came from.
type Origin struct {
	Map   string `json:"map"`
	Level string `json:"level"`
	Key   string `json:"key"`
}

// rover is someone who has ever been recruited, and since then belongs to no map.
type rover struct {
	origin Origin
	// entity is zero once their body is lost with an encounter.
	entity ecs.Entity
	// native is their prototype as the map has it.
	native *content.Proto
	member bool
	orders Orders
}

func (w *World) rover(e ecs.Entity) *rover {
	for _, r := range w.rovers {
		if r.entity == e && e != 0 {
			return r
		}
	}
	return nil
}

// Companion reports whether an object is a living member of the party, other than the player.
func (w *World) Companion(e ecs.Entity) bool {
	r := w.rover(e)
	return r != nil && r.member && w.Allied(e)
}

// Party returns the companions, wherever they are, in the order in which they first joined.
func (w *World) Party() (party []ecs.Entity) {
	for _, r := range w.rovers {
		if w.Companion(r.entity) {
			party = append(party, r.entity)
		}
	}
	return party
}

// Orders returns a companion's, and the zero value for anyone else.
func (w *World) Orders(e ecs.Entity) Orders {
	if w.Companion(e) {
		return w.rover(e).orders
	}
	return Orders{}
}

func (w *World) present(e ecs.Entity) bool {
	return w.Companion(e) && w.positions.Get(e).Stage == w.stage
}

func (w *World) companionCalled(id string) *rover {
	for _, e := range w.Party() {
		if r := w.rover(e); r.origin.Key == yamldoc.Fold(id) || r.origin.key() == id {
			return r
		}
	}
	return nil
}

func (h host) InParty(id string) bool { return h.companionCalled(id) != nil }

func (h host) Recruit(id string) error {
	o, err := h.person(id)
	switch e := o.Entity; {
	case h.InParty(id):
	case err != nil:
		return err
	case h.Alive(e):
		h.enlist(e)
		h.narrate(h.Object(e).Proto.Subject() + " joins you.")
	case !h.Condition(e).Dead:
		return fmt.Errorf("%s cannot be recruited, being absent or a person who does not block", yamldoc.Quote(id))
	}
	return nil
}

func (h host) Dismiss(id string) {
	if r := h.companionCalled(id); r != nil {
		h.halt(r.entity)
		h.discharge(r, " leaves the party.")
	}
}

func (w *World) enlist(e ecs.Entity) {
	r, o := w.rover(e), w.Object(e)
	if r == nil {
		r = &rover{origin: Origin{o.Stage.Map.Path, o.Stage.name(), o.Key}, entity: e, native: o.Proto.Holding("")}
		r.orders = Orders{Flees: o.Proto.Temper.Flees, Distance: o.Proto.Temper.Distance}
		w.rovers = append(w.rovers, r)
		w.unlist(e)
		delete(o.Stage.pristine, o.Key)
		ecs.ComponentOf[wander](w.entities).Detach(e)
		ecs.ComponentOf[presence](w.entities).Detach(e)
		ecs.Get[Identity](w.entities, e).Key = r.origin.key()
		w.list(e, o.Stage)
	}
	c := w.condition(e)
	r.member, r.orders.Wait, c.Angry, c.Stung = true, false, false, false
	w.retemper(r)
	w.outfitParty()
}

// key is unlike that of anything on any level.
func (o Origin) key() string { return o.Key + " of " + o.Map + ", " + o.Level }

func (w *World) discharge(r *rover, news string) {
	r.member = false
	w.retemper(r)
	w.narrate(r.native.Subject() + news)
}

// retemper gives a rover the prototype that their standing and orders call for,
// so that the rules of combat need not know of either.
func (w *World) retemper(r *rover) {
	identity, proto := ecs.Get[Identity](w.entities, r.entity), *r.native
	if identity.Proto.Dead {
		return
	}
	t := &proto.Temper
	proto.Blocks, t.Hostile = true, false
	if r.member {
		t.Team, t.Flees, t.Distance, t.Experience = content.PlayerID, r.orders.Flees, r.orders.Distance, 0
		t.Enemies, t.Stays = nil, false
	} else if t.Team == content.PlayerID {
		t.Team = ""
	}
	identity.Proto = proto.Holding(identity.Proto.Drawn())
}

// rally takes in those of this level whom its map puts on the player's team.
func (w *World) rally() {
	for _, e := range w.stage.people {
		if w.Allied(e) && w.rover(e) == nil {
			w.enlist(e)
		}
	}
}

// tendParty is the companions' part in a tick.
func (w *World) tendParty() {
	for _, r := range w.rovers {
		switch e := r.entity; {
		case !r.member:
		case !w.entities.Alive(e):
			r.member = false
		case !w.Alive(e):
			w.discharge(r, " is gone for good.")
		case w.Hostile(e):
			w.discharge(r, " turns on you.")
		case !w.present(e) || w.condition(e).Down:
		case w.fight == nil && w.ticks%paceTicks == 0 && w.Alive(w.player) && !r.orders.Wait && w.keepUp(e):
		case !w.moving(e) && (w.fight == nil || w.fight.blow == nil):
			w.brandish(e, w.armsOf(e))
		}
	}
	if w.ticks%paceTicks == 0 {
		w.rally()
	}
}

// passPartyTime lets drugs wear off, and wounds heal as in a rest, over the span that has just passed.
func (w *World) passPartyTime(clockTicks int) {
	period := clockOf(3 * rules.Hour)
	periods := w.clock/period - (w.clock-clockTicks)/period
	for _, r := range w.rovers {
		if w.Alive(r.entity) {
			sheet := w.Sheet(r.entity)
			sheet.Pass(clockTicks)
			// A drug that wears off may take hit points with it, but does not kill.
			sheet.Wounds = min(sheet.Wounds, max(sheet.Get(rules.HitPoints)-1, 0))
			sheet.Heal(periods * sheet.Get(rules.HealingRate))
		}
	}
}

// shareExperience gives those who are with the player as much as the player got. Their points go into their weakest tagged skill.
func (w *World) shareExperience(experience int) {
	for _, e := range w.Party() {
		sheet := w.Sheet(e)
		if !w.present(e) || sheet.Gain(experience) == 0 {
			continue
		}
		w.narrate(fmt.Sprintf("%s reaches level %d.", w.Object(e).Proto.Subject(), sheet.Level))
		skills := append(slices.Clone(sheet.Tags), w.armsOf(e).weapon.Skill)
		weaker := func(a, b rules.Value) int { return cmp.Compare(sheet.Lasting(a), sheet.Lasting(b)) }
		for more := true; more; {
			more = sheet.Raise(slices.MinFunc(skills, weaker))
		}
	}
}

// bestOfParty returns the highest skill among the player and the companions who are there, but for one.
func (w *World) bestOfParty(skill rules.Value, except ecs.Entity) int {
	best := w.Sheet(w.player).Get(skill)
	for _, e := range w.Party() {
		if e != except && w.present(e) && w.conscious(e) {
			best = max(best, w.Sheet(e).Get(skill))
		}
	}
	return best
}
