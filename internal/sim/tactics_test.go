package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sim"
)

// sturdy starts a game with a player who will outlast it.
func sturdy(t *testing.T, m *content.Map, seed uint64) game {
	g := armedFor(t, m, seed)
	g.Sheet(g.Player()).Growth = 900
	return g
}

// endure passes the player's turns for some seconds, and returns what happened.
func (g game) endure(seconds int) (events []sim.Event) {
	for range seconds * sim.TicksPerSecond {
		if g.Turn() == g.Player() {
			g.Order(sim.Command{Verb: sim.EndTurn})
		}
		events = append(events, g.Advance()...)
	}
	return events
}

// strike carries out one attack.
func (g game) strike(id string) (events []sim.Event) {
	g.wait(sim.TicksPerSecond)
	g.Order(g.attack(id))
	for range 3 * sim.TicksPerSecond {
		events = append(events, g.Advance()...)
	}
	return events
}

func (g game) did(events []sim.Event, kind sim.EventKind, id string) bool {
	return slices.ContainsFunc(events, func(e sim.Event) bool { return e.Kind == kind && e.Object == g.get(id).Entity })
}

func TestAPackClosesOnALargeCreatureWithoutCircling(t *testing.T) {
	const gentle = "character: {modifiers: {hit_points: 800}}"
	g := sturdy(t, arena(t, "rope", `{proto: ironback, at: [30, 30], id: big, combat: {team: big, enemies: [dogs]}, `+gentle+`},
		{proto: feral_dog, at: [34, 30], id: a, `+gentle+`}, {proto: feral_dog, at: [30, 36], id: b, `+gentle+`},
		{proto: feral_dog, at: [24, 30], id: c, `+gentle+`}`), 1)
	events := g.endure(40)
	for _, id := range []string{"big", "a", "b", "c"} {
		if !g.did(events, sim.Attacked, id) {
			t.Errorf("%s never attacked", id)
		}
	}
	if g.did(events, sim.Struck, "player") || g.Hostile(g.get("big").Entity) {
		t.Error("the player was drawn into a feud")
	}
}

func TestALargeCreatureReachesThePlayerRoundObstacles(t *testing.T) {
	g := sturdy(t, arena(t, "rope", `{proto: ironback, at: [20, 26], id: big, combat: {hostile: true}, character: {stats: {perception: 9}}},
		{proto: barrel, at: [22, 23]}, {proto: barrel, at: [19, 22]}`), 1)
	if !g.did(g.endure(20), sim.Attacked, "big") {
		t.Errorf("it got to %v", g.get("big").Hex)
	}
}

func TestOnlyPeopleOpenDoorsAndOnlyUnlockedOnes(t *testing.T) {
	for _, c := range []struct {
		proto         string
		locked, opens bool
	}{{"raider", false, true}, {"raider", true, false}, {"feral_dog", false, false}} {
		g := sturdy(t, maptest.Load(t, fmt.Sprintf(`{format: 1, size: [24, 24], start: [8, 14], levels: [{
			rooms: [{at: [4, 4], size: [9, 7], walls: brick, doors: [{at: [4, 6], id: door, locked: %v}]}],
			objects: [{proto: %s, at: [8, 7], id: foe, combat: {hostile: true}}]}]}`, c.locked, c.proto)), 1)
		g.Do(sim.Command{Verb: sim.StartFight})
		if attacked := g.did(g.endure(20), sim.Attacked, "foe"); attacked != c.opens || g.get("door").Open != c.opens {
			t.Errorf("%+v: attacked: %v; open: %v", c, attacked, g.get("door").Open)
		}
	}
}

func TestASentryShootsAndTauntsButNeverMoves(t *testing.T) {
	g := sturdy(t, arena(t, "rope", `{proto: raider, at: [20, 22], id: foe, holding: pistol, combat: {hostile: true, stays: true}}`), 1)
	events := g.endure(10)
	if !g.did(events, sim.Attacked, "foe") || !g.did(events, sim.Shouted, "foe") || g.get("foe").Hex != hex(20, 22) {
		t.Errorf("it is at %v", g.get("foe").Hex)
	}
}

