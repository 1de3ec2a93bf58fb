// Package soft draws a draw list in portable Go, on all cores.
//
// A pixel's colour depends on the list alone: not on the size of the view, the
// number of cores or earlier frames. A frame like the last allocates nothing.
package soft

import (
	"fmt"
	"image"
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/fio-rpg/fio/painter"
)

// Renderer draws frames, one at a time. It holds nothing that needs closing.
type Renderer struct {
	frame  frame
	sheets sheetCache
	// workers are made once, because starting a fresh closure would allocate.
	workers   []func()
	busy      sync.WaitGroup
	nextStrip atomic.Int32
}

// New returns a renderer.
func New() *Renderer { return newRenderer(rgba) }

// NewBGRA returns a renderer that writes blue where red belongs and red where
// blue does, at no cost. That is the order that most window systems want.
func NewBGRA() *Renderer { return newRenderer(bgra) }

func newRenderer(order channelOrder) *Renderer {
	r := &Renderer{frame: frame{order: order}, sheets: newSheetCache(order, sheetBudget)}
	for range runtime.GOMAXPROCS(0) {
		w := &worker{frame: &r.frame}
		r.workers = append(r.workers, func() {
			defer r.busy.Done()
			for {
				strip := int(r.nextStrip.Add(1)) - 1
				if strip >= len(r.frame.strips) {
					return
				}
				w.drawStrip(strip)
			}
		})
	}
	return r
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

	r.nextStrip.Store(0)
	workers := r.workers[:min(len(r.workers), len(r.frame.strips))]
	r.busy.Add(len(workers))
	for _, work := range workers[1:] {
		go work()
	}
	workers[0]()
	r.busy.Wait()

	r.frame.release()
	r.sheets.endFrame()
}
