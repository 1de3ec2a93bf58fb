// Package rules is the arithmetic of the role-playing game: a character's
// sheet, and the formulas that use it. It keeps no state and owns no dice.
package rules

import "iter"

// Value names one number of a sheet: a stat, a derived value or a skill.
type Value uint8

// The stats.
const (
	Strength Value = iota
	Perception
	Endurance
	Charisma
	Intelligence
	Agility
	Luck
)

// The derived values. HitPoints is the most that one can have.
const (
	HitPoints Value = Luck + 1 + iota
	ActionPoints
	ArmorClass
	MeleeDamage
	CarryWeight
	Sequence
	HealingRate
	CriticalChance
	PoisonResistance
	RadiationResistance
	// SkillRate is how many skill points a level gives.
	SkillRate
	firstThreshold
	firstResistance = firstThreshold + Value(damageTypes)
)

// The skills.
const (
	SmallGuns Value = firstResistance + Value(damageTypes) + iota
	BigGuns
	EnergyWeapons
	Unarmed
	MeleeWeapons
	Throwing
	FirstAid
	Doctor
	Sneak
	Lockpick
	Steal
	Traps
	Science
	Repair
	Speech
	Barter
	Gambling
	Outdoorsman
	endOfValues
)

// StatCount and skillCount say how many of each there are.
const (
	StatCount  = int(Luck) + 1
	skillCount = int(endOfValues - SmallGuns)
)

// DamageType is a way of being hurt.
type DamageType uint8

// The damage types, and their number.
const (
	Normal DamageType = iota
	Laser
	Fire
	Plasma
	Electrical
	EMP
	Explosion
	damageTypes
)

// Threshold names the points that are taken off such damage.
func (d DamageType) Threshold() Value { return firstThreshold + Value(d) }

// Resistance names the percentage that is taken off what the threshold leaves.
func (d DamageType) Resistance() Value { return firstResistance + Value(d) }

// Values yields every value.
func Values() iter.Seq[Value] { return span(Strength, Outdoorsman) }

// Stats yields the seven stats.
func Stats() iter.Seq[Value] { return span(Strength, Luck) }

// Skills yields the eighteen skills.
func Skills() iter.Seq[Value] { return span(SmallGuns, Outdoorsman) }

func span(first, last Value) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for v := first; v <= last && yield(v); v++ {
			continue
		}
	}
}

// IsStat reports whether the value is one of the seven stats.
func (v Value) IsStat() bool { return v <= Luck }

// IsSkill reports whether the value is one of the eighteen skills.
func (v Value) IsSkill() bool { return v >= SmallGuns && v < endOfValues }

func valueNames() [endOfValues]string {
	return [...]string{
		"strength", "perception", "endurance", "charisma", "intelligence", "agility", "luck",
		"hit_points", "action_points", "armor_class", "melee_damage", "carry_weight", "sequence", "healing_rate",
		"critical_chance", "poison_resistance", "radiation_resistance", "skill_rate",
		"damage_threshold", "laser_threshold", "fire_threshold", "plasma_threshold", "electrical_threshold", "emp_threshold", "explosion_threshold",
		"damage_resistance", "laser_resistance", "fire_resistance", "plasma_resistance", "electrical_resistance", "emp_resistance", "explosion_resistance",
		"small_guns", "big_guns", "energy_weapons", "unarmed", "melee_weapons", "throwing", "first_aid", "doctor", "sneak",
		"lockpick", "steal", "traps", "science", "repair", "speech", "barter", "gambling", "outdoorsman",
	}
}

// String returns the value's name in YAML, scripts and saves.
func (v Value) String() string { return valueNames()[v] }

// MarshalText gives the value's name.
func (v Value) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a value's name, in any letter case.
func (v *Value) UnmarshalText(text []byte) error {
	names := valueNames()
	i, err := indexOf(text, "stat, skill or derived value", names[:])
	if err != nil {
		return err
	}
	*v = Value(i)
	return nil
}

// Modifier changes one value.
type Modifier struct {
	Value Value `json:"value"`
	By    int   `json:"by"`
}

// Modifiers is what a perk, a trait, armour or a drug does.
type Modifiers []Modifier

// Sum returns the whole change to one value.
func (m Modifiers) Sum(v Value) int {
	sum := 0
	for _, modifier := range m {
		if modifier.Value == v {
			sum += modifier.By
		}
	}
	return sum
}
