// Package loop is the one loop: input, fixed ticks, and a frame.
package loop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"time"

	"github.com/fio-rpg/fio/internal/gamepad"
	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/script"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// maxCatchUp bounds the ticks made up after a stall, which would otherwise cause the next.
const maxCatchUp = 30

// unseenTicks are done at each waking while the window is hidden.
const unseenTicks = 6

// The loop dozes when the shell has been still, without input, for longer than a
// tooltip, a fade of the sound or a double click lasts. It then draws nothing, and
// ticks once a nap, which is enough to notice a signal or a changed file.
const (
	ticksBeforeDozing = sim.TicksPerSecond
	nap               = time.Second / 4
)

// Display is a window, or what stands in for one.
type Display interface {
	// Now returns the time since some fixed moment.
	Now() time.Duration
	// Wait returns when there is input, or at the latest after a time.
	Wait(time.Duration)
	Poll(dst []widgets.Event) (events []widgets.Event, closed bool)
	Gamepad() gamepad.State
	Size() image.Point
	Resize(image.Point)
	Visible() bool
	// Stale reports whether the display may have lost the last frame that it was given.
	Stale() bool
	Present(*painter.List) error
	Capture(*painter.List) (*image.RGBA, error)
	Renderer() string
	Fullscreen() bool
	SetFullscreen(bool) error
}

// Options is what a run may have besides a player.
type Options struct {
	// Runner, if set, plays a script, and ends the run with it.
	Runner *script.Runner
	// Recorder, if set, is given the input and the ticks, to pass on to the shell.
	Recorder *script.Recorder
	// Keep, if set, is given the settings when they have changed.
	Keep func(settings.Settings) error
	// Log takes the trouble that play survives.
	Log io.Writer
}

// Run plays until the player quits or the script ends.
func Run(ctx context.Context, shell *screens.Shell, display Display, options Options) error {
	l := &loop{Options: options, shell: shell, game: shell, display: display, due: display.Now(), keeper: keeper{kept: shell.Settings}}
	if l.Recorder != nil {
		l.game = l.Recorder
	}
	defer l.keepSettings()
	for ctx.Err() == nil {
		var closed bool
		l.events, closed = display.Poll(l.events[:0])
		if closed && l.Runner != nil {
			return errors.New("the window was closed before the script ended")
		}
		closed = closed && shell.Close()
		if ended, err := l.turn(); ended || closed || err != nil {
			return err
		}
		l.wait()
	}
	return ctx.Err()
}

// game is the shell, or a recorder in front of it.
type game interface {
	Resize(image.Point)
	Send(widgets.Event)
	Tick()
}

type loop struct {
	Options
	shell   *screens.Shell
	game    game
	display Display
	events  []widgets.Event
	pad     gamepad.Translator
	keeper  keeper
	// asked is the size that the display was last asked to take.
	asked image.Point
	// due is the time of the next tick.
	due time.Duration
	// quiet counts the ticks for which the shell has been still, without input.
	quiet int
	shown shown
}

// dozing is false for a script, whose waits are in ticks.
func (l *loop) dozing() bool { return l.quiet > ticksBeforeDozing && l.Runner == nil }

func (l *loop) wait() {
	switch {
	case l.dozing():
		l.display.Wait(nap)
		// The time slept is not made up for, or a game that is resumed would leap ahead.
		// Every waking has its tick, since only a tick reads the gamepad.
		l.due = l.display.Now()
	case !l.display.Visible() && l.Runner == nil:
		l.display.Wait(unseenTicks * sim.Tick)
	default:
		l.display.Wait(l.due - l.display.Now())
	}
}

// resize makes the shell follow the display or, if the script gives a size, the display follow that.
func (l *loop) resize() {
	size := l.display.Size()
	if l.Runner != nil && l.Runner.Size() != (image.Point{}) {
		if size = l.Runner.Size(); size != l.asked {
			l.display.Resize(size)
			l.asked = size
		}
	}
	l.game.Resize(size)
}

func (l *loop) send(events []widgets.Event) {
	if l.Runner != nil && l.Runner.Recorded() {
		return
	}
	for _, event := range events {
		l.quiet = 0
		l.game.Send(event)
	}
}

func (l *loop) gamepad() gamepad.State {
	if l.Runner != nil {
		return cmp.Or(l.Runner.Gamepad(), l.display.Gamepad())
	}
	return l.display.Gamepad()
}

func (l *loop) turn() (ended bool, err error) {
	shell, start := l.shell, l.display.Now()
	l.resize()
	shell.Fullscreen = l.display.Fullscreen()
	l.send(l.events)
	if l.display.Stale() && l.display.Visible() {
		l.quiet = 0
	}
	ticked, dozed := l.due <= start, l.dozing()
	for l.due = max(l.due, start-maxCatchUp*sim.Tick); l.due <= start; l.due += sim.Tick {
		l.send(l.pad.Tick(l.gamepad(), shell))
		if l.Runner != nil {
			if ended, err := l.Runner.Advance(l.capture); ended {
				return true, err
			}
		} else if err := shell.TakeFailure(); err != nil {
			fmt.Fprintln(l.Log, "fio:", err)
		}
		l.game.Tick()
		l.watchSettings()
		if l.quiet++; !shell.Still() {
			l.quiet = 0
		}
	}
	if shell.Fullscreen != l.display.Fullscreen() {
		if err := l.display.SetFullscreen(shell.Fullscreen); err != nil {
			fmt.Fprintln(l.Log, "fio:", err)
		}
		l.resize()
	}
	if shell.Quit() || !ticked || !l.display.Visible() {
		return shell.Quit(), nil
	}
	// A stall may use up the whole wait for dozing, so the turn in which that ends still draws.
	if dozed && l.dozing() {
		return false, nil
	}
	return false, l.draw(start)
}

// draw presents the frame of a turn that began at start, unless that shows already.
func (l *loop) draw(start time.Duration) error {
	list, err := l.shell.Paint()
	if err != nil || !l.display.Stale() && l.shown.matches(list) {
		return err
	}
	l.shown.keep(list)
	err = l.display.Present(list)
	l.shell.ReportFrame(l.display.Now()-start, l.display.Renderer())
	return err
}

func (l *loop) capture() (*image.RGBA, error) {
	l.resize()
	list, err := l.shell.Paint()
	if err != nil {
		return nil, err
	}
	// A window shows what it captures.
	l.shown.keep(list)
	return l.display.Capture(list)
}
