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
		if w.timers[name] <= w.clock {
			delete(w.timers, name)
			w.run(w.campaign().Timers[name])
		}
	}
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
