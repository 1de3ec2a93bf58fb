package title

import (
	"math"
	"slices"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/noise"
	"github.com/fio-rpg/fio/tools/forge/internal/sdf"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// town places everything. What matters stands right of the road, clear of the menu.
func town() []sdf.Shape {
	tire := sdf.Torus(0.28, 0.11).Displace(0.008, func(p vec.V) float64 {
		return vec.Ramp(0.33, 0.37, vec.Hypot(p.X, p.Y)) * vec.Ramp(-0.5, 0.5, math.Sin(30*math.Atan2(p.Y, p.X)+40*math.Abs(p.Z)))
	}).Paint(material.Rubber().Grimy(1))
	return slices.Concat(
		[]sdf.Shape{
			traveller().Move(0.92, 9.4, 0), waterTower().Move(12.6, 53, 0), billboard().RotZ(12).RotY(4).Move(-8.6, 58, 0),
			wreck(0x587460).RotZ(148).Move(-3.9, 11.5, 0), wreck(0xa89060).RotZ(25).Move(6.6, 31, 0), wreck(0x804838).RotZ(100).RotY(12).Move(-2.4, 44, 0),
			drum(0x504838).Move(fire().X, fire().Y, 0), drum(0x48687c).Move(6.5, 17.6, 0), drum(0x8c7030).RotY(90).RotZ(30).Move(3.9, 8.2, 0.27),
			tire.RotX(14).Move(2.9, 7.1, 0.09), tire.RotX(22).RotY(-12).Move(-1.9, 7.6, 0.04),
		},
		ruin(7.4, 19.5, 8, 3.6, 6, 3), ruin(12.5, 42, 7, 6, 4.4, 14), ruin(17, 88, 10, 8, 5, 20), ruin(22, 125, 12, 10, 8, 26),
		ruin(-8.5, 23, 9, 9, 6.8, 31), ruin(-8, 39, 8, 8, 4, 40), ruin(-8, 74, 10, 12, 7, 50), ruin(-8, 112, 10, 10, 10, 60),
		powerLine(), litter(),
	)
}

// litter scatters stones everywhere, and dead bushes off the road.
func litter() []sdf.Shape {
	var parts []sdf.Shape
	for i := range 420 {
		depth := noise.Hash(i, 0, 20)
		y := 5 + 40*depth*depth
		x, size := y*1.3*(noise.Hash(i, 0, 21)-0.54), noise.Hash(i, 0, 22)
		switch onRoad := x > roadCentre-roadHalfWidth+0.6 && x < roadCentre+roadHalfWidth-0.6; {
		case onRoad && i%4 == 0:
			parts = append(parts, stone(0.025+0.05*size*size, i).Move(x, y, 0))
		case !onRoad && i%4 == 0:
			parts = append(parts, scrub(0.25+0.45*size, i).Move(x, y, 0))
		case !onRoad:
			parts = append(parts, stone(0.04+0.24*size*size*size, i).Move(x, y, 0))
		}
	}
	return parts
}
