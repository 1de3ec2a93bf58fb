package sim_test

import (
	"fmt"
	"testing"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
)

// plainTactics attacks the nearest enemy, and walks up to them if it must.
func (g game) plainTactics() sim.Command {
	here := g.player().Hex
	var foe ecs.Entity
	for _, e := range g.Fighters() {
		if g.Hostile(e) && (foe == 0 || here.Distance(g.Object(e).Hex) < here.Distance(g.Object(foe).Hex)) {
			foe = e
		}
	}
	switch why, there := g.Prospect(foe, 0, 0).Refusal, g.Object(foe).Hex; {
	case why == 0:
		return sim.Command{Verb: sim.Attack, Target: foe}
	case why == sim.NoAmmunition && g.Points(g.Player()) >= 2:
		return sim.Command{Verb: sim.Reload}
	case why == sim.OutOfRange && g.Points(g.Player()) > 0 && g.Stage().Free(here.Step(here.DirectionTo(there))):
		return sim.Command{Verb: sim.Go, Hex: here.Step(here.DirectionTo(there)), Run: true}
	}
	return sim.Command{Verb: sim.EndTurn}
}

// survives plays out the first fight.
func (g game) survives() bool {
	g.t.Helper()
	for range patience {
		if p := g.player(); g.Turn() == p.Entity && !p.Walking && p.Art == p.Proto.Art {
			g.Order(g.plainTactics())
		}
		if told(g.Advance(), sim.FightEnded) {
			return g.Alive(g.Player())
		}
	}
	g.t.Fatalf("the fight never ends")
	return false
}

// The figures in docs/combat.md are this test's log.
func TestTheKitIsBalanced(t *testing.T) {
	const fights = 50
	enemy := func(proto string, col int, more string) string {
		return fmt.Sprintf("{proto: %s, at: [%d, 14], facing: sw, combat: {hostile: true}, %s},", proto, col, more)
	}
	for _, c := range []struct {
		name, enemies string
		least, most   int
	}{
		{"a dog", enemy("feral_dog", 15, ""), 94, 100},
		{"two dogs", enemy("feral_dog", 15, "") + enemy("feral_dog", 17, ""), 50, 100},
		{"a raider with a knife", enemy("raider", 15, "holding: knife"), 40, 100},
		{"a raider with a pistol", enemy("raider", 15, "holding: pistol"), 10, 80},
	} {
		for hero, weapon := range []string{"pistol", "pistol", "crowbar"} {
			m := maptest.Load(t, fmt.Sprintf(`{format: 1, size: [32, 32], levels: [{objects: [%s]}],
				start: {at: [16, 19], contents: [%s, {proto: pistol_rounds, count: 24}]}}`, c.enemies, weapon))
			won, left, character := 0, 0, m.Roster.Characters[hero]
			for seed := range fights {
				world, err := sim.NewAs(m, uint64(seed), character)
				if err != nil {
					t.Fatal(err)
				}
				g := game{world, t}
				g.takeUpArms()
				if g.survives() {
					won, left = won+1, left+g.Sheet(g.Player()).Wounds
				}
			}
			rate := 100 * won / fights
			t.Logf("%s with a %s against %s: %d%%, losing %d hit points", character.Sheet.Name, weapon, c.name, rate, left/max(won, 1))
			if rate < c.least || rate > c.most {
				t.Errorf("that is outside %d%% to %d%%", c.least, c.most)
			}
		}
	}
}
