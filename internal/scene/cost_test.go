package scene

import (
	"fmt"
	"image"
	"strings"
	"testing"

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
		"paint":        func() { s.paint(view) },
		"paint+render": func() { renderer.Render(s.paint(view), picture) },
		"pick":         func() { s.router.Pick(size.Div(3)) },
	}
}

func TestASteadyFrameAndAPickAllocateNothing(t *testing.T) {
	s := newStudio(t).play(city(200))
	s.Float(s.player.Entity, "Hello", widgets.White())
	for name, step := range steady(s, image.Pt(640, 480)) {
		if got := testing.AllocsPerRun(10, step); got != 0 {
			t.Errorf("%s allocates %v times", name, got)
		}
	}
}
