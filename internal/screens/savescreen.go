package screens

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/saves"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

const longestSaveName = 40

// saveScreen is the list of saves, for saving or for loading.
type saveScreen struct {
	shell                    *Shell
	dialog, before           *dialog
	window, glass, frame     widgets.Panel
	card                     widgets.Panel
	heading, notice, details *widgets.Label
	hint                     *widgets.Label
	picture                  widgets.Icon
	list                     *widgets.Scroller
	rows                     []*saveRow
	accept, remove, back     *widgets.Button
	// input and present, the picture of the game in progress, are nil when loading.
	input   *widgets.TextInput
	present *assets.Image
	// selected is an index of rows, or -1. pressedAt is the tick when a press chose it.
	selected, pressedAt int
}

func (s *Shell) newSaveScreen(name, heading string) *saveScreen {
	t := s.theme
	v := &saveScreen{
		shell: s, before: s.dialog, list: s.newScroller("saves"), selected: -1,
		heading: t.newLabel(heading, paleAmber(), widgets.AlignCenter),
		notice:  t.newLabel("", dimGreen(), widgets.AlignCenter), details: t.newLabel("", ink(), widgets.AlignLeft),
		hint: t.newLabel("", amber(), widgets.AlignCenter),
	}
	v.dialog = &dialog{arrange: v.layOut}
	s.inInterface(v.dialog, name, zorder.Overlay)
	v.dialog.Modal, v.dialog.Shade, v.dialog.OnEvent, v.heading.Outline = true, color.NRGBA{A: 0x90}, v.handleKey, true
	v.window.Skin, v.glass.Skin, v.frame.Skin, v.card.Skin = t.window, t.glass, t.slot, t.paper
	v.accept = s.newButton("accept", capitalised(name), "enter", v.confirm)
	v.remove = s.newButton("delete", "Delete", "delete", v.askToDelete)
	v.back = s.newButton("back", "Back", "escape", v.close)
	v.glass.Add(v.notice, v.list)
	v.frame.Add(&v.picture)
	v.card.Add(v.details)
	v.window.Add(v.heading, v.hint, &v.glass, &v.frame, &v.card, v.remove, v.accept, v.back)
	v.dialog.Add(&v.window)
	return v
}

func (s *Shell) showLoadScreen() {
	v := s.newSaveScreen("load", "Load a game")
	keys := &s.Settings.Keys
	v.hint.Text = fmt.Sprintf("In play, %s quicksaves and %s quickloads.", capitalised(string(keys[settings.QuickSave])), capitalised(string(keys[settings.QuickLoad])))
	v.fill()
	v.choose(0)
}

func (s *Shell) showSaveScreen() {
	v := s.newSaveScreen("save", "Save the game")
	v.input, v.present = s.newTextInput("name", "", longestSaveName), imageOf(s.play.thumbnail())
	v.input.OnChange, v.input.OnSubmit = v.followName, v.confirm
	v.window.Add(v.input)
	v.fill()
	v.choose(-1)
}

// fill reads the list, and shows the screen. The rotations are not for saving in by hand.
func (v *saveScreen) fill() {
	entries, err := v.shell.saves.List()
	v.rows, v.selected, v.notice.Text = nil, -1, "No saves yet."
	v.list.Content.Clear()
	for _, entry := range entries {
		if v.input != nil && rotationOf(entry.Name) != "" {
			continue
		}
		row, i := newSaveRow(v.shell.theme, entry), len(v.rows)
		row.Name, row.onPress = "slot_"+strconv.Itoa(i+1), func() { v.press(i) }
		v.rows, v.notice.Text = append(v.rows, row), ""
		v.list.Content.Add(row)
	}
	if err != nil {
		v.notice.Text = "The saves cannot be listed: " + err.Error()
	}
	v.shell.setDialog(v.dialog)
}

// press chooses a row, and a double click also accepts it.
func (v *saveScreen) press(i int) {
	const doubleClickTicks = sim.TicksPerSecond / 3
	now := v.shell.ticks
	again := i == v.selected && v.pressedAt > 0 && now-v.pressedAt <= doubleClickTicks
	v.choose(i)
	if v.pressedAt = now; again {
		v.pressedAt = 0
		v.confirm()
	}
}

// choose selects a row, and offers its name. When saving, -1 is a new save.
func (v *saveScreen) choose(i int) {
	if v.input == nil {
		v.highlight(min(max(i, 0), len(v.rows)-1))
		return
	}
	if v.highlight(min(max(i, -1), len(v.rows)-1)); v.selected < 0 {
		v.input.Text = v.freshName()
	} else {
		v.input.Text = v.rows[v.selected].entry.Name
	}
	v.shell.edit(v.input)
}

func (v *saveScreen) freshName() string {
	place, _ := v.shell.play.placeName()
	for n := 1; ; n++ {
		if name := fmt.Sprintf("%.30s %d", place, n); v.rowNamed(name) < 0 {
			return strings.TrimSpace(name)
		}
	}
}

func (v *saveScreen) rowNamed(name string) int {
	name = strings.TrimSpace(name)
	slot := saves.Named(name)
	return slices.IndexFunc(v.rows, func(r *saveRow) bool { return r.entry.Slot == slot || r.entry.Name == name })
}

func (v *saveScreen) followName() { v.highlight(v.rowNamed(v.input.Text)) }

