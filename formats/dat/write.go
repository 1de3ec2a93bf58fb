package dat

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
)

// Write writes a DAT2 archive, of under 4 GiB, of the files of fsys at paths. It
// sorts them as the game needs, and compresses them on all cores; the same files
// always give the same bytes. It calls written, if not nil, after each file.
//
// Paths that differ only in letter case, or that would not read back as they
// are, are refused before anything is written.
func Write(ctx context.Context, w io.Writer, fsys fs.FS, paths []string, written func(path string)) error {
	entries, err := plan(paths)
	if err != nil {
		return err
	}
	out := &limitedWriter{ctx: ctx, w: w}
	for p := range prepared(fsys, entries) {
		entry := p.entry
		entry.offset = out.size
		if err := p.writeTo(out, fsys); err != nil {
			return err
		}
		entry.PackedSize = out.size - entry.offset
		if written != nil {
			written(entry.Path)
		}
	}
	_, err = out.Write(directory(entries, out.size))
	return err
}

func plan(paths []string) ([]Entry, error) {
	entries := make([]Entry, len(paths))
	root := newFolder(".")
	var problems []error
	for i, path := range paths {
		entries[i] = Entry{Name: storedName(path), Path: path}
		readBack, err := root.insert(&entries[i])
		if err == nil && (fold(readBack) != fold(path) || len(path) > maxNameSize) {
			err = errors.New("an archive cannot hold this name")
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", path, err))
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return compareNames(a.Name, b.Name) })
	return entries, errors.Join(problems...)
}

// directory returns all that follows dataSize bytes of data.
func directory(entries []Entry, dataSize int64) []byte {
	le := binary.LittleEndian
	out := le.AppendUint32(nil, uint32(len(entries)))
	for _, entry := range entries {
		out = append(le.AppendUint32(out, uint32(len(entry.Name))), entry.Name...)
		out = append(out, byte(entry.method))
		for _, field := range []int64{entry.Size, entry.PackedSize, entry.offset} {
			out = le.AppendUint32(out, uint32(field))
		}
	}
	size := int64(len(out))
	return le.AppendUint32(le.AppendUint32(out, uint32(size)), uint32(dataSize+size+footerSize))
}

// limitedWriter stops when the context ends or the format's offsets run out.
type limitedWriter struct {
	ctx  context.Context
	w    io.Writer
	size int64
}

func (l *limitedWriter) Write(p []byte) (int, error) {
	if err := l.ctx.Err(); err != nil {
		return 0, err
	}
	if l.size += int64(len(p)); l.size > math.MaxUint32 {
		return 0, errors.New("an archive must be under 4 GiB")
	}
	return l.w.Write(p)
}
