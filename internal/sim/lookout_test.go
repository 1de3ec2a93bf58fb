package sim

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/iso"
)

// obviousQuarry weighs everyone whom a person knows of.
func (w *World) obviousQuarry(e ecs.Entity) ecs.Entity {
	if !w.conscious(e) || w.Allied(e) || w.afraid(e) {
		return 0
	}
	for _, foe := range w.foesOf(e) {
		if w.condition(e).Stung || w.aware(e, foe) {
			return foe
		}
	}
	return 0
}

func TestTheLookoutFindsTheObviousQuarry(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	tempers := []string{"team: a, enemies: [b]", "team: b", "team: c, enemies: [a], hostile: true", "team: b, hostile: true", "team: player"}
	level := "format: 1\nsize: [100, 100]\nstart: [50, 50]\nlevels:\n- objects:\n"
	for i := range 40 {
		level += fmt.Sprintf("  - {proto: settler, at: [%d, 5], combat: {%s}}\n", 5+2*i, tempers[i%len(tempers)])
	}
	w, err := New(maptest.Load(t, level), 1)
	if err != nil {
		t.Fatal(err)
	}
	found, people := 0, w.stage.people
	for round := range 40 {
		for _, e := range people {
			w.positions.Get(e).Hex = iso.Hex{Col: 5 + dice.IntN(90), Row: 5 + dice.IntN(90)}
			c := w.condition(e)
			c.Stung, c.Dead, c.Foe = dice.IntN(20) == 0, dice.IntN(20) == 0, w.Object(people[dice.IntN(len(people))]).Key
		}
		if w.fight = nil; round%2 == 1 {
			w.fight = &fight{order: append(slices.Clone(people[:20]), w.player)}
		}
		lookout := w.lookOut()
		for _, e := range people {
			got, want := lookout.quarry(e), w.obviousQuarry(e)
			if found += bit(got != 0); got != want {
				t.Fatalf("round %d: %s is after %q, not %q", round, w.Object(e).Key, w.Object(got).Key, w.Object(want).Key)
			}
		}
	}
	if found < 100 {
		t.Errorf("only %d had a quarry", found)
	}
}

func TestTheNearestHexIsTheLastOfTheNearestInTheWholeGrid(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		grid := iso.Grid{Cols: 1 + dice.IntN(40), Rows: 1 + dice.IntN(40)}
		from, suitable := iso.Hex{Col: dice.IntN(80) - 20, Row: dice.IntN(80) - 20}, map[iso.Hex]bool{}
		for range dice.IntN(30) {
			suitable[grid.Hex(dice.IntN(grid.Len()))] = true
		}
		want, exists := from, false
		for number := range grid.Len() {
			if h := grid.Hex(number); suitable[h] && (!exists || from.Distance(h) <= from.Distance(want)) {
				want, exists = h, true
			}
		}
		stage := &Stage{Map: &content.Map{Grid: grid}}
		if got, found := stage.nearest(from, func(h iso.Hex) bool { return suitable[h] }); got != want || found != exists {
			t.Fatalf("from %v among %v: got %v, %v; want %v", from, suitable, got, found, want)
		}
	}
}
