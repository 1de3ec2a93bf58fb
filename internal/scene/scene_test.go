package scene

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

const street = `
format: 1
size: [60, 60]
start: [14, 26]
levels:
  - floor: dirt
    rooms:
      - {at: [10, 10], size: [13, 12], walls: brick, roof: tin, doors: [[4, 11], {at: [12, 4], id: side}, [12, 7]]}
      - {at: [35, 10], size: [12, 12], walls: brick, roof: tin, objects: [{proto: barrel, at: [2, 2]}]}
    objects:
      - {proto: barrel, at: [30, 30], id: barrel}
      - {proto: hatch, at: [20, 40], id: hatch, to: {level: "1", at: [5, 5]}}
      - {proto: rug, at: [20, 40], id: rug}
      - {proto: car_wreck, at: [40, 40], id: car}
      - {proto: counter, at: [30, 50], facing: sw, id: counter}
  - {}
`

func TestOnlyThePlayersRoofHides(t *testing.T) {
	s := newStudio(t).play(street)
	roofed := func(h iso.Hex) bool {
		_, ok := s.hover(h.Center().Sub(image.Pt(0, iso.RoofHeight))).(*roofTile)
		return ok
	}
	for _, c := range []struct {
		player iso.Hex
		shown  bool
	}{{hex(14, 26), true}, {hex(14, 19), false}, {hex(14, 26), true}} {
		if s.walkTo(c.player); roofed(hex(20, 12)) != c.shown || !roofed(hex(40, 15)) {
			t.Errorf("with the player at %v, the roofs show: %v and %v", c.player, roofed(hex(20, 12)), roofed(hex(40, 15)))
		}
	}
}

// seen returns how many percent of the player's pixels can be pointed at.
func (s *set) seen() int {
	stamp := s.player.stamp(body)
	var all, seen int
	for y := stamp.Bounds().Min.Y; y < stamp.Bounds().Max.Y; y += 3 {
		for x := stamp.Bounds().Min.X; x < stamp.Bounds().Max.X; x += 2 {
			if p := image.Pt(x, y); stamp.Covers(p) {
				all++
				if e, _ := Subject(s.hover(p)); e == s.player.Entity {
					seen++
				}
			}
		}
	}
	return 100 * seen / all
}

func TestThePlayerIsSeenThroughWallsAndRoofs(t *testing.T) {
	s := newStudio(t).play(street)
	for _, h := range []iso.Hex{
		hex(14, 21), hex(19, 20), hex(21, 20), hex(21, 11), hex(11, 11), hex(22, 14), hex(23, 11),
		hex(23, 9), hex(22, 9), hex(15, 9), hex(9, 9), hex(9, 15), hex(9, 21), hex(11, 22),
	} {
		if s.walkTo(h); s.player.Hex != h || s.seen() < 75 {
			t.Errorf("at %v, %d%% of the player is seen", s.player.Hex, s.seen())
		}
	}
}

func TestASwingingDoorDoesNotCoverWhoeverOpensIt(t *testing.T) {
	s := newStudio(t).play(street)
	s.walkTo(hex(23, 14))
	s.world.Order(sim.Command{Verb: sim.Use, Target: s.find("side")})
	for range sim.TicksPerSecond {
		if s.tick(); s.seen() < 70 {
			t.Fatalf("on the door's frame %d, %d%% of the player is seen", s.world.Object(s.find("side")).Frame, s.seen())
		}
	}
}

func TestPeoplePassBeforeAndBehindWideThings(t *testing.T) {
	s := newStudio(t).play(street)
	for id, places := range map[string]map[iso.Hex]bool{
		"car":     {hex(38, 42): true, hex(42, 42): true, hex(38, 38): false, hex(42, 38): false},
		"counter": {hex(31, 50): true, hex(31, 51): true, hex(29, 50): false, hex(29, 51): false},
	} {
		for h, before := range places {
			s.walkTo(h)
			// The strip that matters is the one in the player's own column of pixels.
			var order []string
			for _, stroke := range s.strokes(around(h, 1, 200)) {
				if p, ok := stroke.by.(*piece); ok && p.part == body {
					order = append(order, p.Name)
				}
			}
			if s.player.Hex != h || before && !slices.Equal(order, []string{id, "player"}) || !before && order[0] != "player" {
				t.Errorf("sent to %v, at %v the order is %v", h, s.player.Hex, order)
			}
		}
	}
}

func TestACornerIsPaintedBeforeTheWallsThatRunOnFromIt(t *testing.T) {
	s := newStudio(t).play(street)
	for _, corner := range []iso.Hex{hex(10, 10), hex(10, 21), hex(35, 10)} {
		strokes := s.strokes(around(corner, 100, 100))
		turn := func(h iso.Hex) int {
			return slices.IndexFunc(strokes, func(s stroke) bool {
				p, ok := s.by.(*piece)
				return ok && p.part == body && p.figure.Hex == h
			})
		}
		if turn(corner) < 0 || turn(corner) > turn(content.NextCol.Toward(corner)) {
			t.Errorf("the corner at %v covers its neighbour", corner)
		}
	}
}

func TestDecorationLetsThePointerThrough(t *testing.T) {
	s := newStudio(t).play(street)
	hovered, _ := Subject(s.hover(hex(20, 40).Center()))
	seen, _ := Subject(s.router.Pick(image.Point{}))
	if seen != s.find("rug") || hovered != s.find("hatch") {
		t.Errorf("%q is seen and %q is hovered", s.world.Object(seen).ID, s.world.Object(hovered).ID)
	}
}

func (s *set) lettering(view image.Rectangle) (box image.Rectangle, glyphs int) {
	for _, stroke := range s.strokes(view) {
		if _, ok := stroke.by.(*message); ok {
			box, glyphs = box.Union(stroke.Bounds()), glyphs+1
		}
	}
	return box, glyphs
}

