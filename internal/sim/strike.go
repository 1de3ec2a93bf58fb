package sim

import (
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/iso"
)

// burstBonus is what a critical burst adds to the chance of its direct rounds.
const burstBonus = 20

// assault is an attack at the moment that it lands.
type assault struct {
	blow
	arms
	by   ecs.Entity
	from iso.Hex
	way  content.Attack
	// origin is what the victims are knocked away from.
	origin iso.Hex
	// astray says that whoever is hit from now on was not meant to be.
	astray bool
}

// beginBlow checks the attack again, as the world may have moved since it was ordered.
func (w *World) beginBlow(by ecs.Entity) {
	b, at := w.fight.blow, w.positions.Get(by)
	p := w.prospect(by, at.Hex, *b)
	if p.Refusal != 0 {
		if w.fight.blow = nil; by == w.Actor() {
			w.refuse(p.Refusal)
		}
		return
	}
	w.condition(by).Points -= p.Cost
	b.begun, at.Facing = true, at.Hex.DirectionTo(w.hexOf(b.target))
	w.perform(by, "attack")
}

func (w *World) assault(by ecs.Entity, b blow) *assault {
	s := &assault{blow: b, arms: w.armsOf(by), by: by, from: w.hexOf(by), origin: w.hexOf(by)}
	s.way = s.attack(b.mode)
	s.aim = w.aimOf(s.way, b)
	return s
}

// land is called from an attack's action frame on, until the blow is gone. Only a throw takes more than one tick.
func (w *World) land(by ecs.Entity) {
	b := w.fight.blow
	s := w.assault(by, *b)
	switch {
	case s.empty() || !w.Alive(by) || !w.Alive(s.target):
		w.fight.blow = nil
	case b.flight == nil:
		w.release(s)
	case b.flight.ticks < flightTime(s.from, b.flight.bound):
		b.flight.ticks++
	default:
		w.arrive(s, *b.flight)
	}
}

func (w *World) release(s *assault) {
	f := flight{bound: w.hexOf(s.target)}
	f.outcome = rules.Roll(host{w}, w.chance(s.by, s.from, s.arms, s.blow), w.Sheet(s.by).Get(rules.CriticalChance)+s.aim.Penalty())
	if f.outcome == rules.CriticalFailure {
		if mishap := w.mishap(s); mishap != rules.NoMishap {
			w.fight.blow = nil
			w.provoke(s.target, s.by)
			w.fumble(s, mishap)
			return
		}
	}
	if (s.way.Kind == content.Throw || s.way.Blast > 0) && !f.outcome.Succeeded() {
		f.bound = w.stray(s.from, f.bound)
	}
	if w.announce(s, s.target, f.bound); s.way.Kind == content.Throw && s.stack.Proto != nil {
		w.fight.blow.flight = &f
	} else {
		w.arrive(s, f)
	}
}

func (w *World) announce(s *assault, target ecs.Entity, bound iso.Hex) {
	w.events = append(w.events, Event{Kind: Attacked, Object: s.by, Item: s.stack.Proto, Count: s.rounds(), Strike: s.strike(target, bound)})
}

func (w *World) arrive(s *assault, f flight) {
	w.fight.blow = nil
	critical := f.outcome == rules.CriticalSuccess
	w.expend(s)
	w.provoke(s.target, s.by)
	switch {
	case s.way.Blast > 0:
		w.explode(s, f.bound, critical)
	case s.way.Kind == content.Burst:
		w.spray(s, f.outcome)
	default:
		w.hit(s, s.target, bit(f.outcome.Succeeded()), critical)
		if w.comeDown(s, f.bound); s.way.Kind == content.Single && !f.outcome.Succeeded() {
			w.flyOn(s, f.bound)
		}
	}
}

