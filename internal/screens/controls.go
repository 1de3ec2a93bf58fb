package screens

import (
	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/widgets"
)

// fixtures is the art of the larger screens. The styles have no font, and
// their buttons must be as large as the pictures.
type fixtures struct {
	window, paper, slot, sliderTrack widgets.Skin
	// These are 18 by 18.
	roundButton, arrowUp, arrowDown, arrowLeft, arrowRight widgets.ButtonStyle
	// toggle is 40 by 20, and on when its button is Lit.
	toggle, sliderKnob widgets.ButtonStyle
	// digits are 10 by 17: 0 to 9, minus and blank.
	digits [12]*assets.Image
	// lamps are 7 by 7: off, green, yellow and red.
	lamps [4]*assets.Image
}

func loadFixtures(skin func(name string, frame, border int) widgets.Skin) fixtures {
	style := func(name string, up, hover, down int) widgets.ButtonStyle {
		return widgets.ButtonStyle{Up: skin(name, up, 0), Hover: skin(name, hover, 0), Down: skin(name, down, 0)}
	}
	f := fixtures{
		window: skin("window.frm", 0, 20), paper: skin("paper.frm", 0, 12), slot: skin("slot.frm", 0, 6), sliderTrack: skin("slider_track.frm", 0, 4),
		roundButton: style("round_button.frm", 0, 1, 2), sliderKnob: style("slider_knob.frm", 0, 1, 2),
		arrowUp: style("arrows.frm", 0, 0, 1), arrowDown: style("arrows.frm", 2, 2, 3),
		arrowLeft: style("arrows.frm", 4, 4, 5), arrowRight: style("arrows.frm", 6, 6, 7),
		toggle: widgets.ButtonStyle{Up: skin("toggle.frm", 0, 0), Lit: skin("toggle.frm", 1, 0)},
	}
	for i := range f.digits {
		f.digits[i] = skin("digits.frm", i, 0).Image
	}
	for i := range f.lamps {
		f.lamps[i] = skin("lamp.frm", i, 0).Image
	}
	return f
}

// newActionButton returns a button that is clicked by whichever key the player has given an action.
func (s *Shell) newActionButton(name, text string, action settings.Action, click func()) *widgets.Button {
	button := s.newButton(name, text, "", click)
	button.Binding, button.Tip = &s.Settings.Keys[action], action.Title()
	return button
}

// newPictureButton returns a button with no text, such as an arrow.
func (s *Shell) newPictureButton(name string, style *widgets.ButtonStyle, click func()) *widgets.Button {
	button := s.newButton(name, "", "", click)
	button.Style = style
	return button
}

// pressed reports whether an event is a fresh press of an action's key.
func (s *Shell) pressed(e widgets.Event, action settings.Action) bool {
	return e.Kind == widgets.KeyDown && e.Key == s.Settings.Keys[action] && !e.Repeat && e.Modifiers&(widgets.Control|widgets.Alt) == 0
}

func (s *Shell) newScroller(name string) *widgets.Scroller {
	scroller := widgets.NewScroller(name, &s.theme.arrowUp, &s.theme.arrowDown)
	scroller.Color = dimGreen()
	return scroller
}

// newTextInput returns a field for up to limit characters, which wants a height of 26.
func (s *Shell) newTextInput(name, text string, limit int) *widgets.TextInput {
	return &widgets.TextInput{
		Node: widgets.Node{Name: name, Focusable: true},
		Skin: s.theme.slot, Font: s.theme.font, Color: phosphor(), Padding: 8, Text: text, Limit: limit,
	}
}

// edit gives the keyboard to a field that is in the tree. Typing replaces its text.
func (s *Shell) edit(input *widgets.TextInput) {
	input.Editing, input.Selected = true, true
	s.router.Focus(input)
}
