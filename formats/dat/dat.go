// Package dat reads the archives of Fallout (DAT1) and Fallout 2 (DAT2) as file
// systems, and writes DAT2.
//
// Entries are unpacked as they are read, never beyond their declared size. One
// that declares more than its packed bytes could hold (1032 times as much for
// zlib, 9 times for LZSS) does not open. A name has at most 1024 bytes.
package dat

import (
	"fmt"
	"io"
	"os"
	"slices"
)

// Archive is an open archive. As an fs.FS it ignores letter case, and a folder
// is spelt as in the first entry that names it. It is safe for concurrent use.
type Archive struct {
	source  io.ReaderAt
	size    int64
	closer  io.Closer
	entries []Entry
	root    *node
}

// Entry is one line of an archive's directory.
type Entry struct {
	// Name is as stored, with backslashes. Do not trust it as a path.
	Name string
	// Path opens the entry in the archive, and stays inside any folder that it
	// is joined to. A name that is not UTF-8 is read as Windows-1252.
	Path string
	// Err says why Path is empty: the name is unsafe, or an earlier entry has it.
	Err              error
	Size, PackedSize int64

	method method
	offset int64
}

type method uint8

const (
	stored method = iota
	zlibStream
	lzssStream
	lzssBlocks
	unknownMethod
)

// Open opens the archive in a file.
func Open(name string) (*Archive, error) {
	// Before opening, which would wait for ever on a pipe.
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a DAT archive: it is not a regular file", name)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	archive, err := NewReader(file, info.Size())
	if err != nil {
		file.Close()
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	archive.closer = file
	return archive, nil
}

// NewReader reads the directory of an archive of size bytes. A damaged entry
// gives its error when it is opened or read, and spoils no other.
func NewReader(source io.ReaderAt, size int64) (*Archive, error) {
	entries, err := readDirectory(source, size)
	if err != nil {
		return nil, err
	}
	archive := &Archive{source: source, size: size, entries: entries, root: newFolder(".")}
	for i := range entries {
		entries[i].Path, entries[i].Err = archive.root.insert(&entries[i])
	}
	return archive, nil
}

// Entries returns the directory in its stored order.
func (a *Archive) Entries() []Entry { return slices.Clone(a.entries) }

// Close closes the file that [Open] opened.
func (a *Archive) Close() error {
	if a.closer == nil {
		return nil
	}
	return a.closer.Close()
}

func errorAt(offset int64, format string, args ...any) error {
	return fmt.Errorf("dat: offset %d: %w", offset, fmt.Errorf(format, args...))
}
