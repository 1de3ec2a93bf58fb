package rules

// Time is a span on the game's clock, in tenths of a second.
type Time int64

// The units of the clock.
const (
	Second      Time = 10
	CombatRound      = 5 * Second
	Minute           = 60 * Second
	Hour             = 60 * Minute
	Day              = 24 * Hour
)
