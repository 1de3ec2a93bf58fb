package sim

import (
	"cmp"
	"strings"

	"github.com/fio-rpg/fio/assets"
	"github.com/fio-rpg/fio/ecs"
	"github.com/fio-rpg/fio/internal/content"
)

// lying reports whether a figure is nearer the ground than upright. Halfway
// through a fall or a rise, that is not what the rules say with down.
func (w *World) lying(e ecs.Entity, down bool) bool {
	g, o := w.gestures.Get(e), w.Object(e)
	if g == nil || !strings.HasSuffix(g.action, "fall") && !strings.HasSuffix(g.action, "get_up") {
		return down
	}
	return down == (2*o.Frame >= len(o.Art.Frames(int(o.Facing))))
}

// twitch shows a hit on someone who is down, unless they are still falling.
func (w *World) twitch(e ecs.Entity) {
	if !w.gestures.Has(e) {
		w.perform(e, "down_hit")
	}
}

// collapse plays the death that starts from the present pose, and chooses the corpse in which it ends.
func (w *World) collapse(e ecs.Entity, down bool) {
	var from string
	if w.lying(e, down) {
		from = "down_"
	}
	w.condition(e).Remains, _ = w.Object(e).Proto.Action(from + "corpse")
	if !w.perform(e, from+"die") {
		w.gestures.Detach(e)
		w.settle(e)
	}
}

func remains(p *content.Proto, c Condition) *assets.Sprite {
	return cmp.Or(p.Pose(c.Remains), p.Pose("corpse"), p.Art)
}

// showLooted takes the weapon out of a dead hand once the body has none like it.
func (w *World) showLooted(e ecs.Entity) {
	c := w.condition(e)
	if c == nil || !w.Object(e).Proto.Dead {
		return
	}
	for _, stack := range w.Inventory(e).All() {
		if stack.Proto != nil && strings.HasPrefix(c.Remains, stack.Proto.Grip+"_") {
			return
		}
	}
	for _, bare := range [...]string{"down_corpse", "corpse"} {
		if strings.HasSuffix(c.Remains, bare) {
			c.Remains = bare
			w.settle(e)
			return
		}
	}
}
