package dat_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fio-rpg/fio/formats/dat"
	"github.com/fio-rpg/fio/internal/corpus"
)

func Example() {
	files := fstest.MapFS{"text/Hello.txt": {Data: []byte("hello")}}
	var packed bytes.Buffer
	if err := dat.Write(context.Background(), &packed, files, []string{"text/Hello.txt"}, nil); err != nil {
		panic(err)
	}
	archive, err := dat.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		panic(err)
	}
	text, err := fs.ReadFile(archive, "TEXT/HELLO.TXT")
	fmt.Println(string(text), err)
	// Output: hello <nil>
}

func pack(t testing.TB, files map[string]string) []byte {
	t.Helper()
	fsys := fstest.MapFS{}
	for name, content := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(content)}
	}
	var out bytes.Buffer
	if err := dat.Write(t.Context(), &out, fsys, slices.Collect(maps.Keys(files)), nil); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func open(t *testing.T, data []byte) *dat.Archive {
	t.Helper()
	archive, err := dat.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	return archive
}

func checkFiles(t *testing.T, archive *dat.Archive, files map[string]string) {
	t.Helper()
	for name, want := range files {
		if got, err := fs.ReadFile(archive, name); err != nil || string(got) != want {
			t.Errorf("%s holds %.20q, %v", name, got, err)
		}
	}
}

func TestWrittenArchiveIsSortedAndReadsBack(t *testing.T) {
	files := map[string]string{"m/aB": strings.Repeat("ab", 99), "m/a_": "x", "m0": "", "Zé": "1", "я": "2"}
	archive := open(t, append([]byte("a program's bytes"), pack(t, files)...))
	var names []string
	for _, entry := range archive.Entries() {
		names = append(names, entry.Name)
	}
	if want := []string{"m0", `m\a_`, `m\aB`, "Z\xE9", "я"}; !slices.Equal(names, want) {
		t.Errorf("names %q, want %q", names, want)
	}
	checkFiles(t, archive, files)
	if err := fstest.TestFS(archive, slices.Collect(maps.Keys(files))...); err != nil {
		t.Error(err)
	}
}

func TestLargeFileIsStreamed(t *testing.T) {
	files := map[string]string{"a": "1", "b": strings.Repeat("\x00", 9<<20), "c": "3"}
	checkFiles(t, open(t, pack(t, files)), files)
}

func TestWriteRefusesWhatWouldNotReadBack(t *testing.T) {
	for _, paths := range [][]string{{"a", "A"}, {"a", "A/b"}, {`a\b`}, {"c:d"}} {
		fsys := fstest.MapFS{paths[0]: {}, paths[len(paths)-1]: {}}
		if dat.Write(t.Context(), io.Discard, fsys, paths, nil) == nil {
			t.Errorf("%q were written", paths)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := dat.Write(ctx, io.Discard, fstest.MapFS{"a": {}}, []string{"a"}, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
}

func TestUnsafeNamesHaveNoPath(t *testing.T) {
	good := pack(t, map[string]string{"aaaaaa": "1", "zzzzzz": "2"})
	for _, name := range []string{`..\..x`, `a/../b`, `\tmp\x`, `/tmp/x`, `C:\x.y`, `.. \xy`, "a\x00bcde", `AAAAAA`, `.\.\.\`} {
		archive := open(t, bytes.Replace(good, []byte("zzzzzz"), []byte(name), 1))
		if entry := archive.Entries()[1]; entry.Path != "" || entry.Err == nil {
			t.Errorf("%q has the path %q", name, entry.Path)
		}
		checkFiles(t, archive, map[string]string{"aaaaaa": "1"})
	}
}

func dat1() []byte {
	header := func(out []byte, fields ...uint32) []byte {
		out, _ = binary.Append(out, binary.BigEndian, fields)
		return out
	}
	const start, stream = 16 + 6 + 2*16 + 3*18, "\x03AB\xEE\xF3"
	out := append(header(nil, 2, 2, 0, 0), "\x01.\x03A\\B"...)
	out = header(append(header(out, 1, 1, 16, 0), "\x01S"...), 0x20, start, 2, 0)
	out = header(append(header(out, 2, 2, 16, 0), "\x01L"...), 0x10, start+2, 8, 5)
	out = header(append(out, "\x01M"...), 0x40, start+7, 13, 16)
	return append(out, "hi"+stream+"\x00\x05"+stream+"\x80\x02xy\x00\x03\x00\x00\x00"...)
}

func TestDAT1(t *testing.T) {
	archive := open(t, dat1())
	checkFiles(t, archive, map[string]string{"s": "hi", "a/b/l": "ABABABAB", "a/b/m": "ABABABABxy   "})
	if err := fstest.TestFS(archive, "S", "A/B/L", "A/B/M"); err != nil {
		t.Error(err)
	}
}

func readAll(data []byte) error {
	archive, err := dat.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	for _, entry := range archive.Entries() {
		if entry.Err != nil {
			continue
		}
		content, err := fs.ReadFile(archive, entry.Path)
		if err != nil {
			return err
		}
		if int64(len(content)) != entry.Size {
			return errors.New("the wrong size passed")
		}
	}
	return nil
}

func TestDamageGivesAnOffset(t *testing.T) {
	good := pack(t, map[string]string{"a": strings.Repeat("ab", 99)})
	var damaged [][]byte
	for _, whole := range [][]byte{good, dat1()} {
		for size := range whole {
			damaged = append(damaged, whole[:size])
		}
	}
	// The offset, the size (thrice), the name's length, the count and the checksum.
	for _, c := range [][2]int{{9, 1}, {17, 0x7F}, {20, 1}, {20, 2}, {23, 1}, {27, 0x7F}, {31, 1}} {
		data := slices.Clone(good)
		data[len(data)-c[0]] ^= byte(c[1])
		damaged = append(damaged, data)
	}
	for _, data := range damaged {
		if err := readAll(data); err == nil || !strings.Contains(err.Error(), "offset") {
			t.Errorf("%x: %v", data, err)
		}
	}
}

func TestCorpus(t *testing.T) {
	for _, want := range corpus.ExpectedArt(t, "dat") {
		archive, err := dat.Open(filepath.Join(corpus.Dir(t), want.Path))
		if err != nil {
			t.Fatal(err)
		}
		entries, hash := archive.Entries(), sha256.New()
		for _, entry := range entries {
			content, err := fs.ReadFile(archive, entry.Path)
			if err != nil {
				t.Fatal(err)
			}
			hash.Write(content)
		}
		if archive.Close() != nil || fmt.Sprint(len(entries)) != want.A || fmt.Sprintf("%x", hash.Sum(nil)) != want.SHA256 {
			t.Errorf("%s differs", want.Path)
		}
	}
}

func FuzzNewReader(f *testing.F) {
	f.Add(pack(f, map[string]string{"a/b": strings.Repeat("ab", 99), "c": "d"}))
	f.Add(dat1())
	f.Fuzz(func(t *testing.T, data []byte) {
		if err := readAll(data); err != nil && !strings.Contains(err.Error(), "offset") {
			t.Fatal(err)
		}
	})
}
