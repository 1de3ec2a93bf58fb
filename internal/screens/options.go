package screens

import (
	"image"
	"strconv"

	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/widgets"
)

const (
	optionsName = "options"
	optionPitch = 30
)

// options is the screen that changes the settings. Every change acts at once.
type options struct {
	*dialog
	shell          *Shell
	rows           []optionRow
	keys           *keyTable
	note           *widgets.Label
	defaults, back *widgets.Button
}

// optionRow is a caption, and the controls at its right.
type optionRow struct {
	caption *widgets.Label
	place   func(image.Rectangle)
	// show brings the controls up to date.
	show func()
}

func (s *Shell) showOptions() {
	before, set := s.dialog, &s.Settings
	o := &options{shell: s, dialog: s.newDialog(optionsName, "Options", nil), note: s.theme.newLabel(s.settingsNote, amber(), widgets.AlignCenter)}
	o.plate.Skin, o.glass.Hidden, o.arrange, o.note.Outline = s.theme.window, false, o.layOutAll, true
	o.addSlider("master_volume", "Master volume", &set.Master, 0, settings.MaxVolume, 5)
	o.addSlider("effects_volume", "Effects", &set.Effects, 0, settings.MaxVolume, 5)
	o.addSlider("ambience_volume", "Ambience", &set.Ambience, 0, settings.MaxVolume, 5)
	o.addSlider("speed", "Animation speed", &set.Speed, settings.NormalSpeed, settings.MaxSpeed, 25)
	o.addScale()
	o.addDifficulty()
	o.addToggle("fullscreen", "Fullscreen", &s.Fullscreen, s.toggleFullscreen)
	o.addToggle("edge_scroll", "Scroll at the window's edge", &set.EdgeScroll, func() { set.EdgeScroll = !set.EdgeScroll })
	o.addToggle("always_run", "Always run", &set.AlwaysRun, func() { set.AlwaysRun = !set.AlwaysRun })
	o.keys = newKeyTable(s, o.note)
	o.defaults = s.newButton("defaults", "Defaults", "", func() {
		s.Fullscreen, o.note.Text = false, "Everything is as it was at first."
		s.Apply(settings.Default())
	})
	o.defaults.Tip = "Reset all options and keys"
	o.back = s.newButton("back", "Back", "escape", func() { s.setDialog(before) })
	o.glass.Add(o.keys.scroller)
	o.plate.Add(o.note, o.defaults, o.back)
	o.Add(o.keys)
	s.setDialog(o.dialog)
}

func (o *options) addRow(caption string, place func(image.Rectangle), show func(), controls ...widgets.Component) {
	label := o.newText(caption, widgets.AlignLeft)
	o.rows = append(o.rows, optionRow{label, place, show})
	o.plate.Add(label)
	o.plate.Add(controls...)
}

func (o *options) newText(text string, align widgets.Align) *widgets.Label {
	label := o.shell.theme.newLabel(text, paleAmber(), align)
	label.Outline = true
	return label
}

// addSlider adds a row for a percentage.
func (o *options) addSlider(name, caption string, setting *int, least, most, step int) {
	t := o.shell.theme
	slider := &widgets.Slider{Node: widgets.Node{Name: name}, Track: t.sliderTrack, Knob: &t.sliderKnob, Min: least / step, Max: most / step}
	value := o.newText("", widgets.AlignRight)
	show := func() { slider.Value, value.Text = *setting/step, strconv.Itoa(*setting)+"%" }
	slider.OnChange = func() {
		*setting = slider.Value * step
		o.shell.Speaker.Play(t.click, sound.Full())
		show()
	}
	o.addRow(caption, func(row image.Rectangle) {
		slider.Rect = image.Rect(row.Max.X-170, row.Min.Y, row.Max.X-42, row.Max.Y)
		value.Rect = textLine(t.font, image.Rect(slider.Rect.Max.X, row.Min.Y, row.Max.X, row.Max.Y))
	}, show, slider, value)
}

// addScale uses arrows, since a slider would move from under the pointer.
func (o *options) addScale() {
	s := o.shell
	step := func(by int) func() {
		return func() {
			next, choices := s.Settings, largestScale(s.size)+1
			next.Scale = (min(next.Scale, choices-1) + choices + by) % choices
			s.Apply(next)
		}
	}
	o.addArrows("scale", "Interface scale", step, func() string {
		text := strconv.Itoa(s.ui.Scale) + "x"
		if s.Settings.Scale == 0 {
			return "Auto (" + text + ")"
		}
		return text
	})
}

func (o *options) addDifficulty() {
	s := o.shell
	o.addArrows("difficulty", "Difficulty", func(by int) func() {
		return func() {
			next := s.Settings
			next.Difficulty = (next.Difficulty + rules.Difficulty(by)).Bounded()
			s.Apply(next)
		}
	}, func() string { return capitalised(s.Settings.Difficulty.String()) })
}

func (o *options) addArrows(name, caption string, step func(by int) func(), text func() string) {
	s, t := o.shell, o.shell.theme
	less, more := s.newPictureButton(name+"_down", &t.arrowLeft, step(-1)), s.newPictureButton(name+"_up", &t.arrowRight, step(1))
	value := o.newText("", widgets.AlignCenter)
	o.addRow(caption, func(row image.Rectangle) {
		less.Rect = image.Rect(0, 1, 18, 19).Add(image.Pt(row.Max.X-170, row.Min.Y))
		more.Rect = less.Rect.Add(image.Pt(110, 0))
		value.Rect = textLine(t.font, image.Rect(less.Rect.Max.X, row.Min.Y, more.Rect.Min.X, row.Max.Y))
	}, func() { value.Text = text() }, less, value, more)
}

func (o *options) addToggle(name, caption string, on *bool, flip func()) {
	switched := &toggle{Button: o.shell.newPictureButton(name, &o.shell.theme.toggle, flip), on: on}
	o.addRow(caption, func(row image.Rectangle) {
		switched.Rect = image.Rect(row.Max.X-82, row.Min.Y, row.Max.X-42, row.Max.Y)
	}, func() {}, switched)
}

// toggle is a switch that shows a value, whoever changes that.
type toggle struct {
	*widgets.Button
	on *bool
}

func (t *toggle) Paint(c widgets.Canvas) {
	t.Lit = *t.on
	t.Button.Paint(c)
}

func (o *options) layOutAll(area image.Rectangle) {
	const rowWidth, rowHeight = 296, 20
	inner, font := o.frameWindow(area, image.Pt(632, 424)), o.shell.theme.font
	for i, row := range o.rows {
		rect := image.Rect(0, 0, rowWidth, rowHeight).Add(inner.Min).Add(image.Pt(6, 14+i*optionPitch))
		row.caption.Rect = textLine(font, rect)
		row.place(rect)
		row.show()
	}
	o.glass.Rect = image.Rect(inner.Min.X+rowWidth+18, inner.Min.Y, inner.Max.X, inner.Min.Y+11*keyPitch+22)
	o.keys.layOut(o.glass.Rect.Inset(11))
	o.back.Rect = image.Rect(inner.Max.X-130, inner.Max.Y-menuButtonHeight, inner.Max.X, inner.Max.Y)
	o.defaults.Rect = o.back.Rect.Sub(image.Pt(inner.Dx()-130, 0))
	o.note.Rect = textLine(font, image.Rect(inner.Min.X, o.glass.Rect.Max.Y, inner.Max.X, o.back.Rect.Min.Y))
}
