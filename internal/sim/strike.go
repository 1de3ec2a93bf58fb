package sim

import (
	"fmt"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/iso"
)

const (
	blastRadius = 2
	// burstBonus is what a critical burst adds to the chance of its direct rounds.
	burstBonus = 20
)

// assault is an attack at the moment that it lands.
type assault struct {
	blow
	arms
	by   ecs.Entity
	from iso.Hex
	way  content.Attack
}

// beginBlow checks the attack again, as the world may have moved since it was ordered.
func (w *World) beginBlow(by ecs.Entity) {
	b, at := w.fight.blow, w.positions.Get(by)
	p := w.prospect(by, at.Hex, *b)
	if p.Refusal != 0 {
		if w.fight.blow = nil; by == w.player {
			w.refuse(p.Refusal)
		}
		return
	}
	w.condition(by).Points -= p.Cost
	b.begun, at.Facing = true, at.Hex.DirectionTo(w.hexOf(b.target))
	w.perform(by, "attack")
}

func (w *World) land(by ecs.Entity) {
	s := assault{blow: *w.fight.blow, arms: w.armsOf(by), by: by, from: w.hexOf(by)}
	if w.fight.blow = nil; s.empty() || !w.Alive(by) || !w.Alive(s.target) {
		return
	}
	s.way = s.attack(s.mode)
	s.aim = aimOf(s.way, s.aim)
	outcome := rules.Roll(host{w}, w.chance(by, s.from, s.arms, s.blow), w.Sheet(by).Get(rules.CriticalChance)+s.aim.Penalty())
	rounds, bound := w.expend(&s), w.hexOf(s.target)
	if s.way.Kind == content.Throw && !outcome.Succeeded() {
		bound = w.stray(s.from, bound)
	}
	w.events = append(w.events, Event{Kind: Attacked, Object: by, Item: s.stack.Proto, Count: rounds, Strike: s.strike(s.target, bound)})
	w.provoke(s.target, by)
	switch {
	case s.explodes(s.way):
		w.explode(&s, bound)
	case s.way.Kind == content.Burst:
		w.spray(&s, rounds, outcome)
	default:
		w.hit(&s, s.target, bit(outcome.Succeeded()), outcome == rules.CriticalSuccess)
		if s.way.Kind == content.Throw && s.stack.Proto != nil {
			w.letFall(s.stack, bound)
		}
	}
}

func (s *assault) strike(other ecs.Entity, at iso.Hex) Strike {
	return Strike{Other: other, Hex: at, Kind: s.way.Kind, Type: s.weapon.Type, Aim: s.aim}
}

