package scene

import (
	"fmt"
	"image"
	"io/fs"
	"maps"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/fio-rpg/fio/assets/base"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/iso"
)

// strayPixels is how much of a walker, who has about 1,100, may be on the wrong
// side in one frame: a swinging hand or a hem reaches beyond their hex.
const strayPixels = 60

type kitNames struct {
	Walls   map[string]struct{ Window string }
	Objects map[string]struct {
		Footprint []float64
		Flat      bool
		Kind      string
	}
}

func readKitNames(t *testing.T) (kit kitNames) {
	files, err := fs.Glob(base.FS(), "protos/*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range files {
		data, err := fs.ReadFile(base.FS(), name)
		if err == nil {
			err = yaml.Unmarshal(data, &kit)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return kit
}

// misdrawn counts the player's pixels that are on the wrong side of something.
func (s *set) misdrawn() (pixels int) {
	self := s.player.stamp(body)
	drawn := false
	for _, stroke := range s.strokes(self.Bounds()) {
		p, ok := stroke.by.(*piece)
		if !ok || p.part != body || p.figure.Proto.Flat {
			continue
		}
		drawn = drawn || p.figure == s.player
		if want := p.figure.side(s.player.anchor); p.figure == s.player || want == 0 || want > 0 != drawn {
			continue
		}
		stroke.Field = nil
		both := stroke.Bounds().Intersect(self.Bounds())
		for i := range both.Dx() * both.Dy() {
			if at := both.Min.Add(image.Pt(i%both.Dx(), i/both.Dx())); stroke.Covers(at) && self.Covers(at) {
				pixels++
			}
		}
	}
	return pixels
}

// tour walks the player through stops, and fails at the worst frame if it is too wrong.
func (s *set) tour(what string, stops []iso.Hex) {
	worst, where := 0, ""
	for _, stop := range stops {
		s.world.Order(sim.Command{Verb: sim.Go, Hex: stop, Run: true})
		for walking := true; walking; walking = s.player.Walking {
			s.tick()
			s.tick()
			if pixels := s.misdrawn(); pixels > worst {
				worst, where = pixels, fmt.Sprint(s.player.Hex, " + ", s.player.Offset)
			}
		}
	}
	if worst > strayPixels {
		s.tb.Errorf("%s: %d pixels of the player at %s are on the wrong side", what, worst, where)
	}
}

func TestAWalkerIsOnTheRightSideOfEveryLargeProp(t *testing.T) {
	studio, props := newStudio(t), readKitNames(t).Objects
	for _, name := range slices.Sorted(maps.Keys(props)) {
		if p := props[name]; p.Footprint == nil || p.Flat || p.Kind == "decal" {
			continue
		}
		for _, facing := range []int{0, 3} {
			for col := 20; col <= 21; col++ {
				s := studio.play(fmt.Sprintf("{format: 1, size: [40, 40], start: [20, 30], levels: [{objects: [{proto: %s, at: [%d, 20], facing: %d}]}]}", name, col, facing))
				// The nearest free hex in each direction, twice round and back.
				var stops []iso.Hex
				for _, way := range []iso.Direction{2, 3, 4, 5, 0, 1, 2, 1, 0, 5, 4, 3, 2} {
					h := hex(col, 20).Step(way)
					for !s.stage.Free(h) {
						h = h.Step(way)
					}
					stops = append(stops, h)
				}
				s.tour(fmt.Sprintf("%s in column %d, facing %d", name, col, facing), stops)
			}
		}
	}
}

func TestAWalkerIsOnTheRightSideOfEveryWall(t *testing.T) {
	studio := newStudio(t)
	for _, style := range slices.Sorted(maps.Keys(readKitNames(t).Walls)) {
		for col := 10; col <= 11; col++ {
			s := studio.play(fmt.Sprintf(`{format: 1, size: [40, 40], start: [8, 8], levels: [{rooms: [
				{at: [%d, 10], size: [10, 10], walls: %s, doorways: [[3, 0], [3, 9], [0, 3], [9, 3]], breaches: [[6, 0], [6, 9], [0, 6], [9, 6]]}]}]}`, col, style))
			var stops []iso.Hex
			for _, at := range [][2]int{
				{-1, -1}, {10, -1}, {10, 10}, {-1, 10}, {-1, -1}, {3, -1}, {3, 1}, {1, 1}, {8, 1}, {8, 8}, {1, 8}, {1, 1},
				{1, 3}, {-1, 3}, {-1, 6}, {1, 6}, {3, 8}, {3, 10}, {6, 10}, {6, 8}, {8, 6}, {10, 6}, {10, 3}, {8, 3}, {6, 1}, {6, -1},
			} {
				stops = append(stops, hex(col+at[0], 10+at[1]))
			}
			s.tour(fmt.Sprintf("%s from column %d", style, col), stops)
		}
	}
}
