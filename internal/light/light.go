// Package light works out how ambient light and lamps fall on the hexes in view.
//
// The light on a hex depends on the lamps and walls alone, never on the view.
package light

import (
	"image"
	"image/color"
	"slices"
	"time"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// The floor's field has a sample on every hex centre and one between each two.
const (
	cellWidth  = 16
	cellHeight = 12
)

// Map holds the light on a rectangle of the world.
type Map struct {
	ambient color.NRGBA
	fade    int
	grid    iso.Grid
	walls   Walls
	lamps   []*Lamp
	field   widgets.Field
	// ground and faces are the sums of lamplight on the field's lattice. Faces
	// leaves out what reaches a wall from behind.
	ground, faces []sum
	lit           bool
}

// sum is lamplight, with 255×256 for one full lamp.
type sum struct{ r, g, b int32 }

// NewMap returns a map without lamps.
func NewMap(level *content.Level, grid iso.Grid, walls Walls) *Map {
	m := &Map{
		ambient: level.Ambient, fade: level.Fade, grid: grid, walls: walls,
		lit: level.Ambient != widgets.White() || level.Fade > 0 || level.Daylight, field: widgets.Field{Cell: image.Pt(cellWidth, cellHeight)},
	}
	// A pick may read the floor's field before the first frame has lit it.
	m.cover(image.Rectangle{})
	return m
}

// Add puts a lamp on the map.
func (m *Map) Add(lamp *Lamp) { m.lamps = append(m.lamps, lamp) }

// Remove takes a lamp away.
func (m *Map) Remove(lamp *Lamp) {
	m.lamps = slices.DeleteFunc(m.lamps, func(other *Lamp) bool { return other == lamp })
}

// WallChanged says that a hex has begun or ceased to stop light.
func (m *Map) WallChanged(h iso.Hex) {
	// A wall at the rim of a lamp's light is lit by way of the hexes before it.
	const margin = 2 * pixelsAcross
	for _, lamp := range m.lamps {
		if h.Center().In(lamp.bounds.Inset(-margin)) {
			lamp.traced = false
		}
	}
}

// Update lights a rectangle of the world as it is at a time.
func (m *Map) Update(area image.Rectangle, now time.Duration) {
	if !m.lit {
		return
	}
	m.cover(area)
	bounds := m.field.Bounds().Inset(-1)
	for _, lamp := range m.lamps {
		if lamp.bounds.Overlaps(bounds) {
			m.shine(lamp, now)
		}
	}
	f := &m.field
	for row := range f.Rows {
		samples, sums := f.Samples[row*f.Cols:][:f.Cols], m.ground[row*f.Cols:][:f.Cols]
		// The lattice starts on a hex centre, and every other row is staggered.
		h := iso.HexAt(f.Origin.Add(image.Pt(row&1*cellWidth, row*cellHeight)))
		for col := row & 1; col < f.Cols; col += 2 {
			samples[col], h = m.faded(m.blend(sums[col]), h), h.Step(iso.E)
		}
		for col := 1 + row&1; col < f.Cols-1; col += 2 {
			samples[col] = Mix(samples[col-1], samples[col+1])
		}
	}
}

// cover lays the lattice over an area, with a margin for the samples at its
// ends, which lack a neighbour.
func (m *Map) cover(area image.Rectangle) {
	f := &m.field
	f.Origin = iso.HexAt(area.Min.Sub(image.Pt(3*cellWidth, 2*cellHeight))).Center()
	f.Cols, f.Rows = (area.Max.X-f.Origin.X)/cellWidth+4, (area.Max.Y-f.Origin.Y)/cellHeight+3
	count := f.Cols * f.Rows
	if count > cap(f.Samples) {
		// The spare room saves growing again as scrolling shifts the lattice.
		room := count + count/4
		f.Samples, m.ground, m.faces = make([]color.NRGBA, room), make([]sum, room), make([]sum, room)
		for i := range f.Samples {
			f.Samples[i] = m.ambient
		}
	}
	f.Samples, m.ground, m.faces = f.Samples[:count], m.ground[:count], m.faces[:count]
	clear(m.ground)
	clear(m.faces)
}

func (m *Map) shine(lamp *Lamp, now time.Duration) {
	lamp.trace(m.walls)
	strength, c := lamp.strength(now), lamp.Color
	for _, spot := range lamp.spots {
		i, ok := m.index(spot.center)
		if !ok {
			continue
		}
		weight := spot.weight * strength >> 8
		part := sum{weight * int32(c.R), weight * int32(c.G), weight * int32(c.B)}
		m.ground[i].add(part)
		if !spot.behind {
			m.faces[i].add(part)
		}
	}
}

func (s *sum) add(t sum) { s.r, s.g, s.b = s.r+t.r, s.g+t.g, s.b+t.b }

func (m *Map) index(center image.Point) (int, bool) {
	p := center.Sub(m.field.Origin)
	col, row := p.X/cellWidth, p.Y/cellHeight
	return row*m.field.Cols + col, p.X >= 0 && p.Y >= 0 && col < m.field.Cols && row < m.field.Rows
}

// blend adds lamplight to the ambient. The darker the ambient, the more a lamp
// displaces it, so that a fire is orange at night and changes nothing at noon.
func (m *Map) blend(s sum) color.NRGBA {
	if s == (sum{}) {
		return m.ambient
	}
	a := m.ambient
	darkness := 255 - (int32(a.R)+int32(a.G)+int32(a.B))/3
	kept := 255*255 - min(max(s.r, s.g, s.b)>>8, 255)*darkness
	add := func(lamps int32, ambient uint8) int32 { return lamps>>8 + int32(ambient)*kept/(255*255) }
	r, g, b := add(s.r, a.R), add(s.g, a.G), add(s.b, a.B)
	// Too much light is scaled back as a whole; cutting off red alone would turn a fire green.
	peak, least := max(r, g, b, 255), 255-darkness
	fit := func(channel int32, ambient uint8) uint8 {
		return uint8(max(channel*255/peak, int32(ambient)*least/255))
	}
	return color.NRGBA{R: fit(r, a.R), G: fit(g, a.G), B: fit(b, a.B), A: 0xFF}
}

// faded darkens the light on a hex near the map's edge.
func (m *Map) faded(c color.NRGBA, h iso.Hex) color.NRGBA {
	// The outermost floor lies up to a hex beyond the last centre, and must be black too.
	depth := max(min(h.Col, h.Row, m.grid.Cols-1-h.Col, m.grid.Rows-1-h.Row)-1, 0)
	if depth >= m.fade {
		return c
	}
	dim := func(channel uint8) uint8 { return uint8(int(channel) * depth * (2*m.fade - depth) / (m.fade * m.fade)) }
	return color.NRGBA{R: dim(c.R), G: dim(c.G), B: dim(c.B), A: 0xFF}
}

// SetAmbient changes the light of a level that has daylight.
func (m *Map) SetAmbient(c color.NRGBA) { m.ambient = c }

// Ambient returns the light where no lamp reaches.
func (m *Map) Ambient() color.NRGBA { return m.ambient }

// Floor returns the light on the floor, or nil if it is full everywhere.
func (m *Map) Floor() *widgets.Field {
	if !m.lit {
		return nil
	}
	return &m.field
}

// Face returns the light on what stands on a hex of the updated area.
func (m *Map) Face(h iso.Hex) color.NRGBA {
	if i, ok := m.index(h.Center()); ok && m.lit {
		return m.faded(m.blend(m.faces[i]), h)
	}
	return m.ambient
}

// Mix returns the light halfway between two.
func Mix(a, b color.NRGBA) color.NRGBA { return Between(a, b, 1, 2) }

// Between returns the light a part of the whole way from a to b.
func Between(a, b color.NRGBA, part, whole int) color.NRGBA {
	if a == b {
		return a
	}
	part = min(max(part, 0), whole)
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(whole-part) + int(b)*part) / whole) }
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 0xFF}
}
