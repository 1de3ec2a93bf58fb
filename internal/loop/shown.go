package loop

import (
	"slices"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/pal"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// rememberedImages bounds the images that shown keeps alive.
const rememberedImages = 4096

// shown is a copy of the frame that is on the display.
type shown struct {
	list painter.List
	// fields has a copy of each field in the list, as their owners change them in place.
	fields []fieldCopy
	// cycling has the cycling entries that each image uses.
	cycling map[*assets.Image][]uint8
}

type fieldCopy struct {
	original *widgets.Field
	widgets.Field
}

// matches reports whether a list would give the same pixels.
func (s *shown) matches(list *painter.List) bool {
	return list.Size == s.list.Size && slices.Equal(list.Spaces, s.list.Spaces) && slices.Equal(list.Commands, s.list.Commands) &&
		!slices.ContainsFunc(s.fields, fieldCopy.outdated) && !s.cyclesBy(list.Elapsed)
}

func (c fieldCopy) outdated() bool {
	f := c.original
	return f.Origin != c.Origin || f.Cell != c.Cell || f.Cols != c.Cols || f.Rows != c.Rows || !slices.Equal(f.Samples, c.Samples)
}

// cyclesBy reports whether a cycling colour in the frame is another at a later time.
func (s *shown) cyclesBy(elapsed time.Duration) bool {
	if elapsed == s.list.Elapsed {
		return false
	}
	for i := range s.list.Commands {
		for _, index := range s.cyclingEntries(s.list.Commands[i].Image) {
			if pal.CycleColor(index, elapsed) != pal.CycleColor(index, s.list.Elapsed) {
				return true
			}
		}
	}
	return false
}

func (s *shown) cyclingEntries(img *assets.Image) []uint8 {
	if img == nil || img.Palette == nil || !img.Palette.Cycling {
		return nil
	}
	entries, known := s.cycling[img]
	if known {
		return entries
	}
	for _, index := range img.Pix {
		if pal.Cycles(index) && !slices.Contains(entries, index) {
			entries = append(entries, index)
		}
	}
	if s.cycling == nil || len(s.cycling) >= rememberedImages+len(s.list.Commands) {
		s.cycling = map[*assets.Image][]uint8{}
	}
	s.cycling[img] = entries
	return entries
}

// keep copies a list, into the memory of the last.
func (s *shown) keep(list *painter.List) {
	s.list = painter.List{
		Size: list.Size, Elapsed: list.Elapsed,
		Commands: append(s.list.Commands[:0], list.Commands...), Spaces: append(s.list.Spaces[:0], list.Spaces...),
	}
	s.fields = s.fields[:0]
	var last *widgets.Field
	for i := range list.Commands {
		if field := list.Commands[i].Field; field != nil && field != last {
			last = field
			s.keepField(field)
		}
	}
}

func (s *shown) keepField(field *widgets.Field) {
	if slices.ContainsFunc(s.fields, func(c fieldCopy) bool { return c.original == field }) {
		return
	}
	s.fields = slices.Grow(s.fields, 1)[:len(s.fields)+1]
	kept := &s.fields[len(s.fields)-1]
	memory := kept.Samples[:0]
	kept.original, kept.Field = field, *field
	kept.Samples = slices.Insert(memory, 0, field.Samples...)
}
