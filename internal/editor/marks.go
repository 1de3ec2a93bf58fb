package editor

import (
	"image"
	"image/color"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

func gold() color.NRGBA   { return color.NRGBA{R: 0xFF, G: 0xD8, B: 0x50, A: 0xFF} }
func green() color.NRGBA  { return color.NRGBA{R: 0x70, G: 0xFF, B: 0x90, A: 0xFF} }
func blue() color.NRGBA   { return color.NRGBA{R: 0x70, G: 0xC8, B: 0xFF, A: 0xFF} }
func violet() color.NRGBA { return color.NRGBA{R: 0xE0, G: 0x90, B: 0xFF, A: 0xFF} }
func red() color.NRGBA    { return color.NRGBA{R: 0xFF, G: 0x90, B: 0x70, A: 0xFF} }

func faint(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}

// marks draws, in world pixels, what the game does not show and what the tool is about to do.
type marks struct {
	widgets.Node
	editor *editor
	canvas widgets.Canvas
	// solid is a white hex.
	solid assets.Picture
	// lift raises the marks to the roofs.
	lift image.Point
}

func solidHex() assets.Picture {
	box, center := image.Rect(-18, -10, 18, 10), iso.Hex{}.Center()
	picture := image.NewNRGBA(box)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if iso.HexAt(center.Add(image.Pt(x, y))) == (iso.Hex{}) {
				picture.SetNRGBA(x, y, widgets.White())
			}
		}
	}
	return assets.Picture{Image: &assets.Image{Width: box.Dx(), Height: box.Dy(), Pix: picture.Pix}, At: box.Min}
}

func (m *marks) Paint(c widgets.Canvas) {
	e := m.editor
	if m.canvas, m.lift = c, (image.Point{}); m.solid.Image == nil {
		m.solid = solidHex()
	}
	m.path(ring(e.whole()), image.Point{}, faint(widgets.White(), 0x28))
	for _, t := range e.things {
		m.unseen(t)
	}
	for _, o := range e.view.stage.Level.Objects {
		if o.Proto.Hidden {
			m.hex(pointOf(o.Hex), faint(red(), 0x80))
		}
		if e.view.light {
			m.reach(o.Hex, o.Proto.Light)
		}
	}
	for _, lamp := range e.view.stage.Level.Lamps {
		if e.view.light {
			m.reach(lamp.Hex, lamp.Light)
		}
	}
	if e.selected != nil {
		m.shape(e.selected, image.Point{}, faint(gold(), 0x90))
	}
	if g := e.gesture; e.view.panning {
		return
	} else if g != nil {
		m.preview(g)
	} else if at := e.aim(); e.view.pointing && at.In(e.whole()) {
		m.preview(&gesture{from: at, to: at})
	}
}

// unseen marks a thing that has no picture.
func (m *marks) unseen(t *thing) {
	tint := gold()
	switch t.kind {
	case startThing:
		tint = blue()
		m.figure(content.Object{Proto: m.editor.doc.loaded.Player, Hex: hexOf(t.area.Min), Facing: m.editor.doc.loaded.Start.Facing}, image.Point{})
	case exitThing:
		tint = green()
	case triggerThing:
		tint = violet()
	case lightThing:
	default:
		return
	}
	m.shape(t, image.Point{}, faint(tint, 0x70))
	font, name := m.editor.look.Font, t.kind.String()
	at := hexOf(t.area.Min.Add(lastOf(t.area)).Div(2)).Center().Add(image.Pt(-font.Width(name)/2, 6))
	font.Draw(m.canvas, name, at.Add(image.Pt(1, 1)), color.NRGBA{A: 0xFF})
	font.Draw(m.canvas, name, at, tint)
}

