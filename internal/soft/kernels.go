package soft

// kernels does the inner loops, in which nearly all the time goes. The portable
// ones in this file say what each must do; vector ones give the very same pixels.
type kernels struct{ vector bool }

// blitMode says how a layer's tinted pixels are put down.
type blitMode int

const (
	// cutOut stores the pixels that are not clear. All of those, and their tints, are opaque.
	cutOut blitMode = iota
	// cutOutByField is cutOut where only the field tints.
	cutOutByField
	// blendIn blends over what is there.
	blendIn
	// blendInByField is blendIn with a field as well.
	blendInByField
	// storeAll overwrites with the pixels and their alpha, for magnifying.
	storeAll
	// storeAllByField is storeAll with a field as well.
	storeAllByField
	// copyIn is cutOut with no tint.
	copyIn
)

// byField is the bit that parts a mode from its twin with a field.
const byField blitMode = 1

// blit is an order to draw part of a layer. Lanes of a column that lie outside that
// part are read and written back, so every slice needs a margin of a vector.
type blit struct {
	mode blitMode
	// columns is the run that is drawn, and x is measured from its left edge.
	columns []column
	rows    [][lanes]pixel
	// The part that is drawn.
	left, right, top, bottom int
	// dst and field have the same layout. at is the index of x and row 0 in both.
	dst, field []pixel
	at, stride int
	// ramp has the tint at each x. If it is empty the tint is even.
	ramp []pixel
	even pixel
	// stream outlasts the order.
	stream stream
}

func portableBlit(b *blit) {
	for i, c := range b.columns {
		x := i * lanes
		first, end := max(b.left-x, 0), min(b.right-x, lanes)
		var even [lanes]pixel
		tints := even[first:end]
		if len(b.ramp) > 0 {
			tints = b.ramp[x+first : x+end]
		} else {
			portableFill(tints, b.even)
		}
		for y := max(int(c.top), b.top); y < min(int(c.bottom), b.bottom); y++ {
			at := b.at + y*b.stride + x
			dst, src, tints := b.dst[at+first:at+end], b.rows[int(c.offset)+y][first:end], tints
			switch b.mode {
			case copyIn:
				copyRow(dst, src)
				continue
			case cutOutByField:
				tints = b.field[at+first : at+end]
				fallthrough
			case cutOut:
				cutOutRow(dst, src, tints)
				continue
			}
			var both [lanes]pixel
			if b.mode&byField != 0 {
				tintRow(both[first:end], tints, b.field[at+first:at+end])
				tints = both[first:end]
			}
			switch b.mode {
			case storeAll, storeAllByField:
				tintRow(dst, src, tints)
			case blendIn, blendInByField:
				blendInRow(dst, src, tints)
			}
		}
	}
}

func copyRow(dst, src []pixel) {
	dst = dst[:len(src)]
	for i, p := range src {
		if p != 0 {
			dst[i] = p
		}
	}
}

func cutOutRow(dst, src, tints []pixel) {
	dst, tints = dst[:len(src)], tints[:len(src)]
	for i, p := range src {
		if p != 0 {
			dst[i] = p.lit(tints[i]) | black
		}
	}
}

func blendInRow(dst, src, tints []pixel) {
	dst, tints = dst[:len(src)], tints[:len(src)]
	for i, p := range src {
		if p != 0 {
			dst[i] = p.times(tints[i]).over(dst[i])
		}
	}
}

// tintRow multiplies pixels by a tint each, alpha included.
func tintRow(dst, src, tints []pixel) {
	src, tints = src[:len(dst)], tints[:len(dst)]
	for i := range dst {
		dst[i] = src[i].times(tints[i])
	}
}

func portableFill(dst []pixel, p pixel) {
	const seed = 32
	for i := range dst[:min(len(dst), seed)] {
		dst[i] = p
	}
	for done := seed; done < len(dst); done *= 2 {
		copy(dst[done:], dst[:done])
	}
}

// portableMove copies pixels that will not be read again soon, and leaves black in their place.
func portableMove(dst, src []pixel) {
	copy(dst, src)
	portableFill(src, black)
}

// portableBlend blends pixels over opaque ones.
func portableBlend(dst, src []pixel) {
	src = src[:len(dst)]
	for i := range dst {
		dst[i] = src[i].over(dst[i])
	}
}

// portableExpand repeats each pixel scale times. dst has a vector to spare.
func portableExpand(dst, src []pixel, scale int) {
	// Storing more than is needed saves an inner loop; the next pixel overwrites the excess.
	const burst = 4
	for i, p := range src {
		for at := i * scale; at < (i+1)*scale; at += burst {
			*(*[burst]pixel)(dst[at : at+burst]) = [burst]pixel{p, p, p, p}
		}
	}
}

// cellRun is an order to work out some rows of a run of a field's cells. It may write
// up to a vector beyond the last. Places in a cell are in units of 1/whole of its sides.
type cellRun struct {
	dst    []pixel
	stride int
	// above and below hold the samples at the cells' corners.
	above, below []pixel
	width, rows  int
	// across and down are the place of the first pixel's centre in the first row that is wanted.
	across, down, acrossStep, downStep, whole int
	// For a sum of 16 bits, (sum * reciprocal) >> 16 >> shift is sum / whole.
	reciprocal, shift int
	// multiply tints the opaque pixels of dst instead. The width must be whole vectors.
	multiply bool
}

func portableCells(r *cellRun) {
	// Multiplying by the reciprocal, rounded up, stands in for the division.
	unit := (1<<fixedBits + r.whole - 1) / r.whole
	slope := func(from, to pixel) fixedTint { return widen(to).plus(widen(from).times(-1)).times(unit) }
	var tints [maxPeriod]pixel
	for i := range len(r.above) - 1 {
		topLeft, topRight, bottomLeft, bottomRight := r.above[i], r.above[i+1], r.below[i], r.below[i+1]
		top, bottom := slope(topLeft, topRight), slope(bottomLeft, bottomRight)
		left, right := slope(topLeft, bottomLeft), slope(topRight, bottomRight)
		origin := widen(topLeft).times(r.whole).plus(widen(0x01010101).times(r.whole / 2)).times(unit)

		across, down := r.across, r.down
		lower := origin.plus(left.times(down)).plus(bottom.times(across))
		upper := origin.plus(right.times(down)).plus(top.times(across))
		top, bottom, left, right = top.times(r.acrossStep), bottom.times(r.acrossStep), left.times(r.downStep), right.times(r.downStep)
		diagonal := 0
		for y := range r.rows {
			row := r.dst[y*r.stride+i*r.width:][:r.width]
			dst := row
			if r.multiply {
				dst = tints[:r.width]
			}
			for ; diagonal < len(dst) && across < down; diagonal++ {
				across, upper = across+r.acrossStep, upper.plus(top)
			}
			slopeRow(dst[:diagonal], lower, bottom)
			slopeRow(dst[diagonal:], upper, top)
			if r.multiply {
				cutOutRow(row, row, dst)
			}
			down, lower, upper = down+r.downStep, lower.plus(left), upper.plus(right)
		}
	}
}
