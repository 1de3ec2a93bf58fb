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
	// A companion keeps within heel hexes of the player, and loses them beyond followRange.
	heel, followRange = 3, 40
)

// watch lets the fallen get up, companions follow, and enemies begin a fight.
func (w *World) watch() {
	if w.ticks%watchTicks != 0 || !w.Alive(w.player) {
		return
	}
	w.comeTo(w.player)
	for _, e := range w.stage.people {
		switch w.comeTo(e); {
		case w.eager(e):
			w.beginFight(e, w.player)
			return
		case w.Allied(e) && !w.moving(e) && !w.condition(e).Down:
			w.follow(e)
		}
	}
}

func (w *World) comeTo(e ecs.Entity) {
	if w.Condition(e).Down && w.conscious(e) && !w.moving(e) {
		w.getUp(e)
	}
}

func (w *World) follow(e ecs.Entity) {
	if gap := w.gap(e, w.hexOf(e), w.player); gap > heel && gap <= followRange {
		path, _ := w.wayTo(e, w.player, heel-1)
		w.march(e, path, gap > 2*heel)
	}
}

func (w *World) afraid(e ecs.Entity) bool {
	sheet := w.Sheet(e)
	return 100*sheet.Health() < w.Object(e).Proto.Temper.Flees*sheet.Get(rules.HitPoints)
}

func (w *World) fleeing(e ecs.Entity) bool {
	return w.Hostile(e) && w.afraid(e) && w.hexOf(e).Distance(w.hexOf(w.player)) < safeDistance
}

// eager reports whether an enemy wants to fight: they were just attacked, or know of a foe whom they can get at.
func (w *World) eager(e ecs.Entity) bool {
	if !w.Hostile(e) || !w.conscious(e) || w.afraid(e) {
		return false
	}
	if w.condition(e).Stung {
		return true
	}
	o := w.Object(e)
	sight, foe := w.sight(&o), w.player
	if w.fight != nil {
		foe = w.foeOf(e)
	}
	if foe == 0 || w.gap(e, o.Hex, foe) > sight {
		return false
	}
	seen := w.stage.clear(o.Hex, w.hexOf(foe))
	if !seen && w.fight == nil {
		return false
	}
	if seen && w.gap(e, o.Hex, foe) <= w.armsOf(e).attack(0).Range {
		return true
	}
	path, found := w.wayTo(e, foe, 1)
	return found && len(path) <= sight*(1+bit(seen))
}

// sight returns how far off a person notices the player.
func (w *World) sight(o *Object) int {
	perception := w.perception(o.Entity)
	if w.fight != nil {
		return perception * (3 + 2*bit(slices.Contains(w.fight.order, o.Entity)))
	}
	turn := (o.Hex.DirectionTo(w.hexOf(w.player)) + iso.Directions + 1 - o.Facing) % iso.Directions
	return perception * (1 + bit(turn <= 2)) / (1 + 3*bit(w.Unseen()))
}

// foeOf returns the nearest fighter of the other side, the conscious first, or zero.
func (w *World) foeOf(e ecs.Entity) (foe ecs.Entity) {
	least := 0
	for _, other := range w.fight.order {
		if w.Hostile(e) && w.Allied(other) || w.Allied(e) && w.Hostile(other) {
			if far := w.gap(e, w.hexOf(e), other) + safeDistance*bit(!w.conscious(other)); foe == 0 || far < least {
				foe, least = other, far
			}
		}
	}
	return foe
}

