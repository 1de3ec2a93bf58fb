package dat

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// maxBuffered is the largest file that is compressed in memory, ahead of its turn.
const maxBuffered = 8 << 20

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
	var workers sync.WaitGroup
	defer workers.Wait()
	ahead := 2 * runtime.GOMAXPROCS(0)
	slots := make([]slot, min(ahead, len(entries)))
	start := func(i int) {
		s := &slots[i%ahead]
		s.ready = make(chan error, 1)
		workers.Go(func() { s.ready <- s.fill(fsys, &entries[i]) })
	}
	for i := range slots {
		start(i)
	}
	out := &limitedWriter{ctx: ctx, w: w}
	for i := range entries {
		entry, s := &entries[i], &slots[i%ahead]
		if err := <-s.ready; err != nil {
			return err
		}
		entry.offset = out.size
		if err := s.drain(out, fsys, entry); err != nil {
			return err
		}
		entry.PackedSize = out.size - entry.offset
		if i+ahead < len(entries) {
			start(i + ahead)
		}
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
	slices.SortFunc(entries, func(a, b Entry) int { return strings.Compare(sortKey(a.Name), sortKey(b.Name)) })
	return entries, errors.Join(problems...)
}

// slot prepares one file at a time, and keeps its buffers for the next.
type slot struct {
	ready       chan error
	raw, packed bytes.Buffer
	compressor  *zlib.Writer
}

func (s *slot) fill(fsys fs.FS, entry *Entry) error {
	file, err := fsys.Open(entry.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	s.raw.Reset()
	s.packed.Reset()
	if entry.Size, err = s.raw.ReadFrom(io.LimitReader(file, maxBuffered+1)); err != nil || entry.Size > maxBuffered {
		return err
	}
	_, err = s.compress(&s.packed, bytes.NewReader(s.raw.Bytes()))
	return err
}

func (s *slot) drain(out io.Writer, fsys fs.FS, entry *Entry) error {
	if entry.Size <= maxBuffered {
		smaller := &s.raw
		if s.packed.Len() < s.raw.Len() {
			smaller, entry.method = &s.packed, zlibStream
		}
		_, err := out.Write(smaller.Bytes())
		return err
	}
	file, err := fsys.Open(entry.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	entry.method = zlibStream
	if entry.Size, err = s.compress(out, io.LimitReader(file, math.MaxUint32+1)); entry.Size > math.MaxUint32 {
		return fmt.Errorf("%s: a file in an archive must be under 4 GiB", entry.Path)
	}
	return err
}

func (s *slot) compress(to io.Writer, from io.Reader) (int64, error) {
	if s.compressor == nil {
		// Some tools know a compressed entry only by this level's header, 78 DA.
		s.compressor, _ = zlib.NewWriterLevel(to, zlib.BestCompression) // The level is valid.
	}
	s.compressor.Reset(to)
	size, err := io.Copy(s.compressor, from)
	if err != nil {
		return size, err
	}
	return size, s.compressor.Close()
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
