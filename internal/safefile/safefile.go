// Package safefile writes files and folders whole or not at all, and replaces
// nothing unasked.
package safefile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// The user's umask narrows these, as for any other program.
const (
	fileMode   = 0o666
	folderMode = 0o777
)

// existsError is fs.ErrExist, with the remedy.
type existsError struct{ path string }

func (e existsError) Error() string { return e.path + " already exists; use --force to replace it" }

func (existsError) Unwrap() error { return fs.ErrExist }

// Check returns the error that Write gives when path exists and force is unset,
// so that a command can refuse before doing slow work.
func Check(path string, force bool) error {
	if _, err := os.Lstat(path); err == nil && !force {
		return existsError{path}
	}
	return nil
}

// Write makes the file at path, and any missing folders above it, from what fill
// writes. Readers see the old file or the whole new one, and on failure the old
// one stays.
//
// If path exists the error is fs.ErrExist, unless force is set. A replaced file
// keeps its permissions, and a symbolic link is written through. Anything but a
// regular file is never replaced.
func Write(path string, force bool, fill func(io.Writer) error) error {
	if err := Check(path, force); err != nil {
		return err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	replacing := err == nil
	if replacing && !old.Mode().IsRegular() {
		return fmt.Errorf("cannot replace %s: it is not a regular file", path)
	}
	if err := os.MkdirAll(filepath.Dir(path), folderMode); err != nil {
		return err
	}

	draft := draftIn(filepath.Dir(path))
	defer os.Remove(draft)
	if err := writeDraft(draft, fill); err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	if replacing {
		if err := os.Chmod(draft, old.Mode().Perm()); err != nil {
			return err
		}
	}
	if !force {
		// Unlike a rename, a link fails if the name was taken meanwhile.
		err := os.Link(draft, path)
		if err == nil {
			return nil
		}
		// Some file systems have no links; checking again is the next best.
		if err := Check(path, false); err != nil {
			return err
		}
	}
	return os.Rename(draft, path)
}

// WriteBytes is [Write] for content that is at hand.
func WriteBytes(path string, force bool, data []byte) error {
	return Write(path, force, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// draftIn returns an unused hidden name in folder. A draft is made on the disk
// where it will stay, so that renaming it is atomic.
func draftIn(folder string) string {
	return filepath.Join(folder, ".fio-"+rand.Text())
}

func writeDraft(draft string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, fileMode)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(file)
	if err := fill(buffered); err != nil {
		return errors.Join(err, file.Close())
	}
	return errors.Join(buffered.Flush(), file.Sync(), file.Close())
}
