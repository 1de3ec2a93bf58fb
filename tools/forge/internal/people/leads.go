package people

import (
	"math"
	"slices"

	"github.com/fio-rpg/fio/tools/forge/internal/people/cloth"
	"github.com/fio-rpg/fio/tools/forge/internal/people/skeleton"
)

// easing is a frame of a cycle, drawn part of the way toward standing.
type easing struct {
	frame int
	still float64
	// ahead is how far off the place to stand is, in hexes.
	ahead float64
}

// leads returns the start and the stop of each cycle but the first, which is
// standing. A start stands in for the cycle's first two frames. A stop has two
// for each hex of the cycle: the last that are shown before the hex is reached.
func leads(cycles []action) (all []action) {
	for _, cycle := range cycles[1:] {
		perHex := cycle.frames / int(cycle.stride)
		step := 1 / float64(perHex)
		var stops []easing
		for reached := perHex - 1; reached < cycle.frames; reached += perHex {
			stops = append(stops, easing{reached - 2, 0.35, 2 * step}, easing{reached - 1, 0.7, step})
		}
		rest := cycles[0].pose(0)
		all = append(all, lead("_start", cycle, rest, []easing{{0, 0.7, -step}, {1, 0.35, -2 * step}}), lead("_stop", cycle, rest, stops))
	}
	return all
}

func lead(suffix string, cycle action, rest skeleton.Pose, eased []easing) action {
	return action{
		name: cycle.name + suffix, frames: len(eased), fps: cycle.fps, from: cycle.name, to: "stand", eased: eased,
		pose: func(phase float64) skeleton.Pose {
			e, standing := eased[int(math.Round(phase*float64(len(eased)-1)))], rest
			// The feet make for their places on the ground, not under the moving body.
			for side := range standing.Legs {
				standing.Legs[side].Ankle.X += e.ahead
			}
			return skeleton.Pose{}.Plus(cycle.pose(cycle.phase(e.frame)), 1-e.still).Plus(standing, e.still)
		},
	}
}

func (e easing) drape(moving, standing cloth.Drape) cloth.Drape {
	moving.Points = slices.Clone(moving.Points)
	for i, point := range moving.Points {
		moving.Points[i] = point.Mix(standing.Points[i], e.still)
	}
	return moving
}
