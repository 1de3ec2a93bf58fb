package content

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// read decodes a file, which problems name by the mount that supplies it.
func read[T any](files *assets.FS, name string, into *T, problems *yamldoc.Problems) bool {
	shown := shownName(files, name)
	file, err := openRegular(files, name)
	if err != nil {
		problems.Addf(yamldoc.Place{File: shown, Line: 1, Column: 1}, "%v", err)
		return false
	}
	defer file.Close()
	return yamldoc.Read(shown, file, Format, into, problems)
}

func shownName(files *assets.FS, name string) string {
	if supplier, err := files.Supplier(name); err == nil {
		return filepath.Join(supplier.Name, filepath.FromSlash(name))
	}
	return name
}

// openRegular refuses a folder, and a pipe, which would never answer.
func openRegular(files *assets.FS, name string) (fs.File, error) {
	if err := checkRegular(files, name); err != nil {
		return nil, err
	}
	return files.Open(name)
}

func checkRegular(files *assets.FS, name string) error {
	info, err := files.Stat(name)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if err == nil && !info.Mode().IsRegular() {
		return errors.New("it is not a file")
	}
	return err
}

// findFile looks for a file in a folder and then at the top of the mounts.
func findFile(files *assets.FS, folder string, name text, problems *yamldoc.Problems) (string, bool) {
	typed := slashed(name.Value)
	file := path.Join(folder, typed)
	err := checkRegular(files, file)
	if top := path.Clean(typed); errors.Is(err, fs.ErrNotExist) && fs.ValidPath(top) {
		file, err = top, checkRegular(files, top)
	}
	switch {
	case path.IsAbs(typed) || strings.Index(typed, ":/") == 1:
		err = errors.New("a path must be relative; mount its folder with --data")
	case errors.Is(err, fs.ErrInvalid):
		err = errors.New("it lies outside the game's folder; mount its folder with --data")
	case err == nil:
		return file, true
	}
	problems.Addf(name.Place, "cannot use %s: %v", yamldoc.Quote(name.Value), err)
	return "", false
}
