package rules

// Rested returns the hit points that a rest would restore.
func (s *Sheet) Rested(rest Time) int { return int(rest/(3*Hour)) * s.Get(HealingRate) }

// Try rolls a skill with a modifier.
func (s *Sheet) Try(dice Dice, skill Value, modifier int) Outcome {
	return Roll(dice, s.Get(skill)+modifier, s.Get(CriticalChance))
}

// GiveFirstAid rolls the hit points that first aid restores, which are none if it fails.
func (s *Sheet) GiveFirstAid(dice Dice) int {
	if !s.Try(dice, FirstAid, s.Get(CriticalChance)).Succeeded() {
		return 0
	}
	return Between(dice, 1, 5)
}

// Treat rolls the hit points that Doctor restores, or Repair to a machine.
func (s *Sheet) Treat(dice Dice, skill Value) int {
	if !s.Try(dice, skill, 0).Succeeded() {
		return 0
	}
	return Between(dice, 4, 10)
}

// Theft is the taking or planting of one item.
type Theft struct {
	// Nth counts the items of this attempt from 1.
	Nth, Size             int
	FromFront, VictimDown bool
}

// Caught rolls whether the victim notices.
func (t Theft) Caught(dice Dice, thief, victim *Sheet) bool {
	ease := 1 - t.Nth - 4*t.Size - when(t.FromFront, 25) + when(t.VictimDown, 20)
	outcome := Roll(dice, min(thief.Get(Steal)+ease, maxChance), thief.Get(CriticalChance))
	if outcome != outcome.ordinary() {
		return !outcome.Succeeded()
	}
	return dice.Roll(100) <= victim.Get(Steal)-ease
}

// SneakDelay returns how long a roll for sneaking holds.
func SneakDelay(skill int, succeeded bool) Time {
	if succeeded {
		return Minute
	}
	return [...]Time{60, 40, 30, 20, 15, 12, 10}[exceeded(skill, 80, 100, 135, 170, 200, 250)] * Second
}

// Price returns what a trader asks for goods of a base value, given both
// sides' Barter and a markup in percent.
func Price(value, traderSkill, buyerSkill, markup int) int {
	factor := 100 + markup
	if factor < 0 {
		factor = 1
	}
	return int(2 * int64(value) * int64(160+traderSkill) * int64(factor) / int64((160+buyerSkill)*100))
}
