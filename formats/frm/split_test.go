package frm_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/fio-rpg/fio/formats/frm"
)

// marked returns a one-pixel sprite that shows mark, with shift n at (mark, n).
func marked(mark byte) *frm.File {
	f := &frm.File{FPS: int(mark), Runs: [6][]frm.Frame{{{Width: 1, Height: 1, Pix: []byte{mark}}}}}
	for n := range f.Shifts {
		f.Shifts[n] = image.Pt(int(mark), n)
	}
	return f
}

func marks(f *frm.File) (shown [6]byte) {
	for direction := range shown {
		shown[direction] = f.Frames(direction)[0].Pix[0]
	}
	return shown
}

func merge(t failer, members [6]*frm.File) *frm.File {
	t.Helper()
	f, err := frm.Merge(members)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestMergeTakesRunAndShiftFromEachMemberOrElseTheFirst(t *testing.T) {
	f := merge(t, [6]*frm.File{0: marked(10), 2: marked(12), 5: marked(15)})
	want := [6]byte{10, 10, 12, 10, 10, 15}
	if marks(f) != want || f.FPS != 10 {
		t.Errorf("got %v at %d fps, want %v at 10", marks(f), f.FPS, want)
	}
	for n, shift := range f.Shifts {
		if shift != image.Pt(int(want[n]), n) || f.Owner(n) != int(want[n]-10) {
			t.Errorf("direction %d has shift %v and owner %d", n, shift, f.Owner(n))
		}
	}
}

func TestSplitUndoesMerge(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var files [6][]byte
		var members [6]*frm.File
		present, maxRuns := rapid.IntRange(0, 63).Draw(t, "present")|1, 1
		if present == 1 {
			maxRuns = frm.Directions
		}
		for n := range files {
			if present>>n&1 == 1 {
				files[n] = oddFile(maxRuns).Draw(t, "member")
				members[n] = decode(t, files[n])
			}
		}
		for n, member := range merge(t, members).Split() {
			if (member == nil) != (files[n] == nil) || member != nil && !bytes.Equal(encode(t, member), files[n]) {
				t.Fatalf("member %d came back as %+v", n, member)
			}
		}
	})
}

func TestMergeUndoesSplit(t *testing.T) {
	whole := sampleFile()
	for n := range whole.Runs {
		whole.Runs[n] = marked(byte(n)).Runs[0]
	}
	members := whole.Split()
	for n, member := range members {
		members[n] = decode(t, encode(t, member))
	}
	if got, want := encode(t, merge(t, members)), encode(t, whole); !bytes.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestSplitCarriesEdits(t *testing.T) {
	f := merge(t, [6]*frm.File{0: marked(10), 1: marked(11)})
	f.FPS, f.ActionFrame = 30, 2
	f.Shifts[1], f.Shifts[2] = image.Pt(7, 7), image.Pt(8, 8)
	f.Runs[5] = marked(99).Runs[0]
	members := f.Split()
	for n, member := range members {
		if member != nil && (member.FPS != 30 || member.ActionFrame != 2) {
			t.Errorf("member %d is %+v", n, member)
		}
	}
	if again := merge(t, members); marks(again) != marks(f) || again.Shifts != f.Shifts {
		t.Errorf("got %v with shifts %v", marks(again), again.Shifts)
	}
}

func TestOpen(t *testing.T) {
	fsys := fstest.MapFS{"bad.FR3": {Data: []byte("short")}, "many.fr1": {Data: sample()}}
	for name, mark := range map[string]byte{
		"a/Dog.FR0": 1, "a/Dog.fr1": 2, "a/DOG.FR2": 3, "a/dog.fr3": 4, "a/Dog.Fr4": 5, "a/Dog.FR5": 6, "a/Dog.FRM": 7,
		"lone.fr0": 8, "orphan.fr2": 9, "bad.FR0": 10, "many.fr0": 11, "twin.fr0": 12, "TWIN.fr1": 13, "twin.FR1": 14,
	} {
		fsys[name] = &fstest.MapFile{Data: encode(t, marked(mark))}
	}
	for name, want := range map[string][6]byte{
		"a/Dog.FR0": {1, 2, 3, 4, 5, 6},
		"a/dog.fr3": {1, 2, 3, 4, 5, 6},
		"a/Dog.FRM": {7, 7, 7, 7, 7, 7},
		"lone.fr0":  {8, 8, 8, 8, 8, 8},
		"twin.fr0":  {12, 14, 12, 12, 12, 12},
	} {
		if f, err := frm.Open(fsys, name); err != nil || marks(f) != want {
			t.Errorf("%s: got %+v, %v, want %v", name, f, err, want)
		}
	}
	for name, want := range map[string]string{
		"orphan.fr2": "orphan.fr2: the split set has no .FR0 file",
		"bad.FR0":    "bad.FR3: invalid FRM",
		"many.fr0":   "the .FR1 file holds several directions",
	} {
		if _, err := frm.Open(fsys, name); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
	for _, name := range []string{"lone.fr1", "lone.frm"} {
		if _, err := frm.Open(fsys, name); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestIsMember(t *testing.T) {
	var got []string
	for _, name := range []string{"a.fr0", "a.FR5", "a.fr6", "a.frm", "a.fr", "a.fr00", "fr0", "a.fr0/b"} {
		if frm.IsMember(name) {
			got = append(got, name)
		}
	}
	if !reflect.DeepEqual(got, []string{"a.fr0", "a.FR5"}) {
		t.Errorf("got %v", got)
	}
}
