package sim

import (
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
)

// mishap rolls what comes of a critical failure.
func (w *World) mishap(s *assault) rules.Mishap {
	if s.by == w.player && w.clock < clockOf(rules.BeginnersLuck) || w.temper(s.by).Stays {
		return rules.NoMishap
	}
	row := rules.MeleeMishaps()
	switch {
	case s.stack.Proto == nil || s.way.Kind == content.Punch:
		row = rules.UnarmedMishaps()
	case s.way.Blast > 0:
		row = rules.ExplosiveMishaps()
	case s.weapon.Capacity > 0:
		row = rules.GunMishaps()
	}
	mishap := row[w.Sheet(s.by).Fumble(host{w})]
	if mishap == rules.HitAnother && w.bystander(s) == 0 {
		return rules.NoMishap
	}
	return mishap
}

// bystander returns the nearest person but its target whom an attack could reach, or zero.
func (w *World) bystander(s *assault) (nearest ecs.Entity) {
	least := s.way.Range + 1
	for _, e := range w.living() {
		if gap := w.gap(s.by, s.from, e); e != s.by && e != s.target && gap < least && w.stage.clear(s.from, w.hexOf(e)) {
			nearest, least = e, gap
		}
	}
	return nearest
}

// fumble does a mishap in place of the attack.
func (w *World) fumble(s *assault, mishap rules.Mishap) {
	c := w.condition(s.by)
	s.aim, s.astray = rules.Torso, true
	event := Event{Kind: Fumbled, Object: s.by, Item: s.stack.Proto, Strike: s.strike(s.target, s.from)}
	if event.Strike.Mishap = mishap; mishap == rules.Sprained {
		event.Strike.Aim = w.limb(s.by)
	}
	w.events = append(w.events, event)
	switch mishap {
	case rules.LostTurn:
		c.Points = 0
	case rules.Fell:
		if w.wound(s.by, rules.Between(host{w}, 1, 5), 0); w.Alive(s.by) {
			w.suffer(s.by, rules.KnocksDown, rules.Torso)
		}
	case rules.Sprained:
		w.suffer(s.by, rules.Cripples*rules.Harm(bit(event.Strike.Aim != rules.Torso)), event.Strike.Aim)
	case rules.LostAmmunition:
		w.refill(s.pocket, content.Stack{})
	case rules.DroppedWeapon:
		w.letFall(w.remove(s.pocket, 1), w.stray(s.from, s.from))
	case rules.BrokeWeapon:
		w.remove(s.pocket, 1)
	case rules.Dud:
		w.expend(s)
	case rules.WentOff:
		w.expend(s)
		w.explode(s, s.from, false)
	case rules.HitSelf:
		w.hit(s, s.by, 1, false)
	case rules.HitAnother:
		victim := w.bystander(s)
		w.announce(s, victim, w.hexOf(victim))
		w.expend(s)
		w.hit(s, victim, 1, false)
		w.comeDown(s, w.hexOf(victim))
	}
	w.restock(s.by)
}

// limb picks one of a person's, or the torso if they have none.
func (w *World) limb(e ecs.Entity) rules.Location {
	limbs := w.parts(e, rules.LeftLeg, rules.RightArm)
	if len(limbs) == 0 {
		return rules.Torso
	}
	return limbs[w.roll(len(limbs))]
}

// parts returns those of a run of locations that a person has.
func (w *World) parts(e ecs.Entity, first, last rules.Location) (parts []rules.Location) {
	for at := first; at <= last; at++ {
		if w.temper(e).Part(at).Name != "" {
			parts = append(parts, at)
		}
	}
	return parts
}
