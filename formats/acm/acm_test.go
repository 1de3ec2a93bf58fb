package acm_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"github.com/fio-rpg/fio/formats/acm"
	"github.com/fio-rpg/fio/internal/corpus"
)

// build packs fields, given as pairs of width and value, behind a header.
func build(samples uint32, levels, rows int, fields ...int) []byte {
	out := binary.LittleEndian.AppendUint32([]byte("\x97\x28\x03\x01"), samples)
	out = binary.LittleEndian.AppendUint16(append(out, 1, 0, 0x22, 0x56), uint16(rows<<4|levels))
	used := 0
	for i := 0; i < len(fields); i += 2 {
		for bit := range fields[i] {
			if used%8 == 0 {
				out = append(out, 0)
			}
			out[len(out)-1] |= byte(fields[i+1] >> bit & 1 << (used % 8))
			used++
		}
	}
	return out
}

func ExampleDecode() {
	file := "\x97\x28\x03\x01\x03\x00\x00\x00\x01\x00\x22\x56\x30\x00\x40\x06\x30\x2B"
	sound, err := acm.Decode(strings.NewReader(file))
	if err != nil {
		panic(err)
	}
	fmt.Println(sound.Rate, sound.Samples)
	// Output: 22050 [-100 0 100]
}

func TestFilterCarriesIntoTheNextBlock(t *testing.T) {
	sound, err := acm.Decode(bytes.NewReader(build(4, 1, 1, 4, 0, 16, 10, 5, 3, 3, 7, 5, 3, 3, 5)))
	if err != nil {
		t.Fatal(err)
	}
	// The bands are 30 and 10, and the silent second block is left out of the file.
	if got := fmt.Sprint(sound.Samples); got != "[15 25 25 -5]" {
		t.Errorf("samples %s", got)
	}
}

func TestDamageIsRefused(t *testing.T) {
	for want, file := range map[string][]byte{
		"offset 0: not an ACM":         []byte("RIFF and so on and on"),
		"offset 9: reading the header": build(1, 0, 1)[:9],
		"offset 4: 4294967295 samples": build(1<<32-1, 7, 16),
		"offset 12: a block has 0":     build(1, 7, 0),
		"a block has 134184960":        build(1, 15, 4095),
		"offset 14: after 0 of":        build(1<<26, 7, 16),
		"unknown mode 25":              build(1, 0, 1, 20, 0, 5, 25),
		"out of range":                 build(1, 0, 1, 20, 0, 5, 19, 5, 27),
	} {
		if _, err := acm.Decode(bytes.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCorpus(t *testing.T) {
	for _, want := range corpus.ExpectedArt(t, "acm") {
		data := corpus.Read(t, want.Path)
		sound, err := acm.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(want.Path, err)
		}
		pcm, _ := binary.Append(nil, binary.LittleEndian, sound.Samples)
		got := corpus.Row{Path: want.Path, A: fmt.Sprint(len(sound.Samples)), B: fmt.Sprint(sound.Channels), C: fmt.Sprint(sound.Rate), SHA256: fmt.Sprintf("%x", sha256.Sum256(pcm))}
		if got != want {
			t.Errorf("got %v, want %v", got, want)
		}
		if _, err := acm.Decode(bytes.NewReader(data[:len(data)/2])); err == nil {
			t.Errorf("half of %s decodes", want.Path)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for mode := range 32 {
		f.Add(build(20, 2, 3, 20, 0x640, 5, mode, 30, 0x1234567, 30, 0x7654321))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		sound, err := acm.Decode(bytes.NewReader(data))
		if err != nil && !strings.Contains(err.Error(), "offset") {
			t.Fatalf("no offset in %v", err)
		}
		if err == nil && len(sound.Samples) != int(binary.LittleEndian.Uint32(data[4:])) {
			t.Fatalf("%d samples", len(sound.Samples))
		}
	})
}
