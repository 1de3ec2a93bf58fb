package screens

import (
	"fmt"
	"image"
	"image/color"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/crash"
	"github.com/fio-rpg/fio/internal/scene"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// loading is the screen that shows while another goroutine gets a map ready.
// Nothing else touches the world meanwhile.
type loading struct {
	shell    *Shell
	backdrop *backdrop
	label    *widgets.Label
	result   <-chan crash.Outcome[loaded]
	// back is the screen to return to after a failure.
	back screen
	// failed tells the player why; arrived follows success.
	failed  func(error)
	arrived func()
}

type loaded struct {
	world *sim.World
	scene *scene.Scene
	err   error
}

// NewGame starts a game on the first map.
func (s *Shell) NewGame() {
	s.AwaitLoading()
	s.begin(func(m *content.Map) (*sim.World, error) { return sim.New(m, s.seed) })
}

// begin makes a world on the first map, and takes the player to where the game is to start.
func (s *Shell) begin(create func(*content.Map) (*sim.World, error)) {
	s.load(func() (*sim.World, error) {
		m, err := s.first()
		if err != nil {
			return nil, err
		}
		world, err := create(m)
		if err != nil || s.start == nil {
			return world, err
		}
		if m, err = s.mapAt(yamldoc.Fold(s.start.Map)); err != nil {
			return nil, err
		}
		if h := s.start.Hex; h != nil && !m.Grid.Contains(*h) {
			return nil, fmt.Errorf("hex %v is off %s, which runs from [0, 0] to [%d, %d]", *h, m.Path, m.Grid.Cols-1, m.Grid.Rows-1)
		}
		return world, world.Enter(m, *s.start)
	})
}

func (s *Shell) travel(world *sim.World, to content.Destination) {
	s.load(func() (*sim.World, error) {
		m, err := s.mapAt(to.Map)
		if err == nil {
			err = world.Enter(m, to)
		}
		return world, err
	}).arrived = s.autosaveOnArrival
}

func (s *Shell) load(prepare func() (*sim.World, error)) *loading {
	l := &loading{
		shell: s, back: s.screen, failed: s.showFailure, arrived: func() {},
		backdrop: newBackdrop(s.theme, color.NRGBA{R: 0x60, G: 0x60, B: 0x60, A: 0xFF}),
		label:    s.theme.newLabel("Loading...", paleAmber(), widgets.AlignCenter),
	}
	l.label.Outline = true
	s.inInterface(l.label, "loading", zorder.HUD)
	s.show(l)
	l.result = crash.Go(func() (result loaded) {
		if result.world, result.err = prepare(); result.err == nil {
			result.scene = s.newScene(result.world)
		}
		return result
	})
	return l
}

func (s *Shell) newScene(world *sim.World) *scene.Scene {
	return scene.New(world, scene.Options{Font: s.theme.font, Hex: s.theme.hex})
}

// Loading reports whether the loading screen shows.
func (s *Shell) Loading() bool {
	_, is := s.screen.(*loading)
	return is
}

// AwaitLoading returns once the loading screen is gone, without any time passing in the game.
func (s *Shell) AwaitLoading() {
	if l, is := s.screen.(*loading); is {
		l.finish(<-l.result)
	}
}

func (*loading) name() string                 { return "loading" }
func (l *loading) parts() []widgets.Component { return []widgets.Component{l.backdrop, l.label} }
func (l *loading) pointer() *assets.Sprite    { return l.shell.theme.wait }

func (l *loading) layOut() {
	area := l.shell.area
	l.backdrop.cover(l.shell.size)
	l.label.Rect = image.Rect(0, area.Dy()/2, area.Dx(), area.Dy()/2+l.label.Font.Height())
}

func (l *loading) tick() {
	select {
	case result := <-l.result:
		l.finish(result)
	default:
	}
}

func (l *loading) finish(outcome crash.Outcome[loaded]) {
	s, result := l.shell, outcome.Get()
	if result.err != nil {
		s.show(l.back)
		l.failed(result.err)
		return
	}
	if s.play == nil || s.play.world != result.world {
		s.play = newPlay(s, result.world)
	}
	s.play.enter(result.scene)
	s.show(s.play)
	l.arrived()
}