// wayTo returns a path that ends within a gap of another person. It is valid until the next search.
func (w *World) wayTo(e, other ecs.Entity, gap int) (path []iso.Hex, found bool) {
	o, goal := w.Object(e), w.Object(other)
	within := gap + bit(o.Proto.Multihex) + bit(goal.Proto.Multihex)
	w.route, found = w.stage.site.finder.Find(w.route[:0], o.Hex, goal.Hex, within, func(h iso.Hex) bool { return w.stage.fits(o.Proto, o.Hex, h) })
	return w.route, found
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
	foe := w.foeOf(e)
	switch {
	case foe == 0:
		return false
	case w.patchUp(e):
		return true
	case w.afraid(e):
		fled := w.retreat(e, foe, w.steps(e, 0))
		if fled {
			w.tell(Fled, e)
		}
		return fled
	}
	a, here := w.armsOf(e), w.hexOf(e)
	w.brandish(e, a)
	if a.empty() {
		return w.reloadFor(e, a)
	}
	b, gap := w.choose(e, foe, a), w.gap(e, here, foe)
	p := w.prospect(e, here, b)
	room := min(w.Object(e).Proto.Temper.Distance, a.attack(b.mode).Range) - gap
	switch {
	case w.fight.deeds == 1 && a.attack(b.mode).Kind >= content.Throw && w.retreat(e, foe, min(room, w.steps(e, p.Cost))):
	case !promising(p, gap) && w.approach(e, b):
	case p.Refusal != 0:
		return false
	default:
		w.fight.blow = &b
	}
	return true
}

// promising reports whether an attack is worth making from where one stands, now or in the next turn.
func promising(p Prospect, gap int) bool {
	return (p.Refusal == 0 || p.Refusal == TooFewPoints) && (p.Chance >= fairChance || gap <= 1)
}

// choose prefers a burst with nobody between, and now and then aims a sure attack.
func (w *World) choose(e, foe ecs.Entity, a arms) blow {
	here, plain := w.hexOf(e), blow{target: foe}
	fancy := blow{target: foe, mode: 1}
	if a.attack(1).Kind == content.Burst && w.cover(e, here, foe) == 0 && w.prospect(e, here, fancy).Refusal == 0 {
		return fancy
	}
	if w.Sheet(e).Get(rules.Intelligence) >= rules.AverageStat && w.prospect(e, here, plain).Chance >= sureChance && w.roll(3) == 0 {
		fancy = blow{target: foe, aim: rules.LeftLeg + rules.Location(w.roll(int(rules.Eyes)))}
		if p := w.prospect(e, here, fancy); p.Refusal == 0 && p.Chance >= fairChance {
			return fancy
		}
	}
	return plain
}

func (w *World) approach(e ecs.Entity, b blow) bool {
	path, found := w.wayTo(e, b.target, 1)
	if !found {
		path, _ = w.wayTo(e, b.target, max(w.armsOf(e).attack(b.mode).Range, heel))
	}
	path = path[:min(len(path), w.steps(e, 0))]
	if i := slices.IndexFunc(path, func(h iso.Hex) bool { return promising(w.prospect(e, h, b), w.gap(e, h, b.target)) }); i >= 0 {
		path = path[:i+1]
	}
	return w.march(e, path, len(path) > 2)
}

// retreat goes straight away from a foe, or one direction to either side.
func (w *World) retreat(e, foe ecs.Entity, steps int) bool {
	o, threat := w.Object(e), w.hexOf(foe)
	var path []iso.Hex
	for h := o.Hex; len(path) < steps; {
		away := threat.DirectionTo(h)
		ways := []iso.Hex{h.Step(away), h.Step(away + 1), h.Step(away + 5)}
		i := slices.IndexFunc(ways, func(next iso.Hex) bool { return w.stage.fits(o.Proto, o.Hex, next) })
		if i < 0 {
			break
		}
		h, path = ways[i], append(path, ways[i])
	}
	return w.march(e, path, true)
}

func (w *World) brandish(e ecs.Entity, a arms) {
	var grip string
	if a.stack.Proto != nil {
		grip = a.stack.Proto.Grip
	}
	if identity := ecs.Get[Identity](w.entities, e); identity.Proto.Drawn() != grip {
		identity.Proto = identity.Proto.Holding(grip)
		w.settle(e)
	}
}

func (w *World) reloadFor(e ecs.Entity, a arms) bool {
	c := w.condition(e)
	pocket, found := w.spareRounds(e, a.stack)
	if !found || c.Points < rules.ReloadCost {
		return false
	}
	c.Points -= rules.ReloadCost
	w.refill(a.pocket, w.remove(pocket, a.weapon.Capacity))
	w.holdings(e).tidy()
	w.tellOf(Reloaded, e, a.stack.Proto, 1)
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
