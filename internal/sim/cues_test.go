package sim_test

import (
	"testing"

	"github.com/fio-rpg/fio/internal/sim"
)

func TestTheFirstLineOfAHailCanSendThePlayerAway(t *testing.T) {
	g := play(t, `
format: 1
size: [20, 20]
start: [9, 9]
dialogues: {guard: {hello: {say: Out., do: go("chute")}}}
levels:
  - objects:
      - {proto: settler, id: guard, at: [9, 11], dialogue: guard}
      - {id: chute, hidden: true, at: [2, 2], to: {at: [15, 15]}}
`)
	g.Do(sim.Command{Verb: sim.Evaluate, Text: `talk("guard")`})
	if g.wait(1); g.Talk() == nil {
		t.Fatal("the guard says nothing")
	}
	g.expectAt(hex(9, 9))
	g.Do(sim.Command{Verb: sim.Answer, Count: -1})
	g.wait(1)
	g.expectAt(hex(15, 15))
}

func TestCodeWalksAPersonThroughADoorThatItHasJustOpened(t *testing.T) {
	for name, c := range map[string]struct {
		doors, code string
		leaves      bool
	}{
		"the only door":    {"{at: [0, 2], id: door}", `open("door")`, true},
		"a locked door":    {"{at: [0, 2], id: door, locked: true}", `open("door")`, true},
		"the nearer door":  {"{at: [0, 2], id: door}, {at: [8, 2], open: true}", `open("door")`, true},
		"a door left shut": {"{at: [0, 2], id: door}", "pass", false},
	} {
		t.Run(name, func(t *testing.T) {
			g := play(t, `
format: 1
size: [24, 24]
start: [18, 18]
levels:
  - rooms: [{at: [4, 4], size: [9, 7], walls: brick, doors: [`+c.doors+`]}]
    objects: [{proto: settler, id: ann, at: [5, 6]}]
`)
			g.Do(sim.Command{Verb: sim.Evaluate, Text: c.code + "\nwalk('ann', 1, 6)"})
			g.wait(4 * sim.TicksPerSecond)
			if at := g.get("ann").Hex; (at == hex(1, 6)) != c.leaves {
				t.Errorf("Ann is at %v", at)
			}
		})
	}
}
