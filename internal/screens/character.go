package screens

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// characterSheet shows the player's sheet. What is spent in it is tried on a
// copy, and can be taken back until the window closes.
type characterSheet struct {
	sheetView
	world             *sim.World
	pending           []sim.Command
	perks             map[*rules.Perk]*entry
	raisers, lowerers map[rules.Value]*widgets.Button
	points, perksDue  *readout
}

func (s *Shell) showCharacter() {
	world := s.play.world
	c := &characterSheet{
		world: world, perks: map[*rules.Perk]*entry{},
		raisers: map[rules.Value]*widgets.Button{}, lowerers: map[rules.Value]*widgets.Button{},
	}
	c.open(s, world.Sheet(world.Player()).Clone())
	c.addStanding()
	c.addHeading("Stats", c.statHeader)
	c.points = c.addTally("skill_points", "Skill points", c.skillHeader)
	c.addFeats()
	if c.sheet.SkillPoints > 0 {
		for skill := range rules.Skills() {
			c.addRaiser(skill)
		}
	}
	c.addButtons(c.footer, s.newButton("cancel", "Cancel", "", s.closeDialog), s.newButton("done", "Done", "escape", c.finish))
	c.OnEvent = func(e widgets.Event) bool {
		closes := s.pressed(e, settings.Character) || e.Kind == widgets.KeyDown && e.Key == "enter" && e.Modifiers == 0
		if closes {
			c.finish()
		}
		return closes
	}
	c.explain(c.sheet.Name, "Point at anything to read about it.")
	if advice := unspent(&c.sheet); advice != "" {
		c.cardText.Text = advice + " Nothing is final until you close the sheet."
	}
	c.addAilments()
	c.show()
	s.showFolio("character", &c.folio)
}

// unspent tells of the points and perks that wait, if there are any.
func unspent(sheet *rules.Sheet) string {
	switch points, perk := sheet.SkillPoints > 0, sheet.PerksDue() > 0; {
	case points && perk:
		return "You have skill points to spend and a perk to choose."
	case points:
		return "You have skill points to spend."
	case perk:
		return "You have a perk to choose."
	}
	return ""
}

func (c *characterSheet) addStanding() {
	t, sheet := c.shell.theme, &c.sheet
	c.addPane(t.slot, c.header)
	room := c.header.Inset(glassRim)
	experience := fmt.Sprintf("Experience %d", sheet.Experience)
	if sheet.Level < rules.MaxLevel {
		experience += fmt.Sprintf(" of %d", rules.ExperienceFor(sheet.Level+1))
	}
	c.addCaption(sheet.Name, widgets.AlignLeft, room).Color = paleAmber()
	c.addCaption(fmt.Sprintf("Level %d", sheet.Level), widgets.AlignCenter, room).Color = phosphor()
	c.addCaption(experience, widgets.AlignRight, room).Color = phosphor()
}

// addFeats lists what the character has. While a perk is due, those that can
// be taken come before that, and those that are out of reach after it.
func (c *characterSheet) addFeats() {
	roster, due := c.world.Roster(), c.sheet.PerksDue() > 0
	var first, last []*rules.Perk
	for _, perk := range roster.Perks {
		if c.sheet.Rank(perk.Key) > 0 || due && c.sheet.Qualifies(perk) {
			first = append(first, perk)
		} else if due {
			last = append(last, perk)
		}
	}
	traits := slices.DeleteFunc(slices.Clone(roster.Traits), func(trait *rules.Trait) bool { return !c.sheet.HasTrait(trait.Key) })
	perks := slices.Concat(first, last)
	for _, perk := range perks {
		c.perks[perk] = c.addFeat(&perk.Trait, perkMeaning(perk), len(perks)+len(traits))
		if due {
			c.perks[perk].OnClick = func() { c.answer(c.togglePerk(perk), c.show) }
		}
	}
	for _, trait := range traits {
		c.addFeat(trait, traitMeaning(trait), len(perks)+len(traits)).tint = chosenTint(true)
	}
	if due {
		c.perksDue = c.addTally("perks_due", "Perks to choose", c.featHeader)
	} else {
		c.addHeading("Perks and traits", c.featHeader)
	}
}

