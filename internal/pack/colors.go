package pack

import (
	"image"
	"image/color"
	"math"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/pal"
)

const (
	opaque = 0xFF
	// darkest is the brightest component of a translucent pixel that is a shadow.
	darkest = 32
)

// shades is a palette as unpacked pictures show it.
type shades [pal.Size]color.NRGBA

func shadesOf(file *pal.Palette) *shades {
	s := shades(assets.NewPalette(file).Colors)
	s[0] = file.Color(0)
	s[0].A = 0
	return &s
}

// alike compares the six bits that a palette stores, since tools differ in how
// they widen those to eight.
func alike(a, b color.NRGBA) bool { return a.R>>2 == b.R>>2 && a.G>>2 == b.G>>2 && a.B>>2 == b.B>>2 }

// shows reports whether c is the colour of index.
func (s *shades) shows(index uint8, c color.NRGBA) bool {
	return alike(s[index], c) && s[index].A == c.A
}

// orders reports whether colors is this palette, give or take some edited entries.
func (s *shades) orders(colors color.Palette) bool {
	same := 0
	for i, c := range colors[:min(len(colors), pal.Size)] {
		if alike(s[i], straight(c)) {
			same++
		}
	}
	return same*4 > len(colors)*3
}

// straight converts without the loss that a detour through premultiplied alpha has.
func straight(c color.Color) color.NRGBA {
	if wide, ok := c.(color.NRGBA64); ok {
		narrow := func(v uint16) uint8 { return uint8((uint32(v) + 128) / 257) }
		return color.NRGBA{R: narrow(wide.R), G: narrow(wide.G), B: narrow(wide.B), A: narrow(wide.A)}
	}
	converted, _ := color.NRGBAModel.Convert(c).(color.NRGBA)
	return converted
}

// mapper turns pictures into indices of one palette.
type mapper struct {
	target *shades
	// unpacked is the palette that the pictures were written in, or else target.
	unpacked *shades
	// guessed says that no palette was found, and target is a stand-in.
	guessed        bool
	key            *color.NRGBA
	solid, shadows []uint8
	nearest        map[color.NRGBA]uint8
	// changed counts the pixels whose colour the palette lacks.
	changed int
}

func newMapper(file *pal.Palette, cycling bool) *mapper {
	m := &mapper{target: shadesOf(file), nearest: map[color.NRGBA]uint8{}}
	m.unpacked = m.target
	animated := assets.NewPalette(file).Cycling
	for i := 1; i < pal.Size; i++ {
		switch index := uint8(i); {
		case animated && pal.Cycles(index):
			if cycling {
				m.solid = append(m.solid, index)
			}
		case m.target[i].A != opaque:
			m.shadows = append(m.shadows, index)
		case file.Valid(index):
			m.solid = append(m.solid, index)
		}
	}
	return m
}

// original is a picture as it was unpacked. Its indices may be unknown.
type original struct {
	size    image.Point
	indices []byte
}

// indices maps a picture, which starts at 0,0.
func (m *mapper) indices(picture image.Image, was original) []byte {
	size := picture.Bounds().Size()
	out := make([]byte, size.X*size.Y)
	indexed, _ := picture.(*image.Paletted)
	trusted := m.trustedEntries(indexed)
	inPlace := size == was.size && len(was.indices) > 0
	var habits map[color.NRGBA]uint8
	if !inPlace {
		habits = m.habits(was.indices)
	}
	for i := range out {
		if indexed != nil && trusted[indexed.Pix[i]] {
			out[i] = indexed.Pix[i]
			continue
		}
		c := straight(picture.At(i%size.X, i/size.X))
		habit, isHabit := habits[c]
		switch {
		case c.A == 0 || m.isKey(c):
		case inPlace && m.unpacked.shows(was.indices[i], c):
			out[i] = was.indices[i]
		case isHabit:
			out[i] = habit
		default:
			if out[i] = m.index(c); !m.target.shows(out[i], c) {
				m.changed++
			}
		}
	}
	return out
}

func (m *mapper) isKey(c color.NRGBA) bool {
	return m.key != nil && c.R == m.key.R && c.G == m.key.G && c.B == m.key.B
}

// trustedEntries marks the indices of a picture that already mean what they
// will in the sprite.
func (m *mapper) trustedEntries(picture *image.Paletted) (trusted [pal.Size]bool) {
	if picture == nil {
		return trusted
	}
	for _, known := range []*shades{m.unpacked, m.target} {
		if !known.orders(picture.Palette) {
			continue
		}
		for i, entry := range picture.Palette {
			// Editors drop a palette's alpha, so an opaque entry may stand for any.
			c := straight(entry)
			trusted[i] = alike(known[i], c) && (c.A == opaque || c.A == known[i].A) && !m.isKey(c)
		}
		// A short palette agrees by chance, so its first entry may be paint.
		trusted[0] = trusted[0] && len(picture.Palette) > pal.Size/2
		return trusted
	}
	if m.guessed && len(picture.Palette) == pal.Size && straight(picture.Palette[0]).A == 0 {
		for i, entry := range picture.Palette {
			trusted[i] = straight(entry).A != 0 && !m.isKey(straight(entry))
		}
	}
	return trusted
}

// habits gives the index that a picture most often used for each colour, which
// is all that can be kept once its pixels have moved.
func (m *mapper) habits(indices []byte) map[color.NRGBA]uint8 {
	var counts [pal.Size]int
	for _, index := range indices {
		counts[index]++
	}
	habits := map[color.NRGBA]uint8{}
	for i, c := range m.unpacked {
		if rival, ok := habits[c]; counts[i] > 0 && (!ok || counts[i] > counts[rival]) {
			habits[c] = uint8(i)
		}
	}
	return habits
}

func (m *mapper) index(c color.NRGBA) uint8 {
	const mostRemembered = 1 << 20
	index, known := m.nearest[c]
	if !known {
		if index = m.search(c); len(m.nearest) < mostRemembered {
			m.nearest[c] = index
		}
	}
	return index
}

func (m *mapper) search(c color.NRGBA) uint8 {
	var best uint8
	if max(c.R, c.G, c.B) <= darkest {
		gap := int(min(c.A, opaque-c.A))
		for _, index := range m.shadows {
			if distance := int(max(c.A, m.target[index].A) - min(c.A, m.target[index].A)); distance < gap {
				best, gap = index, distance
			}
		}
	}
	if best != 0 || c.A <= opaque/2 {
		return best
	}
	least := math.MaxInt
	for _, index := range m.solid {
		entry := m.target[index]
		r, g, b := int(entry.R)-int(c.R), int(entry.G)-int(c.G), int(entry.B)-int(c.B)
		// The eye is keenest for green.
		distance := 3*r*r + 4*g*g + 2*b*b
		if alike(entry, c) {
			distance = 0
		}
		if distance < least {
			best, least = index, distance
		}
	}
	return best
}
