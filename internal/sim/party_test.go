package sim_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sim"
)

// In inn, a look at someone recruits or dismisses them.
const inn = `
format: 1
size: [30, 30]
start: {at: [8, 14], contents: [injector, {proto: scrap_armor, count: 9}, spear]}
levels:
  - name: yard
    rooms:
      - {at: [4, 4], size: [9, 7], walls: brick, doors: [{at: [4, 6], id: door}]}
    objects:
      - {proto: hatch, at: [6, 18], id: hatch, to: {level: pit, at: [6, 6]}}
      - {proto: settler, at: [14, 14], wander: 4, id: ann, contents: [machete], on_look: 'dismiss("ann") if in_party("ann") else recruit("ann")'}
      - {proto: settler, at: [16, 14], wander: 4}
      - {proto: settler, at: [16, 16], wander: 4}
      - {proto: guard, at: [10, 14], id: bo, holding: revolver, on_look: 'dismiss("bo") if in_party("bo") else recruit("bo")'}
      - {proto: ironback, at: [20, 22], id: ox, combat: {hostile: false}, on_look: 'dismiss("ox") if in_party("ox") else recruit("ox")'}
  - name: pit
    experience: 3000
    rooms:
      - {at: [4, 4], size: [9, 9], walls: brick, doors: [{at: [4, 8], locked: true}]}
    objects:
      - {proto: ladder, at: [7, 5], id: ladder, to: {level: yard, at: [8, 14]}}
      - {proto: feral_dog, at: [10, 10], id: dog, combat: {hostile: false, flees: 0}}
`

func (g game) lookAt(ids ...string) {
	for _, id := range ids {
		g.Do(sim.Command{Verb: sim.Look, Target: g.get(id).Entity})
	}
}

func (g game) instruct(id string, orders sim.Orders) {
	g.Do(sim.Command{Verb: sim.Instruct, Target: g.get(id).Entity, Orders: orders})
}

func TestAPartyGoesOnAlikeFromAnySave(t *testing.T) {
	m := maptest.Load(t, inn)
	rapid.Check(t, func(t *rapid.T) {
		steady := start(t, m, rapid.Uint64().Draw(t, "seed"))
		steady.lookAt("bo", "ann")
		reloaded := steady.reload(m)
		for range 14 {
			who := rapid.SampledFrom([]string{"ann", "bo", "ox"}).Draw(t, "who")
			way := rapid.SampledFrom([]string{"hatch", "ladder", "door"}).Draw(t, "way")
			command := sim.Command{
				Verb: rapid.SampledFrom([]sim.Verb{sim.Go, sim.Use, sim.Look, sim.Instruct, sim.Attack, sim.EndTurn, sim.Move, sim.Reload, sim.Rest}).Draw(t, "verb"),
				Hex:  hex(rapid.IntRange(3, 20).Draw(t, "col"), rapid.IntRange(3, 20).Draw(t, "row")), Run: true, Count: 200,
				Orders: sim.Orders{Wait: rapid.Bool().Draw(t, "wait"), Commanded: rapid.Bool().Draw(t, "commanded"), Flees: 25},
			}
			ticks := 200 - rapid.IntRange(0, 199).Draw(t, "ticks")
			for _, g := range []game{steady, reloaded} {
				command.Item, command.To, command.Target = sim.Pocket{Owner: g.Player()}, sim.Pocket{Owner: g.get(who).Entity}, g.get(who).Entity
				if other, has := map[sim.Verb]string{sim.Use: way, sim.Attack: "dog"}[command.Verb]; has {
					command.Target = g.get(other).Entity
				}
				g.Order(command)
				g.wait(ticks)
			}
			reloaded = reloaded.reload(m)
			steady.expectSame(reloaded)
			steady.expectApart("player", "ann", "bo", "ox")
		}
	})
}

