package sim

import (
	"strings"
	"time"

	"github.com/fio-rpg/fio/internal/rules"
)

const (
	// The game's clock counts in ticks, as do the effects on a sheet.
	clockPerMinute = 60 * TicksPerSecond
	// restLimit is the most that one command rests.
	restLimit = 30 * 24 * time.Hour
	// HealingTime is how long a rest takes to restore the healing rate in hit points.
	HealingTime = 3 * time.Hour
)

// clockOf returns a span of the rules on the game's clock.
func clockOf(span rules.Time) int { return int(span) * TicksPerSecond / int(rules.Second) }

// Clock returns the time that has passed in the game.
func (w *World) Clock() time.Duration { return time.Duration(w.clock) * Tick }

// Time returns the time since the midnight before the game began.
func (w *World) Time() time.Duration {
	return time.Duration(w.sites[0].StartHour)*time.Hour + time.Duration(w.clock/TicksPerSecond)*time.Second
}

func (h host) Day() int { return 1 + int(h.Time()/(24*time.Hour)) }

func (h host) Hour() int { return int(h.Time() / time.Hour % 24) }

func (w *World) nextMidnight() int {
	day := clockOf(rules.Day)
	return w.clock + day - (w.clock+w.sites[0].StartHour*clockOf(rules.Hour))%day
}

// passTime moves the game's clock on.
func (w *World) passTime(clockTicks int) {
	before := w.clock
	w.clock += clockTicks
	w.plot.Stirred = w.plot.Stirred || w.clock/clockPerMinute != before/clockPerMinute
	sheet := w.Sheet(w.player)
	for _, effect := range sheet.Effects {
		if craved, is := strings.CutPrefix(effect.Source, withdrawalSource); is && effect.Wait > 0 && effect.Wait <= clockTicks {
			w.narrate("Withdrawal sets in. You need " + craved + ".")
		}
	}
	sheet.Pass(clockTicks)
	w.passPartyTime(clockTicks)
	kept := w.doses[:0]
	for _, d := range w.doses {
		if w.work(d, before) {
			kept = append(kept, d)
		}
	}
	w.doses = kept
	// An effect that begins or ends may take hit points with it.
	if sheet.Health() <= 0 && w.Alive(w.player) {
		sheet.Wounds = sheet.Get(rules.HitPoints)
		w.die(w.player, 0)
	}
	w.ail()
}

func (w *World) rest(minutes int) {
	const period = int(HealingTime/time.Minute) * clockPerMinute
	sheet, healed := w.Sheet(w.player), 0
	// Healing comes as it is earned, so that it can outrun a sickness.
	for left := min(max(minutes, 0), int(restLimit/time.Minute)) * clockPerMinute; left > 0; left -= period {
		passed, stirred := w.passUntilNews(min(left, period))
		if sheet.Health() <= 0 {
			return
		}
		if passed == period {
			healed += sheet.Heal(sheet.Rested(3 * rules.Hour))
		}
		if stirred {
			break
		}
	}
	w.events = append(w.events, Event{Kind: Rested, Object: w.player, Count: healed})
}
