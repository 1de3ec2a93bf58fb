package unpack

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/fio-rpg/fio/formats/pal"
)

// KeepName is the file that remembers what an image editor may lose. It is a ZIP
// archive of the palette and, under each picture's name, its width and height as
// 32-bit big-endian numbers, then its indices if its colours do not imply them.
const KeepName = "sprite.keep"

const (
	keptPalette  = "color.pal"
	keptSizeSize = 8
)

// keepWriter builds a sprite's KeepName.
type keepWriter struct {
	data    bytes.Buffer
	archive *zip.Writer
	// unclear marks the indices that their colour would not lead back to.
	unclear [pal.Size]bool
}

func newKeepWriter(file *pal.Palette, colors color.Palette, deflate zip.Compressor) (*keepWriter, error) {
	k := &keepWriter{}
	k.archive = zip.NewWriter(&k.data)
	k.archive.RegisterCompressor(zip.Deflate, deflate)
	seen := map[color.Color]bool{}
	for i := 1; i < pal.Size; i++ {
		index := uint8(i)
		if usable := file.Valid(index) && !pal.Cycles(index); usable && !seen[colors[i]] {
			seen[colors[i]] = true
		} else {
			k.unclear[i] = true
		}
	}
	entry, err := k.archive.CreateHeader(&zip.FileHeader{Name: keptPalette})
	if err != nil {
		return nil, err
	}
	return k, pal.Encode(entry, &pal.Palette{Entries: file.Entries})
}

func (k *keepWriter) add(name string, picture *image.Paletted) error {
	header := &zip.FileHeader{Name: name}
	data := appendSize(nil, picture.Rect.Size())
	if slices.ContainsFunc(picture.Pix, func(index byte) bool { return k.unclear[index] }) {
		header.Method, data = zip.Deflate, append(data, picture.Pix...)
	}
	entry, err := k.archive.CreateHeader(header)
	if err == nil {
		_, err = entry.Write(data)
	}
	return err
}

func (k *keepWriter) save(folder string) error {
	if err := k.archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, KeepName), k.data.Bytes(), 0o666)
}

// Keep is the content of a KeepName file.
type Keep struct {
	// Palette is the one that the pictures were written in.
	Palette *pal.Palette
	archive *zip.Reader
}

// ReadKeep reads the bytes of a KeepName file.
func ReadKeep(data []byte) (*Keep, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	palette, err := readPalette(archive, keptPalette)
	return &Keep{Palette: palette, archive: archive}, err
}

// Picture returns the size that a picture was written with, which is zero for an
// unknown one, and its indices if they were worth keeping.
func (k *Keep) Picture(name string) (size image.Point, indices []byte, err error) {
	entry, err := k.archive.Open(name)
	if err != nil {
		return size, nil, nil //nolint:nilerr // The picture is the artist's own.
	}
	defer entry.Close()
	data, err := io.ReadAll(io.LimitReader(entry, keptSizeSize+maxSheetPixels))
	if err != nil {
		return size, nil, err
	}
	if len(data) < keptSizeSize {
		return size, nil, errors.New("an entry ends inside its size")
	}
	width, height, indices := binary.BigEndian.Uint32(data), binary.BigEndian.Uint32(data[4:]), data[keptSizeSize:]
	if len(indices) > 0 && uint64(len(indices)) != uint64(width)*uint64(height) {
		return size, nil, fmt.Errorf("%d indices do not make %dx%d", len(indices), width, height)
	}
	return image.Pt(int(width), int(height)), indices, nil
}
