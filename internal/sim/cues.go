package sim

import (
	"fmt"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/story"
	"github.com/fio-rpg/fio/iso"
)

// run runs code and returns a condition's truth. An error is told, and counts as false.
func (w *World) run(code *story.Code) bool { return w.runOn(story.Occasion{}, code) }

// runFor runs the code of an object.
func (w *World) runFor(e ecs.Entity, code *story.Code) bool {
	this := w.Object(e).Key
	if r := w.rover(e); r != nil && w.stage.site.ids[r.origin.Key] == e {
		this = r.origin.Key
	}
	return w.runOn(story.Occasion{This: this}, code)
}

func (w *World) runOn(occasion story.Occasion, code *story.Code) bool {
	w.plot.Stirred = w.plot.Stirred || code != nil
	truth, err := code.RunOn(host{w}, occasion)
	if err != nil {
		w.events = append(w.events, Event{Kind: Faulted, Text: err.Error()})
	}
	return truth
}

func (w *World) evaluate(source string) {
	w.plot.Stirred = true
	value, err := story.Evaluate(source, host{w})
	if err != nil {
		value = "Error: " + err.Error()
	}
	if value != "" {
		w.events = append(w.events, Event{Kind: Evaluated, Text: value})
	}
}

// resume is the story's part in the start of a tick.
func (w *World) resume() {
	w.talk, w.theft = nil, theft{}
	if w.plot.Arriving {
		w.plot.Arriving = false
		w.run(w.stage.Level.OnEnter)
	}
	if w.plot.Stirred {
		w.review()
		w.plot.Stirred = false
	}
	// The first line of the conversation may give cues of its own.
	going, hailed := w.plot.Going, w.plot.Hailed
	w.plot.Going, w.plot.Hailed = "", ""
	if way := w.Object(w.stage.named(going)); way.To != nil {
		w.travel(way.To)
	} else if speaker := w.Object(w.stage.named(hailed)); speaker.Stage == w.stage && speaker.Proto.Dialogue != nil && !w.Fighting() {
		w.halt(w.player)
		w.orders = w.orders[:0]
		w.converse(&speaker)
	}
}

// takeNote is the story's part in the end of a tick or a command.
func (w *World) takeNote() []Event {
	for _, event := range w.events {
		if event.Kind == Died && event.Object != w.player && w.Allied(event.Strike.Other) {
			w.plot.Kills++
		}
		w.plot.Stirred = w.plot.Stirred || event.Kind == Died || event.Kind == Rearranged || event.Kind == FightEnded
	}
	return w.events
}

// trip runs the triggers that the player has stepped into from a hex.
func (w *World) trip(stage *Stage, from iso.Hex) {
	to := w.positions.Get(w.player).Hex
	if to == from || stage != w.stage {
		return
	}
	for i := range stage.Level.Triggers {
		trigger := &stage.Level.Triggers[i]
		if !trigger.Covers(to) || trigger.Covers(from) {
			continue
		}
		key := stage.triggerKey(i)
		if trigger.Once && w.plot.Said[key] || !w.run(trigger.Condition) {
			continue
		}
		if trigger.Once {
			w.plot.Said[key] = true
		}
		w.run(trigger.Effect)
	}
}

// triggerKey returns what [Plot.Said] calls a trigger: its corner, and a number too if an earlier one that runs once has that.
func (s *Stage) triggerKey(index int) string {
	corner, twins := s.Level.Triggers[index].Area.Min, 0
	for _, earlier := range s.Level.Triggers[:index] {
		twins += bit(earlier.Once && earlier.Area.Min == corner)
	}
	key := fmt.Sprintf("%s%s at %d,%d", s.site.triggerPrefix(), s.name(), corner.X, corner.Y)
	if twins > 0 {
		return fmt.Sprintf("%s #%d", key, twins+1)
	}
	return key
}

func (place *site) triggerPrefix() string { return "trigger " + place.Path + "/" }

// Cued reports whether code has ended the game, or asked for a conversation or a way that the next tick will begin.
func (w *World) Cued() bool { return w.ended || w.plot.Going != "" || w.plot.Hailed != "" }
