package sim_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sim"
)

const depot = `
format: 1
size: [24, 24]
start:
  at: [8, 14]
  contents:
    - {proto: pistol, count: 2}
    - {proto: pistol_rounds, count: 12}
    - {proto: slugs, count: 4}
    - leather_jacket
    - {proto: tonic, count: 3}
objects:
  slugs: {kind: item, art: kit/items/pistol_rounds.frm, ammo: pistol}
  tonic:
    kind: item
    art: kit/items/antidote.frm
    drug:
      doses: 2
      effects:
        - {heal: [2, 2], lasts: 1, change: {agility: 1}}
        - {after: 1, heal: [3, 3], lasts: 1, change: {agility: -1}}
levels:
  - rooms: [{at: [4, 4], size: [9, 7], walls: brick, doors: [{at: [4, 6], id: door, key: key}]}]
    objects:
      - {proto: crate, at: [10, 16], id: crate, contents: [spear, {proto: fuel_can, count: 12}]}
      - {proto: safe, at: [6, 17], id: safe, key: key, contents: [rifle]}
      - {proto: raider, at: [12, 14], id: body, dead: true, holding: knife, contents: [{proto: scrip, count: 5}]}
      - {proto: key, at: [7, 13], id: key}
      - {proto: knife, at: [9, 18], id: heirloom, name: heirloom, blocks: true}
      - {proto: barrel, at: [13, 18], id: barrel}
      - {proto: settler, at: [16, 12], wander: 3, id: ann}
`

func (g game) pocket(name string) sim.Pocket {
	g.t.Helper()
	pocket, found := g.Carried(func(s content.Stack) bool { return s.Proto.Key == name })
	if !found {
		g.t.Fatalf("the player has no %s", name)
	}
	return pocket
}

func (g game) slot(slot sim.Slot) sim.Pocket { return sim.Pocket{Owner: g.Player(), Slot: slot} }

func (g game) expectCount(name string, want int) {
	g.t.Helper()
	got := 0
	for _, stack := range g.Inventory(g.Player()).All() {
		if stack.Proto.Key == name {
			got += stack.Count
		}
	}
	if got != want {
		g.t.Fatalf("the player has %d of %s, want %d", got, name, want)
	}
}

// census counts every item of the level, wherever it is.
func (g game) census() map[content.ItemRef]int {
	counts := map[content.ItemRef]int{}
	var add func(s content.Stack, times int)
	add = func(s content.Stack, times int) {
		counts[s.Proto.Ref] += times * s.Count
		for _, inner := range s.Contents {
			add(inner, times*s.Count)
		}
	}
	for _, e := range append(slices.Clone(g.Stage().Objects), g.Player()) {
		if pile := g.Pile(e); pile.Proto != nil {
			add(pile, 1)
			continue
		}
		for _, stack := range g.Inventory(e).All() {
			add(stack, 1)
		}
	}
	return counts
}

func TestLoadingFillsOneGunAndEjectsOtherRounds(t *testing.T) {
	g := play(t, depot)
	g.Do(sim.Command{Verb: sim.Move, Item: g.pocket("pistol"), To: g.slot(sim.RightHand)})
	g.Do(sim.Command{Verb: sim.Load, Item: g.pocket("pistol_rounds"), To: g.slot(sim.RightHand)})
	g.expectCount("pistol_rounds", 3)
	g.Do(sim.Command{Verb: sim.Load, Item: g.pocket("slugs"), To: g.slot(sim.RightHand)})
	g.expectCount("pistol_rounds", 12)
	g.expectCount("slugs", 0)
	g.Do(sim.Command{Verb: sim.Unload, Item: g.slot(sim.RightHand)})
	g.Do(sim.Command{Verb: sim.Move, Item: g.slot(sim.RightHand), To: g.slot(sim.Pack)})
	g.expectCount("slugs", 4)
	if guns := g.Stack(g.pocket("pistol")); guns.Count != 2 {
		t.Errorf("two empty pistols make a stack of %d", guns.Count)
	}
}

func TestOnlyArmorIsWornAndItProtects(t *testing.T) {
	g := play(t, depot)
	sheet := g.Sheet(g.Player())
	bare := sheet.Get(rules.ArmorClass)
	g.Do(sim.Command{Verb: sim.Move, Item: g.pocket("leather_jacket"), To: g.slot(sim.Body)})
	g.Do(sim.Command{Verb: sim.Move, Item: g.pocket("pistol"), To: g.slot(sim.Body)})
	worn := sheet.Get(rules.ArmorClass)
	g.Do(sim.Command{Verb: sim.Drop, Item: g.slot(sim.Body)})
	if worn != bare+7 || sheet.Get(rules.ArmorClass) != bare {
		t.Errorf("the armor class goes from %d to %d to %d", bare, worn, sheet.Get(rules.ArmorClass))
	}
}

func TestNothingIsLootedFromAfarOrThroughALid(t *testing.T) {
	g := play(t, depot)
	takeAll := sim.Command{Verb: sim.TakeAll, Target: g.get("crate").Entity}
	g.do(goTo(10, 15))
	g.Do(takeAll)
	g.do(g.use("crate"))
	g.do(goTo(8, 12))
	g.Do(takeAll)
	g.Do(sim.Command{Verb: sim.Move, Item: sim.Pocket{Owner: takeAll.Target}, To: g.slot(sim.Pack)})
	g.expectCount("spear", 0)
	g.expect(g.use("crate"), sim.Searching)
	g.Do(takeAll)
	g.expectCount("spear", 1)
	if g.Sheet(g.Player()).Overload() == 0 {
		t.Error("twelve cans of fuel are no overload")
	}
}

