package sim_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sim"
)

// arena returns a map with the player at 20,20, whose pack begins with a weapon.
func arena(t *testing.T, weapon, objects string) *content.Map {
	t.Helper()
	return maptest.Load(t, fmt.Sprintf(`{format: 1, size: [50, 50],
		start: {at: [20, 20], contents: [%s, {proto: pistol_rounds, count: 60}]},
		levels: [{rooms: [{at: [4, 4], size: [7, 7], walls: brick}], objects: [%s]}]}`, weapon, objects))
}

const brawl = `
	{proto: feral_dog, at: [24, 22], wander: 2, id: dog, combat: {hostile: true}},
	{proto: raider, at: [16, 24], holding: revolver, contents: [injector], combat: {hostile: true}},
	{proto: raider, at: [20, 15], holding: spear, contents: [grenade], combat: {hostile: true}},
	{proto: ironback, at: [26, 17], combat: {hostile: true}},
	{proto: guard, at: [18, 20], holding: assault_rifle, combat: {team: player}},
	{proto: settler, at: [22, 24], wander: 3}, {proto: barrel, at: [22, 19]}`

// armedFor starts a game with the weapon in hand, and loaded.
func armedFor(t fataler, m *content.Map, seed uint64) game {
	g := start(t, m, seed)
	g.takeUpArms()
	return g
}

func (g game) takeUpArms() {
	g.Do(sim.Command{Verb: sim.Move, Item: sim.Pocket{Owner: g.Player()}, To: sim.Pocket{Owner: g.Player(), Slot: sim.RightHand}})
	g.Do(sim.Command{Verb: sim.Reload})
}

func (g game) attack(id string) sim.Command {
	return sim.Command{Verb: sim.Attack, Target: g.get(id).Entity}
}

// battle plays one tick as a player who attacks whom they can, and returns its events.
func (g game) battle(mode int, aim rules.Location) []sim.Event {
	if p := g.player(); g.Turn() != p.Entity || p.Art != p.Proto.Art {
		return g.Advance()
	}
	command := sim.Command{Verb: sim.EndTurn}
	for _, e := range g.Fighters() {
		switch why := g.Prospect(e, mode, aim).Refusal; {
		case !g.Hostile(e):
		case why == 0:
			command = sim.Command{Verb: sim.Attack, Target: e, Mode: mode, Aim: aim}
		case why == sim.NoAmmunition:
			g.Order(sim.Command{Verb: sim.Reload})
		}
	}
	g.Order(command)
	return g.Advance()
}

// fightOut returns the events up to the end of the next fight.
func (g game) fightOut(mode int, aim rules.Location) (events []sim.Event) {
	g.t.Helper()
	for range patience {
		tick := g.battle(mode, aim)
		if events = append(events, tick...); told(tick, sim.FightEnded) {
			return events
		}
	}
	state, _ := json.Marshal(g.Snapshot())
	g.t.Fatalf("the fight never ends: %s", state)
	return nil
}

func told(events []sim.Event, kind sim.EventKind) bool {
	return slices.ContainsFunc(events, func(e sim.Event) bool { return e.Kind == kind })
}

func (g game) expectRefusal(command sim.Command, want sim.Refusal) {
	g.t.Helper()
	if events := g.Do(command); len(events) != 1 || events[0].Refusal != want {
		g.t.Fatalf("%+v gave %+v, want %q", command, events, want)
	}
}

func TestEveryBrawlEnds(t *testing.T) {
	var all []sim.Event
	for _, weapon := range []string{"rope", "spear", "submachine_gun", "{proto: grenade, count: 3}"} {
		m := arena(t, weapon, brawl)
		for seed := range 6 {
			g := armedFor(t, m, uint64(seed))
			g.Sheet(g.Player()).Growth = 60 * seed
			all = append(all, g.fightOut(seed%2, rules.Location(seed))...)
		}
	}
	for _, kind := range []sim.EventKind{sim.Struck, sim.Missed, sim.Died, sim.Exploded, sim.Fled, sim.Reloaded, sim.Dosed, sim.Learned} {
		if !told(all, kind) {
			t.Errorf("event %d never happened", kind)
		}
	}
}

