package rules

import "slices"

// What a new character has to share out.
const (
	StatPoints = 40
	TagCount   = 3
	MaxTraits  = 2
)

// The limits of advancement.
const (
	MaxLevel       = 99
	maxSkillPoints = 99
	LevelsPerPerk  = 3
)

// ExperienceFor returns the experience in all that a level needs.
func ExperienceFor(level int) int { return 500 * level * (level - 1) }

// Gain adds experience, and returns how many levels it gave.
func (s *Sheet) Gain(experience int) (levels int) {
	s.Experience = min(s.Experience+experience, ExperienceFor(MaxLevel))
	for ; s.Experience >= ExperienceFor(s.Level+1); levels++ {
		s.Level++
		s.Growth += 2 + s.Lasting(Endurance)/2
		s.SkillPoints = min(s.SkillPoints+s.Lasting(SkillRate), maxSkillPoints)
	}
	return levels
}

// UnspentStatPoints returns what a new character has left to put in stats.
func (s *Sheet) UnspentStatPoints() int {
	left := StatPoints
	for _, stat := range s.Stats {
		left -= stat
	}
	return left
}

// RaiseCost returns the skill points that one raise of a skill takes.
func (s *Sheet) RaiseCost(skill Value) int { return min(1+max(s.Lasting(skill)-76, 0)/25, 6) }

// CanRaise reports whether a skill has room for a raise, and there are points for it.
func (s *Sheet) CanRaise(skill Value) bool {
	return skill.IsSkill() && s.Lasting(skill) < maxSkill && s.RaiseCost(skill) <= s.SkillPoints
}

// Raise spends points on a skill if it can, and reports whether it did.
func (s *Sheet) Raise(skill Value) bool {
	if !s.CanRaise(skill) {
		return false
	}
	s.SkillPoints -= s.RaiseCost(skill)
	if i := slices.IndexFunc(s.Raises, func(m Modifier) bool { return m.Value == skill }); i >= 0 {
		s.Raises[i].By++
	} else {
		s.Raises = append(s.Raises, Modifier{skill, 1})
	}
	return true
}

// Trait is a gift with a price, chosen when a character is made.
type Trait struct {
	Feat
	Name, Description string
}

// Perk is a reward for levels. Each rank gives its modifiers again.
type Perk struct {
	Trait
	Ranks, Level int
	// Needs gives the least that values must be.
	Needs Modifiers
}

// HasTrait reports whether the character has the trait of a key.
func (s *Sheet) HasTrait(key string) bool { return count(s.Traits, key) > 0 }

// Rank returns how often the perk of a key was taken.
func (s *Sheet) Rank(key string) int { return count(s.Perks, key) }

func count(feats []Feat, key string) int {
	n := 0
	for _, feat := range feats {
		if feat.Key == key {
			n++
		}
	}
	return n
}

// PerksDue returns how many perks are still to be chosen. They keep.
func (s *Sheet) PerksDue() int { return max(s.Level/LevelsPerPerk-len(s.Perks), 0) }

// Qualifies reports whether the character meets a perk's needs and lacks a rank of it.
func (s *Sheet) Qualifies(perk *Perk) bool {
	return s.Level >= perk.Level && s.Rank(perk.Key) < perk.Ranks &&
		!slices.ContainsFunc(perk.Needs, func(need Modifier) bool { return s.Lasting(need.Value) < need.By })
}

// Take adds a rank of a perk if one is due and the character qualifies, and reports whether it did.
func (s *Sheet) Take(perk *Perk) bool {
	if s.PerksDue() == 0 || !s.Qualifies(perk) {
		return false
	}
	s.Perks = append(s.Perks, perk.Feat)
	return true
}
