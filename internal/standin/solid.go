package standin

import (
	"image"
	"image/color"
	"math"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/formats/frm"
)

// material is a ramp of the palette, from black to bright.
type material uint8

const (
	stone material = iota
	timber
	steel
	glow
	shades = 63
)

func newPalette() *assets.Palette {
	palette := &assets.Palette{}
	for m, bright := range [...]color.NRGBA{{232, 220, 196, 0xFF}, {236, 150, 70, 0xFF}, {150, 172, 184, 0xFF}, {120, 220, 130, 0}} {
		for shade := range shades {
			strength := float64(shade) / (shades - 1)
			c := scaled(bright, strength)
			if material(m) == glow {
				c = color.NRGBA{R: bright.R, G: bright.G, B: bright.B, A: uint8(0xFF * strength)}
			}
			palette.Colors[1+m*shades+shade] = c
		}
	}
	return palette
}

func (m material) index(strength float64) byte {
	return 1 + byte(m)*shades + byte(min(max(strength, 0), 1)*(shades-1))
}

func scaled(c color.NRGBA, by float64) color.NRGBA {
	scale := func(channel uint8) uint8 { return uint8(min(float64(channel)*by, 0xFF)) }
	return color.NRGBA{R: scale(c.R), G: scale(c.G), B: scale(c.B), A: c.A}
}

// spot is a place on the ground, in columns and rows from the anchor.
type spot struct{ col, row float64 }

func spotOf(x, y int) spot {
	px, py := float64(x)+0.5, float64(y)+0.5
	return spot{col: (4*py - 3*px) / 96, row: (px + 4*py) / 64}
}

// beam is an upright slab between two spots, with square ends.
type beam struct {
	from, to spot
	// half is half of its thickness.
	half float64
}

// depth returns how far inside the beam a spot is; it is negative outside.
func (b beam) depth(p spot) float64 {
	dc, dr := b.to.col-b.from.col, b.to.row-b.from.row
	length := math.Hypot(dc, dr)
	if length == 0 {
		dc = 1
	} else {
		dc, dr = dc/length, dr/length
	}
	pc, pr := p.col-b.from.col, p.row-b.from.row
	along, across := pc*dc+pr*dr, pr*dc-pc*dr
	return b.half - max(math.Abs(across), -along, along-length)
}

// near is true of every spot inside the beam, and far cheaper than depth.
func (b beam) near(p spot) bool {
	// The corners are √2 halves from the ends.
	margin := 1.5 * b.half
	between := func(x, from, to float64) bool {
		return (x > from-margin || x > to-margin) && (x < from+margin || x < to+margin)
	}
	return between(p.col, b.from.col, b.to.col) && between(p.row, b.from.row, b.to.row)
}

// solid is beams of one height and material.
type solid struct {
	beams    []beam
	height   int
	material material
	// course is the height of a row of blocks or boards.
	course int
	// piece says that only what stands in the anchor's own cell is drawn, since
	// the neighbours draw the rest.
	piece bool
}

func (s solid) depth(p spot) float64 {
	deepest := math.Inf(-1)
	for _, b := range s.beams {
		deepest = max(deepest, b.depth(p))
	}
	return deepest
}

// covers reports whether a spot has any depth.
func (s solid) covers(p spot) bool {
	for i := range s.beams {
		if b := &s.beams[i]; b.near(p) && b.depth(p) > 0 {
			return true
		}
	}
	return false
}

// owns reports whether a spot is no nearer to the far end of a beam than to the anchor.
func (s solid) owns(p spot) bool {
	for _, b := range s.beams {
		if far := b.to; s.piece && 2*(p.col*far.col+p.row*far.row) > 1.04*(far.col*far.col+far.row*far.row) {
			return false
		}
	}
	return true
}

// The canvas reaches this far from its anchor.
const canvasSide, canvasAbove, canvasBelow = 48, 72, 24

// draw paints solids from back to front, lit from the upper left.
func draw(solids ...solid) frm.Frame {
	frame := frm.Frame{Width: 2 * canvasSide, Height: canvasAbove + canvasBelow + 1}
	frame.Pix = make([]byte, frame.Width*frame.Height)
	for y := -canvasBelow; y <= canvasBelow; y++ {
		for x := -canvasSide; x < canvasSide; x++ {
			p := spotOf(x, y)
			for i := range solids {
				if s := &solids[i]; s.covers(p) && s.owns(p) {
					s.drawColumn(frame, x, y)
				}
			}
		}
	}
	return frame
}

func (s solid) drawColumn(frame frm.Frame, x, y int) {
	put := func(rise int, strength float64) {
		frame.Pix[(y-rise+canvasAbove)*frame.Width+x+canvasSide] = s.material.index(strength + 0.035*grain(x, y-rise))
	}
	top := 0.76
	if s.depth(spotOf(x, y-1)) <= 0 {
		top = 0.6
	}
	if s.depth(spotOf(x, y+1)) <= 0 {
		top = 0.88
		// A face that looks along the columns is turned to the left, and to the light.
		const nudge = 0.08
		p := spotOf(x, y+1)
		leftward := s.depth(spot{p.col - nudge, p.row}) - s.depth(spot{p.col + nudge, p.row})
		rightward := s.depth(spot{p.col, p.row - nudge}) - s.depth(spot{p.col, p.row + nudge})
		face := 0.48 + 0.09*(leftward-rightward)/(2*nudge)
		for rise := range s.height {
			strength := face * (0.78 + 0.22*float64(rise)/float64(s.height))
			if rise%s.course == 0 || s.material == stone && (x+canvasSide+rise/s.course*4)%8 == 0 && grain(x, rise/s.course) > 0 {
				strength *= 0.8
			}
			put(rise, strength)
		}
	}
	put(s.height, top)
}

// grain is noise from -1 to 1.
func grain(x, y int) float64 {
	h := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA77
	h = (h ^ h>>15) * 0x2C1B3C6D
	return float64((h^h>>13)&0xFF)/0x80 - 1
}

func (s *Set) sprite(frames ...frm.Frame) *assets.Sprite {
	file := frm.File{FPS: 15}
	file.Runs[0] = frames
	for d := range file.Shifts {
		file.Shifts[d] = image.Pt(0, canvasBelow)
	}
	return assets.NewSprite(&file, s.palette)
}
