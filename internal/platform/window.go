//go:build cgo

package platform

import (
	"fmt"
	"image"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// screen is a renderer joined to a window.
type screen interface {
	name() string
	// size returns the frame's size in pixels.
	size() (image.Point, error)
	// draw makes a frame, which read copies and show puts on the display.
	draw(*painter.List) error
	read(dst *image.RGBA) error
	show() error
	// reset says that the graphics device has lost its memory.
	reset()
	close()
}

// Window is the game's one window. The system's cursor is hidden inside it.
type Window struct {
	window *sdl.Window
	screen screen
	// mayFallBack says that the GPU was our choice and not the user's.
	mayFallBack bool
	// stale says that the desktop or the device may have lost the last frame.
	stale bool
	input input
	pads  pads
}

// Open opens a window. The error wraps [ErrNoDisplay] if there is no screen for it.
func Open(options Options) (*Window, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	runtime.LockOSThread()
	w := &Window{}
	if err := w.open(options); err != nil {
		w.release()
		return nil, err
	}
	return w, nil
}

func (w *Window) open(options Options) error {
	if err := startVideo(); err != nil {
		return err
	}
	if options.Renderer != Soft {
		if err := w.create(options); err != nil {
			return err
		}
		device, err := newGPUScreen(w.window, options.Renderer != GPU)
		switch {
		case err == nil:
			w.screen, w.mayFallBack = device, options.Renderer != GPU
		case options.Renderer == GPU:
			return fmt.Errorf("the gpu renderer cannot start (try --renderer soft): %w", err)
		default:
			// A fresh window is free of whatever the attempt did to this one.
			_ = w.window.Destroy()
		}
	}
	if w.screen == nil {
		if err := w.create(options); err != nil {
			return err
		}
		w.screen = newSoftScreen(w.window)
	}
	w.window.SetMinimumSize(MinWidth, MinHeight)
	if options.Icon != nil {
		w.setIcon(options.Icon)
	}
	// The game still works with two cursors.
	_, _ = sdl.ShowCursor(sdl.DISABLE)
	w.window.Show()
	w.pads.start()
	if options.Fullscreen {
		return w.SetFullscreen(true)
	}
	return w.measure()
}

func startVideo() error {
	// The environment's variables of the same names take precedence.
	sdl.SetHint("SDL_NO_SIGNAL_HANDLERS", "1")
	sdl.SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
	sdl.SetHint("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
	sdl.SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
	sdl.SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
	sdl.SetHint("SDL_RENDER_SCALE_QUALITY", "nearest")
	sdl.SetHint("SDL_RENDER_VSYNC", "1")
	if err := sdl.InitSubSystem(sdl.INIT_VIDEO); err != nil {
		return fmt.Errorf("%w (SDL: %w)", ErrNoDisplay, err)
	}
	driver, err := sdl.GetCurrentVideoDriver()
	if err != nil {
		return fmt.Errorf("%w (SDL: %w)", ErrNoDisplay, err)
	}
	asked := strings.Split(strings.ToLower(os.Getenv("SDL_VIDEODRIVER")), ",")
	if slices.Contains([]string{"offscreen", "dummy", "evdev"}, driver) && !slices.Contains(asked, driver) {
		return ErrNoDisplay
	}
	if driver == "x11" || driver == "windows" {
		// These take pixels straight from memory; SDL would go through OpenGL.
		sdl.SetHint("SDL_FRAMEBUFFER_ACCELERATION", "0")
	}
	return nil
}

func (w *Window) create(options Options) (err error) {
	size := options.Size
	if size == (image.Point{}) {
		size = image.Pt(MinWidth, MinHeight)
		if desktop, err := sdl.GetDisplayUsableBounds(0); err == nil {
			// On a desktop wider than 16:9 the window is not.
			size = image.Pt(max(size.X, int(min(desktop.W, desktop.H*16/9))*5/6), max(size.Y, int(desktop.H)*5/6))
		}
	}
	w.window, err = sdl.CreateWindow(options.Title, sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED,
		int32(size.X), int32(size.Y), sdl.WINDOW_HIDDEN|sdl.WINDOW_RESIZABLE|sdl.WINDOW_ALLOW_HIGHDPI)
	if err != nil {
		return fmt.Errorf("opening a window: %w", err)
	}
	return nil
}

// setIcon does its best; a window without an icon is still a window.
func (w *Window) setIcon(icon *assets.Image) {
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(icon.Width), int32(icon.Height), 32, uint32(sdl.PIXELFORMAT_RGBA32))
	if err != nil {
		return
	}
	defer surface.Free()
	pixels := image.NRGBA{Pix: surface.Pixels(), Stride: int(surface.Pitch), Rect: icon.Bounds()}
	for y := range icon.Height {
		for x := range icon.Width {
			pixels.SetNRGBA(x, y, icon.At(x, y))
		}
	}
	w.window.SetIcon(surface)
}

// measure reads the real sizes of the window and of its frame.
func (w *Window) measure() error {
	frame, err := w.screen.size()
	if err != nil {
		return fmt.Errorf("measuring the window: %w", err)
	}
	width, height := w.window.GetSize()
	w.input.window, w.input.frame = image.Pt(int(width), int(height)), frame
	return nil
}

// Close closes the window. Closing it again does nothing.
func (w *Window) Close() {
	if w.screen != nil {
		w.release()
	}
}

func (w *Window) release() {
	w.pads.stop()
	if w.screen != nil {
		w.screen.close()
	}
	if w.window != nil {
		_ = w.window.Destroy()
	}
	*w = Window{}
	sdl.QuitSubSystem(sdl.INIT_VIDEO)
	runtime.UnlockOSThread()
}

// Size returns the frame's size in real pixels, as of the last Poll.
func (w *Window) Size() image.Point { return w.input.frame }

// Poll appends the input that has arrived to dst, without waiting, and reports
// whether the user has asked to close the window.
func (w *Window) Poll(dst []widgets.Event) (events []widgets.Event, quit bool) {
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		switch event.GetType() {
		case sdl.QUIT:
			quit = true
		case sdl.RENDER_DEVICE_RESET, sdl.RENDER_TARGETS_RESET:
			w.screen.reset()
			w.stale = true
		case sdl.WINDOWEVENT:
			// What cannot be measured cannot be drawn either, and Present says so.
			_ = w.measure()
			w.stale = true
		}
		w.pads.handle(event)
		if translated, ok := w.input.translate(event); ok {
			dst = append(dst, translated)
		}
	}
	return dst, quit
}

