package screens

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/widgets"
)

// creation is the window in which a ready-made character is changed into one's own.
type creation struct {
	sheetView
	roster                       *content.Roster
	figure                       *content.Proto
	outfit                       content.Outfit
	name                         *widgets.TextInput
	sexes                        map[rules.Sex]*widgets.Button
	traits                       []*entry
	points, tagsLeft, traitsLeft *readout
}

func newCreation(s *Shell, roster *content.Roster, from content.Character, back func()) *creation {
	c := &creation{roster: roster, figure: from.Figure, outfit: from.Outfit, sexes: map[rules.Sex]*widgets.Button{}}
	c.open(s, from.Sheet.Clone())
	c.addIdentity()
	c.points = c.addTally("stat_points", "Points to spend", c.statHeader)
	c.traitsLeft = c.addTally("traits_left", "Traits, if you like", c.featHeader)
	c.tagsLeft = c.addTally("tags_left", "Skills to tag", c.skillHeader)
	for stat := range rules.Stats() {
		c.addArrow(stat, "_down", &s.theme.arrowLeft, c.stats[stat].at.X-2-arrowSide, -1)
		c.addArrow(stat, "_up", &s.theme.arrowRight, c.statRows[stat].Max.X-arrowSide, 1)
	}
	for skill := range rules.Skills() {
		c.entries[skill].OnClick = func() { c.answer(c.toggleTag(skill), c.show) }
	}
	for _, trait := range roster.Traits {
		line := c.addFeat(trait, traitMeaning(trait), len(roster.Traits))
		line.OnClick = func() { c.answer(c.toggleTrait(trait), c.show) }
		c.traits = append(c.traits, line)
	}
	c.addButtons(c.footer, s.newButton("back", "Back", "escape", back), s.newButton("start", "Start", "enter", c.start))
	c.explain("Make a character", "Lower one stat to raise another. Click a skill to tag it: it gains 20% and grows twice as fast. Point at anything to read about it.")
	c.show()
	return c
}

func (c *creation) addIdentity() {
	const captionWidth, sexesWidth = 52, 192
	s, field := c.shell, c.header
	field.Min.X, field.Max.X = field.Min.X+captionWidth, field.Max.X-sexesWidth-folioGap
	c.addHeading("Name", c.header)
	c.name = s.newTextInput("name", c.sheet.Name, content.MaxNameLength)
	c.name.Rect, c.name.OnSubmit = field, func() { c.name.Editing = false }
	c.Add(c.name)
	for _, sex := range [...]rules.Sex{rules.Man, rules.Woman} {
		c.sexes[sex] = s.newButton(sex.String(), capitalised(sex.String()), "", func() { c.setSex(sex) })
	}
	c.addButtons(image.Rect(field.Max.X+folioGap, field.Min.Y, c.header.Max.X, field.Max.Y), c.sexes[rules.Man], c.sexes[rules.Woman])
}

func (c *creation) addArrow(stat rules.Value, suffix string, style *widgets.ButtonStyle, left, by int) {
	row := c.statRows[stat]
	c.Add(&explained{&widgets.Button{
		Node: widgets.Node{Name: stat.String() + suffix}, Style: style, OnClick: func() { c.answer(c.shift(stat, by), c.show) },
		Rect: image.Rect(0, 0, arrowSide, arrowSide).Add(image.Pt(left, row.Min.Y+(row.Dy()-arrowSide)/2)),
	}, c.explainer(stat)})
}

// setSex takes the figure of the first ready-made character of that sex.
func (c *creation) setSex(sex rules.Sex) {
	i := slices.IndexFunc(c.roster.Characters, func(ready content.Character) bool { return ready.Sheet.Sex == sex })
	if i >= 0 && sex != c.sheet.Sex {
		c.figure = c.roster.Characters[i].Figure
	}
	c.sheet.Sex = sex
	c.show()
}

func (c *creation) shift(stat rules.Value, by int) (refusal string) {
	// A trait may have taken the stat to its limit already.
	bare, whole := c.sheet.Stats[stat]+by, c.sheet.Get(stat)+by
	switch {
	case by < 0 && min(bare, whole) < rules.MinStat:
		return valueTitle(stat) + " can go no lower."
	case by > 0 && max(bare, whole) > rules.MaxStat:
		return valueTitle(stat) + " can go no higher."
	case by > c.sheet.UnspentStatPoints():
		return "There are no points left. Lower another stat first."
	}
	c.sheet.Stats[stat] = bare
	return ""
}

func (c *creation) toggleTag(skill rules.Value) (refusal string) {
	switch i := slices.Index(c.sheet.Tags, skill); {
	case i >= 0:
		c.sheet.Tags = slices.Delete(c.sheet.Tags, i, i+1)
	case len(c.sheet.Tags) == rules.TagCount:
		return fmt.Sprintf("You have tagged %d skills. Click one of them to free its tag.", rules.TagCount)
	default:
		c.sheet.Tags = append(c.sheet.Tags, skill)
	}
	return ""
}

func (c *creation) toggleTrait(trait *rules.Trait) (refusal string) {
	switch i := slices.IndexFunc(c.sheet.Traits, func(feat rules.Feat) bool { return feat.Key == trait.Key }); {
	case i >= 0:
		c.sheet.Traits = slices.Delete(c.sheet.Traits, i, i+1)
	case len(c.sheet.Traits) == rules.MaxTraits:
		return fmt.Sprintf("You have %d traits. Click one of them to give it up.", rules.MaxTraits)
	default:
		c.sheet.Traits = append(c.sheet.Traits, trait.Feat)
	}
	return ""
}

func (c *creation) show() {
	c.showValues()
	c.points.value = c.sheet.UnspentStatPoints()
	c.tagsLeft.value, c.traitsLeft.value = rules.TagCount-len(c.sheet.Tags), rules.MaxTraits-len(c.sheet.Traits)
	for i, trait := range c.roster.Traits {
		if c.traits[i].tint, c.traits[i].amount = chosenTint(c.sheet.HasTrait(trait.Key)), ""; c.sheet.HasTrait(trait.Key) {
			c.traits[i].amount = "✓"
		}
	}
	for sex, button := range c.sexes {
		button.Lit = sex == c.sheet.Sex
	}
}

func (c *creation) start() {
	switch c.sheet.Name = strings.TrimSpace(c.name.Text); {
	case c.sheet.Name == "":
		c.answer("Type a name first.", c.show)
		c.shell.edit(c.name)
	case c.points.value > 0:
		c.answer("Spend the rest of your points on stats first.", c.show)
	case c.tagsLeft.value > 0:
		c.answer(fmt.Sprintf("Tag %d skills first.", rules.TagCount), c.show)
	default:
		c.shell.newGameAs(content.Character{Figure: c.figure, Sheet: c.sheet, Outfit: c.outfit})
	}
}
