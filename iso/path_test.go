package iso_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/iso"
)

func openGround(iso.Hex) bool { return true }

func rubble(grid iso.Grid, seed uint64, percent int) func(iso.Hex) bool {
	random := rand.New(rand.NewPCG(seed, 0))
	open := make([]bool, grid.Len())
	for i := range open {
		open[i] = random.IntN(100) >= percent
	}
	return func(h iso.Hex) bool { return open[grid.Number(h)] }
}

// breadthFirst tries every heading in every hex, one step at a time.
func breadthFirst(grid iso.Grid, from, to iso.Hex, within int, passable func(iso.Hex) bool) (steps, turns int, found bool) {
	type pose struct {
		at      iso.Hex
		heading iso.Direction
	}
	front := map[pose]int{}
	for d := range iso.Direction(iso.Directions) {
		front[pose{from, d}] = 0
	}
	seen := map[iso.Hex]bool{}
	for ; len(front) > 0; steps++ {
		turns = math.MaxInt
		for p, soFar := range front {
			seen[p.at] = true
			if p.at.Distance(to) <= within {
				turns, found = min(turns, soFar), true
			}
		}
		if found {
			return steps, turns, true
		}
		nextFront := map[pose]int{}
		for p, soFar := range front {
			for d := range iso.Direction(iso.Directions) {
				next, total := pose{p.at.Step(d), d}, soFar
				if seen[next.at] || !grid.Contains(next.at) || grid.Border(next.at) || !passable(next.at) {
					continue
				}
				if d != p.heading {
					total++
				}
				if best, known := nextFront[next]; !known || total < best {
					nextFront[next] = total
				}
			}
		}
		front = nextFront
	}
	return 0, 0, false
}

func TestPathsEqualBreadthFirstSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		grid := iso.Grid{Cols: 24 - rapid.IntRange(0, 23).Draw(t, "fewer cols"), Rows: 24 - rapid.IntRange(0, 23).Draw(t, "fewer rows")}
		seed := rapid.Uint64().Draw(t, "seed")
		random := rand.New(rand.NewPCG(seed, 1))
		passable := rubble(grid, seed, random.IntN(60))
		finder := iso.NewPathFinder(grid)
		for range 10 {
			from, to := grid.Hex(random.IntN(grid.Len())), grid.Hex(random.IntN(grid.Len()))
			within := max(0, random.IntN(8)-3)
			asked := map[iso.Hex]bool{}
			path, found := finder.Find(nil, from, to, within, func(h iso.Hex) bool {
				expect(t, "asking again", h, asked[h], false)
				asked[h] = true
				return passable(h)
			})

			at, turns, heading := from, 0, iso.NE
			for i, next := range path {
				if at.Distance(next) != 1 || grid.Border(next) || !passable(next) {
					t.Fatalf("bad step from %v to %v", at, next)
				}
				if i > 0 && at.DirectionTo(next) != heading {
					turns++
				}
				at, heading = next, at.DirectionTo(next)
			}
			wantSteps, wantTurns, wantFound := breadthFirst(grid, from, to, within, passable)
			expect(t, "success", path, found, wantFound)
			expect(t, "arrival", path, at.Distance(to) <= within, wantFound)
			expect(t, "steps", path, len(path), wantSteps)
			expect(t, "turns", path, turns, wantTurns)
			if fresh, _ := iso.NewPathFinder(grid).Find(nil, from, to, within, passable); !slices.Equal(path, fresh) {
				t.Fatalf("a used finder gives %v, a fresh one %v", path, fresh)
			}
		}
	})
}

func TestFindAppends(t *testing.T) {
	finder := iso.NewPathFinder(standard())
	kept := []iso.Hex{hex(7)}
	if got, _ := finder.Find(kept, hex(20100), hex(20500), 0, openGround); !slices.Equal(got, []iso.Hex{hex(7), hex(20300), hex(20500)}) {
		t.Errorf("got %v", got)
	}
	off := iso.Hex{Col: -1, Row: 5}
	for _, ends := range [][2]iso.Hex{{off, hex(20100)}, {hex(20100), off}, {hex(20100), hex(0)}} {
		if got, found := finder.Find(kept, ends[0], ends[1], 0, openGround); found || !slices.Equal(got, kept) {
			t.Errorf("between %v: got %v, %v", ends, got, found)
		}
	}
}