// Wait sleeps until there is something for Poll, or for the timeout, which it
// rounds up to a millisecond.
func (w *Window) Wait(timeout time.Duration) {
	switch {
	case timeout <= 0:
	case sdl.NumJoysticks() > 0:
		pollSlowly(timeout)
	default:
		awaitEvent(int32((min(timeout, 24*time.Hour) + time.Millisecond - 1).Milliseconds()))
	}
}

// pollSlowly stands in for SDL's wait, which wakes every millisecond while a gamepad is plugged in.
func pollSlowly(timeout time.Duration) {
	const pause = time.Second / 60
	for end := time.Now().Add(timeout); time.Now().Before(end); time.Sleep(min(pause, time.Until(end))) {
		if sdl.PumpEvents(); sdl.HasEvents(sdl.FIRSTEVENT, sdl.LASTEVENT) {
			return
		}
	}
}

// Stale reports whether the window has been uncovered, resized or the like since the last frame.
func (w *Window) Stale() bool { return w.stale }

// Present draws a list and shows it, in step with the display where that is
// possible. A list of another size than the frame's lies in the top-left corner.
func (w *Window) Present(list *painter.List) error { return w.present(list, nil) }

// Capture presents a list that fits the frame, and reads its pixels back.
func (w *Window) Capture(list *painter.List) (*image.RGBA, error) {
	shot := image.NewRGBA(image.Rectangle{Max: list.Size})
	if shot.Rect.Empty() || !shot.Rect.In(image.Rectangle{Max: w.Size()}) {
		return nil, fmt.Errorf("cannot capture %v pixels of a window that has %v", list.Size, w.Size())
	}
	if err := w.present(list, shot); err != nil {
		return nil, err
	}
	// A window's alpha means nothing.
	for i := 3; i < len(shot.Pix); i += 4 {
		shot.Pix[i] = 0xFF
	}
	return shot, nil
}

func (w *Window) present(list *painter.List, shot *image.RGBA) error {
	w.stale = false
	err := w.screen.draw(list)
	if err != nil && w.mayFallBack {
		w.screen.close()
		w.screen, w.mayFallBack = newSoftScreen(w.window), false
		if err = w.measure(); err == nil {
			err = w.screen.draw(list)
		}
	}
	if err == nil && shot != nil {
		err = w.screen.read(shot)
	}
	if err == nil {
		err = w.screen.show()
	}
	if err != nil {
		return fmt.Errorf("presenting a frame with the %s renderer: %w", w.screen.name(), err)
	}
	return nil
}

// SetFullscreen makes the window fill its display, whose mode stays as it is, or restores it.
func (w *Window) SetFullscreen(on bool) error {
	var flags uint32
	if on {
		flags = sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	if err := w.window.SetFullscreen(flags); err != nil {
		return fmt.Errorf("switching fullscreen: %w", err)
	}
	return w.measure()
}

// Resize asks for a frame of another size, which the desktop may refuse.
func (w *Window) Resize(frame image.Point) {
	size := toFrame(frame, w.input.frame, w.input.window)
	w.window.SetSize(int32(size.X), int32(size.Y))
	// What cannot be measured cannot be drawn either, and Present says so.
	_ = w.measure()
}

// Fullscreen reports whether the window fills its display.
func (w *Window) Fullscreen() bool { return w.window.GetFlags()&sdl.WINDOW_FULLSCREEN != 0 }

// Visible reports whether the window is neither minimised nor hidden.
func (w *Window) Visible() bool {
	return w.window.GetFlags()&(sdl.WINDOW_MINIMIZED|sdl.WINDOW_HIDDEN) == 0
}

// Alert shows a message in a box of the desktop's, and waits until it is dismissed.
func Alert(title, text string) {
	// The same is always written to the terminal.
	_ = sdl.ShowSimpleMessageBox(sdl.MESSAGEBOX_ERROR, title, text, nil)
}

// Renderer returns the renderer in use: GPU or Soft.
func (w *Window) Renderer() string { return w.screen.name() }
