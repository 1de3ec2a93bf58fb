package saves

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newStore(t testing.TB) Store {
	return Store{Dir: filepath.Join(t.TempDir(), "game", "saves"), Version: 1}
}

func sample(name, state string) Save {
	return Save{
		Header:   Header{Name: name, Time: time.Unix(1e9, 0).UTC(), Info: map[string]string{"place": "yard"}},
		Sections: map[string][]byte{"state": []byte(state), "picture": []byte("pixels"), "empty": {}},
	}
}

func put(t testing.TB, s Store, name, state string) {
	t.Helper()
	must(t, s.Write(Named(name), sample(name, state)))
}

func expectState(t testing.TB, s Store, slot Slot, want string) {
	t.Helper()
	save, err := s.Read(slot)
	if got := string(save.Sections["state"]); err != nil || got != want {
		t.Fatalf("%v holds %.20q, %v; want %.20q", slot, got, err, want)
	}
}

func expectList(t testing.TB, s Store, want ...string) []Entry {
	t.Helper()
	entries, err := s.List()
	must(t, err)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the list is %q, want %q", got, want)
	}
	return entries
}

func TestAnyTextIsASafeName(t *testing.T) {
	s := newStore(t)
	names := []string{"", " ", ".", "..", "../up", `a\b`, "a/b", "a-b", "A-B", "con", "com1", "-x", "a\x00b", "Привет", "привет", "x.fiosave", strings.Repeat("long", 500)}
	files := map[string]bool{}
	for _, name := range names {
		put(t, s, name, name)
		file := Named(name).String()
		if files[file] || file != strings.ToLower(file) || len(file) > 80 || !filepath.IsLocal(file) || isDevice(strings.TrimSuffix(file, extension)) {
			t.Errorf("%q is kept in %q", name, file)
		}
		files[file] = true
	}
	slices.Reverse(names)
	for _, entry := range expectList(t, s, names...) {
		expectState(t, s, entry.Slot, entry.Name)
	}
}

func TestEveryFlippedBitAndEveryCutIsDamage(t *testing.T) {
	whole, err := encode(sample("a", "state"), 1)
	must(t, err)
	spoilt := [][]byte{append(slices.Clone(whole), 0)}
	for i := range whole {
		spoilt = append(spoilt, whole[:i])
		for bit := range 8 {
			flipped := slices.Clone(whole)
			flipped[i] ^= 1 << bit
			spoilt = append(spoilt, flipped)
		}
	}
	for _, data := range spoilt {
		if _, err := decode(bytes.NewReader(data), 1); !errors.Is(err, ErrDamaged) {
			t.Fatalf("%q gives %v", data, err)
		}
	}
}

// framed returns a file whose header passes its checksum, whatever it says.
func framed(format uint32, header, body []byte) []byte {
	file := binary.LittleEndian.AppendUint32([]byte(magic), format)
	file = append(binary.LittleEndian.AppendUint32(file, uint32(len(header))), header...)
	return append(binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file)), body...)
}

func TestNewerSavesAreRefusedListedAndKept(t *testing.T) {
	s := newStore(t)
	later := Store{Dir: s.Dir, Version: 2}
	put(t, later, "Version", "later")
	must(t, os.WriteFile(s.path(Named("format")), framed(format+1, []byte(`{"name":"Format","serial":9,"sections":0}`), nil), 0o666))
	for _, entry := range expectList(t, s, "Format", "Version") {
		if _, err := s.Read(entry.Slot); !errors.Is(err, ErrNewer) || !errors.Is(entry.Err, ErrNewer) {
			t.Errorf("%s is read with %v and listed with %v", entry.Name, err, entry.Err)
		}
	}
	put(t, s, "Version", "earlier")
	expectState(t, later, Named("Version").Previous(), "later")
}

func TestADamagedOrLostFileDoesNotRuinItsSlot(t *testing.T) {
	for want, spoil := range map[error]func(string) error{
		ErrDamaged:     func(path string) error { return os.Truncate(path, 20) },
		fs.ErrNotExist: os.Remove,
	} {
		s, slot := newStore(t), Named("My Game")
		put(t, s, "My Game", "first")
		put(t, s, "My Game", "second")
		must(t, spoil(s.path(slot)))
		if got := expectList(t, s, "My Game")[0].Err; !errors.Is(got, want) {
			t.Errorf("listed with %v, want %v", got, want)
		}
		put(t, s, "My Game", "third")
		expectState(t, s, slot, "third")
		expectState(t, s, slot.Previous(), "first")
		must(t, s.Delete(slot))
		expectList(t, s)
	}
}

