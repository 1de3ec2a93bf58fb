package script

import (
	"image"

	"go.starlark.net/starlark"

	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/sim"
	"github.com/fio-rpg/fio/widgets"
)

// withItems adds what an object holds to its fields.
func withItems(world *sim.World, e ecs.Entity, fields starlark.StringDict) starlark.StringDict {
	held, counts, items := world.Inventory(e), map[string]int{}, &starlark.Dict{}
	for _, stack := range held.All() {
		counts[stack.Proto.Key] += stack.Count
		// A new dictionary takes any string.
		_ = items.SetKey(starlark.String(stack.Proto.Key), starlark.MakeInt(counts[stack.Proto.Key]))
	}
	for name, slot := range map[string]sim.Slot{"left": sim.LeftHand, "right": sim.RightHand, "held": held.Hand(), "worn": sim.Body} {
		fields[name] = starlark.String("")
		if item := held.At(slot, 0).Proto; item != nil {
			fields[name] = starlark.String(item.Key)
		}
	}
	o, weapon := world.Object(e), held.At(held.Hand(), 0)
	if world.Companion(e) {
		weapon = world.Stack(world.Wielded(e))
		fields["held"], fields["worn"] = keyOf(weapon.Proto), keyOf(world.Wearing(e))
	}
	fields["items"], fields["rounds"] = items, starlark.MakeInt(weapon.Rounds().Count)
	fields["locked"], fields["drawn"] = starlark.Bool(o.Locked), starlark.String(o.Proto.Drawn())
	return fields
}

// dragBetween is the drag step with two names in place of pixels.
func dragBetween(source, goal string) action {
	return input(func(r *Runner) error {
		from, err := r.shell.Locate(source)
		if err != nil {
			return err
		}
		to, err := r.shell.Locate(goal)
		if err != nil {
			return err
		}
		return r.drag(from, to)
	})
}

func (r *Runner) drag(from, to image.Point) error {
	if err := r.moveTo(from); err != nil {
		return err
	}
	r.shell.Send(widgets.Event{Kind: widgets.PointerDown, Frame: from})
	defer r.shell.Send(widgets.Event{Kind: widgets.PointerUp, Frame: to})
	return r.moveTo(to)
}
