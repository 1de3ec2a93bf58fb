package sim_test

import (
	"testing"

	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sim"
)

func TestDaylightFollowsTheClockWithoutAJump(t *testing.T) {
	g := play(t, `{format: 1, size: [9, 9], start: {at: [4, 4], hour: 12}, levels: [{light: {ambient: 100, daylight: true}}]}`)
	noon, last := g.Ambient(), g.Ambient()
	darkest := noon
	for range 24 * 60 {
		g.Do(sim.Command{Verb: sim.Rest, Count: 1})
		now := g.Ambient()
		if step := int(now.R) - int(last.R); max(step, -step) > 2 {
			t.Fatalf("at %v the light goes from %v to %v", g.Time(), last, now)
		}
		if last = now; now.R < darkest.R {
			darkest = now
		}
	}
	if noon.R != 0xFF || last != noon || darkest.R > 0x80 {
		t.Errorf("noon is %v, the next %v, and the night %v", noon, last, darkest)
	}
}

func TestRestHealsByWholeThreeHours(t *testing.T) {
	g := play(t, `{format: 1, size: [9, 9], levels: [{}]}`)
	sheet := g.Sheet(g.Player())
	sheet.Wounds = 10
	before := sheet.Health()
	g.Do(sim.Command{Verb: sim.Rest, Count: 8 * 60})
	if got, want := sheet.Health()-before, 2*sheet.Get(rules.HealingRate); got != want {
		t.Errorf("eight hours healed %d, want %d", got, want)
	}
}
