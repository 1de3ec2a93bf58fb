package widgets

import "slices"

type sibling struct {
	component Component
	// node is nil if the component inherits its band and its space.
	node *Node
	// rank is the sort key: the distance of Z from that of the first sibling to visit.
	rank uint
}

// sortSiblings sorts a run stably by rank, of which none is above highest. It
// returns scratch, grown as needed.
//
// A map in hex order has thousands of cells to sort every frame, and a radix
// sort does that several times faster than comparisons.
func sortSiblings(run, scratch []sibling, highest uint) []sibling {
	const short, digitBits = 32, 8
	if len(run) <= short {
		for i := 1; i < len(run); i++ {
			for j := i; j > 0 && run[j].rank < run[j-1].rank; j-- {
				run[j], run[j-1] = run[j-1], run[j]
			}
		}
		return scratch
	}
	scratch = slices.Grow(scratch[:0], len(run))[:len(run)]
	from, to := run, scratch
	for shift := 0; highest>>shift != 0; shift += digitBits {
		var next [1 << digitBits]int
		for i := range from {
			next[uint8(from[i].rank>>shift)]++
		}
		start := 0
		for digit, count := range &next {
			next[digit], start = start, start+count
		}
		for i := range from {
			digit := uint8(from[i].rank >> shift)
			to[next[digit]] = from[i]
			next[digit]++
		}
		from, to = to, from
	}
	if &from[0] != &run[0] {
		copy(run, from)
	}
	clear(scratch)
	return scratch
}
