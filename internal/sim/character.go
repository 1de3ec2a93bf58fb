package sim

import (
	"reflect"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
)

// character is what every person has. The sheet stays put when the row moves.
type character struct {
	sheet     *rules.Sheet
	condition *Condition
}

// Sheet returns a person's sheet, or nil for anything else. Only the simulation
// may change it. The player's effects count down in ticks.
func (w *World) Sheet(e ecs.Entity) *rules.Sheet {
	if c := ecs.Get[character](w.entities, e); c != nil {
		return c.sheet
	}
	return nil
}

// Roster returns the game's perks, traits and ready-made characters.
func (w *World) Roster() *content.Roster { return &w.sites[0].Roster }

func (w *World) dressPlayer(figure *content.Proto) {
	// The map's own player may carry more than its prototype, such as a light.
	if identity := ecs.Get[Identity](w.entities, w.player); identity.Proto.Key != figure.Key {
		identity.Proto, ecs.Get[Pose](w.entities, w.player).Art = figure, figure.Art
	}
}

func (w *World) restoreFigure(m *content.Map, key string) {
	if key == "" {
		return
	}
	// A figure that is gone, with its mod perhaps, leaves the map's own.
	if figure, err := m.Person(key); err == nil && figure.Kind == content.Person && !figure.Multihex {
		w.dressPlayer(figure)
	}
}

// recordSheet returns nil for anyone who is still as their prototype says.
func (w *World) recordSheet(o *Object) *rules.Sheet {
	sheet := w.Sheet(o.Entity)
	if sheet == nil {
		return nil
	}
	if record := sheet.Clone(); o.Entity == w.player || !reflect.DeepEqual(record, o.Proto.NewSheet()) {
		return &record
	}
	return nil
}

func (w *World) restoreSheet(e ecs.Entity, record *rules.Sheet) {
	if sheet := w.Sheet(e); sheet != nil && record != nil {
		*sheet = record.Clone()
		sheet.Level = min(max(sheet.Level, 1), rules.MaxLevel)
	}
}

// Improve carries out a [RaiseSkill] or a [TakePerk] on a sheet, and reports
// whether the rules allow it. A screen may try commands on a copy before it gives them.
func (w *World) Improve(sheet *rules.Sheet, command Command) bool {
	if command.Verb == RaiseSkill {
		return sheet.Raise(command.Skill)
	}
	perk := w.Roster().Perk(command.Perk)
	return perk != nil && sheet.Take(perk)
}

// live lets a tick pass for the player's sheet.
func (w *World) live() {
	// A fight counts its time by rounds.
	if w.fight == nil {
		w.passTime(1)
	}
	if experience := w.stage.Level.Experience; experience > 0 && !w.stage.explored {
		w.stage.explored = true
		w.reward(experience)
	}
}

func (w *World) reward(experience int) {
	w.events = append(w.events, Event{Kind: Learned, Object: w.player, Experience: experience})
	if w.Sheet(w.player).Gain(experience) > 0 {
		w.tell(Advanced, w.player)
	}
	w.shareExperience(experience)
}
