package sim_test

import (
	"testing"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
)

const storeys = village + `
      - {proto: hatch, at: [10, 20], id: hatch, to: {level: cellar, at: [5, 5]}}
    exits: [{at: [1, 20], size: [3, 2], to: {map: field.yaml}}]
  - name: cellar
    objects: [{proto: barrel, at: [5, 5]}]
    exits:
      - {at: [5, 9], to: {level: "0", at: [10, 21]}}
      - {at: [9, 9], to: {map: field.yaml, at: [7, 7]}}
`

func twoMaps(t *testing.T) (g game, home, away *content.Map) {
	files := maptest.Game(t, map[string]string{"map.yaml": storeys, "field.yaml": field})
	away, err := files.LoadMap("field.yaml")
	if err != nil {
		t.Fatal(err)
	}
	home = maptest.Start(t, files)
	return start(t, home, 1), home, away
}

func (g game) enter(m *content.Map, to content.Destination) {
	g.t.Helper()
	if err := g.Enter(m, to); err != nil {
		g.t.Fatalf("%v", err)
	}
}

func TestExitsLeadBetweenLevels(t *testing.T) {
	g, _, _ := twoMaps(t)
	g.expect(g.use("hatch"), sim.Entered)
	if g.Stage().Number != 1 || g.player().Hex.Distance(hex(5, 5)) != 1 {
		t.Fatalf("the player is on level %d at %v, want beside the cellar's barrel", g.Stage().Number, g.player().Hex)
	}
	g.expect(g.use("door"))
	if g.get("door").Open {
		t.Error("a door on another level was opened")
	}
	g.expect(goTo(5, 8))
	g.expect(goTo(5, 10)) // across the exit
	g.expect(goTo(5, 9), sim.Entered)
	if g.expectAt(hex(10, 21)); g.Stage().Number != 0 {
		t.Error("the player is still in the cellar")
	}
}

func TestAVisitedMapKeepsItsState(t *testing.T) {
	g, home, away := twoMaps(t)
	g.expect(g.use("door"))
	events := g.do(goTo(2, 20))
	if len(events) != 1 || events[0].Kind != sim.Leaving || events[0].To.Map != "field.yaml" {
		t.Fatalf("the exit gave %+v", events)
	}
	ann := g.get("ann")
	g.enter(away, *events[0].To)
	g.expectAt(away.Start.Hex)
	if _, found := g.Find("ann"); found {
		t.Error("an object of the last map is found on this one")
	}
	g.wait(30 * sim.TicksPerSecond)
	reloaded := *home
	g.enter(&reloaded, content.Destination{Map: home.Path})
	if g.get("ann") != ann || !g.get("door").Open || !g.Stage().Free(hex(2, 20)) {
		t.Error("the map changed while the player was away")
	}
}

func TestAnotherMapIsEnteredOnItsOwnFirstLevel(t *testing.T) {
	g, _, away := twoMaps(t)
	g.expect(g.use("hatch"), sim.Entered)
	g.enter(away, content.Destination{})
	g.expectAt(away.Start.Hex)
}

func TestEnteringEndsAWalkAndFreesItsHexes(t *testing.T) {
	g := play(t, field)
	g.Order(goTo(20, 30))
	g.wait(5)
	goal := hex(5, 5)
	for range 2 {
		g.enter(g.Stage().Map, content.Destination{Hex: &goal})
		g.expectAt(goal)
	}
	if g.player().Walking || !g.Stage().Free(hex(20, 20)) || !g.Stage().Free(hex(20, 21)) {
		t.Error("the old walk goes on, or holds a hex")
	}
}

func TestAFailedEntryLeavesThePlayerInPlace(t *testing.T) {
	g := play(t, field)
	full, err := maptest.Game(t, map[string]string{
		"full.yaml": "{format: 1, size: [3, 3], levels: [{objects: [{proto: barrel, at: [1, 1]}]}]}",
	}).LoadMap("full.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if g.Enter(full, content.Destination{}) == nil || g.Enter(full, content.Destination{Level: "attic"}) == nil {
		t.Error("a map without room, or a level that is not there, was entered")
	}
	if g.expectAt(hex(20, 20)); g.Stage().Free(hex(20, 20)) {
		t.Error("the player's hex is free")
	}
}

func TestRangeIsCheckedWhenTheActionHappens(t *testing.T) {
	m := maptest.Load(t, `
format: 1
size: [60, 60]
start: [30, 55]
levels:
  - objects: [{proto: settler, at: [30, 10], wander: 6, id: guide, to: {at: [50, 50]}}]
`)
	missed := 0
	for seed := range uint64(10) {
		g := start(t, m, seed)
		g.Order(g.use("guide"))
		last := g.player().Hex
		for g.Advance(); g.player().Walking; g.Advance() {
			last = g.player().Hex
		}
		// The last step is taken in the tick of the action.
		if away := last.Distance(g.get("guide").Hex); g.player().Hex != hex(50, 50) {
			missed++
		} else if away > 2 {
			t.Errorf("seed %d: the guide was used from %d hexes away", seed, away)
		}
	}
	if missed == 0 {
		t.Error("the guide never got away")
	}
}
