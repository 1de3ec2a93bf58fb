package base

import (
	"bytes"
	"embed"
	"encoding/binary"
	"io"
	"io/fs"
	"path"
	"strings"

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

type zippedFile struct {
	*gzip.Reader
	info zippedInfo
}

func openZipped(packed fs.File) (fs.File, error) {
	defer packed.Close()
	info, err := packed.Stat()
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(packed)
	if err != nil {
		return nil, err
	}
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	// A gzip file ends with the size of its content.
	return zippedFile{reader, zippedInfo{info, int64(binary.LittleEndian.Uint32(data[len(data)-4:]))}}, nil
}

func (f zippedFile) Stat() (fs.FileInfo, error) { return f.info, nil }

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

func (f folder) ReadDir(count int) ([]fs.DirEntry, error) {
	entries, err := f.ReadDirFile.ReadDir(count)
	for i, entry := range entries {
		if name, zipped := strings.CutSuffix(entry.Name(), suffix); zipped {
			entries[i] = zippedEntry{entry, f.files, path.Join(f.name, name)}
		}
	}
	return entries, err
}

type zippedEntry struct {
	fs.DirEntry
	files unzipped
	path  string
}

func (e zippedEntry) Name() string               { return path.Base(e.path) }
func (e zippedEntry) Info() (fs.FileInfo, error) { return fs.Stat(e.files, e.path) }