func (m *marks) preview(g *gesture) {
	e, tint := m.editor, faint(green(), 0x78)
	m.lift = e.view.lift()
	switch by := g.to.Sub(g.from); e.tool {
	case selectTool:
		if g.held == nil || by == (image.Point{}) {
			m.hex(g.to, faint(widgets.White(), 0x40))
			return
		}
		m.shape(g.held, by, tint)
		if o, _ := e.view.figure(g.held); o != nil {
			m.figure(*o, by)
		}
	case placeTool:
		m.hex(g.to, tint)
		for _, o := range e.palette.sample(e.object) {
			if e.object.section != prefabs {
				o.Facing = e.facing
			}
			m.figure(o, g.to)
		}
	case brushTool, eraseTool:
		if e.tool == eraseTool {
			tint = faint(red(), tint.A)
		}
		for at := range g.stroke {
			m.hex(at, tint)
		}
		m.area(e.brushAt(g.to), tint)
	case wallTool:
		m.path(g.course(), image.Point{}, tint)
	case roomTool:
		m.path(ring(block(g.from, g.to)), image.Point{}, tint)
	case rectangleTool, exitTool, triggerTool:
		m.area(block(g.from, g.to), tint)
	case doorTool, windowTool, doorwayTool:
		if e.wallAt(g.to) == nil {
			tint = faint(red(), tint.A)
		}
		m.hex(g.to, tint)
	default:
		m.hex(g.to, tint)
	}
}

func (m *marks) hex(at image.Point, tint color.NRGBA) {
	if stamp := widgets.StampOf(m.solid, hexOf(at).Center().Add(m.lift)); stamp.Bounds().Overlaps(m.canvas.View()) {
		m.canvas.Draw(stamp.Tinted(tint))
	}
}

// area fills a block of hexes or, if it is large, goes round it.
func (m *marks) area(area image.Rectangle, tint color.NRGBA) {
	const largestFilled = 4096
	if min(area.Dx(), area.Dy()) > 2 && area.Dx()*area.Dy() > largestFilled {
		m.path(ring(area), image.Point{}, tint)
		return
	}
	for i := range area.Dx() * area.Dy() {
		m.hex(area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())), tint)
	}
}

func (m *marks) path(corners []image.Point, by image.Point, tint color.NRGBA) {
	for i, corner := range corners {
		m.area(block(corner, corners[max(i-1, 0)]).Add(by), tint)
	}
}

func (m *marks) shape(t *thing, by image.Point, tint color.NRGBA) {
	switch {
	case t.corners != nil:
		m.path(t.corners, by, tint)
	case t.kind == prefabThing:
		m.hex(t.area.Min.Add(by), tint)
		for _, o := range m.editor.palette.prefab(t.sort()) {
			m.hex(pointOf(o.Hex).Add(t.area.Min).Add(by), tint)
		}
	case t.kind >= levelThing:
	case t.kind >= roofThing:
		m.path(ring(t.area), by, tint)
	default:
		m.area(t.area.Add(by), tint)
	}
}

// figure draws the ghost of an object, some hexes from where it is.
func (m *marks) figure(o content.Object, by image.Point) {
	o.Hex = hexOf(pointOf(o.Hex).Add(by))
	m.canvas.Draw(stampOf(o).Tinted(faint(widgets.White(), 0xB0)))
}

// stampOf returns an object's picture in world pixels.
func stampOf(o content.Object) widgets.Stamp {
	anchor, frames := o.Hex.Center().Add(o.Offset), o.Proto.Art.Frames(int(o.Facing))
	if o.Joins != 0 || o.Proto.Built() {
		anchor = content.Node(o.Hex)
	}
	return widgets.StampOf(frames[o.Frame%len(frames)].Body, anchor)
}

// reach dots the hexes at the end of a light's radius.
func (m *marks) reach(from iso.Hex, light content.Light) {
	for range light.Radius {
		from = from.Step(iso.W)
	}
	for i := range iso.Directions * light.Radius {
		from = from.Step(iso.Direction(i / light.Radius))
		m.canvas.Draw(widgets.Fill(image.Rect(-2, -1, 2, 1).Add(from.Center()), faint(gold(), 0xC0)))
	}
}
