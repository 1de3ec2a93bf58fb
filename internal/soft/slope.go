package soft

const fixedBits = 24

// fixedTint gives each channel 32 bits. A negative channel borrows from its
// neighbour, which cancels out in any sum whose channels are all in range.
type fixedTint struct{ even, odd uint64 }

func widen(p pixel) fixedTint {
	return fixedTint{even: uint64(p&0xFF) | uint64(p>>16&0xFF)<<32, odd: uint64(p>>8&0xFF) | uint64(p>>24)<<32}
}

func (t fixedTint) plus(u fixedTint) fixedTint { return fixedTint{t.even + u.even, t.odd + u.odd} }

func (t fixedTint) times(n int) fixedTint { return fixedTint{t.even * uint64(n), t.odd * uint64(n)} }

// pixel returns the top byte of each channel.
func (t fixedTint) pixel() pixel {
	const tops = 0xFF000000_FF000000
	bytes := t.even&tops>>8 | t.odd&tops
	return pixel(bytes>>16 | bytes>>32)
}

// slopeRow writes a linear run of tints.
func slopeRow(dst []pixel, at, step fixedTint) {
	for i := range dst {
		dst[i] = at.pixel()
		at = at.plus(step)
	}
}

// rampRow writes the tints at the centres of a stamp's columns, from the first on.
func rampRow(dst []pixel, left, right pixel, first, width int) {
	// Up to this width, multiplying by the reciprocal, rounded up, is exact.
	const narrow = 128
	whole := 2 * width
	if width <= narrow {
		unit := (1<<fixedBits + whole - 1) / whole
		slope := widen(right).plus(widen(left).times(-1))
		start := widen(left).times(whole).plus(slope.times(2*first + 1)).plus(widen(0x01010101).times(width))
		slopeRow(dst, start.times(unit), slope.times(2*unit))
		return
	}
	for i := range dst {
		part := int64(2*(first+i) + 1)
		dst[i] = 0
		for shift := 0; shift < 32; shift += 8 {
			l, r := int64(left>>shift&0xFF), int64(right>>shift&0xFF)
			dst[i] |= pixel((l*(int64(whole)-part)+r*part+int64(width))/int64(whole)) << shift
		}
	}
}
