package saves

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	draftPrefix = ".fiosave-draft-"
	// A draft of this age belongs to no writer that is still at work.
	abandonedAfter = time.Hour
)

// Write puts a save in a slot, and returns once it is on the disk. What was
// there becomes the previous save, unless it is damaged. After an error or a
// crash the slot holds the old save or the new, whole. Links are written through.
func (s Store) Write(slot Slot, save Save) error {
	if slot.previous || slot.stem == "" {
		return fmt.Errorf("%s is not a slot to write to", slot)
	}
	if err := makeFolder(s.Dir); err != nil {
		return err
	}
	entries, err := s.List()
	if err != nil {
		return err
	}
	serial := int64(1)
	if len(entries) > 0 {
		serial += min(max(entries[0].serial, 0), math.MaxInt64-1)
	}
	save.Version = s.Version
	data, err := encode(save, serial)
	if err != nil {
		return err
	}
	s.sweep()
	next, err := newDraft(s.path(slot), data)
	if err != nil {
		return err
	}
	defer next.discard()
	if err := s.keepPrevious(slot); err != nil {
		return err
	}
	return next.commit()
}

// keepPrevious copies the save: moving it would leave the slot empty for a moment.
func (s Store) keepPrevious(slot Slot) error {
	data, err := readFile(s.path(slot), func(r reader) ([]byte, error) { return readAt(r, 0, min(r.Size(), maxFile+1)) })
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if _, err := decode(bytes.NewReader(data), math.MaxInt); errors.Is(err, ErrDamaged) {
		return nil
	}
	previous, err := newDraft(s.path(slot.Previous()), data)
	if err != nil {
		return err
	}
	defer previous.discard()
	return previous.commit()
}

// Delete empties a slot, previous save and all. An empty slot is no error.
func (s Store) Delete(slot Slot) error {
	for _, file := range []Slot{slot.Previous(), slot} {
		if err := os.Remove(s.path(file)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	syncFolder(s.Dir)
	return nil
}

// sweep removes the drafts that crashes have left. One that stays does no harm.
func (s Store) sweep() {
	files, _ := os.ReadDir(s.Dir)
	for _, file := range files {
		if !strings.HasPrefix(file.Name(), draftPrefix) {
			continue
		}
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(filepath.Join(s.Dir, file.Name()))
		}
	}
}

// draft is a whole file, beside the one that it is to replace so that renaming it is atomic.
type draft struct{ path, target string }

func newDraft(target string, data []byte) (draft, error) {
	if resolved, err := filepath.EvalSymlinks(target); err == nil {
		target = resolved
	}
	d := draft{filepath.Join(filepath.Dir(target), draftPrefix+rand.Text()), target}
	file, err := os.OpenFile(d.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		if _, err = file.Write(data); err == nil {
			err = file.Sync()
		}
		if closing := file.Close(); err == nil {
			err = closing
		}
	}
	if err != nil {
		d.discard()
	}
	// The draft's name would mean nothing to a player.
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		failure.Path = target
	}
	return d, err
}

func (d draft) discard() { _ = os.Remove(d.path) }

func (d draft) commit() error {
	if err := os.Rename(d.path, d.target); err != nil {
		return err
	}
	syncFolder(filepath.Dir(d.target))
	return nil
}

// makeFolder is [os.MkdirAll], made durable.
func makeFolder(dir string) error {
	existing := dir
	for existing != filepath.Dir(existing) {
		if _, err := os.Stat(existing); err == nil {
			break
		}
		existing = filepath.Dir(existing)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for ; dir != existing; dir = filepath.Dir(dir) {
		syncFolder(filepath.Dir(dir))
	}
	return nil
}

// syncFolder makes a change of names durable. Windows and some network disks
// cannot, which is no reason not to save.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
