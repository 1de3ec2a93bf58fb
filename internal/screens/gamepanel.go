package screens

import (
	"image"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// Distances are in the interface's pixels.
const (
	// dragThreshold is how far a press may move and still be a click.
	dragThreshold = 8
	edgeWidth     = 6
	panPerTick    = 9
	// edgeDelay, in ticks, lets the pointer cross the edge of a window without moving the view.
	edgeDelay = 8
	// eyeLevel is how far above the player's feet the view centres, in world pixels.
	eyeLevel = 28
)

// gamePanel is the window on the world. It moves the camera, and turns clicks into commands.
type gamePanel struct {
	widgets.Group
	play   *play
	camera camera
	aim    aim
	// glimpsed is what the last glance found.
	glance   glance
	glimpsed ecs.Entity
	nearby   widgets.Preorder

	press      *press
	pressStore press
	held       []widgets.Key
	edgeTicks  int
	// using, if it has an owner, is the item that the next click uses on something.
	using sim.Pocket
	// skill, if it is one, is what the next click uses on something.
	skill rules.Value
	// goal is where the last order led. The camera follows it until the player pans.
	goal      sim.Command
	following bool
	// looking is a mode that the face panel switches.
	looking bool
	sights  sights
	// highlighted counts the ticks for which usable things have been outlined.
	highlighted int
}

type press struct {
	button   widgets.MouseButton
	from, at image.Point
	target
	dragging bool
}

func newGamePanel(p *play) *gamePanel {
	g := &gamePanel{play: p, camera: camera{viewport: &widgets.Viewport{}}}
	g.Name = "game panel"
	return g
}

func (g *gamePanel) mount(next *scene.Scene, veil widgets.Component) {
	stage := g.play.world.Stage()
	next.Camera, next.Lettering, g.camera.viewport = *g.camera.viewport, g.lettering(), &next.Camera
	g.Clear()
	g.Add(next, veil)
	g.camera.extent = next.Extent()
	g.camera.ground = image.Rect(0, 0, stage.Map.Grid.Cols, stage.Map.Grid.Rows).Inset(stage.Level.Fade)
	g.aim, g.glance, g.press = aim{}, glance{}, nil
	g.centerOnPlayer()
}

func (g *gamePanel) resize(frame image.Rectangle, scale int) {
	g.camera.resize(frame, scale)
	g.play.scene.Lettering = g.lettering()
}

func (g *gamePanel) lettering() widgets.Viewport {
	return widgets.Viewport{Scale: g.camera.scale, Clip: g.camera.viewport.Clip}
}

func (g *gamePanel) centerOnPlayer() {
	g.camera.lookAt(g.play.scene.Anchor(g.play.world.Player()).Sub(image.Pt(0, eyeLevel)))
	g.following = true
}

// Hit reports whether a point is in the view, even where no map is.
func (g *gamePanel) Hit(at image.Point) bool { return at.In(g.camera.viewport.Clip) }

// Handle takes the pointer and the keys that move the view.
func (g *gamePanel) Handle(e widgets.Event) bool {
	switch e.Kind {
	case widgets.PointerMove:
		g.drag(e.Frame)
	case widgets.PointerDown:
		if g.press == nil {
			g.glance = glance{}
			pointed, _ := g.targetAt(e.Frame)
			g.pressStore = press{button: e.Button, from: e.Frame, at: e.Frame, target: pointed}
			g.press = &g.pressStore
		}
	case widgets.PointerUp:
		if p := g.press; p != nil && p.button == e.Button {
			if g.press = nil; !p.dragging {
				g.click(p, e.Modifiers)
			}
		}
	case widgets.Wheel:
		g.camera.zoomBy(e.Notches, e.Frame)
	case widgets.KeyDown, widgets.KeyUp:
		return g.handleKey(e)
	case widgets.Cancel:
		g.letGo()
	default:
		return false
	}
	return true
}

// letGo forgets whatever is held down, as its release will go elsewhere.
func (g *gamePanel) letGo() { g.press, g.held, g.edgeTicks = nil, g.held[:0], 0 }

func (g *gamePanel) drag(to image.Point) {
	p := g.press
	if p == nil {
		return
	}
	slack := dragThreshold * g.camera.scale
	if p.dragging = p.dragging || !to.Sub(p.from).In(image.Rect(-slack, -slack, slack, slack)); p.dragging {
		g.pan(vectorOf(p.at.Sub(to)))
		p.at = to
	}
}

func (g *gamePanel) pan(by vector) {
	if by != (vector{}) {
		g.camera.pan(by)
		g.following = false
	}
}

// arrow returns the way in which a key moves the view.
func (g *gamePanel) arrow(key widgets.Key) image.Point {
	switch keys := &g.play.shell.Settings.Keys; key {
	case keys[settings.PanLeft]:
		return image.Pt(-1, 0)
	case keys[settings.PanRight]:
		return image.Pt(1, 0)
	case keys[settings.PanUp]:
		return image.Pt(0, -1)
	case keys[settings.PanDown]:
		return image.Pt(0, 1)
	}
	return image.Point{}
}

func (g *gamePanel) handleKey(e widgets.Event) bool {
	keys := &g.play.shell.Settings.Keys
	_, bound := keys.Find(e.Key)
	switch {
	case g.arrow(e.Key) != image.Point{}, e.Key == keys[settings.Highlight]:
		if e.Kind == widgets.KeyUp {
			g.held = slices.DeleteFunc(g.held, func(key widgets.Key) bool { return key == e.Key })
		} else if !slices.Contains(g.held, e.Key) {
			g.held = append(g.held, e.Key)
			// A tap that is over within one tick still moves the view.
			g.pan(vectorOf(g.arrow(e.Key).Mul(panPerTick * g.camera.scale)))
		}
	case g.play.shell.pressed(e, settings.Attack):
		g.toggleSights()
	case g.play.shell.pressed(e, settings.LastSkill):
		g.play.retrySkill()
	case e.Kind == widgets.KeyDown && e.Key == "=" && !bound && keys[settings.ZoomIn] == "+":
		// This is the + key without Shift.
		g.zoom(1)
	default:
		return false
	}
	return true
}

func (g *gamePanel) zoom(steps int) {
	before := g.camera.zoom
	if g.camera.zoomBy(steps, g.camera.middle()); g.camera.zoom == before {
		g.play.complain("The view zooms no further.")
	}
}

// steer moves the view by the keys that are held, and by the pointer at an edge.
func (g *gamePanel) steer() {
	way := g.edge()
	if g.edgeTicks++; way == (image.Point{}) {
		g.edgeTicks = 0
	} else if g.edgeTicks <= edgeDelay {
		way = image.Point{}
	}
	for _, key := range g.held {
		way = way.Add(g.arrow(key))
	}
	g.pan(vectorOf(way.Mul(panPerTick * g.camera.scale)))
}

func (g *gamePanel) tick() {
	if !g.play.hurrying {
		g.steer()
		g.highlight()
	}
	if player := g.play.world.Player(); g.following && g.press == nil && g.goal.Verb != 0 && g.play.world.Object(player).Walking {
		lift := image.Pt(0, eyeLevel)
		g.camera.follow(g.play.scene.Anchor(player).Sub(lift), g.goal.Hex.Center().Sub(lift))
	}
	g.finishCharge()
	g.watchTurn()
	g.updateAim()
}

// edge returns which edges of the window the pointer touches.
func (g *gamePanel) edge() (way image.Point) {
	s := g.play.shell
	at, present := s.router.Pointer()
	if !s.Settings.EdgeScroll || !present || s.away || g.press != nil || !at.In(image.Rectangle{Max: s.size}) {
		return way
	}
	side := func(at, size int) int {
		switch width := edgeWidth * s.ui.Scale; {
		case at < width:
			return -1
		case at >= size-width:
			return 1
		}
		return 0
	}
	return image.Pt(side(at.X, s.size.X), side(at.Y, s.size.Y))
}
