package bench

import (
	"image"
	"image/color"
	"testing"
	"time"

	"github.com/fio-rpg/fio/internal/gpu"
)

func mustFilm(tb testing.TB, side int) *film {
	tb.Helper()
	f, err := newFilm(side)
	if err != nil {
		tb.Fatal(err)
	}
	return f
}

// idleDevice takes every call and does nothing.
type idleDevice struct{}

func (idleDevice) ReplaceTexture(int) error                    { return nil }
func (idleDevice) Upload(image.Rectangle, []color.NRGBA) error { return nil }
func (idleDevice) Draw([]gpu.Vertex, []int32, gpu.Blend) error { return nil }

func TestTheFrameScene(t *testing.T) {
	f := mustFilm(t, smallTown)
	const largestTexture, mostCalls = 4096, 30
	device := gpu.New(idleDevice{}, largestTexture)
	// draw looks from where the camera is at a tick, and does not play one.
	draw := func(tick int) {
		f.scene.Camera.Origin = f.view(tick).Min.Mul(-1)
		list, err := f.paint()
		if err == nil {
			f.renderer.Render(list, f.picture)
			err = device.Render(list)
		}
		if err != nil || device.DrawCalls() > mostCalls {
			t.Fatalf("tick %d: %d draw calls, error %v", tick, device.DrawCalls(), err)
		}
	}
	lap := func() {
		for tick := 0; tick < lapFrames; tick += 20 {
			draw(tick)
		}
	}
	lap()
	if allocs := testing.AllocsPerRun(1, lap); allocs != 0 {
		t.Errorf("a lap of the camera allocates %v times", allocs)
	}
}

// BenchmarkFrame is for profiles. It reports the two halves of a frame apart.
func BenchmarkFrame(b *testing.B) {
	f := mustFilm(b, smallTown)
	var paints, renders []time.Duration
	for b.Loop() {
		f.advance()
		start := time.Now()
		list, err := f.paint()
		if err != nil {
			b.Fatal(err)
		}
		painted := time.Now()
		f.renderer.Render(list, f.picture)
		paints, renders = append(paints, painted.Sub(start)), append(renders, time.Since(painted))
	}
	b.ReportMetric(float64(median(paints).Microseconds()), "µs/paint")
	b.ReportMetric(float64(median(renders).Microseconds()), "µs/render")

}
