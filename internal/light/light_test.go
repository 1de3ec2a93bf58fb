package light_test

import (
	"image"
	"image/color"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/light"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// The room runs from [10, 10] to [20, 20], with openings in the middle of two walls.
const (
	night = "format: 1\nsize: [40, 40]\nlevels:\n  - light: 20\n"
	room  = night + "    rooms: [{at: [10, 10], size: [11, 11], walls: brick, "
)

func hex(col, row int) iso.Hex { return iso.Hex{Col: col, Row: row} }

type walls struct {
	*sim.Stage
	joins map[iso.Hex]content.Joins
	// opened holds the doors that a test has opened.
	opened map[iso.Hex]bool
}

func (w walls) Opaque(h iso.Hex) bool { return w.Stage.Opaque(h) && !w.opened[h] }

func (w walls) Joins(h iso.Hex) (content.Joins, bool) {
	joins, ok := w.joins[h]
	return joins, ok
}

func wallsOf(t *testing.T, yaml string) walls {
	w := walls{sim.AtRest(maptest.Load(t, yaml), 0).Stage(), map[iso.Hex]content.Joins{}, map[iso.Hex]bool{}}
	for _, o := range w.Level.Objects {
		if o.Proto.Kind == content.Wall {
			w.joins[o.Hex] = o.Joins
		}
	}
	return w
}

// shine returns the light of white lamps on the whole map.
func (w walls) shine(lamps ...iso.Hex) *light.Map {
	m := light.NewMap(w.Level, w.Map.Grid, w)
	for _, h := range lamps {
		m.Add(light.NewLamp(content.Light{Radius: 12, Color: widgets.White(), Flicker: true}, h))
	}
	m.Update(w.Map.Grid.Bounds(), 0)
	return m
}

func lit(m *light.Map, h iso.Hex) bool { return m.Face(h) != m.Ambient() }

func TestWhatLetsLightThrough(t *testing.T) {
	for openings, through := range map[string]bool{
		"":                            false,
		"doors: [[5, 10], [10, 5]]":   false,
		"windows: [[5, 10], [10, 5]]": true,
		"doors: [{at: [5, 10], open: true}, {at: [10, 5], open: true}]": true,
	} {
		m := wallsOf(t, room+openings+"}]").shine(hex(15, 15))
		if lit(m, hex(15, 22)) != through || lit(m, hex(22, 15)) != through {
			t.Errorf("with %q, light should get out: %v", openings, through)
		}
	}
}

func TestAShutRoomHoldsItsLightAndKeepsOthersOut(t *testing.T) {
	w := wallsOf(t, room+"doors: [[5, 10], [0, 5]]}]")
	inside := func(h iso.Hex) bool { return image.Pt(h.Col, h.Row).In(image.Rect(11, 11, 20, 20)) }
	rapid.Check(t, func(t *rapid.T) {
		lamp := hex(rapid.IntRange(6, 24).Draw(t, "col"), rapid.IntRange(6, 24).Draw(t, "row"))
		if w.Opaque(lamp) {
			return
		}
		m := w.shine(lamp)
		for number := range w.Map.Grid.Len() {
			if h := w.Map.Grid.Hex(number); !w.Opaque(h) && inside(h) != inside(lamp) && lit(m, h) {
				t.Fatalf("light leaks to %v", h)
			}
		}
	})
}

func TestLightFollowsADoor(t *testing.T) {
	w := wallsOf(t, room+"doors: [[5, 10]]}]")
	m := w.shine(hex(15, 15))
	for _, open := range []bool{true, false} {
		w.opened[hex(15, 20)] = open
		m.WallChanged(hex(15, 20))
		if m.Update(w.Map.Grid.Bounds(), 0); lit(m, hex(15, 22)) != open {
			t.Errorf("light should get out: %v", open)
		}
	}
}

func TestAWallIsLitOnlyFromTheViewersSide(t *testing.T) {
	w := wallsOf(t, room+"}]")
	for _, c := range []struct {
		lamp, wall iso.Hex
		want       bool
	}{
		{hex(15, 15), hex(15, 10), true}, {hex(15, 15), hex(10, 15), true}, {hex(15, 15), hex(10, 10), true},
		{hex(15, 15), hex(15, 20), false}, {hex(15, 15), hex(20, 15), false}, {hex(15, 15), hex(20, 20), false},
		{hex(15, 22), hex(15, 20), true}, {hex(22, 15), hex(20, 15), true},
		{hex(15, 8), hex(15, 10), false}, {hex(8, 15), hex(10, 15), false},
		{hex(11, 21), hex(18, 20), true}, // grazing
	} {
		if got := lit(w.shine(c.lamp), c.wall); got != c.want {
			t.Errorf("a lamp at %v lights the wall at %v: %v", c.lamp, c.wall, got)
		}
	}
}

func TestLightFallsOffSmoothly(t *testing.T) {
	m := wallsOf(t, night).shine(hex(20, 20))
	centre := hex(20, 20).Center()
	if got := m.Floor().At(centre); got.R < 220 {
		t.Errorf("under the lamp the light is %v", got)
	}
	for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}} {
		last := m.Floor().At(centre)
		for i := range 440 {
			next := m.Floor().At(centre.Add(step.Mul(i)))
			if fall := int(last.R) - int(next.R); fall < -1 || fall > 3 {
				t.Fatalf("%d pixels towards %v the light goes from %v to %v", i, step, last, next)
			}
			last = next
		}
		if last != m.Ambient() {
			t.Errorf("beyond the radius the light is %v", last)
		}
	}
}

func TestLightDoesNotDependOnTheView(t *testing.T) {
	w := wallsOf(t, room+"windows: [[5, 10]]}]")
	w.Level.Fade = 6
	const now = 3 * time.Second
	whole, part := w.shine(hex(15, 15), hex(30, 3)), w.shine(hex(15, 15), hex(30, 3))
	bounds := w.Map.Grid.Bounds()
	whole.Update(bounds.Inset(-200), now)
	rapid.Check(t, func(t *rapid.T) {
		corner := image.Pt(rapid.IntRange(bounds.Min.X-100, bounds.Max.X).Draw(t, "x"), rapid.IntRange(bounds.Min.Y-100, bounds.Max.Y).Draw(t, "y"))
		view := image.Rect(0, 0, rapid.IntRange(1, 90).Draw(t, "width"), rapid.IntRange(1, 90).Draw(t, "height")).Add(corner)
		part.Update(view, now)
		for y := view.Min.Y; y < view.Max.Y; y++ {
			for x := view.Min.X; x < view.Max.X; x++ {
				p := image.Pt(x, y)
				if part.Floor().At(p) != whole.Floor().At(p) || part.Face(iso.HexAt(p)) != whole.Face(iso.HexAt(p)) {
					t.Fatalf("the light at %v differs", p)
				}
			}
		}
	})
}

func TestAmbientLight(t *testing.T) {
	day := wallsOf(t, "{format: 1, size: [40, 40], levels: [{}]}").shine(hex(20, 20))
	if day.Floor() != nil || day.Face(hex(20, 20)) != widgets.White() {
		t.Error("a map without a light is not fully lit")
	}
	faded := wallsOf(t, "{format: 1, size: [40, 40], levels: [{light: {ambient: 100, fade: 8}}]}").shine()
	if faded.Face(hex(0, 20)) != (color.NRGBA{A: 0xFF}) || faded.Face(hex(20, 20)) != widgets.White() {
		t.Error("a fade does not run from black at the edge to full light")
	}
}
