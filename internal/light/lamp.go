package light

import (
	"image"
	"math"
	"time"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

// A circle on the ground is this many pixels wide and high for each hex of its radius.
const (
	pixelsAcross = 32
	pixelsDeep   = 13.856
)

// Walls is what light needs to know of a level.
type Walls interface {
	// Opaque reports whether a hex stops light.
	Opaque(iso.Hex) bool
	// Joins returns how the wall on a hex runs, and whether there is one.
	Joins(iso.Hex) (content.Joins, bool)
}

// Lamp is a source of light.
type Lamp struct {
	content.Light
	hex    iso.Hex
	at     image.Point
	bounds image.Rectangle
	// spots holds the hexes that the lamp reaches, once it is traced.
	spots  []spot
	traced bool
}

type spot struct {
	// col and row count samples of the floor's field from the lamp's hex.
	col, row int8
	// weight is 256 at the lamp.
	weight int16
	// behind says that the light comes from the far side of the hex's wall.
	behind bool
}

// NewLamp returns a lamp on the centre of a hex.
func NewLamp(light content.Light, h iso.Hex) *Lamp {
	lamp := &Lamp{Light: light}
	lamp.move(h, h.Center())
	return lamp
}

func reachOf(radius int) image.Point {
	return image.Pt(pixelsAcross*(radius+1), int(pixelsDeep*float64(radius+1))+1)
}

func (l *Lamp) move(h iso.Hex, at image.Point) {
	reach := reachOf(l.Radius)
	l.hex, l.at, l.bounds, l.traced = h, at, image.Rectangle{Min: at.Sub(reach), Max: at.Add(reach)}, false
}

func (l *Lamp) trace(walls Walls) {
	if l.traced {
		return
	}
	l.spots, l.traced = l.spots[:0], true
	reach := l.Radius + l.Radius/4 + 2
	for row := l.hex.Row - reach; row <= l.hex.Row+reach; row++ {
		for col := l.hex.Col - reach; col <= l.hex.Col+reach; col++ {
			h := iso.Hex{Col: col, Row: row}
			away := h.Center().Sub(l.at)
			near := 1 - math.Hypot(float64(away.X)/pixelsAcross, float64(away.Y)/pixelsDeep)/float64(l.Radius+1)
			if near <= 0 {
				continue
			}
			joins, walled := walls.Joins(h)
			behind := walled && !joins.Faces(h, l.hex)
			if l.reaches(walls, h, joins, behind) {
				// The curve is flat at both ends, so a pool of light has no rim.
				from := h.Center().Sub(l.hex.Center())
				l.spots = append(l.spots, spot{int8(from.X / cellWidth), int8(from.Y / cellHeight), int16(256 * near * near * (3 - 2*near)), behind})
			}
		}
	}
}

// reaches lights a wall as the floor before it is lit, because a ray that
// grazes a wall would be stopped by its other pieces.
func (l *Lamp) reaches(walls Walls, h iso.Hex, joins content.Joins, behind bool) bool {
	if !walls.Opaque(h) || joins == 0 || h == l.hex {
		return sees(walls, l.hex, h)
	}
	if behind {
		return false
	}
	for _, front := range [...]iso.Hex{{Col: h.Col, Row: h.Row + 1}, {Col: h.Col + 1, Row: h.Row}, {Col: h.Col + 1, Row: h.Row + 1}} {
		if _, walled := walls.Joins(front); !walled && joins.Faces(h, front) && sees(walls, l.hex, front) {
			return true
		}
	}
	return false
}

// sees reports whether nothing opaque lies between two hexes. It steps through
// columns and rows, in which walls are straight.
func sees(walls Walls, from, to iso.Hex) bool {
	cols, rows := to.Col-from.Col, to.Row-from.Row
	steps := max(cols, -cols, rows, -rows)
	last := from
	for i := 1; i <= steps; i++ {
		part := float64(i) / float64(steps)
		h := iso.Hex{Col: from.Col + int(math.Round(float64(cols)*part)), Row: from.Row + int(math.Round(float64(rows)*part))}
		slips := h.Col != last.Col && h.Row != last.Row &&
			walls.Opaque(iso.Hex{Col: h.Col, Row: last.Row}) && walls.Opaque(iso.Hex{Col: last.Col, Row: h.Row})
		if slips || h != to && walls.Opaque(h) {
			return false
		}
		last = h
	}
	return true
}

// strength returns up to 256: less while a flame gutters.
func (l *Lamp) strength(now time.Duration) int32 {
	if !l.Flicker {
		return 256
	}
	t := now.Seconds() + float64(l.hex.Col*7+l.hex.Row*3)
	return int32(234 + 12*math.Sin(7.3*t) + 6*math.Sin(17.1*t) + 4*math.Sin(29.7*t))
}
