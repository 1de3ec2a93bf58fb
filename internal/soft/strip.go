package soft

import (
	"image"

	"github.com/fio-rpg/fio/widgets"
)

// worker draws strips, with scratch memory of its own.
type worker struct {
	frame *frame
	brush brush
	// small is the strip's part of the base before it is magnified.
	small plane
}

func (w *worker) drawStrip(index int) {
	f := w.frame
	strip, commands := f.strip(index), f.strips[index]
	w.brush.begin(f)

	inBase := 0
	for inBase < len(commands) && int(commands[inBase]) < f.baseEnd {
		inBase++
	}
	if inBase == 0 || !strip.In(f.base.Clip) {
		for y := strip.Min.Y; y < strip.Max.Y; y++ {
			fillRow(f.target.row(y, strip.Min.X, strip.Max.X), black)
		}
	}
	if inBase > 0 {
		w.drawBase(strip, commands[:inBase])
	}

	current := -1
	for _, i := range commands[inBase:] {
		c := &f.list.Commands[i]
		if c.Space != current {
			current = c.Space
			space := f.list.Spaces[current]
			space.Clip = space.Clip.Intersect(strip)
			w.brush.aim(f.target, space)
		}
		w.brush.draw(&c.Stamp, f.sheets[i])
	}
	w.brush.end()
}

// drawBase draws commands at their own size and magnifies the result.
func (w *worker) drawBase(strip image.Rectangle, commands []int32) {
	f := w.frame
	space := f.base
	space.Clip = space.Clip.Intersect(strip)
	view := space.View()
	w.small.reset(view)
	fillRow(w.small.pix, black)
	w.brush.aim(w.small, widgets.Space{Scale: 1, Clip: view})
	for _, i := range commands {
		w.brush.draw(&f.list.Commands[i].Stamp, f.sheets[i])
	}
	w.brush.aim(f.target, space)
	for y := view.Min.Y; y < view.Max.Y; y++ {
		w.brush.magnify(w.small.row(y, view.Min.X, view.Max.X), view.Min.X, y, true)
	}
}
