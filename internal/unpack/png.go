package unpack

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"io"
	"os"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zlib"
)

// level makes frames about as small as image/png does, in a fraction of the time.
const level = 6

// encoder writes indexed PNG files. It exists because image/png cannot be given another
// compressor. A compressor costs more to make than a frame does to compress, so it is reused.
type encoder struct {
	pixels *zlib.Writer
	kept   *flate.Writer
	packed bytes.Buffer
	file   []byte
}

func newEncoder() *encoder {
	// The level is valid.
	pixels, _ := zlib.NewWriterLevel(io.Discard, level)
	kept, _ := flate.NewWriter(io.Discard, level)
	return &encoder{pixels: pixels, kept: kept}
}

// deflate is a zip.Compressor, for one entry at a time.
func (e *encoder) deflate(to io.Writer) (io.WriteCloser, error) {
	e.kept.Reset(to)
	return e.kept, nil
}

// paletteChunks returns the part of a PNG file that holds its colours.
func paletteChunks(colors color.Palette) []byte {
	var shades, alphas []byte
	translucent := 0
	for i, c := range colors {
		straight, _ := color.NRGBAModel.Convert(c).(color.NRGBA)
		shades, alphas = append(shades, straight.R, straight.G, straight.B), append(alphas, straight.A)
		if straight.A != 0xFF {
			translucent = i + 1
		}
	}
	chunks := appendChunk(nil, "PLTE", shades)
	if translucent > 0 {
		chunks = appendChunk(chunks, "tRNS", alphas[:translucent])
	}
	return chunks
}

// writeFile writes a picture that is not empty, in the colours that paletteChunks gave.
func (e *encoder) writeFile(path string, picture *image.Paletted, palette []byte) error {
	const signature, eightBitsIndexed = "\x89PNG\r\n\x1a\n", "\x08\x03\x00\x00\x00"
	size, unfiltered := picture.Rect.Size(), []byte{0}
	e.packed.Reset()
	e.pixels.Reset(&e.packed)
	for y := range size.Y {
		_, first := e.pixels.Write(unfiltered)
		_, second := e.pixels.Write(picture.Pix[y*picture.Stride:][:size.X])
		if err := errors.Join(first, second); err != nil {
			return err
		}
	}
	if err := e.pixels.Close(); err != nil {
		return err
	}
	e.file = appendChunk(append(e.file[:0], signature...), "IHDR", append(appendSize(nil, size), eightBitsIndexed...))
	e.file = appendChunk(append(e.file, palette...), "IDAT", e.packed.Bytes())
	e.file = appendChunk(e.file, "IEND", nil)
	return os.WriteFile(path, e.file, 0o666)
}

func appendSize(to []byte, size image.Point) []byte {
	return binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(to, uint32(size.X)), uint32(size.Y))
}

func appendChunk(to []byte, kind string, data []byte) []byte {
	to = binary.BigEndian.AppendUint32(to, uint32(len(data)))
	start := len(to)
	to = append(append(to, kind...), data...)
	return binary.BigEndian.AppendUint32(to, crc32.ChecksumIEEE(to[start:]))
}
