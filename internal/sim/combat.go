package sim

import (
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/iso"
)

// fight is a combat in progress, on the player's level.
type fight struct {
	// order holds this round's fighters; whoever dies stays until it ends.
	order []ecs.Entity
	turn  int
	// ending passes the turn on as soon as all stand still.
	ending bool
	// deeds counts what the computer has done in this turn, so that every turn ends.
	deeds int
	// experience is given when the fight ends.
	experience int
	// rummaging makes items free to use until the next tick.
	rummaging bool
	blow      *blow
}

// blow is an attack that has yet to land.
type blow struct {
	target ecs.Entity
	mode   int
	aim    rules.Location
	begun  bool
	// flight is set once a throw has left the hand.
	flight *flight
}

// flight is a throw in the air, whose fate is already rolled.
type flight struct {
	bound   iso.Hex
	outcome rules.Outcome
	ticks   int
}

// Condition is what fighting has done to a person. Saves hold it.
type Condition struct {
	// Points is the action points that are left in this round.
	Points int  `json:"points,omitzero"`
	Down   bool `json:"down,omitzero"`
	// WakesAt is the clock until which they are unconscious.
	WakesAt   int            `json:"wakes_at,omitzero"`
	LosesTurn bool           `json:"loses_turn,omitzero"`
	Injuries  rules.Injuries `json:"injuries,omitzero"`
	Dead      bool           `json:"dead,omitzero"`
	// Remains is the pose in which they lie dead.
	Remains string `json:"remains,omitzero"`
	// Angry makes them the player's enemy for good, and Stung keeps them fighting for a round.
	Angry bool `json:"angry,omitzero"`
	Stung bool `json:"stung,omitzero"`
	// Foe is the key of the enemy whom they remember.
	Foe string `json:"foe,omitzero"`
	// Lobbing says that they have an explosive in hand, in place of their best weapon.
	Lobbing bool `json:"lobbing,omitzero"`
	// Taunted and Fled keep them from saying the same twice.
	Taunted bool `json:"taunted,omitzero"`
	Fled    bool `json:"fled,omitzero"`
	// Calmed undoes the hostility of their prototype.
	Calmed bool `json:"calmed,omitzero"`
}

// Crippled reports whether a limb is crippled or, for the eyes, whether the person is blind.
func (c Condition) Crippled(at rules.Location) bool { return c.Injuries&(1<<at) != 0 }

func (c Condition) lame() int {
	return bit(c.Crippled(rules.LeftLeg)) + bit(c.Crippled(rules.RightLeg))
}

// Refusal says why a command was not carried out. Zero means that nothing is against it.
type Refusal uint8

// The refusals.
const (
	NotYourTurn Refusal = iota + 1
	TooFewPoints
	NoTarget
	OutOfRange
	NoLineOfFire
	NoAmmunition
	ArmsCrippled
	EnemiesNear
)

// String returns a sentence for the player.
func (r Refusal) String() string {
	return [...]string{
		"", "It is not your turn.", "You have too few action points.", "You cannot attack that.", "That is out of range.",
		"Something is in the way.", "You are out of ammunition.", "Your arms are too badly hurt.", "Not with enemies near.",
	}[r]
}

// Strike is what the events of a fight tell beyond their Object.
type Strike struct {
	// Other is the target in Attacked, and otherwise the attacker, if there is one.
	Other ecs.Entity
	// Hex is where an attack is bound, or where it explodes.
	Hex      iso.Hex
	Kind     content.AttackKind
	Type     rules.DamageType
	Aim      rules.Location
	Critical bool
	Harm     rules.Harm
	Mishap   rules.Mishap
	// Astray says that the attack was meant for someone else.
	Astray bool
}

// Fighting reports whether a fight is on.
func (w *World) Fighting() bool { return w.fight != nil }

// Turn returns whose turn it is, or zero outside a fight.
func (w *World) Turn() ecs.Entity {
	if w.fight == nil {
		return 0
	}
	return w.fight.order[w.fight.turn]
}

// Fighters returns those in this round in their order, the newly dead among them. It is not to be changed.
func (w *World) Fighters() []ecs.Entity {
	if w.fight == nil {
		return nil
	}
	return w.fight.order
}

