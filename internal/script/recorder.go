package script

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"strconv"

	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/widgets"
)

// Recorder stands between the loop and a shell, and writes all that passes as a script.
//
// Loading takes a replay no time, so nothing that lasts may happen meanwhile:
// only the pointer moves, and when loading ends it is put in a known state.
type Recorder struct {
	shell *screens.Shell
	out   *bufio.Writer
	seed  int64

	// size, at and modifiers are as the script has them so far.
	size      image.Point
	at        *image.Point
	modifiers widgets.Modifiers
	// pointer is the last move, or the pointer's leaving.
	pointer widgets.Event
	// unsent says that pointer waits, since only the last of a tick's moves is worth its line.
	unsent bool
	// ticks are not yet written.
	ticks int
}

// NewRecorder starts a recording of a shell that has had no input yet.
func NewRecorder(out io.Writer, shell *screens.Shell, seed int64) *Recorder {
	return &Recorder{shell: shell, out: bufio.NewWriter(out), seed: seed}
}

// write leaves errors to Close, as the writer remembers the first.
func (r *Recorder) write(layout string, values ...any) {
	if r.ticks > 0 {
		fmt.Fprintf(r.out, "wait %d\n", r.ticks)
		r.ticks = 0
	}
	fmt.Fprintf(r.out, layout+"\n", values...)
}

// Resize gives the shell the frame's size. It must be called first.
func (r *Recorder) Resize(size image.Point) {
	switch {
	case r.size == image.Point{}:
		r.write("# Replay this with: fio play --script FILE\nformat %d\nseed %d\nsize %d %d", format, r.seed, size.X, size.Y)
		for _, entry := range r.shell.Settings.Entries() {
			if entry.Steers {
				r.write("set %s %s", entry.Name, entry.Value)
			}
		}
	case size == r.size || size.X < 1 || size.Y < 1 || r.shell.Loading():
		return
	default:
		r.write("resize %d %d", size.X, size.Y)
	}
	r.size = size
	r.shell.Resize(size)
}

// Send gives the shell an event.
func (r *Recorder) Send(e widgets.Event) {
	if e.Kind == widgets.PointerMove {
		r.pointer, r.unsent = e, true
		return
	}
	if r.sendMove(); e.Kind == widgets.PointerGone {
		r.pointer = e
	}
	r.pass(e)
}

func (r *Recorder) sendMove() {
	if r.unsent {
		r.unsent = false
		r.pass(r.pointer)
	}
}

func (r *Recorder) pass(e widgets.Event) {
	switch {
	case r.shell.Quit():
	case !r.shell.Loading():
		r.record(e)
	case e.Kind == widgets.PointerMove, e.Kind == widgets.PointerGone:
		r.shell.Send(e)
	}
}

func (r *Recorder) record(e widgets.Event) {
	line, placed := stepOf(e)
	if line == "" {
		return
	}
	if placed && (r.at == nil || *r.at != e.Frame) {
		r.record(widgets.Event{Kind: widgets.PointerMove, Frame: e.Frame, Modifiers: e.Modifiers})
	}
	if e.Modifiers != r.modifiers {
		held := "modifiers"
		for bit, name := range modifierNames() {
			if e.Modifiers&(1<<bit) != 0 {
				held += " " + name
			}
		}
		r.write("%s", held)
	}
	if r.modifiers = e.Modifiers; e.Kind == widgets.PointerMove {
		r.at = &e.Frame
	}
	r.write("%s", line)
	r.flush()
	r.shell.Send(e)
}

// stepOf returns the step for an event, if there is one, and whether that needs the pointer in its place.
func stepOf(e widgets.Event) (line string, placed bool) {
	switch e.Kind {
	case widgets.PointerMove:
		return fmt.Sprintf("point %d %d", e.Frame.X, e.Frame.Y), false
	case widgets.PointerDown:
		return "press " + buttonNames()[e.Button], true
	case widgets.PointerUp:
		return "release " + buttonNames()[e.Button], true
	case widgets.Wheel:
		return "scroll " + strconv.Itoa(e.Notches), true
	case widgets.PointerGone:
		return "leave", false
	case widgets.Cancel:
		return "blur", false
	case widgets.Text:
		if e.Text != "" {
			return "type " + strconv.Quote(e.Text), false
		}
	case widgets.KeyDown, widgets.KeyUp:
		// A key that a script cannot name does nothing in the game.
		if key, err := settings.ParseKey(string(e.Key)); err == nil {
			return keyStep(e) + string(key), false
		}
	}
	return "", false
}

func keyStep(e widgets.Event) string {
	switch {
	case e.Kind == widgets.KeyUp:
		return "keyup "
	case e.Repeat:
		return "keyrepeat "
	}
	return "keydown "
}

// Tick advances the shell.
func (r *Recorder) Tick() {
	if r.sendMove(); r.shell.Quit() {
		return
	}
	loading := r.shell.Loading()
	if !loading {
		r.ticks++
	}
	r.shell.Tick()
	if loading && !r.shell.Loading() {
		r.settle()
	}
	if r.ticks == maxWait {
		r.write("")
	}
	r.flush()
}

// flush lets the recording outlive a crash, which is when it is wanted most. Close reports any error.
func (r *Recorder) flush() { _ = r.out.Flush() }

// settle leaves the router as it will be in a replay, whatever the pointer did during loading.
func (r *Recorder) settle() {
	r.record(widgets.Event{Kind: widgets.Cancel})
	r.record(widgets.Event{Kind: widgets.PointerMove, Frame: r.pointer.Frame})
	if r.pointer.Kind != widgets.PointerMove {
		r.record(widgets.Event{Kind: widgets.PointerGone})
	}
}

// Abandon ends the script where a panic ended play, which may have been in drawing a frame.
func (r *Recorder) Abandon() error {
	r.write("draw")
	return r.out.Flush()
}

// Close ends the script with a check of the state.
func (r *Recorder) Close() error {
	r.shell.AwaitLoading()
	if state := r.shell.State(); state.World != nil {
		r.write("hash %016x", state.World.Hash())
	} else {
		r.write("expect screen == %q", state.Screen)
	}
	return r.out.Flush()
}
