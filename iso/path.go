package iso

import (
	"math"
	"math/bits"
	"slices"
)

// PathFinder finds paths on one grid by A*. It takes 12 bytes a hex at its
// first search and keeps its memory, so that later searches allocate nothing.
// It is not safe for concurrent use.
type PathFinder struct {
	grid   Grid
	nodes  []node // by hex number
	search uint16 // nodes with another stamp are left from earlier searches
	open   frontier

	// The flood spreads from the goal while A* runs. If it dries up before
	// the two meet, the goal is walled in.
	flood    []int32
	flooding bool

	to     Hex
	within int
}

// cost orders paths by steps, and then by turns.
type cost struct{ steps, turns uint32 }

func (c cost) rank() uint64 { return uint64(c.steps)<<32 | uint64(c.turns) }

// node is what a search knows of one hex.
type node struct {
	cost
	search uint16
	// arrivals has a bit for each heading in which the hex is reached at that
	// cost. Dearer headings need no record, since turning here costs no more.
	arrivals uint8
	flags    uint8
}

// Flags of a node.
const (
	blocked = 1 << iota
	pending // its neighbours have not heard of its latest cost or arrivals
	flooded
)

// NewPathFinder returns a PathFinder for the hexes of grid.
func NewPathFinder(grid Grid) *PathFinder { return &PathFinder{grid: grid} }

// Find appends to dst the hexes to walk through, from the one after from up to
// the first that is at most within steps from to. The path is a shortest one,
// and among those has the fewest turns; equal questions get equal answers. If
// from is near enough already, the path is empty. Find returns dst unchanged
// and false if there is no path, or if from or to is off the grid.
//
// A path enters only hexes that are passable and not on the border. Neither
// from nor, if within is positive, to need be such a hex. passable is asked at
// most once about each hex, and must not use p.
//
// No search is given up. One that fails takes time in proportion to the smaller
// of the regions round from and to, so a locked room is refused at once.
func (p *PathFinder) Find(dst []Hex, from, to Hex, within int, passable func(Hex) bool) ([]Hex, bool) {
	if !p.grid.Contains(from) || !p.grid.Contains(to) || within < 0 {
		return dst, false
	}
	if from.Distance(to) <= within {
		return dst, true
	}
	p.begin(from, to, within, passable)
	for len(p.open) > 0 && p.spreadFlood(passable) {
		number := int(p.open.pop())
		n := &p.nodes[number]
		if n.flags&pending == 0 {
			continue
		}
		n.flags &^= pending
		h := p.grid.Hex(number)
		if p.remaining(h) == 0 {
			return p.appendPath(dst, h), true
		}
		p.expand(h, *n, passable)
	}
	return dst, false
}

func (p *PathFinder) begin(from, to Hex, within int, passable func(Hex) bool) {
	if p.nodes == nil {
		p.nodes = make([]node, p.grid.Len())
	}
	if p.search == math.MaxUint16 {
		clear(p.nodes)
		p.search = 0
	}
	p.search++
	p.to, p.within = to, within

	const anyHeading = 1<<Directions - 1
	start := p.grid.Number(from)
	p.nodes[start] = node{search: p.search, arrivals: anyHeading, flags: pending}
	p.open = append(p.open[:0], candidate{number: int32(start)})

	p.node(to, passable).flags |= flooded
	p.flood = append(p.flood[:0], int32(p.grid.Number(to)))
	p.flooding = true
}

// node returns the record of a hex on the grid, starting it at first sight.
func (p *PathFinder) node(h Hex, passable func(Hex) bool) *node {
	n := &p.nodes[p.grid.Number(h)]
	if n.search != p.search {
		*n = node{cost: cost{steps: math.MaxUint32}, search: p.search}
		if !p.grid.interior(h) || !passable(h) {
			n.flags = blocked
		}
	}
	return n
}

// remaining returns the steps from h to the goal over open ground.
func (p *PathFinder) remaining(h Hex) int { return max(0, h.Distance(p.to)-p.within) }

// expand offers each neighbour of h the way through h.
func (p *PathFinder) expand(h Hex, here node, passable func(Hex) bool) {
	for d := range Direction(Directions) {
		next := h.Step(d)
		if !p.grid.interior(next) {
			continue
		}
		n := p.node(next, passable)
		heading := uint8(1) << d
		offer := cost{here.steps + 1, here.turns}
		if here.arrivals&heading == 0 {
			offer.turns++
		}
		switch {
		case n.flags&blocked != 0:
			continue
		case offer.rank() < n.rank():
			n.cost, n.arrivals = offer, heading
		case offer == n.cost && n.arrivals&heading == 0:
			n.arrivals |= heading
		default:
			continue
		}
		n.flags |= pending

		// Foreseeing the turn that a wrong heading needs keeps a search of
		// open ground from trying every equally short zigzag.
		remaining := p.remaining(next)
		offer.steps += uint32(remaining)
		if p.remaining(next.advance(d, remaining)) > 0 {
			offer.turns++
		}
		p.open.push(candidate{offer.rank(), int32(remaining), int32(p.grid.Number(next))})
	}
}

// spreadFlood floods from one more hex, and reports whether the goal may still
// be reachable.
func (p *PathFinder) spreadFlood(passable func(Hex) bool) bool {
	if !p.flooding {
		return true
	}
	if len(p.flood) == 0 {
		return false
	}
	last := len(p.flood) - 1
	number := int(p.flood[last])
	p.flood = p.flood[:last]
	h := p.grid.Hex(number)
	fromBlocked := p.nodes[number].flags&blocked != 0
	for d := range Direction(Directions) {
		next := h.Step(d)
		if !p.grid.Contains(next) {
			continue
		}
		// Within range of the goal the flood crosses walls, since a path may
		// end on any side of them.
		inRange := p.remaining(next) == 0
		if fromBlocked && !inRange {
			continue
		}
		n := p.node(next, passable)
		if n.arrivals != 0 {
			p.flooding = false
			break
		}
		if n.flags&flooded == 0 && (inRange || n.flags&blocked == 0) {
			n.flags |= flooded
			p.flood = append(p.flood, int32(p.grid.Number(next)))
		}
	}
	return true
}

// appendPath traces the path back from its end, turning only where it must.
func (p *PathFinder) appendPath(dst []Hex, end Hex) []Hex {
	start := len(dst)
	var heading Direction
	for h := end; ; h = h.advance(heading, -1) {
		n := &p.nodes[p.grid.Number(h)]
		if n.steps == 0 {
			break
		}
		dst = append(dst, h)
		if n.arrivals&(1<<heading) == 0 {
			heading = Direction(bits.TrailingZeros8(n.arrivals))
		}
	}
	slices.Reverse(dst[start:])
	return dst
}
