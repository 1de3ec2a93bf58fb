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
	Year             = 365 * Day
)

// Until a game's clock reaches these, no roll is critical, and the player's critical failures are plain misses.
const (
	FirstCritical = Day
	FirstFumble   = 6 * Day
)
