package splat

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/tools/forge/internal/render"
	"github.com/fio-rpg/fio/tools/forge/internal/sprite"
	"github.com/fio-rpg/fio/tools/forge/internal/vec"
)

const (
	fineness = 2     // cells of the camera's view along a pixel
	sunCell  = 0.028 // units
	// contactReach is how far from the ground a thing darkens it.
	contactReach = 0.14
)

// scene is the parts as the game's camera and the sun see them.
type scene struct {
	parts     []Part
	light     render.Light
	camera    render.Ortho
	view, sun depthMap
}

// Draw renders parts as render.Model would a shape on the map.
func Draw(parts []Part, light render.Light) *sprite.Picture {
	s := scene{parts: parts, light: light, camera: render.Game()}
	points := outline(parts)
	shadows := make([]vec.V, len(points))
	for i, p := range points {
		shadows[i] = p.Along(light.SunDir, -p.Z/light.SunDir.Z)
	}
	screen := screenAxes(s.camera, 1)
	body := extent(screen, points, 6)
	s.view = newDepthMap(parts, screenAxes(s.camera, fineness), image.Rectangle{Min: body.Min.Mul(fineness), Max: body.Max.Mul(fineness)}, 1)
	sunward := vec.Aim(light.SunDir, vec.V{X: 1})
	sunward.X, sunward.Y = sunward.X.Scale(1/sunCell), sunward.Y.Scale(1/sunCell)
	s.sun = newDepthMap(parts, sunward, extent(sunward, points, 6), 2)

	ground := extent(screen, shadows, 7)
	rect := body.Union(ground)
	contact := s.contact(points, rect)
	film := make([]render.Sample, 0, len(contact))
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		for x := rect.Min.X; x < rect.Max.X; x++ {
			sample := s.pixel(x, y)
			if !sample.Solid && image.Pt(x, y).In(ground) {
				sample.Shadow = 1 - (0.58+0.42*vec.Ramp(0.15, 1, s.sun.sees(s.groundAt(x, y), 3, 2)))*(1-contact[len(film)])
			}
			film = append(film, sample)
		}
	}
	picture := render.Image(rect, func(x, y float64) render.Sample {
		return film[int(y-float64(rect.Min.Y))*rect.Dx()+int(x-float64(rect.Min.X))]
	})
	return picture.Crop(picture.Used())
}

func screenAxes(camera render.Ortho, cellsPerPixel float64) vec.Rotation {
	var right, down vec.V
	right.X, down.X = camera.Project(vec.V{X: cellsPerPixel})
	right.Y, down.Y = camera.Project(vec.V{Y: cellsPerPixel})
	right.Z, down.Z = camera.Project(vec.V{Z: cellsPerPixel})
	_, forward := camera.Ray(0, 0)
	return vec.Rotation{X: right, Y: down, Z: forward.Scale(-1)}
}

func (s *scene) groundAt(x, y int) vec.V {
	origin, dir := s.camera.Ray(float64(x)+0.5, float64(y)+0.5)
	return origin.Along(dir, -origin.Z/dir.Z)
}

// contact returns how much each pixel's ground is darkened by what nearly touches it.
func (s *scene) contact(points []vec.V, rect image.Rectangle) []float64 {
	dark := make([]float64, rect.Dx()*rect.Dy())
	for _, p := range points {
		if p.Z > contactReach {
			continue
		}
		column, row := s.camera.Project(vec.V{X: p.X, Y: p.Y})
		near := image.Rect(-4, -2, 5, 3).Add(image.Pt(int(math.Floor(column)), int(math.Floor(row)))).Intersect(rect)
		for y := near.Min.Y; y < near.Max.Y; y++ {
			for x := near.Min.X; x < near.Max.X; x++ {
				closeness := max(1-s.groundAt(x, y).Sub(p).Len()/contactReach, 0)
				i := (y-rect.Min.Y)*rect.Dx() + x - rect.Min.X
				dark[i] = max(dark[i], 0.55*closeness*closeness)
			}
		}
	}
	return dark
}

// pixel is solid if three of its four cells are. Half would fatten the figure,
// since the least touch fills a cell.
func (s *scene) pixel(x, y int) render.Sample {
	var filled [fineness * fineness]image.Point
	count := 0
	for i := range filled {
		cell := image.Pt(x*fineness+i%fineness, y*fineness+i/fineness)
		if s.view.at(cell.X, cell.Y).part != 0 {
			filled[count] = cell
			count++
		}
	}
	if count < 3 {
		return render.Sample{}
	}
	var sum vec.V
	for _, cell := range filled[:count] {
		sum = sum.Add(s.shade(cell).Min(vec.All(1.3)))
	}
	return render.Sample{Solid: true, Color: sum.Scale(1 / float64(count))}
}

func (s *scene) shade(cell image.Point) vec.V {
	seen := s.view.at(cell.X, cell.Y)
	part := &s.parts[seen.part-1]
	point, finish := part.Points[seen.point], &part.Finishes[seen.point]
	p, n := part.place(int(seen.point)), part.Axes.Apply(point.N).Unit()
	reach := render.Exposure{Sky: max(finish.Sky-s.crowding(cell, n), 0.15)}
	if n.Dot(s.light.SunDir) > 0 {
		reach.Sun = s.sun.sees(p.Along(n, 0.03), 2, 1)
	}
	return s.light.Shade(finish.Surface, part.Axes.Apply(point.N.Add(finish.Tilt)).Unit(), s.view.axes.Z.Scale(-1), reach)
}

// crowding returns how much of the sky other parts hide, judged from the cells about.
func (s *scene) crowding(cell image.Point, n vec.V) float64 {
	unit := s.camera.PixelSize(vec.V{}) / fineness
	normal := s.view.axes.Undo(n).Mul(vec.New(unit, unit, 1))
	here, hidden := s.view.at(cell.X, cell.Y), 0.0
	for _, step := range [...]image.Point{{3, 1}, {-1, 3}, {-3, -1}, {1, -3}, {4, 5}, {-5, 4}, {-4, -5}, {5, -4}} {
		if other := s.view.at(cell.X+step.X, cell.Y+step.Y); other.part != 0 && other.part != here.part {
			gap := vec.New(float64(step.X)*unit, float64(step.Y)*unit, float64(other.height-here.height))
			length := gap.Len()
			hidden += max(gap.Dot(normal)/length-0.1, 0) * vec.Ramp(2*occlusionReach, occlusionReach/2, length)
		}
	}
	return 0.25 * hidden
}
