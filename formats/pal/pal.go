// Package pal reads and writes PAL palettes, which give the colours of FRM
// sprites, and knows the colours that Fallout cycles.
//
// Encoding what was decoded gives the same bytes again.
//
// fio extends the format with translucent black, for baked shadows. Such an
// entry is stored as the bytes 0x80, 0x80, alpha. Fallout takes that for an
// invalid entry and shows plain black.
package pal

import (
	"fmt"
	"image/color"
	"io"
)

const (
	// Size is the number of entries in a palette.
	Size = 256
	// LookupSize is the length of a lookup table.
	LookupSize = 1 << 15

	maxFileSize     = 1 << 20
	entriesSize     = Size * 3
	maxComponent    = 63
	translucentMark = 0x80
	opaque          = 0xFF
)

// Entry is a colour as stored, with components from 0 to 63.
type Entry struct{ R, G, B uint8 }

// Palette is the content of a PAL file.
type Palette struct {
	// Entries holds the stored bytes, those of invalid entries too.
	Entries [Size]Entry
	// Lookup gives the index to use for the colour r<<10 | g<<5 | b, of five
	// bits a component. It is LookupSize long, or nil if the file has none.
	Lookup []byte
	// Tail is whatever follows the lookup table.
	Tail []byte
}

// Valid reports whether every component of entry i is in range. Palettes mark
// the entries that they leave unused, or to colour cycling, by making them invalid.
func (p *Palette) Valid(i uint8) bool {
	e := p.Entries[i]
	return max(e.R, e.G, e.B) <= maxComponent
}

// Color returns entry i for display: four times the stored components, so that
// white is 252. A translucent entry is black with its alpha, and any other
// invalid entry is opaque black. Neither cycling nor the transparency of index 0
// is applied, since pictures with a palette of their own use neither.
func (p *Palette) Color(i uint8) color.NRGBA {
	switch e := p.Entries[i]; {
	case p.Valid(i):
		return color.NRGBA{R: e.R * 4, G: e.G * 4, B: e.B * 4, A: opaque}
	case e.R == translucentMark && e.G == translucentMark:
		return color.NRGBA{A: e.B}
	default:
		return color.NRGBA{A: opaque}
	}
}

// Decode reads a palette of at most 1 MiB, to the end of r.
func Decode(r io.Reader) (*Palette, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxFileSize+1))
	if err != nil {
		return nil, err
	}
	const lookupEnd = entriesSize + LookupSize
	switch length := len(data); {
	case length < entriesSize:
		return nil, fmt.Errorf("invalid PAL: byte %d: the file ends inside the colours, which take %d bytes", length, entriesSize)
	case length > entriesSize && length < lookupEnd:
		return nil, fmt.Errorf("invalid PAL: byte %d: the file ends inside the lookup table, which runs to byte %d", length, lookupEnd)
	case length > maxFileSize:
		return nil, fmt.Errorf("invalid PAL: the file is larger than the limit of %d MiB", maxFileSize>>20)
	}

	p := &Palette{}
	for i := range p.Entries {
		p.Entries[i] = Entry{R: data[3*i], G: data[3*i+1], B: data[3*i+2]}
	}
	if len(data) >= lookupEnd {
		p.Lookup = data[entriesSize:lookupEnd:lookupEnd]
	}
	if len(data) > lookupEnd {
		p.Tail = data[lookupEnd:]
	}
	return p, nil
}

// Encode writes p. If the format cannot hold p, it says why and writes nothing.
func Encode(w io.Writer, p *Palette) error {
	if len(p.Lookup) != LookupSize && len(p.Lookup)+len(p.Tail) > 0 {
		return fmt.Errorf("cannot encode PAL: the lookup table has %d bytes; it needs %d, or none and no tail", len(p.Lookup), LookupSize)
	}
	length := entriesSize + len(p.Lookup) + len(p.Tail)
	if length > maxFileSize {
		return fmt.Errorf("cannot encode PAL: %d bytes is over the limit of %d MiB", length, maxFileSize>>20)
	}
	out := make([]byte, 0, length)
	for _, e := range p.Entries {
		out = append(out, e.R, e.G, e.B)
	}
	out = append(out, p.Lookup...)
	out = append(out, p.Tail...)
	_, err := w.Write(out)
	return err
}
