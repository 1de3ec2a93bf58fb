package screens

import (
	"encoding/json"
	"image"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// monkey plays at random, with a liking for whatever can be clicked.
type monkey struct {
	player
	dice *rand.Rand
}

func (m monkey) anywhere() image.Point { return image.Pt(m.dice.IntN(m.size.X), m.dice.IntN(m.size.Y)) }

// somewhereLikely returns a point on a widget of the top dialog, or on a usable object.
func (m monkey) somewhereLikely() image.Point {
	var root widgets.Component = &m.root
	if m.dialog != nil {
		root = m.dialog
	}
	var points []image.Point
	var walk widgets.Preorder
	for walk.Start(root, image.Rectangle{Max: m.size}); !walk.Done(); walk.Next() {
		bounded, ok := walk.Current().(interface{ Bounds() image.Rectangle })
		if e, inScene := scene.Subject(walk.Current()); inScene {
			o := m.play.world.Object(e)
			ok = ok && o.Usable()
		}
		if ok && walk.Current().Base().Name != "" {
			box := walk.Space().ToFrame(bounded.Bounds())
			points = append(points, box.Min.Add(box.Max).Div(2))
		}
	}
	if points == nil {
		return m.anywhere()
	}
	return points[m.dice.IntN(len(points))]
}

func (m monkey) act() {
	keys := strings.Fields("escape escape enter space a a n g i c s p b l r o tab home 1 1 2 3 + - up left f1 f3 f4 f5 f6 f7 backspace delete")
	switch roll := m.dice.IntN(100); {
	case roll < 50:
		m.press(m.somewhereLikely(), widgets.MouseButton(m.dice.IntN(6)/5*2), widgets.Modifiers(m.dice.IntN(4)/3))
	case roll < 60:
		m.clickAt(m.anywhere())
	case roll < 70:
		from, to := m.somewhereLikely(), m.somewhereLikely()
		if m.dice.IntN(4) == 0 {
			to = m.anywhere()
		}
		m.Send(widgets.Event{Kind: widgets.PointerDown, Frame: from})
		m.moveTo(to)
		m.Send(widgets.Event{Kind: widgets.PointerUp, Frame: to})
	case roll < 92:
		m.key(widgets.Key(keys[m.dice.IntN(len(keys))]))
	case roll < 95:
		m.Send(widgets.Event{Kind: widgets.Text, Text: "é/..\\:"})
	case roll < 98:
		m.Send(widgets.Event{Kind: widgets.Wheel, Frame: m.anywhere(), Notches: m.dice.IntN(7) - 3})
	default:
		m.Resize(image.Pt(640+m.dice.IntN(1400), 480+m.dice.IntN(700)))
	}
	m.AwaitLoading()
	if m.State().Screen == "play" {
		for range m.dice.IntN(3) * 90 {
			m.Tick()
		}
	}
	m.AwaitLoading()
}

// FIO_MONKEY sets how many seeds play.
func TestARandomPlayerBreaksNothing(t *testing.T) {
	game := maptest.Town(t)
	seeds, _ := strconv.Atoi(os.Getenv("FIO_MONKEY"))
	for seed := range uint64(max(seeds, 2)) {
		shell, err := New(game, seed)
		if err != nil {
			t.Fatal(err)
		}
		shell.KeepSavesIn(t.TempDir())
		shell.Resize(hd())
		shell.NewGame()
		m := monkey{player{shell, t}, rand.New(rand.NewPCG(seed, 0))}
		m.AwaitLoading()
		for step := range 600 {
			m.act()
			if _, err := m.Paint(); err != nil {
				t.Fatalf("seed %d, step %d: %v", seed, step, err)
			}
			if err := m.TakeFailure(); err != nil {
				t.Fatalf("seed %d, step %d: %v", seed, step, err)
			}
			if step%25 == 0 {
				m.checkReload(seed, step)
			}
		}
	}
}

func (m monkey) checkReload(seed uint64, step int) {
	var snapshot sim.Snapshot
	before, _ := json.Marshal(m.play.world.Snapshot())
	if err := json.Unmarshal(before, &snapshot); err != nil {
		m.t.Fatal(err)
	}
	world, err := sim.Restore(snapshot, func(string) (*content.Map, error) { return m.first() })
	if err != nil {
		m.t.Fatalf("seed %d, step %d: %v", seed, step, err)
	}
	if after, _ := json.Marshal(world.Snapshot()); string(after) != string(before) {
		m.t.Fatalf("seed %d, step %d: saved\n%s\nand loaded\n%s", seed, step, before, after)
	}
}
