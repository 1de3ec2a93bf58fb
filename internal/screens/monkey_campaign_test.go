package screens

import (
	"maps"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/assets/campaign"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/gamepad"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// arrivals returns, for each level of a game, the ways to start beside what can be used or fought there.
func arrivals(t *testing.T, game *content.Game) (levels [][]content.Destination) {
	paths := map[string]bool{yamldoc.Fold(game.Start): true}
	for _, place := range game.Campaign.Overland.Places {
		paths[place.To.Map] = true
	}
	for _, encounter := range game.Campaign.Overland.Encounters {
		paths[encounter.To.Map] = true
	}
	for _, path := range slices.Sorted(maps.Keys(paths)) {
		m, err := game.LoadMap(path)
		if err != nil {
			t.Fatal(err)
		}
		for number, level := range m.Levels {
			var spots []content.Destination
			for _, o := range level.Objects {
				if o.ID != "" || o.To != nil || o.Proto.Kind == content.Person {
					spots = append(spots, content.Destination{Map: path, Level: strconv.Itoa(number), Hex: &o.Hex})
				}
			}
			levels = append(levels, spots)
		}
	}
	return levels
}

// headStart returns code that arms the player, and may skip to some later point of the story.
func (m monkey) headStart() string {
	code := `[give(item, 9) for item in ("pistol", "pistol_rounds", "injector", "scrip")]`
	for _, later := range [][]string{
		{`vars.water = "town"`, `vars.water = "camp"`, `vars.water = "halves"`, `vars.water = "reserve"`},
		{`give("gate_ledger")`, `give("quill_letter")`, `give("ansa_token")`, `give("sluice_key")`, `give("dry_seed")`},
		{`vars.broadcast = "names"`, `vars.truce = True`, `vars.tally_blood = True`, `vars.leak = "mended"`, `vars.knows_gate = True`},
		{`experience(3000)`, `experience(3000)`, `end_game()`},
	} {
		if m.dice.IntN(3) == 0 {
			code += "\n" + later[m.dice.IntN(len(later))]
		}
	}
	for _, id := range m.play.world.IDs() {
		if e, _ := m.play.world.Find(id); m.play.world.Alive(e) && m.dice.IntN(12) == 0 {
			code += "\nrecruit(" + strconv.Quote(id) + ")"
		}
	}
	return code + "\npass"
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc >> 20)
}

// One shell plays on every level in turn, for FIO_MONKEY_TICKS ticks in all, or once round.
func TestARandomPlayerBreaksNothingInTheBuiltInGame(t *testing.T) {
	game, err := content.OpenGame(assets.NewFS(assets.Mount{Name: "kit", FS: base.FS()}, assets.Mount{Name: "game", FS: campaign.FS()}))
	if err != nil {
		t.Fatal(err)
	}
	least, _ := strconv.Atoi(os.Getenv("FIO_MONKEY_TICKS"))
	steps := 40
	if least > 0 {
		steps = 160
	}
	m := monkey{started(t, game, 0, hd()), rand.New(rand.NewPCG(uint64(least), 0)), &gamepad.Translator{}, newMemory()}
	var heaps []int
	for levels := arrivals(t, game); heaps == nil || m.ticks < least; heaps = append(heaps, liveHeap()) {
		for _, spots := range levels {
			m.start, m.seed = &spots[m.dice.IntN(len(spots))], m.dice.Uint64()
			m.NewGame()
			m.AwaitLoading()
			for _, event := range m.play.world.Do(sim.Command{Verb: sim.Evaluate, Text: m.headStart()}) {
				if event.Kind == sim.Evaluated {
					t.Fatal(event.Text)
				}
			}
			if err := m.rompFor(steps); err != nil {
				t.Fatalf("tick %d, from %s, level %s, %v: %v", m.ticks, m.start.Map, m.start.Level, *m.start.Hex, err)
			}
		}
	}
	t.Logf("%d ticks; megabytes of heap after each round: %v; screens: %v", m.ticks, heaps, slices.Sorted(maps.Keys(m.seen)))
	// Poses are loaded when they are first shown, so the first rounds fill the cache.
	if half := len(heaps) / 2; half >= 2 && slices.Min(heaps[half+half/2:]) > slices.Max(heaps[:half])*5/4 {
		t.Error("the heap grows")
	}
}
