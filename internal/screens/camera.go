package screens

import (
	"image"
	"math"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// vector is a position or a move in the world, finer than a pixel.
type vector struct{ x, y float64 }

func vectorOf(p image.Point) vector     { return vector{float64(p.X), float64(p.Y)} }
func (v vector) plus(w vector) vector   { return vector{v.x + w.x, v.y + w.y} }
func (v vector) times(k float64) vector { return vector{v.x * k, v.y * k} }

// camera says which part of the world the game panel shows. The zoom is a whole
// number, so pixels stay crisp.
type camera struct {
	viewport *widgets.Viewport
	center   vector
	zoom     int
	// scale is the interface's, which is also the zoom that play starts with.
	scale int
	// The view stays inside extent, and its centre over the hexes of ground.
	extent, ground image.Rectangle
}

func (c *camera) resize(frame image.Rectangle, scale int) {
	if scale != c.scale {
		c.zoom = max(c.zoom, 1) * scale / max(c.scale, 1)
	}
	c.viewport.Clip, c.scale = frame, scale
	c.settle()
}

func (c *camera) maxZoom() int { return max(4, 3*c.scale) }

func (c *camera) space() widgets.Space {
	return widgets.Space{Origin: c.viewport.Origin, Scale: c.zoom, Clip: c.viewport.Clip}
}

func (c *camera) middle() image.Point { return c.viewport.Clip.Max.Div(2) }

func (c *camera) lookAt(world image.Point) {
	c.center = vectorOf(world)
	c.settle()
}

// pan moves the view by a distance in the frame's pixels.
func (c *camera) pan(by vector) {
	c.center = c.center.plus(by.times(1 / float64(c.zoom)))
	c.settle()
}

// zoomBy changes the zoom, and keeps in place what is at a point of the frame.
func (c *camera) zoomBy(steps int, at image.Point) {
	before := c.zoom
	c.zoom = min(max(c.zoom+steps, 1), c.maxZoom())
	c.center = c.center.plus(vectorOf(at.Sub(c.middle())).times(1/float64(before) - 1/float64(c.zoom)))
	c.settle()
}

// follow eases after a walker who is heading out of the middle of the view. It
// goes no further than the goal needs, so a view that shows the goal stays put.
func (c *camera) follow(walker, goal image.Point) {
	const calm, ease = 0.2, 0.06
	axis := func(center float64, walker, goal, size int) float64 {
		slack := calm * float64(size) / float64(c.zoom)
		beyond := func(at int) float64 { return float64(at) - center - min(max(float64(at)-center, -slack), slack) }
		a, b := beyond(walker), beyond(goal)
		return ease * (max(min(a, b), 0) + min(max(a, b), 0))
	}
	size := c.viewport.Clip.Size()
	c.center = c.center.plus(vector{axis(c.center.x, walker.X, goal.X, size.X), axis(c.center.y, walker.Y, goal.Y, size.Y)})
	c.settle()
}

func (c *camera) settle() {
	c.zoom = min(max(c.zoom, 1), c.maxZoom())
	if c.viewport.Clip.Empty() {
		return
	}
	c.center = overGround(c.center, c.ground)
	axis := func(center *float64, low, high, size int) (origin int) {
		// The centre is that of the middle pixel, and the two sides of an odd size differ by one.
		before, after := float64(size/2)/float64(c.zoom), float64(size-size/2)/float64(c.zoom)
		if least, most := float64(low)+before, float64(high)-after; least > most {
			*center = (least + most) / 2
		} else {
			*center = min(max(*center, least), most)
		}
		return size/2 - int(math.Round(*center*float64(c.zoom)))
	}
	size := c.viewport.Clip.Size()
	c.viewport.Scale = c.zoom
	c.viewport.Origin = image.Pt(axis(&c.center.x, c.extent.Min.X, c.extent.Max.X, size.X), axis(&c.center.y, c.extent.Min.Y, c.extent.Max.Y, size.Y))
}

// overGround moves a point onto a block of hexes, since the corners of the box
// round a map are empty.
func overGround(v vector, hexes image.Rectangle) vector {
	origin := vectorOf(content.Node(iso.Hex{}))
	alongRow := vectorOf(content.Node(iso.Hex{Col: 1})).plus(origin.times(-1))
	alongCol := vectorOf(content.Node(iso.Hex{Row: 1})).plus(origin.times(-1))
	cross := func(a, b vector) float64 { return a.x*b.y - a.y*b.x }
	from, unit := v.plus(origin.times(-1)), cross(alongRow, alongCol)
	col, row := cross(from, alongCol)/unit, cross(alongRow, from)/unit
	toCol, toRow := min(max(col, float64(hexes.Min.X)), float64(hexes.Max.X)), min(max(row, float64(hexes.Min.Y)), float64(hexes.Max.Y))
	return v.plus(alongRow.times(toCol - col)).plus(alongCol.times(toRow - row))
}
