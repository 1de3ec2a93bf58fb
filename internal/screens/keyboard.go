package screens

import (
	"image"
	"strings"

	"github.com/fio-rpg/fio/widgets"
)

const keyboardName = "keyboard"

// keyboard lets a pointer, and so a gamepad, type into a copy of a field.
type keyboard struct {
	*dialog
	input    *widgets.TextInput
	letters  []*widgets.Button
	controls []*widgets.Button
	shift    *widgets.Button
}

// Typable reports whether a point is on a field, which a right click opens the keyboard for.
func (s *Shell) Typable(at image.Point) bool {
	_, is := s.router.Pick(at).(*widgets.TextInput)
	return is && (s.dialog == nil || s.dialog.Name != keyboardName)
}

// offerKeyboard reports whether an event has opened the keyboard.
func (s *Shell) offerKeyboard(e widgets.Event) bool {
	field, _ := s.router.Hovered().(*widgets.TextInput)
	opens := field != nil && e.Button == widgets.RightButton && s.Typable(e.Frame)
	if opens {
		s.showKeyboard(field)
	}
	return opens
}

func (s *Shell) showKeyboard(field *widgets.TextInput) {
	before := s.dialog
	k := &keyboard{dialog: s.newDialog(keyboardName, "Type a name", nil), input: s.newTextInput("typed", field.Text, field.Limit)}
	leave := func() {
		s.setDialog(before)
		s.edit(field)
	}
	k.input.OnChange, k.input.OnSubmit = k.followText, func() {
		field.Text = k.input.Text
		if leave(); field.OnChange != nil {
			field.OnChange()
		}
	}
	write := func(e widgets.Event) {
		s.router.Focus(k.input)
		k.input.Handle(e)
	}
	for _, char := range "1234567890qwertyuiopasdfghjkl'zxcvbnm,.-" {
		i := len(k.letters)
		k.letters = append(k.letters, s.newButton("key_"+string(char), string(char), "", func() {
			write(widgets.Event{Kind: widgets.Text, Text: k.letters[i].Text})
		}))
	}
	k.shift = s.newButton("shift", "Shift", "", func() { k.setShift(!k.shift.Lit) })
	k.controls = []*widgets.Button{
		k.shift,
		s.newButton("space", "Space", "", func() { write(widgets.Event{Kind: widgets.Text, Text: " "}) }),
		s.newButton("erase", "Erase", "", func() { write(widgets.Event{Kind: widgets.KeyDown, Key: "backspace"}) }),
		s.newButton("cancel", "Cancel", "escape", leave),
		s.newButton("done", "Done", "enter", k.input.OnSubmit),
	}
	k.plate.Skin, k.arrange = s.theme.window, k.layOut
	k.plate.Add(k.input)
	for _, button := range append(k.letters, k.controls...) {
		k.plate.Add(button)
	}
	k.setShift(true)
	s.setDialog(k.dialog)
	s.edit(k.input)
}

// followText offers a capital at the start, and small letters after it.
func (k *keyboard) followText() { k.setShift(k.input.Text == "") }

func (k *keyboard) setShift(on bool) {
	k.shift.Lit = on
	for _, button := range k.letters {
		if button.Text = strings.ToLower(button.Text); on {
			button.Text = strings.ToUpper(button.Text)
		}
	}
}

func (k *keyboard) layOut(area image.Rectangle) {
	const columns, pitchX, pitchY, gap, fieldHeight = 10, 38, 32, 4, 26
	inner := k.frameWindow(area, image.Pt(428, 272))
	k.input.Rect = strip(inner, 0, fieldHeight)
	cell := func(column, row, span int) image.Rectangle {
		return image.Rect(0, 0, span*pitchX-gap, pitchY-gap).Add(inner.Min).Add(image.Pt(column*pitchX, fieldHeight+2*gap+row*pitchY))
	}
	for i, button := range k.letters {
		button.Rect = cell(i%columns, i/columns, 1)
	}
	for i, button := range k.controls {
		button.Rect = cell(2*i, len(k.letters)/columns, 2)
	}
}
