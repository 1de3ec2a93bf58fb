package dat_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/fio-rpg/fio/formats/dat"
)

// noise returns bytes below limit, which compress the better the lower that is.
func noise(seed uint64, size, limit int) string {
	dice, data := rand.New(rand.NewPCG(seed, 0)), make([]byte, size)
	for i := range data {
		data[i] = byte(dice.IntN(limit))
	}
	return string(data)
}

func TestBytesDoNotDependOnTheCores(t *testing.T) {
	files := map[string]string{}
	for i := range 300 {
		files[fmt.Sprint(i)] = noise(uint64(i), i*i%100_000/8, 1+i%256)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := pack(t, files)
	runtime.GOMAXPROCS(7)
	if !bytes.Equal(alone, pack(t, files)) {
		t.Error("one core and seven wrote different archives")
	}
	checkFiles(t, open(t, alone), files)
}

func TestEntryIsCompressedOnlyIfThatIsSmaller(t *testing.T) {
	files := map[string]string{"a": strings.Repeat("ab", 99), "b": noise(1, 200_000, 256)}
	data := pack(t, files)
	archive := open(t, data)
	if !bytes.HasPrefix(data, []byte("\x78\xDA")) {
		t.Errorf("the compressed entry starts with %x", data[:2])
	}
	if entry := archive.Entries()[1]; entry.PackedSize != entry.Size {
		t.Errorf("%d bytes of noise were packed into %d", entry.Size, entry.PackedSize)
	}
	checkFiles(t, archive, files)
}

func TestWriteStopsAtAFileThatIsMissing(t *testing.T) {
	fsys := fstest.MapFS{}
	for i := range 1000 {
		fsys[fmt.Sprint(i)] = &fstest.MapFile{}
	}
	paths := append(slices.Collect(maps.Keys(fsys)), "1x")
	if err := dat.Write(t.Context(), io.Discard, fsys, paths, nil); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

// countingFS counts the files that are opened.
type countingFS struct {
	fstest.MapFS
	opened atomic.Int64
}

func (c *countingFS) Open(name string) (fs.File, error) {
	c.opened.Add(1)
	return c.MapFS.Open(name)
}

func TestFewFilesWaitInMemory(t *testing.T) {
	const size = 4 << 20
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(32))
	fsys, zeros := &countingFS{MapFS: fstest.MapFS{}}, make([]byte, size)
	for i := range 24 {
		fsys.MapFS[fmt.Sprint(i)] = &fstest.MapFile{Data: zeros}
	}
	var written int64
	err := dat.Write(t.Context(), io.Discard, fsys, slices.Collect(maps.Keys(fsys.MapFS)), func(string) {
		if waiting := fsys.opened.Load() - written; waiting*size > 24<<20 {
			t.Errorf("%d files of %d bytes are held at once", waiting, size)
		}
		written++
	})
	if err != nil {
		t.Fatal(err)
	}
}
