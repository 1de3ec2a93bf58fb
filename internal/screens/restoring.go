package screens

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/saves"
	"github.com/fio-rpg/fio/widgets"
)

// Load loads the save of a name, and returns when that is done.
func (s *Shell) Load(name string) error {
	if s.saves == nil {
		return errors.New("there is no folder for saves")
	}
	var failure error
	s.restore(saves.Named(name), func(err error) { failure = err })
	s.AwaitLoading()
	if _, err := s.saves.Read(saves.Named(name)); failure != nil && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("no save is called %s", yamldoc.Quote(name))
	}
	return failure
}

// restore starts to load a save. After a failure everything is as it was.
func (s *Shell) restore(slot saves.Slot, failed func(error)) {
	s.AwaitLoading()
	if save, err := s.saves.Read(slot); err != nil {
		failed(err)
	} else {
		s.resume(save, failed)
	}
}

func (s *Shell) resume(save saves.Save, failed func(error)) {
	var snapshot sim.Snapshot
	var messages []string
	if err := errors.Join(json.Unmarshal(save.Sections[worldSection], &snapshot), json.Unmarshal(save.Sections[messagesSection], &messages)); err != nil {
		failed(fmt.Errorf("%w: %w", saves.ErrDamaged, err))
		return
	}
	before := s.dialog
	l := s.load(func() (*sim.World, error) { return sim.Restore(snapshot, s.mapAt) })
	l.failed = func(err error) {
		s.setDialog(before)
		failed(misfit{err})
	}
	l.arrived = func() {
		s.savedHash = s.play.world.Hash()
		s.play.face.log.Clear()
		for _, text := range messages {
			s.play.face.log.Append(text)
		}
		s.play.tell("Loaded: " + save.Name + ".")
		for _, record := range snapshot.Maps {
			if !slices.Contains(s.play.world.Visited(), record.Path) {
				s.play.tell("The map " + record.Path + " is gone, with all that you left there. Is a mod missing?")
			}
		}
		if s.layOut(); s.play.world.Talk() != nil {
			s.play.showTalk("")
		}
	}
}

// misfit is the error for a sound save that the game's files no longer allow.
type misfit struct{ error }

// mapAt spares loading a map that is in memory already.
func (s *Shell) mapAt(path string) (*content.Map, error) {
	folded := yamldoc.Fold(path)
	if folded == yamldoc.Fold(s.game.Start) {
		return s.first()
	}
	if s.play != nil {
		if m := s.play.world.VisitedMap(folded); m != nil {
			return m, nil
		}
	}
	return s.game.LoadMap(path)
}

// newestSave returns the last written of a rotation's saves, or of all if rotation is "".
func (s *Shell) newestSave(rotation string) (saves.Entry, bool) {
	if s.saves != nil {
		// The load screen explains a folder that cannot be read.
		entries, _ := s.saves.List()
		for _, entry := range entries {
			if rotation == "" || rotationOf(entry.Name) == rotation {
				return entry, true
			}
		}
	}
	return saves.Entry{}, false
}

func (s *Shell) quickLoad() {
	if entry, found := s.newestSave(quicksaves); found {
		s.loadEntry(entry)
	} else {
		s.ask("load_failed", "Nothing to load", "There is no quicksave yet.", "Back")
	}
}

func (s *Shell) continueNewest() {
	if entry, found := s.newestSave(""); found {
		s.loadEntry(entry)
	} else {
		s.showLoadScreen()
	}
}

// loadEntry loads a save, or explains why not and offers an earlier one.
func (s *Shell) loadEntry(entry saves.Entry) {
	before := s.dialog
	s.restore(entry.Slot, func(err error) {
		text := entry.Name + "\n" + whyNotLoaded(err)
		var choices []*widgets.Button
		if earlier, found := s.saveBefore(entry); found {
			text += fmt.Sprintf("\n\nThe previous save can be read:\n%s, %s, %s", earlier.Name, placeOf(earlier.Header), dateOf(earlier.Header))
			choices = append(choices, s.newButton("load_previous", "Load the previous save", "enter", func() {
				s.setDialog(before)
				s.loadEntry(earlier)
			}))
		}
		s.ask("load_failed", "The save cannot be loaded", text, "Back", choices...)
	})
}

func whyNotLoaded(err error) string {
	_, unfit := errors.AsType[misfit](err)
	reason := capitalised(err.Error()) + "."
	switch {
	case unfit:
		return "It does not fit the game's files as they are now. " + reason
	case errors.Is(err, saves.ErrNewer):
		return reason + " Update fio to load it."
	case errors.Is(err, saves.ErrDamaged):
		return reason
	case errors.Is(err, fs.ErrNotExist):
		return "Its file is missing."
	}
	return "Its file cannot be read: " + err.Error()
}

// saveBefore finds the best stand-in for a save: the one before it in its
// rotation, or else in its slot, or else of all.
func (s *Shell) saveBefore(entry saves.Entry) (saves.Entry, bool) {
	entries, _ := s.saves.List()
	at := slices.IndexFunc(entries, func(e saves.Entry) bool { return e.Slot.Previous() == entry.Slot.Previous() })
	var near, far []saves.Slot
	for _, older := range entries[at+1:] {
		if rotation := rotationOf(older.Name); rotation != "" && rotation == rotationOf(entry.Name) {
			near = append(near, older.Slot)
		} else {
			far = append(far, older.Slot)
		}
	}
	for _, slot := range slices.Concat(near, []saves.Slot{entry.Slot.Previous()}, far) {
		if save, err := s.saves.Read(slot); err == nil && slot != entry.Slot {
			return saves.Entry{Slot: slot, Header: save.Header}, true
		}
	}
	return saves.Entry{}, false
}
