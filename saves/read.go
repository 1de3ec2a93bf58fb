package saves

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Read returns a slot's save, all of it checked. The error for an empty slot is [fs.ErrNotExist].
func (s Store) Read(slot Slot) (Save, error) {
	return readFile(s.path(slot), func(r reader) (Save, error) { return decode(r, s.Version) })
}

// ReadSection reads and checks one section alone, such as a thumbnail. The error
// for a section that the save lacks is [fs.ErrNotExist].
func (s Store) ReadSection(slot Slot, name string) ([]byte, error) {
	return readFile(s.path(slot), func(r reader) ([]byte, error) {
		x, err := readIndex(r, s.Version)
		if err != nil {
			return nil, err
		}
		for _, section := range x.Sections {
			if section.Name == name {
				return section.read(r)
			}
		}
		return nil, fmt.Errorf("section %q: %w", name, fs.ErrNotExist)
	})
}

func readFile[T any](path string, read func(reader) (T, error)) (none T, err error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return none, fmt.Errorf("%s is not a regular file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return none, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return none, err
	}
	return read(io.NewSectionReader(file, 0, info.Size()))
}

// Entry is a slot that is in use.
type Entry struct {
	Slot Slot
	// Header has a name and a time even if the file's own is lost.
	Header
	// Err says why the save cannot be read, as far as its header and its length
	// show. It is [fs.ErrNotExist] if only the previous save is left.
	Err error

	serial   int64
	modified time.Time
}

// List returns the slots in use, the last written first. It reads only headers.
func (s Store) List() ([]Entry, error) {
	files, err := os.ReadDir(s.Dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var entries []Entry
	seen := map[string]bool{}
	for _, file := range files {
		stem, isSave := strings.CutSuffix(strings.TrimSuffix(file.Name(), previousExtension), extension)
		// Some systems leave a hidden companion beside each file.
		if isSave && !seen[stem] && !file.IsDir() && !strings.HasPrefix(file.Name(), ".") {
			seen[stem] = true
			entries = append(entries, s.entry(Slot{stem: stem}))
		}
	}
	// A file that has lost its serial goes after the one that was written before it.
	slices.SortStableFunc(entries, func(a, b Entry) int { return a.modified.Compare(b.modified) })
	for i := 1; i < len(entries); i++ {
		entries[i].serial = cmp.Or(entries[i].serial, entries[i-1].serial)
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(a.serial, b.serial) })
	slices.Reverse(entries)
	return entries, nil
}

func (s Store) entry(slot Slot) Entry {
	read := func(r reader) (index, error) { return readIndex(r, s.Version) }
	x, err := readFile(s.path(slot), read)
	e := Entry{Slot: slot, Header: x.header(), Err: err, serial: x.Serial}
	for _, file := range []Slot{slot.Previous(), slot} {
		if info, err := os.Stat(s.path(file)); err == nil {
			e.modified = info.ModTime()
		}
	}
	if err != nil && x.Serial == 0 {
		previous, _ := readFile(s.path(slot.Previous()), read)
		plain, _, _ := strings.Cut(slot.stem, "+")
		e.Name, e.Time = cmp.Or(previous.Name, plain, slot.stem), e.modified
	}
	return e
}

// Next returns the name to save under in a rotation of count slots, which are
// called "PREFIX 1" and so on: the first that is free, or else the oldest.
func (s Store) Next(prefix string, count int) (string, error) {
	entries, err := s.List()
	if err != nil {
		return "", err
	}
	oldest, greatestAge := "", -1
	for number := range max(count, 1) {
		name := prefix + " " + strconv.Itoa(number+1)
		slot := Named(name)
		age := slices.IndexFunc(entries, func(e Entry) bool { return e.Slot == slot })
		if age < 0 {
			return name, nil
		}
		if age > greatestAge {
			oldest, greatestAge = name, age
		}
	}
	return oldest, nil
}
