package pal

import (
	"fmt"
	"image/color"
	"math"
)

// New makes a palette in which entry i is colors[i], rounded to six bits a
// component. A wholly transparent colour, like every entry past the end of
// colors, is left unused. A translucent colour must be black.
//
// The lookup table gives the nearest opaque entry, and never index 0 or one that
// cycles (unless there is no other, when it gives 0).
func New(colors []color.NRGBA) (*Palette, error) {
	if len(colors) > Size {
		return nil, fmt.Errorf("a palette holds %d colours, not %d", Size, len(colors))
	}
	p := &Palette{}
	for i := range p.Entries {
		switch {
		case i >= len(colors) || colors[i].A == 0:
			p.Entries[i] = Entry{R: 0xFF, G: 0xFF, B: 0xFF}
		case colors[i].A == opaque:
			p.Entries[i] = Entry{R: sixBits(colors[i].R), G: sixBits(colors[i].G), B: sixBits(colors[i].B)}
		case colors[i] == color.NRGBA{A: colors[i].A}:
			p.Entries[i] = Entry{R: translucentMark, G: translucentMark, B: colors[i].A}
		default:
			return nil, fmt.Errorf("colour %d is %v, but only black can be translucent", i, colors[i])
		}
	}
	p.Lookup = p.nearestTable()
	return p, nil
}

func sixBits(component uint8) uint8 {
	return uint8(min((int(component)+2)/4, maxComponent))
}

func (p *Palette) nearestTable() []byte {
	var candidates []uint8
	for i := 1; i < Size; i++ {
		if p.Valid(uint8(i)) && !Cycles(uint8(i)) {
			candidates = append(candidates, uint8(i))
		}
	}
	table := make([]byte, LookupSize)
	for key := range table {
		// A five-bit component stands for two six-bit ones. Measuring from
		// between them, in halves, favours neither.
		r, g, b := 4*(key>>10)+1, 4*(key>>5&31)+1, 4*(key&31)+1
		nearest := math.MaxInt
		for _, i := range candidates {
			e := p.Entries[i]
			dr, dg, db := 2*int(e.R)-r, 2*int(e.G)-g, 2*int(e.B)-b
			if distance := dr*dr + dg*dg + db*db; distance < nearest {
				nearest, table[key] = distance, i
			}
		}
	}
	return table
}
