//go:build cgo

package platform

import (
	"errors"
	"image"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fio-rpg/fio/internal/soft/listtest"
	"github.com/fio-rpg/fio/internal/xvfb"
	"github.com/fio-rpg/fio/widgets"
)

func smallest() image.Point { return image.Pt(MinWidth, MinHeight) }

func needX11(t testing.TB) {
	t.Helper()
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		t.Skip("the window is tested on X11")
	}
}

// open opens a window on a display of its own.
func open(t testing.TB, options Options) *Window {
	t.Helper()
	needX11(t)
	t.Setenv("DISPLAY", xvfb.Start(t))
	t.Setenv("SDL_VIDEODRIVER", "x11")
	// SDL would imitate the vertical sync that Xvfb lacks.
	t.Setenv("SDL_RENDER_VSYNC", "0")
	w, err := Open(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w
}

// act runs xdotool, and returns the events that have come by the time done holds.
func act(t *testing.T, w *Window, command string, done func([]widgets.Event) bool) (events []widgets.Event) {
	t.Helper()
	xvfb.Require(t, "xdotool")
	if out, err := exec.CommandContext(t.Context(), "xdotool", strings.Fields(command)...).CombinedOutput(); err != nil {
		t.Fatalf("xdotool %s: %v\n%s", command, err, out)
	}
	for deadline := time.Now().Add(20 * time.Second); !done(events); events, _ = w.Poll(events) {
		if time.Now().After(deadline) {
			t.Fatalf("xdotool %s gave only %+v", command, events)
		}
		w.Wait(50 * time.Millisecond)
	}
	return events
}

func has(kind widgets.EventKind) func([]widgets.Event) bool {
	return func(events []widgets.Event) bool {
		return slices.ContainsFunc(events, func(e widgets.Event) bool { return e.Kind == kind })
	}
}

func TestWithoutADisplayOpenSaysWhatToDo(t *testing.T) {
	needX11(t)
	for _, name := range []string{"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"} {
		t.Setenv(name, "")
		os.Unsetenv(name)
	}
	t.Setenv("XDG_RUNTIME_DIR", t.TempDir())
	w, err := Open(Options{})
	if err == nil {
		w.Close()
		if _, err := os.Stat("/dev/dri"); err == nil {
			t.Skip("SDL has found a display on the console")
		}
	}
	if !errors.Is(err, ErrNoDisplay) || !strings.Contains(err.Error(), "xvfb-run") || !strings.Contains(err.Error(), "--headless") {
		t.Fatalf("got %v, want advice", err)
	}

	t.Setenv("SDL_VIDEODRIVER", "dummy")
	if w, err = Open(Options{}); err != nil {
		t.Fatalf("the dummy driver was asked for: %v", err)
	}
	w.Close()
}

func TestAutoAvoidsEmulatedGraphicsAndSuitsTheDisplay(t *testing.T) {
	w := open(t, Options{Icon: listtest.Town(6, false).Commands[0].Image})
	if w.Renderer() != Soft || w.Size() != image.Pt(1600, 900) || !w.Visible() || w.Fullscreen() {
		t.Errorf("renderer %s, size %v, visible %v, fullscreen %v", w.Renderer(), w.Size(), w.Visible(), w.Fullscreen())
	}
}

func TestResizing(t *testing.T) {
	for renderer, tolerance := range map[string]int{GPU: tolerance, Soft: 0} {
		t.Run(renderer, func(t *testing.T) {
			w, list := open(t, Options{Title: "fio", Size: smallest(), Renderer: renderer}), corner()
			if err := w.Present(list); err != nil {
				t.Fatal(err)
			}
			list.Size = image.Pt(901, 703)
			act(t, w, "search --name fio windowsize 901 703", func([]widgets.Event) bool { return w.Size() == list.Size })
			if err := w.Present(list); err != nil {
				t.Fatal(err)
			}
			if err := matchSoft(w, list, tolerance); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestRealInput(t *testing.T) {
	w := open(t, Options{Title: "fio", Size: smallest(), Renderer: Soft})
	act(t, w, "search --name fio windowfocus --sync mousemove --window %1 100 50", has(widgets.PointerMove))

	// All this is over before the first poll, by when shift is up again.
	got := act(t, w, "keydown shift click 3 keyup shift key a KP_Add click 4", has(widgets.Wheel))
	got = slices.DeleteFunc(got, func(e widgets.Event) bool { return e.Kind == widgets.KeyUp || e.Kind == widgets.PointerMove })
	at := image.Pt(100, 50)
	want := []widgets.Event{
		{Kind: widgets.KeyDown, Frame: at, Key: "shift", Modifiers: widgets.Shift},
		{Kind: widgets.PointerDown, Frame: at, Button: widgets.RightButton, Modifiers: widgets.Shift},
		{Kind: widgets.PointerUp, Frame: at, Button: widgets.RightButton, Modifiers: widgets.Shift},
		{Kind: widgets.KeyDown, Frame: at, Key: "a"},
		{Kind: widgets.Text, Frame: at, Text: "a"},
		{Kind: widgets.KeyDown, Frame: at, Key: "+"},
		{Kind: widgets.Text, Frame: at, Text: "+"},
		{Kind: widgets.Wheel, Frame: at, Notches: 1},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}

	act(t, w, "mousemove 0 0", has(widgets.PointerGone))
	act(t, w, "search --name fio windowunmap", has(widgets.Cancel))
}
