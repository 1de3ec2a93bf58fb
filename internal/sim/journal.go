package sim

import (
	"errors"
	"image/color"
	"slices"
	"time"

	"github.com/fio-rpg/fio/internal/rules"
)

const (
	// maxEntries bounds the quests, the steps of each, and the notes.
	maxEntries = 1000
	// LongestRest is the most that one command rests.
	LongestRest = 30 * 24 * time.Hour
	// HealingTime is how long a rest takes to restore the healing rate in hit points.
	HealingTime = 3 * time.Hour
)

// Quest is a task in the player's journal, and what has happened in it.
type Quest struct {
	Title string   `json:"title"`
	Steps []string `json:"steps,omitempty"`
	Done  bool     `json:"done,omitzero"`
}

// Journal returns the quests and the notes, oldest first. They are not to be changed.
func (w *World) Journal() (quests []Quest, notes []string) { return w.plot.Quests, w.plot.Notes }

// entered adds text to a list unless it is there, and leaves the old list as it was.
func entered(list []string, text string) (longer []string, added bool, err error) {
	switch {
	case text == "" || slices.Contains(list, text):
		return list, false, nil
	case len(list) >= maxEntries:
		return list, false, errors.New("the journal is full")
	}
	return append(slices.Clip(list), text), true, nil
}

func (h host) Quest(title, step string, done bool) error {
	news := "Quest updated: "
	i := slices.IndexFunc(h.plot.Quests, func(q Quest) bool { return q.Title == title })
	fresh := i < 0
	if fresh {
		if len(h.plot.Quests) >= maxEntries {
			return errors.New("the journal is full")
		}
		i, news, h.plot.Quests = len(h.plot.Quests), "New quest: ", append(h.plot.Quests, Quest{Title: title})
	}
	quest := &h.plot.Quests[i]
	if quest.Done {
		return nil
	}
	steps, added, err := entered(quest.Steps, step)
	if quest.Steps, quest.Done = steps, done; done {
		news = "Quest done: "
	}
	if fresh || added || done {
		h.Message(news + title + ".")
	}
	return err
}

func (h host) Note(text string) error {
	notes, added, err := entered(h.plot.Notes, text)
	if h.plot.Notes = notes; added {
		h.Message("You make a note.")
	}
	return err
}

func (h host) Progress(title string) (started, done bool) {
	i := slices.IndexFunc(h.plot.Quests, func(q Quest) bool { return q.Title == title })
	return i >= 0, i >= 0 && h.plot.Quests[i].Done
}

func (h host) Day() int  { return 1 + int(h.Time()/(24*time.Hour)) }
func (h host) Hour() int { return int(h.Time() / time.Hour % 24) }

// Time returns the time since the midnight before the game began.
func (w *World) Time() time.Duration {
	return time.Duration(w.sites[0].StartHour)*time.Hour + time.Duration(w.clock/TicksPerSecond)*time.Second
}

func (w *World) rest(minutes int) {
	const period = int(HealingTime/time.Minute) * clockPerMinute
	sheet, healed := w.Sheet(w.player), 0
	// Healing comes as it is earned, so that it can outrun a sickness.
	for left := min(max(minutes, 0), int(LongestRest/time.Minute)) * clockPerMinute; left > 0; left -= period {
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

// Ambient returns the light of the player's level as it is now.
func (w *World) Ambient() color.NRGBA {
	level := w.stage.Level
	if !level.Daylight {
		return level.Ambient
	}
	type moment struct{ minute, r, g, b int }
	const night, day = 112, 255
	sky := [...]moment{
		{0, night, 122, 170}, {270, night, 122, 170}, {360, 214, 186, 190}, {450, day, day, day},
		{1020, day, day, day}, {1140, 216, 182, 176}, {1230, night, 122, 170}, {1440, night, 122, 170},
	}
	now := int(w.Time() / time.Minute % (24 * 60))
	next := slices.IndexFunc(sky[:], func(m moment) bool { return m.minute > now })
	from, to := sky[next-1], sky[next]
	shade := func(full uint8, a, b int) uint8 {
		return uint8(int(full) * (a + (b-a)*(now-from.minute)/(to.minute-from.minute)) / day)
	}
	c := level.Ambient
	return color.NRGBA{R: shade(c.R, from.r, to.r), G: shade(c.G, from.g, to.g), B: shade(c.B, from.b, to.b), A: 0xFF}
}
