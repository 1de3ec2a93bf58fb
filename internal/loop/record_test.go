package loop

import (
	"bytes"
	"errors"
	"image"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/fio-rpg/fio/internal/gamepad"
	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/script"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// restless is a player who does anything, on a machine whose frames take any time.
type restless struct {
	headless
	shell *screens.Shell
	dice  *rand.Rand
	pad   gamepad.State
	polls int
}

func (*restless) Stale() bool              { return true }
func (*restless) Visible() bool            { return true }
func (d *restless) Gamepad() gamepad.State { return d.pad }

func (d *restless) Present(*painter.List) error {
	d.now += time.Duration(d.dice.IntN(90)) * time.Millisecond
	return nil
}

func (d *restless) Poll(dst []widgets.Event) ([]widgets.Event, bool) {
	if d.shell.Loading() {
		// The loader runs on the real clock.
		time.Sleep(time.Millisecond)
	} else {
		d.polls++
	}
	keys := strings.Fields("left right up down tab r + - home f3 x")
	e := widgets.Event{
		Frame: image.Pt(d.dice.IntN(d.size.X), d.dice.IntN(d.size.Y/2)), Key: widgets.Key(keys[d.dice.IntN(len(keys))]),
		Modifiers: widgets.Modifiers(d.dice.IntN(2)), Button: widgets.MouseButton(d.dice.IntN(4) / 3 * 2), Notches: d.dice.IntN(3) - 1, Text: ` "#`,
	}
	switch roll := d.dice.IntN(20); {
	case roll == 0:
		d.size = image.Pt(640+d.dice.IntN(900), 480+d.dice.IntN(500))
	case roll == 1:
		d.pad = gamepad.State{Held: gamepad.Buttons(d.dice.IntN(2)), Left: gamepad.Stick{X: d.dice.Float64() - 0.5}}
	case roll < 6:
		e.Kind = widgets.PointerDown
		dst = append(dst, e)
		e.Kind = widgets.PointerUp
	default:
		e.Kind = widgets.PointerMove + widgets.EventKind(d.dice.IntN(int(widgets.Cancel)))
	}
	return append(dst, e), d.polls > 400
}

func TestARecordingReplaysToTheSameHash(t *testing.T) {
	const plain = "format: 1\nsize: [40, 40]\nstart: [20, 20]\nlevels: [{floor: dirt, exits: [{at: [10, 10], size: [20, 7], to: {map: NEXT, at: [20, 20]}}]}]"
	game := maptest.Game(t, map[string]string{
		"map.yaml": strings.Replace(plain, "NEXT", "other.yaml", 1), "other.yaml": strings.Replace(plain, "NEXT", "map.yaml", 1),
	})
	newShell := func() *screens.Shell {
		shell, err := screens.New(game, 5)
		if err != nil {
			t.Fatal(err)
		}
		shell.NewGame()
		return shell
	}
	loads := 0
	for seed := range uint64(4) {
		var text bytes.Buffer
		played := newShell()
		played.Settings.Speed, played.Settings.Scale = 100+75*int(seed), int(seed)
		recorder := script.NewRecorder(&text, played, 5)
		display := &restless{headless: headless{size: image.Pt(1300, 900)}, shell: played, dice: rand.New(rand.NewPCG(seed, 0))}
		if err := errors.Join(Run(t.Context(), played, display, Options{Recorder: recorder, Log: io.Discard}), recorder.Close()); err != nil {
			t.Fatal(err)
		}
		loads += len(played.State().World.Snapshot().Maps)
		steps, err := script.Parse("recording", &text)
		if err != nil {
			t.Fatal(err)
		}
		replayed := newShell()
		if err := Run(t.Context(), replayed, Headless(image.Pt(640, 480)), Options{Runner: steps.Run(replayed, script.Options{}), Log: io.Discard}); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if a, b := played.State(), replayed.State(); a.World.Hash() != b.World.Hash() || a.View != b.View {
			t.Errorf("seed %d: played to the view %v, and replayed to %v", seed, a.View, b.View)
		}
	}
	if loads <= 4 {
		t.Error("no run left its first map")
	}
}
