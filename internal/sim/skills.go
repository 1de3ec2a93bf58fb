package sim

import (
	"fmt"
	"slices"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/rules"
	"github.com/fio-rpg/fio/internal/story"
)

// ActiveSkills returns the skills that a [UseSkill] can name.
func ActiveSkills() []rules.Value {
	return []rules.Value{rules.Sneak, rules.Lockpick, rules.Steal, rules.Traps, rules.FirstAid, rules.Doctor, rules.Science, rules.Repair}
}

// Unseen reports whether the player is sneaking, and the hidden roll for it has passed.
func (w *World) Unseen() bool { return w.status.Sneaking && w.status.Quiet }

// ToolBonus returns what the best tool that the player carries adds to the use of a skill.
func (w *World) ToolBonus(skill rules.Value) (best int) {
	for _, stack := range w.Inventory(w.player).All() {
		best = max(best, stack.Proto.Tool.Sum(skill))
	}
	return best
}

// withTool returns a copy of the player's sheet that counts their best tool for a skill.
func (w *World) withTool(skill rules.Value) rules.Sheet {
	sheet := w.Sheet(w.player).Clone()
	sheet.Worn = append(slices.Clip(sheet.Worn), rules.Modifier{Value: skill, By: w.ToolBonus(skill)})
	return sheet
}

func (w *World) attempt(skill rules.Value, modifier int) rules.Outcome {
	return w.Sheet(w.player).Try(host{w}, skill, modifier+w.ToolBonus(skill))
}

func (w *World) useSkill(c Command) {
	target := w.Object(c.Target)
	switch {
	case c.Skill == rules.Sneak:
		w.setSneaking(!w.status.Sneaking)
	case target.Stage != w.stage || !slices.Contains(ActiveSkills(), c.Skill):
	case w.Hindrance(c.Skill, &target) != "":
		w.decline(w.Hindrance(c.Skill, &target))
	case target.Entity == w.player:
		w.applySkill(c.Skill, &target)
	default:
		w.detain(target.Entity)
		// Hurrying to a victim would give the sneak away.
		w.sendPlayer(errand{goal: target.Hex, within: reach(&target), run: c.Run && !w.status.Sneaking, target: target.Entity})
		w.status.Intent = c.Skill
	}
}

func (w *World) setSneaking(on bool) {
	c := &w.status
	if c.Sneaking == on {
		return
	}
	if c.Sneaking, c.Quiet, c.SneakAt = on, false, 0; on {
		w.narrate("You begin to sneak.")
	} else {
		w.narrate("You stop sneaking.")
	}
}

// Hindrance returns why a skill cannot be used on an object, or "".
func (w *World) Hindrance(skill rules.Value, o *Object) string {
	if w.Fighting() {
		return "There is no time for that in a fight."
	}
	switch skill {
	case rules.Lockpick:
		return w.lockHindrance(o)
	case rules.Steal:
		return w.theftHindrance(o)
	case rules.FirstAid, rules.Doctor:
		return w.careHindrance(skill, o)
	case rules.Traps:
		if !o.Proto.Kind.Opens() {
			return "Only doors and containers hide traps."
		}
	default:
		if o.Proto.Hooks.Skill == nil {
			return "You can do nothing with that."
		}
	}
	return ""
}

// applySkill uses a skill on what is beside the player.
func (w *World) applySkill(skill rules.Value, o *Object) {
	const tinkering = 10 * rules.Minute
	// Treating oneself does not interrupt a walk to something else.
	if o.Entity != w.player {
		w.status.Intent = 0
	}
	if why := w.Hindrance(skill, o); why != "" {
		w.decline(why)
		return
	}
	switch skill {
	case rules.Lockpick:
		w.pickLock(o)
	case rules.Traps:
		w.workOnTrap(o)
	case rules.Steal:
		w.theft = theft{victim: o.Entity}
		w.tell(Searching, o.Entity)
	case rules.FirstAid, rules.Doctor:
		w.treat(skill, o)
	default:
		w.passTime(clockOf(tinkering))
		passed := w.attempt(skill, 0).Succeeded()
		if w.runSkillHook(o, skill, passed); !passed {
			w.botch(skill, o)
		}
	}
}

func (w *World) runSkillHook(o *Object, skill rules.Value, passed bool) {
	w.runOn(story.Occasion{This: o.Key, Used: skill.String(), Passed: passed}, o.Proto.Hooks.Skill)
}

// freeTreatment returns one of the day's treatments that is not spent, or nil.
func (w *World) freeTreatment(skill rules.Value) *int {
	times := &w.status.FirstAid
	if skill == rules.Doctor {
		times = &w.status.Doctor
	}
	for i, at := range times {
		if at <= w.clock {
			return &times[i]
		}
	}
	return nil
}

func (w *World) careHindrance(skill rules.Value, o *Object) string {
	switch patient := w.Sheet(o.Entity); {
	case !w.Alive(o.Entity) || o.Proto.Temper.Machine:
		return "Only the living can be treated."
	case patient.Wounds == 0 && (skill != rules.Doctor || w.condition(o.Entity).Injuries == 0):
		return "There are no wounds to treat."
	case w.freeTreatment(skill) == nil:
		return "You have done all you can for one day."
	}
	return ""
}

func (w *World) treat(skill rules.Value, o *Object) {
	healer := w.withTool(skill)
	var points, injuries, mended int
	span, experience := 30*rules.Minute, 25
	if skill == rules.Doctor {
		injuries, mended = w.mendInjuries(&healer, o.Entity)
		points, span, experience = healer.Treat(host{w}, skill), rules.Time(1+injuries)*rules.Hour, 50
	} else {
		points = healer.GiveFirstAid(host{w})
	}
	if points = w.Sheet(o.Entity).Heal(points); points > 0 {
		w.narrate(fmt.Sprintf("Hit points restored: %d.", points))
	}
	successes := mended + bit(points > 0)
	if successes > 0 {
		*w.freeTreatment(skill) = w.clock + clockOf(rules.Day)
		w.reward(experience * successes)
	} else {
		w.narrate("Your treatment does no good.")
	}
	w.passTime(clockOf(span))
	w.runSkillHook(o, skill, successes > 0)
}

// mendInjuries rolls for each crippled limb, and for blindness.
func (w *World) mendInjuries(doctor *rules.Sheet, patient ecs.Entity) (injuries, mended int) {
	for at := rules.Torso; at <= rules.Eyes; at++ {
		if !w.Condition(patient).Crippled(at) {
			continue
		}
		if injuries++; doctor.Try(host{w}, rules.Doctor, doctor.Get(rules.CriticalChance)).Succeeded() {
			w.condition(patient).Injuries &^= 1 << at
			mended++
		}
	}
	if injuries > 0 {
		w.narrate(fmt.Sprintf("Injuries mended: %d of %d.", mended, injuries))
	}
	return injuries, mended
}
