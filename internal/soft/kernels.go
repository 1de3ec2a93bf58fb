package soft

// The row kernels, in which nearly all the time goes. Each handles len(dst)
// pixels, and dst may be one of the inputs.

func fillRow(dst []pixel, p pixel) {
	const seed = 32
	for i := range dst[:min(len(dst), seed)] {
		dst[i] = p
	}
	for done := seed; done < len(dst); done *= 2 {
		copy(dst[done:], dst[:done])
	}
}

// lightRowEvenly multiplies opaque pixels by one opaque tint, two at a time.
func lightRowEvenly(dst, src []pixel, tint pixel) {
	const low = 0xFF_0000_00FF
	first, second, third := uint64(tint&0xFF+1), uint64(tint>>8&0xFF+1), uint64(tint>>16&0xFF+1)
	src = src[:len(dst)]
	for i := 0; i < len(dst)-1; i += 2 {
		pair := uint64(src[i]) | uint64(src[i+1])<<32
		pair = ((pair&low)*first&(low<<8)|(pair&(low<<8))*second&(low<<16)|(pair&(low<<16))*third&(low<<24))>>8 | low<<24
		dst[i], dst[i+1] = pixel(pair), pixel(pair>>32)
	}
	if last := len(dst) - 1; len(dst)%2 == 1 {
		dst[last] = src[last].lit(tint) | black
	}
}

// lightRow multiplies opaque pixels by an opaque tint each.
func lightRow(dst, src, tints []pixel) {
	src, tints = src[:len(dst)], tints[:len(dst)]
	for i := range dst {
		dst[i] = src[i].lit(tints[i]) | black
	}
}

// tintRow multiplies pixels by a tint each, alpha included.
func tintRow(dst, src, tints []pixel) {
	src, tints = src[:len(dst)], tints[:len(dst)]
	for i := range dst {
		dst[i] = src[i].times(tints[i])
	}
}

// blendRow blends pixels over opaque ones.
func blendRow(dst, src []pixel) {
	src = src[:len(dst)]
	for i := range dst {
		dst[i] = src[i].over(dst[i])
	}
}

// expandRow repeats each pixel scale times, leaving out the first skip of the
// results. Here dst and src must not overlap.
func expandRow(dst, src []pixel, scale, skip int) {
	if skip > 0 {
		part := min(scale-skip, len(dst))
		fillRow(dst[:part], src[0])
		dst, src = dst[part:], src[1:]
	}
	done := 0
	// Storing more than is needed saves an inner loop; the next pixel overwrites the excess.
	const burst = 4
	for _, p := range src {
		if done+scale+burst > len(dst) {
			break
		}
		twice := uint64(p) | uint64(p)<<32
		for at := done; at < done+scale; at += burst {
			out := (*[burst]pixel)(dst[at : at+burst])
			out[0], out[1] = pixel(twice), pixel(twice>>32)
			out[2], out[3] = pixel(twice), pixel(twice>>32)
		}
		done += scale
	}
	for ; done < len(dst); done++ {
		dst[done] = src[done/scale]
	}
}

// slopeRow writes a linear run of tints.
func slopeRow(dst []pixel, at, step fixedTint) {
	for i := range dst {
		dst[i] = at.pixel()
		at = at.plus(step)
	}
}
