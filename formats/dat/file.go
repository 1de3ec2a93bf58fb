package dat

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/klauspost/compress/zlib"
)

// The most bytes that one packed byte can become.
const (
	maxZlibRatio = 1032
	maxLZSSRatio = 9
)

func (a *Archive) unpack(entry *Entry) (io.Reader, error) {
	packedSize, ratio := entry.PackedSize, int64(maxLZSSRatio)
	switch entry.method {
	case unknownMethod:
		return nil, errors.New("the entry is packed by an unknown method")
	case zlibStream:
		ratio = maxZlibRatio
	case lzssBlocks:
		// Blocks carry their own lengths, and the game goes by those alone.
		packedSize = max(a.size-entry.offset, 0)
	}
	if entry.offset+packedSize > a.size {
		return nil, fmt.Errorf("the entry's %d bytes run past the end of the archive", packedSize)
	}
	if entry.Size > packedSize*ratio {
		return nil, fmt.Errorf("%d packed bytes cannot hold the %d that the entry declares", packedSize, entry.Size)
	}
	packed := io.NewSectionReader(a.source, entry.offset, packedSize)
	switch {
	case entry.method == stored || packedSize == 0:
		return packed, nil
	case entry.method == zlibStream:
		return zlib.NewReader(packed)
	case entry.method == lzssStream:
		return newLZSS(packed, packedSize), nil
	}
	return &blockReader{source: bufio.NewReader(packed)}, nil
}

// file holds an entry's content to its declared size.
type file struct {
	node    *node
	content io.Reader
	left    int64
	err     error
}

func (f *file) Stat() (fs.FileInfo, error) { return f.node, nil }

func (f *file) Close() error {
	f.err = fs.ErrClosed
	return nil
}

func (f *file) Read(p []byte) (int, error) {
	if f.err != nil {
		return 0, f.err
	}
	var n int
	var err error
	if f.left > 0 {
		n, err = f.content.Read(p[:min(int64(len(p)), f.left)])
		f.left -= int64(n)
	}
	if f.left == 0 && err == nil {
		err = f.checkEnd()
	}
	if errors.Is(err, io.EOF) {
		if f.left == 0 {
			f.err = io.EOF
			return n, io.EOF
		}
		err = io.ErrUnexpectedEOF
	}
	if err != nil {
		entry := f.node.entry
		f.err = &fs.PathError{Op: "read", Path: entry.Path, Err: errorAt(entry.offset, "after %d of %d bytes: %w", entry.Size-f.left, entry.Size, err)}
	}
	return n, f.err
}

// checkEnd reads on to the end of a zlib stream, where its checksum is.
func (f *file) checkEnd() error {
	if f.node.entry.method != zlibStream {
		return io.EOF
	}
	if _, err := io.ReadFull(f.content, make([]byte, 1)); err != nil {
		return err
	}
	return errors.New("the entry holds more than it declares")
}
