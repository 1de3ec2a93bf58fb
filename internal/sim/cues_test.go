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
