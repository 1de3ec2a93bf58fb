package sim

import (
	"github.com/fio-rpg/fio/internal/rules"
)

const (
	// dailyTreatments is how often first aid, and doctoring, can succeed in 24 hours.
	dailyTreatments = 3
	mostPoison      = 100
	mostRadiation   = 10_000
	// sicknessSource names radiation sickness among a sheet's effects.
	sicknessSource = "radiation sickness"
)

// Status is what ails the player, and what their skills are in the middle of. Times are on the game's clock.
type Status struct {
	Poison int `json:"poison,omitzero"`
	// PoisonAt is when poison next costs a hit point.
	PoisonAt  int `json:"poison_at,omitzero"`
	Radiation int `json:"radiation,omitzero"`
	// ReckonAt is the midnight after a dose, and SickAt when the SickStage that it found sets in.
	ReckonAt  int `json:"reckon_at,omitzero"`
	SickAt    int `json:"sick_at,omitzero"`
	SickStage int `json:"sick_stage,omitzero"`

	Sneaking bool `json:"sneaking,omitzero"`
	// Quiet is the hidden roll for sneaking, which holds until SneakAt.
	Quiet   bool `json:"quiet,omitzero"`
	SneakAt int  `json:"sneak_at,omitzero"`
	// FirstAid and Doctor say when each of the day's treatments can be given again.
	FirstAid [dailyTreatments]int `json:"first_aid,omitzero"`
	Doctor   [dailyTreatments]int `json:"doctor,omitzero"`
	// Intent is the skill that the player is on the way to use, if it is one.
	Intent rules.Value `json:"intent,omitzero"`
}

// Status returns the player's.
func (w *World) Status() Status { return w.status }

// RadiationSick reports whether radiation sickness is at work in the player.
func (w *World) RadiationSick() bool {
	for _, effect := range w.Sheet(w.player).Effects {
		if effect.Source == sicknessSource {
			return true
		}
	}
	return false
}

func (h host) Poison(amount int) {
	if dose := rules.Dose(amount, h.Sheet(h.player).Get(rules.PoisonResistance)); dose > 0 {
		h.setPoison(h.status.Poison+dose, h.clock)
		h.narrate("You have been poisoned.")
	}
}

func (h host) Irradiate(amount int) {
	if dose := rules.Dose(amount, h.Sheet(h.player).Get(rules.RadiationResistance)); dose > 0 {
		h.status.Radiation, h.status.ReckonAt = min(h.status.Radiation+dose, mostRadiation), h.nextMidnight()
		h.narrate("You have taken a dose of radiation.")
	}
}

func (w *World) setPoison(level, now int) {
	c := &w.status
	had := c.Poison > 0
	c.Poison, c.PoisonAt = min(max(level, 0), mostPoison), 0
	if c.Poison > 0 {
		c.PoisonAt = now + clockOf(rules.PoisonDelay(c.Poison))
	} else if had {
		w.narrate("The poison has left you.")
	}
}

// cleanse is what a drug does against poison and radiation.
func (w *World) cleanse(poison, radiation int) {
	if poison > 0 {
		w.setPoison(w.status.Poison-poison, w.clock)
	}
	w.status.Radiation = max(w.status.Radiation-radiation, 0)
}

// ail does what has fallen due by the clock, which may have leapt.
func (w *World) ail() {
	c, sheet := &w.status, w.Sheet(w.player)
	due := func(at int) bool { return at > 0 && at <= w.clock && sheet.Health() > 0 }
	if due(c.PoisonAt) {
		w.narrate("The poison works in you.")
	}
	for due(c.PoisonAt) {
		w.wound(w.player, 1, 0)
		w.setPoison(rules.PoisonAfter(c.Poison), c.PoisonAt)
	}
	if due(c.SickAt) {
		w.sicken()
	}
	if due(c.ReckonAt) {
		c.SickStage, c.SickAt = sheet.RadiationStage(host{w}, c.Radiation), c.ReckonAt+clockOf(rules.SicknessDelay(host{w}))
		if c.ReckonAt = 0; due(c.SickAt) {
			w.sicken()
		}
	}
	if c.Sneaking && c.SneakAt <= w.clock {
		c.Quiet = w.attempt(rules.Sneak, 0).Succeeded()
		c.SneakAt = w.clock + clockOf(rules.SneakDelay(sheet.Get(rules.Sneak), c.Quiet))
	}
}

// sicken starts a bout of radiation sickness, in place of any that is under way.
func (w *World) sicken() {
	const worstStage = 6
	c, sheet := &w.status, w.Sheet(w.player)
	stage, left := min(c.SickStage, worstStage), c.SickAt+clockOf(rules.SicknessLasts)-w.clock
	if c.SickStage, c.SickAt = 0, 0; stage <= 0 {
		return
	}
	modifiers, wounds := rules.Sickness(stage)
	if modifiers == nil {
		w.narrate("You feel queasy, and then it passes.")
		return
	}
	w.narrate("Radiation sickness sets in.")
	var others []rules.Effect
	for _, effect := range sheet.Effects {
		if effect.Source != sicknessSource {
			others = append(others, effect)
		}
	}
	if sheet.Effects = others; sheet.Succumbs(modifiers) {
		wounds = sheet.Health()
	}
	if left > 0 {
		sheet.Effects = append(sheet.Effects, rules.Effect{Source: sicknessSource, Modifiers: modifiers, Lasts: left})
	}
	if wounds > 0 {
		w.wound(w.player, wounds, 0)
	}
}
