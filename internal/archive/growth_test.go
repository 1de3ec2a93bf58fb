package archive_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/fio-rpg/fio/formats/dat"
	"github.com/fio-rpg/fio/internal/archive"
)

// allocatedFor returns the bytes that are allocated in packing files of zeros and extracting them again.
func allocatedFor(t *testing.T, files int, size int64) uint64 {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	input, packed := t.TempDir(), filepath.Join(t.TempDir(), "all.dat")
	for i := range files {
		name := filepath.Join(input, fmt.Sprint(i))
		must(os.WriteFile(name, nil, 0o666))
		must(os.Truncate(name, size))
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	must(archive.Pack(t.Context(), input, archive.Options{Output: packed, Log: io.Discard}))
	opened, err := dat.Open(packed)
	must(err)
	defer opened.Close()
	if failures, err := archive.Extract(t.Context(), opened, opened.Entries(), archive.Options{Output: t.TempDir(), Log: io.Discard}); err != nil || failures > 0 {
		t.Fatalf("%d failures, error %v", failures, err)
	}
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestMemoryGrowsNoFasterThanTheFiles(t *testing.T) {
	if few, many := allocatedFor(t, 60, 100), allocatedFor(t, 600, 100); many > 11*few {
		t.Errorf("60 files take %d bytes, and 600 take %d", few, many)
	}
}

func TestALargeFileIsNeverHeldWhole(t *testing.T) {
	if allocated := allocatedFor(t, 1, 32<<20); allocated > 4<<20 {
		t.Errorf("a file of 32 MiB takes %d bytes", allocated)
	}
}
