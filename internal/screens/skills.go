package screens

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/settings"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
	"github.com/fio-rpg/fio/zorder"
)

func skillUse(skill rules.Value) string {
	return map[rules.Value]string{
		rules.Sneak:    "Move unnoticed, until you run.",
		rules.Lockpick: "Open a lock without its key.",
		rules.Steal:    "Pick a pocket, best from behind.",
		rules.Traps:    "Find a trap, and then disarm it.",
		rules.FirstAid: "Heal 1-5 in half an hour, thrice a day.",
		rules.Doctor:   "Heal 4-10 and set limbs, thrice a day.",
		rules.Science:  "Make sense of a machine.",
		rules.Repair:   "Mend what is broken.",
	}[skill]
}

// showSkills lists the skills that are used on the world, with what the player's tools add.
func (p *play) showSkills() {
	const width, rim, pitch, rowHeight, buttonWidth, gap = 416, 22, 30, 28, 104, 4
	s, t, skills := p.shell, p.shell.theme, sim.ActiveSkills()
	d, f := &dialog{}, &folio{}
	f.open(s)
	f.Rect = image.Rect(0, 0, width, 2*rim+(len(skills)+2)*pitch-gap)
	inner := f.Rect.Inset(rim)
	f.addCaption("Skills", widgets.AlignCenter, strip(inner, 0, rowHeight-gap)).Color = paleAmber()
	for i, skill := range skills {
		row, number := strip(inner, (i+1)*pitch-gap, rowHeight), strconv.Itoa(i+1)
		button := s.newButton(skill.String(), number+". "+valueTitle(skill), widgets.Key(number), func() { p.chooseSkill(skill) })
		button.Lit = skill == rules.Sneak && p.world.Status().Sneaking
		f.addButtons(image.Rect(row.Min.X, row.Min.Y, row.Min.X+buttonWidth, row.Max.Y), button)
		row.Min.X += buttonWidth + gap
		room := f.addPane(t.slot, row)
		f.addCaption(skillUse(skill), widgets.AlignLeft, room).Color = dimGreen()
		rating := p.world.Sheet(p.world.Player()).Get(skill) + p.world.ToolBonus(skill)
		f.addCaption(fmt.Sprintf("%d%%", rating), widgets.AlignRight, room).Color = chosenTint(p.world.ToolBonus(skill) > 0)
	}
	foot := strip(inner, inner.Dy()-rowHeight, rowHeight)
	foot.Min.X = foot.Max.X - buttonWidth
	f.addButtons(foot, s.newButton("cancel", "Cancel", "escape", s.closeDialog))
	s.inInterface(d, "skills", zorder.Overlay)
	d.Modal, d.Shade = true, color.NRGBA{A: 0x70}
	d.arrange = func(area image.Rectangle) {
		d.Rect = area
		f.layOut(area)
	}
	d.OnEvent = s.closesOn(settings.Skills)
	d.Add(f)
	s.setDialog(d)
}

func (p *play) chooseSkill(skill rules.Value) {
	p.shell.closeDialog()
	if p.panel.ready(skill); skill == rules.Sneak {
		p.panel.skill = 0
		p.world.Order(sim.Command{Verb: sim.UseSkill, Skill: skill})
	} else {
		p.shell.lastSkill = skill
	}
}

// ready puts a skill on the pointer, in place of whatever is there.
func (g *gamePanel) ready(skill rules.Value) {
	g.using, g.looking, g.sights.raised, g.skill = sim.Pocket{}, false, false, skill
}

func (p *play) retrySkill() {
	s := p.shell
	if !s.lastSkill.IsSkill() {
		p.complain("Choose a skill first, with " + settings.KeyTitle(s.Key(settings.Skills)) + ".")
		return
	}
	s.knowsRetry = true
	p.panel.ready(s.lastSkill)
}

// offerRetry follows a failure, which may have been a tool's. The hint floats, so that what went wrong stays the last message.
func (p *play) offerRetry(skill rules.Value) {
	s := p.shell
	if s.lastSkill = skill; s.knowsRetry {
		return
	}
	s.knowsRetry = true
	hint := fmt.Sprintf("To try %s again, press %s and click.", valueTitle(skill), settings.KeyTitle(s.Key(settings.LastSkill)))
	p.scene.Float(p.world.Player(), hint, paleAmber())
	s.Transcript.Text("[floating] ", hint)
}

// clickWithSkill spends a click on the skill that waits for its target, if one does.
func (g *gamePanel) clickWithSkill(p *press) bool {
	skill := g.skill
	if g.skill = 0; skill.IsSkill() && p.button == widgets.LeftButton && p.subject != 0 {
		g.play.world.Order(sim.Command{Verb: sim.UseSkill, Skill: skill, Target: p.subject, Run: g.play.shell.Settings.AlwaysRun})
		g.following = true
	}
	return skill.IsSkill()
}
