package sim

import (
	"cmp"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/iso"
)

// arms is what a person fights with. The stack is empty for a natural weapon.
type arms struct {
	weapon *content.Weapon
	stack  content.Stack
	pocket Pocket
}

func newFists() *content.Weapon {
	punch := content.Attack{Kind: content.Punch, Cost: rules.PunchCost, Range: 1, Rounds: 1}
	return &content.Weapon{Skill: rules.Unarmed, Damage: [2]int{1, 2}, Attacks: []content.Attack{punch}}
}

// armsOf returns what is in the player's active hand, or the best that anyone else can use.
func (w *World) armsOf(e ecs.Entity) arms {
	held, best := w.Inventory(e), arms{weapon: cmp.Or(w.Object(e).Proto.Temper.Natural, w.fists)}
	if e == w.player {
		if stack := held.At(held.Hand(), 0); stack.Proto != nil && stack.Proto.Weapon != nil {
			return arms{stack.Proto.Weapon, stack, Pocket{Owner: e, Slot: held.Hand()}}
		}
		return best
	}
	if preferred, found := w.preferredArms(e); found {
		return preferred
	}
	for i, stack := range held.Stacks {
		a := arms{stack.Proto.Weapon, stack, Pocket{Owner: e, Index: i}}
		if a.weapon == nil || a.explosive() && !w.condition(e).Lobbing || w.tooHurtFor(e, a) {
			continue
		}
		if cmp.Or(bit(a.explosive())-bit(best.explosive()), a.weapon.Damage[1]-best.weapon.Damage[1]) <= 0 {
			continue
		}
		if _, spare := w.spareRounds(e, stack); spare || !a.empty() {
			best = a
		}
	}
	return best
}

func (a arms) empty() bool { return a.weapon.Capacity > 0 && a.stack.Rounds().Count == 0 }

func (a arms) attack(mode int) content.Attack {
	return a.weapon.Attacks[min(max(mode, 0), len(a.weapon.Attacks)-1)]
}

func (a arms) ammo() content.Ammo {
	if round := a.stack.Rounds().Proto; round != nil {
		return *round.Ammo
	}
	return content.Ammo{}
}

func (a arms) explosive() bool { return a.stack.Proto != nil && a.attack(0).Blast > 0 }

func (w *World) spareRounds(e ecs.Entity, gun content.Stack) (Pocket, bool) {
	for pocket, rounds := range w.Inventory(e).All() {
		if TopsUp(gun, rounds.Proto) {
			pocket.Owner = e
			return pocket, true
		}
	}
	return Pocket{}, false
}

// topUp has someone other than the player fill their gun from a pocket.
func (w *World) topUp(e ecs.Entity, a arms, spare Pocket) {
	loaded := a.stack.Rounds().Count
	rounds := w.remove(spare, a.weapon.Capacity-loaded)
	rounds.Count += loaded
	w.refill(a.pocket, rounds)
	w.holdings(e).tidy()
	w.tellOf(Reloaded, e, a.stack.Proto, 1)
}

func (w *World) tooHurtFor(e ecs.Entity, a arms) bool {
	c := w.condition(e)
	crippled := bit(c.Crippled(rules.LeftArm)) + bit(c.Crippled(rules.RightArm))
	return a.stack.Proto != nil && (crippled == 2 || crippled == 1 && a.stack.Proto.Grip == "rifle")
}

// gap returns the distance between the nearest hexes of a person, were they on from, and another.
func (w *World) gap(e ecs.Entity, from iso.Hex, other ecs.Entity) int {
	o := w.Object(other)
	return from.Distance(o.Hex) - bit(w.Object(e).Proto.Multihex) - bit(o.Proto.Multihex)
}

func (w *World) hexOf(e ecs.Entity) iso.Hex { return w.positions.Get(e).Hex }

// clear reports whether nothing but people is between two hexes.
func (s *Stage) clear(from, to iso.Hex) bool { return s.unbroken(from, to, shotproof|shutDoor) }

func (s *Stage) unbroken(from, to iso.Hex, by mark) bool {
	for h := range iso.NewLine(from, to).All() {
		if h != from && h != to && s.has(h, by) {
			return false
		}
	}
	return true
}

