package sim

import (
	"fmt"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

func (w *World) travel(to *content.Destination) {
	if to.Barred == "" {
		w.endFight()
	}
	switch {
	case to.Barred != "":
		w.events = append(w.events, Event{Kind: Barred, To: to})
	case to.Overland:
		w.depart()
	case to.Map != "":
		w.events = append(w.events, Event{Kind: Leaving, To: to})
	case w.Enter(w.stage.Map, *to) != nil:
		w.tell(NoWay, w.player)
	default:
		w.tell(Entered, w.player)
	}
}

// Enter puts the player on a map, on the free hex nearest to a destination, and
// ends whatever they were doing. A map that was visited before is as it was left.
// After an error the player is where they were.
func (w *World) Enter(m *content.Map, to content.Destination) error {
	place := w.visit(m)
	spot := place.Start
	if w.stage != nil && w.stage.site == place && to.Map == "" {
		spot.Level = w.stage.Number
	}
	if to.Level != "" {
		var err error
		if spot.Level, err = place.Level(to.Level); err != nil {
			return fmt.Errorf("%s: %w", m.Path, err)
		}
	}
	if to.Hex != nil {
		spot.Hex = *to.Hex
	}
	stage := place.stages[spot.Level]
	w.markPlayer(false)
	arrival, ok := stage.nearestFree(spot.Hex)
	if !ok {
		w.markPlayer(true)
		return fmt.Errorf("%s: level %d has no free hex to stand on", m.Path, spot.Level)
	}
	w.endFight()
	w.walks.Detach(w.player)
	w.gestures.Detach(w.player)
	*ecs.Get[Pose](w.entities, w.player) = Pose{Art: w.Object(w.player).Proto.Art}
	at := w.positions.Get(w.player)
	w.stage, at.Stage, at.Hex, w.orders = stage, stage, arrival, w.orders[:0]
	if to.Facing != nil {
		at.Facing = *to.Facing
	}
	w.markPlayer(true)
	w.gather()
	w.plot.Known[stage.knownKey()] = true
	w.plot.Arriving, w.plot.Stirred = stage.Level.OnEnter != nil, true
	w.review()
	return nil
}

// markPlayer takes or frees the player's hex, and the one they are stepping to.
func (w *World) markPlayer(taken bool) {
	if w.stage != nil {
		w.stage.set(w.positions.Get(w.player).Hex, occupied, taken)
		w.stage.set(w.nextStand(), occupied, taken)
	}
}

// nextStand returns the hex on which the player's step in hand ends.
func (w *World) nextStand() iso.Hex {
	if k := w.walks.Get(w.player); k != nil && k.claimed {
		return k.path[0]
	}
	return w.positions.Get(w.player).Hex
}
