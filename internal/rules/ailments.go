package rules

// How long radiation sickness and withdrawal from a drug last.
const (
	SicknessLasts   = 7 * Day
	WithdrawalLasts = 7 * Day
)

// Dose returns how much poison or radiation gets past a resistance.
func Dose(amount, resistance int) int { return amount - amount*resistance/100 }

// PoisonDelay returns how long a level of poison takes to cost a hit point.
func PoisonDelay(poison int) Time { return Time(max(505-5*poison, 1)) * Second }

// PoisonAfter returns the level that is left when poison has cost a hit point.
func PoisonAfter(poison int) int { return max(poison-2, 0) }

// RadiationStage returns how sick the radiation taken so far makes a character, from 0 to 6.
func (s *Sheet) RadiationStage(dice Dice, radiation int) int {
	stage := exceeded(radiation+1, 100, 200, 400, 600, 1000)
	if !s.check(dice, Endurance, 2-2*stage) {
		stage++
	}
	return stage
}

// SicknessDelay rolls how long radiation sickness takes to start.
func SicknessDelay(dice Dice) Time { return Time(Between(dice, 4, 18)) * Hour }

// Sickness returns what a stage of radiation does while it lasts, and the hit points that it takes at once.
func Sickness(stage int) (modifiers Modifiers, wounds int) {
	values := [...]Value{Strength, Perception, Endurance, Charisma, Intelligence, Agility, HealingRate}
	losses := [...][len(values)]int{
		2: {1, 0, 0, 0, 0, 0, 0},
		3: {1, 0, 0, 0, 0, 1, 3},
		4: {2, 0, 1, 0, 0, 2, 5},
		5: {4, 3, 3, 3, 1, 5, 10},
		6: {6, 5, 5, 5, 3, 6, 10},
	}
	for i, loss := range losses[stage] {
		if loss > 0 {
			modifiers = append(modifiers, Modifier{values[i], -loss})
		}
	}
	return modifiers, [...]int{4: 5, 5: 15, 6: 20}[stage]
}

// Succumbs reports whether a sickness would take a stat below 1, which kills.
func (s *Sheet) Succumbs(sickness Modifiers) bool {
	for stat := range Stats() {
		if s.Get(stat)+sickness.Sum(stat) < MinStat {
			return true
		}
	}
	return false
}

// Addicts rolls whether a dose of a drug makes a habit.
func Addicts(dice Dice, chance int) bool { return dice.Roll(100) <= chance }
