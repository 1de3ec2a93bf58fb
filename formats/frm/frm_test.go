package frm_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/formats/frm"
)

// Where the fields that tests spoil lie in sample.
const (
	frameCountAt  = 8
	startsAt      = 34
	dataSizeAt    = 58
	firstFrameAt  = 62
	secondFrameAt = 76
)

// sample has one frame for directions 0 to 2 and another for 3 to 5.
func sample() []byte {
	return []byte{
		0, 0, 0, 4, 0, 12, 0, 7, 0, 1, // version, fps, action frame, frames
		0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6, // shift x
		255, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 9, // shift y
		0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 14, 0, 0, 0, 14, 0, 0, 0, 14, // starts
		0, 0, 0, 29, // data size
		0, 2, 0, 1, 0, 0, 0, 2, 255, 254, 0, 3, 10, 11,
		0, 1, 0, 3, 0, 0, 0, 3, 0, 0, 0, 0, 20, 21, 22,
	}
}

func sampleFile() *frm.File {
	return &frm.File{
		Version: 4, FPS: 12, ActionFrame: 7,
		Shifts: [6]image.Point{{1, -1}, {2, 0}, {3, 0}, {4, 0}, {5, 0}, {6, 9}},
		Runs: [6][]frm.Frame{
			0: {{Width: 2, Height: 1, Offset: image.Pt(-2, 3), Pix: []byte{10, 11}}},
			3: {{Width: 1, Height: 3, Pix: []byte{20, 21, 22}}},
		},
	}
}

func patched(at int, with ...byte) []byte {
	data := sample()
	copy(data[at:], with)
	return data
}

// failer is what testing.T and rapid.T have in common.
type failer interface {
	Helper()
	Fatal(...any)
}

func decode(t failer, data []byte) *frm.File {
	t.Helper()
	f, err := frm.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func encode(t failer, f *frm.File) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := frm.Encode(&out, f); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// oddFile builds, without the encoder, files with any mix of quirks.
func oddFile(maxRuns int) *rapid.Generator[[]byte] {
	return rapid.Custom(func(t *rapid.T) []byte {
		noise := func(low, high int) []byte { return rapid.SliceOfN(rapid.Byte(), low, high).Draw(t, "noise") }
		small := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "small") }
		data := noise(firstFrameAt, firstFrameAt)
		frames := small(1, 3)
		binary.BigEndian.PutUint16(data[frameCountAt:], uint16(frames))
		start := uint32(0)
		for direction := range frm.Directions {
			if direction == 0 || direction < maxRuns && small(0, 1) == 1 {
				start = uint32(len(data) - firstFrameAt + small(0, 1))
				for range frames {
					width, height := small(0, 3), small(0, 3)
					pixels := noise(width*height, width*height+2)
					data = append(data, 0, byte(width), 0, byte(height), 0, 0, 0, byte(len(pixels)))
					data = append(append(data, noise(4, 4)...), pixels...)
				}
			}
			binary.BigEndian.PutUint32(data[startsAt+4*direction:], start)
		}
		return append(data, noise(0, 3)...)
	})
}

func TestDecodeReadsEveryField(t *testing.T) {
	if got, want := decode(t, sample()), sampleFile(); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestNewFileNeedsNoBookkeeping(t *testing.T) {
	f := sampleFile()
	f.Version = 0
	if got := encode(t, f); !bytes.Equal(got, sample()) {
		t.Errorf("got  %v\nwant %v", got, sample())
	}
}

func TestNewEmptyFrameBecomesOneClearPixel(t *testing.T) {
	f := &frm.File{Runs: [6][]frm.Frame{{{Height: 4, Offset: image.Pt(1, 2)}}}}
	want := frm.Frame{Width: 1, Height: 1, Offset: image.Pt(1, 2), Pix: []byte{0}}
	if got := decode(t, encode(t, f)).Frames(0)[0]; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAnyQuirksEncodeToTheSameBytes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data := oddFile(frm.Directions).Draw(t, "file")
		if got := encode(t, decode(t, data)); !bytes.Equal(got, data) {
			t.Fatalf("got %v", got)
		}
	})
}

func TestRedundantFieldsAreNotTrusted(t *testing.T) {
	for name, data := range map[string][]byte{
		"data size of 0":       patched(dataSizeAt, 0, 0, 0, 0),
		"huge data size":       patched(dataSizeAt, 255, 255, 255, 255),
		"starts past the end":  patched(startsAt+12, bytes.Repeat([]byte{255}, 12)...),
		"version 0":            patched(0, 0, 0, 0, 0),
		"bytes after the last": append(sample(), 1, 2, 3),
	} {
		f := decode(t, data)
		if !reflect.DeepEqual(f.Runs, sampleFile().Runs) {
			t.Errorf("%s: got runs %v", name, f.Runs)
		}
		if got := encode(t, f); !bytes.Equal(got, data) {
			t.Errorf("%s: re-encoded as %v", name, got)
		}
	}
}

