//go:build cgo

package platform

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/veandco/go-sdl2/sdl"
	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/internal/gpu"
	"github.com/fio-rpg/fio/internal/soft"
	"github.com/fio-rpg/fio/internal/soft/listtest"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// tolerance is how far, out of 255, any channel of any pixel of gpu may be from soft.
const tolerance = 8

// matchSoft presents a list and compares what the window holds with what soft draws.
func matchSoft(w *Window, list *painter.List, tolerance int) error {
	got, err := w.Capture(list)
	if err != nil {
		return err
	}
	want := image.NewRGBA(got.Rect)
	soft.New().Render(list, want)
	return listtest.Compare(got, want, tolerance)
}

// soften limits the tints of magnified stamps to a change of 2 from one pixel to
// the next. Inside a magnified pixel gpu goes on shading and soft does not.
func soften(list *painter.List) {
	near := func(c, to color.NRGBA, distance int) color.NRGBA {
		limit := func(v, to uint8) uint8 { return uint8(min(max(int(v), int(to)-distance), int(to)+distance)) }
		return color.NRGBA{limit(c.R, to.R), limit(c.G, to.G), limit(c.B, to.B), limit(c.A, to.A)}
	}
	for i := range list.Commands {
		c := &list.Commands[i]
		if list.Spaces[c.Space].Scale == 1 {
			continue
		}
		c.Right = near(c.Right, c.Left, 2*c.Source.Dx())
		if f := c.Field; f != nil {
			for j := range f.Samples {
				f.Samples[j] = near(f.Samples[j], f.Samples[0], min(f.Cell.X, f.Cell.Y))
			}
		}
	}
}

func TestGPUMatchesSoft(t *testing.T) {
	// In the small atlas most images are cut in pieces, and are evicted in mid-frame.
	for _, atlasSide := range []int{2048, 128} {
		t.Run(fmt.Sprint("atlas ", atlasSide), func(t *testing.T) {
			w := open(t, Options{Size: smallest(), Renderer: GPU})
			s := w.screen.(*gpuScreen)
			s.renderer = gpu.New(s, atlasSide)
			rapid.Check(t, func(t *rapid.T) {
				list := listtest.Random(t, image.Pt(200, 130))
				soften(list)
				// The second frame has the cycling colours of another time.
				for range 2 {
					if err := matchSoft(w, list, tolerance); err != nil {
						t.Fatal(err)
					}
					list.Elapsed *= 2
				}
			})
		})
	}
}

func TestGPUDrawsUntintedOpaquePixelsExactly(t *testing.T) {
	w := open(t, Options{Size: image.Pt(1920, 1080), Renderer: GPU})
	for _, scale := range []int{1, 3, 6} {
		list := listtest.Town(scale, false)
		tiles := 0
		for list.Commands[tiles].Source.Dx() == 80 {
			tiles++
		}
		list.Commands = list.Commands[:tiles]
		if err := matchSoft(w, list, 0); err != nil {
			t.Errorf("scale %d: %v", scale, err)
		}
	}
}

func TestTown(t *testing.T) {
	for renderer, tolerance := range map[string]int{GPU: tolerance, Soft: 0} {
		t.Run(renderer, func(t *testing.T) {
			w, list := open(t, Options{Size: image.Pt(1920, 1080), Renderer: renderer}), listtest.Town(1, true)
			if err := matchSoft(w, list, tolerance); err != nil {
				t.Error(err)
			}
			if device, is := w.screen.(*gpuScreen); is && device.renderer.DrawCalls() > 30 {
				t.Errorf("%d draw calls", device.renderer.DrawCalls())
			}
			events, _ := w.Poll(make([]widgets.Event, 0, 16))
			allocs := testing.AllocsPerRun(2, func() {
				w.Wait(1)
				w.Poll(events[:0])
				if err := w.Present(list); err != nil {
					t.Fatal(err)
				}
			})
			if allocs != 0 {
				t.Errorf("%v allocations a frame", allocs)
			}
		})
	}
}

// corner returns a busy list that is smaller than any window.
func corner() *painter.List {
	list := listtest.Town(2, false)
	list.Size = image.Pt(300, 200)
	return list
}

func TestLostDeviceGetsANewTexture(t *testing.T) {
	w, list := open(t, Options{Size: smallest(), Renderer: GPU}), corner()
	if err := w.Present(list); err != nil {
		t.Fatal(err)
	}
	if err := w.screen.(*gpuScreen).ReplaceTexture(64); err != nil {
		t.Fatal(err)
	}
	if _, err := sdl.PushEvent(&sdl.RenderEvent{Type: sdl.RENDER_DEVICE_RESET}); err != nil {
		t.Fatal(err)
	}
	w.Poll(nil)
	if err := matchSoft(w, list, tolerance); err != nil {
		t.Error(err)
	}
}

var errBroken = errors.New("the device is broken")

type brokenScreen struct{ screen }

func (brokenScreen) draw(*painter.List) error { return errBroken }

func TestOnlyAutoFallsBackWhenTheGPUFails(t *testing.T) {
	w := open(t, Options{Size: smallest(), Renderer: GPU})
	w.screen = brokenScreen{w.screen}
	if err := w.Present(corner()); !errors.Is(err, errBroken) {
		t.Errorf("got %v, want %v", err, errBroken)
	}
	w.mayFallBack = true
	if err := matchSoft(w, corner(), 0); err != nil || w.Renderer() != Soft {
		t.Errorf("renderer %s, error %v; want soft and none", w.Renderer(), err)
	}
}

func TestEmulatedDevicesAreKnown(t *testing.T) {
	for name, want := range map[string]bool{
		"opengl llvmpipe (LLVM 15.0.6, 256 bits)":         true,
		"opengles2 softpipe":                              true,
		"opengl Software Rasterizer":                      true,
		"opengl D3D12 (Microsoft Basic Render Driver)":    true,
		"opengl AMD Radeon RX 6600 (navi23, LLVM 15.0)":   false,
		"opengl Mesa Intel(R) UHD Graphics 620 (KBL GT2)": false,
		"metal": false,
	} {
		if got := emulated(name); got != want {
			t.Errorf("%q: got %v, want %v", name, got, want)
		}
	}
}

func BenchmarkPresent(b *testing.B) {
	for _, renderer := range []string{Soft, GPU} {
		b.Run(renderer, func(b *testing.B) {
			w, list := open(b, Options{Size: image.Pt(1920, 1080), Renderer: renderer}), listtest.Town(1, true)
			present := func() {
				if err := w.Present(list); err != nil {
					b.Fatal(err)
				}
			}
			present()
			b.ReportAllocs()
			for b.Loop() {
				present()
			}
		})
	}
}
