package editor

import (
	"bytes"

	"github.com/fio-rpg/fio/internal/screens"
	"github.com/fio-rpg/fio/internal/sim"
)

// watchTicks is how often the file is looked at.
const watchTicks = sim.TicksPerSecond / 2

// watchDisk follows another program's change, at once if that loses no work.
func (e *editor) watchDisk() {
	raw, changed := e.doc.changedOnDisk()
	if !changed {
		e.noticed = nil
		return
	}
	if e.noticed != nil && bytes.Equal(raw, e.noticed) || e.gesture != nil || e.field != nil {
		return
	}
	if e.noticed = raw; !e.doc.unsaved() {
		e.reload(raw)
		return
	}
	e.shell.Prompt("changed", "The file has changed", []string{"Another program has written " + e.name + ", and there is unsaved work here. Undo brings that back after loading."},
		screens.Answer{Name: "reload", Text: "Load the file", Do: func() { e.reload(raw) }},
		screens.Answer{Name: "keep", Text: "Keep my work", Key: "escape"})
}

// watchSupplies follows the game's pictures and definitions.
func (e *editor) watchSupplies() {
	if e.gesture != nil || e.field != nil && e.field != e.palette.search || e.doc.supplies == e.doc.listSupplies() {
		return
	}
	if err := e.doc.reopen(); err != nil {
		e.complain("The game's files have changed, and the map does not load with them.\n" + err.Error())
		return
	}
	e.restock()
	e.say("Loaded the game's art and definitions again.")
}

func (e *editor) reload(raw []byte) {
	if err := e.doc.reload(raw); err != nil {
		e.complain("The file has changed and does not load, so this is the last version that did.\n" + err.Error())
		return
	}
	e.noticed = nil
	e.restock()
	e.say("Loaded " + e.name + " again, since it changed on disk.")
}

// save writes the file, and then does then, which may be nil.
func (e *editor) save(then func()) {
	write := func() {
		if err := e.doc.save(); err != nil {
			e.complain("Not saved: " + err.Error())
			return
		}
		e.noticed = nil
		e.forgetRestored()
		if e.say("Saved " + e.name + "."); then != nil {
			then()
		}
	}
	raw, changed := e.doc.changedOnDisk()
	if !changed {
		write()
		return
	}
	e.noticed = raw
	e.shell.Prompt("overwrite", "Replace the file?", []string{"Another program has written " + e.name + ". Saving loses what it changed."},
		screens.Answer{Name: "replace", Text: "Replace it", Do: write},
		screens.Answer{Name: "back", Text: "Back", Key: "escape"})
}

// Close implements [screens.Guest].
func (e *editor) Close() {
	if e.submitField(); !e.doc.unsaved() {
		e.shell.Dismiss()
		return
	}
	e.shell.Prompt("unsaved", "Save before leaving?", []string{e.name + " has work that is not saved."},
		screens.Answer{Name: "save_and_quit", Text: "Save and quit", Key: "enter", Do: func() { e.save(e.shell.Dismiss) }},
		screens.Answer{Name: "discard", Text: "Discard it", Do: func() {
			e.forgetRestored()
			e.shell.Dismiss()
		}},
		screens.Answer{Name: "back", Text: "Back", Key: "escape"})
}
