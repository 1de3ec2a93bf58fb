package vec

import "math"

// Box is a box whose sides follow the axes.
type Box struct{ Min, Max V }

// Around returns the box that reaches half from the origin each way.
func Around(half V) Box { return Box{half.Scale(-1), half} }

// Centre returns the middle of the box.
func (b Box) Centre() V { return b.Min.Mix(b.Max, 0.5) }

// Size returns the lengths of the sides.
func (b Box) Size() V { return b.Max.Sub(b.Min) }

// Grow moves every side out by margin.
func (b Box) Grow(margin float64) Box { return Box{b.Min.Sub(All(margin)), b.Max.Add(All(margin))} }

// Union returns the smallest box that holds both.
func (b Box) Union(c Box) Box { return Box{b.Min.Min(c.Min), b.Max.Max(c.Max)} }

// Corners lists the eight corners.
func (b Box) Corners() [8]V {
	l, h := b.Min, b.Max
	return [8]V{
		l, {h.X, l.Y, l.Z}, {l.X, h.Y, l.Z}, {h.X, h.Y, l.Z},
		{l.X, l.Y, h.Z}, {h.X, l.Y, h.Z}, {l.X, h.Y, h.Z}, h,
	}
}

// GapSquared returns the squared distance from p to the box, 0 inside it.
func (b *Box) GapSquared(p V) float64 {
	x := positive(b.Min.X-p.X) + positive(p.X-b.Max.X)
	y := positive(b.Min.Y-p.Y) + positive(p.Y-b.Max.Y)
	z := positive(b.Min.Z-p.Z) + positive(p.Z-b.Max.Z)
	return x*x + y*y + z*z
}

// positive is max(x, 0) without a branch; this is the forge's innermost loop.
func positive(x float64) float64 { return (x + math.Abs(x)) * 0.5 }

// Span returns where a ray enters and leaves the box. It misses if enter > leave.
func (b Box) Span(origin, dir V) (enter, leave float64) {
	enter, leave = 0, math.Inf(1)
	slab := func(lo, hi, o, d float64) {
		if d == 0 {
			if o < lo || o > hi {
				leave = -1
			}
			return
		}
		near, far := (lo-o)/d, (hi-o)/d
		enter, leave = max(enter, min(near, far)), min(leave, max(near, far))
	}
	slab(b.Min.X, b.Max.X, origin.X, dir.X)
	slab(b.Min.Y, b.Max.Y, origin.Y, dir.Y)
	slab(b.Min.Z, b.Max.Z, origin.Z, dir.Z)
	return enter, leave
}
