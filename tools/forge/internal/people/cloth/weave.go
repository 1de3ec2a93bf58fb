package cloth

import (
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/material"
	"github.com/fio-rpg/fio/tools/forge/internal/people/splat"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	// halfThickness makes cloth seen edge-on a pixel wide.
	halfThickness = 0.014
	// slack leaves room for the cloth to stretch without holes.
	slack = 1.12
)

// Weave is a panel's fabric, sampled once for all its drapes.
type Weave struct {
	knots    []knot
	finishes []splat.Finish // two a knot: its faces
}

// knot is a point within the cell whose first corner is a Drape's point.
type knot struct {
	corner       int
	across, down float64
	fold         float64 // the bump's slope across the cloth
}

// Weave samples a fabric, which sees P as (across, down, 0), each 0..1.
func (p Panel) Weave(fabric material.Material) Weave {
	var w Weave
	cut, columns, rows := p.points(), float64(p.Columns-1), float64(p.Rows-1)
	count := func(a, b, step int) int {
		return int(math.Ceil(slack * max(cut[a+step].Sub(cut[a]).Len(), cut[b+step].Sub(cut[b]).Len()) / splat.Spacing))
	}
	for row := range p.Rows - 1 {
		for column := range p.Columns - 1 {
			corner := row*p.Columns + column
			wide, long := count(corner, corner+p.Columns, 1), count(corner, corner+1, p.Columns)
			for i := range wide * long {
				k := knot{corner: corner, across: (float64(i%wide) + 0.5) / float64(wide), down: (float64(i/wide) + 0.5) / float64(long)}
				at := material.Point{P: vec.V{X: (float64(column) + k.across) / columns, Y: (float64(row) + k.down) / rows}}
				finish := splat.Finish{Surface: fabric(at), Sky: 0.92}
				at.P.X += 1 / (columns * float64(wide))
				k.fold = vec.Clamp((fabric(at).Height-finish.Height)/splat.Spacing, -1, 1)
				w.knots, w.finishes = append(w.knots, k), append(w.finishes, finish, finish)
			}
		}
	}
	return w
}

// Cloud lays the weave over a drape of its panel.
func (w Weave) Cloud(d Drape) splat.Cloud {
	tangents, normals := make([]vec.V, len(d.Points)), make([]vec.V, len(d.Points))
	for i := range d.Points {
		column, row := i%d.columns, i/d.columns
		at := func(right, down int) vec.V {
			return d.Points[min(max(row+down, 0), d.rows-1)*d.columns+min(max(column+right, 0), d.columns-1)]
		}
		tangents[i] = at(1, 0).Sub(at(-1, 0)).Unit()
		normals[i] = tangents[i].Cross(at(0, 1).Sub(at(0, -1))).Unit()
	}
	points := make([]splat.Point, 0, len(w.finishes))
	for _, k := range w.knots {
		within := func(grid []vec.V) vec.V {
			below := k.corner + d.columns
			return grid[k.corner].Mix(grid[k.corner+1], k.across).Mix(grid[below].Mix(grid[below+1], k.across), k.down)
		}
		p, n := within(d.Points), within(normals)
		bumped := n.Along(tangents[k.corner], -k.fold).Unit()
		points = append(points,
			splat.Point{P: p.Along(n, halfThickness), N: bumped}, splat.Point{P: p.Along(n, -halfThickness), N: bumped.Scale(-1)})
	}
	return splat.Cloud{Points: points, Finishes: w.finishes}
}
