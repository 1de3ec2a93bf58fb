package saves

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"slices"
	"time"
	"unicode/utf8"
)

const (
	magic  = "FIOSAVE\x1a"
	format = 1
	// The preamble is the magic, the format and the header's length.
	preambleSize = 16
	sumSize      = 4
	maxHeader    = 1 << 20
	maxFile      = 256 << 20
)

// index is the header as the file has it.
type index struct {
	Name    string    `json:"name"`
	Time    time.Time `json:"time"`
	Version int       `json:"version"`
	// Serial orders a folder's saves, which a clock that is put back would not.
	Serial   int64             `json:"serial"`
	Info     map[string]string `json:"info,omitempty"`
	Sections []extent          `json:"sections"`
}

type extent struct {
	Name string `json:"name"`
	Size int64  `json:"size"`
	Sum  uint32 `json:"crc32"`

	offset int64
}

func (x index) header() Header {
	return Header{Name: x.Name, Time: x.Time, Version: x.Version, Info: x.Info}
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrDamaged, fmt.Sprintf(format, args...))
}

func encode(save Save, serial int64) ([]byte, error) {
	x := index{Name: save.Name, Time: save.Time, Version: save.Version, Serial: serial, Info: save.Info}
	var total int64
	for _, name := range slices.Sorted(maps.Keys(save.Sections)) {
		if !utf8.ValidString(name) {
			return nil, fmt.Errorf("the section name %q is not UTF-8", name)
		}
		data := save.Sections[name]
		x.Sections = append(x.Sections, extent{Name: name, Size: int64(len(data)), Sum: crc32.ChecksumIEEE(data)})
		total += int64(len(data))
	}
	header, err := json.Marshal(x)
	if err != nil {
		return nil, err
	}
	if total += int64(preambleSize + len(header) + sumSize); len(header) > maxHeader || total > maxFile {
		return nil, fmt.Errorf("a save of %d bytes with a header of %d is over the limits of %d and %d", total, len(header), maxFile, maxHeader)
	}
	file := append(make([]byte, 0, total), magic...)
	file = binary.LittleEndian.AppendUint32(file, format)
	file = binary.LittleEndian.AppendUint32(file, uint32(len(header)))
	file = append(file, header...)
	file = binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
	for _, section := range x.Sections {
		file = append(file, save.Sections[section.Name]...)
	}
	return file, nil
}

// reader is a file whose length is known.
type reader interface {
	io.ReaderAt
	Size() int64
}

// readAt checks a length against the file's before it allocates.
func readAt(r reader, offset, size int64) ([]byte, error) {
	if size > r.Size()-offset {
		return nil, damaged("it is cut short")
	}
	data := make([]byte, size)
	_, err := io.ReadFull(io.NewSectionReader(r, offset, size), data)
	return data, err
}

// readIndex returns as much as can be trusted, even with an error.
func readIndex(r reader, version int) (index, error) {
	preamble, err := readAt(r, 0, preambleSize)
	if err != nil {
		return index{}, err
	}
	written, length := binary.LittleEndian.Uint32(preamble[len(magic):]), int64(binary.LittleEndian.Uint32(preamble[len(magic)+4:]))
	if !bytes.HasPrefix(preamble, []byte(magic)) || length > maxHeader {
		return index{}, damaged("it does not start as a save does")
	}
	// Every format starts alike, so that a flipped bit is not taken for a newer one.
	head, err := readAt(r, 0, preambleSize+length+sumSize)
	if err != nil {
		return index{}, err
	}
	head, sum := head[:len(head)-sumSize], head[len(head)-sumSize:]
	if crc32.ChecksumIEEE(head) != binary.LittleEndian.Uint32(sum) {
		return index{}, damaged("its header fails its checksum")
	}
	var x index
	err = json.Unmarshal(head[preambleSize:], &x)
	switch {
	case written > format:
		return x, fmt.Errorf("%w: its format is %d, and this one reads up to %d", ErrNewer, written, format)
	case err != nil || written != format:
		return index{}, damaged("its header makes no sense")
	case x.Version > version:
		return x, fmt.Errorf("%w: its version is %d, and this one reads up to %d", ErrNewer, x.Version, version)
	}
	return x, x.place(preambleSize+length+sumSize, r.Size())
}

// place finds where the sections lie, and checks that they fill the file.
func (x index) place(offset, size int64) error {
	if size > maxFile {
		return damaged("it is larger than a save can be")
	}
	seen := map[string]bool{}
	for i, section := range x.Sections {
		if section.Size < 0 || seen[section.Name] {
			return damaged("its header makes no sense")
		}
		if section.Size > size-offset {
			return damaged("it is cut short")
		}
		seen[section.Name], x.Sections[i].offset = true, offset
		offset += section.Size
	}
	if offset != size {
		return damaged("it goes on past its end")
	}
	return nil
}

func (e extent) read(r reader) ([]byte, error) {
	data, err := readAt(r, e.offset, e.Size)
	if err == nil && crc32.ChecksumIEEE(data) != e.Sum {
		err = damaged("its section %q fails its checksum", e.Name)
	}
	if err != nil {
		return nil, err
	}
	return data, nil
}

func decode(r reader, version int) (Save, error) {
	x, err := readIndex(r, version)
	if err != nil {
		return Save{}, err
	}
	save := Save{Header: x.header(), Sections: map[string][]byte{}}
	for _, section := range x.Sections {
		if save.Sections[section.Name], err = section.read(r); err != nil {
			return Save{}, err
		}
	}
	return save, nil
}