func TestErrorsNameThePlace(t *testing.T) {
	for _, test := range []struct {
		data []byte
		want string
	}{
		{nil, "byte 0: the file ends inside the 62-byte header"},
		{patched(frameCountAt, 0, 0), "byte 8: the header declares no frames"},
		{sample()[:secondFrameAt+5], "direction 3, frame 0, byte 76: the file ends after 5 of the frame header's 12 bytes"},
		{sample()[:secondFrameAt+14], "direction 3, frame 0, byte 76: the file ends after 2 of the frame's 3 pixels"},
		{patched(firstFrameAt+7, 1), "direction 0, frame 0, byte 62: a pixel count of 1 is too small for 2x1"},
		{patched(frameCountAt, 0, 3), "direction 0, frame 2, byte 91"},
		{patched(startsAt+20, 9), "direction 5, frame 0, byte 91"},
	} {
		_, err := frm.Decode(bytes.NewReader(test.data))
		if _, ok := errors.AsType[*frm.FormatError](err); !ok || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want a FormatError with %q", err, test.want)
		}
	}
}

func TestEveryTruncationIsAnError(t *testing.T) {
	for length := range len(sample()) {
		if _, err := frm.Decode(bytes.NewReader(sample()[:length])); err == nil {
			t.Errorf("%d bytes were accepted", length)
		}
	}
}

func TestReadErrorsPassThrough(t *testing.T) {
	broken := errors.New("broken disk")
	for _, length := range []int{10, 70} {
		_, err := frm.Decode(io.MultiReader(bytes.NewReader(sample()[:length]), iotest.ErrReader(broken)))
		if !errors.Is(err, broken) {
			t.Errorf("after %d bytes: got %v", length, err)
		}
	}
}

func TestDeclaredSizesAllocateNothing(t *testing.T) {
	data := patched(firstFrameAt, bytes.Repeat([]byte{255}, 8)...)
	copy(data[frameCountAt:], []byte{255, 255})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := frm.Decode(bytes.NewReader(data))
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err == nil || used > 1<<20 {
		t.Errorf("allocated %d bytes, error %v", used, err)
	}
}

func TestEncodeRefusesWhatDoesNotFit(t *testing.T) {
	for want, spoil := range map[string]func(*frm.File){
		"frame count 0":                  func(f *frm.File) { f.Runs[0] = nil },
		"frame rate 70000":               func(f *frm.File) { f.FPS = 70000 },
		"action frame -1":                func(f *frm.File) { f.ActionFrame = -1 },
		"direction 2: shift":             func(f *frm.File) { f.Shifts[2].Y = 40000 },
		"direction 3: 2 frames":          func(f *frm.File) { f.Runs[3] = append(f.Runs[3], f.Runs[3]...) },
		"direction 3, frame 0: 3 pixels": func(f *frm.File) { f.Runs[3][0].Width = 2 },
		"direction 0, frame 0: offset":   func(f *frm.File) { f.Runs[0][0].Offset.X = -40000 },
		"direction 3: the kept starts":   func(f *frm.File) { f.Quirks.Starts = &[6]uint32{} },
	} {
		f := sampleFile()
		spoil(f)
		var out bytes.Buffer
		if err := frm.Encode(&out, f); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("wrote %d bytes with error %v, want none and %q", out.Len(), err, want)
		}
	}
}

func TestFramesFollowSharingAndWrapRound(t *testing.T) {
	f := sampleFile()
	for direction, owner := range map[int]int{0: 0, 2: 0, 3: 3, 5: 3, 6: 0, -1: 3} {
		if f.Owner(direction) != owner || &f.Frames(direction)[0] != &f.Runs[owner][0] {
			t.Errorf("direction %d does not show the run of %d", direction, owner)
		}
	}
}

func TestFrameTime(t *testing.T) {
	for fps, ms := range map[int]time.Duration{0: 100, 1: 1000, 12: 83, 5000: 1} {
		if got := (&frm.File{FPS: fps}).FrameTime(); got != ms*time.Millisecond {
			t.Errorf("%d fps: got %v, want %d ms", fps, got, int(ms))
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sample())
	for seed := range 8 {
		f.Add(oddFile(frm.Directions).Example(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := frm.Decode(bytes.NewReader(data))
		if err != nil {
			return
		}
		if got := encode(t, file); !bytes.Equal(got, data) {
			t.Errorf("re-encoded as %v", got)
		}
	})
}
