package sim_test

import (
	"testing"

	"github.com/fio-rpg/fio/internal/sim"
)

func TestAFriendWhomAFightLeavesInADoorwayGoesBack(t *testing.T) {
	g := play(t, `
format: 1
size: [30, 30]
start: [6, 16]
levels:
  - rooms: [{at: [10, 10], size: [7, 7], walls: brick, doors: [{at: [0, 2], id: door, open: true}]}]
    objects:
      - {proto: settler, id: friend, at: [5, 12], combat: {team: friends, enemies: [rats]}}
      - {proto: settler, id: foe, at: [12, 12]}
`)
	g.Do(sim.Command{Verb: sim.Evaluate, Text: `walk("friend", 10, 12)`})
	g.wait(10 * sim.TicksPerSecond)
	if at := g.get("friend").Hex; at != g.get("door").Hex {
		t.Fatalf("the friend is at %v", at)
	}
	g.Do(sim.Command{Verb: sim.Evaluate, Text: `attack("foe")`})
	if g.wait(1); !g.Fighting() {
		t.Fatal("there is no fight")
	}
	g.Do(sim.Command{Verb: sim.Evaluate, Text: `kill("foe")`})
	g.wait(20 * sim.TicksPerSecond)
	if at := g.get("friend").Hex; at != hex(5, 12) || !g.CanReach(hex(14, 14)) {
		t.Errorf("the friend is at %v; fighting: %t, hostile: %t", at, g.Fighting(), g.Hostile(g.get("friend").Entity))
	}
}
