package sim_test

import (
	"fmt"
	"testing"
)

func TestThePlayerGoesRoundAWallToTalkOrToUseAWideThing(t *testing.T) {
	const yard = `{format: 1, size: [40, 40], start: [14, 8], dialogues: {hail: {hello: Hello.}}, levels: [{
		rooms: [{at: [10, 10], size: [10, 10], walls: brick, %s}], objects: [{at: [14, 11], id: it, %s}]}]}`
	const person, bench = "proto: settler, dialogue: hail", `proto: workbench, on_use: 'message("Used.")'`
	for _, c := range []struct {
		name, openings, thing string
		entersRoom            bool
	}{
		{"a person", "doorways: [[5, 9]]", person, true},
		{"a bench", "doorways: [[5, 9]]", bench, true},
		{"a person at a window", "doorways: [[5, 9]], windows: [[4, 0]]", person, false},
		{"a prisoner", "doors: [{at: [5, 9], locked: true}]", person, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := play(t, fmt.Sprintf(yard, c.openings, c.thing))
			g.do(g.use("it"))
			if at := g.player().Hex; (at.Row > 10) != c.entersRoom {
				t.Errorf("the player stands at %v", at)
			}
			if talking := g.Talk() != nil; talking != (c.thing == person) {
				t.Errorf("talking: %v", talking)
			}
		})
	}
}
