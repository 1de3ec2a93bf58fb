package fomap

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"io"

	"github.com/fio-rpg/fio/formats/pro"
)

// MaxBytes bounds a map, after unpacking. The largest real ones have under 1 MB.
const MaxBytes = 16 << 20

// Subtypes gives the subtype of an item's or scenery's prototype, if it is at hand.
type Subtypes func(pro.PID) (subtype int32, ok bool)

// Decode reads a map, gzipped or not.
//
// The length of an item's or scenery's record depends on its subtype. Where
// subtypes is nil or has no answer, the length is inferred: the only one with
// which the rest of the file makes sense. That takes time linear in the file's size.
//
// Errors give an offset in the unpacked file; that for one cut short is [io.ErrUnexpectedEOF].
func Decode(r io.Reader, subtypes Subtypes) (*File, error) {
	data, err := unpack(r)
	if err != nil {
		return nil, err
	}
	f, in := &File{}, &reader{data: data}
	in.head(f)
	for i := range f.Scripts {
		f.Scripts[i] = in.scripts()
	}
	if in.err != nil {
		return nil, in.err
	}
	lengths, err := inferLengths(data, in.at, f.Version, subtypes)
	if err != nil {
		return nil, err
	}
	in.word() // The total, which inference has checked along with every count.
	for i := range f.Elevations {
		for range in.word() {
			f.Elevations[i].Objects = append(f.Elevations[i].Objects, in.object(lengths))
		}
	}
	return f, nil
}

func unpack(r io.Reader) ([]byte, error) {
	data, err := readBounded(r)
	if err != nil || !bytes.HasPrefix(data, []byte{0x1F, 0x8B}) {
		return data, err
	}
	packed, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("offset 0: %w", err)
	}
	packed.Multistream(false)
	return readBounded(packed)
}

func readBounded(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("offset %d: %w", len(data), err)
	}
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("offset %d: the map is larger than the limit of %d MB", MaxBytes, MaxBytes>>20)
	}
	return data, nil
}

// reader keeps its first error, and from then on reads zeros.
type reader struct {
	data []byte
	at   int
	err  error
}

func (r *reader) fail(at int, cause error) {
	if r.err == nil {
		r.err = fmt.Errorf("offset %d: %w", at, cause)
	}
}

// has reports whether count more words are there, and fails if they are not.
func (r *reader) has(count int32, what string) bool {
	if int(count) > (len(r.data)-r.at)/4 {
		r.fail(r.at, fmt.Errorf("the file ends inside %s: %w", what, io.ErrUnexpectedEOF))
	}
	return r.err == nil
}

func (r *reader) word() int32 {
	if !r.has(1, "a record") {
		return 0
	}
	r.at += 4
	return int32(binary.BigEndian.Uint32(r.data[r.at-4:]))
}

func (r *reader) fill(words []int32) {
	for i := range words {
		words[i] = r.word()
	}
}

func (r *reader) words(count int32, what string) []int32 {
	if count <= 0 || !r.has(count, what) {
		return nil
	}
	words := make([]int32, count)
	r.fill(words)
	return words
}

// head reads the header, the variables and the squares.
func (r *reader) head(f *File) {
	if f.Version = r.word(); f.Version != 19 && f.Version != 20 {
		r.fail(0, fmt.Errorf("the version is %d, but a MAP has 19 or 20", f.Version))
	}
	if !r.has(58, "the header") {
		return
	}
	r.at += copy(f.Name[:], r.data[r.at:])
	var locals, flags, globals int32
	for _, field := range f.header(&locals, &flags, &globals) {
		*field = r.word()
	}
	r.fill(f.Reserved[:])
	f.Flags, f.NoGlobals, f.NoLocals = flags&^absentFlags, min(globals, 0), min(locals, 0)
	f.Globals = r.words(globals, "the global variables")
	f.Locals = r.words(locals, "the local variables")
	for i := range f.Elevations {
		if flags&(absentFlag<<i) == 0 && r.has(Squares, "the squares") {
			f.Elevations[i].Squares = new([Squares]int32)
			r.fill(f.Elevations[i].Squares[:])
		}
	}
}

func (r *reader) scripts() ScriptList {
	var list ScriptList
	left := r.word()
	if left < 0 {
		r.fail(r.at-4, fmt.Errorf("a list has %d scripts", left))
	}
	for ; left > 0 && r.err == nil; left -= slotsPerExtent {
		for i := range int32(slotsPerExtent) {
			slot := NewSlot(r.word())
			r.fill(slot[1:])
			if i < left {
				list.Slots = append(list.Slots, slot)
			} else {
				list.Padding = append(list.Padding, slot)
			}
		}
		if used, want := r.word(), min(left, slotsPerExtent); used != want {
			r.fail(r.at-4, fmt.Errorf("an extent says that it holds %d scripts, but its list leaves it %d", used, want))
		}
		list.Pointers = append(list.Pointers, r.word())
	}
	return list
}

// common reads the words that every object has, and returns the length of its inventory.
func (r *reader) common(o *Object) (count int32) {
	for _, field := range o.fields(&count) {
		*field = r.word()
	}
	return count
}

func (r *reader) object(lengths map[pro.PID]int32) Object {
	var o Object
	count := r.common(&o)
	o.Extra = r.words(lengths[o.PID], "an object")
	for range count {
		o.Inventory = append(o.Inventory, Stack{r.word(), r.object(lengths)})
	}
	return o
}
