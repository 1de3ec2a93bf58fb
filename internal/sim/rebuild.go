package sim

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
)

// Visited returns the paths of the maps that the world holds.
func (w *World) Visited() (paths []string) {
	for _, place := range w.sites {
		paths = append(paths, place.Path)
	}
	return paths
}

// VisitedMap returns the map of a path, or nil if the world has none.
func (w *World) VisitedMap(path string) *content.Map {
	for _, place := range w.sites {
		if place.Path == path {
			return place.Map
		}
	}
	return nil
}

// Rebuild returns the same game on maps that have been edited, and leaves w as it is. An object
// whose line now begins it otherwise starts afresh, so that the edit shows. load gives nil for a
// map that is gone.
func (w *World) Rebuild(load func(path string) (*content.Map, error)) (*World, error) {
	s := w.Snapshot()
	var kept []MapRecord
	for i, record := range s.Maps {
		m, err := load(record.Path)
		if err != nil {
			return nil, err
		}
		if m != nil {
			forgetEdited(record, w.sites[i].Map, m)
			kept = append(kept, record)
		}
	}
	s.Maps, s.Plot.Stirred = kept, true
	if !slices.ContainsFunc(kept, func(r MapRecord) bool { return r.Path == s.Map }) {
		return nil, fmt.Errorf("%s is gone, and the player is on it", s.Map)
	}
	return Restore(s, func(path string) (*content.Map, error) {
		m, err := load(path)
		if m == nil && err == nil {
			err = fmt.Errorf("%s is gone", path)
		}
		return m, err
	})
}

// beginning is what a line says of an object that play can change.
type beginning struct {
	hex          iso.Hex
	facing       iso.Direction
	open, locked bool
	count        int
	proto, drawn string
	contents     []StackRecord
	sheet        rules.Sheet
}

// beginnings returns those of a map's objects, by the names of their level and their own.
func beginnings(m *content.Map) map[[2]string]beginning {
	all := map[[2]string]beginning{}
	for number, level := range m.Levels {
		stage := Stage{Level: level, Number: number, keyCounts: map[string]int{}}
		for _, o := range level.Objects {
			if key := stage.newKey(o); key != "" {
				all[[2]string{stage.name(), key}] = beginning{
					o.Hex, o.Facing, o.Open, o.Locked, o.Count, o.Proto.Key, o.Proto.Drawn(), recordStacks(o.Contents), o.Proto.NewSheet(),
				}
			}
		}
	}
	return all
}

func forgetEdited(record MapRecord, before, after *content.Map) {
	now := beginnings(after)
	for name, was := range beginnings(before) {
		if level, changed := record.Levels[name[0]]; changed && !reflect.DeepEqual(was, now[name]) {
			delete(level.Objects, name[1])
			level.Gone = slices.DeleteFunc(level.Gone, func(key string) bool { return key == name[1] })
			record.Levels[name[0]] = level
		}
	}
}

// PlaceOf returns the line of a map that an object came from. It has no file if play made the object.
func (w *World) PlaceOf(e ecs.Entity) yamldoc.Place {
	for _, place := range w.sites {
		for _, stage := range place.stages {
			if i := slices.Index(stage.born, e); i >= 0 {
				return stage.Level.Objects[i].Place
			}
		}
	}
	return yamldoc.Place{}
}
