package rules

// Location is a part of the body. An attack that is not aimed is at the torso.
type Location uint8

// The locations.
const (
	Torso Location = iota
	LeftLeg
	RightLeg
	LeftArm
	RightArm
	Groin
	Head
	Eyes
)

// Penalty returns what aiming there takes from a shot's chance, and adds to its critical chance.
func (l Location) Penalty() int { return [...]int{0, 20, 20, 30, 30, 30, 40, 60}[l] }

// Harm is a set of things that a critical hit does beyond damage.
type Harm uint8

// The harms.
const (
	BypassesArmor Harm = 1 << iota
	KnocksDown
	KnocksOut
	Cripples
	Blinds
	CostsTurn
	Kills
)

// criticalEffect also does unless, if the target fails a check of stat with modifier.
type criticalEffect struct {
	multiplier int
	harm       Harm
	stat       Value
	modifier   int
	unless     Harm
}

func criticalEffects(at Location) [6]criticalEffect {
	const b, d, u, c, y, t = BypassesArmor, KnocksDown, KnocksOut, Cripples, Blinds, CostsTurn
	type row = [6]criticalEffect
	plain := func(multiplier int, harm Harm) criticalEffect {
		return criticalEffect{multiplier: multiplier, harm: harm}
	}
	switch at {
	case LeftLeg, RightLeg:
		return row{plain(3, d), {3, d, Endurance, 0, c}, {4, d, Endurance, -3, c}, plain(4, b|d|c), {4, b | d | c, Endurance, 0, u}, plain(4, b|u|c)}
	case LeftArm, RightArm:
		return row{plain(3, 0), plain(3, t), {4, 0, Endurance, -3, c}, plain(4, b|c), plain(4, b|c), plain(4, b|c)}
	case Groin:
		return row{plain(3, 0), {3, b, Endurance, -3, d}, {3, d, Endurance, -3, u}, plain(3, u), {4, b | d, Endurance, 0, u}, plain(4, b|u)}
	case Head:
		return row{plain(4, 0), {4, b, Endurance, 0, u}, {5, b, Endurance, -3, u}, {5, b | d, Endurance, -3, u}, {6, b | u, Luck, 0, y}, plain(6, Kills)}
	case Eyes:
		return row{{4, 0, Luck, 4, y}, {4, b, Luck, 3, y}, {6, b, Luck, 2, y}, plain(6, b|y|t), plain(8, b|u|y), plain(8, Kills)}
	}
	return row{plain(3, 0), plain(3, b), plain(4, b|d), plain(4, b|d), plain(6, b|u), plain(6, Kills)}
}

// CriticalHit rolls what a critical hit does to a person. The multiplier is for a [Hit].
func CriticalHit(dice Dice, at Location, bonus int, target *Sheet) (multiplier int, harm Harm) {
	effect := criticalEffects(at)[exceeded(dice.Roll(100)+bonus, 20, 45, 70, 90, 100)]
	if effect.unless != 0 && !target.Check(dice, effect.stat, effect.modifier) {
		effect.harm |= effect.unless
	}
	return effect.multiplier, effect.harm
}

// Fumble rolls how bad a critical failure is, from 0 to 4.
func (s *Sheet) Fumble(dice Dice) int {
	return exceeded(dice.Roll(100)-5*(s.Get(Luck)-AverageStat), 20, 50, 75, 95)
}

// KnockoutTime returns how long the character stays unconscious.
func (s *Sheet) KnockoutTime() Time { return Time(35-3*s.Get(Endurance)) * Second }

// exceeded counts the bounds that n is above.
func exceeded(n int, bounds ...int) int {
	count := 0
	for _, bound := range bounds {
		count += when(n > bound, 1)
	}
	return count
}
