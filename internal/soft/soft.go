// Package soft draws a draw list on several cores, with AVX2 where there is that and in portable Go elsewhere.
//
// A pixel's colour depends on the list alone: not on the size of the view, the
// processor, the number of cores or earlier frames. A frame like the last allocates nothing.
package soft

import (
	"fmt"
	"image"
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/fio-rpg/fio/internal/crash"
	"github.com/fio-rpg/fio/painter"
	"github.com/fio-rpg/fio/widgets"
)

// maxWorkers leaves each a few strips of a large frame. More would only wait for memory.
const maxWorkers = 8

// Renderer draws frames, one at a time. It holds nothing that needs closing.
type Renderer struct {
	frame   frame
	sheets  sheetCache
	workers []*worker
	// starts are made once, because starting a fresh closure would allocate.
	starts []func()
	busy   sync.WaitGroup
	shares []share
	// failure is a worker's panic, which belongs to whoever called Render.
	failure atomic.Pointer[crash.Panic]
}

// share is the strips that a worker begins with. They are neighbours, so a sprite that spans
// several is still in that core's cache. A worker that is done helps with the other shares.
type share struct {
	next atomic.Int32
	end  int32
}

// New returns a renderer.
func New() *Renderer { return newRenderer(rgba, kernels{vector: hasVectors()}) }

// NewBGRA returns a renderer that writes blue where red belongs and red where
// blue does, at no cost. That is the order that most window systems want.
func NewBGRA() *Renderer { return newRenderer(bgra, kernels{vector: hasVectors()}) }

func newRenderer(order channelOrder, k kernels) *Renderer {
	r := &Renderer{frame: frame{order: order, common: map[*widgets.Field]pixel{}}, sheets: newSheetCache(order, sheetBudget)}
	r.shares = make([]share, min(runtime.GOMAXPROCS(0), maxWorkers))
	for i := range r.shares {
		w := newWorker(&r.frame, k)
		r.workers, r.starts = append(r.workers, w), append(r.starts, func() { r.work(w, i) })
	}
	return r
}

func (r *Renderer) work(w *worker, first int) {
	defer r.busy.Done()
	if caught := crash.Catch(func() { r.drawShares(w, first) }); caught != nil {
		r.failure.Store(caught)
	}
}

func (r *Renderer) drawShares(w *worker, first int) {
	for i := range r.shares {
		share := &r.shares[(first+i)%len(r.shares)]
		for strip := share.next.Add(1) - 1; strip < share.end; strip = share.next.Add(1) - 1 {
			w.drawStrip(int(strip))
		}
	}
}

// Render draws a list over opaque black, writing every pixel of dst. It panics
// if dst is not of the list's size.
func (r *Renderer) Render(list *painter.List, dst *image.RGBA) {
	if dst.Rect.Size() != list.Size {
		panic(fmt.Sprintf("soft: a list of size %v needs an image of that size, not %v", list.Size, dst.Rect.Size()))
	}
	if dst.Rect.Empty() {
		return
	}
	// Pixels are handled as little-endian words.
	words := unsafe.Slice((*pixel)(unsafe.Pointer(&dst.Pix[0])), len(dst.Pix)/4)
	r.frame.plan(list, plane{pix: words, stride: dst.Stride / 4, rect: image.Rectangle{Max: list.Size}}, &r.sheets)
	for i, strips := 0, len(r.frame.strips); i < len(r.shares); i++ {
		r.shares[i].next.Store(int32(i * strips / len(r.shares)))
		r.shares[i].end = int32((i + 1) * strips / len(r.shares))
	}
	for _, w := range r.workers {
		w.reserve()
	}
	starts := r.starts[:min(len(r.starts), len(r.frame.strips))]
	r.busy.Add(len(starts))
	for _, work := range starts[1:] {
		go work()
	}
	starts[0]()
	r.busy.Wait()

	r.frame.release()
	r.sheets.endFrame()
	if failure := r.failure.Swap(nil); failure != nil {
		r.frame.floor.rect = image.Rectangle{}
		panic(failure)
	}
}
