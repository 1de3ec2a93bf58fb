package loop

import (
	"bytes"
	"image"
	"image/color"
	"io"
	"testing"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/gamepad"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/script"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// visit is something that happens to a window at a time.
type visit struct {
	at time.Duration
	do func()
}

// counted is a window that counts its wake-ups and frames, and is closed after its last visit.
type counted struct {
	headless
	visits        []visit
	events        []widgets.Event
	stale, hidden bool
	wakes, frames int
	pad           gamepad.State
}

func (d *counted) Gamepad() gamepad.State { return d.pad }
func (d *counted) Visible() bool          { return !d.hidden }
func (d *counted) Stale() bool            { return d.stale }

func (d *counted) Wait(timeout time.Duration) {
	d.wakes++
	d.now = max(d.now, min(d.now+timeout, d.visits[0].at))
}

func (d *counted) Poll(dst []widgets.Event) ([]widgets.Event, bool) {
	if d.events = dst; d.now >= d.visits[0].at {
		d.visits[0].do()
		d.visits = d.visits[1:]
	}
	return d.events, len(d.visits) == 0
}

func (d *counted) Present(*painter.List) error {
	d.frames, d.stale = d.frames+1, false
	return nil
}

func TestAPausedGameSleepsAndResumesWhereItWas(t *testing.T) {
	game := maptest.Game(t, map[string]string{"map.yaml": "format: 1\nsize: [20, 20]\nlevels: [{floor: dirt, objects: [{proto: fire_barrel, at: [12, 10]}]}]"})
	newShell := func() *screens.Shell {
		shell, err := screens.New(game, 1)
		if err != nil {
			t.Fatal(err)
		}
		shell.NewGame()
		shell.AwaitLoading()
		return shell
	}
	shell, d := newShell(), &counted{headless: headless{size: image.Pt(640, 480)}}
	escape := func() { d.events = append(d.events, widgets.Event{Kind: widgets.KeyDown, Key: "escape"}) }
	reset := func() { d.wakes, d.frames = 0, 0 }
	expect := func(when string, leastFrames, mostFrames, mostWakes int) func() {
		return func() {
			if d.frames < leastFrames || d.frames > mostFrames || d.wakes > mostWakes {
				t.Errorf("%s: %d frames and %d wake-ups", when, d.frames, d.wakes)
			}
			reset()
		}
	}
	const second = time.Second
	d.visits = []visit{
		{1 * second, expect("with a fire burning", 5, 61, 70)},
		{2 * second, escape}, {4 * second, reset},
		{64 * second, expect("in a paused minute", 0, 0, 60*4+1)},
		{65 * second, func() { d.stale = true }},
		{67 * second, expect("once uncovered", 1, 1, 80)},
		{70*second + nap/2, escape},
		{71*second + nap/2, expect("once resumed", 5, 61, 80)},
		{71*second + nap/2, func() { d.hidden = true }},
		{72*second + nap/2, expect("while hidden", 0, 0, 12)},
	}
	var recording bytes.Buffer
	recorder := script.NewRecorder(&recording, shell, 1)
	if err := Run(t.Context(), shell, d, Options{Recorder: recorder, Log: io.Discard}); err != nil {
		t.Fatal(err)
	}
	if ticks := shell.State().World.Ticks(); ticks < 4*sim.TicksPerSecond || ticks > 4*sim.TicksPerSecond+3 {
		t.Errorf("four seconds of play were %d ticks", ticks)
	}
	if err := recorder.Close(); err != nil {
		t.Fatal(err)
	}
	steps, err := script.Parse("recording", &recording)
	if err != nil {
		t.Fatal(err)
	}
	replayed := newShell()
	if err := Run(t.Context(), replayed, Headless(d.size), Options{Runner: steps.Run(replayed, script.Options{}), Log: io.Discard}); err != nil {
		t.Error(err)
	}
}

func TestAGamepadWakesAMenuAtOnce(t *testing.T) {
	shell, err := screens.New(maptest.Game(t, map[string]string{"map.yaml": "format: 1\nsize: [20, 20]\nlevels: [{floor: dirt}]"}), 1)
	if err != nil {
		t.Fatal(err)
	}
	d := &counted{headless: headless{size: image.Pt(640, 480)}}
	// A stick reports more often than the game ticks.
	const push = 5 * time.Second
	d.visits = []visit{
		{push, func() { d.frames, d.pad.Left.X = 0, 0.01 }},
		{push + sim.Tick/2, func() { d.pad.Left.X = 1 }},
		{push + 4*sim.Tick, func() {
			if d.frames == 0 {
				t.Error("the pointer has not moved")
			}
		}},
	}
	if err := Run(t.Context(), shell, d, Options{Log: io.Discard}); err != nil {
		t.Fatal(err)
	}
}

func TestAFrameIsDrawnAgainForAnythingThatChangesItsPixels(t *testing.T) {
	const plain, fastFire = 1, 245
	for name, change := range map[string]func(*painter.List){
		"a command": func(l *painter.List) { l.Commands[0].At.X++ },
		"a space":   func(l *painter.List) { l.Spaces[0].Origin.X++ },
		"the size":  func(l *painter.List) { l.Size.X++ },
		"a sample":  func(l *painter.List) { l.Commands[0].Field.Samples[3].R++ },
		"a lattice": func(l *painter.List) { l.Commands[0].Field.Origin.X++ },
		"a flame":   func(l *painter.List) { l.Elapsed += 150 * time.Millisecond },
	} {
		flame := &assets.Image{Width: 2, Height: 1, Pix: []uint8{plain, fastFire}, Palette: &assets.Palette{Cycling: true}}
		field := &widgets.Field{Cols: 2, Rows: 2, Samples: make([]color.NRGBA, 4)}
		list := &painter.List{Commands: []painter.Command{{Stamp: widgets.Stamp{Image: flame, Field: field}}}, Spaces: make([]widgets.Space, 1)}
		var s shown
		s.keep(list)
		// Other colours cycle in this time, but not the flame's.
		if list.Elapsed = 100 * time.Millisecond; !s.matches(list) {
			t.Fatal("an unchanged frame would be drawn again")
		}
		if change(list); s.matches(list) {
			t.Errorf("a change of %s would not be drawn", name)
		}
		if allocations := testing.AllocsPerRun(1, func() { s.keep(list) }); allocations > 0 || !s.matches(list) {
			t.Errorf("after a change of %s, keeping the frame failed or made %v allocations", name, allocations)
		}
	}
}
