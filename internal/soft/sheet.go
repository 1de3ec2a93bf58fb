package soft

import (
	"unsafe"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/pal"
)

// lanes is how many pixels a vector holds, and so how wide a sheet's columns are.
const lanes = 8

// column is the rows of an upright slice of an image, from the first to the last that shows.
// Going down a column needs no test per row, and a tint that varies from side to side stays the same.
type column struct {
	top, bottom int32
	// offset plus a row is the index of that row in the layer.
	offset int32
}

// layer is pixels in columns. A clear pixel is 0.
type layer struct {
	columns     []column
	rows        [][lanes]pixel
	translucent bool
}

// sheet is an image made ready for drawing.
type sheet struct {
	still layer
	// cycling is nil unless the image has cycling pixels. They take no light, and so are kept apart.
	cycling *cyclingLayer
	// bytes is what the sheet and its image keep in memory.
	bytes int
}

type cyclingLayer struct {
	layer
	// indices has the palette index of each pixel of the layer.
	indices [][lanes]uint8
	// shown is the version of the colours that the pixels have.
	shown int
}

func newSheet(m *assets.Image, order channelOrder) *sheet {
	s := cut(m, order)
	s.bytes = int(unsafe.Sizeof(*s)) + s.still.weight() + len(m.Pix)
	if s.cycling != nil {
		s.bytes += s.cycling.weight() + lanes*len(s.cycling.indices)
	}
	return s
}

func cut(m *assets.Image, order channelOrder) *sheet {
	if m.Palette == nil {
		return &sheet{still: newLayer(m, func(dst []pixel, at int) {
			for i := range dst {
				p := m.Pix[4*(at+i):][:4]
				dst[i] = order.of(p[0], p[1], p[2], p[3]).orClear()
			}
		})}
	}
	var colours, indices [256]pixel
	for i, c := range &m.Palette.Colors {
		if m.Palette.Cycling && pal.Cycles(uint8(i)) {
			indices[i] = black | pixel(i)
		} else {
			colours[i] = order.pack(c).orClear()
		}
	}
	var cycles bool
	s := &sheet{still: newLayer(m, func(dst []pixel, at int) {
		for i, index := range m.Pix[at:][:len(dst)] {
			dst[i], cycles = colours[index], cycles || indices[index] != 0
		}
	})}
	if cycles {
		s.cycling = newCyclingLayer(newLayer(m, func(dst []pixel, at int) {
			for i, index := range m.Pix[at:][:len(dst)] {
				dst[i] = indices[index]
			}
		}))
	}
	return s
}

// newLayer cuts an image in columns. Read gives the pixels from an index on.
func newLayer(m *assets.Image, read func(dst []pixel, at int)) layer {
	l := layer{columns: make([]column, (m.Width+lanes-1)/lanes)}
	var row [lanes]pixel
	load := func(col, y int) [lanes]pixel {
		row = [lanes]pixel{}
		read(row[:min(lanes, m.Width-col*lanes)], y*m.Width+col*lanes)
		return row
	}
	count := 0
	for i := range l.columns {
		top, bottom := 0, m.Height
		for top < bottom && load(i, top) == [lanes]pixel{} {
			top++
		}
		for top < bottom && load(i, bottom-1) == [lanes]pixel{} {
			bottom--
		}
		l.columns[i] = column{top: int32(top), bottom: int32(bottom), offset: int32(count - top)}
		count += bottom - top
	}
	l.rows = make([][lanes]pixel, 0, count)
	for i, c := range l.columns {
		for y := c.top; y < c.bottom; y++ {
			l.rows = append(l.rows, load(i, int(y)))
			for _, p := range &row {
				l.translucent = l.translucent || p != 0 && !p.opaque()
			}
		}
	}
	return l
}

// newCyclingLayer takes a layer whose pixels hold palette indices.
func newCyclingLayer(l layer) *cyclingLayer {
	c := &cyclingLayer{layer: l, indices: make([][lanes]uint8, len(l.rows))}
	for i := range l.rows {
		for lane, p := range &l.rows[i] {
			c.indices[i][lane] = uint8(p)
		}
	}
	return c
}

// cycle has the colours of the cycling indices, and 0 for the others.
type cycle struct {
	colours [256]pixel
	// version changes with the colours.
	version int
}

func (c *cyclingLayer) show(now *cycle) {
	if c.shown == now.version {
		return
	}
	c.shown = now.version
	for i := range c.indices {
		for lane, index := range &c.indices[i] {
			c.rows[i][lane] = now.colours[index]
		}
	}
}

func (l *layer) weight() int {
	return int(unsafe.Sizeof(column{}))*len(l.columns) + 4*lanes*len(l.rows)
}
