package sim_test

import (
	"slices"
	"testing"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
)

func (g game) offered() (texts []string) {
	for _, reply := range g.Talk().Replies {
		texts = append(texts, reply.Text)
	}
	return texts
}

func (g game) give(text string) {
	g.t.Helper()
	index := slices.Index(g.offered(), text)
	if index < 0 {
		g.t.Fatalf("%q is not among %q", text, g.offered())
	}
	g.Do(sim.Command{Verb: sim.Answer, Count: index})
}

func TestOnlyADialogueFromProtosIsSpentOnEveryMap(t *testing.T) {
	const dialogue = "dialogues: {guard: {hello: {say: Halt., replies: [{say: Once, once: true, go: hello}, {say: Try, check: speech, go: hello, fail: hello}, Bye]}}}\n"
	const post = "format: 1\nsize: [20, 20]\nstart: [9, 9]\nlevels: [{objects: [{proto: settler, id: guard, at: [9, 11], dialogue: guard}]}]\n"
	for name, c := range map[string]struct {
		files map[string]string
		left  []string
	}{
		"each map's own": {map[string]string{"map.yaml": post + dialogue, "other.yaml": post + dialogue}, []string{"Once", "Try", "Bye"}},
		"from protos":    {map[string]string{"map.yaml": post, "other.yaml": post, "protos/guard.yaml": "format: 1\n" + dialogue}, []string{"Bye"}},
	} {
		t.Run(name, func(t *testing.T) {
			files := maptest.Game(t, c.files)
			g := start(t, maptest.Start(t, files), 1)
			g.do(g.use("guard"))
			for _, reply := range []string{"Once", "Try", "Bye"} {
				g.give(reply)
			}
			other, err := files.LoadMap("other.yaml")
			if err == nil {
				err = g.Enter(other, content.Destination{})
			}
			if err != nil {
				t.Fatal(err)
			}
			if g.do(g.use("guard")); !slices.Equal(g.offered(), c.left) {
				t.Errorf("the other guard offers %q, want %q", g.offered(), c.left)
			}
		})
	}
}

func TestAReplyThatLinesShareByAnAliasIsSpentOnAll(t *testing.T) {
	g := play(t, `
format: 1
size: [20, 20]
start: [9, 9]
dialogues:
  guard:
    hello:
      say: Halt.
      replies: &terms
        - {say: Once, once: true, go: again}
        - {say: Try, check: speech, go: again, fail: again}
        - {say: On, go: apart}
    again: {say: Well., replies: *terms}
    apart: {say: So., replies: [{say: Once, once: true}]}
levels: [{objects: [{proto: settler, id: guard, at: [9, 11], dialogue: guard}]}]
`)
	g.do(g.use("guard"))
	g.give("Try")
	g.Do(sim.Command{Verb: sim.Answer, Count: -1})
	g.do(g.use("guard"))
	if g.give("Once"); !slices.Equal(g.offered(), []string{"On"}) {
		t.Errorf("the second line offers %q", g.offered())
	}
	// The same words, written out again, are another reply.
	g.give("On")
	g.give("Once")
}
