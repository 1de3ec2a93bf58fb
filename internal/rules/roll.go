package rules

// Dice is where chance comes from.
type Dice interface {
	// Roll returns a number from 1 to sides.
	Roll(sides int) int
}

// Between rolls a number from least to most.
func Between(dice Dice, least, most int) int { return least - 1 + dice.Roll(max(most-least, 0)+1) }

// check reports whether a d10 is within a stat and a modifier.
func (s *Sheet) check(dice Dice, stat Value, modifier int) bool {
	return dice.Roll(10) <= s.Get(stat)+modifier
}

// Outcome is how a roll went.
type Outcome uint8

// The outcomes, from worst to best.
const (
	CriticalFailure Outcome = iota
	Failure
	Success
	CriticalSuccess
)

// Succeeded reports whether the outcome is a success of either sort.
func (o Outcome) Succeeded() bool { return o >= Success }

// ordinary returns the outcome as it counts where nothing may be critical.
func (o Outcome) ordinary() Outcome { return min(max(o, Failure), Success) }

// Roll tries a chance in percent. The wider the margin, the likelier a critical
// outcome; criticalChance adds to that of a success.
func Roll(dice Dice, chance, criticalChance int) Outcome {
	margin, second := chance-dice.Roll(100), dice.Roll(100)
	switch {
	case margin >= 0 && second <= margin/10+criticalChance:
		return CriticalSuccess
	case margin >= 0:
		return Success
	case second <= -margin/10:
		return CriticalFailure
	}
	return Failure
}