// expend uses up what an attack takes, and returns how many rounds it has.
func (w *World) expend(s *assault) int {
	rounds, loaded := s.way.Rounds, s.stack.Rounds()
	switch {
	case loaded.Proto != nil:
		rounds = min(rounds, loaded.Count)
		if loaded.Count -= rounds; loaded.Count == 0 {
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
		return rounds
	}
	if w.holdings(s.by).tidy(); s.by == w.player {
		w.reckon()
		w.tell(Rearranged, w.player)
	}
	return rounds
}

// stray returns where a throw that misses comes down.
func (w *World) stray(from, bound iso.Hex) iso.Hex {
	way := iso.Direction(w.roll(iso.Directions))
	for range 1 + w.roll(max(from.Distance(bound)/2, 1)) {
		if next := bound.Step(way); !w.stage.has(next, solid|shutDoor) {
			bound = next
		}
	}
	return bound
}

func (w *World) letFall(stack content.Stack, h iso.Hex) {
	var key string
	for n := 1; key == "" || w.stage.keyed[key] != 0; n++ {
		key = fmt.Sprintf("thrown #%d", n)
	}
	stack.Count = 1
	w.tell(Appeared, w.layDown(w.stage, key, stack, h))
}

func (w *World) explode(s *assault, centre iso.Hex) {
	w.events = append(w.events, Event{Kind: Exploded, Object: s.by, Item: s.stack.Proto, Strike: s.strike(s.target, centre)})
	for _, e := range append(slices.Clone(w.stage.people), w.player) {
		o := w.Object(e)
		if w.Alive(e) && centre.Distance(o.Hex) <= blastRadius+bit(o.Proto.Multihex) && w.stage.clear(centre, o.Hex) {
			w.hit(s, e, 1, false)
		} else if e == s.target {
			w.hit(s, e, 0, false)
		}
	}
}

// spray sends some of a burst at the target, and the rest along three lines at whoever stands there.
func (w *World) spray(s *assault, rounds int, outcome rules.Outcome) {
	if outcome == rules.CriticalFailure {
		w.hit(s, s.target, 0, false)
		return
	}
	critical, spread := outcome == rules.CriticalSuccess, rules.Spread(rounds)
	victims, hits := []ecs.Entity{s.target}, map[ecs.Entity]int{}
	lands := func(e ecs.Entity, bonus int) bool {
		return w.roll(100) < w.chance(s.by, s.from, s.arms, blow{target: e, mode: s.mode})+bonus
	}
	for range spread.Direct {
		hits[s.target] += bit(lands(s.target, burstBonus*bit(critical)))
	}
	centre := w.hexOf(s.target)
	back, pivot := centre.DirectionTo(s.from), centre
	for pivot.Distance(s.from) < 3 {
		pivot = pivot.Step(back + 3)
	}
	counts := [...]int{spread.Center - hits[s.target], spread.Left, spread.Right}
	for i, through := range [...]iso.Hex{centre, pivot.Step(back + 1), pivot.Step(back + 5)} {
		for _, e := range w.inLine(s, through) {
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
	event := Event{Kind: Missed, Object: e, Item: s.stack.Proto, Strike: s.strike(s.by, w.hexOf(e))}
	if count == 0 {
		w.events = append(w.events, event)
		return
	}
	sheet, ammo, dice, most := w.Sheet(e), s.ammo(), host{w}, s.weapon.Damage[1]
	landed := rules.Hit{Type: s.weapon.Type, Ammunition: rules.Ammunition{Times: ammo.Damage[0], Over: ammo.Damage[1], Resistance: ammo.Resistance}}
	if critical {
		landed.Multiplier, event.Strike.Harm = rules.CriticalHit(dice, s.aim, 0, sheet)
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
	w.provoke(e, s.by)
	if w.wound(e, event.Count, s.by); w.Alive(e) {
		w.suffer(e, event.Strike.Harm, s.aim)
	}
}

// suffer does to a survivor what a hit does beyond damage.
func (w *World) suffer(e ecs.Entity, harm rules.Harm, at rules.Location) {
	c := w.condition(e)
	c.Injuries |= uint8(bit(harm&rules.Cripples != 0)<<at | bit(harm&rules.Blinds != 0)<<rules.Eyes)
	c.LosesTurn = c.LosesTurn || harm&rules.CostsTurn != 0
	if harm&rules.KnocksOut != 0 {
		c.WakesAt = w.clock + clockOf(w.Sheet(e).KnockoutTime())
	}
	switch {
	case c.Down:
	case harm&(rules.KnocksDown|rules.KnocksOut) != 0:
		c.Down = true
		w.perform(e, "fall")
	default:
		w.perform(e, "hit")
	}
}

// provoke brings someone who is attacked into the fight. If the player did it, their whole team takes it ill.
func (w *World) provoke(e, by ecs.Entity) {
	if by == w.player && !w.Allied(e) {
		w.anger(e)
	}
	if w.Hostile(e) {
		w.condition(e).Stung = true
	}
	if w.fight != nil {
		w.join(e)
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
	e, found := h.Find(id)
	if !found || e == h.player || h.Sheet(e) == nil {
		return fmt.Errorf("no person of this map has the id %q", id)
	}
	if h.Alive(e) {
		h.anger(e)
		h.condition(e).Stung = true
	}
	return nil
}
