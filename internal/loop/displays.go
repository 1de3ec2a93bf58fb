package loop

import (
	"image"
	"time"

	"github.com/fio-rpg/fio/internal/gamepad"
	"github.com/fio-rpg/fio/internal/platform"
	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// Windowed returns a display that is a real window, on the real clock.
func Windowed(w *platform.Window) Display { return windowed{w, time.Now()} }

type windowed struct {
	*platform.Window
	opened time.Time
}

func (w windowed) Now() time.Duration { return time.Since(w.opened) }

// Headless returns a display that draws only screenshots, and whose clock jumps
// over every wait.
func Headless(size image.Point) Display { return &headless{size: size, renderer: soft.New()} }

type headless struct {
	size       image.Point
	renderer   *soft.Renderer
	now        time.Duration
	fullscreen bool
}

func (h *headless) Now() time.Duration                             { return h.now }
func (h *headless) Wait(d time.Duration)                           { h.now += max(d, 0) }
func (*headless) Poll(dst []widgets.Event) ([]widgets.Event, bool) { return dst, false }
func (h *headless) Size() image.Point                              { return h.size }
func (h *headless) Resize(size image.Point)                        { h.size = size }
func (*headless) Gamepad() gamepad.State                           { return gamepad.State{} }
func (*headless) Visible() bool                                    { return false }
func (*headless) Stale() bool                                      { return false }
func (*headless) Present(*painter.List) error                      { return nil }
func (*headless) Renderer() string                                 { return platform.Soft }
func (h *headless) Fullscreen() bool                               { return h.fullscreen }

func (h *headless) SetFullscreen(on bool) error {
	h.fullscreen = on
	return nil
}

func (h *headless) Capture(list *painter.List) (*image.RGBA, error) {
	frame := image.NewRGBA(image.Rectangle{Max: list.Size})
	h.renderer.Render(list, frame)
	return frame, nil
}