func TestEnemiesSpareOthersFromBurstsAndBlasts(t *testing.T) {
	const gunman = `{proto: guard, at: [20, 27], id: foe, facing: ne, holding: submachine_gun, contents: [%s],
		combat: {hostile: true, stays: true}, character: {modifiers: {throwing: 90, small_guns: 60}}}, %s`
	for item, kind := range map[string]content.AttackKind{"grenade": content.Throw, "rope": content.Burst} {
		for others, want := range map[string]content.AttackKind{"": kind, "{proto: elder, at: [20, 19]}": content.Single} {
			events := sturdy(t, arena(t, "rope", fmt.Sprintf(gunman, item, others)), 1).endure(3)
			if first := slices.IndexFunc(events, func(e sim.Event) bool { return e.Kind == sim.Attacked }); first < 0 || events[first].Strike.Kind != want {
				t.Errorf("with a %s and %q, the first attack is no %s", item, others, want)
			}
		}
	}
}

func TestAnEnemyTurnsOnTheGreaterThreat(t *testing.T) {
	g := sturdy(t, arena(t, "pistol", `{proto: raider, at: [20, 26], id: foe, combat: {stays: true, flees: 0}, character: {modifiers: {hit_points: 900}}},
		{proto: guard, at: [24, 20], id: friend, holding: shotgun, combat: {team: player}}`), 1)
	g.strike("foe")
	first := g.Condition(g.get("foe").Entity).Foe
	if g.endure(8); first != "player" || g.Condition(g.get("foe").Entity).Foe != g.get("friend").Key {
		t.Errorf("it remembers %q, and then %q", first, g.Condition(g.get("foe").Entity).Foe)
	}
}

func TestWhoeverSeesAFriendShotJoinsIn(t *testing.T) {
	const dim = "character: {stats: {perception: 3}}, combat: {team: gang}"
	g := sturdy(t, arena(t, "pistol", `{proto: raider, at: [20, 32], id: victim, `+dim+`},
		{proto: raider, at: [22, 34], id: near, `+dim+`}, {proto: raider, at: [20, 45], id: far, `+dim+`},
		{proto: raider, at: [18, 34], id: stranger}`), 1)
	g.strike("victim")
	for id, want := range map[string]bool{"near": true, "far": false, "stranger": false} {
		if got := slices.Contains(g.Fighters(), g.get(id).Entity); got != want {
			t.Errorf("%s is in the fight: %v", id, got)
		}
	}
}

func TestAHeavyBlowKnocksBackAsFarAsTheObstacle(t *testing.T) {
	g := sturdy(t, arena(t, "sledgehammer", `{proto: elder, at: [20, 21], id: foe, character: {modifiers: {hit_points: 900}}}, {proto: barrel, at: [20, 24]}`), 1)
	g.Sheet(g.Player()).Innate = rules.Modifiers{{Value: rules.MeleeDamage, By: 300}, {Value: rules.MeleeWeapons, By: 200}}
	if !told(g.strike("foe"), sim.Shoved) || g.get("foe").Hex != hex(20, 23) || !g.Stage().Free(hex(20, 21)) || g.Stage().Free(hex(20, 23)) {
		t.Errorf("the foe is at %v", g.get("foe").Hex)
	}
}

func TestAMissedShotFliesOnWithoutAngeringWhomItHits(t *testing.T) {
	g := sturdy(t, arena(t, "pistol", `{proto: raider, at: [20, 24], id: foe, character: {modifiers: {armor_class: 500}}}, {proto: guard, at: [20, 28], id: beyond}`), 1)
	if events := g.strike("foe"); !g.did(events, sim.Missed, "foe") || !g.did(events, sim.Struck, "beyond") || g.Hostile(g.get("beyond").Entity) {
		t.Error("the shot did not go quietly into the guard")
	}
}

func TestAThrowIsInTheAirBeforeItScatters(t *testing.T) {
	g := sturdy(t, arena(t, "grenade", `{proto: raider, at: [20, 30], id: foe, character: {modifiers: {armor_class: 500}}}`), 1)
	for g.Order(g.attack("foe")); g.Missile().Item == nil; {
		if told(g.Advance(), sim.Exploded) || g.Ticks() > patience {
			t.Fatal("it never flew")
		}
	}
	bound := g.Missile().To
	events := g.strike("foe")
	if off := bound.Distance(hex(20, 30)); off < 1 || off > 5 || g.Missile().Item != nil || told(events, sim.Attacked) {
		t.Errorf("it was bound for %v", bound)
	}
}

