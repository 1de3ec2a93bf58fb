package sim

import (
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/rules"
)

// spend takes action points from the [World.Actor], if there is a fight, and reports whether they had enough.
func (w *World) spend(points int) bool {
	if w.fight == nil || w.fight.rummaging {
		return true
	}
	c := w.condition(w.Actor())
	if c.Points < points {
		w.refuse(TooFewPoints)
		return false
	}
	c.Points -= points
	return true
}

// payStep takes the action points for one hex, and reports whether the walker had enough.
func (w *World) payStep(e ecs.Entity) bool {
	if w.fight == nil {
		return true
	}
	c := w.condition(e)
	cost := rules.MoveCost(c.lame())
	if e != w.Turn() || c.Points < cost {
		return false
	}
	c.Points -= cost
	return true
}

// handleFight carries out a command of combat or refuses one that a fight forbids, and reports whether it did either.
func (w *World) handleFight(c Command) bool {
	f, player := w.fight, w.condition(w.player)
	switch {
	case player.Dead:
		return true
	case c.Verb == Look, c.Verb == RaiseSkill, c.Verb == TakePerk, c.Verb == Answer:
		return false
	case w.Actor() != w.player:
		w.obeyAs(w.Actor(), c)
		return true
	case w.Turn() == w.player && f.blow != nil:
		// The attack in hand cannot be taken back.
		if c.Verb == OpenInventory {
			w.refuse(NotYourTurn)
		}
		return true
	case c.Verb == Move, c.Verb == TakeAll, c.Verb == Drop, c.Verb == Unload, c.Verb == SwapHands:
		// Opening the pack or the container paid for these.
		return false
	case player.Down || f != nil && (w.Turn() != w.player || f.ending):
		w.refuse(NotYourTurn)
		return true
	}
	return w.fightVerb(c)
}

func (w *World) fightVerb(c Command) bool {
	switch c.Verb {
	case Attack:
		w.orderAttack(c)
	case StartFight:
		w.beginFight(w.player, 0)
	case EndTurn:
		if w.fight != nil {
			w.halt(w.Actor())
			w.fight.ending = true
		}
	case EndFight:
		if w.threatened() {
			w.refuse(EnemiesNear)
		} else {
			w.endFight()
		}
	case Reload:
		w.reloadPlayer()
	case OpenInventory:
		if w.spend(rules.InventoryCost) && w.fight != nil {
			w.fight.rummaging = true
		}
	default:
		return !w.permits(c)
	}
	return true
}

// permits charges for a command of peacetime, or refuses it.
func (w *World) permits(c Command) bool {
	target := w.Object(c.Target)
	talks := c.Verb == Use && target.Proto != nil && target.Proto.Dialogue != nil
	switch {
	case talks && w.Condition(c.Target).Dead:
		return false
	case talks && (w.fight != nil || w.Hostile(c.Target)), c.Verb == Rest && !w.canRest():
		w.refuse(EnemiesNear)
		return false
	case c.Verb == Consume, c.Verb == UseItem && c.Target == w.player:
		return (w.fight == nil || !w.spurns(w.Stack(c.Item).Proto)) && w.spend(rules.UseItemCost)
	case c.Verb == Load:
		return w.spend(rules.ReloadCost)
	}
	return true
}

// canRest reports whether no fight is on and no enemy is near.
func (w *World) canRest() bool {
	const near = 20
	return w.fight == nil && !slices.ContainsFunc(w.stage.people, func(e ecs.Entity) bool {
		return w.Hostile(e) && w.hexOf(e).Distance(w.hexOf(w.player)) <= near
	})
}

func (w *World) reloadPlayer() {
	a := w.armsOf(w.player)
	if a.weapon.Capacity == a.stack.Rounds().Count {
		return
	}
	if rounds, found := w.RoundsFor(a.stack); !found {
		w.refuse(NoAmmunition)
	} else if w.spend(rules.ReloadCost) {
		w.handleItems(Command{Verb: Load, Item: rounds, To: a.pocket})
	}
}

func (w *World) orderAttack(c Command) {
	if why := w.Prospect(c.Target, c.Mode, c.Aim).Refusal; why != 0 {
		w.refuse(why)
		return
	}
	w.halt(w.Actor())
	w.beginFight(w.player, c.Target)
	w.fight.blow = &blow{target: c.Target, mode: c.Mode, aim: c.Aim}
}

