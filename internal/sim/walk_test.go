package sim_test

import (
	"image"
	"maps"
	"path"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/corpus"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/iso"
)

// remainders walks five hexes in a line, and returns the offset that is left
// after each change of hex but the last, by the count of frames shown.
func remainders(g game, direction iso.Direction) map[int]image.Point {
	before := g.player()
	goal := before.Hex
	for range 5 {
		goal = goal.Step(direction)
	}
	g.Order(sim.Command{Verb: sim.Go, Hex: goal})
	got, shown := map[int]image.Point{}, 0
	for g.Advance(); g.player().Walking; g.Advance() {
		now := g.player()
		if now.Pose != before.Pose {
			shown++
		}
		if now.Hex != before.Hex {
			got[shown] = now.Offset
		}
		before = now
	}
	g.expectAt(goal)
	return got
}

func TestFrameOffsetsCarryAWalker(t *testing.T) {
	m := maptest.Load(t, field)
	for _, c := range []struct {
		direction iso.Direction
		offsets   []image.Point
		want      map[int]image.Point
	}{
		{
			iso.E, []image.Point{{9, 0}, {6, 0}, {9, 0}, {9, 0}, {9, 0}, {6, 0}, {11, 0}, {10, 0}},
			map[int]image.Point{4: {1, 0}, 8: {5, 0}, 12: {6, 0}, 15: {0, 0}},
		},
		{
			iso.SE, []image.Point{{1, 1}, {4, 6}, {5, 7}, {4, 0}, {4, 0}, {5, 3}, {6, 8}, {5, 0}},
			map[int]image.Point{3: {-6, 2}, 7: {-3, 1}, 11: {-4, 3}, 15: {-1, 2}},
		},
	} {
		if got := remainders(start(t, walkingWith(m, gait(10, c.offsets...)), 1), c.direction); !maps.Equal(got, c.want) {
			t.Errorf("walking %v changes hex at %v, want %v", c.direction, got, c.want)
		}
	}
}

func TestACorpusCritterWalksEveryWay(t *testing.T) {
	name := corpus.Files(t, "nfpjmpab.frm")[0]
	files := assets.NewFS(content.Folder(path.Join(corpus.Dir(t), path.Dir(name))))
	art, err := assets.NewCache(files, 1<<20).Sprite(path.Base(name), &assets.Palette{})
	if err != nil {
		t.Fatal(err)
	}
	g := start(t, walkingWith(maptest.Load(t, field), art), 1)
	for direction := range iso.Direction(iso.Directions) {
		before := g.Ticks()
		changes := remainders(g, direction)
		// Gliding would take 96 ticks, whatever the direction, and leave no remainder.
		carried := false
		for _, left := range changes {
			carried = carried || left != image.Point{}
		}
		if ticks := g.Ticks() - before; len(changes) != 4 || !carried || ticks > 3*sim.TicksPerSecond {
			t.Errorf("going %v took %d ticks and changed hex at %v", direction, ticks, changes)
		}
	}
}

func TestRunningIsFaster(t *testing.T) {
	m := maptest.Load(t, field)
	walker, runner := start(t, m, 1), start(t, m, 1)
	walker.expect(goTo(20, 35))
	runner.expect(sim.Command{Verb: sim.Go, Hex: hex(20, 35), Run: true})
	if runner.expectAt(hex(20, 35)); 3*runner.Ticks() > 2*walker.Ticks() {
		t.Errorf("running took %d ticks and walking %d", runner.Ticks(), walker.Ticks())
	}
}

func TestAWalkerKeepsNearTheirHexWithArtThatIsOffCourse(t *testing.T) {
	g := start(t, walkingWith(maptest.Load(t, field), gait(10, image.Pt(1, 6))), 1)
	g.Order(goTo(20, 38))
	for g.Advance(); g.player().Walking; g.Advance() {
		if offset := g.player().Offset; !offset.In(image.Rect(-32, -16, 33, 17)) {
			t.Fatalf("the player is drawn %v from their hex", offset)
		}
	}
	g.expectAt(hex(20, 38))
}

func TestGoingToATakenHexStopsBesideIt(t *testing.T) {
	g := play(t, village)
	g.expect(goTo(5, 16))
	if got := g.player().Hex.Distance(hex(5, 16)); got != 1 {
		t.Errorf("the player stopped %d hexes from the barrel", got)
	}
	here := g.player().Hex
	g.expect(goTo(18, 18), sim.NoWay)
	g.expect(goTo(-50, 900), sim.NoWay)
	g.expectAt(here)
}

func TestFootprintsBlockAndTurnWithTheObject(t *testing.T) {
	for facing, turned := range map[string]bool{"se": false, "sw": true} {
		stage := play(t, strings.Replace(field, "{}", "{objects: [{proto: car_wreck, at: [10, 10], facing: "+facing+"}, {proto: rug, at: [30, 30]}]}", 1)).Stage()
		if stage.Free(hex(10, 10)) || stage.Free(hex(12, 10)) != turned || stage.Free(hex(10, 12)) == turned {
			t.Errorf("a car facing %s blocks the wrong hexes", facing)
		}
		if !stage.Free(hex(30, 30)) {
			t.Error("a rug blocks")
		}
	}
}

