package sim_test

import (
	"encoding/json"
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
)

const (
	overland = `format: 1
title: Overland
start: map.yaml
world:
  legend: {d: {ground: dirt, danger: 40, minutes: 100}}
  grid: |
    dddddddddddd
    dddddddddddd
  places: {home: {at: [0, 0], map: map.yaml}}
  encounters: {camp: {text: A camp., map: camp.yaml}}
timers: {hourly: 'vars.hours += 1; after(60, "hourly")'}
`
	wayside = `format: 1
size: [20, 20]
start: [9, 9]
levels:
  - on_enter: after(60, "hourly")
    exits: [{at: [10, 9], to: {map: world}}]
    objects: [{proto: settler, at: [4, 4], wander: 2}, {proto: settler, at: [4, 14], wander: 2}]
`
)

// journeyOn gives the next order of one who meets every encounter, and ticks.
func journeyOn(t *testing.T, w *sim.World, files *content.Game) {
	t.Helper()
	switch j := w.Journey(); {
	case w.Meeting() != nil:
		if err := w.Arrive(files.LoadMap); err != nil {
			t.Fatal(err)
		}
	case j.Away && !j.Leg.Moving():
		w.Order(sim.Command{Verb: sim.Travel, Goal: image.Pt(1000, 1000)})
	case !j.Away && !w.Object(w.Player()).Walking:
		w.Order(goTo(10, 9))
	}
	w.Advance()
}

func TestAJourneyHealsAndGoesOnAlikeFromASnapshot(t *testing.T) {
	files, err := content.OpenGame(maptest.Game(t, map[string]string{"game.yaml": overland, "map.yaml": wayside, "camp.yaml": wayside}).Files)
	if err != nil {
		t.Fatal(err)
	}
	w := start(t, maptest.Start(t, files), 1).World
	const wounds = 20
	w.Sheet(w.Player()).Wounds = wounds
	for round := range 12 {
		var saved sim.Snapshot
		if data, err := json.Marshal(w.Snapshot()); err != nil || json.Unmarshal(data, &saved) != nil {
			t.Fatalf("the snapshot does not pass through JSON: %v", err)
		}
		twin, err := sim.Restore(saved, files.LoadMap)
		if err != nil {
			t.Fatal(err)
		}
		for range 90 {
			journeyOn(t, w, files)
			journeyOn(t, twin, files)
		}
		if w.Hash() != twin.Hash() {
			t.Fatalf("round %d: the restored world went another way", round)
		}
	}
	if j := w.Journey(); j.Square() != image.Pt(11, 1) || j.Passing == "" {
		t.Errorf("the journey is %+v, want it in the far corner after an encounter", j)
	}
	if left, hours := w.Sheet(w.Player()).Wounds, w.Variables()["hours"].Number; left >= wounds || hours < 10 {
		t.Errorf("%d wounds are left and the timer rang %d times", left, hours)
	}
}

func TestAnEncountersTriggersStartFreshWithItsMap(t *testing.T) {
	camp := wayside + "    triggers: [{at: [10, 9], once: true, do: vars.%s += 1}]\n"
	camp = strings.Replace(camp, "exits: [{at: [10, 9]", "exits: [{at: [12, 9]", 1)
	files, err := content.OpenGame(maptest.Game(t, map[string]string{
		"game.yaml": overland, "map.yaml": fmt.Sprintf(camp, "home"), "camp.yaml": fmt.Sprintf(camp, "camp"),
	}).Files)
	if err != nil {
		t.Fatal(err)
	}
	g := start(t, maptest.Start(t, files), 1)
	for range 2 {
		g.do(goTo(12, 9))
		g.Order(sim.Command{Verb: sim.Travel, Goal: image.Pt(1000, 1000)})
		for tick := 0; g.Meeting() == nil && tick < patience; tick++ {
			g.Advance()
		}
		if err := g.Arrive(files.LoadMap); err != nil {
			t.Fatal(err)
		}
	}
	g.do(goTo(12, 9))
	if home, camp := g.Variables()["home"].Number, g.Variables()["camp"].Number; home != 1 || camp != 2 {
		t.Errorf("the trigger ran %d times at home, and %d in two encounters", home, camp)
	}
}
