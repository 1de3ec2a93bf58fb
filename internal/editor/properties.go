package editor

import (
	"image"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/internal/splice"
	"github.com/fio-rpg/fio/internal/yamldoc"
	"github.com/fio-rpg/fio/widgets"
)

const fieldHeight = 22

// field is a line of text, of which one at a time has the keyboard.
type field struct {
	widgets.TextInput
	editor *editor
	// hint shows while it is empty.
	hint string
	// submit, if set, is given the changed text on leaving, and reports whether that is taken.
	submit func(text string) bool
	before string
}

func (e *editor) newField(name, text, hint string) *field {
	f := &field{editor: e, hint: hint, before: text}
	f.Name, f.Text, f.Font, f.Color, f.Skin, f.Padding = name, text, e.look.Font, e.look.Text, e.look.Slot, 6
	f.OnSubmit = func() { e.submitField() }
	return f
}

func (f *field) Paint(c widgets.Canvas) {
	if f.Editing && f.Font.Width(f.Text) > f.Rect.Dx()-2*f.Padding && f.submit != nil {
		// A long value takes the room of its key too.
		f.Rect.Min.X = 0
	}
	if f.TextInput.Paint(c); f.Text == "" && !f.Editing {
		at := f.Rect.Min.Add(image.Pt(f.Padding, (f.Rect.Dy()-f.Font.Height())/2))
		f.Font.Draw(c, fitted(f.Font, f.hint, f.Rect.Dx()-2*f.Padding), at, faint(f.editor.look.Hint, 0x90))
	}
}

func (f *field) Handle(event widgets.Event) bool {
	e := f.editor
	if f.Editing && event.Kind == widgets.KeyDown && event.Key == "a" && event.Modifiers == widgets.Control {
		f.Selected = true
		return true
	}
	switch {
	case event.Kind == widgets.PointerDown && event.Button == widgets.LeftButton && e.field != f:
		e.enterField(f.Name)
		return true
	case event.Kind == widgets.KeyDown && f.Editing && event.Key == "escape":
		if f.Text = f.before; f.OnChange != nil {
			f.OnChange()
		}
		e.submitField()
		e.say("")
		return true
	case event.Kind == widgets.KeyDown && f.Editing && event.Key == "tab":
		if fields := e.properties.fields; slices.Contains(fields, f) {
			e.enterField(fields[(slices.Index(fields, f)+1)%len(fields)].Name)
		}
		return true
	}
	return f.TextInput.Handle(event)
}

// enterField goes by name, since leaving one field may make them all anew.
func (e *editor) enterField(name string) {
	if !e.submitField() {
		return
	}
	for _, f := range append([]*field{e.palette.search}, e.properties.fields...) {
		if f.Name == name {
			e.field, f.Editing, f.Selected = f, true, true
			e.shell.Focus(f)
			if f != e.palette.search {
				e.properties.scroller.Reveal(f.Rect)
			}
		}
	}
}

// submitField leaves the field that has the keyboard, unless what it holds is refused.
func (e *editor) submitField() bool {
	f := e.field
	if f == nil {
		return true
	}
	if f.submit != nil && f.Text != f.before && !f.submit(f.Text) {
		return false
	}
	e.field, f.Editing = nil, false
	e.shell.Focus(nil)
	e.layOutProperties()
	return true
}

// properties has a field for each key of the selected thing, and for the likeliest that it lacks.
type properties struct {
	widgets.Panel
	editor   *editor
	glass    widgets.Panel
	title    widgets.Label
	scroller *widgets.Scroller
	actions  []*widgets.Button
	keys     []string
	fields   []*field
}

// offered returns the likeliest keys of a thing, each with an example after a space.
func (e *editor) offered(t *thing) []string {
	const to = "to town, or cellar 5, 5"
	if t.kind == objectThing {
		keys := []string{"id", "name", "description", "facing se"}
		if o, _ := e.view.figure(t); o != nil {
			keys = append(keys, map[section][]string{
				people:     {"dialogue", "contents [knife]", "holding pistol", "wander 3"},
				containers: {"contents [knife]", "locked true", "key"},
				loot:       {"count 2"},
			}[sectionOf(o.Proto.Kind)]...)
		}
		return append(keys, "on_use", "if", to)
	}
	return map[kind][]string{
		startThing: {"at", "facing se", "hour 8", "contents [knife]"}, lightThing: {"intensity 100", "color #ffb060", "flicker true"},
		doorThing: {"at", "id", "name", "locked true", "key", "open true"}, openingThing: {"at"}, prefabThing: {"id"},
		exitThing: {"size [1, 1]", to}, triggerThing: {"size [1, 1]", "if", "once true"}, roomThing: {"floor", "roof"},
		scatterThing: {"seed 1", "on [sand]"}, levelThing: {"name", "description", "floor", "light 100", "ambience"}, mapThing: {"name", "player"},
	}[t.kind]
}

