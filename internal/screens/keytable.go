package screens

import (
	"image"

	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/widgets"
)

const keyPitch = 24

// keyTable lists the actions with their keys. As a component it lies in front
// of the options, and takes all input while it waits for a key.
type keyTable struct {
	widgets.Node
	shell    *Shell
	scroller *widgets.Scroller
	note     *widgets.Label
	captions [settings.Actions]*widgets.Label
	buttons  [settings.Actions]*widgets.Button
	// waiting is the action that gets the next key, unless the table is hidden.
	waiting settings.Action
}

func newKeyTable(s *Shell, note *widgets.Label) *keyTable {
	k := &keyTable{shell: s, scroller: s.newScroller("keys"), note: note}
	k.Hidden = true
	for a := range settings.Actions {
		k.captions[a] = s.theme.newLabel(a.Title(), phosphor(), widgets.AlignLeft)
		k.buttons[a] = s.newButton("key_"+a.String(), "", "", func() {
			k.waiting = a
			k.show(true, a.Title()+": press the new key, or Esc to keep the old one.")
		})
		k.scroller.Content.Add(k.captions[a], k.buttons[a])
	}
	return k
}

func (k *keyTable) show(waiting bool, note string) {
	k.Hidden, k.note.Text = !waiting, note
	for a, button := range k.buttons {
		button.Text, button.Lit = settings.KeyTitle(k.shell.Settings.Keys[a]), false
	}
	if waiting {
		k.buttons[k.waiting].Text, k.buttons[k.waiting].Lit = "?", true
	}
}

func (k *keyTable) layOut(rect image.Rectangle) {
	const buttonWidth = 80
	k.scroller.LayOut(rect, len(k.buttons)*keyPitch, keyPitch)
	right := k.scroller.RowWidth() - 2
	for i, button := range k.buttons {
		button.Rect = image.Rect(right-buttonWidth, 1, right, keyPitch-1).Add(image.Pt(0, i*keyPitch))
		k.captions[i].Rect = textLine(k.shell.theme.font, image.Rect(3, button.Rect.Min.Y, button.Rect.Min.X, button.Rect.Max.Y))
	}
	k.show(!k.Hidden, k.note.Text)
}

// Hit reports true, so that a press anywhere ends the wait.
func (*keyTable) Hit(image.Point) bool { return true }

// Handle takes everything.
func (k *keyTable) Handle(e widgets.Event) bool {
	switch {
	case e.Kind == widgets.PointerDown, e.Kind == widgets.Cancel && k.shell.away, e.Kind == widgets.KeyDown && e.Key == "escape":
		k.show(false, k.shell.settingsNote)
	case e.Kind == widgets.KeyDown && !e.Repeat:
		k.bind(e.Key)
	}
	return true
}

func (k *keyTable) bind(key widgets.Key) {
	keys := &k.shell.Settings.Keys
	other, taken := keys.Find(key)
	switch err := keys.Bind(k.waiting, key); {
	case err != nil:
		k.show(true, err.Error()+". Press another key, or Esc.")
	case taken && other != k.waiting:
		k.show(false, other.Title()+" had that key, and now has "+settings.KeyTitle(keys[other])+".")
	default:
		k.show(false, k.shell.settingsNote)
	}
}
