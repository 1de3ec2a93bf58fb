package screens

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// fact is one figure of an item. Of two with one name, that with the higher merit is better.
type fact struct {
	name, value string
	merit       int
	// rival is the value of what is equipped, and verdict above 0 if this one is better.
	rival   string
	verdict int
}

// factSheet is a screen of text and figures. If it is wide, they are side by side.
type factSheet struct {
	widgets.Node
	theme        *theme
	rect         image.Rectangle
	title, worth string
	text         []string
	facts        []fact
	// against heads the rivals' column, and is empty if there is none.
	against string
}

const factPadding, wideFacts = 11, 400

func (f *factSheet) clear() { f.text = []string{"Point at an item to read about it."} }

func (f *factSheet) columns() (text, figures image.Rectangle) {
	text = f.rect.Inset(factPadding)
	if figures = text; f.rect.Dx() > wideFacts {
		middle := (text.Min.X + text.Max.X) / 2
		text.Max.X, figures.Min.X = middle-factPadding, middle+factPadding
	}
	return text, figures
}

func (f *factSheet) describe(stack, rival content.Stack) {
	text, _ := f.columns()
	f.title, f.text = capitalised(stack.Proto.Name), f.theme.font.Wrap(stack.Proto.Description, text.Dx())
	f.worth = fmt.Sprintf("%s lb, worth %d", strconv.FormatFloat(float64(stack.Weight())/float64(content.Pound), 'f', -1, 64), stack.Value())
	f.facts, f.against = itemFacts(stack), ""
	if rival.Proto == nil {
		return
	}
	f.against = "Against your " + rival.Proto.Name + ":"
	for _, theirs := range itemFacts(rival) {
		if i := slices.IndexFunc(f.facts, func(own fact) bool { return own.name == theirs.name }); i >= 0 {
			f.facts[i].rival, f.facts[i].verdict = theirs.value, cmp.Compare(f.facts[i].merit, theirs.merit)
		}
	}
}

// quote shows what an item had to say, in place of its figures.
func (f *factSheet) quote(item *content.Proto, passages []string) {
	f.title, f.worth, f.text, f.facts, f.against = capitalised(item.Name), "", nil, nil, ""
	room, _ := f.columns()
	for _, passage := range passages {
		f.text = append(f.text, f.theme.font.Wrap(passage, room.Dx())...)
	}
}

func (f *factSheet) Paint(c widgets.Canvas) {
	font := f.theme.font
	line := font.Height()
	f.theme.glass.Draw(c, f.rect)
	text, figures := f.columns()
	needed := line * (len(f.facts) + min(len(f.against), 1))
	if figures == text {
		text.Max.Y -= needed
	}
	at := text.Min
	if f.title != "" {
		font.Draw(c, f.title, at, paleAmber())
		font.Draw(c, f.worth, image.Pt(text.Max.X-font.Width(f.worth), at.Y), amber())
		at.Y += line + 2
	}
	if rest := f.overflow(figures); figures.Min.X != text.Min.X && len(rest) > 0 {
		// In a trade there is little room, and the figures matter more than the description.
		f.paintFacts(c, figures)
		text.Min.Y = at.Y - 2
		f.paintRows(c, text, rest)
		return
	}
	for _, words := range f.text {
		if at.Y+line <= text.Max.Y {
			font.Draw(c, words, at, dimGreen())
			at.Y += line
		}
	}
	if figures.Min.X == text.Min.X && f.title != "" {
		figures.Min.Y = max(min(at.Y+line/2, figures.Max.Y-needed), figures.Min.Y+line)
	}
	f.paintFacts(c, figures)
}

// overflow returns the facts that a column has no room for.
func (f *factSheet) overflow(in image.Rectangle) []fact {
	rows := (in.Dy()+factPadding/2)/f.theme.font.Height() - min(len(f.against), 1)
	return f.facts[min(max(rows, 0), len(f.facts)):]
}

func (f *factSheet) paintFacts(c widgets.Canvas, in image.Rectangle) {
	if font := f.theme.font; f.against != "" {
		font.Draw(c, f.against, image.Pt(in.Max.X-font.Width(f.against), in.Min.Y), faintTan())
		in.Min.Y += font.Height()
	}
	f.paintRows(c, in, f.facts)
}

func (f *factSheet) paintRows(c widgets.Canvas, in image.Rectangle, rows []fact) {
	const rivalWidth = 92
	font, at, edge := f.theme.font, in.Min, in.Max.X
	if f.against != "" {
		edge -= rivalWidth
	}
	for _, row := range rows {
		if at.Y+font.Height() > in.Max.Y+factPadding/2 {
			return
		}
		tint := paleAmber()
		if row.verdict > 0 {
			tint = phosphor()
		} else if row.verdict < 0 {
			tint = warningRed()
		}
		font.Draw(c, row.name, at, dimGreen())
		font.Draw(c, row.value, image.Pt(edge-font.Width(row.value), at.Y), tint)
		font.Draw(c, row.rival, image.Pt(in.Max.X-font.Width(row.rival), at.Y), faintTan())
		at.Y += font.Height()
	}
}

