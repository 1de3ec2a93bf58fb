package archive

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fio-rpg/fio/formats/dat"
	"github.com/fio-rpg/fio/internal/safefile"
)

// Pack writes all the files below a folder as one DAT2 archive, or nothing.
func Pack(ctx context.Context, dir string, options Options) error {
	if err := safefile.Check(options.Output, options.Force); err != nil {
		return err
	}
	paths, err := filesBelow(ctx, dir, options.Output)
	if err != nil {
		return err
	}
	progress := newProgress(options, "Packing", len(paths))
	err = safefile.Write(options.Output, options.Force, func(w io.Writer) error {
		return dat.Write(ctx, w, os.DirFS(dir), paths, func(string) { progress.record(nil) })
	})
	progress.clear()
	if err == nil {
		fmt.Fprintf(options.Log, "Packed %s into %s\n", countFiles(len(paths)), options.Output)
	}
	return err
}

// filesBelow leaves out the archive that is about to be replaced.
func filesBelow(ctx context.Context, dir, output string) ([]string, error) {
	info, err := os.Stat(dir)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder", dir)
	}
	old, _ := os.Stat(output) // Without one, no file is the same as it.
	var paths []string
	err = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("in %s: %w", dir, err)
		}
		if entry.IsDir() {
			return ctx.Err()
		}
		info, err := os.Stat(filepath.Join(dir, path))
		switch {
		case err != nil:
			return err
		case !info.Mode().IsRegular():
			return fmt.Errorf("cannot pack %s: it is neither a file nor a link to one", filepath.Join(dir, path))
		case !os.SameFile(info, old):
			paths = append(paths, path)
		}
		return nil
	})
	return paths, err
}
