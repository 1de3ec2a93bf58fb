package editor

import (
	"bytes"
	"errors"
	"io/fs"
	"os"

	"github.com/fio-rpg/fio/internal/screens"
)

// rescuePath does not end as a map's does, so that no other command reads it.
func (e *editor) rescuePath() string { return e.doc.path + ".unsaved" }

func (e *editor) rescue() (string, error) {
	if e.submitField(); !e.doc.unsaved() || e.shell.Quit() {
		return "", nil
	}
	return e.rescuePath(), e.doc.writeTo(e.rescuePath())
}

func (e *editor) offerRescued() {
	raw, err := readText(e.rescuePath())
	if err != nil || raw == nil || bytes.Equal(raw, e.doc.raw) {
		return
	}
	restore := func() {
		if err := e.doc.change(raw); err != nil {
			e.complain("The work does not load, and stays in " + e.rescuePath() + ".\n" + err.Error())
			return
		}
		e.restored = true
		e.restock()
		e.say("The work is back, but not saved yet. Undo shows the file as it is.")
	}
	e.shell.Prompt("rescued", "Restore unsaved work?", []string{"The editor was stopped while " + e.name + " had work that was not saved."},
		screens.Answer{Name: "restore", Text: "Restore it", Key: "enter", Do: restore},
		screens.Answer{Name: "discard", Text: "Discard it", Do: e.removeRescued},
		screens.Answer{Name: "back", Text: "Not now", Key: "escape"})
}

func (e *editor) forgetRestored() {
	if e.restored {
		e.removeRescued()
	}
}

func (e *editor) removeRescued() {
	e.restored = false
	if err := os.Remove(e.rescuePath()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		e.complain(err.Error())
	}
}
