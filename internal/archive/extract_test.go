package archive_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/fio-rpg/fio/formats/dat"
	"github.com/fio-rpg/fio/internal/archive"
)

// renamed returns an archive of the file "good" and one with a name of 7 bytes.
func renamed(t *testing.T, name string) *dat.Archive {
	t.Helper()
	var out bytes.Buffer
	if err := dat.Write(t.Context(), &out, fstest.MapFS{"good": {}, "zzzzzzz": {}}, []string{"good", "zzzzzzz"}, nil); err != nil {
		t.Fatal(err)
	}
	opened, err := dat.NewReader(bytes.NewReader(bytes.Replace(out.Bytes(), []byte("zzzzzzz"), []byte(name), 1)), int64(out.Len()))
	if err != nil {
		t.Fatal(err)
	}
	return opened
}

func TestABadNameFailsAlone(t *testing.T) {
	for _, name := range []string{`..\evil`, `C:\evil`, `.\\GOOD`, `GOOD\in`} {
		dir, opened := t.TempDir(), renamed(t, name)
		failures, err := archive.Extract(t.Context(), opened, opened.Entries(), archive.Options{Output: filepath.Join(dir, "out"), Force: true, Log: io.Discard})
		beside, _ := os.ReadDir(dir)
		inside, _ := os.ReadDir(filepath.Join(dir, "out"))
		if err != nil || failures != 1 || len(beside) != 1 || len(inside) != 1 || inside[0].Name() != "good" {
			t.Errorf("%s: %d failures, %v; wrote %v and %v", name, failures, err, beside, inside)
		}
	}
}

func TestInterruptedExtractionLeavesNoDrafts(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	dir, opened := t.TempDir(), renamed(t, "another")
	_, err := archive.Extract(ctx, opened, opened.Entries(), archive.Options{Output: dir, Log: io.Discard})
	if left, _ := os.ReadDir(dir); !errors.Is(err, context.Canceled) || len(left) != 0 {
		t.Errorf("%v, leaving %v", err, left)
	}
}
