package sim_test

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
)

const homestead = `
format: 1
size: [26, 26]
start: [8, 14]
levels:
  - name: yard
    rooms:
      - {at: [4, 4], size: [9, 7], walls: brick, doors: [{at: [4, 6], id: door}, [8, 3]]}
    objects:
      - {proto: crate, at: [6, 6], id: crate}
      - {proto: footlocker, at: [10, 16]}
      - {proto: hatch, at: [6, 18], id: hatch, to: {level: pit, at: [5, 5]}}
      - {proto: settler, at: [14, 7], wander: 4, id: ann}
      - {proto: guard, at: [10, 12], wander: 4, holding: rifle}
      - {proto: ironback, at: [19, 19], wander: 3}
  - name: pit
    objects:
      - {proto: ladder, at: [7, 7], id: ladder, to: {level: yard, at: [8, 14]}}
      - {proto: feral_dog, at: [9, 9], wander: 3}
`

// reload returns the game as it comes back from JSON, on a map.
func (g game) reload(m *content.Map) game {
	g.t.Helper()
	var snapshot sim.Snapshot
	data, err := json.Marshal(g.Snapshot())
	if err == nil {
		err = json.Unmarshal(data, &snapshot)
	}
	if err != nil {
		g.t.Fatalf("%v", err)
	}
	world, err := sim.Restore(snapshot, func(string) (*content.Map, error) { return m, nil })
	if err != nil {
		g.t.Fatalf("%v", err)
	}
	return game{world, g.t}
}

func TestSavingLoadingAndPlayingOnEqualsPlayingOn(t *testing.T) {
	m := maptest.Load(t, homestead)
	rapid.Check(t, func(t *rapid.T) {
		steady := start(t, m, rapid.Uint64().Draw(t, "seed"))
		reloaded := steady.reload(m)
		for range 12 {
			target := rapid.SampledFrom([]string{"", "", "door", "crate", "hatch", "ladder"}).Draw(t, "target")
			goal, run := goTo(rapid.IntRange(0, 25).Draw(t, "col"), rapid.IntRange(0, 25).Draw(t, "row")), rapid.Bool().Draw(t, "run")
			ticks := rapid.IntRange(1, 300).Draw(t, "ticks")
			for _, g := range []game{steady, reloaded} {
				command := goal
				if target != "" {
					command = g.use(target)
				}
				command.Run = run
				g.Order(command)
				g.wait(ticks)
			}
			reloaded = reloaded.reload(m)
			steady.expectSame(reloaded)
		}
	})
}

func TestASaveSurvivesAddedAndReorderedContent(t *testing.T) {
	g := play(t, homestead)
	g.do(g.use("crate"))
	g.do(goTo(9, 8))
	edited := strings.NewReplacer(
		"levels:\n", "levels:\n  - name: attic\n",
		"      - {proto: crate, at: [6, 6], id: crate}\n", "      - {proto: barrel, at: [9, 8]}\n      - {proto: safe, at: [7, 5], id: safe}\n",
		"      - {proto: ironback, at: [19, 19], wander: 3}\n", "      - {proto: crate, at: [5, 6], id: crate}\n",
	).Replace(homestead)
	after := g.reload(maptest.Load(t, edited))
	if p := after.player(); p.Stage.Level.Name != "yard" || p.Hex.Distance(hex(9, 8)) != 1 {
		t.Errorf("the player is on %q at %v, not beside the new barrel", p.Stage.Level.Name, p.Hex)
	}
	if crate := after.get("crate"); !crate.Open || crate.Hex != hex(5, 6) || after.get("safe").Open || after.get("ann").Hex != g.get("ann").Hex {
		t.Errorf("the crate is at %v, open: %v; the safe is open: %v", crate.Hex, crate.Open, after.get("safe").Open)
	}
}

func (g game) expectSame(reloaded game) {
	g.t.Helper()
	if reloaded.Hash() != g.Hash() {
		a, _ := json.Marshal(g.Snapshot())
		b, _ := json.Marshal(reloaded.Snapshot())
		g.t.Fatalf("playing on gives\n%s\nand reloading\n%s", a, b)
	}
}
