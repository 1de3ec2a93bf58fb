package rules

import "cmp"

// What actions cost in action points. A weapon gives the cost of its own attacks.
const (
	PunchCost      = 3
	AimCost        = 1
	ReloadCost     = 2
	InventoryCost  = 4
	UseItemCost    = 2
	UseSceneryCost = 3
	StandUpCost    = 3
)

// MoveCost returns the action points for one hex.
func MoveCost(crippledLegs int) int { return max(4*crippledLegs, 1) }

// CompareTurns orders two fighters, the one who acts sooner first.
func CompareTurns(a, b *Sheet) int {
	return cmp.Or(cmp.Compare(b.Get(Sequence), a.Get(Sequence)), cmp.Compare(b.Get(Luck), a.Get(Luck)))
}

// ThrowRange returns how far a character can throw a weapon.
func (s *Sheet) ThrowRange(weaponRange int) int { return min(weaponRange, 3*s.Get(Strength)) }

// Difficulty is a setting of the game.
type Difficulty int8

// The difficulties. The zero value is the usual one.
const (
	Easy Difficulty = iota - 1
	Usual
	Hard
)

func (d Difficulty) String() string { return [...]string{"easy", "normal", "hard"}[d.Bounded()-Easy] }

// Bounded returns the nearest difficulty that there is.
func (d Difficulty) Bounded() Difficulty { return min(max(d, Easy), Hard) }

// skillBonus returns what the difficulty adds to one of the player's skills.
func (d Difficulty) skillBonus(skill Value) int {
	if d == Usual || skill < FirstAid || !skill.IsSkill() {
		return 0
	}
	return [...]int{20, 0, -10}[d.Bounded()-Easy]
}
