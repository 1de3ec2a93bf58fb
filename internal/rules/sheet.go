package rules

import (
	"fmt"
	"slices"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

// The bounds of a stat, and what a tag adds to a skill.
const (
	MinStat     = 1
	AverageStat = 5
	MaxStat     = 10
	maxSkill    = 300
	tagBonus    = 20
)

// Sheet is all that the rules know of one character. It is plain data, and
// encodes with values by name.
type Sheet struct {
	Name string `json:"name,omitempty"`
	Sex  Sex    `json:"sex,omitempty"`
	// Stats has no modifiers in it.
	Stats StatBlock `json:"stats"`
	Tags  []Value   `json:"tags,omitempty"`
	// Raises counts how often each skill was raised.
	Raises Modifiers `json:"raises,omitempty"`

	Level       int `json:"level"`
	Experience  int `json:"experience,omitempty"`
	SkillPoints int `json:"skill_points,omitempty"`
	// Growth is the hit points that levels gave, and Wounds those that are missing.
	Growth int `json:"growth,omitempty"`
	Wounds int `json:"wounds,omitempty"`

	// Innate is what sets a creature apart from a person with its stats.
	Innate Modifiers `json:"innate,omitempty"`
	// Perks has an entry for each rank.
	Traits []Feat `json:"traits,omitempty"`
	Perks  []Feat `json:"perks,omitempty"`
	// Worn is what equipment does, and Load the pounds that are carried.
	Worn    Modifiers `json:"worn,omitempty"`
	Load    int       `json:"load,omitempty"`
	Effects []Effect  `json:"effects,omitempty"`
	// Difficulty is the game's, on the player's sheet alone.
	Difficulty Difficulty `json:"difficulty,omitempty"`
}

// Sex changes no number.
type Sex uint8

// The sexes.
const (
	Man Sex = iota
	Woman
)

func (s Sex) String() string {
	if s == Woman {
		return "woman"
	}
	return "man"
}

// MarshalText gives the sex's name.
func (s Sex) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// Words lists the names.
func (Sex) Words() []string { return []string{Man.String(), Woman.String()} }

// UnmarshalText reads "man" or "woman".
func (s *Sex) UnmarshalText(text []byte) error {
	for _, *s = range [...]Sex{Woman, Man} {
		if s.String() == yamldoc.Fold(string(text)) {
			return nil
		}
	}
	return fmt.Errorf("unknown word %s; use man or woman", yamldoc.Quote(string(text)))
}

// Feat is a trait, or one rank of a perk, as a character has it.
type Feat struct {
	Key       string    `json:"name"`
	Modifiers Modifiers `json:"modifiers,omitempty"`
}

// Effect is modifiers that start after Wait and then hold for Lasts. Both
// count down, in the unit that [Sheet.Pass] is given.
type Effect struct {
	// Source names the cause, such as a drug's prototype.
	Source    string    `json:"source"`
	Modifiers Modifiers `json:"modifiers,omitempty"`
	Wait      int       `json:"wait,omitzero"`
	Lasts     int       `json:"lasts"`
}

// Average returns a character of level 1 with 5 in every stat.
func Average() Sheet {
	s := Sheet{Level: 1}
	for stat := range s.Stats {
		s.Stats[stat] = AverageStat
	}
	return s
}

// Clone returns a sheet that can change apart from s. The modifiers of feats
// and effects are shared, as nothing changes them.
func (s *Sheet) Clone() Sheet {
	c := *s
	c.Tags, c.Raises, c.Worn = copyOf(s.Tags), copyOf(s.Raises), copyOf(s.Worn)
	c.Traits, c.Perks, c.Effects = copyOf(s.Traits), copyOf(s.Perks), copyOf(s.Effects)
	return c
}

// copyOf makes an empty list nil, as decoding does, so that equal sheets compare equal.
func copyOf[T any](list []T) []T { return append([]T(nil), list...) }

// Get returns a value as it stands, with every modifier and within its limits.
func (s *Sheet) Get(v Value) int {
	n := s.base(v) + s.Innate.Sum(v) + s.Worn.Sum(v) + s.Difficulty.skillBonus(v)
	for _, trait := range s.Traits {
		n += trait.Modifiers.Sum(v)
	}
	for _, perk := range s.Perks {
		n += perk.Modifiers.Sum(v)
	}
	for _, effect := range s.Effects {
		if effect.Wait == 0 {
			n += effect.Modifiers.Sum(v)
		}
	}
	least, most := v.limits()
	return min(max(n, least), most)
}

// Lasting returns a value without equipment, load and effects. Levels and perks
// go by it, so that no drug leaves a mark for good.
func (s *Sheet) Lasting(v Value) int {
	bare := *s
	bare.Worn, bare.Load, bare.Effects, bare.Difficulty = nil, 0, nil, Usual
	return bare.Get(v)
}

// Health returns the hit points that are left.
func (s *Sheet) Health() int { return s.Get(HitPoints) - s.Wounds }

// Heal restores up to a number of hit points, and returns how many it did.
func (s *Sheet) Heal(points int) int {
	points = min(points, s.Wounds)
	s.Wounds -= points
	return points
}

// Overload returns the pounds carried beyond the carry weight. With any, there is no running.
func (s *Sheet) Overload() int { return max(s.Load-s.Get(CarryWeight), 0) }

// Tagged reports whether a skill is tagged.
func (s *Sheet) Tagged(skill Value) bool { return slices.Contains(s.Tags, skill) }

// Pass lets time go by for the effects, and reports whether one began or ended.
func (s *Sheet) Pass(time int) (changed bool) {
	for i := range s.Effects {
		e := &s.Effects[i]
		waited := min(e.Wait, time)
		e.Wait, e.Lasts = e.Wait-waited, e.Lasts-(time-waited)
		changed = changed || e.Wait == 0 && (waited > 0 || e.Lasts <= 0)
	}
	s.Effects = slices.DeleteFunc(s.Effects, func(e Effect) bool { return e.Wait == 0 && e.Lasts <= 0 })
	return changed
}

func (s *Sheet) base(v Value) int {
	switch {
	case v.IsStat():
		return s.Stats[v]
	case !v.IsSkill():
		return s.derived(v)
	case s.Tagged(v):
		return s.untrained(v) + tagBonus + 2*s.Raises.Sum(v)
	}
	return s.untrained(v) + s.Raises.Sum(v)
}

func (s *Sheet) derived(v Value) int {
	switch v {
	case HitPoints:
		// A drug that wears off must not kill.
		return 15 + s.Lasting(Strength) + 2*s.Lasting(Endurance) + s.Growth
	case ActionPoints:
		points := 5 + s.Get(Agility)/2
		if over := s.Overload(); over > 0 {
			points -= 1 + over/40
		}
		return points
	case ArmorClass:
		return s.Get(Agility)
	case MeleeDamage:
		return max(1, s.Get(Strength)-5)
	case CarryWeight:
		return 25 + 25*s.Get(Strength)
	case Sequence:
		return 2 * s.Get(Perception)
	case HealingRate:
		return max(1, s.Get(Endurance)/3)
	case CriticalChance:
		return s.Get(Luck)
	case PoisonResistance:
		return 5 * s.Get(Endurance)
	case RadiationResistance:
		return 2 * s.Get(Endurance)
	case SkillRate:
		return 5 + 2*s.Lasting(Intelligence)
	}
	return 0
}

// Formula is a skill before tags, raises and modifiers: Base, and Times the sum of the Stats.
type Formula struct {
	Base, Times int
	stats       [2]Value
}

// Stats returns the one or two stats that the skill rests on.
func (f *Formula) Stats() []Value {
	if f.stats[0] == f.stats[1] {
		return f.stats[:1]
	}
	return f.stats[:]
}

// FormulaOf returns a skill's formula.
func FormulaOf(skill Value) Formula {
	type on = [2]Value
	return [skillCount]Formula{
		{5, 4, on{Agility, Agility}},
		{0, 2, on{Agility, Agility}},
		{0, 2, on{Agility, Agility}},
		{30, 2, on{Agility, Strength}},
		{20, 2, on{Agility, Strength}},
		{0, 4, on{Agility, Agility}},
		{0, 2, on{Perception, Intelligence}},
		{5, 1, on{Perception, Intelligence}},
		{5, 3, on{Agility, Agility}},
		{10, 1, on{Perception, Agility}},
		{0, 3, on{Agility, Agility}},
		{10, 1, on{Perception, Agility}},
		{0, 4, on{Intelligence, Intelligence}},
		{0, 3, on{Intelligence, Intelligence}},
		{0, 5, on{Charisma, Charisma}},
		{0, 4, on{Charisma, Charisma}},
		{0, 5, on{Luck, Luck}},
		{0, 2, on{Endurance, Intelligence}},
	}[skill-SmallGuns]
}

func (s *Sheet) untrained(skill Value) int {
	formula := FormulaOf(skill)
	n := formula.Base
	for _, stat := range formula.Stats() {
		n += formula.Times * s.Get(stat)
	}
	return n
}

func (v Value) limits() (least, most int) {
	switch {
	case v.IsStat():
		return MinStat, MaxStat
	case v.IsSkill():
		return 0, maxSkill
	case v == EMP.Resistance():
		return 0, 100
	case v >= firstResistance:
		return 0, 90
	}
	switch v {
	case HitPoints:
		return 1, 999
	case ActionPoints, SkillRate:
		return 1, 99
	case ArmorClass, CarryWeight:
		return 0, 999
	case MeleeDamage:
		return 0, 500
	case Sequence:
		return 0, 60
	case HealingRate:
		return 0, 30
	case PoisonResistance, RadiationResistance:
		return 0, 95
	}
	return 0, 100
}
