package rules

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/fio-rpg/fio/internal/yamldoc"
)

// StatBlock is indexed by a stat, and encodes by the stats' names.
type StatBlock [StatCount]int

// MarshalJSON gives an object with a key for each stat.
func (b StatBlock) MarshalJSON() ([]byte, error) {
	named := map[Value]int{}
	for stat := range Stats() {
		named[stat] = b[stat]
	}
	return json.Marshal(named)
}

// UnmarshalJSON makes a stat that is left out average.
func (b *StatBlock) UnmarshalJSON(data []byte) error {
	var named map[Value]int
	if err := json.Unmarshal(data, &named); err != nil {
		return err
	}
	*b = Average().Stats
	for stat, n := range named {
		if !stat.IsStat() {
			return fmt.Errorf("%v is not a stat", stat)
		}
		b[stat] = n
	}
	return nil
}

func locationNames() []string {
	return []string{
		Torso: "torso", LeftLeg: "left_leg", RightLeg: "right_leg", LeftArm: "left_arm", RightArm: "right_arm",
		Groin: "groin", Head: "head", Eyes: "eyes",
	}
}

// MarshalText gives the location's name.
func (l Location) MarshalText() ([]byte, error) { return []byte(locationNames()[l]), nil }

// UnmarshalText reads a location's name.
func (l *Location) UnmarshalText(text []byte) error {
	i, err := indexOf(text, "part of the body", locationNames())
	*l = Location(i)
	return err
}

// Injuries has a bit for each location, and encodes as a list of their names.
type Injuries uint8

// MarshalJSON lists the locations.
func (i Injuries) MarshalJSON() ([]byte, error) {
	hurt := []Location{}
	for at := range Eyes + 1 {
		if i&(1<<at) != 0 {
			hurt = append(hurt, at)
		}
	}
	return json.Marshal(hurt)
}

// UnmarshalJSON reads a list of locations.
func (i *Injuries) UnmarshalJSON(data []byte) error {
	var hurt []Location
	err := json.Unmarshal(data, &hurt)
	*i = 0
	for _, at := range hurt {
		*i |= 1 << at
	}
	return err
}

func outcomeNames() []string {
	return []string{CriticalFailure: "critical_failure", Failure: "failure", Success: "success", CriticalSuccess: "critical_success"}
}

// MarshalText gives the outcome's name.
func (o Outcome) MarshalText() ([]byte, error) { return []byte(outcomeNames()[o]), nil }

// UnmarshalText reads an outcome's name.
func (o *Outcome) UnmarshalText(text []byte) error {
	i, err := indexOf(text, "outcome", outcomeNames())
	*o = Outcome(i)
	return err
}

// MarshalText gives the difficulty's name.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a difficulty's name.
func (d *Difficulty) UnmarshalText(text []byte) error {
	i, err := indexOf(text, "difficulty", []string{Easy.String(), Usual.String(), Hard.String()})
	*d = Easy + Difficulty(i)
	return err
}

func indexOf(text []byte, what string, names []string) (int, error) {
	i := slices.Index(names, yamldoc.Fold(string(text)))
	if i < 0 {
		return 0, fmt.Errorf("unknown %s %s%s", what, yamldoc.Quote(string(text)), yamldoc.Hint(string(text), names))
	}
	return i, nil
}