func TestListAndReadSectionLeaveOtherSectionsUnread(t *testing.T) {
	s, slot := newStore(t), Named("a")
	put(t, s, "a", "precious")
	data, err := os.ReadFile(s.path(slot))
	must(t, err)
	must(t, os.WriteFile(s.path(slot), bytes.Replace(data, []byte("precious"), []byte("mistaken"), 1), 0o666))
	if entry := expectList(t, s, "a")[0]; entry.Err != nil || entry.Info["place"] != "yard" || entry.Version != 1 {
		t.Errorf("listed as %+v", entry)
	}
	if picture, err := s.ReadSection(slot, "picture"); string(picture) != "pixels" {
		t.Errorf("the picture is %q, %v", picture, err)
	}
	for section, want := range map[string]error{"state": ErrDamaged, "absent": fs.ErrNotExist} {
		if _, err := s.ReadSection(slot, section); !errors.Is(err, want) {
			t.Errorf("%s gives %v, want %v", section, err, want)
		}
	}
}

func TestRotationReplacesTheOldestThoughTheClockGoesBack(t *testing.T) {
	s := newStore(t)
	for i := range 5 {
		name, err := s.Next("Quick", 3)
		must(t, err)
		then := time.Unix(int64(1e9-i), 0)
		must(t, s.Write(Named(name), Save{Header: Header{Name: name, Time: then}}))
		must(t, os.Chtimes(s.path(Named(name)), then, then))
	}
	expectList(t, s, "Quick 2", "Quick 1", "Quick 3")
}

func TestSavingThroughLinks(t *testing.T) {
	actual, elsewhere := Store{Dir: t.TempDir()}, Store{Dir: t.TempDir()}
	linked := Store{Dir: filepath.Join(t.TempDir(), "link")}
	if err := os.Symlink(actual.Dir, linked.Dir); err != nil {
		t.Skip(err)
	}
	slot := Named("a")
	put(t, elsewhere, "a", "first")
	must(t, os.Symlink(elsewhere.path(slot), actual.path(slot)))
	put(t, linked, "a", "second")
	put(t, linked, "b", "other")
	expectState(t, elsewhere, slot, "second")
	expectState(t, actual, slot.Previous(), "first")
	expectState(t, actual, Named("b"), "other")
}

func TestOnlyAbandonedDraftsAreSwept(t *testing.T) {
	s, then := Store{Dir: t.TempDir()}, time.Now().Add(-2*abandonedAfter)
	for _, name := range []string{draftPrefix + "old", "notes.txt", draftPrefix + "new"} {
		must(t, os.WriteFile(filepath.Join(s.Dir, name), nil, 0o666))
		if !strings.HasSuffix(name, "new") {
			must(t, os.Chtimes(filepath.Join(s.Dir, name), then, then))
		}
	}
	put(t, s, "a", "")
	if left, _ := fs.Glob(os.DirFS(s.Dir), "*"); !slices.Equal(left, []string{draftPrefix + "new", "a.fiosave", "notes.txt"}) {
		t.Errorf("the folder holds %q", left)
	}
}

func TestWhatCouldNotBeReadIsNotWritten(t *testing.T) {
	s := newStore(t)
	for what, err := range map[string]error{
		"a huge header":   s.Write(Named("a"), Save{Header: Header{Name: strings.Repeat("a", maxHeader)}}),
		"a bad name":      s.Write(Named("a"), Save{Sections: map[string][]byte{"\xff": nil}}),
		"a previous slot": s.Write(Named("a").Previous(), Save{}),
		"the zero slot":   s.Write(Slot{}, Save{}),
	} {
		if err == nil {
			t.Errorf("%s was accepted", what)
		}
	}
	expectList(t, s)
}

func FuzzDecode(f *testing.F) {
	whole, err := encode(sample("a", "state"), 1)
	must(f, err)
	f.Add([]byte(`{"sections":[{"name":"a","size":0}]}`), whole)
	f.Add([]byte(`{"sections":[{"name":"a","size":9223372036854775807},{"size":-1}]}`), []byte{})
	f.Fuzz(func(t *testing.T, header, body []byte) {
		for _, data := range [][]byte{body, framed(format, header, body)} {
			save, err := decode(bytes.NewReader(data), 1)
			if err != nil {
				if !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNewer) {
					t.Fatalf("an error of no known kind: %v", err)
				}
			} else if data, err = encode(save, 1); err == nil {
				if again, err := decode(bytes.NewReader(data), 1); err != nil || !maps.EqualFunc(again.Sections, save.Sections, bytes.Equal) {
					t.Fatalf("%v came back as %v, %v", save, again, err)
				}
			}
		}
	})
}
