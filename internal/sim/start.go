package sim

import "github.com/fio-rpg/fio/iso"

// A start with fewer than leastRoom hexes to walk on is moved by up to furthestMove.
const leastRoom, furthestMove = 32, 12

// roomyStart returns the hex nearest to start from which one can walk somewhere.
func (s *Stage) roomyStart(start iso.Hex) iso.Hex {
	const side = 2*furthestMove + 1
	best, least := start, furthestMove+1
	for i := range side * side {
		h := iso.Hex{Col: start.Col - furthestMove + i%side, Row: start.Row - furthestMove + i/side}
		if start.Distance(h) < least && s.Free(h) && s.roomy(h) {
			best, least = h, start.Distance(h)
		}
	}
	return best
}

func (s *Stage) roomy(from iso.Hex) bool {
	reached, seen := []iso.Hex{from}, map[iso.Hex]bool{from: true}
	for i := 0; i < len(reached) && len(reached) < leastRoom; i++ {
		for d := range iso.Direction(iso.Directions) {
			if h := reached[i].Step(d); !seen[h] && !s.has(h, solid) {
				reached, seen[h] = append(reached, h), true
			}
		}
	}
	return len(reached) >= leastRoom
}
