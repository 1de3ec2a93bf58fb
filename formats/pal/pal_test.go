package pal_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image/color"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/internal/corpus"
)

const (
	entriesEnd = 768
	lookupEnd  = entriesEnd + pal.LookupSize
)

func noise(length int) []byte {
	data := make([]byte, length)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // It never fails.
	return data
}

// roundTrip decodes data, and fails the test unless that encodes to data again.
func roundTrip(t *testing.T, data []byte) (*pal.Palette, error) {
	t.Helper()
	p, err := pal.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err := pal.Encode(&out, p); err != nil || !bytes.Equal(out.Bytes(), data) {
		t.Errorf("a file of %d bytes re-encoded differently, with error %v", len(data), err)
	}
	return p, nil
}

func TestFileLengths(t *testing.T) {
	for length, want := range map[int]string{
		0:                       "byte 0: the file ends inside the colours",
		entriesEnd - 1:          "byte 767: the file ends inside the colours",
		entriesEnd:              "<nil>",
		entriesEnd + 1:          "byte 769: the file ends inside the lookup table",
		lookupEnd:               "<nil>",
		lookupEnd + 4 + 3*65536: "<nil>",
		1<<20 + 1:               "larger than the limit",
	} {
		if _, err := roundTrip(t, noise(length)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%d bytes: got %v, want %q", length, err, want)
		}
	}
}

func TestEncodeRefusesWhatWouldNotReadBack(t *testing.T) {
	for _, p := range []*pal.Palette{
		{Lookup: noise(5)},
		{Tail: noise(5)},
		{Lookup: noise(pal.LookupSize), Tail: noise(1 << 20)},
	} {
		if pal.Encode(io.Discard, p) == nil {
			t.Errorf("accepted a lookup table of %d bytes and a tail of %d", len(p.Lookup), len(p.Tail))
		}
	}
}

func TestColor(t *testing.T) {
	for entry, want := range map[pal.Entry]color.NRGBA{
		{63, 1, 0}:       {252, 4, 0, 255},
		{10, 64, 10}:     {A: 255},
		{255, 255, 255}:  {A: 255},
		{0x80, 0x80, 40}: {A: 40},
		{0x80, 0x81, 40}: {A: 255},
	} {
		if got := (&pal.Palette{Entries: [256]pal.Entry{9: entry}}).Color(9); got != want {
			t.Errorf("%v: got %v, want %v", entry, got, want)
		}
	}
}

func TestNewRoundsAndLeavesTheRestUnused(t *testing.T) {
	p, err := pal.New([]color.NRGBA{{}, {255, 6, 5, 255}})
	if err != nil {
		t.Fatal(err)
	}
	if got := p.Color(1); got != (color.NRGBA{252, 8, 4, 255}) || p.Valid(0) || p.Valid(2) {
		t.Errorf("got %v from entries %v", got, p.Entries[:3])
	}
	for _, colors := range [][]color.NRGBA{make([]color.NRGBA, 257), {{R: 9, A: 100}}} {
		if _, err := pal.New(colors); err == nil {
			t.Errorf("accepted %d colours starting with %v", len(colors), colors[0])
		}
	}
}

func TestNewLookupGivesTheNearestPlainColor(t *testing.T) {
	const shadow = 5
	colors, bytes := make([]color.NRGBA, pal.Size), noise(entriesEnd)
	for i := range colors {
		colors[i] = color.NRGBA{bytes[3*i], bytes[3*i+1], bytes[3*i+2], 255}
	}
	colors[shadow] = color.NRGBA{A: 100}
	p, err := pal.New(colors)
	if err != nil {
		t.Fatal(err)
	}
	usable := func(i uint8) bool { return i != 0 && i != shadow && !pal.Cycles(i) }
	for key := 0; key < pal.LookupSize; key += 7 {
		distance := func(i uint8) int {
			c := p.Color(i)
			r, g, b := int(c.R)-(key>>10*8+2), int(c.G)-(key>>5&31*8+2), int(c.B)-(key&31*8+2)
			return r*r + g*g + b*b
		}
		got := p.Lookup[key]
		for i := range pal.Size {
			if !usable(got) || usable(uint8(i)) && distance(uint8(i)) < distance(got) {
				t.Fatalf("colour %#x gives index %d, which is unusable or farther than %d", key, got, i)
			}
		}
	}
}

