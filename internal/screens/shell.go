// Package screens is the game as the player sees it: one widget tree, whose
// subtrees are the main menu, the loading screen, play and the dialogs.
//
// It knows no window and no clock. A loop gives a [Shell] events and ticks, and
// asks it for draw lists.
package screens

import (
	"image"
	"io"
	"sync"
	"time"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/crash"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/internal/transcript"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/router"
	"github.com/fio-rpg/fio/saves"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

// Shell owns the tree and shows one screen at a time.
type Shell struct {
	// Fullscreen is what the player wants; the loop makes it so.
	Fullscreen bool
	// Scripted leaves out fades, which would darken screenshots.
	Scripted bool
	// Speaker is silent until it is set.
	Speaker sound.Speaker
	// Settings is what the player has chosen; the loop keeps it.
	Settings settings.Settings
	// Log takes the mistakes that a live game shows.
	Log io.Writer
	// Transcript, unless it is nil, takes what the player is shown.
	Transcript *transcript.Writer

	game  *content.Game
	first func() (*content.Map, error)
	seed  uint64
	// start, unless it is nil, is where a new game begins.
	start *content.Destination
	live  *live
	theme *theme

	root    widgets.Panel
	router  *router.Router
	painter painter.Painter
	screen  screen
	dialog  *dialog
	debug   *debugBand
	tooltip *tooltip
	cursor  widgets.Cursor
	// play is the game in progress, which goes on existing behind the main menu.
	play *play
	// guest is nil unless the editor runs.
	guest *guestScreen
	// chart is the world map's picture, once it has been needed.
	chart *assets.Image
	// saves is nil if nothing can be saved. savedHash is the world's when it was last saved or loaded.
	saves      *saves.Store
	savedHash  uint64
	checkpoint checkpoint
	// changing counts the calls of Send and Tick that have not returned, as after a panic in one.
	changing int

	// size is the frame's, and area is the same in the interface's own pixels.
	size  image.Point
	ui    widgets.Viewport
	area  image.Rectangle
	ticks int
	// cycled is the clock of the cycling colours, which stand still with the world.
	cycled time.Duration
	// away says that the window has lost the keyboard, and the pointer has not moved since.
	away    bool
	quit    bool
	failure error
	// opened says that the last key led to another screen, into which it must not also type.
	opened bool
	// settingsNote is for the options screen.
	settingsNote string
	// lastSkill outlasts a load, which is one answer to a failure. knowsRetry says that its key has been hinted, or used.
	lastSkill  rules.Value
	knowsRetry bool
}

// screen is a subtree that covers the window.
type screen interface {
	name() string
	// parts returns the screen's children of the root, back to front.
	parts() []widgets.Component
	layOut()
	tick()
	pointer() *assets.Sprite
}

// New shows the main menu while the first map loads. A game without a title is
// a single map, and starts at once.
func New(game *content.Game, seed uint64) (*Shell, error) { return NewAt(game, seed, nil) }

// NewAt is [New] for a game that, unless start is nil, begins there and at once.
func NewAt(game *content.Game, seed uint64, start *content.Destination) (*Shell, error) {
	first := loadAhead(game)
	theme, err := loadTheme(game)
	if err != nil {
		return nil, err
	}
	s := newShell(game, theme, first)
	s.seed, s.start = seed, start
	s.show(newMainMenu(s))
	if s.startsAtOnce() {
		s.NewGame()
	}
	return s, nil
}

// loadAhead starts to load the first map, and returns what waits for it.
func loadAhead(game *content.Game) func() (*content.Map, error) {
	type result struct {
		first *content.Map
		err   error
	}
	done := crash.Go(func() (r result) {
		r.first, r.err = game.LoadMap(game.Start)
		return r
	})
	return sync.OnceValues(func() (*content.Map, error) {
		r := (<-done).Get()
		return r.first, r.err
	})
}

// newShell returns a shell that has no screen yet.
func newShell(game *content.Game, theme *theme, first func() (*content.Map, error)) *Shell {
	s := &Shell{game: game, theme: theme, first: first, Log: io.Discard, Speaker: sound.Silence{}, Settings: settings.Default()}
	s.root.Name, s.root.OnEvent = "root panel", s.handleShortcut
	s.router = router.New(&s.root)
	s.cursor.Name, s.cursor.Viewport = "cursor", &widgets.Viewport{}
	// The cursor comes last in the last band, so that it shows over everything.
	inBand(&s.cursor, zorder.Debug)
	s.debug, s.tooltip = newDebugBand(s), newTooltip(s)
	return s
}

func (s *Shell) startsAtOnce() bool { return s.game.Title == "" || s.start != nil }

func inBand(component widgets.Component, band zorder.Band) {
	// Only a band that does not exist is refused, and all callers pass constants.
	_ = component.Base().SetBand(band)
}

// inInterface puts a child of the root in a band, at the interface's scale.
func (s *Shell) inInterface(component widgets.Component, name string, band zorder.Band) {
	component.Base().Name, component.Base().Viewport = name, &s.ui
	inBand(component, band)
}

// uiPointer returns where the pointer is in the interface's pixels.
func (s *Shell) uiPointer() image.Point {
	at, _ := s.router.Pointer()
	return at.Sub(s.ui.Origin).Div(s.ui.Scale)
}

func (s *Shell) show(next screen) {
	if p, playing := next.(*play); playing {
		next = p.current()
	}
	s.screen = next
	s.setDialog(nil)
}

func (s *Shell) setDialog(d *dialog) {
	s.dialog = d
	if road, travelling := s.screen.(*worldScreen); travelling {
		road.view.letGo()
	}
	if s.play != nil {
		s.play.panel.letGo()
		if d != nil {
			// A fade would stand still behind it.
			s.play.veil.ticksLeft = 0
		}
	}
	s.root.Clear()
	s.root.Add(s.screen.parts()...)
	if d != nil {
		s.root.Add(d)
	}
	if s.live != nil {
		s.root.Add(s.live.notice)
	}
	s.root.Add(s.tooltip, s.debug, &s.cursor)
	s.tooltip.dismiss()
	s.yieldKeys()
	s.layOut()
}

// Resize lays everything out for a frame of another size.
func (s *Shell) Resize(size image.Point) {
	if size == s.size {
		return
	}
	// The interface grows in whole steps, and is never less than 640 by 435 of its own pixels.
	scale := s.scaleFor(size)
	s.size, s.ui.Scale, s.cursor.Viewport.Scale = size, scale, scale
	s.area = image.Rect(0, 0, (size.X+scale-1)/scale, (size.Y+scale-1)/scale)
	// Any odd pixels are lost at the top, where nothing is.
	s.ui.Origin = image.Pt(0, size.Y-s.area.Dy()*scale)
	s.router.Resize(size)
	s.layOut()
}

func (s *Shell) layOut() {
	if s.size == (image.Point{}) {
		return
	}
	s.screen.layOut()
	if s.dialog != nil {
		s.dialog.layOut(s.area)
	}
}

// Send gives the tree one piece of input.
func (s *Shell) Send(e widgets.Event) {
	s.keepCheckpoint(e.Kind == widgets.PointerDown || e.Kind == widgets.KeyDown)
	s.countInput(e)
	s.changing++
	s.send(e)
	s.changing--
}

func (s *Shell) send(e widgets.Event) {
	switch e.Kind {
	case widgets.Cancel:
		s.away = true
	case widgets.PointerMove:
		s.away = false
	case widgets.Text:
		if s.opened {
			s.opened = false
			return
		}
	case widgets.PointerDown:
		s.tooltip.dismiss()
		// A press acts on what is hovered, and may come with no move before it.
		s.send(widgets.Event{Kind: widgets.PointerMove, Frame: e.Frame, Modifiers: e.Modifiers})
		if s.offerKeyboard(e) {
			return
		}
	}
	if s.endsTrial(e) {
		return
	}
	screen, dialog := s.screen, s.dialog
	s.router.Send(e)
	if e.Kind != widgets.PointerMove {
		s.opened = e.Kind == widgets.KeyDown && (s.screen != screen || s.dialog != dialog)
	}
}

// handleShortcut takes the keys that work on every screen.
func (s *Shell) handleShortcut(e widgets.Event) bool {
	if e.Kind != widgets.KeyDown || e.Repeat {
		return false
	}
	switch {
	case e.Key == "f11", e.Key == "enter" && e.Modifiers&widgets.Alt != 0:
		s.toggleFullscreen()
	case e.Key == "f3":
		s.debug.Hidden = !s.debug.Hidden
	case s.pressed(e, settings.Help) && !s.Loading():
		s.showControls()
	case s.pressed(e, settings.Options) && s.inGame() && s.dialog == nil:
		s.showOptions()
	case e.Key == "q" && e.Modifiers&widgets.Control != 0:
		s.leave()
	default:
		return s.handleConsoleKey(e) || s.handleSaveKey(e)
	}
	return true
}

// Tick advances everything by [sim.Tick]. A dialog pauses the screen behind it.
func (s *Shell) Tick() {
	s.keepCheckpoint(false)
	s.changing++
	if s.ticks++; !s.paused() {
		s.cycled += sim.Tick
	}
	s.keepUp()
	s.router.Refresh()
	roaming := s.Roaming()
	if s.dialog == nil {
		s.screen.tick()
	}
	if roaming {
		s.hurry()
	}
	if s.inGame() {
		s.play.transcribeJournal()
	}
	s.followPlot()
	s.followGuest()
	s.tooltip.tick()
	if p, playing := s.screen.(*play); playing {
		s.Speaker.SetLoops(p.hearing.loops)
	} else if s.hosting() {
		s.Speaker.SetLoops(nil)
	} else {
		s.Speaker.SetLoops(s.theme.menuLoops)
	}
	s.changing--
}

// Paint returns the frame's draw list, which is valid until the next call.
func (s *Shell) Paint() (*painter.List, error) {
	at, present := s.router.Pointer()
	s.cursor.Hidden, s.cursor.Viewport.Origin, s.cursor.Elapsed = !present, at, time.Duration(s.ticks)*sim.Tick
	if s.cursor.Sprite = s.theme.arrow; s.dialog == nil {
		s.cursor.Sprite = s.screen.pointer()
	}
	s.debug.update()
	return s.painter.Paint(&s.root, s.size, s.cycled)
}

// paused reports whether the screen waits for the player.
func (s *Shell) paused() bool {
	switch s.screen.(type) {
	case *loading:
		return false
	case *play, *worldScreen, *guestScreen:
		return s.dialog != nil
	}
	return true
}

// Still reports whether ticks change nothing that shows, once any tooltip has come up.
func (s *Shell) Still() bool {
	return s.paused() && s.debug.Hidden && len(s.theme.arrow.Frames(0)) == 1 && (s.live == nil || s.live.idle())
}

// Quit reports whether the player has asked to leave.
func (s *Shell) Quit() bool { return s.quit && s.guest == nil || s.guest != nil && s.guest.dismissed }

// FirstMap waits for the map on which a new game starts.
func (s *Shell) FirstMap() (*content.Map, error) { return s.first() }

// Icon returns the picture for the window's icon.
func (s *Shell) Icon() *assets.Image { return s.theme.logo }