func TestEveryMishapHappens(t *testing.T) {
	const clumsy = "combat: {hostile: true, flees: 0, distance: 0}, character: {stats: {luck: 3}, modifiers: {hit_points: 500, throwing: 250}}"
	m := arena(t, "rope", `{proto: raider, at: [20, 21], holding: knife, `+clumsy+`}, {proto: raider, at: [20, 19], holding: pistol, `+clumsy+`},
		{proto: raider, at: [21, 21], `+clumsy+`}`)
	seen := map[rules.Mishap]bool{}
	for seed := range 12 {
		g := sturdy(t, m, uint64(seed))
		g.Sheet(g.Player()).Innate = rules.Modifiers{{Value: rules.ArmorClass, By: 900}}
		for _, event := range g.endure(30) {
			seen[event.Strike.Mishap] = true
		}
		if g.reload(m).Hash() != g.Hash() {
			t.Fatalf("seed %d does not survive a save", seed)
		}
	}
	for mishap := rules.LostTurn; mishap <= rules.HitSelf; mishap++ {
		if !seen[mishap] {
			t.Errorf("mishap %d never happened", mishap)
		}
	}
}

func TestABitePoisons(t *testing.T) {
	g := sturdy(t, arena(t, "rope", `{proto: strider, at: [20, 22], combat: {hostile: true}}`), 1)
	if g.endure(10); g.Status().Poison == 0 {
		t.Error("the player is not poisoned")
	}
}

func TestAMissingPartCannotBeAimedAt(t *testing.T) {
	g := sturdy(t, arena(t, "pistol", `{proto: feral_dog, at: [20, 30], id: dog}`), 1)
	dog := g.get("dog").Entity
	if plain := g.Prospect(dog, 0, rules.Torso); g.Prospect(dog, 0, rules.LeftArm) != plain || g.Prospect(dog, 0, rules.LeftLeg) == plain {
		t.Error("a dog has an arm, or no leg")
	}
}

func TestALampLightsATarget(t *testing.T) {
	chance := func(ambient, lamp string) int {
		g := sturdy(t, maptest.Load(t, fmt.Sprintf(`{format: 1, size: [40, 40], start: {at: [20, 20], contents: [pistol]},
			levels: [{%s objects: [{proto: raider, at: [20, 28], id: foe}, {proto: barrel, at: [21, 29], %s}]}]}`, ambient, lamp)), 1)
		return g.Prospect(g.get("foe").Entity, 0, rules.Torso).Chance
	}
	const night = "light: 20,"
	if day, dark, lit := chance("", ""), chance(night, ""), chance(night, "light: {radius: 8}"); dark != day-40 || lit != day {
		t.Errorf("by day %d, in the dark %d, by a lamp %d", day, dark, lit)
	}
}

func TestDifficultyChangesSkillsAndEnemiesAndIsSaved(t *testing.T) {
	m := arena(t, "rope", `{proto: raider, at: [20, 21], combat: {hostile: true}, holding: machete}`)
	var wounds, speech []int
	for d := rules.Easy; d <= rules.Hard; d++ {
		g := sturdy(t, m, 1)
		g.Do(sim.Command{Verb: sim.SetDifficulty, Count: int(d)})
		g = g.reload(m)
		g.endure(40)
		wounds, speech = append(wounds, g.Sheet(g.Player()).Wounds), append(speech, g.Sheet(g.Player()).Get(rules.Speech))
	}
	if wounds[0] >= wounds[1] || wounds[1] >= wounds[2] || speech[0] != speech[1]+20 || speech[2] != speech[1]-10 {
		t.Errorf("wounds %v, speech %v", wounds, speech)
	}
}

func TestASneakIsNoticedOnlyOnWatchedHexes(t *testing.T) {
	m := arena(t, "rope", `{proto: guard, at: [20, 38], facing: ne, combat: {hostile: true}}`)
	for seed := range 6 {
		g := sturdy(t, m, uint64(seed))
		g.do(sim.Command{Verb: sim.UseSkill, Skill: rules.Sneak})
		for row := 21; !g.Fighting(); row++ {
			failing := sim.Openly
			for h, stealth := range g.Watched() {
				if h == hex(20, row) {
					failing = stealth
				}
			}
			g.do(goTo(20, row))
			if g.wait(sim.TicksPerSecond / 4); g.Fighting() != (failing == sim.Silent || failing == sim.Clumsy && !g.Unseen()) {
				t.Fatalf("seed %d, row %d: fighting: %v; watched: %d", seed, row, g.Fighting(), failing)
			}
		}
	}
}
