//go:build !cgo

package platform

import (
	"errors"
	"image"
	"time"

	"github.com/fio-rpg/fio/internal/gamepad"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

var errNoCgo = errors.New("this fio was built without cgo, so it cannot open a window: build it with `make build`, or " + withoutWindow)

// Window cannot be opened in this build. Its methods let callers compile.
type Window struct{}

// Open fails, saying how to get a build that has a window.
func Open(options Options) (*Window, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	return nil, errNoCgo
}

// Alert does nothing.
func Alert(_, _ string) {}

// Close does nothing.
func (*Window) Close() {}

// Size is zero.
func (*Window) Size() image.Point { return image.Point{} }

// Poll says to quit.
func (*Window) Poll(dst []widgets.Event) (events []widgets.Event, quit bool) { return dst, true }

// Gamepad is at rest.
func (*Window) Gamepad() gamepad.State { return gamepad.State{} }

// Resize does nothing.
func (*Window) Resize(image.Point) {}

// Wait returns at once.
func (*Window) Wait(time.Duration) {}

// Present fails.
func (*Window) Present(*painter.List) error { return errNoCgo }

// Capture fails.
func (*Window) Capture(*painter.List) (*image.RGBA, error) { return nil, errNoCgo }

// SetFullscreen fails.
func (*Window) SetFullscreen(bool) error { return errNoCgo }

// Fullscreen is false.
func (*Window) Fullscreen() bool { return false }

// Renderer is empty.
func (*Window) Renderer() string { return "" }

// Stale is false.
func (*Window) Stale() bool { return false }

// Visible is false.
func (*Window) Visible() bool { return false }
