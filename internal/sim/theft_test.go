package sim_test

import (
	"strings"
	"testing"

	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sim"
)

func TestSomeoneKnockedOutCatchesAThiefLessOften(t *testing.T) {
	m := maptest.Load(t, clinic+"      - {proto: settler, at: [8, 15], id: mark}\n")
	catches := func(down bool) (count int) {
		for seed := range uint64(40) {
			g := start(t, m, seed)
			// Only an object that has changed has a record.
			g.Sheet(g.get("mark").Entity).Wounds = 1
			saved := g.Snapshot()
			objects := saved.Maps[0].Levels[saved.Level].Objects
			mark := objects["mark"]
			if down {
				mark.Condition.Down, mark.Condition.WakesAt = true, 60*sim.TicksPerSecond
			}
			objects["mark"] = mark
			count += g.restored(saved).plantSplint()
		}
		return count
	}
	if standing, down := catches(false), catches(true); down >= standing {
		t.Errorf("the thief is caught %d times by someone standing, and %d by someone knocked out", standing, down)
	}
}

func TestAToolHelpsAThief(t *testing.T) {
	catches := func(tool string) (count int) {
		m := maptest.Load(t, strings.Replace(clinic, "sneak: 200", tool, 1)+"      - {proto: settler, at: [8, 15], id: mark}\n")
		for seed := range uint64(40) {
			count += start(t, m, seed).plantSplint()
		}
		return count
	}
	if bare, helped := catches("sneak: 200"), catches("steal: 200"); helped >= bare {
		t.Errorf("the thief is caught %d times without a tool, and %d with one", bare, helped)
	}
}

// plantSplint returns 1 if the mark catches the player at it, and otherwise 0.
func (g game) plantSplint() int {
	g.t.Helper()
	g.Order(sim.Command{Verb: sim.UseSkill, Skill: rules.Steal, Target: g.get("mark").Entity})
	for tick := 0; g.Victim() == 0; tick++ {
		if g.Advance(); tick == patience {
			g.t.Fatalf("the pockets never open")
		}
	}
	if g.Do(sim.Command{Verb: sim.Move, Item: g.pocket("splint"), To: sim.Pocket{Owner: g.Victim()}}); g.Victim() == 0 {
		return 1
	}
	return 0
}