// personOn returns the living person who covers a hex, or zero.
func (w *World) personOn(h iso.Hex) ecs.Entity {
	if !w.stage.has(h, occupied) {
		return 0
	}
	for _, e := range w.stage.people {
		if o := w.Object(e); w.Alive(e) && o.Hex.Distance(h) <= bit(o.Proto.Multihex) {
			return e
		}
	}
	if w.hexOf(w.player) == h && w.Alive(w.player) {
		return w.player
	}
	return 0
}

// cover counts those who stand in the line of fire, and the large ones twice.
func (w *World) cover(by ecs.Entity, from iso.Hex, target ecs.Entity) (count int) {
	var last ecs.Entity
	for h := range iso.NewLine(from, w.hexOf(target)).All() {
		if e := w.personOn(h); e != 0 && e != by && e != target && e != last && !w.condition(e).Down {
			count, last = count+1+bit(w.Object(e).Proto.Multihex), e
		}
	}
	return count
}

// prospect weighs up a blow as if the attacker stood on from.
func (w *World) prospect(by ecs.Entity, from iso.Hex, b blow) Prospect {
	a := w.armsOf(by)
	attack := a.attack(b.mode)
	b.aim = w.aimOf(attack, b)
	p := Prospect{Cost: attack.Cost + rules.AimCost*bit(b.aim != rules.Torso)}
	if b.target == by || !w.Alive(b.target) || w.positions.Get(b.target).Stage != w.stage {
		p.Refusal = NoTarget
		return p
	}
	p.Chance = max(w.chance(by, from, a, b), 0)
	switch gap := w.gap(by, from, b.target); {
	case w.tooHurtFor(by, a):
		p.Refusal = ArmsCrippled
	case a.empty():
		p.Refusal = NoAmmunition
	case gap > attack.Range || attack.Kind == content.Throw && gap > w.Sheet(by).ThrowRange(attack.Range):
		p.Refusal = OutOfRange
	case gap > 1 && !w.stage.clear(from, w.hexOf(b.target)):
		p.Refusal = NoLineOfFire
	case p.Cost > w.Points(by):
		p.Refusal = TooFewPoints
	}
	return p
}

// aimOf returns the torso in place of a part that cannot be aimed at.
func (w *World) aimOf(attack content.Attack, b blow) rules.Location {
	if !CanAim(attack) || b.aim > rules.Eyes || w.Alive(b.target) && w.temper(b.target).Part(b.aim).Name == "" {
		return rules.Torso
	}
	return b.aim
}

func (w *World) chance(by ecs.Entity, from iso.Hex, a arms, b blow) int {
	sheet, target, kind := w.Sheet(by), w.Object(b.target), a.attack(b.mode).Kind
	attack := rules.Attack{
		Skill: sheet.Get(a.weapon.Skill), Perception: w.perception(by), Weakness: a.weapon.Strength - sheet.Get(rules.Strength),
		ByPlayer: by == w.player, Blind: w.condition(by).Crippled(rules.Eyes), Distance: w.gap(by, from, b.target), Aim: b.aim,
		ArmorClass: w.Sheet(b.target).Get(rules.ArmorClass) + w.Points(b.target) + a.ammo().ArmorClass,
		Down:       w.condition(b.target).Down, Multihex: target.Proto.Multihex, Accurate: a.weapon.Accurate, Difficulty: w.difficultyOf(by),
	}
	if attack.ByPlayer {
		attack.Darkness = w.darkness(target.Hex)
	}
	if kind >= content.Throw {
		attack.Reach, attack.Between = max(a.weapon.Reach, rules.Ranged), w.cover(by, from, b.target)
	}
	if kind == content.Throw {
		attack.Skill = sheet.Get(rules.Throwing)
	}
	return attack.Chance()
}

func (w *World) perception(e ecs.Entity) int {
	const blindness = 5
	return max(w.Sheet(e).Get(rules.Perception)-blindness*bit(w.condition(e).Crippled(rules.Eyes)), rules.MinStat)
}
