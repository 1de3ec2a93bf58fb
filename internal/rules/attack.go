package rules

// maxChance is the best that a chance to hit or to steal can be.
const maxChance = 95

// Reach says how distance bears on an attack.
type Reach uint8

// The reaches. Close is for blows, and Ranged for most guns and whatever is thrown.
const (
	Close Reach = iota
	Ranged
	LongRanged
	Scoped
)

// Attack is all that the chance to hit depends on.
type Attack struct {
	Skill, Perception int
	// Weakness is the strength that the attacker lacks for the weapon.
	Weakness                  int
	ByPlayer, Blind, Accurate bool
	// Difficulty is left at Usual for the player's team.
	Difficulty Difficulty

	Reach    Reach
	Distance int
	// Between counts those who stand in the line of fire, and any on many hexes twice.
	Between int
	Aim     Location

	// ArmorClass is the target's, with the ammunition's modifier.
	ArmorClass     int
	Down, Multihex bool
	// Darkness is 0 in full light and 65536 in none. With a night sight it is 0.
	Darkness int
}

// Chance returns the chance to hit in percent, which may be below zero.
func (a Attack) Chance() int {
	chance := a.Skill - 20*max(a.Weakness, 0) - max(a.ArmorClass, 0) + 20*int(a.Difficulty) +
		when(a.Accurate, 20) + when(a.Down, 40) + when(a.Multihex, 15) - when(a.Blind, 25) - when(a.ByPlayer, a.gloom())
	if a.Reach == Close {
		chance -= a.Aim.Penalty() / 2
	} else {
		chance -= a.Aim.Penalty() + a.rangePenalty() + 10*a.Between
	}
	return min(chance, maxChance)
}

func (a Attack) rangePenalty() int {
	const scopeFocus = 8
	sight := [...]int{Ranged: 2, LongRanged: 4, Scoped: 5}[a.Reach] * (a.Perception - when(a.ByPlayer, 2))
	excess := max(a.Distance-sight, -2*a.Perception)
	if a.Reach == Scoped && a.Distance < scopeFocus {
		excess = a.Distance + scopeFocus
	}
	if a.Blind && excess > 0 {
		return 12 * excess
	}
	return 4 * excess
}

func (a Attack) gloom() int {
	switch light := 65536 - a.Darkness; {
	case light <= 26214:
		return 40
	case light <= 39321:
		return 25
	case light <= 52428:
		return 10
	}
	return 0
}

func when(holds bool, amount int) int {
	if holds {
		return amount
	}
	return 0
}

// Hit is one round or blow that has landed.
type Hit struct {
	// Roll is the weapon's damage, and Multiplier a critical hit's, or 0 for an ordinary one.
	Roll, Multiplier   int
	Type               DamageType
	Bypass, Penetrates bool
	Ammunition         Ammunition
	// Difficulty is left at Usual for the player's team.
	Difficulty Difficulty
}

// Ammunition multiplies damage by Times over Over, and changes the target's
// resistance. The zero value changes nothing.
type Ammunition struct{ Times, Over, Resistance int }

// Damage returns the hit points that a hit takes from a target.
func (h Hit) Damage(target *Sheet) int {
	threshold, resistance := target.Get(h.Type.Threshold()), target.Get(h.Type.Resistance())
	if h.Bypass && h.Type != EMP {
		threshold, resistance = threshold/5, resistance/5
	} else if h.Penetrates {
		threshold /= 5
	}
	resistance = min(max(resistance+h.Ammunition.Resistance, 0), 100)
	raw := h.Roll * max(h.Multiplier, 2) * max(h.Ammunition.Times, 1) / max(h.Ammunition.Over, 1) / 2
	through := max(raw*(100+25*int(h.Difficulty))/100-threshold, 0)
	return through - through*resistance/100
}

// Knockback returns how many hexes a blow or a blast pushes its target.
func Knockback(damage int, heavyWeapon bool) int { return damage / (10 - when(heavyWeapon, 5)) }

// Burst says where the rounds of a burst go. Direct ones are rolled against
// the target, and Center includes them unless there is only one.
type Burst struct{ Center, Left, Right, Direct int }

// Spread shares out a burst of at least one round.
func Spread(rounds int) Burst {
	b := Burst{Center: max(rounds/3, 1), Left: rounds / 3}
	if b.Right, b.Direct = rounds-b.Center-b.Left, b.Center/2; b.Direct == 0 {
		b.Center, b.Direct = b.Center-1, 1
	}
	return b
}
