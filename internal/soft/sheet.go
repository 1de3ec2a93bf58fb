package soft

import (
	"unsafe"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/pal"
)

const (
	// sheetBudget is how many bytes of sheets are kept, unless one frame needs more.
	sheetBudget = 64 << 20
	// sheetLife is how many frames an unused sheet is sure to be kept while there is room.
	sheetLife = 1024
)

type spanKind uint8

const (
	clearSpan spanKind = iota
	opaqueSpan
	translucentSpan
	// cyclingSpan holds palette indices instead of colours.
	cyclingSpan
)

// span is a run of like pixels in one row.
type span struct {
	start, end int32
	// offset plus a column is the index of that column's pixel in the sheet.
	offset int32
	kind   spanKind
}

// sheet is an image made ready for drawing: its visible pixels, in runs.
type sheet struct {
	// rows holds the index of each row's first span, and then the number of spans.
	rows     []int32
	spans    []span
	pix      []pixel
	lastUsed int
}

func newSheet(m *assets.Image, order channelOrder) *sheet {
	cycling := m.Palette != nil && m.Palette.Cycling
	s := &sheet{rows: make([]int32, m.Height+1)}
	for y := range m.Height {
		last := clearSpan
		for x := range m.Width {
			p, kind := order.pack(m.At(x, y)), translucentSpan
			switch {
			case cycling && pal.Cycles(m.Pix[y*m.Width+x]):
				p, kind = pixel(m.Pix[y*m.Width+x]), cyclingSpan
			case p>>24 == 0:
				last = clearSpan
				continue
			case p.opaque():
				kind = opaqueSpan
			}
			if kind != last {
				s.spans = append(s.spans, span{start: int32(x), offset: int32(len(s.pix) - x), kind: kind})
				last = kind
			}
			s.spans[len(s.spans)-1].end = int32(x + 1)
			s.pix = append(s.pix, p)
		}
		s.rows[y+1] = int32(len(s.spans))
	}
	return s
}

// weight returns the bytes that a sheet and its image keep in memory.
func (s *sheet) weight(m *assets.Image) int {
	return int(unsafe.Sizeof(*s)) + 4*cap(s.rows) + int(unsafe.Sizeof(span{}))*cap(s.spans) + 4*cap(s.pix) + len(m.Pix)
}

// sheetCache keeps the sheets of the images that were drawn lately.
type sheetCache struct {
	order         channelOrder
	sheets        map[*assets.Image]*sheet
	bytes, budget int
	frame         int
}

func newSheetCache(order channelOrder, budget int) sheetCache {
	return sheetCache{order: order, budget: budget, sheets: map[*assets.Image]*sheet{}}
}

func (c *sheetCache) get(m *assets.Image) *sheet {
	s := c.sheets[m]
	if s == nil {
		s = newSheet(m, c.order)
		c.sheets[m] = s
		c.bytes += s.weight(m)
	}
	s.lastUsed = c.frame
	return s
}

// endFrame drops stale sheets, and over budget ever fresher ones, but never this frame's.
func (c *sheetCache) endFrame() {
	if c.frame%sheetLife == 0 {
		c.dropOlderThan(sheetLife)
	}
	for age := sheetLife; age > 0 && c.bytes > c.budget; {
		age /= 4
		c.dropOlderThan(age)
	}
	c.frame++
}

func (c *sheetCache) dropOlderThan(age int) {
	for m, s := range c.sheets {
		if c.frame-s.lastUsed > age {
			c.bytes -= s.weight(m)
			delete(c.sheets, m)
		}
	}
}
