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

func (l Location) String() string {
	return [...]string{"torso", "left leg", "right leg", "left arm", "right arm", "groin", "head", "eyes"}[l]
}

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

// CriticalEffect is what a critical hit does. It also does unless, if the target fails a check of stat with modifier.
type CriticalEffect struct {
	multiplier int
	harm       Harm
	stat       Value
	modifier   int
	unless     Harm
}

// Criticals is a part's effects, from the mildest to the worst.
type Criticals [6]CriticalEffect

// Certain returns an effect that no check lessens. A multiplier of 2 is ordinary damage.
func Certain(multiplier int, harm Harm) CriticalEffect {
	return CriticalEffect{multiplier: multiplier, harm: harm}
}

// Criticals returns a person's.
func (l Location) Criticals() Criticals {
	const b, d, u, c, y, t = BypassesArmor, KnocksDown, KnocksOut, Cripples, Blinds, CostsTurn
	switch l {
	case LeftLeg, RightLeg:
		return Criticals{Certain(3, d), {3, d, Endurance, 0, c}, {4, d, Endurance, -3, c}, Certain(4, b|d|c), {4, b | d | c, Endurance, 0, u}, Certain(4, b|u|c)}
	case LeftArm, RightArm:
		return Criticals{Certain(3, 0), Certain(3, t), {4, 0, Endurance, -3, c}, Certain(4, b|c), Certain(4, b|c), Certain(4, b|c)}
	case Groin:
		return Criticals{Certain(3, 0), {3, b, Endurance, -3, d}, {3, d, Endurance, -3, u}, Certain(3, u), {4, b | d, Endurance, 0, u}, Certain(4, b|u)}
	case Head:
		return Criticals{Certain(4, 0), {4, b, Endurance, 0, u}, {5, b, Endurance, -3, u}, {5, b | d, Endurance, -3, u}, {6, b | u, Luck, 0, y}, Certain(6, Kills)}
	case Eyes:
		return Criticals{{4, 0, Luck, 4, y}, {4, b, Luck, 3, y}, {6, b, Luck, 2, y}, Certain(6, b|y|t), Certain(8, b|u|y), Certain(8, Kills)}
	}
	return Criticals{Certain(3, 0), Certain(3, b), Certain(4, b|d), Certain(4, b|d), Certain(6, b|u), Certain(6, Kills)}
}

// Roll picks what a critical hit does. The multiplier is for a [Hit].
func (c Criticals) Roll(dice Dice, bonus int, target *Sheet) (multiplier int, harm Harm) {
	effect := c[exceeded(dice.Roll(100)+bonus, 20, 45, 70, 90, 100)]
	if effect.unless != 0 && !target.check(dice, effect.stat, effect.modifier) {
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
