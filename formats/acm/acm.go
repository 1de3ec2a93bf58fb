// Package acm decodes Fallout's compressed sound, sample for sample as the game does.
package acm

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
)

const (
	signature  = "\x97\x28\x03\x01"
	headerSize = 14
	// Silence packs so well that the input's size alone is no bound.
	maxSamples      = 1 << 26
	maxBlockSamples = 1 << 20
)

// Sound is a decoded file.
type Sound struct {
	// Channels is what the header says, which is often wrong. The game plays
	// music as stereo, and speech and effects as mono.
	Channels int
	Rate     int
	// Samples alternate left and right in stereo.
	Samples []int16
}

// Decode reads a sound of at most 2^26 samples, in blocks of at most 2^20.
// As real files do, it may stop short of the zero bits that end its last block.
func Decode(r io.Reader) (*Sound, error) {
	var header [headerSize]byte
	n, err := io.ReadFull(r, header[:])
	if n >= len(signature) && string(header[:len(signature)]) != signature {
		return nil, errorAt(0, "not an ACM file")
	}
	if err != nil {
		return nil, errorAt(n, "reading the header: %w", err)
	}
	le := binary.LittleEndian
	count, shape := le.Uint32(header[4:]), int(le.Uint16(header[12:]))
	levels, rows := shape&0xF, shape>>4
	if count > maxSamples {
		return nil, errorAt(4, "%d samples are over the limit of %d", count, maxSamples)
	}
	if size := rows << levels; size == 0 || size > maxBlockSamples {
		return nil, errorAt(12, "a block has %d samples; it must have 1 to %d", size, maxBlockSamples)
	}
	sound := &Sound{Channels: int(le.Uint16(header[8:])), Rate: int(le.Uint16(header[10:]))}
	d := decoder{bits: bitReader{source: bufio.NewReader(r)}, levels: levels, rows: rows}
	for left := int(count); left > 0; left = int(count) - len(sound.Samples) {
		if err := d.readBlock(left <= rows<<levels); err != nil {
			return nil, errorAt(headerSize+d.bits.bytes, "after %d of %d samples: %w", len(sound.Samples), count, err)
		}
		d.filter()
		for _, value := range d.block[:min(left, len(d.block))] {
			sound.Samples = append(sound.Samples, int16(value>>levels))
		}
	}
	return sound, nil
}

func errorAt(offset int, format string, args ...any) error {
	return fmt.Errorf("acm: offset %d: %w", offset, fmt.Errorf(format, args...))
}

// bitReader takes each byte's lowest bit first, and zeros after the last.
type bitReader struct {
	source *bufio.Reader
	held   uint32
	count  int
	// bytes were read from the source, and invented bits came after it failed with err.
	bytes, invented int
	err             error
}

func (b *bitReader) take(width int) int32 {
	for b.count < width {
		var next byte
		if b.err == nil {
			next, b.err = b.source.ReadByte()
		}
		if b.err == nil {
			b.bytes++
		} else {
			b.invented += 8
		}
		b.held |= uint32(next) << b.count
		b.count += 8
	}
	value := b.held & (1<<width - 1)
	b.held >>= width
	b.count -= width
	return int32(value)
}