func TestReloadingAtAnyTickOfAFightChangesNothing(t *testing.T) {
	maps := []*content.Map{arena(t, "submachine_gun", brawl), arena(t, "spear", brawl)}
	rapid.Check(t, func(t *rapid.T) {
		m := rapid.SampledFrom(maps).Draw(t, "map")
		mode, aim := rapid.IntRange(0, 1).Draw(t, "mode"), rules.Location(rapid.IntRange(0, 7).Draw(t, "aim"))
		steady := armedFor(t, m, rapid.Uint64().Draw(t, "seed"))
		reloaded := steady.reload(m)
		for range 10 {
			verb := rapid.SampledFrom([]sim.Verb{sim.Go, sim.Use, sim.Attack, sim.SwapHands, sim.EndFight, sim.OpenInventory}).Draw(t, "verb")
			goal := hex(rapid.IntRange(10, 30).Draw(t, "col"), rapid.IntRange(10, 30).Draw(t, "row"))
			for _, g := range []game{steady, reloaded} {
				g.Order(sim.Command{Verb: verb, Hex: goal, Target: g.get("dog").Entity})
				g.wait(goal.Col)
			}
			for range 400 - rapid.IntRange(0, 399).Draw(t, "ticks") {
				steady.battle(mode, aim)
				reloaded.battle(mode, aim)
			}
			reloaded = reloaded.reload(m)
			steady.expectSame(reloaded)
		}
	})
}

func TestAKillLeavesABodyAndGivesExperience(t *testing.T) {
	g := armedFor(t, arena(t, "pistol", `{proto: raider, at: [20, 22], id: foe, holding: knife, combat: {hostile: true, flees: 0},
		character: {modifiers: {melee_weapons: 100}}, on_damage: 'give("rope")', on_death: 'give("book")'}`), 1)
	g.Sheet(g.Player()).Growth = 500
	g.fightOut(0, rules.Torso)
	body := g.get("foe")
	if !body.Proto.Dead || !g.Stage().Free(body.Hex) || g.Sheet(g.Player()).Experience != 120 {
		t.Fatalf("dead: %v; free: %v; experience: %d", body.Proto.Dead, g.Stage().Free(body.Hex), g.Sheet(g.Player()).Experience)
	}
	g.Order(g.use("foe"))
	g.wait(5 * sim.TicksPerSecond)
	g.Do(sim.Command{Verb: sim.TakeAll, Target: body.Entity})
	for _, item := range []string{"knife", "rope", "book"} {
		if _, has := g.Carried(func(s content.Stack) bool { return s.Proto.Key == item }); !has {
			t.Errorf("the player has no %s", item)
		}
	}
}

func TestACrippledLegSlowsUntilADoctorMendsIt(t *testing.T) {
	m := arena(t, "rope", "")
	snapshot := start(t, m, 1).Snapshot()
	snapshot.Player.Condition.Injuries = 1 << rules.LeftLeg
	snapshot.Player.Sheet.Innate = rules.Modifiers{{Value: rules.Doctor, By: 200}}
	world, err := sim.Restore(snapshot, func(string) (*content.Map, error) { return m, nil })
	if err != nil {
		t.Fatal(err)
	}
	g := game{world, t}
	lame, _ := g.WalkCost(hex(20, 22))
	g.do(sim.Command{Verb: sim.UseSkill, Skill: rules.Doctor, Target: g.Player()})
	if mended, _ := g.WalkCost(hex(20, 22)); lame != 8 || mended != 2 {
		t.Errorf("two hexes cost %d, and then %d", lame, mended)
	}
}

func TestActionPointsBoundATurn(t *testing.T) {
	g := armedFor(t, arena(t, "pistol", `{proto: settler, at: [7, 7], id: hidden}, {proto: settler, at: [45, 45], id: far}`), 1)
	g.wait(sim.TicksPerSecond)
	g.expectRefusal(g.attack("hidden"), sim.NoLineOfFire)
	g.expectRefusal(g.attack("far"), sim.OutOfRange)
	g.Do(sim.Command{Verb: sim.StartFight})
	g.Do(sim.Command{Verb: sim.OpenInventory})
	left := g.Sheet(g.Player()).Get(rules.ActionPoints) - rules.InventoryCost
	if cost, _ := g.WalkCost(hex(20, 35)); cost != 15 || g.Points(g.Player()) != left {
		t.Fatalf("the walk costs %d, and %d points are left", cost, g.Points(g.Player()))
	}
	g.do(goTo(20, 35))
	g.expectAt(hex(20, 20+left))
	if g.wait(2); g.Fighting() {
		t.Error("a fight without enemies outlasts its round")
	}
}

