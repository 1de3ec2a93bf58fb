package screens

import (
	"fmt"
	"image"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// State is what a script can see. What tells of the world is empty until a game starts.
type State struct {
	// Screen is the name of the dialog on top, or else of the screen; docs/scripts.md lists them.
	Screen string
	Size   image.Point
	World  *sim.World
	// View is the part of the world that shows.
	View               image.Rectangle
	Zoom               int
	Hover              string
	Messages, Floating []string
	// Outlined has the id, or else the name, of each thing that the highlight key outlines.
	Outlined []string
	Tooltip  string
	// Status is the editor's last line.
	Status   string
	Settings settings.Settings
	// Attack is the chosen way to attack, Cost the action points that a click would take, and Effects how many are playing.
	Attack        string
	Cost, Effects int
	// These are for a live game: how often it has reloaded, what is wrong with its files,
	// where the thing under the pointer is defined, and what the console shows.
	Reloads              int
	Mistakes, Provenance string
	Console              []string
}

// State returns how things stand.
func (s *Shell) State() State {
	state := State{Screen: s.screen.name(), Size: s.size, Tooltip: s.tooltip.label.Text, Settings: s.Settings}
	if l := s.live; l != nil {
		state.Reloads, state.Mistakes, state.Provenance, state.Console = l.reloads, l.notice.mistakes, l.notice.provenance.Text, l.transcript
	}
	if s.dialog != nil {
		state.Screen = s.dialog.Name
	}
	if s.guest != nil {
		state.Status = s.guest.Status()
	}
	if p := s.play; p != nil && !s.Loading() {
		state.World, state.View, state.Zoom = p.world, p.panel.camera.space().View(), p.panel.camera.zoom
		state.Hover, state.Messages, state.Floating = p.tag.label.Text, p.face.log.Texts(), p.scene.Floating()
		state.Outlined = p.highlightedNames()
		state.Attack, state.Cost, state.Effects = p.face.fight.caption, p.panel.spending(), p.scene.Playing()
	}
	return state
}

// World returns the World of [Shell.State], without gathering the rest.
func (s *Shell) World() *sim.World {
	if s.play == nil || s.Loading() {
		return nil
	}
	return s.play.world
}

// Locate returns a point of the frame at which a widget or an object is seen.
// One that is out of sight is first scrolled to.
func (s *Shell) Locate(name string) (image.Point, error) {
	if at, seen := s.locateOverScene(name); seen {
		return at, nil
	}
	if at, seen := s.router.Locate(name); seen {
		return at, nil
	}
	if at, seen := s.wheelTo(name); seen {
		return at, nil
	}
	if s.hosting() && s.dialog == nil {
		return s.guest.Locate(name)
	}
	if p, playing := s.screen.(*play); playing && s.dialog == nil {
		if e, exists := p.world.Find(name); exists {
			if p.world.Object(e).Stage != p.world.Stage() {
				return image.Point{}, fmt.Errorf("%s is on another level", yamldoc.Quote(name))
			}
			bounds := p.scene.BoundsOf(e)
			p.panel.camera.lookAt(middleOf(bounds))
			if at, seen := s.router.Locate(name); seen {
				return at, nil
			}
			return image.Point{}, fmt.Errorf("%s is hidden behind a roof or another object", yamldoc.Quote(name))
		}
	}
	hint := "; a `new` step starts a game"
	if s.play != nil && s.dialog != nil {
		hint = ""
	} else if s.play != nil {
		hint = yamldoc.Hint(name, s.play.world.IDs())
	}
	return image.Point{}, fmt.Errorf("nothing called %s is on the %s screen%s", yamldoc.Quote(name), s.State().Screen, hint)
}

// locateOverScene looks for a widget without walking the level, which would cut every floor tile in view.
func (s *Shell) locateOverScene(name string) (image.Point, bool) {
	p, playing := s.screen.(*play)
	if !playing {
		return image.Point{}, false
	}
	p.scene.Hidden = true
	defer func() { p.scene.Hidden = false }()
	return s.router.Locate(name)
}

// LocateHex returns the point of the frame at the centre of a hex, which is
// first scrolled to if it is out of sight.
func (s *Shell) LocateHex(h iso.Hex) (image.Point, error) {
	if s.hosting() && s.dialog == nil {
		return s.guest.LocateHex(h)
	}
	p, playing := s.screen.(*play)
	if !playing || s.dialog != nil {
		return image.Point{}, fmt.Errorf("there are no hexes on the %s screen", s.State().Screen)
	}
	camera := &p.panel.camera
	if !h.Center().In(camera.space().View().Inset(2 * edgeWidth * s.ui.Scale)) {
		camera.lookAt(h.Center())
	}
	for _, rise := range [...]int{0, iso.RoofHeight} {
		at := camera.space().ToFrame(image.Rectangle{Min: h.Center().Sub(image.Pt(0, rise))}).Min
		if at.In(camera.viewport.Clip) && scene.Rise(s.router.Pick(at)) == rise {
			return at, nil
		}
	}
	return image.Point{}, fmt.Errorf("hex %v is behind a roof, or where the view cannot go", h)
}

// LocateObject returns a point of the frame at which a click would be on an object, which is first scrolled to.
func (s *Shell) LocateObject(e ecs.Entity) (image.Point, bool) {
	if !s.Roaming() {
		return image.Point{}, false
	}
	return s.search(s.play.scene.BoundsOf(e), func(at image.Point) bool {
		subject, _ := scene.Subject(s.router.Pick(at))
		return subject == e
	})
}

// LocateGround is [Shell.LocateObject] for a click that would walk to a hex.
func (s *Shell) LocateGround(h iso.Hex) (image.Point, bool) {
	if !s.Roaming() {
		return image.Point{}, false
	}
	g := s.play.panel
	for _, rise := range [...]int{0, iso.RoofHeight} {
		if at, found := s.search(image.Rect(-10, -5, 10, 5).Add(h.Center().Sub(image.Pt(0, rise))), func(at image.Point) bool {
			// Only pointing tells what lies under a decal.
			s.Send(widgets.Event{Kind: widgets.PointerMove, Frame: at})
			pointed, inWorld := g.targetAt(at)
			return inWorld && pointed.hex == h && g.verbFor(pointed.subject) == sim.Go
		}); found {
			return at, true
		}
	}
	return image.Point{}, false
}

// search returns the point nearest the middle of a box of the world that suits, and brings the box into view.
func (s *Shell) search(box image.Rectangle, suits func(image.Point) bool) (image.Point, bool) {
	const spacing = 3
	camera, middle := &s.play.panel.camera, middleOf(box)
	if !box.In(camera.space().View().Inset(faceHeight / 2)) {
		camera.lookAt(middle)
	}
	for ring := 0; 2*ring <= max(box.Dx(), box.Dy()); ring += spacing {
		for y := -ring; y <= ring; y += spacing {
			for x := -ring; x <= ring; x += spacing {
				world := middle.Add(image.Pt(x, y))
				at := camera.space().ToFrame(image.Rectangle{Min: world}).Min
				if max(x, -x, y, -y) == ring && world.In(box) && at.In(camera.viewport.Clip) && suits(at) {
					return at, true
				}
			}
		}
	}
	return image.Point{}, false
}
