package sim_test

import (
	"image"
	"slices"
	"testing"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/iso"
)

const field = `
format: 1
size: [40, 40]
start: [20, 20]
levels: [{}]
`

const village = `
format: 1
size: [24, 24]
start: [8, 14]
levels:
  - rooms:
      - {at: [4, 4], size: [9, 7], walls: brick, doors: [{at: [4, 6], id: door}, {at: [8, 3], id: side, open: true}]}
      - {at: [16, 16], size: [5, 5], walls: brick}
    objects:
      - {proto: car_wreck, at: [17, 12], id: car}
      - {proto: barrel, at: [5, 16], id: barrel}
      - {proto: rug, at: [6, 18]}
      - {proto: settler, at: [14, 7], wander: 4, id: ann}
      - {proto: settler, at: [15, 7], wander: 4, id: bob}
      - {proto: settler, at: [10, 7], wander: 4, id: cy}
`

// patience is how many ticks any walk of these tests may take.
const patience = 600 * sim.TicksPerSecond

// fataler is what testing.T and rapid.T share.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

type game struct {
	*sim.World
	t fataler
}

func start(t fataler, m *content.Map, seed uint64) game {
	t.Helper()
	world, err := sim.New(m, seed)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return game{world, t}
}

func play(t *testing.T, yaml string) game {
	t.Helper()
	return start(t, maptest.Load(t, yaml), 1)
}

func hex(col, row int) iso.Hex { return iso.Hex{Col: col, Row: row} }

func goTo(col, row int) sim.Command { return sim.Command{Verb: sim.Go, Hex: hex(col, row)} }

func (g game) use(id string) sim.Command { return sim.Command{Verb: sim.Use, Target: g.get(id).Entity} }

func (g game) player() sim.Object { return g.Object(g.Player()) }

func (g game) get(id string) sim.Object {
	g.t.Helper()
	e, ok := g.Find(id)
	if !ok {
		g.t.Fatalf("there is no %q", id)
	}
	return g.Object(e)
}

func (g game) wait(ticks int) {
	for range ticks {
		g.Advance()
	}
}

// do gives an order, waits until the player stands, and returns the events that are not mere motion.
func (g game) do(command sim.Command) []sim.Event {
	g.t.Helper()
	g.Order(command)
	var events []sim.Event
	for range patience {
		for _, event := range g.Advance() {
			if event.Kind != sim.Changed && event.Kind != sim.Stepped && event.Kind != sim.Swung {
				events = append(events, event)
			}
		}
		if p := g.player(); !p.Walking && p.Art == p.Proto.Art {
			return events
		}
	}
	g.t.Fatalf("%+v never ends; the player is at %v", command, g.player().Hex)
	return nil
}

// expect carries out an order and checks what is told of it.
func (g game) expect(command sim.Command, want ...sim.EventKind) {
	g.t.Helper()
	var got []sim.EventKind
	for _, event := range g.do(command) {
		got = append(got, event.Kind)
	}
	if !slices.Equal(got, want) {
		g.t.Fatalf("%+v gave the events %v, want %v", command, got, want)
	}
}

func (g game) expectAt(want iso.Hex) {
	g.t.Helper()
	if got := g.player(); got.Hex != want || got.Offset != (image.Point{}) {
		g.t.Fatalf("the player is at %v + %v, want %v", got.Hex, got.Offset, want)
	}
}

// gait returns art whose frames have the same offsets in every direction.
func gait(fps int, offsets ...image.Point) *assets.Sprite {
	file := &frm.File{FPS: fps}
	for _, offset := range offsets {
		file.Runs[0] = append(file.Runs[0], frm.Frame{Width: 1, Height: 1, Pix: []byte{1}, Offset: offset})
	}
	return assets.NewSprite(file, &assets.Palette{})
}

// walkingWith returns a copy of a map whose player has other art to walk with.
func walkingWith(m *content.Map, art *assets.Sprite) *content.Map {
	changed, player := *m, *m.Player
	player.Walk, player.Run, changed.Player = art, nil, &player
	return &changed
}