func huge() iso.Grid { return iso.Grid{Cols: 1000, Rows: 1000} }

func TestAPathMayWindThroughTheWholeMap(t *testing.T) {
	// Every other row is a wall, with its gap at alternate ends.
	passable := func(h iso.Hex) bool {
		return h.Row%2 == 1 || h.Row%4 == 2 && h.Col == 998 || h.Row%4 == 0 && h.Col == 1
	}
	path, found := iso.NewPathFinder(huge()).Find(nil, iso.Hex{Col: 1, Row: 1}, iso.Hex{Col: 500, Row: 997}, 0, passable)
	if !found || len(path) < 498*997 {
		t.Errorf("got %d steps, %v", len(path), found)
	}
}

func TestEasyQuestionsLookAtFewHexes(t *testing.T) {
	far, room := iso.Hex{Col: 50, Row: 100}, iso.Hex{Col: 700, Row: 800}
	walled := func(h iso.Hex) bool { return h.Distance(room) != 5 }
	finder := iso.NewPathFinder(huge())
	for name, c := range map[string]struct {
		from, to      iso.Hex
		within, limit int
		passable      func(iso.Hex) bool
		found         bool
	}{
		"into a locked room":   {far, room, 0, 600, walled, false},
		"near its middle":      {far, room, 2, 600, walled, false},
		"out of it":            {room, far, 0, 600, walled, false},
		"onto its wall":        {far, iso.Hex{Col: 700, Row: 805}, 0, 10, walled, false},
		"over the open ground": {far, room, 0, 20_000, openGround, true},
	} {
		asked := 0
		_, found := finder.Find(nil, c.from, c.to, c.within, func(h iso.Hex) bool {
			asked++
			return c.passable(h)
		})
		if found != c.found || asked > c.limit {
			t.Errorf("%s: got %v after %d hexes, want %v within %d", name, found, asked, c.found, c.limit)
		}
	}
}

func TestAFinderOutlivesItsSearchCounter(t *testing.T) {
	finder := iso.NewPathFinder(standard())
	finder.Find(nil, hex(20100), hex(20300), 0, func(iso.Hex) bool { return false })
	for range math.MaxUint16 - 1 {
		finder.Find(nil, hex(201), hex(0), 0, openGround)
	}
	_, found := finder.Find(nil, hex(20100), hex(20300), 0, openGround)
	expect(t, "success", "a step that was blocked long ago", found, true)
}

func TestAWarmFinderDoesNotAllocate(t *testing.T) {
	finder, passable := iso.NewPathFinder(standard()), rubble(standard(), 1, 20)
	var path []iso.Hex
	allocations := testing.AllocsPerRun(3, func() { path, _ = finder.Find(path[:0], hex(20100), hex(30150), 1, passable) })
	expect(t, "allocations", "a search", allocations, 0)
	expect(t, "success", "the search", len(path) > 0, true)
}

func BenchmarkFind(b *testing.B) {
	from, near, far := iso.Hex{Col: 100, Row: 100}, iso.Hex{Col: 130, Row: 125}, iso.Hex{Col: 900, Row: 800}
	for _, c := range []struct {
		name     string
		to       iso.Hex
		passable func(iso.Hex) bool
	}{
		{"near, open", near, openGround},
		{"near, rubble", near, rubble(huge(), 1, 25)},
		{"far, open", far, openGround},
		{"far, rubble", far, rubble(huge(), 1, 25)},
		{"locked room", far, func(h iso.Hex) bool { return h.Distance(far) != 6 }},
		{"map cut in two", far, func(h iso.Hex) bool { return h.Row != 500 }},
	} {
		b.Run(c.name, func(b *testing.B) {
			finder := iso.NewPathFinder(huge())
			path, _ := finder.Find(nil, from, c.to, 1, c.passable)
			b.ReportAllocs()
			for b.Loop() {
				path, _ = finder.Find(path[:0], from, c.to, 1, c.passable)
			}
		})
	}
}
