package sim_test

import (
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
			g = g.restored(saved)
			g.Order(sim.Command{Verb: sim.UseSkill, Skill: rules.Steal, Target: g.get("mark").Entity})
			for tick := 0; g.Victim() == 0; tick++ {
				if g.Advance(); tick == patience {
					t.Fatal("the pockets never open")
				}
			}
			g.Do(sim.Command{Verb: sim.Move, Item: g.pocket("splint"), To: sim.Pocket{Owner: g.Victim()}})
			if g.Victim() == 0 {
				count++
			}
		}
		return count
	}
	if standing, down := catches(false), catches(true); down >= standing {
		t.Errorf("the thief is caught %d times by someone standing, and %d by someone knocked out", standing, down)
	}
}
