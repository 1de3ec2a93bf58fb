// Package settings is what the player has chosen, and the file that keeps it.
package settings

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// The limits of the numbers.
const (
	MaxVolume   = 100
	MaxScale    = 8
	NormalSpeed = 100
	MaxSpeed    = 400
)

const (
	autoScale = "auto"
	keyPrefix = "keys."
)

// Settings is everything that the options screen changes.
type Settings struct {
	// The volumes are percentages. Master scales the other two.
	Master, Effects, Ambience int
	// Scale is the size of the interface's pixels, or 0 to follow the window.
	Scale int
	// Speed is how fast the world goes, as a percentage.
	Speed                             int
	Fullscreen, EdgeScroll, AlwaysRun bool
	Difficulty                        rules.Difficulty
	Keys                              Keys
}

// Default returns the settings that a player starts with.
func Default() Settings {
	return Settings{Master: MaxVolume, Effects: MaxVolume, Ambience: MaxVolume, Speed: NormalSpeed, EdgeScroll: true, Keys: defaultKeys()}
}

// Entry is one setting as text. The name of an action's key is "keys.ACTION".
type Entry struct {
	Name, Value string
	// Steers says that the setting changes what some input does to the game.
	Steers bool
}

// Entries returns every setting, in the order of the file.
func (s *Settings) Entries() []Entry {
	scale := autoScale
	if s.Scale != 0 {
		scale = strconv.Itoa(s.Scale)
	}
	entries := []Entry{
		{"master_volume", strconv.Itoa(s.Master), false},
		{"effects_volume", strconv.Itoa(s.Effects), false},
		{"ambience_volume", strconv.Itoa(s.Ambience), false},
		{"scale", scale, true},
		{"speed", strconv.Itoa(s.Speed), true},
		{"fullscreen", strconv.FormatBool(s.Fullscreen), false},
		{"edge_scroll", strconv.FormatBool(s.EdgeScroll), true},
		{"always_run", strconv.FormatBool(s.AlwaysRun), true},
		{"difficulty", s.Difficulty.String(), true},
	}
	for a := range Actions {
		entries = append(entries, Entry{keyPrefix + a.String(), string(s.Keys[a]), true})
	}
	return entries
}

// Set changes the setting that an [Entry] names, or else nothing.
func (s *Settings) Set(name, value string) error {
	name, value = yamldoc.Fold(name), strings.ToLower(strings.TrimSpace(value))
	switch name {
	case "master_volume":
		return setNumber(&s.Master, value, 0, MaxVolume)
	case "effects_volume":
		return setNumber(&s.Effects, value, 0, MaxVolume)
	case "ambience_volume":
		return setNumber(&s.Ambience, value, 0, MaxVolume)
	case "speed":
		return setNumber(&s.Speed, value, NormalSpeed, MaxSpeed)
	case "scale":
		if value == autoScale {
			s.Scale = 0
			return nil
		}
		return setNumber(&s.Scale, value, 1, MaxScale)
	case "fullscreen":
		return setSwitch(&s.Fullscreen, value)
	case "edge_scroll":
		return setSwitch(&s.EdgeScroll, value)
	case "always_run":
		return setSwitch(&s.AlwaysRun, value)
	case "difficulty":
		return setDifficulty(&s.Difficulty, value)
	}
	for a := range Actions {
		if name == keyPrefix+a.String() {
			key, err := ParseKey(value)
			if err == nil {
				err = s.Keys.Bind(a, key)
			}
			return err
		}
	}
	var names []string
	for _, entry := range s.Entries() {
		names = append(names, entry.Name)
	}
	return fmt.Errorf("unknown setting %s%s", yamldoc.Quote(name), yamldoc.Hint(name, names))
}

func setNumber(setting *int, value string, least, most int) error {
	n, err := strconv.Atoi(value)
	if err != nil || n < least || n > most {
		return fmt.Errorf("%s is not a whole number from %d to %d", yamldoc.Quote(value), least, most)
	}
	*setting = n
	return nil
}

func setSwitch(setting *bool, value string) error {
	switch value {
	case "true", "on", "yes":
		*setting = true
	case "false", "off", "no":
		*setting = false
	default:
		return fmt.Errorf("%s is neither true nor false", yamldoc.Quote(value))
	}
	return nil
}

func setDifficulty(setting *rules.Difficulty, value string) error {
	for d := rules.Easy; d <= rules.Hard; d++ {
		if value == d.String() {
			*setting = d
			return nil
		}
	}
	return fmt.Errorf("%s is not easy, normal or hard", yamldoc.Quote(value))
}
