package sim_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
)

const shifts = `
format: 1
size: [20, 20]
start: [10, 4]
levels:
  - triggers: [{at: [1, 8], size: [18, 1], do: vars.night = not vars.night}]
    objects:
      - {proto: guard, id: day, at: [8, 12], wander: 3, holding: rifle, if: not vars.night}
      - {proto: settler, id: night, at: [8, 12], wander: 3, if: vars.night}
      - {proto: elder, id: ghost, at: [12, 10], if: vars.night}
      - {proto: crate, id: crate, at: [14, 14], contents: [knife], if: vars.night}
      - {proto: boulder, at: [9, 8], footprint: [1, 6], if: vars.night}
      - {proto: rope, id: rope, at: [5, 14], if: vars.night}
`

func TestAnObjectBlocksOnlyWhileItsConditionHolds(t *testing.T) {
	g := play(t, shifts)
	for i, row := range []int{6, 10, 4} {
		g.do(goTo(4, row))
		g.wait(2)
		night := i == 1
		if g.Stage().Free(hex(14, 14)) == night || g.Stage().Free(hex(12, 10)) == night || g.Alive(g.get("day").Entity) == night {
			t.Errorf("on row %d it is night: %v, but the crate, the elder or the guard says otherwise", row, night)
		}
	}
}

func TestWhatComesAndGoesIsSaved(t *testing.T) {
	m := maptest.Load(t, shifts)
	rapid.Check(t, func(t *rapid.T) {
		steady := start(t, m, rapid.Uint64().Draw(t, "seed"))
		reloaded := steady.reload(m)
		for range 12 {
			target := rapid.SampledFrom([]string{"", "", "", "crate", "rope"}).Draw(t, "target")
			goal, ticks := goTo(rapid.IntRange(1, 18).Draw(t, "col"), rapid.IntRange(1, 18).Draw(t, "row")), rapid.IntRange(1, 300).Draw(t, "ticks")
			for _, g := range []game{steady, reloaded} {
				command := goal
				if e, there := g.Find(target); there {
					command = sim.Command{Verb: sim.Use, Target: e}
				}
				g.Order(command)
				g.wait(ticks)
			}
			reloaded = reloaded.reload(m)
			steady.expectSame(reloaded)
		}
	})
}

func TestAWayThatGoesWhileThePlayerWalksToItLeadsNowhere(t *testing.T) {
	g := play(t, `{format: 1, size: [20, 20], start: [10, 4], levels: [{
		triggers: [{at: [1, 8], size: [18, 1], do: vars.buried = True}],
		objects: [{proto: hatch, id: hatch, at: [10, 14], if: not vars.buried, to: {level: pit, at: [5, 5]}}]}, {name: pit}]}`)
	if events := g.do(g.use("hatch")); g.Stage().Number != 0 || !told(events, sim.NoWay) {
		t.Errorf("the player is on level %d, and was told %+v", g.Stage().Number, events)
	}
}

func TestTriggersThatShareACornerEachRunOnce(t *testing.T) {
	g := play(t, `{format: 1, size: [20, 20], start: [10, 4], levels: [{triggers: [
		{at: [1, 8], size: [18, 1], once: true, do: vars.first += 1},
		{at: [1, 8], size: [18, 1], once: true, do: vars.second += 1}]}]}`)
	g.do(goTo(10, 12))
	g.do(goTo(10, 4))
	if first, second := g.Variables()["first"].Number, g.Variables()["second"].Number; first != 1 || second != 1 {
		t.Errorf("they ran %d and %d times", first, second)
	}
}
