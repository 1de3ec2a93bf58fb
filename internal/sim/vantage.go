package sim

import (
	"slices"

	"github.com/fio-rpg/fio/iso"
)

// roundWalls moves the end of the player's errand to the nearest hex from which its target shows, so that a wide
// thing is not used, nor a person talked to, through a wall. With no such hex to be had, the errand stays as it is.
func (w *World) roundWalls(task errand) errand {
	target, here := w.Object(task.target), w.hexOf(w.player)
	if task.within < 2 || target.Proto == nil || !w.findRoute(w.player, here, task) {
		return task
	}
	end := here
	if len(w.route) > 0 {
		end = w.route[len(w.route)-1]
	}
	if w.stage.shows(&target, end) {
		return task
	}
	best, shortest := task, -1
	for row := task.goal.Row - task.within; row <= task.goal.Row+task.within; row++ {
		for col := task.goal.Col - task.within; col <= task.goal.Col+task.within; col++ {
			direct := task
			direct.goal, direct.within = iso.Hex{Col: col, Row: row}, 0
			if task.goal.Distance(direct.goal) <= task.within && w.stage.Free(direct.goal) && w.stage.shows(&target, direct.goal) &&
				w.findRoute(w.player, here, direct) && (shortest < 0 || len(w.route) < shortest) {
				best, shortest = direct, len(w.route)
			}
		}
	}
	return best
}

// shows reports whether nothing that stops light, but the object itself, lies between it and a hex.
func (s *Stage) shows(o *Object, from iso.Hex) bool {
	var own []iso.Hex
	if o.Proto.BlocksLight {
		own = slices.Collect(o.Proto.Covers(o.Hex, o.Facing))
	}
	for h := range iso.NewLine(from, o.Hex).All() {
		if h != from && h != o.Hex && s.has(h, opaque|opaqueDoor) && !slices.Contains(own, h) {
			return false
		}
	}
	return true
}
