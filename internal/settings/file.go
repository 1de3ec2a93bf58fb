package settings

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"

	"github.com/fio-rpg/fio/internal/safefile"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/widgets"
)

// format is the newest version of the file.
const format = 1

// UserPath returns where the user's own settings are kept.
func UserPath() string { return filepath.Join(xdg.ConfigHome, "fio", "settings.yaml") }

type document struct {
	Master     yamldoc.Field[int]    `yaml:"master_volume" range:"0..100" doc:"The loudness of everything, in percent."`
	Effects    yamldoc.Field[int]    `yaml:"effects_volume" range:"0..100" doc:"The loudness of sound effects, in percent."`
	Ambience   yamldoc.Field[int]    `yaml:"ambience_volume" range:"0..100" doc:"The loudness of background loops, in percent."`
	Scale      yamldoc.Field[string] `yaml:"scale" doc:"How much the interface is magnified, or 'auto'."`
	Speed      yamldoc.Field[int]    `yaml:"speed" range:"100..400" doc:"The speed of the game, in percent."`
	Fullscreen yamldoc.Field[bool]   `yaml:"fullscreen" doc:"The game fills the display."`
	EdgeScroll yamldoc.Field[bool]   `yaml:"edge_scroll" doc:"The view scrolls when the pointer is at the window's edge."`
	AlwaysRun  yamldoc.Field[bool]   `yaml:"always_run" doc:"The player runs without a second click."`
	Difficulty yamldoc.Field[string] `yaml:"difficulty" doc:"'easy', 'normal' or 'hard'."`

	Keys yamldoc.Table[yamldoc.Field[string]] `yaml:"keys" doc:"The key of each action, by the action's name."`
}

// Read reads a file, which may be missing or empty. Beside an error it returns all the
// settings that could be read, and the defaults of the rest.
func Read(path string) (Settings, error) {
	s := Default()
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	} else if err != nil {
		return s, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() == 0 {
		return s, nil
	}
	var doc document
	var problems yamldoc.Problems
	if yamldoc.Read(path, file, format, &doc, &problems) {
		doc.applyTo(&s, &problems)
	}
	return s, problems.Err()
}

func (d *document) applyTo(s *Settings, problems *yamldoc.Problems) {
	s.Master, s.Effects, s.Ambience, s.Speed = d.Master.Or(s.Master), d.Effects.Or(s.Effects), d.Ambience.Or(s.Ambience), d.Speed.Or(s.Speed)
	s.Fullscreen, s.EdgeScroll, s.AlwaysRun = d.Fullscreen.Or(s.Fullscreen), d.EdgeScroll.Or(s.EdgeScroll), d.AlwaysRun.Or(s.AlwaysRun)
	if err := s.Set("scale", d.Scale.Or(autoScale)); err != nil {
		problems.Addf(d.Scale.Place, "scale: %v, or %s", err, autoScale)
	}
	if err := s.Set("difficulty", d.Difficulty.Or(s.Difficulty.String())); err != nil {
		problems.Addf(d.Difficulty.Place, "difficulty: %v", err)
	}
	owners := map[widgets.Key]string{}
	for _, entry := range d.Keys {
		if !entry.Value.Set {
			continue
		}
		key, _ := ParseKey(strings.TrimSpace(entry.Value.Value))
		if owner, taken := owners[key]; taken {
			problems.Addf(entry.Value.Place, "%s is already the key of %s", KeyTitle(key), owner)
		} else if err := s.Set(keyPrefix+entry.Key, entry.Value.Value); err != nil {
			problems.Addf(entry.Place, "%v", err)
		} else {
			owners[key] = entry.Key
		}
	}
}

// Write writes a file whole or not at all. It replaces none that has mistakes
// or is newer, since that holds something which would be lost.
func Write(path string, s Settings) error {
	if _, err := Read(path); err != nil {
		return fmt.Errorf("the settings are not kept until %s is mended or deleted", path)
	}
	var text, keys strings.Builder
	fmt.Fprintf(&text, "format: %d\n", format)
	for _, entry := range s.Entries() {
		if action, isKey := strings.CutPrefix(entry.Name, keyPrefix); isKey {
			fmt.Fprintf(&keys, "  %s: %q\n", action, entry.Value)
		} else {
			fmt.Fprintf(&text, "%s: %s\n", entry.Name, entry.Value)
		}
	}
	return safefile.Write(path, true, func(w io.Writer) error {
		_, err := fmt.Fprintf(w, "%skeys:\n%s", &text, &keys)
		return err
	})
}

// Schema describes the file.
func Schema() *yamldoc.Schema {
	return yamldoc.SchemaOf[document](yamldoc.Format{Title: "settings", Description: "A player's settings.yaml.", Newest: format})
}