// beginFight does nothing if one is on. target may be zero.
func (w *World) beginFight(attacker, target ecs.Entity) {
	if w.fight != nil {
		return
	}
	w.fight = &fight{}
	for _, e := range w.stage.people {
		w.halt(e)
	}
	w.halt(w.player)
	w.join(attacker)
	w.join(target)
	w.join(w.player)
	w.muster()
	w.tell(FightBegan, attacker)
	w.beginTurn()
}

func (w *World) join(e ecs.Entity) {
	if w.Alive(e) && !slices.Contains(w.fight.order, e) {
		w.condition(e).Points = w.Sheet(e).Get(rules.ActionPoints)
		w.fight.order = append(w.fight.order, e)
	}
}

func (w *World) muster() {
	lookout := w.lookOut()
	for _, e := range w.stage.people {
		if lookout.eager(e) || w.fleeing(e) || w.Allied(e) && w.hexOf(e).Distance(w.hexOf(w.player)) <= followRange {
			w.join(e)
		}
	}
}

// threatened reports whether any enemy wants to fight.
func (w *World) threatened() bool { return slices.ContainsFunc(w.stage.people, w.lookOut().eager) }

func (w *World) endFight() {
	f := w.fight
	if f == nil {
		return
	}
	for _, e := range f.order {
		if c := w.condition(e); c != nil {
			c.Points, c.LosesTurn, c.Stung = 0, false, false
		}
	}
	w.fight = nil
	w.clearDoors(f.order)
	w.tell(FightEnded, w.player)
	if f.experience > 0 && w.Alive(w.player) {
		w.reward(f.experience)
	}
}

// wage is combat's part in a tick. Nothing new begins until all motion has ended.
func (w *World) wage() {
	f := w.fight
	if f == nil {
		w.watch()
		return
	}
	f.rummaging = false
	actor := w.Turn()
	switch {
	case f.blow != nil && f.blow.begun:
		if o := w.Object(actor); !w.gestures.Has(actor) || o.Frame >= o.Art.ActionFrame {
			w.land(actor)
		}
	case w.moving(w.player) || slices.ContainsFunc(w.stage.people, w.moving):
	case !w.Alive(w.player) || w.won():
		w.endFight()
	case f.blow != nil:
		w.beginBlow(actor)
	case f.ending || !w.Alive(actor) || w.condition(actor).Down || w.condition(actor).Points == 0:
		w.nextTurn()
	case actor != w.Actor():
		f.deeds++
		f.ending = f.deeds > maxDeeds || !w.think(actor)
	}
}

func (w *World) moving(e ecs.Entity) bool { return w.walks.Has(e) || w.gestures.Has(e) }

// won reports whether someone has fallen and no enemy is left to fight on.
func (w *World) won() bool {
	return slices.ContainsFunc(w.fight.order, func(e ecs.Entity) bool { return !w.Alive(e) }) &&
		!slices.ContainsFunc(w.fight.order, w.Hostile) && !w.threatened()
}

func (w *World) nextTurn() {
	f := w.fight
	if f.turn+1 < len(f.order) {
		f.turn++
		w.beginTurn()
		return
	}
	w.passTime(clockOf(rules.CombatRound))
	if w.fight == nil || !w.threatened() {
		w.endFight()
		return
	}
	lookout := w.lookOut()
	f.turn, f.order = 0, slices.DeleteFunc(f.order, func(e ecs.Entity) bool {
		stays := e == w.player || w.Allied(e) || lookout.eager(e) || w.fleeing(e)
		if c := w.condition(e); c != nil {
			c.Points, c.Stung = bit(stays)*w.Sheet(e).Get(rules.ActionPoints), false
		}
		return !stays
	})
	w.muster()
	slices.SortStableFunc(f.order, func(a, b ecs.Entity) int { return rules.CompareTurns(w.Sheet(a), w.Sheet(b)) })
	w.beginTurn()
}

func (w *World) beginTurn() {
	f, e := w.fight, w.Turn()
	f.deeds, f.ending = 0, !w.conscious(e) || w.condition(e).LosesTurn
	if !w.Alive(e) {
		return
	}
	c := w.condition(e)
	if c.LosesTurn = false; f.ending {
		c.Points = 0
		return
	}
	w.tell(TurnBegan, e)
	if c.Down {
		c.Points = max(c.Points-rules.StandUpCost, 0)
		w.getUp(e)
	}
}

func (w *World) conscious(e ecs.Entity) bool { return w.Alive(e) && w.condition(e).WakesAt <= w.clock }

func (w *World) getUp(e ecs.Entity) {
	c := w.condition(e)
	if c.Down, c.WakesAt = false, 0; !w.perform(e, "get_up") {
		w.settle(e)
	}
}
