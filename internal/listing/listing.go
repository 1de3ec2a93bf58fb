// Package listing is the open folder of a file system that is not the disk.
package listing

import (
	"errors"
	"io"
	"io/fs"
)

// Open returns the folder at path. It calls list when its entries are first read.
func Open(path string, info fs.FileInfo, list func() ([]fs.DirEntry, error)) fs.ReadDirFile {
	return &folder{path: path, info: info, list: list}
}

type folder struct {
	path string
	info fs.FileInfo
	// list is nil once it has filled unread.
	list   func() ([]fs.DirEntry, error)
	unread []fs.DirEntry
}

func (f *folder) Stat() (fs.FileInfo, error) { return f.info, nil }

func (f *folder) Close() error { return nil }

func (f *folder) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: f.path, Err: errors.New("is a folder")}
}

func (f *folder) ReadDir(count int) ([]fs.DirEntry, error) {
	if f.list != nil {
		entries, err := f.list()
		if err != nil {
			return nil, err
		}
		f.list, f.unread = nil, entries
	}
	if count > 0 && len(f.unread) == 0 {
		return nil, io.EOF
	}
	if count <= 0 || count > len(f.unread) {
		count = len(f.unread)
	}
	entries := f.unread[:count:count]
	f.unread = f.unread[count:]
	return entries, nil
}
