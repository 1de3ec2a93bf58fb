package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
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

func BenchmarkLoadGrowth(b *testing.B) {
	for _, objects := range []int{mapObjects, 10 * mapObjects} {
		b.Run(fmt.Sprint(objects), func(b *testing.B) {
			file, err := writeImportedMap(b.TempDir(), objects)
			b.ReportAllocs()
			for b.Loop() && err == nil {
				_, err = loadMap(file)
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

// checkGrowth fails if ten times the size makes the work allocate much more than tenfold.
func checkGrowth(t *testing.T, size int, prepare func(size int) (work func() error)) {
	t.Helper()
	allocated := func(size int) uint64 {
		var before, after runtime.MemStats
		work := prepare(size)
		runtime.ReadMemStats(&before)
		if err := work(); err != nil {
			t.Fatal(err)
		}
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	if small, large := allocated(size), allocated(10*size); large > 11*small {
		t.Errorf("%d take %d bytes, and ten times as many take %d", size, small, large)
	}
}

func TestLoadingGrowsWithTheObjects(t *testing.T) {
	checkGrowth(t, 2000, func(objects int) func() error {
		file, err := writeImportedMap(t.TempDir(), objects)
		if err != nil {
			t.Fatal(err)
		}
		return func() error {
			_, err := loadMap(file)
			return err
		}
	})
}
