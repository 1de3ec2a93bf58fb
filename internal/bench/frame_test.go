package bench

import (
	"testing"
	"time"
)

func mustFilm(tb testing.TB, side int) *film {
	tb.Helper()
	f, err := newFilm(side)
	if err != nil {
		tb.Fatal(err)
	}
	return f
}

// BenchmarkFrame is for profiles. It reports the two halves of a frame apart.
func BenchmarkFrame(b *testing.B) {
	f := mustFilm(b, 200)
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
