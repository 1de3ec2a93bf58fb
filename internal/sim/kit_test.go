package sim_test

import (
	"testing"

	"github.com/fio-rpg/fio/internal/sim"
)

func TestALidOpensWhenTheHandArrives(t *testing.T) {
	g := play(t, `{format: 1, size: [20, 20], start: [10, 11], levels: [{objects: [{proto: footlocker, at: [10, 10], id: box}]}]}`)
	use := g.player().Proto.Pose("use")
	for g.Order(g.use("box")); !g.get("box").Open; g.Advance() {
		if p := g.player(); g.Ticks() > 1 && (p.Art != use || p.Frame >= use.ActionFrame) {
			t.Fatalf("at tick %d the lid is shut, and the hand is at frame %d", g.Ticks(), p.Frame)
		}
	}
	g.wait(2 * sim.TicksPerSecond)
	box := g.get("box")
	if p := g.player(); p.Art != p.Proto.Art || box.Frame != len(box.Art.Frames(0))-1 || g.Stage().Free(box.Hex) {
		t.Errorf("standing: %v; lid at frame %d; free: %v", p.Art == p.Proto.Art, box.Frame, g.Stage().Free(box.Hex))
	}
}

func TestWalkingOffBeforeTheHandArrivesOpensNothing(t *testing.T) {
	g := play(t, `{format: 1, size: [20, 20], start: [10, 11], levels: [{objects: [{proto: footlocker, at: [10, 10], id: box}]}]}`)
	g.Order(g.use("box"))
	g.wait(2)
	if g.expect(goTo(10, 15)); g.get("box").Open {
		t.Error("the lid opened from afar")
	}
}

func TestNobodyWalksOnWater(t *testing.T) {
	g := play(t, `{format: 1, size: [20, 20], start: [10, 3], levels: [{floors: [{ground: water, at: [0, 8], size: [20, 3]}]}]}`)
	g.expect(goTo(10, 17), sim.NoWay)
}

func TestALargeCreatureKeepsAllItsHexesClear(t *testing.T) {
	g := play(t, `{format: 1, size: [30, 30], start: [9, 9], levels: [{
		rooms: [{at: [5, 5], size: [14, 14], walls: brick, doorways: [[6, 13]]}],
		objects: [{proto: ironback, at: [12, 12], wander: 8, id: a}, {proto: ironback, at: [15, 8], wander: 8, id: b},
			{proto: settler, at: [8, 15], wander: 3, id: c}, {proto: barrel, at: [14, 15], id: d}]}]}`)
	start := g.get("a").Hex
	moved := false
	for range 200 * sim.TicksPerSecond {
		g.Advance()
		a := g.get("a")
		moved = moved || a.Hex != start
		nearest := min(a.Hex.Distance(g.get("b").Hex)-1, a.Hex.Distance(g.get("c").Hex), a.Hex.Distance(g.get("d").Hex), a.Hex.Distance(g.player().Hex))
		if nearest < 2 || min(a.Hex.Col, a.Hex.Row) < 7 || max(a.Hex.Col, a.Hex.Row) > 16 {
			t.Fatalf("at tick %d it stands at %v, on something", g.Ticks(), a.Hex)
		}
		for h := range a.Proto.Covers(a.Hex, 0) {
			if g.Stage().Free(h) {
				t.Fatalf("at tick %d hex %v under it is free", g.Ticks(), h)
			}
		}
	}
	if !moved {
		t.Error("it never moved")
	}
}