func TestTheDeadGiveUpWhatTheyHeld(t *testing.T) {
	g := play(t, depot)
	g.expect(g.use("body"), sim.Searching)
	g.Do(sim.Command{Verb: sim.TakeAll, Target: g.get("body").Entity})
	g.expectCount("knife", 1)
	g.expectCount("scrip", 5)
}

func TestAKeyOpensItsDoorOnTheWayAndLocksItAgain(t *testing.T) {
	g := play(t, depot)
	g.expect(g.use("door"), sim.Locked)
	g.expect(goTo(8, 7), sim.NoWay)
	g.expect(g.use("key"), sim.Vanished, sim.Took, sim.Rearranged)
	g.expect(goTo(8, 7), sim.Unlocked)
	g.expectAt(hex(8, 7))
	useOn := func(item, id string) sim.Command {
		return sim.Command{Verb: sim.UseItem, Item: g.pocket(item), Target: g.get(id).Entity}
	}
	g.expect(useOn("pistol", "door"), sim.Rearranged, sim.Useless)
	g.expect(useOn("key", "door"), sim.Rearranged, sim.Secured)
	if door := g.get("door"); door.Open || !door.Locked {
		t.Errorf("the door is open: %v, locked: %v", door.Open, door.Locked)
	}
}

func TestADrugWorksAtOnceAndLaterUpToItsDoses(t *testing.T) {
	g := play(t, depot)
	sheet := g.Sheet(g.Player())
	sheet.Wounds = 20
	sober := sheet.Get(rules.Agility)
	for range 3 {
		g.Do(sim.Command{Verb: sim.Consume, Item: g.pocket("tonic")})
	}
	g.expectCount("tonic", 1)
	for minute, want := range [][2]int{{2, 16}, {-2, 10}, {0, 10}} {
		if got := [2]int{sheet.Get(rules.Agility) - sober, sheet.Wounds}; got != want {
			t.Errorf("after %d minutes the agility gained and the wounds are %v, want %v", minute, got, want)
		}
		g.wait(60 * sim.TicksPerSecond)
	}
	g.Do(sim.Command{Verb: sim.Consume, Item: g.pocket("tonic")})
	g.expectCount("tonic", 0)
}

func TestAWeaponIsPutAwayForPickingUpAndDrawnAgain(t *testing.T) {
	g := play(t, depot)
	g.Do(sim.Command{Verb: sim.Move, Item: g.pocket("pistol"), To: g.slot(sim.RightHand)})
	var seen []string
	watch := func() {
		for range 6 * sim.TicksPerSecond {
			g.Advance()
			r := g.Snapshot().Player
			if seen = append(seen, r.Items.Drawn+"/"+r.Action); r.Action == "" {
				seen = seen[:len(seen)-1]
			}
		}
	}
	watch()
	g.Order(g.use("key"))
	watch()
	if want := []string{"pistol/pistol_draw", "pistol/walk", "/pistol_draw", "/pick_up", "pistol/pistol_draw"}; !slices.Equal(slices.Compact(seen), want) {
		t.Errorf("the figure shows %v, want %v", seen, want)
	}
}

func TestASaveLeavesOutItemsThatAreNoLongerDefined(t *testing.T) {
	g := play(t, depot)
	g.Do(sim.Command{Verb: sim.Drop, Item: g.pocket("slugs"), Count: 1})
	after := g.reload(maptest.Load(t, strings.ReplaceAll(depot, "slugs", "pellets")))
	after.expectCount("pellets", 0)
	after.expectCount("pistol_rounds", 12)
}

func TestItemsAreNeverMadeOrLostAndSurviveSaving(t *testing.T) {
	m := maptest.Load(t, depot)
	verbs := []sim.Verb{sim.Use, sim.Use, sim.Move, sim.Move, sim.TakeAll, sim.Drop, sim.Load, sim.Unload, sim.SwapHands, sim.UseItem, sim.Consume}
	rapid.Check(t, func(t *rapid.T) {
		steady := start(t, m, 1)
		reloaded, want := steady.reload(m), steady.census()
		for range 16 {
			verb, count := rapid.SampledFrom(verbs).Draw(t, "verb"), rapid.IntRange(0, 3).Draw(t, "count")
			n, ticks := rapid.SliceOfN(rapid.IntRange(0, 11), 7, 7).Draw(t, "picks"), rapid.IntRange(0, 200).Draw(t, "ticks")
			for _, g := range []game{steady, reloaded} {
				var targets []sim.Object
				for _, e := range g.Stage().Objects {
					if o := g.Object(e); o.Key != "" {
						targets = append(targets, o)
					}
				}
				slices.SortFunc(targets, func(a, b sim.Object) int { return strings.Compare(a.Key, b.Key) })
				target := targets[n[0]%len(targets)].Entity
				pocket := func(n []int) sim.Pocket {
					if n[0] > 8 {
						return sim.Pocket{Owner: target, Index: n[2] % 2}
					}
					return sim.Pocket{Owner: g.Player(), Slot: sim.Slot(n[1] % 6 % 4), Index: n[2] % 6}
				}
				for _, event := range g.Do(sim.Command{Verb: verb, Target: target, Item: pocket(n[1:]), To: pocket(n[4:]), Count: count}) {
					if event.Kind == sim.Consumed && g == steady {
						want[event.Item.Ref]--
					}
				}
				g.wait(ticks)
			}
			maps.DeleteFunc(want, func(_ content.ItemRef, count int) bool { return count == 0 })
			if got := steady.census(); !maps.Equal(got, want) {
				t.Fatalf("there are %v, want %v", got, want)
			}
			if reloaded = reloaded.reload(m); reloaded.Hash() != steady.Hash() {
				t.Fatalf("playing on gives\n%+v\nand reloading\n%+v", steady.Snapshot(), reloaded.Snapshot())
			}
		}
	})
}
