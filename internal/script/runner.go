package script

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"

	"github.com/fio-rpg/fio/internal/gamepad"
	"github.com/fio-rpg/fio/internal/safefile"
	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/widgets"
)

// Options says where a script's results go.
type Options struct {
	Output io.Writer
	// Force lets screenshots replace files.
	Force bool
}

// Runner takes a shell through a script.
type Runner struct {
	Options
	shell *screens.Shell
	steps []step
	// current and next are indices of steps, and rounds counts those of each loop that is running.
	current, next int
	rounds        map[int]int
	// resume goes on with a step of many clicks.
	resume func() (error, bool)
	// waited counts the ticks that the current step has taken.
	waited  int
	at      *image.Point
	capture func() (*image.RGBA, error)
	// modifiers are held during the steps that are one event.
	modifiers widgets.Modifiers
	pad       gamepad.State
	size      image.Point
	recorded  bool
}

// Run returns a runner that is at the script's first step.
func (s *Script) Run(shell *screens.Shell, options Options) *Runner {
	shell.Scripted = true
	return &Runner{Options: options, shell: shell, steps: s.steps, rounds: map[int]int{}, size: s.Size, recorded: s.Recorded}
}

// Size returns the frame's size, or zero while the script leaves that to the display.
func (r *Runner) Size() image.Point { return r.size }

// Recorded reports whether the script is a recording, which any other input would spoil.
func (r *Runner) Recorded() bool { return r.recorded }

// failure returns an error that the player was shown. Whoever made a recording played on after it.
func (r *Runner) failure() error {
	if err := r.shell.TakeFailure(); !r.recorded {
		return err
	}
	return nil
}

// Advance does the steps that are due before the next tick, and reports whether
// the script has ended. capture gives the frame for screenshots.
func (r *Runner) Advance(capture func() (*image.RGBA, error)) (ended bool, err error) {
	r.capture = capture
	for r.current < len(r.steps) {
		// Loading takes no ticks, or results would depend on the machine.
		if !r.prepares() {
			r.shell.AwaitLoading()
		}
		if err := r.failure(); err != nil {
			return true, err
		}
		r.next = r.current + 1
		done, err := r.steps[r.current].action(r)
		if err != nil {
			return true, fmt.Errorf("%v: %w", r.steps[r.current].Place, err)
		}
		if !done {
			r.waited++
			r.shell.AwaitLoading()
			return false, nil
		}
		r.current, r.waited = r.next, 0
	}
	r.shell.AwaitLoading()
	return true, r.failure()
}

// prepares reports whether the next step is a setting that a game which is still loading must start with.
func (r *Runner) prepares() bool { return r.steps[r.current].word == "set" }

// input makes a step that sends events and then lets one tick pass, so that
// the next step sees what they did.
func input(send func(*Runner) error) action {
	return func(r *Runner) (bool, error) {
		if r.waited > 0 {
			return true, nil
		}
		return false, send(r)
	}
}

func (r *Runner) pointer() image.Point {
	if r.at == nil {
		return r.shell.State().Size.Div(2)
	}
	return *r.at
}

func (r *Runner) moveTo(at image.Point) error {
	if size := r.shell.State().Size; !at.In(image.Rectangle{Max: size}) {
		return fmt.Errorf("%d %d is outside the window, which is %d x %d", at.X, at.Y, size.X, size.Y)
	}
	r.at = &at
	r.shell.Send(widgets.Event{Kind: widgets.PointerMove, Frame: at})
	return nil
}

func newGame(r *Runner) (bool, error) {
	r.shell.NewGame()
	return true, nil
}

func draw(r *Runner) (bool, error) {
	_, err := r.capture()
	return true, err
}

func errNoGame() error { return errors.New("no game has started; put a `new` step before this one") }

func printHash(r *Runner) (bool, error) {
	world := r.shell.World()
	if world == nil {
		return true, errNoGame()
	}
	_, err := fmt.Fprintf(r.Output, "%016x\n", world.Hash())
	return true, err
}

func (r *Runner) screenshot(path string) error {
	frame, err := r.capture()
	if err != nil {
		return err
	}
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return safefile.Write(path, r.Force, func(w io.Writer) error { return encoder.Encode(w, frame) })
}