func (v *saveScreen) highlight(selected int) {
	for i, row := range v.rows {
		row.selected = i == selected
	}
	v.selected, v.picture.Picture.Image, v.details.Text = selected, v.present, ""
	v.remove.Hidden, v.accept.Hidden = selected < 0, selected < 0 && v.input == nil
	if selected < 0 {
		if v.input != nil {
			v.details.Text = "A new save.\n\nType a name for it, or choose a save to replace."
		}
		return
	}
	entry := v.rows[selected].entry
	v.list.Reveal(v.rows[selected].rect)
	// Loading explains whatever is wrong with the file.
	file, _ := v.shell.saves.ReadSection(entry.Slot, thumbnailSection)
	v.picture.Picture.Image = decodeThumbnail(file)
	if v.details.Text = entry.Name + "\n"; entry.Err != nil {
		v.details.Text += whyNotLoaded(entry.Err)
	} else {
		v.details.Text += strings.Join([]string{dateOf(entry.Header), "", entry.Info[characterInfo], placeOf(entry.Header), timePlayed(entry.Header)}, "\n")
	}
}

func (v *saveScreen) handleKey(e widgets.Event) bool {
	if e.Kind != widgets.KeyDown || e.Key != "up" && e.Key != "down" {
		return false
	}
	if e.Key == "up" {
		v.choose(v.selected - 1)
	} else {
		v.choose(v.selected + 1)
	}
	return true
}

func (v *saveScreen) confirm() {
	s := v.shell
	if v.input == nil {
		s.loadEntry(v.rows[v.selected].entry)
		return
	}
	name := cmp.Or(strings.TrimSpace(v.input.Text), v.freshName())
	switch {
	case rotationOf(name) != "":
		s.ask("save_failed", "Choose another name", name+" is replaced in turn, without asking.", "Back")
	case v.selected < 0:
		s.reportSave(name, s.Save(name))
	default:
		v.askAboutSelected("Replace this save?", "Replace", func(old saves.Entry) { s.reportSave(name, s.saveIn(old.Slot, name)) })
	}
}

func (v *saveScreen) askToDelete() {
	v.askAboutSelected("Delete this save for good?", "Delete", func(old saves.Entry) {
		at, err := v.selected, v.shell.saves.Delete(old.Slot)
		if v.fill(); v.input != nil {
			at = -1
		}
		if v.choose(at); err != nil {
			v.shell.ask("save_failed", "The save was not deleted", err.Error(), "Back")
		}
	})
}

func (v *saveScreen) askAboutSelected(question, verb string, do func(saves.Entry)) {
	s, row := v.shell, v.rows[v.selected]
	s.ask("confirm", question, row.entry.Name+"\n"+row.place.Text+", "+row.date.Text, "Keep it", s.newButton("yes", verb, "enter", func() {
		s.setDialog(v.dialog)
		do(row.entry)
	}))
}

func (v *saveScreen) close() {
	v.shell.setDialog(v.before)
	// Continue goes with the last save.
	v.shell.refreshMainMenu()
}

func (v *saveScreen) layOut(area image.Rectangle) {
	const (
		width, height, margin, gap = 608, 416, 22, 8
		headingHeight, footHeight  = 22, 26
		frameBorder, glassPadding  = 5, 9
		shownRows                  = 8
	)
	v.dialog.Rect, v.window.Rect = area, centered(image.Pt(width, height), area)
	inner := v.window.Rect.Inset(margin)
	top, foot := inner.Min.Y+headingHeight, inner.Max.Y-footHeight
	side := inner.Max.X - thumbnailWidth - 2*frameBorder
	v.heading.Rect = image.Rect(inner.Min.X, inner.Min.Y, inner.Max.X, top)
	v.glass.Rect = image.Rect(inner.Min.X, top, side-gap, foot-gap)
	v.frame.Rect = image.Rect(side, top, inner.Max.X, top+thumbnailHeight+2*frameBorder)
	v.picture.At = v.frame.Rect.Inset(frameBorder).Min
	v.card.Rect = image.Rect(side, v.frame.Rect.Max.Y+gap, inner.Max.X, foot-gap)
	v.details.Rect = v.card.Rect.Inset(14)

	list := v.glass.Rect.Inset(glassPadding)
	pitch := list.Dy() / shownRows
	list.Max.Y = list.Min.Y + shownRows*pitch
	v.notice.Rect = image.Rect(list.Min.X, list.Min.Y+3*pitch, list.Max.X, list.Max.Y)
	v.list.LayOut(list, len(v.rows)*pitch, pitch)
	rowWidth := list.Dx()
	if len(v.rows) > shownRows {
		rowWidth = v.list.RowWidth()
	}
	for i, row := range v.rows {
		row.layOut(image.Rect(0, i*pitch, rowWidth, (i+1)*pitch))
	}

	buttonWidth := (inner.Max.X - side - gap) / 3
	for i, button := range []*widgets.Button{v.accept, v.remove, v.back} {
		button.Rect = image.Rect(0, foot, buttonWidth, inner.Max.Y).Add(image.Pt(side+i*(buttonWidth+gap/2), 0))
	}
	v.hint.Rect = image.Rect(inner.Min.X, foot+(footHeight-v.hint.Font.Height())/2, side-gap, inner.Max.Y)
	if v.input != nil {
		v.input.Rect = image.Rect(inner.Min.X, foot, side-gap, inner.Max.Y)
	}
}