func TestPeopleWhoLeaveAHexEraseNoOtherMark(t *testing.T) {
	g := play(t, `
format: 1
size: [30, 30]
start: [3, 3]
levels:
  - walls: [{style: brick, path: [[5, 10], [15, 10]]}]
    objects:
      - {proto: settler, at: [10, 10], wander: 3, id: walled}
      - {proto: settler, at: [20, 20], wander: 3, id: first}
      - {proto: settler, at: [20, 20], id: second}
`)
	g.wait(60 * sim.TicksPerSecond)
	for id, home := range map[string]iso.Hex{"walled": hex(10, 10), "first": hex(20, 20)} {
		if got := g.get(id).Hex; got == home || g.Stage().Free(home) {
			t.Errorf("%s is at %v, and %v is free: %v", id, got, home, g.Stage().Free(home))
		}
	}
}

func TestOnlyWanderersNearThePlayerStroll(t *testing.T) {
	g := play(t, `
format: 1
size: [40, 300]
start: [20, 5]
levels:
  - objects:
      - {proto: settler, at: [20, 100], wander: 5, id: near}
      - {proto: settler, at: [20, 280], wander: 5, id: far}
`)
	g.wait(60 * sim.TicksPerSecond)
	if near, far := g.get("near").Hex, g.get("far").Hex; near == hex(20, 100) || near.Distance(hex(20, 100)) > 10 || far != hex(20, 280) {
		t.Errorf("the wanderers are at %v and %v", near, far)
	}
}

func anyGait(usual *assets.Sprite) *rapid.Generator[*assets.Sprite] {
	number := rapid.OneOf(rapid.IntRange(-12, 12), rapid.IntRange(-32768, 32767))
	offset := rapid.Custom(func(t *rapid.T) image.Point { return image.Pt(number.Draw(t, "x"), number.Draw(t, "y")) })
	odd := rapid.Custom(func(t *rapid.T) *assets.Sprite {
		return gait(rapid.SampledFrom([]int{0, 30, 65535}).Draw(t, "fps"), rapid.SliceOfN(offset, 0, 6).Draw(t, "offsets")...)
	})
	return rapid.OneOf(rapid.Just(usual), rapid.Just[*assets.Sprite](nil), odd)
}

func anyOrder(t *rapid.T, g game) sim.Command {
	return sim.Command{
		Verb:   rapid.SampledFrom([]sim.Verb{sim.Go, sim.Go, sim.Use, sim.Look, 0}).Draw(t, "verb"),
		Hex:    hex(rapid.IntRange(-1, 24).Draw(t, "col"), rapid.IntRange(-1, 24).Draw(t, "row")),
		Target: g.get(rapid.SampledFrom([]string{"door", "side", "car", "ann", "player"}).Draw(t, "target")).Entity,
		Run:    rapid.Bool().Draw(t, "run"),
	}
}

func TestEveryMoveEndsAndNobodyStandsInAnything(t *testing.T) {
	m := maptest.Load(t, village)
	terrain := map[iso.Hex]bool{}
	for _, o := range m.Levels[0].Objects {
		for h := range o.Proto.Covers(o.Hex, o.Facing) {
			terrain[h] = terrain[h] || o.Proto.Blocks && o.Proto.Kind != content.Person && o.Proto.Kind != content.Door
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		g := start(t, walkingWith(m, anyGait(m.Player.Walk).Draw(t, "gait")), rapid.Uint64().Draw(t, "seed"))
		for range 8 {
			g.Order(anyOrder(t, g))
			for range rapid.IntRange(1, 300).Draw(t, "ticks") {
				g.Advance()
				taken := map[iso.Hex]bool{}
				for _, id := range []string{"door", "side"} {
					taken[g.get(id).Hex] = !g.get(id).Open
				}
				for _, id := range []string{"player", "ann", "bob", "cy"} {
					h := g.get(id).Hex
					if terrain[h] || taken[h] || m.Grid.Border(h) || g.Stage().Free(h) {
						t.Fatalf("%s stands on %v, which is taken or unmarked", id, h)
					}
					taken[h] = true
				}
			}
		}
		goal := hex(rapid.IntRange(1, 3).Draw(t, "col"), rapid.IntRange(12, 22).Draw(t, "row"))
		if events := g.do(sim.Command{Verb: sim.Go, Hex: goal}); len(events) == 0 {
			g.expectAt(goal)
		} else if events[0].Kind != sim.NoWay {
			t.Fatalf("the walk ended with %+v", events)
		}
		for h, blocked := range terrain {
			if blocked && g.Stage().Free(h) {
				t.Fatalf("the terrain on %v was erased", h)
			}
		}
	})
}

func TestTheHashFollowsSeedAndCommandsAlone(t *testing.T) {
	hash := func(seed uint64, last sim.Command) uint64 {
		g := start(t, maptest.Load(t, village), seed)
		g.do(g.use("door"))
		g.do(last)
		g.wait(20 * sim.TicksPerSecond)
		return g.Hash()
	}
	first := hash(1, goTo(3, 20))
	if again := hash(1, goTo(3, 20)); again != first {
		t.Errorf("the same game gave %x and %x", first, again)
	}
	if first == hash(2, goTo(3, 20)) || first == hash(1, goTo(3, 21)) {
		t.Error("another seed or command gave the same hash")
	}
}
