package unpack

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/mount"
)

// dataRoot stands for the top of the mounted data in paths.
const dataRoot = "(data)"

// Files reads the paths that a user types: those on disk, those that lead into an
// archive, and those in mounted data. os.DirFS would cut them short in errors, and
// refuses names that are not UTF-8. The zero value has no mounted data.
type Files struct {
	// Data is where to look for paths that are not on disk. It may be nil.
	Data fs.FS

	mutex    sync.Mutex
	archives map[string]fs.FS
	closers  []io.Closer
}

// Locate returns the name under which to open a typed path.
func (f *Files) Locate(typed string) string {
	if _, err := os.Lstat(typed); err == nil {
		return typed
	}
	slashed := strings.ReplaceAll(typed, `\`, "/")
	if _, err := f.Stat(slashed); err == nil {
		return slashed
	}
	if f.Data != nil {
		if _, err := fs.Stat(f.Data, path.Clean(slashed)); err == nil {
			return path.Join(dataRoot, slashed)
		}
	}
	return typed
}

// Open implements fs.FS.
func (f *Files) Open(name string) (fs.File, error) {
	return visit(f, name, func(name string) (fs.File, error) { return os.Open(name) }, fs.FS.Open)
}

// Stat implements fs.StatFS. An archive is a folder.
func (f *Files) Stat(name string) (fs.FileInfo, error) { return visit(f, name, os.Stat, fs.Stat) }

// ReadDir implements fs.ReadDirFS.
func (f *Files) ReadDir(name string) ([]fs.DirEntry, error) {
	return visit(f, name, os.ReadDir, fs.ReadDir)
}

// Close closes the archives that were read.
func (f *Files) Close() error {
	var err error
	for _, closer := range f.closers {
		err = errors.Join(err, closer.Close())
	}
	f.archives, f.closers = nil, nil
	return err
}

func visit[T any](f *Files, name string, onDisk func(string) (T, error), inside func(fs.FS, string) (T, error)) (T, error) {
	var result T
	fsys, inner, err := f.resolve(name)
	if err != nil {
		return result, err
	}
	if fsys == nil {
		return onDisk(name)
	}
	result, err = inside(fsys, inner)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = &fs.PathError{Op: failure.Op, Path: name, Err: failure.Err}
	}
	return result, err
}

// resolve returns what holds name and its path in there, or nil for the disk.
func (f *Files) resolve(name string) (fs.FS, string, error) {
	inner := "."
	for outer := filepath.Clean(name); outer != filepath.Dir(outer); outer = filepath.Dir(outer) {
		if outer == dataRoot && f.Data != nil {
			return f.Data, inner, nil
		}
		if info, err := os.Stat(outer); err == nil {
			if !info.Mode().IsRegular() || !strings.EqualFold(filepath.Ext(outer), ".dat") {
				break
			}
			archive, err := f.archive(outer)
			return archive, inner, err
		}
		inner = path.Join(filepath.Base(outer), inner)
	}
	return nil, "", nil
}

// archive opens each archive once, since its index can be long.
func (f *Files) archive(name string) (fs.FS, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	key := realPath(name)
	if known := f.archives[key]; known != nil {
		return known, nil
	}
	archive, _, ok, err := mount.Inside(name)
	if err != nil || !ok {
		return nil, err
	}
	if closer, ok := archive.(io.Closer); ok {
		f.closers = append(f.closers, closer)
	}
	if f.archives == nil {
		f.archives = map[string]fs.FS{}
	}
	f.archives[key] = assets.NewFS(assets.Mount{Name: name, FS: archive})
	return f.archives[key], nil
}