// expectApart checks that all the hexes of the living are marked, and no two share one.
func (g game) expectApart(ids ...string) {
	g.t.Helper()
	taken := map[sim.Position]string{}
	for _, id := range ids {
		o := g.get(id)
		for h := range o.Proto.Covers(o.Hex, 0) {
			spot := sim.Position{Stage: o.Stage, Hex: h}
			if !g.Alive(o.Entity) {
				break
			}
			if o.Stage.Free(h) || taken[spot] != "" {
				g.t.Fatalf("%s stands on %v, which is unmarked or has %q", id, h, taken[spot])
			}
			taken[spot] = id
		}
	}
}

func TestCompanionsArriveOnThePlayersSideOfTheWalls(t *testing.T) {
	m := maptest.Load(t, inn)
	var walls []content.Object
	for _, o := range m.Levels[1].Objects {
		if o.Proto.Blocks {
			walls = append(walls, o)
		}
	}
	for spot := range 49 {
		g := start(t, m, 1)
		g.lookAt("ox", "ann", "bo")
		g.enter(m, content.Destination{Level: "pit", Hex: new(hex(5+spot%7, 5+spot/7))})
		g.expectApart("player", "ann", "bo", "ox", "dog")
		for _, e := range g.Party() {
			o := g.Object(e)
			for h := range o.Proto.Covers(o.Hex, 0) {
				inWall := slices.ContainsFunc(walls, func(wall content.Object) bool { return wall.Hex == h })
				if o.Stage != g.Stage() || inWall || min(h.Col, h.Row) < 4 || max(h.Col, h.Row) > 12 {
					t.Fatalf("with the player at %v, %s covers %v of level %d", g.player().Hex, o.ID, h, o.Stage.Number)
				}
			}
		}
	}
}

func TestThePlayerGetsPastCompanionsInACorridor(t *testing.T) {
	g := play(t, `{format: 1, size: [20, 40], start: [10, 20], levels: [{
		walls: [{style: brick, path: [[9, 30], [9, 4], [11, 4], [11, 30]]}],
		objects: [{proto: guard, at: [10, 23], id: a, combat: {team: player}}, {proto: guard, at: [10, 24], id: b, combat: {team: player}}]}]}`)
	g.expect(goTo(10, 6))
	if g.wait(5 * sim.TicksPerSecond); g.get("a").Hex.Row > 9 || g.get("b").Hex.Row > 10 {
		t.Fatalf("they are at %v and %v", g.get("a").Hex, g.get("b").Hex)
	}
	g.instruct("b", sim.Orders{Wait: true})
	g.expect(goTo(10, 35))
	g.expectAt(hex(10, 35))
	g.wait(5 * sim.TicksPerSecond)
	g.expectApart("player", "a", "b")
	if g.get("b").Hex.Row > 10 || g.get("a").Hex.Row < 30 {
		t.Errorf("the one who waits is at %v, and the other at %v", g.get("b").Hex, g.get("a").Hex)
	}
}

func TestACompanionOpensADoorToFollow(t *testing.T) {
	g := play(t, inn)
	g.do(goTo(10, 6))
	g.do(g.use("door"))
	g.wait(sim.TicksPerSecond)
	if g.get("door").Open {
		t.Fatal("the door is still open")
	}
	g.lookAt("bo")
	if g.wait(15 * sim.TicksPerSecond); !g.get("door").Open || g.get("bo").Hex.Distance(g.player().Hex) > 3 {
		t.Errorf("the companion is at %v", g.get("bo").Hex)
	}
}

