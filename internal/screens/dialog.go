package screens

import (
	"image"
	"image/color"
	"slices"

	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

const pauseName = "pause"

// dialog is a modal plate with a heading, perhaps a screen of text, and buttons.
type dialog struct {
	widgets.Panel
	plate, glass widgets.Panel
	heading      *widgets.Label
	// columns holds the text, side by side.
	columns []*widgets.Label
	buttons []*widgets.Button
	// arrange, if set, lays out a dialog that has children of its own.
	arrange func(area image.Rectangle)
}

func (s *Shell) newDialog(name, heading string, columns []*widgets.Label, buttons ...*widgets.Button) *dialog {
	d := &dialog{heading: s.theme.newLabel(heading, paleAmber(), widgets.AlignCenter), columns: columns, buttons: buttons}
	s.inInterface(d, name, zorder.Overlay)
	d.Modal, d.Shade, d.heading.Outline = true, color.NRGBA{A: 0x90}, true
	d.plate.Skin, d.glass.Skin, d.glass.Hidden = s.theme.plate, s.theme.glass, len(columns) == 0
	d.Add(&d.plate)
	d.plate.Add(d.heading, &d.glass)
	for _, column := range columns {
		d.glass.Add(column)
	}
	for _, button := range buttons {
		d.plate.Add(button)
	}
	return d
}

func (d *dialog) layOut(area image.Rectangle) {
	if d.arrange != nil {
		d.arrange(area)
		return
	}
	const margin, headingHeight, padding, widestText, rivetPitch = 20, 22, 14, 520, 16
	var text image.Point
	for _, column := range d.columns {
		size := column.Measure(widestText / len(d.columns))
		size.Y = min(size.Y, area.Dy()-200)
		column.Rect = image.Rectangle{Max: size}.Add(image.Pt(text.X+padding, padding))
		text = image.Pt(text.X+size.X+2*padding, max(text.Y, (size.Y+2*padding)&^1))
	}
	size := image.Pt(max(text.X, menuButtonWidth)+2*margin, 2*margin+headingHeight+text.Y+len(d.buttons)*menuPitch)
	size = size.Add(image.Pt(rivetPitch-1, rivetPitch-1)).Div(rivetPitch).Mul(rivetPitch)
	plate := centered(size, area)
	d.Rect, d.plate.Rect = area, plate
	inner := plate.Inset(margin)
	d.heading.Rect = image.Rect(inner.Min.X, inner.Min.Y, inner.Max.X, inner.Min.Y+headingHeight)
	d.glass.Rect = image.Rect(inner.Min.X, d.heading.Rect.Max.Y, inner.Max.X, d.heading.Rect.Max.Y+text.Y)
	for _, column := range d.columns {
		column.Rect = column.Rect.Add(d.glass.Rect.Min)
	}
	stack(d.buttons, (plate.Min.X+plate.Max.X)/2, inner.Max.Y-len(d.buttons)*menuPitch+menuPitch-menuButtonHeight)
}

func (s *Shell) closeDialog() { s.setDialog(nil) }

// closesOn returns a handler with which the keys of some actions close the dialog.
func (s *Shell) closesOn(actions ...settings.Action) func(widgets.Event) bool {
	return func(e widgets.Event) bool {
		closes := slices.ContainsFunc(actions, func(action settings.Action) bool { return s.pressed(e, action) })
		if closes {
			s.closeDialog()
		}
		return closes
	}
}

func (s *Shell) showPause() {
	buttons := append([]*widgets.Button{s.newButton("resume", "Resume", "escape", s.closeDialog)}, s.pauseSaveButtons()...)
	s.setDialog(s.newDialog(pauseName, "Paused", nil, append(buttons,
		s.newActionButton("options", "Options", settings.Options, s.showOptions),
		s.newActionButton("controls", "Controls", settings.Help, s.showControls),
		s.newButton("main_menu", "Main menu", "m", func() { s.show(newMainMenu(s)) }),
		s.newButton("quit", "Quit", "q", s.leave),
	)...))
}

func (s *Shell) showFailure(err error) {
	s.failure = err
	s.setDialog(s.newDialog("error", "The map cannot be entered",
		[]*widgets.Label{s.theme.newLabel(err.Error(), phosphor(), widgets.AlignLeft)},
		s.newButton("back", "Back", "escape", s.closeDialog),
	))
}

// TakeFailure returns, once, an error that the player has been shown.
func (s *Shell) TakeFailure() error {
	err := s.failure
	s.failure = nil
	return err
}

// frameWindow centres a dialog's plate and heading, and returns the room under the heading.
func (d *dialog) frameWindow(area image.Rectangle, size image.Point) image.Rectangle {
	const margin, headingHeight = 26, 26
	d.Rect, d.plate.Rect = area, centered(size, area)
	inner := d.plate.Rect.Inset(margin)
	d.heading.Rect = image.Rect(inner.Min.X, inner.Min.Y, inner.Max.X, inner.Min.Y+headingHeight)
	inner.Min.Y += headingHeight
	return inner
}
