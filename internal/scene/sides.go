package scene

import (
	"image"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
)

// side returns 1 if a world pixel on the ground is before the figure, -1 if it is
// behind, and 0 if it is inside or beside. It goes by the box that the figure stands on.
func (f *figure) side(feet image.Point) int {
	const halfThickness, colStep = 0.2, 0.866
	d := feet.Sub(f.anchor)
	// Both axes point toward the viewer.
	along, across := (float64(d.X)+4*float64(d.Y))/64, (4*float64(d.Y)-3*float64(d.X))/96*colStep
	half := [2]float64{f.Proto.Footprint[0] / 2, f.Proto.Footprint[1] / 2}
	if f.Facing >= iso.SW {
		half[0], half[1] = half[1], half[0]
	}
	near, far := half, half
	if f.Proto.Kind == content.Wall {
		arm := func(j content.Joins, step float64) float64 {
			return max(halfThickness, float64(min(f.Joins&j, 1))*step/2)
		}
		near, far = [2]float64{arm(content.NextRow, 1), arm(content.NextCol, colStep)}, [2]float64{arm(content.PrevRow, 1), arm(content.PrevCol, colStep)}
	}
	result := 0
	if along > near[0] || across > near[1] {
		result++
	}
	if along < -far[0] || across < -far[1] {
		result--
	}
	return result
}

// bestCell returns the cell in which a person is on the right side of the most
// of what stands near. The nearest hex alone will not do: halfway through a step
// along a wall, either end of the step puts some piece on the wrong side.
func (f *figure) bestCell() iso.Hex {
	const around = 3
	upright := &f.scene.objects.upright
	candidates, costs := [1 + iso.Directions]iso.Hex{f.standing}, [1 + iso.Directions]int{}
	for d := range iso.Direction(iso.Directions) {
		candidates[d+1] = f.standing.Step(d)
	}
	// A fixed box keeps the choice from flickering with the frames.
	self := image.Rect(-16, -64, 16, 4).Add(f.anchor)
	for row := f.standing.Row - around; row <= f.standing.Row+around; row++ {
		for col := f.standing.Col - around; col <= f.standing.Col+around; col++ {
			h := iso.Hex{Col: col, Row: row}
			if !upright.grid.Contains(h) || !upright.holdsThings(h) {
				continue
			}
			for _, child := range upright.at(h).children {
				p := child.(*piece)
				if p.person {
					continue
				}
				want, overlap := p.figure.side(f.anchor), p.extent.Intersect(self).Size()
				covers := want < 0
				if p.figure.Proto.Kind == content.Door {
					// A leaf has no fixed box. It swings away from whoever is before its doorway or in it.
					door := p.figure.Hex
					before := f.standing.Col >= door.Col && f.standing.Row >= door.Row
					want, covers = 1, !before && upright.drawsAfter(h, f.standing)
					overlap = p.figure.stamp(body).Bounds().Intersect(self).Size()
				}
				for i, candidate := range candidates {
					if want != 0 && covers != upright.drawsAfter(h, candidate) {
						costs[i] += overlap.X * overlap.Y
					}
				}
			}
		}
	}
	best := 0
	for i, cost := range costs {
		if cost < costs[best] && upright.grid.Contains(candidates[i]) {
			best = i
		}
	}
	return candidates[best]
}
