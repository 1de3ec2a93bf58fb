package starter

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/fio-rpg/fio/internal/safefile"
	"github.com/fio-rpg/fio/internal/schema"
)

// ErrNotEmpty is why Create refuses a folder that force would let it use.
var ErrNotEmpty = errors.New("the folder is not empty")

// Create writes a new game. With force it replaces files of the same names, and
// leaves the others. After an error the folder is as it was.
func Create(dir, title string, force bool) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file, not a folder", dir)
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if len(entries) > 0 && !force {
		return fmt.Errorf("%s: %w", dir, ErrNotEmpty)
	}
	files, err := Files(title)
	if err != nil {
		return err
	}
	return writeAll(dir, files)
}

// RefreshSchemas writes this version's schemas into a game's folder.
func RefreshSchemas(dir string) error {
	if _, err := os.Stat(filepath.Join(dir, gameFile)); err != nil {
		return fmt.Errorf("%s is not a game's folder: %w", dir, err)
	}
	files, err := schema.Files()
	if err != nil {
		return err
	}
	return writeAll(dir, files)
}

// writeAll writes every file or none.
func writeAll(dir string, files map[string][]byte) error {
	var undo undoLog
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := undo.write(filepath.Join(dir, filepath.FromSlash(name)), files[name]); err != nil {
			for _, step := range slices.Backward(undo) {
				err = errors.Join(err, step())
			}
			return err
		}
	}
	return nil
}

// undoLog holds a step that takes back each change.
type undoLog []func() error

func (u *undoLog) write(path string, data []byte) error {
	if err := u.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	if err := safefile.Check(path, true); err != nil {
		return err
	}
	restore := func() error { return os.Remove(path) }
	if old, err := os.ReadFile(path); err == nil {
		restore = func() error { return safefile.WriteBytes(path, true, old) }
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := safefile.WriteBytes(path, true, data); err != nil {
		return err
	}
	*u = append(*u, restore)
	return nil
}

func (u *undoLog) makeFolder(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(dir) == dir {
		return err
	}
	if err := u.makeFolder(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o777); err != nil {
		return err
	}
	*u = append(*u, func() error { return os.Remove(dir) })
	return nil
}
