package base

import (
	"embed"
	"encoding/binary"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/klauspost/compress/gzip"
)

const suffix = ".gz"

// unzipped shows each NAME.gz as NAME. A file is expanded only as it is read.
type unzipped struct{ stored embed.FS }

func (u unzipped) Open(name string) (fs.File, error) {
	if packed, err := u.stored.Open(name + suffix); err == nil {
		return openZipped(packed)
	}
	file, err := u.stored.Open(name)
	if listing, isFolder := file.(fs.ReadDirFile); isFolder {
		return folder{listing, u, name}, nil
	}
	return file, err
}

// Stat spares a file its decompressor.
func (u unzipped) Stat(name string) (fs.FileInfo, error) {
	if packed, err := u.stored.Open(name + suffix); err == nil {
		return statZipped(packed)
	}
	info, err := fs.Stat(u.stored, name)
	if err == nil && info.IsDir() {
		return folderInfo{info}, nil
	}
	return info, err
}

type zippedFile struct {
	*gzip.Reader
	packed fs.File
}

func openZipped(packed fs.File) (fs.File, error) {
	reader, err := gzip.NewReader(packed)
	if err != nil {
		return nil, err
	}
	return zippedFile{reader, packed}, nil
}

func (f zippedFile) Stat() (fs.FileInfo, error) { return statZipped(f.packed) }

// statZipped takes an embedded file, which needs no closing.
func statZipped(packed fs.File) (fs.FileInfo, error) {
	info, err := packed.Stat()
	if err != nil {
		return nil, err
	}
	// A gzip file ends with the size of its content.
	var size [4]byte
	if _, err := packed.(io.ReaderAt).ReadAt(size[:], info.Size()-int64(len(size))); err != nil {
		return nil, err
	}
	return zippedInfo{info, int64(binary.LittleEndian.Uint32(size[:]))}, nil
}

type zippedInfo struct {
	fs.FileInfo
	size int64
}

func (i zippedInfo) Name() string { return strings.TrimSuffix(i.FileInfo.Name(), suffix) }
func (i zippedInfo) Size() int64  { return i.size }

type folder struct {
	fs.ReadDirFile
	files unzipped
	name  string
}

func (f folder) Stat() (fs.FileInfo, error) { return f.files.Stat(f.name) }

type folderInfo struct{ fs.FileInfo }

// ModTime is not zero, which caches take to mean that a folder may change unseen.
func (folderInfo) ModTime() time.Time { return time.Unix(0, 0) }

func (f folder) ReadDir(count int) ([]fs.DirEntry, error) {
	entries, err := f.ReadDirFile.ReadDir(count)
	for i, entry := range entries {
		if name, zipped := strings.CutSuffix(entry.Name(), suffix); zipped || entry.IsDir() {
			entries[i] = shownEntry{entry, f.files, path.Join(f.name, name)}
		}
	}
	return entries, err
}

type shownEntry struct {
	fs.DirEntry
	files unzipped
	path  string
}

func (e shownEntry) Name() string               { return path.Base(e.path) }
func (e shownEntry) Info() (fs.FileInfo, error) { return fs.Stat(e.files, e.path) }
