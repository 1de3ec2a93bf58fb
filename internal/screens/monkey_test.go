package screens

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/gamepad"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// monkey plays at random, with a liking for whatever can be clicked.
type monkey struct {
	player
	dice *rand.Rand
	pad  *gamepad.Translator
	memory
}

// memory outlasts a seed. tried counts the clicks on each thing of each screen, and seen holds the screens.
type memory struct {
	tried map[string]int
	seen  map[string]bool
	maps  map[string]*content.Map
}

func newMemory() memory {
	return memory{map[string]int{}, map[string]bool{}, map[string]*content.Map{}}
}

func (m monkey) sees(name string) bool {
	_, seen := m.router.Locate(name)
	return seen
}

func (m monkey) anywhere() image.Point { return image.Pt(m.dice.IntN(m.size.X), m.dice.IntN(m.size.Y)) }

// somewhereLikely returns a point on a widget of the top dialog, or on a usable object. It favours what has been tried least.
func (m monkey) somewhereLikely() image.Point {
	var root widgets.Component = &m.root
	if m.dialog != nil {
		root = m.dialog
	}
	screen := m.State().Screen
	best, bestName, least := m.anywhere(), "", math.Inf(1)
	var walk widgets.Preorder
	for walk.Start(root, image.Rectangle{Max: m.size}); !walk.Done(); walk.Next() {
		bounded, ok := walk.Current().(interface{ Bounds() image.Rectangle })
		appeal := 1.0
		if e, inScene := scene.Subject(walk.Current()); inScene {
			o := m.play.world.Object(e)
			appeal = 4
			ok = ok && e != m.play.world.Player() && (o.Usable() || m.play.world.Alive(e))
		}
		if name := walk.Current().Base().Name; ok && name != "" {
			if score := float64(1+m.tried[screen+"/"+name]) * m.dice.ExpFloat64() / appeal; score < least {
				best, bestName, least = middleOf(walk.Space().ToFrame(bounded.Bounds())), screen+"/"+name, score
			}
		}
	}
	m.tried[bestName]++
	return best
}

func (m monkey) act() {
	keys := strings.Fields("escape escape enter space a a n g i c s p t b l r o tab home 1 1 2 3 + - up left f1 f3 f4 f5 f6 f7 backspace delete")
	switch roll := m.dice.IntN(100); {
	case roll < 50:
		at := m.somewhereLikely()
		if m.Typable(at) {
			m.press(at, widgets.RightButton, 0)
		}
		m.press(at, widgets.MouseButton(m.dice.IntN(6)/5*2), widgets.Modifiers(m.dice.IntN(4)/3))
	case roll < 58:
		m.clickAt(m.anywhere())
	case roll < 64:
		from, to := m.somewhereLikely(), m.somewhereLikely()
		if m.dice.IntN(4) == 0 {
			to = m.anywhere()
		}
		m.Send(widgets.Event{Kind: widgets.PointerDown, Frame: from})
		m.moveTo(to)
		m.Send(widgets.Event{Kind: widgets.PointerUp, Frame: to})
	case roll < 72:
		padPlayer{m.player, m.pad}.tap(1<<m.dice.IntN(16) | gamepad.LeftTrigger*gamepad.Buttons(m.dice.IntN(2)))
	case roll < 92:
		m.key(widgets.Key(keys[m.dice.IntN(len(keys))]))
	case roll < 95:
		m.Send(widgets.Event{Kind: widgets.Text, Text: "é/..\\:"})
	case roll < 98:
		m.Send(widgets.Event{Kind: widgets.Wheel, Frame: m.anywhere(), Notches: m.dice.IntN(7) - 3})
	default:
		m.Resize(image.Pt(640+m.dice.IntN(1400), 480+m.dice.IntN(700)))
	}
	m.pass(m.dice.IntN(4) * 80)
}

// pass lets time go by for as long as a map shows.
func (m monkey) pass(ticks int) {
	if ticks > 0 {
		// Ticks are far cheaper with nothing to aim at.
		m.Send(widgets.Event{Kind: widgets.PointerGone})
	}
	for m.AwaitLoading(); ticks > 0 && m.Mode() == gamepad.Roaming; ticks-- {
		m.Tick()
		m.AwaitLoading()
	}
	m.seen[m.State().Screen] = true
}

