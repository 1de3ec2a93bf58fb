package scene

import (
	"image"
	"image/color"

	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// Mark is what the hex cursor says about its hex.
type Mark uint8

// The marks. All but NoMark have a frame of [Options.Hex], in this order.
const (
	NoMark Mark = iota
	Reachable
	Unreachable
	WayOut
)

// PointAt moves the hex cursor.
func (s *Scene) PointAt(h iso.Hex, mark Mark) { s.cursor.hex, s.cursor.mark = h, mark }

// markStamp returns a mark on a hex, at an opacity.
func (s *Scene) markStamp(h iso.Hex, mark Mark, alpha uint8) widgets.Stamp {
	if mark == NoMark || s.options.Hex == nil {
		return widgets.Stamp{}
	}
	frames := s.options.Hex.Frames(0)
	frame := &frames[int(mark-1)%len(frames)]
	return widgets.StampOf(frame.Picture, h.Center().Add(frame.Drift)).Tinted(color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: alpha})
}

func newCursorLayer(s *Scene) *widgets.Group {
	layer := &widgets.Group{}
	layer.Name, s.cursor.Name = "cursor layer", "hex cursor"
	layer.Add(&exitMarks{scene: s}, s.cursor)
	return layer
}

type hexCursor struct {
	widgets.Node
	scene *Scene
	hex   iso.Hex
	mark  Mark
}

func (h *hexCursor) Paint(c widgets.Canvas) { c.Draw(h.scene.markStamp(h.hex, h.mark, 0xFF)) }

// cursorGhost shows the hex cursor faintly through whatever covers it.
type cursorGhost struct {
	widgets.Node
	cursor *hexCursor
}

func (g *cursorGhost) Paint(c widgets.Canvas) {
	c.Draw(g.cursor.scene.markStamp(g.cursor.hex, g.cursor.mark, 0x70))
}

// exitMarks shows the hexes that lead elsewhere.
type exitMarks struct {
	widgets.Node
	scene *Scene
	scan  iso.Scan
}

func (m *exitMarks) Paint(c widgets.Canvas) {
	if m.scene.options.Hex == nil {
		return
	}
	for _, exit := range m.scene.stage.Level.Exits {
		if exit.OnStep {
			continue
		}
		// A scan starts at hex [0, 0], so the view moves instead. An odd column would not line up.
		first := iso.Hex{Col: exit.Area.Min.X &^ 1, Row: exit.Area.Min.Y}
		shape := iso.Layer{Cols: exit.Area.Max.X - first.Col, Rows: exit.Area.Dy(), Reach: m.scene.options.Hex.Reach()}
		view := c.View().Sub(first.Center().Sub(iso.Hex{}.Center()))
		if !view.Overlaps(iso.Grid{Cols: shape.Cols, Rows: shape.Rows}.Bounds().Inset(-iso.TileHeight)) {
			continue
		}
		for m.scan.Forward(shape, view); !m.scan.Done(); m.scan.Next() {
			if h := (iso.Hex{Col: first.Col + m.scan.Current().Col, Row: first.Row + m.scan.Current().Row}); exit.Covers(h) {
				c.Draw(m.scene.markStamp(h, WayOut, 0x58))
			}
		}
	}
}

// Grid draws the outline of every hex, for the debug band.
type Grid struct {
	widgets.Node
	Scene *Scene
	scan  iso.Scan
}

// Paint draws the hexes in view, and crosses out those that are blocked.
func (g *Grid) Paint(c widgets.Canvas) {
	stage := g.Scene.stage
	shape := iso.Layer{Cols: stage.Map.Grid.Cols, Rows: stage.Map.Grid.Rows, Reach: image.Rect(-16, -8, 16, 9)}
	for g.scan.Forward(shape, c.View()); !g.scan.Done(); g.scan.Next() {
		if h := iso.Hex(g.scan.Current()); stage.Free(h) {
			c.Draw(g.Scene.markStamp(h, Reachable, 0x30))
		} else {
			c.Draw(g.Scene.markStamp(h, Unreachable, 0xA0))
		}
	}
}
