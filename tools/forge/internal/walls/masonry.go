package walls

import (
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// brick is half of a brick, in a wall of two leaves: as much as breaks off at once.
type brick struct {
	number, course int
	leaf           int     // 0 is the front
	x, z           float64 // its middle
}

// masonry builds the half bricks numbered from up to to that stand. Neighbours in a
// course become one block, and whole courses one slab; the joints are painted.
func masonry(length float64, from, to int, stands func(brick) bool) sdf.Shape {
	var blocks []sdf.Shape
	for leaf := range 2 {
		back := halfThickness * float64(leaf)
		add := func(left, right float64, foot, top int) {
			blocks = append(blocks, sdf.Block(
				vec.New(left*length, back-halfThickness, float64(foot)*courseHeight),
				vec.New(right*length, back, float64(top)*courseHeight), 0))
		}
		slabFoot := 0
		for course := range courses + 1 {
			spans := standing(length, from, to, brick{course: course, leaf: leaf}, stands)
			if len(spans) == 1 && spans[0] == [2]int{from, to} {
				continue
			}
			if slabFoot < course {
				add(float64(from), float64(to), slabFoot, course)
			}
			slabFoot = course + 1
			for _, span := range spans {
				add(float64(span[0]), float64(span[1]), course, course+1)
			}
		}
	}
	return sdf.Union(blocks...)
}

// standing returns the unbroken spans of bricks in the course and leaf of b.
func standing(length float64, from, to int, b brick, stands func(brick) bool) [][2]int {
	var spans [][2]int
	b.z = (float64(b.course) + 0.5) * courseHeight
	for b.number = from; b.number < to; b.number++ {
		b.x = (float64(b.number) + 0.5) * length
		switch last := len(spans) - 1; {
		case !stands(b):
		case last >= 0 && spans[last][1] == b.number:
			spans[last][1]++
		default:
			spans = append(spans, [2]int{b.number, b.number + 1})
		}
	}
	return spans
}