// rivalOf returns what is equipped that a cell's item would be chosen over, or an empty stack.
func (w *itemWindow) rivalOf(cell *itemCell) content.Stack {
	item := cell.stack.Proto
	for pocket, other := range w.play.world.Inventory(w.play.world.Player()).All() {
		if pocket.Slot != sim.Pack && pocket.Slot != cell.pocket.Slot &&
			(item.Weapon != nil && other.Proto.Weapon != nil || item.Armor != nil && pocket.Slot == sim.Body) {
			return other
		}
	}
	return content.Stack{}
}

func vitalFacts(sheet *rules.Sheet) []fact {
	return []fact{
		{name: "Hit points", value: fmt.Sprintf("%d/%d", sheet.Health(), sheet.Get(rules.HitPoints))},
		{name: "Armour class", value: strconv.Itoa(sheet.Get(rules.ArmorClass))},
		{name: "Action points", value: strconv.Itoa(sheet.Get(rules.ActionPoints))},
	}
}

func rangeText(bounds [2]int) string {
	if bounds[0] == bounds[1] {
		return strconv.Itoa(bounds[0])
	}
	return fmt.Sprintf("%d-%d", bounds[0], bounds[1])
}

func changeFacts(changes rules.Modifiers) (facts []fact) {
	for _, change := range changes {
		value := fmt.Sprintf("%+d", change.By)
		if strings.HasSuffix(change.Value.String(), "resistance") || change.Value.IsSkill() {
			value += "%"
		}
		facts = append(facts, fact{name: valueTitle(change.Value), value: value, merit: change.By})
	}
	return facts
}

func itemFacts(stack content.Stack) []fact {
	item := stack.Proto
	facts := changeFacts(slices.Concat(item.Armor, item.Tool))
	if item.Weapon != nil {
		facts = append(facts, weaponFacts(item.Weapon, stack.Rounds().Count)...)
	}
	if item.Ammo != nil {
		facts = append(facts, ammoFacts(item.Ammo)...)
	}
	if item.Light.Radius > 0 {
		facts = append(facts, fact{name: "Light, held or dropped", value: fmt.Sprintf("%d hexes", item.Light.Radius)})
	}
	if item.Drug != nil {
		facts = append(facts, drugFacts(item.Drug)...)
	}
	return facts
}

func weaponFacts(w *content.Weapon, loaded int) []fact {
	first := w.Attacks[0]
	facts := []fact{
		{name: "Skill", value: valueTitle(w.Skill)},
		{name: "Damage", value: rangeText(w.Damage), merit: w.Damage[0] + w.Damage[1]},
		{name: "Range", value: strconv.Itoa(first.Range), merit: first.Range},
	}
	for _, attack := range w.Attacks {
		cost := fmt.Sprintf("%d AP", attack.Cost)
		if attack.Rounds > 1 {
			cost = fmt.Sprintf("%d for %s", attack.Rounds, cost)
		}
		facts = append(facts, fact{name: capitalised(attack.Kind.String()), value: cost, merit: -attack.Cost})
	}
	if w.Capacity > 0 {
		facts = append(facts, fact{name: "Rounds", value: fmt.Sprintf("%d/%d %s", loaded, w.Capacity, w.Caliber), merit: w.Capacity})
	}
	return append(facts, fact{name: "Strength needed", value: strconv.Itoa(max(w.Strength, rules.MinStat)), merit: -w.Strength})
}

func ammoFacts(a *content.Ammo) []fact {
	facts := []fact{{name: "Caliber", value: a.Caliber}}
	if a.ArmorClass != 0 {
		facts = append(facts, fact{name: "Target's armour class", value: fmt.Sprintf("%+d", a.ArmorClass)})
	}
	if a.Resistance != 0 {
		facts = append(facts, fact{name: "Target's resistance", value: fmt.Sprintf("%+d%%", a.Resistance)})
	}
	if a.Damage[0] != a.Damage[1] {
		facts = append(facts, fact{name: "Damage", value: fmt.Sprintf("%d%%", 100*a.Damage[0]/a.Damage[1])})
	}
	return facts
}

func minutesText(minutes int) string {
	if minutes%60 == 0 {
		return fmt.Sprintf("%d h", minutes/60)
	}
	return fmt.Sprintf("%d min", minutes)
}

func drugFacts(d *content.Drug) (facts []fact) {
	for _, effect := range d.Effects {
		var when string
		if effect.After > 0 {
			when = ", after " + minutesText(effect.After)
		}
		if effect.Heal[1] > 0 {
			facts = append(facts, fact{name: "Heals" + when, value: rangeText(effect.Heal)})
		}
		if effect.Poison > 0 {
			facts = append(facts, fact{name: "Clears poison" + when, value: strconv.Itoa(effect.Poison)})
		}
		if effect.Radiation > 0 {
			facts = append(facts, fact{name: "Clears radiation" + when, value: strconv.Itoa(effect.Radiation)})
		}
		for _, change := range changeFacts(effect.Change) {
			facts = append(facts, fact{name: change.name + when, value: change.value + " for " + minutesText(effect.Lasts), verdict: change.merit})
		}
	}
	if d.Addiction != nil && d.Addiction.Chance > 0 {
		facts = append(facts, fact{name: "Risk of a habit", value: fmt.Sprintf("%d%%", d.Addiction.Chance), verdict: -1})
	}
	return facts
}