func TestFloatingMessagesStayOnScreen(t *testing.T) {
	s := newStudio(t).play(street)
	s.Float(s.find("barrel"), strings.Repeat("word ", 12), widgets.White())
	_, all := s.lettering(around(hex(30, 30), 640, 480))
	for _, corner := range []image.Point{{0, 0}, {639, 0}, {0, 479}, {639, 479}} {
		view := image.Rect(0, 0, 640, 480).Add(hex(30, 30).Center().Sub(corner))
		if box, glyphs := s.lettering(view); all == 0 || glyphs != all || !box.In(view) {
			t.Errorf("%d of %d glyphs are at %v in the view %v", glyphs, all, box, view)
		}
	}
}

func TestFloatingMessagesEnd(t *testing.T) {
	studio := newStudio(t)
	s := studio.play(street)
	expect := func(s *set, want ...string) {
		t.Helper()
		if _, glyphs := s.lettering(around(s.player.Hex, 640, 480)); !slices.Equal(s.Floating(), want) || glyphs > 0 != (want != nil) {
			t.Errorf("%q floats in %d glyphs, want %q", s.Floating(), glyphs, want)
		}
	}
	s.Float(s.player.Entity, "first", widgets.White())
	s.Float(s.find("car"), "far", widgets.White())
	s.Float(s.player.Entity, "second", widgets.White())
	expect(s, "far", "second")
	s.SetTime(time.Minute)
	expect(s)

	s.Float(s.player.Entity, "upstairs", widgets.White())
	if err := s.world.Enter(s.stage.Map, content.Destination{Level: "1"}); err != nil {
		t.Fatal(err)
	}
	expect(studio.film(s.world))
}

func TestASceneIgnoresAPlayerWhoHasLeft(t *testing.T) {
	studio := newStudio(t)
	s := studio.play(street)
	before := s.Anchor(s.player.Entity)
	large := studio.load("{format: 1, size: [400, 400], levels: [{}]}")
	large.Path = "large.yaml"
	if err := s.world.Enter(large, content.Destination{}); err != nil {
		t.Fatal(err)
	}
	if s.Refresh(s.player.Entity); s.Anchor(s.player.Entity) != before {
		t.Error("the old scene followed the player")
	}
}

func TestTheNearWallsOfThePlayersBuildingAreCutAway(t *testing.T) {
	t.Run("roofed", func(t *testing.T) { checkCutaway(t, "tin", "true", true) })
	t.Run("underground", func(t *testing.T) { checkCutaway(t, "null", "false", true) })
	t.Run("a yard", func(t *testing.T) { checkCutaway(t, "null", "true", false) })
}

func checkCutaway(t *testing.T, roof, daylight string, cut bool) {
	s := newStudio(t).play(`{format: 1, size: [60, 60], start: [21, 38], levels: [{floor: dirt, light: {ambient: 100, daylight: ` + daylight + `}, rooms: [
		{at: [20, 20], size: [16, 12], walls: brick, roof: ` + roof + `, doorways: [[2, 11]], objects: [{proto: crate, at: [12, 10], id: crate}]}]}]}`)
	seen := func(at image.Point) ecs.Entity {
		s.aim(image.Rect(0, 0, 1, 1).Add(at))
		e, _ := Subject(s.router.Pick(image.Point{}))
		return e
	}
	crate, foot := hex(32, 30).Center().Sub(image.Pt(0, 20)), content.Node(hex(28, 31))
	if seen(crate) == s.find("crate") {
		t.Error("the crate shows from outside")
	}
	if s.walkTo(hex(22, 24)); (seen(crate) == s.find("crate")) != cut || s.world.Object(seen(foot)).Hex.Row != 31 {
		t.Errorf("from inside, the foot of the wall must show, and the crate: %v", cut)
	}
}

func TestWhatStandsOnARoofHidesWithIt(t *testing.T) {
	s := newStudio(t).play(`{format: 1, size: [60, 60], start: [22, 38], levels: [{rooms: [
		{at: [20, 20], size: [16, 12], walls: brick, roof: tin, doorways: [[2, 11]], objects: [{proto: barrel, at: [10, 4], id: tank, on_roof: true}]}]}]}`)
	at := hex(30, 24).Center().Sub(image.Pt(0, iso.RoofHeight+10))
	if e, _ := Subject(s.hover(at)); e != s.find("tank") {
		t.Error("the barrel is not on the roof")
	}
	s.walkTo(hex(30, 24))
	if e, _ := Subject(s.hover(at)); e == s.find("tank") || s.player.Hex != hex(30, 24) {
		t.Errorf("the player is at %v, and the barrel shows: %v", s.player.Hex, e == s.find("tank"))
	}
}

func TestARugNeverCoversABody(t *testing.T) {
	s := newStudio(t).play(strings.Replace(street, "      - {proto: rug,", "      - {proto: raider, at: [26, 44], dead: true, id: body}\n      - {proto: rug, at: [26, 45]}\n      - {proto: rug,", 1))
	dead, _ := s.world.Find("body")
	stamp := s.figures[dead].stamp(body)
	for y := stamp.Bounds().Min.Y; y < stamp.Bounds().Max.Y; y++ {
		for x := stamp.Bounds().Min.X; x < stamp.Bounds().Max.X; x++ {
			if p := image.Pt(x, y); stamp.Covers(p) {
				s.aim(image.Rect(0, 0, 1, 1).Add(p))
				if e, _ := Subject(s.router.Pick(image.Point{})); e != dead {
					t.Fatalf("at %v the %s shows", p, s.world.Object(e).Proto.Name)
				}
			}
		}
	}
}