func TestCyclesMoveUpAnIndexEachStep(t *testing.T) {
	for _, cycle := range []struct {
		first, count uint8
		ms           time.Duration
		start        color.NRGBA
	}{
		{229, 4, 200, color.NRGBA{0, 108, 0, 255}},
		{233, 5, 100, color.NRGBA{104, 104, 108, 255}},
		{238, 5, 200, color.NRGBA{252, 0, 0, 255}},
		{243, 5, 142, color.NRGBA{68, 0, 0, 255}},
		{248, 6, 200, color.NRGBA{80, 60, 40, 255}},
	} {
		length := cycle.ms * time.Millisecond
		for step := range uint8(20) {
			index, begins := cycle.first+step%cycle.count, time.Duration(step)*length
			for _, elapsed := range []time.Duration{begins, begins + length - 1} {
				if got := pal.CycleColor(index, elapsed); got != cycle.start {
					t.Errorf("index %d at %v: got %v, want %v", index, elapsed, got, cycle.start)
				}
			}
		}
	}
}

func TestAlarmPulses(t *testing.T) {
	for step, sixBits := range map[time.Duration]uint8{-9: 4, 0: 4, 1: 8, 14: 60, 15: 56, 29: 0, 30: 4} {
		if got := pal.CycleColor(254, step*33*time.Millisecond); got != (color.NRGBA{R: sixBits * 4, A: 255}) {
			t.Errorf("step %d: got %v", int(step), got)
		}
	}
}

func TestOnly229To254CycleAndNothingIsAllocated(t *testing.T) {
	allocations := testing.AllocsPerRun(3, func() {
		for i := range pal.Size {
			want := i >= 229 && i <= 254
			if pal.Cycles(uint8(i)) != want || (pal.CycleColor(uint8(i), time.Hour).A != 0) != want {
				t.Errorf("index %d is wrong", i)
			}
		}
	})
	if allocations != 0 {
		t.Errorf("got %v allocations", allocations)
	}
}

func TestCorpus(t *testing.T) {
	palettes := map[string]*pal.Palette{}
	for _, path := range corpus.Files(t, "*.pal") {
		var err error
		if palettes[path], err = roundTrip(t, corpus.Read(t, path)); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
	}
	for _, want := range corpus.ExpectedArt(t, "pal") {
		p, hash, valid := palettes[want.Path], sha256.New(), 0
		for i := range pal.Size {
			c := p.Color(uint8(i))
			hash.Write([]byte{c.R / 4, c.G / 4, c.B / 4})
			if p.Valid(uint8(i)) {
				valid++
			}
		}
		got := corpus.Row{Path: want.Path, A: strconv.Itoa(valid), B: strconv.Itoa(len(p.Lookup)), C: "-", SHA256: fmt.Sprintf("%x", hash.Sum(nil))}
		if got != want {
			t.Errorf("got  %v\nwant %v", got, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(noise(entriesEnd))
	f.Add(noise(lookupEnd + 4))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := roundTrip(t, data); err != nil && len(data) == entriesEnd {
			t.Errorf("any %d bytes are a palette, but got %v", entriesEnd, err)
		}
	})
}

func TestColoursRepeatAfterTheirPeriod(t *testing.T) {
	for i := range pal.Size {
		index := uint8(i)
		period := pal.CyclePeriod(index)
		if (period > 0) != pal.Cycles(index) {
			t.Errorf("index %d has a period of %v", i, period)
		}
		for at := time.Duration(0); at < period; at += 7 * time.Millisecond {
			if pal.CycleColor(index, at) != pal.CycleColor(index, at+period) {
				t.Fatalf("index %d at %v differs %v later", i, at, period)
			}
		}
	}
}
