package loop

import (
	"image"
	"io"
	"testing"
	"time"

	"github.com/fio-rpg/fio/internal/maptest"
	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// slowDisplay takes a fixed time over each frame, and is closed after ten seconds.
type slowDisplay struct {
	headless
	frameTime time.Duration
	frames    int
}

func (*slowDisplay) Visible() bool { return true }
func (*slowDisplay) Stale() bool   { return true }

func (d *slowDisplay) Poll(dst []widgets.Event) ([]widgets.Event, bool) {
	return dst, d.now >= 10*time.Second
}

func (d *slowDisplay) Present(*painter.List) error {
	d.now += d.frameTime
	d.frames++
	return nil
}

func TestTheTickDoesNotDependOnTheFrameRate(t *testing.T) {
	game := maptest.Game(t, map[string]string{"map.yaml": "format: 1\nsize: [20, 20]\nlevels: [{}]"})
	for _, frameTime := range []time.Duration{0, time.Second / 144, time.Second / 50, time.Second / 5} {
		shell, err := screens.New(game, 1)
		if err != nil {
			t.Fatal(err)
		}
		shell.NewGame()
		shell.AwaitLoading()
		display := &slowDisplay{headless: headless{size: image.Pt(640, 480)}, frameTime: frameTime}
		if err := Run(t.Context(), shell, display, Options{Log: io.Discard}); err != nil {
			t.Fatal(err)
		}
		const want = 10 * sim.TicksPerSecond
		if ticks := shell.State().World.Ticks(); ticks < want || ticks > want+2 || display.frames > ticks {
			t.Errorf("with frames of %v, ten seconds were %d ticks and %d frames", frameTime, ticks, display.frames)
		}
	}
}
