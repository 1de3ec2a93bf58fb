package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fio-rpg/fio/internal/content"
	"github.com/fio-rpg/fio/internal/rules"
)

// consume uses an item by itself.
func (w *World) consume(p Pocket) {
	item := w.Stack(p).Proto
	if w.spurns(item) {
		return
	}
	if item.Hooks.Read != nil {
		w.runFor(w.player, item.Hooks.Read)
		return
	}
	w.remove(p, 1)
	w.holdings(p.Owner).tidy()
	w.tellOf(Consumed, w.player, item, 1)
	if item.Drug != nil {
		w.takeDose(item)
	}
	w.runFor(w.player, item.Hooks.Consume)
}

// spurns reports, and tells, that using an item by itself would come to nothing.
func (w *World) spurns(item *content.Proto) bool {
	switch {
	case item == nil:
	case item.Hooks.Read != nil && w.Fighting():
		w.decline("There is no time to read in a fight.")
	case item.Hooks.Read != nil:
		return false
	case !item.Usable():
		w.tellOf(Useless, w.player, item, 1)
	case item.Drug != nil && w.sated(item):
		w.tellOf(Sated, w.player, item, 1)
	case item.Hooks.Consume == nil && w.Sheet(w.player).Wounds == 0 && onlyHeals(item.Drug):
		w.tellOf(Unhurt, w.player, item, 1)
	default:
		return false
	}
	return true
}

// wieldTool uses the first skill that an item helps with and the target allows. It reports whether the item is a tool.
func (w *World) wieldTool(item *content.Proto, target *Object) bool {
	skills := slices.DeleteFunc(ActiveSkills(), func(skill rules.Value) bool { return skill == rules.Sneak || item.Tool.Sum(skill) <= 0 })
	if len(skills) == 0 || item.Usable() || target.Proto == nil {
		return false
	}
	// Traps can be looked for on anything that opens, and would hide the other uses.
	if i := slices.Index(skills, rules.Traps); i >= 0 && !w.tampering(target.Entity).TrapFound {
		skills = append(slices.Delete(skills, i, i+1), rules.Traps)
	}
	fitting := slices.IndexFunc(skills, func(skill rules.Value) bool { return w.Hindrance(skill, target) == "" })
	w.applySkill(skills[max(fitting, 0)], target)
	return true
}

// equip gives the player an outfit. What they held or wore in its place goes in the pack.
func (w *World) equip(outfit content.Outfit) {
	w.stock(w.player, outfit.Contents...)
	put := func(slot Slot, stack content.Stack) {
		if stack.Proto != nil {
			place := w.holdings(w.player).stack(slot, 0)
			ousted := *place
			*place = stack
			w.stock(w.player, ousted)
		}
	}
	put(RightHand, outfit.Held)
	put(Body, outfit.Worn)
}

func (h host) Radiation() int { return h.status.Radiation }

func (h host) Teach(name string, points int) error {
	const mostTaught = 999
	var value rules.Value
	if err := value.UnmarshalText([]byte(name)); err != nil {
		return err
	}
	sheet := h.Sheet(h.player)
	before := sheet.Lasting(value)
	// One entry for each value, however often code teaches it.
	taught := rules.Modifier{Value: value, By: min(sheet.Innate.Sum(value)+points, mostTaught)}
	sheet.Innate = slices.DeleteFunc(slices.Clone(sheet.Innate), func(m rules.Modifier) bool { return m.Value == value })
	sheet.Innate = append(sheet.Innate, taught)
	if gained := sheet.Lasting(value) - before; gained > 0 {
		h.narrate(fmt.Sprintf("Your %s rises by %d.", strings.ReplaceAll(value.String(), "_", " "), gained))
	}
	return nil
}
