package rules

// Mishap is what a critical failure does beyond missing.
type Mishap uint8

// The mishaps.
const (
	NoMishap Mishap = iota
	LostTurn
	// Fell hurts and knocks down, and Sprained cripples a limb.
	Fell
	Sprained
	LostAmmunition
	DroppedWeapon
	BrokeWeapon
	HitAnother
	HitSelf
	Dud
	// WentOff is an explosion where the attacker stands.
	WentOff
)

// Mishaps is a sort of weapon's, by the severity that [Sheet.Fumble] rolls.
type Mishaps [5]Mishap

// UnarmedMishaps is for fists, teeth and whatever else cannot be dropped.
func UnarmedMishaps() Mishaps { return Mishaps{NoMishap, LostTurn, LostTurn, Fell, Sprained} }

// MeleeMishaps is for what is swung, thrust or thrown.
func MeleeMishaps() Mishaps { return Mishaps{NoMishap, LostTurn, DroppedWeapon, HitAnother, HitSelf} }

// GunMishaps is for what takes ammunition.
func GunMishaps() Mishaps {
	return Mishaps{NoMishap, LostAmmunition, DroppedWeapon, HitAnother, BrokeWeapon}
}

// ExplosiveMishaps is for what has a blast.
func ExplosiveMishaps() Mishaps { return Mishaps{NoMishap, Dud, DroppedWeapon, Dud, WentOff} }

// BeginnersLuck is how long the player's critical failures are plain misses.
const BeginnersLuck = 6 * Day