// checkFree fails unless the player can get back to the menu or a map, and there gets a turn.
func (m monkey) checkFree() error {
	const patience = 20
	for range patience {
		switch screen := m.State().Screen; {
		case screen == "menu", screen == "world":
			return nil
		case screen == "play" && !m.play.dead() && (!m.play.world.Fighting() || m.play.world.Turn() == m.play.world.Actor()):
			return nil
		case screen == "play":
			m.pass(10 * sim.TicksPerSecond)
		case screen == "encounter":
			m.click("meet")
		default:
			m.key("escape")
		}
		m.pass(0)
	}
	return fmt.Errorf("stuck on the %s screen, after %q", m.State().Screen, m.State().Messages[max(len(m.State().Messages)-5, 0):])
}

func (m monkey) mapOnce(path string) (loaded *content.Map, err error) {
	if m.maps[path] == nil {
		m.maps[path], err = m.mapAt(path)
	}
	return m.maps[path], err
}

// checkReload fails unless a save made now would load as the same world.
func (m monkey) checkReload() error {
	if m.play == nil {
		return nil
	}
	var snapshot sim.Snapshot
	before, _ := json.Marshal(m.play.world.Snapshot())
	if err := json.Unmarshal(before, &snapshot); err != nil {
		return err
	}
	world, err := sim.Restore(snapshot, m.mapOnce)
	if err != nil {
		return err
	}
	if after, _ := json.Marshal(world.Snapshot()); string(after) != string(before) {
		const context = 200
		same := 0
		for same < min(len(before), len(after)) && before[same] == after[same] {
			same++
		}
		same = max(same-context, 0)
		return fmt.Errorf("saved\n%.400s\nand loaded\n%.400s", before[same:], after[same:])
	}
	return nil
}

func romp(t *testing.T, game *content.Game, seed uint64, past memory) {
	m := monkey{started(t, game, seed, hd()), rand.New(rand.NewPCG(seed, 0)), &gamepad.Translator{}, past}
	if sheet := m.play.world.Sheet(m.play.world.Player()); seed%2 == 1 {
		// Every other player is at death's door, and takes aim if they have a gun.
		sheet.Wounds = sheet.Health() - 1
		if m.key("i"); m.sees("pack_pistol") {
			m.click("pack_pistol")
			m.click("pack_pistol_rounds")
		}
		for _, key := range []widgets.Key{"escape", "n", "a"} {
			m.key(key)
		}
	}
	if err := m.rompFor(200); err != nil {
		t.Fatalf("%s, seed %d: %v", game.Title, seed, err)
	}
}

// checkStill fails if a screen on which the loop would doze goes on changing.
func (m monkey) checkStill() error {
	if !m.Still() {
		return nil
	}
	m.wait(tooltipTicks + 1)
	list, err := m.Paint()
	if err != nil {
		return err
	}
	before, elapsed := slices.Clone(list.Commands), list.Elapsed
	m.wait(sim.TicksPerSecond)
	if list, err = m.Paint(); err == nil && (!slices.Equal(list.Commands, before) || list.Elapsed != elapsed) {
		return fmt.Errorf("the %s screen is said to be still, and has changed", m.State().Screen)
	}
	return err
}

// rompFor acts so many times, and returns the first thing that goes wrong.
func (m monkey) rompFor(steps int) error {
	for step := range steps {
		m.act()
		_, err := m.Paint()
		if step%10 == 0 {
			err = errors.Join(err, m.checkReload())
		}
		if step%5 == 0 {
			err = errors.Join(err, m.checkStill())
		}
		if step%40 == 0 {
			err = errors.Join(err, m.checkFree())
		}
		if err = errors.Join(err, m.TakeFailure()); err != nil {
			return fmt.Errorf("step %d: %w", step, err)
		}
	}
	return nil
}

// Seeds play until every screen has been seen. FIO_MONKEY sets how many play at least.
func TestARandomPlayerReachesEveryScreenAndBreaksNothing(t *testing.T) {
	const mostSeeds = 100
	game := playground(t)
	least, _ := strconv.Atoi(os.Getenv("FIO_MONKEY"))
	past := newMemory()
	romp(t, maptest.Town(t), uint64(least), newMemory())
	unseen := strings.Fields(`menu choose create keyboard play pause options help save load confirm character inventory looting
		skills pip talk barter aim death world encounter ending`)
	for seed := 0; seed < least || len(unseen) > 0; seed++ {
		if seed > max(least, mostSeeds) {
			t.Fatalf("never reached: %v", unseen)
		}
		romp(t, game, uint64(seed), past)
		unseen = slices.DeleteFunc(unseen, func(screen string) bool { return past.seen[screen] })
		t.Log("after seed", seed, "these are left:", unseen)
	}
}
