package screens

import (
	"image"
	"image/color"
	"slices"

	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sound"
	"github.com/fio-rpg/fio/widgets"
)

// The size of the windows about characters, their rim, and the space between their parts.
const (
	folioWidth, folioHeight = 636, 432
	folioRim, folioGap      = 18, 5
	// entryPitch is the least height of a line of a table, and glassRim the margin round the table.
	entryPitch, glassRim = 13, 8
	arrowSide            = 18
)

// folio is a window in the middle of the screen, whose parts are placed once, from its corner.
type folio struct {
	widgets.Panel
	shell *Shell
}

func (f *folio) open(s *Shell) (inner image.Rectangle) {
	f.shell, f.Skin, f.Rect, f.Viewport = s, s.theme.window, image.Rect(0, 0, folioWidth, folioHeight), &widgets.Viewport{}
	return f.Rect.Inset(folioRim)
}

func (f *folio) layOut(area image.Rectangle) {
	f.Viewport.Origin = area.Size().Sub(f.Rect.Size()).Div(2)
}

// addCaption writes on the window itself, half way down a rectangle.
func (f *folio) addCaption(text string, align widgets.Align, r image.Rectangle) *widgets.Label {
	label := f.shell.theme.newLabel(text, amber(), align)
	line := label.Font.Height()
	label.Outline, label.Rect = true, strip(r, (r.Dy()-line)/2, line)
	f.Add(label)
	return label
}

// addHeading is a caption at the left, clear of the window's frame.
func (f *folio) addHeading(text string, r image.Rectangle) *widgets.Label {
	r.Min.X += glassRim
	return f.addCaption(text, widgets.AlignLeft, r)
}

// addPane returns the room inside a new pane.
func (f *folio) addPane(skin widgets.Skin, r image.Rectangle) image.Rectangle {
	f.Add(&widgets.Panel{Skin: skin, Rect: r})
	return r.Inset(glassRim)
}

// addButtons shares a rectangle among buttons, side by side.
func (f *folio) addButtons(r image.Rectangle, buttons ...*widgets.Button) {
	span := r.Dx() + folioGap
	for i, button := range buttons {
		button.Rect = image.Rect(r.Min.X+span*i/len(buttons), r.Min.Y, r.Min.X+span*(i+1)/len(buttons)-folioGap, r.Max.Y)
		f.Add(button)
	}
}

// explained is a button that has something to say when it is pointed at.
type explained struct {
	*widgets.Button
	explain func()
}

func (x *explained) Handle(e widgets.Event) bool {
	if e.Kind == widgets.Enter {
		x.explain()
	}
	return x.Button.Handle(e)
}

// entry is a line of a table on glass: a title, and an amount at the right.
type entry struct {
	explained
	font          *widgets.Font
	title, amount string
	tint          color.NRGBA
	// indent keeps the amount from the right edge, for buttons there.
	indent  int
	pointed bool
}

func (t *theme) newEntry(name, title string, r image.Rectangle, explain func()) *entry {
	button := &widgets.Button{Node: widgets.Node{Name: name}, Rect: r}
	return &entry{explained: explained{button, explain}, font: t.font, title: title, tint: phosphor()}
}

func (n *entry) Handle(e widgets.Event) bool {
	if e.Kind == widgets.Enter || e.Kind == widgets.Leave {
		n.pointed = e.Kind == widgets.Enter
	}
	return n.explained.Handle(e)
}

func (n *entry) Paint(c widgets.Canvas) {
	const padding = 3
	if n.pointed {
		glow := phosphor()
		glow.A = 0x24
		c.Draw(widgets.Fill(n.Rect, glow))
	}
	top := n.Rect.Min.Y + (n.Rect.Dy()-n.font.Height())/2
	n.font.Draw(c, n.title, image.Pt(n.Rect.Min.X+padding, top), n.tint)
	n.font.Draw(c, n.amount, image.Pt(n.Rect.Max.X-padding-n.indent-n.font.Width(n.amount), top), n.tint)
}

// sheetView is what making a character and the character sheet have in common:
// stats over traits and perks, derived values over a card, and skills.
type sheetView struct {
	folio
	sheet rules.Sheet
	// These are left for the owner to fill.
	header, statHeader, featHeader, skillHeader, footer image.Rectangle

	statRows [rules.StatCount]image.Rectangle
	stats    [rules.StatCount]*readout
	entries  map[rules.Value]*entry
	feats    *widgets.Scroller
	featRoom image.Rectangle

	cardTitle, cardText *widgets.Label
}

