package sim_test

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
)

// onTheRoad returns a traveller on the first square of a grid, after some code has run.
func onTheRoad(t *testing.T, grid []string, code string) *sim.World {
	t.Helper()
	files, err := content.OpenGame(maptest.Game(t, map[string]string{
		"game.yaml": fmt.Sprintf(`format: 1
title: Lakes
start: map.yaml
world:
  legend: {d: dirt, w: {ground: water, blocks: true}}
  grid: |
    %s
  places: {home: {at: [0, 0], map: map.yaml}}
timers:
  hourly: 'vars.hours += 1; after(60, "hourly")'
  bell: 'vars.rang = hour(); message("A bell.")'
`, strings.Join(grid, "\n    ")),
		"map.yaml": fmt.Sprintf("format: 1\nsize: [12, 12]\nstart: [9, 9]\nlevels: [{on_enter: %q, exits: [{at: [10, 9], to: {map: world}}]}]", code),
	}).Files)
	if err != nil {
		t.Fatal(err)
	}
	w := start(t, maptest.Start(t, files), 1).World
	w.Order(goTo(10, 9))
	for range 200 {
		w.Advance()
	}
	if !w.Journey().Away {
		t.Fatal("the exit was not reached")
	}
	return w
}

func TestARouteReachesWhateverCanBeReachedAndStaysDry(t *testing.T) {
	w := onTheRoad(t, []string{"ddwddddd", "wdwdwwwd", "ddwdwdwd", "dwwdwwdd", "ddddwddw"}, "pass")
	island := image.Pt(5, 2)
	rapid.Check(t, func(t *rapid.T) {
		goal := image.Pt(rapid.IntRange(0, 8*sim.SquareSteps-1).Draw(t, "x"), rapid.IntRange(0, 5*sim.SquareSteps-1).Draw(t, "y"))
		w.Do(sim.Command{Verb: sim.Travel, Goal: goal})
		for ticks := 0; w.Journey().Leg.Moving(); ticks++ {
			if w.Advance(); ticks > 1000 || w.Overland().Terrain(w.Journey().Square()).Blocks {
				t.Fatalf("after %d ticks the journey is %+v", ticks, w.Journey())
			}
		}
		square := goal.Div(sim.SquareSteps)
		if reachable := !w.Overland().Terrain(square).Blocks && square != island; reachable != (w.Journey().At == goal) {
			t.Fatalf("the way to %v ended at %v", goal, w.Journey().At)
		}
	})
}

func TestTimersRunOnTimeInARestAndNewsEndsIt(t *testing.T) {
	w := onTheRoad(t, []string{"dd"}, `after(60, "hourly"); after(250, "bell")`)
	began := w.Time()
	w.Do(sim.Command{Verb: sim.Rest, Count: 600})
	vars := w.Variables()
	if slept := (w.Time() - began).Round(time.Minute); slept != 250*time.Minute || vars["hours"].Number != 4 || vars["rang"].Number != 12 {
		t.Errorf("the rest took %v and left %v", slept, vars)
	}
}