// comeDown leaves a thrown weapon on the ground. One that takes rounds throws those, and stays in the hand.
func (w *World) comeDown(s *assault, h iso.Hex) {
	if s.way.Kind == content.Throw && s.stack.Proto != nil && s.weapon.Capacity == 0 {
		w.letFall(s.stack, h)
	}
}

// flyOn has a shot that missed hit the first who stands beyond its target.
func (w *World) flyOn(s *assault, past iso.Hex) {
	s.aim, s.astray = rules.Torso, true
	for _, e := range w.inLine(s, past) {
		if e != s.target && !w.condition(e).Down && s.from.Distance(w.hexOf(e)) > s.from.Distance(past) {
			w.hit(s, e, 1, false)
			return
		}
	}
}

func (s *assault) rounds() int {
	if s.weapon.Capacity > 0 {
		return min(s.way.Rounds, s.stack.Rounds().Count)
	}
	return s.way.Rounds
}

func (s *assault) strike(other ecs.Entity, at iso.Hex) Strike {
	return Strike{Other: other, Hex: at, Kind: s.way.Kind, Type: s.weapon.Type, Aim: s.aim, Astray: s.astray}
}

// expend uses up what an attack takes.
func (w *World) expend(s *assault) {
	switch loaded := s.stack.Rounds(); {
	case loaded.Proto != nil:
		if loaded.Count -= s.rounds(); loaded.Count == 0 {
			loaded = content.Stack{}
		}
		w.refill(s.pocket, loaded)
	case s.way.Kind == content.Throw && s.stack.Proto != nil:
		w.remove(s.pocket, 1)
		w.holdings(s.by).tidy()
		if next := slices.IndexFunc(w.Inventory(s.by).Stacks, s.stack.Like); next >= 0 && s.by == w.player {
			w.moveItem(Pocket{Owner: s.by, Index: next}, s.pocket, 1)
		}
	default:
		return
	}
	w.restock(s.by)
}

// restock follows a change to what a fighter holds.
func (w *World) restock(e ecs.Entity) {
	w.condition(e).Lobbing = false
	if w.holdings(e).tidy(); e == w.player {
		w.reckon()
		w.tell(Rearranged, w.player)
	}
}

// stray returns where a throw that misses comes down.
func (w *World) stray(from, bound iso.Hex) iso.Hex {
	way := iso.Direction(w.roll(iso.Directions))
	for range 1 + w.roll(max(from.Distance(bound)/2, 1)) {
		if next := bound.Step(way); !w.stage.has(next, solid|shutDoor) && !w.stage.Map.Grid.Border(next) {
			bound = next
		}
	}
	return bound
}

func (w *World) letFall(stack content.Stack, h iso.Hex) {
	stack.Count = 1
	w.tell(Appeared, w.layDown(w.stage, w.stage.freeKey("thrown"), stack, h))
}

func (w *World) explode(s *assault, centre iso.Hex, critical bool) {
	w.events = append(w.events, Event{Kind: Exploded, Object: s.by, Item: s.stack.Proto, Strike: s.strike(s.target, centre)})
	s.origin = centre
	caught := w.inBlast(centre, s.way.Blast)
	if !s.astray && !slices.Contains(caught, s.target) {
		w.hit(s, s.target, 0, false)
	}
	for _, e := range caught {
		w.hit(s, e, 1, critical && e == s.target)
	}
}

func (w *World) inBlast(centre iso.Hex, radius int) []ecs.Entity {
	return slices.DeleteFunc(w.living(), func(e ecs.Entity) bool {
		o := w.Object(e)
		return centre.Distance(o.Hex) > radius+bit(o.Proto.Multihex) || !w.stage.clear(centre, o.Hex)
	})
}

// burstLines returns those who stand on the middle, left and right lines of a burst.
func (w *World) burstLines(s *assault) [3][]ecs.Entity {
	centre := w.hexOf(s.target)
	back, pivot := centre.DirectionTo(s.from), centre
	for pivot.Distance(s.from) < 3 {
		pivot = pivot.Step(back + 3)
	}
	return [...][]ecs.Entity{w.inLine(s, centre), w.inLine(s, pivot.Step(back+1)), w.inLine(s, pivot.Step(back+5))}
}

