package iso

import (
	"image"
	"iter"
)

// Line iterates over a line of fire: the hexes under the Bresenham line of
// pixels between two hex centres, both ends included. Each is a neighbour of
// the one before. The line back need not cross the same hexes.
//
// The zero value is done.
type Line struct {
	from         Hex
	major, minor image.Point // unit steps along the longer and the shorter axis
	long, short  int         // pixels to go along each

	current    Hex
	pixel      image.Point
	pixelsLeft int
	drift      int // Bresenham's error term, in 1/(2*long) of a pixel
	running    bool
}

// NewLine returns the line from one hex to another, standing on from.
func NewLine(from, to Hex) Line {
	delta := to.Center().Sub(from.Center())
	l := Line{
		from:  from,
		major: image.Pt(sign(delta.X), 0), long: abs(delta.X),
		minor: image.Pt(0, sign(delta.Y)), short: abs(delta.Y),
	}
	if l.short > l.long {
		l.major, l.minor, l.long, l.short = l.minor, l.major, l.short, l.long
	}
	l.Restart()
	return l
}

// Restart goes back to the first hex.
func (l *Line) Restart() {
	l.current, l.pixel = l.from, l.from.Center()
	l.pixelsLeft, l.drift, l.running = l.long, l.long, true
}

// Done reports whether the line has passed its last hex.
func (l *Line) Done() bool { return !l.running }

// Current returns the hex that the line is on. It must not be done.
func (l *Line) Current() Hex { return l.current }

// Next steps to the next hex. It does nothing once the line is done.
func (l *Line) Next() {
	for l.pixelsLeft > 0 {
		l.pixelsLeft--
		l.pixel = l.pixel.Add(l.major)
		if l.drift += 2 * l.short; l.drift >= 2*l.long {
			l.drift -= 2 * l.long
			l.pixel = l.pixel.Add(l.minor)
		}
		if h := HexAt(l.pixel); h != l.current {
			l.current = h
			return
		}
	}
	l.running = false
}

// All yields the hexes of the line from its start. It works on a copy, so
// NewLine(a, b).All() needs no variable.
func (l Line) All() iter.Seq[Hex] {
	return func(yield func(Hex) bool) {
		line := l
		for line.Restart(); !line.Done() && yield(line.Current()); {
			line.Next()
		}
	}
}

func sign(n int) int { return max(-1, min(n, 1)) }
