// Package loop is the one loop: input, fixed ticks, and a frame.
package loop

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"time"

	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/script"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// maxCatchUp bounds the ticks made up after a stall, which would otherwise cause the next.
const maxCatchUp = 30

// Display is a window, or what stands in for one.
type Display interface {
	// Now returns the time since some fixed moment.
	Now() time.Duration
	// Wait returns when there is input, or at the latest after a time.
	Wait(time.Duration)
	Poll(dst []widgets.Event) (events []widgets.Event, closed bool)
	Size() image.Point
	Visible() bool
	Present(*painter.List) error
	Capture(*painter.List) (*image.RGBA, error)
	Renderer() string
	Fullscreen() bool
	SetFullscreen(bool) error
}

// Run plays until the player quits, or until the script ends if runner is not
// nil. Trouble that play survives is written to log.
func Run(ctx context.Context, shell *screens.Shell, display Display, runner *script.Runner, log io.Writer) error {
	l := &loop{shell: shell, display: display, runner: runner, log: log, due: display.Now()}
	for ctx.Err() == nil {
		var closed bool
		l.events, closed = display.Poll(l.events[:0])
		if closed && runner != nil {
			return errors.New("the window was closed before the script ended")
		}
		if ended, err := l.turn(); ended || closed || err != nil {
			return err
		}
		display.Wait(l.due - display.Now())
	}
	return ctx.Err()
}

type loop struct {
	shell   *screens.Shell
	display Display
	runner  *script.Runner
	log     io.Writer
	events  []widgets.Event
	// due is the time of the next tick.
	due time.Duration
}

func (l *loop) turn() (ended bool, err error) {
	shell, start := l.shell, l.display.Now()
	shell.Resize(l.display.Size())
	shell.Fullscreen = l.display.Fullscreen()
	for _, event := range l.events {
		shell.Send(event)
	}
	ticked := l.due <= start
	for l.due = max(l.due, start-maxCatchUp*sim.Tick); l.due <= start; l.due += sim.Tick {
		if l.runner != nil {
			if ended, err := l.runner.Advance(l.capture); ended {
				return true, err
			}
		} else if err := shell.TakeFailure(); err != nil {
			fmt.Fprintln(l.log, "fio:", err)
		}
		shell.Tick()
	}
	if shell.Fullscreen != l.display.Fullscreen() {
		if err := l.display.SetFullscreen(shell.Fullscreen); err != nil {
			fmt.Fprintln(l.log, "fio:", err)
		}
		shell.Resize(l.display.Size())
	}
	if shell.Quit() || !ticked || !l.display.Visible() {
		return shell.Quit(), nil
	}
	list, err := shell.Paint()
	if err == nil {
		err = l.display.Present(list)
	}
	shell.ReportFrame(l.display.Now()-start, l.display.Renderer())
	return false, err
}

func (l *loop) capture() (*image.RGBA, error) {
	list, err := l.shell.Paint()
	if err != nil {
		return nil, err
	}
	return l.display.Capture(list)
}