func TestAttackingATownspersonAngersTheirTeam(t *testing.T) {
	g := armedFor(t, arena(t, "pistol", `{proto: settler, at: [20, 24], id: victim}, {proto: guard, at: [26, 20], id: guard},
		{proto: raider, at: [14, 20], id: stranger}`), 1)
	for g.Order(g.attack("victim")); !told(g.Advance(), sim.Attacked); {
		if g.Ticks() > patience {
			t.Fatal("the shot never comes")
		}
	}
	if p := g.player(); p.Art != p.Proto.Pose("pistol_attack") || p.Frame != p.Art.ActionFrame {
		t.Errorf("the shot came on frame %d", p.Frame)
	}
	if !g.Hostile(g.get("guard").Entity) || g.Hostile(g.get("stranger").Entity) {
		t.Error("the wrong people are hostile")
	}
	g.expectRefusal(sim.Command{Verb: sim.EndFight}, sim.EnemiesNear)
}

func TestAnEnemyBehindWallsOnlySpoilsRest(t *testing.T) {
	g := armedFor(t, arena(t, "rope", `{proto: feral_dog, at: [8, 8], combat: {hostile: true}}`), 1)
	if g.do(goTo(12, 12)); g.Fighting() {
		t.Fatal("it saw through the wall")
	}
	g.expectRefusal(sim.Command{Verb: sim.Rest, Count: 60}, sim.EnemiesNear)
}

func TestCodeCanStartAFightAndACompanionFollows(t *testing.T) {
	g := armedFor(t, arena(t, "rope", `{proto: raider, at: [30, 30], id: foe, on_look: 'attack("foe")'},
		{proto: guard, at: [18, 20], id: friend, combat: {team: player}}`), 1)
	g.do(goTo(34, 26))
	if g.wait(5 * sim.TicksPerSecond); g.get("friend").Hex.Distance(g.player().Hex) > 3 {
		t.Errorf("the companion is at %v", g.get("friend").Hex)
	}
	g.Order(sim.Command{Verb: sim.Look, Target: g.get("foe").Entity})
	if g.wait(sim.TicksPerSecond); !slices.Contains(g.Fighters(), g.get("friend").Entity) {
		t.Errorf("the fighters are %v", g.Fighters())
	}
}

func TestASlingThrowsItsRoundsAndNotItself(t *testing.T) {
	g := armedFor(t, maptest.Load(t, `{format: 1, size: [30, 30], start: {at: [10, 10], contents: [sling, {proto: stone, count: 5}]},
		objects: {
			stone: {like: rope, ammo: stone},
			sling: {like: rope, weapon: {skill: throwing, damage: [1, 2], caliber: stone, capacity: 2, attacks: [{kind: throw, cost: 3, range: 9}]}}},
		levels: [{objects: [{proto: settler, at: [10, 14], id: mark}]}]}`), 1)
	g.strike("mark")
	if all := g.census(); all[content.ItemRef{Name: "sling", Map: g.Stage().Map.Path}] != 1 || all[content.ItemRef{Name: "stone", Map: g.Stage().Map.Path}] != 4 {
		t.Errorf("after one throw there are %v", all)
	}
}

func TestADamageHookThatHurtsDoesNotRunItself(t *testing.T) {
	g := start(t, maptest.Start(t, maptest.Game(t, map[string]string{
		"map.yaml":           `{format: 1, size: [20, 20], start: [10, 10], player: martyr, levels: [{on_enter: 'hurt(5)'}]}`,
		"protos/martyr.yaml": `{format: 1, objects: {martyr: {like: wanderer, on_damage: 'heal(100); hurt(2)'}}}`,
	})), 1)
	g.wait(2)
	if got := g.Sheet(g.Player()).Wounds; got != 2 {
		t.Errorf("%d wounds, want the hook's 2", got)
	}
}
