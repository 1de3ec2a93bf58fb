package sim

import (
	"cmp"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Met reports whether the player has talked to anyone of a name. It goes by
// the name, since a story moves a person by having two objects.
func (w *World) Met(name string) bool { return w.plot.Known[personKey(name)] }

func personKey(name string) string { return "person " + name }

func (s *Stage) knownKey() string { return "level " + s.site.Path + "/" + s.name() }

// KnownName returns the name of the level, or of the other map, that a way leads to, or "" if the player has not been there.
func (w *World) KnownName(to content.Destination) string {
	if path := yamldoc.Fold(to.Map); path != "" && path != w.stage.site.Path {
		if m := w.VisitedMap(path); m != nil {
			return m.Name
		}
		return ""
	}
	number, err := w.stage.Map.Level(to.Level)
	if err != nil || to.Level == "" || number == w.stage.Number {
		return ""
	}
	if stage := w.stage.site.stages[number]; w.plot.Known[stage.knownKey()] {
		return cmp.Or(stage.Level.Name, stage.Map.Name)
	}
	return ""
}
