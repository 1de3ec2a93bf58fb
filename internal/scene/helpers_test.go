package scene

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/router"
	"github.com/fio-rpg/fio/widgets"
)

func hex(col, row int) iso.Hex { return iso.Hex{Col: col, Row: row} }

// around returns a view whose middle is a little above a hex.
func around(h iso.Hex, width, height int) image.Rectangle {
	return image.Rect(0, 0, width, height).Add(h.Center().Sub(image.Pt(width/2, height/2+30)))
}

// studio loads maps that share their art.
type studio struct {
	tb      testing.TB
	sprites *assets.Cache
	options Options
}

func newStudio(tb testing.TB) studio {
	check := func(err error) {
		if err != nil {
			tb.Fatal(err)
		}
	}
	sprites := maptest.Game(tb, nil).Sprites
	palette, err := sprites.Palette(content.KitPalette)
	check(err)
	marks, err := sprites.Sprite("kit/ui/hex.frm", palette)
	check(err)
	sheet := &assets.Image{Width: 32 * 6, Height: 8, Pix: []byte(strings.Repeat("\xff", 32*6*8*4))}
	font, err := widgets.NewFont(sheet, "?")
	check(err)
	return studio{tb, sprites, Options{Font: font, Hex: marks}}
}

func (s studio) load(yaml string) *content.Map {
	game := maptest.Game(s.tb, map[string]string{"map.yaml": yaml})
	game.Sprites = s.sprites
	return maptest.Start(s.tb, game)
}

func (s studio) play(yaml string) *set {
	world, err := sim.New(s.load(yaml), 1)
	if err != nil {
		s.tb.Fatal(err)
	}
	return s.film(world)
}

func (s studio) film(world *sim.World) *set {
	scene := New(world, s.options)
	scene.SetTime(time.Duration(world.Ticks()) * sim.Tick)
	return &set{Scene: scene, tb: s.tb, router: router.New(scene)}
}

// set is a scene with all that it takes to play and see it.
type set struct {
	*Scene
	tb      testing.TB
	painter painter.Painter
	router  *router.Router
}

func (s *set) find(id string) ecs.Entity {
	e, ok := s.world.Find(id)
	if !ok {
		s.tb.Fatalf("there is no %q", id)
	}
	return e
}

func (s *set) tick() {
	for _, event := range s.world.Advance() {
		if event.Kind == sim.Changed {
			s.Refresh(event.Object)
		}
	}
	s.SetTime(time.Duration(s.world.Ticks()) * sim.Tick)
}

func (s *set) walkTo(h iso.Hex) {
	s.world.Order(sim.Command{Verb: sim.Go, Hex: h})
	for s.tick(); s.player.Walking; {
		s.tick()
	}
}

func (s *set) aim(view image.Rectangle) {
	s.Camera.Origin, s.Lettering.Origin = view.Min.Mul(-1), view.Min.Mul(-1)
	s.router.Resize(view.Size())
}

func (s *set) paint(view image.Rectangle) *painter.List {
	s.aim(view)
	list, err := s.painter.Paint(s.Scene, view.Size(), s.now)
	if err != nil {
		s.tb.Fatal(err)
	}
	return list
}

func (s *set) render(view image.Rectangle) *image.RGBA {
	picture := image.NewRGBA(view)
	soft.New().Render(s.paint(view), picture)
	return picture
}

// hover returns the component that takes the pointer at a world pixel.
func (s *set) hover(p image.Point) widgets.Component {
	s.aim(image.Rect(0, 0, 1, 1).Add(p))
	s.router.Send(widgets.Event{Kind: widgets.PointerMove})
	return s.router.Hovered()
}

// stroke is a stamp and who drew it.
type stroke struct {
	widgets.Stamp
	by widgets.Component
}

// strokes returns what the painter draws, in order.
func (s *set) strokes(view image.Rectangle) []stroke {
	list := s.paint(view)
	var slots []widgets.Component
	var walk widgets.Preorder
	for walk.Start(s.Scene, image.Rectangle{Max: view.Size()}); !walk.Done(); walk.Next() {
		slots = append(slots, walk.Current())
	}
	const keysPerSlot = 1024
	var strokes []stroke
	for _, command := range list.Commands {
		strokes = append(strokes, stroke{command.Stamp, slots[command.Key/keysPerSlot]})
	}
	return strokes
}

// difference returns the first pixel of part that is not as in whole.
func difference(part, whole *image.RGBA) (image.Point, bool) {
	for y := part.Rect.Min.Y; y < part.Rect.Max.Y; y++ {
		for x := part.Rect.Min.X; x < part.Rect.Max.X; x++ {
			if part.RGBAAt(x, y) != whole.RGBAAt(x, y) {
				return image.Pt(x, y), true
			}
		}
	}
	return image.Point{}, false
}

const randomSide = 18

func anyHex(t *rapid.T) iso.Hex {
	return hex(rapid.IntRange(0, randomSide-1).Draw(t, "col"), rapid.IntRange(0, randomSide-1).Draw(t, "row"))
}

// anyMap returns a small, crowded map.
func anyMap(t *rapid.T) string {
	number := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "number") }
	oneOf := func(words ...string) string { return rapid.SampledFrom(words).Draw(t, "word") }
	list := func(most int, item func() string) string {
		items := make([]string, most-number(0, most))
		for i := range items {
			items[i] = item()
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	ground := func() string { return oneOf("dirt", "sand", "asphalt", "pavement", "planks") }
	return fmt.Sprintf("{format: 1, size: [%d, %[1]d], start: %v, %s levels: [{%s %s floors: %s, rooms: %s, objects: %s, lights: %s, exits: %s}]}",
		randomSide, anyHex(t), oneOf("", "draw_order: hex,"),
		oneOf("light: 30,", "light: {ambient: 60, fade: 4},", ""), oneOf("floor: dirt,", ""),
		list(1, func() string {
			return fmt.Sprintf("{ground: %s, at: [%d, %d], size: [6, 3]}", ground(), number(0, 12), number(0, 15))
		}),
		list(1, func() string {
			return fmt.Sprintf("{at: [%d, %d], size: [7, 8], walls: %s, floor: %s, %s doors: [[3, 7], {at: [6, 3], open: true}], windows: [[0, 4]]}",
				number(0, 11), number(0, 10), oneOf("brick", "brick_ruin"), ground(), oneOf("roof: tin,", ""))
		}),
		list(14, func() string {
			proto := oneOf("car_wreck", "settler, wander: 3", "fire_barrel", "rug", "street_lamp", "counter", "stain", "hatch", "dead_tree", "scrub", "bed")
			return fmt.Sprintf("{proto: %s, at: %v, facing: %d}", proto, anyHex(t), number(0, 5))
		}),
		list(2, func() string { return fmt.Sprintf("{at: %v, radius: %d, flicker: true}", anyHex(t), number(1, 16)) }),
		list(1, func() string {
			return fmt.Sprintf("{at: [%d, %d], size: [3, 2], to: {map: map.yaml}}", number(0, 15), number(0, 16))
		}),
	)
}

// anySet returns a random map some time into a random walk.
func (s studio) anySet(t *rapid.T) *set {
	set := s.play(anyMap(t))
	for range 2 {
		set.world.Order(sim.Command{Verb: sim.Go, Hex: anyHex(t), Run: rapid.Bool().Draw(t, "run")})
		for range rapid.IntRange(0, 240).Draw(t, "ticks") {
			set.tick()
		}
		// Light that is worked out now must not linger.
		set.paint(around(set.player.Hex, 8, 8))
	}
	return set
}