func TestCompanionsCarryWearHealAndLearn(t *testing.T) {
	g := play(t, inn)
	g.lookAt("bo", "ann")
	bo, sheet := g.get("bo").Entity, g.Sheet(g.get("bo").Entity)
	bare := sheet.Get(rules.ArmorClass)
	events := g.Do(sim.Command{Verb: sim.Move, Item: sim.Pocket{Owner: g.Player(), Index: 1}, To: sim.Pocket{Owner: bo}})
	spare := content.Weight(sheet.Get(rules.CarryWeight))*content.Pound - g.Inventory(bo).Weight()
	if !told(events, sim.Declined) || spare < 0 || spare >= g.Wearing(bo).Weight || sheet.Get(rules.ArmorClass) <= bare {
		t.Errorf("there is room for %v more, and the armour class is %d", spare, sheet.Get(rules.ArmorClass))
	}
	sheet.Wounds = 30
	g.Do(sim.Command{Verb: sim.Rest, Count: 6 * 60})
	rested := sheet.Wounds
	if rested != 30-2*sheet.Get(rules.HealingRate) {
		t.Errorf("%d wounds are left after a rest", rested)
	}
	if events := g.do(sim.Command{Verb: sim.UseItem, Item: sim.Pocket{Owner: g.Player()}, Target: bo}); !told(events, sim.Dosed) || sheet.Wounds >= rested {
		t.Errorf("%d wounds are left after a drug", sheet.Wounds)
	}
	skill := sheet.Get(rules.Unarmed)
	g.instruct("ann", sim.Orders{Wait: true})
	g.do(g.use("hatch"))
	if g.wait(1); sheet.Level != 3 || sheet.Get(rules.Unarmed) <= skill || g.Sheet(g.get("ann").Entity).Level != 1 {
		t.Errorf("the levels are %d and, left behind, %d", sheet.Level, g.Sheet(g.get("ann").Entity).Level)
	}
}

func TestAShotCompanionStaysLoyalAndADeadOneStaysDead(t *testing.T) {
	m := maptest.Load(t, inn)
	g := start(t, m, 1)
	g.lookAt("ann")
	g.do(g.use("hatch"))
	g.instruct("ann", sim.Orders{Commanded: true})
	g.Sheet(g.Player()).Raises = rules.Modifiers{{Value: rules.Unarmed, By: 200}}
	ann := g.get("ann").Entity
	for range patience {
		if !g.Alive(ann) {
			break
		}
		if g.Hostile(ann) || !g.Companion(ann) {
			t.Fatal("she took it ill")
		}
		switch why := g.Prospect(ann, 0, rules.Torso).Refusal; {
		case g.Actor() == ann || why == sim.TooFewPoints:
			g.Order(sim.Command{Verb: sim.EndTurn})
		case why == sim.OutOfRange:
			g.do(sim.Command{Verb: sim.Go, Hex: g.get("ann").Hex})
		default:
			g.Order(g.attack("ann"))
		}
		g.Advance()
	}
	g.wait(3 * sim.TicksPerSecond)
	g = g.reload(m)
	g.enter(m, content.Destination{Level: "yard"})
	if body := g.get("ann"); len(g.Party()) > 0 || !body.Proto.Dead || body.Stage.Level.Name != "pit" {
		t.Errorf("the party is %v, and there is a %s on %q", g.Party(), body.Proto.Name, body.Stage.Level.Name)
	}
}

func TestACompanionSurvivesChangesToTheirMap(t *testing.T) {
	g := play(t, inn)
	g.lookAt("bo", "ann")
	g.Sheet(g.get("bo").Entity).Wounds = 7
	g.do(g.use("hatch"))
	for name, edit := range map[string]*strings.Replacer{
		"moved":   strings.NewReplacer("at: [10, 14], id: bo", "at: [22, 5], id: bo", "name: yard", "name: court", "level: yard", "level: court"),
		"removed": strings.NewReplacer("      - {proto: guard", "      #"),
	} {
		after := g.reload(maptest.Load(t, edit.Replace(inn)))
		bo := after.get("bo")
		if !after.Companion(bo.Entity) || bo.Hex != g.get("bo").Hex || after.Sheet(bo.Entity).Wounds != 7 || after.Stack(after.Wielded(bo.Entity)).Proto.Key != "revolver" {
			t.Errorf("%s: he is at %v with %d wounds", name, bo.Hex, after.Sheet(bo.Entity).Wounds)
		}
	}
}

