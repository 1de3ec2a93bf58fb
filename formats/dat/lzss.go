package dat

import (
	"bufio"
	"encoding/binary"
	"io"
)

const (
	ringSize  = 4096
	ringStart = 4078
)

// lzss unpacks one stream.
type lzss struct {
	source  *bufio.Reader
	ring    [ringSize]byte
	write   int
	from    int
	copying int
	// flags has a marker bit above the bits that are left.
	flags uint
}

func newLZSS(source io.Reader, size int64) *lzss {
	z := &lzss{source: bufio.NewReader(io.LimitReader(source, size)), write: ringStart}
	for i := range z.ring {
		z.ring[i] = ' '
	}
	return z
}

func (z *lzss) Read(p []byte) (int, error) {
	for n := range p {
		b, err := z.next()
		if err != nil {
			return n, err
		}
		p[n], z.ring[z.write] = b, b
		z.write = (z.write + 1) % ringSize
	}
	return len(p), nil
}

func (z *lzss) next() (byte, error) {
	if z.copying == 0 {
		if z.flags <= 1 {
			flags, err := z.source.ReadByte()
			if err != nil {
				return 0, err
			}
			z.flags = 0x100 | uint(flags)
		}
		literal := z.flags&1 == 1
		z.flags >>= 1
		first, err := z.source.ReadByte()
		if literal || err != nil {
			return first, err
		}
		second, err := z.source.ReadByte()
		if err != nil {
			return 0, err
		}
		z.from, z.copying = int(first)|int(second&0xF0)<<4, int(second&0x0F)+3
	}
	b := z.ring[z.from]
	z.from = (z.from + 1) % ringSize
	z.copying--
	return b, nil
}

// blockReader unpacks a series of blocks, each stored or an LZSS stream.
type blockReader struct {
	source io.Reader
	block  io.Reader
}

func (r *blockReader) Read(p []byte) (int, error) {
	const storedBit = 0x8000
	for {
		if r.block != nil {
			n, err := r.block.Read(p)
			if err != io.EOF {
				return n, err
			}
			if r.block = nil; n > 0 {
				return n, nil
			}
		}
		var header uint16
		if err := binary.Read(r.source, binary.BigEndian, &header); err != nil {
			return 0, err
		}
		if size := int64(header &^ storedBit); header&storedBit != 0 || size == 0 {
			r.block = io.LimitReader(r.source, size)
		} else {
			r.block = newLZSS(r.source, size)
		}
	}
}
