// Package pro reads and writes Fallout's prototype files, and takes apart the
// numbers that name prototypes and art.
//
// Encoding what was decoded gives the same bytes.
package pro

import (
	"encoding/binary"
	"fmt"
	"io"
	"slices"
)

// maxBytes bounds what is read. The longest prototype has 416 bytes.
const maxBytes = 64 << 10

// The subtypes of an item.
const (
	Armor = iota
	Container
	Drug
	Weapon
	Ammo
	MiscItem
	Key
)

// The subtypes of scenery.
const (
	Door = iota
	Stairs
	Elevator
	LadderUp
	LadderDown
	Generic
)

// File is a prototype. A field that its type lacks is zero.
type File struct {
	PID PID
	// Message is the number of the name in the type's message file; the description is the next.
	Message int32
	FID     FID
	// LightRadius is in hexes, and a LightIntensity of 65536 is full.
	LightRadius, LightIntensity int32
	Flags, ExtendedFlags        int32
	// Script is -1, or a script list in the top byte over a line of scripts.lst.
	Script int32
	// Subtype is such as [Weapon] for an item and [Door] for scenery.
	Subtype  int32
	Material int32
	// Size, Weight, Cost and InventoryFID are an item's.
	Size, Weight, Cost int32
	InventoryFID       FID
	// Sound is the letter in the names of the sounds of an item or of scenery.
	Sound byte
	// Words are the rest: a critter's fields from its head's FID on, or those of the subtype.
	Words []int32
	// WeaponSound is the letter in the names of a weapon's sounds.
	WeaponSound byte
	// Trailing is whatever follows the last field.
	Trailing []byte
}

// coder moves fields between a File and bytes, so that one layout serves both ways.
type coder interface {
	word(*int32)
	letter(*byte)
	// words moves count words, of which the file may lack the last optional.
	words(list *[]int32, count, optional int)
}

func (f *File) layout(c coder) error {
	each := func(fields ...*int32) {
		for _, field := range fields {
			c.word(field)
		}
	}
	each((*int32)(&f.PID), &f.Message, (*int32)(&f.FID))
	kind := f.PID.Type()
	switch {
	case kind > Misc:
		return fmt.Errorf("offset 0: the PID %v has no known type", f.PID)
	case kind != Tile:
		each(&f.LightRadius, &f.LightIntensity)
	}
	each(&f.Flags, &f.ExtendedFlags)
	if kind != Misc {
		each(&f.Script)
	}
	var lengths []int
	switch kind {
	case Item:
		each(&f.Subtype, &f.Material, &f.Size, &f.Weight, &f.Cost, (*int32)(&f.InventoryFID))
		lengths = []int{Armor: 18, Container: 2, Drug: 17, Weapon: 16, Ammo: 6, MiscItem: 3, Key: 1}
	case Scenery:
		each(&f.Subtype, &f.Material)
		lengths = []int{Door: 2, Stairs: 2, Elevator: 2, LadderUp: 1, LadderDown: 1, Generic: 1}
	case Critter:
		c.words(&f.Words, 96, 1)
	case Wall, Tile:
		each(&f.Material)
	}
	if lengths == nil {
		return nil
	}
	if f.Subtype < 0 || int(f.Subtype) >= len(lengths) {
		return fmt.Errorf("offset 32: %s have no subtype %d", kind.Dir(), f.Subtype)
	}
	c.letter(&f.Sound)
	c.words(&f.Words, lengths[f.Subtype], 0)
	if kind == Item && f.Subtype == Weapon {
		c.letter(&f.WeaponSound)
	}
	return nil
}

// Decode reads a prototype of up to 64 KB. A file that is cut short gives an error that is [io.ErrUnexpectedEOF].
func Decode(r io.Reader) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, fmt.Errorf("offset %d: the file is too long to be a prototype", maxBytes)
	}
	f, in := &File{}, &reader{rest: data}
	err = f.layout(in)
	if in.cut {
		err = fmt.Errorf("offset %d: the prototype is cut short: %w", len(data), io.ErrUnexpectedEOF)
	}
	if err != nil {
		return nil, err
	}
	if len(in.rest) > 0 {
		f.Trailing = in.rest
	}
	return f, nil
}

// Encode writes a prototype.
func Encode(w io.Writer, f *File) error {
	out := &writer{}
	if err := f.layout(out); err != nil {
		return err
	}
	if out.err != nil {
		return out.err
	}
	_, err := w.Write(slices.Concat(out.data, f.Trailing))
	return err
}

type reader struct {
	rest []byte
	cut  bool
}

func (r *reader) take(n int) []byte {
	if len(r.rest) < n {
		r.cut, r.rest = true, make([]byte, n)
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) word(into *int32)  { *into = int32(binary.BigEndian.Uint32(r.take(4))) }
func (r *reader) letter(into *byte) { *into = r.take(1)[0] }

func (r *reader) words(list *[]int32, count, optional int) {
	if len(r.rest) == 4*(count-optional) {
		count -= optional
	}
	*list = make([]int32, count)
	for i := range *list {
		r.word(&(*list)[i])
	}
}

type writer struct {
	data []byte
	err  error
}

func (w *writer) word(from *int32)  { w.data = binary.BigEndian.AppendUint32(w.data, uint32(*from)) }
func (w *writer) letter(from *byte) { w.data = append(w.data, *from) }

func (w *writer) words(list *[]int32, count, optional int) {
	if len(*list) != count && len(*list) != count-optional {
		w.err = fmt.Errorf("the prototype has %d words where its type takes %d", len(*list), count)
	}
	for _, word := range *list {
		w.word(&word)
	}
}