// Condition returns a person's, and the zero value for anything else.
func (w *World) Condition(e ecs.Entity) Condition {
	if c := w.condition(e); c != nil {
		return *c
	}
	return Condition{}
}

func (w *World) condition(e ecs.Entity) *Condition {
	if c := ecs.Get[character](w.entities, e); c != nil {
		return c.condition
	}
	return nil
}

// Points returns a person's action points: all of them, unless they are in a fight.
func (w *World) Points(e ecs.Entity) int {
	if slices.Contains(w.Fighters(), e) {
		return w.condition(e).Points
	}
	if sheet := w.Sheet(e); sheet != nil {
		return sheet.Get(rules.ActionPoints)
	}
	return 0
}

// Alive reports whether an object is a living person who can be fought.
func (w *World) Alive(e ecs.Entity) bool {
	o := w.Object(e)
	return o.Proto != nil && w.takesRoom(&o) && !w.condition(e).Dead
}

// Hostile reports whether an object is a living enemy of the player's.
func (w *World) Hostile(e ecs.Entity) bool {
	return e != w.player && w.Alive(e) && (w.condition(e).Angry || w.Object(e).Proto.Temper.Hostile && !w.condition(e).Calmed)
}

// Allied reports whether an object is the player or a living companion.
func (w *World) Allied(e ecs.Entity) bool {
	return w.Alive(e) && (e == w.player || w.Object(e).Proto.Temper.Team == content.PlayerID && !w.Hostile(e))
}

// WalkCost returns the action points that the player's walk to a hex takes, and whether there is a way.
func (w *World) WalkCost(h iso.Hex) (points int, found bool) {
	if !w.CanReach(h) {
		return 0, false
	}
	for _, step := range w.route {
		points += rules.MoveCost(w.condition(w.Actor()).lame()) + rules.UseSceneryCost*bit(w.stage.has(step, shutDoor))
	}
	return points, true
}

// Attacks returns the one or two ways in which the player can attack with their
// active hand, which a command's Mode chooses from. Without a weapon it is a punch.
func (w *World) Attacks() []content.Attack { return w.armsOf(w.Actor()).weapon.Attacks }

// Prospect is how an attack would go.
type Prospect struct {
	// Chance is in percent, from 0 to 95.
	Chance, Cost int
	Refusal      Refusal
}

// Prospect weighs up an [Attack] command. Cost is set whatever the target.
func (w *World) Prospect(target ecs.Entity, mode int, aim rules.Location) Prospect {
	p := w.prospect(w.Actor(), w.hexOf(w.Actor()), blow{target: target, mode: mode, aim: aim})
	if w.fight != nil && w.Turn() != w.Actor() {
		p.Refusal = NotYourTurn
	}
	return p
}

// CanAim reports whether an attack may be aimed at a part of the body.
func CanAim(attack content.Attack) bool {
	return attack.Kind != content.Burst && attack.Blast == 0
}

// Missile is something in the air, Flown ticks into a flight of Lasts.
type Missile struct {
	Item         *content.Proto
	From, To     iso.Hex
	Flown, Lasts int
}

// Missile returns what has been thrown and has yet to come down. Its Item is nil if nothing has.
func (w *World) Missile() Missile {
	if w.fight == nil || w.fight.blow == nil || w.fight.blow.flight == nil {
		return Missile{}
	}
	f, from := w.fight.blow.flight, w.hexOf(w.Turn())
	return Missile{w.armsOf(w.Turn()).stack.Proto, from, f.bound, f.ticks, flightTime(from, f.bound)}
}

func flightTime(from, to iso.Hex) int { return 10 + 2*from.Distance(to) }

// difficultyOf returns how the game's difficulty bears on someone's attacks.
func (w *World) difficultyOf(by ecs.Entity) rules.Difficulty {
	if w.Allied(by) {
		return rules.Usual
	}
	return w.Sheet(w.player).Difficulty.Bounded()
}

// Target returns whom the attack that is under way is at, or zero.
func (w *World) Target() ecs.Entity {
	if w.fight == nil || w.fight.blow == nil {
		return 0
	}
	return w.fight.blow.target
}
