package editor

import (
	"image"
	"slices"
	"time"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/tiles"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/router"
	"github.com/fio-rpg/fio/widgets"
)

const (
	largestZoom = 6
	// slip is how far, in the frame's pixels, a click may stray.
	slip = 4
	// night is the ambient light in which lamps are shown on a level that is otherwise bright.
	night = 0x50
)

// view is the level in the frame's pixels. As a component it lies over the scene and takes the pointer.
type view struct {
	widgets.Node
	editor *editor
	group  widgets.Group
	marks  marks
	stage  *sim.Stage
	scene  *scene.Scene
	picker *router.Router
	blends tiles.Blends

	roofs, walls, blocking, light bool

	// clip is the part of the frame that the view has, and center the world pixel in its middle.
	clip   image.Rectangle
	center image.Point
	zoom   int
	now    time.Duration

	pointer  image.Point
	pointing bool
	// While the view is dragged, pressed is where that began and grabbed the center then.
	panning, panned  bool
	pressed, grabbed image.Point
}

// rebuild shows the level as the document now has it.
func (v *view) rebuild() {
	m, number := *v.editor.doc.loaded, v.editor.level
	level := *m.Levels[number]
	switch {
	case !v.light:
		level.Ambient, level.Fade = widgets.White(), 0
	case level.Daylight || level.Ambient == widgets.White():
		level.Ambient.R, level.Ambient.G, level.Ambient.B = night, night, night+night/4
	}
	level.Daylight, level.Objects = false, slices.Clone(level.Objects)
	for i := range level.Objects {
		// What comes and goes must be there to be edited.
		level.Objects[i].If = nil
	}
	m.Levels = slices.Clone(m.Levels)
	m.Levels[number] = &level
	world := sim.AtRest(&m, number)
	v.stage, v.scene = world.Stage(), scene.New(world, scene.Options{Hex: v.editor.look.Hex, Blends: v.blends})
	if v.picker = router.New(v.scene); !v.roofs {
		v.scene.HideRoofs()
	}
	if !v.walls {
		v.scene.LowerWalls()
	}
	v.scene.SetTime(v.now)
	v.group.Clear()
	if v.group.Add(v.scene); v.blocking {
		v.group.Add(&scene.Grid{Node: widgets.Node{Viewport: &v.scene.Camera}, Scene: v.scene})
	}
	v.marks.editor, v.marks.Viewport = v.editor, &v.scene.Camera
	v.group.Add(&v.marks, v)
	v.lookAt(v.center)
}

func (v *view) showRoofs(on bool) {
	if on != v.roofs {
		v.roofs = on
		v.rebuild()
	}
}

func (v *view) middle() image.Point { return v.clip.Min.Add(v.clip.Max).Div(2) }

func (v *view) lookAt(world image.Point) {
	box := v.stage.Map.Grid.Bounds()
	v.center = image.Pt(min(max(world.X, box.Min.X), box.Max.X), min(max(world.Y, box.Min.Y), box.Max.Y))
	v.scene.Camera = widgets.Viewport{Origin: v.middle().Sub(v.center.Mul(v.zoom)), Scale: v.zoom, Clip: v.clip}
	v.picker.Resize(v.clip.Max)
}

func (v *view) space() widgets.Space {
	return widgets.Space{Origin: v.scene.Camera.Origin, Scale: v.zoom, Clip: v.clip}
}

// zoomBy keeps in place what is at a point of the frame.
func (v *view) zoomBy(steps int, at image.Point) {
	world := v.space().FromFrame(at)
	v.zoom = min(max(v.zoom+steps, 1), largestZoom)
	v.lookAt(world.Sub(at.Sub(v.middle()).Div(v.zoom)))
}

// lift is how far above the ground the tool works.
func (v *view) lift() image.Point {
	if v.editor.laysRoofs() {
		return image.Pt(0, -iso.RoofHeight)
	}
	return image.Point{}
}

// hex returns the hex under the pointer, which may be off the map.
func (v *view) hex() image.Point {
	return pointOf(iso.HexAt(v.space().FromFrame(v.pointer).Sub(v.lift())))
}

// object returns what is seen under the pointer.
func (v *view) object() (content.Object, bool) {
	e, _ := scene.Subject(v.picker.Pick(v.pointer))
	if i := slices.Index(v.stage.Objects, e); i >= 0 && i < len(v.stage.Level.Objects) {
		return v.stage.Level.Objects[i], true
	}
	return content.Object{}, false
}

// figure returns the object that shows a thing, or nil.
func (v *view) figure(t *thing) (*content.Object, ecs.Entity) {
	if t == nil || t.kind != objectThing && t.kind != doorThing {
		return nil, 0
	}
	for i := range v.stage.Level.Objects {
		if o := &v.stage.Level.Objects[i]; pointOf(o.Hex) == t.area.Min && !o.Proto.Built() && v.editor.source(*o) == t {
			return o, v.stage.Objects[i]
		}
	}
	return nil, 0
}

func (v *view) Hit(at image.Point) bool { return at.In(v.clip) }

func (v *view) Handle(event widgets.Event) bool {
	e := v.editor
	switch event.Kind {
	case widgets.Enter, widgets.Leave:
		v.pointing = event.Kind == widgets.Enter
	case widgets.Cancel:
		v.panning, e.gesture = false, nil
	case widgets.Wheel:
		v.zoomBy(event.Notches, event.Frame)
	case widgets.PointerMove:
		v.follow(event.Frame)
	case widgets.PointerDown:
		// An entry that is refused keeps its field, so the click does nothing else.
		if !e.submitField() {
			return true
		}
		v.pointer, v.pointing, v.pressed, v.grabbed, v.panned, e.gesture = event.Frame, true, event.Frame, v.center, false, nil
		v.panning = event.Button != widgets.LeftButton || !e.press()
	case widgets.PointerUp:
		v.follow(event.Frame)
		clicked := v.panning && !v.panned
		if v.panning = false; event.Button == widgets.LeftButton {
			e.release(v.panned)
			e.uncover()
		} else if event.Button == widgets.RightButton && clicked {
			e.useTool(selectTool)
		}
	default:
		return false
	}
	return true
}

func (v *view) follow(to image.Point) {
	v.pointer = to
	by := to.Sub(v.pressed)
	strayed := !by.In(image.Rect(-slip, -slip, slip+1, slip+1))
	switch g := v.editor.gesture; {
	case v.panning:
		if v.panned = v.panned || strayed; v.panned {
			v.lookAt(v.grabbed.Sub(by.Div(v.zoom)))
		}
	case g != nil && (strayed || g.to != g.from):
		v.editor.drag()
	}
}
