package screens

import (
	"context"
	"errors"
	"io/fs"
	"sync"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/crash"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

// Source is a game whose files may change while it is played.
type Source struct {
	// Changed has a value when they have.
	Changed <-chan struct{}
	// Open opens the game afresh.
	Open func() (*content.Game, error)
	// Check, if set, finds the mistakes that do not keep the game from running.
	Check func(context.Context, *content.Game) error
}

// live is what a shell has while it follows a [Source].
type live struct {
	Source
	// loading and checking are nil unless another goroutine is at that work.
	loading  <-chan crash.Outcome[edition]
	checking <-chan crash.Outcome[error]
	// stopChecking leaves the processor to a reload, which outdates the check.
	stopChecking context.CancelFunc
	console      *console
	notice       *makerNotice
	reloads      int
	// transcript is what the console shows, and typed the lines that it was given.
	transcript, typed []string
}

// edition is the game as its files had it at one moment.
type edition struct {
	game  *content.Game
	theme *theme
	// maps is by path, and has nil for one that is gone.
	maps map[string]*content.Map
	err  error
}

// Follow makes the game reload whenever its files change, and turns the maker's tools on.
// mistakes, unless it is nil, is what is wrong with the files now.
func (s *Shell) Follow(source Source, mistakes error) {
	s.live = &live{Source: source, stopChecking: func() {}, notice: newMakerNotice(s)}
	if s.live.notice.tell(mistakes, true); mistakes == nil {
		s.live.check(s.game)
	}
	s.setDialog(s.dialog)
}

func (l *live) check(game *content.Game) {
	if l.Check != nil {
		ctx, cancel := context.WithCancel(context.Background())
		l.stopChecking = cancel
		l.checking = crash.Go(func() error {
			defer cancel()
			return l.Check(ctx, game)
		})
	}
}

func (l *live) idle() bool { return l.loading == nil && l.checking == nil && l.notice.ticksLeft <= 0 }

// keepUp is the live game's part in a tick.
func (s *Shell) keepUp() {
	l := s.live
	if l == nil || s.Loading() {
		return
	}
	changed := l.Changed
	if l.loading != nil {
		changed = nil
	}
	select {
	case <-changed:
		var visited []string
		if s.play != nil {
			visited = s.play.world.Visited()
		}
		l.stopChecking()
		l.loading, l.checking = crash.Go(func() edition { return l.read(visited) }), nil
	case outcome := <-l.loading:
		next := outcome.Get()
		l.loading = nil
		err := s.adopt(&next)
		if l.notice.tell(err, true); err == nil {
			l.reloads++
			l.check(next.game)
		}
	case outcome := <-l.checking:
		mistakes := outcome.Get()
		if l.checking = nil; mistakes != nil {
			l.notice.tell(mistakes, false)
		}
	default:
	}
	l.notice.tick()
}

// read does the slow part of a reload, and touches nothing that is in play.
func (l *live) read(visited []string) (next edition) {
	if next.game, next.err = l.Open(); next.err != nil {
		return next
	}
	next.maps = map[string]*content.Map{}
	start, err := next.game.LoadMap(next.game.Start)
	next.maps[yamldoc.Fold(next.game.Start)] = start
	for _, path := range visited {
		if err == nil {
			_, err = next.mapAt(path)
		}
	}
	if next.err = err; err == nil {
		next.theme, next.err = loadTheme(next.game)
	}
	return next
}

func (e *edition) mapAt(path string) (m *content.Map, err error) {
	if known, tried := e.maps[path]; tried {
		return known, nil
	}
	if _, err = e.game.Files.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if m, err = e.game.LoadMap(path); err == nil {
		e.maps[path] = m
	}
	return m, err
}

// adopt goes on with the game in a new edition. After an error all is as it was.
func (s *Shell) adopt(next *edition) error {
	if next.err != nil {
		return next.err
	}
	old := s.play
	var fresh *play
	commit := func() {
		start := next.maps[yamldoc.Fold(next.game.Start)]
		s.game, s.theme, s.chart, s.first = next.game, next.theme, nil, sync.OnceValues(func() (*content.Map, error) { return start, nil })
	}
	if old != nil {
		world, err := old.world.Rebuild(next.mapAt)
		if err != nil {
			return err
		}
		commit()
		fresh = newPlay(s, world)
	} else {
		commit()
	}
	_, inMenu := s.screen.(*mainMenu)
	if s.play = fresh; fresh != nil {
		fresh.succeed(old)
	}
	switch {
	case fresh == nil && s.startsAtOnce():
		s.NewGame()
	case fresh == nil || inMenu:
		s.show(newMainMenu(s))
	default:
		typing, paused := s.openConsole(), s.dialog != nil && s.dialog.Name == pauseName
		if s.show(fresh); fresh.world.Talk() != nil {
			fresh.showTalk("")
		} else if typing != nil {
			typing.resume(fresh)
		} else if paused {
			s.showPause()
		}
	}
	return nil
}

// succeed shows the world as the screen before it did.
func (p *play) succeed(old *play) {
	p.enter(p.shell.newScene(p.world))
	p.layOut()
	p.veil.ticksLeft, p.hurried, p.overloaded = 0, old.hurried, old.overloaded
	p.face.log.Clear()
	for _, text := range old.face.log.Texts() {
		p.face.log.Append(text)
	}
	p.panel.goal, p.panel.following = old.panel.goal, old.panel.following
	p.panel.camera.center, p.panel.camera.zoom = old.panel.camera.center, old.panel.camera.zoom
	p.panel.camera.settle()
}