func TestCompanionsCrossTheWorldAndOutlastTheirEncounter(t *testing.T) {
	camp := strings.Replace(wayside, "wander: 2}", "wander: 2, id: stray, combat: {team: player}}", 1)
	home := strings.Replace(wayside, "wander: 2}", "id: mate, combat: {team: player}}", 1)
	files, err := content.OpenGame(maptest.Game(t, map[string]string{"game.yaml": overland, "map.yaml": home, "camp.yaml": camp}).Files)
	if err != nil {
		t.Fatal(err)
	}
	g := start(t, maptest.Start(t, files), 1)
	mate := g.Sheet(g.get("mate").Entity)
	mate.Wounds = 10
	for camps, ticks := 0, 0; camps < 3; ticks++ {
		meets := g.Meeting() != nil
		if journeyOn(t, g.World, files); ticks > patience {
			t.Fatalf("only %d encounters were met", camps)
		}
		if !meets {
			continue
		}
		camps++
		if len(g.Party()) != 2 || g.get("mate").Stage != g.Stage() || !g.Companion(g.get("stray").Entity) {
			t.Fatalf("at camp %d the party is %v", camps, g.Party())
		}
		twin, err := sim.Restore(g.Snapshot(), files.LoadMap)
		if err != nil {
			t.Fatal(err)
		}
		g.expectSame(game{twin, t})
	}
	if mate.Wounds >= 10 {
		t.Error("travel did not heal")
	}
}

func TestACommandedCompanionFightsAlikeFromAnySave(t *testing.T) {
	m := arena(t, "spear", brawl)
	attacks := 0
	for seed := range 6 {
		steady := armedFor(t, m, uint64(seed))
		steady.Do(sim.Command{Verb: sim.Instruct, Target: steady.Party()[0], Orders: sim.Orders{Commanded: true}})
		for round := range 30 {
			reloaded := steady.reload(m)
			for _, g := range []game{steady, reloaded} {
				for range 50 + round {
					if g.Actor() == g.Player() {
						g.battle(0, rules.Torso)
						continue
					}
					command := sim.Command{Verb: sim.EndTurn}
					for _, e := range g.Fighters() {
						if g.Hostile(e) && g.Prospect(e, round%2, rules.Head).Refusal == 0 {
							command = sim.Command{Verb: sim.Attack, Target: e, Mode: round % 2, Aim: rules.Head}
						}
					}
					actor := g.Actor()
					g.Order(command)
					if slices.ContainsFunc(g.Advance(), func(e sim.Event) bool { return e.Kind == sim.Attacked && e.Object == actor }) {
						attacks++
					}
				}
			}
			steady.expectSame(reloaded)
		}
	}
	if attacks == 0 {
		t.Error("the companion never attacked")
	}
}

func TestTheBestHagglerOfThePartySetsThePrice(t *testing.T) {
	g := play(t, `{format: 1, size: [30, 30], start: [9, 9], dialogues: {shop: {hello: {say: Hello., replies: [{say: Trade., barter: true}]}}},
		levels: [{objects: [{proto: settler, at: [9, 11], id: trader, dialogue: shop, contents: [rifle]},
			{proto: elder, at: [7, 9], id: aunt, character: {modifiers: {barter: 150}}, on_look: 'recruit("aunt")'}]}]}`)
	price := func() int {
		g.do(g.use("trader"))
		g.Do(sim.Command{Verb: sim.Answer})
		return g.Price(g.Inventory(g.get("trader").Entity).Stacks...)
	}
	alone := price()
	if g.lookAt("aunt"); price() >= alone || price() == 0 {
		t.Errorf("the price goes from %d to %d", alone, price())
	}
}

func TestACompanionRunsToKeepUpUnlessThePlayerSneaks(t *testing.T) {
	for _, sneaks := range []bool{false, true} {
		g := play(t, `{format: 1, size: [40, 40], start: [20, 20], levels: [{objects: [{proto: settler, at: [20, 21], id: mate, combat: {team: player}}]}]}`)
		if sneaks {
			g.Do(sim.Command{Verb: sim.UseSkill, Skill: rules.Sneak})
		}
		g.instruct("mate", sim.Orders{Wait: true})
		g.do(goTo(20, 10))
		g.instruct("mate", sim.Orders{})
		g.wait(sim.TicksPerSecond / 2)
		if mate := g.get("mate"); !mate.Walking || (mate.Art == mate.Proto.Run) == sneaks {
			t.Errorf("sneaking: %v, on the way: %v, running: %v", sneaks, mate.Walking, mate.Art == mate.Proto.Run)
		}
	}
}
