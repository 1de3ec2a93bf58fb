package sim

import (
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/iso"
)

const (
	// watchTicks is how often people look round in peacetime.
	watchTicks = TicksPerSecond / 4
	maxDeeds   = 16
	// fairChance is the least for which a gunman stays where he is, and sureChance the least for which he aims.
	fairChance, sureChance = 30, 90
	// safeDistance is how far the frightened run.
	safeDistance = 20
	// followRange is how far off a companion joins a fight.
	followRange = 40
)

// watch lets the fallen get up, and enemies begin a fight.
func (w *World) watch() {
	if w.ticks%watchTicks != 0 || !w.Alive(w.player) {
		return
	}
	w.comeTo(w.player)
	lookout := w.lookOut()
	for _, e := range w.stage.people {
		if w.comeTo(e); lookout.eager(e) {
			w.beginFight(e, lookout.quarry(e))
			return
		}
	}
}

func (w *World) comeTo(e ecs.Entity) {
	if w.Condition(e).Down && w.conscious(e) && !w.moving(e) {
		w.getUp(e)
	}
}

func (w *World) afraid(e ecs.Entity) bool {
	sheet := w.Sheet(e)
	return 100*sheet.Health() < w.Object(e).Proto.Temper.Flees*sheet.Get(rules.HitPoints)
}

func (w *World) fleeing(e ecs.Entity) bool {
	return w.Hostile(e) && w.afraid(e) && w.hexOf(e).Distance(w.hexOf(w.player)) < safeDistance
}

// foeOf returns the likeliest foe whom a fighter can get at, failing that the likeliest, or zero.
func (w *World) foeOf(e ecs.Entity) ecs.Entity {
	foes := w.foesOf(e)
	if len(foes) == 0 {
		return 0
	}
	return foes[max(slices.IndexFunc(foes, func(foe ecs.Entity) bool {
		if why := w.prospect(e, w.hexOf(e), blow{target: foe}).Refusal; why != OutOfRange && why != NoLineOfFire {
			return true
		}
		_, found := w.chase(e, foe)
		return found
	}), 0)]
}

// march sets someone on a path, and reports whether it has a step.
func (w *World) march(e ecs.Entity, path []iso.Hex, run bool) bool {
	if len(path) > 0 {
		w.walks.Attach(e, walk{errand: errand{goal: path[len(path)-1], run: run && w.condition(e).lame() == 0}, path: slices.Clone(path)})
	}
	return len(path) > 0
}

// steps returns how many hexes a fighter can go and still have some action points left.
func (w *World) steps(e ecs.Entity, kept int) int {
	c := w.condition(e)
	return max(c.Points-kept, 0) / rules.MoveCost(c.lame())
}

// think begins the next deed of a computer's turn, and reports whether there is one.
func (w *World) think(e ecs.Entity) bool {
	c := w.condition(e)
	c.Lobbing = false
	foe := w.foeOf(e)
	switch {
	case foe == 0:
		return false
	case w.patchUp(e), w.afraid(e) && w.flee(e, foe):
		return true
	case w.afraid(e) && w.gap(e, w.hexOf(e), foe) > 1:
		return false
	case !c.Taunted && !w.afraid(e):
		c.Taunted = true
		w.shout(e, w.temper(e).Taunts)
	}
	if w.lob(e, foe) {
		return true
	}
	a, here := w.armsOf(e), w.hexOf(e)
	if w.brandish(e, a) {
		return true
	}
	if a.empty() {
		return w.reloadFor(e, a)
	}
	b := w.choose(e, foe, a)
	p := w.prospect(e, here, b)
	switch {
	case w.fight.deeds == 1 && a.attack(b.mode).Kind >= content.Throw && w.standOff(e, b):
	case !promising(p, w.gap(e, here, foe)) && w.approach(e, b):
	case p.Refusal != 0:
		return false
	default:
		w.fight.blow = &b
	}
	return true
}

// spares reports whether all of some people are a fighter's foes.
func (w *World) spares(e ecs.Entity, victims []ecs.Entity) bool {
	return !slices.ContainsFunc(victims, func(other ecs.Entity) bool { return !w.opposed(e, other) })
}

// lob uses an explosive, if there is one and nobody else is near where it should land.
func (w *World) lob(e, foe ecs.Entity) bool {
	c, b := w.condition(e), blow{target: foe}
	c.Lobbing = true
	a, p := w.armsOf(e), w.prospect(e, w.hexOf(e), b)
	if c.Lobbing = a.explosive() && p.Refusal == 0 && p.Chance >= fairChance && w.spares(e, w.inBlast(w.hexOf(foe), a.attack(0).Blast+1)); c.Lobbing {
		if !w.brandish(e, a) {
			w.fight.blow = &b
		}
	}
	return c.Lobbing
}

// promising reports whether an attack is worth making from where one stands, now or in the next turn.
func promising(p Prospect, gap int) bool {
	return (p.Refusal == 0 || p.Refusal == TooFewPoints) && (p.Chance >= fairChance || gap <= 1)
}

// choose prefers a burst that endangers only foes. The clever now and then aim a sure attack.
func (w *World) choose(e, foe ecs.Entity, a arms) blow {
	here, plain := w.hexOf(e), blow{target: foe}
	if burst := (blow{target: foe, mode: 1}); a.attack(1).Kind == content.Burst {
		p, lines := w.prospect(e, here, burst), w.burstLines(w.assault(e, burst))
		if p.Refusal == 0 && p.Chance >= fairChance && w.spares(e, slices.Concat(lines[:]...)) {
			return burst
		}
	}
	parts, wit := w.parts(foe, rules.LeftLeg, rules.Eyes), rules.AverageStat-2*int(w.difficultyOf(e))
	if len(parts) > 0 && w.Sheet(e).Get(rules.Intelligence) >= wit && w.prospect(e, here, plain).Chance >= sureChance && w.roll(3) == 0 {
		aimed := blow{target: foe, aim: parts[w.roll(len(parts))]}
		if p := w.prospect(e, here, aimed); p.Refusal == 0 && p.Chance >= fairChance {
			return aimed
		}
	}
	return plain
}

func (w *World) reloadFor(e ecs.Entity, a arms) bool {
	c := w.condition(e)
	pocket, found := w.spareRounds(e, a.stack)
	if !found || c.Points < rules.ReloadCost {
		return false
	}
	c.Points -= rules.ReloadCost
	w.topUp(e, a, pocket)
	return true
}

// patchUp has someone below half their hit points take a drug that heals at once.
func (w *World) patchUp(e ecs.Entity) bool {
	sheet, c := w.Sheet(e), w.condition(e)
	if sheet.Wounds <= sheet.Health() || c.Points < rules.UseItemCost {
		return false
	}
	for i, stack := range w.Inventory(e).Stacks {
		if stack.Proto.Drug == nil {
			continue
		}
		for _, effect := range stack.Proto.Drug.Effects {
			if effect.After == 0 && effect.Heal[1] > 0 {
				c.Points -= rules.UseItemCost
				w.remove(Pocket{Owner: e, Index: i}, 1)
				w.holdings(e).tidy()
				w.tellOf(Dosed, e, stack.Proto, sheet.Heal(rules.Between(host{w}, effect.Heal[0], effect.Heal[1])))
				return true
			}
		}
	}
	return false
}
