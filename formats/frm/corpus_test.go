package frm_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"strconv"
	"testing"

	"github.com/fio-rpg/fio/formats/frm"
	"github.com/fio-rpg/fio/internal/corpus"
)

func TestCorpusDecodesAsExpected(t *testing.T) {
	for _, want := range corpus.ExpectedArt(t, "frm") {
		f := decode(t, corpus.Read(t, want.Path))
		hash, runs := sha256.New(), 0
		for _, run := range f.Runs {
			runs += min(len(run), 1)
			for _, frame := range run {
				hash.Write(frame.Pix)
			}
		}
		got := corpus.Row{
			Path: want.Path, A: strconv.Itoa(runs), B: strconv.Itoa(len(f.Runs[0])), C: strconv.Itoa(f.FPS),
			SHA256: fmt.Sprintf("%x", hash.Sum(nil)),
		}
		if got != want {
			t.Errorf("got  %v\nwant %v", got, want)
		}
	}
}

func TestCorpusEncodesToTheSameBytes(t *testing.T) {
	for _, path := range corpus.Files(t, "*.fr[m0-5]") {
		if data := corpus.Read(t, path); !bytes.Equal(encode(t, decode(t, data)), data) {
			t.Errorf("%s changed", path)
		}
	}
}

func TestCorpusSetsSplitToTheSameBytes(t *testing.T) {
	fsys := os.DirFS(corpus.Dir(t))
	for _, path := range corpus.Files(t, "*.fr[0-5]") {
		f, err := frm.Open(fsys, path)
		if err != nil {
			t.Fatal(err)
		}
		member := f.Split()[path[len(path)-1]-'0']
		if !bytes.Equal(encode(t, member), corpus.Read(t, path)) {
			t.Errorf("%s changed", path)
		}
	}
}

func BenchmarkDecode(b *testing.B) {
	f := &frm.File{}
	for direction := range f.Runs {
		for range 8 {
			f.Runs[direction] = append(f.Runs[direction], frm.Frame{Width: 40, Height: 70, Pix: make([]byte, 40*70)})
		}
	}
	data := encode(b, f)
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	for b.Loop() {
		decode(b, data)
	}
}