func (c *characterSheet) addRaiser(skill rules.Value) {
	const width = 16
	line, command := c.entries[skill], sim.Command{Verb: sim.RaiseSkill, Skill: skill}
	add := func(suffix, text string, fromRight int, change func(sim.Command)) *widgets.Button {
		button := c.shell.newButton(skill.String()+suffix, text, "", func() {
			change(command)
			line.explain()
			c.show()
		})
		button.Rect = image.Rect(line.Rect.Max.X-fromRight, line.Rect.Min.Y, line.Rect.Max.X-fromRight+width, line.Rect.Max.Y-1)
		c.Add(&explained{button, line.explain})
		return button
	}
	line.indent, line.explain = 2*width+2, func() {
		c.explain(valueTitle(skill), fmt.Sprintf("%s\nThe next raise costs %d.", valueMeaning(skill), c.sheet.RaiseCost(skill)))
	}
	c.lowerers[skill], c.raisers[skill] = add("_down", "-", 2*width+1, c.takeBack), add("_up", "+", width, c.try)
}

func (c *characterSheet) try(command sim.Command) {
	if c.world.Improve(&c.sheet, command) {
		c.pending = append(c.pending, command)
	}
}

// takeBack undoes the last such command, and any that needed it.
func (c *characterSheet) takeBack(command sim.Command) {
	commands := c.pending
	for i, other := range slices.Backward(commands) {
		if other == command {
			commands = slices.Delete(commands, i, i+1)
			break
		}
	}
	c.sheet, c.pending = c.world.Sheet(c.world.Player()).Clone(), nil
	for _, other := range commands {
		c.try(other)
	}
}

func (c *characterSheet) togglePerk(perk *rules.Perk) (refusal string) {
	switch command := (sim.Command{Verb: sim.TakePerk, Perk: perk.Key}); {
	case c.sheet.PerksDue() > 0 && c.sheet.Qualifies(perk):
		c.try(command)
	case slices.Contains(c.pending, command):
		c.takeBack(command)
	case c.sheet.Rank(perk.Key) >= perk.Ranks:
		return "You have every rank of " + perk.Name + "."
	case !c.sheet.Qualifies(perk):
		return perkMeaning(perk)
	default:
		return "You have made your choice. Click it again to take it back."
	}
	return ""
}

func (c *characterSheet) show() {
	c.showValues()
	sheet := &c.sheet
	c.entries[rules.HitPoints].amount = fmt.Sprintf("%d/%d", sheet.Health(), sheet.Get(rules.HitPoints))
	load := c.entries[rules.CarryWeight]
	if load.amount = fmt.Sprintf("%d/%s", sheet.Load, load.amount); sheet.Overload() > 0 {
		load.tint = alarm()
	}
	if c.points.value = sheet.SkillPoints; c.perksDue != nil {
		c.perksDue.value = sheet.PerksDue()
	}
	for skill, raiser := range c.raisers {
		raiser.Hidden = !sheet.CanRaise(skill)
		c.lowerers[skill].Hidden = !slices.Contains(c.pending, sim.Command{Verb: sim.RaiseSkill, Skill: skill})
	}
	for perk, line := range c.perks {
		rank := sheet.Rank(perk.Key)
		line.tint, line.amount = chosenTint(rank > 0), ""
		if rank > 0 {
			line.amount = fmt.Sprintf("%d/%d", rank, perk.Ranks)
		} else if !sheet.Qualifies(perk) {
			line.tint.A /= 3
		}
	}
}

func (c *characterSheet) finish() {
	for _, command := range c.pending {
		c.world.Do(command)
	}
	c.shell.closeDialog()
}

// announce tells of experience and levels.
func (p *play) announce(event sim.Event) {
	if event.Kind == sim.Learned {
		p.tell(fmt.Sprintf("You gain %d experience.", event.Experience))
		return
	}
	sheet := p.world.Sheet(event.Object)
	p.tell(fmt.Sprintf("You have reached level %d. %s", sheet.Level, unspent(sheet)))
	p.scene.Float(event.Object, fmt.Sprintf("Level %d", sheet.Level), chosenTint(true))
}

func (s *Shell) showFolio(name string, window *folio) {
	d := s.newDialog(name, "", nil)
	d.Clear()
	d.Add(window)
	d.arrange = func(area image.Rectangle) {
		d.Rect = area
		window.layOut(area)
	}
	s.setDialog(d)
}

// ailments names what is in the player's blood, or is empty.
func ailments(world *sim.World) string {
	var list []string
	if poison := world.Status().Poison; poison > 0 {
		list = append(list, fmt.Sprintf("Poison %d", poison))
	}
	if radiation := world.Status().Radiation; radiation > 0 {
		list = append(list, fmt.Sprintf("Radiation %d", radiation))
	}
	return strings.Join(list, ", ")
}

func (c *characterSheet) addAilments() {
	c.addCaption(ailments(c.world), widgets.AlignRight, c.statHeader).Color = warningRed()
	if c.world.RadiationSick() {
		c.explain("Radiation sickness", "It weakens you for a week. Each new dose brings it on again, unless you have cleared the radiation.")
	}
}