// spray sends some of a burst at the target, and the rest along three lines at whoever stands there.
func (w *World) spray(s *assault, outcome rules.Outcome) {
	if outcome == rules.CriticalFailure {
		w.hit(s, s.target, 0, false)
		return
	}
	critical, spread := outcome == rules.CriticalSuccess, rules.Spread(s.rounds())
	victims, hits := []ecs.Entity{s.target}, map[ecs.Entity]int{}
	lands := func(e ecs.Entity, bonus int) bool {
		return w.roll(100) < w.chance(s.by, s.from, s.arms, blow{target: e, mode: s.mode})+bonus
	}
	for range spread.Direct {
		hits[s.target] += bit(lands(s.target, burstBonus*bit(critical)))
	}
	counts := [...]int{spread.Center - hits[s.target], spread.Left, spread.Right}
	for i, line := range w.burstLines(s) {
		for _, e := range line {
			for ; counts[i] > 0 && lands(e, 0); counts[i]-- {
				if hits[e]++; !slices.Contains(victims, e) {
					victims = append(victims, e)
				}
			}
		}
	}
	for _, e := range victims {
		w.hit(s, e, hits[e], critical && e == s.target)
	}
}

// inLine returns those whom a round would pass, flying on through a hex to the end of its range.
func (w *World) inLine(s *assault, through iso.Hex) (people []ecs.Entity) {
	start := s.from.Center()
	end := iso.HexAt(start.Add(through.Center().Sub(start).Mul(s.way.Range + 1)))
	for h := range iso.NewLine(s.from, end).All() {
		if h != s.from && (w.stage.has(h, shotproof|shutDoor) || s.from.Distance(h) > s.way.Range) {
			break
		}
		if e := w.personOn(h); e != 0 && e != s.by && !slices.Contains(people, e) {
			people = append(people, e)
		}
	}
	return people
}

// hit lands a number of rounds or blows on a person. None is a miss.
func (w *World) hit(s *assault, e ecs.Entity, count int, critical bool) {
	if !w.Alive(e) {
		return
	}
	event := Event{Kind: Missed, Object: e, Item: s.stack.Proto, Strike: s.strike(s.by, w.hexOf(e))}
	if count == 0 {
		w.events = append(w.events, event)
		return
	}
	sheet, ammo, dice, most := w.Sheet(e), s.ammo(), host{w}, s.weapon.Damage[1]
	landed := rules.Hit{
		Type: s.weapon.Type, Penetrates: s.weapon.Piercing, Difficulty: w.difficultyOf(s.by),
		Ammunition: rules.Ammunition{Times: ammo.Damage[0], Over: ammo.Damage[1], Resistance: ammo.Resistance},
	}
	if critical {
		landed.Multiplier, event.Strike.Harm = w.temper(e).Part(s.aim).Criticals.Roll(dice, 0, sheet)
		landed.Bypass = event.Strike.Harm&rules.BypassesArmor != 0
	}
	if s.way.Kind < content.Throw {
		most += w.Sheet(s.by).Get(rules.MeleeDamage)
	}
	for range count {
		landed.Roll = rules.Between(dice, s.weapon.Damage[0], most)
		event.Count += landed.Damage(sheet)
	}
	if event.Strike.Harm&rules.Kills != 0 {
		event.Count = max(event.Count, sheet.Health())
	}
	event.Kind, event.Strike.Critical = Struck, critical
	w.events = append(w.events, event)
	// The player's side is forgiven an accident.
	if !s.astray || !w.Allied(s.by) || w.Hostile(e) {
		w.provoke(e, s.by)
	}
	if s.way.Kind < content.Throw || s.weapon.Type == rules.Explosion {
		w.shove(e, s, rules.Knockback(event.Count, s.weapon.Heavy))
	}
	if w.wound(e, event.Count, s.by); !w.Alive(e) {
		return
	}
	if w.suffer(e, event.Strike.Harm, s.aim); e == w.player && event.Count > 0 && s.weapon.Poison > 0 {
		host{w}.Poison(s.weapon.Poison)
	}
}