func (v *sheetView) open(s *Shell, sheet rules.Sheet) {
	const columnWidth, headerHeight, rowHeight, footerHeight = 192, 26, 24, 28
	inner, t := v.folio.open(s), s.theme
	v.sheet, v.entries, v.header = sheet, map[rules.Value]*entry{}, strip(inner, 0, headerHeight)
	top := v.header.Max.Y + folioGap
	left := image.Rect(inner.Min.X, top, inner.Min.X+columnWidth-8, inner.Max.Y)
	right := image.Rect(inner.Max.X-columnWidth, top, inner.Max.X, inner.Max.Y)
	middle := image.Rect(left.Max.X+folioGap, top, right.Min.X-folioGap, inner.Max.Y)

	v.statHeader = strip(left, 0, rowHeight)
	for stat := range rules.Stats() {
		v.addStat(stat, strip(left, (int(stat)+1)*rowHeight, rowHeight))
	}
	v.featHeader = strip(left, (rules.StatCount+1)*rowHeight, rowHeight)
	left.Min.Y = v.featHeader.Max.Y
	v.featRoom, v.feats = v.addPane(t.glass, left), s.newScroller("feats")
	v.Add(v.feats)

	middle.Min.Y = v.addTable(middle, []rules.Value{
		rules.HitPoints, rules.ArmorClass, rules.ActionPoints, rules.CarryWeight, rules.MeleeDamage, rules.Sequence, rules.HealingRate,
		rules.CriticalChance, rules.SkillRate, rules.Normal.Resistance(), rules.PoisonResistance, rules.RadiationResistance,
	}, entryPitch+1) + folioGap
	card, line := v.addPane(t.paper, middle).Inset(3), t.font.Height()
	v.cardTitle, v.cardText = t.newLabel("", color.NRGBA{R: 0x78, G: 0x20, B: 0x10, A: 0xFF}, widgets.AlignLeft), t.newLabel("", ink(), widgets.AlignLeft)
	v.cardTitle.Rect, v.cardText.Rect = strip(card, 0, line), strip(card, line+2, card.Dy()-line)
	v.Add(v.cardTitle, v.cardText)

	v.skillHeader, v.footer = strip(right, 0, rowHeight), strip(right, right.Dy()-footerHeight, footerHeight)
	right.Min.Y = v.skillHeader.Max.Y
	v.addTable(right, slices.Collect(rules.Skills()), entryPitch+3)
}

func (v *sheetView) addStat(stat rules.Value, row image.Rectangle) {
	v.statRows[stat], v.stats[stat] = row, v.shell.theme.newReadout("", 2)
	v.stats[stat].at = image.Pt(row.Max.X-arrowSide-2-v.stats[stat].Bounds().Dx(), row.Min.Y)
	v.addHeading(valueTitle(stat), row.Add(image.Pt(folioGap, 0))).Color = paleAmber()
	v.Add(v.stats[stat], &explained{&widgets.Button{Node: widgets.Node{Name: stat.String()}, Rect: row}, v.explainer(stat)})
}

// addTable lists values from the top of a column, and returns where it ends.
func (v *sheetView) addTable(column image.Rectangle, values []rules.Value, pitch int) (bottom int) {
	pane := strip(column, 0, len(values)*pitch+2*glassRim)
	room := v.addPane(v.shell.theme.glass, pane)
	for i, value := range values {
		v.entries[value] = v.shell.theme.newEntry(value.String(), valueTitle(value), strip(room, i*pitch, pitch), v.explainer(value))
		v.Add(v.entries[value])
	}
	return pane.Max.Y
}

// addFeat adds a trait or a perk to the list. count says how many there will be.
func (v *sheetView) addFeat(trait *rules.Trait, meaning string, count int) *entry {
	v.feats.LayOut(v.featRoom, count*entryPitch, entryPitch)
	width := v.featRoom.Dx()
	if count*entryPitch > v.featRoom.Dy() {
		width = v.feats.RowWidth()
	}
	row := strip(image.Rect(0, 0, width, 0), v.feats.Content.Len()*entryPitch, entryPitch)
	feat := v.shell.theme.newEntry(trait.Key, trait.Name, row, func() { v.explain(trait.Name, meaning) })
	v.feats.Content.Add(feat)
	return feat
}

// addTally ends a heading with a number that is left to spend.
func (v *sheetView) addTally(name, caption string, r image.Rectangle) *readout {
	tally := v.shell.theme.newReadout(name, 2)
	tally.at = image.Pt(r.Max.X-arrowSide-2-tally.Bounds().Dx(), r.Min.Y)
	v.addHeading(caption, r)
	v.Add(tally)
	return tally
}

func (v *sheetView) explainer(value rules.Value) func() {
	return func() { v.explain(valueTitle(value), valueMeaning(value)) }
}

func (v *sheetView) explain(title, text string) { v.cardTitle.Text, v.cardText.Text = title, text }

// answer shows a change that was made, or else why there is none.
func (v *sheetView) answer(refusal string, show func()) {
	clip := v.shell.theme.click
	if refusal != "" {
		clip = v.shell.theme.refuse
		v.explain("Not yet", refusal)
	}
	v.shell.Speaker.Play(clip, sound.Full())
	show()
}

func (v *sheetView) showValues() {
	for stat := range rules.Stats() {
		now, lasting := v.sheet.Get(stat), v.sheet.Lasting(stat)
		v.stats[stat].value, v.stats[stat].tint = now, widgets.White()
		if now > lasting {
			v.stats[stat].tint = phosphor()
		} else if now < lasting {
			v.stats[stat].tint = alarm()
		}
	}
	for value, line := range v.entries {
		line.amount, line.tint = valueAmount(value, v.sheet.Get(value)), chosenTint(v.sheet.Tagged(value))
	}
}
