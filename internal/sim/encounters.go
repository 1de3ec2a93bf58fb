package sim

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
)

// bestWariness caps the chance in percent of seeing an encounter first.
const bestWariness = 95

func (w *World) rollEncounter() {
	o, j := w.Overland(), &w.journey
	terrain := o.Terrain(j.Square())
	if w.PlaceHere() != nil || w.roll(100) >= terrain.Danger {
		return
	}
	total := 0
	for _, e := range o.Encounters {
		if (e.On == nil || slices.Contains(e.On, terrain.Name)) && w.run(e.Condition) {
			// Each takes over by its share of the weight so far, which leaves each with its share of all.
			if total += e.Weight; w.roll(total) < e.Weight {
				j.Meeting = e.Key
			}
		}
	}
	j.Wary = total > 0 && w.roll(100) < min(w.Sheet(w.player).Get(rules.Outdoorsman), bestWariness)
}

// Meeting returns the encounter that holds the traveller up, or nil.
func (w *World) Meeting() *content.Encounter {
	if o := w.Overland(); o != nil {
		for i := range o.Encounters {
			if o.Encounters[i].Key == w.journey.Meeting {
				return &o.Encounters[i]
			}
		}
	}
	return nil
}

// Arrive leaves the world map for the encounter in hand or else the place here.
// After an error the player is still on the world map, and free to go on.
func (w *World) Arrive(load func(path string) (*content.Map, error)) error {
	j := &w.journey
	var to content.Destination
	var passing string
	if meeting := w.Meeting(); meeting != nil {
		to, passing = meeting.To, meeting.To.Map
	} else if place := w.PlaceHere(); place != nil {
		to = place.To
	} else {
		return errors.New("there is nothing here to enter")
	}
	j.halt()
	j.Meeting, j.Wary = "", false
	m, err := load(to.Map)
	if err != nil {
		return err
	}
	visited := w.sites
	w.sites = slices.DeleteFunc(slices.Clone(visited), func(s *site) bool { return s != visited[0] && (s.Path == j.Passing || s.Path == passing) })
	if err := w.Enter(m, to); err != nil {
		w.sites = visited
		return err
	}
	for _, old := range visited {
		if !slices.Contains(w.sites, old) {
			w.evacuate(old)
			w.demolish(old)
		}
	}
	j.Away, j.Passing = false, passing
	return nil
}

func (w *World) demolish(place *site) {
	maps.DeleteFunc(w.plot.Said, func(key string, _ bool) bool { return strings.HasPrefix(key, place.triggerPrefix()) })
	for _, stage := range place.stages {
		for _, e := range stage.Objects {
			if w.entities.Alive(e) {
				w.entities.Delete(e)
			}
		}
	}
}
