package sim

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/yamldoc"
)

func (w *World) campaign() *content.Campaign { return &w.sites[0].Campaign }

func (h host) After(minutes int, timer string) error {
	hooks, name := h.campaign().Timers, yamldoc.Fold(timer)
	if _, known := hooks[name]; !known {
		return fmt.Errorf("game.yaml has no timer called %s%s", yamldoc.Quote(timer), yamldoc.Hint(timer, slices.Sorted(maps.Keys(hooks))))
	}
	if h.timers == nil {
		h.timers = map[string]int{}
	}
	h.timers[name] = h.clock + minutes*clockPerMinute
	return nil
}

// ringTimers runs the hooks that are due, earliest first. One that they start waits for the next tick.
func (w *World) ringTimers() {
	var due []string
	for name, at := range w.timers {
		if at <= w.clock {
			due = append(due, name)
		}
	}
	slices.SortFunc(due, func(a, b string) int { return cmp.Or(cmp.Compare(w.timers[a], w.timers[b]), cmp.Compare(a, b)) })
	for _, name := range due {
		// An earlier hook may have put it off.
		if at, set := w.timers[name]; set && at <= w.clock {
			delete(w.timers, name)
			w.run(w.campaign().Timers[name])
		}
	}
}

// passUntilNews moves the clock on, running each timer at its time, and returns how far it got.
// It stops early for a timer that does something the player would notice.
func (w *World) passUntilNews(span int) (passed int, stopped bool) {
	for passed < span && w.Sheet(w.player).Health() > 0 {
		step := span - passed
		for _, at := range w.timers {
			// A timer that starts itself again at once must not stop the clock.
			step = min(step, cmp.Or(max(at-w.clock, 0), clockPerMinute))
		}
		w.passTime(step)
		passed += step
		told := len(w.events)
		if w.Sheet(w.player).Health() > 0 {
			w.ringTimers()
		}
		if len(w.events) > told || w.ended {
			return passed, true
		}
	}
	return passed, false
}

func (h host) EndGame() { h.ended = true }

// Ended reports whether the game's code has ended it.
func (w *World) Ended() bool { return w.ended }

// Endings returns the slides whose conditions hold, and any errors in the conditions.
func (w *World) Endings() (slides []content.Ending, failures error) {
	for _, slide := range w.campaign().Endings {
		holds, err := slide.Condition.Run(host{w})
		if failures = errors.Join(failures, err); holds {
			slides = append(slides, slide)
		}
	}
	return slides, failures
}
