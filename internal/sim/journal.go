package sim

import (
	"errors"
	"slices"
)

// maxEntries bounds the quests, the steps of each, and the notes.
const maxEntries = 1000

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
