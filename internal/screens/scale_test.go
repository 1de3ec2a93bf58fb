package screens

import (
	"encoding/json"
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
)

// crowd is a level with things spread evenly round the player, two hexes apart.
type crowd struct {
	name  string
	count int
	// kinds are placed in turn.
	kinds []string
}

func walkers(count int) crowd {
	return crowd{"walkers", count, []string{"proto: settler, wander: 3", "proto: guard, wander: 3, holding: pistol, combat: {team: town, enemies: [rats]}"}}
}

func things(count int) crowd {
	return crowd{"objects", count, []string{"proto: barrel", "proto: rug", "proto: crate", "proto: canteen"}}
}

func (c crowd) play(t testing.TB) player {
	side := int(math.Ceil(math.Sqrt(float64(c.count))))
	var level strings.Builder
	fmt.Fprintf(&level, "format: 1\nsize: [%[1]d, %[1]d]\nstart: [%[2]d, %[2]d]\nlevels:\n- floor: dirt\n  objects:\n", 2*side+20, (side+10)|1)
	for i := range c.count {
		fmt.Fprintf(&level, "  - {%s, at: [%d, %d]}\n", c.kinds[i%len(c.kinds)], 10+2*(i%side), 10+2*(i/side))
	}
	return started(t, maptest.Game(t, map[string]string{"map.yaml": level.String()}), 1, image.Pt(1920, 1080))
}

// looted returns the world as JSON, with every loose item gone.
func (p player) looted() []byte {
	world, snapshot := p.play.world, p.play.world.Snapshot()
	level := snapshot.Maps[0].Levels[snapshot.Level]
	for _, e := range world.Stage().Objects {
		if o := world.Object(e); o.Proto.Kind == content.Item {
			level.Gone = append(level.Gone, o.Key)
		}
	}
	snapshot.Maps[0].Levels[snapshot.Level] = level
	text, err := json.Marshal(snapshot)
	if err != nil {
		p.t.Fatal(err)
	}
	return text
}

// BenchmarkScale times what grows with a level. No step reads a file or draws a pixel.
func BenchmarkScale(b *testing.B) {
	for _, c := range []crowd{walkers(100), walkers(1000), walkers(10_000), things(7000), things(70_000)} {
		b.Run(fmt.Sprint(c.name, "=", c.count), func(b *testing.B) {
			p := c.play(b)
			p.wait(10 * sim.TicksPerSecond)
			save, err := p.play.record()
			save.Sections[worldSection] = p.looted()
			for _, step := range []struct {
				name string
				do   func()
			}{
				{"second", func() { p.wait(sim.TicksPerSecond) }},
				{"save", func() { _, err = p.play.record() }},
				{"enter", func() { p.NewGame(); p.AwaitLoading() }},
				{"load", func() { p.resume(save, func(failure error) { err = failure }); p.AwaitLoading() }},
			} {
				b.Run(step.name, func(b *testing.B) {
					for b.ReportAllocs(); b.Loop(); {
						if step.do(); err != nil {
							b.Fatal(err)
						}
					}
				})
			}
		})
	}
}

func TestAFrameWithAHundredWalkersAllocatesNothing(t *testing.T) {
	p := walkers(100).play(t)
	p.wait(60 * sim.TicksPerSecond)
	// A hundred people set out some thirty times in a second.
	second := func() {
		for range sim.TicksPerSecond {
			p.Tick()
			if _, err := p.Paint(); err != nil {
				t.Fatal(err)
			}
		}
	}
	if allocations := testing.AllocsPerRun(3, second); allocations != 0 {
		t.Errorf("%v allocations in a second's frames", allocations)
	}
}
