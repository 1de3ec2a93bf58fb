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
	strip, strokes := f.strip(index), f.strips[index]
	if w.canvas.reset(strip); w.blank != strip.Size() {
		w.brush.fill(w.canvas.pix, black)
	}
	w.blank = image.Point{}
	if w.brush.order.stream.restart(); index+1 < len(f.strips) {
		w.brush.order.stream.want(f.strokes, f.strips[index+1])
	}

	inBase := 0
	for inBase < len(strokes) && int(strokes[inBase]) < f.baseEnd {
		inBase++
	}
	if inBase > 0 {
		w.drawBase(strip, strokes[:inBase])
	}
	current := int32(-1)
	for _, i := range strokes[inBase:] {
		s := &f.strokes[i]
		if s.space != current {
			current = s.space
			space := f.spaces[current]
			space.Clip = space.Clip.Intersect(strip)
			w.brush.aim(&w.canvas, space)
		}
		w.brush.draw(s)
	}
	for y := strip.Min.Y; y < strip.Max.Y; y++ {
		w.brush.move(f.target.row(y, 0, strip.Max.X), w.canvas.row(y, 0, strip.Max.X))
	}
	w.blank = strip.Size()
}

// drawBase draws strokes at their own size, and magnifies the result if the base is magnified.
func (w *worker) drawBase(strip image.Rectangle, strokes []int32) {
	space := w.frame.base
	space.Clip = space.Clip.Intersect(strip)
	if space.Scale == 1 {
		w.brush.aim(&w.canvas, space)
		w.drawOnBlack(strokes)
		return
	}
	view := space.View()
	w.small.reset(view)
	w.brush.fill(w.small.pix, black)
	w.brush.aim(&w.small, widgets.Space{Scale: 1, Clip: view})
	w.drawOnBlack(strokes)
	w.brush.aim(&w.canvas, space)
	for y := view.Min.Y; y < view.Max.Y; y++ {
		w.brush.put(w.small.row(y, view.Min.X, view.Max.X), view.Min.X, y, true)
	}
}

// drawOnBlack draws strokes of one space. The floor that they begin with is drawn unlit and then lit all at once.
func (w *worker) drawOnBlack(rest []int32) {
	strokes := w.frame.strokes
	if light := strokes[rest[0]].field; light != nil && inVectors(light) {
		all := len(rest)
		for len(rest) > 0 && w.brush.drawUnlit(&strokes[rest[0]], light) {
			rest = rest[1:]
		}
		if len(rest) < all {
			w.brush.lightFloor(light)
		}
	}
	for _, i := range rest {
		w.brush.draw(&strokes[i])
	}
}
