package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// WriteFolder puts a set of files in the folder at path, all or none of them.
// fill makes them in the draft folder that it is given. The folder above path
// must exist.
//
// inSet tells the names that belong to such a set. If path holds any already the
// error is fs.ErrExist, unless force is set, when they all give way to the new
// set. Other files in the folder are left alone.
func WriteFolder(path string, force bool, inSet func(name string) bool, fill func(draft string) error) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return withDraftFolder(draftIn(filepath.Dir(path)), func(draft string) error {
			if err := fill(draft); err != nil {
				return err
			}
			return os.Rename(draft, path)
		})
	}
	if err != nil {
		return err
	}
	if !info.IsDir() {
		return fmt.Errorf("cannot make the folder %s: a file has that name", path)
	}

	old, err := fileNames(path)
	if err != nil {
		return err
	}
	old = slices.DeleteFunc(old, func(name string) bool { return !inSet(name) })
	if len(old) > 0 && !force {
		return existsError{path}
	}
	return withDraftFolder(draftIn(path), func(draft string) error {
		if err := fill(draft); err != nil {
			return err
		}
		return exchange(path, old, draft)
	})
}

func withDraftFolder(draft string, use func(draft string) error) error {
	if err := os.Mkdir(draft, folderMode); err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	return use(draft)
}

// exchange replaces the files old in folder with those in draft, or else leaves
// folder as it was.
func exchange(folder string, old []string, draft string) error {
	fresh, err := fileNames(draft)
	if err != nil {
		return err
	}
	retired := draftIn(folder)
	if err := os.Mkdir(retired, folderMode); err != nil {
		return err
	}
	if err := moveAll(old, folder, retired); err != nil {
		return errors.Join(err, os.Remove(retired))
	}
	if err := moveAll(fresh, draft, folder); err != nil {
		// Remove, not RemoveAll: what could not be put back must survive.
		return errors.Join(err, moveAll(old, retired, folder), os.Remove(retired))
	}
	return os.RemoveAll(retired)
}

// moveAll moves files between folders, and moves them back if one fails.
func moveAll(names []string, from, to string) error {
	for i, name := range names {
		err := os.Rename(filepath.Join(from, name), filepath.Join(to, name))
		if err == nil {
			continue
		}
		for _, moved := range names[:i] {
			err = errors.Join(err, os.Rename(filepath.Join(to, moved), filepath.Join(from, moved)))
		}
		return err
	}
	return nil
}

// fileNames lists what folder holds, less its subfolders.
func fileNames(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names, err
}
