package script

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"iter"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/iso"
	"github.com/fio-rpg/fio/widgets"
)

// maxErrand bounds a step of many clicks, in ticks.
const maxErrand = 30 * 60 * sim.TicksPerSecond

// hand plays a step that takes many clicks. It knows only what a player could see, and only clicks and presses.
type hand struct {
	*Runner
	// tick lets one pass.
	tick func()
	// began is the world in which the step began.
	began *sim.World
}

// errand makes a step of a function that lets ticks pass as it goes.
func errand(do func(hand) error) action {
	return func(r *Runner) (bool, error) {
		if r.waited == 0 {
			world := r.shell.World()
			if world == nil {
				return true, errNoGame()
			}
			r.resume, _ = iter.Pull(func(yield func(error) bool) {
				if err := do(hand{r, func() { yield(nil) }, world}); err != nil {
					yield(err)
				}
			})
		}
		if r.waited >= maxErrand {
			return true, fmt.Errorf("this is not done after %d ticks", maxErrand)
		}
		err, more := r.resume()
		return !more || err != nil, err
	}
}

// world outlasts the game, which may end in the middle of a step.
func (h hand) world() *sim.World { return cmp.Or(h.shell.World(), h.began) }

// roaming fails if a screen is in the way of the world.
func (h hand) roaming() error {
	if h.shell.Roaming() {
		return nil
	}
	return fmt.Errorf("the %s screen is open", h.shell.State().Screen)
}

func (h hand) click(at image.Point, modifiers widgets.Modifiers) {
	// Every point comes from the shell, and so is in the window.
	_ = h.moveTo(at)
	clickWith(widgets.LeftButton, modifiers)(h.Runner)
	h.tick()
}

func (h hand) press(widget string) error {
	at, err := h.shell.Locate(widget)
	if err == nil {
		h.click(at, 0)
	}
	return err
}

// interrupted reports whether a window, a fight or another level has come between.
func (h hand) interrupted(stage *sim.Stage, fighting bool) bool {
	return !h.shell.Roaming() || h.world().Stage() != stage || h.world().Fighting() != fighting
}

// settle waits until the last order has been carried out.
func (h hand) settle() {
	// Code takes effect a tick after what sets it off.
	const calm = 3
	stage, fighting := h.world().Stage(), h.world().Fighting()
	for still := 0; still < calm && !h.interrupted(stage, fighting); still++ {
		if h.tick(); h.world().Busy() {
			still = 0
		}
	}
}

// advance clicks the first hex of some that shows bare ground, and reports whether there is one.
func (h hand) advance(hexes iter.Seq2[int, iso.Hex]) bool {
	var modifiers widgets.Modifiers
	if state := h.shell.State(); !state.World.Status().Sneaking && !state.Settings.AlwaysRun {
		modifiers = widgets.Shift
	}
	for _, hex := range hexes {
		if at, bare := h.shell.LocateGround(hex); bare {
			h.click(at, modifiers)
			h.settle()
			return true
		}
	}
	return false
}

// walk goes towards a goal until it is there, or near enough for arrived, or something comes between.
func (h hand) walk(goal func() iso.Hex, within int, arrived func() bool) error {
	const mostLegs = 40
	stage, fighting := h.world().Stage(), h.world().Fighting()
	for leg := 0; !h.interrupted(stage, fighting) && !arrived(); leg++ {
		route, found := h.world().Route(goal(), within)
		switch {
		case !found:
			return fmt.Errorf("there is no way to %v", goal())
		case len(route) == 0 || fighting && leg > 0:
			return nil
		case leg == mostLegs || !h.advance(slices.Backward(route)):
			return fmt.Errorf("no click leads nearer to %v", goal())
		}
	}
	return nil
}

func (h hand) find(id string) (ecs.Entity, error) {
	world := h.world()
	e, found := world.Find(id)
	switch {
	case !h.shell.Roaming():
		return 0, h.roaming()
	case !found:
		return 0, fmt.Errorf("no object of this map has the id %s%s", yamldoc.Quote(id), yamldoc.Hint(id, world.IDs()))
	case world.Object(e).Stage != world.Stage() || world.Absent(e):
		return 0, fmt.Errorf("%s is not on this level now", yamldoc.Quote(id))
	}
	return e, nil
}

func (h hand) walkTo(e ecs.Entity, arrived func() bool) (err error) {
	const farthest = 4
	for within := 1; within <= farthest; within++ {
		if err = h.walk(func() iso.Hex { return h.world().Object(e).Hex }, within, arrived); err == nil {
			break
		}
	}
	return err
}

func parseWalk(argument string) (action, error) {
	never := func() bool { return false }
	if n, ok := numbers(argument, 2); ok {
		return errand(func(h hand) error {
			if err := h.roaming(); err != nil {
				return err
			}
			return h.walk(func() iso.Hex { return iso.Hex{Col: n[0], Row: n[1]} }, 0, never)
		}), nil
	}
	return withObject(argument, func(h hand, e ecs.Entity) error { return h.walkTo(e, never) })
}

func parseUse(argument string) (action, error) {
	return withObject(argument, func(h hand, e ecs.Entity) error {
		var at image.Point
		var shows bool
		stage, fighting := h.world().Stage(), h.world().Fighting()
		err := h.walkTo(e, func() bool {
			at, shows = h.shell.LocateObject(e)
			return shows
		})
		switch {
		case err != nil || h.interrupted(stage, fighting):
			return err
		case !shows:
			return errors.New("it cannot be seen, even from beside it")
		}
		h.click(at, 0)
		h.settle()
		return nil
	})
}

func withObject(argument string, do func(hand, ecs.Entity) error) (action, error) {
	id := uncommented(argument)
	if id == "" {
		return nil, errors.New("needs the id of an object")
	}
	return errand(func(h hand) error {
		e, err := h.find(id)
		if err != nil {
			return err
		}
		return do(h, e)
	}), nil
}

func parseReply(words string) (action, error) {
	if words == "" {
		return nil, errors.New("needs some words of the reply")
	}
	return errand(func(h hand) error {
		talk := h.world().Talk()
		if talk == nil {
			return fmt.Errorf("nobody is talking on the %s screen", h.shell.State().Screen)
		}
		var offered []string
		for i, reply := range talk.Replies {
			if offered = append(offered, reply.Text); strings.Contains(yamldoc.Fold(reply.Text), yamldoc.Fold(words)) {
				for _, kind := range [...]widgets.EventKind{widgets.KeyDown, widgets.KeyUp} {
					h.shell.Send(widgets.Event{Kind: kind, Key: widgets.Key(rune('1' + i))})
				}
				h.tick()
				return nil
			}
		}
		return fmt.Errorf("no reply to %s has those words; there are %q", yamldoc.Quote(talk.Line.Text), offered)
	}), nil
}
