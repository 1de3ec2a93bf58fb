package bench

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/corpus"
	"github.com/fio-rpg/fio/internal/fallout"
)

const benchBudget = 6 * time.Second

func report(b *testing.B, result Result, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(result.Ratio(), "ratio")
	b.ReportMetric(float64(result.Measured), "ns/op")
	b.ReportMetric(float64(result.Baseline), "baseline-ns/op")
	b.Log(result.Note)
}

// BenchmarkData is for profiling a case of `fio bench`.
func BenchmarkData(b *testing.B) {
	for _, c := range dataCases() {
		b.Run(c.Name, func(b *testing.B) {
			result, err := c.Run(b.Context(), benchBudget)
			report(b, result, err)
		})
	}
}

// BenchmarkLoadCorpus is load_vs_yaml for the largest real map.
func BenchmarkLoadCorpus(b *testing.B) {
	const name = "install/maps/MBSTRG12.MAP"
	install := content.Folder(filepath.Join(corpus.Dir(b), "install"))
	text, err := fallout.Import(name, corpus.Read(b, name), assets.NewFS(install))
	if err != nil {
		b.Fatal(err)
	}
	file := filepath.Join(b.TempDir(), "map.yaml")
	if err := os.WriteFile(file, text, 0o666); err != nil {
		b.Fatal(err)
	}
	result, err := compareLoad(b.Context(), benchBudget, file, install)
	report(b, result, err)
}
