package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
)

func TestThePlayerFindsTheWayThroughTheLargestMaze(t *testing.T) {
	const side, pitch = 1000, 40
	var walls []string
	for row := pitch; row < side; row += pitch {
		gap := 4 * (row / pitch % 2)
		walls = append(walls, fmt.Sprintf("{style: brick, path: [[%d, %d], [%d, %d]]}", gap, row, side-5+gap, row))
	}
	g := play(t, fmt.Sprintf(`{format: 1, size: [%d, %[1]d], start: [500, 5], levels: [{walls: [%s]}]}`, side, strings.Join(walls, ", ")))
	if steps, found := g.WalkCost(hex(500, 995)); !found || steps < (len(walls)-1)*(side-10) {
		t.Errorf("found: %v, in %d steps", found, steps)
	}
}

func TestALargeCreatureOfASaveStepsWhollyClearOfANewWall(t *testing.T) {
	const yard = `{format: 1, size: [30, 30], start: [3, 3], levels: [{walls: [], objects: [{proto: ironback, at: [15, 15], id: ox, combat: {team: player, hostile: false}}]}]}`
	g := play(t, yard)
	at := g.get("ox").Hex
	wall := fmt.Sprintf("walls: [{style: brick, path: [[%d, 1], [%[1]d, 28]]}]", at.Col)
	after := g.reload(maptest.Load(t, strings.Replace(yard, "walls: []", wall, 1)))
	if col := after.get("ox").Hex.Col; max(col-at.Col, at.Col-col) < 2 {
		t.Errorf("it stands in column %d, and the wall in %d", col, at.Col)
	}
}

func TestThePlayersWalkRoundALargeCompanionEnds(t *testing.T) {
	g := play(t, `{format: 1, size: [30, 30], start: [10, 6], levels: [{
		walls: [{style: brick, path: [[9, 10], [9, 4], [11, 4], [11, 10]]}],
		objects: [{proto: ironback, at: [20, 20], id: ox, combat: {team: player, hostile: false}}]}]}`)
	g.wait(10 * sim.TicksPerSecond)
	g.expect(goTo(10, 25))
	g.expectAt(hex(10, 25))
	g.expectApart("player", "ox")
}

func TestCreaturesCloseWithALargeOneInsteadOfCirclingIt(t *testing.T) {
	g := play(t, `{format: 1, size: [40, 40], start: [20, 26], levels: [{objects: [
		{proto: ironback, at: [20, 20], id: ox, character: {modifiers: {hit_points: 300}}, combat: {hostile: true, flees: 0}},
		{proto: settler, at: [19, 27], id: a, character: {modifiers: {hit_points: 300}}, combat: {team: player, flees: 0}},
		{proto: feral_dog, at: [21, 27], id: b, character: {modifiers: {hit_points: 300}}, combat: {team: player, hostile: false, flees: 0}}]}]}`)
	g.Sheet(g.Player()).Growth = 300
	attackers := map[string]bool{}
	for rounds := 0; rounds < 4; {
		if g.Ticks() > patience {
			t.Fatal("the rounds never end")
		}
		if g.Turn() == g.Player() {
			g.Order(sim.Command{Verb: sim.EndTurn})
		}
		for _, event := range g.Advance() {
			if event.Kind == sim.Attacked {
				attackers[g.Object(event.Object).ID] = true
			} else if event.Kind == sim.TurnBegan && event.Object == g.Player() {
				rounds++
			}
		}
		g.expectApart("player", "ox", "a", "b")
	}
	if len(attackers) != 3 {
		t.Errorf("only %v attacked", attackers)
	}
}

func TestNobodyAppearsOnSomeoneElse(t *testing.T) {
	g := play(t, `{format: 1, size: [20, 20], start: [10, 10], levels: [{objects: [
		{proto: barrel, at: [5, 5], id: bell, on_look: vars.rung = True}, {proto: settler, at: [10, 10], id: guest, if: vars.rung}]}]}`)
	g.lookAt("bell")
	if g.wait(2); !g.Alive(g.get("guest").Entity) {
		t.Fatal("the guest never came")
	}
	g.expectApart("player", "guest")
}
