package sim_test

import (
	"encoding/json"
	"testing"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sim"
)

const school = `
format: 1
size: [20, 20]
levels: [{experience: 3000, objects: [{proto: guard, id: guard, at: [3, 3], wander: 2}, {proto: barrel, id: barrel, at: [6, 6]}]}]
`

func TestCommandsImproveOnlyWhatTheRulesAllow(t *testing.T) {
	g := play(t, school)
	sheet := g.Sheet(g.Player())
	improve := func() {
		for _, perk := range []string{"no_such_perk", "unfair_share", "good_knots", "hard_miles"} {
			g.Order(sim.Command{Verb: sim.TakePerk, Perk: perk})
		}
		g.Order(sim.Command{Verb: sim.RaiseSkill, Skill: rules.Sneak})
		g.Order(sim.Command{Verb: sim.RaiseSkill, Skill: rules.Luck})
		g.Advance()
	}
	if improve(); sheet.Level != 3 || len(sheet.Perks)+len(sheet.Raises) != 0 {
		t.Fatalf("orders given at level 1 left %+v", sheet)
	}
	if improve(); len(sheet.Perks) != 1 || sheet.Rank("good_knots") != 1 || len(sheet.Raises) != 1 || sheet.SkillPoints != 29 {
		t.Fatalf("orders given at level 3 left %+v", sheet)
	}
}

func TestAChosenCharacterSurvivesASnapshot(t *testing.T) {
	m := maptest.Load(t, school)
	w, err := sim.NewAs(m, 1, m.Roster.Characters[1])
	if err != nil {
		t.Fatal(err)
	}
	w.Advance()
	w.Do(sim.Command{Verb: sim.RaiseSkill, Skill: rules.Sneak})
	guard, _ := w.Find("guard")
	barrel, _ := w.Find("barrel")
	if w.Snapshot().Maps[0].Levels["0"].Objects["guard"].Sheet != nil || w.Sheet(barrel) != nil {
		t.Error("an unchanged sheet is saved, or a barrel has one")
	}
	w.Sheet(guard).Wounds = 7

	var saved sim.Snapshot
	data, err := json.Marshal(w.Snapshot())
	if err == nil {
		err = json.Unmarshal(data, &saved)
	}
	if err != nil {
		t.Fatal(err)
	}
	back, err := sim.Restore(saved, func(string) (*content.Map, error) { return m, nil })
	if err != nil {
		t.Fatal(err)
	}
	w.Advance()
	back.Advance()
	guard, _ = back.Find("guard")
	if hero := back.Sheet(back.Player()); back.Hash() != w.Hash() || hero.Name != "Ysolde" || hero.Experience != 3000 ||
		back.Object(back.Player()).Proto.Key != "scout" || back.Sheet(guard).Health() != 43 {
		t.Errorf("%s came back as %+v", data, back.Snapshot())
	}
	if fresh := m.Roster.Characters[1].Sheet; fresh.Level != 1 || fresh.Raises != nil {
		t.Errorf("play changed the ready-made character to %+v", fresh)
	}
}