// elsewhere reports whether a key holds what is edited on the map, or what has too many lines for a field.
func elsewhere(t *thing, key string) bool {
	if t.kind == mapThing {
		return key != "size" && splice.Child(t.node, key) != nil && len(splice.Child(t.node, key).Content) > 0 || key == "format"
	}
	return slices.Contains([]string{"<<", "grid", "objects", "lights", "fallout"}, key) ||
		t.kind == levelThing && slices.Contains([]string{"floors", "rooms", "walls", "roofs", "place", "scatter", "exits", "triggers"}, key)
}

func (p *properties) show(t *thing) {
	e := p.editor
	if p.Hidden, p.keys, p.fields = t == nil, nil, nil; t == nil {
		return
	}
	for _, button := range p.actions {
		suits, limited := map[string]bool{"turn": t.turnable(), "copy": t.copyable(), "delete": t.deletable()}[button.Name]
		button.Hidden = limited && !suits
	}
	add := func(key, text, hint string) {
		if !slices.Contains(p.keys, key) && !elsewhere(t, key) {
			f := e.newField("field_"+key, text, hint)
			f.submit = func(text string) bool { return e.setProperty(t, key, text) }
			p.keys, p.fields = append(p.keys, key), append(p.fields, f)
		}
	}
	if t.short() {
		add("at", pair(t.area.Min.Sub(t.origin)), "")
	}
	// The offered keys keep their places as they are filled in.
	var keys, offered []string
	examples := map[string]string{}
	for _, offer := range e.offered(t) {
		key, example, _ := strings.Cut(offer, " ")
		if offered = append(offered, key); example != "" {
			examples[key] = "e.g. " + example
		}
	}
	for i := 0; !t.short() && i < len(t.node.Content); i += 2 {
		if key := yamldoc.Fold(t.node.Content[i].Value); !slices.Contains(offered, key) {
			keys = append(keys, key)
		}
	}
	for _, key := range append(keys, offered...) {
		if value := splice.Child(t.node, key); value != nil {
			add(key, splice.Shown(value), "")
		} else {
			add(key, "", examples[key])
		}
	}
	more := e.newField("field_other", "", "key: value")
	more.submit = func(text string) bool {
		key, value, found := strings.Cut(text, ":")
		if !found {
			e.say("Type a key, a colon and a value, such as blocks: false")
		}
		return found && e.setProperty(t, yamldoc.Fold(key), value)
	}
	p.keys, p.fields, p.title.Text = append(p.keys, "other"), append(p.fields, more), t.title()
}

// layOut makes the panel no taller than its fields need.
func (p *properties) layOut(room image.Rectangle) {
	const keyWidth, margin, heading, inset = 68, 8, 18, 6
	look, height := p.editor.look, len(p.fields)*fieldHeight
	room.Max.Y = min(room.Max.Y, room.Min.Y+height+heading+buttonPitch+2*margin+2*inset+2)
	p.Rect = room
	inner := room.Inset(margin)
	p.title.Rect = image.Rect(inner.Min.X+4, inner.Min.Y, inner.Max.X, inner.Min.Y+heading)
	p.glass.Rect = image.Rect(inner.Min.X, inner.Min.Y+heading, inner.Max.X, inner.Max.Y-buttonPitch-2)
	actions := slices.DeleteFunc(slices.Clone(p.actions), func(b *widgets.Button) bool { return b.Hidden })
	for i, button := range actions {
		width := inner.Dx() / len(actions)
		button.Rect = image.Rect(i*width, -buttonHeight, (i+1)*width-1, 0).Add(image.Pt(inner.Min.X, inner.Max.Y))
	}
	list := p.glass.Rect.Inset(inset)
	p.scroller.LayOut(list, height, fieldHeight)
	right := list.Dx()
	if height > list.Dy() {
		right = p.scroller.RowWidth()
	}
	p.scroller.Content.Clear()
	for i, f := range p.fields {
		f.Rect = image.Rect(keyWidth, i*fieldHeight, right, (i+1)*fieldHeight)
		key := &widgets.Label{Font: look.Font, Color: look.Hint, Text: fitted(look.Font, p.keys[i], keyWidth-2)}
		if key.Rect = image.Rect(2, f.Rect.Min.Y+(fieldHeight-look.Font.Height())/2, keyWidth, f.Rect.Max.Y); f.before != "" {
			key.Color = look.Text
		}
		p.scroller.Content.Add(key, f)
	}
}
