package soft

import (
	"image"

	"github.com/fio-rpg/fio/widgets"
)

// worker draws strips, with scratch memory of its own.
type worker struct {
	frame *frame
	brush brush
	// canvas is the strip until it is finished. Unlike the target it has margins, and stays in the cache.
	canvas plane
	// blank is the size of strip for which the canvas is black.
	blank    image.Point
	reserved image.Rectangle
	// small is the strip's part of the base before it is magnified.
	small plane
}

func newWorker(f *frame, k kernels) *worker {
	return &worker{frame: f, brush: brush{kernels: k, field: fieldPlane{kernels: k, order: f.order}}}
}

// reserve makes the scratch memory that a frame usually takes. Which strips a worker
// gets is a matter of chance, and must not decide when it allocates.
func (w *worker) reserve() {
	strip := image.Rect(0, 0, w.frame.target.rect.Dx(), w.frame.height)
	if strip == w.reserved {
		return
	}
	w.reserved, w.blank = strip, image.Point{}
	w.canvas.reset(strip)
	for _, scale := range [...]int{1, 2} {
		w.brush.aim(&w.canvas, widgets.Space{Scale: scale, Clip: strip})
	}
	w.small.reset(w.brush.view)
	run, stream := &w.brush.field.run, &w.brush.order.stream
	run.above, run.below = resize(run.above, strip.Dx()/lanes+2), resize(run.below, strip.Dx()/lanes+2)
	stream.spans = resize(stream.spans, strip.Dx()/2)
}

func (w *worker) drawStrip(index int) {
	f := w.frame
	rows, strip := f.rows(index), &f.strips[index]
	if w.canvas.reset(rows); w.blank != rows.Size() {
		w.brush.fill(w.canvas.pix, black)
	}
	w.blank = image.Point{}
	if w.brush.order.stream.restart(); index+1 < len(f.strips) {
		w.expect(index + 1)
	}

	w.drawBase(rows, strip)
	current := int32(-1)
	for _, i := range strip.rest {
		s := &f.strokes[i]
		if s.space != current {
			current = s.space
			w.brush.aim(&w.canvas, clipped(f.spaces[current], rows))
		}
		w.brush.draw(s)
	}
	for y := rows.Min.Y; y < rows.Max.Y; y++ {
		w.brush.move(f.target.row(y, 0, rows.Max.X), w.canvas.row(y, 0, rows.Max.X))
	}
	w.blank = rows.Size()
}

func clipped(space widgets.Space, area image.Rectangle) widgets.Space {
	space.Clip = space.Clip.Intersect(area)
	return space
}

// expect fills the stream with what a strip will read.
func (w *worker) expect(index int) {
	f, strip, stream := w.frame, &w.frame.strips[index], &w.brush.order.stream
	stream.strips++
	stream.want(f.floor.tiles, strip.floor)
	stream.want(f.strokes, strip.base)
	stream.want(f.strokes, strip.rest)
	if view := clipped(f.base, f.rows(index)).View(); len(f.floor.tiles) > 0 && !view.Empty() {
		stream.add(&f.floor.pix[f.floor.index(view.Min.X, view.Min.Y)], view.Dy()*f.floor.stride)
	}
}

// drawBase draws the base at its own size, and then magnifies it if need be.
func (w *worker) drawBase(rows image.Rectangle, strip *strip) {
	f, b := w.frame, &w.brush
	space, floored := clipped(f.base, rows), len(f.floor.tiles) > 0
	view := space.View()
	if view.Empty() || !floored && len(strip.base) == 0 {
		return
	}
	if floored {
		w.mendFloor(view, strip.floor)
	}
	if space.Scale == 1 {
		b.aim(&w.canvas, space)
	} else {
		w.small.reset(view)
		b.fill(w.small.pix, black)
		b.aim(&w.small, widgets.Space{Scale: 1, Clip: view})
	}
	if floored {
		b.layFloor(&f.floor)
	}
	for _, i := range strip.base {
		b.draw(&f.strokes[i])
	}
	if space.Scale > 1 {
		b.aim(&w.canvas, space)
		for y := view.Min.Y; y < view.Max.Y; y++ {
			b.put(w.small.row(y, view.Min.X, view.Max.X), view.Min.X, y, true)
		}
	}
}

// mendFloor draws the parts of the floor that were not kept.
func (w *worker) mendFloor(view image.Rectangle, tiles []int32) {
	floor := &w.frame.floor
	for _, part := range floor.missing(view) {
		if part.Empty() {
			continue
		}
		for y := part.Min.Y; y < part.Max.Y; y++ {
			w.brush.fill(floor.row(y, part.Min.X, part.Max.X), black)
		}
		w.brush.aimBare(&floor.plane, part)
		for _, i := range tiles {
			w.brush.draw(&floor.tiles[i])
		}
	}
}