// shove knocks a person back, short of any obstacle or way out.
func (w *World) shove(e ecs.Entity, s *assault, hexes int) {
	o, origin := w.Object(e), s.origin
	if origin == o.Hex {
		origin = s.from
	}
	if origin == o.Hex || o.Walking || o.Proto.Multihex || o.Proto.Temper.Stays {
		return
	}
	way, to := origin.DirectionTo(o.Hex), o.Hex
	for ; hexes > 0 && w.stage.Free(to.Step(way)) && w.stage.ExitAt(to.Step(way)) == nil; hexes-- {
		to = to.Step(way)
	}
	if to == o.Hex {
		return
	}
	w.stage.occupy(o.Proto, o.Hex, false)
	w.stage.occupy(o.Proto, to, true)
	at := w.positions.Get(e)
	at.Hex, at.Facing = to, to.DirectionTo(o.Hex)
	w.tell(Changed, e)
	w.events = append(w.events, Event{Kind: Shoved, Object: e, Strike: s.strike(s.by, o.Hex)})
}

// suffer does to a survivor what a hit does beyond damage.
func (w *World) suffer(e ecs.Entity, harm rules.Harm, at rules.Location) {
	c := w.condition(e)
	c.Injuries |= rules.Injuries(bit(harm&rules.Cripples != 0)<<at | bit(harm&rules.Blinds != 0)<<rules.Eyes)
	c.LosesTurn = c.LosesTurn || harm&rules.CostsTurn != 0
	if harm&rules.KnocksOut != 0 {
		c.WakesAt, c.Points = w.clock+clockOf(w.Sheet(e).KnockoutTime()), 0
	}
	switch {
	case c.Down:
		w.twitch(e)
	case harm&(rules.KnocksDown|rules.KnocksOut) != 0:
		c.Down = true
		w.perform(e, "fall")
	default:
		w.perform(e, "hit")
	}
}

// provoke brings someone who is attacked into the fight. If the player did it, their whole team takes it ill.
func (w *World) provoke(e, by ecs.Entity) {
	if (by == w.player || w.Orders(by).Commanded) && !w.Allied(e) {
		w.anger(e)
	}
	if w.resent(e, by); w.fight != nil {
		w.join(e)
		w.alarm(e, by)
	}
}

// alarm brings in those of a victim's team who see the attack, however far off the attacker is.
func (w *World) alarm(victim, by ecs.Entity) {
	team, there := w.temper(victim).Team, w.hexOf(victim)
	for _, mate := range w.stage.people {
		if team == "" || w.temper(mate).Team != team || w.Allied(mate) || !w.conscious(mate) || !w.opposed(mate, by) {
			continue
		}
		if here := w.hexOf(mate); here.Distance(there) <= 2*w.perception(mate) && w.stage.clear(here, there) {
			w.resent(mate, by)
			w.join(mate)
		}
	}
}

// anger turns a person, and their team all over the map, against the player.
func (w *World) anger(e ecs.Entity) {
	team := w.Object(e).Proto.Temper.Team
	if w.condition(e).Angry = true; team == "" || team == content.PlayerID {
		return
	}
	for _, stage := range w.stage.site.stages {
		for _, mate := range stage.people {
			if w.Alive(mate) && w.Object(mate).Proto.Temper.Team == team {
				w.condition(mate).Angry = true
			}
		}
	}
}

func (h host) Attack(id string) error {
	o, err := h.person(id)
	if err == nil && h.Alive(o.Entity) {
		h.anger(o.Entity)
		h.condition(o.Entity).Stung = true
	}
	return err
}
