package dat

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
)

const (
	footerSize  = 8
	maxNameSize = 1024
)

// readDirectory tells the formats apart by what fits, as neither has a signature.
func readDirectory(source io.ReaderAt, size int64) ([]Entry, error) {
	if size < footerSize+4 {
		return nil, errorAt(size, "the file is too short to be a DAT archive")
	}
	footer := newCursor(source, size-footerSize, size, binary.LittleEndian)
	directorySize, archiveSize := footer.u32(), footer.u32()
	if footer.err != nil {
		return nil, footer.err
	}
	footerFits := directorySize >= 4 && directorySize+footerSize <= archiveSize && archiveSize <= size
	if (!footerFits || archiveSize != size) && startsAsDAT1(source, size) {
		if entries, err := readDAT1(source, size); err == nil || !footerFits {
			return entries, err
		}
	}
	if !footerFits {
		return nil, errorAt(size-footerSize, "not a DAT archive, or cut short: the footer declares a directory of %d bytes in an archive of %d, and the file has %d",
			directorySize, archiveSize, size)
	}
	end := size - footerSize
	return readDAT2(newCursor(source, end-directorySize, end, binary.LittleEndian), size-archiveSize)
}

func readDAT2(c *cursor, base int64) ([]Entry, error) {
	var entries []Entry
	for left := c.u32(); left > 0 && c.err == nil; left-- {
		entry := Entry{Name: c.name(c.u32())}
		compressed := c.u8() == 1
		entry.Size, entry.PackedSize, entry.offset = c.u32(), c.u32(), base+c.u32()
		if compressed {
			entry.method = zlibStream
		} else {
			entry.PackedSize = entry.Size
		}
		entries = append(entries, entry)
	}
	return entries, c.err
}

func startsAsDAT1(source io.ReaderAt, size int64) bool {
	c := newCursor(source, 0, size, binary.BigEndian)
	folders, capacity, zero := c.u32(), c.u32(), c.u32()
	return c.err == nil && folders > 0 && folders <= min(capacity, 1<<16) && zero == 0
}

func readDAT1(source io.ReaderAt, size int64) ([]Entry, error) {
	c := newCursor(source, 0, size, binary.BigEndian)
	count := func() int64 {
		const capacityAndUnused = 12
		n := c.u32()
		c.take(capacityAndUnused)
		return n
	}
	var folders []string
	for left := count(); left > 0 && c.err == nil; left-- {
		folders = append(folders, c.name(c.u8()))
	}
	var entries []Entry
	for _, folder := range folders {
		for left := count(); left > 0 && c.err == nil; left-- {
			entry := Entry{Name: c.name(c.u8())}
			if folder != "." && folder != "" {
				entry.Name = folder + `\` + entry.Name
			}
			entry.method = dat1Method(c.u32())
			entry.offset, entry.Size, entry.PackedSize = c.u32(), c.u32(), c.u32()
			if entry.method == stored {
				entry.PackedSize = entry.Size
			}
			entries = append(entries, entry)
		}
	}
	return entries, c.err
}

func dat1Method(flags int64) method {
	switch kind := flags & 0xF0; {
	case kind == 0x20:
		return stored
	case kind == 0x40:
		return lzssBlocks
	case kind == 0x10 || flags == 0:
		return lzssStream
	}
	return unknownMethod
}

// cursor reads a directory's fields. After its first error it reads zeros.
type cursor struct {
	reader *bufio.Reader
	order  binary.ByteOrder
	offset int64
	err    error
	buffer [maxNameSize]byte
}

func newCursor(source io.ReaderAt, from, to int64, order binary.ByteOrder) *cursor {
	return &cursor{reader: bufio.NewReader(io.NewSectionReader(source, from, to-from)), order: order, offset: from}
}

func (c *cursor) take(count int64) []byte {
	field := c.buffer[:count]
	if c.err == nil {
		_, err := io.ReadFull(c.reader, field)
		if errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
		if err == nil {
			c.offset += count
			return field
		}
		c.err = errorAt(c.offset, "reading the directory: %w", err)
	}
	clear(field)
	return field
}

func (c *cursor) u8() int64 { return int64(c.take(1)[0]) }

func (c *cursor) u32() int64 { return int64(c.order.Uint32(c.take(4))) }

func (c *cursor) name(size int64) string {
	if size > maxNameSize {
		c.err = errorAt(c.offset, "a name of %d bytes is over the limit of %d", size, maxNameSize)
		return ""
	}
	return string(c.take(size))
}
