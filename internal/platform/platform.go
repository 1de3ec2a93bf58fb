// Package platform is the window and its input. No other package imports SDL.
//
// Open and use the window on the main goroutine. Importing this package binds
// that to the main thread, as macOS demands; main need do nothing more. Built
// without cgo, the package has the same API and [Open] fails.
package platform

import (
	"errors"
	"fmt"
	"image"

	"github.com/fio-rpg/fio/assets"
)

// The values of [Options.Renderer].
const (
	Auto = "auto"
	GPU  = "gpu"
	Soft = "soft"
)

// The limits of a window's size.
const (
	MinWidth  = 640
	MinHeight = 480
	MaxSide   = 16384
)

const withoutWindow = "use `fio play --headless --script FILE` or `fio map render`, which need no window"

// ErrNoDisplay says that there is no screen on which to open a window.
var ErrNoDisplay = errors.New("there is no display to open a window on: run fio on a desktop or under xvfb-run, or " + withoutWindow)

// Options describes a window.
type Options struct {
	Title string
	// Size is in the desktop's units, each of which may be several pixels on a
	// dense display. Zero picks a size that suits the display.
	Size       image.Point
	Fullscreen bool
	// Renderer is Auto, GPU or Soft; empty means Auto.
	Renderer string
	// Icon may be nil.
	Icon *assets.Image
}

// Check returns what Open would refuse about the options.
func (o Options) Check() error {
	if r := o.Renderer; r != "" && r != Auto && r != GPU && r != Soft {
		return fmt.Errorf("unknown renderer %q: choose %s, %s or %s", r, Auto, GPU, Soft)
	}
	if s := o.Size; s != (image.Point{}) && !s.In(image.Rect(MinWidth, MinHeight, MaxSide+1, MaxSide+1)) {
		return fmt.Errorf("a window cannot be %dx%d: sizes run from %dx%d to %dx%d", s.X, s.Y, MinWidth, MinHeight, MaxSide, MaxSide)
	}
	return nil
}
