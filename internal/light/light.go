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
	// lamps holds those of each district.
	lamps map[image.Point][]*Lamp
	field widgets.Field
	// sums has the lamplight on each hex of the field's lattice.
	sums []sum
	// faces is the field's samples without the backlit parts.
	faces   []color.NRGBA
	backlit []backlight
	lit     bool
}

// backlight is lamplight that reaches a wall from behind.
type backlight struct {
	col, row int
	part     sum
}

// NewMap returns a map without lamps.
func NewMap(level *content.Level, grid iso.Grid, walls Walls) *Map {
	m := &Map{
		ambient: level.Ambient, fade: level.Fade, grid: grid, walls: walls, lamps: map[image.Point][]*Lamp{},
		lit: level.Ambient != widgets.White() || level.Fade > 0 || level.Daylight, field: widgets.Field{Cell: image.Pt(cellWidth, cellHeight)},
	}
	// A pick may read the floor's field before the first frame has lit it.
	m.cover(image.Rectangle{})
	return m
}

// Update lights a rectangle of the world as it is at a time.
func (m *Map) Update(area image.Rectangle, now time.Duration) {
	if !m.lit {
		return
	}
	m.cover(area)
	f := &m.field
	for lamp := range m.lampsOn(f.Bounds().Inset(-1)) {
		m.shine(lamp, now)
	}
	mixer := newMixer(m.ambient)
	for row := range f.Rows {
		// The lattice starts on a hex centre, and every other row is staggered.
		samples, sums := f.Samples[row*f.Cols:][row&1:f.Cols], m.sums[row*m.hexesAcross():]
		h := iso.HexAt(f.Origin.Add(image.Pt(row&1*cellWidth, row*cellHeight)))
		var last color.NRGBA
		for col := 0; col < len(samples); col += 2 {
			here := mixer.ambient
			if s := sums[col/2]; s != (sum{}) {
				here = mixer.blend(s)
			}
			if m.fade > 0 {
				here, h = m.faded(here, h), h.Step(iso.E)
			}
			if samples[col] = here; col > 0 {
				samples[col-1] = Mix(last, here)
			}
			last = here
		}
	}

	m.faces = append(m.faces[:0], f.Samples...)
	for _, b := range m.backlit {
		m.sumAt(b.col, b.row).add(b.part.times(-1))
	}
	for _, b := range m.backlit {
		h := iso.HexAt(f.Origin.Add(image.Pt(b.col*cellWidth, b.row*cellHeight)))
		m.faces[b.row*f.Cols+b.col] = m.faded(mixer.blend(*m.sumAt(b.col, b.row)), h)
	}
}

func (m *Map) hexesAcross() int { return (m.field.Cols + 1) / 2 }

func (m *Map) sumAt(col, row int) *sum { return &m.sums[row*m.hexesAcross()+col>>1] }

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
		f.Samples, m.faces, m.sums = slices.Repeat([]color.NRGBA{m.ambient}, room), make([]color.NRGBA, 0, room), make([]sum, room)
	}
	f.Samples, m.sums, m.backlit = f.Samples[:count], m.sums[:f.Rows*m.hexesAcross()], m.backlit[:0]
	clear(m.sums)
}

func (m *Map) shine(lamp *Lamp, now time.Duration) {
	lamp.trace(m.walls)
	strength, colour := lamp.strength(now), sum{int32(lamp.Color.R), int32(lamp.Color.G), int32(lamp.Color.B)}
	middle := lamp.hex.Center().Sub(m.field.Origin)
	middleCol, middleRow := middle.X/cellWidth, middle.Y/cellHeight
	for _, spot := range lamp.spots {
		col, row := middleCol+int(spot.col), middleRow+int(spot.row)
		if uint(col) >= uint(m.field.Cols) || uint(row) >= uint(m.field.Rows) {
			continue
		}
		part := colour.times(int32(spot.weight) * strength >> 8)
		if m.sumAt(col, row).add(part); spot.behind {
			m.backlit = append(m.backlit, backlight{col, row, part})
		}
	}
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
	p := h.Center().Sub(m.field.Origin)
	col, row := uint(p.X)/cellWidth, uint(p.Y)/cellHeight
	if cols := uint(m.field.Cols); col < cols && row < uint(m.field.Rows) && len(m.faces) > 0 {
		return m.faces[row*cols+col]
	}
	return m.ambient
}
