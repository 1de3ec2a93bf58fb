package sim_test

import (
	"testing"
	"time"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sim"
)

const clinic = `
format: 1
size: [24, 24]
start: {at: [8, 14], hour: 8, contents: [splint]}
objects:
  splint: {kind: item, art: kit/items/rope.frm, tool: {first_aid: 200, doctor: 200, sneak: 200}}
levels:
  - objects:
      - {proto: barrel, at: [5, 16], id: venom, on_look: poison(10)}
      - {proto: barrel, at: [5, 18], id: waste, on_look: irradiate(300)}
      - {proto: barrel, at: [5, 20], id: core, on_look: irradiate(9000)}
      - {proto: safe, at: [9, 14], id: safe, locked: true, lock: -300}
`

func (g game) look(id string)      { g.Do(sim.Command{Verb: sim.Look, Target: g.get(id).Entity}) }
func (g game) restFor(minutes int) { g.Do(sim.Command{Verb: sim.Rest, Count: minutes}) }

func (g game) hindrance(skill rules.Value, id string) string {
	return g.Hindrance(skill, new(g.get(id)))
}

func TestPoisonCostsAHitPointForEveryTwo(t *testing.T) {
	g := play(t, clinic)
	g.look("venom")
	want := (g.Status().Poison + 1) / 2
	g.restFor(120)
	if lost := g.Sheet(g.Player()).Wounds; want == 0 || lost != want || g.Status() != (sim.Status{}) {
		t.Errorf("lost %d hit points, want %d, and is left with %+v", lost, want, g.Status())
	}
}

func TestRadiationSickensForAWeekAfterMidnight(t *testing.T) {
	g := play(t, clinic)
	strength := g.Sheet(g.Player()).Get(rules.Strength)
	g.look("waste")
	for _, step := range []struct {
		hours int
		sick  bool
	}{{15, false}, {20, true}, {6 * 24, true}, {24, false}} {
		g.restFor(60 * step.hours)
		if weak := g.Sheet(g.Player()).Get(rules.Strength) < strength; weak != step.sick || g.RadiationSick() != step.sick {
			t.Fatalf("at %v: weak is %v, want %v", g.Time(), weak, step.sick)
		}
	}
}

func TestRestDoesNotReviveWhomRadiationKilled(t *testing.T) {
	g := play(t, clinic)
	g.look("core")
	if g.restFor(3 * 24 * 60); g.Alive(g.Player()) || g.Sheet(g.Player()).Health() != 0 {
		t.Errorf("the player has %d hit points", g.Sheet(g.Player()).Health())
	}
}

func TestFirstAidSucceedsThreeTimesADay(t *testing.T) {
	g := play(t, clinic)
	sheet := g.Sheet(g.Player())
	for _, want := range []int{75, 150} {
		sheet.Wounds = 25
		for range 5 {
			g.Do(sim.Command{Verb: sim.UseSkill, Skill: rules.FirstAid, Target: g.Player()})
		}
		if sheet.Experience != want {
			t.Fatalf("experience is %d, want %d", sheet.Experience, want)
		}
		g.restFor(24 * 60)
	}
}

func TestDoctorMendsACrippledLeg(t *testing.T) {
	g := play(t, clinic)
	hurt := g.Snapshot()
	hurt.Player.Condition.Injuries = 1 << rules.LeftLeg
	g = g.restored(hurt)
	g.Do(sim.Command{Verb: sim.UseSkill, Skill: rules.Doctor, Target: g.Player()})
	if g.Condition(g.Player()).Crippled(rules.LeftLeg) || g.Clock().Round(time.Minute) != 2*time.Hour {
		t.Errorf("after %v the player is %+v", g.Clock(), g.Condition(g.Player()))
	}
}

func TestSneakingGetsPastAnEnemy(t *testing.T) {
	for _, sneaks := range []bool{false, true} {
		g := play(t, clinic+"      - {proto: raider, at: [20, 2], combat: {hostile: true}}\n")
		if sneaks {
			g.Order(sim.Command{Verb: sim.UseSkill, Skill: rules.Sneak})
		}
		g.Order(goTo(20, 6))
		noticed := false
		for range 20 * sim.TicksPerSecond {
			g.Advance()
			noticed = noticed || g.Fighting()
		}
		if noticed == sneaks {
			t.Errorf("sneaking is %v, and so is being noticed", sneaks)
		}
	}
}

func (g game) restored(s sim.Snapshot) game {
	loaded, err := sim.Restore(s, func(string) (*content.Map, error) { return g.Stage().Map, nil })
	if err != nil {
		g.t.Fatalf("%v", err)
	}
	return game{loaded, g.t}
}

func TestAJammedLockIsSavedAndFreesAtMidnight(t *testing.T) {
	g := play(t, clinic)
	for try := 0; g.hindrance(rules.Lockpick, "safe") == ""; try++ {
		if try == 100 {
			t.Fatal("the lock never jams")
		}
		g.Order(sim.Command{Verb: sim.UseSkill, Skill: rules.Lockpick, Target: g.get("safe").Entity})
		g.wait(4 * sim.TicksPerSecond)
	}
	g = g.restored(g.Snapshot())
	if g.restFor(15 * 60); g.hindrance(rules.Lockpick, "safe") == "" {
		t.Error("the lock is free before midnight")
	}
	if g.restFor(60); g.hindrance(rules.Lockpick, "safe") != "" {
		t.Error("the lock is jammed after midnight")
	}
}

func TestThePlayerFallsWhenADrugTakesTheirLastHitPointsWithIt(t *testing.T) {
	g := play(t, `{format: 1, size: [20, 20], start: {at: [10, 10], contents: [tonic]}, levels: [{}],
		objects: {tonic: {like: rope, drug: {effects: [{lasts: 1, change: {hit_points: 20}}]}}}}`)
	g.Do(sim.Command{Verb: sim.Consume, Item: g.pocket("tonic")})
	sheet := g.Sheet(g.Player())
	sheet.Wounds = sheet.Health() - 5
	if events := g.Do(sim.Command{Verb: sim.Rest, Count: 2}); !told(events, sim.Died) || g.Alive(g.Player()) || sheet.Health() != 0 {
		t.Errorf("with %d hit points, alive is %v, after %+v", sheet.Health(), g.Alive(g.Player()), events)
	}
}
