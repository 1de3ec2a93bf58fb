package sim_test

import (
	"testing"

	"github.com/fio-rpg/fio/internal/sim"
)

const house = `
format: 1
size: [30, 30]
start: [8, 20]
levels:
  - rooms:
      - {at: [4, 4], size: [9, 7], walls: brick, doors: [{at: [4, 6], id: door}]}
`

const swingTicks = 2 * sim.TicksPerSecond

func (g game) expectDoor(open bool) {
	g.t.Helper()
	g.wait(swingTicks)
	door, frame := g.get("door"), 0
	if open {
		frame = len(door.Art.Frames(int(door.Facing))) - 1
	}
	free, opaque := g.Stage().Free(door.Hex) || g.player().Hex == door.Hex, g.Stage().Opaque(door.Hex)
	if door.Open != open || door.Frame != frame || free != open || opaque == open {
		g.t.Fatalf("want open %v, got open %v on frame %d, free %v, opaque %v", open, door.Open, door.Frame, free, opaque)
	}
}

func TestADoorOpensAndShutsFromBesideIt(t *testing.T) {
	g := play(t, house)
	g.expectDoor(false)
	g.expect(g.use("door"))
	if got := g.player().Hex.Distance(g.get("door").Hex); got != 1 {
		t.Fatalf("the door was used from %d hexes away", got)
	}
	g.expectDoor(true)
	g.expect(g.use("door"))
	g.expectDoor(false)
}

func TestADoorTurnsBackInMidSwing(t *testing.T) {
	g := play(t, house)
	g.expect(g.use("door"))
	g.wait(10)
	g.expect(g.use("door"))
	g.expectDoor(false)
}

func TestADoorIsOpenedOnTheWay(t *testing.T) {
	g := play(t, house)
	if !g.CanReach(hex(8, 6)) || g.CanReach(hex(4, 4)) {
		t.Error("the room should be reachable, and its wall not")
	}
	g.expect(goTo(8, 6))
	g.expectAt(hex(8, 6))
	g.expectDoor(true)
}

func TestADoorDoesNotShutOnSomeone(t *testing.T) {
	g := play(t, house)
	g.expect(goTo(8, 10))
	g.expect(g.use("door"), sim.Obstructed)
	g.expectDoor(true)
}

func TestARoomStaysReachableWhileThePlayerStepsThroughItsDoor(t *testing.T) {
	g := play(t, house)
	g.Order(goTo(8, 6))
	for g.Advance(); g.player().Walking; g.Advance() {
		if !g.CanReach(hex(6, 6)) || !g.CanReach(hex(8, 25)) {
			t.Fatalf("at %v one side of the door is out of reach", g.player().Hex)
		}
	}
}

func TestTwoDoorsOnOneHexHangNoWalk(t *testing.T) {
	g := play(t, house+"    objects: [{proto: plank_door, at: [8, 10], id: inner}]\n")
	g.expect(g.use("door"))
	g.expect(g.use("inner"))
	g.wait(swingTicks)
	g.expect(g.use("inner"))
	g.wait(swingTicks)
	g.expect(goTo(8, 6), sim.NoWay)
}

func TestANewOrderCancelsTheOld(t *testing.T) {
	for name, c := range map[string]struct {
		order sim.Command
		want  []sim.EventKind
	}{
		"one that can be done": {goTo(8, 11), nil},
		"one that cannot":      {goTo(-5, -5), []sim.EventKind{sim.NoWay}},
	} {
		t.Run(name, func(t *testing.T) {
			g := play(t, house)
			g.Order(g.use("door"))
			g.Order(g.use("door"))
			g.wait(30)
			g.expect(c.order, c.want...)
			g.expectDoor(false)
		})
	}
}

func TestLookingTurnsThePlayerAndStopsNoWalk(t *testing.T) {
	g := play(t, house)
	door := g.get("door")
	look := sim.Command{Verb: sim.Look, Target: door.Entity}
	g.expect(look, sim.Looked)
	if got, want := g.player().Facing, g.player().Hex.DirectionTo(door.Hex); got != want {
		t.Errorf("the player faces %v, want %v", got, want)
	}
	g.Order(goTo(20, 20))
	g.expect(look, sim.Looked)
	g.expectAt(hex(20, 20))
}
