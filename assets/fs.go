package assets

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/internal/listing"
)

// Mount is one source of files: a folder, an archive or embedded data.
type Mount struct {
	// Name is what messages call the source, such as its path.
	Name string
	// FS holds the files. It need not ignore letter case.
	FS fs.FS
	// Mod tells readers that its files amend those beneath. [FS] treats all mounts alike.
	Mod bool
}

// FS stacks mounts into one file system that ignores letter case and takes
// backslashes for slashes.
//
// A file comes from the last mount that has it in any spelling. Where one mount
// has several spellings, the exact one is taken, or else the first in byte
// order. Folders are merged, across mounts and across spellings.
//
// A name that no mount has gives an error that is fs.ErrNotExist and lists the
// mounts. Any other failure ends the search, so a broken mount never quietly
// uncovers what lies below it.
//
// An FS follows changes to its mounts, and is safe for concurrent use if they are.
type FS struct {
	layers []*layer // the winning one first
}

// NewFS stacks mounts. Later mounts win.
func NewFS(mounts ...Mount) *FS {
	return new(FS).With(mounts...)
}

// With returns a file system with more mounts on top. It leaves f as it is.
func (f *FS) With(more ...Mount) *FS {
	layers := make([]*layer, 0, len(more)+len(f.layers))
	for _, mount := range slices.Backward(more) {
		layers = append(layers, newLayer(mount))
	}
	return &FS{layers: append(layers, f.layers...)}
}

// Mounts returns the mounts, the winning one last.
func (f *FS) Mounts() []Mount {
	var mounts []Mount
	for _, l := range slices.Backward(f.layers) {
		mounts = append(mounts, l.Mount)
	}
	return mounts
}

// Open implements fs.FS.
func (f *FS) Open(name string) (fs.File, error) {
	found, err := f.find("open", name)
	if err != nil {
		return nil, err
	}
	if found.info.IsDir() {
		return listing.Open(name, found.info, func() ([]fs.DirEntry, error) { return f.ReadDir(name) }), nil
	}
	file, err := found.layer.FS.Open(found.path)
	if err != nil {
		return nil, found.layer.failure("open", name, err)
	}
	return file, nil
}

// Stat implements fs.StatFS.
func (f *FS) Stat(name string) (fs.FileInfo, error) {
	found, err := f.find("stat", name)
	return found.info, err
}

// Supplier returns the mount that name comes from.
func (f *FS) Supplier(name string) (Mount, error) {
	found, err := f.find("find", name)
	if err != nil {
		return Mount{}, err
	}
	return found.layer.Mount, nil
}

// ReadDir implements fs.ReadDirFS. Each name is listed once, as the mount that
// supplies it spells it.
func (f *FS) ReadDir(name string) ([]fs.DirEntry, error) {
	const op = "readdir"
	top, err := f.find(op, name)
	if err != nil {
		return nil, err
	}
	if !top.info.IsDir() {
		return nil, &fs.PathError{Op: op, Path: name, Err: errors.New("not a folder")}
	}
	merged := map[string]fs.DirEntry{}
	for _, l := range f.layers {
		if err := l.addEntries(merged, withSlashes(name)); err != nil {
			return nil, l.failure(op, name, err)
		}
	}
	return slices.SortedFunc(maps.Values(merged), func(a, b fs.DirEntry) int {
		return strings.Compare(a.Name(), b.Name())
	}), nil
}

// find returns the winning match for name.
func (f *FS) find(op, name string) (match, error) {
	slashed := withSlashes(name)
	if !fs.ValidPath(slashed) {
		return match{}, &fs.PathError{Op: op, Path: name, Err: fs.ErrInvalid}
	}
	for _, l := range f.layers {
		// The exact spelling comes first, and needs no look at the folders above it.
		if info, err := fs.Stat(l.FS, slashed); err == nil {
			return match{layer: l, path: slashed, info: info}, nil
		}
		for found, err := range l.matches(slashed) {
			if err != nil {
				return match{}, l.failure(op, name, err)
			}
			return found, nil
		}
	}
	return match{}, &fs.PathError{Op: op, Path: name, Err: f.notFound()}
}

func (f *FS) notFound() error {
	if len(f.layers) == 0 {
		return fmt.Errorf("%w (nothing is mounted)", fs.ErrNotExist)
	}
	names := make([]string, len(f.layers))
	for i, l := range f.layers {
		names[i] = l.Name
	}
	return fmt.Errorf("%w (searched %s)", fs.ErrNotExist, strings.Join(names, ", "))
}

func withSlashes(name string) string { return strings.ReplaceAll(name, `\`, "/") }
