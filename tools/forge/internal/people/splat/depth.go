package splat

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

// nearest is the point that a cell of a depthMap sees.
type nearest struct {
	height      float32 // toward the viewer
	part, point int32   // part counts from 1; 0 is nothing
}

// depthMap is a parallel view of the parts. Its axes take a point to a column,
// a row and a height.
type depthMap struct {
	axes  vec.Rotation
	rect  image.Rectangle
	cells []nearest
}

// glimpse is how many points are skipped where a rough outline will do.
const glimpse = 41

func (p *Part) place(i int) vec.V { return p.Origin.Add(p.Axes.Apply(p.Points[i].P)) }

// outline returns a thin sample of the points that are above the ground.
func outline(parts []Part) []vec.V {
	var points []vec.V
	for n := range parts {
		for i := 0; i < len(parts[n].Points); i += glimpse {
			if p := parts[n].place(i); p.Z >= 0 {
				points = append(points, p)
			}
		}
	}
	return points
}

// extent returns the cells that hold the points, and a margin.
func extent(axes vec.Rotation, points []vec.V, margin int) image.Rectangle {
	var low, high vec.V
	for _, p := range points {
		p = axes.Undo(p)
		low, high = low.Min(p), high.Max(p)
	}
	return image.Rect(int(low.X), int(low.Y), int(high.X), int(high.Y)).Inset(-margin)
}

// newDepthMap looks at every stride-th point. The ground hides what is below it.
func newDepthMap(parts []Part, axes vec.Rotation, rect image.Rectangle, stride int) depthMap {
	width, height := rect.Dx(), rect.Dy()
	cells := make([]nearest, width*height)
	for n := range parts {
		part := &parts[n]
		right, down, toward := part.Axes.Undo(axes.X), part.Axes.Undo(axes.Y), part.Axes.Undo(axes.Z)
		up := part.Axes.Undo(vec.V{Z: 1})
		origin := axes.Undo(part.Origin).Sub(vec.V{X: float64(rect.Min.X), Y: float64(rect.Min.Y)})
		for i := 0; i < len(part.Points); i += stride {
			point := &part.Points[i]
			if point.N.Dot(toward) < -0.1 || point.P.Dot(up) < -part.Origin.Z {
				continue
			}
			x, y := int(origin.X+point.P.Dot(right)), int(origin.Y+point.P.Dot(down))
			if uint(x) >= uint(width) || uint(y) >= uint(height) {
				continue
			}
			z := float32(origin.Z + point.P.Dot(toward))
			if cell := &cells[y*width+x]; cell.part == 0 || z > cell.height {
				*cell = nearest{z, int32(n + 1), int32(i)}
			}
		}
	}
	return depthMap{axes, rect, cells}
}

func (m *depthMap) at(x, y int) nearest {
	if !image.Pt(x, y).In(m.rect) {
		return nearest{}
	}
	return m.cells[(y-m.rect.Min.Y)*m.rect.Dx()+x-m.rect.Min.X]
}

// sees returns how much of a patch round p is in view, with taps spread cells apart.
func (m *depthMap) sees(p vec.V, taps, spread int) float64 {
	const bias = 0.035
	p = m.axes.Undo(p)
	corner := float64((taps-1)*spread) / 2
	left, top, open := int(math.Floor(p.X-corner)), int(math.Floor(p.Y-corner)), 0
	for row := range taps {
		for column := range taps {
			if cell := m.at(left+column*spread, top+row*spread); cell.part == 0 || float64(cell.height) < p.Z+bias {
				open++
			}
		}
	}
	return float64(open) / float64(taps*taps)
}
