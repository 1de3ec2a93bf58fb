package scene

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/widgets"
)

// city returns a map that is built up everywhere: each block of 20×20 hexes has
// a house, two lamps, a car and a wanderer.
func city(side int) string {
	var yaml strings.Builder
	fmt.Fprintf(&yaml, `
format: 1
size: [%d, %[1]d]
start: [101, 101]
prefabs:
  block:
    floors: [{ground: asphalt, at: [0, 15], size: [20, 4]}]
    rooms: [{at: [3, 3], size: [10, 8], walls: brick, floor: planks, roof: tin, doors: [[4, 7]], windows: [[9, 3]]}]
    objects:
      - {proto: lantern, at: [6, 6]}
      - {proto: bed, at: [9, 6]}
      - {proto: fire_barrel, at: [15, 12]}
      - {proto: car_wreck, at: [8, 17]}
      - {proto: stain, at: [14, 16]}
      - {proto: scrub, at: [17, 3]}
      - {proto: settler, at: [16, 8], wander: 4}
levels:
  - light: 50
    floor: dirt
    place:
`, side)
	blocks := side / 20
	for i := range blocks * blocks {
		fmt.Fprintf(&yaml, "      - {prefab: block, at: [%d, %d]}\n", i%blocks*20, i/blocks*20)
	}
	return yaml.String()
}

// steady returns the steps of a frame of a city, by name.
func steady(s *set, size image.Point) map[string]func() {
	view := around(s.player.Hex, size.X, size.Y)
	s.PointAt(s.player.Hex, Reachable)
	s.Outline(s.player.Entity, widgets.White())
	renderer, picture := soft.New(), image.NewRGBA(view)
	renderer.Render(s.paint(view), picture)
	return map[string]func(){
		"paint":             func() { s.paint(view) },
		"paint+render":      func() { renderer.Render(s.paint(view), picture) },
		"pick":              func() { s.router.Pick(size.Div(3)) },
		"tick":              s.tick,
		"tick+paint":        func() { s.tick(); s.paint(view) },
		"tick+paint+render": func() { s.tick(); renderer.Render(s.paint(view), picture) },
	}
}

func TestASteadyFrameAndAPickAllocateNothing(t *testing.T) {
	s := newStudio(t).play(city(200))
	s.Float(s.player.Entity, "Hello", widgets.White())
	steps := steady(s, image.Pt(640, 480))
	for _, name := range []string{"paint", "paint+render", "pick"} {
		if got := testing.AllocsPerRun(10, steps[name]); got != 0 {
			t.Errorf("%s allocates %v times", name, got)
		}
	}
}

// BenchmarkFrame shows the same view of a small map and of the largest. They
// take turns, so that a busy machine slows both alike.
func BenchmarkFrame(b *testing.B) {
	studio, sides := newStudio(b), []int{200, 1000}
	steps := map[int]map[string]func(){}
	for _, side := range sides {
		s := studio.play(city(side))
		// By then the wanderers are out of step, and as many walk as ever will.
		for range 1200 {
			s.tick()
		}
		steps[side] = steady(s, image.Pt(1920, 1080))
	}
	for _, name := range []string{"pick", "paint", "paint+render", "tick", "tick+paint", "tick+paint+render"} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			var spent [2]time.Duration
			for b.Loop() {
				for i, side := range sides {
					start := time.Now()
					steps[side][name]()
					spent[i] += time.Since(start)
				}
			}
			for i, side := range sides {
				b.ReportMetric(float64(spent[i].Microseconds())/float64(b.N), fmt.Sprintf("µs/%dx%[1]d", side))
			}
			b.ReportMetric(float64(spent[1])/float64(spent[0]), "ratio")
		})
	}
}
