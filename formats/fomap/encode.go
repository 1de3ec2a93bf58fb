package fomap

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/fio-rpg/fio/formats/pro"
)

// Encode writes a map, never gzipped. It writes nothing if a record could not be read back.
func Encode(w io.Writer, f *File) error {
	if f.Version != 19 && f.Version != 20 {
		return fmt.Errorf("the version is %d, but a MAP has 19 or 20", f.Version)
	}
	out := &writer{lengths: map[pro.PID]int{}}
	out.head(f)
	for _, list := range f.Scripts {
		if err := out.scripts(list); err != nil {
			return err
		}
	}
	total := 0
	for _, elevation := range f.Elevations {
		total += len(elevation.Objects)
	}
	out.words(int32(total))
	for _, elevation := range f.Elevations {
		out.words(int32(len(elevation.Objects)))
		for i := range elevation.Objects {
			if err := out.object(&elevation.Objects[i], 0); err != nil {
				return err
			}
		}
	}
	if len(out.data) > MaxBytes {
		return fmt.Errorf("the map is larger than the limit of %d MB", MaxBytes>>20)
	}
	_, err := w.Write(out.data)
	return err
}

type writer struct {
	data    []byte
	lengths map[pro.PID]int
}

func (w *writer) words(words ...int32) {
	for _, word := range words {
		w.data = binary.BigEndian.AppendUint32(w.data, uint32(word))
	}
}

func (w *writer) head(f *File) {
	count := func(variables []int32, none int32) *int32 {
		if len(variables) == 0 {
			return new(min(none, 0))
		}
		return new(int32(len(variables)))
	}
	flags := f.Flags &^ absentFlags
	for i, elevation := range f.Elevations {
		if elevation.Squares == nil {
			flags |= absentFlag << i
		}
	}
	w.words(f.Version)
	w.data = append(w.data, f.Name[:]...)
	for _, field := range f.header(count(f.Locals, f.NoLocals), &flags, count(f.Globals, f.NoGlobals)) {
		w.words(*field)
	}
	w.words(f.Reserved[:]...)
	w.words(f.Globals...)
	w.words(f.Locals...)
	for _, elevation := range f.Elevations {
		if elevation.Squares != nil {
			w.words(elevation.Squares[:]...)
		}
	}
}

func (w *writer) scripts(list ScriptList) error {
	count := len(list.Slots)
	w.words(int32(count))
	for first := 0; first < count; first += slotsPerExtent {
		for i := first; i < first+slotsPerExtent; i++ {
			slot := NewSlot(0)
			if i < count {
				slot = list.Slots[i]
			} else if i-count < len(list.Padding) {
				slot = list.Padding[i-count]
			}
			if len(slot) == 0 || len(slot) != len(NewSlot(slot[0])) {
				return fmt.Errorf("a script slot has %d words, which its first word does not allow", len(slot))
			}
			w.words(slot...)
		}
		var pointer int32
		if extent := first / slotsPerExtent; extent < len(list.Pointers) {
			pointer = list.Pointers[extent]
		}
		w.words(int32(min(count-first, slotsPerExtent)), pointer)
	}
	return nil
}

func (w *writer) object(o *Object, depth int) error {
	count := int32(len(o.Inventory))
	if err := o.check(count); err != nil {
		return err
	}
	if depth > MaxDepth {
		return errors.New("inventories are nested too deep")
	}
	want, met := w.lengths[o.PID]
	if !met {
		want = min(len(o.Extra), mostInferred)
		if fixed, known := extraWords(o.PID, 0, nil); known {
			want = int(fixed)
		}
		w.lengths[o.PID] = want
	}
	if len(o.Extra) != want {
		return fmt.Errorf("an object with the PID %v has %d extra words instead of %d", o.PID, len(o.Extra), want)
	}
	for _, field := range o.fields(&count) {
		w.words(*field)
	}
	w.words(o.Extra...)
	for i := range o.Inventory {
		w.words(o.Inventory[i].Count)
		if err := w.object(&o.Inventory[i].Object, depth+1); err != nil {
			return err
		}
	}
	return nil
}
